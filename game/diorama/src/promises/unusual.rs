//! Finds every field of a node by reflection, so that no test can forget a new one.

use crate::{prelude::*, *};
use fyrox::{
    asset::{Resource, TypedResourceData},
    gui::{UserInterface, font::Font},
    resource::texture::Texture,
};
use std::{any::Any, collections::BTreeMap, fmt::Debug};
use strum::VariantNames;

/// Calls `visit` with the path, the description and the value of each field that has no fields of
/// ours inside it. The engine's `base` is left out.
pub fn each_field(
    object: &mut dyn Reflect,
    path: &str,
    visit: &mut dyn FnMut(&str, &FieldMetadata, &mut dyn Any),
) {
    object.fields_mut(&mut |fields| {
        for field in fields.iter_mut().filter(|field| field.name != "base") {
            let (path, metadata) = (format!("{path}.{}", field.name), field.metadata);
            let value = field.value.field_value_as_reflect_mut();
            let mut nested = false;
            if value.type_name().starts_with("fyrox_diorama") {
                value.fields_ref(&mut |fields| nested = !fields.is_empty());
            }
            if nested {
                each_field(value, &path, visit);
            } else {
                value.as_any_mut(&mut |value| visit(&path, metadata, value));
            }
        }
    });
}

/// Every field of `node`, as text.
pub fn describe(node: &mut Node) -> BTreeMap<String, String> {
    let (name, mut fields) = (node.name_owned(), BTreeMap::new());
    each_field(node, &name, &mut |path, _, value| {
        fields.insert(path.to_owned(), handle(path, value, None));
    });
    fields
}

/// Gives every field of `node` a value that is not its default, nor its neighbour's.
pub fn make_unusual(node: &mut Node) {
    let mut count = 0;
    each_field(node, "", &mut |path, _, value| {
        count += 1;
        handle(path, value, Some(count));
    });
    // As an edit would: a field that is not marked is not saved.
    if let Some(field) = node.cast_mut::<CardField>() {
        field.blend.mark_modified();
        field.cutoff.mark_modified();
    }
    if let Some(rig) = node.cast_mut::<Rig>() {
        rig.facing.mark_modified();
        rig.pixel_art.mark_modified();
    }
}

trait Unusual: Debug {
    fn change(&mut self, n: u8);

    fn text(&self) -> String {
        format!("{self:?}")
    }
}

/// Defines `handle`, which changes a value if it is given a number, and returns it as text.
macro_rules! types {
    (values { $($type:ty => |$old:pat_param, $n:pat_param| $new:expr,)* } enums { $($enum:ty),* } resources { $($data:ty),* }) => {
        $(impl Unusual for $type {
            fn change(&mut self, $n: u8) {
                let $old = &*self;
                *self = $new;
            }
        })*
        $(impl Unusual for $enum {
            fn change(&mut self, _: u8) {
                let other = Self::VARIANTS.iter().rfind(|name| **name != self.as_ref());
                *self = other.unwrap().parse().unwrap();
            }
        })*

        fn handle(path: &str, value: &mut dyn Any, change: Option<u8>) -> String {
            $(if let Some(value) = value.downcast_mut::<$type>() { return apply(value, change); })*
            $(if let Some(value) = value.downcast_mut::<$enum>() { return apply(value, change); })*
            $(if let Some(value) = value.downcast_mut::<Option<Resource<$data>>>() { return apply(value, change); })*
            panic!("{path} has a new type: add it to the list in {}", file!());
        }
    };
}

fn apply(value: &mut impl Unusual, change: Option<u8>) -> String {
    change.inspect(|&n| value.change(n));
    value.text()
}

impl<T: TypedResourceData> Unusual for Option<Resource<T>> {
    fn change(&mut self, n: u8) {
        *self = Some(Uuid::from_bytes([n; 16]).into());
    }

    fn text(&self) -> String {
        format!("{:?}", self.as_ref().map(Resource::resource_uuid))
    }
}

fn fraction(n: u8) -> f32 {
    f32::from(n) / 128.0 + 1.0 / 256.0
}

fn cell() -> Cell {
    let regions = vec![Rect::new(1, 2, 3, 4), Rect::new(5, 6, 7, 8)];
    Cell {
        regions,
        frame_ms: vec![9, 10],
        pivot: Some(Vector2::new(0.25, 0.75)),
    }
}

fn shader_properties(n: u8) -> Vec<ShaderProperty> {
    let mut look = Look::default();
    look.set_property("float", fraction(n));
    look.set_property("vec2", Vector2::new(1.0, 2.0));
    look.set_property("vec3", Vector3::new(3.0, 4.0, 5.0));
    look.set_property("colour", Color::from_rgba(6, 7, 8, 9));
    look.set_property("texture", ShaderValue::Texture(None));
    look.properties
}

fn field_cards() -> FieldCards {
    let plain = FieldCard {
        scale: 4.0,
        order: 6,
        tint: Color::opaque(7, 8, 9),
        ..FieldCard::new(Vector3::new(1.0, 2.0, 3.0), 5)
    };
    [
        FieldCard {
            flip_x: true,
            ..plain
        },
        FieldCard {
            flip_y: true,
            ..plain
        },
        FieldCard {
            transpose: true,
            ..plain
        },
    ]
    .into_iter()
    .collect()
}

types! {
    values {
        bool => |old, _| !old,
        i32 => |old, n| old - i32::from(n),
        u32 => |old, n| old + u32::from(n),
        f32 => |old, n| old + fraction(n),
        Option<f32> => |_, n| Some(50.0 + fraction(n)),
        String => |_, n| format!("é \"{n}\""),
        Color => |_, n| Color::from_rgba(n, n + 50, n + 100, n + 150),
        Vector2<f32> => |old, n| old + Vector2::new(fraction(n), 2.0),
        Vector2<u32> => |old, n| old + Vector2::new(n.into(), 1),
        Option<Vector2<f32>> => |_, n| Some(Vector2::new(fraction(n), 1.0)),
        Rect<u32> => |_, n| Rect::new(1, 2, 3, n.into()),
        Handle<Node> => |_, n| Handle::new(u32::from(n) % 8 + 1, 1),
        Vec<Handle<Node>> => |_, n| vec![Handle::new(u32::from(n) % 8 + 1, 1)],
        Vec<Cell> => |_, _| vec![cell()],
        Vec<FrameEvent> => |_, _| vec![FrameEvent::new("walk", 2, "step")],
        Vec<FrameRange> => |_, _| vec![FrameRange::new("walk", 1, 4).with_frame_ms(70).with_ping_pong(true)],
        Vec<Side> => |_, _| vec![Side::UpLeft, Side::Right],
        Vec<Pin> => |_, _| vec![Pin { bone: "head".into(), node: Handle::new(1, 1) }],
        Vec<ShaderProperty> => |_, n| shader_properties(n),
        Vec<Technique> => |_, _| Technique::ALL.to_vec(),
        FieldCards => |_, _| field_cards(),
    }
    enums { Anchor, Blend, BufferView, Facing, FocusMode, GroundKind, MarkShape, ViewSource }
    resources { Art, Clouds, Font, SpriteShader, StatusOverlay, Texture, UserInterface }
}
