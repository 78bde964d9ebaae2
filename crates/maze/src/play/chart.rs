//! A maze from above. The maps, the workshop, the overlays and the pictures are all drawn with this.

use bevy::{math::Affine2, prelude::*};
use masume_grid::{Grid, Pos, Size};
use masume_shell::prelude::*;

use super::{KEY_SUITS, accent, gait::Stance, landmarks::scramble, middle_of};
use crate::rules::{Cell, Thing};

/// Where a maze lies on screen, and how much of it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Chart {
    pub plot: Plot,
    pub window: Rect,
}

impl Chart {
    /// All of a maze, as large as fits in `room`.
    pub fn whole(size: Size, room: Rect) -> Self {
        let plot = Plot::fitted(size, room, 64.0);
        Self { plot, window: Rect::from_center_size(plot.centre, plot.extent()) }
    }

    /// So many cells across around `middle`, or as near to that as keeps `window` full.
    pub fn around(middle: Vec2, cells_across: f32, size: Size, window: Rect) -> Self {
        let mut plot = Plot::fitted(size, window, f32::MAX);
        plot.cell = plot.cell.max(window.width() / cells_across);
        let slack = ((plot.extent() - window.size()) / 2.0).max(Vec2::ZERO);
        plot.centre += (window.center() - Self { plot, window }.point(middle)).clamp(-slack, slack);
        Self { plot, window }
    }

    /// The card under it.
    pub fn plate(&self, look: &Look) -> Sketch {
        let card =
            Shape::rounded(self.window.size() + 20.0, look.corner_radius.as_f32() * 0.8, look.background.darker(0.002))
                .at(self.window.center());
        let mut sketch = Sketch::from(card);
        sketch.add(card.outline(2.0).painted(look.raised));
        // Studs on the rooms show how much there is still to explore.
        let rooms = self.detailed_cells().filter(|pos| pos.x % 2 == 1 && pos.y % 2 == 1);
        sketch.extend(rooms.filter_map(|pos| self.bar(pos, pos, 0.16, look.raised)));
        sketch
    }

    /// Where a place on the ground is shown.
    pub fn point(&self, ground: Vec2) -> Vec2 {
        self.plot.centre_of(Pos::new(0, 0)) + ground * Vec2::new(1.0, -1.0) * self.plot.cell
    }

    /// Whether all of a marker at this place would show.
    pub fn shows(&self, ground: Vec2) -> bool {
        self.window.inflate(-0.2 * self.plot.cell).contains(self.point(ground))
    }

    /// Whether cells are large enough to be drawn one by one.
    fn has_detail(&self) -> bool {
        self.plot.cell >= 12.0
    }

    /// The cells that show, or none if they are too small for that.
    fn detailed_cells(&self) -> impl Iterator<Item = Pos> {
        self.has_detail().then(|| self.cells()).into_iter().flatten()
    }

    /// The first and last cells that show.
    fn span(&self) -> [Pos; 2] {
        let Rect { min, max } = self.window;
        [min.with_y(max.y), max.with_y(min.y)].map(|corner| self.plot.size.clamp(self.plot.cell_at(corner)))
    }

