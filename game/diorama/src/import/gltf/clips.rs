//! glTF animations as the engine's.

use super::{
    PrefabNode,
    document::{Checking, Document},
};
use crate::import::limits::Limit;
use fyrox::{
    core::{
        math::curve::{Curve, CurveKey, CurveKeyKind},
        uuid::Uuid,
    },
    generic_animation::{
        container::{TrackDataContainer, TrackValueKind},
        track::{Track, TrackBinding},
        value::{ValueBinding, ValueType},
    },
    scene::animation::Animation,
};
use glam::{Quat, Vec4};
use gltf::json::animation::{self, Interpolation, Property};
use gltf::json::validation::Checked;

const KEYS: Limit = Limit::new("keys in one channel", 1 << 22);
/// The engine has no spline that matches glTF's, so each span of one becomes this many lines.
const SPLINE_STEPS: usize = 8;
/// The engine blends a rotation's four numbers apart, which keeps an even pace only in small turns.
const LARGEST_TURN: f32 = 0.25;

type ChannelKey = (f32, Vec4);

/// `nodes` has each glTF node's place in the prefab.
pub(super) fn read(
    document: &Document,
    clip: &animation::Animation,
    nodes: &[Option<PrefabNode>],
) -> Checking<Animation> {
    let (mut animation, mut seconds) = (Animation::default(), 0.0_f32);
    for channel in &clip.channels {
        let sampler = clip
            .samplers
            .get(channel.sampler.value())
            .ok_or("a channel's sampler is not there")?;
        KEYS.check(document.get(sampler.input)?.count.0)?;
        let times = document.elements::<1>(sampler.input)?.into_flattened();
        seconds = times.iter().copied().fold(seconds, f32::max);
        document.get(channel.target.node)?;
        let (Some(node), Checked::Valid(property)) =
            (&nodes[channel.target.node.value()], channel.target.path)
        else {
            continue;
        };
        let Checked::Valid(interpolation) = sampler.interpolation else {
            return Err("an interpolation is unknown".into());
        };
        let mut add = |target, kind: TrackValueKind, binding, values: Vec<Vec4>| -> Checking<()> {
            let keys = keys(
                &times,
                &values,
                interpolation,
                property == Property::Rotation,
            )?;
            document.reserve(keys.len() * kind.components_count() * size_of::<CurveKey>() / 8)?;
            let mut data = TrackDataContainer::new(kind);
            for (component, curve) in data.curves_mut().iter_mut().enumerate() {
                *curve = to_curve(&keys, component, interpolation);
            }
            animation.add_track_with_binding(TrackBinding::new(target), Track::new(data, binding));
            Ok(())
        };
        let (kind, binding) = match property {
            Property::Translation => (TrackValueKind::Vector3, ValueBinding::Position),
            Property::Rotation => (TrackValueKind::UnitQuaternion, ValueBinding::Rotation),
            Property::Scale => (TrackValueKind::Vector3, ValueBinding::Scale),
            Property::MorphTargetWeights => {
                let weights = document.elements::<1>(sampler.output)?.into_flattened();
                for (&mesh, shape) in node
                    .meshes
                    .iter()
                    .flat_map(|mesh| (0..node.shapes).map(move |shape| (mesh, shape)))
                {
                    let name = format!("blend_shapes[{shape}].weight").into();
                    let percents = weights
                        .iter()
                        .skip(shape)
                        .step_by(node.shapes)
                        .map(|weight| Vec4::splat(weight * 100.0));
                    add(
                        mesh,
                        TrackValueKind::Real,
                        ValueBinding::Property {
                            name,
                            value_type: ValueType::F32,
                        },
                        percents.collect(),
                    )?;
                }
                continue;
            }
        };
        add(
            node.handle,
            kind,
            binding,
            document
                .elements(sampler.output)?
                .into_iter()
                .map(Vec4::from)
                .collect(),
        )?;
    }
    animation.set_time_slice(0.0..seconds);
    Ok(animation)
}

