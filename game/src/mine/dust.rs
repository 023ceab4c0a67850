//! Dust that drifts in a lamp's beam. It decides nothing, so it runs in `on_update`.

use crate::common::script::prelude::*;
use fyrox::scene::mesh::Mesh;

/// Moves the air of a mesh whose shader has the property `drift`, as `data/mine/dust.shader` and
/// `data/mine/daylight.shader` do.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b1f7c0e-3d42-4a96-b8e1-7a20c9d4f614")]
#[visit(optional)]
pub struct Dust {
    /// How fast the air moves, in metres a second.
    #[reflect(min_value = 0.0, max_value = 4.0, step = 0.01)]
    pub draught: InheritableVariable<f32>,
    /// How far it has moved, in metres.
    #[visit(skip)]
    #[reflect(hidden)]
    drift: f32,
}

impl Default for Dust {
    fn default() -> Self {
        Self {
            draught: 0.07.into(),
            drift: 0.0,
        }
    }
}

impl ScriptTrait for Dust {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.drift += *self.draught * ctx.dt;
        let mesh = ctx.scene.graph[ctx.handle].cast::<Mesh>();
        for surface in mesh.map(Mesh::surfaces).unwrap_or_default() {
            if let Some(material) = surface.material().state().data() {
                material.set_property("drift", self.drift);
            }
        }
        Ok(())
    }
}

impl Inspect for Dust {
    fn inspect(&self, check: &mut Inspection) {
        if check.graph[check.node].cast::<Mesh>().is_none() {
            check.fault("its node is no Mesh. Move the script to the mesh of the motes.");
        }
    }
}
