//! What smoke found, as `report.json` and `junit.xml`.

use crate::{failure::Failure, output};
use quick_xml::{
    Writer,
    events::{BytesDecl, BytesText, Event},
};
use serde::Serialize;
use std::{collections::BTreeMap, io, path::Path};

const JSON: &str = "report.json";

#[derive(Clone, Debug, Default, Serialize)]
pub struct Report {
    pub ok: bool,
    pub levels: Vec<LevelReport>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct LevelReport {
    pub name: String,
    pub ok: bool,
    pub ticks: usize,
    /// Of the clock.
    pub seconds: f32,
    /// What the engine logged, and the files that were missing.
    pub errors: Vec<String>,
    pub checks: Vec<Check>,
    /// File names, in the report's folder.
    pub pictures: Vec<String>,
    /// The level's numbers at the end.
    pub state: BTreeMap<&'static str, f32>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Check {
    pub name: String,
    pub ok: bool,
    pub expected: String,
    pub seen: String,
    /// Those that show it, of the level's pictures.
    pub pictures: Vec<String>,
}

impl Check {
    pub fn new(
        name: impl Into<String>,
        ok: bool,
        expected: impl Into<String>,
        seen: impl Into<String>,
    ) -> Self {
        Self {
            name: name.into(),
            ok,
            expected: expected.into(),
            seen: seen.into(),
            pictures: Vec::new(),
        }
    }

    fn complaint(&self) -> String {
        format!("expected {}; saw {}", self.expected, self.seen)
    }
}

impl Report {
    /// Works out the verdicts, writes both files, and fails if any level did.
    pub fn conclude(mut self, folder: &Path) -> Result<(), Failure> {
        for level in &mut self.levels {
            let seen = if level.errors.is_empty() {
                "none".to_owned()
            } else {
                level.errors.join("\n")
            };
            level.checks.push(Check::new(
                "no errors",
                level.errors.is_empty(),
                "no engine error and no missing file",
                seen,
            ));
            level.ok = level.checks.iter().all(|check| check.ok);
            level.summarise();
        }
        self.ok = self.levels.iter().all(|level| level.ok);
        self.write(folder)?;
        match self.ok {
            true => Ok(()),
            false => Err(Failure::Check(format!(
                "smoke failed: see {}",
                folder.join(JSON).display()
            ))),
        }
    }

    /// Records why the run ended early, under the level that it had reached.
    pub fn cut_short(&mut self, reason: Check) {
        let mut level = self.levels.pop().unwrap_or(LevelReport {
            name: "start".into(),
            ..Default::default()
        });
        level.checks.push(reason);
        self.levels.push(level);
    }

    pub fn write(&self, folder: &Path) -> Result<(), Failure> {
        let xml = folder.join("junit.xml");
        output::json(&folder.join(JSON), self)?;
        output::bytes(
            &xml,
            self.junit().map_err(|error| Failure::file(&xml, error))?,
        )
    }

    fn junit(&self) -> io::Result<Vec<u8>> {
        let mut xml = Writer::new_with_indent(Vec::new(), b' ', 2);
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
        xml.create_element("testsuites")
            .with_attribute(("name", "smoke"))
            .write_inner_content(|xml| {
                self.levels
                    .iter()
                    .try_for_each(|level| level.write_suite(xml))
            })?;
        Ok(xml.into_inner())
    }
}

impl LevelReport {
    fn failures(&self) -> impl Iterator<Item = &Check> {
        self.checks.iter().filter(|check| !check.ok)
    }

    fn summarise(&self) {
        let verdict = if self.ok { "ok" } else { "FAILED" };
        let Self {
            name,
            ticks,
            seconds,
            ..
        } = self;
        eprintln!(
            "{name}: {verdict} ({} checks, {ticks} ticks, {seconds:.1} s)",
            self.checks.len()
        );
        for check in self.failures() {
            eprintln!("  {}: {}", check.name, check.complaint());
        }
    }

    fn write_suite(&self, xml: &mut Writer<Vec<u8>>) -> io::Result<()> {
        let suite = xml.create_element("testsuite").with_attributes([
            ("name", &*self.name),
            ("tests", &*self.checks.len().to_string()),
            ("failures", &*self.failures().count().to_string()),
            ("time", &*format!("{:.3}", self.seconds)),
        ]);
        suite.write_inner_content(|xml| {
            for check in &self.checks {
                let name = legal(&check.name);
                let case = xml
                    .create_element("testcase")
                    .with_attributes([("classname", &*self.name), ("name", &*name)]);
                if check.ok {
                    case.write_empty()?;
                    continue;
                }
                case.write_inner_content(|xml| {
                    let complaint = legal(&check.complaint());
                    let text = [complaint.clone()]
                        .into_iter()
                        .chain(check.pictures.iter().map(|name| format!("picture: {name}")));
                    let failure = xml
                        .create_element("failure")
                        .with_attribute(("message", &*complaint));
                    failure
                        .write_text_content(BytesText::new(&text.collect::<Vec<_>>().join("\n")))
                        .map(drop)
                })?;
            }
            Ok(())
        })?;
        Ok(())
    }
}

/// XML 1.0 has no way to write most control characters, even escaped.
fn legal(text: &str) -> String {
    let illegal =
        |c: char| c < ' ' && !matches!(c, '\n' | '\t') || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(illegal, "\u{fffd}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_from_files_stay_text_in_the_xml() {
        let checks = vec![Check::new("<b>&\"", false, "a", "</failure>\u{1}")];
        let level = LevelReport {
            name: "mine".into(),
            checks,
            ..Default::default()
        };
        let xml = Report {
            ok: false,
            levels: vec![level],
        }
        .junit()
        .unwrap();
        let xml = String::from_utf8(xml).unwrap();
        assert!(xml.contains(r#"name="&lt;b&gt;&amp;&quot;""#), "{xml}");
        assert_eq!(xml.matches("</failure>").count(), 1);
        assert!(!xml.contains('\u{1}'));
    }
}
