# The words of the terrain viewer, in Fluent (https://projectfluent.org).
# A message that you leave out keeps its built-in text.

terrain-name = 地形ビューア
terrain-tagline = 島を作って、自作のゲームに使おう。
terrain-preset = プリセット
terrain-preset-island = 島
terrain-preset-archipelago = 群島
terrain-preset-mountains = 山脈
terrain-preset-canyon = 峡谷
terrain-preset-caves = 洞窟
terrain-preset-asteroids = 小惑星帯
terrain-preset-coastline = 海岸線
terrain-preset-volcano = 火山
terrain-mine = 自作プリセット{ $number }

## How to play

terrain-lesson-make = プリセットとシードを選び、スライダーを動かしましょう。地形はすぐに変わります。
terrain-lesson-look = ドラッグで回し、ホイールか二本指で拡大します。飛んだり、歩いたり、地図で見たりできます。
terrain-lesson-export = 高さ・地図・メッシュ・等高線を書き出せます。ハイトマップはウィンドウにドロップすると開きます。

## Controls

terrain-look-up = 上を向く
terrain-look-down = 下を向く
terrain-look-left = 左に回る
terrain-look-right = 右に回る
terrain-go-ahead = 前へ
terrain-go-back = 後ろへ
terrain-go-left = 左へ
terrain-go-right = 右へ
terrain-zoom-in = 近づく
terrain-zoom-out = 離れる
terrain-pan = 平行移動
terrain-camera = 視点
terrain-map = 地図
terrain-reroll = シード変更
terrain-undo = 元に戻す
terrain-redo = やり直す
terrain-replay = 生成過程を見る
terrain-do-stop = 完成形に戻す
terrain-export = 書き出す

## The panel

terrain-tab-land = 地形
terrain-tab-shape = 形状
terrain-tab-colours = 色
terrain-tab-tools = ツール
terrain-algorithm = 方式
terrain-algorithm-coast = 海岸線
terrain-algorithm-diamond-square = 中点変位
terrain-algorithm-perlin = パーリン
terrain-algorithm-simplex = シンプレックス
terrain-algorithm-cells = セル
terrain-seed = シード
terrain-stretch = 高さを引き伸ばす
terrain-type-seed = 入力
terrain-seed-field = 整数
terrain-use-seed = 決定
terrain-bad-seed = シードは半角数字19桁までの整数です。
terrain-size = 大きさ
terrain-percent = { $number }%
terrain-number = { $number }
terrain-degrees = { $number }°
terrain-style = 質感
terrain-plain = 標準
terrain-ridged = 尾根
terrain-billowy = うねり
terrain-scale = スケール
terrain-octaves = オクターブ
terrain-persistence = 細部の強さ
terrain-lacunarity = 周波数の倍率
terrain-falloff = 島らしさ
terrain-warp = ゆがみ
terrain-start = 初期値
terrain-strength = 変位の強さ
terrain-roughness = 粗さ
terrain-cells = 格子
terrain-splits = 分割の回数
terrain-push = 押し出し
terrain-hills = 丘
terrain-raise = 隆起
terrain-peaks = 峰の鋭さ
terrain-terraces = 段丘
terrain-relief = 高さの倍率
terrain-hydraulic = 水の侵食
terrain-thermal = 斜面の崩れ
terrain-rivers = 川
terrain-rock = 岩肌になる傾き
terrain-blend = 境目のぼかし
terrain-band = 帯
terrain-band-number = { $number } / { $count }
terrain-band-limit = 上限
terrain-band-red = 赤
terrain-band-green = 緑
terrain-band-blue = 青
terrain-band-water = 水
terrain-band-split = 分ける
terrain-band-remove = 消す
terrain-compare = 比較
terrain-compare-off = なし
terrain-step = 段階
terrain-step-all = すべて
terrain-step-octaves = オクターブ：{ $number }
terrain-step-splits = 分割：{ $number }回
terrain-step-import = ハイトマップ
terrain-save-preset = プリセットに保存
terrain-saved = 「{ $name }」として保存しました。プリセットの一覧から選べます。
terrain-open = ハイトマップを開く
terrain-open-about = .png・.r16・.raw のファイルを選ぶか、場所を入力してEnterを押すか、ウィンドウにドロップします。
terrain-close-import = 生成した地形に戻る
terrain-imported = { $name }（{ $size }）。侵食・高さの倍率・色を変えられます。

