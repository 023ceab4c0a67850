//! The ground under a point, and under the pointer.

use super::{
    Ground, GroundKind,
    heights::Heights,
    terrains::{meet_terrain, terrain_under},
};
use crate::{
    nodes::graph::{node_of, walk},
    prelude::*,
};
use fyrox::{core::math::ray::Ray, scene::terrain::Terrain};
use std::sync::Arc;

/// A point of a [`Ground`]'s surface.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GroundHit {
    /// The `Ground`.
    pub ground: Handle<Node>,
    /// Land or water.
    pub kind: GroundKind,
    /// In the world.
    pub position: Vector3<f32>,
    /// The surface's upward normal there.
    pub normal: Vector3<f32>,
}

/// The highest land or water that is at or under `point`. To find the ground under feet, ask from
/// the knees; under a bridge, ask from below it.
///
/// The surfaces are the meshes, terrains and flat cards under each visible [`Ground`], but for a
/// mesh's cliffs, which are steeper than 70 degrees. It needs no colliders. Each call walks the
/// scene: for many points, use [`ground_under_each`].
#[doc(alias("ground_height", "height_at"))]
pub fn ground_under(graph: &Graph, point: Vector3<f32>) -> Option<GroundHit> {
    ground_under_each(graph, [point]).pop().flatten()
}

/// As [`ground_under`] for each of `points`, with one walk of the scene.
pub fn ground_under_each(
    graph: &Graph,
    points: impl IntoIterator<Item = Vector3<f32>>,
) -> Vec<Option<GroundHit>> {
    let all: Vec<_> = grounds(graph).map(|it| Surfaces::of(it, graph)).collect();
    let highest = |point: Vector3<f32>| {
        let hits = all.iter().flat_map(|it| it.under(point.into()));
        hits.max_by(|a, b| a.position.y.total_cmp(&b.position.y))
    };
    points.into_iter().map(highest).collect()
}

/// Where `ray` first meets land or water, whatever stands on it. The surfaces are those of
/// [`ground_under`]. The ray reaches as far as its `dir` is long, as those of `Camera::make_ray` do.
pub fn pick_ground(graph: &Graph, ray: &Ray) -> Option<GroundHit> {
    let hits = grounds(graph).flat_map(|ground| Surfaces::of(ground, graph).along(ray));
    let away = |hit: &GroundHit| (hit.position - ray.origin).norm_squared();
    hits.min_by(|a, b| away(a).total_cmp(&away(b)))
}

/// Those that are drawn.
pub(crate) fn grounds(graph: &Graph) -> impl Iterator<Item = &Ground> {
    let all = graph.linear_iter().filter_map(Node::cast::<Ground>);
    all.filter(|ground| ground.global_visibility() && ground.is_globally_enabled())
}

/// All that one `Ground` is made of.
struct Surfaces<'a> {
    ground: &'a Ground,
    heights: Arc<Heights>,
    terrains: Vec<&'a Terrain>,
}

impl<'a> Surfaces<'a> {
    fn of(ground: &'a Ground, graph: &'a Graph) -> Self {
        let mut terrains = Vec::new();
        walk(graph, ground.handle(), &mut |node| {
            let is_own = node.handle() == ground.handle() || node.cast::<Ground>().is_none();
            if node.global_visibility() && node.cast::<Terrain>().is_some() {
                terrains.extend(node_of::<Terrain>(graph, node.handle()));
            }
            is_own
        });
        Self {
            ground,
            heights: ground.heights(graph),
            terrains,
        }
    }

    fn under(&self, point: Vec3) -> impl Iterator<Item = GroundHit> {
        let terrains = self.terrains.iter();
        let met = terrains.filter_map(move |terrain| terrain_under(terrain, point));
        met.chain(self.heights.under(point))
            .map(move |(height, normal)| self.hit(point.with_y(height), normal))
    }

    fn along(&self, ray: &Ray) -> Vec<GroundHit> {
        let (origin, reach) = (Vec3::from(ray.origin), Vec3::from(ray.dir));
        let terrains = self.terrains.iter();
        let met = terrains.filter_map(|terrain| meet_terrain(terrain, origin, reach));
        met.chain(self.heights.meet(origin, reach))
            .map(|(along, normal)| self.hit(origin + reach * along, normal))
            .collect()
    }

