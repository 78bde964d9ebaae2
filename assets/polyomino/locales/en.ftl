# The words of the polyomino battler, in Fluent (https://projectfluent.org).
# A message that you leave out keeps its built-in text.

polyomino-name = Polyomino battler
polyomino-tagline = Slay minions with one stroke each, and carve up the boss with care.
polyomino-score = { $score } points

## Set-up

polyomino-mode = Mode
polyomino-battle = Battle
polyomino-battle-about = A new boss every time. New here? The campaign begins with a tutorial.
polyomino-campaign = Campaign
polyomino-campaign-about = Twelve bosses, each with a lesson, and any that you have drawn.
polyomino-zen = Zen
polyomino-zen-about = No clock. Find the best stroke on five minions.
polyomino-editor = Boss editor
polyomino-editor-about = Draw a boss, see its outlines, and fight it.
polyomino-difficulty = Difficulty
polyomino-easy = Easy
polyomino-easy-about = Small minions and a small boss.
polyomino-normal = Normal
polyomino-normal-about = Larger minions. Careless cuts will cost you.
polyomino-hard = Hard
polyomino-hard-about = The largest minions and the largest boss.
polyomino-boss = Boss
polyomino-model = Start from
polyomino-blank = An empty grid
polyomino-my-boss = My boss { $number }
polyomino-table = { $mode }, { $difficulty }

## The campaign

polyomino-boss-01-pebble = 1. Pebble
polyomino-boss-01-pebble-lesson = Break every cell of the boss. Each piece that you cut off attacks by itself.
polyomino-boss-02-brick = 2. Brick
polyomino-boss-02-brick-lesson = Work in from one end, and it stays in one piece.
polyomino-boss-03-dumbbell = 3. Dumbbell
polyomino-boss-03-dumbbell-lesson = Cut the bar, and you face two bosses. Eat one weight first.
polyomino-boss-04-ring = 4. Ring
polyomino-boss-04-ring-lesson = The first cut is free: opening a ring makes its outline longer.
polyomino-boss-05-comb = 5. Comb
polyomino-boss-05-comb-lesson = Break the spine, and every tooth comes loose. Pull the teeth first.
polyomino-boss-06-twins = 6. Twins
polyomino-boss-06-twins-lesson = Two half-eaten bosses bite faster than one whole. Finish one first.
polyomino-boss-07-serpent = 7. Serpent
polyomino-boss-07-serpent-lesson = Thin bodies shatter under a number. End strokes on red or blue to get stamps.
polyomino-boss-08-crab = 8. Crab
polyomino-boss-08-crab-lesson = A perfect stamp in the body may strand a leg. Look before you press.
polyomino-boss-09-swarm = 9. Queen and swarm
polyomino-boss-09-swarm-lesson = The smallest attack the fastest. Swat them before the queen.
polyomino-boss-10-spiral = 10. Spiral
polyomino-boss-10-spiral-lesson = A long outline is slow. If you must cut, leave long pieces.
polyomino-boss-11-chessboard = 11. Chessboard
polyomino-boss-11-chessboard-lesson = Corners do not hold. Take the joints, and the blocks fall apart.
polyomino-boss-12-king = 12. King
polyomino-boss-12-king-lesson = Crown, eyes and legs: everything that you have learnt.

## How to play

polyomino-lesson-stroke = Kill a minion with one stroke through all its cells. Red charges your attack, green heals, blue charges a blast. Long runs of one colour pay most.
polyomino-lesson-gauge = A fuse burns round every enemy, and each lap is an attack on you. Deal first with the one that is nearly round.
polyomino-lesson-wheel = An attack spins the wheel. A number breaks random cells. A stamp is yours to place: if all of it hits, you spin again.
polyomino-lesson-split = Each piece that you cut off the boss gets its own fuse, and small ones lap fast. The fury dial shows the cost. Cut cleanly.
polyomino-lesson-zen = Cover each minion with one stroke. A run of one colour pays by its length squared. Reach 95% of the best strokes’ points to win.
polyomino-lesson-editor = Drag to paint a boss, or to rub out. Parts that share no side are separate enemies. Save it, and it joins the campaign.
polyomino-lesson-outline = Point at a part to see its fuse run. Where two cells touch only at a corner, a tight outline goes into the pocket and a wide one goes past it.

## Controls, by all their jobs

polyomino-select = Begin, stamp, paint
polyomino-next = Next minion
polyomino-turn = Swap ends, turn stamp
polyomino-back = Step back, undo
polyomino-cancel = Cancel
polyomino-hint = Hint
polyomino-attack = Attack
polyomino-blast = Blast
polyomino-redo = Redo
polyomino-corners = Tight or wide corners

