//! A first-person tool that never clips.
//!
//! The usual cure, a second camera, runs a deferred renderer twice. Here one camera draws the tool
//! last in its G-buffer, so the engine lights it with everything else.
//!
//! Its depth is squeezed into a thin slice at the near plane, from which a mask has pushed the
//! world. No pixel moves, and the lighting finds the tool at the eye. At its real depth it would be
//! found inside the wall, and turn black.

mod lens;
mod steps;

use crate::{
    Technique, figure,
    frame::{self, Frame, Purpose, survey::Survey, wrap},
    prelude::*,
    shading::Draw,
};
use fyrox::scene::camera::Camera;
use lens::Lens;
pub(crate) use steps::{LENS_LIBRARY, SLICE_LIBRARY, warm_up};

/// The part of the frame from which a tool keeps its distance, whatever the frame's shape.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3ba1")]
#[non_exhaustive]
pub enum Anchor {
    /// The left edge.
    Left,
    /// The centre.
    #[default]
    Centre,
    /// The right edge.
    Right,
}

/// Draws its children, whatever their materials, as a first-person tool that never clips. Put it
/// anywhere under a perspective camera, and lay the tool out for a 16:9 frame.
#[derive(Clone, Debug, Default, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3ba0")]
pub struct ViewModel {
    base: Base,
    /// The tool's own vertical field of view, in degrees. Without one, the camera's.
    #[reflect(min_value = 10.0, max_value = 140.0, step = 1.0)]
    pub fov: InheritableVariable<Option<f32>>,
    /// The part of the frame from which it keeps its distance.
    pub anchor: InheritableVariable<Anchor>,
    /// Mirrors it, anchor and all.
    pub left_handed: InheritableVariable<bool>,
    /// A child that casts a shadow in the tool's place, and is never seen.
    pub shadow_proxy: InheritableVariable<Handle<Node>>,
    /// The size of a pixel, in half-frames. Drawing is not told the frame's size.
    #[reflect(hidden)]
    pixel: Vec2,
}

node_plumbing!(ViewModel: fov, anchor, left_handed, shadow_proxy);

impl ViewModel {
    /// Where to put a thing of the world, such as a beam or a lamp, so that it is seen at `point`
    /// of the tool. `point` is a global position, as of a child; the result is as far ahead.
    pub fn to_world(&self, graph: &Graph, point: Vector3<f32>) -> Vector3<f32> {
        self.tool_to_world(graph)
            .transform_point3(point.into())
            .into()
    }

    /// The inverse of [`to_world`](Self::to_world).
    pub fn from_world(&self, graph: &Graph, point: Vector3<f32>) -> Vector3<f32> {
        let world_to_tool = self.tool_to_world(graph).inverse();
        world_to_tool.transform_point3(point.into()).into()
    }

    fn tool_to_world(&self, graph: &Graph) -> Mat4 {
        let lens = self
            .holder(graph)
            .and_then(|camera| Lens::new(self, camera));
        lens.map_or(Mat4::IDENTITY, |lens| lens.tool_to_world())
    }

    /// The lens, if the observer is the camera that holds this tool. The engine does not name the
    /// observer, so it is known by its matrices.
    fn lens_for(&self, ctx: &RenderContext) -> Option<Lens> {
        let camera = self.holder(ctx.graph)?;
        let observer = ctx.observer_position;
        let holds = camera.view_matrix() == observer.view_matrix
            && camera.projection_matrix() == observer.projection_matrix;
        Lens::new(self, camera).filter(|_| holds)
    }

    /// The draws of everything under this node but the proxy, seen or not: the tool's field of view
    /// is not the camera's.
    fn parts(&self, ctx: &mut RenderContext, frame: &Frame) -> List<Draw> {
        let mut proxy = List::default();
        wrap::walk(ctx.graph, *self.shadow_proxy, &mut |node| {
            proxy.push(node.handle());
            true
        });
        let mut survey = Survey::under(ctx.graph.node(self.handle()), ctx);
        survey
            .figures
            .retain(|figure| !proxy.contains(&figure.node));
        let mut parts = wrap::intercept(ctx, false, |ctx| {
            figure::submit_in_tool(ctx, frame, &survey);
            for &child in self.children() {
                wrap::collect_tree(ctx, frame, child);
            }
        });
        parts.retain(|part| !proxy.contains(&part.instance.node_handle));
        parts
    }

    /// The nearest camera above this node.
    fn holder<'a>(&self, graph: &'a Graph) -> Option<&'a Camera> {
        let parent = |handle| graph.try_get_node(handle).ok();
        std::iter::successors(parent(self.parent()), |node| parent(node.parent()))
            .find_map(|node| node.cast())
    }
}

impl NodeTrait for ViewModel {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn update(&mut self, context: &mut UpdateContext) {
        self.pixel = 2.0 / Vec2::from(context.frame_size).max(Vec2::ONE);
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        match frame::enter(ctx) {
            Purpose::Alone => return RdcControlFlow::Continue,
            Purpose::Shadow(frame) => wrap::collect_tree(ctx, &frame, *self.shadow_proxy),
            Purpose::Camera(frame) => {
                let mut parts = self.parts(ctx, &frame);
                match self
                    .lens_for(ctx)
                    .filter(|_| frame.on(Technique::ViewModel))
                {
                    Some(lens) => steps::submit(ctx, &frame, &lens, self.pixel, &mut parts),
                    // To any other camera it is a thing of the world, and can be laid out as one.
                    None => parts.take_all().for_each(|part| part.submit(ctx.storage)),
                }
            }
        }
        RdcControlFlow::Break
    }

    fn validate(&self, scene: &Scene) -> Result<(), String> {
        let camera = self
            .holder(&scene.graph)
            .ok_or("A ViewModel must be under a camera.")?;
        Lens::new(self, camera)
            .ok_or("A ViewModel's camera must have a perspective projection.")?;
        Ok(())
    }
}
