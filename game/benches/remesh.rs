//! How long the mine takes to remesh a chunk that the drill has touched.
//!
//! `cargo bench --package diorama-game --bench remesh`; add `--profile dev` to use the build that
//! you play with.

use diorama_game::mine::{
    Cave, CaveShape,
    cave::{Cut, Rock},
};
use fyrox::{
    graph::SceneGraph,
    scene::{base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder},
};
use glam::{Vec3, vec3};
use std::{f32::consts::TAU, time::Instant};

const TUNNELS: usize = 24;
const BITES_A_TUNNEL: usize = 80;

fn main() {
    // A hollow like the level's great cavern, with the veins that the cave scatters around it.
    let mut graph = Graph::new();
    let cave = graph.add_node(Node::new(Cave::default()));
    let hollow =
        PivotBuilder::new(BaseBuilder::new().with_script(CaveShape::default())).build(&mut graph);
    graph[hollow]
        .local_transform_mut()
        .set_position(vec3(0.0, -7.0, 0.0).into())
        .set_scale(vec3(12.0, 17.0, 11.0).into());
    graph.link_nodes(hollow, cave);
    graph.update_hierarchical_data();

    let start = Instant::now();
    graph[cave.to_variant::<Cave>()].with_rock(&graph, |rock| {
        println!("growing the cavern: {:.1?}", start.elapsed());
        let mut times: Vec<_> = (0..TUNNELS).flat_map(|index| tunnel(rock, index)).collect();
        times.sort_by(f32::total_cmp);
        let at = |share: f32| times[((times.len() - 1) as f32 * share) as usize];
        println!(
            "remeshing a chunk, over {} bites: median {:.2} ms, 99th percentile {:.2} ms",
            times.len(),
            at(0.5),
            at(0.99),
        );
    });
}

/// Drills outwards, and returns each bite's milliseconds a chunk.
fn tunnel(rock: &mut Rock, index: usize) -> Vec<f32> {
    let (sin, cos) = (index as f32 / TUNNELS as f32 * TAU).sin_cos();
    let aim = vec3(sin, -0.15 * (index % 4) as f32, cos).normalize();
    let bite = |_| {
        let face = rock.field().cast(Vec3::NEG_Y * 2.0, aim, 30.0)?;
        let cut = Cut {
            tail: -aim,
            wear: 0.06,
            ..Cut::ball(face, 1.3)
        };
        rock.carve(cut, |_, _| ());
        let start = Instant::now();
        let chunks = rock.remesh();
        (chunks > 0).then(|| start.elapsed().as_secs_f32() * 1000.0 / chunks as f32)
    };
    (0..BITES_A_TUNNEL).filter_map(bite).collect()
}
