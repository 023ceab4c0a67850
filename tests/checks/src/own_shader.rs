//! A sprite with a shader of the user's own. These draw the three that `data/shaders` ships.

use crate::{Check, Verdict, ensure, figures::spine, picture::*, set::*, studio};
use fyrox::{core::color::Color, scene::node::Node};
use fyrox_diorama::{
    Blend, Card, CardField, FieldCard, Look, Rig, SpriteShader, SpriteShaderResource,
};
use glam::{Vec3, vec3};
use image::{Rgba, RgbaImage};

pub const CHECKS: &[Check] = &[
    Check::new("sprite-shader", holes, "its colour has no holes"),
    Check::new("sprite-shader-batch", batching, "take 100 draws"),
    Check::new("sprite-shader-colour", colours, "the flash leaves"),
    Check::without_control(
        "sprite-shader-mistake",
        mistake,
        "the mended shader is its own contrast",
    ),
];

const DISSOLVE: &str = include_str!("../../../data/shaders/dissolve.spriteshader");
const FLASH: &str = include_str!("../../../data/shaders/flash.spriteshader");
const PALETTE: &str = include_str!("../../../data/shaders/palette.spriteshader");

fn compiled(glsl: &str) -> SpriteShader {
    SpriteShader::from_glsl("mine.spriteshader", glsl).expect("its uniforms are sound")
}

fn shader(glsl: &str) -> Option<SpriteShaderResource> {
    Some(SpriteShaderResource::new_embedded(compiled(glsl)))
}

/// A red square of 2 m: as a cut-out, a rig of two layers, and a field of one card.
fn squares(look: &Look) -> [(&'static str, Node); 3] {
    let mut cutout = card(art(32, 32, |_, _| RED));
    let mut field = CardField::default();
    *field.picture = cutout.picture.clone_inner();
    field.cards.push(FieldCard::new(Default::default(), 0));
    let json = r#"{"skeleton": {"spine": "4.2.0"}, "bones": [{"name": "root", "y": 16}],
        "slots": [{"name": "a", "bone": "root", "attachment": "red"}, {"name": "b", "bone": "root", "attachment": "red"}],
        "skins": [{"name": "default", "attachments": {"a": {"red": {}}, "b": {"red": {"rotation": 90}}}}]}"#;
    let page = RgbaImage::from_pixel(32, 32, Rgba([255, 0, 0, 255]));
    let mut rig = Rig::default();
    *rig.art = Some(spine(&page, "red\nbounds: 0, 0, 32, 32\n", json));
    *rig.pixels_per_metre = 16.0;
    (*cutout.look, *rig.look, *field.look) = (look.clone(), look.clone(), look.clone());
    [
        ("a card", cutout.into()),
        ("a rig", rig.into()),
        ("a field", field.into()),
    ]
}

/// The control is the same shader, made to blacken its holes in place of cutting them.
fn holes(control: bool) -> Verdict {
    let blackening = DISSOLVE.replace("pixel.alpha = 0.0", "pixel.colour = vec3(0.0)");
    let mut look = Look::default();
    look.shader = shader(if control { &blackening } else { DISSOLVE });
    look.set_property("amount", 0.5);
    look.set_property("grain", 0.6);
    look.set_property("edge", Color::TRANSPARENT);
    look.xray = CYAN;
    for (kind, sprite) in squares(&look) {
        let mut set = Set::level();
        set.orbit(Vec3::Y, 0.0, 0.0);
        let sprite = set.add(sprite, Vec3::ZERO);
        let square = Mask::around(set.pixel(Vec3::Y), 30);
        let wall = set.add(block(vec3(9.0, 6.0, 0.1), BLUE), vec3(0.0, 1.0, -3.0));
        let picture = set.shoot();
        let (kept, holes) = (picture.of(RED), picture.of(BLUE).and(&square));
        ensure!(holes.len() > 800, "{kind}: its colour has no holes");
        ensure!(
            kept.len() > 800,
            "{kind}: only {} pixels are left",
            kept.len()
        );

        // It is drawn after every sprite, and so shows only where they left no depth.
        let smoke = set.add(particles(&[Vec3::ZERO], 3.0, GREEN), vec3(0.0, 1.0, -1.0));
        let off = set.shoot().of(GREEN).and(&square).mismatch(&holes);
        ensure!(
            off == 0,
            "{kind}: its depth has other holes, by {off} pixels"
        );
        set.show(smoke, false);

        let pillar = set.pillar(vec3(0.0, -1.0, 1.0), vec3(4.0, 4.0, 0.2), GREY);
        let off = set.shoot().of(CYAN).mismatch(&kept);
        ensure!(
            off == 0,
            "{kind}: its x-ray has other holes, by {off} pixels"
        );
        set.show(pillar, false);

        // The sun is level and square to the wall, so the shadow is the picture, moved to the left.
        set.show(wall, false);
        set.add(block(vec3(12.0, 6.0, 0.1), WHITE), vec3(0.0, 1.0, -4.05));
        set.sun(vec3(2.5, 0.0, 4.0));
        let lit = set.shoot_without(&[sprite]);
        let expected = kept.map(|pixel| pixel - glam::IVec2::X * 80);
        let there = square.map(|pixel| pixel - glam::IVec2::X * 80);
        let shadow = set.shoot().further_than(70, &lit).and(&there);
        let off = shadow.beyond(2, &expected).len() + expected.and(&there).beyond(2, &shadow).len();
        ensure!(
            off < 10,
            "{kind}: its shadow has other holes, by {off} pixels"
        );
    }
    Ok(())
}

