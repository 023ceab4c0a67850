//! Doors, pickups, exits, villagers and lanterns, added to the rules of whatever level they are in.

use super::{BasicLevel, Door, Exit, Lantern, Physics, Pickup, Stroller, Talk, Villager, body};
use crate::common::{
    Action, Hud, Input, Lens, Level, Sounds, TICK, Tick, nodes, script::prelude::*,
};
use glam::{Vec2, Vec3, Vec3Swizzles};
use rand::{SeedableRng, rngs::StdRng};
use std::path::Path;

/// How near a villager or a lantern must be, in metres.
const REACH: f32 = 2.0;
/// What is further than this above or below the player's feet is on another storey, in metres.
const STOREY: f32 = 2.0;
const NOTICE_SECONDS: f32 = 3.0;

/// Adds the scene's interactions to `rules`, if it has any. A level that directs its villagers and
/// lanterns itself says so with `own_cast`.
pub fn with_interactions(
    rules: Box<dyn Level>,
    graph: &mut Graph,
    seed: u64,
    own_cast: bool,
) -> Box<dyn Level> {
    fn all<S: ScriptTrait>(graph: &Graph) -> Vec<Handle<Node>> {
        scripted::<S>(graph).map(|(node, _)| node).collect()
    }
    let (doors, pickups, exits) = (all::<Door>(graph), all::<Pickup>(graph), all::<Exit>(graph));
    let physics = Physics::of(graph);
    let (villagers, lanterns) = match own_cast {
        true => Default::default(),
        false => (Stroller::all(graph, physics), all::<Lantern>(graph)),
    };
    let level = scripted::<BasicLevel>(graph)
        .next()
        .map(|(_, level)| level.clone());
    if level.is_none()
        && villagers.is_empty()
        && [&doors, &pickups, &exits, &lanterns]
            .iter()
            .all(|nodes| nodes.is_empty())
    {
        return rules;
    }
    for &node in doors.iter().filter(|_| physics == Physics::Flat) {
        let blocker = nodes::script::<Door>(graph, node).map(|door| *door.blocker);
        let twin = blocker.and_then(|blocker| body::flat_twin(graph, blocker));
        if let Some(door) = nodes::script_mut::<Door>(graph, node) {
            door.blocker_2d = twin.unwrap_or_default();
        }
    }
    for &node in &lanterns {
        let lit = nodes::script::<Lantern>(graph, node).is_some_and(|lantern| *lantern.lit);
        Lantern::set_lit(graph, node, lit);
    }
    Box::new(Interactions {
        rules,
        level: level.unwrap_or_default(),
        doors,
        pickups,
        exits,
        lanterns,
        villagers,
        nearby: None,
        talk: None,
        notice: None,
        carried: Vec::new(),
        opened: 0,
        talked: 0,
        left_by: None,
        seconds: 0.0,
        chance: StdRng::seed_from_u64(seed),
    })
}

struct Interactions {
    rules: Box<dyn Level>,
    level: BasicLevel,
    doors: Vec<Handle<Node>>,
    pickups: Vec<Handle<Node>>,
    exits: Vec<Handle<Node>>,
    lanterns: Vec<Handle<Node>>,
    villagers: Vec<Stroller>,
    /// What the use key would act on, and the prompt for it.
    nearby: Option<(Handle<Node>, &'static str)>,
    talk: Option<Talk>,
    /// With the seconds for which it still shows.
    notice: Option<(String, f32)>,
    carried: Vec<String>,
    opened: u32,
    talked: u32,
    left_by: Option<Exit>,
    seconds: f32,
    chance: StdRng,
}

/// How far `node` is from the player across the ground, unless it is on another storey or gone.
fn distance(graph: &Graph, node: Handle<Node>, player: Vec3) -> f32 {
    let offset = nodes::position(graph, node).map(|position| position - player);
    offset
        .filter(|offset| offset.y.abs() < STOREY)
        .map_or(f32::INFINITY, |offset| offset.xz().length())
}

impl Interactions {
    fn nearest_usable(&self, graph: &Graph, player: Vec3) -> Option<(Handle<Node>, &'static str)> {
        let doors = self.doors.iter().filter_map(|&node| {
            let door = nodes::script::<Door>(graph, node).filter(|door| !door.opened)?;
            Some((node, "Open", *door.reach))
        });
        let lanterns = self.lanterns.iter().filter_map(|&node| {
            nodes::script::<Lantern>(graph, node).filter(|lantern| !*lantern.lit)?;
            Some((node, "Light the lantern", REACH))
        });
        let villagers = self
            .villagers
            .iter()
            .map(|it| (it.walker.figure, "Talk", REACH));
        let distance = |node| distance(graph, node, player);
        doors
            .chain(lanterns)
            .chain(villagers)
            .filter(|&(node, _, reach)| distance(node) < reach)
            .map(|(node, prompt, _)| (node, prompt))
            .min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)))
    }

    fn press_use(&mut self, graph: &mut Graph, sounds: &mut Sounds) {
        if let Some(talk) = self.talk.take() {
            self.talk = talk.go_on(sounds);
            return;
        }
        let Some((node, _)) = self.nearby else { return };
        if let Some(villager) = nodes::script::<Villager>(graph, node) {
            self.talk = Some(Talk::begin(villager, &villager.lines, sounds));
            self.talked += 1;
        } else if let Some(door) = nodes::script::<Door>(graph, node) {
            if let Some(key) = door.missing_key(graph) {
                self.notice = Some((format!("Locked. It needs: {key}"), NOTICE_SECONDS));
                return sounds.play("denied");
            }
            Door::open(graph, node);
            self.opened += 1;
            sounds.play("chest");
        } else {
            Lantern::set_lit(graph, node, true);
            sounds.play("lantern");
        }
    }

    /// Takes the pickups and the exit that the player has walked into.
    fn touch(&mut self, graph: &mut Graph, player: Vec3, sounds: &mut Sounds) {
        for &node in &self.pickups {
            let distance = distance(graph, node, player);
            if let Some(pickup) = nodes::script_mut::<Pickup>(graph, node)
                && !pickup.taken
                && distance < *pickup.reach
            {
                pickup.taken = true;
                self.carried.push((*pickup.item).clone());
                self.notice = Some((format!("Found: {}", *pickup.item), NOTICE_SECONDS));
                nodes::show(graph, node, false);
                sounds.play("pickup");
            }
        }
        for &node in &self.exits {
            let distance = distance(graph, node, player);
            let Some(exit) = nodes::script_mut::<Exit>(graph, node) else {
                continue;
            };
            if distance >= *exit.reach {
                exit.armed = true;
            } else if exit.armed && self.left_by.is_none() {
                sounds.play(exit.destination().map_or("victory", |_| "shrine"));
                self.left_by = Some(exit.clone());
            }
        }
    }

    fn show_villagers(&self, graph: &mut Graph) {
        let Some(lens) = Lens::of_scene(graph) else {
            return;
        };
        for Stroller { walker, .. } in &self.villagers {
            // A level eye sees each from its own side. One above sees all from the same.
            let ahead = match lens.forward.y > -0.5 {
                true => (walker.feet(graph) - lens.eye).xz(),
                false => -lens.right.xz().perp(),
            };
            walker.show(graph, ahead.normalize_or(Vec2::NEG_Y), 0.0);
        }
    }
}

