//! The cast of `wilds`, written as Spine exports: a skeleton, an atlas and a page each.
//!
//! Each faces right with its pivot on the ground, at 100 units a metre. All have the bones `head`,
//! `face` and `muzzle`, and announce `strike` when an attack lands.

mod atlas;
mod boss;
mod brute;
mod cultist;
mod ink;
mod motion;
mod owl;
mod rigging;
mod wizard;

use crate::output::{Output, Result, Sampling};

pub fn forge(output: &mut Output) -> Result {
    for character in [
        wizard::build(),
        brute::build(),
        cultist::build(),
        owl::build(),
        boss::build(),
    ] {
        let stem = format!("data/characters/{}", character.name);
        let (skeleton, atlas, page) = character.export();
        output.file(&format!("{stem}.json"), skeleton)?;
        output.plain(&format!("{stem}.atlas"), atlas)?;
        output.png(&format!("{stem}.png"), &page, Sampling::Smooth)?;
    }
    Ok(())
}

/// Three decimals keep the files short, and hide most differences between machines' sines.
fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0 + 0.0
}
