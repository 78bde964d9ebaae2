# The words of the polyomino battler, in Fluent (https://projectfluent.org).
# A message that you leave out keeps its built-in text.

polyomino-name = ポリオミノバトル
polyomino-tagline = 手下を一筆書きで倒し、ボスを慎重に切り崩そう。
polyomino-score = { $score }点

## Set-up

polyomino-mode = モード
polyomino-battle = バトル
polyomino-battle-about = 毎回ちがうボスと戦います。初めての方は、キャンペーンの最初のボスがおすすめ。
polyomino-campaign = キャンペーン
polyomino-campaign-about = それぞれにコツがある12体のボスと、自作のボス。
polyomino-zen = 禅
polyomino-zen-about = 時間制限なし。5体の手下で最善の一筆を探します。
polyomino-editor = ボス作成
polyomino-editor-about = ボスを描いて輪郭を確かめ、そのまま戦えます。
polyomino-difficulty = 難しさ
polyomino-easy = やさしい
polyomino-easy-about = 小さな手下と小さなボス。
polyomino-normal = ふつう
polyomino-normal-about = 手下が大きくなります。雑に切ると命取り。
polyomino-hard = むずかしい
polyomino-hard-about = 最大の手下と最大のボス。
polyomino-boss = ボス
polyomino-model = 下絵
polyomino-blank = 白紙
polyomino-my-boss = 自作ボス{ $number }
polyomino-table = { $mode }・{ $difficulty }

## The campaign

polyomino-boss-01-pebble = 1. こいし
polyomino-boss-01-pebble-lesson = ボスのマスをすべて壊しましょう。切り離したかけらは、それぞれが攻撃してきます。
polyomino-boss-02-brick = 2. れんが
polyomino-boss-02-brick-lesson = 端から順に削れば、ひとかたまりのままです。
polyomino-boss-03-dumbbell = 3. ダンベル
polyomino-boss-03-dumbbell-lesson = 棒を切ると、ボスが2体に。先に片方の重りを削りましょう。
polyomino-boss-04-ring = 4. わっか
polyomino-boss-04-ring-lesson = 最初の一か所は切っても安全。輪を開くと輪郭が長くなります。
polyomino-boss-05-comb = 5. くし
polyomino-boss-05-comb-lesson = 背を壊すと、歯がばらばらに。先に歯を抜きましょう。
polyomino-boss-06-twins = 6. ふたご
polyomino-boss-06-twins-lesson = 削りかけの2体は、無傷の1体より厄介。まず片方を倒しましょう。
polyomino-boss-07-serpent = 7. へび
polyomino-boss-07-serpent-lesson = 細い体は、数字が出るとばらばらに。赤か青で書き終えて、スタンプをねらいましょう。
polyomino-boss-08-crab = 8. かに
polyomino-boss-08-crab-lesson = 胴へのパーフェクトで足がちぎれることも。押す前に確かめて。
polyomino-boss-09-swarm = 9. 女王と群れ
polyomino-boss-09-swarm-lesson = 小さいほど攻撃が速い。女王より先に群れをたたきましょう。
polyomino-boss-10-spiral = 10. うずまき
polyomino-boss-10-spiral-lesson = 輪郭が長いほど遅い。切るなら、長く残しましょう。
polyomino-boss-11-chessboard = 11. いちまつ
polyomino-boss-11-chessboard-lesson = 角だけではつながりません。つなぎ目を壊すと、ばらばらになります。
polyomino-boss-12-king = 12. 王さま
polyomino-boss-12-king-lesson = 冠、目、足。学んだことの総仕上げです。

## How to play

polyomino-lesson-stroke = 手下は、全マスを通る一筆書きで倒します。赤で攻撃、青で爆発をため、緑で回復。同じ色を長く続けるほど高得点。
polyomino-lesson-gauge = 敵のまわりを導火線の火が走り、一周するたびに攻撃されます。一周しそうな敵から倒しましょう。
polyomino-lesson-wheel = 攻撃するとルーレットが回ります。数字なら、その数のマスをランダムに破壊。スタンプは自分で置き、全マス命中でもう一度。
polyomino-lesson-split = 切り離したかけらにも導火線がつき、小さいほど速く一周します。「ボスの猛攻」が上がらないように削りましょう。
polyomino-lesson-zen = 手下を一筆書きでなぞります。同じ色を続けると、長さの2乗で得点が増えます。最善の95%に届けば勝ちです。
polyomino-lesson-editor = ドラッグでボスを描いたり消したりします。辺でつながらない部分は別の敵です。保存するとキャンペーンに加わります。
polyomino-lesson-outline = かたまりを指すと導火線の火が走ります。角だけが接する所で、内回りはくぼみに入り、外回りは通り過ぎます。

## Controls, by all their jobs

polyomino-select = 書き始め・押す・塗る
polyomino-next = 次の手下
polyomino-turn = 端の入れ替え・回転
polyomino-back = 一つ戻す
polyomino-cancel = 書き直す
polyomino-hint = ヒント
polyomino-attack = 攻撃
polyomino-blast = 爆発
polyomino-redo = やり直す
polyomino-corners = 角の回り方

