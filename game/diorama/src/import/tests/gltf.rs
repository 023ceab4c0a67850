use super::*;
use base64::{Engine, prelude::BASE64_STANDARD};
use fyrox::{
    material::{Material, MaterialProperty},
    resource::texture::{TextureMagnificationFilter, TextureMinificationFilter, TextureWrapMode},
    scene::{
        animation::{AnimationPlayer, AnimationPoseExt},
        mesh::{
            Mesh, RenderPath,
            buffer::{VertexAttributeUsage as Usage, VertexReadTrait},
        },
    },
};
use glam::{Mat4, Vec4};
use serde_json::json;

/// A model under construction. It starts as one node that shows one triangle.
pub(super) struct Model {
    pub json: Value,
    buffer: Vec<u8>,
}

impl Model {
    pub fn new() -> Self {
        let json = json!({
            "asset": {"version": "2.0"}, "accessors": [], "bufferViews": [], "scenes": [{"nodes": [0]}],
            "nodes": [{"name": "thing", "mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        });
        let mut model = Self {
            json,
            buffer: Vec::new(),
        };
        model.floats("VEC3", &[[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]);
        model
    }

    /// A skinned, animated triangle with a texture in `image`.
    pub fn example(image: &str) -> Self {
        let mut model = Self::new();
        let joints = model.accessor(
            json!({"type": "VEC4", "componentType": 5121, "count": 3}),
            &[[0, 1, 0, 0]; 3].concat(),
        );
        let weights = model.floats("VEC4", &[[0.0, 0.5, 0.0, 0.0]; 3]);
        let poses = model.floats(
            "MAT4",
            &[
                Mat4::IDENTITY,
                Mat4::from_translation([0.0, -1.0, 0.0].into()),
            ]
            .map(|pose| pose.to_cols_array()),
        );
        let (times, places) = (
            model.floats("SCALAR", &[[0.0], [2.0]]),
            model.floats("VEC3", &[[0.0, 1.0, 0.0], [4.0, 1.0, 0.0]]),
        );
        *model.primitive() = json!({"attributes": {"POSITION": 0, "JOINTS_0": joints, "WEIGHTS_0": weights}, "material": 0});
        let clip = |name| json!({"name": name, "samplers": [{"input": times, "output": places}], "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}]});
        model.json["animations"] = json!([clip("wave"), clip("rest")]);
        model.json["nodes"] = json!([{"name": "thing", "mesh": 0, "skin": 0}, {"name": "bone", "children": [2]}, {"name": "bone"}]);
        model.json["skins"] = json!([{"joints": [1, 2], "inverseBindMatrices": poses}]);
        model.json["materials"] =
            json!([{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}]);
        model.json["textures"] = json!([{"source": 0}]);
        model.json["images"] = json!([{"uri": image}]);
        model
    }

    fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    fn push(&mut self, list: &str, item: Value) -> usize {
        let list = self.json[list].as_array_mut().unwrap();
        list.push(item);
        list.len() - 1
    }

    fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({"buffer": 0, "byteOffset": self.buffer.len(), "byteLength": bytes.len()});
        self.buffer.extend(bytes);
        self.push("bufferViews", view)
    }

    fn accessor(&mut self, mut accessor: Value, bytes: &[u8]) -> usize {
        accessor["bufferView"] = self.view(bytes).into();
        self.push("accessors", accessor)
    }

    fn floats<const N: usize>(&mut self, kind: &str, elements: &[[f32; N]]) -> usize {
        let accessor = json!({"type": kind, "componentType": 5126, "count": elements.len()});
        self.accessor(accessor, bytemuck::cast_slice(elements.as_flattened()))
    }

    fn text(&self, buffer: Value) -> String {
        let mut json = self.json.clone();
        json["buffers"] = json!([buffer]);
        json["buffers"][0]["byteLength"] = self.buffer.len().into();
        json.to_string()
    }

    pub fn gltf(&self) -> String {
        self.text(json!({"uri": format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(&self.buffer))}))
    }

    pub fn glb(&self) -> Vec<u8> {
        let word = |number: usize| (number as u32).to_le_bytes();
        let text = self.text(json!({}));
        let chunks = [
            &word(text.len()),
            b"JSON".as_slice(),
            text.as_bytes(),
            &word(self.buffer.len()),
            b"BIN\0",
            &self.buffer,
        ]
        .concat();
        [
            b"glTF".as_slice(),
            &word(2),
            &word(chunks.len() + 12),
            &chunks,
        ]
        .concat()
    }

    fn instance(&self) -> Scene {
        instance(&Folder::new().write("model.GLB", self.glb()))
    }
}

fn attribute(mesh: &Mesh, usage: Usage) -> Vec<Vec4> {
    let data = mesh.surfaces()[0].data();
    let data = data.data_ref();
    let read = |vertex: fyrox::scene::mesh::buffer::VertexViewRef| match usage {
        Usage::Position | Usage::Normal => vertex.read_3_f32(usage).unwrap().push(0.0),
        _ => vertex.read_4_f32(usage).unwrap(),
    };
    data.vertex_buffer
        .iter()
        .map(|vertex| read(vertex).into())
        .collect()
}

fn material(mesh: &Mesh) -> Material {
    mesh.surfaces()[0].material().data_ref().clone()
}

fn property(mesh: &Mesh, name: &str) -> MaterialProperty {
    material(mesh)
        .property_group_ref("properties")
        .unwrap()
        .property_ref(name)
        .unwrap()
        .clone()
}

#[test]
fn each_node_gets_its_own_mesh_and_each_showing_counts() {
    let mut model = Model::new();
    let square = model.floats(
        "VEC3",
        &[
            [0.0, 0.0, 0.0],
            [2.0, 0.0, 0.0],
            [0.0, 2.0, 0.0],
            [2.0, 2.0, 0.0],
        ],
    );
    model.push("meshes", json!({"primitives": [{"attributes": {"POSITION": square}, "mode": 5}, {"attributes": {"POSITION": 0}, "mode": 1}]}));
    let moved = Mat4::from_translation([1.0, 2.0, 3.0].into()).to_cols_array();
    model.json["nodes"] = json!([{"name": "square", "mesh": 1, "children": [1, 2], "matrix": moved}, {"name": "triangle", "mesh": 0}, {"mesh": 1}, {"mesh": 1}]);
    let folder = Folder::new();
    let expected = json!({"kind": "model", "triangles": 5, "animations": [], "warnings": ["points and lines are not drawn"]});
    assert_eq!(report(&folder.write("model.gltf", model.gltf())), expected);

    let scene = model.instance();
    assert_near(node(&scene, "triangle").global_position(), [1.0, 2.0, 3.0]);
    assert_eq!(
        attribute(named(&scene, "triangle"), Usage::Position).len(),
        3
    );
    // Both triangles of the strip face the same way, and have flat normals of their own.
    assert_eq!(
        attribute(named(&scene, "square"), Usage::Normal),
        [Vec4::Z; 6]
    );
}

#[test]
fn quantised_interleaved_and_sparse_numbers_are_read() {
    let mut model = Model::new();
    let interleaved = [
        [0, 0, 0, 0, 255, 0, 51, 0],
        [4, 0, 0, 0, 255, 0, 51, 0],
        [0, 4, 0, 0, 255, 0, 51, 0],
    ]
    .concat();
    let positions = model.accessor(
        json!({"type": "VEC3", "componentType": 5121, "count": 3}),
        &interleaved,
    );
    model.json["bufferViews"][1]["byteStride"] = 8.into();
    let colours = model.push("accessors", json!({"type": "VEC3", "componentType": 5121, "count": 3, "bufferView": 1, "byteOffset": 4, "normalized": true}));
    let (index, value) = (model.view(&[2]), model.view(&[0, 9, 0]));
    model.json["accessors"][positions]["sparse"] = json!({"count": 1, "indices": {"bufferView": index, "componentType": 5121}, "values": {"bufferView": value}});
    model.primitive()["attributes"] = json!({"POSITION": positions, "COLOR_0": colours});
    model.json["extensionsRequired"] = json!(["KHR_mesh_quantization"]);
    model.json["accessors"][positions]["count"] = 3.0.into();
    let scene = model.instance();
    assert_eq!(
        attribute(named(&scene, "thing"), Usage::Position),
        [Vec4::ZERO, Vec4::X * 4.0, Vec4::Y * 9.0]
    );
    assert_eq!(
        attribute(named(&scene, "thing"), Usage::Color),
        [Vec4::new(1.0, 0.0, 0.2, 1.0); 3]
    );
}

#[test]
fn a_derived_tangent_has_green_pointing_up_the_picture() {
    let mut model = Model::new();
    model.primitive()["attributes"]["TEXCOORD_0"] = model
        .floats("VEC2", &[[0.0, 1.0], [1.0, 1.0], [0.0, 0.0]])
        .into();
    let tangents = |model: &Model| attribute(named(&model.instance(), "thing"), Usage::Tangent);
    assert_eq!(tangents(&model), [Vec4::new(1.0, 0.0, 0.0, 1.0); 3]);

    // It runs along the set of coordinates that the normal map uses.
    model.primitive()["attributes"]["TEXCOORD_1"] = model
        .floats("VEC2", &[[0.0, 0.0], [0.0, 1.0], [1.0, 0.0]])
        .into();
    model.primitive()["material"] = 0.into();
    model.json["materials"] = json!([{"normalTexture": {"index": 0, "texCoord": 1}}]);
    model.json["textures"] = json!([{}]);
    assert_eq!(tangents(&model), [Vec4::new(0.0, 1.0, 0.0, 1.0); 3]);
}

#[test]
fn the_first_clip_moves_the_skin() {
    let image = format!(
        "data:image/png;base64,{}",
        BASE64_STANDARD.encode(png(picture(1, &[RED])))
    );
    let mut scene = Model::example(&image).instance();
    let clips = named::<AnimationPlayer>(&scene, "AnimationPlayer").animations();
    let playing: Vec<_> = clips
        .iter()
        .map(|clip| (clip.name(), clip.length(), clip.is_enabled()))
        .collect();
    assert_eq!(playing, [("wave", 2.0, true), ("rest", 2.0, false)]);

    let mut clip = clips.iter().next().unwrap().clone();
    clip.set_time_position(0.5).tick(0.0);
    clip.pose().apply(&mut scene.graph);
    scene.graph.update_hierarchical_data();
    let bounds = named::<Mesh>(&scene, "thing").accurate_world_bounding_box(&scene.graph);
    assert_near(bounds.min, [1.0, 0.0, 0.0]);
    assert_near(bounds.max, [2.0, 1.0, 0.0]);
}

#[test]
fn a_clip_drives_a_morph_target() {
    let mut model = Model::new();
    model.primitive()["targets"] = json!([{"POSITION": 0}, {"POSITION": 0}]);
    model.json["meshes"][0]["weights"] = json!([0.25, 0.0]);
    model.json["meshes"][0]["extras"] = json!({"targetNames": ["smile"]});
    let (times, weights) = (
        model.floats("SCALAR", &[[0.0], [1.0]]),
        model.floats("SCALAR", &[[0.0], [1.0], [0.0], [0.0]]),
    );
    model.json["animations"] = json!([{"samplers": [{"input": times, "output": weights}], "channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}}]}]);
    let mut scene = model.instance();
    let weights = |scene: &Scene| {
        named::<Mesh>(scene, "thing")
            .blend_shapes()
            .iter()
            .map(|shape| shape.weight)
            .collect::<Vec<_>>()
    };
    assert_eq!(weights(&scene), [25.0, 0.0]);
    let shapes = named::<Mesh>(&scene, "thing").blend_shapes();
    assert_eq!([&shapes[0].name, &shapes[1].name], ["smile", "shape 1"]);
    let mut clip = named::<AnimationPlayer>(&scene, "AnimationPlayer")
        .animations()
        .iter()
        .next()
        .unwrap()
        .clone();
    clip.set_time_position(0.25).tick(0.0);
    clip.pose().apply(&mut scene.graph);
    assert_eq!(weights(&scene), [0.0, 75.0]);
}

#[test]
fn each_alpha_mode_takes_its_render_path() {
    let with = |material: Value| {
        let mut model = Model::new();
        model.primitive()["material"] = 0.into();
        model.json["materials"] = json!([material]);
        model.instance()
    };
    let coat = |scene: &Scene, name| {
        (
            named::<Mesh>(scene, name).render_path(),
            property(named(scene, name), "alphaCutoff")
                .as_float()
                .unwrap(),
        )
    };
    assert_eq!(
        coat(&with(json!({"alphaCutoff": 0.75})), "thing"),
        (RenderPath::Deferred, 0.0)
    );
    let leaf = with(json!({"alphaMode": "MASK", "alphaCutoff": 0.75, "doubleSided": true}));
    assert_eq!(coat(&leaf, "thing"), (RenderPath::Deferred, 0.75));
    assert_eq!(
        property(named(&leaf, "thing"), "doubleSided").as_bool(),
        Some(true)
    );
    let glass = with(
        json!({"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.5]}}),
    );
    assert_eq!(coat(&glass, "thing").0, RenderPath::Forward);
    let hair = with(json!({"alphaMode": "BLEND"}));
    assert_eq!(
        [coat(&hair, "thing").0, coat(&hair, "thing blended").0],
        [RenderPath::Deferred, RenderPath::Forward]
    );
}

#[test]
fn a_texture_keeps_its_sampler_and_its_transform() {
    let folder = Folder::new();
    folder.write("Textures/bois é.png", png(picture(1, &[RED])));
    let mut model = Model::example("textures\\bois%20%C3%A9.png");
    model.json["textures"][0]["sampler"] = 0.into();
    model.json["samplers"] = json!([{"magFilter": 9728, "minFilter": 9728, "wrapS": 33071}]);
    let transform =
        json!({"offset": [10, 20], "rotation": std::f32::consts::FRAC_PI_2, "scale": [2, 3]});
    model.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"] =
        json!({"KHR_texture_transform": transform});
    let scene = instance(&folder.write("model.gltf", format!("\u{feff}{}", model.gltf())));
    let texture = material(named(&scene, "thing"))
        .texture("diffuseTexture")
        .unwrap();
    let texture = texture.data_ref();
    assert_eq!(
        (texture.data(), texture.magnification_filter()),
        (&RED[..], TextureMagnificationFilter::Nearest)
    );
    assert_eq!(
        texture.minification_filter(),
        TextureMinificationFilter::Nearest
    );
    assert_eq!(
        [texture.s_wrap_mode(), texture.t_wrap_mode()],
        [TextureWrapMode::ClampToEdge, TextureWrapMode::Repeat]
    );
    let MaterialProperty::Matrix4(mapping) = property(named(&scene, "thing"), "diffuseMapping")
    else {
        panic!("not a matrix")
    };
    assert_near(
        (Mat4::from(mapping) * Vec4::new(1.0, 1.0, 1.0, 0.0)).truncate(),
        [13.0, 18.0, 1.0],
    );
}

#[test]
fn a_material_extension_warns_once_and_compression_is_refused() {
    let (folder, mut model) = (Folder::new(), Model::new());
    model.json["extensionsUsed"] = json!(["KHR_materials_sheen"]);
    model.json["extensionsRequired"] = json!(["KHR_materials_sheen"]);
    let warnings = report(&folder.write("glass.glb", model.glb()))["warnings"].take();
    assert_eq!(
        warnings,
        json!(["KHR_materials_sheen is not drawn: the plain material is used"])
    );
    model.json["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]);
    assert_refused(
        &folder.write("small.glb", model.glb()),
        "it needs KHR_draco_mesh_compression",
    );
}

#[test]
fn a_fault_is_named_with_the_file_that_has_it() {
    let folder = Folder::new();
    assert_refused(
        &folder.write("a.glb", Model::example("skin.png").glb()),
        "skin.png: no such file",
    );
    let external = folder.write(
        "b.gltf",
        Model::new().text(json!({"uri": "mesh%20data.bin"})),
    );
    assert_refused(&external, "mesh data.bin: no such file");
    folder.write("mesh data.bin", [0; 8]);
    assert_refused(&external, "mesh data.bin: buffer 0 is cut off");

    let broken = |edit: fn(&mut Model), cause| {
        let mut model = Model::new();
        edit(&mut model);
        assert_refused(&folder.write("broken.glb", model.glb()), cause);
    };
    broken(
        |model| model.json["nodes"] = json!([{"children": [1]}, {"children": [0]}]),
        "cycle",
    );
    broken(
        |model| model.json["nodes"][0]["mesh"] = 4.into(),
        "mesh 4 is named but is not there",
    );
    broken(
        |model| model.json["accessors"][0]["count"] = 6.into(),
        "runs past the end",
    );
    broken(
        |model| model.json["asset"]["version"] = "1.0".into(),
        "only glTF 2",
    );
    broken(
        |model| model.json["asset"]["minVersion"] = "2.1".into(),
        "it needs glTF 2.1",
    );
    broken(
        |model| {
            model.primitive()["indices"] = model.floats("SCALAR", &[[0.0], [1.0], [3.0]]).into()
        },
        "uses vertex 3",
    );
}

#[test]
fn unknown_chunks_and_untidy_uris_are_read() {
    let (folder, model) = (Folder::new(), Model::new());
    folder.write("mesh.bin", &model.buffer);
    let escaped =
        percent_encoding::percent_encode(&model.buffer, percent_encoding::NON_ALPHANUMERIC);
    for uri in [
        " mesh.bin\r\n".into(),
        format!("data:application/gltf-buffer,{escaped}"),
    ] {
        let text = model.text(json!({"uri": uri}));
        let word = |number: usize| (number as u32).to_le_bytes();
        let head = [
            *b"glTF",
            word(2),
            word(text.len() + 32),
            word(text.len()),
            *b"JSON",
        ];
        let unknown = [word(4), *b"XTRA", [0; 4]];
        let glb = [head.as_flattened(), text.as_bytes(), unknown.as_flattened()].concat();
        let scene = instance(&folder.write("model.glb", glb));
        assert_eq!(
            attribute(named(&scene, "thing"), Usage::Position),
            [Vec4::ZERO, Vec4::X, Vec4::Y]
        );
    }
}

/// A model whose one node has two instances.
pub(super) fn instanced() -> Model {
    let mut model = Model::new();
    let places = model.floats("VEC3", &[[1.0, 0.0, 0.0], [0.0, 2.0, 0.0]]);
    let sizes = model.floats("VEC3", &[[1.0; 3], [3.0; 3]]);
    let node = &mut model.json["nodes"][0];
    node["translation"] = json!([0, 0, 5]);
    node["extensions"] =
        json!({"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": places, "SCALE": sizes}}});
    model
}

#[test]
fn instances_share_their_surface_and_their_node_shows_nothing() {
    let mut model = instanced();
    let scene = model.instance();
    let [own, first, second] =
        ["thing", "thing instance", "thing instance 2"].map(|name| named::<Mesh>(&scene, name));
    assert!(own.surfaces().is_empty());
    assert_eq!(first.surfaces()[0].data(), second.surfaces()[0].data());
    assert_near(second.global_position(), [0.0, 2.0, 5.0]);
    assert_near(**second.local_transform().scale(), [3.0; 3]);

    let folder = Folder::new();
    assert_eq!(
        report(&folder.write("many.glb", model.glb()))["triangles"],
        2
    );
    model.json["accessors"][2]["count"] = 1.into();
    assert_refused(&folder.write("many.glb", model.glb()), "differ in length");
}

#[test]
fn colours_are_decoded_by_the_gpu_and_other_maps_are_not() {
    use fyrox::resource::texture::TexturePixelKind::{RGBA8, SRGBA8};

    let picture = BASE64_STANDARD.encode(png(picture(2, &[RED, GREEN])));
    let mut model = Model::example(&format!("data:image/png;base64,{picture}"));
    model.json["materials"][0]["normalTexture"] = json!({"index": 0});
    let scene = model.instance();
    let mesh = named::<Mesh>(&scene, "thing");
    let kind = |name| {
        material(mesh)
            .texture(name)
            .unwrap()
            .data_ref()
            .pixel_kind()
    };
    assert_eq!(
        [kind("diffuseTexture"), kind("normalTexture")],
        [SRGBA8, RGBA8]
    );
    let flag = property(mesh, "diffuseIsLinear");
    assert!(matches!(flag, MaterialProperty::Bool(true)));
}
