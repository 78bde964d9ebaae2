# The words of the launcher and the menus, in Fluent (https://projectfluent.org).
# A message that you leave out keeps its built-in text.

## Launcher

launcher-title = Masume マス目
launcher-subtitle = マス目で遊ぶゲーム集
launcher-best = ベスト { $score }{ $wins ->
        [0] { "" }
       *[other] ・{ $wins }勝
    }
launcher-no-best = まだ記録はありません
launcher-new-game = 新規

## Menus

menu-play = 遊ぶ
menu-continue = 続きから
menu-options = オプション
menu-daily = 今日の挑戦
menu-records = 記録
menu-resume = ゲームに戻る
menu-restart = 最初から
menu-new-game = 新しいゲーム
menu-previous = 前のゲームに戻る
menu-earlier = 中断したゲーム
menu-editor = 編集に戻る
earlier-trial = お試し中：{ $name }
menu-help = 遊び方
menu-code = ゲームコード
menu-settings = 設定
menu-debug = デバッグ
menu-launcher = ゲーム選択へ
menu-quit = 終了
hint-move = 移動
hint-choose = 決定
hint-back = 戻る
key-up = 上キー
key-down = 下キー
key-left = 左キー
key-right = 右キー
pause-title = 一時停止
pause-saved = ゲームは自動で保存されます。
setup-start = スタート
help-close = わかった
help-launcher = カードを選ぶか、その数字キーを押すと始まります。ゲームは自動で保存されるので、いつでも中断できます。「今日の挑戦」は、その日は誰が遊んでも同じ内容です。次のキーはどのゲームでも使えます。

## The state of a run

status-frozen = 停止中
status-frozen-keys = 停止中：{ $resume }で再開、{ $step }でコマ送り
status-unfocused = ウィンドウに戻るまで停止中
status-demo = デモ
banner-get-ready = よーい…
status-daily = 今日の挑戦 { $date }
status-unranked = 記録対象外
status-unranked-because = 記録対象外：{ $reason }
unranked-overlay = 答えが見える表示を使用
unranked-freeze = 時間を停止
unranked-hint = ヒントを使用
unranked-undo = 手を戻したため
unranked-rules = 標準と違うルール
unranked-no-person = 人が参加していません
unranked-imported = 貼り付けた棋譜です

## Results and records

result-again = もう一度
result-next = 次へ
result-menu = ゲーム選択へ
result-best = ベスト記録！
result-rank = ベスト10の第{ $rank }位に入りました
result-no-rank = ベスト10には届きませんでした
result-name = 名前を入力
records-title = { $game }の記録
records-table = モード
records-standard = スタンダード
records-none = 記録対象のゲームを最後まで遊ぶと、ここに載ります。
records-wins = { $won ->
        [0] { $played }回プレイ
       *[other] { $played }戦 { $won }勝
    }
records-nameless = プレイヤー

## Game codes

code-about = コードにはゲームの設定とシードが入っています。入力すれば、誰でも同じ条件で遊べます。
code-copy = コピー
code-paste = 貼り付け
code-field = コードを入力または貼り付け
code-malformed = ゲームコードではありません。例：reversi-s.moon.s.g.c.p.off-7-092b-1d
code-mistyped = 文字が間違っているか、抜けています。コードを確かめてください。
code-unknown-game = 「{ $name }」のコードですが、このバージョンにはありません。
code-unknown-option = このコードに必要な設定かファイルがありません：「{ $name }」

## Settings

settings-language = 言語
settings-language-system = システムに合わせる
settings-volume = 音量
settings-mute = 消音
settings-scale = メニューの大きさ
settings-motion = 動きを減らす
settings-colours = 配色
settings-colours-standard = 標準
settings-colours-red-green = P型・D型色覚向け
settings-colours-blue-yellow = T型色覚向け
settings-quality = 画質
settings-quality-auto = 自動
settings-quality-auto-low = 自動（低）
settings-quality-low = 低
settings-quality-high = 高
settings-controls = 操作設定
settings-assets = アセットのフォルダを開く

## Controls

controls-group = 対象
controls-general = すべてのゲーム
controls-trial = 作ったものを試すとき
controls-key = キー
controls-other-key = 別のキー
controls-pad = パッド
controls-press-key = キーを押す
controls-press-button = ボタンを押す
controls-advice = 変えたい欄を選んでください。
controls-advice-capturing = Deleteで解除、Escで取り消します。
controls-conflict = { $key } は「{ $other }」にも使われています
controls-reset = 初期設定に戻す
controls-shift-delay = 連続移動までの時間
controls-shift-interval = 連続移動の間隔
control-pause = 一時停止
control-help = 遊び方
control-restart = 再スタートして反映
control-previous = 新しいゲームを取り消す
control-editor = 編集に戻る
control-debug-panel = デバッグパネル
control-layers = オーバーレイ
control-freeze = 時間を止める
control-step = コマ送り
control-full-screen = 全画面
control-screenshot = スクリーンショット
control-up = 上
control-down = 下
control-left = 左
control-right = 右
control-hurry = 長押しで早送り
control-panel = パネル

## Debug panel

debug-frame = フレーム時間（中央値）
debug-worst = 最も遅いフレーム
debug-entities = エンティティ
debug-seed = シード
debug-tick = ティック
debug-unranking = 使うと記録対象外になります：
debug-overridden = 上書き中のアセット
debug-faults = アセットのエラー

## Notices

notice-restart = この変更には新しい盤面が必要です。最初から始めると反映されます。
notice-other-rules = このコードは別のルールで作られています。同じ内容にならないことがあります。
notice-copied = コピーしました
notice-more-faults = ほかに{ $count }件。「masume assets check」ですべて表示できます。
notice-not-watching = アセットの変更は次の起動まで反映されません：{ $cause }
notice-assets-opened = { $path } で保存したファイルは、すぐゲームに反映されます。
notice-assets-not-opened = フォルダを開けませんでした。アセットの場所：{ $path }
notice-dropped = { $path } を適用しました。ページを閉じるか再読み込みするまで有効です。
notice-dropped-unknown = { $name } という名前のアセットはありません。新しいステージやプリセットは、先にそのゲームを開いてください。
notice-dropped-ambiguous = { $name } は { $paths } のどれか分かりません。先にそのゲームを開くか、フォルダごとドロップしてください。
notice-screenshot = { $path } に保存しました
notice-no-screenshot = スクリーンショットを保存できませんでした：{ $cause }
notice-restored = { $file } が壊れていたため、バックアップから復元しました。元のファイルは { $kept } として残してあります。
notice-damaged = { $file } が壊れていて使えませんでした。{ $kept } として残してあります。
notice-newer = { $file } は新しいバージョンのものです。書き換えないため、変更は終了すると消えます。
notice-unreadable = { $file } を読めません（{ $cause }）。書き換えないため、変更は終了すると消えます。
notice-unwritable = 現在保存できません：{ $cause }。プレイは続けられます。
notice-played-elsewhere = このゲームは別のウィンドウでも開いています。そちらは「前のゲーム」として残してあります。
hint-back-to-board = パネルから戻る

## What was made in editors

shelf-open = 名前・削除
shelf-title = 作ったもの
shelf-empty = まだ何も保存していません。保存したものは、ここで名前をつけたり削除したりできます。
shelf-which = { $number } / { $count }
shelf-name = 名前を入力
shelf-remove = 削除する
shelf-put-back = 元に戻す
shelf-removed = { $name }（削除済み）
shelf-gone = 削除済み
shelf-about = 削除すると一覧から消えますが、ここで元に戻せます。
shelf-replaced = 未保存の内容には「元に戻す」で戻れます。