    /// The cells that show.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let [first, last] = self.span();
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Pos::new(x, y)))
    }

    /// What shows of a bar `thickness` cells thick from one cell to another in its row or column.
    pub fn bar(&self, from: Pos, to: Pos, thickness: f32, colour: Color) -> Option<Shape> {
        let ends = Rect::from_corners(self.plot.centre_of(from), self.plot.centre_of(to));
        let shown = ends.inflate(thickness * self.plot.cell / 2.0 + 0.3).intersect(self.window);
        (!shown.is_empty()).then(|| Shape::rounded(shown.size(), self.plot.cell * 0.18, colour).at(shown.center()))
    }

    /// The cells for which `is_in` holds, as one body, with a shape for each straight stretch.
    pub fn body(&self, is_in: impl Fn(Pos) -> bool, colour: Color) -> Sketch {
        let ([first, last], mut sketch) = (self.span(), Sketch::default());
        let is_in = |pos: Pos| (first.x..=last.x).contains(&pos.x) && (first.y..=last.y).contains(&pos.y) && is_in(pos);
        for pos in self.cells().filter(|&pos| is_in(pos)) {
            let is_alone = !is_in(pos.offset(0, 1)) && !is_in(pos.offset(0, -1));
            for (x, y) in [(1, 0), (0, 1)].into_iter().filter(|&(x, y)| !is_in(pos.offset(-x, -y))) {
                let end = (1..).map(|steps| pos.offset(x * steps, y * steps)).take_while(|&next| is_in(next)).last();
                sketch.extend(
                    end.or((is_alone && x == 1).then_some(pos)).and_then(|end| self.bar(pos, end, 1.0, colour)),
                );
            }
        }
        sketch
    }

    /// The floors, walls and doors for which `is_known` holds, at a `strength` from 0 to 1.
    pub fn maze(&self, cells: &Grid<Cell>, is_known: impl Fn(Pos) -> bool, strength: f32, look: &Look) -> Sketch {
        let faded = |colour: Color| look.background.to_srgba().mix(&colour.to_srgba(), strength).into();
        let (is_wall, stone) = (|pos| is_known(pos) && !cells[pos].is_open(), stone(look));
        // Where their rounded corners are large enough to show a gap, the floor goes on under the walls.
        let has_floor = |pos| is_known(pos) && (!is_wall(pos) || self.plot.cell > 24.0);
        let mut sketch = self.body(has_floor, faded(look.raised.mix(&look.surface, 0.4)));
        sketch
            .merge(self.body(is_wall, faded(stone.mix(&look.background, if self.has_detail() { 0.62 } else { 0.3 }))));
        for pos in self.detailed_cells().filter(|&pos| is_wall(pos)) {
            let weathering = 0.2 + (scramble(pos.x, pos.y, 0) % 100) as f32 / 700.0;
            sketch.extend(
                self.bar(pos, pos, 0.84, faded(stone.mix(&look.background, weathering)))
                    .map(|block| block.glossy(0.45 * strength)),
            );
        }
        for pos in self.cells().filter(|&pos| matches!(cells[pos], Cell::Start | Cell::Goal) && is_known(pos)) {
            sketch.merge(self.marker(middle_of(pos), door_icon(cells[pos], look)));
        }
        sketch
    }

    /// A line through the cells of `route`.
    pub fn route(&self, route: &[Pos], colour: Color) -> Sketch {
        let is_corner = |index: usize| {
            route
                .get(index.wrapping_sub(1))
                .zip(route.get(index + 1))
                .is_none_or(|(before, after)| before.x != after.x && before.y != after.y)
        };
        let corners: Vec<Pos> = (0..route.len()).filter(|&index| is_corner(index)).map(|index| route[index]).collect();
        let mut sketch = Sketch::default();
        sketch.extend(corners.array_windows().filter_map(|&[a, b]| self.bar(a, b, 0.3, colour)));
        sketch
    }

    /// `icon`, which is drawn for a cell 20 across, at a place on the ground. It stays large enough to see.
    pub fn marker(&self, ground: Vec2, icon: Sketch) -> Sketch {
        let place = Affine2::from_scale_angle_translation(
            Vec2::splat(self.plot.cell.max(13.0) / 20.0),
            0.0,
            self.point(ground),
        );
        if self.shows(ground) { icon.transformed(place) } else { Sketch::default() }
    }

    /// The player.
    pub fn walker(&self, stance: Stance, look: &Look) -> Sketch {
        let arrow = |radius: f32, colour| {
            Shape::triangle(radius, colour).stretched(Vec2::new(0.85, 1.1)).turned(-stance.heading)
        };
        let mut icon = Sketch::from(Shape::circle(15.0, accent(look).with_alpha(0.35)).blurred(12.0));
        icon.add(arrow(13.0, look.background)).add(arrow(10.0, look.text));
        icon.add(Shape::circle(2.6, accent(look).darker(0.15)).at(Vec2::Y * 3.5).turned(-stance.heading));
        self.marker(stance.at, icon)
    }
}

pub(super) fn stone(look: &Look) -> Color {
    look.muted.mix(&look.accent.mix(&accent(look), 0.55), 0.7)
}

pub(super) fn door_icon(door: Cell, look: &Look) -> Sketch {
    let colour = if door == Cell::Goal { look.colour_of(Suit::Green) } else { look.muted };
    let mut icon = Sketch::from(Shape::rounded(Vec2::splat(19.0), 5.0, colour).glossy(0.4));
    icon.write(Words::new(door.symbol().to_string(), 14.0, look.background));
    icon
}

pub(super) fn thing_icon(thing: Thing, look: &Look) -> Sketch {
    let mut icon = Sketch::default();
    match thing {
        Thing::Oil => {
            let oil = look.colour_of(Suit::Yellow).mix(&accent(look), 0.6);
            icon.add(Shape::rounded(Vec2::new(5.0, 9.0), 1.5, look.text).at(Vec2::Y * 4.5));
            icon.add(Shape::circle(6.5, oil).glossy(1.0).at(Vec2::NEG_Y * 2.5));
        }
        Thing::Key(key) => {
            let suit = KEY_SUITS[usize::from(key)];
            let stroke = |from: [f32; 2], to: [f32; 2]| Shape::line(from.into(), to.into(), 2.6, look.colour_of(suit));
            icon.add(stroke([0.0, 0.0], [7.5, -7.5]))
                .add(stroke([7.0, -7.0], [4.5, -9.0]))
                .add(stroke([4.0, -4.0], [1.5, -6.0]));
            icon.place(look.piece(suit, 6.5), Vec2::new(-3.0, 3.0));
        }
        Thing::Gate(key) => icon = look.tile(KEY_SUITS[usize::from(key)], 19.0),
    }
    icon
}

/// A warden, with a pointer to where it goes next.
pub(super) fn warden_icon(way: Vec2, look: &Look) -> Sketch {
    let colour = look.colour_of(Suit::Purple);
    let mut icon = Sketch::from(Shape::triangle(5.5, colour).at(Vec2::Y * 12.0).turned(ops::atan2(-way.x, -way.y)));
    icon.add(Shape::circle(8.0, colour).glossy(0.6));
    icon.extend([-3.0, 3.0].map(|x| Shape::oval(Vec2::new(3.4, 4.6), look.background).at(Vec2::new(x, 1.0))));
    icon
}
