//! The light, shadows and soft edges of rigs and being cards.

use crate::{
    Check, Verdict, ensure,
    figures::{layered_rig, spine},
    picture::*,
    set::*,
};
use fyrox::{
    core::color::Color,
    scene::{
        EnvironmentLightingSource, Scene,
        base::BaseBuilder,
        light::{BaseLightBuilder, spot::SpotLightBuilder},
        node::Node,
    },
};
use fyrox_diorama::{Blend, Rig, StatusResource, Technique};
use glam::{IVec2, Quat, Vec2, Vec3, vec3};

pub const CHECKS: &[Check] = &[
    Check::new("being-light", light, "differs from a cut-out"),
    Check::new("being-casts", casts, "overlaps a mesh's by 0%"),
    Check::new("being-rim", rim, "from plain blending"),
    Check::new(
        "being-added-light",
        added_light,
        "shows through the layer over it",
    ),
    Check::new("being-at-wall", at_wall, "of a particle behind the wall"),
    Check::new("being-crowd", crowd, "draws"),
    Check::new("rig-fades", fades, "the hidden layer shows"),
    Check::new("rig-before-glass", before_glass, "the glass is off"),
];

const CLOTH: Color = Color::opaque(200, 150, 110);

/// A layer of a rig: its colour, the rest of its slot's JSON, and the rest of its attachment's.
struct Part(Color, &'static str, &'static str);

const BODY: &str = r#""y": 100, "width": 100, "height": 200"#;
const ON_ROOT: &str = r#""bone": "root""#;

/// A rig at 100 units a metre. `alpha` is of a point of each layer, from -1 to 1. Its clip `raise`
/// turns the bone `arm` from hanging down to pointing right.
fn rig(parts: &[Part], alpha: impl Fn(Vec2) -> f32) -> Rig {
    let page = image::RgbaImage::from_fn(68 * parts.len() as u32, 68, |x, y| {
        let Color { r, g, b, .. } = parts[x as usize / 68].0;
        let at = (Vec2::new((x % 68) as f32, y as f32) - 33.5) / 32.0;
        image::Rgba([r, g, b, (alpha(at).clamp(0.0, 1.0) * 255.0) as u8])
    });
    let each = |line: &dyn Fn(usize, &Part) -> String, between| {
        Vec::from_iter(parts.iter().enumerate().map(|(n, part)| line(n, part))).join(between)
    };
    let regions = each(
        &|n, _| format!("l{n}\nbounds: {}, 2, 64, 64\n", n * 68 + 2),
        "",
    );
    let slots = each(
        &|n, part| format!(r#"{{"name": "l{n}", "attachment": "l{n}", {}}}"#, part.1),
        ",",
    );
    let skin = each(
        &|n, part| format!(r#""l{n}": {{"l{n}": {{{}}}}}"#, part.2),
        ",",
    );
    let json = format!(
        r#"{{"skeleton": {{"spine": "4.2.0"}}, "slots": [{slots}],
            "bones": [{{"name": "root"}}, {{"name": "arm", "parent": "root", "y": 150}}],
            "skins": [{{"name": "default", "attachments": {{{skin}}}}}],
            "animations": {{"raise": {{"bones": {{"arm": {{"rotate": [{{"value": 90}}]}}}}}}}}}}"#
    );
    let mut rig = Rig::default();
    *rig.art = Some(spine(&page, &regions, &json));
    rig
}

fn under_the_sky(set: &mut Set) {
    set.scene.set_skybox(Scene::new().skybox_ref().cloned());
    set.scene.rendering_options.environment_lighting_source = EnvironmentLightingSource::SkyBox;
}

