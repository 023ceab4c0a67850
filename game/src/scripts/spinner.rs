//! Turns a node for ever. It decides nothing, so it runs in `on_update`.

use crate::common::script::prelude::*;
use fyrox::core::algebra::{UnitQuaternion, Vector3};

/// Keeps its node turning.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0da5c0a3-de2b-5190-a65d-f86d4a24b4f3")]
#[visit(optional)]
pub struct Spinner {
    /// About the node's own X, Y and Z, in degrees a second.
    pub speed: InheritableVariable<Vector3<f32>>,
}

impl Default for Spinner {
    fn default() -> Self {
        Self {
            speed: Vector3::new(0.0, 90.0, 0.0).into(),
        }
    }
}

impl ScriptTrait for Spinner {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let step = UnitQuaternion::from_scaled_axis(self.speed.map(f32::to_radians) * ctx.dt);
        let transform = ctx
            .scene
            .graph
            .try_get_node_mut(ctx.handle)?
            .local_transform_mut();
        let mut rotation = **transform.rotation() * step;
        rotation.renormalize_fast();
        transform.set_rotation(rotation);
        Ok(())
    }
}

impl Inspect for Spinner {}
