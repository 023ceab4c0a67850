//! The engine names that nearly every file of this crate needs.

pub(crate) use crate::list::List;
pub(crate) use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
        math::{Rect, aabb::AxisAlignedBoundingBox},
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::{SceneGraph, SceneGraphNode},
    renderer::bundle::RenderContext,
    resource::texture::TextureResource,
    scene::{
        Scene,
        base::Base,
        graph::Graph,
        node::{Node, NodeTrait, RdcControlFlow, UpdateContext},
    },
};
pub(crate) use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, Vec4};
pub(crate) use strum_macros::{AsRefStr, EnumString, VariantNames};