/// With `being-depth` off, characters are drawn after the engine's lighting.
fn light(control: bool) -> Verdict {
    for kind in [
        "a sun's shadow",
        "a lamp's shadow",
        "a spot light's shadow and cookie",
        "a skybox",
        "a light's haze",
    ] {
        let mut set = Set::tilted(false).without(Technique::BeingDepth, control);
        set.floor();
        set.ambient(50);
        // Its shadow covers the left half of a sprite.
        let wall = set.add(block(vec3(3.0, 7.0, 0.2), GREY), vec3(-1.5, 3.5, 7.0));
        let base = BaseLightBuilder::new(BaseBuilder::new()).with_intensity(3.0);
        let (from, lamp) = (vec3(0.0, 0.45, 1.0), vec3(0.0, 4.5, 9.0));
        match kind {
            "a sun's shadow" => _ = set.sun(from),
            "a lamp's shadow" => _ = set.lamp(lamp, 20.0, WHITE, true),
            "a skybox" => under_the_sky(&mut set),
            "a light's haze" => {
                set.quality.light_scatter_enabled = true;
                set.lamp(vec3(1.0, 1.5, 1.0), 4.0, YELLOW, false);
            }
            _ => {
                let cookie = art(8, 8, |x, y| if (x + y) % 2 == 0 { WHITE } else { RED });
                let spot = SpotLightBuilder::new(base)
                    .with_distance(20.0)
                    .with_cookie_texture(cookie);
                let spot = set.add(spot.build_node(), lamp);
                set.shine_from(spot, from);
            }
        }
        let mut painted = figure(CLOTH);
        painted.picture.pixel_art = false;
        let sprites: [Node; 3] = [
            painted.clone().into(),
            being(painted).into(),
            rig(&[Part(CLOTH, ON_ROOT, BODY)], |_| 1.0).into(),
        ];
        let [cutout, card, rig] = sprites.map(|sprite| set.add(sprite, Vec3::ZERO));
        set.show(wall, kind.contains("shadow"));
        let centre = set.pixel(Quat::from_rotation_x(-50f32.to_radians()) * Vec3::Y);
        let body = Mask::around(centre, 12);
        let expected = set.shoot_without(&[card, rig]);
        let [left, right] = [-10, 10].map(|x| expected.at(centre + IVec2::X * x)[0]);
        ensure!(
            !kind.contains("shadow") || right > left + 40,
            "{kind} leaves the cut-out at {left} and {right}"
        );
        for (name, other) in [("card", rig), ("rig", card)] {
            let off = set
                .shoot_without(&[cutout, other])
                .further_than(8, &expected)
                .and(&body)
                .len();
            ensure!(
                off == 0,
                "under {kind}, the {name} differs from a cut-out in {off} pixels"
            );
        }
    }
    Ok(())
}

