//! A game's own passes, tone map and further cameras, beside ours.

use crate::{Check, Verdict, ensure, picture::*, set::*, studio, tool};
use fyrox::{
    core::{
        log::{Log, MessageKind},
        math::Rect,
    },
    graph::SceneGraph,
    graphics::{error::FrameworkError, framebuffer::ReadTarget},
    renderer::{
        RenderPassStatistics, SceneRenderPass, SceneRenderPassContext,
        cache::shader::{RenderMaterial, RenderPassContainer},
    },
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{camera::Camera, pivot::Pivot},
};
use fyrox_diorama::{Focus, Technique};
use glam::{IVec2, Vec3, vec3};
use std::{any::TypeId, cell::RefCell, rc::Rc, sync::mpsc};

pub const CHECKS: &[Check] = &[
    Check::new("own-pass", own_pass, "is painted over"),
    Check::new("bypass", bypass, "has lost"),
    Check::new("engine-tone-map", engine_tone_map, "from the engine's own"),
    Check::new(
        "fade-without-stage",
        fade_without_stage,
        "the player shows 0",
    ),
    Check::new("minimap", minimap, "the map has a vignette or a blur"),
    Check::new("split-focus", split_focus, "camera 1 shows 0"),
    Check::new("partial-viewport", partial_viewport, "0 warnings"),
];

/// Copies the top right of the finished frame to its bottom left.
struct Inset;

