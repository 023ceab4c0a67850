//! The report as `junit.xml`, which CI services show.

use super::{LevelReport, Report};
use quick_xml::{
    Writer,
    events::{BytesDecl, BytesText, Event},
};
use std::io;

pub fn document(report: &Report) -> Vec<u8> {
    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 2);
    let mut write = || {
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
        xml.create_element("testsuites")
            .with_attribute(("name", "smoke"))
            .write_inner_content(|xml| {
                report
                    .sections()
                    .try_for_each(|level| write_suite(level, xml))
            })
            .map(drop)
    };
    write().expect("a Vec takes any bytes");
    xml.into_inner()
}

fn write_suite(level: &LevelReport, xml: &mut Writer<Vec<u8>>) -> io::Result<()> {
    let suite = xml.create_element("testsuite").with_attributes([
        ("name", &*level.name),
        ("tests", &*level.checks.len().to_string()),
        ("failures", &*level.failures().count().to_string()),
        ("time", &*format!("{:.3}", level.seconds)),
    ]);
    suite.write_inner_content(|xml| {
        for check in &level.checks {
            let name = legal(&check.name);
            let case = xml
                .create_element("testcase")
                .with_attributes([("classname", &*level.name), ("name", &*name)]);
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

/// XML 1.0 has no way to write most control characters, even escaped.
pub fn legal(text: &str) -> String {
    let illegal =
        |c: char| c < ' ' && !matches!(c, '\n' | '\t') || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(illegal, "\u{fffd}")
}

#[cfg(test)]
mod tests {
    use super::{super::Check, *};

    #[test]
    fn names_from_files_stay_text_in_the_xml() {
        let checks = vec![Check::new("<b>&\"", false, "a", "</failure>\u{1}")];
        let level = LevelReport {
            name: "mine".into(),
            checks,
            ..Default::default()
        };
        let xml = document(&Report {
            levels: vec![level],
            ..Default::default()
        });
        let xml = String::from_utf8(xml).unwrap();
        assert!(xml.contains(r#"name="&lt;b&gt;&amp;&quot;""#), "{xml}");
        assert_eq!(xml.matches("</failure>").count(), 1);
        assert!(!xml.contains('\u{1}'));
    }
}
