//! A split screen for two players, and a minimap over it.
//!
//! The engine draws a camera with a partial viewport wrongly. So each camera has a render target of
//! its own, and the interface lays those out. `Stage::cameras` names the players' views: they alone
//! get the vignette and the blur. Each has a `Focus`, so a wall fades only for the player whom it
//! hides. Space switches that off.

mod window;

use fyrox::{
    graph::SceneGraph,
    gui::{
        HorizontalAlignment, Thickness, VerticalAlignment,
        border::BorderBuilder,
        grid::{Column, GridBuilder, Row},
        image::ImageBuilder,
        screen::ScreenBuilder,
        widget::WidgetBuilder,
    },
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{node::Node, pivot::PivotBuilder},
};
use fyrox_diorama::{Focus, Solid, Stage, Technique};
use window::{at, block, plain};

fn main() -> window::Outcome {
    window::show_with_ui(Some(Technique::Fade), |scene, ui| {
        let graph = &mut scene.graph;
        block(
            graph,
            [0.0, -0.1, 0.0],
            [16.0, 0.2, 16.0],
            plain(120, 150, 90),
        );
        let mut picture_of = |target: TextureResource, place: WidgetBuilder| {
            // A render target's first row is its lowest.
            let image = ImageBuilder::new(WidgetBuilder::new())
                .with_texture(target)
                .with_flip(true)
                .with_sync_with_texture_size(false)
                .with_keep_aspect_ratio(false)
                .build(&mut ui.build_ctx());
            BorderBuilder::new(place.with_child(image))
                .with_stroke_thickness(Thickness::uniform(3.0).into())
                .build(&mut ui.build_ctx())
        };

        let (mut layout, mut players, mut cameras) = (WidgetBuilder::new(), at([0.0; 3]), vec![]);
        for (column, x, red) in [(0, -4.0, 230), (1, 4.0, 40)] {
            let target = TextureResource::new_render_target(640, 720);
            let camera = window::tilted_camera(graph, [x, 0.8, 0.0], 12.0);
            graph[camera].set_render_target(Some(target.clone()));
            layout = layout.with_child(picture_of(target, WidgetBuilder::new().on_column(column)));
            cameras.push(camera.to_base());

            let mut focus = Focus::new(at([x, 0.0, 0.0]));
            *focus.camera = camera.to_base();
            graph.add_node(Node::new(focus));
            let body = block(
                graph,
                [x, 0.7, 0.0],
                [0.6, 1.4, 0.6],
                plain(red, 70, 255 - red),
            );
            players = players.with_child(body);
            let wall = block(graph, [x, 2.0, 1.4], [3.0, 4.0, 0.5], plain(150, 140, 150));
            graph.add_node(Node::new(Solid::new(at([0.0; 3]).with_child(wall))));
        }

        let target = TextureResource::new_render_target(200, 200);
        let map = window::map_camera(graph, 16.0);
        graph[map].set_render_target(Some(target.clone()));
        let corner = WidgetBuilder::new()
            .on_column(1)
            .with_width(200.0)
            .with_height(200.0)
            .with_horizontal_alignment(HorizontalAlignment::Right)
            .with_vertical_alignment(VerticalAlignment::Top)
            .with_margin(Thickness::uniform(16.0));
        let grid = GridBuilder::new(layout.with_child(picture_of(target, corner)))
            .add_columns(vec![Column::stretch(); 2])
            .add_row(Row::stretch())
            .build(&mut ui.build_ctx());
        ScreenBuilder::new(WidgetBuilder::new().with_child(grid)).build(&mut ui.build_ctx());

        let stage = graph
            .linear_iter_mut()
            .find_map(Node::cast_mut::<Stage>)
            .ok_or("no stage")?;
        (*stage.cameras, stage.grade.vignette) = (cameras, 0.6);
        Ok(PivotBuilder::new(players).build(graph).to_base())
    })
}
