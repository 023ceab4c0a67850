//! Draws from the render pass: a program over a whole target, or a list of draws.

use super::{Draw, Program, Uniforms, ViewUniforms, scratch};
use crate::prelude::*;
use fyrox::{
    core::{ImmutableString, arrayvec::ArrayVec},
    fxhash::FxHashMap,
    graphics::{
        ElementRange,
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer, ResourceBindGroup, ResourceBinding},
        gpu_texture::{GpuTexture, GpuTextureKind, PixelKind},
        uniform::StaticUniformBuffer,
    },
    material::shader::ShaderResourceKind,
    renderer::{
        RenderPassStatistics, SceneRenderPassContext,
        bundle::{BundleRenderContext, RenderDataBundleStorage, write_with_material},
    },
    resource::texture::TexturePixelKind,
};
use std::{collections::hash_map::Entry, rc::Rc};

pub(crate) type Outcome<T = RenderPassStatistics> = Result<T, FrameworkError>;

/// A target that no camera has used for this many drawings is freed, as after a resize.
const PATIENCE: u64 = 32;

/// Off-screen targets by name and size.
#[derive(Default)]
pub(crate) struct Targets {
    kept: FxHashMap<(&'static str, [i32; 2]), Target>,
    stand_ins: Vec<StandIn>,
    drawings: u64,
}

/// What stands for a texture of the GPU in a material.
struct StandIn {
    texture: GpuTexture,
    resource: TextureResource,
    /// The drawing at which it was last used.
    used: u64,
}

struct Target {
    buffer: GpuFrameBuffer,
    /// The drawing at which it was last used.
    used: u64,
}

pub(crate) struct Canvas<'c, 'a, 'b> {
    pub ctx: &'c mut SceneRenderPassContext<'a, 'b>,
    uniforms: &'c ViewUniforms,
    pub statistics: RenderPassStatistics,
    targets: &'c mut Targets,
}

/// The texture to which a target draws.
pub(crate) fn colour(target: &GpuFrameBuffer) -> &GpuTexture {
    &target.color_attachments()[0].texture
}

/// Copies the colour of one target to another of its size.
pub(crate) fn copy(from: &GpuFrameBuffer, to: &GpuFrameBuffer) {
    copy_part(from, to, area(from));
}

pub(crate) fn copy_part(from: &GpuFrameBuffer, to: &GpuFrameBuffer, part: Rect<i32>) {
    let (x, y, right, top) = (part.x(), part.y(), part.x() + part.w(), part.y() + part.h());
    from.blit_to(to, x, y, right, top, x, y, right, top, true, false, false);
}

/// All of a target.
pub(crate) fn area(target: &GpuFrameBuffer) -> Rect<i32> {
    match colour(target).kind() {
        GpuTextureKind::Rectangle { width, height } => Rect::new(0, 0, width as i32, height as i32),
        _ => Rect::new(0, 0, 1, 1),
    }
}

impl<'c, 'a, 'b> Canvas<'c, 'a, 'b> {
    pub fn new(
        ctx: &'c mut SceneRenderPassContext<'a, 'b>,
        targets: &'c mut Targets,
        uniforms: &'c ViewUniforms,
    ) -> Self {
        targets.drawings += 1;
        let now = targets.drawings;
        targets
            .kept
            .retain(|_, target| now - target.used < PATIENCE);
        // Or the engine would keep a texture for a minute after each step of a resize.
        let is_stale = |stand_in: &mut StandIn| now - stand_in.used >= PATIENCE;
        for stale in targets.stand_ins.extract_if(.., is_stale) {
            ctx.texture_cache.unload(&stale.resource);
        }
        Self {
            ctx,
            uniforms,
            statistics: RenderPassStatistics::default(),
            targets,
        }
    }

    /// A target of the frame's size, halved `halvings` times.
    pub fn target(
        &mut self,
        name: &'static str,
        halvings: u32,
        pixel: PixelKind,
    ) -> Outcome<GpuFrameBuffer> {
        let size = area(self.ctx.framebuffer)
            .size
            .map(|side| (side >> halvings).max(1));
        let key = (name, size.into());
        let target = match self.targets.kept.entry(key) {
            Entry::Occupied(kept) => kept.into_mut(),
            Entry::Vacant(room) => {
                let server = self.ctx.server;
                let (width, height) = (size.x as usize, size.y as usize);
                let texture = server.create_2d_render_target(name, pixel, width, height)?;
                room.insert(Target {
                    buffer: server.create_frame_buffer(None, vec![Attachment::color(texture)])?,
                    used: 0,
                })
            }
        };
        target.used = self.targets.drawings;
        Ok(target.buffer.clone())
    }

    /// Lets `draws` read `texture` by this name, unfiltered.
    pub fn bind(&mut self, draws: &[Draw], name: &str, texture: &GpuTexture) -> Outcome<()> {
        let all = &mut self.targets.stand_ins;
        let known = all
            .iter()
            .position(|it| Rc::ptr_eq(&it.texture.0, &texture.0));
        let index = known.unwrap_or_else(|| {
            all.push(StandIn {
                texture: texture.clone(),
                // A blank of floats has the nearest sampler.
                resource: scratch::blank(1, 1, TexturePixelKind::RGBA32F),
                used: 0,
            });
            all.len() - 1
        });
        let (stand_in, ctx) = (&mut all[index], &mut *self.ctx);
        stand_in.used = self.targets.drawings;
        ctx.texture_cache
            .try_register(ctx.server, &stand_in.resource, texture.clone())?;
        for draw in draws {
            (draw.material.data_ref()).bind(name, stand_in.resource.clone());
        }
        Ok(())
    }

