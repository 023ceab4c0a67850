//! The cave as it stands now: its field, its veins, and the meshes that follow them.

use super::{
    field::{self, Cut, Field, SAMPLES},
    mesher::{self, CHUNK, HALO, Mesher},
    plan::{Role, Shape},
    scenery::Scenery,
    veins::{self, Deposit, Ore, Vein},
};
use fyrox::{asset::Resource, core::color::Color, scene::mesh::surface::SurfaceResource};
use glam::{IVec3, Vec3};
use std::collections::{BTreeMap, BTreeSet};

/// Rock that can be carved.
pub struct Rock {
    field: Field,
    veins: Vec<Vein>,
    pub(super) scenery: Scenery,
    /// Only chunks that have ever held some air.
    chunks: BTreeMap<[i32; 3], SurfaceResource>,
    stale: BTreeSet<[i32; 3]>,
    mesher: Mesher,
}

impl Rock {
    pub(super) fn new(plan: &[Shape], scenery: Scenery, seed: u64) -> Self {
        let field = Field::new(plan, seed);
        let mut rock = Self {
            veins: veins::scatter(plan, &field, seed),
            field,
            scenery,
            chunks: BTreeMap::new(),
            stale: BTreeSet::new(),
            mesher: Mesher::default(),
        };
        for hollow in plan.iter().filter(|shape| shape.role == Role::Hollow) {
            rock.touch(Field::reach(hollow));
        }
        rock.remesh();
        rock
    }

    /// The rock's shape, for collision and rays.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The colour of the haze at `point`, where that of the open cave is `plain`.
    pub fn haze(&self, point: Vec3, plain: Color) -> Color {
        let zone = self.scenery.finish(point).haze;
        let mixed = Vec3::from(plain.as_frgb()) * (1.0 - zone.w) + zone.truncate();
        let [red, green, blue] = mixed.to_array().map(|share| (share * 255.0).round() as u8);
        Color::opaque(red, green, blue)
    }

    /// What the rock holds at `point`.
    pub fn deposit(&self, point: Vec3) -> Option<Deposit> {
        deposit(&self.veins, point)
    }

    /// `found` gets a kilogram of ore at a time. Returns how many samples broke away; the picture
    /// follows on [`remesh`](Self::remesh).
    pub fn carve(&mut self, cut: Cut, mut found: impl FnMut(Ore, Vec3)) -> u32 {
        let mut broken = 0;
        let changed = self.field.carve(cut, |point| {
            broken += 1;
            if let Some(Deposit::Ore(ore)) = deposit(&self.veins, point) {
                found(ore, point);
            }
        });
        if let Some(samples) = changed {
            self.touch(samples);
        }
        broken
    }

    /// Empties the pocket of gas at `point`, and returns its centre.
    pub fn release_gas(&mut self, point: Vec3) -> Option<Vec3> {
        let holds = |vein: &Vein| vein.deposit == Deposit::Gas && vein.richness(point) > 0.0;
        let pocket = self.veins.remove(self.veins.iter().position(holds)?);
        self.touch(field::span(pocket.bounds(HALO)));
        Some(pocket.centre)
    }

    /// Marks the chunks that read any of these samples.
    fn touch(&mut self, (low, high): (IVec3, IVec3)) {
        let last_chunk = (SAMPLES - 2) / CHUNK - 1;
        let chunks = ((low - 2) / CHUNK, (high / CHUNK).min(last_chunk));
        self.stale.extend(field::grid(chunks).map(<[i32; 3]>::from));
    }

    /// Meshes the chunks that have changed, and no others. Returns how many there were.
    pub fn remesh(&mut self) -> usize {
        let stale = std::mem::take(&mut self.stale);
        for &chunk in &stale {
            let surface = self.chunks.entry(chunk);
            let surface =
                surface.or_insert_with(|| Resource::new_embedded(mesher::empty_surface()));
            let surface = &mut surface.data_ref();
            self.mesher.mesh(
                &self.field,
                &self.veins,
                &self.scenery,
                chunk.into(),
                surface,
            );
        }
        stale.len()
    }

