//! Puts a user's own model in the hand, in place of the drill.

use super::Drill;
use crate::common::{ArtOptions, LevelError, nodes, script::prelude::*};
use fyrox::{
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{
        animation::{AnimationPlayer, AnimationPoseExt},
        base::BaseBuilder,
        mesh::{
            Mesh,
            buffer::{VertexAttributeUsage as Usage, VertexReadTrait},
        },
        pivot::PivotBuilder,
    },
};
use glam::{Mat4, Quat, Vec3, vec3};
use std::f32::consts::{FRAC_PI_2, PI};

/// The box that a model is scaled to fit, in metres.
const ROOM: Vec3 = vec3(0.46, 0.33, 0.7);
/// The middle of that box, from the eye.
const HAND: Vec3 = vec3(-0.36, -0.26, 0.92);
/// How far a model is turned towards the middle of the picture, in radians.
const INWARDS: f32 = 0.4;
/// How far arms reach, in metres. A rig outside this range is in other units, and is scaled to it.
const REACH: [f32; 2] = [0.3, 1.5];
/// How far the eye is above arms that were modelled from the shoulders, as a share of their reach.
const NECK: f32 = 0.3;

/// What a clip is for, by words in its name, from the likeliest.
const IDLE: &[&str] = &["idle", "stand", "hold"];
const WALK: &[&str] = &["walk", "run", "move"];
const FIRE: &[&str] = &["fire", "shoot", "shot", "attack", "punch", "swing", "use"];

/// Plays a held model's clips as the player stands, walks and drills.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0da5c0a3-de2b-5190-a65d-f86d4a24b4a1")]
struct HeldModel {
    /// The node of the `Drill` that it replaces.
    tool: Handle<Node>,
    /// Its `AnimationPlayer`.
    player: Handle<Node>,
    /// The pivot at its middle, about which it is scaled.
    middle: Handle<Node>,
    /// The indices of its clips for standing, walking and firing.
    clips: [u32; 3],
}

impl ScriptTrait for HeldModel {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &mut ctx.scene.graph;
        let held = nodes::script::<Drill>(graph, self.tool).map(|drill| drill.handling);
        let [idle, walk, fire] = self.clips;
        let clip = match held.unwrap_or_default() {
            held if held.spin > 0.2 => fire,
            held if held.bob > 0.3 => walk,
            _ => idle,
        };
        play(graph, self.player, clip as usize);
        Ok(())
    }
}

/// Holds first-person arms as they were modelled. Fits any other model into the hand, whatever its
/// size and origin.
pub fn hold(scene: &mut Scene, drill: &Drill, model: &ModelResource) -> Result<(), LevelError> {
    let root = model.instantiate(scene);
    let graph = &mut scene.graph;
    let player = graph.find(root, &mut |node| node.cast::<AnimationPlayer>().is_some());
    let player = player.map_or(Handle::NONE, |(player, _)| player);
    let names = clip_names(graph, player);
    let idle = clip_for(&names, IDLE).unwrap_or(0);
    let clips = [IDLE, WALK, FIRE].map(|words| clip_for(&names, words).unwrap_or(idle) as u32);
    // A rig at rest has its arms spread wide, so it is measured as it will be seen.
    play(graph, player, idle);
    graph.update_hierarchical_data();

    let shape = ModelShape::of(graph, root)
        .ok_or_else(|| LevelError::Art("the model has no triangles to hold".into()))?;
    let grip = shape
        .as_arms(graph, root)
        .unwrap_or_else(|| shape.in_hand());
    let mut pivot = |name, parent, position: Vec3| {
        let pivot = PivotBuilder::new(BaseBuilder::new().with_name(name));
        let pivot = pivot.build(graph).to_base();
        graph.link_nodes(pivot, parent);
        nodes::put(graph, pivot, position);
        pivot
    };
    let mount = pivot("held model", *drill.sway, grip.place);
    let middle = pivot("held model's middle", mount, shape.middle() - grip.point);
    let origin = pivot("held model's origin", middle, -shape.middle());
    graph.link_nodes(root, origin);
    nodes::turn(graph, mount, Quat::from_rotation_y(grip.yaw));
    nodes::stretch(graph, mount, Vec3::splat(grip.scale));
    nodes::show(graph, *drill.model, false);

    let tool = nodes::ancestors(graph, mount).find(|node| node.has_script::<Drill>());
    let tool = tool.map_or(Handle::NONE, |tool| tool.handle());
    graph[mount].add_script(HeldModel {
        tool,
        player,
        middle,
        clips,
    });
    Ok(())
}

