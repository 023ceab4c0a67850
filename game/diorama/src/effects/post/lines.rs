//! Draws the scene's debug lines again, the editor's among them: our grade painted over them.

use crate::{
    gpu::canvas::{Canvas, Outcome},
    list::List,
};
use bytemuck::{Pod, Zeroable};
use fyrox::{
    core::ImmutableString,
    graphics::{
        buffer::BufferUsage,
        geometry_buffer::{
            AttributeDefinition, AttributeKind, ElementsDescriptor, GpuGeometryBuffer,
            GpuGeometryBufferDescriptor, VertexBufferData, VertexBufferDescriptor,
        },
        server::GraphicsServer,
    },
    renderer::cache::shader::{PropertyGroup, RenderMaterial, binding, property},
};

/// As the engine's debug shader reads it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct End {
    position: [f32; 3],
    colour: u32,
}

#[derive(Default)]
pub(super) struct Lines(Option<GpuGeometryBuffer>);

impl Lines {
    pub fn draw(&mut self, canvas: &mut Canvas) -> Outcome<()> {
        let ctx = &mut *canvas.ctx;
        let lines = &ctx.scene.drawing_context.lines;
        if lines.is_empty() {
            return Ok(());
        }
        let geometry = match &self.0 {
            Some(geometry) => geometry,
            None => self.0.insert(empty_geometry(ctx.server)?),
        };
        let ends = lines.iter().flat_map(|line| {
            [line.begin, line.end].map(|end| End {
                position: end.into(),
                colour: line.color.into(),
            })
        });
        geometry.set_buffer_data_of_type(0, &ends.collect::<List<_>>());
        geometry.set_lines(
            &(0..lines.len() as u32)
                .map(|n| [2 * n, 2 * n + 1])
                .collect::<List<_>>(),
        );

        let matrix = ctx.observer.position.view_projection_matrix;
        let properties = PropertyGroup::from([property("worldViewProjection", &matrix)]);
        canvas.statistics += ctx.renderer_resources.shaders.debug.run_pass(
            1,
            &ImmutableString::new("Primary"),
            ctx.framebuffer,
            geometry,
            ctx.observer.viewport,
            &RenderMaterial::from([binding("properties", &properties)]),
            ctx.uniform_buffer_cache,
            Default::default(),
            None,
        )?;
        Ok(())
    }
}

fn empty_geometry(server: &dyn GraphicsServer) -> Outcome<GpuGeometryBuffer> {
    let attribute = |location, kind, component_count, normalized| AttributeDefinition {
        location,
        kind,
        component_count,
        normalized,
        divisor: 0,
    };
    server.create_geometry_buffer(GpuGeometryBufferDescriptor {
        name: "Diorama debug lines",
        elements: ElementsDescriptor::Lines(&[]),
        buffers: &[VertexBufferDescriptor {
            usage: BufferUsage::DynamicDraw,
            attributes: &[
                attribute(0, AttributeKind::Float, 3, false),
                attribute(1, AttributeKind::UnsignedByte, 4, true),
            ],
            data: VertexBufferData::new::<End>(None),
        }],
        usage: BufferUsage::DynamicDraw,
    })
}
