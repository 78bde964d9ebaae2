//! Spoilt bosses, saves and assets: whatever is accepted must be playable.

use masume_content::Files;
use masume_fuzz::{Game, Random, assert_inside, run, run_on_pack, spoil_text};
use masume_grid::Pos;
use masume_polyomino::{
    assets::{BOSSES, TUNING, pack},
    rules::{
        Action, Battle, Bot, Care, Colour, Difficulty, Drawing, Editor, Gesture, Meters, Minion, Pad, Phase, Polyomino,
        Zen,
    },
};
use rand::{RngExt, seq::IndexedRandom};

use crate::{builtin, tuned};

pub const GAME: Game<Polyomino> = Game { id: "polyomino", check: Polyomino::check, play, can_go_on };

fn any_action(game: &Polyomino, random: &mut Random) -> Action {
    let (pad, anywhere) =
        (random.random_range(0..4), Pos::new(random.random_range(-2..22), random.random_range(-2..10)));
    let cell = game.canvas(pad).and_then(|(minion, _)| minion.solution().choose(random).copied()).unwrap_or(anywhere);
    let gestures = [Gesture::Grab(cell), Gesture::Pull(cell), Gesture::StepBack, Gesture::SwapEnds, Gesture::Cancel];
    let others = [
        Action::Hint(pad),
        Action::Attack,
        Action::Blast,
        Action::Proceed,
        Action::TurnStamp,
        Action::Stamp(anywhere),
        Action::BeginSweep(anywhere),
        Action::Sweep(anywhere),
        Action::Clear,
        Action::Randomise,
        Action::SwitchCorners,
        Action::Undo,
        Action::Redo,
        Action::Open(Drawing::generate(Drawing::LIMIT, random).sheet()),
    ];
    match random.random_range(0..3) {
        0 => Action::Draw(pad, Gesture::Pull(cell)),
        1 => Action::Draw(pad, *gestures.choose(random).unwrap()),
        _ => *others.choose(random).unwrap(),
    }
}

/// Lets a tick pass for the game, and so many for the bot.
fn tick(game: &mut Polyomino, bot: &mut Bot, bot_ticks: u32) {
    for _ in 0..bot_ticks {
        bot.next(game).into_iter().for_each(|action| game.act(action, &mut Vec::new()));
    }
    if let Polyomino::Battle(battle) = game {
        battle.tick(&mut Vec::new());
    }
}

fn play(game: &mut Polyomino, random: &mut Random) {
    let mut bot = Bot::new(if random.random_ratio(1, 8) { Care::Careful } else { Care::Random }, random.random());
    let bot_ticks = *[0, 1, 10].choose(random).unwrap();
    for _ in 0..random.random_range(1..250) {
        assert_drawable(game);
        if random.random_ratio(1, 3 + 20 * bot_ticks) {
            game.act(any_action(game, random), &mut Vec::new());
        }
        tick(game, &mut bot, bot_ticks);
    }
}

fn assert_drawable(game: &Polyomino) {
    let assert_on = |minion: &Minion, path: Option<&[Pos]>| {
        assert!(path.into_iter().flatten().all(|&pos| minion.colour_at(pos).is_some()), "a hint is off its minion");
    };
    match game {
        Polyomino::Battle(battle) => {
            for pad in battle.pads() {
                if let Pad::Held { minion, hint, .. } = pad {
                    assert_on(minion, hint.as_deref());
                }
            }
            let fits = |colour| battle.meters().level(colour) <= 2 * Meters::full(colour, battle.numbers());
            assert!(Colour::ALL.into_iter().all(fits), "a meter runs off the screen");
        }
        Polyomino::Zen(zen) => {
            assert_on(zen.minion(), zen.best());
            assert!(zen.score() <= 1000, "the score is more than perfect");
        }
        Polyomino::Editor(editor) => assert!(editor.drawing().cells().all(|pos| Drawing::LIMIT.contains(pos))),
    }
}

fn can_go_on(game: &Polyomino) -> bool {
    let (mut later, mut bot) = (game.clone(), Bot::new(Care::Random, 0));
    let mut moves_on = |_| {
        tick(&mut later, &mut bot, 60);
        later != *game
    };
    ["lost", "won", "zen over"].contains(&phase_of(game)) || (0..20).any(&mut moves_on)
}

