//! Aseprite's layer blend modes, rounded as it rounds them, so that frames match its exports.
//!
//! The colour formulas are those of W3C's "Compositing and Blending".

use aseprite_loader::binary::blend_mode::BlendMode;
use glam::DVec3;

/// Straight-alpha RGBA.
pub(super) type Pixel = [u8; 4];

/// Lays `front` over `back`.
pub(super) fn blend(mode: BlendMode, back: Pixel, front: Pixel, opacity: u8) -> Pixel {
    if front[3] == 0 {
        return back;
    }
    let plain = over(back, front, opacity);
    if mode == BlendMode::Normal || back[3] == 0 {
        return plain;
    }
    let [red, green, blue] = mix_colours(mode, back, front);
    let mixed = over(back, [red, green, blue, front[3]], opacity);
    // A mode acts only as far as something lies behind it.
    let overlap = multiply(back[3].into(), multiply(front[3].into(), opacity.into()));
    lerp(lerp(plain, mixed, back[3].into()), mixed, overlap)
}

/// The product of two opacities.
pub(super) fn fade(a: u8, b: u8) -> u8 {
    multiply(a.into(), b.into()) as u8
}

fn over(back: Pixel, front: Pixel, opacity: u8) -> Pixel {
    let cover = multiply(front[3].into(), opacity.into());
    if back[3] == 0 || cover == 255 {
        return [front[0], front[1], front[2], cover as u8];
    }
    let alpha = screen(back[3].into(), cover);
    let channel = |i: usize| {
        let (back, front) = (i32::from(back[i]), i32::from(front[i]));
        (back + (front - back) * cover / alpha) as u8
    };
    [channel(0), channel(1), channel(2), alpha as u8]
}

fn lerp(from: Pixel, to: Pixel, amount: i32) -> Pixel {
    std::array::from_fn(|i| {
        let (from, to) = (i32::from(from[i]), i32::from(to[i]));
        (from + multiply(to - from, amount)) as u8
    })
}

fn mix_colours(mode: BlendMode, back: Pixel, front: Pixel) -> [u8; 3] {
    let unit = |pixel: Pixel| DVec3::new(pixel[0].into(), pixel[1].into(), pixel[2].into()) / 255.0;
    let (b, f) = (unit(back), unit(front));
    let colour = match mode {
        BlendMode::Hue => with_luminosity(with_saturation(f, saturation(b)), luminosity(b)),
        BlendMode::Saturation => with_luminosity(with_saturation(b, saturation(f)), luminosity(b)),
        BlendMode::Color => with_luminosity(f, luminosity(b)),
        BlendMode::Luminosity => with_luminosity(b, luminosity(f)),
        _ => {
            return std::array::from_fn(|i| {
                mix_channel(mode, back[i].into(), front[i].into()) as u8
            });
        }
    };
    colour.to_array().map(|channel| (channel * 255.0) as u8)
}

fn mix_channel(mode: BlendMode, back: i32, front: i32) -> i32 {
    match mode {
        BlendMode::Multiply => multiply(back, front),
        BlendMode::Screen => screen(back, front),
        BlendMode::Overlay => hard_light(front, back),
        BlendMode::Darken => back.min(front),
        BlendMode::Lighten => back.max(front),
        BlendMode::ColorDodge => divide(back, 255 - front),
        BlendMode::ColorBurn => 255 - divide(255 - back, front),
        BlendMode::HardLight => hard_light(back, front),
        BlendMode::SoftLight => soft_light(back, front),
        BlendMode::Difference => (back - front).abs(),
        BlendMode::Exclusion => back + front - 2 * multiply(back, front),
        BlendMode::Addition => (back + front).min(255),
        BlendMode::Subtract => (back - front).max(0),
        BlendMode::Divide => divide(back, front),
        _ => front,
    }
}

/// `a * b / 255`, rounded.
fn multiply(a: i32, b: i32) -> i32 {
    let product = a * b + 128;
    (product + (product >> 8)) >> 8
}

/// `a * 255 / b`, rounded and at most 255.
fn divide(a: i32, b: i32) -> i32 {
    match a {
        0 => 0,
        _ if a >= b => 255,
        _ => (a * 255 + b / 2) / b,
    }
}

