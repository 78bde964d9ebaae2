//! The parts of a page that can be pressed.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align, Align2, Rect, Sense, pos2,
    text::{CCursor, CCursorRange},
    text_edit::TextEditState,
    vec2,
};

use masume_content::Bounded;

use super::{Nav, Page, TextSize, page::Touch, paint::colour32};
use crate::{
    input::{Control, Device},
    platform,
    text::Phrase,
};

/// The height of a button or a setting.
pub const ROW: f32 = 42.0;
const PADDING: f32 = 14.0;
/// What a button keeps free of words, on both sides together.
const LEAST_ROOM: f32 = 6.0;

/// What a button looks like.
#[derive(Clone, Debug)]
pub struct Button {
    id: String,
    label: Phrase,
    key: Option<String>,
    size: TextSize,
    tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tone {
    Plain,
    Primary,
    Quiet,
    Dimmed,
    Alarmed,
}

impl Button {
    /// A button that says the message `id`.
    pub fn new(id: &'static str) -> Self {
        Self::saying(id, id)
    }

    /// A button whose id, which no other on the page may share, is not its message.
    pub fn saying(id: impl Into<String>, label: impl Into<Phrase>) -> Self {
        Self { id: id.into(), label: label.into(), key: None, size: TextSize::Body, tone: Tone::Plain }
    }

    /// In the accent colour: the thing to press.
    pub fn primary(self) -> Self {
        Self { tone: Tone::Primary, ..self }
    }

    /// With no fill until it is pointed at.
    pub fn quiet(self) -> Self {
        Self { tone: Tone::Quiet, ..self.small() }
    }

    /// Faint if `is_dimmed`, for what would do nothing now.
    pub fn dimmed(self, is_dimmed: bool) -> Self {
        Self { tone: if is_dimmed { Tone::Dimmed } else { self.tone }, ..self }
    }

    /// In the colour of danger if `is_alarmed`.
    pub fn alarmed(self, is_alarmed: bool) -> Self {
        Self { tone: if is_alarmed { Tone::Alarmed } else { self.tone }, ..self }
    }

    /// In small text.
    pub fn small(self) -> Self {
        Self { size: TextSize::Small, ..self }
    }

    /// With the key that does the same.
    pub fn key(self, key: Option<String>) -> Self {
        Self { key, ..self }
    }
}

impl Page<'_> {
    fn radius(&self) -> f32 {
        self.look.corner_radius.as_f32() * 0.6
    }

    fn plate(&self, rect: Rect, touch: &Touch, fill: Color) {
        let lift = if touch.response.is_pointer_button_down_on() { -0.03 } else { 0.07 * f32::from(touch.is_lit) };
        self.fill(rect, self.radius(), fill.to_srgba().mix(&Srgba::WHITE, lift).into());
        if touch.has_focus {
            self.ring(rect.expand(1.5), self.radius() + 1.5, 2.0, self.look.text);
        }
    }

    /// The width that `button` would like.
    pub fn button_width(&self, button: &Button) -> f32 {
        self.words_width(button) + 2.0 * PADDING
    }

    /// The width of what `button` says, its key included.
    fn words_width(&self, button: &Button) -> f32 {
        let key = button.key.as_ref().map_or(0.0, |key| self.keycap_width(key) + 8.0);
        key + self.width_of(button.label.clone(), self.ink(button.size, Color::WHITE))
    }

    /// Places for `buttons` side by side in `rect`, with the same room around the words of each.
    ///
    /// If there is too little, all the words shrink alike.
    pub fn places_for(&self, buttons: &[Button], rect: Rect, gap: f32) -> Vec<Rect> {
        let words: Vec<f32> = buttons.iter().map(|button| self.words_width(button)).collect();
        let (count, all_words) = (words.len() as f32, words.iter().sum::<f32>().max(1.0));
        let room = rect.width() - gap * (count - 1.0);
        let padding = ((room - all_words) / count).max(LEAST_ROOM + 1.0);
        let scale = (room - padding * count).max(0.0) / all_words;
        let mut left = rect.left();
        let place = |words: f32| {
            let place = Rect::from_x_y_ranges(left..=left + words * scale + padding, rect.y_range());
            left = place.right() + gap;
            place
        };
        words.into_iter().map(place).collect()
    }

