//! A builder for each node, as the engine's nodes have.

mod options;
#[cfg(test)]
mod tests;

use crate::{
    Anchor, ArtResource, Blend, BufferView, Card, CardField, Cell, CloudsResource, DepthOfField,
    Directions, Facing, FieldCard, Flipbook, Focus, Fog, Glow, Grade, Ground, GroundKind, Label,
    Look, Mark, MarkShape, Outline, Panel, Picture, Pin, Reflections, Rig, Solid, SpriteAnchor,
    Stage, StatusResource, Technique, ViewModel, Wind, prelude::*,
};
use fyrox::{
    asset::Resource, core::pool::ObjectOrVariant, gui::UserInterface, scene::base::BaseBuilder,
};

/// What a `with_` method takes for a field, and how it converts that.
macro_rules! argument {
    (type [Handle]) => { impl IntoIterator<Item = Handle<impl ObjectOrVariant<Node>>> };
    (type [$item:ty]) => { impl IntoIterator<Item = $item> };
    (type (Handle)) => { Handle<impl ObjectOrVariant<Node>> };
    (type ($type:ty)) => { $type };
    ($value:ident [Handle]) => { $value.into_iter().map(Handle::to_base).collect() };
    ($value:ident [$item:ty]) => { $value.into_iter().collect() };
    ($value:ident (Handle)) => { $value.to_base() };
    ($value:ident ($type:ty)) => { $value.into() };
}
use argument;

/// Defines a node's builder. Each line is a method, the field that it sets, and what it takes:
/// `(Type)`, or `[Item]` for a list.
macro_rules! builder {
    ($builder:ident, $build:ident -> $node:ident { $($method:ident $field:ident $takes:tt)* }) => {
        #[doc = concat!("Builds a [`", stringify!($node), "`], whose page has an example.")]
        #[derive(Debug)]
        #[must_use]
        pub struct $builder($node);

        #[allow(clippy::useless_conversion)]
        impl $builder {
            /// Every field starts at its default.
            pub fn new(base: BaseBuilder) -> Self {
                Self($node::new(base))
            }

            $(
                #[doc = concat!("Sets [`", stringify!($node), "::", stringify!($field), "`](", stringify!($node), "#structfield.", stringify!($field), ").")]
                pub fn $method(mut self, $field: argument!(type $takes)) -> Self {
                    *self.0.$field = argument!($field $takes);
                    self
                }
            )*

            /// The node, as its own type.
            pub fn $build(self) -> $node {
                self.0
            }

            /// The node, not yet in any graph.
            pub fn build_node(self) -> Node {
                Node::new(self.0)
            }

            /// Adds the node to `graph`.
            pub fn build(self, graph: &mut Graph) -> Handle<$node> {
                graph.add_node(self.build_node()).to_variant()
            }
        }
    };
}

builder!(CardBuilder, build_card -> Card {
    with_picture picture (Picture)
    with_look look (Look)
    with_facing facing (Facing)
    with_blend blend (Blend)
    with_being being (bool)
    with_cutoff cutoff (f32)
    with_region region (Rect<u32>)
    with_pivot pivot (Vector2<f32>)
    with_angle angle (f32)
    with_flipbook flipbook (Flipbook)
    with_directions directions (Directions)
});

builder!(CardFieldBuilder, build_card_field -> CardField {
    with_picture picture (Picture)
    with_look look (Look)
    with_facing facing (Facing)
    with_blend blend (Blend)
    with_cutoff cutoff (f32)
    with_cells cells [Cell]
    with_cards cards [FieldCard]
});

builder!(FocusBuilder, build_focus -> Focus {
    with_camera camera (Handle)
});

builder!(GroundBuilder, build_ground -> Ground {
    with_kind kind (GroundKind)
    with_water_colour water_colour (Color)
    with_foam_colour foam_colour (Color)
    with_reflections reflections (Reflections)
    with_wading_depth wading_depth (f32)
    with_clouds clouds (CloudsResource)
});

builder!(MarkBuilder, build_mark -> Mark {
    with_shape shape (MarkShape)
    with_texture texture (TextureResource)
    with_colour colour (Color)
    with_radius radius (f32)
    with_edge edge (f32)
    with_fill fill (f32)
    with_reach reach (f32)
    with_lit lit (bool)
    with_sort_order sort_order (i32)
});

builder!(PanelBuilder, build_panel -> Panel {
    with_layout layout (Resource<UserInterface>)
    with_size size (Vector2<f32>)
    with_resolution resolution (Vector2<u32>)
    with_background background (Color)
    with_label label (Label)
    with_pivot pivot (Vector2<f32>)
    with_faces_camera faces_camera (bool)
    with_screen_height screen_height (f32)
    with_on_top on_top (bool)
});

impl PanelBuilder {
    /// Starts from a name tag: `text` on a clear background, standing on the node and facing the
    /// camera. A line is a twenty-fourth of the picture's height, however far away it is.
    pub fn label(base: BaseBuilder, text: impl Into<String>) -> Self {
        Self::new(base)
            .with_label(Label::new(text))
            .with_background(Color::TRANSPARENT)
            .with_resolution(Vector2::new(576, 48))
            .with_size(Vector2::new(3.6, 0.3))
            .with_pivot(Vector2::new(0.5, 0.0))
            .with_faces_camera(true)
            .with_screen_height(1.0 / 24.0)
    }
}

builder!(RigBuilder, build_rig -> Rig {
    with_art art (ArtResource)
    with_look look (Look)
    with_facing facing (Facing)
    with_pixel_art pixel_art (bool)
    with_pixels_per_metre pixels_per_metre (f32)
    with_skin skin (impl Into<String>)
    with_clip clip (impl Into<String>)
    with_looping looping (bool)
    with_time time (f32)
    with_speed speed (f32)
    with_pins pins [Pin]
});

builder!(SolidBuilder, build_solid -> Solid {
    with_fade fade (f32)
    with_stump_height stump_height (f32)
    with_dither_size dither_size (f32)
    with_highlight highlight (Color)
    with_status status (StatusResource)
});

builder!(SpriteAnchorBuilder, build_sprite_anchor -> SpriteAnchor {
    with_point point (Vector2<f32>)
    with_bone bone (impl Into<String>)
    with_offset offset (Vector2<f32>)
    with_clearance clearance (f32)
});

builder!(StageBuilder, build_stage -> Stage {
    with_focus focus (Handle)
    with_outline outline (Outline)
    with_fog fog (Fog)
    with_glow glow (Glow)
    with_grade grade (Grade)
    with_depth_of_field depth_of_field (DepthOfField)
    with_wind wind (Wind)
    with_clouds clouds (CloudsResource)
    with_off off [Technique]
    with_view view (BufferView)
    with_frozen_camera frozen_camera (Handle)
    with_cameras cameras [Handle]
});

builder!(ViewModelBuilder, build_view_model -> ViewModel {
    with_fov fov (f32)
    with_anchor anchor (Anchor)
    with_left_handed left_handed (bool)
    with_shadow_proxy shadow_proxy (Handle)
});
