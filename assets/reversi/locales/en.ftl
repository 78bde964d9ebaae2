# The words of reversi, in Fluent (https://projectfluent.org).
# A message that you leave out keeps its built-in text.

reversi-name = Four-colour reversi
reversi-tagline = Flip discs against three rivals, and end with the most.
reversi-score = { $score ->
        [one] 1 disc
       *[other] { $score } discs
    }

## Set-up

reversi-stage = Stage
reversi-stage-bridges = Bridges
reversi-stage-bridges-about = Two banks, joined only by two narrow bridges.
reversi-stage-camps = Camps
reversi-stage-camps-about = Everyone starts with a corner, and builds out from it.
reversi-stage-castle = Castle
reversi-stage-castle-about = Gates in the walls make twelve corners.
reversi-stage-classic = Classic
reversi-stage-classic-about = The rules of Othello.
reversi-stage-islands = Islands
reversi-stage-islands-about = Four clusters grow until they meet.
reversi-stage-moon = Moon
reversi-stage-moon-about = The standard board.
reversi-stage-pocket = Pocket
reversi-stage-pocket-about = A quick game of eight moves each.
reversi-stage-pond = Pond
reversi-stage-pond-about = No line crosses the middle.
reversi-stage-stadium = Stadium
reversi-stage-stadium-about = A rounded board with eight blunt corners.
reversi-stage-trio = Trio
reversi-stage-trio-about = Six sides, two of them long diagonals.
reversi-stage-about = { $size }, for { $players } players. { $remark }
reversi-seat = Seat { $number }
reversi-bonus = Seat bonus
reversi-bonus-about = Evens out the seats by adding { $discs } discs to their scores.
reversi-on = On
reversi-off = Off
reversi-mode = Mode
reversi-single = One game
reversi-single-about = Play once. Most discs wins.
reversi-match = Match
reversi-match-about = One round in each seat, so that nobody has the luck of the order. Most discs in all wins.
reversi-editor = Stage editor
reversi-editor-about = Draw a board of your own, starting from any stage.
reversi-mine = My stage { $number }
reversi-table-match = { $table } (match)
reversi-table = { $stage }, against { $rival }
reversi-table-people = { $stage }, between people

## Players

reversi-you = You
reversi-player = Player { $number }
reversi-numbered = { $name } { $number }
reversi-person = Person
reversi-person-about = Somebody at this screen. Any number of seats can be people.
reversi-scavenger = Scavenger
reversi-scavenger-about = Plays anywhere at all.
reversi-sprint = Sprint
reversi-sprint-about = Dashes for discs without much thought. A good first rival.
reversi-gymnastics = Gymnastics
reversi-gymnastics-about = Goes by the book, and always takes a corner.
reversi-relay = Relay
reversi-relay-about = Holds back early, then grabs discs on the last leg.
reversi-cavalry = Cavalry
reversi-cavalry-about = Weighs good squares against discs. Steadily strong.
reversi-apprentice = Apprentice
reversi-apprentice-about = Looks a little way ahead. A step up from Cavalry.
reversi-expert = Expert
reversi-expert-about = Knows the traps round each corner, and seldom slips.
reversi-master = Master
reversi-master-about = Searches with all its might, and plays the end perfectly.

## How to play

reversi-lesson-enclose = Close a line with a disc of your own, and every disc between turns, whatever its colour.
reversi-lesson-third-colour = No disc of yours in the line? A run of one colour still turns if a third colour ends it. So you can always come back.
reversi-lesson-win = Numbers show where you can play and how many discs turn. When nobody can move, most discs wins.
reversi-lesson-holes = Click or drag to cut holes, and again to fill them. A hole ends a line as the edge does, so it makes new corners.
reversi-lesson-discs = Change the brush to set out the starting discs. Two colours must touch, so that somebody can move.
reversi-lesson-played = Step through the game with the arrows, the list or the graph. The faint disc is the move that came next, and rings mark what it turned.
reversi-lesson-best = After the analysis, a frame shows the best move and its chance of winning. A “?” in the list marks a move that gave away 5 points or more.
reversi-place = Place a disc
reversi-next = Next legal square
reversi-undo = Undo
reversi-redo = Redo
reversi-hint = Hint
reversi-review = Review
reversi-back = Back to the game
reversi-paint = Paint
reversi-next-brush = Next brush

