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
        output.png(&format!("{stem}.png"), &page, Sampling::Sprites)?;
    }
    Ok(())
}

/// Three decimals keep the files short, and hide most differences between machines' sines.
fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0 + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox_diorama::{Rig, import};

    #[test]
    fn the_cast_loads_and_every_attack_strikes_once() {
        let root = tempfile::tempdir().unwrap();
        Output::run(root.path(), "characters", false, forge).unwrap();
        for (name, attack) in [
            ("wizard", "shoot"),
            ("brute", "attack"),
            ("cultist", "attack"),
            ("owl", "attack"),
            ("boss", "cast"),
        ] {
            let loaded =
                import::load(root.path().join(format!("data/characters/{name}.json"))).unwrap();
            assert_eq!(loaded.warnings, [""; 0]);
            let import::Asset::Rig(art) = loaded.asset else {
                panic!("{name} is no rig");
            };
            let mut rig = Rig::default();
            *rig.art = Some(art);
            assert!(
                ["idle", "walk", "hit"]
                    .iter()
                    .all(|clip| rig.has_clip(clip)),
                "{name}"
            );
            assert!(
                ["head", "face", "muzzle"]
                    .iter()
                    .all(|bone| rig.bone_position(bone).is_some()),
                "{name}"
            );

            assert!(rig.play_once(attack), "{name}");
            let mut strikes = 0;
            while !rig.is_finished(0) {
                rig.advance(1.0 / 60.0);
                strikes += rig.events().filter(|event| event.name == "strike").count();
            }
            assert_eq!(strikes, 1, "{name}");
        }
    }
}
