//! Who lives in the village, and the sprite sheets of all that the rules animate.

use super::art::{
    palette::Ramp::*,
    people::{
        BEARD, BOW, DRESS, FEATHERED_CAP, LONG_HAIR, Person, ROBE, SHORT_HAIR, STRAW_HAT, TOQUE,
        TUNIC,
    },
    props, sheet, strays,
};
use crate::output::{Output, Result, Sampling};

const PLAYER: Person = Person {
    skin: Skin.at(4),
    hair: (SHORT_HAIR, Wood.at(4)),
    hat: Some((FEATHERED_CAP, [Autumn.at(2), Plaster.at(3)])),
    clothes: (TUNIC, [Water.at(3), Straw.at(4)]),
    shortness: 0,
};

/// Each with the stops that they stroll between. They start at the last.
pub const VILLAGERS: [(&str, Person, &[[f32; 2]]); 6] = [
    (
        "elder",
        Person {
            skin: Skin.at(4),
            hair: (BEARD, Plaster.at(5)),
            hat: None,
            clothes: (ROBE, [Violet.at(3), Straw.at(4)]),
            shortness: 1,
        },
        &[[34.9, 34.0]],
    ),
    (
        "baker",
        Person {
            skin: Skin.at(4),
            hair: (LONG_HAIR, Wood.at(3)),
            hat: Some((TOQUE, [Plaster.at(5); 2])),
            clothes: (DRESS, [Clay.at(3), Plaster.at(5)]),
            shortness: 0,
        },
        &[[39.6, 30.4], [38.3, 30.2]],
    ),
    (
        "grocer",
        Person {
            skin: Skin.at(2),
            hair: (LONG_HAIR, Clay.at(2)),
            hat: Some((BOW, [Straw.at(4); 2])),
            clothes: (DRESS, [Pine.at(4), Straw.at(5)]),
            shortness: 0,
        },
        &[[31.3, 33.2]],
    ),
    (
        "farmer",
        Person {
            skin: Skin.at(3),
            hair: (SHORT_HAIR, Wood.at(2)),
            hat: Some((STRAW_HAT, [Straw.at(4), Clay.at(3)])),
            clothes: (TUNIC, [Leaf.at(4), Plaster.at(3)]),
            shortness: 0,
        },
        &[[58.0, 35.4], [55.0, 35.2], [55.0, 40.0], [55.0, 35.2]],
    ),
    (
        "miller",
        Person {
            skin: Skin.at(3),
            hair: (SHORT_HAIR, Stone.at(2)),
            hat: None,
            clothes: (TUNIC, [Plaster.at(4), Slate.at(3)]),
            shortness: 0,
        },
        &[[40.4, 32.6], [48.6, 32.6], [44.4, 32.6]],
    ),
    (
        "child",
        Person {
            skin: Skin.at(4),
            hair: (LONG_HAIR, Straw.at(4)),
            hat: Some((BOW, [Autumn.at(3); 2])),
            clothes: (TUNIC, [Blossom.at(3), Plaster.at(5)]),
            shortness: 4,
        },
        &[[31.6, 35.8], [35.0, 39.5], [34.6, 36.6]],
    ),
];

pub fn write(output: &mut Output) -> Result {
    sheet::write(output, "player", &PLAYER.clips())?;
    for (name, person, _) in &VILLAGERS {
        sheet::write(output, name, &person.clips())?;
    }
    sheet::write(output, "cat", &props::cat())?;
    sheet::write(output, "kitten", &strays::kitten())?;
    sheet::write(output, "belongings", &strays::belongings())?;
    sheet::write(output, "motes", &props::motes())?;
    let lantern = sheet::write(output, "lantern", &props::lantern())?;
    let path = "data/village/lantern-emission.png";
    output.png(path, &lantern.emission(), Sampling::Pixels)?;
    Ok(())
}
