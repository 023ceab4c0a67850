//! The first-person tool. The camera is at the origin and looks along +Z, so -X is to the right.

use crate::{Check, Verdict, ensure, picture::*, set::*};
use fyrox::{
    core::color::Color,
    graph::SceneGraph,
    graphics::{ColorMask, CompareFunc},
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource},
    },
    scene::{
        EnvironmentLightingSource,
        base::BaseBuilder,
        camera::{Camera, CameraBuilder},
        decal::DecalBuilder,
        light::{BaseLightBuilder, spot::SpotLightBuilder},
        mesh::{
            Mesh,
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{SurfaceData, SurfaceResource},
            vertex::{AnimatedVertex, StaticVertex},
        },
        node::Node,
        pivot::Pivot,
        probe::{ReflectionProbe, ReflectionProbeBuilder},
    },
};
use fyrox_diorama::{Anchor, Blend, Facing, Panel, Technique, ViewModel};
use glam::{EulerRot, IVec2, Mat4, Quat, Vec3, vec3};

pub const CHECKS: &[Check] = &[
    Check::new("tool-in-wall", in_wall, "of the tool's pixels are off"),
    Check::new(
        "tool-in-wall-needs-its-mask",
        needs_its_mask,
        "of the tool's pixels are off",
    ),
    Check::new(
        "tool-own-order",
        own_order,
        "depend on the order of creation",
    ),
    Check::new(
        "tool-own-shader",
        own_shader,
        "of the tool's pixels are off",
    ),
    Check::new("tool-stays-lit", stays_lit, "its brightness changes"),
    Check::new("tool-shadow", shadow, "pixels of the floor"),
    Check::new("tool-ssao", ssao, "a corner changes its brightness"),
    Check::new("tool-decal", decal, "of the tool's pixels are red"),
    Check::new("tool-tip", tip, "degrees moves"),
    Check::new("tool-aspect", aspect, "px wide"),
    Check::new("tool-left-hand", left_hand, "are not mirrored"),
    Check::new("tool-over-world", over_world, "draws on"),
    Check::new("tool-glass", glass, "does not draw over a further part"),
    Check::new("tool-effect", effect, "pixels of the effect show"),
    Check::new("tool-twin", twin, "pixels are off"),
    Check::new("tool-other-camera", other_camera, "another camera draws"),
    Check::new("tool-lamp", lamp, "blocks its lamp"),
];

const GRIP: Vec3 = vec3(-0.2, -0.15, 0.55);
const BARREL: Vec3 = vec3(0.1, 0.1, 0.8);
const TIP: Vec3 = vec3(-0.2, -0.15, 0.95);

/// A green barrel 0.8 m long, with a yellow, alpha-tested grille across it.
pub fn held(set: &mut Set) -> Id {
    let tool = set.add_under(set.camera, ViewModel::default(), GRIP);
    set.add_under(tool, block(BARREL, GREEN), Vec3::ZERO);
    let holes = art(4, 4, |x, y| {
        if (x + y) % 2 == 0 {
            YELLOW
        } else {
            Color::TRANSPARENT
        }
    });
    set.add_under(
        tool,
        mesh(cuboid(vec3(0.3, 0.3, 0.01)), material(holes)),
        Vec3::ZERO,
    );
    tool
}

fn armed(control: bool) -> (Set, Id) {
    let mut set = Set::new().without(Technique::ViewModel, control);
    let tool = held(&mut set);
    (set, tool)
}

fn wall(set: &mut Set, distance: f32) -> Id {
    set.add(
        block(vec3(12.0, 12.0, 2.0), BLUE),
        Vec3::Z * (distance + 1.0),
    )
}

fn tool_pixels(picture: &Picture) -> Mask {
    picture.of(GREEN).or(&picture.of(YELLOW))
}

/// The same pixels are the tool's in both, and of the same colour.
fn whole(free: &Picture, pressed: &Picture) -> Verdict {
    let tool = tool_pixels(free);
    ensure!(tool.len() > 500, "the tool has only {} pixels", tool.len());
    let off = tool.differs(&tool_pixels(pressed)) + pressed.unlike(free).and(&tool).len();
    ensure!(off == 0, "{off} of the tool's pixels are off");
    Ok(())
}