/// Applies `options` to the model that is held.
pub fn adjust(graph: &mut Graph, options: &ArtOptions) -> Result<(), LevelError> {
    let held = graph
        .pair_iter()
        .find_map(|(mount, node)| Some((mount, node.try_get_script::<HeldModel>()?.clone())));
    let Some((mount, held)) = held else {
        return Ok(());
    };
    if let Some(clip) = options.clip_among(&clip_names(graph, held.player))? {
        play(graph, held.player, clip);
        if let Some(held) = nodes::script_mut::<HeldModel>(graph, mount) {
            held.clips = [clip as u32; 3];
        }
    }
    let turn = Quat::from_rotation_y(options.turn.unwrap_or(0.0).to_radians());
    let turned = turn * Quat::from(**graph[mount].local_transform().rotation());
    nodes::turn(graph, mount, turned);
    nodes::stretch(
        graph,
        held.middle,
        Vec3::splat(options.scale.unwrap_or(1.0)),
    );
    Ok(())
}

fn clip_names(graph: &Graph, player: Handle<Node>) -> Vec<String> {
    let player = graph.try_get_node(player).ok();
    let clips = player.and_then(Node::cast::<AnimationPlayer>).into_iter();
    let clips = clips.flat_map(|player| player.animations().iter());
    clips.map(|clip| clip.name().to_owned()).collect()
}

/// The shortest name that has the likeliest word: `Idle` before `IdleAiming`.
fn clip_for(names: &[String], words: &[&str]) -> Option<usize> {
    words.iter().find_map(|word| {
        let fitting = (0..names.len()).filter(|&index| names[index].to_lowercase().contains(word));
        fitting.min_by_key(|&index| names[index].len())
    })
}

/// Loops one clip alone. If it was not playing, the model takes its first pose at once.
fn play(graph: &mut Graph, player: Handle<Node>, wanted: usize) {
    let mut pose = None;
    nodes::edit(graph, player, |player: &mut AnimationPlayer| {
        for (index, clip) in player.animations_mut().iter_mut().enumerate() {
            if index == wanted && !(clip.is_enabled() && clip.time_position() > 0.0) {
                clip.set_loop(true).rewind().tick(0.0);
                pose = Some(clip.pose().clone());
            }
            clip.set_enabled(index == wanted);
        }
    });
    if let Some(pose) = pose {
        pose.apply(graph);
    }
}

/// How a model is held.
struct Grip {
    /// The point of the model about which it turns, and where that is from the eye, in metres.
    point: Vec3,
    place: Vec3,
    /// In radians.
    yaw: f32,
    scale: f32,
}

/// A model as it is posed.
struct ModelShape {
    points: Vec<Vec3>,
    low: Vec3,
    high: Vec3,
    is_skinned: bool,
}

