//! Says what is going on: the line of advice, banners and sounds.

use bevy::prelude::*;
use masume_shell::{game::Session, prelude::*};

use super::{
    SCREEN,
    art::accent,
    boss::Hovering,
    controls::{ATTACK, BACK, BLAST, SELECT, TURN},
    hand::Aim,
    options,
    scene::Scene,
};
use crate::rules::{Battle, Colour, Editor, Event, Phase, Polyomino, Refusal, SECOND};

/// How long a campaign boss's lesson stays at the start of its battle.
const LESSON_TICKS: u32 = 14 * SECOND;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Caption>(SCREEN, 0.0));
    app.add_systems(
        Update,
        (play_sounds, chime_when_ready, announce).in_set(GameSystems::React).run_if(in_state(SCREEN)),
    );
    app.add_systems(Update, write_caption.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

fn play_sounds(
    mut events: MessageReader<Happened<Polyomino>>,
    game: Res<Playing<Polyomino>>,
    mut cues: MessageWriter<Cue>,
) {
    // The pitch climbs the whole scale over any stroke, so the ear knows how near the end is.
    let height = |pad: usize| {
        game.canvas(pad).map_or(10, |(minion, stroke)| (10 * stroke.path().len() / minion.solution().len()) as u32)
    };
    for event in events.read() {
        cues.write(match event.0 {
            Event::Stepped(pad, _) => Cue::new("polyomino/step").climbing(height(pad)),
            Event::SteppedBack(pad) => Cue::new("polyomino/step-back").climbing(height(pad)),
            Event::Stuck(_) => Cue::new("polyomino/stuck"),
            Event::Killed { .. } => Cue::new("polyomino/kill"),
            Event::SweptClean | Event::Broke { was_perfect: true, .. } => Cue::new("polyomino/bonus"),
            Event::Arrived(_) => Cue::new("polyomino/arrive"),
            Event::MinionAttacked(_) => Cue::new("polyomino/minion-attack"),
            Event::BossAttacked(_) => Cue::new("polyomino/boss-attack"),
            Event::Blasted => Cue::new("polyomino/blast"),
            Event::Broke { .. } => Cue::new("polyomino/break"),
            Event::Hinted | Event::Spun | Event::Awarded(_) => Cue::new("confirm"),
            Event::StampTurned | Event::Edited => Cue::new("polyomino/click"),
            Event::Refused(_) => continue,
        });
    }
}

fn chime_when_ready(game: Res<Playing<Polyomino>>, mut were_ready: Local<usize>, mut cues: MessageWriter<Cue>) {
    let is_ready =
        |colour: &Colour| game.battle().is_some_and(|battle| battle.meters().is_full(*colour, battle.numbers()));
    let ready = [Colour::Red, Colour::Blue].into_iter().filter(is_ready).count();
    cues.write_batch((std::mem::replace(&mut *were_ready, ready) < ready).then_some(Cue::new("polyomino/ready")));
}

fn announce(
    scene: Res<Scene>,
    mut events: MessageReader<Happened<Polyomino>>,
    look: Res<Look>,
    (mut banners, mut objections): (MessageWriter<Banner>, MessageWriter<Objection>),
) {
    for event in events.read() {
        let (phrase, colour) = match event.0 {
            Event::Broke { was_perfect: true, new_fragments: 0, .. } => {
                (Phrase::new("polyomino-perfect"), look.colour_of(Suit::Green))
            }
            Event::Broke { was_perfect: true, .. } => (Phrase::new("polyomino-perfect-split"), look.danger),
            Event::Broke { new_fragments: 1.., .. } => (Phrase::new("polyomino-shattered"), look.danger),
            Event::SweptClean => (Phrase::new("polyomino-swept"), accent(&look)),
            Event::Refused(refusal) => {
                objections.write(Objection(reason(refusal)));
                continue;
            }
            _ => continue,
        };
        banners.write(Banner { phrase, colour, at: scene.health.center() * Vec2::Y });
    }
}

fn reason(refusal: Refusal) -> Phrase {
    Phrase::new(match refusal {
        Refusal::AttackNotReady => "polyomino-attack-not-ready",
        Refusal::BlastNotReady => "polyomino-blast-not-ready",
        Refusal::NoMinion => "polyomino-no-minion",
        Refusal::StampMisses => "polyomino-stamp-misses",
        Refusal::NothingToUndo => "polyomino-nothing-to-undo",
        Refusal::NothingToRedo => "polyomino-nothing-to-redo",
    })
}

/// Puts advice in the words of the device in use.
struct Adviser<'a> {
    game: &'a Polyomino,
    aim: &'a Aim,
    keymap: &'a Keymap,
}

