# The words of the first-person maze, in Fluent (https://projectfluent.org).
# A message that you leave out keeps its built-in text.

maze-name = First-person maze
maze-tagline = Find the way out by torchlight, one step at a time.
maze-score = { $score } points

## Set-up

maze-mode = Mode
maze-classic = Classic
maze-classic-about = One maze. The fewer steps and seconds, the better.
maze-descent = Descent
maze-descent-about = Ever deeper floors, with keys and wardens, until your torch goes out.
maze-workshop = Workshop
maze-workshop-about = Watch mazes being built and solved. Draw your own, and walk it.
maze-maze = Maze
maze-dig = Hole digging
maze-dig-about = Long winding corridors, and few dead ends.
maze-walls = Wall extending
maze-walls-about = Walls grow from pillars until they meet another.
maze-poles = Pole toppling
maze-poles-about = Each pillar falls on a free side. The easiest.
maze-kruskal = Kruskal
maze-kruskal-about = Small pieces join at random. Many short dead ends.
maze-prim = Prim
maze-prim-about = It spreads from one room, and forks at every turn.
maze-wilson = Wilson
maze-wilson-about = Every possible maze is as likely as any other.
maze-drawn-cloister = The cloister
maze-drawn-spiral = The spiral
maze-mine = My maze { $number }
maze-drawn-about = A drawn maze, { $size }.
maze-size = Size
maze-loops = Loops
maze-loops-0 = None
maze-loops-40 = Some
maze-loops-100 = Many
maze-table-classic = Classic: { $maze }

## How to play

maze-lesson-walk = Step and turn, a cell at a time, to the door where daylight comes in. In a generated maze it is in the south-east corner.
maze-lesson-map = Your map starts blank, and fills in with what is around you. The banners on the walls go on it too.
maze-lesson-views = See the maze in 3D, or in characters. You can switch at any time.
maze-lesson-torch = Each step burns your torch, and oil feeds it. Reach the south-east door before it goes out. Turning is free.
maze-lesson-keys = Gates bar the way down. A key opens all the gates with its sign.
maze-lesson-wardens = Wardens walk fixed loops, a step for each of yours. Meeting one costs torch, so wait aside or follow it.
maze-lesson-build = Pick a method, and watch it build a maze step by step.
maze-lesson-solve = Watch three solvers search it. Stronger colour is newer.
maze-lesson-draw = Drag to dig or build, or to move a door. Then walk your maze, or save it for Classic.

## Controls

maze-forward = Forward
maze-turn-about = Turn about
maze-turn-left = Turn left
maze-turn-right = Turn right
maze-step-left = Step left
maze-step-right = Step right
maze-act = Wait, or dig and build
maze-do-wait = Wait
maze-do-paint = Dig or build
maze-view = View
maze-map = Map
maze-reset = Restart
maze-walk = Walk it
maze-do-leave = Back to editing
maze-undo = Undo
maze-redo = Redo
maze-on-foot = Walking
maze-play = Play
maze-do-hold = Stop
maze-step = One step

## In play

maze-steps = Steps
maze-time = Time
maze-shortest = Shortest route
maze-par = Par time
maze-floor = Floor { $number }
maze-floors = Deepest floor
maze-north = N
maze-advice-begin = { $key } steps forward. Find the door with light behind it.
maze-advice-begin-pointer = Walk with the arrows. Find the door with light behind it.
maze-advice-corner = The way out is in the south-east corner.
maze-advice-door = Find the door with light behind it.
maze-advice-key = The way down is locked. Find the key.
maze-advice-stairs = The way down is in the south-east corner.
maze-advice-warden = A warden is near. Step aside, wait, or follow it.
maze-advice-low = Your torch is nearly out.
maze-advice-tried = You made it, in { $steps } steps.
maze-advice-route = The bright line is the shortest route. The nearer you keep to it, the more you score.
maze-advice-missed = The dim part is what you did not find.
maze-locked = This gate needs the key with its sign.
maze-found-key = You found a key
maze-found-oil = Oil: { $steps } more steps
maze-met = A warden! Torch -{ $steps }
maze-escaped = You found the way out
maze-dark = The torch went out

## The workshop

maze-method = Method
maze-build = Build another
maze-solver = Solver
maze-breadth-first = Breadth-first
maze-depth-first = Depth-first
maze-a-star = A*
maze-solve = Solve
maze-finish = Finish
maze-open = Open
maze-unsaved = Not saved
maze-save = Save
maze-save-about = A saved maze joins the list in Classic.
maze-saved = Saved as “{ $name }”. It is in the options of Classic too.
maze-bench-building = Step { $step } of { $steps }
maze-bench-solving = Cells tried: { $tried }
maze-bench-solved = Cells tried: { $tried }. Its route has { $steps } steps.
maze-bench-route = Drag to dig or build, or to move a door. Shortest route: { $steps }
maze-bench-route-key = Hold { $key } and move to dig or build, or to carry a door. Shortest route: { $steps }
maze-bench-no-route = There is no route from S to G. Dig one.

## Overlay layers

maze-layer-whole = The whole map
maze-layer-route = Shortest route
maze-layer-distances = Distance to the goal
maze-layer-view = The 15 view cells
maze-layer-mapped = The seven map cells
maze-points = Score
maze-wall = A wall is in the way.
