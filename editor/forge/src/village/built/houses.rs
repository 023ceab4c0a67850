//! Houses, each one or two gabled blocks.

use super::{Site, leant, metres, moved, turned};
use crate::{
    level,
    village::{
        art::{
            TILE,
            canvas::Canvas,
            facades::{self, BAY, GROUND_FLOOR, Style, UPPER_FLOOR},
            palette::{Ramp, Ramp::*},
            plants,
        },
        chores, ground, plan, scene,
    },
};
use fyrox::{
    graph::SceneGraph,
    scene::{base::BaseBuilder, dim2::collider::ColliderShape, node::Node},
};
use fyrox_diorama::Solid;
use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use std::f32::consts::SQRT_2;

struct Block {
    /// Its middle, from the house's.
    offset: Vec2,
    /// The bays of each storey, from the ground up; see [`facades::storey`].
    front: &'static [&'static str],
    /// The bays of every storey of both sides.
    side: &'static str,
    gable_in_front: bool,
    /// Pixels from the left of the front, and what colour.
    ivy: Option<(i32, Ramp)>,
}

struct House {
    name: &'static str,
    centre: Vec2,
    yaw: f32,
    style: Style,
    blocks: &'static [Block],
    /// Its top.
    chimney: Vec3,
    /// On the wall.
    lamp: Vec3,
    /// Which drawing, and where it hangs.
    sign: Option<(usize, Vec3)>,
}

const fn block(front: &'static [&'static str], side: &'static str, gable_in_front: bool) -> Block {
    Block {
        offset: Vec2::ZERO,
        front,
        side,
        gable_in_front,
        ivy: None,
    }
}

const fn style(roof: Ramp, paint: Ramp, blooms: Ramp, stone_ground_floor: bool) -> Style {
    Style {
        roof,
        paint,
        blooms,
        stone_ground_floor,
    }
}

const HOUSES: [House; 5] = [
    House {
        name: "inn",
        centre: plan::INN,
        yaw: 0.0,
        style: style(Clay, Pine, Blossom, true),
        blocks: &[
            Block {
                ivy: Some((2, Leaf)),
                ..block(&["wdw--", "wxw--"], "/w\\", false)
            },
            Block {
                offset: vec2(1.75, 1.4),
                ..block(&["ww", "ww"], "/\\", true)
            },
        ],
        chimney: vec3(-2.0, 6.5, 0.6),
        lamp: vec3(-1.95, 1.75, 1.875),
        sign: Some((0, vec3(-3.6, 1.9, 1.8))),
    },
    House {
        name: "bakery",
        centre: plan::BAKERY,
        yaw: -8.0,
        style: style(Slate, Clay, Autumn, false),
        blocks: &[Block {
            ivy: Some((57, Autumn)),
            ..block(&["wdw"], "/ww\\", true)
        }],
        chimney: vec3(-1.0, 4.7, 0.4),
        lamp: vec3(0.65, 1.8, 2.5),
        sign: Some((1, vec3(2.4, 1.4, 2.4))),
    },
    House {
        name: "cottage",
        centre: plan::COTTAGE,
        yaw: 14.0,
        style: style(Straw, Slate, Violet, false),
        blocks: &[Block {
            ivy: Some((6, Leaf)),
            ..block(&["/wdw"], "/w\\", false)
        }],
        chimney: vec3(1.3, 4.8, 0.5),
        lamp: vec3(0.0, 1.6, 1.875),
        sign: None,
    },
    House {
        name: "mill",
        centre: plan::MILL,
        yaw: 0.0,
        style: style(Clay, Slate, Straw, true),
        blocks: &[Block {
            ivy: Some((76, Leaf)),
            ..block(&["--dw", "/ww\\"], "/w\\", true)
        }],
        chimney: vec3(1.4, 6.4, -0.4),
        lamp: vec3(1.3, 1.8, 1.875),
        sign: None,
    },
    House {
        name: "farm",
        centre: plan::FARM,
        yaw: 0.0,
        style: style(Straw, Clay, Blossom, false),
        blocks: &[block(&["wdw\\"], "/w\\", false)],
        chimney: vec3(-1.5, 4.8, 0.4),
        lamp: vec3(0.0, 1.6, 1.875),
        sign: None,
    },
];

