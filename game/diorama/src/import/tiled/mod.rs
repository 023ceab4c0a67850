//! Tiled maps (.tmx) and tilesets (.tsx) as prefabs.
//!
//! Tiled's picture of the map is laid on the ground: its x is X, and its y, which runs down, is Z.
//! Tile layers become [`CardField`](crate::CardField)s under a [`Ground`], tile objects become
//! upright [`Card`](crate::Card)s, other objects pivots, and collision shapes 2D colliders.

mod colliders;
mod layout;
mod objects;
mod properties;
mod screen;
mod tile_layer;
mod tiles;
mod xml;

use super::{Contents, Data, Imported, Prefab, Result, Source, limits::Limit, report};
use crate::{Facing, Ground, prelude::*};
use colliders::Colliders;
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};
use glam::vec2;
use layout::{MapGrid, Placement};
use properties::Chain;
use screen::Screened;
use std::{io::Cursor, path::Path};
use tiled::{Layer, LayerType, Loader, Map, Orientation, Tileset};
use tiles::Tiles;

const TILES_IN_TILESET: Limit = Limit::new("tiles in one tileset", 1 << 20);
const HEXAGON_WARNING: &str = "turned hexagonal tiles are drawn unturned";

pub(super) fn read(source: &mut Source) -> Result<Imported> {
    let (file, is_map) = (source.path().to_owned(), source.extension() == "tmx");
    let mut screened = Screened::default();
    screened.add(
        source,
        &source.locate(&file),
        if is_map { "map" } else { "tileset" },
    )?;
    let mut loader = Loader::with_reader(|path: &Path| {
        let text = screened.files.get(&source.locate(path));
        text.map(Cursor::new)
            .ok_or(std::io::Error::from(std::io::ErrorKind::NotFound))
    });
    if is_map {
        let map = loader
            .load_tmx_map(&file)
            .map_err(|error| source.error(error))?;
        read_map(source, &screened, &map)
    } else {
        let tileset = loader
            .load_tsx_tileset(&file)
            .map_err(|error| source.error(error))?;
        read_tileset(source, &screened, &tileset)
    }
}

fn read_map(source: &mut Source, screened: &Screened, map: &Map) -> Result<Imported> {
    let properties = Chain::default().then([&map.properties]);
    let mut builder = MapBuilder::new(source, screened, MapGrid::of(map), &properties)?;
    for tileset in map.tilesets() {
        builder.tiles.open(builder.source, tileset)?;
    }
    let scope = builder.root_scope(properties);
    map.layers()
        .try_for_each(|layer| builder.add_layer(layer, &scope))?;
    builder.finish()
}

/// A tileset alone is shown as a map of each of its tiles.
fn read_tileset(source: &mut Source, screened: &Screened, tileset: &Tileset) -> Result<Imported> {
    let cell = vec2(tileset.tile_width as f32, tileset.tile_height as f32).max(Vec2::ONE);
    let properties = Chain::default().then([&tileset.properties]);
    let mut builder = MapBuilder::new(
        source,
        screened,
        MapGrid::single(Orientation::Orthogonal, cell),
        &properties,
    )?;
    let ids = builder.tiles.open(builder.source, tileset)?;
    let columns = ids.len().isqrt().max(1);
    let cells = ids
        .iter()
        .enumerate()
        .map(|(index, &id)| tile_layer::FilledCell {
            at: glam::ivec2((index % columns) as i32, (index / columns) as i32),
            tileset,
            id,
            flags: [false; 3],
        });
    let scope = builder.root_scope(Chain::default());
    let scope = builder.open_layer(&tileset.name, scope, true)?;
    builder.add_tiles(&tileset.name, cells, &scope)?;
    builder.finish()
}

/// What a layer passes on to what is in it.
#[derive(Clone)]
struct Scope<'a> {
    /// The layer's node.
    node: Handle<Node>,
    /// In pixels.
    offset: Vec2,
    /// sRGB, with the opacity as alpha.
    tint: Vec4,
    properties: Chain<'a>,
    /// Whether everything in it is in the way.
    is_solid: bool,
    is_additive: bool,
}

impl Scope<'_> {
    fn colour(&self) -> Color {
        let [red, green, blue, alpha] = (self.tint * 255.0)
            .round()
            .to_array()
            .map(|channel| channel as u8);
        Color::from_rgba(red, green, blue, alpha)
    }
}

/// A map on its way to being a prefab.
struct MapBuilder<'a> {
    source: &'a mut Source,
    tiles: Tiles<'a>,
    grid: MapGrid,
    pixels_per_metre: f32,
    prefab: Prefab,
    colliders: Colliders,
    /// The sort order that puts something flat over all that is flat so far.
    next_order: i32,
    layers: Vec<report::LayerSummary>,
    objects: usize,
}

impl<'a> MapBuilder<'a> {
    fn new(
        source: &'a mut Source,
        screened: &'a Screened,
        grid: MapGrid,
        properties: &Chain,
    ) -> Result<Self> {
        let pixels_per_metre = properties.number("pixels_per_metre").unwrap_or(grid.cell.x);
        if grid.cell.min_element() < 1.0 || pixels_per_metre <= 0.0 {
            return Err(source.error("the tile size and pixels_per_metre must be above zero"));
        }
        let mut prefab = Prefab::new(source.path());
        let root = prefab.root();
        prefab.graph[root].set_properties(properties.for_node());
        Ok(Self {
            source,
            tiles: Tiles::new(screened, pixels_per_metre),
            grid,
            pixels_per_metre,
            prefab,
            colliders: Colliders::default(),
            next_order: 0,
            layers: Vec::new(),
            objects: 0,
        })
    }

