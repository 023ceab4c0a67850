//! Poses a figure from the state of the wizard, the owl or a foe.

use super::{
    camera::PITCH,
    costume::tag_for,
    stock::{Stock, lift, part, spawn},
};
use crate::{
    common::{
        TICK,
        art::{has_chosen_clip, has_chosen_skin},
        nodes::{edit, put, remove, stretch},
    },
    wilds::{
        parts,
        rules::{Attack, Body, Breed, Element, Foe, Mind, Owl, World},
    },
};
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    resource::model::ModelResourceExtension,
    scene::{Scene, graph::Graph, node::Node},
};
use fyrox_diorama::{Card, Look, Mark, Playback, Rig, Skeleton, SpriteShaderResource};
use glam::{Vec2, Vec3, vec2, vec3};
use std::sync::Arc;

/// A rig's tracks, from the bottom up.
const BODY: usize = 0;
const ARM: usize = 1;
const REFLEX: usize = 2;

const FLASH_SECONDS: f32 = 0.16;
/// A foe dissolves, or takes shape, in the last of the time that it has to fall or to rise.
const DISSOLVE_SECONDS: f32 = 0.6;

pub struct Puppet {
    pub root: Handle<Node>,
    /// A rig, or a card if the player brought a sprite.
    pub picture: Handle<Node>,
    clip: &'static str,
    status: Option<Element>,
    effect: Handle<Node>,
    health_bar: Handle<Node>,
    /// While it flashes or dissolves: the shader that the scene gave it, if any.
    own_shader: Option<Option<SpriteShaderResource>>,
}

impl Puppet {
    pub fn new(root: Handle<Node>, picture: Handle<Node>) -> Self {
        Self {
            root,
            picture,
            clip: "idle",
            status: None,
            effect: Handle::NONE,
            health_bar: Handle::NONE,
            own_shader: None,
        }
    }

    /// The puppet of a node with a `Foe` script.
    pub fn of_foe(graph: &mut Graph, root: Handle<Node>, wintry: bool) -> Self {
        let figure = part(graph, root, |foe: &parts::Foe| *foe.figure);
        if wintry {
            edit(graph, figure, |rig: &mut Rig| {
                *rig.skin = "frost".to_owned()
            });
        }
        Self::new(root, figure)
    }

    pub fn pose_wizard(&mut self, scene: &mut Scene, stock: &Stock, world: &World) {
        let (wizard, body) = (&world.wizard, &world.wizard.body);
        self.embody(scene, stock, body);
        let graph = &mut scene.graph;
        let (clip, playback) = if !body.is_alive() {
            ("defeat", Playback::ONCE)
        } else if world.is_won() {
            ("victory", Playback::LOOP)
        } else if wizard.is_dodging() {
            ("dodge", Playback::ONCE)
        } else {
            (gait(body.velocity.length()), Playback::LOOP)
        };
        self.play(graph, clip, playback);

        let aiming = wizard.since_shot < 0.6 && matches!(clip, "idle" | "walk");
        let keeps_skin = graph.try_get_node(self.picture).is_ok_and(has_chosen_skin);
        edit(graph, self.picture, |rig: &mut Rig| {
            let skin = wizard.element.name();
            let has_skin = |skeleton: Arc<Skeleton>| skeleton.skins().any(|name| name == skin);
            if !keeps_skin && *rig.skin != skin && rig.skeleton().is_some_and(has_skin) {
                *rig.skin = skin.to_owned();
            }
            if aiming {
                let target = vec2(0.0, 0.9) + on_screen(wizard.aim - body.at) * 4.0;
                rig.play_on(ARM, "aim", Playback::LOOP);
                rig.place_bone("aim-target", Some(target.into()));
            } else if rig.clip_on(ARM).is_some() {
                rig.stop(ARM);
            }
            if wizard.since_shot == 0.0 {
                rig.play_on(REFLEX, "shoot", Playback::OVERLAY);
            }
        });
        // It blinks for as long as a hit leaves it safe.
        let blinks = wizard.is_invulnerable() && !wizard.is_dodging() && body.is_alive();
        if blinks && (body.since_hit * 12.0) as u32 % 2 == 1 {
            dress(graph, self.picture, |look| look.tint.a = 130);
        }
    }

