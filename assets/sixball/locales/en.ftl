# The words of the six-ball puzzle, in Fluent (https://projectfluent.org).
# A message that you leave out keeps its built-in text.

sixball-name = Six-ball puzzle
sixball-tagline = Drop balls into a honeycomb, and join six of a colour.
sixball-score = { $score } points

## Set-up

sixball-mode = Mode
sixball-endless = Endless
sixball-endless-about = It gets faster, and a fifth colour joins in. Chains and shapes score most.
sixball-versus = Versus
sixball-versus-about = Shapes bury your rival in garbage. First to three rounds wins.
sixball-puzzles = Puzzles
sixball-puzzles-about = Set boards, fixed pieces, and all the time you like.
sixball-rival = Rival
sixball-rival-1 = Level 1
sixball-rival-1-about = Slow, and only joins colours.
sixball-rival-2 = Level 2
sixball-rival-2-about = Builds shapes, one piece at a time.
sixball-rival-3 = Level 3
sixball-rival-3-about = Quicker, and plans with the next piece.
sixball-rival-4 = Level 4
sixball-rival-4-about = Fast, and plans with both next pieces.
sixball-rival-person = A person
sixball-rival-person-about = On the same keyboard, or on a pad.
sixball-puzzle = Puzzle
sixball-puzzle-number = Puzzle { $number }
sixball-puzzle-of = { $puzzle } of { $count }
sixball-goal-clear = Clear every ball
sixball-goal-chain = Make a chain of { $links }
sixball-goal-make = Make a { $shape }
sixball-table-versus = Versus: { $rival }

## How to play

sixball-lesson-piece = Move and turn each falling triangle. It breaks up as it lands; the rings show where its balls will roll to.
sixball-lesson-group = Six or more of one colour that touch will clear. What falls may clear again, as a chain. A ball that rests above the line loses.
sixball-lesson-shapes = Six as a Hexagon, Pyramid or Straight clear every ball of that colour. In Versus, only these shapes send garbage.

## Controls

sixball-left = Left
sixball-right = Right
sixball-turn-back = Turn back
sixball-turn = Turn
sixball-soft = Fall faster
sixball-drop = Drop
sixball-undo = Undo
sixball-other-left = Left (player 1)
sixball-other-right = Right (player 1)
sixball-other-turn-back = Turn back (player 1)
sixball-other-turn = Turn (player 1)
sixball-other-soft = Fall faster (player 1)
sixball-other-drop = Drop (player 1)
sixball-second-left = Left (player 2)
sixball-second-right = Right (player 2)
sixball-second-turn-back = Turn back (player 2)
sixball-second-turn = Turn (player 2)
sixball-second-soft = Fall faster (player 2)
sixball-second-drop = Drop (player 2)

## During a game

sixball-straight = Straight
sixball-pyramid = Pyramid
sixball-hexagon = Hexagon
sixball-shaped = { $shape }!
sixball-chain = Chain of { $links }!
sixball-level-up = Level { $level }
sixball-go = Go!
sixball-next = Next
sixball-level = Level
sixball-score-label = Score
sixball-you = You
sixball-player = Player { $number }
sixball-aim = Join six of a colour. A Hexagon, Pyramid or Straight clears them all.
sixball-by-mouse = Point to move, right-click to turn, click to drop. Join six of a colour.
sixball-by-touch = Drag to move, tap to turn. Join six of a colour.
sixball-keys = { $left } { $right } move, { $turn } turns, { $drop } drops
sixball-keys-arrows = Arrow keys move and turn, { $drop } drops
sixball-both-keys = Player 1: { $first }.      Player 2: { $second }.
sixball-get-ready = Get ready. Only shapes send garbage.
sixball-round-won = You take the round
sixball-round-lost = Round lost
sixball-round-to = Player { $number } takes the round
sixball-round-drawn = A draw: once more
sixball-failed = That did not reach the goal. Undo, and try another way.
sixball-failed-key = That did not reach the goal. { $key } takes a piece back.
sixball-nothing-to-undo = There is no piece to take back.

## Results

sixball-over = The well is full
sixball-solved = Solved!
sixball-you-win = You win!
sixball-you-lose = You lose
sixball-player-wins = Player { $number } wins
sixball-rounds = Rounds
sixball-pieces = Pieces
sixball-shapes = Shapes
sixball-longest-chain = Longest chain

## Overlays

sixball-layer-numbers = Cell numbers
sixball-layer-groups = Groups
sixball-layer-paths = Roll paths
sixball-layer-near = Nearly shapes
sixball-layer-drops = Ranked drops
sixball-legend = { $layer }: { $count }
