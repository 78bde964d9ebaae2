//! Spoilt mazes, saves and assets: whatever is accepted must be playable.

use masume_content::{Files, Source};
use masume_fuzz::{Game, Random, assert_inside, run, run_on_pack, spoil_text};
use masume_grid::{Grid, Pos, Search};
use masume_maze::{
    ascii::{Drawing, Sight},
    assets::{CHARACTERS, MAZES, TUNING, pack},
    rules::{
        Action, Bot, Cell, Classic, Descent, Floor, Generator, Job, KEYS, Labyrinth, Maze, Move, Recipe, Task, Thing,
        Workshop,
    },
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::{files, plan};

pub const GAME: Game<Labyrinth> = Game { id: "maze", check: Labyrinth::check, play, can_go_on };

const SEARCHES: [Search; 3] = [Search::BreadthFirst, Search::DepthFirst, Search::AStar];

fn any_action(random: &mut Random) -> Action {
    let moves = [Move::Forward, Move::StepLeft, Move::StepRight, Move::TurnLeft, Move::TurnRight, Move::TurnAbout];
    let generator = *Generator::ALL.choose(random).unwrap();
    Action::Work(match random.random_range(0..30) {
        0 => Job::Build(Recipe { generator, side: random.random_range(0..24), braid_percent: random.random() }),
        1 | 2 => Job::Solve(*SEARCHES.choose(random).unwrap()),
        3 => Job::Open(plan(generator, 7, 5).generate(random.random())),
        4..6 => Job::Paint {
            pos: Pos::new(random.random_range(-1..12), random.random_range(-1..12)),
            cell: *[Cell::Wall, Cell::Path, Cell::Start, Cell::Goal].choose(random).unwrap(),
            is_same_stroke: random.random(),
        },
        6..12 => [Job::TogglePause, Job::Step, Job::Finish, Job::Undo, Job::Redo, Job::ToggleWalk]
            .choose(random)
            .unwrap()
            .clone(),
        12..15 => return Action::Wait,
        _ => return Action::Move(*moves.choose(random).unwrap()),
    })
}

fn play(game: &mut Labyrinth, random: &mut Random) {
    let (mut bot, bot_ticks) = (Bot::default(), *[0, 1, 4].choose(random).unwrap());
    assert_drawable(game, files());
    for _ in 0..random.random_range(1..200) {
        for _ in 0..bot_ticks {
            bot.next(game).into_iter().for_each(|action| game.act(action, &mut Vec::new()));
        }
        if bot_ticks == 0 && random.random_ratio(1, 3) {
            game.act(any_action(random), &mut Vec::new());
        }
        game.tick(&mut Vec::new());
    }
}

fn assert_drawable(game: &Labyrinth, files: &Files) {
    if let Some(sight) = Sight::of(game) {
        assert!(Drawing::new(&sight, files.get(CHARACTERS)).to_string().is_ascii());
    }
    match game {
        Labyrinth::Classic(classic) => assert!(classic.score() <= 2000 * u64::from(classic.shortest())),
        Labyrinth::Descent(descent) => {
            let is_mappable = |pos| descent.walk().mapped().get(pos).is_some();
            assert!(descent.wardens().flatten().chain(descent.things().iter().map(|thing| thing.0)).all(is_mappable));
            assert!(!descent.things().iter().any(|thing| matches!(thing.1, Thing::Key(KEYS..) | Thing::Gate(KEYS..))));
            let (torch, fullest) = descent.torch();
            assert!((0.0..=1.0).contains(&(torch as f32 / fullest as f32)), "the torch has no share of its fullest");
        }
        Labyrinth::Workshop(workshop) => {
            let grounds = workshop.show().map(|show| show.task().replay(workshop.maze()).ground);
            assert!(grounds.is_none_or(|ground| ground.size() == workshop.maze().cells().size()));
        }
    }
}

/// Whether the goal can be reached with the keys that can be.
fn can_go_on(game: &Labyrinth) -> bool {
    let Some(walk) = game.walk().filter(|_| !matches!(game, Labyrinth::Workshop(_))) else { return true };
    let mut keys = game.descent().map_or(0, Descent::keys);
    loop {
        let is_locked = |pos| game.things().iter().any(|&(at, thing)| at == pos && thing.lock(keys).is_some());
        let open = Grid::from_fn(walk.mapped().size(), |pos| walk.maze().at(pos).is_open() && !is_locked(pos));
        let steps = open.distances(walk.pose().pos, |&is_open| is_open);
        let found = game.things().iter().find_map(|&(pos, thing)| match thing {
            Thing::Key(key) if key >= keys => steps[pos].map(|_| key),
            _ => None,
        });
        match found {
            Some(key) => keys = key + 1,
            None => return steps[walk.maze().goal()].is_some(),
        }
    }
}

fn phase_of(game: &Labyrinth) -> &'static str {
    match game {
        Labyrinth::Classic(_) if game.is_over() => "classic over",
        Labyrinth::Classic(_) => "classic",
        Labyrinth::Descent(_) if game.is_over() => "descent over",
        Labyrinth::Descent(descent) if descent.walk().has_arrived() => "descent stairs",
        Labyrinth::Descent(descent) if descent.keys() > 0 => "descent with a key",
        Labyrinth::Descent(_) => "descent",
        Labyrinth::Workshop(workshop) => match workshop.show().map(masume_maze::rules::Show::task) {
            _ if workshop.walk().is_some() => "workshop walking",
            Some(Task::Build(..)) => "workshop building",
            Some(Task::Solve(_)) => "workshop solving",
            None => "workshop",
        },
    }
}

