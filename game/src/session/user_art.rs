//! Reads a user's art, and applies its options once a level has put it in its place.

use crate::{
    common::{ArtOptions, LevelError, UserArt, art::figure_showing, nodes, saved::FileError},
    scripts::held_model,
};
use fyrox::{
    asset::io::ResourceIo,
    core::log::Log,
    graph::NodeMapping,
    resource::model::{Model, ModelResource, ModelResourceExtension},
    scene::{Scene, graph::Graph},
};
use fyrox_diorama::import::{Grid, MapOptions};
use std::{path::Path, sync::Arc};

pub(super) async fn read(
    io: Arc<dyn ResourceIo>,
    path: &Path,
    grid: Option<[u32; 2]>,
    options: &ArtOptions,
) -> Result<UserArt, FileError> {
    let mut map = MapOptions::default();
    (map.stand_up, map.scale) = (!options.lies_flat, options.scale.unwrap_or(1.0));
    let loaded = match grid {
        Some([columns, rows]) => Grid { columns, rows }.load_from(io, path).await,
        None => map.load_from(io, path).await,
    };
    let loaded = loaded.map_err(|error| FileError::new(path, error.cause()))?;
    loaded.warnings.iter().for_each(Log::warn);
    (options.check(&loaded.asset)).map_err(|error| FileError::new(path, error))?;
    Ok(match (loaded.asset, options.turn) {
        (UserArt::Map(map), Some(degrees)) => UserArt::Map(turned(&map, degrees.to_radians())),
        (art, _) => art,
    })
}

/// The colliders lie in the XY plane, and so turn about another axis than the rest.
fn turned(map: &ModelResource, radians: f32) -> ModelResource {
    let mut scene = Scene::new();
    let (root, turn) = (
        map.instantiate(&mut scene),
        glam::Quat::from_rotation_y(radians),
    );
    let graph = &mut scene.graph;
    nodes::turn(graph, root, turn);
    for child in graph[root].children().to_vec() {
        if graph[child].is_rigid_body2d() {
            nodes::turn(
                graph,
                child,
                turn.inverse() * glam::Quat::from_rotation_z(-radians),
            );
        }
    }
    ModelResource::new_embedded(Model::new(NodeMapping::UseNames, scene))
}

pub(super) fn adjust(
    graph: &mut Graph,
    art: &UserArt,
    options: &ArtOptions,
) -> Result<(), LevelError> {
    match art {
        UserArt::Sprite(art) | UserArt::Rig(art) => {
            figure_showing(graph, art).map_or(Ok(()), |figure| options.dress(&mut graph[figure]))
        }
        UserArt::Model(_) => held_model::adjust(graph, options),
        UserArt::Map(_) => Ok(()),
    }
}
