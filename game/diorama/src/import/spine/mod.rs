//! Spine 4.0 to 4.3: a JSON export, its `.atlas` and the atlas's pictures.
//!
//! Written from real exports, and afterwards compared with parts of Spine's documentation:
//! docs/rigs.md says which. Code from Spine's runtimes must never enter here: their licence would
//! bind everyone who uses this crate.

mod atlas;
mod builder;
mod clips;
mod header;
mod json;
mod skins;
#[cfg(test)]
pub(crate) mod tests;

use super::{
    Data, ImportError, Imported, Result, Source,
    report::{ClipSummary, Contents},
};
use crate::{
    assets::art::{Art, Content},
    assets::skeleton::data::Page,
};
use atlas::Atlas;
use builder::Builder;
use header::{HOW_TO_EXPORT, parse};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

/// What is wrong with a file, without the file's name.
type Cause = String;

/// Reads the skeleton in `text`, with the atlas that lies beside it.
pub(super) fn read(source: &mut Source, text: &str) -> Result<Imported> {
    let document = parse(text).map_err(|cause| source.error(cause))?;
    let atlas_file = find_atlas(source)?;
    let mut atlas = Atlas::parse(&source.read_text(&atlas_file)?)
        .map_err(|cause| source.error_in(&atlas_file, cause))?;
    for page in atlas.pages.iter_mut().filter(|page| !page.has_size()) {
        let picture = source.image(&source.beside(&page.file))?;
        page.size = glam::UVec2::from(picture.dimensions()).as_vec2();
    }
    let (mut skeleton, warnings) =
        Builder::build(&document, &atlas).map_err(|cause| source.error(cause))?;
    warnings
        .into_iter()
        .for_each(|warning| source.warn(warning));

    for page in &atlas.pages {
        let mut texture = None;
        if !source.inspecting() {
            let file = source.beside(&page.file);
            texture = Some(source.texture(&file)?.0);
        }
        skeleton.pages.push(Page {
            texture,
            premultiplied: page.premultiplied,
        });
    }
    let clips = skeleton.clips().map(|(name, seconds)| ClipSummary {
        name: name.to_owned(),
        seconds,
    });
    Ok(Imported {
        contents: Contents::Rig {
            bones: skeleton.bones.len(),
            slots: skeleton.slots.len(),
            skins: skeleton.skins().map(str::to_owned).collect(),
            animations: clips.collect(),
        },
        data: Data::Art(Art {
            content: Content::Skeleton(Arc::new(skeleton)),
        }),
    })
}

/// The answer to a `.skel`, a `.skel.bytes` or a Spine project.
pub(super) fn refuse_binary(source: &Source) -> ImportError {
    source.error(format!(
        "Spine's binary files are not read: {HOW_TO_EXPORT}"
    ))
}

/// An export does not name its atlas, and several skeletons may share one: `hero-pro.json` comes
/// with `hero.atlas`. So take the namesake, or else the atlas that the name starts with, or else
/// the folder's only one.
fn find_atlas(source: &Source) -> Result<PathBuf> {
    let lower = |file: &Path| {
        file.file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase()
    };
    let name = lower(source.path());
    let name = name.strip_suffix(".json").unwrap_or(&name);
    let files = source.list(source.path().parent().unwrap_or(Path::new("")));
    let atlases: Vec<_> = files
        .into_iter()
        .filter_map(|file| {
            Some((
                lower(&file)
                    .trim_end_matches(".txt")
                    .strip_suffix(".atlas")?
                    .to_owned(),
                file,
            ))
        })
        .collect();

    let fitting = atlases.iter().filter_map(|(stem, file)| {
        let plain = stem.strip_suffix("-pma").unwrap_or(stem);
        (stem == name || name.starts_with(plain))
            .then_some(((stem == name, plain.len(), plain == stem), file))
    });
    match (fitting.max(), &atlases[..]) {
        (Some((_, file)), _) | (None, [(_, file)]) => Ok(file.clone()),
        _ => {
            let wanted = source.path().with_extension("atlas");
            Err(source.error(format!(
                "its atlas {} is missing: {HOW_TO_EXPORT}",
                wanted.display()
            )))
        }
    }
}
