//! A 2D Tiled map as a 3D scene.
//!
//! Its tile layers lie on the ground, and its tile objects stand up as cards. Name a map of your
//! own: `cargo run --example tiled_map -- town.tmx`.

mod window;

use fyrox::resource::model::ModelResourceExtension;
use fyrox_diorama::{
    CardField,
    import::{self, Asset},
};

fn main() -> window::Outcome {
    // In a game: `resource_manager.request::<Model>("data/town.tmx")`, which also hot-reloads.
    let Asset::Map(map) = import::load(window::file("data/village/village.tmx"))?.asset else {
        return Err("that is not a Tiled map".into());
    };
    window::show(None, |scene| {
        let map = map.instantiate(scene);

        // The map's (x, y) is the ground's (x, z). Look at the middle of its tiles.
        let graph = &mut scene.graph;
        let fields = graph
            .linear_iter()
            .filter_map(|node| node.cast::<CardField>());
        let tiles = fields.flat_map(|field| field.cards.iter());
        let [width, depth] = tiles.fold([1.0_f32; 2], |[width, depth], tile| {
            [width.max(tile.position.x), depth.max(tile.position.z)]
        });
        window::tilted_camera(
            graph,
            [width / 2.0, 0.0, depth / 2.0],
            width.max(depth).min(40.0),
        );
        Ok(map)
    })
}
