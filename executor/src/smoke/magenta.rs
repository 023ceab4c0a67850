//! Finds magenta, the colour by which tools and artists mark what is missing, and who drew it.

use super::{Check, Trial};
use crate::pictures::percent;
use fyrox::{
    graph::SceneGraph,
    resource::texture::{Texture, TexturePixelKind},
};
use image::RgbaImage;

/// The share of a picture above which magenta is no longer a detail of the art.
const MOST: f32 = 0.1;

/// None where the user has said what things look like, with their own art or with pictures.
pub fn judge(trial: &mut Trial, picture: &RgbaImage) -> Option<Check> {
    if trial.args.expect.is_some() || trial.session.run.request.art.is_some() {
        return None;
    }
    let share = share_of(picture, 4);
    let mut seen = percent(share);
    if share > MOST {
        seen += &format!(", drawn by `{}`", blame_node(trial));
        for file in magenta_textures(trial) {
            seen += &format!("; {file} is magenta");
        }
    }
    let expected = format!("magenta in {} of the picture or less", percent(MOST));
    Some(Check::new("is not magenta", share <= MOST, expected, seen))
}

/// Of the pixels that are not transparent. Coloured light and haze are allowed for.
fn share_of(pixels: &[u8], channels: usize) -> f32 {
    let (mut shown, mut magenta) = (0_u32, 0_u32);
    for pixel in pixels.chunks_exact(channels) {
        if pixel.get(3) != Some(&0) {
            let (least, most) = (pixel[0].min(pixel[2]), pixel[0].max(pixel[2]));
            shown += 1;
            magenta += u32::from(least > 80 && least > most / 2 && pixel[1] < least / 3);
        }
    }
    magenta as f32 / shown.max(1) as f32
}

/// Halves the suspects until one is left, keeping the half without which there is less magenta.
fn blame_node(trial: &mut Trial) -> String {
    let graph = trial.graph();
    // A camera's mask says what it sees.
    let drawn = graph
        .traverse_iter(graph.root())
        .filter(|(_, node)| !node.is_camera());
    let nodes: Vec<_> = drawn.map(|(handle, _)| handle).collect();
    let mut suspects = &nodes[..];
    while suspects.len() > 1 {
        // The later half is tried first, and kept if it accounts for its share.
        let (early, late) = suspects.split_at(suspects.len() / 2);
        let [with_all, without_late, without_any] =
            [&[][..], late, suspects].map(|masked| share_of(&trial.photograph_masking(masked), 4));
        let late_is_guilty = with_all - without_late > (with_all - without_any) / 4.0;
        suspects = if late_is_guilty { late } else { early };
    }
    let graph = trial.graph();
    let lineage = std::iter::successors(suspects.first().copied(), |&node| {
        Some(graph[node].parent())
    });
    let lineage = lineage.take_while(|&node| node != graph.root());
    let mut names: Vec<_> = lineage.map(|node| graph[node].name()).collect();
    names.reverse();
    names.join("/")
}

fn magenta_textures(trial: &Trial) -> Vec<String> {
    let resources = &trial.studio.engine.resource_manager;
    let is_magenta = |texture: &Texture| match texture.pixel_kind() {
        TexturePixelKind::RGB8 => share_of(texture.data(), 3) > 0.4,
        TexturePixelKind::RGBA8 => share_of(texture.data(), 4) > 0.4,
        _ => false,
    };
    let loaded = resources.state().resources();
    let textures = loaded.iter().filter_map(|it| it.try_cast::<Texture>());
    textures
        .filter(|texture| texture.is_ok() && is_magenta(&texture.data_ref()))
        .filter_map(|texture| Some(resources.resource_path(&texture)?.display().to_string()))
        .collect()
}
