//! Tiled maps, tilesets and worlds, in XML or JSON, as prefabs.
//!
//! Tiled's picture of the map is laid on the ground: its x is X, and its y, which runs down, is Z.
//! Tile layers become [`CardField`](crate::CardField)s under a [`Ground`], tile objects become
//! upright [`Card`](crate::Card)s, other objects pivots, and collision shapes 2D colliders.
//! If asked, `standing` then raises the props that the tile layers show.

mod colliders;
mod json;
mod layout;
mod objects;
mod pixels;
mod properties;
mod screen;
mod standing;
mod tile_layer;
mod tiles;
mod world;
mod xml;

use super::{Contents, Data, Imported, Prefab, Result, Source, limits::Limit, report};
use crate::{Facing, Ground, prelude::*};
use colliders::Colliders;
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};
use glam::vec2;
use layout::{MapGrid, Placement};
use properties::Chain;
use screen::Screened;
use standing::{LayerHint, MapSurvey, hints};
use std::{
    collections::HashMap,
    io::Cursor,
    path::{Path, PathBuf},
};
use tiled::{Layer, LayerType, Loader, Map, Orientation};
use tiles::Tiles;

const TILES_IN_TILESET: Limit = Limit::new("tiles in one tileset", 1 << 20);
const HEXAGON_WARNING: &str = "turned hexagonal tiles are drawn unturned";

/// Reads a map.
pub(super) fn read_map(source: &mut Source) -> Result<Imported> {
    let file = source.locate(source.path());
    read_maps(source, &[(file, Vec2::ZERO)], false)
}

/// Reads a world, with a pivot for each of its maps.
pub(super) fn read_world(source: &mut Source) -> Result<Imported> {
    let maps = world::read(source)?;
    read_maps(source, &maps, true)
}

/// The `tiled` crate, reading only what has been screened.
fn loader<'a>(
    source: &'a Source,
    screened: &'a Screened,
) -> Loader<tiled::DefaultResourceCache, impl tiled::ResourceReader + use<'a>> {
    Loader::with_reader(|path: &Path| {
        let text = screened.files.get(&source.locate(path));
        text.map(Cursor::new)
            .ok_or(std::io::Error::from(std::io::ErrorKind::NotFound))
    })
}

/// `places` has at least one map's file, and its corner in pixels. The first sets the scale.
fn read_maps(source: &mut Source, places: &[(PathBuf, Vec2)], is_world: bool) -> Result<Imported> {
    let (mut screened, mut maps) = (Screened::default(), HashMap::new());
    for (file, _) in places {
        screened.add_map(source, file)?;
    }
    let mut loader = loader(source, &screened);
    for (file, _) in places {
        if !maps.contains_key(file) {
            let map = loader.load_tmx_map(file);
            maps.insert(file, map.map_err(|error| source.error_in(file, error))?);
        }
    }
    drop(loader);

    let first = &maps[&places[0].0];
    let properties = Chain::default().then([&first.properties]);
    let stands_up = properties
        .flag("stand_up")
        .unwrap_or(source.map_options.stand_up);
    let mut builder = MapBuilder::new(source, &screened, MapGrid::of(first), &properties)?;
    builder.survey = stands_up.then(|| MapSurvey::new(builder.grid.cell));
    let mut opened = std::collections::HashSet::new();
    for (file, corner) in places {
        let map = &maps[file];
        for tileset in map.tilesets() {
            if opened.insert(std::sync::Arc::as_ptr(tileset)) {
                builder.tiles.open(builder.source, tileset)?;
            }
        }
        let mut scope = builder.root_scope(Chain::default().then([&map.properties]));
        scope.offset = *corner;
        if is_world {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            scope = builder.open_layer(&name, scope, false)?;
        }
        builder.add_map(map, &scope)?;
    }
    builder.finish()
}

/// Reads a tileset, which alone is shown as a map of each of its tiles.
pub(super) fn read_tileset(source: &mut Source) -> Result<Imported> {
    let (file, mut screened) = (source.locate(source.path()), Screened::default());
    screened.add(source, &file, "tileset")?;
    let tileset = loader(source, &screened).load_tsx_tileset(&file);
    let (tileset, screened) = (&tileset.map_err(|error| source.error(error))?, &screened);
    let cell = vec2(tileset.tile_width as f32, tileset.tile_height as f32).max(Vec2::ONE);
    let properties = Chain::default().then([&tileset.properties]);
    let mut builder = MapBuilder::new(
        source,
        screened,
        MapGrid::single(Orientation::Orthogonal, cell),
        &properties,
    )?;
    let root = builder.prefab.root();
    builder.prefab.graph[root].set_properties(properties.for_node());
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
    is_visible: bool,
    /// What the names of its layers say.
    hint: LayerHint,
    is_obstacle: bool,
}

