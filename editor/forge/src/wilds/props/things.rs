//! What the wizard uses or breaks.

use super::Prop;
use crate::wilds::{
    art::swatches::Swatch,
    clay::{Clay, Materials},
};
use diorama_game::wilds::Element;

fn circle(count: u32, radius: f32) -> impl Iterator<Item = (f32, f32, f32)> {
    (0..count).map(move |index| {
        let degrees = (index as f32 + 0.5) / count as f32 * 360.0;
        let (sin, cos) = degrees.to_radians().sin_cos();
        (sin * radius, cos * radius, degrees)
    })
}

fn gem(swatch: Swatch, size: f32) -> Clay {
    let mut clay = Clay::new(1);
    clay.glowing = true;
    let profile = [
        (0.0, -1.0, 0.9),
        (0.6, 0.1, 0.45),
        (0.45, 0.5, 0.3),
        (0.0, 1.0, 0.1),
    ];
    clay.scaled(size, size, size).turn(swatch, 6, 0.0, &profile);
    clay
}

fn crystal_of(element: Element) -> Swatch {
    [Swatch::Coral, Swatch::Venom, Swatch::Ice, Swatch::Gold][element as usize]
}

pub fn campfire(materials: &Materials) -> Prop {
    let mut clay = Clay::new(1);
    for (x, z, yaw) in circle(8, 0.68) {
        let size = 0.25 + clay.jitter(0.05);
        let profile = [
            (size, 0.0, 0.6),
            (size, size * 0.7, 0.3),
            (size * 0.6, size * 1.1, 0.05),
        ];
        clay.at(x, 0.0, z)
            .angled(yaw, 0.0, 0.0)
            .turn(Swatch::Slate, 5, 0.15, &profile);
    }
    for (x, z, yaw) in circle(4, 0.5) {
        clay.at(x, 0.05, z).angled(yaw, -65.0, 0.0).turn(
            Swatch::Bark,
            5,
            0.1,
            &[(0.11, 0.0, 0.3), (0.09, 0.6, 0.9)],
        );
    }
    clay.glowing = true;
    clay.at(0.0, 0.0, 0.0)
        .turn(Swatch::Coral, 7, 0.1, &[(0.5, 0.0, 0.7), (0.3, 0.1, 0.2)]);
    Prop::new("campfire", clay, materials)
        .round(0.8)
        .shading(0.0)
}

pub fn chest(materials: &Materials) -> Prop {
    let (mut body, mut lid) = (Clay::new(1), Clay::new(2));
    body.block(Swatch::Plank, [1.2, 0.55, 0.8], 0.5);
    lid.at(0.0, 0.0, 0.4)
        .block(Swatch::Plank, [1.26, 0.34, 0.86], 0.42);
    for x in [-0.42, 0.42] {
        body.at(x, 0.0, 0.0)
            .block(Swatch::Gold, [0.17, 0.56, 0.88], 0.5);
        lid.at(x, -0.01, 0.4)
            .block(Swatch::Gold, [0.17, 0.4, 0.94], 0.45);
    }
    lid.at(0.0, -0.14, 0.85)
        .block(Swatch::Gold, [0.24, 0.3, 0.1], 0.25);
    body.at(0.0, 0.5, 0.0)
        .block(Swatch::Slate, [0.95, 0.08, 0.58], 1.0);
    Prop::new("chest", body, materials)
        .oblong(1.2, 0.8)
        .shading(1.1)
        .with("lid", [0.0, 0.55, -0.4], lid, materials)
}

pub fn cage(materials: &Materials) -> Prop {
    let (mut base, mut bars) = (Clay::new(1), Clay::new(2));
    base.turn(
        Swatch::Plank,
        8,
        0.02,
        &[(0.95, 0.0, 0.8), (0.95, 0.14, 0.5), (0.85, 0.2, 0.35)],
    );
    for (x, z, yaw) in circle(4, 0.85) {
        bars.at(x, 0.2, z)
            .turn(Swatch::Gold, 4, 0.0, &[(0.09, 0.0, 0.7), (0.09, 2.6, 0.4)]);
        bars.at(x, 2.78, z).angled(yaw, -58.0, 0.0).turn(
            Swatch::Gold,
            4,
            0.0,
            &[(0.09, 0.0, 0.5), (0.09, 0.8, 0.3)],
        );
    }
    bars.at(0.0, 3.05, 0.0).turn(
        Swatch::Gold,
        6,
        0.0,
        &[(0.36, 0.0, 0.7), (0.22, 0.22, 0.3), (0.0, 0.5, 0.1)],
    );
    Prop::new("cage", base, materials)
        .round(0.85)
        .beside("bars", bars, materials)
}