## Controls, by their job at the moment

polyomino-do-begin = 書き始める
polyomino-do-swap = 端を入れ替え
polyomino-do-turn = スタンプを回す
polyomino-do-back = 一つ戻す
polyomino-do-cancel = 書き直す
polyomino-do-attack = 攻撃
polyomino-do-blast = 爆発
polyomino-do-paint = 塗る
polyomino-do-wide = 角：内回り
polyomino-do-tight = 角：外回り
polyomino-do-undo = 元に戻す
polyomino-do-clear = 全消去
polyomino-do-random = ランダム
polyomino-do-fight = 保存して対戦
polyomino-with-key = { $label }（{ $key }）

## Advice

polyomino-draw-pointer = 手下の全マスを、一筆書きでなぞりましょう。
polyomino-draw-key = { $key }で書き始め、矢印キーで手下の全マスをなぞりましょう。
polyomino-stuck-pointer = このままでは書ききれません。線をたどって戻りましょう。
polyomino-stuck-key = このままでは書ききれません。{ $key }で戻れます。
polyomino-other-end-pointer = 反対の端をつかむと、そこから続けられます。
polyomino-other-end-key = { $key }で反対の端から続けられます。
polyomino-fire-pointer = 攻撃できます。左のルーレットを押しましょう。
polyomino-fire-key = 攻撃できます。{ $key }を押しましょう。
polyomino-blast-pointer = 爆発が使えます。青い玉を押すと手下が全滅します。
polyomino-blast-key = 爆発が使えます。{ $key }で手下が全滅します。
polyomino-teach-gauges = 導火線に火がつきました。一周する前に手下を倒しましょう。
polyomino-teach-runs = 同じ色をできるだけ続けましょう。赤で攻撃がたまります。
polyomino-named-lesson = { $name }：{ $lesson }
polyomino-spinning = 時間は止まっています。書き始めと書き終わりの色ほど、出やすくなります。
polyomino-stamp-pointer = スタンプをボスに重ねると、結果が見えます。
polyomino-stamp-key = スタンプをボスに重ねて、{ $key }を押しましょう。
polyomino-place-pointer = { $effect }
polyomino-place-key = { $effect }{ $key }で決定。
polyomino-would-be-perfect = 全マス命中。もう一度回せます。
polyomino-would-be-perfect-split = 全マス命中。ただし、かけらが増えます。
polyomino-would-split = かけらが増えて、それも攻撃してきます。
polyomino-would-be-clean = きれいに削れます。
polyomino-press-to-turn = ここを押すと回転
polyomino-fury = ボスの猛攻
polyomino-paint-pointer = ドラッグでマスを塗ります。塗ったマスから始めると消せます。
polyomino-paint-key = { $key }を押しながら動かすと塗れます。塗ったマスから始めると消せます。
polyomino-measures = { $cells }マス、輪郭は{ $edges }辺。
polyomino-editor-title = ボスを描こう
polyomino-open = 開く
polyomino-unsaved = 未保存
polyomino-save = 保存
polyomino-save-about = 保存するとキャンペーンに加わります。
polyomino-saved = 「{ $name }」として保存しました。キャンペーンの一覧から選べます。
polyomino-zen-advice = { $how }同じ色を続けるほど高得点。
polyomino-zen-yours = あなた：{ $points }
polyomino-zen-best = 最善：{ $points }
polyomino-zen-matched = これが最善の一筆です。
polyomino-zen-beaten = もっと良い一筆がありました。
polyomino-zen-next-pointer = { $verdict }どこかを押すと次へ。
polyomino-zen-next-key = { $verdict }{ $key }で次へ。

## Refusals

polyomino-attack-not-ready = 攻撃には、赤がまだ足りません。
polyomino-blast-not-ready = 爆発には、青がまだ足りません。
polyomino-no-minion = 手下はまだいません。
polyomino-stamp-misses = スタンプは1マス以上当ててください。
polyomino-nothing-to-undo = 戻せる操作はありません。
polyomino-nothing-to-redo = やり直せる操作はありません。
polyomino-nothing-drawn = 先に1マス以上塗ってください。

## Moments and results

polyomino-perfect = パーフェクト！
polyomino-perfect-split = パーフェクト、でも分裂！
polyomino-shattered = 分裂！
polyomino-swept = 一掃ボーナス！
polyomino-won = ボス撃破！
polyomino-lost = 力つきた…
polyomino-zen-flawless = 完璧！
polyomino-zen-done = おしまい
polyomino-tally-score = スコア
polyomino-tally-time = タイム
polyomino-tally-perfect = パーフェクト
polyomino-tally-run = 同色の最長連続
polyomino-tally-matched = 最善の一筆
polyomino-tally-target = 勝利に必要な点

## Overlays

polyomino-layer-ids = かけらの番号
polyomino-layer-edges = 辺の向きと始点
polyomino-layer-laps = 周回の時間
polyomino-layer-solutions = 手下の解答
