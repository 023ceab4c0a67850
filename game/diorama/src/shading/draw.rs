//! One draw, on its way to the engine.

use super::{Program, Shared, Uniforms, materials::set, program::Host};
use crate::frame::order::Place;
use fyrox::{
    graphics::ElementRange,
    material::{Material, MaterialResource, MaterialResourceBinding},
    renderer::bundle::{RenderDataBundleStorageTrait, SurfaceInstanceData},
    scene::mesh::{RenderPath, surface::SurfaceResource},
};
use std::ops::Range;

/// A draw that we make has a material to itself. The engine merges draws that share a material and
/// a surface, and gives them all the first one's place.
pub(crate) struct Draw {
    pub surface: SurfaceResource,
    pub material: MaterialResource,
    pub place: Place,
    pub instance: SurfaceInstanceData,
    /// Whether `instance.world_transform` places all of it, as it does a mesh. A sprite's corners,
    /// for one, ignore it.
    pub placed_by_matrix: bool,
}

fn engine_pass(place: Place) -> &'static str {
    match place.path {
        RenderPath::Deferred => "GBuffer",
        RenderPath::Forward => "Forward",
    }
}

/// Gives `material` what its shader declares: the host's values, or else the frame's.
fn filled(
    material: MaterialResource,
    host: Option<&Material>,
    shared: &Shared,
) -> MaterialResource {
    let mut data = material.data_ref();
    let shader = data.shader().clone();
    for resource in &shader.data_ref().definition.resources {
        let name = &resource.name;
        match host.and_then(|host| host.bindings().get(name)) {
            Some(MaterialResourceBinding::PropertyGroup(group)) => {
                set(&mut data, name.clone(), group.properties().iter())
            }
            Some(texture) => data.bind(name.clone(), texture.clone()),
            None => {
                if let Some(group) = shared.group(name) {
                    set(&mut data, name.clone(), group.iter());
                } else if let Some(texture) = shared.texture(name) {
                    data.bind(name.clone(), texture.clone());
                }
            }
        }
    }
    drop(data);
    material
}

impl Draw {
    pub fn new(
        surface: SurfaceResource,
        program: &'static Program,
        place: Place,
        shared: &Shared,
    ) -> Self {
        Self::for_pass(surface, program, engine_pass(place), place, shared)
    }

    /// As [`Draw::new`], for a pass of the engine's other than the camera's.
    pub fn for_pass(
        surface: SurfaceResource,
        program: &'static Program,
        pass: &'static str,
        place: Place,
        shared: &Shared,
    ) -> Self {
        Self {
            surface,
            material: filled(program.material(None, pass), None, shared),
            place,
            instance: SurfaceInstanceData::default(),
            placed_by_matrix: false,
        }
    }

    /// The same geometry drawn at `place` by `program`, grafted on this draw's shader. `None` while
    /// the material is loading, or if it would not have been drawn.
    pub fn graft(&self, program: &'static Program, place: Place, shared: &Shared) -> Option<Self> {
        self.graft_mirrored(program, place, shared, false)
    }

    /// As [`Draw::graft`], for a draw that may be seen in a mirror.
    pub fn graft_mirrored(
        &self,
        program: &'static Program,
        place: Place,
        shared: &Shared,
        mirrored: bool,
    ) -> Option<Self> {
        let host_material = self.material.state();
        let host_material = host_material.data_ref()?;
        let grafted = {
            let shader = host_material.shader().state();
            let shader = shader.data_ref()?;
            let pass = shader
                .definition
                .passes
                .iter()
                .find(|pass| pass.name == engine_pass(self.place))?;
            program.material(
                Some(Host {
                    shader,
                    pass,
                    mirrored,
                }),
                engine_pass(place),
            )
        };
        Some(Self {
            surface: self.surface.clone(),
            material: filled(grafted, Some(host_material), shared),
            place,
            instance: SurfaceInstanceData {
                bone_matrices: self.instance.bone_matrices.clone(),
                blend_shapes_weights: self.instance.blend_shapes_weights.clone(),
                ..self.instance
            },
            placed_by_matrix: self.placed_by_matrix,
        })
    }

    /// Whether this is a child's own opaque surface, rather than one of our steps.
    pub fn is_opaque_surface(&self) -> bool {
        self.place.is_engines() && self.place.path == RenderPath::Deferred
    }

    /// Whether its material has a binding of this name, as it has once a graft has set one.
    pub fn binds(&self, name: &str) -> bool {
        self.material
            .state()
            .data_ref()
            .is_some_and(|material| material.binding_ref(name).is_some())
    }

    /// Sets a texture. Only for a draw that we made.
    pub fn bind(self, name: &str, texture: impl Into<MaterialResourceBinding>) -> Self {
        self.material.data_ref().bind(name, texture);
        self
    }

    /// Sets a property group. Only for a draw that we made.
    pub fn set(self, group: &str, values: &Uniforms) -> Self {
        set(&mut self.material.data_ref(), group, values.iter());
        self
    }

    /// Draws only these of the surface's triangles.
    pub fn triangles(mut self, range: Range<usize>) -> Self {
        self.instance.element_range = ElementRange::Specific {
            offset: range.start,
            count: range.len(),
        };
        self
    }

    pub fn submit(self, storage: &mut dyn RenderDataBundleStorageTrait) {
        storage.push(
            &self.surface,
            &self.material,
            self.place.path,
            self.place.sort_index,
            self.instance,
        );
    }
}
