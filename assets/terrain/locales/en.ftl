# The words of the terrain viewer, in Fluent (https://projectfluent.org).
# A message that you leave out keeps its built-in text.

terrain-name = Terrain viewer
terrain-tagline = Shape an island, and take it away for your own game.
terrain-preset = Preset
terrain-preset-island = Island
terrain-preset-archipelago = Archipelago
terrain-preset-mountains = Mountains
terrain-preset-canyon = Canyon
terrain-preset-caves = Caves
terrain-preset-asteroids = Asteroids
terrain-preset-coastline = Coastline
terrain-preset-volcano = Volcano
terrain-mine = My preset { $number }

## How to play

terrain-lesson-make = Pick a preset and a seed, and drag the sliders. The land follows at once.
terrain-lesson-look = Drag to turn, and zoom with the wheel or two fingers. Fly over it, walk on it, or read its map.
terrain-lesson-export = Export heights, a map, a mesh or contours. Drop a heightmap on the window to open it.

## Controls

terrain-look-up = Tilt up
terrain-look-down = Tilt down
terrain-look-left = Turn left
terrain-look-right = Turn right
terrain-go-ahead = Ahead
terrain-go-back = Back
terrain-go-left = Left
terrain-go-right = Right
terrain-zoom-in = Closer
terrain-zoom-out = Further
terrain-pan = Hold to pan
terrain-camera = View
terrain-map = Map
terrain-reroll = New seed
terrain-undo = Undo
terrain-redo = Redo
terrain-replay = Step by step
terrain-do-stop = Show it whole
terrain-export = Export

## The panel

terrain-tab-land = Land
terrain-tab-shape = Shape
terrain-tab-colours = Colours
terrain-tab-tools = Tools
terrain-algorithm = Method
terrain-algorithm-coast = Coastline
terrain-algorithm-diamond-square = Diamond-square
terrain-algorithm-perlin = Perlin
terrain-algorithm-simplex = Simplex
terrain-algorithm-cells = Cells
terrain-seed = Seed
terrain-stretch = Stretch to full range
terrain-type-seed = Type one
terrain-seed-field = A whole number
terrain-use-seed = Use it
terrain-bad-seed = A seed is a whole number of up to 19 digits, in 0 to 9.
terrain-size = Size
terrain-percent = { $number }%
terrain-number = { $number }
terrain-degrees = { $number }°
terrain-style = Style
terrain-plain = Plain
terrain-ridged = Ridged
terrain-billowy = Billowy
terrain-scale = Scale
terrain-octaves = Octaves
terrain-persistence = Persistence
terrain-lacunarity = Lacunarity
terrain-falloff = Island falloff
terrain-warp = Warp
terrain-start = Start
terrain-strength = Strength
terrain-roughness = Roughness
terrain-cells = Grid
terrain-splits = Splits
terrain-push = Push
terrain-hills = Hills
terrain-raise = Raise
terrain-peaks = Peaks
terrain-terraces = Terraces
terrain-relief = Relief
terrain-hydraulic = Erosion by water
terrain-thermal = Erosion by crumbling
terrain-rivers = Rivers
terrain-rock = Bare rock from
terrain-blend = Soft edges
terrain-band = Band
terrain-band-number = { $number } of { $count }
terrain-band-limit = Up to
terrain-band-red = Red
terrain-band-green = Green
terrain-band-blue = Blue
terrain-band-water = Water
terrain-band-split = Split
terrain-band-remove = Remove
terrain-compare = Compare
terrain-compare-off = Off
terrain-step = Step
terrain-step-all = All
terrain-step-octaves = Octaves: { $number }
terrain-step-splits = Subdivisions: { $number }
terrain-step-import = The heightmap
terrain-save-preset = Save as a preset
terrain-saved = Saved as “{ $name }”. It is in the list of presets.
terrain-open = Open a heightmap
terrain-open-about = Pick a .png, .r16 or .raw file, type its path and press Enter, or drop it on the window.
terrain-close-import = Back to generated land
terrain-imported = { $name }, { $size }. Erosion, relief and colours apply to it.

## Over the view

terrain-survey = Land { $percent }%, { $islands ->
    [one] in one piece
    *[other] in { $islands } pieces
    }
terrain-sunk = All of it is under the sea. Try stretching it.
terrain-readout = Height { $height }, slope { $degrees }°, band { $band }
terrain-working = { $stage } at { $size }: { $percent }%
terrain-stage-heights = Heights
terrain-stage-erosion = Erosion
terrain-stage-rivers = Rivers
terrain-stage-colours = Colours
terrain-stage-mesh = Mesh
terrain-mode-orbit = Drag to turn, right-drag to pan, wheel to zoom
terrain-mode-fly = Flying: { $keys } to move, drag to look
terrain-mode-walk = Walking: { $keys } to move, drag to look
terrain-mode-touch = Drag it; two fingers pan and zoom
terrain-mode-pad = The stick turns; hold { $key } to pan
terrain-mode-steer-map = The arrows move the map
terrain-mode-steer = The arrows turn, and { $keys } move
terrain-mode-no-keys = Hold Closer to go ahead, and turn to steer
terrain-mode-map = Drag to pan, wheel to zoom
terrain-flying = Flying. { $advice }
terrain-walking = Walking. { $advice }

## Files

terrain-facts = { $size } points. A height of 1 is { $relief }% of the width, and the sea is at { $sea }.
terrain-kind = Format
terrain-kind-heights = Heights (.png)
terrain-kind-heights-about = 16-bit grey, for Godot, Unreal, Blender and most others.
terrain-kind-map = Coloured map (.png)
terrain-kind-map-about = The map in the sun, with a pixel for each height.
terrain-kind-raw = Raw heights (.r16)
terrain-kind-raw-about = Little-endian 16-bit, as Unity and Unreal import.
terrain-kind-mesh = Mesh (.glb)
terrain-kind-mesh-about = 100 m across, with colours in its vertices, and up to 1025 of those a side.
terrain-kind-contours = Contours (.svg)
terrain-kind-contours-about = The coastline, contours and rivers.
terrain-kind-preset = Preset (.toml)
terrain-kind-preset-about = These settings and this seed, to share or to use on the command line.
terrain-path = Folder and name
terrain-file-name = Name
terrain-parent = Up one folder
terrain-exists = { $name } is already there. Replace it?
terrain-replace = Replace it
terrain-keep = Keep it
terrain-no-ending = The name must end in .png, .r16, .glb, .svg or .toml.
terrain-exporting = Exporting: { $stage } { $percent }%
terrain-exported = Exported to { $path }
terrain-failed = { $path }: { $cause }
terrain-no-folder = There is no folder { $path }
terrain-no-file = There is no file { $path }
terrain-writing = Writing { $path }…
terrain-writing-about = It goes on if you close this.

## Overlay layers

terrain-layer-wireframe = Wireframe and detail
terrain-layer-normals = Normals
terrain-layer-slope = Slope
terrain-layer-flow = Water flow
terrain-layer-points = Coastline points
terrain-layer-times = Time per stage
terrain-legend-triangles = Triangles: { $count }
terrain-legend-slope = Slope, 0° to 60°
terrain-legend-points = Coastline points: { $count }
terrain-legend-time = { $stage }: { $ms } ms

## In place of the menus' own words

terrain-launcher-new-game = New land
terrain-menu-new-game = New land
terrain-menu-earlier = Earlier lands
terrain-menu-resume = Resume
terrain-menu-previous = Back to the previous land
terrain-control-previous = Undo new land
terrain-pause-saved = Your land is saved as you work.
