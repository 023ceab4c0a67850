//! The comparisons that the cases are for, and what each should come to.

use super::statistics::{Estimate, Series, median};
use Figure::*;
use serde::Serialize;

/// With fewer rounds, an interval means too little to judge a goal by.
pub const FEWEST_ROUNDS: usize = 10;

/// What the first case takes over the second, in one round.
type Cost = [&'static str; 2];

#[derive(Clone, Copy)]
enum Figure {
    /// The median of a cost, as a share of the median of its second case.
    Share(Cost),
    /// The median of one cost, over that of another.
    Ratio(Cost, Cost),
    /// A case's 99th percentile, over its median.
    Tail(&'static str),
}

const SPRITES_1K: Cost = ["sprites-1k", "empty-stock"];
const SPRITES_10K: Cost = ["sprites-10k", "empty-stock"];
const PARTS_1K: Cost = ["parts-1k", "empty-stock"];
const CARDS_10K: Cost = ["cards-10k", "empty"];
const FIELD_100K: Cost = ["field-100k", "empty"];
const RIGS_1K: Cost = ["rigs-1k", "empty"];

/// A name, a figure, and the most that it may be. One with no limit is only reported.
#[rustfmt::skip]
const GOALS: &[(&str, Figure, Option<f64>)] = &[
    ("tool-technique", Share(["one-camera", "plain-tool"]), Some(0.01)),
    ("one-camera-against-two", Ratio(["one-camera", "no-tool"], ["two-cameras", "no-tool"]), Some(0.1)),
    ("unused-extension", Share(["empty", "empty-stock"]), None),
    ("cards-against-sprites", Ratio(CARDS_10K, SPRITES_10K), Some(0.06)),
    ("nodes-against-sprites", Ratio(["nodes-10k", "empty"], SPRITES_10K), None),
    ("field-against-sprites", Ratio(FIELD_100K, SPRITES_1K), Some(0.25)),
    ("rigs-against-parts", Ratio(RIGS_1K, PARTS_1K), Some(0.05)),
    // Stock sprites cast no shadows, so this is not like for like.
    ("shadowed-rigs-against-parts", Ratio(["rigs-1k-shadows", "empty-shadows"], PARTS_1K), None),
    ("tenfold-cards", Ratio(CARDS_10K, ["cards-1k", "empty"]), Some(11.0)),
    ("tenfold-field", Ratio(["field-1m", "empty"], FIELD_100K), Some(11.0)),
    ("tenfold-rigs", Ratio(RIGS_1K, ["rigs-100", "empty"]), Some(11.0)),
    ("tenfold-lights", Ratio(["lights-100", "rigs-100"], ["lights-10", "rigs-100"]), Some(11.0)),
    ("mine-techniques", Share(["mine", "mine-plain"]), Some(0.15)),
    ("wilds-techniques", Share(["wilds", "wilds-plain"]), Some(0.15)),
    ("village-techniques", Share(["village", "village-plain"]), Some(0.15)),
    ("mine-tail", Tail("mine"), Some(1.5)),
    ("wilds-tail", Tail("wilds"), Some(1.5)),
    ("village-tail", Tail("village"), Some(1.5)),
];

#[derive(Serialize)]
pub struct Comparison {
    pub name: &'static str,
    #[serde(flatten)]
    pub estimate: Estimate,
    pub goal: Option<f64>,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The whole interval is within the goal.
    Met,
    /// None of it is.
    Missed,
    Unresolved,
}

/// Every comparison that `cases` allow. Each has a time for each round, and they shared those rounds.
pub fn compare(cases: &[(&str, Vec<f64>)]) -> Vec<Comparison> {
    let rounds = cases.first().map_or(0, |(_, times)| times.len());
    let compared = GOALS.iter().filter_map(|&(name, figure, goal)| {
        let estimate = figure.estimate(cases, rounds)?;
        let verdict = goal.map(|goal| match rounds >= FEWEST_ROUNDS {
            true if estimate.high <= goal => Verdict::Met,
            true if estimate.low > goal => Verdict::Missed,
            _ => Verdict::Unresolved,
        });
        Some(Comparison {
            name,
            estimate,
            goal,
            verdict,
        })
    });
    compared.collect()
}

impl Figure {
    /// `None` if one of its cases was not timed.
    fn estimate(self, cases: &[(&str, Vec<f64>)], rounds: usize) -> Option<Estimate> {
        let times = |name: &str| Some(&cases.iter().find(|case| case.0 == name)?.1);
        let cost = |[with, without]: Cost| -> Option<Vec<f64>> {
            let pairs = times(with)?.iter().zip(times(without)?);
            Some(pairs.map(|(with, without)| with - without).collect())
        };
        let (above, below) = match self {
            Share(added) => (cost(added)?, times(added[1])?.clone()),
            Ratio(ours, theirs) => (cost(ours)?, cost(theirs)?),
            Tail(case) => {
                let times = times(case)?;
                return Some(Estimate::over(rounds, |rounds| {
                    let series = Series::of(rounds.iter().map(|&round| times[round]));
                    series.percentile(99.0) / series.median()
                }));
            }
        };
        Some(Estimate::over(rounds, |rounds| {
            match median(rounds, |round| below[round]) {
                // A cost that is lost in the noise must not give a negative ratio, and so meet a goal.
                ..=0.0 => f64::INFINITY,
                below => median(rounds, |round| above[round]) / below,
            }
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::{super::GROUPS, *};

    /// A machine whose speed drifts by far more than `added`.
    fn tool_verdict(rounds: usize, added: impl Fn(usize) -> f64) -> Option<Verdict> {
        let plain: Vec<_> = (0..rounds).map(|n| 10.0 + (n % 7) as f64).collect();
        let held = (0..rounds).map(|n| plain[n] + added(n)).collect();
        let compared = compare(&[("one-camera", held), ("plain-tool", plain)]);
        assert_eq!(compared.len(), 1);
        compared[0].verdict
    }

    #[test]
    fn a_goal_is_met_only_by_its_whole_interval() {
        assert_eq!(tool_verdict(70, |_| 0.1), Some(Verdict::Met));
        assert_eq!(tool_verdict(70, |_| 0.2), Some(Verdict::Missed));
        let noisy = |n: usize| (n % 11) as f64 - 5.0;
        assert_eq!(tool_verdict(70, noisy), Some(Verdict::Unresolved));
        assert_eq!(tool_verdict(3, |_| 0.1), Some(Verdict::Unresolved));
    }

    #[test]
    fn a_baseline_that_costs_nothing_meets_no_goal() {
        let cases = [
            ("no-tool", 10.0),
            ("one-camera", 11.0),
            ("two-cameras", 9.0),
        ];
        let compared = compare(&cases.map(|(name, ms)| (name, vec![ms; 20])));
        assert_eq!(compared[0].verdict, Some(Verdict::Missed));
    }

    #[test]
    fn each_goal_is_within_one_group() {
        let within = |cases: &[&'static str]| {
            compare(&Vec::from_iter(cases.iter().map(|&name| (name, vec![1.0])))).len()
        };
        let compared: usize = GROUPS.iter().map(|group| within(group.cases)).sum();
        assert_eq!(compared, GOALS.len());
    }
}
