//! Draws cards, fields of cards and rigs.
//!
//! A sprite is drawn facing the camera, as its artist saw it, and so leans back. Its depth is taken
//! from other planes (planes.glsl): one that stands straight, so that it never sinks into a wall
//! behind it, and the ground's, so that art below its pivot is never cut.
//!
//! `placed` decides where each sprite stands, `style` how it is drawn and `sorting` in which order.
//! `batch` joins them into a few ranges of triangles, and `steps` draws each batch in the steps of
//! the frame that it needs, with `programs`. `characters` has those of lit rigs and being cards.

mod batch;
mod characters;
mod children;
mod draws;
mod field;
mod own_shader;
mod picking;
mod placed;
mod programs;
mod shadows;
mod sorting;
mod spheres;
mod steps;
mod style;
mod warm_up;
mod water;

pub(crate) use characters::{CHARACTERS, resolve};
pub(crate) use children::{CHILDREN, submit_children};
pub use picking::{SpriteHit, SpritePart, pick_sprite, pick_sprites};
pub(crate) use picking::{cutout_blocks, submit_for_picking};
pub(crate) use placed::Sprites;
pub(crate) use programs::{EFFECT, LAYER_BLENDS, SILHOUETTE, SOFT_FIELDS};
pub(crate) use shadows::Casters;
pub(crate) use steps::{LateDraws, submit, submit_casters_as_cutouts, submit_on_tool};
pub(crate) use warm_up::warm_up;
pub(crate) use water::{MIRRORED, WATER};

use super::{
    clouds::CLOUDS_GLSL, decals::CIRCLES_GLSL, fog::FOG_GLSL, ground::reflections::SURFACE_GLSL,
    outline::RIM_GLSL, status::STATUS_GLSL, sway::SWAY_GLSL,
};
use crate::{
    gpu::{INSTANCE_GLSL, Include, MIPMAPS_GLSL, SAMPLE_GLSL, ShaderFile, glsl, shader_file},
    view::{LIGHTS_GLSL, SCENE_GLSL, VIEW_GLSL},
};

static CHECKERBOARD_GLSL: Include = glsl!("checkerboard.glsl");
static LAYOUT_GLSL: Include = glsl!("layout.glsl", INSTANCE_GLSL);
static PLANES_GLSL: Include = glsl!("planes.glsl", VIEW_GLSL);
static SHADOW_GLSL: Include = glsl!("shadow.glsl", PLANES_GLSL);
static OWN_SHADER_GLSL: Include = glsl!("own_shader.glsl");
static TRANSLUCENCY_GLSL: Include = glsl!("translucency.glsl", INSTANCE_GLSL, VIEW_GLSL);
static VERTEX_GLSL: Include = glsl!(
    "vertex.glsl",
    LAYOUT_GLSL,
    PLANES_GLSL,
    SWAY_GLSL,
    TRANSLUCENCY_GLSL
);
static FRAGMENT_GLSL: Include = glsl!(
    "fragment.glsl",
    CHECKERBOARD_GLSL,
    LAYOUT_GLSL,
    MIPMAPS_GLSL,
    OWN_SHADER_GLSL,
    PLANES_GLSL,
    SAMPLE_GLSL
);
static BOX_GLSL: Include = glsl!("box.glsl", VERTEX_GLSL, FRAGMENT_GLSL, SCENE_GLSL);
static G_BUFFER_GLSL: Include = glsl!("g_buffer.glsl", FRAGMENT_GLSL);
static SHADER: ShaderFile = shader_file!(
    "sprite.shader",
    VERTEX_GLSL,
    FRAGMENT_GLSL,
    BOX_GLSL,
    G_BUFFER_GLSL,
    SHADOW_GLSL,
    SCENE_GLSL,
    LIGHTS_GLSL,
    CIRCLES_GLSL,
    CLOUDS_GLSL,
    FOG_GLSL,
    STATUS_GLSL,
    RIM_GLSL,
    SURFACE_GLSL
);
