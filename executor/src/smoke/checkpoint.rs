//! Draws the game as it stands, and judges it. Nothing here changes how the game goes on.

use super::{Check, Trial, magenta};
use crate::{
    failure::Failure,
    pictures::{self, percent},
    tours::Expect,
};
use diorama_game::{
    levels::find,
    session::{is_off, stage_mut},
};
use fyrox_diorama::Technique;
use image::RgbaImage;
use std::ops::{Bound, RangeBounds};

/// Expectations are shares of a picture of this shape, and need this many pixels. A wider picture
/// shrinks every share, and a narrower one can lose the tool altogether.
const STANDARD_SIZE: [u32; 2] = [320, 180];

pub fn run(trial: &mut Trial, name: &str, expectations: &[Expect]) -> Result<(), Failure> {
    let picture = trial.photograph();
    let file = trial.save(name, &picture)?;
    let ([width, height], [least_width, least_height]) = (trial.studio.size, STANDARD_SIZE);
    if height >= least_height && width * least_height == height * least_width {
        return Checkpoint {
            trial,
            name,
            picture,
            file,
        }
        .judge_all(expectations);
    }
    // A sliver of a sound picture may be all sky.
    if width.min(height) >= 32 {
        let check = not_blank(&picture);
        let name = format!("{name}: {} at {width}x{height}", check.name);
        trial.check(Check {
            name,
            pictures: vec![file],
            ..check
        });
    }
    trial.at_size(STANDARD_SIZE, |trial| {
        let picture = trial.photograph();
        let file = trial.save(&format!("{name}-standard"), &picture)?;
        Checkpoint {
            trial,
            name,
            picture,
            file,
        }
        .judge_all(expectations)
    })
}

fn not_blank(picture: &RgbaImage) -> Check {
    let varied = pictures::varied(picture);
    let seen = format!("{} of it unlike its first pixel", percent(varied));
    Check::new("is not blank", varied > 0.0, "a picture", seen)
}

struct Checkpoint<'a, 'b> {
    trial: &'a mut Trial<'b>,
    name: &'a str,
    picture: RgbaImage,
    file: String,
}

impl Checkpoint<'_, '_> {
    fn judge_all(mut self, expectations: &[Expect]) -> Result<(), Failure> {
        self.record(not_blank(&self.picture));
        if let Some(check) = magenta::judge(self.trial, &self.picture) {
            self.record(check);
        }
        expectations
            .iter()
            .try_for_each(|expect| self.judge(expect))
    }

    fn judge(&mut self, expect: &Expect) -> Result<(), Failure> {
        match expect {
            Expect::Number(number, range) => {
                let value = self.trial.sight(0.0).number(number);
                self.record(Check::new(
                    *number,
                    range.contains(&value),
                    describe(range),
                    value.to_string(),
                ));
            }
            Expect::That(claim, judge) => {
                let verdict = judge(&self.trial.sight(0.0), &self.picture);
                self.record(Check::new(
                    *claim,
                    verdict.is_ok(),
                    *claim,
                    verdict.err().unwrap_or("that".into()),
                ));
            }
            &Expect::Shows(node, least) => match self.without_node(node) {
                Some(other) => self.compare(
                    &format!("{node} shows"),
                    &format!("no-{node}"),
                    &other,
                    least,
                )?,
                None => self.record(Check::new(
                    format!("{node} shows"),
                    false,
                    "the node",
                    "none of that name",
                )),
            },
            &Expect::Technique(technique, least) => {
                let claim = format!("{technique} is at work");
                match self.without_technique(technique) {
                    Some(other) => {
                        self.compare(&claim, &format!("off-{technique}"), &other, least)?
                    }
                    None => self.record(Check::new(
                        claim,
                        false,
                        "a change when it is switched off",
                        "it off already",
                    )),
                }
            }
        }
        Ok(())
    }

    fn without_technique(&mut self, technique: Technique) -> Option<RgbaImage> {
        if is_off(self.trial.graph(), technique) {
            return None;
        }
        stage_mut(self.trial.graph_mut())
            .off
            .set_member(technique, true);
        let picture = self.trial.photograph();
        stage_mut(self.trial.graph_mut())
            .off
            .set_member(technique, false);
        Some(picture)
    }

    fn without_node(&mut self, name: &str) -> Option<RgbaImage> {
        let node = find(self.trial.graph(), name).ok()?;
        Some(self.trial.photograph_without(&[node]))
    }

    fn compare(
        &self,
        claim: &str,
        suffix: &str,
        other: &RgbaImage,
        least: f32,
    ) -> Result<(), Failure> {
        let changed = pictures::changed(&self.picture, other);
        let expected = format!(
            "a change in {} of the picture or more without it",
            percent(least)
        );
        let mut check = Check::new(
            claim,
            changed >= least && changed > 0.0,
            expected,
            percent(changed),
        );
        let name = format!("{}-{suffix}", self.name);
        check.pictures.push(self.trial.save(&name, other)?);
        if !check.ok {
            let difference = pictures::difference(&self.picture, other);
            check.pictures.push(
                self.trial
                    .save_evidence(&format!("{name}-difference"), &difference)?,
            );
        }
        self.record(check);
        Ok(())
    }

    fn record(&self, mut check: Check) {
        check.name = format!("{}: {}", self.name, check.name);
        check.pictures.insert(0, self.file.clone());
        self.trial.check(check);
    }
}

fn describe((least, most): &(Bound<f32>, Bound<f32>)) -> String {
    let side = |bound: &Bound<f32>, included: &str, excluded: &str| match bound {
        Bound::Included(value) => Some(format!("{included} {value}")),
        Bound::Excluded(value) => Some(format!("{excluded} {value}")),
        Bound::Unbounded => None,
    };
    let sides = [
        side(least, "at least", "over"),
        side(most, "at most", "under"),
    ];
    sides
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" and ")
}
