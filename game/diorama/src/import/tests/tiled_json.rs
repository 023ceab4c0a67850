//! Tiled's JSON, and its worlds.

use super::*;
use crate::{Card, CardField};
use fyrox::scene::dim2::collider::Collider;
use serde_json::json;

const OBJECTS: &str = r#"<group name="town" offsetx="8" opacity="0.5" visible="0"><objectgroup name="solid">
    <object id="1" name="tree" gid="3" x="4" y="20.5" rotation="30"><properties>
        <property name="age" type="int" value="9"/><property name="old" type="bool" value="true"/>
        <property name="loot" type="class"><properties><property name="gold" type="int" value="7"/></properties></property>
    </properties></object>
    <object id="2" type="pit"><polygon points="0,0 16,0 16,16"/></object>
    <object id="3" width="8" height="8"><ellipse/></object><object id="4" x="3"><point/></object>
    <object id="5" name="wall" gid="2" x="32"/></objectgroup></group>
    <imagelayer name="sky"><image source="../sets/tiles.png"/></imagelayer>"#;

/// `tiled::TILESET`, with its tiles as Tiled 1.1 wrote them if it `is_old`.
fn tileset(is_old: bool) -> Value {
    let wall = json!({"id": 1, "type": "wall", "objectgroup": {"type": "objectgroup", "objects": [{"id": 1, "x": 0, "y": 8, "width": 16, "height": 8}]}});
    let fire = json!({"id": 2, "animation": [{"tileid": 2, "duration": 50}, {"tileid": 4, "duration": 70}]});
    let post =
        json!({"id": 3, "properties": [{"name": "facing", "type": "string", "value": "Upright"}]});
    let mut tileset = json!({"name": "land", "tilewidth": 16, "tileheight": 16, "margin": 1, "spacing": 2,
        "image": "tiles.png", "type": "tileset", "tiles": [wall, fire, post]});
    if is_old {
        tileset["tiles"] = json!({"1": wall, "2": fire});
        tileset["tileproperties"] = json!({"3": {"facing": "Upright"}});
    }
    tileset
}

/// A map that equals `OBJECTS` over a layer of four tiles.
pub(super) fn example(folder: &Folder, name: &str) -> PathBuf {
    folder.write("sets/tiles.png", tiled::tiles_png());
    folder.write("sets/land.tsj", tileset(false).to_string());
    let template = json!({"type": "template", "tileset": {"firstgid": 1, "source": "land.tsj"}, "object": {"name": "wall", "gid": 2}});
    folder.write("sets/wall.tj", template.to_string());
    let properties = json!([{"name": "age", "type": "int", "value": 9}, {"name": "old", "type": "bool", "value": true},
        {"name": "loot", "type": "class", "value": {"gold": 7}}]);
    let objects = json!([
        {"id": 1, "name": "tree", "gid": 3, "x": 4, "y": 20.5, "rotation": 30, "properties": properties},
        {"id": 2, "type": "pit", "polygon": [{"x": 0, "y": 0}, {"x": 16, "y": 0}, {"x": 16, "y": 16}]},
        {"id": 3, "width": 8, "height": 8, "ellipse": true}, {"id": 4, "x": 3, "point": true},
        {"id": 5, "template": "../sets/wall.tj", "x": 32}]);
    let map = json!({"type": "map", "version": 1, "orientation": "orthogonal", "infinite": false,
        "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "source": "..\\sets\\land.tsj"}],
        "layers": [
            {"type": "tilelayer", "name": "grass", "width": 2, "height": 2, "data": [1, 2, 2147483651_u32, 4]},
            {"type": "group", "name": "town", "offsetx": 8, "opacity": 0.5, "visible": false,
                "layers": [{"type": "objectgroup", "name": "solid", "objects": objects}]},
            {"type": "imagelayer", "name": "sky", "image": "../sets/tiles.png"}]});
    folder.write(name, map.to_string())
}

