use masume_grid::Hex;
use masume_sixball::rules::{Board, Colour, Pose, SAFE_ROWS, Side, Trio, WELL, rolls};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::plain::Plain;

fn any_side() -> impl Strategy<Value = Side> {
    prop::sample::select(vec![Side::Left, Side::Right])
}

fn colour_among(count: usize) -> impl Strategy<Value = Colour> {
    (0..count).prop_map(|index| Colour::ALL[index])
}

/// Balls anywhere, in mid-air too, of two to five colours.
fn any_board() -> impl Strategy<Value = Board> {
    (1..=228usize, 0.05..0.95, 2..=5usize).prop_flat_map(|(cells, fill, colours)| {
        let balls = prop::collection::vec(prop::option::weighted(fill, colour_among(colours)), cells);
        balls.prop_map(|balls| WELL.cells().zip(balls).filter_map(|(hex, ball)| Some((hex, ball?))).collect())
    })
}

fn any_drop() -> impl Strategy<Value = (Pose, Trio)> {
    (
        (1..=17, 0..6, any_side()).prop_map(|(x, turn, lean)| Pose::new(x, turn, lean)),
        prop::array::uniform3(colour_among(4)),
    )
}

fn mirrored(board: &Board) -> Board {
    board.balls().map(|(hex, colour)| (Hex::new(18 - hex.x, hex.row), colour)).collect()
}

fn settled(mut board: Board, lean: Side) -> Board {
    board.settle(lean);
    board
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(6), ..Default::default() })]

    #[test]
    fn settling_keeps_every_ball_leaves_all_at_rest_and_then_changes_nothing(board in any_board(), lean in any_side()) {
        let after = settled(board, lean);
        prop_assert_eq!(Colour::ALL.map(|colour| after.cells_of(colour).len()), Colour::ALL.map(|colour| board.cells_of(colour).len()));
        let plain = Plain::new(&after);
        prop_assert!(after.occupied().len() == board.occupied().len() && after.balls().all(|(hex, _)| plain.rests(hex)));
        prop_assert_eq!(settled(after, lean.opposite()), after);
    }

    #[test]
    fn a_mirrored_board_and_lean_give_the_mirrored_result(board in any_board(), lean in any_side()) {
        prop_assert_eq!(settled(mirrored(&board), lean.opposite()), mirrored(&settled(board, lean)));
    }

    #[test]
    fn settling_and_judging_agree_with_the_plain_version(board in any_board(), lean in any_side()) {
        let (mut plain, judgement) = (Plain::new(&board), board.judge());
        prop_assert_eq!((judgement.shapes().collect(), judgement.cleared.iter().collect()), plain.judge());
        plain.settle(lean);
        prop_assert_eq!(settled(board, lean), plain.board());
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn rolls_follow_the_rules_and_no_ball_enters_a_cell_before_the_last_has_left(board in any_board(), lean in any_side()) {
        let rolls = rolls(&board, lean);
        let mut moved = board;
        moved.remove(rolls.iter().map(|roll| roll.strides[0].from).collect());
        rolls.iter().for_each(|roll| moved.put(roll.last().to, roll.colour));
        prop_assert_eq!(moved, settled(board, lean));

        for roll in &rolls {
            prop_assert!(roll.strides.windows(2).all(|pair| pair[0].to == pair[1].from && pair[0].end <= pair[1].start));
            let leavers = rolls.iter().flat_map(|other| &other.strides).filter(|stride| stride.from == roll.last().to);
            prop_assert!(leavers.into_iter().all(|leaver| leaver.start < roll.last().start));
        }
    }

    #[test]
    fn whole_games_of_drops_agree_with_the_plain_version(drops in prop::collection::vec(any_drop(), 80)) {
        let mut board = Board::default();
        let mut plain = Plain::new(&board);
        for (pose, trio) in drops {
            let chain = board.land(&board.landing(pose), trio).chain;
            prop_assert_eq!((chain, board), (plain.drop(pose, trio, SAFE_ROWS + 1), plain.board()));
            if board.overflows() {
                break;
            }
        }
    }

    #[test]
    fn the_list_of_drops_has_every_result(setup in prop::collection::vec(any_drop(), 0..12), (pose, trio) in any_drop()) {
        let after = |mut board: Board, pose, trio| {
            board.land(&board.landing(pose), trio);
            board
        };
        let board = setup.into_iter().fold(Board::default(), |board, (pose, trio)| after(board, pose, trio));
        let drops = board.drops(trio);
        prop_assert!(drops.iter().all(|(pose, landing)| board.landing(*pose) == *landing));
        let balls = |rested: [Hex; 3]| rested.into_iter().zip(trio).collect::<Board>();
        prop_assert!(drops.iter().any(|(_, landing)| balls(landing.rested) == balls(board.landing(pose).rested)));
    }
}