    fn root_scope<'m>(&self, properties: Chain<'m>) -> Scope<'m> {
        Scope {
            node: self.prefab.root(),
            offset: Vec2::ZERO,
            tint: Vec4::ONE,
            properties,
            is_solid: false,
            is_additive: false,
        }
    }

    fn add_layer(&mut self, layer: Layer, outer: &Scope) -> Result<()> {
        if (layer.parallax_x, layer.parallax_y) != (1.0, 1.0) {
            self.source
                .warn("parallax is not drawn: the layer lies on the ground");
        }
        let (class, content) = (&layer.user_type, layer.layer_type());
        let is_additive = layer.blend_mode == "add" && !matches!(content, LayerType::Group(_));
        if layer.blend_mode != "normal" && !is_additive {
            let mode = &layer.blend_mode;
            self.source
                .warn(format!("the blend mode \"{mode}\" is not drawn"));
        }
        let tint = layer.tint_color.map_or([255; 4], |tint| {
            [tint.red, tint.green, tint.blue, tint.alpha]
        });
        let tint = Vec4::from(tint.map(f32::from)) / 255.0
            * Vec3::ONE.extend(layer.opacity.clamp(0.0, 1.0));
        let scope = Scope {
            node: outer.node,
            offset: outer.offset + vec2(layer.offset_x, layer.offset_y),
            tint: outer.tint * tint,
            properties: outer.properties.then([&layer.properties]),
            is_solid: outer.is_solid || means_solid(&layer.name) || means_solid(class),
            is_additive,
        };
        let scope = self.open_layer(
            &layer.name,
            scope,
            matches!(content, LayerType::Tiles(_) | LayerType::Image(_)),
        )?;
        let node = &mut self.prefab.graph[scope.node];
        node.set_visibility(layer.visible);
        node.set_tag(class.to_owned());
        node.set_properties(Chain::default().then([&layer.properties]).for_node());
        match content {
            LayerType::Tiles(tiles) => {
                self.add_tiles(&layer.name, tile_layer::filled_cells(&tiles), &scope)
            }
            LayerType::Objects(objects) => self.add_objects(&objects, &scope),
            LayerType::Image(image) => self.add_image(&layer.name, &image, &scope),
            LayerType::Group(group) => group
                .layers()
                .try_for_each(|inner| self.add_layer(inner, &scope)),
        }
    }

    /// Adds a layer's node under the scope's, and returns the scope inside it.
    fn open_layer<'m>(&mut self, name: &str, scope: Scope<'m>, is_flat: bool) -> Result<Scope<'m>> {
        let is_flat = is_flat
            && scope
                .properties
                .facing(self.source)
                .is_none_or(|facing| facing == Facing::Flat);
        let node = match scope.properties.ground(self.source).filter(|_| is_flat) {
            Some(kind) => {
                let mut ground = Ground::new(BaseBuilder::new());
                *ground.kind = kind;
                Node::new(ground)
            }
            None => PivotBuilder::new(BaseBuilder::new()).build_node(),
        };
        let node = self.add(
            scope.node,
            if name.is_empty() { "layer" } else { name },
            node,
        )?;
        Ok(Scope { node, ..scope })
    }

    fn add_image(&mut self, name: &str, layer: &tiled::ImageLayer, scope: &Scope) -> Result<()> {
        let Some(image) = &layer.image else {
            return Ok(());
        };
        if layer.repeat_x || layer.repeat_y {
            self.source.warn("a repeating image layer is drawn once");
        }
        let tile = self.tiles.whole(self.source, image, &scope.properties)?;
        let placement =
            Placement::in_cell(scope.offset + vec2(0.0, tile.size.y), tile.size, [false; 3]);
        let card = self.card(&tile, placement, scope, Facing::Flat);
        self.next_order += 1;
        self.add(scope.node, &format!("{name} picture"), Node::new(card))
            .map(drop)
    }

    fn add(&mut self, parent: Handle<Node>, name: &str, node: Node) -> Result<Handle<Node>> {
        self.prefab
            .add(parent, name, node)
            .map_err(|cause| self.source.error(cause))
    }

    /// From the map's pixels to the prefab's metres.
    fn position(&self, pixels: Vec2, elevation: f32) -> Vector3<f32> {
        Vector3::new(
            pixels.x / self.pixels_per_metre,
            elevation,
            pixels.y / self.pixels_per_metre,
        )
    }

    fn finish(mut self) -> Result<Imported> {
        let colliders = self
            .colliders
            .finish(&mut self.prefab, self.pixels_per_metre);
        let colliders = colliders.map_err(|cause| self.source.error(cause))?;
        Ok(Imported {
            contents: Contents::Map {
                layers: self.layers,
                objects: self.objects,
                colliders,
            },
            data: Data::Map(self.prefab),
        })
    }
}

/// Whether a name or a class is one that mappers give to what is in the way.
fn means_solid(name: &str) -> bool {
    ["collision", "collisions", "collider", "colliders", "solid"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(name))
}
