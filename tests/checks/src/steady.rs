//! What a frame in the middle of play must not do: allocate, or compile a shader.

use crate::{Check, Verdict, ensure, picture::*, robustness::everything, set::*, studio, tool};
use fyrox::{
    core::{ImmutableString, math::frustum::Frustum},
    graph::SceneGraph,
    graphics::error::FrameworkError,
    material::{MaterialResource, shader::ShaderResource},
    renderer::{
        RenderPassStatistics, SceneRenderPass, SceneRenderPassContext,
        bundle::{RenderContext, RenderDataBundleStorageTrait, SurfaceInstanceData},
        cache::DynamicSurfaceCache,
        observer::ObserverPosition,
    },
    scene::{
        collider::BitMask,
        mesh::{
            Mesh, RenderPath,
            buffer::{TriangleBufferRefMut, VertexAttributeDescriptor, VertexBufferRefMut},
            surface::SurfaceResource,
        },
        node::RdcControlFlow,
    },
};
use glam::{Vec3, vec3};
use std::{
    alloc::{GlobalAlloc, Layout, System},
    any::TypeId,
    cell::{Cell, RefCell},
    rc::Rc,
};

pub const CHECKS: &[Check] = &[
    Check::new("steady-frame", steady_frame, "allocations"),
    Check::without_control(
        "steady-skinned",
        steady_skinned,
        "steady-frame's control covers the counting",
    ),
    Check::without_control(
        "second-renderer",
        second_renderer,
        "no technique is under test",
    ),
    Check::new("warm-up", warm_up, "compiled in play"),
];

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every request goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}

/// Holds draws as the engine's storage does, without the allocations that are the engine's own.
#[derive(Default)]
struct Held(Vec<(SurfaceResource, MaterialResource)>);

impl RenderDataBundleStorageTrait for Held {
    fn push_triangles(
        &mut self,
        _: &mut DynamicSurfaceCache,
        _: &[VertexAttributeDescriptor],
        _: &MaterialResource,
        _: RenderPath,
        _: u64,
        _: Id,
        _: &mut dyn FnMut(VertexBufferRefMut, TriangleBufferRefMut),
    ) {
    }

    fn push(
        &mut self,
        surface: &SurfaceResource,
        material: &MaterialResource,
        _: RenderPath,
        _: u64,
        _: SurfaceInstanceData,
    ) {
        self.0.push((surface.clone(), material.clone()));
    }
}

fn collect(node: Id, ctx: &mut RenderContext) {
    let node = ctx.graph.node(node);
    if node.collect_render_data(ctx) == RdcControlFlow::Continue {
        node.children().iter().for_each(|&node| collect(node, ctx));
    }
}

/// The control also counts the first frames, which fill the pools.
fn steady_frame(control: bool) -> Verdict {
    let (mut set, nodes) = everything(Vec3::ZERO);
    set.sun(vec3(0.3, 1.0, 0.4));
    let allocations = count_allocations(&mut set, nodes[2], if control { 0 } else { 30 })?;
    ensure!(allocations == 0, "{allocations} allocations");
    Ok(())
}

/// The engine makes a `Vec` of bones each time that it is asked for a skinned mesh, and we add none.
fn steady_skinned() -> Verdict {
    let (mut set, nodes) = everything(Vec3::ZERO);
    set.add_under(nodes[7], tool::skinned(nodes[7], nodes[7]), Vec3::ZERO);
    let allocations = count_allocations(&mut set, nodes[2], 30)?;
    ensure!(allocations == 30, "{allocations} allocations in 30 frames");
    Ok(())
}

/// Collects 60 frames for the camera and for a shadow map while `player` walks, and counts from `first`.
fn count_allocations(set: &mut Set, player: Id, first: usize) -> Result<usize, String> {
    let passes = ["GBuffer", "DirectionalShadow"].map(ImmutableString::new);
    let (mut held, mut surfaces) = (<[Held; 2]>::default(), DynamicSurfaceCache::new());
    let mut allocations = 0;
    for frame in 0..60 {
        set.place(player, Vec3::X * frame as f32 * 0.002);
        set.run(1);
        let observer = ObserverPosition::from_camera(set.node(set.camera));
        let frustum =
            Frustum::from_view_projection_matrix(observer.projection_matrix * observer.view_matrix);

        let before = ALLOCATIONS.get();
        for (pass, storage) in passes.iter().zip(&mut held) {
            let mut ctx = RenderContext {
                render_mask: BitMask::all(),
                elapsed_time: frame as f32 / 60.0,
                observer_position: &observer,
                frustum: frustum.as_ref(),
                storage,
                graph: &set.scene.graph,
                render_pass_name: pass,
                dynamic_surface_cache: &mut surfaces,
            };
            collect(set.scene.graph.root(), &mut ctx);
        }
        if frame >= first {
            allocations += ALLOCATIONS.get() - before;
        }
        let draws = held[0].0.len();
        held.iter_mut().for_each(|held| held.0.clear());
        ensure!(draws > 20, "only {draws} draws were collected");
    }
    Ok(allocations)
}

/// Throws away the shaders that other checks have compiled.
struct Forget;

impl SceneRenderPass for Forget {
    fn on_ldr_render(
        &mut self,
        ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        ctx.shader_cache.clear();
        Ok(Default::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}

/// A scene opens with all its nodes hidden, and then shows them. The control does not warm up.
fn warm_up(control: bool) -> Verdict {
    let (mut set, nodes) = everything(Vec3::ZERO);
    set.sun(vec3(0.3, 1.0, 0.4));
    set.lamp(vec3(-2.0, 2.0, 1.0), 6.0, WHITE, true);
    // A shader of the game's own, which no earlier warming up has met.
    let mesh = set.scene.graph[nodes[1]].children()[0];
    let material = set.node::<Mesh>(mesh).surfaces()[0].material().clone();
    let mut shader = material.data_ref().shader().data_ref().clone();
    shader.cache_index = Default::default();
    *material.data_ref() =
        fyrox::material::Material::from_shader(ShaderResource::new_embedded(shader));

    let forget: Rc<RefCell<dyn SceneRenderPass>> = Rc::new(RefCell::new(Forget));
    studio::with_renderer(|renderer| renderer.add_render_pass(forget.clone()));
    set.shoot_without(&nodes);
    studio::with_renderer(|renderer| {
        renderer.remove_render_pass(forget);
        if !control {
            fyrox_diorama::warm_up(renderer, &set.scene.graph);
        }
    });

    let compiled = || studio::with_renderer(|it| it.get_statistics().shader_cache_size);
    set.shoot_without(&nodes);
    let before = compiled();
    set.shoot();
    let late = compiled() - before;
    ensure!(late == 0, "{late} shaders were compiled in play");
    Ok(())
}

/// This thread has a renderer with our pass. A scene must still bring the pass to its own renderer.
fn second_renderer() -> Verdict {
    let mut set = Set::new();
    set.shoot();
    let scripts = set.scene.graph[set.stage].script_count();
    ensure!(
        scripts == 1,
        "the stage has {scripts} scripts to add the pass"
    );
    Ok(())
}
