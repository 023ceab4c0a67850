//! Imported models and maps, as they are drawn.

use crate::{
    Check, Verdict, ensure,
    picture::{BLACK, BLUE, GREEN, Picture, RED, WHITE, YELLOW},
    set::{Id, Set},
};
use fyrox::{
    core::color::Color,
    graph::SceneGraph,
    material::{Material, MaterialResource},
    resource::{
        model::ModelResourceExtension,
        texture::{Texture, TextureKind, TexturePixelKind, TextureResource},
    },
    scene::mesh::Mesh,
};
use fyrox_diorama::import::{self, Asset};
use glam::{IVec2, Vec3, ivec2};
use image::RgbaImage;

pub const CHECKS: &[Check] = &[
    Check::new("model-materials", model_materials, "opaque:"),
    Check::new("model-unlit", model_unlit, "unlit:"),
    Check::new("model-glass", model_glass, "behind the glass:"),
    Check::new(
        "model-linear-filter",
        model_linear_filter,
        "between red and green:",
    ),
    Check::new("map-blend", map_blend, "half clear:"),
    Check::without_control("map-flips", map_flips, "Tiled's own rules are the answer"),
];

/// Adds the prefab in `text`. Beside it are `tile.png`, which is red and green over blue and
/// `fourth`, and `quad.bin`.
fn add_prefab(set: &mut Set, name: &str, text: &str, fourth: Color) -> Id {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let texels = [RED, GREEN, BLUE, fourth].map(|texel| [texel.r, texel.g, texel.b, texel.a]);
    let tile = RgbaImage::from_raw(2, 2, texels.concat()).expect("the size fits");
    tile.save(folder.path().join("tile.png"))
        .expect("the folder can be written");
    // A strip of four corners, each with a position, a texture coordinate and a yellow colour.
    let corners = [[0.0_f32, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]];
    let numbers = corners
        .into_iter()
        .flat_map(|[x, y]| [x - 0.5, y - 0.5, 0.0, x, 1.0 - y, 1.0, 1.0, 0.0]);
    let quad: Vec<_> = numbers.flat_map(f32::to_le_bytes).collect();
    for (name, bytes) in [("quad.bin", &quad[..]), (name, text.as_bytes())] {
        std::fs::write(folder.path().join(name), bytes).expect("the folder can be written");
    }
    match import::load(folder.path().join(name))
        .expect("the file is sound")
        .asset
    {
        Asset::Model(prefab) | Asset::Map(prefab) => prefab.instantiate(&mut set.scene),
        _ => unreachable!("{name} is a prefab"),
    }
}

/// Whether the square of 32 pixels about `centre` has these quarters, row by row.
fn has_quarters(picture: &Picture, what: &str, centre: IVec2, expected: [Color; 4]) -> Verdict {
    for (offset, colour) in [[-8, -8], [8, -8], [-8, 8], [8, 8]]
        .into_iter()
        .zip(expected)
    {
        let pixel = centre + IVec2::from(offset);
        ensure!(
            picture.is(pixel, colour),
            "{what}: {:?} at {offset:?}, not {colour:?}",
            picture.at(pixel)
        );
    }
    Ok(())
}

/// A model whose meshes use `quad.bin`, and `tile.png` with this OpenGL filter.
fn quads(nodes: &str, meshes: &str, materials: &str, filter: u32) -> String {
    format!(
        r#"{{"asset": {{"version": "2.0"}}, "nodes": [{nodes}], "meshes": [{meshes}], "materials": [{materials}],
        "textures": [{{"source": 0, "sampler": 0}}], "samplers": [{{"magFilter": {filter}}}], "images": [{{"uri": "tile.png"}}],
        "buffers": [{{"uri": "quad.bin", "byteLength": 128}}], "bufferViews": [{{"buffer": 0, "byteLength": 128, "byteStride": 32}}],
        "accessors": [
            {{"bufferView": 0, "count": 4, "componentType": 5126, "type": "VEC3"}},
            {{"bufferView": 0, "count": 4, "componentType": 5126, "type": "VEC2", "byteOffset": 12}},
            {{"bufferView": 0, "count": 4, "componentType": 5126, "type": "VEC3", "byteOffset": 20}}]}}"#
    )
}

