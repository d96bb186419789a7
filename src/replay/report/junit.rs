//! The report for a CI service: JUnit XML, with a suite for each submission.
//! It is written test by test, since a large class has many.

use std::collections::HashMap;
use std::io::{self, Write};
use std::time::Duration;

use quick_xml::events::{BytesDecl, BytesText, Event};

use super::{explanation, label, location};
use crate::replay::outcome::{Outcome, Results, Verdict, count};

const NAME: &str = "guess replay";

type Xml<'a> = quick_xml::Writer<&'a mut dyn Write>;
/// How many transcripts have each title.
type TitleCounts = HashMap<String, usize>;

pub fn write(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    let mut titles = TitleCounts::new();
    for rule in results.unusable.iter().map(|outcome| &*outcome.rule).chain(results.rules()) {
        *titles.entry(rule.title()).or_default() += 1;
    }
    let mut xml = Xml::new_with_indent(out, b' ', 4);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites")
        .with_attribute(("name", NAME))
        .with_attribute(("tests", &*results.outcomes().count().to_string()))
        .with_attribute(("skipped", "0"))
        .with_attribute(("failures", &*count(results.outcomes(), Verdict::Failed).to_string()))
        .with_attribute(("errors", &*count(results.outcomes(), Verdict::Unusable).to_string()))
        .with_attribute(("time", &*seconds(results.outcomes())))
        .write_inner_content(|xml| {
            suite(NAME, &results.unusable, &titles, xml)?;
            results.submissions.iter().try_for_each(|submission| {
                let name = submission.student.as_ref().map_or(NAME, |student| &student.label);
                suite(&label(name), &submission.outcomes, &titles, xml)
            })
        })?;
    writeln!(xml.into_inner())
}

fn suite(name: &str, outcomes: &[Outcome], titles: &TitleCounts, xml: &mut Xml) -> io::Result<()> {
    if outcomes.is_empty() {
        return Ok(());
    }
    xml.create_element("testsuite")
        .with_attribute(("name", name))
        .with_attribute(("tests", &*outcomes.len().to_string()))
        .with_attribute(("skipped", "0"))
        .with_attribute(("errors", &*count(outcomes, Verdict::Unusable).to_string()))
        .with_attribute(("failures", &*count(outcomes, Verdict::Failed).to_string()))
        .with_attribute(("time", &*seconds(outcomes)))
        .write_inner_content(|xml| {
            outcomes.iter().try_for_each(|outcome| test_case(outcome, name, titles, xml))
        })?;
    Ok(())
}

fn test_case(
    outcome: &Outcome,
    suite: &str,
    titles: &TitleCounts,
    xml: &mut Xml,
) -> io::Result<()> {
    let file = location(&outcome.rule.path, None);
    let title = outcome.rule.title();
    // Readers such as GitLab drop a test whose class and name repeat.
    let name = if titles[&title] > 1 { format!("{title} ({file})") } else { title };
    let case = xml
        .create_element("testcase")
        .with_attribute(("name", &*label(&name)))
        .with_attribute(("classname", suite))
        .with_attribute(("time", &*seconds([outcome])))
        .with_attribute(("file", &*file));
    match outcome.problem() {
        Some(message) => case.write_inner_content(|xml| problem(outcome, &message, xml))?,
        None => case.write_empty()?,
    };
    Ok(())
}

fn problem(outcome: &Outcome, message: &str, xml: &mut Xml) -> io::Result<()> {
    // XML has no way to spell most control characters.
    let lines: Vec<_> = explanation(outcome).iter().map(|line| label(line)).collect();
    xml.create_element(if outcome.result.is_ok() { "failure" } else { "error" })
        .with_attribute(("message", &*label(message)))
        .write_text_content(BytesText::new(&lines.join("\n")))?;
    Ok(())
}

fn seconds<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>) -> String {
    let time: Duration = outcomes.into_iter().map(|outcome| outcome.time).sum();
    format!("{:.3}", time.as_secs_f64())
}
