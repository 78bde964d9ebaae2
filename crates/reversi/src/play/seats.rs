//! A card for each player: portrait, name and live score, framed on their turn.

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::{
    SCREEN,
    board::{REACH, highlight_of, suit_of},
    commentary::{BIG_MOVE, LINE_HEIGHT},
    discs::Disc,
    portrait::{Mood, portrait},
    z,
};
use crate::rules::{Event, Occupant, Phase, Player, PlayerCount, Reversi};

const MARGIN: f32 = 14.0;
const TALL_CARD: Vec2 = Vec2::new(190.0, 268.0);
const FLAT_CARD_HEIGHT: f32 = 96.0;
/// On a smaller flat card a name could not be read. The face says who it is, and the score gets the room.
const LEAST_SCALE_FOR_NAMES: f32 = 0.6;
const REACTION_SECONDS: f32 = 1.3;
const HOP_SECONDS: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_cards);
    app.add_systems(Update, react.in_set(GameSystems::React).run_if(in_state(SCREEN)));
    app.add_systems(Update, draw_cards.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

/// What to call a player.
pub(super) fn name_of(game: &Reversi, player: Player) -> Phrase {
    let (occupant, number) = (game.seat(player).occupant(), game.first_seat_of(player).number());
    let is_alone = game.seats().iter().filter(|seat| seat.occupant() == occupant).count() == 1;
    match (occupant, Phrase::new(format!("reversi-{}", occupant.id()))) {
        (Occupant::Person, _) if is_alone => Phrase::new("reversi-you"),
        (Occupant::Person, _) => Phrase::new("reversi-player").with("number", number),
        (_, name) if is_alone => name,
        (_, name) => Phrase::new("reversi-numbered").with("name", name).with("number", number),
    }
}

/// Where the cards go.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arrangement {
    /// Left and right of the board, clockwise from the top left as the starting discs are.
    Beside,
    /// In a row above it, for a narrow window.
    Above,
}

impl Arrangement {
    pub fn suiting(area: &PlayArea) -> Self {
        if area.aspect() > 1.15 { Self::Beside } else { Self::Above }
    }

    fn framing(self) -> Rect {
        match self {
            Self::Beside => framing_with(TALL_CARD.x + 1.5 * MARGIN, 0.0),
            Self::Above => framing_with(0.0, FLAT_CARD_HEIGHT + MARGIN),
        }
    }

    pub fn card(self, player: Player, players: PlayerCount) -> Rect {
        match self {
            Self::Beside => {
                let (x, y) = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)][player.index()];
                let rise = if players.get() == 2 { 0.0 } else { REACH - TALL_CARD.y / 2.0 };
                Rect::from_center_size(Vec2::new(x * (REACH + 1.5 * MARGIN + TALL_CARD.x / 2.0), y * rise), TALL_CARD)
            }
            Self::Above => {
                let pitch = (2.0 * REACH + MARGIN) / players.get() as f32;
                let corner = Vec2::new(pitch * player.index() as f32 - REACH, REACH + MARGIN);
                Rect::from_corners(corner, corner + Vec2::new(pitch - MARGIN, FLAT_CARD_HEIGHT))
            }
        }
    }
}

/// The board and its caption, with so much room on each side and above.
fn framing_with(side: f32, top: f32) -> Rect {
    Rect::new(-REACH - side, -REACH - LINE_HEIGHT + MARGIN, REACH + side, REACH + top).inflate(MARGIN)
}

#[derive(Component)]
struct Card {
    player: Player,
    /// A passing mood, and its age in seconds.
    reaction: Option<(Mood, f32)>,
    /// How far its frame has lit up.
    glow: f32,
    /// Its discs as a share of the leader's, eased.
    share: f32,
}

fn spawn_cards(mut commands: Commands) {
    for player in Player::ALL {
        commands.spawn((Card { player, reaction: None, glow: 0.0, share: 0.0 }, canvas(SCREEN, z::BOARD)));
    }
}