## Over the view

terrain-survey = 陸地 { $percent }%・島の数 { $islands }
terrain-sunk = すべて海面下です。高さを引き伸ばしてみてください。
terrain-readout = 高さ { $height }・傾き { $degrees }°・帯 { $band }
terrain-working = { $stage }を生成中（{ $size }）{ $percent }%
terrain-stage-heights = 高さ
terrain-stage-erosion = 侵食
terrain-stage-rivers = 川
terrain-stage-colours = 色
terrain-stage-mesh = メッシュ
terrain-mode-orbit = ドラッグで回転・右ドラッグで移動・ホイールでズーム
terrain-mode-fly = 飛行：{ $keys } で移動・ドラッグで見回す
terrain-mode-walk = 歩行：{ $keys } で移動・ドラッグで見回す
terrain-mode-touch = ドラッグで操作、二本指で移動とズーム
terrain-mode-pad = スティックで回転・{ $key }を押しながらで移動
terrain-mode-steer-map = 矢印キーで地図を移動
terrain-mode-steer = 矢印キーで回転・{ $keys }で移動
terrain-mode-no-keys = 「近づく」で前進、視点を回して方向転換
terrain-mode-map = ドラッグで移動・ホイールでズーム
terrain-flying = 飛行：{ $advice }
terrain-walking = 歩行：{ $advice }

## Files

terrain-facts = サイズは{ $size }。高さ1は幅の{ $relief }%にあたり、海面の高さは{ $sea }です。
terrain-kind = 形式
terrain-kind-heights = ハイトマップ (.png)
terrain-kind-heights-about = 16ビットのグレー画像。Godot、Unreal、Blender などに。
terrain-kind-map = 色つきの地図 (.png)
terrain-kind-map-about = 陰影のついた地図。1点が1ピクセル。
terrain-kind-raw = 高さRAW (.r16)
terrain-kind-raw-about = リトルエンディアンの16ビット。Unity と Unreal に。
terrain-kind-mesh = メッシュ (.glb)
terrain-kind-mesh-about = 幅100 m、頂点カラーつき。一辺は最大1025頂点。
terrain-kind-contours = 等高線 (.svg)
terrain-kind-contours-about = 海岸線・等高線・川。
terrain-kind-preset = プリセット (.toml)
terrain-kind-preset-about = この設定とシード。共有やコマンドラインに。
terrain-path = フォルダと名前
terrain-file-name = ファイル名
terrain-parent = ひとつ上へ
terrain-exists = { $name } はすでにあります。置き換えますか？
terrain-replace = 置き換える
terrain-keep = やめる
terrain-no-ending = 名前は .png、.r16、.glb、.svg、.toml のどれかで終わる必要があります。
terrain-exporting = 書き出し中：{ $stage } { $percent }%
terrain-exported = { $path } に書き出しました
terrain-failed = { $path } の読み書きに失敗しました：{ $cause }
terrain-no-folder = フォルダ「{ $path }」が見つかりません。
terrain-no-file = ファイル「{ $path }」が見つかりません。
terrain-writing = { $path } に書き出しています…
terrain-writing-about = この画面を閉じても、書き出しは続きます。

## Overlay layers

terrain-layer-wireframe = ワイヤーフレームと詳細度
terrain-layer-normals = 法線
terrain-layer-slope = 傾き
terrain-layer-flow = 水の流れ
terrain-layer-points = 海岸線の制御点
terrain-layer-times = 段階ごとの時間
terrain-legend-triangles = 三角形：{ $count }
terrain-legend-slope = 傾き 0°〜60°
terrain-legend-points = 海岸線の制御点：{ $count }
terrain-legend-time = { $stage }：{ $ms } ms

## In place of the menus' own words

terrain-launcher-new-game = 新規
terrain-menu-new-game = 新しい地形
terrain-menu-earlier = 以前の地形
terrain-menu-resume = 地形に戻る
terrain-menu-previous = 前の地形に戻る
terrain-control-previous = 新しい地形を取り消す
terrain-pause-saved = 地形は自動で保存されます。