## During a game

reversi-your-move = Your move. { $detail }
reversi-their-move = { $name } to move. { $detail }
reversi-click = Click a numbered square.
reversi-tap = Tap a numbered square.
reversi-steer = Move to a numbered square.
reversi-by-pointer = This { $effect }.
reversi-by-key = { $key } { $effect }.
reversi-turns = turns { $count ->
        [one] 1 disc
       *[other] { $count } discs
    }
reversi-turns-third = { reversi-turns } ({ $third } by a third colour)
reversi-thinking = { $name } is thinking…
reversi-you-pass = No move: you pass
reversi-passes = { $name } passes
reversi-not-your-turn = Wait for your turn.
reversi-occupied = That square is taken.
reversi-turns-nothing = A move must turn at least one disc.
reversi-nothing-to-undo = There is no move to take back.
reversi-nothing-to-redo = There is no move to redo.
reversi-over = Nobody can move. The game is over.
reversi-you-win = You win!
reversi-wins = { $name } wins
reversi-draw = A draw
reversi-rivals-tie = Your rivals tie
reversi-hinted = Master would play { $square }, with a { $chance } chance of winning.
reversi-percent = { $number }%
reversi-plus = Bonus { $number }
reversi-total = Total { $number }
reversi-round = Round { $number } of { $count }
reversi-in-round = { $round }. { $news }
reversi-round-to = Most discs: { $name }
reversi-round-shared = The lead is shared
reversi-so-far = Discs so far
reversi-new-colours = Colours change for the next round
reversi-begin-round = Next round
reversi-next-round = { $result }. Press the board for the next.
reversi-next-round-key = { $result }. { $key } for the next.

## Review

reversi-analyse = Analyse
reversi-analyse-about = An analysis shows each player's chances and the costliest moves. Before the end, it counts as a hint.
reversi-analysing = Analysing…
reversi-costliest = The moves that cost most
reversi-no-own-slips = None of your moves cost much.
reversi-no-slips = No move cost much.
reversi-slip = { $number }. { $square }? lost { $cost }. Best: { $better }
reversi-move = Move
reversi-of = { $number } of { $count }
reversi-latest = Latest
reversi-review-move = Move { $number }: { $name } played { $square }.
reversi-review-better = { $move } { $square } was { $cost } better.
reversi-review-end = The board after move { $count }.
reversi-in-review = To move, choose Play on from here.
reversi-play-on = Play on from here (an undo)
reversi-copy = Copy the moves
reversi-paste = Paste a game
reversi-pasted = The pasted game is on the board. Moves: { $count }.
reversi-not-pasted = The clipboard holds no game: { $cause }.
reversi-paste-empty = there are no moves in it
reversi-paste-long = it is far too long
reversi-paste-word = “{ $word }” is not a square
reversi-paste-stage = there is no stage “{ $name }”
reversi-paste-illegal = move { $number }, { $square }, is not legal

## Stage editor

reversi-editing = Click to paint, and again to rub out. Free squares: { $count }.
reversi-editing-key = { $key } paints, and again rubs out. { $next } changes the brush. Free squares: { $count }.
reversi-unplayable = Nobody can move: put two colours side by side, next to a free square.
reversi-brush = Brush
reversi-brush-hole = Hole
reversi-brush-disc = Disc { $number }
reversi-symmetry = Symmetry
reversi-mirrored = Mirrored
reversi-turned = Turned
reversi-width = Width
reversi-height = Height
reversi-players = Players
reversi-open = Open
reversi-unsaved = Not saved
reversi-save = Save
reversi-save-and-play = Save and play
reversi-copy-file = Copy its file
reversi-saved = Saved as “{ $name }”. It is in the list of stages.
reversi-save-about = A saved stage joins the list of stages, with a seat bonus worked out for it.

## Overlays

reversi-layer-coordinates = Coordinates
reversi-layer-search = Search depth, speed
reversi-layer-values = Square values
reversi-layer-candidates = Candidate scores
reversi-search = { $name }: depth 1, { $count } moves in { $micros } µs (table + discs + noise)
reversi-search-deep = Depth { $depth }, { $count } lines in { $ms } ms (chance, lines)
reversi-search-exact = Solved to depth { $depth }, effort { $count } in { $ms } ms