/// A barrel whose front half follows `bone`, and whose rear half follows `root`.
pub fn skinned(root: Id, bone: Id) -> Node {
    let cube = cuboid(vec3(0.06, 0.2, 0.8));
    let cube = cube.data_ref();
    let vertices = cube
        .vertex_buffer
        .cast_data_ref::<StaticVertex>()
        .expect("a cube is static")
        .iter();
    let vertices: Vec<_> = vertices
        .map(|vertex| AnimatedVertex {
            position: vertex.position,
            tex_coord: vertex.tex_coord,
            normal: vertex.normal,
            tangent: vertex.tangent,
            bone_weights: [1.0, 0.0, 0.0, 0.0],
            bone_indices: [u8::from(vertex.position.z > 0.0), 0, 0, 0],
        })
        .collect();
    let triangles = TriangleBuffer::new(cube.geometry_buffer.triangles_ref().to_vec());
    let data = SurfaceData::new(
        VertexBuffer::new(vertices.len(), vertices).expect("the layout is sound"),
        triangles,
    );
    let mut node = mesh(SurfaceResource::new_embedded(data), material(plain(GREEN)));
    *node
        .cast_mut::<Mesh>()
        .expect("it is a mesh")
        .surfaces_mut()[0]
        .bones = vec![root, bone];
    node
}

fn in_wall(control: bool) -> Verdict {
    let (mut set, tool) = armed(control);
    let bone = set.add_under(tool, Pivot::default(), Vec3::ZERO);
    set.add_under(tool, skinned(tool, bone), Vec3::ZERO);
    let wall = wall(&mut set, 2.0);
    for pose in 0..8 {
        let angle = pose as f32 * 0.8;
        set.turn(
            tool,
            Quat::from_euler(EulerRot::YXZ, angle.sin() * 0.5, angle.cos() * 0.3, angle),
        );
        set.turn(bone, Quat::from_rotation_y(angle.cos() * 0.6));
        let free = set.shoot_without(&[wall]);
        for distance in [2.0, 0.3, 0.05] {
            set.place(wall, Vec3::Z * (distance + 1.0));
            whole(&free, &set.shoot())
                .map_err(|why| format!("pose {pose}, wall at {distance} m: {why}"))?;
        }
    }
    Ok(())
}

/// The wall is 0.2 mm past the near plane. The control is
/// the usual cure without a mask: the tool scaled about the eye, as far as the near plane allows.
fn needs_its_mask(control: bool) -> Verdict {
    let (mut set, tool) = armed(control);
    if control {
        set.place(tool, GRIP * 0.17);
        set.scale(tool, Vec3::splat(0.17));
    }
    let free = set.shoot();
    wall(&mut set, 0.0252);
    whole(&free, &set.shoot())
}

/// A part as the article draws it: depth Always, and then colour where the depth is Equal.
fn always_then_equal(size: Vec3, colour: Color, n: usize) -> [Node; 2] {
    [(0, CompareFunc::Always), (1, CompareFunc::Equal)].map(|(step, test)| {
        let mut shader: Shader = Material::standard().shader().data_ref().clone();
        shader.cache_index = Default::default();
        let state = &mut shader.definition.passes[0].draw_parameters;
        (state.depth_test, state.color_write) = (Some(test), ColorMask::all(step == 1));
        let mut material = Material::from_shader(ShaderResource::new_embedded(shader));
        material.bind("diffuseTexture", plain(colour));
        // The engine draws the further node first, so each is moved, and its surface moved back.
        let offset = Vec3::Z * (4 - 2 * step - n) as f32 * 0.01;
        let shape = Mat4::from_translation(-offset) * Mat4::from_scale(size);
        let surface = SurfaceResource::new_embedded(SurfaceData::make_cube(shape.into()));
        let mut node = mesh(surface, MaterialResource::new_embedded(material));
        node.local_transform_mut().set_position(offset.into());
        node
    })
}