    /// Each mesh that has triangles, and the corners of a box that holds it.
    pub(super) fn meshes(&self) -> impl Iterator<Item = (&SurfaceResource, (Vec3, Vec3))> {
        self.chunks
            .iter()
            .filter(|(_, surface)| !surface.data_ref().geometry_buffer.is_empty())
            .map(|(&chunk, surface)| (surface, mesher::bounds(chunk.into())))
    }
}

fn deposit(veins: &[Vein], point: Vec3) -> Option<Deposit> {
    let (vein, richness) = veins::richest(veins, point)?;
    (richness > 0.0).then_some(vein.deposit)
}

#[cfg(test)]
pub(in crate::mine) mod tests {
    use super::*;
    use glam::{Quat, vec3};

    fn shape(role: Role, position: Vec3, size: Vec3) -> Shape {
        let rotation = Quat::IDENTITY;
        Shape {
            role,
            position,
            rotation,
            size,
        }
    }

    /// A room whose floor is at 0, with a flat wall at z = 2 that holds copper.
    pub fn room(seed: u64) -> Rock {
        let plan = [
            shape(Role::Hollow, Vec3::ZERO, vec3(3.0, 4.0, 4.0)),
            shape(Role::Slab, vec3(0.0, -1.0, 4.0), vec3(5.0, 7.0, 2.0)),
            shape(Role::Bedrock, vec3(0.0, -2.0, -2.0), vec3(2.0, 3.0, 1.5)),
            shape(Role::Vein(Ore::Copper), vec3(0.0, 1.5, 3.5), Vec3::ONE),
        ];
        Rock::new(&plan, Scenery::default(), seed)
    }

    fn bytes(rock: &Rock) -> Vec<Vec<u8>> {
        let bytes =
            |surface: &SurfaceResource| surface.data_ref().vertex_buffer.raw_data().to_vec();
        rock.meshes().map(|(surface, _)| bytes(surface)).collect()
    }

    #[test]
    fn the_seed_decides_the_cave() {
        assert_eq!(bytes(&room(7)), bytes(&room(7)));
        assert_ne!(bytes(&room(7)), bytes(&room(8)));
    }

    #[test]
    fn ore_is_yielded_once_and_the_wall_recedes() {
        let mut rock = room(1);
        let wall = |rock: &Rock| {
            rock.field
                .cast(vec3(0.0, 1.5, 0.0), Vec3::Z, 9.0)
                .unwrap()
                .z
        };
        assert!((wall(&rock) - 2.0).abs() < 0.1);
        let mut dig = || {
            let mut found = 0;
            rock.carve(Cut::ball(vec3(0.0, 1.5, 3.0), 1.5), |_, _| found += 1);
            found
        };
        assert!(dig() > 20);
        assert_eq!(dig(), 0);
        assert!((wall(&rock) - 4.5).abs() < 0.1);
    }

    #[test]
    fn bedrock_is_not_cut() {
        assert_eq!(
            room(1).carve(Cut::ball(vec3(0.0, 0.0, -2.0), 0.9), |_, _| ()),
            0
        );
    }

    #[test]
    fn a_bite_remeshes_only_the_chunks_it_touches() {
        let mut rock = room(1);
        rock.carve(Cut::ball(vec3(4.0, 2.0, 4.0), 1.2), |_, _| ());
        assert_eq!((rock.remesh(), rock.remesh()), (1, 0));
    }

    #[test]
    fn remeshing_what_changed_equals_remeshing_everything() {
        let mut rock = room(1);
        for step in 0..12 {
            let centre = vec3(0.3, 1.5, 2.0) + vec3(-0.1, -0.4, 0.6) * step as f32;
            rock.carve(Cut::ball(centre, 1.3), |_, _| ());
            rock.remesh();
        }
        let triangles = |rock: &Rock| -> Vec<_> {
            let copy =
                |surface: &SurfaceResource| surface.data_ref().geometry_buffer.content_hash();
            rock.meshes().map(|(surface, _)| copy(surface)).collect()
        };
        let piecemeal = triangles(&rock);
        rock.touch((IVec3::splat(2), SAMPLES));
        rock.remesh();
        assert_eq!(piecemeal, triangles(&rock));
    }
}