fn screen(a: i32, b: i32) -> i32 {
    a + b - multiply(a, b)
}

fn hard_light(back: i32, front: i32) -> i32 {
    if front < 128 {
        multiply(back, 2 * front)
    } else {
        screen(back, 2 * front - 255)
    }
}

fn soft_light(back: i32, front: i32) -> i32 {
    let (back, front) = (f64::from(back) / 255.0, f64::from(front) / 255.0);
    let reach = if front <= 0.5 {
        back * (1.0 - back)
    } else if back <= 0.25 {
        ((16.0 * back - 12.0) * back + 3.0) * back
    } else {
        back.sqrt() - back
    };
    ((back + (2.0 * front - 1.0) * reach) * 255.0).round() as i32
}

fn luminosity(colour: DVec3) -> f64 {
    colour.dot(DVec3::new(0.3, 0.59, 0.11))
}

fn saturation(colour: DVec3) -> f64 {
    colour.max_element() - colour.min_element()
}

fn with_saturation(colour: DVec3, wanted: f64) -> DVec3 {
    match saturation(colour) {
        0.0 => DVec3::ZERO,
        range => (colour - colour.min_element()) * wanted / range,
    }
}

fn with_luminosity(colour: DVec3, wanted: f64) -> DVec3 {
    let mut colour = colour + (wanted - luminosity(colour));
    let (grey, low, high) = (
        luminosity(colour),
        colour.min_element(),
        colour.max_element(),
    );
    if low < 0.0 {
        colour = grey + (colour - grey) * grey / (grey - low);
    }
    if high > 1.0 {
        colour = grey + (colour - grey) * (1.0 - grey) / (high - grey);
    }
    colour
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::tests::for_all;
    use proptest::prelude::any;

    const BACK: Pixel = [200, 100, 50, 255];
    const FRONT: Pixel = [40, 160, 250, 255];

    #[test]
    fn modes_give_the_colours_worked_out_by_hand() {
        for (mode, expected) in [
            (BlendMode::Normal, [40, 160, 250]),
            (BlendMode::Multiply, [31, 63, 49]),
            (BlendMode::Screen, [209, 197, 251]),
            (BlendMode::Overlay, [162, 125, 98]),
            (BlendMode::Darken, [40, 100, 50]),
            (BlendMode::Lighten, [200, 160, 250]),
            (BlendMode::ColorDodge, [237, 255, 255]),
            (BlendMode::ColorBurn, [0, 8, 46]),
            (BlendMode::HardLight, [63, 140, 247]),
            (BlendMode::SoftLight, [170, 115, 111]),
            (BlendMode::Difference, [160, 60, 200]),
            (BlendMode::Exclusion, [178, 134, 202]),
            (BlendMode::Hue, [57, 143, 207]),
            (BlendMode::Saturation, [230, 90, 20]),
            (BlendMode::Color, [30, 150, 240]),
            (BlendMode::Luminosity, [209, 109, 59]),
            (BlendMode::Addition, [240, 255, 255]),
            (BlendMode::Subtract, [160, 0, 0]),
            (BlendMode::Divide, [255, 159, 51]),
        ] {
            assert_eq!(blend(mode, BACK, FRONT, 255)[..3], expected, "{mode:?}");
        }
    }

    #[test]
    fn every_mode_covers_alike() {
        for_all(
            (0..19u16, any::<(Pixel, Pixel, u8)>()),
            |(mode, (back, front, opacity))| {
                let alpha = |mode| blend(mode, back, front, opacity)[3];
                assert_eq!(alpha(mode.into()), alpha(BlendMode::Normal));
                assert!(alpha(mode.into()) >= back[3]);
            },
        );
    }

    #[test]
    fn a_layer_with_no_opacity_changes_nothing() {
        for_all(
            (0..19u16, any::<(Pixel, Pixel)>()),
            |(mode, (mut back, front))| {
                back[3] = back[3].max(1);
                assert_eq!(blend(mode.into(), back, front, 0), back);
            },
        );
    }
}
