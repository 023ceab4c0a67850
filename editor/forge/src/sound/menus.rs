//! The menus, and the ends of a level.

use super::{PLAIN, Recipe, SOFT, instruments::*};

pub const ONE_SHOTS: &[Recipe] = &[
    ("ui-move", || marimba(76.0, 0.12).once(SOFT - 3.0)),
    ("ui-confirm", || {
        run(marimba, &[72, 79], 0.06, 0.3).once(SOFT)
    }),
    ("ui-back", || run(marimba, &[72, 67], 0.06, 0.25).once(SOFT)),
    ("victory", || {
        run(lute, &[60, 64, 67, 72], 0.13, 0.6)
            .at(0.58, run(lute, &[48, 55, 64, 72], 0.02, 1.6).gain(0.7))
            .at(0.58, run(flute, &[76, 79], 0.0, 1.2).gain(0.35))
            .at(0.58, run(glass, &[84, 88, 91, 96], 0.09, 1.0).gain(0.25))
            .room(1.2, 0.25)
            .once(PLAIN)
    }),
    ("defeat", || {
        run(lute, &[64, 62, 60, 59], 0.26, 0.8)
            .at(1.1, run(lute, &[45, 52, 57], 0.04, 1.7).gain(0.8))
            .at(0.8, run(pad, &[45, 48], 0.0, 1.8).gain(0.2))
            .room(1.2, 0.25)
            .once(PLAIN)
    }),
];
