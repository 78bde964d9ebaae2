use std::{env, fs, path::Path};

use masume_grid::{Direction, Grid, Pos, Size};
use masume_maze::{
    ascii::{Drawing, Sight},
    assets::CHARACTERS,
    rules::{Cell, Maze, Pose, Thing},
};
use proptest::{prelude::*, sample::select};

use crate::{files, seeded};

fn draw(sight: &Sight) -> String {
    Drawing::new(sight, files().get(CHARACTERS)).to_string()
}

/// A corridor six long with `changes` made to it, each at (to the right, ahead).
fn corridor(changes: &[(i32, i32, char)], things: &[(i32, Thing)], wardens: &[i32]) -> String {
    let place = |right: i32, ahead: i32| Pos::new(2 + right, 6 - ahead);
    let mut cells = Grid::from_fn(Size::new(7, 7), |pos| if pos.x == 2 { '.' } else { '#' });
    changes.iter().for_each(|&(right, ahead, symbol)| cells[place(right, ahead)] = symbol);
    // A door that is not in the picture is walled up out of sight.
    for (y, door) in (0..).zip(['S', 'G']).filter(|(_, door)| changes.iter().all(|change| change.2 != *door)) {
        cells[Pos::new(6, y)] = door;
    }
    let maze: Maze = cells.draw(|&symbol| symbol).parse().unwrap();
    let things: Vec<_> = things.iter().map(|&(ahead, thing)| (place(0, ahead), thing)).collect();
    let wardens = wardens.iter().map(|&ahead| place(0, ahead)).collect();
    draw(&Sight { maze: &maze, pose: Pose { pos: place(0, 0), facing: Direction::North }, things: &things, wardens })
}

/// With `UPDATE_SNAPSHOTS` set, the files are written anew, to be looked at before they are committed.
#[test]
fn the_views_at_every_depth_are_those_on_file() {
    type Scene = fn(i32) -> String;
    let scenes: [(&str, Scene); 7] = [
        ("dead-ends", |ahead| corridor(&[(0, ahead + 1, '#')], &[], &[])),
        ("side-openings", |ahead| corridor(&[(-1, ahead, '.'), (-2, ahead, '.'), (1, ahead, '.')], &[], &[])),
        ("doors-ahead", |ahead| corridor(&[(0, ahead + 1, 'G')], &[], &[])),
        ("doors-aside", |ahead| corridor(&[(-1, ahead, 'S'), (1, ahead, 'G')], &[], &[])),
        ("halls", |ahead| {
            corridor(&(0..=ahead).flat_map(|y| [(-1, y, '.'), (1, y, '.')]).collect::<Vec<_>>(), &[], &[])
        }),
        ("keys-and-gates", |ahead| corridor(&[], &[(ahead, Thing::Key(0)), (ahead + 1, Thing::Gate(0))], &[])),
        ("oil-and-wardens", |ahead| corridor(&[], &[(ahead, Thing::Oil)], &[ahead + 1])),
    ];
    for (name, scene) in scenes {
        let views: String = (0..5).map(|ahead| format!("{name}, {ahead} ahead\n{}", scene(ahead))).collect();
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{name}.txt"));
        if env::var_os("UPDATE_SNAPSHOTS").is_some() {
            fs::write(&path, &views).unwrap();
        }
        assert!(fs::read_to_string(&path).unwrap().lines().eq(views.lines()), "{views}");
    }
}

#[test]
fn the_door_that_one_stands_in_is_open() {
    assert_eq!(corridor(&[(0, 0, 'S')], &[], &[]), corridor(&[], &[], &[]));
}

fn any_scene() -> impl Strategy<Value = (Grid<Cell>, Pose)> {
    let cells = prop::collection::vec(select(&[Cell::Wall, Cell::Path, Cell::Path][..]), 49);
    (cells, Just(Size::new(7, 7).positions().collect::<Vec<_>>()).prop_shuffle(), select(&Direction::ORTHOGONAL[..]))
        .prop_map(|(cells, places, facing)| {
            let mut cells = Grid::from_cells(Size::new(7, 7), cells).unwrap();
            (cells[places[0]], cells[places[1]], cells[places[2]]) = (Cell::Path, Cell::Start, Cell::Goal);
            (cells, Pose { pos: places[0], facing })
        })
}

fn view(cells: &Grid<Cell>, pose: Pose) -> String {
    draw(&Sight::bare(&cells.draw(Cell::symbol).parse().unwrap(), pose))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_view_stays_the_same_when_maze_and_player_turn_together((cells, pose) in any_scene()) {
        let turned = Grid::from_fn(cells.size(), |pos| cells[Pos::new(pos.y, 6 - pos.x)]);
        let turned_pose = Pose { pos: Pos::new(6 - pose.pos.y, pose.pos.x), facing: pose.facing.turned(2) };
        prop_assert_eq!(view(&turned, turned_pose), view(&cells, pose));
    }

    #[test]
    fn a_wall_ahead_hides_all_that_is_behind_it((mut cells, pose) in any_scene()) {
        let mut wall_up = |ahead| {
            let row = (-1..=1).map(|right| pose.relative(right, ahead));
            row.for_each(|pos| if cells.get(pos) == Some(&Cell::Path) { cells[pos] = Cell::Wall });
            view(&cells, pose)
        };
        let walled = wall_up(1);
        prop_assert_eq!([wall_up(2), wall_up(3)], [walled.clone(), walled]);
    }
}
