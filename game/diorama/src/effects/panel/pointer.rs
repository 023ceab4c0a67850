//! Turns a ray and a button into the mouse events of the panel that the ray meets.

use super::rectangle;
use crate::{
    Panel, ViewModel,
    effects::sprites::cutout_blocks,
    nodes::graph::node_of,
    prelude::*,
    view::{Viewpoint, sight},
};
use fyrox::{
    core::math::{get_barycentric_coords, plane::Plane, ray::Ray},
    gui::message::{ButtonState, MouseButton, OsEvent},
    scene::{camera::Camera, collider::BitMask},
};

/// What lies within this many metres of a panel is its mount, not an obstacle.
const MOUNT: f32 = 0.002;

/// Where a ray meets a [`Panel`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PanelHit {
    /// The panel.
    pub panel: Handle<Node>,
    /// In the interface's pixels, from its top left corner.
    pub pixel: Vector2<f32>,
    /// In the world.
    pub position: Vector3<f32>,
}

/// A mouse pointer or a crosshair that hovers over, drags and clicks the panels of one scene.
#[derive(Clone, Debug, Default)]
pub struct PanelPointer {
    hovered: Handle<Node>,
    /// The panel on which the button went down, which alone hears of its release.
    pressed: Handle<Node>,
    was_down: bool,
}

impl PanelPointer {
    /// Points along `ray`, with the button `down` or up. Call it every tick.
    ///
    /// The ray reaches as far as its `dir` is long, as those of `Camera::make_ray` do. Opaque
    /// geometry and cut-outs block it, whether or not they have colliders; a first-person tool does not.
    /// It passes through labels.
    pub fn update(&mut self, graph: &Graph, ray: &Ray, down: bool) -> Option<PanelHit> {
        let hit = nearest_hit(graph, ray);
        let hovered = hit.map_or(Handle::NONE, |hit| hit.panel);
        if self.hovered != hovered {
            let position = Vector2::repeat(-1.0);
            send(graph, self.hovered, OsEvent::CursorMoved { position });
            self.hovered = hovered;
        }
        if let Some(hit) = hit {
            let position = hit.pixel;
            send(graph, hovered, OsEvent::CursorMoved { position });
        }
        if down != self.was_down {
            self.was_down = down;
            let state = if down {
                self.pressed = hovered;
                ButtonState::Pressed
            } else {
                ButtonState::Released
            };
            let button = MouseButton::Left;
            send(graph, self.pressed, OsEvent::MouseInput { button, state });
        }
        hit
    }
}

fn send(graph: &Graph, panel: Handle<Node>, event: OsEvent) {
    if let Some(mut interface) = node_of(graph, panel).and_then(Panel::interface) {
        match event {
            OsEvent::CursorMoved { position } if position == interface.ui.cursor_position() => {}
            _ => interface.send_input(event),
        }
    }
}

fn nearest_hit(graph: &Graph, ray: &Ray) -> Option<PanelHit> {
    let eye = viewpoint(graph, ray);
    let ((on_tool, on_top), _, hit) = graph
        .linear_iter()
        .filter_map(Node::cast::<Panel>)
        .filter(|panel| panel.global_visibility() && panel.is_globally_enabled())
        .filter(|panel| panel.interface().is_some())
        .filter_map(|panel| {
            let tool = graph.find_component_up::<ViewModel>(panel.handle());
            let (along, hit) = meet(graph, panel, tool.map(|tool| tool.1), &eye, ray)?;
            Some(((tool.is_some(), *panel.on_top), along, hit))
        })
        // The tool is drawn over the world, so its screen comes first however far away it is.
        .min_by(|a, b| b.0.cmp(&a.0).then(a.1.total_cmp(&b.1)))?;
    let is_clear = || {
        let (direction, distance) = Vec3::from(hit.position - ray.origin).normalize_and_length();
        let reach = direction * (distance - MOUNT).max(0.0);
        !cutout_blocks(graph, &eye, &Ray::new(ray.origin, reach.into()))
            && sight::first_obstacle(graph, ray.origin.into(), reach, BitMask::all()).is_none()
    };
    (on_tool || on_top || is_clear()).then_some(hit)
}