    pub fn pose_owl(&mut self, graph: &mut Graph, owl: &Owl) {
        put(graph, self.root, lift(owl.at, 0.0));
        self.play(graph, gait(owl.speed), Playback::LOOP);
        edit(graph, self.picture, |rig: &mut Rig| {
            if owl.free {
                rig.look.flip_x = owl.faces_left;
            }
            if owl.since_attack == 0.0 {
                rig.play_on(REFLEX, "attack", Playback::OVERLAY);
            }
        });
    }

    pub fn pose_foe(&mut self, scene: &mut Scene, stock: &Stock, foe: &Foe) {
        self.embody(scene, stock, &foe.body);
        let graph = &mut scene.graph;
        // Their clips strike at 0.5 s: slowed, so that the warning can be read.
        let mut wind_up = Playback::ONCE;
        wind_up.speed = 0.5 / Foe::STRIKE;
        let (clip, playback) = match foe.mind {
            Mind::Dying => ("die", Playback::ONCE),
            Mind::Attacking(Attack::Swing | Attack::Volley | Attack::Curse) => ("attack", wind_up),
            Mind::Attacking(Attack::Lash) => ("attack", Playback::ONCE),
            Mind::Attacking(_) => ("cast", Playback::LOOP),
            _ => (gait(foe.body.velocity.length()), Playback::LOOP),
        };
        self.play(graph, clip, playback);
        let frozen = foe.is_held() && foe.body.ailments.has(Element::Frost);
        edit(graph, self.picture, |rig: &mut Rig| {
            *rig.speed = if frozen { 0.0 } else { 1.0 };
        });
        if foe.breed == Breed::Boss {
            return;
        }

        let gone = match foe.mind {
            Mind::Arriving => (Foe::SECONDS_TO_ARRIVE - foe.seconds) / DISSOLVE_SECONDS,
            Mind::Dying => 1.0 - (Foe::SECONDS_TO_DIE - foe.seconds) / DISSOLVE_SECONDS,
            _ => 0.0,
        };
        if gone > 0.0 {
            self.shade(graph, &stock.level.effects.dissolve, gone.min(1.0));
        }
        if foe.mind != Mind::Asleep {
            self.show_marks(graph, gone < 0.5);
        }
        self.show_health(graph, stock, foe.body.health_share());
    }

    /// Whether a foot came down in the last tick.
    pub fn stepped(&self, graph: &Graph) -> bool {
        let rig = graph.try_get_of_type::<Rig>(self.picture);
        rig.is_ok_and(|rig| rig.events().any(|event| &*event.name == "step"))
    }

    fn embody(&mut self, scene: &mut Scene, stock: &Stock, body: &Body) {
        put(&mut scene.graph, self.root, lift(body.at, 0.0));
        dress(&mut scene.graph, self.picture, |look| {
            (look.flip_x, look.tint) = (body.faces_left, Color::WHITE);
        });
        // The larger the figure, the fainter its flash, or a boss would blind.
        let brightest = (0.3 / body.radius.powi(2)).min(0.9) * f32::from(body.is_alive());
        let flash = brightest * (1.0 - (body.since_hit / FLASH_SECONDS).min(1.0).powi(2));
        self.shade(&mut scene.graph, &stock.level.effects.flash, flash);
        if body.since_hit <= TICK && body.is_alive() && matches!(self.clip, "idle" | "walk") {
            edit(&mut scene.graph, self.picture, |rig: &mut Rig| {
                rig.play_on(REFLEX, "hit", Playback::OVERLAY);
            });
        }

        let shown = body.ailments.shown();
        if shown != std::mem::replace(&mut self.status, shown) {
            let status = shown
                .map(|element| stock.status(element).clone())
                .unwrap_or_default();
            dress(&mut scene.graph, self.picture, |look| {
                look.status = status.overlay.clone()
            });
            remove(&mut scene.graph, std::mem::take(&mut self.effect));
            if let Some(effect) = status
                .effect
                .filter(|_| scene.graph.is_valid_handle(self.picture))
            {
                self.effect = effect.instantiate(scene);
                scene.graph.link_nodes(self.effect, self.picture);
                stretch(
                    &mut scene.graph,
                    self.effect,
                    Vec3::splat(body.radius / 0.5),
                );
            }
        }
    }

