//! Makes ahead of play what a sprite alone needs: its mipmaps, and the programs of its own shader.

use super::{characters, own_shader::OwnShader, programs};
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
    let is_deferred = is_character && blend == Blend::Alpha;
    let is_forward = !is_deferred
        || !sprite.look().lit
        || matches!(sprite, SpriteNode::Rig(rig) if programs::has_forward_layers(rig));
    let stands = sprite.facing().stands();
    let groups = [
        (
            blend == Blend::Cutout && stands,
            &programs::SHADED_CUTOUT[..],
        ),
        (blend == Blend::Cutout && !stands, &programs::SHADED_PLANAR),
        (
            blend != Blend::Cutout && is_forward,
            &programs::SHADED_BLENDED,
        ),
        (is_deferred, &characters::SHADED),
        (true, &programs::SHADED),
    ];
    for program in groups.iter().filter(|it| it.0).flat_map(|it| it.1) {
        keep(Draw::with_snippet(
            scratch::square(),
            program,
            Some(shader.snippet()),
            Step::Cutouts.key(),
            &ViewUniforms::default(),
        ));
    }
}
