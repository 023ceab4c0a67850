//! The ground under a point, and under the pointer.

use super::{Ground, GroundKind};
use crate::prelude::*;
use fyrox::core::math::ray::Ray;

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
/// The surfaces are those that sprites stand on: the meshes and flat cards under each visible
/// [`Ground`], but for cliffs, which are steeper than 70 degrees. It needs no colliders.
#[doc(alias("ground_height", "height_at"))]
pub fn ground_under(graph: &Graph, point: Vector3<f32>) -> Option<GroundHit> {
    let hits = grounds(graph).filter_map(|ground| {
        let (height, normal) = ground.heights(graph).under(point.into())?;
        Some(ground.hit(Vec3::from(point).with_y(height), normal))
    });
    hits.max_by(|a, b| a.position.y.total_cmp(&b.position.y))
}

/// Where `ray` first meets land or water, whatever stands on it. The surfaces are those of
/// [`ground_under`]. The ray reaches as far as its `dir` is long, as those of `Camera::make_ray` do.
pub fn pick_ground(graph: &Graph, ray: &Ray) -> Option<GroundHit> {
    let (origin, reach) = (Vec3::from(ray.origin), Vec3::from(ray.dir));
    let hits = grounds(graph).filter_map(|ground| {
        let (along, normal) = ground.heights(graph).meet(origin, reach)?;
        Some((along, ground.hit(origin + reach * along, normal)))
    });
    Some(hits.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
}

/// Those that are drawn.
pub(crate) fn grounds(graph: &Graph) -> impl Iterator<Item = &Ground> {
    let all = graph.linear_iter().filter_map(Node::cast::<Ground>);
    all.filter(|ground| ground.global_visibility() && ground.is_globally_enabled())
}

impl Ground {
    fn hit(&self, position: Vec3, normal: Vec3) -> GroundHit {
        GroundHit {
            ground: self.handle(),
            kind: *self.kind,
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
}
