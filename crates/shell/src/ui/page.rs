//! A surface to draw on, and how a widget on it is hovered, focused and pressed.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext, PrimaryEguiContext,
    egui::{self, LayerId, Order, Rect, Sense, UiBuilder},
};

use super::{Focus, Layout, Nav, SidePanel, focus::Widget, style::Textures};
use crate::{
    flow::{Dialogs, Request},
    game::Session,
    input::{Control, Input, InputQueue, Keymap},
    look::Look,
    notice::Notice,
    rest::Rest,
    sound::Cue,
    text::{Phrase, Translator},
};

/// How far in front a page is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Depth {
    /// Words on the board.
    Board,
    /// The launcher and the panels. They cannot be used while a dialog is open.
    Screen,
    /// The open dialog.
    Dialog,
    /// Notices, over everything.
    Notice,
}

/// Shows pages, in a system of `EguiPrimaryContextPass`.
#[derive(SystemParam)]
pub struct Pages<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext, With<PrimaryEguiContext>>,
    look: Res<'w, Look>,
    layout: Res<'w, Layout>,
    keymap: Res<'w, Keymap>,
    translator: Res<'w, Translator>,
    textures: Res<'w, Textures>,
    dialogs: Res<'w, Dialogs>,
    session: Option<Res<'w, Session>>,
    pub(super) panel: ResMut<'w, SidePanel>,
    focus: ResMut<'w, Focus>,
    queue: ResMut<'w, InputQueue>,
    rest: ResMut<'w, Rest>,
    requests: MessageWriter<'w, Request>,
    cues: MessageWriter<'w, Cue>,
    /// Notices go this way, so that a system with pages may have its own writer of them.
    commands: Commands<'w, 's>,
    /// Gives each system's widgets ids of their own.
    name: bevy::ecs::system::SystemName,
}

#[derive(Default)]
pub(super) struct Outbox {
    requests: Vec<Request>,
    cues: Vec<Cue>,
    notices: Vec<Notice>,
    pub buttons: Vec<(Control, bool)>,
}

/// Where widgets are put. Coordinates are egui's points.
pub struct Page<'a> {
    /// The theme.
    pub look: &'a Look,
    /// The parts of the window.
    pub layout: &'a Layout,
    /// The bindings, for hints.
    pub keymap: &'a Keymap,
    /// The colour of what matters most. It starts as the current game's.
    pub accent: Color,
    pub(crate) ui: &'a mut egui::Ui,
    pub(super) translator: &'a Translator,
    pub(super) textures: &'a Textures,
    pub(super) focus: &'a mut Focus,
    pub(super) outbox: &'a mut Outbox,
    is_live: bool,
    has_keys: bool,
}

/// What the player is doing to a widget.
pub(super) struct Touch {
    pub response: egui::Response,
    pub is_lit: bool,
    pub has_focus: bool,
}

impl Pages<'_, '_> {
    /// Shows a page. If it is a `menu`, keys and pad move among its widgets; otherwise they are for pointers only.
    pub fn show(&mut self, depth: Depth, menu: Option<&'static str>, draw: impl FnOnce(&mut Page)) {
        let order = match depth {
            Depth::Board => Order::Background,
            Depth::Screen => Order::Middle,
            Depth::Dialog => Order::Foreground,
            Depth::Notice => Order::Tooltip,
        };
        let builder = UiBuilder::new().layer_id(LayerId::new(order, egui::Id::new(depth))).max_rect(self.layout.screen);
        let mut ui =
            egui::Ui::new(self.context.get_mut().clone(), egui::Id::new((&*self.name.name(), depth, menu)), builder);

        let is_live = depth == Depth::Dialog || self.dialogs.top().is_none();
        let menu = menu.filter(|_| is_live);
        self.focus.menu = menu.unwrap_or(self.focus.menu);
        let first_widget = self.focus.widgets.len();
        let mut outbox = Outbox::default();
        draw(&mut Page {
            look: &self.look,
            layout: &self.layout,
            keymap: &self.keymap,
            accent: self
                .session
                .as_ref()
                .map_or(self.look.accent, |session| self.look.accent_of(session.descriptor.id)),
            ui: &mut ui,
            translator: &self.translator,
            textures: &self.textures,
            focus: &mut self.focus,
            outbox: &mut outbox,
            is_live,
            has_keys: menu.is_some(),
        });
        if menu.is_some() && self.focus.navigate(first_widget) {
            outbox.cues.push(Cue::new("focus"));
        }

        if !outbox.requests.is_empty() || !outbox.cues.is_empty() || !outbox.buttons.is_empty() {
            self.rest.stay_awake();
        }
        self.requests.write_batch(outbox.requests);
        self.cues.write_batch(outbox.cues);
        for notice in outbox.notices {
            self.commands.write_message(notice);
        }
        for (control, is_down) in outbox.buttons {
            self.queue.set(Input::Button(control.id), is_down);
        }
    }
}

