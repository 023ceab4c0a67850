//! Art that has more than one texel in a pixel.

use crate::{Check, Verdict, cards::facing_as, ensure, picture::*, set::*};
use fyrox::{
    core::math::Rect,
    resource::texture::{
        Texture, TextureImportOptions, TextureMinificationFilter, TextureResource,
    },
};
use fyrox_diorama::{Blend, Card, Facing};
use glam::{IVec2, Vec3, vec3};
use image::{ImageFormat, Rgba, RgbaImage};
use std::io::Cursor;

pub const CHECKS: &[Check] = &[
    Check::new("shrunk-zoom", zoom, "a frame changes by"),
    Check::new("shrunk-grass", grass, "of its cover"),
];

/// `picture` as the engine imports a PNG.
fn imported(picture: &RgbaImage, filter: TextureMinificationFilter) -> TextureResource {
    let mut png = Cursor::new(Vec::new());
    picture
        .write_to(&mut png, ImageFormat::Png)
        .expect("it can be encoded");
    let options = TextureImportOptions::default()
        .with_minification_filter(filter)
        .with_anisotropy(1.0);
    TextureResource::new_embedded(
        Texture::load_from_memory(png.get_ref(), options).expect("it is a PNG"),
    )
}

fn noise(x: u32, y: u32) -> u8 {
    let mixed = (x * 7919 + y * 104_729).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 24) as u8
}

/// The control is a mesh without mipmaps.
fn zoom(control: bool) -> Verdict {
    const SIDE: u32 = 256;
    let green = |x, y| Rgba([0, noise(x, y), 0, 255]);
    let alone = RgbaImage::from_fn(SIDE, SIDE, green);
    // The cell begins at an odd texel, so that every smaller copy of the atlas straddles its edge.
    let cell = 13..13 + SIDE;
    let atlas = RgbaImage::from_fn(300, 300, |x, y| {
        match cell.contains(&x) && cell.contains(&y) {
            true => green(x - cell.start, y - cell.start),
            false => Rgba([255, 0, 255, 255]),
        }
    });
    let slab = |filter| {
        mesh(
            cuboid(vec3(8.0, 8.0, 0.01)),
            material(imported(&alone, filter)),
        )
    };
    let mut ours = facing_as(
        card(imported(&atlas, TextureMinificationFilter::Nearest)),
        Facing::Billboard,
    );
    *ours.region = Rect::new(cell.start, cell.start, SIDE, SIDE);
    ours.picture.pixels_per_metre = 32.0;

    let mut set = Set::level();
    set.size = (96, 48);
    set.orthographic(48.0 / 32.0 / 2.0);
    let tested = match control {
        true => slab(TextureMinificationFilter::Nearest),
        false => ours.into(),
    };
    let nodes = [tested, slab(TextureMinificationFilter::LinearMipMapLinear)];
    let [tested, reference] = nodes.map(|node| set.add(node, Vec3::ZERO));
    let middle = Mask::around(IVec2::new(48, 24), 8);
    // A way of filtering gives place to another at a whole or a half ratio, so frames are taken on either side of each.
    for step in 0..=22 {
        let texels = 1.0 + step as f32 / 2.0;
        let mut change = |shown, hidden| {
            let [before, after] = [0.998, 1.002].map(|zoom| {
                set.scale(shown, Vec3::ONE / (texels * zoom));
                set.shoot_without(&[hidden])
            });
            (after.error(&before, &middle).0, after)
        };
        let ((own, picture), (meshes, _)) = (change(tested, reference), change(reference, tested));
        ensure!(
            own <= 2.0 * meshes + 0.5,
            "at {texels} texels a pixel, a frame changes by {own:.1}, and a mipmapped mesh's by {meshes:.1}"
        );
        let bled = picture.matching(|[r, _, _]| r > 70).len();
        ensure!(
            bled == 0,
            "at {texels} texels a pixel, {bled} pixels have magenta"
        );
    }

    set.show(reference, false);
    set.node::<Card>(tested).look.lit = false;
    for texels in [2.5, 3.7, 6.0, 9.3, 12.0, 40.0] {
        set.scale(tested, Vec3::ONE / texels);
        let bled = set.shoot().matching(|[r, _, b]| r > 2 || b > 2).len();
        ensure!(
            bled == 0,
            "unlit, at {texels} texels a pixel, {bled} pixels have magenta"
        );
    }
    Ok(())
}

/// The control is a mesh, whose mipmapped alpha falls under its alpha test.
fn grass(control: bool) -> Verdict {
    let shown = |paint: &dyn Fn(u32, u32) -> u8, texels: f32| {
        let picture = RgbaImage::from_fn(128, 128, |x, y| Rgba([0, 255, 0, paint(x, y)]));
        let texture = imported(&picture, TextureMinificationFilter::LinearMipMapLinear);
        let mut tuft = facing_as(card(texture.clone()), Facing::Billboard);
        (*tuft.blend, tuft.picture.pixels_per_metre) = (Blend::Cutout, 32.0);
        let slab = mesh(cuboid(vec3(4.0, 4.0, 0.01)), material(texture));
        let mut set = Set::level();
        let node = set.add(
            if control { slab } else { tuft.into() },
            vec3(0.007, 0.004, 0.0),
        );
        set.scale(node, Vec3::ONE / texels);
        set.shoot().of(GREEN)
    };
    for (width, spacing) in [(1, 5), (2, 7), (1, 11)] {
        let blades = |x: u32, y: u32| u8::MAX * u8::from((x + y / 9) % spacing < width);
        for texels in [8.0, 1.7, 3.0, 5.0] {
            let whole = (128.0f32 / texels).powi(2) * width as f32 / spacing as f32;
            let cover = shown(&blades, texels).len() as f32 / whole;
            ensure!(
                (0.6..=1.4).contains(&cover),
                "{width} in {spacing}, shrunk {texels} times, keeps {cover:.2} of its cover"
            );
        }
    }

    // What is faint because it is half clear stays away, and a solid shape keeps a clean edge.
    let haze = shown(&|_, _| 70, 8.0).len();
    ensure!(haze == 0, "{haze} pixels of a faint shadow appear");
    let half = shown(&|x, _| u8::MAX * u8::from(x < 61), 8.0);
    let (min, max) = half.bounds();
    let filled = ((max - min + 1).element_product()) as usize;
    ensure!(
        half.len() == filled && filled > 100,
        "a straight edge is ragged"
    );
    Ok(())
}