/// A place on a house's wall where something is lost.
#[derive(Clone, Copy)]
pub struct Perch {
    pub house: &'static str,
    /// Which wall, in degrees anticlockwise from the front.
    wall: f32,
    /// In metres, to the right of the wall's middle and up.
    at: Vec2,
    is_ledge: bool,
}

impl Perch {
    /// How far a card stands from the wall, so that it can turn without entering it.
    const CLEARANCE: f32 = 0.42;

    pub const fn ledge(house: &'static str, wall: f32, right: f32, up: f32) -> Self {
        Self {
            house,
            wall,
            at: vec2(right, up),
            is_ledge: true,
        }
    }

    pub const fn hook(house: &'static str, wall: f32, right: f32, up: f32) -> Self {
        Self {
            is_ledge: false,
            ..Self::ledge(house, wall, right, up)
        }
    }

    /// From the house's space to the perch's, which has +Z out of the wall.
    fn frame(self, house: &House) -> Affine3A {
        let block = &house.blocks[0];
        let is_side = self.wall % 180.0 != 0.0;
        let bays = if is_side { block.front[0] } else { block.side };
        let across = metres(bays.len() as i32 * BAY);
        turned(self.wall) * moved(self.at.x, self.at.y, across / 2.0)
    }
}

/// Where the card on a perch stands, and the way that it faces, in degrees.
pub fn place_of(perch: Perch) -> (Vec3, f32) {
    let house = HOUSES.iter().find(|house| house.name == perch.house);
    let house = house.expect("a perch names a house");
    let frame = turned(house.yaw) * perch.frame(house);
    let foot = frame.transform_point3(Vec3::Z * Perch::CLEARANCE);
    (ground(house.centre) + foot, house.yaw + perch.wall)
}

pub fn build(site: &mut Site) {
    for house in &HOUSES {
        let rotation = Quat::from_rotation_y(house.yaw.to_radians());
        let place = |local: Vec3| ground(house.centre) + rotation * local;
        for block in house.blocks {
            let half = raise(site, block, house.style) / 2.0 + 0.05;
            let centre = place(ground(block.offset)).xz();
            let shape = ColliderShape::cuboid(half.x, half.y);
            site.block_way(house.name, centre, house.yaw, shape);
        }
        for perch in chores::perches().filter(|perch| perch.house == house.name) {
            let frame = perch.frame(house);
            if perch.is_ledge {
                (site.timber(frame)).cuboid(vec3(0.0, -0.05, 0.32), vec3(1.0, 0.1, 0.64));
            } else {
                site.beam(frame, Vec3::Y * 0.78, vec3(0.0, 0.78, 0.6), 0.08);
            }
        }
        chimney(site, house.chimney);
        lamp(site, house.lamp);
        if let Some((drawing, at)) = house.sign {
            let frame = Affine3A::from_translation(at);
            site.two_sided_panel(frame, &facades::sign(drawing));
            site.beam(frame, vec3(-0.55, 0.66, 0.0), vec3(0.55, 0.66, 0.0), 0.08);
        }
        let mesh = site.finish(BaseBuilder::new().with_name(format!("{}-walls", house.name)));

        // A solid fades while it hides the player.
        let base = level::posed(house.name, ground(house.centre), rotation).with_child(mesh);
        let solid = site.graph.add_node(Node::new(Solid::new(base)));
        let light = place(house.lamp + Vec3::Z * 1.5);
        let light = scene::lamplight(site.graph, "door-light", light, 4.0);
        let smoke = scene::motes(site.graph, "smoke", place(house.chimney));
        site.graph.link_nodes(solid, site.page);
        site.graph.link_nodes(smoke, site.page);
        site.graph.link_nodes(light, site.parent);
    }
}

