//! The title screen and the loading screen.

use super::{
    Item, Page,
    kit::*,
    view::{Corner::*, View},
};
use crate::levels::{LEVELS, LevelInfo};
use fyrox::{
    asset::manager::ResourceManager,
    core::{color::Color, math::Rect},
    resource::texture::{Texture, TextureResource},
};
use glam::Vec2;
use std::path::PathBuf;

/// The shape of the pictures in `data/title`.
const ASPECT: f32 = 16.0 / 9.0;
const CARD_WIDTH: f32 = 330.0;

/// A picture of each level.
pub struct Posters([Option<TextureResource>; 3]);

impl Posters {
    pub fn request(resources: &ResourceManager) -> Self {
        let paths = LEVELS.map(|level| PathBuf::from(format!("data/title/{}.jpg", level.name)));
        Self(paths.map(|path| path.exists().then(|| resources.request::<Texture>(path))))
    }

    /// The middle of a level's picture, cut to the shape of `room`. A plain fill until it is loaded.
    fn view(&self, level: Option<usize>, room: Vec2) -> View {
        let Some(texture) = level
            .and_then(|index| self.0[index].as_ref())
            .filter(|texture| texture.is_ok())
        else {
            return View::empty().fill(gradient(Color::opaque(52, 44, 88), NIGHT));
        };
        let aspect = room.x / room.y;
        let size = Vec2::new(aspect / ASPECT, ASPECT / aspect).min(Vec2::ONE);
        let corner = (Vec2::ONE - size) / 2.0;
        View::picture(texture, Rect::new(corner.x, corner.y, size.x, size.y))
    }

    /// A level's picture, darkened by an alpha at the top and one at the bottom.
    pub fn backdrop(&self, level: Option<usize>, room: Vec2, shade: [u8; 2]) -> View {
        let [top, bottom] = shade.map(|alpha| NIGHT.with_new_alpha(alpha));
        View::layers([
            self.view(level, room),
            View::empty().fill(gradient(top, bottom)),
        ])
        .fill(NIGHT)
    }
}

/// `featured` is the level whose picture fills the background.
pub fn view(posters: &Posters, featured: usize, room: Vec2, focus: Focus) -> View {
    let heading = View::column(
        2.0,
        [
            View::text("D I O R A M A", 76.0, PAPER).bold().at(Top),
            View::empty()
                .fill(GOLD)
                .size(84.0, 3.0)
                .margin(0.0, 6.0)
                .at(Top),
            View::text(
                "Three small worlds, and the rendering tricks that hold them up",
                20.0,
                PAPER,
            )
            .at(Top),
        ],
    );
    let cards = LEVELS
        .iter()
        .enumerate()
        .map(|(index, level)| card(posters, index, level, focus));
    let buttons = [
        (Item::Open(Page::Settings), "Settings"),
        (Item::Quit, "Quit"),
    ];
    let buttons = buttons.map(|(item, label)| focus.button(item, label).width(170.0));
    let content = View::column(
        40.0,
        [
            heading,
            View::row(22.0, cards).at(Top),
            View::row(14.0, buttons).at(Top),
        ],
    );
    View::layers([
        posters.backdrop(Some(featured), room, [165, 235]),
        content.at(Centre),
    ])
    .backing()
}

fn card(posters: &Posters, index: usize, level: &LevelInfo, focus: Focus) -> View {
    let (item, size) = (
        Item::Level(index),
        Vec2::new(CARD_WIDTH, CARD_WIDTH / ASPECT),
    );
    let lit = focus.is(item);
    let shade = View::empty().fill(NIGHT.with_new_alpha(if lit { 0 } else { 70 }));
    let picture = View::layers([posters.view(Some(index), size), shade]).size(size.x, size.y);
    let title = View::text(level.title, 24.0, if lit { GOLD } else { PAPER })
        .bold()
        .at(Left);
    let words = View::column(
        6.0,
        [
            View::layers([title, keycap((index + 1).to_string()).at(Right)]),
            View::text(level.blurb, 16.0, MUTED)
                .wrap(CARD_WIDTH - 36.0)
                .height(60.0),
        ],
    );
    let content = View::column(0.0, [picture, words.margins([18.0, 14.0, 18.0, 4.0])]);
    View::layers([content])
        .fill(PANEL)
        .edge(2.0, if lit { GOLD } else { LINE })
        .item(item)
}

/// `progress` runs from 0 to 1.
pub fn loading(posters: &Posters, level: Option<&LevelInfo>, progress: f32, room: Vec2) -> View {
    let index = LEVELS.iter().position(|&other| Some(other) == level);
    let words = View::column(
        8.0,
        [
            caption("Loading", GOLD),
            View::text(level.map_or("Your scene", |level| level.title), 44.0, PAPER).bold(),
            View::text(level.map_or("", |level| level.blurb), 18.0, MUTED),
            gauge(room.x - 160.0, 5.0, progress, GOLD).margins([0.0, 12.0, 0.0, 0.0]),
        ],
    );
    View::layers([
        posters.backdrop(index, room, [40, 250]),
        words.margin(80.0, 70.0).at(Bottom),
    ])
}