fn write_caption(
    (game, session): (Res<Playing<Polyomino>>, Res<Session>),
    (aim, scene): (Res<Aim>, Res<Scene>),
    keymap: Res<Keymap>,
    mut caption: Single<&mut Caption>,
) {
    (caption.at, caption.width) = (scene.caption(), scene.bounds.width() - 40.0);
    let adviser = Adviser { game: &game, aim: &aim, keymap: &keymap };
    (caption.phrase, caption.is_prompt) = match &**game {
        _ if game.outcome().is_some() => (String::new().into(), false),
        Polyomino::Battle(battle) => adviser.in_battle(battle, options::lesson(&session.run.options)),
        Polyomino::Zen(zen) if zen.is_comparing() => {
            let verdict = if zen.results().last().is_some_and(|(own, best)| own >= best) {
                "polyomino-zen-matched"
            } else {
                "polyomino-zen-beaten"
            };
            (
                adviser
                    .by_device("polyomino-zen-next-pointer", "polyomino-zen-next-key", SELECT)
                    .with("verdict", verdict),
                true,
            )
        }
        Polyomino::Zen(_) => adviser
            .on_stroke()
            .unwrap_or((Phrase::new("polyomino-zen-advice").with("how", adviser.how_to_draw()), false)),
        Polyomino::Editor(editor) => (adviser.in_editor(editor), false),
    };
}

impl Adviser<'_> {
    fn by_device(&self, for_pointer: &'static str, for_keys: &'static str, control: Control) -> Phrase {
        match self.keymap.prompt(control) {
            Some(key) => Phrase::new(for_keys).with("key", key),
            None => Phrase::new(for_pointer),
        }
    }

    fn how_to_draw(&self) -> Phrase {
        self.by_device("polyomino-draw-pointer", "polyomino-draw-key", SELECT)
    }

    /// What is wrong with the stroke, if anything.
    fn on_stroke(&self) -> Option<(Phrase, bool)> {
        let (minion, stroke) = self.game.canvas(self.aim.pad).filter(|(_, stroke)| stroke.head().is_some())?;
        let is_free = |pos| minion.colour_at(pos).is_some() && !stroke.path().contains(&pos);
        let can_go_on =
            masume_grid::Direction::ORTHOGONAL.iter().any(|&way| stroke.head().is_some_and(|head| is_free(head + way)));
        match (stroke.is_stuck(), can_go_on) {
            (true, _) => Some((self.by_device("polyomino-stuck-pointer", "polyomino-stuck-key", BACK), true)),
            (false, false) => {
                Some((self.by_device("polyomino-other-end-pointer", "polyomino-other-end-key", TURN), true))
            }
            (false, true) => None,
        }
    }

    fn in_battle(&self, battle: &Battle, lesson: Option<Phrase>) -> (Phrase, bool) {
        let tally = battle.tally();
        match (battle.phase(), self.on_stroke(), lesson) {
            (Phase::Spinning(_), ..) => ("polyomino-spinning".into(), false),
            (Phase::Stamping(_), ..) => (self.on_stamp(battle), true),
            (_, Some(warning), _) => warning,
            _ if battle.meters().is_full(Colour::Red, battle.numbers()) => {
                (self.by_device("polyomino-fire-pointer", "polyomino-fire-key", ATTACK), true)
            }
            _ if battle.meters().is_full(Colour::Blue, battle.numbers()) => {
                (self.by_device("polyomino-blast-pointer", "polyomino-blast-key", BLAST), true)
            }
            _ if battle.is_tutorial() && tally.strokes == 0 => (self.how_to_draw(), true),
            _ if battle.is_tutorial() && tally.attacks == 0 => {
                (if tally.strokes == 1 { "polyomino-teach-gauges" } else { "polyomino-teach-runs" }.into(), true)
            }
            (.., Some(lesson)) if battle.is_tutorial() || tally.ticks < LESSON_TICKS => (lesson, true),
            _ => (self.how_to_draw(), false),
        }
    }

    fn on_stamp(&self, battle: &Battle) -> Phrase {
        let Some(hovering) = Hovering::of(battle, self.aim).filter(|hovering| !hovering.hits.is_empty()) else {
            return self.by_device("polyomino-stamp-pointer", "polyomino-stamp-key", SELECT);
        };
        let effect = match (hovering.is_perfect(), hovering.splits) {
            (true, false) => "polyomino-would-be-perfect",
            (true, true) => "polyomino-would-be-perfect-split",
            (false, true) => "polyomino-would-split",
            (false, false) => "polyomino-would-be-clean",
        };
        self.by_device("polyomino-place-pointer", "polyomino-place-key", SELECT).with("effect", effect)
    }

    fn in_editor(&self, editor: &Editor) -> Phrase {
        match editor
            .fragments()
            .into_iter()
            .find(|fragment| self.aim.cell.is_some_and(|cell| fragment.cells.contains(&cell)))
        {
            Some(fragment) => Phrase::new("polyomino-measures")
                .with("cells", fragment.cells.len())
                .with("edges", fragment.outline.len()),
            None => self.by_device("polyomino-paint-pointer", "polyomino-paint-key", SELECT),
        }
    }
}
