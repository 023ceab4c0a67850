//! Medians, and how far they can be trusted.

use rand::{Rng, SeedableRng, rngs::StdRng};
use serde::Serialize;

/// How many times the rounds are drawn again, with replacement, to find an interval.
const RESAMPLES: usize = 1000;

/// Numbers, sorted. There is at least one.
pub struct Series(Vec<f64>);

impl Series {
    pub fn of(values: impl Iterator<Item = f64>) -> Self {
        let mut values: Vec<_> = values.collect();
        values.sort_unstable_by(f64::total_cmp);
        Self(values)
    }

    /// By nearest rank.
    pub fn percentile(&self, percent: f64) -> f64 {
        let rank = (self.0.len() as f64 * percent / 100.0).ceil() as usize;
        self.0[rank - 1]
    }

    pub fn median(&self) -> f64 {
        self.percentile(50.0)
    }

    /// From the first quartile to the third.
    pub fn spread(&self) -> f64 {
        self.percentile(75.0) - self.percentile(25.0)
    }
}

/// A figure, and the ends of its 95% confidence interval.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// `figure` works the value out from the rounds that it is given. The interval is a percentile
    /// bootstrap. It draws whole rounds, so frames that were timed together stay together.
    pub fn over(rounds: usize, figure: impl Fn(&[usize]) -> f64) -> Self {
        let mut chosen: Vec<_> = (0..rounds).collect();
        let value = figure(&chosen);
        let mut chance = StdRng::seed_from_u64(0);
        let resampled = Series::of((0..RESAMPLES).map(|_| {
            chosen.fill_with(|| chance.gen_range(0..rounds));
            figure(&chosen)
        }));
        Self {
            value: rounded(value),
            low: rounded(resampled.percentile(2.5)),
            high: rounded(resampled.percentile(97.5)),
        }
    }
}

/// The median of what `value` says of each of `rounds`.
pub fn median(rounds: &[usize], value: impl Fn(usize) -> f64) -> f64 {
    Series::of(rounds.iter().map(|&round| value(round))).median()
}

/// To four decimals, which is more than any clock here can tell.
pub fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let series = Series::of((1..=200).rev().map(f64::from));
        assert_eq!(
            (series.median(), series.percentile(99.0), series.spread()),
            (100.0, 198.0, 100.0)
        );
        assert_eq!(Series::of([7.0].into_iter()).percentile(99.0), 7.0);
    }

    #[test]
    fn an_interval_holds_the_true_median_about_nineteen_times_in_twenty() {
        let mut chance = StdRng::seed_from_u64(1);
        let holds = |_: &usize| {
            // Skewed, as frame times are. Its median is 1.
            let times: Vec<_> = (0..41).map(|_| 0.5 / chance.gen_range(1e-6..1.0)).collect();
            let estimate = Estimate::over(41, |rounds| median(rounds, |round| times[round]));
            (estimate.low..=estimate.high).contains(&1.0)
        };
        let held = (0..200).filter(holds).count();
        assert!((180..=198).contains(&held), "{held} of 200");
    }
}
