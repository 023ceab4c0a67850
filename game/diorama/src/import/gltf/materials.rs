//! glTF materials and textures, for `model.shader`.

use super::document::{Document, Located, locate};
use crate::import::{Result, Source};
use fyrox::{
    asset::{builtin::BuiltInResource, untyped::ResourceKind},
    core::{
        algebra::{Matrix4, Vector3},
        color::Color,
        reflect::GetField,
        uuid::uuid,
    },
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource},
    },
    resource::texture::{
        Texture, TextureImportOptions, TextureMagnificationFilter, TextureMinificationFilter,
        TexturePixelKind, TextureResource, TextureWrapMode,
    },
    scene::mesh::RenderPath,
};
use glam::{Affine2, Mat4, Vec2, Vec3, Vec4};
use gltf::json::{
    self, Index,
    material::AlphaMode,
    texture::{MagFilter, MinFilter, WrappingMode},
    validation::Checked,
};
use serde::Deserialize;
use serde_json::Value;
use std::{collections::HashMap, sync::LazyLock};

/// The shader of every imported material.
pub(in crate::import) static SHADER: LazyLock<BuiltInResource<Shader>> = LazyLock::new(|| {
    let text = include_str!("model.shader")
        .replace("#include \"vertex.glsl\"", include_str!("vertex.glsl"))
        .replace("#include \"surface.glsl\"", include_str!("surface.glsl"));
    let shader = Shader::from_string(&text).expect("model.shader is valid");
    let id = uuid!("6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3c01");
    BuiltInResource::new_no_source(
        "DioramaModel",
        ShaderResource::new_ok(id, ResourceKind::External, shader),
    )
});

/// The alpha from which a pixel of a blended material counts as solid.
const SOLID: f32 = 0.99;

const TRANSMISSION: &str = "KHR_materials_transmission";

/// One drawing of a primitive.
pub(super) type Coat = (RenderPath, MaterialResource);

/// The materials and textures made so far.
#[derive(Default)]
pub(super) struct ModelMaterials {
    coats: HashMap<Option<usize>, Vec<Coat>>,
    /// By image, sampling, and whether it holds colours.
    textures: HashMap<(usize, Sampling, bool), TextureResource>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Sampling {
    is_nearest: bool,
    /// A palette or a tight atlas asks for none, since they blend its neighbouring colours.
    lacks_mipmaps: bool,
    /// OpenGL's constants, or `None` to repeat.
    wraps: [Option<u32>; 2],
}

/// A material's mention of a texture.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Mention {
    index: u32,
    #[serde(default)]
    tex_coord: u32,
    #[serde(default)]
    extensions: Value,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Transform {
    offset: [f32; 2],
    rotation: f32,
    scale: Option<[f32; 2]>,
    tex_coord: Option<u32>,
}

impl ModelMaterials {
    /// How a material is drawn. A blended one takes two coats: its solid pixels are lit and sorted
    /// by the G-buffer, since exporters mark whole trees and characters as blended.
    pub fn coats(
        &mut self,
        source: &mut Source,
        document: &Document,
        index: Option<Index<json::Material>>,
    ) -> Result<Vec<Coat>> {
        let key = index.map(|index| index.value());
        if let Some(coats) = self.coats.get(&key) {
            return Ok(coats.clone());
        }
        let plain = json::Material::default();
        let described = index
            .map_or(Ok(&plain), |index| document.get(index))
            .map_err(|cause| source.error(cause))?;
        let raw = key.map_or(&Value::Null, |key| &document.raw["materials"][key]);
        let (mut material, alpha) = self.material(source, document, described, raw)?;
        let is_blended = described.alpha_mode == Checked::Valid(AlphaMode::Blend);
        let cutoff = match described.alpha_mode {
            Checked::Valid(AlphaMode::Mask) => described.alpha_cutoff.unwrap_or_default().0,
            Checked::Valid(AlphaMode::Blend) => 1.0 / 255.0,
            _ => 0.0,
        };
        material.set_property("ignoresAlpha", !is_blended);
        let coat = |path, from: f32, below: f32| {
            let mut material = material.clone();
            material.set_property("alphaCutoff", from);
            material.set_property("alphaCeiling", below);
            (path, MaterialResource::new_embedded(material))
        };
        let coats = match () {
            _ if transmission(raw) > 0.0 => vec![coat(RenderPath::Forward, cutoff, f32::MAX)],
            _ if is_blended && alpha < SOLID => vec![coat(RenderPath::Forward, cutoff, f32::MAX)],
            // All that is in the G-buffer is lit, so the first coat only gives depth and a shadow.
            _ if is_unlit(raw) => vec![
                coat(
                    RenderPath::Deferred,
                    if is_blended { SOLID } else { cutoff },
                    f32::MAX,
                ),
                coat(RenderPath::Forward, cutoff, f32::MAX),
            ],
            _ if is_blended => vec![
                coat(RenderPath::Deferred, SOLID, f32::MAX),
                coat(RenderPath::Forward, cutoff, SOLID),
            ],
            _ => vec![coat(RenderPath::Deferred, cutoff, f32::MAX)],
        };
        self.coats.insert(key, coats.clone());
        Ok(coats)
    }

