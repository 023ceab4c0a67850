//! How a user's own art is shown: `--clip`, `--skin`, `--art-scale` and `--art-turn`.

use super::{LevelError, UserArt};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyrox_diorama::{Art, ArtResource, Card, Rig};
use serde::{Deserialize, Serialize};

/// In the tag of a figure whose clip or skin the user chose, which no level may then change.
const CHOSEN_CLIP: &str = "chosen clip";
const CHOSEN_SKIN: &str = "chosen skin";

/// How the art that the game was started with is shown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ArtOptions {
    /// The clip or tag to loop, whatever the player does.
    pub clip: Option<String>,
    /// The skins that a rig wears.
    pub skins: Vec<String>,
    /// Multiplies its size.
    pub scale: Option<f32>,
    /// Degrees anticlockwise: from above for a model or a map, and in its own plane for a sprite.
    pub turn: Option<f32>,
    /// Leaves a map's props flat, as they were when a recording with no options was made.
    pub lies_flat: bool,
}

impl ArtOptions {
    /// Refuses an option that means nothing for this kind of art.
    pub(crate) fn check(&self, art: &UserArt) -> Result<(), LevelError> {
        let fault = match art {
            UserArt::Rig(_) if self.turn.is_some() => {
                "a rig always stands upright, so --art-turn does not apply"
            }
            UserArt::Rig(_) => return Ok(()),
            _ if !self.skins.is_empty() => "only a Spine rig has skins for --skin to choose from",
            UserArt::Map(_) if self.clip.is_some() => {
                "a map has no clips for --clip to choose from"
            }
            _ => return Ok(()),
        };
        Err(LevelError::Art(fault.into()))
    }

    /// The index of the chosen clip among `clips`.
    pub(crate) fn clip_among(&self, clips: &[String]) -> Result<Option<usize>, LevelError> {
        (self.clip.as_ref().map(|clip| choose("clip", clip, clips))).transpose()
    }

    /// Applies them to the card or the rig that shows a user's art.
    pub(crate) fn dress(&self, figure: &mut Node) -> Result<(), LevelError> {
        let scale = self.scale.unwrap_or(1.0);
        if let Some(card) = figure.cast_mut::<Card>() {
            let tags = tags_of(card);
            if let Some(tag) = self.clip_among(&tags)? {
                card.play(&tags[tag]);
            }
            card.picture.pixels_per_metre /= scale;
            *card.angle += self.turn.unwrap_or(0.0);
        } else if let Some(rig) = figure.cast_mut::<Rig>()
            && let Some(skeleton) = rig.skeleton()
        {
            let skins: Vec<_> = skeleton.skins().map(str::to_owned).collect();
            let worn = (self.skins.iter()).map(|skin| Ok(&*skins[choose("skin", skin, &skins)?]));
            let worn = worn.collect::<Result<Vec<_>, LevelError>>()?;
            if !worn.is_empty() {
                // It was fitted in its first skin, and keeps that height in these.
                let height = |rig: &Rig| rig.bounds().unwrap_or_default().size.y;
                let fitted = height(rig);
                *rig.skin = worn.join("+");
                let growth = height(rig) / fitted;
                *rig.pixels_per_metre *= if growth.is_normal() { growth } else { 1.0 };
            }
            let clips: Vec<_> = skeleton.clips().map(|(name, _)| name.to_owned()).collect();
            if let Some(clip) = self.clip_among(&clips)? {
                rig.play(&clips[clip]);
            }
            *rig.pixels_per_metre /= scale;
        }
        let marks = [
            self.clip.as_ref().map(|_| CHOSEN_CLIP),
            self.skins.first().map(|_| CHOSEN_SKIN),
        ];
        figure.set_tag(Vec::from_iter(marks.into_iter().flatten()).join(", "));
        Ok(())
    }
}

/// Whether the user chose the clip that `figure` plays.
pub fn has_chosen_clip(figure: &Node) -> bool {
    figure.tag().contains(CHOSEN_CLIP)
}

/// Whether the user chose the skin that `figure` wears.
pub fn has_chosen_skin(figure: &Node) -> bool {
    figure.tag().contains(CHOSEN_SKIN)
}

/// The card or the rig that shows `art`.
pub(crate) fn figure_showing(graph: &Graph, art: &ArtResource) -> Option<Handle<Node>> {
    let shows = |node: &Node| {
        let of_card = node.cast::<Card>().map(|card| &card.picture.art);
        let shown = of_card.or_else(|| node.cast::<Rig>().map(|rig| &*rig.art));
        shown.is_some_and(|shown| shown.as_ref() == Some(art))
    };
    let mut nodes = graph.pair_iter();
    nodes
        .find(|(_, node)| shows(node))
        .map(|(handle, _)| handle)
}

/// Gives `card` a user's sprite, standing on its lowest opaque row. What is drawn of its idle frames
/// then fits a box of this width and height, in metres.
pub fn fit_sprite(card: &mut Card, art: ArtResource, [width, height]: [f32; 2]) {
    /// Art no taller than this, in pixels, is taken for pixel art and kept crisp.
    const PIXEL_ART_HEIGHT: u32 = 128;

    let canvas = art.state().data_ref().and_then(Art::frame_size);
    card.picture.art = Some(art);
    *card.pivot = None;
    let tags = tags_of(card);
    let idle = tags.iter().find(|tag| tag.to_lowercase().contains("idle"));
    card.play(idle.or(tags.first()).map_or("", String::as_str));
    if let Some(size) = card.stand_on_art().or(canvas) {
        card.picture.pixels_per_metre = (size.y as f32 / height).max(size.x as f32 / width);
        card.picture.pixel_art = size.y <= PIXEL_ART_HEIGHT;
    }
}

fn tags_of(card: &Card) -> Vec<String> {
    let art = card.picture.art.as_ref().map(|art| art.state());
    let tags = art
        .iter()
        .filter_map(|art| art.data_ref())
        .flat_map(Art::tags);
    tags.map(str::to_owned).collect()
}

/// The index of `wanted` among `names`: as it is spelt, or else in any letter case.
fn choose(kind: &str, wanted: &str, names: &[String]) -> Result<usize, LevelError> {
    let exact = names.iter().position(|name| name == wanted);
    let lower = wanted.to_lowercase();
    let found = exact.or_else(|| names.iter().position(|name| name.to_lowercase() == lower));
    found.ok_or_else(|| {
        let choices = match names {
            [] => "none".to_owned(),
            names => names.join(", "),
        };
        LevelError::Art(format!(
            "it has no {kind} named `{wanted}`; it has {choices}"
        ))
    })
}