    fn draw_button(&mut self, rect: Rect, button: &Button) -> Touch {
        let touch = self.touch(&button.id, rect, Sense::CLICK);
        let (fill, colour) = match button.tone {
            Tone::Primary => (Some(self.accent), self.look.ink_on(self.accent)),
            Tone::Quiet if !touch.is_lit => (None, self.look.muted),
            Tone::Dimmed => (None, self.look.muted.with_alpha(0.45)),
            Tone::Alarmed => (Some(self.look.raised), self.look.danger),
            Tone::Plain | Tone::Quiet => (Some(self.look.raised), self.look.text),
        };
        fill.inspect(|&fill| self.plate(rect, &touch, fill));
        let width = (self.words_width(button) + 1.0).min(rect.width() - LEAST_ROOM);
        let mut words = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
        if let Some(key) = &button.key {
            words.min.x = self.keycap(words.left_center(), key, colour).right() + 8.0;
        }
        self.label(words, Align::Center, button.label.clone(), self.ink(button.size, colour));
        touch
    }

    /// Draws a button. Says whether it was pressed.
    pub fn button(&mut self, rect: Rect, button: Button) -> bool {
        let touch = self.draw_button(rect, &button);
        let is_pressed = self.is_activated(&touch);
        if is_pressed {
            self.cue("confirm");
        }
        is_pressed
    }

    /// Draws `button` with the key of `control`, which it presses.
    pub fn button_for(&mut self, control: Control, rect: Rect, button: Button) {
        if self.button(rect, button.key(self.keymap.hint(control))) {
            self.tap(control);
        }
    }

