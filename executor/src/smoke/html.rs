//! The report as `index.html`: every check with its pictures, failures first.

use super::{Check, LevelReport, Report, junit::legal};
use quick_xml::escape::escape;

const STYLE: &str = include_str!("index.css");

pub fn page(report: &Report) -> String {
    let failed: Vec<_> = report
        .sections()
        .flat_map(|level| level.failures().map(move |check| (level, check)))
        .collect();
    let total: usize = report.sections().map(|level| level.checks.len()).sum();
    let (class, verdict) = match failed.len() {
        0 => ("ok", format!("All {total} checks passed")),
        count => ("failed", format!("{count} of {total} checks failed")),
    };
    let failures = join(failed, |(level, check)| article(level, check));
    let sections = join(report.sections(), section);
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>Smoke: {verdict}</title>\n<style>\n{STYLE}</style>\n\
         <h1 class=\"{class}\">{verdict}</h1>\n{failures}{sections}</html>\n"
    )
}

/// The checks that a level passed. The list of files is long, so it starts folded.
fn section(level: &LevelReport) -> String {
    let passed = level.checks.iter().filter(|check| check.ok);
    let articles = join(passed, |check| article(level, check));
    let open = if level.pictures.is_empty() {
        ""
    } else {
        " open"
    };
    format!(
        "<details{open}><summary class=\"{}\">{} <small>{}</small></summary>\n{articles}</details>\n",
        class(level.failures().next().is_none()),
        text(&level.name),
        level.extent(),
    )
}

fn article(level: &LevelReport, check: &Check) -> String {
    format!(
        "<article class=\"{}\"><div><h2>{} <small>{}</small></h2><p>{}</p></div>{}</article>\n",
        class(check.ok),
        text(&check.name),
        text(&level.name),
        text(&check.complaint()),
        join(&check.pictures, |file| figure(file)),
    )
}

fn figure(file: &str) -> String {
    // A name may hold a `#` or a `%`, which mean something else in an address.
    let address = join(file.bytes(), |byte| match byte {
        b'-' | b'.' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => char::from(byte).into(),
        _ => format!("%{byte:02X}"),
    });
    let name = text(file);
    format!("<a href=\"{address}\"><img src=\"{address}\" alt=\"\" loading=\"lazy\">{name}</a>")
}

fn class(ok: bool) -> &'static str {
    if ok { "ok" } else { "failed" }
}

fn text(words: &str) -> String {
    escape(legal(words)).into_owned()
}

fn join<T>(items: impl IntoIterator<Item = T>, write: impl Fn(T) -> String) -> String {
    items.into_iter().map(write).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn failures_come_first_and_names_stay_text() {
        let mut bad = Check::new("<script>late", false, "a", "\"><b>");
        bad.pictures.push("a #1\".png".into());
        let level = |name, check| LevelReport {
            checks: vec![check],
            ..LevelReport::named(name)
        };
        let page = page(&Report {
            levels: vec![
                level("first", Check::new("early", true, "a", "a")),
                level("<i>", bad),
            ],
            ..Report::default()
        });
        assert!(page.find("&lt;script&gt;late").unwrap() < page.find("early").unwrap());
        assert!(page.contains("src=\"a%20%231%22.png\""), "{page}");
        for markup in ["<script", "<b>", "<i>"] {
            assert!(!page.contains(markup), "{page}");
        }
    }
}