/// Builds a block, and returns its width and depth.
fn raise(site: &mut Site, block: &Block, style: Style) -> Vec2 {
    let frame = moved(block.offset.x, 0.0, block.offset.y);
    let storeys = block.front.len() as i32;
    let height = GROUND_FLOOR + (storeys - 1) * UPPER_FLOOR;
    let [width, depth] = [block.front[0], block.side].map(|bays| bays.len() as i32 * BAY);

    for quarter in 0..4 {
        let is_side = quarter % 2 == 1;
        let (length, across) = if is_side {
            (depth, width)
        } else {
            (width, depth)
        };
        let mut wall = Canvas::new(length, height);
        for (storey, &front) in (0..).zip(block.front) {
            let bays = if is_side { block.side } else { front };
            let picture = facades::storey(bays, storey == 0, style);
            wall.paste(0, height - GROUND_FLOOR - storey * UPPER_FLOOR, &picture);
        }
        if let Some((x, leaves)) = block.ivy.filter(|_| quarter == 0) {
            plants::ivy(&mut wall, x, height - 6, leaves);
        }
        let face = frame * turned(quarter as f32 * 90.0) * moved(0.0, 0.0, metres(across) / 2.0);
        site.panel(face, &wall);
        if is_side != block.gable_in_front {
            site.panel(
                face * moved(0.0, metres(height), 0.0),
                &facades::gable(length),
            );
        }
        if storeys > 1 {
            let end = vec3(metres(length) / 2.0 + 0.1, metres(GROUND_FLOOR), 0.02);
            site.beam(face, end.with_x(-end.x), end, 0.16);
        }
    }

    let eaves = frame * moved(0.0, metres(height), 0.0);
    match block.gable_in_front {
        true => roof(site, eaves * turned(90.0), depth, width, style.roof),
        false => roof(site, eaves, width, depth, style.roof),
    }
    vec2(metres(width), metres(depth))
}

/// A roof with its ridge along the frame's X, over walls of `length` by `span` pixels.
pub fn roof(site: &mut Site, frame: Affine3A, length: i32, span: i32, ramp: Ramp) {
    const OVERHANG: i32 = 4;
    let slope = ((span / 2 + OVERHANG) as f32 * SQRT_2) as i32;
    let picture = facades::roof(length + 2 * OVERHANG, slope, ramp);
    let ridge = frame * moved(0.0, metres(span / 2) + 0.14, 0.0);
    let end = metres(length / 2 + OVERHANG);
    for yaw in [0.0, 180.0] {
        let pitch = ridge * turned(yaw) * leant(45.0);
        site.panel(pitch * moved(0.0, -metres(slope), 0.0), &picture);
        for x in [-end, end] {
            let size = vec3(0.12, metres(slope), 2.5 / TILE as f32);
            site.timber(pitch)
                .cuboid(vec3(x, -size.y / 2.0, -0.04), size);
        }
    }
    let tip = Vec3::X * (end + 0.12);
    site.beam(ridge, -tip, tip, 0.15);
}

fn chimney(site: &mut Site, top: Vec3) {
    let stack = site.masonry(Affine3A::from_translation(top));
    stack.cuboid(Vec3::Y * -1.3, vec3(0.62, 2.0, 0.62));
    stack.cuboid(Vec3::Y * -0.3, vec3(0.8, 0.18, 0.8));
    let pot = [
        (0.2, -0.25),
        (0.17, 0.05),
        (0.11, 0.05),
        (0.11, -0.2),
        (0.0, -0.2),
    ];
    site.timber(Affine3A::IDENTITY).lathe(top, 6, &pot);
}

fn lamp(site: &mut Site, on_wall: Vec3) {
    let frame = Affine3A::from_translation(on_wall + vec3(0.0, -0.2, 0.3));
    for quarter in 0..4 {
        let face = frame * turned(quarter as f32 * 90.0) * moved(0.0, 0.0, metres(5) / 2.0);
        site.panel(face, &facades::lamp_pane());
    }
    site.timber(frame)
        .lathe(Vec3::Y * metres(7), 4, &[(0.25, 0.0), (0.0, 0.14)]);
    site.beam(frame, vec3(0.0, 0.56, -0.3), vec3(0.0, 0.56, 0.05), 0.06);
}