/// The control is the article's depth Always with depth Equal, which shows the last part drawn.
fn own_order(control: bool) -> Verdict {
    let shot = |order: [usize; 2]| {
        let mut set = Set::new().without(Technique::ViewModel, control);
        let tool = set.add_under(set.camera, ViewModel::default(), Vec3::Z * 0.6);
        for (n, part) in order.into_iter().enumerate() {
            let (colour, yaw) = [(GREEN, 0.6), (YELLOW, -0.6)][part];
            let (pivot, size) = (
                set.add_under(tool, Pivot::default(), Vec3::ZERO),
                vec3(0.5, 0.1, 0.01),
            );
            set.turn(pivot, Quat::from_rotation_y(yaw));
            let nodes = match control {
                true => always_then_equal(size, colour, n).into(),
                false => vec![block(size, colour)],
            };
            for node in nodes {
                let position = **node.local_transform().position();
                set.add_under(pivot, node, position.into());
            }
        }
        wall(&mut set, 0.2);
        let sides = [0.1, -0.1].map(|x| set.pixel(vec3(x, 0.0, 0.55)));
        (set.shoot(), sides)
    };
    let ((first, [left, right]), (second, _)) = (shot([0, 1]), shot([1, 0]));
    // Where the two cross they are at one depth.
    let off = first
        .unlike(&second)
        .keep(|pixel| (pixel.x - 160).abs() > 1)
        .len();
    ensure!(off == 0, "{off} pixels depend on the order of creation");
    ensure!(
        first.is(left, GREEN) && first.is(right, YELLOW),
        "the nearer part does not win"
    );
    Ok(())
}

/// A user's shader that moves its vertices and cuts holes by its own rule.
fn own_shader(control: bool) -> Verdict {
    let mut shader: Shader = Material::standard().shader().data_ref().clone();
    shader.cache_index = Default::default();
    let pass = &mut shader.definition.passes[0];
    pass.vertex_shader.0 = pass.vertex_shader.replace(
        "vec4(vertexPosition, 1.0)",
        "vec4(vertexPosition + vec3(0.3, 0.2, 0.0), 1.0)",
    );
    pass.fragment_shader.0 = pass
        .fragment_shader
        .replace("outColor.a < 0.5", "fract(texCoord.x * 3.0) < 0.4");
    let mut material = Material::from_shader(ShaderResource::new_embedded(shader));
    material.bind("diffuseTexture", plain(GREEN));

    let mut set = Set::new().without(Technique::ViewModel, control);
    let tool = set.add_under(set.camera, ViewModel::default(), GRIP);
    set.add_under(
        tool,
        mesh(
            cuboid(Vec3::splat(0.25)),
            MaterialResource::new_embedded(material),
        ),
        Vec3::ZERO,
    );
    let free = set.shoot();
    ensure!(
        tool_pixels(&free).centre().x < 160.0,
        "the shader did not move it"
    );
    wall(&mut set, 0.1);
    let pressed = set.shoot();
    ensure!(
        pressed.of(BLACK).is_empty(),
        "the mask took pixels that the shader cut away"
    );
    whole(&free, &pressed)
}

fn stays_lit(control: bool) -> Verdict {
    let (mut set, _) = armed(control);
    let tool = tool_pixels(&set.shoot());
    set.sun(vec3(0.3, 1.0, -0.8));
    let wall = wall(&mut set, 2.0);
    let open = set.shoot().mean(&tool).y;
    for distance in [1.0, 0.6, 0.3] {
        set.place(wall, Vec3::Z * (distance + 1.0));
        let change = set.shoot().mean(&tool).y / open - 1.0;
        ensure!(
            change.abs() < 0.1,
            "at {distance} m its brightness changes by {:.0}%",
            change * 100.0
        );
    }
    set.add(block(vec3(8.0, 0.2, 8.0), GREY), Vec3::Y);
    let roofed = set.shoot().mean(&tool).y;
    ensure!(
        roofed < 0.5 * open,
        "a roof leaves it at {roofed:.2} of {open:.2}"
    );
    Ok(())
}