/// The camera nearest to the ray's origin, or else one that looks along the ray.
fn viewpoint(graph: &Graph, ray: &Ray) -> Viewpoint {
    let cameras = graph.linear_iter().filter_map(Node::cast::<Camera>);
    let away = |camera: &Camera| ray.origin.metric_distance(&camera.global_position());
    let camera = cameras
        .filter(|camera| camera.is_enabled() && camera.is_globally_enabled())
        .min_by(|a, b| away(a).total_cmp(&away(b)));
    let along_ray = || {
        let back = -Vec3::from(ray.dir).normalize_or(Vec3::Z);
        let right = Vec3::Y.cross(back).normalize_or(Vec3::X);
        Viewpoint {
            position: ray.origin.into(),
            right,
            up: back.cross(right),
            back,
            projection: Mat4::IDENTITY,
        }
    };
    camera.map_or_else(along_ray, Viewpoint::of_camera)
}

/// The hit, and how far along the ray it lies, from 0 to 1.
fn meet(
    graph: &Graph,
    panel: &Panel,
    tool: Option<&ViewModel>,
    eye: &Viewpoint,
    ray: &Ray,
) -> Option<(f32, PanelHit)> {
    let transform = rectangle(panel, panel.pixels(), eye, Vec3::ZERO);
    let place = |x: f32, y: f32| -> Vec3 {
        let point = transform.transform_point3(Vec3::new(x, y, 0.0));
        tool.map_or(point, |tool| tool.to_world(graph, point.into()).into())
    };
    let corner = place(-0.5, 0.5);
    let (right, down) = (place(0.5, 0.5) - corner, place(-0.5, -0.5) - corner);
    let normal = right.cross(down);
    let along = ray.plane_intersection(&Plane::from_normal_and_point(
        &normal.into(),
        &corner.into(),
    )?);
    let position = (0.0..=1.0).contains(&along).then(|| ray.get_point(along))?;
    let [a, b, c] = [corner, corner + right, corner + down].map(Vector3::from);
    let (_, x, y) = get_barycentric_coords(&position, &a, &b, &c);
    let mut share = Vec2::new(x, y);
    if share.min_element() < 0.0 || share.max_element() > 1.0 {
        return None;
    }
    if normal.dot(ray.dir.into()) < 0.0 {
        share.x = 1.0 - share.x;
    }
    let hit = PanelHit {
        panel: panel.handle(),
        pixel: (share * Vec2::from(panel.pixels().cast::<f32>())).into(),
        position,
    };
    Some((along, hit))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Blend, Card, CardField, Facing, FieldCard, Picture};
    use fyrox::{
        asset::Resource,
        core::algebra::Matrix4,
        gui::{
            button::{ButtonBuilder, ButtonMessage},
            widget::WidgetBuilder,
        },
        resource::texture::{Texture, TextureKind, TexturePixelKind},
        scene::{
            base::BaseBuilder,
            mesh::{
                MeshBuilder,
                surface::{Surface, SurfaceData},
            },
        },
    };

    /// A default panel at the origin, whose top left quarter is a button.
    fn scene() -> (Graph, Handle<Node>) {
        let mut panel = Panel::default();
        ButtonBuilder::new(WidgetBuilder::new().with_width(256.0).with_height(160.0))
            .build(&mut panel.ui_mut().build_ctx());
        panel.interface().unwrap().advance(0.0);
        let mut graph = Graph::new();
        let panel = graph.add_node(Node::new(panel));
        graph.update_hierarchical_data();
        (graph, panel)
    }

    fn ray(x: f32, y: f32, from_z: f32) -> Ray {
        Ray::from_two_points(Vector3::new(x, y, from_z), Vector3::new(x, y, -from_z))
    }

    fn clicks(graph: &mut Graph, panel: Handle<Node>, moves: &[(Ray, bool)]) -> usize {
        let mut pointer = PanelPointer::default();
        for (ray, down) in moves {
            pointer.update(graph, ray, *down);
        }
        let panel = graph[panel].cast_mut::<Panel>().unwrap();
        std::iter::from_fn(|| panel.poll_message())
            .filter(|message| message.data() == Some(&ButtonMessage::Click))
            .count()
    }

    #[test]
    fn it_reads_left_to_right_from_both_sides() {
        let (graph, _) = scene();
        let pixel = |ray| nearest_hit(&graph, &ray).unwrap().pixel;
        assert_eq!(pixel(ray(-0.25, 0.15625, 2.0)), Vector2::new(128.0, 80.0));
        assert_eq!(pixel(ray(0.25, 0.15625, -2.0)), Vector2::new(128.0, 80.0));
    }

    #[test]
    fn a_click_needs_both_press_and_release_on_the_button() {
        let (mut graph, panel) = scene();
        let (on, off) = (ray(-0.25, 0.1, 2.0), ray(3.0, 0.1, 2.0));
        let mut count = |moves: &[_]| clicks(&mut graph, panel, moves);
        assert_eq!(count(&[(on, true), (on, false)]), 1);
        assert_eq!(count(&[(off, true), (on, true), (on, false)]), 0);
        assert_eq!(count(&[(on, true), (off, true), (off, false)]), 0);
    }

    #[test]
    fn a_short_ray_falls_short() {
        let (graph, _) = scene();
        let short = Ray::new(Vector3::new(0.0, 0.0, 2.0), Vector3::new(0.0, 0.0, -1.9));
        assert_eq!(nearest_hit(&graph, &short), None);
    }

    #[test]
    fn a_wall_with_no_collider_blocks_a_click() {
        let (mut graph, panel) = scene();
        let cube = SurfaceData::make_cube(Matrix4::new_translation(&Vector3::new(0.0, 0.0, 1.0)));
        MeshBuilder::new(BaseBuilder::new().with_frustum_culling(false))
            .with_surfaces(vec![Surface::new(Resource::new_embedded(cube))])
            .build(&mut graph);
        graph.update_hierarchical_data();
        let (through, from_behind) = (ray(-0.25, 0.1, 2.0), ray(0.25, 0.1, -2.0));
        let mut click = |ray| clicks(&mut graph, panel, &[(ray, true), (ray, false)]);
        assert_eq!((click(through), click(from_behind)), (0, 1));
    }

    #[test]
    fn a_cut_outs_opaque_pixels_block_a_click_and_its_clear_ones_do_not() {
        // Opaque on the left, clear on the right; 2 m wide and 1 m tall.
        let kind = TextureKind::Rectangle {
            width: 2,
            height: 1,
        };
        let texels = vec![9, 9, 9, 255, 9, 9, 9, 0];
        let texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, texels).unwrap();
        let picture = Picture {
            texture: Some(Resource::new_embedded(texture)),
            pixels_per_metre: 1.0,
            ..Picture::default()
        };
        let card = |facing, blend| {
            let mut card = Card::default();
            (*card.picture, *card.facing, *card.blend) = (picture.clone(), facing, blend);
            Node::new(card)
        };
        let mut field = CardField::default();
        (*field.picture, *field.facing) = (picture.clone(), Facing::Upright);
        field.cards.push(FieldCard {
            flip_x: true,
            ..FieldCard::new(Vector3::zeros(), 0)
        });

        for (node, z, blocked) in [
            (card(Facing::Upright, Blend::Cutout), 1.0, [true, false]),
            (card(Facing::Billboard, Blend::Cutout), 1.0, [true, false]),
            (Node::new(field), 1.0, [false, true]),
            (card(Facing::Upright, Blend::Alpha), 1.0, [false, false]),
            (card(Facing::Upright, Blend::Cutout), -1.0, [false, false]),
        ] {
            let (mut graph, _) = scene();
            let node = graph.add_node(node);
            graph[node].set_position(Vector3::new(0.0, 0.0, z));
            graph.update_hierarchical_data();
            let misses = |x| nearest_hit(&graph, &ray(x, 0.1, 2.0)).is_none();
            assert_eq!([misses(-0.25), misses(0.25)], blocked);
        }
    }
}
