//! The light on a first-person tool. The camera is at the origin and looks along +Z.

use crate::{Check, Verdict, ensure, picture::*, set::*};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    graph::SceneGraph,
    material::{Material, MaterialResource},
    scene::{
        base::BaseBuilder,
        light::{BaseLightBuilder, point::PointLightBuilder, spot::SpotLightBuilder},
        node::Node,
        pivot::Pivot,
        terrain::{Layer, TerrainBuilder},
    },
};
use fyrox_diorama::{BufferView, Facing, Technique, ViewModel};
use glam::{Quat, Vec3, vec3};

pub const CHECKS: &[Check] = &[
    Check::new("tool-light", light, "differs from a mesh"),
    Check::new("tool-light-own-fov", own_fov, "times as bright as the grip"),
    Check::new("tool-entering", entering, "are in the wall's shadow"),
    Check::new("tool-lamp-outdoors", lamp_outdoors, "its shadows leave"),
    Check::new("tool-body", body, "the body leaves"),
    Check::new("tool-glows", glows, "a halo of 0 pixels"),
    Check::new("tool-near-plane", near_plane, "pixels are lost"),
    Check::new("tool-near-corners", near_corners, "pixels are lost"),
    Check::new("tool-views", views, "the stencil view misses"),
];

/// The barrel runs from 0.25 m to 0.85 m ahead.
const MIDDLE: Vec3 = vec3(-0.16, -0.14, 0.55);
const TIP: Vec3 = vec3(-0.16, -0.14, 0.85);
const STEEL: Color = Color::opaque(170, 190, 170);

/// A barrel under `holder`, scaled about the eye. It casts no shadow, as no tool does.
fn barrel(set: &mut Set, holder: impl Into<Node>, scale: f32) -> Id {
    let holder = set.add_under(set.camera, holder, Vec3::ZERO);
    let mut barrel = block(vec3(0.1, 0.1, 0.6) * scale, STEEL);
    barrel.set_cast_shadows(false);
    set.add_under(holder, barrel, MIDDLE * scale);
    holder
}

/// A set with a barrel held, and its pixels.
fn armed(control: bool) -> (Set, Id, Mask) {
    let mut set = Set::new().without(Technique::ViewModel, control);
    let tool = barrel(&mut set, ViewModel::default(), 1.0);
    let pixels = set.shoot().matching(|pixel| pixel != [0; 3]);
    (set, tool, pixels)
}

/// The control is the usual cure: the meshes shrunk to a tenth about the eye.
fn light(control: bool) -> Verdict {
    for kind in [
        "a lamp at the tip",
        "a roof's shadow",
        "a spot light's shadow",
    ] {
        let (mut set, tool, pixels) = armed(false);
        set.lens(70.0, 0.02);
        let (plain, shrunk) = (
            barrel(&mut set, Pivot::default(), 1.0),
            barrel(&mut set, Pivot::default(), 0.1),
        );
        set.ambient(40);
        // It ends halfway along the barrel.
        set.add(
            block(vec3(4.0, 0.1, 4.0), GREY),
            vec3(0.0, 1.5, MIDDLE.z - 2.0),
        );
        let _ = match kind {
            "a lamp at the tip" => set.lamp(TIP + vec3(0.1, 0.17, 0.0), 0.6, WHITE, false),
            "a roof's shadow" => set.sun(vec3(0.3, 1.0, 0.0)),
            _ => {
                let light = BaseLightBuilder::new(BaseBuilder::new()).with_intensity(3.0);
                set.add(
                    SpotLightBuilder::new(light).with_distance(8.0).build_node(),
                    vec3(0.2, 3.0, MIDDLE.z),
                )
            }
        };
        let expected = set.shoot_without(&[tool, shrunk]);
        let levels = || pixels.iter().map(|pixel| expected.at(pixel)[1]);
        let range = levels().max().unwrap_or(0) - levels().min().unwrap_or(0);
        ensure!(
            range > 60,
            "under {kind} the mesh's light varies by only {range}"
        );

        let picture = set.shoot_without(&[plain, if control { tool } else { shrunk }]);
        let (mean, p99) = picture.error(&expected, &pixels);
        ensure!(
            mean <= 1.0 && p99 <= 4,
            "under {kind} it differs from a mesh by a mean of {mean:.1} and a p99 of {p99}"
        );
    }
    Ok(())
}

