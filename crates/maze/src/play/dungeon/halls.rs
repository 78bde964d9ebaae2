//! All that stands still within sight: walls, floors, pillars, arches and landmarks.

use std::f32::consts::FRAC_PI_4;

use bevy::{math::Affine3A, prelude::*};
use masume_grid::{Direction, Pos};
use masume_shell::prelude::Look;

use super::{
    above, furnishings, light_of,
    mason::{Lamp, Mason, Stuff},
};
use crate::{
    looks::{Looks, Surface},
    play::{
        landmarks::{self, Landmark},
        middle_of,
    },
    rules::{Cell, Maze, Pose},
};

/// Where walls and floors are cut, so that lamps and shaded corners show on them.
const CUTS: [f32; 4] = [0.0, 0.33, 0.67, 1.0];
/// Enough for most corridors.
const VERTICES_PER_CELL: usize = 512;
const PILLAR: [(f32, f32); 2] = [(0.066, 0.0), (0.06, 0.72)];

/// The corners of a wall, in the space of a side.
const WALL: [Vec3; 4] =
    [Vec3::new(-0.5, 0.0, 0.0), Vec3::new(0.5, 0.0, 0.0), Vec3::new(0.5, 1.0, 0.0), Vec3::new(-0.5, 1.0, 0.0)];

/// The cells that may be in sight, and the lamps in them.
#[derive(Debug, PartialEq)]
pub(super) struct Halls {
    /// Nearest first, so that a renderer can skip what is hidden. Each comes with its four neighbours.
    pub cells: Vec<(Pos, [Cell; 4])>,
    pub lamps: Vec<Lamp>,
}

/// The space of one side of a cell: the wall is at z = 0, facing +z, and the floor at y = 0.
pub(super) fn side_of(pos: Pos, way: Direction) -> Affine3A {
    let middle = middle_of(pos).midpoint(middle_of(pos + way));
    Affine3A::from_rotation_translation(Quat::from_rotation_y(-f32::from(way as u8) * FRAC_PI_4), above(middle, 0.0))
}

impl Halls {
    /// A line of sight never turns back, so it reaches only cells with a route that leads away at every step.
    pub fn seen_from(poses: [Pose; 2], maze: &Maze, looks: &Looks) -> Self {
        let between = poses.map(|pose| pose.pos);
        let sight = looks.light.sight.as_f32() + 1.0;
        let mut seen: Vec<Pos> = Vec::new();
        for eye in between.into_iter().skip(usize::from(between[0] == between[1])) {
            let mut ring = vec![eye];
            while !ring.is_empty() {
                let onward = |&pos: &Pos| {
                    maze.ways_from(pos)
                        .map(move |way| pos + way)
                        .filter(move |next| next.walking_distance(eye) > pos.walking_distance(eye))
                };
                let mut next: Vec<Pos> = ring
                    .iter()
                    .flat_map(onward)
                    .filter(|&pos| middle_of(pos).distance(middle_of(eye)) < sight)
                    .collect();
                next.sort_by_key(|pos| (pos.x, pos.y));
                next.dedup();
                seen.extend(std::mem::replace(&mut ring, next));
            }
        }
        seen.sort_by_key(|pos| {
            let [behind, ahead] = between.map(|eye| pos.walking_distance(eye));
            (behind + ahead, behind, pos.x, pos.y)
        });
        seen.dedup();

        let mut lamps = Vec::new();
        for &pos in &seen {
            let sconces =
                landmarks::at(maze, pos, looks.landmarks).filter(|&(_, landmark)| landmark == Landmark::Sconce);
            lamps.extend(sconces.map(|(way, _)| Lamp {
                at: side_of(pos, way).transform_point3(furnishings::FLAME + Vec3::Z * 0.1),
                light: light_of(looks.light.sconce) * 3.0,
            }));
            let to_goal = maze.ways_from(pos).filter(|&way| pos + way == maze.goal());
            lamps.extend(to_goal.map(|way| Lamp {
                at: side_of(pos, way).transform_point3(Vec3::new(0.0, 0.25, 0.2)),
                light: light_of(looks.light.daylight) * 3.0,
            }));
        }
        // A lamp behind the eye still shines on what is before it.
        seen.retain(|&pos| !is_behind(pos, poses));
        Self {
            cells: seen.into_iter().map(|pos| (pos, Direction::ORTHOGONAL.map(|way| maze.at(pos + way)))).collect(),
            lamps,
        }
    }

    pub fn has(&self, pos: Pos) -> bool {
        self.cells.iter().any(|cell| cell.0 == pos)
    }

