//! Keeps the GLSL and the draw states that the manual quotes the same as those that are run.
//!
//! In a page, a comment says what stands between it and `<!-- end -->`:
//!
//! | Comment | Quotes |
//! |---|---|
//! | `<!-- glsl: view_model/lens.glsl D_ThroughLens -->` | Functions of a file in `effects`, with their comments |
//! | `<!-- glsl: view_model/view_model.shader Mask Colour -->` | The fragment shaders' `main` of those passes |
//! | `<!-- states: Mask = tool Mask, Colour = tool Colour -->` | A table with a row for each program |

use super::effects::EFFECTS;
use crate::gpu::stencil::{CHARACTER, TOOL};
use fyrox::graphics::{CompareFunc, DrawParameters, StencilAction};
use std::{fs, path::Path};

const PAGES: [&str; 2] = ["first-person.md", "sorting.md"];
const END: &str = "<!-- end -->";

fn read(path: &Path) -> String {
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    text.replace("\r\n", "\n")
}

/// The function that opens on line `first`, with the comment above it, moved to the left margin.
fn function(lines: &[&str], first: usize) -> Vec<String> {
    let indent = lines[first].len() - lines[first].trim_start().len();
    let is_comment = |line: &&&str| line.trim_start().starts_with("//");
    let top = first - lines[..first].iter().rev().take_while(is_comment).count();
    let is_last = |line: &&str| line.len() == indent + 1 && line.ends_with('}');
    let last = first + lines[first..].iter().position(is_last).expect("it closes");
    let unindented = |line: &&str| line.get(indent..).unwrap_or("").to_owned();
    lines[top..=last].iter().map(unindented).collect()
}

fn glsl(request: &str) -> String {
    let (file, names) = request.split_once(' ').expect("a file and some names");
    let source = read(
        &Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("src/effects")
            .join(file),
    );
    let lines: Vec<_> = source.lines().collect();
    let find = |from: usize, text: &str| {
        let found = lines[from..]
            .iter()
            .position(|line| line.contains(text) && !line.ends_with(';'));
        from + found.unwrap_or_else(|| panic!("{file} no longer has `{text}`"))
    };
    let quote = |name: &str| {
        if !file.ends_with(".shader") {
            return function(&lines, find(0, &format!(" {name}("))).join("\n");
        }
        let pass = find(0, &format!("name: \"{name}\""));
        let main = find(find(pass, "fragment_shader"), "void main(");
        format!("// {name}\n{}", function(&lines, main).join("\n"))
    };
    let quotes: Vec<_> = names.split(' ').map(quote).collect();
    format!("```glsl\n{}\n```\n", quotes.join("\n\n"))
}

fn stencil(state: &DrawParameters) -> String {
    let Some(test) = state.stencil_test else {
        return "no".into();
    };
    let bit = |value| match value {
        TOOL => "the tool bit",
        CHARACTER => "the character bit",
        _ => panic!("the manual has no name for the stencil bits {value:#x}"),
    };
    let wants_set = (test.ref_value & test.mask != 0) == (test.func == CompareFunc::Equal);
    let only = if wants_set { "only on" } else { "never on" };
    let tested = (test.mask != 0).then(|| format!("{only} {}", bit(test.mask)));
    let written = match state.stencil_op.zpass {
        StencilAction::Replace => Some(format!("sets {}", bit(test.ref_value))),
        StencilAction::Zero => Some("zeroes the stencil".to_owned()),
        _ => None,
    };
    Vec::from_iter(tested.into_iter().chain(written)).join("; ")
}

fn states(request: &str) -> String {
    let mut table =
        "| Step | Colour | Depth test | Depth write | Stencil |\n|---|---|---|---|---|\n"
            .to_owned();
    for row in request.split(", ") {
        let (step, name) = row.split_once(" = ").expect("a step and its program");
        let mut shaders = (EFFECTS.iter().flat_map(|effect| effect.programs)).map(|it| it.shader());
        let shader = shaders
            .find(|shader| shader.data_ref().definition.name == format!("Diorama {name}"))
            .unwrap_or_else(|| panic!("no program is named `{name}`"));
        let state = shader.data_ref().definition.passes[0]
            .draw_parameters
            .clone();
        let colour = match (state.color_write.red, &state.blend) {
            (false, _) => "no",
            (true, None) => "written",
            (true, Some(_)) => "blended",
        };
        let test = state
            .depth_test
            .map_or("no".into(), |test| format!("{test:?}"));
        let write = if state.depth_write { "yes" } else { "no" };
        table += &format!(
            "| {step} | {colour} | {test} | {write} | {} |\n",
            stencil(&state)
        );
    }
    table
}

fn renewed(page: &str) -> String {
    let mut pieces: Vec<_> = page.split(END).map(str::to_owned).collect();
    let quoting = pieces.len() - 1;
    assert!(quoting > 0, "the page quotes nothing");
    for piece in &mut pieces[..quoting] {
        let (before, rest) = piece
            .rsplit_once("<!-- ")
            .expect("a comment before the end");
        let (comment, _) = rest.split_once(" -->").expect("the comment closes");
        let quote = match comment.split_once(": ") {
            Some(("glsl", request)) => glsl(request),
            Some(("states", request)) => states(request),
            _ => panic!("`{comment}` asks for neither glsl nor states"),
        };
        *piece = format!("{before}<!-- {comment} -->\n\n{quote}\n");
    }
    pieces.join(END)
}

#[test]
fn the_manual_quotes_what_is_run() {
    for name in PAGES {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../../docs/techniques")
            .join(name);
        let page = read(&path);
        if std::env::var_os("UPDATE_SNAPSHOT").is_some() {
            fs::write(&path, renewed(&page)).unwrap();
        } else {
            assert!(
                page == renewed(&page),
                "docs/techniques/{name} quotes code that has changed. Run `docs/pictures/make \
                 excerpts`, and see whether the words around it still hold."
            );
        }
    }
}
