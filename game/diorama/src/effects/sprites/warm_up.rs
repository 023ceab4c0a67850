//! Makes ahead of play what a sprite alone needs: its mipmaps, and the programs of its own shader.

use super::{characters, own_shader::OwnShader, steps};
use crate::{
    Blend,
    gpu::{Draw, Step, ViewUniforms, mipmaps, scratch},
    nodes::sprite::SpriteNode,
    prelude::*,
};

/// Calls `keep` with a draw of each program that the shader of `node` goes into.
pub(crate) fn warm_up(node: &Node, mut keep: impl FnMut(Draw)) {
    let Some(sprite) = SpriteNode::of(node) else {
        return;
    };
    let (blend, is_character) = match sprite {
        SpriteNode::Card(card) => {
            card.quad().and_then(|(art, _)| mipmaps(&art, false));
            (*card.blend, *card.being)
        }
        SpriteNode::Field(field) => {
            field.quads(0.0).and_then(|(art, _)| mipmaps(&art, false));
            (*field.blend, false)
        }
        SpriteNode::Rig(rig) => {
            for page in rig.skeleton().iter().flat_map(|skeleton| &skeleton.pages) {
                (page.texture.as_ref()).and_then(|art| mipmaps(art, page.premultiplied));
            }
            (Blend::Alpha, true)
        }
    };
    let Some(shader) = OwnShader::of(sprite.look()) else {
        return;
    };
    let (own, lit) = match blend {
        Blend::Cutout => (&steps::SHADED_CUTOUT, &[][..]),
        _ if is_character => (&steps::SHADED_BLENDED, &characters::SHADED[..]),
        _ => (&steps::SHADED_BLENDED, &[][..]),
    };
    for program in own.iter().chain(lit).chain(&steps::SHADED) {
        keep(Draw::with_snippet(
            scratch::square(),
            program,
            Some(shader.snippet()),
            Step::Cutouts.key(),
            &ViewUniforms::default(),
        ));
    }
}