impl Page<'_> {
    /// Sends a request to the shell.
    pub fn request(&mut self, request: Request) {
        self.outbox.requests.push(request);
    }

    /// Tells the player something in a notice.
    pub fn tell(&mut self, phrase: impl Into<Phrase>) {
        self.outbox.notices.push(Notice::info(phrase));
    }

    /// Plays a sound.
    pub fn cue(&mut self, name: &'static str) {
        self.outbox.cues.push(Cue::new(name));
    }

    /// The words for `phrase`.
    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.translator.say(&phrase.into())
    }

    /// Whether `nav` was pressed. No other widget gets it then.
    pub fn take(&mut self, nav: Nav) -> bool {
        self.has_keys && self.focus.nav.take_if(|pressed| *pressed == nav).is_some()
    }

    /// Whether `key` was pressed with Ctrl, or with Command on a Mac, while no dialog covers this page.
    pub fn take_shortcut(&mut self, key: egui::Key) -> bool {
        self.is_live && self.ui.input_mut(|input| input.consume_key(egui::Modifiers::COMMAND, key))
    }

    /// Whether the widget `id` has the focus.
    pub fn has_focus(&self, id: &str) -> bool {
        self.focused() == Some(id)
    }

    /// The id of the widget that has the focus, if the keys are on this page.
    pub fn focused(&self) -> Option<&str> {
        self.focus.current().filter(|_| self.has_keys)
    }

    /// Gives the focus to the widget `id`.
    pub fn move_focus_to(&mut self, id: &str) {
        self.focus.chosen.insert(self.focus.menu, id.to_owned());
    }

    /// Presses and releases `control`, as its key would.
    pub fn tap(&mut self, control: Control) {
        self.outbox.buttons.extend([(control, true), (control, false)]);
    }

    /// The next `height` points of a column, as [`Page::column`] starts one.
    pub fn row(&mut self, height: f32) -> Rect {
        self.ui.allocate_space(egui::vec2(self.ui.available_width(), height)).1
    }

    /// Fills `rect` with rows from the top, scrolling if they do not fit. Gives the height that they need.
    pub fn column(&mut self, rect: Rect, draw: impl FnOnce(&mut Page)) -> f32 {
        // The margin leaves room for focus rings inside the clipped area, and for a scroll bar beside the rows.
        const MARGIN: egui::Margin = egui::Margin::symmetric(14, 5);
        let mut outer = self.ui.new_child(UiBuilder::new().max_rect(rect + MARGIN));
        let scrolled = egui::ScrollArea::vertical().auto_shrink(false).animated(false).show(&mut outer, |ui| {
            // egui gives the wheel only to its own windows and panels, and a page is neither.
            if self.is_live && ui.input(|input| input.pointer.hover_pos().is_some_and(|at| rect.contains(at))) {
                ui.scroll_with_delta(ui.input(|input| input.smooth_scroll_delta));
            }
            egui::Frame::NONE.inner_margin(MARGIN).show(ui, |ui| {
                draw(&mut Page { ui, focus: self.focus, outbox: self.outbox, ..*self });
            });
        });
        scrolled.content_size.y - MARGIN.sum().y
    }

    /// Draws widgets that keys and pad pass over.
    pub(super) fn for_pointer_only<R>(&mut self, draw: impl FnOnce(&mut Page) -> R) -> R {
        let mut unfocused = Focus::default();
        draw(&mut Page { ui: self.ui, focus: &mut unfocused, outbox: self.outbox, has_keys: false, ..*self })
    }

    pub(super) fn touch(&mut self, id: &str, rect: Rect, sense: Sense) -> Touch {
        let response =
            self.ui.interact(rect, self.ui.layer_id().id.with(id), if self.is_live { sense } else { Sense::hover() });
        let is_hovered = self.is_live && response.hovered();
        if self.is_live {
            self.focus.widgets.push(Widget { id: id.to_owned(), rect });
        }
        if is_hovered {
            self.ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
        }
        if !self.has_keys {
            return Touch { response, is_lit: is_hovered, has_focus: false };
        }
        // A pointer that lies still does not fight the keys for the focus.
        let is_pointed_at = is_hovered && self.ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
        if is_pointed_at || response.clicked() || self.focus.current().is_none() {
            self.move_focus_to(id);
        }
        let has_focus = self.has_focus(id);
        if has_focus && self.focus.has_moved {
            self.ui.scroll_to_rect(rect.expand(24.0), None);
        }
        Touch { response, is_lit: has_focus, has_focus }
    }

    /// Whether a widget was clicked, or confirmed while it had the focus.
    pub(super) fn is_activated(&mut self, touch: &Touch) -> bool {
        touch.response.clicked() || (touch.has_focus && (self.take(Nav::Enter) || self.take(Nav::Space)))
    }

    /// Makes all of `rect` one widget that draws nothing. Gives whether it is lit, and whether it was activated.
    pub fn hotspot(&mut self, id: &str, rect: Rect) -> (bool, bool) {
        let touch = self.for_pointer_only(|page| page.touch(id, rect, Sense::CLICK));
        (touch.is_lit, touch.response.clicked())
    }
}