    /// Draws a button that holds `control` down for as long as the pointer is down on it.
    pub(crate) fn control_button(&mut self, rect: Rect, button: &Button, control: Control) {
        let response = self.draw_button(rect, button).response;
        let is_down = response.is_pointer_button_down_on() && self.ui.input(|input| input.pointer.primary_down());
        let was_down = self.ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(response.id), is_down));
        if is_down != was_down {
            self.outbox.buttons.push((control, is_down));
        } else if response.clicked() {
            self.tap(control);
        }
    }

    /// Draws a setting's plate and label. Gives the room left for its value.
    fn setting(&mut self, rect: Rect, id: &str, label: Phrase, share: f32, sense: Sense) -> (Touch, Rect) {
        let touch = self.touch(id, rect, sense);
        self.plate(rect, &touch, self.look.raised);
        let (name, value) = rect.shrink2(vec2(PADDING, 0.0)).split_left_right_at_fraction(1.0 - share);
        let size = if rect.height() < ROW { TextSize::Small } else { TextSize::Body };
        self.label(name, Align::Min, label, self.ink(size, self.look.text));
        (touch, value)
    }

    fn sideways(&mut self, touch: &Touch) -> i32 {
        if touch.has_focus { i32::from(self.take(Nav::Right)) - i32::from(self.take(Nav::Left)) } else { 0 }
    }

    /// Draws a choice among `labels`, of which `chosen` is the current one. Gives the new one if it was changed.
    pub fn chooser(
        &mut self,
        rect: Rect,
        id: &str,
        label: impl Into<Phrase>,
        labels: &[Phrase],
        chosen: usize,
    ) -> Option<usize> {
        let (touch, value) = self.setting(rect, id, label.into(), 0.6, Sense::CLICK);
        self.name(
            value.shrink2(vec2(18.0, 0.0)),
            Align::Center,
            labels[chosen].clone(),
            self.ink(TextSize::Body, self.accent),
        );
        for (tip, inward) in [(value.left_center(), 6.0), (value.right_center(), -6.0)] {
            let chevron = vec![tip + vec2(inward, -6.0), tip, tip + vec2(inward, 6.0)];
            self.ui
                .painter()
                .line(chevron, (2.0, colour32(if touch.is_lit { self.look.text } else { self.look.muted })));
        }
        let is_on_back_arrow =
            touch.response.interact_pointer_pos().is_some_and(|at| (at.x - value.left()).abs() < 30.0);
        let step = match self.is_activated(&touch) {
            true if is_on_back_arrow => -1,
            true => 1,
            false => self.sideways(&touch),
        };
        (step != 0).then(|| {
            self.cue("focus");
            (chosen as i32 + step).rem_euclid(labels.len() as i32) as usize
        })
    }

    /// Like [`Page::chooser`], for a setting with a fixed list of values. It changes `value` itself.
    pub fn choose<T: Copy + PartialEq>(
        &mut self,
        rect: Rect,
        id: &'static str,
        choices: &[(T, Phrase)],
        value: &mut T,
    ) {
        let labels: Vec<Phrase> = choices.iter().map(|(_, label)| label.clone()).collect();
        let current = choices.iter().position(|(choice, _)| choice == value).unwrap_or(0);
        if let Some(chosen) = self.chooser(rect, id, id, &labels, current) {
            *value = choices[chosen].0;
        }
    }

    /// Draws a switch that says the message `id`. Says whether it was flipped.
    pub fn switch(&mut self, rect: Rect, id: &'static str, is_on: bool) -> bool {
        let (touch, value) = self.setting(rect, id, id.into(), 46.0 / (rect.width() - 2.0 * PADDING), Sense::CLICK);
        let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(40.0, 22.0), value);
        let on = self.ui.ctx().animate_bool(touch.response.id, is_on);
        self.fill(track, 11.0, self.look.background.mix(&self.accent, on));
        let knob = pos2(egui::lerp(track.left() + 11.0..=track.right() - 11.0, on), track.center().y);
        self.ui.painter().circle_filled(knob, 8.0, colour32(self.look.muted.mix(&self.look.background, on)));

        let is_flipped = self.is_activated(&touch) || self.sideways(&touch) != 0;
        if is_flipped {
            self.cue("focus");
        }
        is_flipped
    }

    /// Draws a slider from 0 to 100 in steps of 5, that says the message `id`. Gives the new value if it was moved.
    pub fn slider(&mut self, rect: Rect, id: &'static str, percent: i32) -> Option<i32> {
        let (touch, value) = self.setting(rect, id, id.into(), 0.6, Sense::CLICK | Sense::DRAG);
        let moved = self.track(&touch, value.shrink2(vec2(8.0, 0.0)), percent / 5, 0..=20, 1)?;
        self.cue("focus");
        Some(5 * moved)
    }

    /// Draws a slider for `value` under the message `id`, with the number in the message `unit`. Says whether it was moved.
    pub fn dial<const MIN: i32, const MAX: i32>(
        &mut self,
        rect: Rect,
        id: &'static str,
        unit: &'static str,
        value: &mut Bounded<MIN, MAX>,
    ) -> bool {
        let touch = self.touch(id, rect, Sense::CLICK | Sense::DRAG);
        self.plate(rect, &touch, self.look.raised);
        let (words, track) = rect.shrink2(vec2(PADDING, 3.0)).split_top_bottom_at_fraction(0.55);
        let number = self.label(
            words,
            Align::Max,
            Phrase::new(unit).with("number", value.get()),
            self.detail().coloured(self.accent),
        );
        self.label(words.with_max_x(number.left()), Align::Min, id, self.detail().coloured(self.look.text));
        let moved =
            self.track(&touch, track.shrink2(vec2(4.0, 0.0)), value.get(), MIN..=MAX, ((MAX - MIN) / 50).max(1));
        moved.map(|moved| *value = Bounded::clamped(moved)).is_some()
    }

    /// Draws a slider's track and knob along the middle of `rect`. Gives the new value if it was moved.
    fn track(
        &mut self,
        touch: &Touch,
        rect: Rect,
        value: i32,
        range: RangeInclusive<i32>,
        key_step: i32,
    ) -> Option<i32> {
        let (track, ends) = (
            Rect::from_center_size(rect.center(), vec2(rect.width(), 6.0)),
            *range.start() as f32..=*range.end() as f32,
        );
        let grabbed =
            touch.response.interact_pointer_pos().filter(|at| touch.response.dragged() || at.x > track.left() - 30.0);
        // A finger that has not gone sideways is scrolling the page.
        let (travel, step) = self.ui.input(|input| (input.pointer.total_drag_delta(), input.pointer.delta()));
        let is_scrolling = self.keymap.device == Device::Touch
            && !touch.response.clicked()
            && travel.is_none_or(|travel| travel.x.abs() <= travel.y.abs().max(6.0));
        if is_scrolling && touch.response.dragged() {
            self.ui.scroll_with_delta(vec2(0.0, step.y));
        }
        let dragged = grabbed
            .filter(|_| !is_scrolling)
            .map(|at| egui::remap_clamp(at.x, track.x_range(), ends.clone()).round() as i32);
        let moved = dragged.unwrap_or(value + key_step * self.sideways(touch)).clamp(*range.start(), *range.end());

        let knob = pos2(egui::remap(moved as f32, ends, track.x_range()), track.center().y);
        self.fill(track, 3.0, self.look.background);
        self.fill(track.with_max_x(knob.x), 3.0, self.accent);
        self.ui.painter().circle_filled(knob, (rect.height() * 0.4).min(9.0), colour32(self.accent));
        (moved != value).then_some(moved)
    }

    /// Makes all of `rect` one widget for pointers that draws nothing. Gives where it is being held.
    pub fn grip(&mut self, id: &str, rect: Rect) -> Option<egui::Pos2> {
        self.for_pointer_only(|page| page.touch(id, rect, Sense::CLICK | Sense::DRAG)).response.interact_pointer_pos()
    }

    /// Whether a pointer is down, so that all of a drag can be taken as one change.
    pub fn is_dragging(&self) -> bool {
        self.ui.input(|input| input.pointer.primary_down())
    }

    /// Draws a text field, which takes typing while it has the focus. Says whether Enter was pressed in it.
    pub fn field(&mut self, rect: Rect, id: &'static str, text: &mut String, most_characters: usize) -> bool {
        let touch = self.touch(id, rect, Sense::CLICK);
        self.plate(rect, &touch, self.look.background);
        let is_asked_for = platform::IS_BROWSER && self.keymap.device == Device::Touch;
        if is_asked_for
            && touch.response.clicked()
            && let Some(answer) = platform::ask_for_text(&self.say(id), text)
        {
            *text = answer.chars().take(most_characters).collect();
        }
        let takes_keys = touch.has_focus && !is_asked_for;
        let hint = egui::RichText::new(self.say(id)).color(colour32(self.look.muted));
        let edit_id = touch.response.id.with("edit");
        // Text that was not typed here, such as another path, is typed on from its end.
        let last: Option<String> = self.ui.data(|data| data.get_temp(touch.response.id));
        if last.as_ref() != Some(text) {
            let mut state = TextEditState::default();
            state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
            state.store(self.ui.ctx(), edit_id);
        }
        let edit = egui::TextEdit::singleline(text)
            .id(edit_id)
            .char_limit(most_characters)
            .hint_text(hint)
            .frame(egui::Frame::NONE)
            .vertical_align(Align::Center)
            .return_key(None)
            .interactive(takes_keys);
        if takes_keys && !self.ui.memory(|memory| memory.has_focus(edit_id)) {
            self.ui.memory_mut(|memory| memory.request_focus(edit_id));
        }
        self.ui.place(rect.shrink2(vec2(PADDING, 0.0)), edit);
        self.ui.data_mut(|data| data.insert_temp(touch.response.id, text.clone()));
        self.focus.is_typing |= takes_keys;
        touch.has_focus && self.take(Nav::Enter)
    }
}
