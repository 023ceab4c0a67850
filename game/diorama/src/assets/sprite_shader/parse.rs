//! Turns a shader's uniforms into variables that each sprite sets, so that sprites with different
//! values still share a draw. Every line keeps its number, for the driver's messages.

use super::{ShaderCode, ShaderProperty, ShaderValue};
use crate::prelude::*;
use fyrox::core::algebra::Vector4;

pub(super) const MOST_BYTES: usize = 1 << 16;
const MOST_PROPERTIES: usize = 16;
/// OpenGL promises 16 textures, and a sprite uses up to 12 itself.
const MOST_TEXTURES: usize = 4;
/// Put before each property's name, so that it may be one that our own GLSL uses, such as `tint`.
const PREFIX: &str = "my_";

pub(super) fn parse(name: &str, text: &str) -> Result<ShaderCode, String> {
    if text.len() > MOST_BYTES {
        return Err(format!("it is over the limit of {MOST_BYTES} bytes"));
    }
    let mut code = ShaderCode {
        name: name.to_owned(),
        text: text.to_owned(),
        ..ShaderCode::default()
    };
    let source = without_comments(text.trim_start_matches('\u{feff}'));
    if !tokens(&source).any(|token| token == "sprite") {
        return Err("it has no `void sprite(inout Pixel pixel)`".into());
    }
    code.emits = tokens(&source).any(|token| token == "emission");

    let (mut glsl, mut setters) = (String::new(), String::new());
    let (mut rest, mut last, mut in_struct) = (tokens(&source), "", false);
    while let Some(token) = rest.next() {
        if token == "uniform" {
            let declaration = String::from_iter(rest.by_ref().take_while(|&token| token != ";"));
            let line = glsl.matches('\n').count() + 1;
            declare(&mut code, &declaration, &mut glsl, &mut setters)
                .map_err(|cause| format!("line {line}: {cause}"))?;
            glsl.extend(declaration.matches('\n'));
            continue;
        }
        in_struct = token == "struct" || in_struct && token != "}";
        let is_field = last == "." || in_struct;
        if !is_field && code.properties.iter().any(|it| it.name == token) {
            glsl += PREFIX;
        }
        glsl += token;
        last = token;
    }
    glsl += &format!("\nvoid D_RunShader(inout Pixel pixel) {{ {setters}sprite(pixel); }}\n");
    code.glsl = glsl.into();
    Ok(code)
}

/// Reads `float amount = 0.5`, and writes its variable and the statement that sets it.
fn declare(
    code: &mut ShaderCode,
    declaration: &str,
    glsl: &mut String,
    setters: &mut String,
) -> Result<(), String> {
    let (head, default) = declaration.split_once('=').unwrap_or((declaration, ""));
    let [kind, name] = Vec::from_iter(tokens(head).filter(|it| !it.trim().is_empty()))[..] else {
        return Err("write a uniform as `uniform float amount = 0.5;`".into());
    };
    let value = match kind {
        "float" => ShaderValue::Float(numbers::<1>(kind, default)?[0]),
        "vec2" => ShaderValue::Vector2(numbers(kind, default)?.into()),
        "vec3" => ShaderValue::Vector3(numbers(kind, default)?.into()),
        "vec4" => ShaderValue::Colour(colour(numbers(kind, default)?.into())?),
        "sampler2D" if default.is_empty() => ShaderValue::Texture(None),
        "sampler2D" => return Err("a sampler2D takes no default".into()),
        _ => {
            return Err(format!(
                "a uniform is a float, vec2, vec3, vec4 or sampler2D, and not `{kind}`"
            ));
        }
    };
    if code.properties.iter().any(|other| other.name == name) {
        return Err(format!("`{name}` is declared twice"));
    }
    if value.texture().is_some() {
        // The engine declares it.
        code.samplers.push(format!("{PREFIX}{name}"));
    } else {
        *glsl += &format!("{kind} {PREFIX}{name};");
        let index = code.properties.len();
        *setters += &format!("{PREFIX}{name} = {kind}(D_Property({index})); ");
    }
    let name = name.to_owned();
    code.properties.push(ShaderProperty { name, value });
    if code.properties.len() > MOST_PROPERTIES || code.samplers.len() > MOST_TEXTURES {
        return Err(format!(
            "the limit is {MOST_PROPERTIES} uniforms, of which {MOST_TEXTURES} may be textures"
        ));
    }
    Ok(())
}

/// The numbers of `0.5`, `vec2(0.5)` or `vec2(0.5, 1.0)`. Zeros for no text.
fn numbers<const N: usize>(kind: &str, text: &str) -> Result<[f32; N], String> {
    let text = text.trim();
    let inside = text
        .strip_prefix(kind)
        .and_then(|rest| rest.trim_start().strip_prefix('(')?.strip_suffix(')'));
    let number = |text: &str| {
        let number = text.trim().trim_end_matches(['f', 'F']).parse::<f32>();
        number.ok().filter(|number| number.is_finite())
    };
    let numbers: Option<Vec<_>> = inside.unwrap_or(text).split(',').map(number).collect();
    let wrong = || format!("the default of a {kind} is {N} plain number(s), and not `{text}`");
    match numbers.as_deref() {
        None if text.is_empty() => Ok([0.0; N]),
        Some(&[all]) => Ok([all; N]),
        numbers => numbers.and_then(|it| it.try_into().ok()).ok_or_else(wrong),
    }
}

