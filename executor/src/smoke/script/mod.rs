//! `--script`: a list of inputs, pictures and expectations, typed in RON.

mod play;

use crate::failure::Failure;
use diorama_game::levels::Action;
use ron::value::RawValue;
use serde::Deserialize;
use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

const MOST_BYTES: u64 = 1 << 20;
/// An hour.
const MOST_SECONDS: f32 = 3600.0;
const LONGEST_PICTURE_NAME: usize = 100;

/// Times are seconds of game time, angles degrees and distances metres. Strings name nodes.
#[derive(Debug, Deserialize, PartialEq)]
enum Step {
    Hold(Action, f32),
    Press(Action),
    /// To the right.
    Turn(f32),
    Wait(f32),
    /// Until the player is within this distance.
    WalkTo(String, f32),
    Face(String),
    GoTo(String),
    Picture(String),
    Visible(String),
    Hidden(String),
    Near(String, String, f32),
    Far(String, String, f32),
    /// These two name one of the level's numbers.
    AtLeast(String, f32),
    AtMost(String, f32),
}

pub struct Script {
    path: PathBuf,
    lines: Vec<Line>,
}

#[derive(Debug)]
struct Line {
    /// Counted from 1.
    number: usize,
    /// As it was typed.
    text: String,
    step: Step,
}

impl Script {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let mut text = String::new();
        File::open(path)
            .and_then(|file| file.take(MOST_BYTES + 1).read_to_string(&mut text))
            .map_err(|error| Failure::file(path, error))?;
        let lines = parse(&text).map_err(|cause| Failure::file(path, cause))?;
        let path = path.to_owned();
        Ok(Self { path, lines })
    }
}

fn parse(text: &str) -> Result<Vec<Line>, String> {
    if text.len() as u64 > MOST_BYTES {
        return Err("it is larger than the limit of 1 MB".into());
    }
    let text = text.trim_start_matches('\u{feff}');
    let explain =
        |error: ron::de::SpannedError| format!("line {}: {}", error.span.end.line, error.code);
    let steps: Vec<Step> = ron::from_str(text).map_err(explain)?;
    if steps.is_empty() {
        return Err("it has no steps, so it would test nothing".into());
    }
    // The raw steps are slices of the text, which tells their lines.
    let sources: Vec<&RawValue> = ron::from_str(text).map_err(explain)?;
    let (mut number, mut counted) = (1, 0);
    let line = |(step, source): (Step, &RawValue)| {
        let source = source.trim().get_ron();
        let offset = source.as_ptr().addr() - text.as_ptr().addr();
        number += text[counted..offset].matches('\n').count();
        counted = offset;
        match step.fault() {
            Some(cure) => Err(format!("line {number}: {source}: {cure}")),
            None => Ok(Line {
                number,
                text: source.to_owned(),
                step,
            }),
        }
    };
    steps.into_iter().zip(sources).map(line).collect()
}

impl Step {
    fn fault(&self) -> Option<String> {
        match self {
            Self::Hold(_, seconds) | Self::Wait(seconds)
                if !(0.0..=MOST_SECONDS).contains(seconds) =>
            {
                Some(format!("give a time from 0 to {MOST_SECONDS} seconds"))
            }
            Self::Turn(degrees) if !(-3600.0..=3600.0).contains(degrees) => {
                Some("give an angle from -3600 to 3600 degrees".into())
            }
            Self::WalkTo(_, metres) | Self::Near(.., metres) | Self::Far(.., metres)
                if !(0.0..f32::INFINITY).contains(metres) =>
            {
                Some("give a distance of 0 metres or more".into())
            }
            Self::Picture(name) if name.is_empty() || *name != file_name(name) => Some(format!(
                "give a name of 1 to {LONGEST_PICTURE_NAME} bytes, with none of / \\ : * ? \" < > |"
            )),
            _ => None,
        }
    }
}

/// As much of `name` as any system allows in a file's name.
fn file_name(name: &str) -> String {
    let fits = name
        .char_indices()
        .take_while(|(at, _)| *at < LONGEST_PICTURE_NAME);
    let legal = |c: char| !c.is_control() && !r#"/\:*?"<>|"#.contains(c);
    fits.map(|(_, c)| if legal(c) { c } else { '_' }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_know_their_lines_however_the_file_was_saved() {
        let text = "\u{feff}// A walk.\r\n[\r\n  Hold(forward, 2), Press(use), // Why.\r\n\r\n  /* é */ Wait(0.5),\r\n]";
        let lines = parse(text).unwrap();
        let found: Vec<_> = lines.iter().map(|it| (it.number, &*it.text)).collect();
        assert_eq!(
            found,
            [(3, "Hold(forward, 2)"), (3, "Press(use)"), (5, "Wait(0.5)")]
        );
        assert_eq!(lines[0].step, Step::Hold(Action::Forward, 2.0));
    }

    #[test]
    fn a_wrong_step_is_given_with_its_line_and_the_right_ones() {
        for (step, advice) in [
            ("Walk(1.0)", "`WalkTo`"),
            ("hold(forward, 1.0)", "`Hold`"),
            ("Press(fire)", "`primary`"),
            ("Wait(-1.0)", "from 0 to 3600"),
            ("Wait(NaN)", "from 0 to 3600"),
            ("Turn(inf)", "degrees"),
            ("Near(\"a\", \"b\", -1)", "0 metres or more"),
            ("Picture(\"../up\")", "none of /"),
        ] {
            let error = parse(&format!("[\nWait(1.0),\n{step},\nWait(1.0)]")).unwrap_err();
            assert!(
                error.starts_with("line 3: ") && error.contains(advice),
                "{error}"
            );
        }
        assert!(parse("[]").unwrap_err().contains("no steps"));
    }
}
