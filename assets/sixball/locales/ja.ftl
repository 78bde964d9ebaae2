# The words of the six-ball puzzle, in Fluent (https://projectfluent.org).
# A message that you leave out keeps its built-in text.

sixball-name = 6ボールパズル
sixball-tagline = 同じ色のボールを6個つなげて消そう。
sixball-score = { $score }点

## Set-up

sixball-mode = モード
sixball-endless = エンドレス
sixball-endless-about = だんだん速くなり、5色目も加わります。連鎖とワザで高得点。
sixball-versus = 対戦
sixball-versus-about = ワザで相手におじゃまボールを送ります。3本先取。
sixball-puzzles = パズル
sixball-puzzles-about = 決まった盤面とピース。時間制限はありません。
sixball-rival = 相手
sixball-rival-1 = CPU レベル1
sixball-rival-1-about = ゆっくりで、色をつなげるだけ。
sixball-rival-2 = CPU レベル2
sixball-rival-2-about = 目の前のピースだけでワザをねらいます。
sixball-rival-3 = CPU レベル3
sixball-rival-3-about = 手が速く、次のピースも読みます。
sixball-rival-4 = CPU レベル4
sixball-rival-4-about = とても速く、2つ先まで読みます。
sixball-rival-person = 2人で対戦
sixball-rival-person-about = 同じキーボードか、パッドで対戦します。
sixball-puzzle = 問題
sixball-puzzle-number = 第{ $number }問
sixball-puzzle-of = { $puzzle }（全{ $count }問）
sixball-goal-clear = 全部消そう
sixball-goal-chain = { $links }連鎖しよう
sixball-goal-make = { $shape }を作ろう
sixball-table-versus = 対戦・{ $rival }

## How to play

sixball-lesson-piece = 落ちてくる三角を動かして回します。着地するとばらばらになり、輪の位置に転がります。
sixball-lesson-group = 同じ色が6個以上つながると消え、落ちてまた消えれば連鎖。線より上にボールが残ると負けです。
sixball-lesson-shapes = ヘキサゴン、ピラミッド、ストレートの形が「ワザ」。その色が全部消え、対戦では攻撃になります。

## Controls

sixball-left = 左
sixball-right = 右
sixball-turn-back = 左回転
sixball-turn = 右回転
sixball-soft = 速く落とす
sixball-drop = すぐ落とす
sixball-undo = 元に戻す
sixball-other-left = 左（1P）
sixball-other-right = 右（1P）
sixball-other-turn-back = 左回転（1P）
sixball-other-turn = 右回転（1P）
sixball-other-soft = 速く落とす（1P）
sixball-other-drop = すぐ落とす（1P）
sixball-second-left = 左（2P）
sixball-second-right = 右（2P）
sixball-second-turn-back = 左回転（2P）
sixball-second-turn = 右回転（2P）
sixball-second-soft = 速く落とす（2P）
sixball-second-drop = すぐ落とす（2P）

## During a game

sixball-straight = ストレート
sixball-pyramid = ピラミッド
sixball-hexagon = ヘキサゴン
sixball-shaped = { $shape }！
sixball-chain = { $links }連鎖！
sixball-level-up = レベル{ $level }
sixball-go = スタート！
sixball-next = 次
sixball-level = レベル
sixball-score-label = スコア
sixball-you = あなた
sixball-player = { $number }P
sixball-aim = 同じ色を6個つなげましょう。ワザの形なら、その色が全部消えます。
sixball-by-mouse = マウスで移動、右クリックで回転、クリックで落下。同じ色を6個つなげましょう。
sixball-by-touch = ドラッグで移動、タップで回転。同じ色を6個つなげましょう。
sixball-keys = { $left }・{ $right }で移動、{ $turn }で回転、{ $drop }で落下
sixball-keys-arrows = 矢印キーで移動と回転、{ $drop }で落下
sixball-both-keys = 1P：{ $first }　　2P：{ $second }
sixball-get-ready = おじゃまボールを送れるのはワザだけです。
sixball-round-won = 1本取った！
sixball-round-lost = 1本取られた…
sixball-round-to = { $number }Pが1本！
sixball-round-drawn = 引き分けでやり直し
sixball-failed = 目標に届きませんでした。戻してやり直しましょう。
sixball-failed-key = 目標に届きませんでした。{ $key }で一手戻せます。
sixball-nothing-to-undo = 戻せる手はありません。

## Results

sixball-over = ゲームオーバー
sixball-solved = 正解！
sixball-you-win = あなたの勝ち！
sixball-you-lose = あなたの負け
sixball-player-wins = { $number }Pの勝ち
sixball-rounds = ラウンド
sixball-pieces = ピース
sixball-shapes = ワザ
sixball-longest-chain = 最大連鎖

## Overlays

sixball-layer-numbers = マスの番号
sixball-layer-groups = つながり
sixball-layer-paths = 転がる道すじ
sixball-layer-near = あと1つのワザ
sixball-layer-drops = 落とし方の順位
sixball-legend = { $layer }：{ $count }
