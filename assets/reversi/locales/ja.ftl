# The words of reversi, in Fluent (https://projectfluent.org).
# A message that you leave out keeps its built-in text.

reversi-name = 四色リバーシ
reversi-tagline = 三人のライバルと石を返し合い、いちばん多く残そう。
reversi-score = { $score }枚

## Set-up

reversi-stage = ステージ
reversi-stage-moon = 月
reversi-stage-classic = クラシック
reversi-stage-about = { $size }マス、{ $players }人用。
reversi-seat = { $number }番手
reversi-table = { $stage }・対 { $rival }
reversi-table-people = { $stage }・対人戦

## Players

reversi-you = あなた
reversi-player = プレイヤー{ $number }
reversi-numbered = { $name }{ $number }
reversi-person = 人
reversi-person-about = この画面で操作します。何人でも参加できます。
reversi-scavenger = 借物走
reversi-scavenger-about = どこに打つかは、まったくの運まかせ。
reversi-sprint = 徒競走
reversi-sprint-about = 深く考えず、たくさん返せる手に飛びつきます。最初の相手に。
reversi-gymnastics = 組体操
reversi-gymnastics-about = いつも型どおり。角は必ず取ります。
reversi-relay = リレー
reversi-relay-about = 序盤は控えめ、終盤で一気に石を取りにきます。
reversi-cavalry = 騎馬戦
reversi-cavalry-about = 良いマスと石の数を見比べる、安定した強敵。

## How to play

reversi-lesson-enclose = 自分の石ではさむと、間の石は何色でもすべて自分の色になります。
reversi-lesson-third-colour = 列に自分の石がなくても、同じ色の並びの先に第三の色があれば返せます。全滅しても復活できます。
reversi-lesson-win = 数字は、打てるマスと返せる枚数です。誰も打てなくなったとき、石がいちばん多い人の勝ちです。
reversi-place = 石を打つ
reversi-next = 次の打てるマス
reversi-undo = 待った
reversi-redo = 進める

## During a game

reversi-your-move = あなたの番です。{ $detail }
reversi-their-move = { $name }の番です。{ $detail }
reversi-click = 数字のマスをクリック。
reversi-tap = 数字のマスをタップ。
reversi-steer = 数字のマスに合わせてください。
reversi-by-pointer = { $effect }。
reversi-by-key = { $key }で{ $effect }。
reversi-turns = { $count }枚返せます
reversi-turns-third = { reversi-turns }（第三の色で{ $third }枚）
reversi-thinking = { $name }が考えています…
reversi-you-pass = 打てないのでパス
reversi-passes = { $name }はパス
reversi-not-your-turn = あなたの番をお待ちください。
reversi-occupied = そのマスには石があります。
reversi-turns-nothing = 1枚も返せないマスには打てません。
reversi-nothing-to-undo = 戻せる手はありません。
reversi-nothing-to-redo = 進められる手はありません。
reversi-over = 誰も打てなくなりました。終局です。
reversi-you-win = あなたの勝ち！
reversi-wins = { $name }の勝ち
reversi-draw = 引き分け

## Overlays

reversi-layer-coordinates = 座標
reversi-layer-search = 探索の深さと速さ
reversi-layer-values = マスの価値
reversi-layer-candidates = 候補手の点数
reversi-search = { $name }：深さ1、{ $count }手を{ $micros } µsで評価（マス + 枚数 + 乱数）