    pub fn build(&self, maze: &Maze, leads_down: bool, looks: &Looks, look: &Look) -> Mesh {
        let mut mason = Mason::lit_by(&self.lamps);
        mason.reserve(VERTICES_PER_CELL * self.cells.len());
        let (district, mut pillars) = (districts(maze, looks), Vec::new());
        for &(pos, across) in &self.cells {
            let trim = Stuff::of(Surface::Trim, district(middle_of(pos)));
            for (way, landmark) in landmarks::at(maze, pos, looks.landmarks) {
                mason.place = side_of(pos, way);
                furnishings::landmark(&mut mason, landmark, look);
            }
            for (way, cell) in Direction::ORTHOGONAL.into_iter().zip(across) {
                mason.place = side_of(pos, way);
                let has_pillar = |eighths| {
                    [pos + way, pos + way.turned(eighths), pos + way.turned(eighths / 2)]
                        .into_iter()
                        .any(|near| maze.at(near) != Cell::Path)
                        || maze.at(pos) != Cell::Path
                };
                let corner = [pos, pos + way.turned(1)].map(middle_of).into_iter().sum::<Vec2>();
                if has_pillar(2) && !pillars.contains(&corner) {
                    pillars.push(corner);
                    mason.lathe(Vec3::X * 0.5, &PILLAR, 8, trim);
                    for [foot, top, reach] in [[0.0, 0.09, 0.082], [0.7, 0.745, 0.088], [0.745, 1.0, 0.07]] {
                        mason.block(Vec3::new(0.5 - reach, foot, -reach), Vec3::new(0.5 + reach, top, reach), trim);
                    }
                }
                if cell != Cell::Wall && has_pillar(2) && has_pillar(-2) {
                    furnishings::arch(&mut mason, trim);
                }
            }
            build_shell(&mut mason, pos, maze, leads_down, looks, &district);
            // What lies beyond is out of sight or lost in the fog. Walling it off leaves no pixel undrawn.
            for way in maze.ways_from(pos).filter(|&way| !self.has(pos + way)) {
                mason.place = side_of(pos, way);
                mason.slab(WALL, Stuff::plain(Vec3::ZERO));
            }
        }
        mason.finish()
    }
}

/// Whether `pos` is behind the eye all the way from one pose to the other.  In turning about, no cell is.
fn is_behind(pos: Pos, [from, to]: [Pose; 2]) -> bool {
    let is_behind = |pose: Pose| {
        let (x, y) = pose.facing.offset();
        (pos.x - pose.pos.x) * x + (pos.y - pose.pos.y) * y < 0
    };
    is_behind(from) && is_behind(to)
}

/// Gives the tint of the stone at a place.
fn districts(maze: &Maze, looks: &Looks) -> impl Fn(Vec2) -> Vec3 {
    let size = maze.cells().size();
    let [north_west, north_east, south_west, south_east] = looks.landmarks.districts.map(light_of);
    move |at| {
        let share = (at / Vec2::new(size.width.into(), size.height.into()) * 2.5 - 0.75).clamp(Vec2::ZERO, Vec2::ONE);
        north_west.lerp(north_east, share.x).lerp(south_west.lerp(south_east, share.x), share.y)
    }
}

/// The walls, floor and ceiling of one cell.
fn build_shell(
    mason: &mut Mason,
    pos: Pos,
    maze: &Maze,
    leads_down: bool,
    looks: &Looks,
    district: impl Fn(Vec2) -> Vec3,
) {
    let shade = |point: Vec3| {
        let is_wall = |offset: Vec2| {
            let cell = (point.xz() + offset).round();
            maze.at(Pos::new(cell.x as i32, cell.y as i32)) == Cell::Wall
        };
        let touches_a_wall = || {
            [Vec2::ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0), -Vec2::ONE]
                .into_iter()
                .any(|way| is_wall(way * 0.05))
        };
        let is_in_a_corner = (point.y - 0.5).abs() > 0.45 && touches_a_wall();
        district(point.xz()) * if is_in_a_corner { 0.4 } else { 1.0 }
    };
    // Stairs need a wall to end in, and walls to run between.
    let stairs =
        Direction::ORTHOGONAL.into_iter().find(|way| pos == maze.goal() && maze.ways_from(pos).eq([way.opposite()]));
    let square = |corner: Vec3, across: Vec3, up: Vec3| [corner, corner + across, corner + across + up, corner + up];
    for way in Direction::ORTHOGONAL.into_iter().filter(|&way| maze.at(pos + way) == Cell::Wall) {
        mason.place = side_of(pos, way);

        match (stairs == Some(way), leads_down) {
            (true, true) => furnishings::stairs_down(mason, light_of(looks.light.daylight)),
            (true, false) => furnishings::stairs_up(mason, WALL, light_of(looks.light.daylight)),
            (false, _) => mason.shaded_slab(WALL, &CUTS, Stuff::of(Surface::Wall, Vec3::ONE), shade),
        }
    }
    mason.place = Affine3A::from_translation(above(middle_of(pos), 0.0));
    if stairs.is_none() {
        mason.shaded_slab(
            square(Vec3::new(-0.5, 0.0, 0.5), Vec3::X, Vec3::NEG_Z),
            &CUTS,
            Stuff::of(Surface::Floor, Vec3::ONE),
            shade,
        );
    }
    mason.shaded_slab(
        square(Vec3::new(-0.5, 1.0, -0.5), Vec3::X, Vec3::Z),
        &CUTS,
        Stuff::of(Surface::Ceiling, Vec3::ONE),
        shade,
    );
}