/// The control is a plain child of the camera.
fn shadow(control: bool) -> Verdict {
    let mut set = Set::new();
    let tool = held(&mut set);
    let drawn = tool_pixels(&set.shoot());
    let naive = set.add_under(tool, block(BARREL, GREEN), Vec3::ZERO);
    if control {
        set.scene.graph.link_nodes(naive, set.camera);
        set.place(naive, GRIP);
    }
    set.add(block(vec3(20.0, 0.2, 20.0), WHITE), Vec3::Y * -0.9);
    set.sun(vec3(-0.5, 1.0, -1.5));
    let bare = set.shoot_without(&[tool, naive]);
    let cast = set.shoot().unlike(&bare).without(&drawn).len();
    ensure!(cast == 0, "the tool changes {cast} pixels of the floor");

    let proxy = set.add_under(tool, block(Vec3::splat(0.3), RED), vec3(0.3, 0.1, 0.3));
    *set.node::<ViewModel>(tool).shadow_proxy = proxy;
    let proxied = set.shoot();
    let cast = proxied.unlike(&bare).without(&drawn);
    ensure!(
        cast.len() > 50,
        "the proxy's shadow has {} pixels",
        cast.len()
    );
    let seen = proxied.matching(|[r, g, _]| r > g.saturating_add(30)).len();
    ensure!(seen == 0, "{seen} pixels of the proxy show");
    Ok(())
}

/// The engine draws its kernel at random for each size of frame, and one kernel's answer varies by 2%.
/// The mean is about -4.4%, so it takes this many to be sure of the bound.
fn ssao(control: bool) -> Verdict {
    const KERNELS: u32 = 120;
    let (mut set, _) = armed(control);
    let corner = [
        wall(&mut set, 0.5),
        set.add(block(vec3(2.0, 12.0, 12.0), BLUE), Vec3::X * -1.3),
    ];
    let mut change = 0.0;
    for kernel in 0..KERNELS {
        (set.size, set.quality.use_ssao) = ((160 + kernel % 24, 90), false);
        let tool = tool_pixels(&set.shoot_without(&corner)).shrunk(1);
        set.quality.use_ssao = true;
        let open = set.shoot_without(&corner).mean(&tool).y;
        change += (set.shoot().mean(&tool).y / open - 1.0) / KERNELS as f32;
    }
    ensure!(
        change.abs() < 0.05,
        "a corner changes its brightness by {:.0}%",
        change * 100.0
    );
    Ok(())
}

fn decal(control: bool) -> Verdict {
    let (mut set, _) = armed(control);
    wall(&mut set, 1.5);
    let tool = tool_pixels(&set.shoot());
    let decal = DecalBuilder::new(BaseBuilder::new())
        .with_diffuse_texture(plain(RED))
        .build_node();
    let decal = set.add(decal, Vec3::Z);
    set.scale(decal, vec3(8.0, 8.0, 4.0));
    let red = set.shoot().of(RED);
    ensure!(
        red.and(&tool).is_empty(),
        "{} of the tool's pixels are red",
        red.and(&tool).len()
    );
    ensure!(
        red.len() > 40_000,
        "only {} pixels of the wall are red",
        red.len()
    );
    Ok(())
}

/// Whether a marker of the world, put where `TIP` is mapped, is seen at the tool's own marker.
fn tip_is_mapped(set: &mut Set, tool: Id) -> Verdict {
    let parts = set.scene.graph[tool].children().to_vec();
    let own = set.add_under(tool, sprite(0.06, RED), TIP - GRIP);
    let seen = set.shoot_without(&parts).of(RED).centre();
    set.scene.graph.remove_node(own);

    let graph = &set.scene.graph;
    let model: &ViewModel = graph[tool].cast().expect("it is the tool");
    let mapped = model.to_world(graph, TIP.into());
    let back = Vec3::from(model.from_world(graph, mapped));
    ensure!(
        back.distance(TIP) < 1e-4,
        "the mapping does not return: {back}"
    );
    let marker = set.add(sprite(0.06, RED), mapped.into());
    let miss = set.shoot_without(&[tool]).of(RED).centre().distance(seen);
    set.scene.graph.remove_node(marker);
    ensure!(
        miss <= 1.0,
        "a marker at the mapped tip is {miss:.1} px off"
    );
    Ok(())
}

fn tip(control: bool) -> Verdict {
    let (mut set, tool) = armed(control);
    for own in [40.0, 70.0] {
        *set.node::<ViewModel>(tool).fov = Some(own);
        set.lens(own, 0.025);
        let expected = tool_pixels(&set.shoot());
        for world in [50.0, 90.0, 120.0] {
            set.lens(world, 0.025);
            let moved = tool_pixels(&set.shoot()).differs(&expected);
            // Rounding may move an edge across a pixel's centre.
            ensure!(
                moved <= 4,
                "a world of {world} degrees moves {moved} pixels of a tool of {own}"
            );
            tip_is_mapped(&mut set, tool)?;
        }
    }
    Ok(())
}

