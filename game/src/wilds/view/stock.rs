//! The prefabs that the game calls up while it plays.

use crate::{
    common::{nodes, script::prelude::*},
    wilds::{WildsLevel, rules::Element},
};
use fyrox::{
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{base::BaseBuilder, pivot::PivotBuilder},
};
use fyrox_diorama::{Rig, StatusResource};
use glam::{Vec2, Vec3, vec3};
use std::any::TypeId;

/// A status preset, and the prefab that it brings.
#[derive(Clone, Default)]
pub struct Status {
    pub overlay: Option<StatusResource>,
    pub effect: Option<ModelResource>,
}

pub struct Stock {
    pub level: WildsLevel,
    statuses: [Status; 4],
}

impl Stock {
    pub fn new(graph: &mut Graph, level: WildsLevel) -> Self {
        let statuses = Element::ALL.map(|element| {
            // Loading has waited for both.
            let overlay = level.kit(element).status.clone().filter(|it| it.is_ok());
            let effect = overlay
                .as_ref()
                .and_then(|overlay| overlay.data_ref().effect.clone());
            Status {
                overlay,
                effect: effect.filter(|effect| effect.is_ok()),
            }
        });
        let stock = Self { level, statuses };
        stock.add_samples(graph);
        stock
    }

    pub fn status(&self, element: Element) -> &Status {
        &self.statuses[element as usize]
    }

    /// Adds a disabled instance of every prefab, and a rig with each sprite shader, so that their
    /// shaders are compiled with the level's.
    fn add_samples(&self, graph: &mut Graph) {
        let samples =
            PivotBuilder::new(BaseBuilder::new().with_name("samples").with_enabled(false))
                .build(graph);
        for shader in [&self.level.effects.flash, &self.level.effects.dissolve] {
            let mut rig = Rig::default();
            rig.look.shader = shader.clone();
            let sample = graph.add_node(Node::new(rig));
            graph.link_nodes(sample, samples);
        }
        let mut add = |field: &dyn Reflect| {
            field.downcast_ref::<Prefab>(&mut |prefab| {
                let sample = prefab.map_or(Handle::NONE, |prefab| spawn(graph, prefab, Vec3::ZERO));
                if sample.is_some() {
                    graph.link_nodes(sample, samples);
                }
            });
        };
        let resources = [
            TypeId::of::<ModelResource>(),
            TypeId::of::<StatusResource>(),
        ];
        (&self.level as &dyn Reflect).apply_recursively(&mut add, &resources);
    }
}

/// Instantiates a prefab at `position`. The handle is none if there is no prefab.
pub fn spawn(graph: &mut Graph, prefab: &Prefab, position: Vec3) -> Handle<Node> {
    let Some(prefab) = prefab.as_ref().filter(|prefab| prefab.is_ok()) else {
        return Handle::NONE;
    };
    let model = prefab.data_ref();
    let root = model.get_scene().graph.root();
    let (node, _) =
        ModelResource::instantiate_from(prefab.clone(), &model, root, graph, &mut |_, _| {});
    nodes::put(graph, node, position);
    node
}

/// The handle that `field` picks from the script of type `S` on `node`, or none.
pub fn part<S: ScriptTrait>(
    graph: &Graph,
    node: Handle<Node>,
    field: impl FnOnce(&S) -> Handle<Node>,
) -> Handle<Node> {
    nodes::script(graph, node).map(field).unwrap_or_default()
}

/// A point of the map, at a height.
pub fn lift(at: Vec2, y: f32) -> Vec3 {
    vec3(at.x, y, at.y)
}
