//! The programs that draw sprites, and which of a pass's variants a batch takes.
//!
//! | Word | For a batch whose sprites all |
//! |---|---|
//! | `PLANAR` | keep to one plane each. See `D_PlanarZ` in vertex.glsl |
//! | `PLAIN` | have ordinary art and no effects. See `D_EXTRAS` in fragment.glsl |
//! | `NORMAL_MAP` | are plain but for a normal map |
//! | `UNLIT` | take no light |

use super::{SHADER, batch::Batch, style::Class};
use crate::{
    Blend, CardField, Rig,
    assets::skeleton::layers::LayerBlend,
    effects::Effect,
    gpu::{
        EnginePass, Program, blended, invisible, no_depth_test, over,
        stencil::{GROUND, NO_OUTLINE, SOLID, Stencil, TOOL, write_stencil},
        writing_depth,
    },
    nodes::sprite::SpriteNode,
};
use fyrox::graphics::{BlendFactor, CompareFunc, DrawParameters};

static CUTOUT: Program = cutout("");
static PLAIN_CUTOUT: Program = cutout("PLAIN");
static PLANAR_CUTOUT: Program = cutout("PLANAR");
static PLANAR_PLAIN_CUTOUT: Program = cutout("PLANAR PLAIN");
static PLANAR_MAPPED_CUTOUT: Program = cutout("PLANAR PLAIN NORMAL_MAP");
static SOFT_PIXELS: Program = soft("", over);
static PLANAR_SOFT_PIXELS: Program = soft("PLANAR", over);
/// A tile may have nothing under it, and is then the surface that the engine lights.
static SOFT_TILE_PIXELS: Program = soft("PLANAR", |state| writing_depth(over(state)));
static OVERLAY: Program = overlay("");
static PLANAR_OVERLAY: Program = overlay("PLANAR");
pub(super) static GROUND_STENCIL: Program =
    Program::new(&SHADER, "GroundStencil", |state| DrawParameters {
        depth_test: Some(CompareFunc::Equal),
        ..write_stencil(state, GROUND)
    })
    .defining("PLANAR");
pub(super) static NO_OUTLINE_STENCIL: Program = Program::new(&SHADER, "NoOutline", |state| {
    write_stencil(state, NO_OUTLINE)
});
static BLENDED: Program = over_world("");
static PLAIN_BLENDED: Program = over_world("PLAIN");
static UNLIT_BLENDED: Program = over_world("PLAIN UNLIT");
static PLANAR_PLAIN_BLENDED: Program = over_world("PLANAR PLAIN");
static PLANAR_UNLIT_BLENDED: Program = over_world("PLANAR PLAIN UNLIT");
pub(super) static WATER: Program = over_world("PLANAR WATER");
pub(super) static PLAIN_WATER: Program = over_world("PLANAR PLAIN WATER");
static MULTIPLIED: Program = Program::new(&SHADER, "Blended", |state| {
    blended(state, BlendFactor::DstColor, BlendFactor::OneMinusSrcAlpha).never_on(TOOL)
});
static SCREENED: Program = Program::new(&SHADER, "Blended", |state| {
    blended(state, BlendFactor::One, BlendFactor::OneMinusSrcColor).never_on(TOOL)
});
/// Sprites come from back to front, and their leaning depths may cross, so the last one wins.
pub(super) static DEPTH: Program = Program::new(&SHADER, "Depth", |state| {
    writing_depth(no_depth_test(invisible(state)))
        .never_on(TOOL)
        .clearing()
});
pub(crate) static SILHOUETTE: Program = Program::new(&SHADER, "Xray", |state| {
    no_depth_test(over(state)).only_on(SOLID).clearing()
});
pub(super) static GLOW: Program = Program::new(&SHADER, "Glow", |state| no_depth_test(over(state)));
pub(super) static SUN_SHADOW: Program =
    Program::new(&SHADER, "SunShadow", writing_depth).in_pass(EnginePass::DirectionalShadow);
pub(super) static SPOT_SHADOW: Program =
    Program::new(&SHADER, "LampShadow", writing_depth).in_pass(EnginePass::SpotShadow);
pub(super) static POINT_SHADOW: Program =
    Program::new(&SHADER, "LampShadow", writing_depth).in_pass(EnginePass::PointShadow);

const fn cutout(words: &'static str) -> Program {
    Program::new(&SHADER, "Cutout", writing_depth)
        .in_pass(EnginePass::GBuffer)
        .defining(words)
}

const fn soft(words: &'static str, state: fn(DrawParameters) -> DrawParameters) -> Program {
    Program::new(&SHADER, "Soft", state)
        .in_pass(EnginePass::GBuffer)
        .defining(words)
}

const fn overlay(words: &'static str) -> Program {
    Program::new(&SHADER, "Overlay", |state| {
        no_depth_test(over(state)).never_on(TOOL)
    })
    .defining(words)
}

const fn over_world(words: &'static str) -> Program {
    Program::new(&SHADER, "Blended", |state| over(state).never_on(TOOL)).defining(words)
}

/// The pipeline places the sprites and calls [`submit`](super::submit), since other steps need what they make.
pub(crate) static EFFECT: Effect = Effect {
    programs: &[
        &CUTOUT,
        &PLAIN_CUTOUT,
        &PLANAR_CUTOUT,
        &PLANAR_PLAIN_CUTOUT,
        &PLANAR_MAPPED_CUTOUT,
        &OVERLAY,
        &PLANAR_OVERLAY,
        &GROUND_STENCIL,
        &NO_OUTLINE_STENCIL,
        &BLENDED,
        &PLAIN_BLENDED,
        &UNLIT_BLENDED,
        &PLANAR_PLAIN_BLENDED,
        &PLANAR_UNLIT_BLENDED,
        &DEPTH,
        &GLOW,
        &SUN_SHADOW,
        &SPOT_SHADOW,
        &POINT_SHADOW,
    ],
    serves: |node, _| SpriteNode::of(node).is_some(),
    ..Effect::NONE
};