fn phase_of(game: &Polyomino) -> &'static str {
    match game {
        Polyomino::Battle(battle) => match battle.phase() {
            Phase::Fighting if battle.is_waiting() => "tutorial",
            Phase::Fighting => "fighting",
            Phase::Spinning(_) => "spinning",
            Phase::Stamping(_) => "stamping",
            Phase::Won => "won",
            Phase::Lost => "lost",
        },
        Polyomino::Zen(zen) if zen.is_over() => "zen over",
        Polyomino::Zen(zen) if zen.is_comparing() => "zen comparing",
        Polyomino::Zen(_) => "zen",
        Polyomino::Editor(_) => "editor",
    }
}

/// A battle, the tutorial, Zen and the editor.
pub fn starts(files: &Files, difficulty: Difficulty, boss: Option<&Drawing>, seed: u64) -> [Polyomino; 4] {
    let numbers = files.get(TUNING).at(difficulty);
    let battle = Battle::new(numbers, boss.cloned(), seed);
    [
        Polyomino::Battle(Box::new(battle.clone())),
        Polyomino::Battle(Box::new(battle.into_tutorial())),
        Polyomino::Zen(Box::new(Zen::new(numbers, seed))),
        Polyomino::Editor(Editor::new(boss, seed)),
    ]
}

#[test]
fn text_of_bosses() {
    let files = builtin();
    let samples: Vec<String> = files.all(BOSSES).map(|(_, boss)| boss.to_string()).collect();
    run(
        4000,
        |random| spoil_text(&samples, random),
        |text, random| {
            let read =
                Drawing::try_from(text.clone()).inspect_err(|error| assert_inside(text, error.line, error.column));
            let Some(boss) = read.ok().filter(|boss| boss.cells().count() > 0) else { return false };
            assert_eq!(Drawing::try_from(boss.to_string()).as_ref(), Ok(&boss));
            assert_eq!(boss.centred().trimmed(), boss.trimmed());
            let [battle, .., editor] = starts(&files, Difficulty::Easy, Some(&boss), random.random());
            GAME.assert_playable(if random.random_ratio(1, 4) { editor } else { battle }, random);
            true
        },
    );
}

#[test]
fn saves() {
    let files = builtin();
    let mut games: Vec<_> = (0..).zip(Difficulty::ALL).flat_map(|(seed, it)| starts(&files, it, None, seed)).collect();
    for changes in ["player.health = 1", "player = { health = 100000, attack_cost = 1 }"] {
        games.push(Polyomino::Battle(Box::new(Battle::new(tuned(Difficulty::Easy, changes).unwrap(), None, 0))));
    }
    // Random play passes through a comparison too quickly to be caught in one.
    let ([.., mut zen, _], mut bot) = (starts(&files, Difficulty::Easy, None, 0), Bot::new(Care::Careful, 0));
    while phase_of(&zen) != "zen comparing" {
        tick(&mut zen, &mut bot, 1);
    }
    games.push(zen);
    let phases =
        ["editor", "fighting", "lost", "spinning", "stamping", "tutorial", "won", "zen", "zen comparing", "zen over"];
    GAME.run_on_saves(1500, (games, 60), (phase_of, &phases));
}

#[test]
fn assets() {
    let usual = builtin();
    run_on_pack(500, &pack(), |path, files, random| {
        let (difficulty, seed) = (*Difficulty::ALL.choose(random).unwrap(), random.random());
        let [old, new] = [&usual, files].map(|files| starts(files, difficulty, files.at(path), seed));
        for (mut game, fresh) in old.into_iter().zip(new) {
            play(&mut game, random);
            match (&mut game, &fresh) {
                (Polyomino::Battle(battle), Polyomino::Battle(fresh)) => battle.retune(fresh),
                (Polyomino::Zen(zen), Polyomino::Zen(fresh)) => zen.retune(fresh),
                _ => {}
            }
            GAME.assert_playable(if random.random() { game } else { fresh }, random);
        }
    });
}