    fn hit(&self, position: Vec3, normal: Vec3) -> GroundHit {
        GroundHit {
            ground: self.ground.handle(),
            kind: *self.ground.kind,
            position: position.into(),
            normal: normal.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::GroundBuilder;
    use fyrox::{
        asset::Resource,
        scene::{
            base::BaseBuilder,
            mesh::{
                MeshBuilder,
                surface::{Surface, SurfaceData},
            },
            terrain::TerrainBuilder,
        },
    };
    use glam::{Quat, vec3};

    /// A slab of 20 m square whose top passes through the origin, tilted about Z.
    fn slab(graph: &mut Graph, kind: GroundKind, tilt: f32) -> Handle<Node> {
        let shape = Mat4::from_quat(Quat::from_rotation_z(tilt))
            * Mat4::from_scale(vec3(20.0, 1.0, 20.0))
            * Mat4::from_translation(Vec3::Y * -0.5);
        let cube = Resource::new_embedded(SurfaceData::make_cube(shape.into()));
        let mesh = MeshBuilder::new(BaseBuilder::new()).with_surfaces(vec![Surface::new(cube)]);
        let base = BaseBuilder::new().with_child(mesh.build(graph));
        GroundBuilder::new(base)
            .with_kind(kind)
            .build(graph)
            .to_base()
    }

    #[test]
    fn a_bank_and_a_pond_answer_from_above_and_along_a_ray() {
        let mut graph = Graph::new();
        let bank = slab(&mut graph, GroundKind::Land, 0.5_f32.atan());
        let pond = slab(&mut graph, GroundKind::Water, 0.0);
        graph.update_hierarchical_data();

        for (x, ground, height) in [(4.0, bank, 2.0), (-4.0, pond, 0.0)] {
            let (point, eye) = (vec3(x, height, 1.0), vec3(-3.0, 9.0, 30.0));
            let ray = |reach: f32| Ray::new(eye.into(), ((point - eye) * reach).into());
            let under = ground_under(&graph, point.with_y(9.0).into());
            for hit in [under, pick_ground(&graph, &ray(3.0))].map(Option::unwrap) {
                assert_eq!(hit.ground, ground);
                assert!(point.distance(hit.position.into()) < 1e-3, "{hit:?}");
            }
            assert_eq!(pick_ground(&graph, &ray(0.99)), None);
        }
        let down = Ray::new(Vector3::new(4.0, 9.0, 1.0), Vector3::y() * -20.0);
        assert!((pick_ground(&graph, &down).unwrap().position.y - 2.0).abs() < 1e-3);
        assert_eq!(ground_under(&graph, Vector3::new(11.0, 9.0, 0.0)), None);
    }

    #[test]
    fn a_terrain_answers_on_its_grid_lines_and_between_them() {
        let mut graph = Graph::new();
        let hill = TerrainBuilder::new(BaseBuilder::new())
            .with_chunk_size(Vector2::repeat(8.0))
            .with_height_map_size(Vector2::repeat(11))
            .with_block_size(Vector2::repeat(5))
            .build(&mut graph);
        graph[hill].for_each_height_map_pixel(|height, at| *height = at.x / 2.0);
        graph[hill].set_position(Vector3::new(1.0, 3.0, 0.0));
        GroundBuilder::new(BaseBuilder::new().with_child(hill)).build(&mut graph);
        graph.update_hierarchical_data();

        let places = [[3.0, 2.0], [9.0, 8.0], [4.3, 5.9]];
        let under = ground_under_each(&graph, places.map(|[x, z]| Vector3::new(x, 50.0, z)));
        for ([x, z], under) in places.into_iter().zip(under) {
            let point = vec3(x, 3.0 + (x - 1.0) / 2.0, z);
            let ray = |from: Vec3| Ray::new((point + from).into(), (from * -2.0).into());
            let picked = [Vec3::Y * 20.0, vec3(-3.1, 20.0, 7.7)];
            let [above, aslant] = picked.map(|from| pick_ground(&graph, &ray(from)));
            for hit in [under, above, aslant].map(Option::unwrap) {
                assert!(point.distance(hit.position.into()) < 1e-3, "{hit:?}");
                assert!(vec3(-1.0, 2.0, 0.0).normalize().distance(hit.normal.into()) < 1e-3);
            }
        }
        for outside in [[3.0, 0.0, 2.0], [0.5, 50.0, 2.0], [f32::NAN, 50.0, 2.0]] {
            assert_eq!(ground_under(&graph, outside.into()), None);
        }
    }
}