impl Level for Interactions {
    fn tick(&mut self, tick: &mut Tick) {
        let mut input = *tick.input;
        if input.pressed(Action::Use) && (self.talk.is_some() || self.nearby.is_some()) {
            self.press_use(&mut tick.scene.graph, tick.sounds);
            // The level's own rules may have a use for the key too.
            input.pressed = Default::default();
        }
        if self.talk.is_some() {
            input = Input {
                look: input.look,
                pointer: input.pointer,
                ..Input::default()
            };
        }
        self.rules.tick(&mut Tick {
            scene: tick.scene,
            input: &input,
            sounds: tick.sounds,
        });

        let graph = &mut tick.scene.graph;
        let player = self.rules.player(graph);
        for villager in &mut self.villagers {
            villager.tick(graph, player.xz(), &mut self.chance);
        }
        self.show_villagers(graph);
        self.touch(graph, player, tick.sounds);
        self.nearby = self.nearest_usable(graph, player);
        self.notice.take_if(|(_, seconds)| {
            *seconds -= TICK;
            *seconds <= 0.0
        });
        if self.left_by.is_none() {
            self.seconds += TICK;
        }
        self.level.ambience.play(tick.sounds);
    }

    fn go_to(&mut self, scene: &mut Scene, spot: Handle<Node>) {
        (self.talk, self.nearby) = (None, None);
        self.rules.go_to(scene, spot);
    }

    fn hud(&self) -> Hud {
        let mut hud = self.rules.hud();
        if !self.level.objective.is_empty() {
            hud.objective = (*self.level.objective).clone();
        }
        if !self.carried.is_empty() {
            hud.counters
                .push(("Carrying".into(), self.carried.join(", ")));
        }
        let prompt = self.nearby.filter(|_| self.talk.is_none());
        Hud {
            prompt: prompt
                .map(|(_, text)| (Action::Use, text.to_owned()))
                .or(hud.prompt),
            notice: self
                .notice
                .as_ref()
                .map(|(text, _)| text.clone())
                .or(hud.notice),
            dialogue: self.talk.as_ref().map(Talk::dialogue).or(hud.dialogue),
            ending: self
                .left_by
                .as_ref()
                .and_then(|exit| exit.ending(self.seconds))
                .or(hud.ending),
            ..hud
        }
    }

    fn numbers(&self, graph: &Graph) -> Vec<(&'static str, f32)> {
        let mut numbers = self.rules.numbers(graph);
        numbers.extend([
            ("taken", self.carried.len() as f32),
            ("opened", self.opened as f32),
            ("talked", self.talked as f32),
            ("left", f32::from(self.left_by.is_some())),
        ]);
        numbers
    }

    fn player(&self, graph: &Graph) -> Vec3 {
        self.rules.player(graph)
    }

    fn destination(&self) -> Option<&Path> {
        self.left_by.as_ref()?.destination()
    }

    fn leave_out_additions(&mut self, scene: &mut Scene) {
        self.rules.leave_out_additions(scene);
    }

    fn make_defeat_final(&mut self) {
        self.rules.make_defeat_final();
    }

    fn aim_level(&mut self) {
        self.rules.aim_level();
    }

    fn skip_chores(&mut self, scene: &mut Scene) {
        self.rules.skip_chores(scene);
    }

    fn inner(&self) -> Option<&dyn Level> {
        Some(&*self.rules)
    }

    fn has_progress(&self) -> bool {
        self.rules.has_progress() || self.opened > 0 || !self.carried.is_empty()
    }

    fn player_is_lost(&self, graph: &Graph) -> bool {
        self.rules.player_is_lost(graph)
    }
}
