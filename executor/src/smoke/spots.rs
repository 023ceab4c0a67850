//! `--spots`: visits each technique's spot, as the lab's buttons do, and tries its switch.

use super::{Trial, checkpoint};
use crate::{failure::Failure, tours::Expect};
use diorama_game::{
    levels::{Input, LevelInfo},
    saved::Event,
    session::Quality,
};
use fyrox_diorama::Technique;

/// The share of the picture that counts as a change that one can see: 29 pixels at 320x180.
const VISIBLE: f32 = 0.0005;

pub fn visit(trial: &mut Trial) -> Result<(), Failure> {
    let (level, quality) = (trial.session.info, trial.studio.quality);
    for &technique in Technique::ALL {
        if LevelInfo::showing(technique) != level
            || !trial.apply(Event::GoTo(technique.to_string()))
        {
            continue;
        }
        trial.tick(Input::default());
        // Low quality has no shadow maps.
        if technique == Technique::CardShadows {
            trial.studio.quality = Quality::High;
        }
        checkpoint::run(
            trial,
            technique.into(),
            &[Expect::technique(technique, VISIBLE)],
        )?;
        trial.studio.quality = quality;
    }
    Ok(())
}
