//! Cards that look alike share their work, and buffers that have not changed are not uploaded.
//! Neither may ever hide an edit.

use crate::{Check, Verdict, ensure, picture::*, set::*};
use fyrox::{
    core::{color::Color, math::Rect},
    graph::SceneGraph,
    rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom},
    resource::texture::TextureResource,
    scene::{base::BaseBuilder, pivot::PivotBuilder},
};
use fyrox_diorama::{Blend, Card, Facing, StatusResource};
use glam::{Vec3, vec3};

pub const CHECKS: &[Check] = &[Check::new("random-edits", random_edits, "does not show")];

const CARDS: usize = 8;
const COLOURS: [Color; 4] = [RED, CYAN, YELLOW, WHITE];

/// Each changes one card in a way that can be seen.
const EDITS: &[fn(&mut Card, &mut StdRng)] = &[
    |card, chance| card.look.tint = *COLOURS.choose(chance).unwrap(),
    |card, _| card.look.tint.a ^= 128,
    |card, _| card.look.lit ^= true,
    |card, _| card.look.flip_x ^= true,
    |card, _| card.look.emission = 0.5 - card.look.emission,
    |card, _| card.look.translucency = 1.0 - card.look.translucency,
    |card, _| card.look.status = Some(StatusResource::new_embedded(Default::default())),
    |card, _| card.picture.pixel_art ^= true,
    |card, chance| card.picture.pixels_per_metre = chance.gen_range(12.0..24.0),
    |card, chance| *card.region = Rect::new(chance.gen_range(0..8), 0, 8, 16),
    |card, chance| *card.angle = chance.gen_range(-40.0..40.0),
    |card, chance| *card.cutoff = chance.gen_range(0.1..0.9),
    |card, chance| *card.facing = *[Facing::Flat, Facing::Upright].choose(chance).unwrap(),
    |card, chance| *card.blend = *[Blend::Cutout, Blend::Alpha].choose(chance).unwrap(),
    |card, _| *card.being ^= true,
    |card, _| {
        let casts = card.cast_shadows();
        card.set_cast_shadows(!casts);
    },
    |card, chance| {
        let up = Vec3::Y * chance.gen_range(0.1..0.5);
        card.local_transform_mut().offset(up.into());
    },
];

/// A picture that fades out towards its top, and has a bar down its left.
fn painted(width: u32, colour: Color) -> TextureResource {
    art(width, 16, |x, y| match x {
        ..3 => BLUE,
        _ => colour.with_new_alpha(15 + 16 * y as u8),
    })
}

/// A sunlit floor, and a node to hold the cards.
fn setting() -> (Set, Id) {
    let mut set = Set::tilted(false);
    set.floor();
    set.sun(vec3(0.6, 1.0, -0.5));
    let parent = PivotBuilder::new(BaseBuilder::new()).build_node();
    let parent = set.add(parent, Vec3::ZERO);
    (set, parent)
}

/// After each edit, the picture is that of a new scene in which nothing is shared or kept. The
/// control is a cache that is one frame late.
fn random_edits(control: bool) -> Verdict {
    let (mut set, parent) = setting();
    let (mut chance, texture) = (StdRng::seed_from_u64(1), painted(16, WHITE));
    let place = |n: usize| vec3((n % 4) as f32 * 1.6 - 2.4, 0.0, (n / 4) as f32 * 2.0 - 0.5);
    let cards: Vec<_> = (0..CARDS)
        .map(|n| set.add_under(parent, card(texture.clone()), place(n)))
        .collect();

    let (mut frames, mut last) = (Vec::new(), set.shoot());
    for round in 0..2 * (EDITS.len() + 3) {
        let colour = COLOURS[round % COLOURS.len()];
        match round % (EDITS.len() + 3) {
            0 => set.place(parent, Vec3::X * chance.gen_range(-0.5..0.5)),
            1 => (texture.data_ref().modify().data_mut()).rotate_left(8),
            // As the engine reloads a file: the resource stays, and holds another picture.
            2 => *texture.data_ref() = painted(12 + round as u32, colour).data_ref().clone(),
            n => EDITS[n - 3](set.node(*cards.choose(&mut chance).unwrap()), &mut chance),
        }
        let before = std::mem::replace(&mut last, set.shoot());
        let mut pixels = texture.data_ref().clone();
        pixels.cache_index = Default::default();
        let copies: Vec<_> = (cards.iter().map(|&id| set.node::<Card>(id).clone())).collect();
        let origin = set.scene.graph[parent].global_position();
        let picture = if control { before } else { last.clone() };
        frames.push((round, picture, pixels, copies, origin));
    }

    // Backwards, so that no frame finds the buffers that its twin found.
    for (round, picture, pixels, copies, origin) in frames.into_iter().rev() {
        let (mut fresh, parent) = setting();
        fresh.place(parent, origin.into());
        let texture = TextureResource::new_embedded(pixels);
        for (n, mut card) in copies.into_iter().enumerate() {
            card.picture.texture = Some(texture.clone());
            // It has no shader, so this only keeps it from sharing a style.
            card.look.set_property("unlike", n as f32);
            let copy = fresh.scene.graph.add_node(card.into());
            fresh.scene.graph.link_nodes(copy, parent);
        }
        let off = picture.unlike(&fresh.shoot()).len();
        ensure!(off == 0, "edit {round} does not show in {off} pixels");
    }
    Ok(())
}