/// All that the nodes under the root hold, but for their textures.
pub(super) fn described(path: &Path) -> Vec<String> {
    let scene = instance(path);
    let describe = |node: &Node| {
        let card = node
            .cast::<Card>()
            .map(|it| (&it.look, &it.region, &it.angle, &it.pivot));
        let field = node
            .cast::<CardField>()
            .map(|it| (&it.look, &it.cells, &it.cards, &it.facing));
        let shape = node.cast::<Collider>().map(Collider::shape);
        let base = (
            node.name(),
            node.tag(),
            node.global_position(),
            node.visibility(),
        );
        format!(
            "{base:?} {:?} {card:?} {field:?} {shape:?}",
            node.properties
        )
    };
    scene.graph.linear_iter().skip(2).map(describe).collect()
}

#[test]
fn a_map_in_json_equals_the_same_in_xml() {
    let folder = Folder::new();
    let xml = tiled::map(
        &folder,
        &(tiled::layer("grass", "1,2,2147483651,4") + OBJECTS),
    );
    let expected = (report(&xml), described(&xml));
    assert!(expected.1.len() > 15);
    for name in ["maps/town.json", "maps/town.TMJ"] {
        let path = example(&folder, name);
        assert_eq!((report(&path), described(&path)), expected);
        folder.write("sets/land.tsj", tileset(true).to_string());
        assert_eq!((report(&path), described(&path)), expected);
    }
    let alone = folder.write("sets/land.json", tileset(false).to_string());
    assert_eq!(
        report(&alone),
        report(&folder.0.path().join("sets/land.tsx"))
    );
}

#[test]
fn chunks_and_base64_are_read_from_json() {
    let folder = Folder::new();
    let path = example(&folder, "maps/town.tmj");
    let mut map: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    let chunk = |data| json!([{"x": -16, "y": 0, "width": 2, "height": 1, "data": data}]);
    map["infinite"] = true.into();
    map["layers"] = json!([
        {"type": "tilelayer", "name": "a", "width": 2, "height": 1, "chunks": chunk(json!([0, 1]))},
        {"type": "tilelayer", "name": "b", "width": 2, "height": 1, "encoding": "base64", "compression": "", "chunks": chunk(json!("AAAAAAEAAAA="))}]);
    std::fs::write(&path, map.to_string()).unwrap();
    let scene = instance(&path);
    for name in ["a tiles", "b tiles"] {
        assert_near(
            named::<CardField>(&scene, name).cards[0].position,
            [-14.5, 0.0, 0.5],
        );
    }
    map["layers"][0]["chunks"] = chunk(json!([0, "x"]));
    std::fs::write(&path, map.to_string()).unwrap();
    assert_refused(&path, "layer \"a\": \"x\" is not a tile's number");
}

pub(super) fn world(folder: &Folder) -> PathBuf {
    let text = tiled::map_text(
        r#"orientation="orthogonal""#,
        &tiled::layer("grass", "2,0,0,0"),
    );
    tiled::map(folder, &tiled::layer("grass", "1,0,0,0"));
    folder.write("maps/part-1-2.tmx", text);
    folder.write("maps/part-1-2.tmx.meta", "not a map");
    let pattern = json!({"regexp": r"part-(\d+)-(\d+)\.tmx", "multiplierX": 32, "multiplierY": 32, "offsetX": 16});
    let world = json!({"type": "world", "maps": [{"fileName": "town.tmx", "x": -32, "y": 16}], "patterns": [pattern]});
    folder.write("maps/land.world", world.to_string())
}

#[test]
fn a_world_lays_its_maps_side_by_side() {
    let folder = Folder::new();
    let path = world(&folder);
    let scene = instance(&path);
    let tile = |name| named::<CardField>(&scene, name).cards[0].position;
    assert_near(tile("grass tiles"), [-1.5, 0.0, 1.5]);
    assert_near(tile("grass tiles 2"), [3.5, 0.0, 4.5]);
    assert_near(node(&scene, "collider").global_position(), [3.5, 4.75, 0.0]);
    assert_eq!(node(&scene, "part-1-2.tmx").children().len(), 1);

    std::fs::remove_file(path.with_file_name("town.tmx")).unwrap();
    assert_refused(&path, "town.tmx: no such file");
    for (text, cause) in [
        (
            r#"{"maps": [{"fileName": "land.world"}]}"#,
            "not a Tiled map",
        ),
        (r#"{"patterns": [{"regexp": "("}]}"#, "the pattern \"(\""),
        ("{}", "lists no map"),
    ] {
        assert_refused(&folder.write("maps/land.world", text), cause);
    }
}
