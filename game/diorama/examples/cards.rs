//! Sprites with their backs to a wall, under a tilted camera.
//!
//! A card leans back to face the camera, and so would lean into the wall. An upright card keeps
//! that picture, and takes the depth of one that stands straight. Space shows the fault.

mod window;

use fyrox::{
    asset::untyped::ResourceKind,
    core::Uuid,
    graph::SceneGraph,
    resource::texture::{TextureKind, TexturePixelKind, TextureResource, TextureResourceExtension},
    scene::{node::Node, pivot::PivotBuilder},
};
use fyrox_diorama::{Card, Facing, Ground, Technique};
use window::{at, block, plain};

fn main() -> window::Outcome {
    window::show(Some(Technique::Upright), |scene| {
        let graph = &mut scene.graph;
        window::tilted_camera(graph, [0.0, 0.8, 0.0], 7.0);
        let floor = block(
            graph,
            [0.0, -0.1, 0.0],
            [8.0, 0.2, 5.0],
            plain(120, 150, 90),
        );
        graph.add_node(Node::new(Ground::new(at([0.0; 3]).with_child(floor))));
        block(
            graph,
            [0.0, 2.0, -0.8],
            [8.0, 4.0, 1.0],
            plain(150, 140, 150),
        );

        // In a game: `resource_manager.request::<Texture>("data/toadstool.png")`.
        let texture = toadstool();
        let mut row = at([0.0; 3]);
        for x in [-1.8, 0.0, 1.8] {
            let mut card = Card::new(at([x, 0.0, 0.0]));
            card.picture.texture = texture.clone();
            card.picture.pixels_per_metre = 6.0;
            *card.facing = Facing::Upright;
            row = row.with_child(graph.add_node(Node::new(card)));
        }
        Ok(PivotBuilder::new(row).build(graph).to_base())
    })
}

fn toadstool() -> Option<TextureResource> {
    const ROWS: [&str; 8] = [
        "..rrrr..", //
        ".rwrrrr.", //
        "rrrrrwrr", //
        "rrwrrrrr", //
        ".rrrrrr.", //
        "...ww...", //
        "...ww...", //
        "..wwww..", //
    ];
    let pixel = |letter| match letter {
        'r' => [220, 50, 50, 255],
        'w' => [250, 240, 220, 255],
        _ => [0; 4],
    };
    let pixels = ROWS.concat().chars().flat_map(pixel).collect();
    let size = TextureKind::Rectangle {
        width: 8,
        height: 8,
    };
    TextureResource::from_bytes(
        Uuid::new_v4(),
        size,
        TexturePixelKind::RGBA8,
        pixels,
        ResourceKind::Embedded,
    )
}
