//! What the names that mappers give to layers and objects say of them.

/// What a layer is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in super::super) enum LayerHint {
    #[default]
    None,
    /// It is drawn over the player: roofs and the crowns of trees.
    Above,
    /// It holds houses, trees and the like.
    Props,
    Ground,
}

impl LayerHint {
    pub fn of(name: &str) -> Self {
        let above = [
            "above",
            "canopy",
            "fg",
            "foreground",
            "fringe",
            "front",
            "over",
            "overhang",
            "overhead",
            "roof",
            "top",
            "treetop",
            "upper",
        ];
        let ground = [
            "background",
            "carpet",
            "decal",
            "floor",
            "grass",
            "ground",
            "path",
            "river",
            "road",
            "shadow",
            "terrain",
            "water",
        ];
        let props = [
            "building",
            "fence",
            "furniture",
            "house",
            "object",
            "prop",
            "structure",
            "tree",
            "wall",
        ];
        match [&above[..], &ground, &props].map(|list| says(name, list)) {
            // `Upper ground` is neither for certain.
            [true, true, _] => Self::None,
            [true, ..] => Self::Above,
            [_, true, _] => Self::Ground,
            [.., true] => Self::Props,
            _ => Self::None,
        }
    }
}

/// Whether a layer or an object of this name marks what is in the way, in its author's own game.
pub(in super::super) fn means_obstacle(name: &str) -> bool {
    let list = [
        "blocked",
        "blocker",
        "blocking",
        "collider",
        "collision",
        "obstacle",
        "solid",
    ];
    says(name, &list)
}

/// Whether an object layer of this name is where its game draws the player.
pub(in super::super) fn means_actors(name: &str) -> bool {
    says(
        name,
        &["actor", "character", "entities", "player", "sprite"],
    )
}

/// Whether an object of this name or class is where the player begins.
pub(in super::super) fn means_start(name: &str) -> bool {
    let marks = ["hero", "player", "spawn", "spawnpoint", "start"];
    let fits = |word: &str| marks.contains(&word) || ["point", "position"].contains(&word);
    says(name, &marks) && words(name).iter().all(|word| fits(word))
}

/// Whether a name holds one of these words, or its plural.
fn says(name: &str, list: &[&str]) -> bool {
    let is_listed = |word: &str| list.contains(&word);
    (words(name).iter())
        .any(|word| is_listed(word) || word.strip_suffix('s').is_some_and(is_listed))
}

/// In lower case, from `Above Player`, `above_player2` or `AbovePlayer`.
fn words(name: &str) -> Vec<String> {
    let letters: Vec<_> = name.chars().take(256).collect();
    let is_one_word = |a: &char, b: &char| {
        a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase())
    };
    let runs = letters.chunk_by(is_one_word);
    runs.filter(|run| run[0].is_alphabetic())
        .map(|run| String::from_iter(run).to_lowercase())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_word_by_word() {
        let hints = ["AbovePlayer", "tree_tops2", "Trees", "Ground cover", "Stop"];
        assert_eq!(
            hints.map(LayerHint::of),
            [
                LayerHint::Above,
                LayerHint::Above,
                LayerHint::Props,
                LayerHint::Ground,
                LayerHint::None
            ]
        );
        let starts = ["Spawn Point", "player_1", "Player's house", "enemy spawn"];
        assert_eq!(starts.map(means_start), [true, true, false, false]);
    }
}
