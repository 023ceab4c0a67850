//! Spine 3.8 to 4.3: a JSON export, its `.atlas` and the atlas's pictures.
//!
//! Written from real exports, parts of Spine's documentation and the mathematics: docs/rigs.md
//! says what is checked. Code from Spine's runtimes must never enter here: their licence would
//! bind everyone who uses this crate.

mod atlas;
mod builder;
mod clips;
mod constraints;
mod cost;
mod curves;
mod header;
mod json;
mod shapes;
mod skins;
#[cfg(test)]
pub(crate) mod tests;

use super::{
    Data, ImportError, Imported, Result, Source,
    report::{ClipSummary, Contents},
};
use crate::{
    assets::art::{Art, Content},
    assets::skeleton::{data::Page, instance::SkeletonInstance},
};
use atlas::Atlas;
use builder::SkeletonBuilder;
use header::{HOW_TO_EXPORT, parse};
use image::RgbaImage;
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
        SkeletonBuilder::build(&document, &atlas).map_err(|cause| source.error(cause))?;
    warnings
        .into_iter()
        .for_each(|warning| source.warn(warning));

    // Spine 4 leaves the line out for straight alpha, but older atlases never have it.
    let omits_pma = atlas.is_legacy || document.skeleton.is_version("3.8");
    for page in &atlas.pages {
        let mut loaded = Page {
            texture: None,
            premultiplied: page.premultiplied.unwrap_or(false),
            pixel_art: page.pixel_art,
        };
        if !source.inspecting() {
            let file = source.beside(&page.file);
            loaded.texture = Some(source.texture(&file)?.0);
            if omits_pma && page.premultiplied.is_none() {
                loaded.premultiplied = is_premultiplied(&source.image(&file)?);
            }
        }
        skeleton.pages.push(loaded);
    }
    let skeleton = Arc::new(skeleton);
    let hundredths = |value: f32| (f64::from(value) * 100.0).round() / 100.0;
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
            bounds: SkeletonInstance::setup_bounds(&skeleton).map(hundredths),
        },
        data: Data::Art(Art {
            content: Content::Skeleton(skeleton),
        }),
    })
}

/// Whether a picture's colours were multiplied by its alpha, so that none is greater than alpha.
fn is_premultiplied(picture: &RgbaImage) -> bool {
    let (mut soft, mut too_bright) = (0_u64, 0_u64);
    for &image::Rgba([r, g, b, a]) in picture
        .pixels()
        .filter(|pixel| !matches!(pixel[3], 0 | 255))
    {
        soft += 1;
        // A PNG that was reduced to a palette is a little off, in a few pixels.
        too_bright += u64::from(r.max(g).max(b) > a.saturating_add(8));
    }
    too_bright * 50 < soft
}

/// The answer to a `.skel`, a `.skel.bytes` or a Spine project.
pub(super) fn refuse_binary(source: &Source) -> ImportError {
    source.error(format!(
        "Spine's binary files are not read: {HOW_TO_EXPORT}"
    ))
}

/// The names to try where a folder cannot be listed, best first.
fn likely_atlases(export: &Path) -> impl Iterator<Item = PathBuf> {
    let name = export.file_name().and_then(|name| name.to_str());
    let name = name.unwrap_or_default();
    name.rmatch_indices(['.', '-', '_', ' '])
        .flat_map(move |(end, _)| {
            [".atlas", ".atlas.txt", "-pma.atlas"]
                .map(|suffix| export.with_file_name(format!("{}{suffix}", &name[..end])))
        })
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
    let name = &*lower(&source.path().with_extension(""));
    let files = match source.can_list() {
        true => source.list(source.path().parent().unwrap_or(Path::new(""))),
        false => Vec::from_iter(likely_atlases(source.path()).find(|file| source.exists(file))),
    };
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
