//! Where a figure may stand, as two distance fields: one to the void and one to solid things.

use glam::{IVec2, Vec2, ivec2};
use std::{collections::VecDeque, f32::consts::SQRT_2};

/// The spacing of the fields' samples, in metres.
const STEP: f32 = 0.25;
/// Distances are known up to this, in metres: more than the largest figure's radius.
const REACH: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Floor {
    Void,
    Land,
    Sludge,
}

/// The footprint of a solid thing: a turned rectangle, grown by `rounding`.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    pub centre: Vec2,
    /// The unit vector along its first side.
    pub axis: Vec2,
    pub half_size: Vec2,
    pub rounding: f32,
}

impl Footprint {
    pub fn disc(centre: Vec2, radius: f32) -> Self {
        Self {
            centre,
            axis: Vec2::X,
            half_size: Vec2::ZERO,
            rounding: radius,
        }
    }

    /// Negative inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        let offset = point - self.centre;
        let local = Vec2::new(offset.dot(self.axis), offset.perp_dot(self.axis));
        let beyond = local.abs() - self.half_size;
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - self.rounding
    }
}

pub struct Terrain {
    origin: Vec2,
    size: IVec2,
    floor: Vec<Floor>,
    to_void: Vec<f32>,
    to_solid: Vec<f32>,
}

impl Terrain {
    /// Nothing but void between two corners.
    pub fn new(low: Vec2, high: Vec2) -> Self {
        let origin = low - REACH;
        let size = ((high + REACH - origin) / STEP).ceil().as_ivec2();
        let samples = size.element_product() as usize;
        Self {
            origin,
            size,
            floor: vec![Floor::Void; samples],
            to_void: vec![0.0; samples],
            to_solid: vec![REACH; samples],
        }
    }

    /// Lays `floor` between two corners, wherever `covers` says so. Land wins over sludge.
    pub fn lay(&mut self, floor: Floor, low: Vec2, high: Vec2, covers: impl Fn(Vec2) -> bool) {
        for (index, point) in self.samples(low, high) {
            if self.floor[index] != Floor::Land && covers(point) {
                self.floor[index] = floor;
            }
        }
    }

    pub fn block(&mut self, footprint: Footprint) {
        let reach = footprint.half_size.length() + footprint.rounding + REACH / 2.0;
        for (index, point) in self.samples(footprint.centre - reach, footprint.centre + reach) {
            self.to_solid[index] = self.to_solid[index].min(footprint.distance(point));
        }
    }

    /// Measures the distance to the void. Call it once all floor is laid.
    pub fn settle(&mut self) {
        for (distance, &floor) in self.to_void.iter_mut().zip(&self.floor) {
            *distance = if floor == Floor::Void { 0.0 } else { REACH };
        }
        let row = self.size.x as usize;
        let inner = row + 1..self.floor.len() - row - 1;
        let neighbours = [(1, 1.0), (row - 1, SQRT_2), (row, 1.0), (row + 1, SQRT_2)];
        let mut relax = |index: usize, sweep: fn(usize, usize) -> usize| {
            if self.to_void[index] > 0.0 {
                for (offset, length) in neighbours {
                    let through = self.to_void[sweep(index, offset)] + length * STEP;
                    self.to_void[index] = self.to_void[index].min(through);
                }
            }
        };
        inner.clone().for_each(|index| relax(index, |a, b| a - b));
        inner.rev().for_each(|index| relax(index, |a, b| a + b));
    }

    pub fn floor(&self, point: Vec2) -> Floor {
        self.index(self.nearest(point))
            .map_or(Floor::Void, |index| self.floor[index])
    }

    /// The distance to the nearest edge or solid thing.
    pub fn clearance(&self, point: Vec2) -> f32 {
        self.sample(&self.to_void, point, 0.0)
            .min(self.sample(&self.to_solid, point, REACH))
    }

    pub fn stops_shots(&self, point: Vec2) -> bool {
        self.sample(&self.to_solid, point, REACH) < 0.0
    }

    /// Where a disc ends up that tries to move by `motion`, sliding along what it meets.
    pub fn slide(&self, from: Vec2, motion: Vec2, radius: f32) -> Vec2 {
        let steps = (motion.length() / (STEP / 2.0)).ceil().max(1.0);
        (0..steps as u32).fold(from, |at, _| {
            let next = push_out(at + motion / steps, radius, |point| self.clearance(point));
            let wedged = self.clearance(next) < self.clearance(at).min(radius * 0.9);
            if wedged { at } else { next }
        })
    }

    /// Whether a disc can go straight from one point to another.
    pub fn can_walk(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        along(from, to).all(|point| self.clearance(point) > radius)
    }

    pub fn can_shoot(&self, from: Vec2, to: Vec2) -> bool {
        !along(from, to).any(|point| self.stops_shots(point))
    }