/// The control's parts are shrunk to a tenth about the eye.
fn own_fov(control: bool) -> Verdict {
    let mut set = Set::new();
    set.lens(100.0, 0.02);
    let tool = barrel(
        &mut set,
        ViewModel::default(),
        if control { 0.1 } else { 1.0 },
    );
    *set.node::<ViewModel>(tool).fov = Some(40.0);
    set.ambient(40);
    set.update(0.0);
    let graph = &set.scene.graph;
    let model: &ViewModel = graph[tool].cast().expect("it is the tool");
    let [lamp, tip, grip] = [
        TIP + Vec3::Y * 0.12,
        TIP + vec3(0.0, 0.05, -0.05),
        TIP + vec3(0.0, 0.05, -0.5),
    ]
    .map(|point| Vec3::from(model.to_world(graph, point.into())));
    set.lamp(lamp, 0.4, WHITE, false);
    let picture = set.shoot();
    let [tip, grip] =
        [tip, grip].map(|point| picture.brightness(&Mask::around(set.pixel(point), 1)));
    ensure!(grip > 0.0, "the grip is not in view");
    ensure!(
        tip >= 1.5 * grip,
        "the tip is {:.1} times as bright as the grip",
        tip / grip
    );
    Ok(())
}

/// Each kind of wall, facing the camera from the origin of its node.
fn walls() -> [(&'static str, Node, Vec3, Quat); 3] {
    let layer = Layer {
        material: MaterialResource::new_embedded(Material::standard_terrain()),
        ..Default::default()
    };
    let terrain = TerrainBuilder::new(BaseBuilder::new())
        .with_layers(vec![layer])
        .with_width_chunks(0..1)
        .with_length_chunks(0..1)
        .with_chunk_size(Vector2::repeat(8.0))
        .with_height_map_size(Vector2::repeat(35))
        .with_block_size(Vector2::repeat(17))
        .build_node();
    let mut cutout = card(art(96, 96, |_, _| BLUE));
    *cutout.facing = Facing::Upright;
    [
        (
            "a mesh",
            block(vec3(8.0, 8.0, 2.0), BLUE),
            Vec3::Z,
            Quat::IDENTITY,
        ),
        (
            "a terrain",
            terrain,
            vec3(-4.0, -4.0, 0.0),
            Quat::from_rotation_x(-90f32.to_radians()),
        ),
        ("a cut-out", cutout.into(), Vec3::Y * -3.0, Quat::IDENTITY),
    ]
}

/// The control is the tool at its real depth and no more. Its wall is the proxy of a `ViewModel`
/// that nobody holds, which casts a shadow and is not drawn again under the tool.
fn entering(control: bool) -> Verdict {
    for (kind, wall, offset, turn) in walls() {
        let mut set = Set::new();
        set.size = (96, 54);
        barrel(&mut set, ViewModel::default(), 1.0);
        let pixels = set.shoot().matching(|pixel| pixel != [0; 3]);
        let sun = set.sun(Vec3::Y);
        let holder = set.add(ViewModel::default(), Vec3::ZERO);
        let wall = set.add_under(
            if control {
                holder
            } else {
                set.scene.graph.root()
            },
            wall,
            Vec3::ZERO,
        );
        *set.node::<ViewModel>(holder).shadow_proxy = wall;
        set.turn(wall, turn);
        set.quality.csm_settings.size = 512;

        for from in [vec3(0.3, 1.0, -0.8), vec3(0.3, 1.0, -0.15)] {
            set.shine_from(sun, from);
            let open = set.shoot_without(&[wall]);
            let level = |picture: &Picture| {
                pixels
                    .iter()
                    .map(|it| f32::from(picture.at(it)[1]))
                    .sum::<f32>()
                    / pixels.len() as f32
            };
            let mut last = level(&open);
            for centimetres in (10..=120).rev() {
                set.place(wall, offset + Vec3::Z * centimetres as f32 / 100.0);
                let picture = set.shoot();
                let place = format!("{centimetres} cm from {kind}, with the sun at {from}");
                let shaded = picture.further_than(24, &open).and(&pixels).len();
                ensure!(
                    shaded == 0,
                    "{place}: {shaded} pixels are in the wall's shadow"
                );
                let step = level(&picture) - std::mem::replace(&mut last, level(&picture));
                ensure!(
                    step.abs() <= 3.0,
                    "{place}: its brightness jumps by {step:.1}"
                );
            }
            ensure!(
                set.shoot().unlike(&open).len() > 2000,
                "{kind} is not in view"
            );
        }
    }
    Ok(())
}

fn lamp_outdoors(control: bool) -> Verdict {
    let (mut set, _, pixels) = armed(control);
    set.ambient(20);
    let light = PointLightBuilder::new(BaseLightBuilder::new(BaseBuilder::new()));
    let lamp = set.add(light.build_node(), vec3(1.8, 1.8, -0.3));
    let shadowed = set.shoot().brightness(&pixels);
    set.scene.graph[lamp].set_cast_shadows(false);
    let share = shadowed / set.shoot().brightness(&pixels);
    ensure!(
        (share - 1.0).abs() < 0.1,
        "its shadows leave the tool {share:.2} of its light"
    );
    Ok(())
}

/// The control's body is an ordinary child of the camera, unseen only because the eye is inside it.
fn body(control: bool) -> Verdict {
    for lamp in [false, true] {
        let (mut set, tool, pixels) = armed(false);
        set.add(block(vec3(20.0, 0.2, 20.0), WHITE), Vec3::Y * -1.7);
        let from = vec3(0.1, 0.45, -1.0);
        set.ambient(70);
        let _ = if lamp {
            set.lamp(from * 3.0, 20.0, WHITE, true)
        } else {
            set.sun(from)
        };
        let bare = set.shoot();
        let body = set.add_under(
            if control { set.camera } else { tool },
            block(vec3(0.6, 1.8, 0.3), RED),
            Vec3::Y * -0.7,
        );
        *set.node::<ViewModel>(tool).shadow_proxy = body;
        let picture = set.shoot();
        let cast = picture.unlike(&bare).without(&pixels).len();
        ensure!(cast > 200, "the body's shadow has {cast} pixels");
        let share = picture.brightness(&pixels) / bare.brightness(&pixels);
        ensure!(
            (share - 1.0).abs() < 0.1,
            "the body leaves the tool {share:.2} of its light"
        );

        // The engine draws a terrain first in a shadow map, as we do the proxy.
        let [_, (_, terrain, ..), _] = walls();
        set.add(terrain, vec3(-4.0, 0.8, -6.0));
        let share = set.shoot().brightness(&pixels) / bare.brightness(&pixels);
        ensure!(
            share < 0.5,
            "a terrain's shadow leaves the tool {share:.2} of its light"
        );
    }
    Ok(())
}

fn glows(control: bool) -> Verdict {
    let mut spark = card(plain(WHITE));
    (
        *spark.facing,
        spark.look.emission,
        spark.picture.pixels_per_metre,
    ) = (Facing::Billboard, 3.0, 12.0);
    let ember = material(plain(WHITE));
    ember.data_ref().bind("emissionTexture", plain(WHITE));
    let parts = [
        spark.clone().into(),
        being(spark).into(),
        mesh(cuboid(Vec3::splat(0.08)), ember),
    ];
    for (n, part) in parts.into_iter().enumerate() {
        let halo = |held: bool| {
            let mut set = Set::new().without(Technique::ViewModel, control || !held);
            let holder: Node = if held {
                ViewModel::default().into()
            } else {
                Pivot::default().into()
            };
            let holder = set.add_under(set.camera, holder, MIDDLE);
            set.add_under(holder, part.clone(), Vec3::ZERO);
            set.add(
                block(vec3(9.0, 9.0, 2.0), BLACK),
                Vec3::Z * if held { 1.2 } else { 3.0 },
            );
            let dull = set.shoot();
            set.stage().glow.strength = 1.0;
            set.shoot().further_than(8, &dull).len()
        };
        let (plain, held) = (halo(false), halo(true));
        ensure!(
            plain > 300 && held * 2 >= plain,
            "part {n} has a halo of {held} pixels, and {plain} as a plain child"
        );
    }
    Ok(())
}

fn near_plane(control: bool) -> Verdict {
    let (mut set, tool, _) = armed(control);
    // The barrel now begins at 0.18 m, and a part before the near plane crosses it.
    set.place(tool, vec3(0.06, 0.05, -0.07));
    set.add_under(
        tool,
        block(vec3(0.12, 0.12, 0.02), RED),
        MIDDLE - Vec3::Z * 0.24,
    );
    let whole = set.shoot();
    set.lens(70.0, 0.3);
    let lost = set.shoot().further_than(8, &whole).len();
    ensure!(
        !whole.of(RED).is_empty() && lost == 0,
        "{lost} pixels are lost or out of order"
    );
    Ok(())
}

/// Parts cross the near plane where only the tool's wider lens sees them, and so change from the
/// camera's depth to the tool's own. The control is a plain child of a camera with that lens.
fn near_corners(control: bool) -> Verdict {
    let mut set = Set::new().without(Technique::ViewModel, control);
    let tool = set.add_under(set.camera, ViewModel::default(), Vec3::ZERO);
    *set.node::<ViewModel>(tool).fov = Some(100.0);
    for (x, y) in [(0.4, 0.22), (-0.4, 0.22), (0.4, -0.22), (-0.4, -0.22)] {
        let part = set.add_under(tool, block(Vec3::splat(0.06), RED), vec3(x, y, 0.0));
        set.turn(part, Quat::from_rotation_y(x) * Quat::from_rotation_z(y));
    }
    let fov = if control { 100.0 } else { 40.0 };
    for centimetres in (24..=36).step_by(2) {
        set.place(tool, Vec3::Z * centimetres as f32 / 100.0);
        let [whole, cut] = [0.02, 0.3].map(|z_near| {
            set.lens(fov, z_near);
            set.shoot().of(RED)
        });
        let lost = cut.differs(&whole);
        ensure!(
            !whole.is_empty() && lost == 0,
            "{lost} pixels are lost at {centimetres} cm"
        );
    }
    Ok(())
}

/// The article's two pictures: the tool's mask, and its depth, both whole inside a wall.
fn views(control: bool) -> Verdict {
    let (mut set, _, pixels) = armed(control);
    let wall = set.add(block(vec3(9.0, 9.0, 2.0), BLUE), Vec3::Z * 1.3);
    *set.stage().view = BufferView::Stencil;
    let off = set.shoot().matching(|[red, ..]| red > 200).differs(&pixels);
    ensure!(off == 0, "the stencil view misses the tool in {off} pixels");

    *set.stage().view = BufferView::Depth;
    let (open, buried) = (set.shoot_without(&[wall]), set.shoot());
    let [near, far] = [0.4, 0.8].map(|z| buried.at(set.pixel(vec3(-0.11, -0.14, z)))[0]);
    ensure!(
        near > far + 8,
        "its depth reads {near} at the grip and {far} at the tip"
    );
    ensure!(
        buried.unlike(&open).and(&pixels).is_empty(),
        "the wall changes its depth"
    );
    Ok(())
}