fn aspect(control: bool) -> Verdict {
    let (mut set, tool) = armed(control);
    for (anchor, x, share) in [
        (Anchor::Right, -0.55, 1.0),
        (Anchor::Left, 0.55, 0.0),
        (Anchor::Centre, 0.0, 0.5),
    ] {
        *set.node::<ViewModel>(tool).anchor = anchor;
        set.place(tool, vec3(x, -0.15, 0.9));
        let mut from_anchor = |width: u32| {
            set.size = (width, 180);
            let edge = (width as f32 * share) as i32;
            // As much of it as the narrowest frame holds.
            let reach = if anchor == Anchor::Centre { 48 } else { 98 };
            tool_pixels(&set.shoot())
                .map(|pixel| pixel - IVec2::X * edge)
                .keep(|pixel| pixel.x.abs() < reach)
        };
        let expected = from_anchor(320);
        ensure!(expected.len() > 300, "the tool is not in view");
        for width in [102, 240, 420, 640] {
            let off = from_anchor(width).mismatch(&expected);
            ensure!(
                off == 0,
                "{anchor:?}, {width} px wide: {off} pixels are off"
            );
        }
    }
    set.size = (420, 180);
    *set.node::<ViewModel>(tool).anchor = Anchor::Right;
    set.place(tool, GRIP);
    tip_is_mapped(&mut set, tool)
}

fn left_hand(control: bool) -> Verdict {
    let (mut set, tool) = armed(control);
    // Inside the barrel: it shows only if the barrel's near faces are culled.
    set.add_under(tool, block(BARREL * 0.8, RED), Vec3::ZERO);
    let spark = set.add_under(tool, sprite(0.05, CYAN), vec3(-0.1, 0.25, 0.0));
    let sun = set.sun(vec3(1.0, 0.6, -0.5));
    let right = set.shoot();
    *set.node::<ViewModel>(tool).left_handed = true;
    set.shine_from(sun, vec3(-1.0, 0.6, -0.5));
    let left = set.shoot();

    let mirror = |pixel: IVec2| IVec2::new(319 - pixel.x, pixel.y);
    let drawn = |picture: &Picture| picture.matching(|pixel| pixel != [0; 3]);
    let off = drawn(&right).map(mirror).mismatch(&drawn(&left));
    ensure!(off == 0, "{off} pixels are not mirrored");
    let unlike = drawn(&right)
        .keep(|pixel| right.light_at(pixel).distance(left.light_at(mirror(pixel))) > 0.05);
    ensure!(
        unlike.shrunk(1).is_empty(),
        "{} pixels are lit or coloured otherwise",
        unlike.len()
    );
    set.show(spark, false);
    tip_is_mapped(&mut set, tool)
}

fn over_world(control: bool) -> Verdict {
    let (mut set, tool) = armed(control);
    let drawn = tool_pixels(&set.shoot());
    wall(&mut set, 0.3);
    let clear = set.shoot();
    // Inside the wall, before it, and just past the near plane.
    for distance in [0.4, 0.2, 0.0252] {
        let mut card = card(plain(RED));
        (*card.facing, *card.blend) = (Facing::Billboard, Blend::Alpha);
        card.picture.pixels_per_metre = 1.0 / distance;
        let mut panel = Panel::default();
        *panel.size = glam::Vec2::splat(distance).into();
        let things = [
            sprite(distance, RED),
            particles(&[Vec3::ZERO], distance / 2.0, RED),
            card.into(),
            panel.into(),
        ];
        for (n, thing) in things.into_iter().enumerate() {
            // A card's depth is lifted 2 cm towards the eye.
            let lift = if n == 2 { 0.02 } else { 0.0 };
            let thing = set.add(thing, vec3(-0.2, -0.2, 1.0) * (distance + lift));
            set.turn(thing, Quat::from_rotation_y(std::f32::consts::PI));
            let alone = set.shoot_without(&[tool]);
            let both = set.shoot();
            set.scene.graph.remove_node(thing);
            let over = both.unlike(&clear).and(&drawn).len();
            ensure!(
                over == 0,
                "thing {n} at {distance} m draws on {over} pixels of the tool"
            );
            let beside = both.unlike(&alone).without(&drawn).len();
            ensure!(
                beside == 0,
                "thing {n} at {distance} m changes in {beside} pixels beside the tool"
            );
            ensure!(
                distance > 0.3 || !both.unlike(&clear).is_empty(),
                "thing {n} at {distance} m is not seen"
            );
        }
    }
    Ok(())
}