## Controls, by their job at the moment

polyomino-do-begin = Begin a stroke
polyomino-do-swap = Swap ends
polyomino-do-turn = Turn stamp
polyomino-do-back = Step back
polyomino-do-cancel = Cancel
polyomino-do-attack = Attack
polyomino-do-blast = Blast
polyomino-do-paint = Paint
polyomino-do-wide = Corners: tight
polyomino-do-tight = Corners: wide
polyomino-do-undo = Undo
polyomino-do-clear = Clear
polyomino-do-random = Random
polyomino-do-fight = Save and fight
polyomino-with-key = { $label } ({ $key })

## Advice

polyomino-draw-pointer = Drag one line through every cell of a minion.
polyomino-draw-key = Press { $key } on a cell, then steer through every cell of the minion.
polyomino-stuck-pointer = This stroke can no longer be finished. Go back along it.
polyomino-stuck-key = This stroke can no longer be finished. { $key } steps back.
polyomino-other-end-pointer = Take hold of the other end, and go on from there.
polyomino-other-end-key = { $key } goes on from the other end.
polyomino-fire-pointer = Your attack is ready. Press the wheel on the left.
polyomino-fire-key = Your attack is ready. Press { $key }.
polyomino-blast-pointer = Your blast is ready. Press the blue ball to kill every minion.
polyomino-blast-key = Your blast is ready. { $key } kills every minion.
polyomino-teach-gauges = Now the fuses burn. Kill each minion before its fuse comes round.
polyomino-teach-runs = Keep to one colour for as long as you can. Red fills your attack.
polyomino-named-lesson = { $name }: { $lesson }
polyomino-spinning = Time stands still. The colours at the ends of your strokes widen their sectors.
polyomino-stamp-pointer = Hold the stamp over the boss to see what it would leave.
polyomino-stamp-key = Steer the stamp over the boss, and press { $key }.
polyomino-place-pointer = { $effect }
polyomino-place-key = { $effect } { $key } stamps.
polyomino-would-be-perfect = Every cell hits: you would spin again.
polyomino-would-be-perfect-split = Every cell hits, but it cuts a piece loose.
polyomino-would-split = This cuts a piece loose, and it will attack by itself.
polyomino-would-be-clean = A clean cut.
polyomino-press-to-turn = Press here to turn it
polyomino-fury = Boss fury
polyomino-paint-pointer = Drag to paint cells. Drag from a painted cell to rub out.
polyomino-paint-key = Hold { $key } and steer to paint, or to rub out from a painted cell.
polyomino-measures = Cells: { $cells }. Edges in its outline: { $edges }.
polyomino-editor-title = Draw a boss
polyomino-open = Open
polyomino-unsaved = Not saved
polyomino-save = Save
polyomino-save-about = A saved boss joins the campaign.
polyomino-saved = Saved as “{ $name }”. It is in the campaign's list.
polyomino-zen-advice = { $how } A run of one colour pays by its length squared.
polyomino-zen-yours = Yours: { $points }
polyomino-zen-best = The best: { $points }
polyomino-zen-matched = No stroke scores more.
polyomino-zen-beaten = There was a better stroke.
polyomino-zen-next-pointer = { $verdict } Press anywhere for the next.
polyomino-zen-next-key = { $verdict } Press { $key } for the next.

## Refusals

polyomino-attack-not-ready = The attack needs more red.
polyomino-blast-not-ready = The blast needs more blue.
polyomino-no-minion = There is no minion there yet.
polyomino-stamp-misses = The stamp must hit at least one cell.
polyomino-nothing-to-undo = There is nothing to undo.
polyomino-nothing-to-redo = There is nothing to redo.
polyomino-nothing-drawn = Paint at least one cell first.

## Moments and results

polyomino-perfect = Perfect!
polyomino-perfect-split = Perfect, but it splits!
polyomino-shattered = It splits!
polyomino-swept = All clear!
polyomino-won = Boss defeated!
polyomino-lost = You fell
polyomino-zen-flawless = Flawless!
polyomino-zen-done = Round over
polyomino-tally-score = Score
polyomino-tally-time = Time
polyomino-tally-perfect = Perfect stamps
polyomino-tally-run = Longest run
polyomino-tally-matched = Best strokes found
polyomino-tally-target = Needed to win

## Overlays

polyomino-layer-ids = Fragment ids
polyomino-layer-edges = Directed edges
polyomino-layer-laps = Lap times
polyomino-layer-solutions = Solutions