fn casts(control: bool) -> Verdict {
    let trunk = Part(GREEN, ON_ROOT, r#""y": 90, "width": 40, "height": 180"#);
    let arm = Part(
        GREEN,
        r#""bone": "arm""#,
        r#""y": -60, "width": 30, "height": 120"#,
    );
    let waver = rig(&[trunk, arm], |_| 1.0);
    for lamp in [false, true] {
        let mut set = Set::tilted(false).without(Technique::CardShadows, control);
        set.floor();
        let id = set.add(waver.clone(), Vec3::ZERO);
        let meshes = [
            set.add(block(vec3(0.4, 1.8, 0.01), GREEN), Vec3::Y * 0.9),
            set.add(block(vec3(1.2, 0.3, 0.01), GREEN), vec3(0.6, 1.5, 0.0)),
        ];
        let from = vec3(0.2, 1.0, -1.0);
        set.ambient(70);
        let _ = if lamp {
            set.lamp(from * 5.0, 20.0, WHITE, true)
        } else {
            set.sun(from)
        };
        let bare = set.shoot_without(&[id, meshes[0], meshes[1]]);
        let is_green =
            |picture: &Picture| picture.matching(|[red, green, _]| green > red.saturating_add(20));
        let shadow =
            |picture: Picture| picture.further_than(12, &bare).without(&is_green(&picture));
        let expected = shadow(set.shoot_without(&[id]));
        let mut overlap = |clip: &str| {
            *set.node::<Rig>(id).clip = clip.into();
            let own = shadow(set.shoot_without(&meshes));
            own.and(&expected).len() * 100 / own.or(&expected).len()
        };
        let (lowered, raised) = (overlap(""), overlap("raise"));
        ensure!(raised >= 75, "its shadow overlaps a mesh's by {raised}%");
        ensure!(
            lowered + 15 < raised,
            "its shadow does not follow its arm: {lowered}% and {raised}%"
        );

        let casting = set.shoot_without(&meshes);
        set.scene.graph[id].set_cast_shadows(false);
        let plain = set.shoot_without(&meshes);
        ensure!(
            shadow(plain.clone()).is_empty(),
            "cast_shadows does not turn it off"
        );
        // Its lowest two rows may darken where they meet their own shadow.
        let foot = set.pixel(Vec3::ZERO).y;
        let shaded = casting
            .unlike(&plain)
            .and(&is_green(&plain).shrunk(1))
            .keep(|pixel| pixel.y < foot - 2)
            .len();
        ensure!(shaded == 0, "it shades {shaded} of its own pixels");
    }
    Ok(())
}

/// The control is the same art as a cut-out.
fn rim(control: bool) -> Verdict {
    let disc = r#""y": 120, "width": 200, "height": 200"#;
    // An edge of about ten pixels, and one of a single pixel.
    for softness in [0.3, 0.03] {
        let alpha = |at: Vec2| (0.9 - at.length()) / softness;
        let soft = rig(&[Part(CLOTH, ON_ROOT, disc)], alpha);
        for kind in [
            "a sunlit wall",
            "a dark void",
            "the sky",
            "a sunlit wall, from the shade",
        ] {
            let mut set = Set::tilted(false);
            set.orbit(Vec3::Y * 1.2, 0.0, 0.0);
            let id = set.add(soft.clone(), Vec3::ZERO);
            set.node::<Rig>(id).look.lit = false;
            let alphas = set.shoot();
            set.node::<Rig>(id).look.lit = true;
            let middle = set.pixel(Vec3::Y * 1.2);
            let alpha_at = |pixel| alphas.light_at(pixel).x / alphas.light_at(middle).x;
            let mut shown = id;
            if control {
                let at = |x: u32, y: u32| (Vec2::new(x as f32, y as f32) - 31.5) / 32.0;
                let mut cutout = card(art(64, 64, |x, y| {
                    CLOTH.with_new_alpha((alpha(at(x, y)) * 255.0) as u8)
                }));
                cutout.picture.pixels_per_metre = 32.0;
                set.show(id, false);
                shown = set.add(cutout, Vec3::Y * 0.2);
            }

            (set.stage().outline.width, set.stage().outline.colour) = (12.0, MAGENTA);
            set.sun(vec3(0.0, 1.5, 1.0));
            set.scene.graph[shown].set_cast_shadows(false);
            if kind.contains("wall") {
                set.add(block(vec3(20.0, 20.0, 0.2), WHITE), Vec3::Z * -4.0);
            }
            if kind.contains("shade") {
                set.add(block(vec3(4.0, 0.1, 2.5), GREY), vec3(0.0, 4.5, 2.2));
            }
            if kind == "the sky" {
                under_the_sky(&mut set);
            }
            let (behind, picture) = (set.shoot_without(&[shown]), set.shoot());
            let expected = behind.under(|pixel| (picture.light_at(middle), alpha_at(pixel)));
            let off = picture.further_than(8, &expected).len();
            ensure!(
                off == 0,
                "before {kind}, {off} pixels of a rim of {softness} are over 8 from plain blending"
            );
        }
    }
    Ok(())
}

/// An additive layer lies between two lit ones, and a second rig stands in the same plane. The
/// control's added light is a card of its own, which is drawn after the whole rig.
fn added_light(control: bool) -> Verdict {
    let glow = Part(
        if control { BLACK } else { RED },
        r#""bone": "root", "blend": "additive""#,
        BODY,
    );
    let over = Part(
        GREEN,
        ON_ROOT,
        r#""x": 25, "y": 100, "width": 50, "height": 200"#,
    );
    let layered = rig(&[Part(BLUE, ON_ROOT, BODY), glow, over], |_| 1.0);
    for orthographic in PROJECTIONS {
        let mut set = Set::tilted(orthographic);
        let id = set.add(layered.clone(), Vec3::ZERO);
        if control {
            let mut light = figure(RED);
            *light.blend = Blend::Additive;
            set.add_under(id, light, Vec3::ZERO);
        }
        set.add(rig(&[Part(YELLOW, ON_ROOT, BODY)], |_| 1.0), Vec3::X * -0.8);
        let picture = set.shoot();
        let lean = Quat::from_rotation_x(-50f32.to_radians());
        let mut wrong = |x, colour| {
            Mask::around(set.pixel(lean * vec3(x, 1.0, 0.0)), 2)
                .without(&picture.of(colour))
                .len()
        };
        ensure!(
            wrong(0.25, GREEN) == 0,
            "added light shows through the layer over it"
        );
        ensure!(
            wrong(-0.15, MAGENTA) == 0,
            "added light is lost on the layer under it"
        );
        ensure!(
            wrong(-0.4, YELLOW) == 0,
            "added light shows through a rig before it"
        );
    }
    Ok(())
}

/// A rig's picture leans through the wall behind it, past a particle on the wall's far side. The
/// control's wall is too narrow to be found beside the rig, so only the leaning picture counts.
fn at_wall(control: bool) -> Verdict {
    for orthographic in PROJECTIONS {
        let mut set = Set::tilted(orthographic);
        set.add(rig(&[Part(RED, ON_ROOT, BODY)], |_| 1.0), Vec3::ZERO);
        let width = if control { 0.8 } else { 8.0 };
        set.add(block(vec3(width, 8.0, 0.1), WHITE), vec3(0.0, 4.0, -0.35));
        let clear = set.shoot();
        let on_head = Quat::from_rotation_x(-50f32.to_radians()) * vec3(0.0, 1.7, 0.5);
        set.add(particles(&[Vec3::ZERO], 0.1, GREEN), on_head);
        let shown = set.shoot().unlike(&clear).len();
        ensure!(
            shown == 0,
            "{shown} pixels of a particle behind the wall show"
        );
    }
    Ok(())
}

/// Draws are counted, not timed. The control gives each rig a status of its own, so none can batch.
fn crowd(control: bool) -> Verdict {
    let mut set = Set::tilted(false);
    set.size = (32, 18);
    set.floor();
    set.pillar(Vec3::Z * 2.0, Vec3::ONE, WHITE);
    (set.stage().outline.width, set.stage().glow.strength) = (4.0, 1.0);
    set.sun(Vec3::ONE);
    let empty = set.shoot().draws;
    let mut rig = layered_rig();
    (rig.look.xray, rig.look.emission) = (CYAN, 1.0);
    for n in 0..if control { 20 } else { 1000 } {
        rig.look.status = control.then(|| StatusResource::new_embedded(Default::default()));
        set.add(
            rig.clone(),
            vec3((n % 40) as f32 * 0.1 - 2.0, 0.0, (n / 40) as f32 * -0.1),
        );
    }
    let draws = set.shoot().draws - empty;
    ensure!(draws <= 16, "the crowd takes {draws} draws in all passes");
    Ok(())
}

/// The control is the two layers as cards, each at half alpha.
fn fades(control: bool) -> Verdict {
    let inner = r#""y": 100, "width": 80, "height": 160"#;
    for lit in [true, false] {
        let shot = |under: Color| {
            let mut set = Set::tilted(false);
            set.floor();
            let mut faded = rig(
                &[Part(under, ON_ROOT, inner), Part(GREEN, ON_ROOT, BODY)],
                |_| 1.0,
            );
            (faded.look.tint.a, faded.look.lit) = (128, lit);
            if !control {
                set.add(faded, Vec3::ZERO);
            }
            for (n, colour) in [under, GREEN].into_iter().enumerate().filter(|_| control) {
                let mut layer = being(figure(colour.with_new_alpha(128)));
                (layer.look.lit, layer.look.sort_order) = (false, n as i32);
                set.add(layer, Vec3::ZERO);
            }
            (set.shoot(), set.pixel(vec3(0.0, 0.6, -0.7)))
        };
        let ((over_red, middle), (over_blue, _)) = (shot(RED), shot(BLUE));
        let shown = over_red.further_than(4, &over_blue).len();
        ensure!(shown == 0, "the hidden layer shows in {shown} pixels");
        // Half of the green, and half of the grey floor.
        let uneven = Mask::around(middle, 8)
            .keep(|pixel| (over_red.light_at(pixel).y - 0.6).abs() > 0.03)
            .len();
        ensure!(uneven == 0, "{uneven} pixels are not half faded");
    }
    Ok(())
}

/// The control's alpha is in its art, and it is unlit: it is drawn before all glass, as one blended layer.
fn before_glass(control: bool) -> Verdict {
    for (alpha, lit) in [(0.4, true), (0.6, true), (0.4, false), (0.6, false)] {
        let mut set = Set::tilted(false);
        set.floor();
        set.add(
            pane(vec3(1.0, 1.2, 0.01), CYAN.with_new_alpha(128)),
            vec3(0.4, 0.6, -0.4),
        );
        let mut rig = rig(&[Part(CLOTH, ON_ROOT, BODY)], |_| 1.0);
        rig.look.lit = lit;
        let opaque = set.add(rig.clone(), Vec3::ZERO);
        let (behind, middle) = (
            set.shoot_without(&[opaque]),
            set.pixel(vec3(-0.3, 0.6, -0.7)),
        );
        let colour = set.shoot().light_at(middle);
        let body = set.shoot().unlike(&behind).shrunk(1);
        set.show(opaque, false);

        rig.look.tint.a = (alpha * 255.0) as u8;
        if control {
            rig = self::rig(&[Part(CLOTH, ON_ROOT, BODY)], |_| alpha);
            rig.look.lit = false;
        }
        set.add(rig, Vec3::ZERO);
        let (_, p99) = set.shoot().error(&behind.under(|_| (colour, alpha)), &body);
        ensure!(
            p99 <= 4,
            "behind an alpha of {alpha} (lit: {lit}), the glass is off by a p99 of {p99}"
        );
    }
    Ok(())
}
