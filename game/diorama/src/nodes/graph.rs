//! Ways through the scene graph.

use crate::prelude::*;

/// The node at `handle`, if there is one and it is a `T`.
pub(crate) fn node_of<T: NodeTrait>(graph: &Graph, handle: Handle<Node>) -> Option<&T> {
    graph.try_get_node(handle).ok()?.cast()
}

/// The nodes above `node`, from its parent up.
pub(crate) fn ancestors<'a>(
    graph: &'a Graph,
    node: &Base,
) -> impl Iterator<Item = &'a Node> + use<'a> {
    let get = |handle| graph.try_get_node(handle).ok();
    std::iter::successors(get(node.parent()), move |node| get(node.parent()))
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