/// Adds a quad of 4 metres, `z` metres towards the camera.
fn add_quad(set: &mut Set, material: &str, z: f32) -> Id {
    let node = format!(r#"{{"mesh": 0, "scale": [4, 4, 4], "translation": [0, 0, {z}]}}"#);
    let mesh = r#"{"primitives": [{"mode": 5, "material": 0, "attributes": {"POSITION": 0, "TEXCOORD_0": 1}}]}"#;
    add_prefab(set, "quad.gltf", &quads(&node, mesh, material, 9729), WHITE)
}

const MIDDLE: IVec2 = ivec2(160, 90);

/// An unlit material has its colour in the dark. The control is the plain one, which stands in for it.
fn model_unlit(control: bool) -> Verdict {
    let extension = if control {
        ""
    } else {
        r#""KHR_materials_unlit": {}"#
    };
    let material = format!(
        r#"{{"pbrMetallicRoughness": {{"metallicFactor": 0, "baseColorFactor": [1, 1, 0, 1]}}, "extensions": {{{extension}}}}}"#
    );
    let mut set = Set::level();
    set.scene.rendering_options.ambient_lighting_color = BLACK;
    add_quad(&mut set, &material, 0.0);
    let picture = set.shoot();
    ensure!(
        picture.is(MIDDLE, YELLOW),
        "unlit: {:?}",
        picture.at(MIDDLE)
    );
    Ok(())
}

/// A red wall shows through clear glass. The control is the plain material.
fn model_glass(control: bool) -> Verdict {
    let factor = u8::from(!control);
    let glass = format!(
        r#"{{"pbrMetallicRoughness": {{"metallicFactor": 0, "roughnessFactor": 0}}, "extensions": {{"KHR_materials_transmission": {{"transmissionFactor": {factor}}}}}}}"#
    );
    let wall =
        r#"{"pbrMetallicRoughness": {"metallicFactor": 0, "baseColorFactor": [1, 0, 0, 1]}}"#;
    let mut set = Set::level();
    add_quad(&mut set, wall, 0.0);
    add_quad(&mut set, &glass, 1.0);
    let seen @ [red, green, _] = set.shoot().at(MIDDLE);
    ensure!(
        red > 200 && (20..110).contains(&green),
        "behind the glass: {seen:?}"
    );
    Ok(())
}

/// Half way between two texels there is half of each one's light. The control filters their sRGB.
fn model_linear_filter(control: bool) -> Verdict {
    let material =
        r#"{"pbrMetallicRoughness": {"metallicFactor": 0, "baseColorTexture": {"index": 0}}}"#;
    let mut set = Set::level();
    add_quad(&mut set, material, 0.0);
    let meshes = set
        .scene
        .graph
        .linear_iter()
        .filter_map(|node| node.cast::<Mesh>());
    for surface in meshes.filter(|_| control).flat_map(Mesh::surfaces) {
        let mut material = surface.material().data_ref();
        let texels = [RED, GREEN, BLUE, WHITE]
            .map(|it| [it.r, it.g, it.b, 255])
            .concat();
        let size = TextureKind::Rectangle {
            width: 2,
            height: 2,
        };
        let plain = Texture::from_bytes(size, TexturePixelKind::RGBA8, texels);
        material.bind("diffuseTexture", plain.map(TextureResource::new_embedded));
        material.set_property("diffuseIsLinear", false);
    }
    let seen @ [red, green, _] = set.shoot().at(MIDDLE - ivec2(0, 32));
    ensure!(
        red.min(green) > 165,
        "between red and green: {seen:?}, not 188 of each"
    );
    Ok(())
}

/// A half-clear pixel is blended in sRGB, as Tiled does, and a later layer still covers it. The
/// control cuts the tiles out.
fn map_blend(control: bool) -> Verdict {
    let blend = if control { "cutout" } else { "" };
    let layer = |cells| {
        format!(r#"<layer width="2" height="1"><data encoding="csv">{cells}</data></layer>"#)
    };
    let text = format!(
        r#"<map orientation="orthogonal" width="2" height="1" tilewidth="1" tileheight="1">
        <properties><property name="blend" value="{blend}"/></properties>
        <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="tile.png"/></tileset>{}</map>"#,
        ["1,1", "4,4", "0,2"].map(layer).concat()
    );
    let mut set = Set::level();
    set.orbit(Vec3::new(1.0, 0.0, 0.5), 0.0, 90.0);
    add_prefab(
        &mut set,
        "shade.tmx",
        &text,
        Color::from_rgba(0, 0, 255, 102),
    );
    let picture = set.shoot();
    let [shaded, covered] = [-16, 16].map(|x| MIDDLE + ivec2(x, 0));
    let seen @ [red, _, blue] = picture.at(shaded);
    ensure!(
        red.abs_diff(153) < 10 && blue.abs_diff(102) < 10,
        "half clear: {seen:?}, not [153, 0, 102]"
    );
    ensure!(
        picture.is(covered, GREEN),
        "under a later layer: {:?}",
        picture.at(covered)
    );
    Ok(())
}

/// A quad for each feature of a glTF material. The control gives them the engine's material.
fn model_materials(control: bool) -> Verdict {
    let (turned, mirrored) = (r#", "rotation": [0, 1, 0, 0]"#, r#", "scale": [-1, 1, 1]"#);
    let shifted = r#", "extensions": {"KHR_texture_transform": {"offset": [0.5, 0]}}"#;
    let glowing = r#", "emissiveFactor": [0, 0, 1], "emissiveTexture": {"index": 0}"#;
    let quarter_white = Color::opaque(137, 137, 137);
    // What it shows; additions to its node, attributes, texture and material; and its quarters.
    let cases = [
        ("opaque", ["", "", "", ""], [RED, GREEN, BLUE, WHITE]),
        (
            "masked",
            ["", "", "", r#", "alphaMode": "MASK""#],
            [RED, GREEN, BLUE, BLACK],
        ),
        (
            "low cutoff",
            ["", "", "", r#", "alphaMode": "MASK", "alphaCutoff": 0.2"#],
            [RED, GREEN, BLUE, WHITE],
        ),
        (
            "blended",
            ["", "", "", r#", "alphaMode": "BLEND""#],
            [RED, GREEN, BLUE, quarter_white],
        ),
        ("from behind", [turned, "", "", ""], [BLACK; 4]),
        (
            "double-sided",
            [turned, "", "", r#", "doubleSided": true"#],
            [GREEN, RED, WHITE, BLUE],
        ),
        (
            "mirrored",
            [mirrored, "", "", ""],
            [GREEN, RED, WHITE, BLUE],
        ),
        (
            "vertex colours",
            ["", r#", "COLOR_0": 2"#, "", ""],
            [RED, GREEN, BLACK, YELLOW],
        ),
        (
            "shifted texture",
            ["", "", shifted, ""],
            [GREEN, RED, WHITE, BLUE],
        ),
        (
            "glowing",
            ["", r#", "COLOR_0": 2"#, "", glowing],
            [RED, GREEN, BLUE, WHITE],
        ),
    ];
    let list = |item: &dyn Fn(usize, [&str; 4]) -> String| {
        let items: Vec<_> = cases
            .iter()
            .enumerate()
            .map(|(index, case)| item(index, case.1))
            .collect();
        items.join(", ")
    };
    let nodes = list(&|index, [more, ..]| {
        format!(
            r#"{{"mesh": {index}, "translation": [{}, 0, 0]{more}}}"#,
            index as f32 - 4.5
        )
    });
    let meshes = list(&|index, [_, more, ..]| {
        format!(
            r#"{{"primitives": [{{"mode": 5, "material": {index}, "attributes": {{"POSITION": 0, "TEXCOORD_0": 1{more}}}}}]}}"#
        )
    });
    let materials = list(&|_, [.., texture, more]| {
        format!(
            r#"{{"pbrMetallicRoughness": {{"metallicFactor": 0, "baseColorTexture": {{"index": 0{texture}}}}}{more}}}"#
        )
    });
    let text = quads(&nodes, &meshes, &materials, 9728);

    let mut set = Set::level();
    add_prefab(
        &mut set,
        "quads.gltf",
        &text,
        Color::from_rgba(255, 255, 255, 64),
    );
    let meshes = set
        .scene
        .graph
        .linear_iter_mut()
        .filter_map(|node| node.cast_mut::<Mesh>());
    for surface in meshes.filter(|_| control).flat_map(Mesh::surfaces_mut) {
        let mut stock = Material::standard();
        stock.bind(
            "diffuseTexture",
            surface.material().data_ref().texture("diffuseTexture"),
        );
        surface.set_material(MaterialResource::new_embedded(stock));
    }
    let picture = set.shoot();
    let mut places = (16..).step_by(32).zip(cases);
    places.try_for_each(|(x, (what, _, quarters))| {
        has_quarters(&picture, what, ivec2(x, 90), quarters)
    })
}

/// From above, each of Tiled's eight flips as Tiled draws it: in a field, as blended cards, and on
/// standing and turned objects.
fn map_flips() -> Verdict {
    let gid = |flags: u32| flags << 29 | 1;
    let row = (0..8)
        .map(|flags| gid(flags).to_string())
        .collect::<Vec<_>>()
        .join(",");
    let text = format!(
        r#"<map orientation="orthogonal" width="8" height="3" tilewidth="2" tileheight="2">
        <tileset firstgid="1" tilewidth="2" tileheight="2"><image source="tile.png"/></tileset>
        <layer width="8" height="1"><data encoding="csv">{row}</data></layer>
        <layer width="8" height="1" offsety="2"><properties><property name="blend" value="alpha"/></properties>
            <data encoding="csv">{row}</data></layer>
        <objectgroup><object gid="{}" x="0" y="6"/><object gid="{}" x="2" y="6"/>
            <object gid="{}" x="4" y="4" rotation="90"/></objectgroup></map>"#,
        gid(4),
        gid(2),
        gid(4),
    );
    let mut set = Set::level();
    set.orbit(Vec3::new(5.0, 0.0, 90.0 / 32.0), 0.0, 90.0);
    add_prefab(&mut set, "flips.tmx", &text, YELLOW);
    let picture = set.shoot();

    // By the flags: horizontal is 4, vertical 2 and diagonal 1.
    let flipped = [
        [RED, GREEN, BLUE, YELLOW],
        [RED, BLUE, GREEN, YELLOW],
        [BLUE, YELLOW, RED, GREEN],
        [GREEN, YELLOW, RED, BLUE],
        [GREEN, RED, YELLOW, BLUE],
        [BLUE, RED, YELLOW, GREEN],
        [YELLOW, BLUE, GREEN, RED],
        [YELLOW, GREEN, BLUE, RED],
    ];
    let rows = [
        ("field", &flipped[..]),
        ("cards", &flipped),
        ("objects", &[flipped[4], flipped[2], flipped[7]]),
    ];
    for (y, (what, row)) in (16..).step_by(32).zip(rows) {
        for (x, quarters) in (16..).step_by(32).zip(row) {
            has_quarters(
                &picture,
                &format!("{what}, at x = {x}"),
                ivec2(x, y),
                *quarters,
            )?;
        }
    }
    Ok(())
}