    /// The material, and the alpha of its base colour.
    fn material(
        &mut self,
        source: &mut Source,
        document: &Document,
        described: &json::Material,
        raw: &Value,
    ) -> Result<(Material, f32)> {
        let pbr = &described.pbr_metallic_roughness;
        let (mut base, mut metallic, mut roughness) = (
            pbr.base_color_factor.0,
            pbr.metallic_factor.0,
            pbr.roughness_factor.0,
        );
        let mut base_texture = &raw["pbrMetallicRoughness"]["baseColorTexture"];
        let number = |value: &Value| value.as_f64().unwrap_or(1.0) as f32;
        // These two leave the plain material unset, which would be a white metal.
        let extensions = &raw["extensions"];
        if let Some(old) = extensions
            .get("KHR_materials_pbrSpecularGlossiness")
            .filter(|_| base_texture.is_null())
        {
            base = std::array::from_fn(|channel| number(&old["diffuseFactor"][channel]));
            (base_texture, metallic, roughness) = (
                &old["diffuseTexture"],
                0.0,
                1.0 - 0.5 * number(&old["glossinessFactor"]),
            );
        }
        if is_unlit(raw) {
            (metallic, roughness) = (0.0, 1.0);
        }
        // A metal lets no light through, which is not what one who only set transmission meant.
        let names_metal = ["metallicFactor", "metallicRoughnessTexture"]
            .iter()
            .any(|name| !raw["pbrMetallicRoughness"][name].is_null());
        if transmission(raw) > 0.0 && !names_metal {
            metallic = 0.0;
        }
        let emission = Vec3::from(described.emissive_factor.0)
            * number(&extensions["KHR_materials_emissive_strength"]["emissiveStrength"]);

        let mut material = Material::from_shader(SHADER.resource());
        material.set_property("diffuseColor", to_srgb(base));
        material.set_property("metallicFactor", metallic);
        material.set_property("roughnessFactor", roughness);
        material.set_property("emissionStrength", Vector3::from(emission));
        material.set_property(
            "normalScale",
            described
                .normal_texture
                .as_ref()
                .map_or(0.0, |map| map.scale),
        );
        material.set_property(
            "aoStrength",
            described
                .occlusion_texture
                .as_ref()
                .map_or(0.0, |map| map.strength.0),
        );
        material.set_property("doubleSided", described.double_sided);
        material.set_property("unlit", is_unlit(raw));
        material.set_property("transmissionFactor", transmission(raw));
        for (name, mention) in [
            ("diffuse", base_texture),
            (
                "metallicRoughness",
                &raw["pbrMetallicRoughness"]["metallicRoughnessTexture"],
            ),
            ("normal", &raw["normalTexture"]),
            ("ao", &raw["occlusionTexture"]),
            ("emission", &raw["emissiveTexture"]),
            (
                "transmission",
                &extensions[TRANSMISSION]["transmissionTexture"],
            ),
        ] {
            let Ok(mention) = Mention::deserialize(mention) else {
                continue;
            };
            let is_colour = ["diffuse", "emission"].contains(&name);
            let texture = self.texture(source, document, Index::new(mention.index), is_colour)?;
            if texture.as_ref().is_some_and(is_decoded_by_gpu) {
                material.set_property(format!("{name}IsLinear"), true);
            }
            material.bind(format!("{name}Texture"), texture);
            material.set_property(
                format!("{name}Mapping"),
                Matrix4::from(mapping(source, &mention)),
            );
        }
        Ok((material, base[3]))
    }

