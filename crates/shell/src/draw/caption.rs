//! The line below a board that says what to do next, or why something could not be done.

use bevy::prelude::*;

use super::{PlayArea, Sketch, Words};
use crate::{
    GameSystems,
    assets::Content,
    clock::Clock,
    look::Look,
    notice::{Notices, covers_advice},
    rest::Rest,
    sound::Cue,
    text::Phrase,
};

const TEXT_SIZE: f32 = 22.0;
/// Below a small board it is larger, up to the height of its line, so that it keeps this many pixels.
const LEAST_PIXELS: f32 = 13.0;
const LARGEST_TEXT_SIZE: f32 = 34.0;
/// An objection goes when the advice changes, but only after it could be read.
const LEAST_SECONDS: f32 = 0.9;
const MOST_SECONDS: f32 = 2.2;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Objection>().add_systems(Update, draw_caption.after(GameSystems::Draw));
}

/// A line of advice. A game spawns one, and keeps its `phrase` up to date.
#[derive(Component)]
#[require(Sketch)]
pub struct Caption {
    /// What it says.
    pub phrase: Phrase,
    /// Whether it asks the player to act, and so is brighter.
    pub is_prompt: bool,
    /// Its middle, from its entity's transform.
    pub at: Vec2,
    /// Longer words shrink to fit this.
    pub width: f32,
    /// The objection on show, the advice that it replaced, and its age in seconds.
    objection: Option<(Phrase, Phrase, f32)>,
}

impl Caption {
    /// An empty line that shrinks its words to stay within `width`.
    pub fn new(width: f32) -> Self {
        Self { phrase: Phrase::Plain(String::new()), is_prompt: false, at: Vec2::ZERO, width, objection: None }
    }
}

impl Default for Caption {
    fn default() -> Self {
        Self::new(f32::INFINITY)
    }
}

/// Says, in the [`Caption`] and with a sound, why an action was refused.
#[derive(Message, Clone, Debug)]
pub struct Objection(pub Phrase);

fn draw_caption(
    mut objections: MessageReader<Objection>,
    (look, clock, mut notices): (Res<Look>, Res<Clock>, ResMut<Notices>),
    caption: Single<(&mut Caption, &mut Sketch)>,
    mut cues: MessageWriter<Cue>,
    (area, content, mut rest): (Res<PlayArea>, Res<Content>, ResMut<Rest>),
) {
    let (mut caption, mut drawn) = caption.into_inner();
    let Caption { phrase, is_prompt, at, width, objection } = &mut *caption;
    if let Some(Objection(reason)) = objections.read().last() {
        *objection = Some((reason.clone(), phrase.clone(), 0.0));
        cues.write(Cue::new("refuse"));
        notices.dismiss_news();
    }
    objection.take_if(|(_, replaced, age)| {
        *age += clock.real().as_secs_f32();
        rest.stay_awake();
        *age > if replaced == phrase { MOST_SECONDS } else { LEAST_SECONDS }
    });
    // A notice lies over the advice, and its ends would stick out.
    let is_covered = covers_advice(&notices, &content) && objection.is_none();
    let (words, colour) = match objection {
        Some((reason, ..)) => (reason, look.danger),
        None => (phrase, if *is_prompt { look.text } else { look.muted }),
    };
    let mut sketch = Sketch::default();
    let size = (LEAST_PIXELS / area.scale()).clamp(TEXT_SIZE, LARGEST_TEXT_SIZE);
    sketch.write(Words::new(words.clone(), size, colour).at(*at).within(*width));
    drawn.set_if_neq(sketch.faded(f32::from(!is_covered)));
}
