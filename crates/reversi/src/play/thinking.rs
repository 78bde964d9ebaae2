//! Runs Master's searches off the main thread: for its moves, for hints and overlays, and through a review.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    prelude::*,
    tasks::{Task, futures_lite::future::yield_now},
};
use masume_shell::{platform, prelude::*};

use super::SCREEN;
use crate::rules::{Action, Event, Phase, Position, Report, Reversi, Search, Seat, Strength};

/// The effort between two chances to stop: about a millisecond's.
const SLICE: u32 = 256;
/// The effort for each position of a review, which gets through a whole game in a few seconds.
const ANALYSIS: u32 = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thoughts>().add_systems(OnExit(SCREEN), reset::<Thoughts>);
    app.add_systems(
        Update,
        (hand_in_move.in_set(GameSystems::Input), (study_turn, analyse).in_set(GameSystems::React))
            .run_if(in_state(SCREEN)),
    );
}

/// What Master has worked out, and is working on.
#[derive(Resource, Default)]
pub struct Thoughts {
    /// Of the present turn, if it is Master's or a hint was asked for.
    turn: Option<Study>,
    analysing: Option<Study>,
    analysed: HashMap<Position, Report>,
}

/// A search under way. Dropping it stops it.
struct Study {
    position: Position,
    findings: Arc<Mutex<Option<Arc<Findings>>>>,
    _task: Task<()>,
}

/// How far a search has got.
pub struct Findings {
    /// What it makes of the position.
    pub report: Report,
    /// The time that it has had.
    pub took: Duration,
    /// Whether that is its last word.
    pub is_final: bool,
}

impl Study {
    fn begin(game: &Reversi, position: Position, effort: u32) -> Self {
        let findings = Arc::<Mutex<Option<Arc<Findings>>>>::default();
        let task = platform::spawn(work(game.search(position), effort, findings.clone()));
        Self { position, findings, _task: task }
    }

    fn findings(&self) -> Option<Arc<Findings>> {
        self.findings.lock().ok()?.clone()
    }
}

async fn work(mut search: Search, effort: u32, findings: Arc<Mutex<Option<Arc<Findings>>>>) {
    let (mut left, mut took) = (effort, Duration::ZERO);
    while left > 0 {
        let began = Instant::now();
        search.work(left.min(SLICE));
        left = if search.is_settled() { 0 } else { left.saturating_sub(SLICE) };
        took += began.elapsed();
        if let Ok(mut findings) = findings.lock() {
            *findings = Some(Arc::new(Findings { report: search.report(), took, is_final: left == 0 }));
        }
        yield_now().await;
    }
}

impl Thoughts {
    /// The search of the present turn so far, if there is one.
    pub fn of_turn(&self) -> Option<Arc<Findings>> {
        self.turn.as_ref()?.findings()
    }

    /// The analysis of a position of the game under review, once that has got there.
    pub fn of(&self, position: &Position) -> Option<&Report> {
        self.analysed.get(position)
    }

    /// Whether any search is running.
    pub fn is_busy(&self) -> bool {
        [&self.turn, &self.analysing]
            .into_iter()
            .flatten()
            .any(|study| study.findings().is_none_or(|so_far| !so_far.is_final))
    }
}

fn hand_in_move(game: Res<Playing<Reversi>>, thoughts: Res<Thoughts>, mut actions: ResMut<Actions<Reversi>>) {
    if let (Phase::Thinking(0), Some(study), false) = (game.phase(), &thoughts.turn, actions.is_pending())
        && let Some(Findings { report: Report { best: Some(square), .. }, is_final: true, .. }) =
            study.findings().as_deref()
    {
        actions.push_unplayed(Action::Decide(study.position, *square));
    }
}

fn study_turn(
    mut events: MessageReader<Happened<Reversi>>,
    game: Res<Playing<Reversi>>,
    mut thoughts: ResMut<Thoughts>,
) {
    let position = *game.position();
    let is_hinted = events.read().filter(|event| event.0 == Event::Hinted).count() > 0;
    thoughts.turn.take_if(|study| study.position != position || game.phase() == Phase::Aside);
    let wanted = match (game.phase(), game.seat(position.mover())) {
        (Phase::Thinking(_), Seat::Master(strength)) => Some(strength),
        (Phase::Person, _) if is_hinted => Some(Strength::Master),
        _ => None,
    };
    if thoughts.turn.is_none() {
        thoughts.turn = wanted.map(|strength| Study::begin(&game, position, strength.effort()));
    }
}

/// Goes through the game from its start, but takes the position on show first.
fn analyse(game: Res<Playing<Reversi>>, mut thoughts: ResMut<Thoughts>, mut rest: ResMut<Rest>) {
    let Thoughts { analysing, analysed, .. } = &mut *thoughts;
    let is_wanted = game.review().is_some_and(|review| review.is_analysed);
    if let Some(study) = analysing
        && let Some(Findings { report, is_final: true, .. }) = study.findings().as_deref()
    {
        analysed.insert(study.position, report.clone());
    }
    analysing.take_if(|study| !is_wanted || analysed.contains_key(&study.position));
    if is_wanted && analysing.is_none() {
        let in_order = (0..=game.history().len()).map(|moves| game.position_after(moves));
        let next = [game.position()].into_iter().chain(in_order).find(|position| !analysed.contains_key(position));
        *analysing = next.map(|&position| Study::begin(&game, position, ANALYSIS));
    }
    if thoughts.analysing.is_some() || thoughts.is_busy() {
        rest.stay_awake();
    }
}
