//! Every picture of the wilds.

pub mod flora;
mod paint;
pub mod sky;
mod splashes;
pub mod sprites;
pub mod swatches;
pub mod tiles;

pub use paint::palette;

use crate::output::{Output, Result, Sampling, resource};
use diorama_game::wilds::Element;
use fyrox::resource::texture::TextureResource;
use fyrox_diorama::Picture;

pub fn write(output: &mut Output) -> Result {
    let (tiles, normals) = tiles::paint();
    let mut pictures = vec![
        ("tiles".to_owned(), tiles),
        ("tile-normals".to_owned(), normals),
    ];
    let mut add = |name: &str, image| pictures.push((name.to_owned(), image));
    add("swatches", swatches::paint());
    add("flora", flora::paint());
    add("sprites", sprites::paint());
    add("void", sky::void());
    add("clouds", sky::clouds());
    add("runes", splashes::runes());
    add("arrow", splashes::arrow());
    add("mote", splashes::mote());
    add("glint", splashes::glint());
    for element in Element::ALL {
        add(
            &format!("splash-{}", element.name()),
            splashes::splash(element),
        );
    }
    for (name, image) in pictures {
        let sampling = match name.as_str() {
            "swatches" | "mote" | "glint" => Sampling::Smooth,
            _ => Sampling::Sprites,
        };
        output.png(&path(&name), &image, sampling)?;
    }
    for element in Element::ALL {
        let name = format!("overlay-{}", element.name());
        output.png(
            &path(&name),
            &splashes::overlay(element),
            Sampling::TiledSmooth,
        )?;
    }
    Ok(())
}

pub fn texture(name: &str) -> TextureResource {
    resource(&path(name))
}

pub fn picture(name: &str, pixels_per_metre: f32) -> Picture {
    let mut picture = Picture::default();
    picture.texture = Some(texture(name));
    picture.pixels_per_metre = pixels_per_metre;
    picture.pixel_art = false;
    picture
}

fn path(name: &str) -> String {
    format!("data/wilds/{name}.png")
}