pub fn urn(materials: &Materials) -> Prop {
    let mut clay = Clay::new(1);
    clay.turn(
        Swatch::Plank,
        8,
        0.02,
        &[(0.22, 0.0, 0.85), (0.4, 0.35, 0.5), (0.4, 0.42, 0.4)],
    );
    clay.turn(
        Swatch::Pine,
        8,
        0.0,
        &[(0.42, 0.38, 0.4), (0.39, 0.56, 0.15)],
    );
    clay.turn(
        Swatch::Plank,
        8,
        0.0,
        &[
            (0.37, 0.56, 0.3),
            (0.18, 0.72, 0.3),
            (0.26, 0.88, 0.1),
            (0.17, 0.88, 0.2),
            (0.14, 0.7, 1.0),
        ],
    );
    Prop::new("urn", clay, materials).round(0.38).shading(0.7)
}

pub fn pod(materials: &Materials) -> Prop {
    let mut clay = Clay::new(1);
    clay.skirt(Swatch::Pine, 0.72, 0.45, 1.0, 0.3);
    clay.turn(
        Swatch::Hex,
        5,
        0.1,
        &[(0.14, 0.9, 0.9), (0.26, 1.15, 0.5), (0.0, 1.05, 0.9)],
    );
    clay.glowing = true;
    clay.turn(
        Swatch::Venom,
        8,
        0.06,
        &[
            (0.25, 0.15, 1.0),
            (0.5, 0.45, 0.75),
            (0.44, 0.78, 0.5),
            (0.15, 0.98, 0.35),
        ],
    );
    Prop::new("pod", clay, materials).round(0.45)
}

pub fn shrine(element: Element, materials: &Materials) -> Prop {
    let mut clay = Clay::new(1);
    clay.turn(
        Swatch::Slate,
        8,
        0.02,
        &[(1.15, 0.0, 0.8), (1.15, 0.2, 0.5), (1.05, 0.28, 0.3)],
    );
    let profile = [
        (0.78, 0.28, 0.75),
        (0.5, 0.6, 0.55),
        (0.45, 1.05, 0.5),
        (0.78, 1.3, 0.35),
        (0.7, 1.45, 0.1),
    ];
    clay.turn(Swatch::Slate, 8, 0.0, &profile);
    for (x, z, yaw) in circle(4, 0.6) {
        let claw = [(0.15, 0.0, 0.8), (0.13, 0.35, 0.5), (0.0, 0.75, 0.2)];
        clay.at(x, 1.35, z)
            .angled(yaw, 18.0, 0.0)
            .turn(Swatch::Gold, 4, 0.0, &claw);
    }
    let crystal = gem(crystal_of(element), 0.68);
    Prop::new("shrine", clay, materials).round(1.1).with(
        "crystal",
        [0.0, 2.45, 0.0],
        crystal,
        materials,
    )
}

/// A portcullis, with a seal for each shrine.
pub fn gate(seals: [Element; 3], materials: &Materials) -> Prop {
    let (mut sill, mut bars) = (Clay::new(1), Clay::new(2));
    sill.at(0.0, -0.2, 0.0)
        .block(Swatch::Slate, [3.2, 0.26, 0.5], 0.6);
    for bar in -2..=2_i32 {
        let top = 3.3 - bar.abs() as f32 * 0.25;
        let profile = [
            (0.1, 0.0, 1.0),
            (0.1, top - 0.4, 0.6),
            (0.19, top - 0.35, 0.4),
            (0.0, top, 0.2),
        ];
        bars.at(bar as f32 * 0.58, 0.0, 0.0)
            .turn(Swatch::Slate, 4, 0.0, &profile);
    }
    for y in [0.6, 1.9] {
        bars.at(0.0, y, 0.0)
            .block(Swatch::Slate, [3.0, 0.2, 0.24], 0.6);
    }
    let gate = Prop::new("gate", sill, materials)
        .oblong(4.4, 0.5)
        .with("bars", [0.0; 3], bars, materials);
    (seals.into_iter().zip([-0.9, 0.0, 0.9])).fold(gate, |gate, (element, x)| {
        gate.with(
            element.name(),
            [x, 1.45, 0.4],
            gem(crystal_of(element), 0.4),
            materials,
        )
    })
}
