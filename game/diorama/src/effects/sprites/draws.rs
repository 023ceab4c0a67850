//! Makes the draws of one batch.

use super::{
    batch::{Batch, Batches},
    own_shader::OwnShader,
    spheres::triangles_in,
    style::Route,
};
use crate::{
    assets::skeleton::layers::LayerBlend,
    effects::status,
    gpu::{Draw, Program, SortKey, Step, Uniforms, ViewUniforms},
    view::View,
};
use fyrox::core::math::frustum::Frustum;
use std::ops::Range;

#[derive(Clone, Copy)]
pub(super) struct BatchDraws<'a> {
    pub batch: &'a Batch,
    pub view: &'a View,
    /// The view's, but for a shadow map.
    pub uniforms: &'a ViewUniforms,
    /// A field draws only its strips within this, and a batch of casters only its sprites.
    pub frustum: Option<&'a Frustum>,
    batches: &'a Batches,
    /// Its place among the batches, which orders its draws within a step.
    index: usize,
}

impl Batches {
    pub(super) fn draws<'a>(
        &'a self,
        view: &'a View,
        frustum: Option<&'a Frustum>,
    ) -> impl Iterator<Item = BatchDraws<'a>> {
        let batches = self.list.iter().enumerate();
        batches.map(move |(index, batch)| BatchDraws {
            batch,
            view,
            uniforms: &view.uniforms,
            frustum,
            batches: self,
            index,
        })
    }
}

impl BatchDraws<'_> {
    /// Its triangles, in a step. `None` if none is in view.
    pub fn at(&self, program: &'static Program, step: Step) -> Option<Draw> {
        self.with_key(program, step.nth(self.index as u64))
    }

    /// Some of the rectangles around lit characters, in place of its own triangles.
    pub fn boxes(
        &self,
        boxes: Range<usize>,
        program: &'static Program,
        step: Step,
    ) -> Option<Draw> {
        let boxes = Some(boxes).filter(|boxes| !boxes.is_empty())?;
        Some(self.unshaded(program, step)?.triangles(boxes))
    }

    /// As [`Self::at`], for a program that reads no art and so has no use for the batch's own shader.
    pub fn unshaded(&self, program: &'static Program, step: Step) -> Option<Draw> {
        self.draw(program, step.nth(self.index as u64), None)
    }

    pub fn with_key(&self, program: &'static Program, sort_key: SortKey) -> Option<Draw> {
        self.draw(program, sort_key, self.batch.key.shader.as_ref())
    }

    /// Those of its triangles that may be within the frustum.
    pub fn triangles(&self) -> Option<Range<usize>> {
        match &self.batch.field {
            Some(field) => (field.baked).triangles_in(self.frustum, field.transform, field.reach),
            None if self.batch.spheres.is_empty() => Some(self.batch.triangles.clone()),
            None => triangles_in(&self.batch.spheres, self.frustum),
        }
    }

    fn draw(
        &self,
        program: &'static Program,
        sort_key: SortKey,
        shader: Option<&OwnShader>,
    ) -> Option<Draw> {
        let Batch {
            key,
            field,
            mipmaps,
            ..
        } = self.batch;
        let triangles = self.triangles()?;
        let surface = field
            .as_ref()
            .map_or(&self.batches.surface, |field| &field.baked.surface);
        let snippet = shader.map(OwnShader::snippet);
        let draw = Draw::with_snippet(surface.clone(), program, snippet, sort_key, self.uniforms)
            .triangles(triangles)
            .bind("cards", field.as_ref().map(|it| it.baked.cards.clone()));
        let (mut uniforms, lights) = (Uniforms::default(), &self.batches.lights);
        if let Some(field) = field {
            uniforms = uniforms.with("fieldInstance", field.instance);
        }
        if self.batch.needs.back_light {
            uniforms = uniforms
                .with("firstLight", lights.start)
                .with("endOfLights", lights.end);
        }
        if let Some(mipmaps) = mipmaps {
            uniforms = uniforms.vec4("mipmapSizes", mipmaps.sizes);
        }
        let uniforms = uniforms
            .flag("premultiplied", key.premultiplied)
            .flag("checkered", key.route != Route::Forward)
            .flag("additive", key.blend == LayerBlend::Additive)
            .flag("multiplies", key.blend == LayerBlend::Multiply)
            .flag("hasNormalMap", key.normal_map.is_some())
            .flag("hasEmissionMap", key.emission_map.is_some())
            .flag("hasStatus", key.status.is_some());
        let draw = draw
            .set("batch", &uniforms)
            .bind("dioramaInstances", self.batches.instances.clone())
            .bind("art", key.texture.clone())
            .bind("mipmaps", mipmaps.as_ref().map(|it| it.texture.clone()))
            .bind("normalMap", key.normal_map.clone())
            .bind("emissionMap", key.emission_map.clone());
        let draw = shader
            .into_iter()
            .fold(draw, |draw, shader| shader.bind(draw));
        Some(status::bind(draw, key.status.as_ref()))
    }
}