fn glass(control: bool) -> Verdict {
    let mut screen = Panel::default();
    *screen.size = glam::Vec2::splat(0.3).into();
    let mut spark = card(plain(RED));
    (*spark.facing, *spark.blend) = (Facing::Billboard, Blend::Additive);
    spark.picture.pixels_per_metre = 3.0;
    let half_red = Color::from_rgba(255, 0, 0, 128);
    let parts = [
        pane(vec3(0.4, 0.3, 0.01), half_red),
        particles(&[Vec3::ZERO], 0.2, half_red),
        spark.into(),
        screen.into(),
    ];
    for (n, part) in parts.into_iter().enumerate() {
        let mut set = Set::new().without(Technique::ViewModel, control);
        let tool = set.add_under(set.camera, ViewModel::default(), Vec3::Z * 0.6);
        set.add_under(
            tool,
            block(vec3(0.04, 0.5, 0.02), GREEN),
            vec3(0.05, 0.0, -0.1),
        );
        set.add_under(
            tool,
            block(vec3(0.04, 0.5, 0.02), YELLOW),
            vec3(-0.1, 0.0, 0.1),
        );
        let (near, far) = (set.shoot().of(GREEN), set.shoot().of(YELLOW));
        wall(&mut set, 0.1);
        let before = set.shoot();
        let part = set.add_under(tool, part, Vec3::ZERO);
        set.turn(part, Quat::from_rotation_y(std::f32::consts::PI));
        let after = set.shoot();
        let covered = after.unlike(&before);
        ensure!(
            covered.and(&near).is_empty(),
            "part {n} draws over a nearer part"
        );
        ensure!(
            covered.and(&far).len() > 100,
            "part {n} does not draw over a further part"
        );
        let on_wall = covered.and(&before.of(BLUE));
        ensure!(
            on_wall.len() > 1000,
            "part {n} covers {} pixels of the wall",
            on_wall.len()
        );
        let mix = after.mean(&on_wall);
        ensure!(
            n == 3 || mix.x > 0.2 && mix.z > 0.2,
            "part {n} does not blend with the wall: {mix}"
        );
    }
    Ok(())
}

fn twin(control: bool) -> Verdict {
    for twin_first in [true, false] {
        let mut set = Set::new().without(Technique::ViewModel, control);
        let model = block(BARREL, GREEN);
        let stand = |set: &mut Set| set.add(model.clone(), vec3(0.9, 0.4, 2.0));
        let early = twin_first.then(|| stand(&mut set));
        let tool = set.add_under(set.camera, ViewModel::default(), GRIP);
        set.add_under(tool, model.clone(), Vec3::ZERO);
        let twin = early.unwrap_or_else(|| stand(&mut set));
        let expected = set.shoot_without(&[twin]).of(GREEN);

        // A wall that the tool is inside, and a post before the twin.
        set.add(block(vec3(1.0, 2.0, 1.0), BLUE), vec3(-0.5, 0.0, 0.7));
        set.add(block(vec3(0.04, 2.0, 0.04), BLUE), vec3(0.45, 0.0, 1.0));
        let standing = set.shoot_without(&[tool]).of(GREEN);
        ensure!(standing.len() > 20, "the twin is not in view");
        let off = set.shoot().of(GREEN).differs(&expected.or(&standing));
        ensure!(off == 0, "{off} pixels are off");
    }
    Ok(())
}