    /// A figure has a shader only while that shows: without one it shares its batch, and is cheaper to draw.
    fn shade(&mut self, graph: &mut Graph, shader: &Option<SpriteShaderResource>, amount: f32) {
        if amount > 0.0 && shader.is_some() {
            let own = &mut self.own_shader;
            dress(graph, self.picture, |look| {
                let worn = std::mem::replace(&mut look.shader, shader.clone());
                own.get_or_insert(worn);
                look.set_property("amount", amount);
            });
        } else if let Some(own) = self.own_shader.take() {
            dress(graph, self.picture, |look| look.shader = own.clone());
        }
    }

    /// Shows or hides its blob shadow and its circle.
    fn show_marks(&self, graph: &mut Graph, visible: bool) {
        let children = graph
            .try_get_node(self.root)
            .map(|root| root.children().to_vec());
        for child in children.unwrap_or_default() {
            edit(graph, child, |mark: &mut Mark| {
                mark.set_visibility(visible);
            });
        }
    }

    fn show_health(&mut self, graph: &mut Graph, stock: &Stock, share: f32) {
        if share <= 0.0 || share >= 1.0 {
            return remove(graph, std::mem::take(&mut self.health_bar));
        }
        if self.health_bar.is_none() {
            // Under its feet, and nearer the camera, where it covers no status.
            self.health_bar = spawn(graph, &stock.level.effects.health_bar, vec3(0.0, 0.6, 1.05));
            if self.health_bar.is_some() {
                graph.link_nodes(self.health_bar, self.root);
            }
        }
        let fill = part(graph, self.health_bar, |bar: &parts::HealthBar| *bar.fill);
        stretch(graph, fill, vec3(share, 0.7, 1.0));
        put(graph, fill, vec3((share - 1.0) * 0.47, 0.02, 0.02));
    }

    fn play(&mut self, graph: &mut Graph, clip: &'static str, playback: Playback) {
        let is_chosen = graph.try_get_node(self.picture).is_ok_and(has_chosen_clip);
        if std::mem::replace(&mut self.clip, clip) != clip && !is_chosen {
            edit(graph, self.picture, |rig: &mut Rig| {
                // A user's rig is likely to have a run where ours has a walk.
                if !rig.play_on(BODY, clip, playback) && clip == "walk" {
                    rig.play("run");
                }
            });
            edit(graph, self.picture, |card: &mut Card| {
                if let Some(tag) = card.picture.art.as_ref().and_then(|art| tag_for(art, clip)) {
                    card.play(&tag);
                    card.flipbook.looping = playback.looping;
                }
            });
        }
    }
}

fn dress(graph: &mut Graph, picture: Handle<Node>, mut change: impl FnMut(&mut Look)) {
    edit(graph, picture, |rig: &mut Rig| change(&mut rig.look));
    edit(graph, picture, |card: &mut Card| change(&mut card.look));
}

fn gait(speed: f32) -> &'static str {
    if speed > 0.5 { "walk" } else { "idle" }
}

/// The direction in which a step across the map moves on the screen: X is right and Y is up.
pub fn on_screen(step: Vec2) -> Vec2 {
    vec2(step.x, -step.y * PITCH.sin()).normalize_or(Vec2::X)
}
