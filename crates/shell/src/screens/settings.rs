//! The settings. Each takes effect as it is changed.

use std::path::Path;

use bevy::prelude::*;
use masume_content::Bounded;

use crate::{
    Config,
    assets::Content,
    flow::{Dialog, Request},
    notice::Notice,
    settings::{ColourVision, Quality, Settings},
    text::{Language, Phrase},
    ui::{Button, Page, Pages, ROW, columns},
};

pub(super) fn show(
    content: Res<Content>,
    (mut settings, mut config): (ResMut<Settings>, ResMut<Config>),
    mut notices: MessageWriter<Notice>,
    mut pages: Pages,
) {
    pages.dialog("settings", "menu-settings", 620.0, |page| {
        let mut edited = settings.clone();
        let shown_language = config.language.or(edited.language);
        let language = choose_language(page, shown_language);
        if language != shown_language {
            (edited.language, config.language) = (language, None);
            settings.set_changed();
        }
        edit(page, &mut edited);
        settings.set_if_neq(edited);

        let mut buttons = columns(page.row(ROW), 1 + usize::from(config.assets.is_some()), 8.0);
        if buttons.next().is_some_and(|rect| page.button(rect, Button::new("settings-controls"))) {
            page.request(Request::Open(Dialog::Controls));
        }
        if let Some((rect, folder)) = buttons.next().zip(config.assets.as_ref())
            && page.button(rect, Button::new("settings-assets"))
        {
            notices.write(fill_and_open(&content, folder));
        }
    });
}

fn choose_language(page: &mut Page, mut language: Option<Language>) -> Option<Language> {
    let choices = [
        (None, "settings-language-system".into()),
        // Each in its own words, so that it can be found from the other.
        (Some(Language::English), "English".to_owned().into()),
        (Some(Language::Japanese), "日本語".to_owned().into()),
    ];
    let row = page.row(ROW);
    page.choose(row, "settings-language", &choices, &mut language);
    language
}

fn edit(page: &mut Page, settings: &mut Settings) {
    let rows: [_; 7] = std::array::from_fn(|_| page.row(ROW));
    let [volume, mute, full_screen, scale, motion, colours, quality] = rows;

    if let Some(percent) = page.slider(volume, "settings-volume", settings.volume.get()) {
        settings.volume = Bounded::clamped(percent);
    }
    settings.muted ^= page.switch(mute, "settings-mute", settings.muted);
    settings.full_screen ^= page.switch(full_screen, "control-full-screen", settings.full_screen);
    let scales =
        [70, 85, 100, 115, 130, 150].map(|percent| (Bounded::clamped(percent), Phrase::from(format!("{percent}%"))));
    page.choose(scale, "settings-scale", &scales, &mut settings.ui_scale);
    settings.reduced_motion ^= page.switch(motion, "settings-motion", settings.reduced_motion);

    let visions = [
        (ColourVision::Standard, "settings-colours-standard".into()),
        (ColourVision::RedGreen, "settings-colours-red-green".into()),
        (ColourVision::BlueYellow, "settings-colours-blue-yellow".into()),
    ];
    page.choose(colours, "settings-colours", &visions, &mut settings.colour_vision);
    let is_auto_low = settings.quality == Quality::Auto && page.look.low_quality;
    let qualities = [
        (Quality::Auto, if is_auto_low { "settings-quality-auto-low" } else { "settings-quality-auto" }.into()),
        (Quality::Low, "settings-quality-low".into()),
        (Quality::High, "settings-quality-high".into()),
    ];
    page.choose(quality, "settings-quality", &qualities, &mut settings.quality);
}

fn fill_and_open(content: &Content, folder: &Path) -> Notice {
    if let Err(fault) = content.pack().export(folder) {
        return Notice::warning(fault.to_string());
    }
    let path = folder.display().to_string();
    match crate::platform::reveal(folder) {
        Ok(()) => Notice::info(Phrase::new("notice-assets-opened").with("path", path)),
        Err(_) => Notice::warning(Phrase::new("notice-assets-not-opened").with("path", path)),
    }
}