    /// The frame's depth, with what the forward pass wrote.
    pub fn depth(&self) -> &'a GpuTexture {
        let own = self.ctx.framebuffer.depth_attachment();
        own.map_or(self.ctx.depth_texture, |depth| &depth.texture)
    }

    /// Makes `draws` on `target`. Their shaders read [`Self::depth`] as the scene's.
    pub fn draw_all(&mut self, target: &GpuFrameBuffer, draws: &[Draw]) -> Outcome<()> {
        self.draw_with_depth(target, draws, self.depth())
    }

    /// Makes `draws` on `target`. Their shaders read `depth` as the scene's.
    pub fn draw_with_depth(
        &mut self,
        target: &GpuFrameBuffer,
        draws: &[Draw],
        depth: &GpuTexture,
    ) -> Outcome<()> {
        let ctx = &mut *self.ctx;
        let mut storage = RenderDataBundleStorage::new_empty(ctx.observer.position.clone());
        draws
            .iter()
            .for_each(|draw| draw.clone().submit(&mut storage));
        if storage.bundles.is_empty() {
            return Ok(());
        }
        let context = BundleRenderContext {
            texture_cache: ctx.texture_cache,
            render_pass_name: &ImmutableString::new("Forward"),
            frame_buffer: target,
            viewport: area(target),
            uniform_memory_allocator: ctx.uniform_memory_allocator,
            resource_manager: ctx.resource_manager,
            use_pom: false,
            light_position: &Vector3::zeros(),
            ambient_light: Color::BLACK,
            scene_depth: Some(depth),
            renderer_resources: ctx.renderer_resources,
        };
        self.statistics += storage.render_to_frame_buffer(
            ctx.server,
            ctx.geometry_cache,
            ctx.shader_cache,
            |_| true,
            |_| true,
            context,
        )?;
        Ok(())
    }

    /// `sources` are the shader's textures in their order, and `groups` add to the view's uniforms.
    pub fn draw(
        &mut self,
        program: &'static Program,
        target: &GpuFrameBuffer,
        sources: &[&GpuTexture],
        groups: &[(&str, &Uniforms)],
    ) -> Outcome<()> {
        self.draw_part(program, (target, area(target)), sources, groups)
    }

    /// As [`Self::draw`], over some of the target's pixels. `uv` then spans only those.
    pub fn draw_part(
        &mut self,
        program: &'static Program,
        (target, part): (&GpuFrameBuffer, Rect<i32>),
        sources: &[&GpuTexture],
        groups: &[(&str, &Uniforms)],
    ) -> Outcome<()> {
        let ctx = &mut *self.ctx;
        let engine = ctx.renderer_resources;
        let compiled = ctx.shader_cache.get(ctx.server, &program.shader());
        let compiled =
            compiled.ok_or_else(|| FrameworkError::Custom("a shader did not compile".into()))?;

        let (mut bindings, no_values) = (ArrayVec::<_, 16>::new(), Uniforms::default());
        let shared = self.uniforms;
        for resource in &compiled.resources {
            bindings.push(match &resource.kind {
                ShaderResourceKind::Texture { .. } => {
                    let shared = shared.texture(&resource.name).and_then(|texture| {
                        ctx.texture_cache
                            .get(ctx.server, ctx.resource_manager, texture)
                    });
                    let own = sources
                        .get(resource.binding)
                        .copied()
                        .unwrap_or(&engine.black_dummy);
                    let texture = shared.map_or(own, |shared| &shared.gpu_texture);
                    // In WebGL 2, depth reads as 0 through a linear sampler.
                    let sampler = match texture.pixel_kind() {
                        PixelKind::D24S8 => &engine.nearest_clamp_sampler,
                        _ => &engine.linear_clamp_sampler,
                    };
                    ResourceBinding::texture(texture, sampler, resource.binding)
                }
                ShaderResourceKind::PropertyGroup(fields) => {
                    let own = groups
                        .iter()
                        .find(|(name, _)| *name == resource.name.as_str());
                    let values = own.map(|(_, own)| *own).or(shared.group(&resource.name));
                    let mut buffer = StaticUniformBuffer::<1024>::new();
                    write_with_material(
                        fields,
                        values.unwrap_or(&no_values),
                        |values, name| Some(values.get(name)?.as_ref()),
                        &mut buffer,
                    );
                    ResourceBinding::buffer(
                        &ctx.uniform_buffer_cache.write(buffer)?,
                        resource.binding,
                        Default::default(),
                    )
                }
            });
        }
        let pass = compiled.get(&ImmutableString::new("Post"))?;
        let resources = [ResourceBindGroup {
            bindings: &bindings,
        }];
        self.statistics += target.draw(
            &engine.quad,
            part,
            &pass.program,
            &pass.draw_params,
            &resources,
            ElementRange::Full,
        )?;
        Ok(())
    }
}
