//! The bounding boxes and points of a rig, for the game's hit tests.

use crate::{HitBox, Rig, RigPoint};

impl Rig {
    /// The bounding boxes of the active skins, in the present pose. Those that no slot shows are
    /// listed too, with `shown` false, since many exports leave them hidden for the game to use.
    ///
    /// ```
    /// # use fyrox::core::algebra::Vector2;
    /// fn is_head_shot(rig: &fyrox_diorama::Rig, point: Vector2<f32>) -> bool {
    ///     let boxes = rig.hit_boxes();
    ///     boxes.iter().any(|hit| &*hit.name == "head" && hit.contains(point))
    /// }
    /// ```
    #[doc(alias = "bounding_boxes")]
    pub fn hit_boxes(&self) -> Vec<HitBox> {
        self.instance().hit_boxes(self.look.flips())
    }

    /// The point attachments of the active skins, in the present pose, shown or not.
    pub fn points(&self) -> Vec<RigPoint> {
        self.instance().points(self.look.flips())
    }
}
