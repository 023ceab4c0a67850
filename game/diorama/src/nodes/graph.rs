//! Ways through the scene graph.

use crate::prelude::*;
use fyrox::scene::mesh::{
    Mesh,
    buffer::{VertexAttributeUsage, VertexReadTrait},
};
use fyrox::scene::{camera::Camera, graph::NodePool};

/// How many nodes ahead of a walk [`prefetch`] is called.
pub(crate) const LOOK_AHEAD: usize = 8;

/// Asks for a node's memory before it is needed. A card is 18 lines of the processor's cache and a
/// crowd does not fit in it, so a walk would otherwise spend most of its time waiting.
pub(crate) fn prefetch(node: &Node) {
    const LINE: usize = 64;
    const SECOND_LEVEL: i32 = 1;
    let start = std::ptr::from_ref(&**node).cast::<u8>();
    for offset in (0..size_of_val(&**node)).step_by(LINE) {
        branches::prefetch_read_data::<_, SECOND_LEVEL>(start.wrapping_add(offset));
    }
}

/// A scene's nodes: its graph, or the pool that a node is given while it updates.
pub(crate) trait Nodes {
    fn node_at(&self, handle: Handle<Node>) -> Option<&Node>;

    /// The nodes above `node`, from its parent up.
    fn above<'a>(&'a self, node: &Base) -> impl Iterator<Item = &'a Node> + use<'a, Self> {
        std::iter::successors(self.node_at(node.parent()), |node| {
            self.node_at(node.parent())
        })
    }
}

impl Nodes for Graph {
    fn node_at(&self, handle: Handle<Node>) -> Option<&Node> {
        self.try_get_node(handle).ok()
    }
}

impl Nodes for NodePool {
    fn node_at(&self, handle: Handle<Node>) -> Option<&Node> {
        self.try_borrow(handle).ok()
    }
}

/// The first camera that draws to the screen or, in a split screen, the first of all. `known`
/// remembers it, to spare the next search.
pub(crate) fn screen_camera<'a>(
    nodes: &'a NodePool,
    known: &mut Handle<Node>,
) -> Option<&'a Camera> {
    let drawing = |node: &'a Node| {
        let camera = node.cast::<Camera>();
        camera.filter(|camera| camera.is_enabled() && camera.is_globally_enabled())
    };
    let is_aside = |camera: &&Camera| camera.render_target().is_some();
    let remembered = nodes.node_at(*known).and_then(drawing);
    let camera = remembered
        .filter(|camera| !is_aside(camera))
        .or_else(|| nodes.iter().filter_map(drawing).min_by_key(is_aside))?;
    *known = camera.handle();
    Some(camera)
}

/// The node at `handle`, if there is one and it is a `T`.
pub(crate) fn node_of<T: NodeTrait>(graph: &Graph, handle: Handle<Node>) -> Option<&T> {
    graph.try_get_node(handle).ok()?.cast()
}

/// The nodes above `node`, from its parent up.
pub(crate) fn ancestors<'a>(
    graph: &'a Graph,
    node: &Base,
) -> impl Iterator<Item = &'a Node> + use<'a> {
    graph.above(node)
}

/// Calls `visit` with a node and its descendants. It skips the children of one for which that is false.
pub(crate) fn walk(graph: &Graph, handle: Handle<Node>, visit: &mut impl FnMut(&Node) -> bool) {
    if let Ok(node) = graph.try_get_node(handle)
        && visit(node)
    {
        for &child in node.children() {
            walk(graph, child, visit);
        }
    }
}

/// Visits the triangles of a mesh in its own space, unskinned. One with a missing corner is left out.
pub(crate) fn for_each_triangle(mesh: &Mesh, mut visit: impl FnMut([Vec3; 3])) {
    for surface in mesh.surfaces() {
        let data = surface.data_ref().state();
        let Some(data) = data.data_ref() else {
            continue;
        };
        let corner = |index: u32| {
            let vertex = data.vertex_buffer.get(index as usize)?;
            vertex.read_3_f32(VertexAttributeUsage::Position).ok()
        };
        for triangle in data.geometry_buffer.iter() {
            if let [Some(a), Some(b), Some(c)] = triangle.0.map(corner) {
                visit([a, b, c].map(Vec3::from));
            }
        }
    }
}