    /// `None` for a texture that is only in a format that we do not read.
    fn texture(
        &mut self,
        source: &mut Source,
        document: &Document,
        index: Index<json::Texture>,
        is_colour: bool,
    ) -> Result<Option<TextureResource>> {
        let described = document.get(index).map_err(|cause| source.error(cause))?;
        if described.source.value() == u32::MAX as usize {
            return Ok(None);
        }
        let image = document
            .get(described.source)
            .map_err(|cause| source.error(cause))?;
        let sampler = described
            .sampler
            .map(|index| document.get(index))
            .transpose()
            .map_err(|cause| source.error(cause))?;
        let sampling = sampler.map_or_else(Sampling::default, |sampler| Sampling {
            is_nearest: sampler.mag_filter == Some(Checked::Valid(MagFilter::Nearest)),
            lacks_mipmaps: matches!(
                sampler.min_filter,
                Some(Checked::Valid(MinFilter::Nearest | MinFilter::Linear))
            ),
            wraps: [sampler.wrap_s, sampler.wrap_t].map(|wrap| match wrap {
                Checked::Valid(wrap) if wrap != WrappingMode::Repeat => Some(wrap.as_gl_enum()),
                _ => None,
            }),
        });
        let key = (described.source.value(), sampling, is_colour);
        if let Some(texture) = self.textures.get(&key) {
            return Ok(Some(texture.clone()));
        }

        let decode = |source: &mut Source, bytes: &[u8]| {
            source
                .decode_texture(bytes, sampling.options())
                .map(|texture| if is_colour { as_srgb(texture) } else { texture })
                .map(TextureResource::new_embedded)
        };
        let in_image =
            |source: &Source, cause| source.error(format!("image {}: {cause}", described.source));
        let texture = match (
            image
                .uri
                .as_deref()
                .map(|uri| locate(source, uri))
                .transpose()?,
            image.buffer_view,
        ) {
            // A texture holds its own sampling, so only the usual one can share the file's resource.
            (Some(Located::File(file)), _)
                if sampling == Sampling::default() && source.project_of(&file).is_some() =>
            {
                source.texture(&file)?.0
            }
            (Some(Located::File(file)), _) => {
                let bytes = source.read(&file)?;
                decode(source, &bytes).map_err(|cause| source.error_in(&file, cause))?
            }
            (Some(Located::Inline(bytes)), _) => {
                decode(source, &bytes).map_err(|cause| in_image(source, cause))?
            }
            (None, Some(view)) => document
                .view(view)
                .and_then(|bytes| decode(source, bytes))
                .map_err(|cause| in_image(source, cause))?,
            (None, None) => return Err(in_image(source, "it has no data".into())),
        };
        self.textures.insert(key, texture.clone());
        Ok(Some(texture))
    }
}

impl Sampling {
    fn options(self) -> TextureImportOptions {
        let [across, down] = self.wraps.map(|wrap| match wrap {
            Some(json::texture::CLAMP_TO_EDGE) => TextureWrapMode::ClampToEdge,
            Some(_) => TextureWrapMode::MirroredRepeat,
            None => TextureWrapMode::Repeat,
        });
        let options = TextureImportOptions::default()
            .with_s_wrap_mode(across)
            .with_t_wrap_mode(down)
            .with_minification_filter(match (self.is_nearest, self.lacks_mipmaps) {
                (true, true) => TextureMinificationFilter::Nearest,
                (true, false) => TextureMinificationFilter::NearestMipMapLinear,
                (false, true) => TextureMinificationFilter::Linear,
                (false, false) => TextureMinificationFilter::LinearMipMapLinear,
            });
        if !self.is_nearest {
            return options;
        }
        // Any anisotropy would smooth the texels again.
        options
            .with_magnification_filter(TextureMagnificationFilter::Nearest)
            .with_anisotropy(1.0)
    }
}

fn is_unlit(material: &Value) -> bool {
    !material["extensions"]["KHR_materials_unlit"].is_null()
}

/// The share of light that passes through, before any texture.
fn transmission(material: &Value) -> f32 {
    let factor = material["extensions"][TRANSMISSION]["transmissionFactor"].as_f64();
    factor
        .filter(|_| !is_unlit(material))
        .unwrap_or(0.0)
        .clamp(0.0, 1.0) as f32
}

/// Has the GPU decode a texture's sRGB, and so filter it in linear light. The engine has such
/// formats, but no way to load one.
fn as_srgb(mut texture: Texture) -> Texture {
    let kind = match texture.pixel_kind() {
        TexturePixelKind::RGB8 => TexturePixelKind::SRGB8,
        TexturePixelKind::RGBA8 => TexturePixelKind::SRGBA8,
        other => other,
    };
    texture.get_field_mut("pixel_kind", &mut |field| {
        field.into_iter().for_each(|field| *field = kind);
    });
    texture
}

fn is_decoded_by_gpu(texture: &TextureResource) -> bool {
    let kind = texture.state().data_ref().map(Texture::pixel_kind);
    matches!(
        kind,
        Some(TexturePixelKind::SRGB8 | TexturePixelKind::SRGBA8)
    )
}

/// The matrix that `lookUp` in surface.glsl takes.
fn mapping(source: &mut Source, mention: &Mention) -> Mat4 {
    let transform =
        Transform::deserialize(&mention.extensions["KHR_texture_transform"]).unwrap_or_default();
    let set = transform.tex_coord.unwrap_or(mention.tex_coord);
    if set > 1 {
        source.warn(
            "only two sets of texture coordinates are read; the first stands in for the others",
        );
    }
    // The angle is anticlockwise in a picture whose v runs down.
    let scale = transform.scale.map_or(Vec2::ONE, Vec2::from);
    let affine =
        Affine2::from_scale_angle_translation(scale, -transform.rotation, transform.offset.into());
    let [u, v, offset] = affine
        .to_cols_array_2d()
        .map(|[x, y]| Vec4::new(x, y, 0.0, 0.0));
    Mat4::from_cols(
        u,
        v,
        offset + Vec4::Z,
        Vec4::W + Vec4::X * f32::from(set == 1),
    )
}

fn to_srgb([red, green, blue, alpha]: [f32; 4]) -> Color {
    let encode = |linear: f32| {
        if linear <= 0.003_130_8 {
            12.92 * linear
        } else {
            1.055 * linear.powf(1.0 / 2.4) - 0.055
        }
    };
    let [red, green, blue, alpha] = [encode(red), encode(green), encode(blue), alpha]
        .map(|channel| (channel * 255.0).round() as u8);
    Color::from_rgba(red, green, blue, alpha)
}
