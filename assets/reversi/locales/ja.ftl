# The words of reversi, in Fluent (https://projectfluent.org).
# A message that you leave out keeps its built-in text.

reversi-name = 四色リバーシ
reversi-tagline = 3人のライバルと石を返し合い、いちばん多く残そう。
reversi-score = { $score }枚

## Set-up

reversi-stage = ステージ
reversi-stage-bridges = 二つの橋
reversi-stage-bridges-about = 2つの岸を、細い橋だけがつなぎます。
reversi-stage-camps = 陣地
reversi-stage-camps-about = 全員が角を1つ持って始まります。
reversi-stage-castle = 城
reversi-stage-castle-about = 城門のおかげで、角が12個あります。
reversi-stage-classic = クラシック
reversi-stage-classic-about = オセロと同じルールです。
reversi-stage-islands = 島々
reversi-stage-islands-about = 4つの島が育ち、やがてぶつかります。
reversi-stage-moon = 月
reversi-stage-moon-about = 標準の盤です。
reversi-stage-pocket = ポケット
reversi-stage-pocket-about = 1人8手の短期決戦。
reversi-stage-pond = 池
reversi-stage-pond-about = 真ん中の池を回って戦います。
reversi-stage-stadium = 競技場
reversi-stage-stadium-about = 角が8つある丸い盤。
reversi-stage-trio = 三つ巴
reversi-stage-trio-about = 長い斜めの辺を持つ六角形の盤。
reversi-stage-about = { $size }マス、{ $players }人用。{ $remark }
reversi-seat = { $number }番手
reversi-bonus = 手番ハンデ
reversi-bonus-about = 手番の有利不利をならすため、順に{ $discs }枚を加えます。
reversi-on = あり
reversi-off = なし
reversi-mode = モード
reversi-single = 一局勝負
reversi-single-about = 石がいちばん多い人の勝ちです。
reversi-match = マッチ
reversi-match-about = 打つ順番を替えて人数分の対局をし、石の合計で競います。
reversi-editor = ステージ作成
reversi-editor-about = 好きなステージをもとに、自分の盤を作ります。
reversi-mine = 自作ステージ{ $number }
reversi-table-match = { $table }（マッチ）
reversi-table = { $stage }・対 { $rival }
reversi-table-people = { $stage }・対人戦

## Players

reversi-you = あなた
reversi-player = プレイヤー{ $number }
reversi-numbered = { $name }{ $number }
reversi-person = プレイヤー
reversi-person-about = この画面で操作します。何人でも参加できます。
reversi-scavenger = 借り物競走
reversi-scavenger-about = どこに打つかは、まったくの運まかせ。
reversi-sprint = 徒競走
reversi-sprint-about = 深く考えず、たくさん返せる手に飛びつきます。最初の相手に。
reversi-gymnastics = 組体操
reversi-gymnastics-about = いつも型どおり。角は必ず取ります。
reversi-relay = リレー
reversi-relay-about = 序盤は控えめ、終盤で一気に石を取りにきます。
reversi-cavalry = 騎馬戦
reversi-cavalry-about = 良いマスと石の数を見比べる、安定した強敵。
reversi-apprentice = 見習い
reversi-apprentice-about = 少し先まで読みます。騎馬戦の次の相手に。
reversi-expert = 上級者
reversi-expert-about = 角をめぐる罠を心得ていて、めったに間違えません。
reversi-master = 達人
reversi-master-about = 全力で読み、終盤は読み切ります。

## How to play

reversi-lesson-enclose = 相手の石を自分の石で挟むと、間の石は何色でもすべて自分の色になります。
reversi-lesson-third-colour = 列に自分の石がなくても、同じ色の並びの先に別の色の石があれば、その並びを返せます。全滅しても復活できます。
reversi-lesson-win = 数字のあるマスに打てます。数字は返せる枚数です。誰も打てなくなったとき、石がいちばん多い人の勝ちです。
reversi-lesson-holes = クリックやドラッグで穴をあけ、もう一度で元に戻します。穴は盤の端と同じく列を区切り、新しい角を生みます。
reversi-lesson-discs = ブラシを変えて最初の石を並べます。誰かが打てるよう、2つの色を隣り合わせてください。
reversi-lesson-played = 矢印キー、一覧、グラフで対局をたどれます。薄い石が次に打たれた手で、輪の付いた石がその手で返ります。
reversi-lesson-best = 解析すると、最善手とその勝率が枠で示されます。一覧の「?」は、勝率を5ポイント以上落とした手です。
reversi-place = 石を打つ
reversi-next = 次の打てるマス
reversi-undo = 元に戻す
reversi-redo = やり直す
reversi-hint = ヒント
reversi-review = 検討
reversi-back = 対局に戻る
reversi-paint = 塗る
reversi-next-brush = 次のブラシ

