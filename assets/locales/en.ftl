# The words of the launcher and the menus, in Fluent (https://projectfluent.org).
# A message that you leave out keeps its built-in text.

## Launcher

launcher-title = Masume
launcher-subtitle = Games on a grid
launcher-best = Best: { $score }{ $wins ->
        [0] { "" }
        [one] , 1 win
       *[other] , { $wins } wins
    }
launcher-no-best = No result yet
launcher-new-game = New game

## Menus

menu-play = Play
menu-continue = Continue
menu-options = Options
menu-daily = Daily
menu-records = Records
menu-resume = Resume
menu-restart = Restart
menu-new-game = New game
menu-previous = Back to the previous game
menu-earlier = Earlier games
menu-editor = Back to editing
earlier-trial = Trying your work: { $name }
menu-help = Help
menu-code = Game code
menu-settings = Settings
menu-debug = Debug
menu-launcher = Launcher
menu-quit = Quit
hint-move = Move
hint-choose = Choose
hint-back = Back
key-up = Up
key-down = Down
key-left = Left
key-right = Right
pause-title = Paused
pause-saved = Your game is saved as you play.
setup-start = Start
help-close = Got it
help-launcher = Pick a card, or press its number, to play. Each game is saved as you go, so you can leave at any time. Daily is the same challenge for everyone today. These keys work in every game:

## The state of a run

status-frozen = Frozen
status-frozen-keys = Frozen: { $resume } resumes, { $step } steps
status-unfocused = Frozen until this window is in front
status-demo = Demo
banner-get-ready = Get ready
status-daily = Daily challenge, { $date }
status-unranked = Unranked
status-unranked-because = Unranked: { $reason }
unranked-overlay = a revealing overlay was on
unranked-freeze = time was frozen
unranked-hint = a hint was taken
unranked-undo = a move was taken back
unranked-rules = not the built-in rules
unranked-no-person = no person is playing
unranked-imported = the moves were pasted in

## Results and records

result-again = Play again
result-next = Next
result-menu = Launcher
result-best = A new best!
result-rank = Number { $rank } in your top ten
result-no-rank = Outside your top ten
result-name = Your name
records-title = { $game } records
records-table = Mode
records-standard = Standard
records-none = Finish a ranked game, and it will stand here.
records-wins = { $won ->
        [0] Played: { $played }
       *[other] Won { $won } of { $played }
    }
records-nameless = Player

## Game codes

code-about = A code holds a game's options and seed. Whoever enters it gets the same start.
code-copy = Copy
code-paste = Paste
code-field = Type or paste a code
code-malformed = That is not a game code. One looks like reversi-s.moon.s.g.c.p.off-7-092b-1d.
code-mistyped = A character is wrong or missing. Check the code and try again.
code-unknown-game = That code is for “{ $name }”, which is not in this version.
code-unknown-option = That code needs an option or a file that is not here: “{ $name }”.

## Settings

settings-language = Language
settings-language-system = Same as the system
settings-volume = Volume
settings-mute = Mute
settings-scale = Menu size
settings-motion = Reduced motion
settings-colours = Colours
settings-colours-standard = Standard
settings-colours-red-green = For red–green blindness
settings-colours-blue-yellow = For blue–yellow blindness
settings-quality = Graphics
settings-quality-auto = Automatic
settings-quality-auto-low = Automatic (low)
settings-quality-low = Low
settings-quality-high = High
settings-controls = Controls
settings-assets = Open the assets folder

## Controls

controls-group = Controls for
controls-general = All games
controls-trial = Trying your work
controls-key = Key
controls-other-key = Other key
controls-pad = Pad
controls-press-key = Press a key
controls-press-button = Press a button
controls-advice = Choose a slot to change it.
controls-advice-capturing = Delete clears it. Esc leaves it as it was.
controls-conflict = { $key } is also used for “{ $other }”
controls-reset = Reset
controls-shift-delay = Hold before repeat
controls-shift-interval = Time between repeats
control-pause = Pause
control-help = Help
control-restart = Restart to apply
control-previous = Undo new game
control-editor = Back to editing
control-debug-panel = Debug panel
control-layers = Overlays
control-freeze = Freeze
control-step = Step one tick
control-full-screen = Full screen
control-screenshot = Screenshot
control-up = Up
control-down = Down
control-left = Left
control-right = Right
control-hurry = Hold to hurry
control-panel = Panel

## Debug panel

debug-frame = Median frame
debug-worst = Slowest frame
debug-entities = Entities
debug-seed = Seed
debug-tick = Tick
debug-unranking = These make the run unranked:
debug-overridden = Overridden assets
debug-faults = Faults in assets

## Notices

notice-restart = That change needs a new board. Restart to apply it.
notice-other-rules = This code was made with other rules than yours, so the game may differ.
notice-copied = Copied
notice-more-faults = …and { $count } more. “masume assets check” lists them all.
notice-not-watching = Changes to assets will not show until the next start: { $cause }
notice-assets-opened = Files that you save in { $path } show in the game at once.
notice-assets-not-opened = No file manager could be opened. The assets are in { $path }
notice-dropped = { $path } is in use, until this page is closed or reloaded.
notice-dropped-unknown = { $name } is not the name of an asset here. For a new stage or preset, open its game first.
notice-dropped-ambiguous = { $name } could be any of { $paths }. Open its game first, or drop the folder that it is in.
notice-screenshot = Saved { $path }
notice-no-screenshot = The screenshot could not be saved: { $cause }
notice-restored = { $file } was damaged, and has been restored from its backup. The damaged file is kept as { $kept }.
notice-damaged = { $file } was damaged and could not be used. It is kept as { $kept }.
notice-newer = { $file } is from a newer Masume. It is left untouched, so changes to it last only until you quit.
notice-unreadable = { $file } cannot be read ({ $cause }). It is left untouched, so changes to it last only until you quit.
notice-unwritable = Nothing can be saved just now: { $cause }. You can play on.
notice-played-elsewhere = This game is open in another window too. That one is kept as the previous game.
hint-back-to-board = Back to the board

## What was made in editors

shelf-open = Name or remove
shelf-title = Made by you
shelf-empty = Nothing has been saved yet. What you save can be named or removed here.
shelf-which = { $number } of { $count }
shelf-name = Type a name
shelf-remove = Remove
shelf-put-back = Put back
shelf-removed = { $name } (removed)
shelf-gone = Removed
shelf-about = Removing takes it out of every list. Nothing is lost: it can be put back here.
shelf-replaced = Undo brings back what was not saved.