/// Classic and the Workshop with `maze`, and Descent at `depth`.
pub fn starts(files: &Files, maze: &Maze, depth: u32, seed: u64) -> [Labyrinth; 3] {
    let (tuning, mut random) = (files.get(TUNING), Random::seed_from_u64(seed));
    let mut workshop = Labyrinth::Workshop(Workshop::new(seed));
    workshop.act(Action::Work(Job::Open(maze.clone())), &mut Vec::new());
    let floor = Floor::generate(&tuning.descent, depth, &mut random);
    [
        Labyrinth::Classic(Classic::drawn(maze.clone(), tuning.classic)),
        workshop,
        Labyrinth::Descent(Descent::on(floor, depth, tuning.descent, random)),
    ]
}

#[test]
fn text_of_mazes() {
    let mut samples: Vec<String> = files().all(MAZES).map(|(_, maze)| maze.to_string()).collect();
    samples.extend(["SG", "g\n.\ns", "S..\n.#.\n..G"].map(String::from));
    samples.push(plan(Generator::Prim, 7, 5).generate(0).to_string());
    run(
        3000,
        |random| spoil_text(&samples, random),
        |text, random| {
            let source = Source { path: "maze.txt", bytes: text.as_bytes(), builtin: None };
            let read = Maze::parse(text, Maze::LARGEST_PLAYED).map_err(|error| error.in_file(&source));
            let Ok(maze) = read.inspect_err(|fault| assert_inside(text, fault.line, fault.column)) else {
                return false;
            };
            assert_eq!(maze.to_string().parse().as_ref(), Ok(&maze));
            let has_route = maze.shortest_route().is_some();
            assert!(SEARCHES.into_iter().all(|search| maze.solve(search, |_| {}).is_some() == has_route));
            let [classic, workshop, _] = starts(files(), &maze, 1, random.random());
            GAME.assert_playable(if has_route && random.random() { classic } else { workshop }, random);
            true
        },
    );
}

#[test]
fn saves() {
    let maze = |depth: u32| plan(Generator::Dig, 9, 7).generate(depth.into());
    let games = (1..=6).flat_map(|depth| starts(files(), &maze(depth), depth, depth.into()));
    let phases = [
        "classic",
        "classic over",
        "descent",
        "descent over",
        "descent stairs",
        "descent with a key",
        "workshop",
        "workshop building",
        "workshop solving",
        "workshop walking",
    ];
    GAME.run_on_saves(2500, (games.collect(), 25), (phase_of, &phases));
}

#[test]
fn assets() {
    run_on_pack(500, &pack(), |path, changed, random| {
        let (depth, seed) = (*[1, 2, 5, 12, 2000].choose(random).unwrap(), random.random());
        let [old, new] = [files(), changed]
            .map(|files| starts(files, files.at(path).or(files.find(MAZES, "spiral")).unwrap(), depth, seed));
        for (mut game, fresh) in old.into_iter().zip(new) {
            play(&mut game, random);
            game.retune(&fresh);
            assert_drawable(&game, changed);
            GAME.assert_playable(if random.random() { game } else { fresh }, random);
        }
    });
}
