//! Expands `#include` lines.

use crate::{clouds, figure, frame, lights, mark, outline, post, solid, status, sway, view_model};
use fyrox::{
    graphics::gpu_program::{SamplerKind, ShaderProperty},
    material::shader::{SamplerFallback, ShaderResourceDefinition, ShaderResourceKind},
};

/// GLSL that several shaders share, and the resources that it reads.
pub(crate) struct Library {
    pub name: &'static str,
    pub source: &'static str,
    pub resources: fn() -> Vec<ShaderResourceDefinition>,
}

const LIBRARIES: &[Library] = &[
    clouds::LIBRARY,
    figure::FRAGMENT_LIBRARY,
    figure::RECORD_LIBRARY,
    figure::SAMPLE_LIBRARY,
    figure::SHADOW_LIBRARY,
    figure::STANCE_LIBRARY,
    figure::VERTEX_LIBRARY,
    post::BAND_LIBRARY,
    frame::COVER_LIBRARY,
    frame::SCENE_LIBRARY,
    frame::view::LIBRARY,
    lights::LIBRARY,
    mark::LIBRARY,
    outline::LIBRARY,
    outline::RIM_LIBRARY,
    status::LIBRARY,
    sway::LIBRARY,
    view_model::LENS_LIBRARY,
    view_model::SLICE_LIBRARY,
    solid::FADE_LIBRARY,
];

impl Library {
    /// A library that reads no resource.
    pub const fn plain(name: &'static str, source: &'static str) -> Self {
        Self {
            name,
            source,
            resources: Vec::new,
        }
    }
}

/// Declares a property group. Its binding is chosen when a shader is built.
pub(crate) fn group(
    name: &str,
    fields: impl IntoIterator<Item = ShaderProperty>,
) -> ShaderResourceDefinition {
    let kind = ShaderResourceKind::PropertyGroup(fields.into_iter().collect());
    ShaderResourceDefinition {
        name: name.into(),
        kind,
        binding: 0,
    }
}

/// Declares a texture. Its binding is chosen when a shader is built.
pub(crate) fn texture(name: &str, fallback: SamplerFallback) -> ShaderResourceDefinition {
    let kind = ShaderResourceKind::Texture {
        kind: SamplerKind::Sampler2D,
        fallback,
    };
    ShaderResourceDefinition {
        name: name.into(),
        kind,
        binding: 0,
    }
}

/// Returns `source` with its includes pasted in, and adds what they read to `resources`.
pub(super) fn expand(
    source: &str,
    host: &str,
    resources: &mut Vec<ShaderResourceDefinition>,
) -> String {
    // Numbered, since the host may be a graft itself.
    let host_main = format!("dioramaHost{}", host.matches("dioramaHost").count());
    let mut expanded = String::new();
    for line in source.lines() {
        match line.trim().strip_prefix("#include ") {
            Some(rest) if rest.starts_with("<host>") => {
                expanded += &describe(host);
                let renames = rest
                    .split_whitespace()
                    .filter_map(|word| word.split_once('='));
                let renamed = replace_word(host, "main", &host_main);
                expanded +=
                    &renames.fold(renamed, |host, (old, new)| replace_word(&host, old, new));
            }
            Some(quoted) => {
                let name = quoted.trim_matches('"');
                let library = LIBRARIES.iter().find(|library| library.name == name);
                let library = library.unwrap_or_else(|| panic!("{name} is not in LIBRARIES"));
                resources.extend((library.resources)());
                let guard = format!("DIORAMA_{}", name.replace('.', "_"));
                let body = expand(library.source, "", resources);
                expanded += &format!("#ifndef {guard}\n#define {guard}\n{body}#endif");
            }
            None => expanded += &replace_word(line, "hostMain", &host_main),
        }
        expanded.push('\n');
    }
    expanded
}

/// Lets a graft ask what its host writes: `#ifdef HOST_WRITES_DEPTH`.
fn describe(host: &str) -> String {
    let packed: String = host.split_whitespace().collect();
    let signs = [
        ("DEPTH", "gl_FragDepth="),
        ("DECAL_MASK", "uintoutDecalMask;"),
    ];
    let written = signs.iter().filter(|(_, sign)| packed.contains(sign));
    written
        .map(|(name, _)| format!("#define HOST_WRITES_{name}\n"))
        .collect()
}

/// Replaces `word` where it is a whole identifier.
fn replace_word(text: &str, word: &str, with: &str) -> String {
    let ends_identifier = |c: char| !c.is_alphanumeric() && c != '_';
    let mut replaced = String::with_capacity(text.len());
    for piece in text.split_inclusive(ends_identifier) {
        let identifier = piece.trim_end_matches(ends_identifier);
        replaced += if identifier == word { with } else { identifier };
        replaced += &piece[identifier.len()..];
    }
    replaced
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_identifiers_are_renamed() {
        let renamed = replace_word("void main (){ domain = main_2; } // é main", "main", "f");
        assert_eq!(renamed, "void f (){ domain = main_2; } // é f");
    }

    #[test]
    fn a_graft_on_a_graft_has_one_main() {
        let graft = "#include <host>\nvoid main() { hostMain(); }";
        let once = expand(graft, "void main() {}", &mut Vec::new());
        let twice = expand(graft, &once, &mut Vec::new());
        let lines: Vec<_> = twice.lines().filter(|line| !line.is_empty()).collect();
        assert_eq!(
            lines,
            [
                "void dioramaHost0() {}",
                "void dioramaHost2() { dioramaHost0(); }",
                "void main() { dioramaHost2(); }"
            ]
        );
    }
}
