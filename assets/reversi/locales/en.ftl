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
reversi-stage-moon = Moon
reversi-stage-classic = Classic
reversi-stage-about = { $size } squares, for { $players } players.
reversi-seat = Seat { $number }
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

## How to play

reversi-lesson-enclose = Close a line with a disc of your own, and every disc between turns, whatever its colour.
reversi-lesson-third-colour = No disc of yours in the line? A run of one colour still turns if a third colour ends it. So you can always come back.
reversi-lesson-win = Numbers show where you can play and how many discs turn. When nobody can move, most discs wins.
reversi-place = Place a disc
reversi-next = Next legal square
reversi-undo = Undo
reversi-redo = Redo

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

## Overlays

reversi-layer-coordinates = Coordinates
reversi-layer-search = Search depth, speed
reversi-layer-values = Square values
reversi-layer-candidates = Candidate scores
reversi-search = { $name }: depth 1, { $count } moves in { $micros } µs (table + discs + noise)
