//! What a Spine export asks of the renderer: dark tints and clipping.

use crate::{Check, Verdict, ensure, figures::spine, picture::*, set::*};
use fyrox_diorama::Rig;
use glam::{Vec3, vec3};
use image::{Rgba, RgbaImage};

pub const CHECKS: &[Check] = &[
    Check::new("rig-dark-tint", dark_tint, "are not the two tints' mix"),
    Check::new("rig-clipping", clipping, "show outside the polygon"),
];

/// A square of 2 m about the pivot, at 32 texels a metre. `slot` holds more fields of its slot.
/// The slot before it shows `mask`, which may name a polygon that is the square less its top right
/// quarter.
fn square(paint: impl Fn(u32, u32) -> [u8; 3], slot: &str, mask: &str) -> Rig {
    let page = RgbaImage::from_fn(64, 64, |x, y| {
        let [r, g, b] = paint(x, y);
        Rgba([r, g, b, 255])
    });
    let json = format!(
        r#"{{"skeleton": {{"spine": "4.2.0"}}, "bones": [{{"name": "root"}}],
        "slots": [{{"name": "mask", "bone": "root", "attachment": "{mask}"}},
            {{"name": "square", "bone": "root", "attachment": "square" {slot}}}],
        "skins": [{{"name": "default", "attachments": {{"square": {{"square": {{}}}}, "mask": {{"ell": {{
            "type": "clipping", "vertexCount": 6, "vertices": [-40, -40, 40, -40, 40, 0, 0, 0, 0, 40, -40, 40]
        }}}}}}}}]}}"#
    );
    let mut rig = Rig::default();
    *rig.art = Some(spine(&page, "square\nbounds: 0, 0, 64, 64\n", &json));
    *rig.pixels_per_metre = 32.0;
    rig
}

/// Every channel runs through its whole range, each in another direction.
fn ramps(x: u32, y: u32) -> [u8; 3] {
    [x, y, 63 - x].map(|step| (step * 255 / 63) as u8)
}

fn shoot(rig: Rig) -> Picture {
    let mut set = Set::level();
    set.add(rig, Vec3::ZERO);
    set.shoot()
}

/// The answer is a rig whose page was painted with the mix. The control has no dark tint.
fn dark_tint(control: bool) -> Verdict {
    let (light, dark) = ([0xff, 0x80, 0x00], [0x20, 0x40, 0xe0]);
    let mixed = |x, y| {
        let painted = ramps(x, y).map(i32::from);
        [0, 1, 2].map(|i| (dark[i] + (light[i] - dark[i]) * painted[i] / 255) as u8)
    };
    let dark = if control { "" } else { r#", "dark": "2040e0""# };
    // These three take different routes through the frame.
    for (blend, lit) in [("normal", true), ("normal", false), ("additive", true)] {
        let slot = format!(r#", "blend": "{blend}""#);
        let tinted = square(ramps, &format!(r#"{slot}, "color": "ff8000ff" {dark}"#), "");
        let [seen, expected] = [tinted, square(mixed, &slot, "")].map(|mut rig| {
            rig.look.lit = lit;
            shoot(rig)
        });
        let drawn = expected.matching(|pixel| pixel != [0; 3]).len();
        ensure!(
            drawn > 4000,
            "{blend}, lit {lit}: only {drawn} pixels are drawn"
        );
        let off = seen.further_than(6, &expected).len();
        ensure!(
            off == 0,
            "{blend}, lit {lit}: {off} pixels are not the two tints' mix"
        );
    }
    Ok(())
}

/// The control's slot shows no polygon.
fn clipping(control: bool) -> Verdict {
    let whole = shoot(square(ramps, "", ""));
    let clipped = shoot(square(ramps, "", if control { "" } else { "ell" }));
    let centre = Set::level().pixel(vec3(0.01, 0.01, 0.0));
    let drawn = |picture: &Picture| picture.matching(|pixel| pixel != [0; 3]);
    let outside = drawn(&whole).keep(|pixel| pixel.x >= centre.x && pixel.y <= centre.y);
    ensure!(
        outside.len() == 32 * 32,
        "the quarter has {} pixels",
        outside.len()
    );

    let shown = drawn(&clipped).and(&outside).len();
    ensure!(shown == 0, "{shown} pixels show outside the polygon");
    let changed = clipped.unlike(&whole).without(&outside).len();
    ensure!(
        changed == 0,
        "{changed} pixels inside the polygon have changed"
    );
    Ok(())
}