    fn nearest(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) / STEP).round().as_ivec2()
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        let inside = (0..self.size.x).contains(&cell.x) && (0..self.size.y).contains(&cell.y);
        inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    fn samples(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = (usize, Vec2)> + use<> {
        let (origin, row) = (self.origin, self.size.x);
        let low = self.nearest(low).max(IVec2::ZERO);
        let high = self.nearest(high).min(self.size - 1);
        (low.y..=high.y).flat_map(move |y| {
            (low.x..=high.x).map(move |x| {
                let point = origin + ivec2(x, y).as_vec2() * STEP;
                ((y * row + x) as usize, point)
            })
        })
    }

    fn sample(&self, field: &[f32], point: Vec2, outside: f32) -> f32 {
        let exact = (point - self.origin) / STEP;
        let (cell, Vec2 { x, y }) = (exact.floor().as_ivec2(), exact - exact.floor());
        let far = self.index(cell.saturating_add(IVec2::ONE));
        let (Some(first), Some(last)) = (self.index(cell), far) else {
            return outside;
        };
        let blend = |left: usize| field[left] + (field[left + 1] - field[left]) * x;
        blend(first) + (blend(last - 1) - blend(first)) * y
    }
}

/// Moves `point` up the slope of a distance field until it is `radius` clear.
pub fn push_out(mut point: Vec2, radius: f32, distance: impl Fn(Vec2) -> f32) -> Vec2 {
    for _ in 0..2 {
        let depth = radius - distance(point);
        if depth <= 0.0 {
            break;
        }
        let slope = |axis: Vec2| distance(point + axis * 0.1) - distance(point - axis * 0.1);
        point += Vec2::new(slope(Vec2::X), slope(Vec2::Y)).normalize_or_zero() * depth;
    }
    point
}

fn along(from: Vec2, to: Vec2) -> impl Iterator<Item = Vec2> {
    let steps = (from.distance(to) / (STEP * 1.5)).ceil();
    (1..steps as u32).map(move |step| from.lerp(to, step as f32 / steps))
}

/// The way to one goal from everywhere near it, found by flooding outwards.
#[derive(Default)]
pub struct Route {
    goal: Vec2,
    steps: Vec<u16>,
    frontier: VecDeque<IVec2>,
}

impl Route {
    /// Routes use every second sample of the terrain.
    const STRIDE: i32 = 2;
    /// The clearance that a route keeps, in metres.
    const BERTH: f32 = 0.55;

    /// Floods for `range` metres of walking from `goal`, which may be inside something solid.
    pub fn plan(&mut self, terrain: &Terrain, goal: Vec2, range: f32) {
        self.goal = goal;
        self.steps.clear();
        self.steps.resize(terrain.floor.len(), u16::MAX);
        let limit = (range / STEP) as u16 / Self::STRIDE as u16;
        let first = Self::cell(terrain, goal);
        if let Some(index) = terrain.index(first) {
            self.steps[index] = 0;
            self.frontier.push_back(first);
        }
        let room = |index: usize| terrain.to_void[index].min(terrain.to_solid[index]);
        while let Some(cell) = self.frontier.pop_front() {
            let Some(here) = terrain.index(cell) else {
                continue;
            };
            for side in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                let next = cell + side * Self::STRIDE;
                if let Some(index) = terrain.index(next)
                    && self.steps[index] == u16::MAX
                    && self.steps[here] < limit
                    && (room(index) > Self::BERTH || room(index) > room(here))
                {
                    self.steps[index] = self.steps[here] + 1;
                    self.frontier.push_back(next);
                }
            }
        }
    }

    /// The unit direction to walk in. Off the route, it is straight at the goal.
    pub fn heading(&self, terrain: &Terrain, from: Vec2) -> Vec2 {
        let straight = (self.goal - from).normalize_or_zero();
        if from.distance(self.goal) < 8.0 && terrain.can_walk(from, self.goal, 0.4) {
            return straight;
        }
        let centre = Self::cell(terrain, from);
        let around = (0..9).map(|cell| centre + (ivec2(cell % 3, cell / 3) - 1) * Self::STRIDE);
        let best = around
            .filter_map(|cell| Some((*self.steps.get(terrain.index(cell)?)?, cell)))
            .filter(|&(steps, cell)| steps != u16::MAX && cell != centre)
            .min_by_key(|&(steps, _)| steps);
        best.map_or(straight, |(_, cell)| {
            (terrain.origin + cell.as_vec2() * STEP - from).normalize_or_zero()
        })
    }

    fn cell(terrain: &Terrain, point: Vec2) -> IVec2 {
        terrain.nearest(point).saturating_add(IVec2::ONE) / Self::STRIDE * Self::STRIDE
    }
}
