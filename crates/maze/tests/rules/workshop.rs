use masume_grid::{Pos, Search};
use masume_maze::rules::{Action, Cell, Generator, Job, Labyrinth, Move, Recipe, Workshop};

fn after(jobs: impl IntoIterator<Item = Job>) -> Labyrinth {
    let mut game = Labyrinth::Workshop(Workshop::new(1));
    jobs.into_iter().for_each(|job| game.act(Action::Work(job), &mut Vec::new()));
    game
}

fn open(drawing: &str) -> Job {
    Job::Open(drawing.parse().unwrap())
}

#[test]
fn every_show_ends_in_seven_seconds_with_the_maze_on_the_bench() {
    for (generator, side) in Generator::ALL.into_iter().flat_map(|generator| [7, 201].map(|side| (generator, side))) {
        let mut game = after([Job::Build(Recipe { generator, side, braid_percent: 40 })]);
        (0..420).for_each(|_| game.tick(&mut Vec::new()));
        let (show, maze) = game.bench().map(|bench| (bench.show().unwrap(), bench.maze())).unwrap();
        let mut replay = show.task().replay(maze);
        replay.steps[..show.shown()].iter().for_each(|&(pos, cell)| replay.ground[pos] = cell);
        (replay.ground[maze.start()], replay.ground[maze.goal()]) = (Cell::Start, Cell::Goal);
        assert!(game.is_waiting() && &replay.ground == maze.cells() && game.check().is_ok(), "{generator:?} at {side}");
    }
}

#[test]
fn a_step_holds_the_show() {
    let mut game = after([Job::Solve(Search::AStar), Job::Step, Job::Step]);
    (0..60).for_each(|_| game.tick(&mut Vec::new()));
    assert_eq!(game.bench().unwrap().show().unwrap().shown(), 2);
}

#[test]
fn strokes_move_doors_but_never_erase_one_and_are_undone_whole() {
    let stroke = |cell, places: &'static [i32]| {
        places.iter().enumerate().map(move |(index, &x)| Job::Paint {
            pos: Pos::new(x, 0),
            cell,
            is_same_stroke: index > 0,
        })
    };
    let jobs: Vec<Job> = [open("S#.#G")]
        .into_iter()
        .chain(stroke(Cell::Start, &[1, 2]))
        .chain(stroke(Cell::Path, &[3, 4, 2, 1, 0, 9]))
        .collect();
    for (undos, drawing) in ["..S.G\n", "##S#G\n", "S#.#G\n"].into_iter().enumerate() {
        assert_eq!(after([jobs.clone(), vec![Job::Undo; undos]].concat()).bench().unwrap().maze().to_string(), drawing);
        let there_and_back = [jobs.clone(), vec![Job::Undo; 2], vec![Job::Redo; 2 - undos]].concat();
        assert_eq!(after(there_and_back).bench().unwrap().maze().to_string(), drawing);
    }
}

#[test]
fn a_walk_has_no_result_and_leaves_the_maze_as_it_was() {
    let mut game = after([open("S\nG"), Job::ToggleWalk]);
    game.act(Action::Move(Move::Forward), &mut Vec::new());
    assert!(game.walk().unwrap().has_arrived() && !game.is_over());
    game.act(Action::Work(Job::ToggleWalk), &mut Vec::new());
    assert_eq!(game, after([open("S\nG")]));
}
