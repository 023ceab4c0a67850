//! A door, which may be locked.

use super::Pickup;
use crate::common::{nodes, script::prelude::*};
use fyrox::scene::collider::Collider;
use glam::Quat;

/// Opens for good when the player uses it.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f63f9d59-9125-5195-985b-4818dfd8b233")]
#[visit(optional)]
pub struct Door {
    /// The pickup that unlocks it. Empty, the door is not locked.
    pub key: InheritableVariable<Handle<Node>>,
    /// The node that swings about its own Y.
    pub hinge: InheritableVariable<Handle<Node>>,
    /// The collider that bars the way until the door opens.
    pub blocker: InheritableVariable<Handle<Node>>,
    /// How far it opens, in degrees.
    #[reflect(min_value = -180.0, max_value = 180.0, step = 5.0)]
    pub swing: InheritableVariable<f32>,
    /// How long it takes to open, in seconds.
    #[reflect(min_value = 0.05, max_value = 10.0, step = 0.05)]
    pub seconds: InheritableVariable<f32>,
    /// How near the player must be, in metres.
    #[reflect(min_value = 0.1, max_value = 20.0, step = 0.1)]
    pub reach: InheritableVariable<f32>,
    /// Whether the player has opened it.
    #[visit(skip)]
    #[reflect(hidden)]
    pub opened: bool,
    /// The blocker's twin, in a scene that walks in 2D physics.
    #[visit(skip)]
    #[reflect(hidden)]
    pub blocker_2d: Handle<Node>,
    /// Of the swing, from 0 to 1.
    #[visit(skip)]
    #[reflect(hidden)]
    progress: f32,
}

impl Default for Door {
    fn default() -> Self {
        Self {
            key: Default::default(),
            hinge: Default::default(),
            blocker: Default::default(),
            swing: 85.0.into(),
            seconds: 0.7.into(),
            reach: 2.2.into(),
            opened: Default::default(),
            blocker_2d: Default::default(),
            progress: Default::default(),
        }
    }
}

impl Door {
    /// The name of the key, while the player lacks it.
    pub(super) fn missing_key<'a>(&self, graph: &'a Graph) -> Option<&'a str> {
        let key = nodes::script::<Pickup>(graph, *self.key)?;
        (!key.taken).then_some(&key.item)
    }

    pub(super) fn open(graph: &mut Graph, node: Handle<Node>) {
        if let Some(door) = nodes::script_mut::<Self>(graph, node) {
            door.opened = true;
            for blocker in [*door.blocker, door.blocker_2d] {
                nodes::remove(graph, blocker);
            }
        }
    }
}

impl ScriptTrait for Door {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        if self.opened && self.progress < 1.0 {
            self.progress = (self.progress + ctx.dt / self.seconds.max(ctx.dt)).min(1.0);
            let eased = 1.0 - (1.0 - self.progress).powi(3);
            let turn = Quat::from_rotation_y(self.swing.to_radians() * eased);
            nodes::turn(&mut ctx.scene.graph, *self.hinge, turn);
        }
        Ok(())
    }
}

impl Inspect for Door {
    fn inspect(&self, check: &mut Inspection) {
        check.may_have("key", *self.key, Wanted::script::<Pickup>());
        check.needs("hinge", *self.hinge, Wanted::any("the node that swings"));
        check.needs("blocker", *self.blocker, Wanted::node::<Collider>());
    }
}