fn react(
    mut events: MessageReader<Happened<Reversi>>,
    game: Res<Playing<Reversi>>,
    clock: Res<Clock>,
    mut cards: Query<&mut Card>,
) {
    for mut card in &mut cards {
        card.reaction =
            card.reaction.map(|(mood, age)| (mood, age + clock.delta())).filter(|&(_, age)| age < REACTION_SECONDS);
    }
    for event in events.read() {
        for mut card in &mut cards {
            let lost = |turned| game.last_move().map_or(0, |(before, _)| (before.discs(card.player) & turned).len());
            let mood = match **event {
                Event::Placed { player, captures, square } if player == card.player => {
                    (captures.all().len() >= BIG_MOVE / 2 || game.stage().value(square) >= 50)
                        .then_some(Mood::Delighted)
                }
                Event::Placed { captures, .. } => (lost(captures.all()) >= 3).then_some(Mood::Shocked),
                Event::Passed(player) => (player == card.player).then_some(Mood::Glum),
                _ => None,
            };
            card.reaction = mood.map(|mood| (mood, 0.0)).or(card.reaction);
        }
    }
}

/// Whether nobody has more on the board on show, with the bonus. In a match, this is of the round alone.
fn is_leading(game: &Reversi, player: Player) -> bool {
    if game.is_finished() && game.phase() == Phase::Over {
        game.leaders()
    } else {
        game.bonus().leaders(game.position())
    }
    .contains(&player)
}

/// The mood that a player's standing alone gives them.
pub(super) fn standing_mood(game: &Reversi, player: Player) -> Mood {
    let position = game.position();
    match (game.phase(), is_leading(game, player)) {
        (Phase::Over, true) => Mood::Delighted,
        (Phase::Over, false) => Mood::Glum,
        (Phase::Thinking(_) | Phase::Aiming(..), _) if position.mover() == player => Mood::Thinking,
        (_, true) => Mood::Pleased,
        _ if position.discs(player).is_empty() => Mood::Glum,
        _ => Mood::Calm,
    }
}

fn draw_cards(
    (game, look, clock, area): (Res<Playing<Reversi>>, Res<Look>, Res<Clock>, Res<PlayArea>),
    discs: Query<&Disc>,
    mut cards: Query<(&mut Card, &mut Sketch)>,
    (mut framing, mut rest): (ResMut<Framing>, ResMut<Rest>),
) {
    let (position, arrangement) = (game.position(), Arrangement::suiting(&area));
    let is_editor = game.editor().is_some();
    framing.set_if_neq(Framing(if is_editor { framing_with(0.0, 0.0) } else { arrangement.framing() }));
    // Scores follow the discs on show, so that they count up with the ripple.
    let scores = Player::ALL.map(|player| discs.iter().filter(|disc| disc.face == Some(player)).count());
    let with_bonus = |player: Player| scores[player.index()] as u32 + game.bonus().of(player);
    let most = game.players().map(with_bonus).max().unwrap_or(0).max(1);

    for (mut card, mut drawn) in &mut cards {
        let player = card.player;
        if is_editor || player.index() >= game.seats().len() {
            drawn.set_if_neq(default());
            continue;
        }
        let is_framed = if position.is_over() { is_leading(&game, player) } else { position.mover() == player };
        card.glow = clock.ease(card.glow, is_framed.into(), 0.18);
        card.share = clock.ease(card.share, with_bonus(player) as f32 / most as f32, 0.25);
        if card.reaction.is_some() && clock.delta() > 0.0 {
            rest.stay_awake();
        }
        let rect = arrangement.card(player, position.players());
        let mut sketch = Sketch::default();
        let has_name = arrangement == Arrangement::Beside || area.scale() >= LEAST_SCALE_FOR_NAMES;
        sketch.place(draw_card(&card, scores[player.index()], (rect.size(), has_name), &game, &look), rect.center());
        drawn.set_if_neq(sketch);
    }
}