impl ModelShape {
    /// `None` if it has no size.
    fn of(graph: &Graph, root: Handle<Node>) -> Option<Self> {
        /// More would tell no more.
        const MOST_POINTS: usize = 1 << 21;

        let meshes = || (graph.traverse_iter(root)).filter_map(|(_, node)| node.cast::<Mesh>());
        let surfaces =
            || meshes().flat_map(|mesh| mesh.surfaces().iter().map(move |it| (mesh, it)));
        let count = |(_, surface): (_, &fyrox::scene::mesh::surface::Surface)| {
            surface.data_ref().data_ref().vertex_buffer.vertex_count() as usize
        };
        let step = surfaces()
            .map(count)
            .sum::<usize>()
            .div_ceil(MOST_POINTS)
            .max(1);
        let mut points = Vec::new();
        for (mesh, surface) in surfaces() {
            let bones = surface.bones().iter().map(|&bone| &graph[bone]);
            let bones: Vec<Mat4> = bones
                .map(|bone| (bone.global_transform() * bone.inv_bind_pose_transform()).into())
                .collect();
            let data = surface.data_ref().data_ref();
            let vertices = (0..data.vertex_buffer.vertex_count() as usize).step_by(step);
            points.extend(vertices.filter_map(|index| {
                let vertex = data.vertex_buffer.get(index)?;
                let point = Vec3::from(vertex.read_3_f32(Usage::Position).ok()?);
                if bones.is_empty() {
                    return Some(Mat4::from(mesh.global_transform()).transform_point3(point));
                }
                let weights = vertex.read_4_f32(Usage::BoneWeight).ok()?;
                let indices = vertex.read_4_u8(Usage::BoneIndices).ok()?;
                let moved = |slot: usize| {
                    let bone = bones.get(usize::from(indices[slot]))?;
                    Some(bone.transform_point3(point) * weights[slot])
                };
                (0..4).map(moved).sum()
            }));
        }
        Self::new(
            points,
            surfaces().any(|(_, surface)| !surface.bones().is_empty()),
        )
    }

    fn new(mut points: Vec<Vec3>, is_skinned: bool) -> Option<Self> {
        points.retain(|point| point.is_finite());
        let low = points.iter().copied().reduce(Vec3::min)?;
        let high = points.iter().copied().reduce(Vec3::max)?;
        let shape = Self {
            points,
            low,
            high,
            is_skinned,
        };
        (high - low).max_element().is_normal().then_some(shape)
    }

    fn middle(&self) -> Vec3 {
        self.low.midpoint(self.high)
    }

    /// The grip of a rig that reaches out from its node `camera` or `eye`, or else from its origin.
    fn as_arms(&self, graph: &Graph, root: Handle<Node>) -> Option<Grip> {
        let is_eye = |node: &Node| {
            let name = node.name().to_lowercase();
            name.contains("camera") || name == "eye"
        };
        let named = graph.traverse_iter(root).filter(|(_, node)| is_eye(node));
        let mut eyes = named.map(|(_, eye)| Vec3::from(eye.global_position()));
        eyes.find_map(|eye| self.reaching_from(eye))
            .or_else(|| self.reaching_from(Vec3::ZERO))
    }

    fn reaching_from(&self, eye: Vec3) -> Option<Grip> {
        let out = self.middle() - eye;
        let yaw = -(out.x.atan2(out.z) / FRAC_PI_2).round() * FRAC_PI_2;
        let [a, b] =
            [self.low, self.high].map(|corner| Quat::from_rotation_y(yaw) * (corner - eye));
        let (low, high) = (a.min(b), a.max(b));
        let reach = high.z;
        // A creature stands on its origin, and a gun is narrow and has its origin inside it.
        let are_arms = self.is_skinned
            && (-0.6..0.4).contains(&(low.z / reach))
            && (-1.6..-0.1).contains(&(low.y / reach))
            && high.y < 0.5 * reach
            && high.x - low.x > 0.35 * reach;
        let scale = reach.clamp(REACH[0], REACH[1]) / reach;
        // Hands that idle above the eye were modelled from the shoulders, whose cut ends would show.
        let is_at_shoulders = high.y > 0.1 * reach;
        let drop = NECK * reach * scale * f32::from(is_at_shoulders);
        are_arms.then_some(Grip {
            point: eye,
            place: Vec3::NEG_Y * drop,
            yaw,
            scale,
        })
    }