impl SceneRenderPass for Inset {
    fn on_ldr_render(
        &mut self,
        ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let frame = ctx.framebuffer;
        frame.blit_to(frame, 280, 140, 320, 180, 0, 0, 40, 40, true, false, false);
        Ok(Default::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}

/// The control moves our pass to the end of the list, where one that is simply added would be.
fn own_pass(control: bool) -> Verdict {
    let mut set = Set::level();
    set.add(block(Vec3::splat(2.0), RED), vec3(4.5, 2.3, 0.0));
    (set.stage().grade.vignette, set.quality.fxaa) = (0.1, true);
    for is_added_first in [true, false] {
        let inset = Rc::new(RefCell::new(Inset));
        studio::with_renderer(|renderer| {
            if is_added_first {
                renderer.clear_render_passes();
            }
            renderer.add_render_pass(inset.clone());
            fyrox_diorama::add_render_pass(renderer);
            if control {
                let ours = renderer.render_passes()[0].clone();
                renderer.remove_render_pass(ours.clone());
                renderer.add_render_pass(ours);
            }
        });
        let picture = set.shoot();
        studio::with_renderer(|renderer| renderer.remove_render_pass(inset));
        ensure!(
            picture.is(IVec2::new(20, 160), RED),
            "the mark of a pass that was added {} ours is painted over",
            if is_added_first { "before" } else { "after" }
        );
    }
    Ok(())
}

/// Draws a white line across the linear frame, and so needs polygons to be filled.
struct Stripe(RenderPassContainer);

impl SceneRenderPass for Stripe {
    fn on_hdr_render(
        &mut self,
        ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let mut statistics = RenderPassStatistics::default();
        statistics += self.0.run_pass(
            1,
            &"Primary".into(),
            ctx.framebuffer,
            &ctx.renderer_resources.quad,
            Rect::new(0, 0, 320, 10),
            &RenderMaterial::from([]),
            ctx.uniform_buffer_cache,
            Default::default(),
            None,
        )?;
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}

/// In a running game, the engine's tone map is bypassed under a stage: its buffer keeps an old picture,
/// and the frame is as it was. That stops for a pass of the game's own. The control draws that pass
/// with no tick between, before the extension can know of it.
fn bypass(control: bool) -> Verdict {
    let mut set = Set::level();
    set.add(block(Vec3::splat(2.0), RED), Vec3::ZERO);
    let expected = set.shoot();
    let other = set.add(block(Vec3::splat(3.0), BLUE), Vec3::ZERO);
    set.shoot();
    set.show(other, false);
    let stale = studio::tone_mapped();
    // The first tick gives the stage its script, and the next ones start and run that.
    (0..3).for_each(|_| studio::tick(&mut set.scene));
    let off = set.shoot().unlike(&expected).len();
    ensure!(off == 0, "{off} pixels have changed");
    ensure!(
        studio::tone_mapped() == stale,
        "the engine's tone map was drawn"
    );

    let stripe = studio::with_renderer(|renderer| {
        let shader = RenderPassContainer::from_str(
            renderer.graphics_server(),
            include_str!("stripe.shader"),
        );
        let stripe = Rc::new(RefCell::new(Stripe(shader.expect("it compiles"))));
        renderer.add_render_pass(stripe.clone());
        stripe
    });
    if !control {
        studio::tick(&mut set.scene);
    }
    let drawn = set.shoot().of(WHITE).len();
    // Later checks run no scripts, so they must find that the renderer has had another pass.
    studio::tick(&mut set.scene);
    studio::with_renderer(|renderer| renderer.remove_render_pass(stripe));
    ensure!(
        drawn == 3200,
        "a game's own pass has lost {} pixels",
        3200 - drawn
    );
    Ok(())
}

fn engine_tone_map(control: bool) -> Verdict {
    let mut set = Set::level();
    set.add(block(vec3(12.0, 8.0, 1.0), GREY), Vec3::Z * -2.0);
    let mut lantern = figure(YELLOW);
    lantern.look.emission = 2.0;
    set.add(lantern, Vec3::ZERO);
    // The engine's first frame has draws of its own.
    set.shoot();
    let stock = set.shoot_without(&[set.stage]);
    set.stage().grade.engine_tone_map = !control;
    let kept = set.shoot();
    let off = kept.unlike(&stock).len();
    ensure!(off == 0, "{off} pixels differ from the engine's own");
    ensure!(kept.draws == stock.draws, "a stage that does nothing draws");

    (set.stage().grade.vignette, set.stage().glow.strength) = (0.5, 1.0);
    let graded = set.shoot();
    let change = |pixel| (graded.light_at(pixel) - stock.light_at(pixel)).x;
    let (corner, halo) = (change(IVec2::splat(3)), change(IVec2::new(180, 60)));
    ensure!(
        corner < -0.05 && halo > 0.02,
        "the vignette adds {corner} and the glow {halo}"
    );
    Ok(())
}

/// A red player at `foot`, behind a pillar.
fn hidden_player(set: &mut Set, foot: Vec3) -> Id {
    set.pillar(foot + Vec3::Z * 1.3, vec3(1.6, 6.0, 0.6), WHITE);
    set.add(being(figure(RED)), foot)
}

fn fade_without_stage(control: bool) -> Verdict {
    let mut set = Set::tilted(true);
    set.scene.graph.remove_node(set.stage);
    let player = hidden_player(&mut set, Vec3::ZERO);
    match control {
        true => set.add_under(player, Pivot::default(), Vec3::ZERO),
        false => set.add_under(player, Focus::default(), Vec3::ZERO),
    };
    let shown = set.shoot().matching(|[r, g, _]| r > 200 && g < 120).len();
    ensure!(shown > 1500, "the player shows {shown} pixels");
    Ok(())
}

/// Gives the set's camera, as it is now, a copy that draws to a render target.
fn second_camera(set: &mut Set) -> Id {
    let mut camera = set.node::<Camera>(set.camera).clone();
    let (width, height) = set.size;
    camera.set_render_target(Some(TextureResource::new_render_target(width, height)));
    set.scene.graph.add_node(camera.into())
}

fn shoot_from(set: &mut Set, camera: Id) -> Picture {
    set.shoot();
    let bytes = studio::with_renderer(|renderer| {
        let scenes = renderer.scene_data_map.values();
        let drawn = scenes.filter_map(|it| it.camera_data.get(&camera)).next()?;
        drawn
            .ldr_scene_framebuffer
            .read_pixels(ReadTarget::Color(0))
    });
    Picture::from_gl(set.size, &bytes.expect("the camera has drawn"), 0)
}

/// The control asks for the map to be a player's view.
fn minimap(control: bool) -> Verdict {
    let mut set = Set::new();
    set.orbit(Vec3::ZERO, 0.0, 90.0);
    set.orthographic(1.5);
    let map = second_camera(&mut set);
    set.lens(70.0, 0.025);
    set.orbit(Vec3::Z * -9.0, 0.0, 0.0);
    let tiles = art(64, 64, |x, y| [WHITE, BLUE][(x + y) as usize % 2]);
    set.add(
        mesh(cuboid(vec3(9.0, 1.0, 9.0)), material(tiles)),
        Vec3::Y * -1.5,
    );
    let bare = shoot_from(&mut set, map);

    tool::held(&mut set);
    (set.stage().grade.vignette, set.stage().depth_of_field.blur) = (0.6, 20.0);
    set.node::<Camera>(map).set_enabled(false);
    let alone = set.shoot();
    set.node::<Camera>(map).set_enabled(true);
    let changed = set.shoot().unlike(&alone).len();
    ensure!(changed == 0, "the map changes {changed} pixels of the view");

    set.stage().cameras.extend(control.then_some(map));
    let picture = shoot_from(&mut set, map);
    let off = picture.unlike(&bare).keep(|pixel| pixel.x < 60).len();
    ensure!(off == 0, "the map has a vignette or a blur on {off} pixels");
    let off = picture.unlike(&bare).len();
    ensure!(off == 0, "the map has {off} pixels of the tool");

    set.stage().cameras.push(map);
    let asked = shoot_from(&mut set, map);
    let corner = Mask::around(IVec2::splat(10), 8);
    ensure!(
        asked.brightness(&corner) < 0.7 * bare.brightness(&corner) && asked.of(GREEN).len() > 100,
        "once asked for, the vignette or the tool is missing"
    );
    Ok(())
}

/// Each camera of a split screen sees through to its own player. The control has only `Stage::focus`.
fn split_focus(control: bool) -> Verdict {
    let mut set = Set::tilted(true);
    set.switch(Technique::Xray, false);
    let cameras = [Vec3::ZERO, Vec3::X * 30.0].map(|foot| {
        set.orbit(foot, 0.0, 50.0);
        let (camera, player) = (second_camera(&mut set), hidden_player(&mut set, foot));
        let mut focus = Focus::default();
        *focus.camera = camera;
        if foot == Vec3::ZERO {
            *set.stage().focus = player;
        } else if !control {
            set.add_under(player, focus, Vec3::ZERO);
        }
        camera
    });
    set.node::<Camera>(set.camera).set_enabled(false);
    for (n, camera) in cameras.into_iter().enumerate() {
        let shown = shoot_from(&mut set, camera).of(RED).len();
        ensure!(
            shown > 1500,
            "camera {n} shows {shown} pixels of its player"
        );
    }
    Ok(())
}

/// The control has the whole viewport.
fn partial_viewport(control: bool) -> Verdict {
    let (sender, log) = mpsc::channel();
    Log::add_listener(sender);
    let mut set = Set::level();
    let camera = set.node::<Camera>(set.camera);
    camera.set_name("left half");
    camera.set_viewport(Rect::new(0.0, 0.0, if control { 1.0 } else { 0.5 }, 1.0));
    set.shoot();
    set.shoot();
    let warnings = log.try_iter().filter(|it| it.kind == MessageKind::Warning);
    let names_cure = |text: &str| text.contains("left half") && text.contains("render target");
    let count = warnings.filter(|it| names_cure(&it.content)).count();
    ensure!(count == 1, "{count} warnings name the camera and the cure");
    let in_editor = set.scene.graph[set.stage].validate(&set.scene);
    ensure!(
        in_editor.is_err_and(|text| names_cure(&text)),
        "the editor would show no warning"
    );
    Ok(())
}
