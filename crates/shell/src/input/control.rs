use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// A key or button that a control can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Binding {
    /// A key by its place, such as the four that are WASD on a US keyboard.
    Key(KeyCode),
    /// The key that types this lowercase letter, wherever the layout puts it.
    Letter(char),
    /// The right mouse button. The left one is the pointer's.
    RightClick,
    /// A pad button. The left stick presses the D-pad.
    Pad(GamepadButton),
}

/// How a held control repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    /// As keys do in a menu.
    Typing,
    /// With the delay and rate in the settings, and whatever any other player holds.
    Shifting(u8),
}

/// What a control is bound to: two keys, then a pad button.
pub type Bindings = [Option<Binding>; 3];

/// Something that the player can press, whatever it is bound to.
///
/// ```
/// # use bevy::prelude::*;
/// # use masume_shell::input::Control;
/// const UNDO: Control = Control::new("chess-undo").letter('z').pad(GamepadButton::LeftTrigger).on_screen();
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    /// The id of the message that names it, and its key in the settings.
    pub id: &'static str,
    /// What it is bound to until the player says otherwise.
    pub defaults: Bindings,
    /// How holding it presses it again and again, if it does.
    pub repeat: Option<Repeat>,
    /// Whether it has a button below the board, for the mouse and touch.
    pub has_button: bool,
    /// Whether the result of a game offers it too.
    pub is_in_result: bool,
    /// Whether the pause menu offers it too.
    pub is_in_pause: bool,
    /// The id of the message that names the only mode that it is for, if it is not for all.
    pub mode: Option<&'static str>,
}

impl Control {
    /// The slot of [`Bindings`] that holds the pad button.
    pub const PAD_SLOT: usize = 2;

    /// A control that is bound to nothing yet.
    pub const fn new(id: &'static str) -> Self {
        Self {
            id,
            defaults: [None; 3],
            repeat: None,
            has_button: false,
            is_in_result: false,
            is_in_pause: false,
            mode: None,
        }
    }

    /// Binds a key by its place.
    pub const fn key(self, key: KeyCode) -> Self {
        self.on_keyboard(Binding::Key(key))
    }

    /// Binds the key that types a lowercase letter.
    pub const fn letter(self, letter: char) -> Self {
        self.on_keyboard(Binding::Letter(letter))
    }

    /// Binds the right mouse button, in a key's place.
    pub const fn right_click(self) -> Self {
        self.on_keyboard(Binding::RightClick)
    }

    /// Binds a pad button.
    pub const fn pad(mut self, button: GamepadButton) -> Self {
        self.defaults[Self::PAD_SLOT] = Some(Binding::Pad(button));
        self
    }

    /// Makes it repeat while held.
    pub const fn repeating(self) -> Self {
        Self { repeat: Some(Repeat::Typing), ..self }
    }

    /// Makes it repeat as the sideways move of the player with this number.
    pub const fn shifting(self, player: u8) -> Self {
        Self { repeat: Some(Repeat::Shifting(player)), ..self }
    }

    /// Gives it a button below the board.
    pub const fn on_screen(self) -> Self {
        Self { has_button: true, ..self }
    }

    /// Gives it a button in the result of a game.
    pub const fn in_result(self) -> Self {
        Self { is_in_result: true, ..self }
    }

    /// Gives it a button in the pause menu.
    pub const fn in_pause(self) -> Self {
        Self { is_in_pause: true, ..self }
    }

    /// Lets it share its keys with the controls of other modes. A press gives all of them, and the game heeds its own.
    pub const fn only_in(self, mode: &'static str) -> Self {
        Self { mode: Some(mode), ..self }
    }

    const fn on_keyboard(mut self, binding: Binding) -> Self {
        assert!(self.defaults[1].is_none(), "a control has at most two keys");
        self.defaults[self.defaults[0].is_some() as usize] = Some(binding);
        self
    }
}
