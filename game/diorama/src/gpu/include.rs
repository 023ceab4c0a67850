//! Expands `#include` lines.

use fyrox::{
    graphics::gpu_program::{SamplerKind, ShaderProperty},
    material::shader::{SamplerFallback, ShaderResourceDefinition, ShaderResourceKind},
};

/// GLSL that several shaders share. Declare one with [`glsl`].
pub(crate) struct Include {
    pub name: &'static str,
    pub source: &'static str,
    /// What its own `#include` lines name.
    pub includes: &'static [&'static Include],
    /// The textures and property groups that it reads.
    pub resources: fn() -> Vec<ShaderResourceDefinition>,
}

/// The text of a `.shader` file. Declare one with [`shader_file`].
pub(crate) struct ShaderFile {
    pub source: &'static str,
    /// What its `#include` lines name, directly or through another include.
    pub includes: &'static [&'static Include],
}

/// An [`Include`] from a file beside the caller's, followed by what it includes.
macro_rules! glsl {
    ($name:literal $(, $include:path)*) => {
        $crate::gpu::Include {
            name: $name,
            source: include_str!($name),
            includes: &[$(&$include),*],
            resources: Vec::new,
        }
    };
}
pub(crate) use glsl;

/// A [`ShaderFile`] from a file beside the caller's, followed by what it includes.
macro_rules! shader_file {
    ($name:literal $(, $include:path)*) => {
        $crate::gpu::ShaderFile {
            source: include_str!($name),
            includes: &[$(&$include),*],
        }
    };
}
pub(crate) use shader_file;

impl Include {
    /// Declares the resources that it reads, which every shader that includes it then has.
    pub const fn reading(self, resources: fn() -> Vec<ShaderResourceDefinition>) -> Self {
        Self { resources, ..self }
    }
}

fn find(includes: &[&'static Include], name: &str) -> Option<&'static Include> {
    includes
        .iter()
        .find_map(|&include| match include.name == name {
            true => Some(include),
            false => find(include.includes, name),
        })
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
    includes: &[&'static Include],
    base: &str,
    resources: &mut Vec<ShaderResourceDefinition>,
) -> String {
    // Numbered, since the base may wrap another shader itself.
    let base_main = format!("dioramaBase{}", base.matches("dioramaBase").count());
    let mut expanded = String::new();
    for line in source.lines() {
        match line.trim().strip_prefix("#include ") {
            Some(rest) if rest.starts_with("<base>") => {
                expanded += &describe(base);
                let renames = rest
                    .split_whitespace()
                    .filter_map(|word| word.split_once('='));
                let mut renamed = replace_word(base, "main", &base_main);
                if rest.contains(" no-outputs") {
                    renamed = without_outputs(&renamed);
                }
                expanded +=
                    &renames.fold(renamed, |base, (old, new)| replace_word(&base, old, new));
            }
            Some(quoted) => {
                let name = quoted.trim_matches('"');
                let include = find(includes, name).unwrap_or_else(|| {
                    panic!("{name} is included, but its includer does not declare it")
                });
                resources.extend((include.resources)());
                let guard = format!("DIORAMA_{}", name.replace('.', "_"));
                let body = expand(include.source, include.includes, "", resources);
                expanded += &format!("#ifndef {guard}\n#define {guard}\n{body}#endif");
            }
            None => expanded += &replace_word(line, "baseMain", &base_main),
        }
        expanded.push('\n');
    }
    expanded
}

/// Lets a wrapper ask what its base writes: `#ifdef BASE_WRITES_DEPTH`.
fn describe(base: &str) -> String {
    let packed: String = base.split_whitespace().collect();
    let signs = [
        ("DEPTH", "gl_FragDepth="),
        ("DECAL_MASK", "uintoutDecalMask;"),
    ];
    let written = signs.iter().filter(|(_, sign)| packed.contains(sign));
    written
        .map(|(name, _)| format!("#define BASE_WRITES_{name}\n"))
        .collect()
}

/// Turns a fragment shader's outputs into plain variables, so that the compiler drops all that
/// computes them. What decides a `discard` or the depth stays.
fn without_outputs(source: &str) -> String {
    let plain = |line: &str| match line.split_once("out ") {
        Some((before, variable))
            if line.trim_end().ends_with(';')
                && !variable.contains(')')
                && (before.trim().is_empty() || before.trim().starts_with("layout")) =>
        {
            format!("{variable}\n")
        }
        _ => format!("{line}\n"),
    };
    source.lines().map(plain).collect()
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
    fn outputs_become_variables_and_parameters_stay() {
        let source = "layout(location = 1) out vec4 a;\n  out vec4 b;\nvoid f(\nout float c,\nout float d) {}\n";
        assert_eq!(
            without_outputs(source),
            "vec4 a;\nvec4 b;\nvoid f(\nout float c,\nout float d) {}\n"
        );
    }

    #[test]
    fn a_wrapper_of_a_wrapper_has_one_main() {
        let wrap = "#include <base>\nvoid main() { baseMain(); }";
        let once = expand(wrap, &[], "void main() {}", &mut Vec::new());
        let twice = expand(wrap, &[], &once, &mut Vec::new());
        let lines: Vec<_> = twice.lines().filter(|line| !line.is_empty()).collect();
        assert_eq!(
            lines,
            [
                "void dioramaBase0() {}",
                "void dioramaBase2() { dioramaBase0(); }",
                "void main() { dioramaBase2(); }"
            ]
        );
    }
}
