//! The rock as a grid of signed distances: what is meshed, walked on and drilled.

use super::plan::{Role, Shape};
use fastnoise_lite::{FastNoiseLite, FractalType};
use glam::{IVec3, Vec3, ivec3, vec3};

/// The distance between samples, in metres.
pub const CELL: f32 = 0.5;
/// The corner of the world with the lowest coordinates.
pub const ORIGIN: Vec3 = vec3(-24.0, -26.0, -24.0);
/// Samples along each axis.
pub const SAMPLES: IVec3 = ivec3(98, 82, 98);
/// Rock below this height is molten, and cannot be cut. The rock's shader holds the same figure.
pub const MAGMA_LEVEL: f32 = -20.4;
/// The drill stops at this height, so that a miner never digs the floor away and drops into magma.
pub const CRUST_LEVEL: f32 = MAGMA_LEVEL + 0.2;
/// Distances are kept up to this far from the surface.
const BAND: f32 = 1.25;
/// This many samples at each edge of the world are always rock.
const RIND: i32 = 3;

/// Distance to the rock's surface in metres: positive in the air, negative in the rock.
#[derive(Clone)]
pub struct Field {
    samples: Vec<f32>,
    bedrock: Vec<Shape>,
}

/// A capsule of rock to wear away.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    /// The middle of its leading end.
    pub centre: Vec3,
    /// From there to the middle of its other end. Rock wears faster towards that end, so that a
    /// tunnel is smooth and full size by the time the miner walks through it.
    pub tail: Vec3,
    /// In metres.
    pub radius: f32,
    /// The most that is taken off the rock at the leading end, in metres.
    pub wear: f32,
    /// The height below which nothing is taken, in metres.
    pub floor: f32,
}

impl Cut {
    /// Takes all the rock within a ball, down to the crust over the magma.
    pub fn ball(centre: Vec3, radius: f32) -> Self {
        Self {
            centre,
            tail: Vec3::ZERO,
            radius,
            wear: f32::INFINITY,
            floor: CRUST_LEVEL,
        }
    }
}

/// Where a sample lies in the world.
pub fn position(sample: IVec3) -> Vec3 {
    ORIGIN + sample.as_vec3() * CELL
}

/// Whether a point is within the rock's outer edge.
pub fn contains(point: Vec3) -> bool {
    point.cmpgt(ORIGIN).all() && point.cmplt(position(SAMPLES - 1)).all()
}

/// The first and last samples in a box that may ever be air.
pub fn span((low, high): (Vec3, Vec3)) -> (IVec3, IVec3) {
    let (low, high) = ((low - ORIGIN) / CELL, (high - ORIGIN) / CELL);
    (
        low.ceil().as_ivec3().max(IVec3::splat(RIND)),
        high.floor().as_ivec3().min(SAMPLES - 1 - RIND),
    )
}

/// Every point of a grid from `low` to `high` inclusive, X changing fastest.
pub fn grid((low, high): (IVec3, IVec3)) -> impl Iterator<Item = IVec3> {
    (low.z..=high.z).flat_map(move |z| {
        (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| IVec3 { x, y, z }))
    })
}

fn index(IVec3 { x, y, z }: IVec3) -> usize {
    (x + SAMPLES.x * (y + SAMPLES.y * z)) as usize
}

impl Field {
    /// Solid rock with the plan's hollows cut out of it, roughened according to `seed`.
    pub fn new(plan: &[Shape], seed: u64) -> Self {
        let mut noise = FastNoiseLite::with_seed((seed ^ (seed >> 32)) as i32);
        noise.set_frequency(Some(0.16));
        noise.set_fractal_type(Some(FractalType::FBm));
        noise.set_fractal_octaves(Some(3));

        let with_role = |role| plan.iter().filter(move |shape| shape.role == role);
        let mut field = Self {
            samples: vec![-BAND; SAMPLES.element_product() as usize],
            bedrock: with_role(Role::Bedrock).copied().collect(),
        };
        for role in [Role::Hollow, Role::Pillar, Role::Slab] {
            with_role(role).for_each(|shape| field.sculpt(shape, &noise));
        }
        field
    }

    /// The samples that `shape` can change.
    pub fn reach(shape: &Shape) -> (IVec3, IVec3) {
        span(shape.bounds(BAND + shape.roughness()))
    }

    fn sculpt(&mut self, shape: &Shape, noise: &FastNoiseLite) {
        let (roughness, hollow) = (shape.roughness(), shape.role == Role::Hollow);
        for sample in grid(Self::reach(shape)) {
            let point = position(sample);
            let local = shape.local(point);
            let mut outside = shape.distance(local);
            if outside > BAND + roughness || hollow && local.y < -BAND {
                continue;
            }
            let mut floor = local.y;
            if outside > -BAND - roughness || floor < BAND {
                let bump = noise.get_noise_3d(point.x, point.y * 1.3, point.z);
                // Hard and soft layers wear differently, which leaves ledges along the strata.
                let ledge = (point.y * 2.6 + bump * 2.5).sin();
                outside += roughness * (bump * 0.9 + ledge * 0.22);
                floor += bump * roughness * 0.14;
            }
            let distance = &mut self.samples[index(sample)];
            *distance = if hollow {
                distance.max((-outside).min(floor).min(BAND))
            } else {
                distance.min(outside.max(-BAND))
            };
        }
    }

