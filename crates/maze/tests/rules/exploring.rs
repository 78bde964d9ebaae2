use masume_grid::{Direction, Pos};
use masume_maze::rules::{Action, Bot, Cell, Classic, Event, Labyrinth, Move, Pose, Walk};
use proptest::{prelude::*, sample::select};

use crate::{any_plan, seeded, tuning};

const FIELD: &str = ".....\n.....\n..S..\n.....\n....G";
const MOVES: [Move; 6] =
    [Move::Forward, Move::StepLeft, Move::StepRight, Move::TurnLeft, Move::TurnRight, Move::TurnAbout];

fn map_of(walk: &Walk) -> String {
    walk.mapped().draw(|&is_mapped| if is_mapped { 'x' } else { '-' }).trim().replace('\n', " ")
}

fn after(drawing: &str, moves: &[Move]) -> Walk {
    let mut walk = Walk::entering(drawing.parse().unwrap());
    moves.iter().for_each(|&action| walk.make(action, &mut Vec::new()));
    walk
}

#[test]
fn the_map_gains_seven_cells_in_each_facing() {
    for (drawing, action, map) in [
        (FIELD, Move::TurnLeft, "----- --xx- --xxx --xx- -----"),
        (FIELD, Move::TurnRight, "----- -xx-- xxx-- -xx-- -----"),
        (FIELD, Move::TurnAbout, "--x-- -xxx- -xxx- ----- -----"),
        (".....\n..S..\n.....\n.....\n....G", Move::Forward, "----- ----- -xxx- -xxx- --x--"),
    ] {
        assert_eq!(map_of(&after(drawing, &[action])), map, "{action:?}");
    }
}

#[test]
fn a_wall_hides_the_cell_behind_it_and_the_outside_is_not_mapped() {
    assert_eq!(map_of(&after("S#.\n..G", &[Move::TurnLeft])), "xx- xx-");
}

#[test]
fn steps_go_by_the_facing_and_only_they_are_counted() {
    let walk = after(FIELD, &[Move::StepLeft, Move::TurnRight, Move::StepRight, Move::Forward, Move::Forward]);
    assert_eq!((walk.pose(), walk.steps()), (Pose { pos: Pos::new(1, 1), facing: Direction::West }, 4));
}

#[test]
fn a_step_into_a_wall_or_off_the_edge_changes_nothing() {
    let (mut walk, mut events) = (after("S.\n#G", &[]), Vec::new());
    [Move::Forward, Move::StepRight].into_iter().for_each(|action| walk.make(action, &mut events));
    assert_eq!(events, [Event::Bumped(Pos::new(0, 1)), Event::Bumped(Pos::new(-1, 0))]);
    assert_eq!((map_of(&walk), walk), ("-- --".to_owned(), after("S.\n#G", &[])));
}

fn drawn(drawing: &str) -> Labyrinth {
    Labyrinth::Classic(Classic::drawn(drawing.parse().unwrap(), tuning().classic))
}

#[test]
fn a_score_falls_with_steps_and_with_time_from_the_first_step() {
    let score = |moves: &[Move], ticks_between: u32| {
        let mut game = drawn(".S\n#.\n#G");
        for &action in moves {
            (0..ticks_between).for_each(|_| game.tick(&mut Vec::new()));
            game.act(Action::Move(action), &mut Vec::new());
        }
        let Labyrinth::Classic(classic) = &game else { unreachable!() };
        (game.is_over(), classic.ticks(), classic.score())
    };
    assert_eq!(score(&[Move::Forward, Move::Forward, Move::TurnAbout, Move::Forward], 48), (true, 48, 12 + 8));
    assert_eq!(score(&[Move::Forward, Move::Forward], 96), (true, 96, 12 + 4));
    assert_eq!(score(&[Move::StepRight, Move::StepLeft, Move::Forward, Move::Forward], 0), (true, 0, 6 + 8));
}

#[test]
fn in_a_redrawn_maze_the_walker_stays_unless_cut_off() {
    for (redrawn, pos) in
        [("S.\n..\n.G", (0, 1)), ("S.\n#.\n.G", (0, 0)), ("#SG\n.##", (1, 0)), ("S\nG", (0, 0)), ("GS", (1, 0))]
    {
        let mut game = drawn("S\n.\n.\nG");
        game.act(Action::Move(Move::Forward), &mut Vec::new());
        game.retune(&drawn(redrawn));
        assert_eq!(
            (game.walk().unwrap().pose().pos, game.is_over(), game.check()),
            (Pos::new(pos.0, pos.1), false, Ok(())),
            "{redrawn}"
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_map_is_what_the_rule_says_after_any_moves(plan in any_plan(), seed: u64, moves in prop::collection::vec(select(&MOVES[..]), 0..80)) {
        let maze = plan.generate(seed);
        let (mut walk, mut expected) = (Walk::entering(maze.clone()), Vec::new());
        for action in moves {
            let before = walk.pose();
            walk.make(action, &mut Vec::new());
            let Pose { pos, facing } = walk.pose();
            if walk.pose() != before {
                expected.extend([-2, -1, 0, 1, 2].map(|eighths| pos + facing.turned(eighths)).into_iter().chain([pos]));
                expected.extend((maze.at(pos + facing) != Cell::Wall).then_some(pos + facing + facing));
            }
        }
        prop_assert!(walk.mapped().iter().all(|(pos, &is_mapped)| is_mapped == expected.contains(&pos)));
    }

    #[test]
    fn the_bot_gets_out_of_any_maze_and_the_game_saves_whole(plan in any_plan(), seed: u64) {
        let (mut game, mut bot) = (Labyrinth::Classic(Classic::new(plan.generate(seed), tuning().classic)), Bot::default());
        for _ in 0..100_000 {
            bot.next(&game).filter(|_| !game.is_over()).into_iter().for_each(|action| game.act(action, &mut Vec::new()));
            if game.is_over() {
                break;
            }
        }
        prop_assert!(game.is_over() && game.check().is_ok());
        prop_assert_eq!(serde_json::from_str::<Labyrinth>(&serde_json::to_string(&game).unwrap()).unwrap(), game);
    }
}