impl Scope<'_> {
    /// Whether the map's own game takes it to be in the way. That makes no collider.
    fn obstructs(&self) -> bool {
        let names = ["solid", "collides", "collide", "collision", "blocked"];
        let said = names
            .into_iter()
            .find_map(|name| self.properties.flag(name));
        said.unwrap_or(self.is_obstacle)
    }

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
    /// How many things are upright.
    standing: usize,
    /// There is one if the map is to stand up.
    survey: Option<MapSurvey>,
}

impl<'a> MapBuilder<'a> {
    fn new(
        source: &'a mut Source,
        screened: &'a Screened,
        grid: MapGrid,
        properties: &Chain,
    ) -> Result<Self> {
        let pixels_per_metre = properties.number("pixels_per_metre").unwrap_or(grid.cell.x);
        let pixels_per_metre = pixels_per_metre / source.map_options.scale;
        if grid.cell.min_element() < 1.0
            || !(pixels_per_metre > 0.0 && pixels_per_metre.is_finite())
        {
            return Err(
                source.error("the tile size, pixels_per_metre and scale must be above zero")
            );
        }
        let prefab = Prefab::new(source.path());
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
            standing: 0,
            survey: None,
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
            is_visible: true,
            hint: LayerHint::None,
            is_obstacle: false,
        }
    }

    fn add_map(&mut self, map: &Map, scope: &Scope) -> Result<()> {
        (self.grid, self.next_order) = (MapGrid::of(map), 0);
        if self.grid.cell.min_element() < 1.0 {
            return Err(self
                .source
                .error_in(&map.source, "the tile size must be above zero"));
        }
        let properties = scope.properties.for_node();
        self.prefab.graph[scope.node].set_properties(properties);
        if let Some(survey) = &mut self.survey {
            let size = glam::uvec2(map.width, map.height).min(glam::UVec2::splat(1 << 24));
            let extent = self
                .grid
                .extent(size.as_ivec2())
                .map(|corner| corner + scope.offset);
            survey.extent = Some(standing::union(survey.extent.unwrap_or(extent), extent));
            let background = map
                .background_color
                .map(|it| Color::opaque(it.red, it.green, it.blue));
            survey.background = survey.background.or(background);
            survey.is_above_actors = false;
        }
        map.layers()
            .try_for_each(|layer| self.add_layer(layer, scope))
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
            is_visible: outer.is_visible && layer.visible,
            hint: match LayerHint::of(&layer.name) {
                LayerHint::None => outer.hint,
                hint => hint,
            },
            is_obstacle: outer.is_obstacle || hints::means_obstacle(&layer.name),
        };
        if let Some(survey) = &mut self.survey {
            survey.layer += 1;
            survey.is_above_actors |=
                matches!(content, LayerType::Objects(_)) && hints::means_actors(&layer.name);
        }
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
            LayerType::Image(image) => {
                self.add_image(&layer.name, &image, &layer.map().source, &scope)
            }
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

    fn add_image(
        &mut self,
        name: &str,
        layer: &tiled::ImageLayer,
        map: &Path,
        scope: &Scope,
    ) -> Result<()> {
        let Some(image) = &layer.image else {
            return Ok(());
        };
        if layer.repeat_x || layer.repeat_y {
            self.source.warn("a repeating image layer is drawn once");
        }
        let tile = self
            .tiles
            .whole(self.source, image, &scope.properties, map)?;
        let placement =
            Placement::in_cell(scope.offset + vec2(0.0, tile.size.y), tile.size, [false; 3]);
        let card = self.card(&tile, placement, scope, Facing::Flat);
        self.next_order += 1;
        if let Some(survey) = self.survey.as_mut().filter(|_| scope.is_visible) {
            survey.backdrops.push(placement.bounds());
        }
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
        if let Some(survey) = self.survey.take() {
            self.stand_up(survey)?;
        }
        let colliders = self
            .colliders
            .finish(&mut self.prefab, self.pixels_per_metre);
        let colliders = colliders.map_err(|cause| self.source.error(cause))?;
        Ok(Imported {
            contents: Contents::Map {
                layers: self.layers,
                objects: self.objects,
                colliders,
                standing: self.standing,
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
