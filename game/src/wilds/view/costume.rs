//! Puts a user's own sprite or rig in the wizard's place.

use crate::common::{LevelError, UserArt, art::fit_sprite};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{base::BaseBuilder, graph::Graph, node::Node},
};
use fyrox_diorama::{ArtResource, Blend, Card, Rig, Stage};

/// What the art is scaled to fit, in metres.
const HEIGHT: f32 = 2.0;
const WIDTH: f32 = 2.6;

/// Replaces the node `old`, and returns the new one.
pub fn dress_player(
    graph: &mut Graph,
    old: Handle<Node>,
    art: UserArt,
) -> Result<Handle<Node>, LevelError> {
    let base = BaseBuilder::new().with_name(graph[old].name());
    let figure = match art {
        UserArt::Sprite(art) => {
            let mut card = Card::new(base);
            fit_sprite(&mut card, art, [WIDTH, HEIGHT]);
            *card.blend = Blend::Alpha;
            *card.being = true;
            Node::new(card)
        }
        UserArt::Rig(art) => {
            let mut rig = Rig::new(base);
            *rig.art = Some(art);
            let size = rig.bounds().unwrap_or_default().size;
            let fit = (size.y / HEIGHT).max(size.x / WIDTH);
            if fit.is_normal() {
                *rig.pixels_per_metre *= fit.abs();
            }
            let first = rig
                .skeleton()
                .and_then(|skeleton| Some(skeleton.clips().next()?.0.to_owned()));
            if !rig.play("idle") {
                rig.play(&first.unwrap_or_default());
            }
            Node::new(rig)
        }
        UserArt::Model(_) | UserArt::Map(_) => {
            return Err(LevelError::Art(
                "`wilds` takes a sprite or a rig, to be the player; a model is for `mine`, and a map for `village`".into(),
            ));
        }
    };

    graph.remove_node(old);
    let player = graph.add_node(figure);
    for stage in graph
        .linear_iter_mut()
        .filter_map(|node| node.cast_mut::<Stage>())
    {
        *stage.focus = player;
    }
    Ok(player)
}

/// The sheet's tag for one of the wizard's clips, in any letter case.
pub fn tag_for(art: &ArtResource, clip: &str) -> Option<String> {
    let mut art = art.state();
    let fits = |tag: &&str| {
        tag.eq_ignore_ascii_case(clip) || clip == "walk" && tag.eq_ignore_ascii_case("run")
    };
    art.data()?.tags().find(fits).map(str::to_owned)
}