## During a game

reversi-your-move = あなたの番です。{ $detail }
reversi-their-move = { $name }の番です。{ $detail }
reversi-click = 数字のマスをクリック。
reversi-tap = 数字のマスをタップ。
reversi-steer = 数字のマスに合わせてください。
reversi-by-pointer = { $effect }。
reversi-by-key = { $key }で{ $effect }。
reversi-turns = { $count }枚返せます
reversi-turns-third = { reversi-turns }（うち第三の色で{ $third }枚）
reversi-thinking = { $name }が考えています…
reversi-you-pass = 打てないのでパス
reversi-passes = { $name }はパス
reversi-not-your-turn = あなたの番をお待ちください。
reversi-occupied = そのマスには石があります。
reversi-turns-nothing = 1枚も返せないマスには打てません。
reversi-nothing-to-undo = 戻せる手はありません。
reversi-nothing-to-redo = やり直せる手はありません。
reversi-over = 誰も打てなくなりました。終局です。
reversi-you-win = あなたの勝ち！
reversi-wins = { $name }の勝ち
reversi-draw = 引き分け
reversi-rivals-tie = ライバルが同点1位
reversi-hinted = 達人なら{ $square }。勝率は{ $chance }です。
reversi-percent = { $number }%
reversi-plus = ハンデ{ $number }
reversi-total = 合計{ $number }
reversi-round = 第{ $number }局（全{ $count }局）
reversi-in-round = { $round }　{ $news }
reversi-round-to = この局は{ $name }がトップ
reversi-round-shared = この局はトップが同点
reversi-so-far = ここまでの合計
reversi-new-colours = 次の局は色と手番が変わります
reversi-begin-round = 次の局へ
reversi-next-round = { $result }。盤を押すと次の局へ。
reversi-next-round-key = { $result }。{ $key }で次の局へ。

## Review

reversi-analyse = 解析する
reversi-analyse-about = 解析すると、勝率の推移と悪手が分かります。終局前はヒントと同じ扱いです。
reversi-analysing = 解析中…
reversi-costliest = 損の大きかった手
reversi-no-own-slips = あなたに大きな悪手はありません。
reversi-no-slips = 大きな悪手はありません。
reversi-slip = { $number }手目 { $square }（最善 { $better }）-{ $cost }
reversi-move = 手数
reversi-of = { $number } / { $count }
reversi-latest = 最新
reversi-review-move = { $number }手目：{ $name }が{ $square }に打ちました。
reversi-review-better = { $move }最善は{ $square }で、勝率を{ $cost }損しました。
reversi-review-end = { $count }手目までの局面です。
reversi-in-review = 打つには「ここから打つ」を選んでください。
reversi-play-on = ここから打つ（手を戻す）
reversi-copy = 棋譜をコピー
reversi-paste = 棋譜を貼り付け
reversi-pasted = 貼り付けた棋譜（{ $count }手）を並べました。
reversi-not-pasted = 棋譜として読めません：{ $cause }。
reversi-paste-empty = 着手がありません
reversi-paste-long = 長すぎます
reversi-paste-word = 「{ $word }」はマスではありません
reversi-paste-stage = ステージ「{ $name }」はありません
reversi-paste-illegal = { $number }手目の{ $square }には打てません

## Stage editor

reversi-editing = クリックで塗り、もう一度で消します。空きマス：{ $count }
reversi-editing-key = { $key }で塗り、もう一度で消します。{ $next }でブラシを変更。空きマス：{ $count }
reversi-unplayable = 誰も打てません。空きマスの隣に2つの色を並べてください。
reversi-brush = ブラシ
reversi-brush-hole = 穴
reversi-brush-disc = { $number }番手の石
reversi-symmetry = 対称
reversi-mirrored = 線対称
reversi-turned = 回転対称
reversi-width = 幅
reversi-height = 高さ
reversi-players = 人数
reversi-open = 開く
reversi-unsaved = 未保存
reversi-save = 保存
reversi-save-and-play = 保存して遊ぶ
reversi-copy-file = テキストでコピー
reversi-saved = 「{ $name }」として保存しました。ステージの一覧から選べます。
reversi-save-about = 保存したステージは一覧に加わり、手番ハンデも自動で決まります。

## Overlays

reversi-layer-coordinates = 座標
reversi-layer-search = 探索の深さと速さ
reversi-layer-values = マスの価値
reversi-layer-candidates = 候補手の点数
reversi-search = { $name }：深さ1、{ $count }手を{ $micros } µsで評価（マス + 枚数 + 乱数）
reversi-search-deep = 深さ{ $depth }、{ $count }通りを{ $ms } msで探索（勝率・回数）
reversi-search-exact = 深さ{ $depth }を読み切り（{ $count }回分、{ $ms } ms）