/// The control gives the watching camera the tool, as a technique that knew no owner would.
fn other_camera(control: bool) -> Verdict {
    let (mut set, tool) = armed(false);
    wall(&mut set, 0.2);
    let own = set.shoot();

    // From beyond the wall, which hides the player.
    let watcher = set.add(
        CameraBuilder::new(BaseBuilder::new()).build_node(),
        Vec3::Z * 5.0,
    );
    set.turn(watcher, Quat::from_rotation_y(std::f32::consts::PI));
    if control {
        set.scene.graph.link_nodes(tool, watcher);
    }
    let seen = tool_pixels(&set.shoot()).len();
    ensure!(
        seen == 0,
        "another camera draws {seen} pixels of the tool over its picture"
    );

    let target = fyrox::resource::texture::TextureResourceExtension::new_render_target(64, 64);
    set.node::<Camera>(watcher).set_render_target(Some(target));
    let probe = ReflectionProbeBuilder::new(BaseBuilder::new())
        .with_resolution(16)
        .build_node();
    let probe = set.add(probe, Vec3::Z * 5.0);
    let lit: &mut ReflectionProbe = set.node(probe);
    (
        *lit.environment_lighting_source,
        *lit.ambient_lighting_color,
    ) = (EnvironmentLightingSource::AmbientColor, WHITE);
    let off = set.shoot().unlike(&own).len();
    ensure!(
        off == 0,
        "being watched changes {off} pixels of the player's view"
    );
    // A cube cannot be read back, but the buffer in which its last face, towards -Z, was made can.
    let texels = crate::studio::with_renderer(|renderer| {
        let drawn = renderer
            .scene_data_map
            .values()
            .next()?
            .camera_data
            .get(&probe)?;
        drawn.ldr_temp_framebuffer[0]
            .read_pixels(fyrox::graphics::framebuffer::ReadTarget::Color(0))
    });
    let texels = texels.ok_or("the probe drew nothing")?;
    let count = |channel: usize| {
        texels
            .chunks(4)
            .filter(|texel| texel[channel] > texel[3 - channel].saturating_add(20))
            .count()
    };
    ensure!(
        count(2) > 0 && count(1) == 0,
        "the probe sees {} texels of the wall and {} of the tool",
        count(2),
        count(1)
    );
    Ok(())
}

/// The control is a plain child of the camera, which shades the lamp.
fn lamp(control: bool) -> Verdict {
    let mut set = Set::new();
    let tool = held(&mut set);
    let drawn = tool_pixels(&set.shoot());
    let naive = set.add_under(set.camera, block(vec3(0.3, 0.3, 0.01), GREEN), GRIP);
    set.show(naive, control);
    set.add(block(vec3(12.0, 12.0, 1.0), WHITE), Vec3::Z * 2.5);
    set.ambient(0);
    let light = BaseLightBuilder::new(BaseBuilder::new()).with_intensity(3.0);
    let lamp = SpotLightBuilder::new(light)
        .with_distance(8.0)
        .with_hotspot_cone_angle(0.5)
        .build_node();
    let lamp = set.add_under(tool, lamp, vec3(0.08, 0.08, -0.3));
    set.shine_from(lamp, Vec3::NEG_Z);

    let aim = set.pixel(vec3(GRIP.x + 0.08, GRIP.y + 0.08, 2.0));
    let lit = set.shoot();
    set.scene.graph[lamp].set_cast_shadows(false);
    let blocked = set.shoot().unlike(&lit).without(&drawn).len();
    ensure!(blocked == 0, "the tool blocks its lamp in {blocked} pixels");
    let (spot, away) = (
        Mask::around(aim, 12).without(&drawn),
        Mask::around(IVec2::new(20, 20), 12),
    );
    ensure!(
        lit.brightness(&spot) > 0.3 && lit.brightness(&away) < 0.01,
        "the lamp does not light where it points"
    );
    Ok(())
}

/// A sprite just behind a card of the tool is brought before it. The control's is not its child.
fn effect(control: bool) -> Verdict {
    let mut set = Set::new();
    let tool = set.add_under(set.camera, ViewModel::default(), vec3(0.0, -1.0, 3.0));
    let owner = set.add_under(tool, figure(RED), Vec3::ZERO);
    let parent = if control { tool } else { owner };
    set.add_under(parent, sprite(0.3, MAGENTA), vec3(0.0, 1.0, 0.05));
    let shown = set.shoot().of(MAGENTA).len();
    ensure!(shown > 100, "{shown} pixels of the effect show");
    Ok(())
}
