//! Still pictures for the menus, drawn by the same code as the game.

use bevy::prelude::*;
use masume_grid::{Corners, Pos};
use masume_shell::prelude::*;

use rand::SeedableRng;

use super::{
    art::{self, Lap},
    boss::{self, Hovering},
    editor,
    meters::Shown,
    options,
    pads::PadView,
    roulette,
    scene::{self, Scene},
    zen,
};
use crate::rules::{Boss, Colour, Drawing, Minion, Polyomino, Prize, Random, Sector, Spin, Stamp};

const LESSON: Vec2 = Vec2::new(330.0, 200.0);

pub(super) fn preview(game: &Polyomino, look: &Look) -> Sketch {
    let (scene, mut sketch) = (Scene::WIDE, Sketch::default());
    match game {
        Polyomino::Battle(battle) => {
            sketch.merge(boss::sketch(scene.boss_plot(battle.boss()), battle.boss(), battle.boss_speed(), look));
            for pad in 0..battle.pads().len() {
                sketch.merge(PadView::still(pad).in_battle(&scene, battle, look));
            }
            sketch.merge(Shown::exactly(battle).sketch(&scene, battle, look));
        }
        Polyomino::Zen(zen) => {
            sketch.merge(zen::progress(zen, look)).merge(art::plate(scene::ZEN_PAD, 0.0, look));
            sketch.merge(PadView::still(0).minion(
                scene::plot_on(scene::ZEN_PAD, zen.minion()),
                zen.minion(),
                zen.stroke(),
                None,
                look,
            ));
        }
        Polyomino::Editor(editor) => {
            sketch
                .merge(editor::sketch(editor, |_| 0.0, look))
                .write(Words::new("polyomino-editor", 96.0, look.muted).at(Vec2::Y * 300.0));
        }
    }
    // The room for the line of advice is left out.
    let mut framed = Sketch::framed(scene.bounds.size() - 50.0);
    framed.place(sketch, Vec2::NEG_Y * 16.0);
    framed
}

/// A boss at rest.
pub(super) fn boss(drawing: &Drawing, look: &Look) -> Sketch {
    let mut sketch = Sketch::framed(LESSON);
    sketch.merge(editor::drawing(plot_of(drawing, LESSON), drawing, Corners::Tight, |_| 0.0, look));
    sketch
}

fn plot_of(drawing: &Drawing, room: Vec2) -> Plot {
    Plot::fitted(drawing.grid().size(), Rect::from_center_size(Vec2::ZERO, room - 16.0), 56.0)
}

fn drawn(text: &str) -> Drawing {
    Drawing::try_from(text.to_owned()).expect("a lesson's boss is a drawing")
}

fn editor_lessons(look: &Look) -> Vec<Lesson> {
    let half_done = drawn(".#...#...\n.#####..#\n.#####..#\n.#.#.#...\n.........");
    let mut painting = boss(&half_done, look);
    painting.add(art::cursor(plot_of(&half_done, LESSON), Pos::new(5, 4), look.text));

    let (pocket, mut outlines) = (drawn("###\n#.#\n##."), Sketch::framed(LESSON));
    let sides = [(-1.0, Corners::Tight, 16.0, "polyomino-do-wide"), (1.0, Corners::Wide, 12.0, "polyomino-do-tight")];
    for (side, corners, edges, label) in sides {
        let at = Vec2::X * side * 0.3 * LESSON.x;
        outlines.place(
            editor::drawing(plot_of(&pocket, LESSON / 2.0 + 50.0), &pocket, corners, |_| edges - 0.5, look),
            at + Vec2::Y * 22.0,
        );
        outlines.write(Words::new(label, 23.0, look.text).at(at - Vec2::Y * 80.0).within(0.56 * LESSON.x));
    }
    vec![(painting, "polyomino-lesson-editor").into(), (outlines, "polyomino-lesson-outline").into()]
}

pub(super) fn lessons(options: &Options, look: &Look) -> Vec<Lesson> {
    use Colour::{Blue, Green, Red};
    if options::mode_of(options) == options::EDITOR {
        return editor_lessons(look);
    }
    let cells = [
        (0, 2, Red),
        (0, 1, Red),
        (0, 0, Red),
        (1, 0, Red),
        (1, 1, Green),
        (1, 2, Green),
        (2, 2, Green),
        (2, 1, Blue),
        (3, 1, Blue),
        (3, 0, Blue),
    ];
    let minion = Minion::try_from(cells.map(|(x, y, colour)| (Pos::new(x, y), colour)).to_vec())
        .expect("the lesson's minion is a stroke");
    let room = Rect::from_center_size(Vec2::ZERO, LESSON - 16.0);
    let plot = Plot::fitted(minion.size(), room, f32::INFINITY);

    let path = &minion.solution()[..7];
    let mut stroke = Sketch::framed(LESSON);
    stroke.merge(art::tiles(plot, &minion, path, |_| 1.0, look)).merge(art::stroke(plot, &minion, path, |_| 1.0, look));

    let mut gauge = Sketch::framed(LESSON);
    let lap = Lap { distance: minion.outline().len() as f32 - 3.5, alarm: 0.6, haste: 0.0 };
    gauge.merge(art::tiles(plot, &minion, &[], |_| 1.0, look)).merge(art::gauge(plot, minion.outline(), lap, look));

    let boss = Boss::new(drawn("#####.#.\n########\n########\n#####.#."));
    let block = Stamp::generate(9, &mut Random::seed_from_u64(0));
    let mut split = Sketch::framed(LESSON);
    split.merge(Hovering::new(&boss, block, Pos::new(5, 2)).sketch(
        Plot::fitted(boss.whole().grid().size(), room, f32::INFINITY),
        0,
        look,
    ));

    let mut random = Random::seed_from_u64(2);
    let prizes = [Prize::Stamp(block), Prize::Number(7), Prize::Stamp(Stamp::generate(4, &mut random))];
    let sectors =
        std::array::from_fn(|index| Sector { colour: Colour::ALL[index % 3], width: 1, prize: prizes[index % 3] });
    let mut wheel = Sketch::framed(Vec2::splat(340.0));
    wheel.merge(roulette::wheel(&Spin { sectors, stop: 83, ticks: Spin::TURNING_TICKS - 1 }, look).0);

    let pages = match options::mode_of(options) {
        options::ZEN => vec![(stroke, "polyomino-lesson-zen")],
        _ => vec![
            (stroke, "polyomino-lesson-stroke"),
            (gauge, "polyomino-lesson-gauge"),
            (wheel, "polyomino-lesson-wheel"),
            (split, "polyomino-lesson-split"),
        ],
    };
    pages.into_iter().map(Lesson::from).collect()
}