/// The control gives each card a shader of its own, as a material with its own values would be.
fn batching(control: bool) -> Verdict {
    let (mut set, texture) = (Set::level(), art(8, 8, |_, _| RED));
    // The engine draws more in its very first frame.
    set.shoot();
    let (empty, shared) = (set.shoot().draws, shader(FLASH));
    let place = |n: usize| {
        vec3(
            (n % 10) as f32 * 0.8 - 4.0,
            (n / 10) as f32 * 0.52 - 2.6,
            0.0,
        )
    };
    for n in 0..100 {
        let mut card = card(texture.clone());
        card.look.shader = if control {
            shader(FLASH)
        } else {
            shared.clone()
        };
        card.look.set_property("amount", (n % 2) as f32);
        card.look.set_property("colour", GREEN);
        set.add(card, place(n));
    }
    set.stage().glow.strength = 0.0;
    let picture = set.shoot();
    let draws = picture.draws - empty;
    ensure!(draws == 1, "100 cards take {draws} draws");
    for n in 0..100 {
        let pixel = set.pixel(place(n) + Vec3::Y * 0.25);
        ensure!(
            picture.is(pixel, [RED, GREEN][n % 2]),
            "card {n} has another's value"
        );
    }
    Ok(())
}

/// The control tries the tint, which can only darken.
fn colours(control: bool) -> Verdict {
    let mut look = Look::default();
    look.shader = shader(FLASH).filter(|_| !control);
    look.set_property("amount", 1.0);
    look.set_property("colour", GREEN);
    look.tint = if control { GREEN } else { WHITE };
    for (kind, sprite) in squares(&look) {
        let mut set = Set::level();
        set.ambient(0);
        set.add(sprite, Vec3::ZERO);
        let [red, green, _] = set.shoot().at(set.pixel(Vec3::Y));
        ensure!(
            red < 5 && green > 180,
            "in the dark, the flash leaves {kind} at {red}, {green}"
        );
    }

    let (dark_red, dark_blue) = (Color::opaque(128, 0, 0), Color::opaque(0, 0, 128));
    let lookup = "uniform sampler2D ramp; uniform vec2 at;
        void sprite(inout Pixel pixel) { pixel.colour = textureLod(ramp, at, 0.0).rgb * artAt(vec2(-1.0, 0.0)).r; }";
    for blend in [Blend::Cutout, Blend::Alpha] {
        let mut stripes = card(art(3, 1, |x, _| [RED, dark_red, GREEN][x as usize]));
        (*stripes.blend, stripes.picture.pixels_per_metre) = (blend, 1.0);
        (stripes.look.shader, stripes.look.lit) = (shader(PALETTE), false);
        stripes.look.set_property("from2", RED);
        stripes.look.set_property("to2", BLUE);
        stripes
            .look
            .set_property("ramp", art(2, 1, |x, _| [RED, BLUE][x as usize]));
        stripes
            .look
            .set_property("at", fyrox::core::algebra::Vector2::new(0.75, 0.5));
        let mut set = Set::level();
        let stripes = set.add(stripes, Vec3::ZERO);
        for (glsl, expected) in [
            (PALETTE, [BLUE, dark_blue, GREEN]),
            (lookup, [BLACK, BLUE, dark_blue]),
        ] {
            set.node::<Card>(stripes).look.shader = shader(glsl);
            let picture = set.shoot();
            for (x, colour) in [-1.0, 0.0, 1.0].into_iter().zip(expected) {
                let seen = picture.at(set.pixel(vec3(x, 0.5, 0.0)));
                let mut gaps = seen.iter().zip([colour.r, colour.g, colour.b]);
                ensure!(
                    gaps.all(|(a, b)| a.abs_diff(b) <= 4),
                    "{blend:?} shows {seen:?} for {colour:?}"
                );
            }
        }
    }
    Ok(())
}

/// The shader is then mended in place, as a reload does it.
fn mistake() -> Verdict {
    let glsl = "// One\nuniform float two;\nvoid sprite(inout Pixel pixel) {\n\n    pixel.colour = vec3(0.0, five, 0.0);\n}";
    let mut look = Look::default();
    look.shader = shader(glsl);
    let mut set = Set::level();
    set.sun(vec3(0.0, 1.0, 1.0));
    let sprites = squares(&look).into_iter().zip([-3.0, 0.0, 3.0]);
    let sprites = Vec::from_iter(sprites.map(|((_, sprite), x)| set.add(sprite, Vec3::X * x)));
    set.shoot();
    let plain = set.shoot().matching(|[r, g, _]| r > 150 && g < 70).len();
    ensure!(
        plain > 3 * 3900,
        "only {plain} pixels are drawn without the shader"
    );
    let errors = studio::take_errors();
    let names_the_line = |error: &String| error.contains(":5(") || error.contains("(5)");
    ensure!(
        matches!(&errors[..], [one] if one.contains("mine.spriteshader") && names_the_line(one)),
        "the errors are {errors:?}"
    );
    let warning = set.scene.graph[sprites[0]].validate(&set.scene).err();
    ensure!(
        warning.as_ref().is_some_and(names_the_line),
        "the editor is told {warning:?}"
    );

    let resource = look.shader.expect("it was set");
    *resource.data_ref() = compiled(&glsl.replace("five", "1.0"));
    let mended = set.shoot().matching(|[r, g, _]| g > 150 && r < 70).len();
    ensure!(
        mended > 3 * 3900,
        "only {mended} pixels take the mended shader"
    );
    Ok(())
}