fn draw_card(card: &Card, score: usize, (size, has_name): (Vec2, bool), game: &Reversi, look: &Look) -> Sketch {
    let (player, radius) = (card.player, look.corner_radius.as_f32());
    let (suit, colour) = (suit_of(game.position(), player), highlight_of(look, game.position(), player));
    let mut sketch =
        Sketch::from(Shape::rounded(size, radius, look.surface.mix(&colour, 0.1 * card.glow)).shading_to(look.surface));
    if !look.low_quality {
        sketch.add(Shape::rounded(size, radius, colour.with_alpha(0.12 * card.glow)).outline(10.0).blurred(22.0));
    }
    sketch.add(Shape::rounded(size, radius, colour.with_alpha(card.glow)).outline(3.5));

    // The face's centre and radius, the middle of the name, the middle of the score, and the room for both.
    let (face, face_radius, name, tally, width) = match size.y > size.x {
        true => (Vec2::Y * 50.0, 66.0, Vec2::Y * -38.0, Vec2::Y * -78.0, size.x - 40.0),
        false => (Vec2::X * (42.0 - size.x / 2.0), 34.0, Vec2::new(35.0, 25.0), Vec2::new(35.0, -8.0), size.x - 92.0),
    };
    let scale = (width / 130.0).clamp(0.62, 1.0).min(size.y / 120.0);
    let (mood, age) = card.reaction.unwrap_or((standing_mood(game, player), HOP_SECONDS));
    let hop = if look.reduced_motion { 0.0 } else { ops::sin(std::f32::consts::PI * (age / HOP_SECONDS).min(1.0)) };
    sketch
        .place(portrait(game.seat(player).occupant(), mood, suit, look).scaled(face_radius * (1.0 + 0.09 * hop)), face);
    let (extra, is_tall) = (extra_of(game, player, score), size.y > size.x);
    // A flat card has room for one line, and the face says who it is.
    let line = extra.clone().filter(|_| !is_tall).or(has_name.then(|| name_of(game, player)));
    let (is_alone, line_size) = (line.is_none(), if has_name { 23.0 * scale.max(0.8) } else { 24.0 });
    let tally = if is_alone { tally.with_y(6.0) } else { tally };
    if let Some(line) = line {
        sketch.write(Words::new(line, line_size, look.text).at(name).within(width));
    }
    sketch.place(look.piece(suit, 18.0 * scale), tally + Vec2::NEG_X * 30.0 * scale);
    sketch.write(
        Words::new(score, if is_alone { 52.0 } else { 40.0 } * scale, look.text)
            .at(tally + Vec2::new(24.0, 1.0) * scale),
    );

    if let Some(extra) = extra.filter(|_| is_tall) {
        // It lies across the foot of the portrait.
        let (at, size) = (face - Vec2::Y * face_radius * 0.9, Vec2::new(face_radius * 0.9 + 44.0, 24.0));
        sketch.add(Shape::rounded(size, 12.0, look.background).at(at));
        sketch.write(Words::new(extra, 17.0, look.text).at(at).within(size.x - 10.0));
    }

    let start = Vec2::new(tally.x - width / 2.0 + 3.0, tally.y - 35.0 * scale);
    sketch.add(Shape::line(start, start + Vec2::X * (width - 6.0), 6.0, look.background));
    sketch.add(Shape::line(
        start,
        start + Vec2::X * (width - 6.0) * card.share,
        6.0,
        colour.with_alpha((card.share * 50.0).min(1.0)),
    ));
    sketch
}

/// What counts besides the `discs` on the board: earlier rounds, or the bonus.
fn extra_of(game: &Reversi, player: Player, discs: usize) -> Option<Phrase> {
    match (game.bonus().of(player), game.round()) {
        (_, Some(_)) => {
            Some(Phrase::new("reversi-total").with("number", game.carried_over(player).sum::<u32>() + discs as u32))
        }
        (0, None) => None,
        (bonus, None) => Some(Phrase::new("reversi-plus").with("number", bonus)),
    }
}