// A driver keeps megabytes for each program, so those that few sprites need are warmed up apart.
pub(crate) static SOFT_FIELDS: Effect = Effect {
    programs: &[&SOFT_PIXELS, &PLANAR_SOFT_PIXELS, &SOFT_TILE_PIXELS],
    serves: |node, _| {
        node.cast()
            .is_some_and(|it: &CardField| *it.blend == Blend::Alpha)
    },
    ..Effect::NONE
};
pub(crate) static LAYER_BLENDS: Effect = Effect {
    programs: &[&MULTIPLIED, &SCREENED],
    serves: |node, _| node.cast().is_some_and(has_forward_layers),
    ..Effect::NONE
};

/// Whether any layer of a rig adds light or takes it away, and so cannot go through the G-buffer.
pub(super) fn has_forward_layers(rig: &Rig) -> bool {
    let skeleton = rig.skeleton();
    let mut slots = skeleton.iter().flat_map(|skeleton| &skeleton.slots);
    slots.any(|slot| slot.blend != LayerBlend::Normal)
}

/// The programs that read the art of any sprite with a shader of its own, of a cut-out that stands,
/// of one that does not, and of a blended sprite.
pub(super) static SHADED: [&Program; 5] =
    [&SILHOUETTE, &GLOW, &SUN_SHADOW, &SPOT_SHADOW, &POINT_SHADOW];
pub(super) static SHADED_CUTOUT: [&Program; 2] = [&CUTOUT, &OVERLAY];
pub(super) static SHADED_PLANAR: [&Program; 2] = [&PLANAR_CUTOUT, &PLANAR_OVERLAY];
pub(super) static SHADED_BLENDED: [&Program; 2] = [&BLENDED, &DEPTH];

/// Where a program takes its depth from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    /// It suits any sprite, and is what the tool's shaders expect of one that they wrap.
    PerPixel,
    PerVertex,
}

/// The two ways give slightly different depths, so sprites that may share a plane must take the same.
/// All that stand therefore go pixel by pixel, if one of them must.
pub(super) fn choose_depths(batches: &mut [Batch]) {
    // The layers of a blended sprite are told apart by a depth that differs from pixel to pixel.
    let has_layers = |batch: &Batch| batch.key.class == Class::Blended;
    // A shader of a sprite's own is warmed up for one way only.
    let must = |it: &Batch| it.needs.bend || it.needs.stands && it.key.shader.is_some();
    let any_must = batches.iter().any(|it| !has_layers(it) && must(it));
    for batch in batches {
        batch.depth = match has_layers(batch) || any_must && batch.needs.stands {
            true => Depth::PerPixel,
            false => Depth::PerVertex,
        };
    }
}

impl Batch {
    pub(super) fn is_plain(&self) -> bool {
        self.is_plain_but_for_normals() && self.key.normal_map.is_none()
    }

    fn is_plain_but_for_normals(&self) -> bool {
        let key = &self.key;
        let has_effects = key.status.is_some() || key.shader.is_some();
        let has_odd_art = key.premultiplied || key.has_dark_tint || self.mipmaps.is_none();
        key.emission_map.is_none() && !has_effects && !has_odd_art
    }

    pub(super) fn cutting_out(&self, depth: Depth) -> &'static Program {
        match depth {
            Depth::PerPixel if self.is_plain() => &PLAIN_CUTOUT,
            Depth::PerPixel => &CUTOUT,
            Depth::PerVertex if self.is_plain() => &PLANAR_PLAIN_CUTOUT,
            Depth::PerVertex if self.is_plain_but_for_normals() => &PLANAR_MAPPED_CUTOUT,
            Depth::PerVertex => &PLANAR_CUTOUT,
        }
    }

    pub(super) fn softening(&self) -> &'static Program {
        match (self.key.class, self.depth) {
            (Class::Tile, _) => &SOFT_TILE_PIXELS,
            (_, Depth::PerPixel) => &SOFT_PIXELS,
            (_, Depth::PerVertex) => &PLANAR_SOFT_PIXELS,
        }
    }

    /// It finds its cut-out's pixels by their depth, so it must work that out in the same way.
    pub(super) fn overlaying(&self) -> &'static Program {
        match self.depth {
            Depth::PerPixel => &OVERLAY,
            Depth::PerVertex => &PLANAR_OVERLAY,
        }
    }

    pub(super) fn blending(&self, depth: Depth) -> &'static Program {
        let is_water = self.key.class == Class::Water && depth == Depth::PerVertex;
        match (self.key.blend, depth) {
            (LayerBlend::Multiply, _) => &MULTIPLIED,
            (LayerBlend::Screen, _) => &SCREENED,
            _ if is_water && self.is_plain() => &PLAIN_WATER,
            _ if is_water => &WATER,
            _ if !self.is_plain() => &BLENDED,
            (_, Depth::PerPixel) if self.needs.lit => &PLAIN_BLENDED,
            (_, Depth::PerPixel) => &UNLIT_BLENDED,
            (_, Depth::PerVertex) if self.needs.lit => &PLANAR_PLAIN_BLENDED,
            (_, Depth::PerVertex) => &PLANAR_UNLIT_BLENDED,
        }
    }
}
