//! Times each technique at its own spot.

use super::{
    Length, measure,
    report::TechniqueCost,
    statistics::{Estimate, Series, median, rounded},
};
use crate::{failure::Failure, studio::Studio};
use diorama_game::{
    levels::{Input, LEVELS, LevelInfo},
    saved::Event,
    session::{Request, Switches, stage_mut},
};
use fyrox_diorama::Technique;

/// Draws the same moment with each technique on and off, and takes the median difference.
pub fn time(studio: &mut Studio, length: Length) -> Result<Vec<TechniqueCost>, Failure> {
    let length = length.share(1.0 / Technique::ALL.len() as f64);
    let mut costs = Vec::new();
    for level in LEVELS {
        let mut session = studio.open(Request::of(level), &Switches::default())?;
        studio.prepare(&session);
        for &technique in Technique::ALL
            .iter()
            .filter(|&&it| LevelInfo::showing(it) == level)
        {
            let arrived = session.apply(
                &mut studio.engine.scenes[session.scene],
                Event::GoTo(technique.to_string()),
            );
            arrived.map_err(|error| Failure::file(&session.run.request.path(), error))?;
            studio.tick(&mut session, Input::default());
            let switch = |studio: &mut Studio, off| {
                let stage = stage_mut(&mut studio.engine.scenes[session.scene].graph);
                stage.off.set_member(technique, off);
            };
            let samples = length.rounds(2, |side| {
                switch(studio, side == 1);
                measure(studio, |_| {})
            });
            switch(studio, false);

            let (on, off) = (&samples[0], &samples[1]);
            let added = |round: usize| on[round].ms - off[round].ms;
            let estimate = Estimate::over(on.len(), |rounds| median(rounds, added));
            costs.push(TechniqueCost {
                name: technique.into(),
                level: level.name,
                ms: estimate.value,
                low_ms: estimate.low,
                high_ms: estimate.high,
                spread_ms: rounded(Series::of((0..on.len()).map(added)).spread()),
                draws: on[0].draws as i64 - off[0].draws as i64,
                frame_ms: rounded(Series::of(on.iter().map(|it| it.ms)).median()),
                frames: on.len(),
            });
        }
        studio.close(&session);
    }
    Ok(costs)
}
