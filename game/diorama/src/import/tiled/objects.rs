//! Objects: those with a tile as cards, the others as pivots, and their shapes as colliders.

use super::{
    MapBuilder, Scope,
    colliders::Role,
    layout::Placement,
    means_solid,
    properties::Chain,
    standing::{PieceKind, ShownBy, hints},
    tiles::Tile,
};
use crate::{
    Art, ArtResource, Blend, Card, Facing, Look,
    assets::art::{Content, SpriteSheet},
    import::Result,
    prelude::*,
};
use fyrox::{
    core::algebra::UnitQuaternion,
    scene::{
        base::{BaseBuilder, Property, PropertyValue},
        pivot::PivotBuilder,
        transform::TransformBuilder,
    },
};
use glam::{Affine2, BVec2, vec2};
use tiled::{
    DrawOrder, Object, ObjectAlignment, ObjectLayer, ObjectShape, ObjectTile, Orientation,
};

/// An object's card, whose place among the others is known only when its layer has been read.
enum Unordered {
    Flat(Handle<Node>),
    Upright(PieceKind, Placement, ShownBy),
}

impl MapBuilder<'_> {
    pub(super) fn add_objects(&mut self, objects: &ObjectLayer, layer: &Scope) -> Result<()> {
        let (first_order, mut flat) = (self.next_order, Vec::new());
        let mut upright = Vec::new();
        for object in objects.objects() {
            let row = self.grid.object(&object).translation.y;
            match self.add_object(object, layer)? {
                Some(Unordered::Flat(card)) => flat.push((row, card)),
                Some(Unordered::Upright(kind, placement, card)) => {
                    upright.push((row, kind, placement, card))
                }
                None => {}
            }
        }
        if objects.draw_order == DrawOrder::TopDown {
            flat.sort_by(|a, b| a.0.total_cmp(&b.0));
            upright.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        if let Some(survey) = &mut self.survey {
            for (_, kind, placement, card) in upright {
                survey.add_object(kind, placement, card);
            }
        }
        for (order, (_, card)) in (first_order..).zip(flat) {
            if let Some(card) = self.prefab.graph[card].cast_mut::<Card>() {
                card.look.sort_order = order;
            }
        }
        Ok(())
    }

    /// Returns the object's card, unless a property sets its order.
    fn add_object(&mut self, object: Object, layer: &Scope) -> Result<Option<Unordered>> {
        self.objects += 1;
        let tile = object.get_tile();
        let data = tile.and_then(|tile| tile.get_tile());
        let own = || {
            data.iter()
                .map(|data| &data.properties)
                .chain([&object.properties])
        };
        let mut scope = Scope {
            properties: layer.properties.then(own()),
            ..layer.clone()
        };
        scope.tint.w *= object.opacity.clamp(0.0, 1.0);
        if let Some(tile) = tile {
            scope.properties = scope.properties.over(&tile.get_tileset().properties);
        }
        let class = match (object.user_type.as_str(), &data) {
            ("", Some(data)) => &data.user_type,
            (class, _) => class,
        };
        scope.is_solid |= means_solid(class);
        scope.is_visible &= object.visible;
        scope.is_obstacle |= hints::means_obstacle(class);

        // An object's id stays when others are added or removed, so its name does too.
        let name = match [&object.name, class, "object"]
            .into_iter()
            .find(|name| !name.is_empty())
        {
            Some(name) if name == object.name && !self.prefab.has(name) => name.to_owned(),
            name => format!("{} #{}", name.unwrap_or_default(), object.id()),
        };
        let role = if scope.properties.flag("sensor") == Some(true) {
            Role::Sensor(&name)
        } else {
            Role::Wall
        };
        let mut properties = Chain::default().then(own()).for_node();
        let card = match tile {
            Some(tile) => self.tile_object(object, tile, &scope, role)?,
            None => None,
        };
        let (mut node, shown) = match card {
            Some((card, tile, placement)) => {
                let facing = *card.facing;
                (Node::new(card), Some((facing, tile, placement)))
            }
            None => (
                self.shape_object(object, &scope, role, &mut properties)?,
                None,
            ),
        };
        node.set_visibility(object.visible);
        node.set_tag(class.to_owned());
        node.set_properties(properties);
        let position = node.local_transform().position().xz() * self.pixels_per_metre;
        let node = self.add(scope.node, &name, node)?;
        if let Some(survey) = &mut self.survey
            && (hints::means_start(&object.name) || hints::means_start(class))
        {
            survey.player.get_or_insert(position.into());
        }

        let properties = &scope.properties;
        let is_free = properties.number("sort_order").is_none();
        Ok(match shown {
            Some((Facing::Flat, ..)) => is_free.then_some(Unordered::Flat(node)),
            Some((Facing::Upright, tile, placement)) => {
                self.standing += 1;
                let is_free = is_free && properties.elevation() == 0.0;
                let foot = placement.foot(properties.number("pivot_y").unwrap_or(0.0));
                let kind = self.piece_kind(&tile, &scope).filter(|_| is_free);
                kind.map(|kind| Unordered::Upright(kind, placement, ShownBy::Card { node, foot }))
            }
            _ => None,
        })
    }

    fn tile_object(
        &mut self,
        object: Object,
        shown: ObjectTile,
        scope: &Scope,
        role: Role,
    ) -> Result<Option<(Card, Tile, Placement)>> {
        let Some(tile) = self
            .tiles
            .tile(self.source, shown.get_tileset(), shown.id())?
        else {
            return Ok(None);
        };
        let size = match object.shape {
            ObjectShape::Rect { width, height } if width > 0.0 && height > 0.0 => {
                vec2(width, height)
            }
            _ => tile.size,
        };
        let anchor = anchor(shown.get_tileset().object_alignment, self.grid.orientation);
        let scale = tile.scale_for(size);
        let to_centre = (0.5 - anchor) * size + tile.offset * scale;
        let turn = Vec2::from_angle(object.rotation.to_radians());
        let placement = Placement {
            centre: scope.offset + self.grid.object(&object).translation + turn.rotate(to_centre),
            size: tile.size,
            scale,
            clockwise: object.rotation,
            flip: BVec2::new(shown.flip_h, shown.flip_v),
        };
        self.add_tile_colliders(&tile, placement, scope, role)?;
        let card = self.card(&tile, placement, scope, Facing::Upright);
        self.next_order += i32::from(*card.facing == Facing::Flat);
        Ok(Some((card, tile, placement)))
    }

    /// A pivot at the middle of a shape that has a size, or at the origin of any other.
    fn shape_object(
        &mut self,
        object: Object,
        scope: &Scope,
        role: Role,
        properties: &mut Vec<Property>,
    ) -> Result<Node> {
        let place = Affine2::from_translation(scope.offset) * self.grid.object(&object);
        if is_in_the_way(scope, role) {
            self.colliders
                .add(&object.shape, place, role)
                .map_err(|cause| self.source.error(cause))?;
        } else if let Some(survey) = self.survey.as_mut().filter(|_| scope.obstructs()) {
            let added = survey.obstacles.add(&object.shape, place, role);
            added.map_err(|cause| self.source.error(cause))?;
        }
        let mut note = |name: &str, value| {
            if !properties.iter().any(|property| property.name == name) {
                properties.push(Property {
                    name: name.to_owned(),
                    value,
                });
            }
        };
        let mut middle = Vec2::ZERO;
        match &object.shape {
            &(ObjectShape::Rect { width, height }
            | ObjectShape::Ellipse { width, height }
            | ObjectShape::Capsule { width, height }) => {
                middle = vec2(width, height) / 2.0;
                note("width", PropertyValue::F32(width / self.pixels_per_metre));
                note("height", PropertyValue::F32(height / self.pixels_per_metre));
            }
            ObjectShape::Polygon { points } | ObjectShape::Polyline { points } => {
                let points = points.iter().map(|&point| {
                    self.grid.objects().transform_vector2(point.into()) / self.pixels_per_metre
                });
                let points: Vec<_> = points
                    .map(|point| format!("{},{}", point.x, point.y))
                    .collect();
                note("points", PropertyValue::String(points.join(" ")));
            }
            ObjectShape::Text { .. } => self.source.warn("text objects are not drawn"),
            ObjectShape::Point(..) => {}
        }
        let transform = TransformBuilder::new()
            .with_local_position(
                self.position(place.transform_point2(middle), scope.properties.elevation()),
            )
            .with_local_rotation(UnitQuaternion::from_axis_angle(
                &Vector3::y_axis(),
                -object.rotation.to_radians(),
            ));
        Ok(
            PivotBuilder::new(BaseBuilder::new().with_local_transform(transform.build()))
                .build_node(),
        )
    }

    /// A tile's own shapes, or all of it if it has none but is said to be in the way.
    pub(super) fn add_tile_colliders(
        &mut self,
        tile: &Tile,
        placement: Placement,
        scope: &Scope,
        role: Role,
    ) -> Result<()> {
        let whole = [(
            ObjectShape::Rect {
                width: tile.size.x,
                height: tile.size.y,
            },
            Affine2::IDENTITY,
        )];
        let shapes = match &tile.shapes[..] {
            _ if role == Role::Wall && scope.properties.flag("solid") == Some(false) => &[],
            [] if is_in_the_way(scope, role) => &whole[..],
            shapes => shapes,
        };
        let added = shapes.iter().try_for_each(|(shape, place)| {
            self.colliders
                .add(shape, placement.transform() * *place, role)
        });
        added.map_err(|cause| self.source.error(cause))
    }

    /// A card that a top-down camera sees where Tiled draws the tile.
    pub(super) fn card(
        &mut self,
        tile: &Tile,
        placement: Placement,
        scope: &Scope,
        facing: Facing,
    ) -> Card {
        let properties = &scope.properties;
        let facing = properties.facing(self.source).unwrap_or(facing);
        let anchor = match facing {
            Facing::Upright => placement.foot(properties.number("pivot_y").unwrap_or(0.0)),
            _ => placement.centre,
        };
        let Vec2 {
            x: across,
            y: along,
        } = placement.scale;
        let scale = if facing == Facing::Flat {
            Vector3::new(across, 1.0, along)
        } else {
            Vector3::new(across, along, 1.0)
        };
        let transform = TransformBuilder::new()
            .with_local_position(self.position(anchor, properties.elevation()))
            .with_local_scale(scale);

        let mut card = Card::new(BaseBuilder::new().with_local_transform(transform.build()));
        *card.picture = tile.picture.clone();
        *card.look = Look {
            flip_x: placement.flip.x,
            flip_y: placement.flip.y,
            ..self.look(tile, scope, facing)
        };
        *card.facing = facing;
        let is_soft = tile.pixels.is_translucent() && properties.blend(self.source).is_none();
        *card.blend = match self.blend(scope) {
            Blend::Cutout if is_soft => Blend::Alpha,
            blend => blend,
        };
        *card.pivot = Some(placement.pivot_at(anchor).into());
        *card.angle = -placement.clockwise;
        match (&tile.frames[..], card.picture.texture.clone()) {
            (frames @ [_, _, ..], Some(texture)) => {
                let sheet = SpriteSheet {
                    texture,
                    frames: frames.to_vec(),
                    tags: Vec::new(),
                };
                card.picture.art = Some(ArtResource::new_embedded(Art {
                    content: Content::Sheet(sheet),
                }));
            }
            (frames, _) => *card.region = frames[0].region,
        }
        card
    }

    pub(super) fn look(&self, tile: &Tile, scope: &Scope, facing: Facing) -> Look {
        let number = |name| scope.properties.number(name);
        let order = if facing == Facing::Flat {
            self.next_order
        } else {
            0
        };
        Look {
            tint: scope.colour(),
            emission: number("emission_strength")
                .unwrap_or(tile.picture.emission_map.is_some().into()),
            sort_order: number("sort_order").map_or(order, |order| order as i32),
            sway: number("sway").unwrap_or(0.0),
            ..Look::default()
        }
    }

    pub(super) fn blend(&mut self, scope: &Scope) -> Blend {
        let usual = if scope.is_additive {
            Blend::Additive
        } else if scope.colour().a < 255 {
            Blend::Alpha
        } else {
            Blend::Cutout
        };
        scope.properties.blend(self.source).unwrap_or(usual)
    }
}

/// The point of a tile object that its position names, from (0, 0) at the top left to (1, 1).
fn anchor(alignment: ObjectAlignment, orientation: Orientation) -> Vec2 {
    match alignment {
        ObjectAlignment::TopLeft => vec2(0.0, 0.0),
        ObjectAlignment::Top => vec2(0.5, 0.0),
        ObjectAlignment::TopRight => vec2(1.0, 0.0),
        ObjectAlignment::Left => vec2(0.0, 0.5),
        ObjectAlignment::Center => vec2(0.5, 0.5),
        ObjectAlignment::Right => vec2(1.0, 0.5),
        ObjectAlignment::Unspecified if orientation == Orientation::Isometric => vec2(0.5, 1.0),
        ObjectAlignment::Unspecified | ObjectAlignment::BottomLeft => vec2(0.0, 1.0),
        ObjectAlignment::Bottom => vec2(0.5, 1.0),
        ObjectAlignment::BottomRight => vec2(1.0, 1.0),
    }
}

fn is_in_the_way(scope: &Scope, role: Role) -> bool {
    role != Role::Wall || scope.properties.flag("solid").unwrap_or(scope.is_solid)
}
