//! What the villagers say.

use diorama_game::village::Errand;

/// Each villager's node, name, pitch and usual lines.
#[rustfmt::skip]
pub const PEOPLE: [(&str, &str, f32, &[&str]); 7] = [
    ("elder", "Elder Rowan", 0.7, &[
        "Every one alight. I could see you glimmering between the branches from here.",
        "Now, everyone: make a wish, and let go!",
    ]),
    ("baker", "Marta the baker", 1.05, &["There will be honey buns for whoever lit those lanterns."]),
    ("grocer", "Ines the grocer", 1.2, &["Apples, pears, plums. Pip has tested all three, to be safe."]),
    ("farmer", "Tam the farmer", 0.8, &["The scarecrow turns to face me wherever I stand. So do the trees."]),
    ("miller", "Osric the miller", 0.9, &[
        "I climbed on the mill roof once and looked straight down.",
        "We are all quite flat, you know. I try not to think about it.",
    ]),
    ("child", "Pip", 1.6, &["I hid behind the old oak, but they saw me through the branches."]),
    ("cat", "Marmalade", 1.0, &["Mrrp."]),
];

/// What they say instead at some stage of the errand. Replays press a key for each line, so the
/// number of lines must stay.
#[rustfmt::skip]
pub const REMARKS: [(&str, Errand, &[&str]); 9] = [
    ("elder", Errand::MeetElder, &[
        "Wren! Tonight is Lantern Night, and last night's gale has scattered half of it.",
        "Help the neighbours, Pip first. At sundown, beg an ember from Marta and light the lanterns.",
    ]),
    ("elder", Errand::Chores, &["When a thing cannot be found, it is seldom the thing that needs to move."]),
    ("baker", Errand::Chores, &["The oven is full of buns, love. Come back for your ember when the others are seen to."]),
    ("elder", Errand::FetchEmber, &["The bakery has the blue roof. Follow your nose."]),
    ("elder", Errand::LightLanterns, &["Over the bridge, below the pond, and by the old oak in the west. Off you go."]),
    ("baker", Errand::MeetElder, &["Rowan has been asking for you, love. By the well."]),
    ("baker", Errand::FetchEmber, &[
        "An ember? This fire has not gone out since my grandmother lit it.",
        "There. Carry it level, and do not toast anything on the way.",
    ]),
    ("farmer", Errand::Return, &["That is a fine light. The scarecrow looks quite proud."]),
    ("child", Errand::Return, &["You did it! Is it time? Is it time? Go and tell him!"]),
];
