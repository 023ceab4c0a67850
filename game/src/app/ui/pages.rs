//! The title screen, the loading screen, and the small dialogs.

use super::{
    Item, Page,
    layout::Part,
    palette::{CORAL, GOLD},
};
use crate::{common::hud::Ending, levels::LEVELS, session::Request};
use fyrox::{
    asset::{io::ResourceIo, manager::ResourceManager},
    core::futures::FutureExt,
    resource::texture::{Texture, TextureResource},
};
use std::path::{Path, PathBuf};

/// A picture of each level, from `data/title`.
pub struct Posters([Option<TextureResource>; 3]);

impl Posters {
    const ASPECT: f32 = 16.0 / 9.0;

    pub fn files() -> [PathBuf; 3] {
        LEVELS.map(|level| format!("data/title/{}.jpg", level.name).into())
    }

    pub fn request(resources: &ResourceManager) -> Self {
        let (paths, io) = (Self::files(), resources.resource_io());
        Self(paths.map(|path| {
            io.exists_sync(&path)
                .then(|| resources.request::<Texture>(path))
        }))
    }

    /// Puts a level's picture behind a page, once it is loaded.
    pub fn hang(&self, page: &mut Part, level: Option<usize>) {
        let poster = level.and_then(|level| self.0[level].as_ref());
        let poster = poster.filter(|poster| poster.is_ok());
        page.get("poster")
            .show(poster, |image, poster| image.cover(poster, Self::ASPECT));
    }
}

/// The scenes under `data` but for the three levels, their parts, and any folder of prefabs.
pub fn users_levels(data: &Path, io: &dyn ResourceIo) -> Vec<PathBuf> {
    let ours = LEVELS.map(|level| data.join(level.name));
    let is_left_out = |path: &Path| {
        path.file_name()
            .is_some_and(|name| name.eq_ignore_ascii_case("prefabs"))
            || ours.contains(&path.with_extension(""))
    };
    let is_level = |path: &PathBuf| {
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("rgs"))
            && !path
                .ancestors()
                .take_while(|&it| it != data)
                .any(is_left_out)
    };
    let listing = io.walk_directory(data, usize::MAX).now_or_never();
    let mut levels = Vec::from_iter(listing.into_iter().flatten().flatten().filter(is_level));
    levels.sort();
    levels
}

/// `data/starters/first-person.rgs` is "First person".
fn title_of(scene: &Path) -> String {
    let stem = scene.file_stem().unwrap_or_default().to_string_lossy();
    let mut letters = stem.chars().map(|c| if "-_".contains(c) { ' ' } else { c });
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

fn name_of(request: &Request) -> String {
    let level = request.level.map(|level| level.title.to_owned());
    level.unwrap_or_else(|| title_of(&request.path()))
}

fn buttons<const N: usize>(page: &mut Part, buttons: [(&str, Item); N]) {
    for (name, item) in buttons {
        page.get(name).item(item);
    }
}

/// A web page has nothing to quit to.
fn quit_button(page: &mut Part) {
    match cfg!(target_family = "wasm") {
        true => page.get("quit").visible(false),
        false => page.get("quit").item(Item::Quit),
    };
}

fn level_buttons(page: &mut Part) {
    for (index, level) in LEVELS.iter().enumerate() {
        page.get(level.name).item(Item::Level(index));
    }
}

pub fn title(page: &mut Part, scenes: &[PathBuf]) {
    level_buttons(page);
    page.get("more").visible(!scenes.is_empty());
    page.get("scenes")
        .list(scenes.iter().enumerate(), |button, (index, scene)| {
            button.item(Item::Scene(index));
            button.get("label").text(&title_of(scene));
        });
    let settings = Item::Open(Page::Settings);
    buttons(page, [("settings", settings)]);
    quit_button(page);
}

/// `progress` runs from 0 to 1.
pub fn loading(page: &mut Part, posters: &Posters, request: &Request, progress: f32) {
    let level = LEVELS.iter().position(|&it| Some(it) == request.level);
    posters.hang(page, level);
    page.get("title").text(&name_of(request));
    page.get("blurb")
        .text(request.level.map_or("", |level| level.blurb));
    page.get("progress").progress(progress);
}

pub fn pause(page: &mut Part, level: &str) {
    page.get("level").text(&level.to_uppercase());
    buttons(
        page,
        [
            ("resume", Item::Back),
            ("restart", Item::Restart),
            ("lab", Item::Open(Page::Lab)),
            ("settings", Item::Open(Page::Settings)),
            ("title screen", Item::Open(Page::Title)),
        ],
    );
    quit_button(page);
    level_buttons(page);
}

pub fn leave(page: &mut Part, level: &str, next: &Request) {
    page.get("level").text(&level.to_uppercase());
    page.get("question")
        .text(&format!("Start {}?", name_of(next)));
    buttons(page, [("stay", Item::Back), ("leave", Item::Leave)]);
}

pub fn ending(page: &mut Part, ending: &Ending) {
    let (verdict, colour) = match ending.won {
        true => ("VICTORY", GOLD),
        false => ("DEFEAT", CORAL),
    };
    page.get("verdict").text(verdict).colour(colour);
    page.get("rule").colour(colour);
    page.get("title").text(&ending.title);
    page.get("summary").text(&ending.summary);
    let title = Item::Open(Page::Title);
    buttons(page, [("restart", Item::Restart), ("title screen", title)]);
    level_buttons(page);
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::asset::io::FsResourceIo;
    use std::fs;

    #[test]
    fn users_levels_are_the_scenes_that_are_neither_ours_nor_prefabs() {
        let data = tempfile::tempdir().unwrap();
        let files = "mine.rgs mine/drill.rgs prefabs/door.rgs castle.rgs.meta castle/keep.png \
                     castle.rgs starters/first-person.rgs île_verte.RGS";
        for file in files.split(' ').map(|file| data.path().join(file)) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "").unwrap();
        }
        let levels = users_levels(data.path(), &FsResourceIo);
        let titles = Vec::from_iter(levels.iter().map(|scene| title_of(scene)));
        assert_eq!(titles, ["Castle", "First person", "Île verte"]);
    }
}