    /// A model's front is +Z. What is long points ahead; what is wide is turned to be looked at.
    fn in_hand(&self) -> Grip {
        let size = self.high - self.low;
        let is_gun = |axis: usize| size[axis] > 1.2 * size.y && size[axis] > 2.0 * size[2 - axis];
        let (yaw, size) = match (self.thin_end(0), self.thin_end(2)) {
            (Some(end), _) if is_gun(0) => {
                (INWARDS - end * FRAC_PI_2, vec3(size.z, size.y, size.x))
            }
            // An animal's thin end is its tail.
            (_, Some(..0.0)) if is_gun(2) && !self.is_skinned => (INWARDS + PI, size),
            _ if size.x > size.z => (PI - INWARDS, size),
            _ => (INWARDS, size),
        };
        Grip {
            point: self.middle(),
            place: HAND,
            yaw,
            scale: (ROOM / size).min_element(),
        }
    }

    /// 1 or -1, for the end of an axis at which it is much less tall, as a gun is at its muzzle.
    fn thin_end(&self, axis: usize) -> Option<f32> {
        let (middle, length) = (self.middle()[axis], (self.high - self.low)[axis]);
        let height = |end: f32| {
            let outer =
                (self.points.iter()).filter(|point| (point[axis] - middle) * end > 0.2 * length);
            let [low, high] = outer.fold([f32::MAX, f32::MIN], |[low, high], point| {
                [low.min(point.y), high.max(point.y)]
            });
            high - low
        };
        [1.0, -1.0]
            .into_iter()
            .find(|&end| height(end) < 0.8 * height(-end))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turned(points: &[[f32; 3]], quarters: i32, is_skinned: bool) -> (Quat, ModelShape) {
        let turn = Quat::from_rotation_y(quarters as f32 * FRAC_PI_2);
        let points = points.iter().map(|&point| turn * Vec3::from(point));
        (turn, ModelShape::new(points.collect(), is_skinned).unwrap())
    }

    #[test]
    fn a_gun_points_ahead_whichever_way_it_was_modelled() {
        let gun = [
            [0.0, 0.0, 1.0],
            [0.1, 0.1, 1.0],
            [0.0, 0.1, 0.0],
            [0.1, -0.4, 0.0],
        ];
        for quarters in 0..4 {
            let (turn, shape) = turned(&gun, quarters, false);
            let muzzle = Quat::from_rotation_y(shape.in_hand().yaw) * turn * Vec3::Z;
            assert!(muzzle.z > 0.9, "{muzzle} after {quarters} quarter turns");
        }
    }

    #[test]
    fn arms_keep_their_size_and_reach_ahead_and_a_creature_is_not_arms() {
        let arms = [[0.25, -0.3, 0.0], [-0.25, -0.3, 0.0], [0.0, -0.1, 0.7]];
        for quarters in 0..4 {
            let (turn, shape) = turned(&arms, quarters, true);
            let grip = shape.reaching_from(Vec3::ZERO).unwrap();
            assert!((Quat::from_rotation_y(grip.yaw) * turn * Vec3::Z).z > 0.99);
            assert_eq!((grip.scale, grip.place), (1.0, Vec3::ZERO));
        }
        let fox = [[0.2, 0.0, -0.5], [-0.2, 0.0, 0.7], [0.0, 0.3, 0.9]];
        assert!(turned(&fox, 0, true).1.reaching_from(Vec3::ZERO).is_none());
    }

    #[test]
    fn clips_are_found_by_the_words_in_their_names() {
        let names = ["Fire", "Armature|IdleAiming", "Armature|Idle", "Run"].map(String::from);
        let found = [IDLE, WALK, FIRE].map(|words| clip_for(&names, words));
        assert_eq!(found, [Some(2), Some(3), Some(0)]);
    }
}
