//! Gives egui the fonts, images, zoom and colours of the assets and settings.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPostUpdateSet, PrimaryEguiContext,
    egui::{self, ColorImage, FontData, FontDefinitions, FontFamily, FontId, TextureHandle, TextureOptions},
};
use masume_content::formats::{Picture, Typeface};

use super::{Layout, paint::colour32};
use crate::{
    assets::{Content, FONT},
    look::Look,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Textures>().add_systems(
        PostUpdate,
        (
            (load_fonts, load_textures).run_if(resource_changed::<Content>),
            apply_theme.run_if(resource_changed::<Look>),
            apply_zoom.run_if(resource_changed::<Layout>),
        )
            .before(EguiPostUpdateSet::EndPass),
    );
}

type Context<'w, 's> = Single<'w, 's, &'static mut EguiContext, With<PrimaryEguiContext>>;

/// The images among the assets, by path.
#[derive(Resource, Default, Deref)]
pub(super) struct Textures(HashMap<String, TextureHandle>);

/// A font that the player dropped in comes first. The built-in one supplies the glyphs that it lacks.
fn load_fonts(content: Res<Content>, mut context: Context) {
    let builtin = content.builtin().get(FONT);
    let dropped_in = content.files().of_format::<Typeface>().filter(|(_, font)| !std::ptr::eq(*font, builtin));
    let mut fonts = FontDefinitions::empty();
    for (name, Typeface(bytes)) in dropped_in.chain([("built-in", builtin)]) {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_owned(bytes.clone())));
        for family in [FontFamily::Proportional, FontFamily::Monospace] {
            fonts.families.entry(family).or_default().push(name.to_owned());
        }
    }
    context.get_mut().set_fonts(fonts);
}

fn load_textures(content: Res<Content>, mut context: Context, mut textures: ResMut<Textures>) {
    let load = |(path, Picture(image)): (&str, &Picture)| {
        let pixels =
            ColorImage::from_rgba_unmultiplied([image.width() as usize, image.height() as usize], image.as_raw());
        (path.to_owned(), context.get_mut().load_texture(path, pixels, TextureOptions::LINEAR))
    };
    textures.0 = content.files().of_format().map(load).collect();
}

fn apply_theme(look: Res<Look>, mut context: Context) {
    context.get_mut().options_mut(|options| {
        // With one pass a frame, no press can be acted on twice.
        options.max_passes = std::num::NonZero::<usize>::MIN;
        options.zoom_with_keyboard = false;
        options.theme_preference = egui::ThemePreference::Dark;
    });
    context.get_mut().all_styles_mut(|style| {
        style.override_font_id = Some(FontId::proportional(look.text_sizes.body.as_f32()));
        style.spacing.item_spacing = egui::vec2(8.0, 8.0);
        style.spacing.scroll = egui::style::ScrollStyle {
            floating_width: 4.0,
            dormant_handle_opacity: 0.6,
            ..egui::style::ScrollStyle::floating()
        };
        style.animation_time = if look.reduced_motion { 0.0 } else { 0.12 };
        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(colour32(look.text));
        visuals.extreme_bg_color = colour32(look.background);
        visuals.selection.bg_fill = colour32(look.raised.mix(&look.muted, 0.3));
        visuals.selection.stroke.color = colour32(look.text);
        visuals.text_cursor.stroke.color = colour32(look.text);
        // A blinking cursor would never let the program rest.
        visuals.text_cursor.blink = false;
        for widget in [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active] {
            widget.fg_stroke.color = colour32(look.muted);
        }
    });
}

fn apply_zoom(layout: Res<Layout>, mut context: Context) {
    context.get_mut().set_zoom_factor(layout.zoom);
}
