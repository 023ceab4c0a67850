//! What `bench` writes and prints.

use super::{
    Sample,
    goals::Comparison,
    statistics::{Estimate, Series, rounded},
};
use diorama_game::session::Quality;
use serde::Serialize;

#[derive(Serialize)]
pub struct Report {
    pub renderer: String,
    pub size: [u32; 2],
    pub quality: Quality,
    /// `release`, or `debug`.
    pub build: &'static str,
    /// The fewest that anything was timed for.
    pub frames: usize,
    /// The most memory that the whole run held.
    pub peak_mb: Option<f32>,
    pub cases: Vec<Timing>,
    pub techniques: Vec<TechniqueCost>,
    pub comparisons: Vec<Comparison>,
}

#[derive(Serialize)]
pub struct Timing {
    name: &'static str,
    /// The median of update, render and finish.
    ms: f64,
    p99_ms: f64,
    /// From the first quartile to the third.
    spread_ms: f64,
    /// The median of the update alone.
    update_ms: f64,
    draws: usize,
    pub frames: usize,
}

/// What a technique adds to a frame at its own spot, over its naive stand-in.
#[derive(Serialize)]
pub struct TechniqueCost {
    pub name: &'static str,
    pub level: &'static str,
    pub ms: f64,
    /// The ends of its 95% confidence interval.
    pub low_ms: f64,
    pub high_ms: f64,
    /// Of the differences.
    pub spread_ms: f64,
    pub draws: i64,
    /// The whole frame, with the technique on.
    pub frame_ms: f64,
    pub frames: usize,
}

impl Timing {
    pub(super) fn new(name: &'static str, samples: &[Sample]) -> Self {
        let series = |measure: fn(&Sample) -> f64| Series::of(samples.iter().map(measure));
        let total = series(|sample| sample.ms);
        Self {
            name,
            ms: rounded(total.median()),
            p99_ms: rounded(total.percentile(99.0)),
            spread_ms: rounded(total.spread()),
            update_ms: rounded(series(|sample| sample.update_ms).median()),
            draws: series(|sample| sample.draws as f64).median() as usize,
            frames: samples.len(),
        }
    }
}

impl Report {
    pub fn print(&self) {
        eprintln!("{}, {}x{}", self.renderer, self.size[0], self.size[1]);
        if let Some(peak) = self.peak_mb {
            eprintln!("at most {peak} MB of memory");
        }
        for it in &self.cases {
            eprintln!(
                "{:<16} {:9.2} ms   spread {:7.2}   p99 {:9.2}   {:6} draws   {:5} rounds",
                it.name, it.ms, it.spread_ms, it.p99_ms, it.draws, it.frames
            );
        }
        for it in &self.techniques {
            eprintln!(
                "{:<16} {:+9.2} ms   {:+7.2} to {:+7.2}   {:+6} draws   {:5} rounds",
                it.name, it.ms, it.low_ms, it.high_ms, it.draws, it.frames
            );
        }
        for it in &self.comparisons {
            let Estimate { value, low, high } = it.estimate;
            let judged = it.goal.zip(it.verdict);
            let judged = judged.map(|(goal, verdict)| format!("   goal {goal:<5} {verdict:?}"));
            eprintln!(
                "{:<28} {value:8.4}   {low:8.4} to {high:8.4}{}",
                it.name,
                judged.unwrap_or_default().to_lowercase()
            );
        }
    }
}
