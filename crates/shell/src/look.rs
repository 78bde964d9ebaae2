//! The theme as the player's settings and the current game shape it.

use std::collections::BTreeSet;

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};
use masume_content::{Files, formats::Picture};

use crate::{
    ShellSystems,
    assets::Content,
    settings::{ColourVision, Quality, Settings},
    theme::{Palette, Suit, THEME, Theme, contrast},
};

pub(crate) fn plugin(app: &mut App) {
    let look = Look::new(app.world().resource::<Content>().files(), app.world().resource(), false);
    app.insert_resource(look).add_systems(
        PreUpdate,
        derive_look
            .in_set(ShellSystems::Derive)
            .run_if(resource_changed::<Content>.or_eager(resource_changed::<Settings>)),
    );
}

/// All that drawing code needs to know. It derefs to the [`Theme`].
#[derive(Resource, Clone, Debug, PartialEq, Deref)]
pub struct Look {
    #[deref]
    theme: Theme,
    palette: Palette,
    pictures: BTreeSet<String>,
    /// Whether shakes, flashes and flying things are left out.
    pub reduced_motion: bool,
    /// Whether costly effects are left out.
    pub low_quality: bool,
}

impl Look {
    fn new(files: &Files, settings: &Settings, is_software_adapter: bool) -> Self {
        let theme = files.get(THEME).clone();
        Self {
            palette: match settings.colour_vision {
                ColourVision::Standard => theme.palettes.standard,
                ColourVision::RedGreen => theme.palettes.red_green,
                ColourVision::BlueYellow => theme.palettes.blue_yellow,
            },
            theme,
            pictures: files.of_format::<Picture>().map(|(path, _)| path.to_owned()).collect(),
            reduced_motion: settings.reduced_motion,
            low_quality: match settings.quality {
                Quality::Auto => is_software_adapter,
                Quality::Low => true,
                Quality::High => false,
            },
        }
    }

    /// The colour of a piece, in the player's palette.
    pub fn colour_of(&self, suit: Suit) -> Color {
        self.palette.of(suit)
    }

    /// The text colour or the background colour, whichever reads better on `fill`.
    pub fn ink_on(&self, fill: Color) -> Color {
        if contrast(self.text, fill) > contrast(self.background, fill) { self.text } else { self.background }
    }

    /// Whether there is an image at `path` in the assets.
    pub fn has_picture(&self, path: &str) -> bool {
        self.pictures.contains(path)
    }
}

fn derive_look(
    content: Res<Content>,
    settings: Res<Settings>,
    adapter: Option<Res<RenderAdapterInfo>>,
    mut look: ResMut<Look>,
) {
    let is_software = adapter.is_some_and(|adapter| adapter.device_type == wgpu::DeviceType::Cpu);
    look.set_if_neq(Look::new(content.files(), &settings, is_software));
}
