//! A whole game on the shell, in its own app: `cargo run --workspace --example snake`.
//! `docs/adding-a-game.md` walks through it.

use bevy::prelude::*;
use masume_content::{Bounded, Fault, Format, Slot, Source};
use masume_grid::{Direction, Pos, Size};
use masume_shell::{flow::Request, prelude::*, window};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use serde::{Deserialize, Serialize};

const FIELD: Size = Size::new(11, 11);
const TUNING: Slot<Tuning> = Slot::new("snake/tuning.toml");
const NEXT_CELL: Layer = Layer { id: "snake-next-cell", is_revealing: false };
const ENGLISH: &str = "snake-name = Snake\nsnake-tagline = Eat, grow, and keep off your tail.\n\
    snake-score = { $score } apples\nsnake-over = Ouch!\nsnake-full = Full up!\nsnake-next-cell = Next cell\n";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tuning {
    ticks_per_step: Bounded<2, 60>,
    apples_to_win: Bounded<1, 100>,
}

impl Format for Tuning {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        source.toml()
    }
}

/// The whole state: plain data, stepped by actions and ticks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Snake {
    tuning: Tuning,
    head: Pos,
    /// From the neck to the tip. It grows by one for each apple.
    tail: Vec<Pos>,
    heading: Direction,
    apple: Pos,
    wait: i32,
    has_crashed: bool,
    random: Xoshiro256PlusPlus,
}

impl Snake {
    fn is_free(&self, pos: Pos) -> bool {
        FIELD.contains(pos) && pos != self.head && !self.tail.contains(&pos)
    }
}

impl Game for Snake {
    const DESCRIPTOR: Descriptor = Descriptor {
        id: "snake",
        pace: Pace::RealTime,
        is_scored: true,
        controls: &[controls::UP, controls::DOWN, controls::LEFT, controls::RIGHT],
        layers: &[NEXT_CELL],
        preview_ticks: 900,
    };
    type Action = Direction;
    /// An apple was eaten here.
    type Event = Pos;
    type Bot = ();

    fn pack() -> Pack {
        let pack = Pack::default().file("snake/locales/en.ftl", ENGLISH.as_bytes());
        pack.file("snake/tuning.toml", b"ticks_per_step = 12\napples_to_win = 20\n").slot(TUNING)
    }

    fn start(_: &Options, seed: u64, files: &Files) -> Self {
        let (tuning, random) = (files.get(TUNING).clone(), Xoshiro256PlusPlus::seed_from_u64(seed));
        let (head, apple) = (Pos::new(1, 5), Pos::new(7, 5));
        Self { tuning, head, tail: Vec::new(), heading: Direction::East, apple, wait: 60, has_crashed: false, random }
    }

    fn act(&mut self, heading: Direction, _: &mut Vec<Pos>) {
        if self.tail.first() != Some(&(self.head + heading)) {
            self.heading = heading;
        }
    }

    fn tick(&mut self, eaten: &mut Vec<Pos>) {
        self.wait = if self.wait > 1 { self.wait - 1 } else { self.tuning.ticks_per_step.get() };
        self.has_crashed = self.wait == 1 && !self.is_free(self.head + self.heading);
        if self.wait > 1 || self.has_crashed {
            return;
        }
        self.tail.insert(0, self.head);
        self.head = self.head + self.heading;
        if self.head == self.apple {
            eaten.push(self.apple);
            let free: Vec<Pos> = FIELD.positions().filter(|&pos| self.is_free(pos)).collect();
            self.apple = free.into_iter().choose(&mut self.random).unwrap_or(self.apple);
        } else {
            self.tail.pop();
        }
    }

    fn bot(&self, (): &mut ()) -> Option<Direction> {
        let open = Direction::ORTHOGONAL.into_iter().filter(|&way| self.is_free(self.head + way));
        open.min_by_key(|&way| self.apple.walking_distance(self.head + way)).filter(|&way| way != self.heading)
    }

    fn outcome(&self) -> Option<Outcome> {
        let score = self.tail.len() as i64;
        let (verdict, headline) = match self.has_crashed {
            true => (Verdict::Lost, "snake-over"),
            false => (score >= self.tuning.apples_to_win.get().into()).then_some((Verdict::Won, "snake-full"))?,
        };
        Some(Outcome { verdict, headline: headline.into(), score, standings: Vec::new() })
    }

    fn rule_values(&self) -> impl Serialize {
        &self.tuning
    }

    fn retune(&mut self, fresh: &Self) {
        self.tuning = fresh.tuning.clone();
    }

    fn preview(&self, look: &Look) -> Sketch {
        let mut sketch = Sketch::framed(Vec2::splat(680.0));
        sketch.add(Shape::rounded(Vec2::splat(680.0), 24.0, look.surface));
        sketch.place(look.piece(Suit::Red, 24.0), centre(self.apple));
        sketch.place(look.piece(Suit::Yellow, 28.0), centre(self.head));
        for &pos in &self.tail {
            sketch.place(look.piece(Suit::Green, 28.0), centre(pos));
        }
        sketch
    }
}

fn centre(pos: Pos) -> Vec2 {
    Vec2::new(pos.x as f32 - 5.0, 5.0 - pos.y as f32) * 60.0
}

#[derive(Component, Default)]
struct Field;

fn plugin(app: &mut App) {
    const SCREEN: Screen = Snake::DESCRIPTOR.screen();
    app.add_game::<Snake>().add_systems(OnEnter(SCREEN), spawn_canvas::<Field>(SCREEN, 0.0));
    let systems = (steer.in_set(GameSystems::Input), cheer.in_set(GameSystems::React), draw.in_set(GameSystems::Draw));
    app.add_systems(Update, systems.run_if(in_state(SCREEN)));
}

fn steer(mut pressed: MessageReader<Pressed>, mut actions: ResMut<Actions<Snake>>) {
    pressed.read().filter_map(|press| controls::direction_of(press.control)).for_each(|heading| actions.push(heading));
}

fn cheer(mut eaten: MessageReader<Happened<Snake>>, look: Res<Look>, mut commands: Commands) {
    for apple in eaten.read() {
        commands.write_message(Cue::new("confirm"));
        commands.write_message(Burst { at: centre(**apple), reach: 80.0, colour: look.colour_of(Suit::Red) });
    }
}

fn draw(game: Res<Playing<Snake>>, look: Res<Look>, shown: Res<Overlays>, mut drawn: Single<&mut Sketch, With<Field>>) {
    let mut sketch = game.preview(&look);
    if shown.shows(NEXT_CELL) {
        sketch.add(Shape::circle(26.0, look.accent).outline(3.0).at(centre(game.head + game.heading)));
    }
    drawn.set_if_neq(sketch);
}

fn main() -> AppExit {
    let folder = std::env::temp_dir().join("masume-snake");
    let opening = Some(Request::Play("snake"));
    let config = Config { assets: Some(folder.join("assets")), data: Some(folder), opening, ..default() };
    App::new().add_plugins((window::default_plugins("Snake", window::DEFAULT_SIZE), ShellPlugin(config), plugin)).run()
}

#[test]
fn snake_keeps_the_promises_of_the_shell() {
    masume_shell::testing::conformance::<Snake>(plugin);
}