/// Keys between which the engine can hold a value or draw a straight line.
fn keys(
    times: &[f32],
    values: &[Vec4],
    interpolation: Interpolation,
    is_rotation: bool,
) -> Checking<Vec<ChannelKey>> {
    let per_key = if interpolation == Interpolation::CubicSpline {
        3
    } else {
        1
    };
    if times.is_empty() || values.len() < times.len() * per_key {
        return Err("a channel has no keys, or fewer values than keys".into());
    }
    let value = |key: usize| values[key * per_key + per_key / 2];
    let turn = |key| Quat::from_vec4(value(key).normalize_or(Vec4::W));
    let mut keys = vec![(times[0], value(0))];
    for to in 1..times.len() {
        let (from, span) = (to - 1, times[to] - times[to - 1]);
        let steps = match interpolation {
            Interpolation::CubicSpline => SPLINE_STEPS,
            Interpolation::Linear if is_rotation => {
                (turn(from).angle_between(turn(to)) / LARGEST_TURN).ceil() as usize
            }
            _ => 1,
        };
        for t in (1..steps).map(|step| step as f32 / steps as f32) {
            let between = match interpolation {
                Interpolation::CubicSpline => hermite(
                    [
                        value(from),
                        values[from * 3 + 2] * span,
                        values[to * 3] * span,
                        value(to),
                    ],
                    t,
                ),
                _ => turn(from).slerp(turn(to), t).into(),
            };
            keys.push((times[from] + span * t, between));
        }
        keys.push((times[to], value(to)));
    }
    if is_rotation {
        // A quaternion and its negative are one rotation; the nearer of the two is the short way.
        let mut last = Vec4::W;
        for (_, value) in &mut keys {
            *value = value.normalize_or(Vec4::W) * value.dot(last).signum();
            last = *value;
        }
    }
    Ok(keys)
}

fn hermite([from, leaving, arriving, to]: [Vec4; 4], t: f32) -> Vec4 {
    let left = 1.0 - t;
    from.lerp(to, t * t * (3.0 - 2.0 * t)) + (leaving * left - arriving * t) * t * left
}

fn to_curve(keys: &[ChannelKey], component: usize, interpolation: Interpolation) -> Curve {
    let kind = if interpolation == Interpolation::Step {
        CurveKeyKind::Constant
    } else {
        CurveKeyKind::Linear
    };
    let keys = keys
        .iter()
        .enumerate()
        .map(|(index, (time, value))| CurveKey {
            // A random id for each key would take longer than all the rest.
            id: Uuid::from_u64_pair(component as u64 + 1, index as u64),
            location: *time,
            value: value[component],
            kind: kind.clone(),
        });
    Curve::from(keys.collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::tests::for_all;

    fn played(keys: &[ChannelKey], interpolation: Interpolation, time: f32) -> Vec4 {
        Vec4::from(std::array::from_fn(|component| {
            to_curve(keys, component, interpolation).value_at(time)
        }))
    }

    #[test]
    fn a_rotation_keeps_an_even_pace_the_short_way_round() {
        for_all(
            (-3.0..3f32, -3.0..3f32, 0.0..1f32, proptest::bool::ANY),
            |(start, turn, t, negated)| {
                let at = |t: f32| Quat::from_rotation_z(start + turn * t);
                let values = [
                    at(0.0).into(),
                    Vec4::from(at(1.0)) * if negated { -1.0 } else { 1.0 },
                ];
                let keys = keys(&[0.0, 2.0], &values, Interpolation::Linear, true).unwrap();
                let seen =
                    Quat::from_vec4(played(&keys, Interpolation::Linear, 2.0 * t).normalize());
                assert!(seen.angle_between(at(t)) < 0.003);
            },
        );
    }

    #[test]
    fn a_spline_follows_its_tangents_and_a_step_holds() {
        // t squared, from 0 to 2: slopes 0 and 4.
        let values = [0.0, 0.0, 0.0, 4.0, 4.0, 0.0].map(Vec4::splat);
        let spline = keys(&[0.0, 2.0], &values, Interpolation::CubicSpline, false).unwrap();
        assert_eq!(played(&spline, Interpolation::CubicSpline, 1.5).x, 2.25);
        let step = keys(&[0.0, 2.0], &values[2..4], Interpolation::Step, false).unwrap();
        assert_eq!(
            [1.9, 2.0].map(|time| played(&step, Interpolation::Step, time).x),
            [0.0, 4.0]
        );
    }
}