    /// `length` samples along X, starting at `first`.
    pub fn row(&self, first: IVec3, length: usize) -> &[f32] {
        &self.samples[index(first)..][..length]
    }

    /// The distance at the sample nearest to `point`: rough, but quick.
    pub fn nearest(&self, point: Vec3) -> f32 {
        let sample = ((point - ORIGIN) / CELL + 0.5).as_ivec3();
        self.samples[index(sample.clamp(IVec3::ZERO, SAMPLES - 1))]
    }

    /// The distance at any point.
    pub fn distance(&self, point: Vec3) -> f32 {
        let place = (point - ORIGIN) / CELL;
        let first = place.as_ivec3().clamp(IVec3::ZERO, SAMPLES - 2);
        let share = (place - first.as_vec3()).clamp(Vec3::ZERO, Vec3::ONE);
        let blend = |a: f32, b: f32, share: f32| a + (b - a) * share;
        let along_x = |y, z| {
            let row = self.row(first + ivec3(0, y, z), 2);
            blend(row[0], row[1], share.x)
        };
        let along_y = |z| blend(along_x(0, z), along_x(1, z), share.y);
        blend(along_y(0), along_y(1), share.z)
    }

    /// The direction out of the rock.
    pub fn normal(&self, point: Vec3) -> Vec3 {
        let step = CELL / 2.0;
        let slope =
            |axis: Vec3| self.distance(point + axis * step) - self.distance(point - axis * step);
        Vec3::from(Vec3::AXES.map(slope)).normalize_or(Vec3::Y)
    }

    /// Where a ray first meets rock, within `reach` metres.
    pub fn cast(&self, origin: Vec3, direction: Vec3, reach: f32) -> Option<Vec3> {
        let mut travelled = 0.0;
        while travelled <= reach {
            let point = origin + direction * travelled;
            let distance = self.distance(point);
            if distance < 0.01 {
                return Some(point);
            }
            travelled += (distance * 0.7).max(0.02);
        }
        None
    }

    /// Whether the drill can cut here.
    pub fn is_soft(&self, point: Vec3) -> bool {
        let inside = |shape: &Shape| shape.distance(shape.local(point)) < 0.0;
        point.y > MAGMA_LEVEL - CELL && !self.bedrock.iter().any(inside)
    }

    /// Calls `broken` with each sample that turns to air. Returns the first and last samples that
    /// changed.
    pub fn carve(&mut self, cut: Cut, mut broken: impl FnMut(Vec3)) -> Option<(IVec3, IVec3)> {
        let Cut {
            centre,
            radius,
            tail,
            wear,
            floor,
        } = cut;
        let (end, reach) = (centre + tail, radius + CELL);
        let mut changed = None;
        for sample in grid(span((centre.min(end) - reach, centre.max(end) + reach))) {
            let point = position(sample);
            let behind = (point - centre).dot(tail) / tail.length_squared().max(1e-6);
            let behind = behind.clamp(0.0, 1.0);
            let finished = (radius - point.distance(centre + tail * behind)).min(BAND);
            let old = self.samples[index(sample)];
            let new = (old + wear * (1.0 + 8.0 * behind)).min(finished.min(point.y - floor));
            if new > old && self.is_soft(point) {
                self.samples[index(sample)] = new;
                let (low, high) = changed.unwrap_or((sample, sample));
                changed = Some((low.min(sample), high.max(sample)));
                if old < 0.0 && new >= 0.0 {
                    broken(point);
                }
            }
        }
        self.clear_air(changed?);
        changed
    }

    /// Where rock has just gone, distances are still close to zero, and would stop the miner like a
    /// wall of glass. Samples that no longer touch rock take their distance from their neighbours.
    fn clear_air(&mut self, (low, high): (IVec3, IVec3)) {
        let inner = (
            (low - 1).max(IVec3::splat(RIND)),
            (high + 1).min(SAMPLES - 1 - RIND),
        );
        for here in grid(inner).map(index) {
            let strides = IVec3::AXES.map(index);
            let pairs =
                strides.map(|step| self.samples[here - step].min(self.samples[here + step]));
            let lowest = pairs.into_iter().fold(self.samples[here], f32::min);
            if lowest >= 0.0 && self.samples[here] < CELL {
                self.samples[here] = self.samples[here].max((lowest + CELL * 0.85).min(CELL));
            }
        }
    }
}
