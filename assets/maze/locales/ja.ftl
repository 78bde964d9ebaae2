# The words of the first-person maze, in Fluent (https://projectfluent.org).
# A message that you leave out keeps its built-in text.

maze-name = 3D迷路
maze-tagline = たいまつを頼りに、一歩ずつ出口を探そう。
maze-score = { $score }点

## Set-up

maze-mode = モード
maze-classic = クラシック
maze-classic-about = 迷路を1つ解きます。歩数も時間も少ないほど高得点。
maze-descent = 地下探索
maze-descent-about = 鍵と番人の待つ地下へ。たいまつが消えるまで潜ります。
maze-workshop = 工房
maze-workshop-about = 迷路ができる様子や解ける様子を観察します。自分で描いて歩くこともできます。
maze-maze = 迷路
maze-dig = 穴掘り法
maze-dig-about = 長く曲がりくねった通路。行き止まりは少なめ。
maze-walls = 壁伸ばし法
maze-walls-about = 柱から、ほかの壁に当たるまで壁を伸ばします。
maze-poles = 棒倒し法
maze-poles-about = 柱を空いている側へ倒していきます。いちばん易しい迷路です。
maze-kruskal = クラスカル法
maze-kruskal-about = 小さな区画を無作為につなぎます。短い行き止まりが多めです。
maze-prim = プリム法
maze-prim-about = ひと部屋から広がり、分かれ道だらけになります。
maze-wilson = ウィルソン法
maze-wilson-about = あらゆる迷路が等しい確率で現れます。
maze-drawn-cloister = 回廊
maze-drawn-spiral = 渦巻き
maze-mine = 自作迷路{ $number }
maze-drawn-about = 手作りの迷路（{ $size }）。
maze-size = 大きさ
maze-loops = 抜け道
maze-loops-0 = なし
maze-loops-40 = 少し
maze-loops-100 = たくさん
maze-table-classic = クラシック：{ $maze }

## How to play

maze-lesson-walk = 1マスずつ進み、光のもれる扉を目指しましょう。自動生成の迷路では南東の角にあります。
maze-lesson-map = 地図は白紙から始まり、周りのマスが描き込まれていきます。壁の旗も目印になります。
maze-lesson-views = 3D表示と文字だけの表示は、いつでも切り替えられます。
maze-lesson-torch = 一歩ごとにたいまつが減り、油で回復します。向きを変えるだけなら減りません。消える前に南東の扉へ。
maze-lesson-keys = 格子戸が行く手をふさぎます。鍵を拾えば、同じ印の格子戸がすべて開きます。
maze-lesson-wardens = 番人は、あなたの一歩ごとに決まった道を一歩進みます。出会うと火が弱るので、脇で待つか後をつけましょう。
maze-lesson-build = 作り方を選ぶと、迷路ができる様子を一手ずつ見られます。
maze-lesson-solve = 3種類の解き方を見比べましょう。色が鮮やかなマスほど、最近調べた場所です。
maze-lesson-draw = ドラッグで掘ったり、埋めたり、扉を動かしたりします。歩いて試せるほか、保存すればクラシックでも遊べます。

## Controls

maze-forward = 前進
maze-turn-about = 振り返る
maze-turn-left = 左を向く
maze-turn-right = 右を向く
maze-step-left = 左へ一歩
maze-step-right = 右へ一歩
maze-act = 待つ、掘る・埋める
maze-do-wait = 待つ
maze-do-paint = 掘る・埋める
maze-view = 表示切替
maze-map = 地図
maze-reset = 最初から
maze-walk = 歩く
maze-do-leave = 編集に戻る
maze-undo = 元に戻す
maze-redo = やり直す
maze-on-foot = 歩くとき
maze-play = 再生
maze-do-hold = 止める
maze-step = 一手進める

## In play

maze-steps = 歩数
maze-time = タイム
maze-shortest = 最短経路
maze-par = 目標タイム
maze-floor = 地下{ $number }階
maze-floors = 到達した階
maze-north = 北
maze-advice-begin = { $key }で前進。光のもれる扉を探しましょう。
maze-advice-begin-pointer = 矢印キーかボタンで進み、光のもれる扉を探しましょう。
maze-advice-corner = 出口は南東の角にあります。
maze-advice-door = 光のもれる扉を探しましょう。
maze-advice-key = 下への道は閉ざされています。鍵を探しましょう。
maze-advice-stairs = 下への扉は南東の角にあります。
maze-advice-warden = 番人が近くにいます。よけるか、待つか、後をつけましょう。
maze-advice-low = たいまつが消えかけています。
maze-advice-tried = { $steps }歩でゴールに着きました。
maze-advice-route = 明るい線が最短経路です。この歩数に近いほど高得点。
maze-advice-missed = 暗い部分は見つけられなかった場所です。
maze-locked = この格子戸には同じ印の鍵が必要です。
maze-found-key = 鍵を見つけた
maze-found-oil = 油を見つけた！ たいまつ +{ $steps }
maze-met = 番人だ！ たいまつ -{ $steps }
maze-escaped = 脱出成功！
maze-dark = たいまつが消えた

## The workshop

maze-method = 作り方
maze-build = 新しく作る
maze-solver = 解き方
maze-breadth-first = 幅優先
maze-depth-first = 深さ優先
maze-a-star = A*
maze-solve = 解く
maze-finish = 最後まで
maze-open = 開く
maze-unsaved = 未保存
maze-save = 保存
maze-save-about = 保存した迷路はクラシックの一覧に加わります。
maze-saved = 「{ $name }」として保存しました。クラシックでも選べます。
maze-bench-building = { $step } / { $steps } 手
maze-bench-solving = 調べたマス：{ $tried }
maze-bench-solved = { $tried }マスを調べました。経路は{ $steps }歩です。
maze-bench-route = ドラッグで壁や扉を編集できます。最短経路：{ $steps }歩
maze-bench-route-key = { $key }を押しながら動かすと壁や扉を編集できます。最短経路：{ $steps }歩
maze-bench-no-route = SからGへの道がありません。掘ってつなぎましょう。

## Overlay layers

maze-layer-whole = 地図全体
maze-layer-route = 最短経路
maze-layer-distances = ゴールまでの距離
maze-layer-view = 視界の15マス
maze-layer-mapped = 地図に載る7マス
maze-points = スコア
maze-wall = 壁があって進めません。
