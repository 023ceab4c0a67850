//! The village's level script.

use super::{Chore, Errand, Remark, chore::Chores};
use crate::{
    common::script::prelude::*,
    scripts::{IsometricPlayer, Villager},
};
use fyrox::scene::light::directional::DirectionalLight;
use fyrox_diorama::{Ground, Stage};

/// Lantern Night: the errand, and the passing day. The player walks in 2D physics.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a7afc20f-3f95-58cb-a155-fc70ecf889fd")]
#[visit(optional)]
pub struct VillageLevel {
    /// The villager who sets the errand, and is told when it is done.
    pub elder: InheritableVariable<Handle<Node>>,
    /// The villager who has the ember.
    pub baker: InheritableVariable<Handle<Node>>,
    /// Nodes with the script `Chore`. They are done in order, before the ember is fetched.
    pub chores: InheritableVariable<Vec<Handle<Node>>>,
    /// What villagers say at some stage of the errand, in place of their own lines.
    pub remarks: InheritableVariable<Vec<Remark>>,
    /// The first objective.
    pub meet_elder: InheritableVariable<String>,
    /// The objective after the chores.
    pub fetch_ember: InheritableVariable<String>,
    /// The next objective. The dark lanterns' whereabouts follow it.
    pub light_lanterns: InheritableVariable<String>,
    /// The last objective.
    pub go_back: InheritableVariable<String>,
    /// The end screen's heading.
    pub closing_title: InheritableVariable<String>,
    /// How near someone or something must be to be used, in metres.
    #[reflect(min_value = 0.5, max_value = 10.0, step = 0.1)]
    pub reach: InheritableVariable<f32>,
    /// The hour at which the ember is fetched. With no chores, the day opens at it.
    #[reflect(min_value = 0.0, max_value = 23.9, step = 0.25)]
    pub opening_hour: InheritableVariable<f32>,
    /// How long an hour of the day takes, in seconds.
    #[reflect(min_value = 1.0, max_value = 3600.0, step = 1.0)]
    pub seconds_an_hour: InheritableVariable<f32>,
    /// How long the sky lanterns rise before the end screen, in seconds.
    #[reflect(min_value = 0.0, max_value = 120.0, step = 1.0)]
    pub festival_seconds: InheritableVariable<f32>,
    /// The directional light that is both sun and moon.
    pub sun: InheritableVariable<Handle<Node>>,
    /// A `Stage` whose fog follows the hour. Optional.
    pub stage: InheritableVariable<Handle<Node>>,
    /// A `Ground` of water, whose reflections follow the hour. Optional.
    pub water: InheritableVariable<Handle<Node>>,
    /// All that a map given by `--art` replaces. Optional.
    pub scenery: InheritableVariable<Handle<Node>>,
    /// The middle of the arched bridge, which runs along X. Optional.
    pub bridge: InheritableVariable<Handle<Node>>,
    /// Floats over whoever or whatever is wanted next. Optional.
    pub marker: InheritableVariable<Handle<Node>>,
    /// Circles the player who carries it. Optional.
    pub ember: InheritableVariable<Handle<Node>>,
    /// A card of light before the camera. Optional.
    pub sunbeams: InheritableVariable<Handle<Node>>,
    /// Shears the buildings flat under a top-down camera. They hang under its only child. Optional.
    pub pop_up: InheritableVariable<Handle<Node>>,
}

impl Default for VillageLevel {
    fn default() -> Self {
        Self {
            elder: Default::default(),
            baker: Default::default(),
            chores: Default::default(),
            remarks: Default::default(),
            meet_elder: "Talk to Elder Rowan by the well".to_owned().into(),
            fetch_ember: "Ask the baker for an ember".to_owned().into(),
            light_lanterns: "Light a lantern".to_owned().into(),
            go_back: "Go back to Elder Rowan".to_owned().into(),
            closing_title: "Lantern Night".to_owned().into(),
            reach: 1.8.into(),
            opening_hour: 17.5.into(),
            seconds_an_hour: 30.0.into(),
            festival_seconds: 9.0.into(),
            sun: Default::default(),
            stage: Default::default(),
            water: Default::default(),
            scenery: Default::default(),
            bridge: Default::default(),
            marker: Default::default(),
            ember: Default::default(),
            sunbeams: Default::default(),
            pop_up: Default::default(),
        }
    }
}

