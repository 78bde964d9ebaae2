//! Asset files that come one by one and without their folder, as they do when dropped on a page.

use bevy::prelude::*;
use masume_content::Change;

use super::{Content, report};
use crate::{
    game::{Games, Session},
    notice::Notice,
    rest::Rest,
    text::Phrase,
};

/// A game inserts this while it opens dropped files that are no assets. They come as Bevy's `FileDragAndDrop`.
#[derive(Resource, Default)]
pub struct OpensFiles;

/// Overrides the asset that a file of this `name` stands for. Says `false` if it is for the game in play to open.
pub fn take_in_dropped(world: &mut World, name: &str, bytes: &[u8]) -> bool {
    let game = world.get_resource::<Session>().map(|session| session.descriptor.id);
    let games: Vec<&str> = world.resource::<Games>().iter().map(|game| game.descriptor.id).collect();
    let is_wanted = world.contains_resource::<OpensFiles>();
    world.resource_mut::<Rest>().stay_awake();
    let mut content = world.resource_mut::<Content>();
    let notice = match &content.pack().places_for(name, game, &games)[..] {
        [path] => match content
            .bypass_change_detection()
            .override_file(path, bytes)
            .inspect(|change| report(change, &mut content))
        {
            Some(Change::Rejected(_)) => return true,
            _ => Notice::info(Phrase::new("notice-dropped").with("path", path.clone())),
        },
        [] if is_wanted => return false,
        [] => Notice::warning(Phrase::new("notice-dropped-unknown").with("name", name.to_owned())),
        several => Notice::warning(
            Phrase::new("notice-dropped-ambiguous").with("name", name.to_owned()).with("paths", several.join(", ")),
        ),
    };
    world.write_message(notice);
    true
}