fn colour(channels: Vector4<f32>) -> Result<Color, String> {
    if channels.min() < 0.0 || channels.max() > 1.0 {
        return Err("a vec4 is a colour, so its numbers run from 0 to 1".into());
    }
    let [r, g, b, a] = channels.map(|it| (it * 255.0).round() as u8).into();
    Ok(Color::from_rgba(r, g, b, a))
}

/// Each word, and each other character by itself.
fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let word = text.find(|c: char| !c.is_alphanumeric() && c != '_');
        let end = word.unwrap_or(text.len());
        let token;
        (token, text) = text.split_at(end.max(text.chars().next()?.len_utf8()));
        Some(token)
    })
}

/// Some drivers refuse a letter such as é, even in a comment.
fn without_comments(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (mut kept, mut rest) = (String::new(), text.as_str());
    while let Some(next) = rest.chars().next() {
        let length = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if let Some(inside) = rest.strip_prefix("/*") {
            inside.find("*/").map_or(rest.len(), |end| end + 4)
        } else {
            kept.push(next);
            rest = &rest[next.len_utf8()..];
            continue;
        };
        kept.push(' ');
        kept.extend(rest[..length].matches('\n'));
        rest = &rest[length..];
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    const FLASH: &str = "// A café's flash. uniform int no;\nuniform float amount = .5;\n\
        uniform vec4 colour =\n vec4(1, 0.5, 0, 1); /* two\nlines */ uniform sampler2D map;\n\
        void sprite(inout Pixel pixel) { pixel.colour = colour.rgb * amount; }\n";

    #[test]
    fn uniforms_become_variables_and_lines_keep_their_numbers() {
        let code = parse("flash", FLASH).unwrap();
        let values = Vec::from_iter(code.values(&[]).cloned());
        let orange = Color::opaque(255, 128, 0);
        assert_eq!(
            values,
            [0.5.into(), orange.into(), ShaderValue::Texture(None)]
        );
        assert_eq!(
            code.glsl.lines().nth(5).unwrap(),
            "void sprite(inout Pixel pixel) { pixel.colour = my_colour.rgb * my_amount; }"
        );
        assert!(code.glsl.is_ascii() && !code.glsl.contains("uniform") && !code.emits);
        assert_eq!(code.samplers, ["my_map"]);
    }

    #[test]
    fn any_line_ending_and_a_byte_order_mark_read_alike() {
        let clean = parse("flash", FLASH).unwrap();
        for ending in ["\r\n", "\r"] {
            let saved = format!("\u{feff}{}", FLASH.replace('\n', ending));
            assert_eq!(parse("flash", &saved).unwrap().glsl, clean.glsl);
        }
    }

    #[test]
    fn a_wrong_uniform_is_named_by_its_line() {
        let many = String::from_iter((0..5).map(|n| format!("uniform sampler2D t{n};")));
        for (line, cause) in [
            ("uniform int n;", "not `int`"),
            ("uniform float a, b;", "write a uniform as"),
            ("uniform float a = 1.0 / 3.0;", "not `1.0 / 3.0`"),
            ("uniform vec3 a = vec3(1, 2);", "3 plain number"),
            ("uniform vec4 a = vec4(2);", "from 0 to 1"),
            ("uniform float a; uniform vec2 a;", "declared twice"),
            (&many, "the limit is"),
        ] {
            let error = parse("x", &format!("\n\n{line}\nvoid sprite() {{}}")).unwrap_err();
            assert!(
                error.starts_with("line 3: ") && error.contains(cause),
                "{error}"
            );
        }
        assert!(parse("x", "").unwrap_err().contains("no `void sprite"));
        let long = " ".repeat(MOST_BYTES + 1);
        assert!(parse("x", &long).unwrap_err().contains("limit"));
    }

    #[test]
    fn a_property_of_another_name_or_type_is_refused_with_the_choices() {
        let code = parse("flash", FLASH).unwrap();
        let set = |name: &str, value| {
            [ShaderProperty {
                name: name.into(),
                value,
            }]
        };
        assert_eq!(code.validate(&set("amount", 1.0.into())), Ok(()));
        for wrong in [set("amuont", 1.0.into()), set("amount", Color::RED.into())] {
            let error = code.validate(&wrong).unwrap_err();
            assert!(error.contains("flash has: \"amount\" (Float), "), "{error}");
            assert_eq!(code.values(&wrong).next(), Some(&0.5.into()));
        }
    }
}