impl ScriptTrait for VillageLevel {}

impl Inspect for VillageLevel {
    fn inspect(&self, check: &mut Inspection) {
        check.needs_in_scene::<IsometricPlayer>("isometric-player");
        check.needs("sun", *self.sun, Wanted::node::<DirectionalLight>());
        check.may_have("stage", *self.stage, Wanted::node::<Stage>());
        check.may_have("water", *self.water, Wanted::node::<Ground>());
        check.may_have("elder", *self.elder, Wanted::script::<Villager>());
        check.may_have("baker", *self.baker, Wanted::script::<Villager>());
        for (index, &chore) in self.chores.iter().enumerate() {
            check.needs(
                &format!("chores[{index}]"),
                chore,
                Wanted::script::<Chore>(),
            );
        }
        for (index, remark) in self.remarks.iter().enumerate() {
            check.needs(
                &format!("remarks[{index}].villager"),
                remark.villager,
                Wanted::script::<Villager>(),
            );
        }
    }
}

impl VillageLevel {
    /// The hour at which the present chore begins, or else the fetching of the ember.
    pub(super) fn hour_for(&self, chores: &Chores) -> f32 {
        chores
            .present()
            .map_or(*self.opening_hour, |chore| *chore.hour)
    }

    /// The hour at which the clock waits for the present chore to be done.
    pub(super) fn deadline(&self, chores: &Chores) -> Option<f32> {
        let next = chores
            .next()
            .map_or(*self.opening_hour, |chore| *chore.hour);
        chores.present().map(|_| next)
    }

    /// The villager to talk to next.
    pub(super) fn contact(&self, errand: Errand) -> Option<Handle<Node>> {
        match errand {
            Errand::MeetElder | Errand::Return => Some(*self.elder),
            Errand::FetchEmber => Some(*self.baker),
            Errand::Chores | Errand::LightLanterns | Errand::Festival => None,
        }
    }

    /// Where a talk with `villager` leaves the errand.
    pub(super) fn after_talk(&self, errand: Errand, villager: Handle<Node>) -> Errand {
        match errand {
            _ if self.contact(errand) != Some(villager) => errand,
            Errand::MeetElder => Errand::Chores,
            Errand::FetchEmber => Errand::LightLanterns,
            _ => Errand::Festival,
        }
    }

    /// What `villager` says now, if it is not their own lines.
    pub(super) fn remark(&self, errand: Errand, villager: Handle<Node>) -> Option<&[String]> {
        let fits = |remark: &&Remark| (remark.villager, remark.during) == (villager, errand);
        self.remarks
            .iter()
            .find(fits)
            .map(|remark| &remark.lines[..])
    }

    /// `dark` says where each unlit lantern is.
    pub(super) fn objective(&self, errand: Errand, dark: &[&str]) -> String {
        match errand {
            Errand::MeetElder => (*self.meet_elder).clone(),
            Errand::FetchEmber => (*self.fetch_ember).clone(),
            Errand::LightLanterns => format!("{}: {}", *self.light_lanterns, dark.join(", ")),
            Errand::Return => (*self.go_back).clone(),
            Errand::Chores | Errand::Festival => String::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Errand::*, Handle, VillageLevel};

    #[test]
    fn only_the_right_villager_moves_the_errand_on() {
        let (elder, baker) = (Handle::new(1, 1), Handle::new(2, 1));
        let level = VillageLevel {
            elder: elder.into(),
            baker: baker.into(),
            ..Default::default()
        };
        assert_eq!(level.after_talk(MeetElder, baker), MeetElder);
        assert_eq!(level.after_talk(MeetElder, elder), Chores);
        assert_eq!(level.after_talk(Chores, baker), Chores);
        assert_eq!(level.after_talk(FetchEmber, baker), LightLanterns);
        assert_eq!(level.after_talk(LightLanterns, elder), LightLanterns);
        assert_eq!(level.after_talk(Return, elder), Festival);
    }
}
