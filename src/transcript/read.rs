//! From YAML to a checked transcript.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::read_step::RawStep;
use super::slips::advise;
use super::texts::Texts;
use super::values::{optional_number, switch};
use super::{CompareOptions, Given, Marking, Outline, Place, Step, Transcript, Unusable};

const MAX_POINTS: f64 = 1e6;

impl Transcript {
    pub fn parse(source: impl Into<String>) -> Result<Self, Unusable> {
        let source = source.into();
        let yaml = source.as_str();
        let outline = Outline::of(yaml);
        outline.check_limits().map_err(|error| advise(yaml, error))?;
        let raw = deserialize(yaml).map_err(|error| advise(yaml, error))?;
        let at_top = |key, cause| Unusable::new(outline.line(Place::Top(key)), cause);

        let args = match raw.args {
            Texts::List(args) => args,
            line => shlex::split(&line.resolve(&outline, Place::Top("args")).concat())
                .ok_or_else(|| at_top("args", "`args` has a quote that is not closed"))?,
        };
        if raw.compare.tolerance.is_some_and(|tolerance| !(0.0..f64::INFINITY).contains(&tolerance))
        {
            return Err(at_top("compare", "`tolerance` is a number, 0 or more, as in 0.01"));
        }
        if raw.points.is_some_and(|points| !(0.0..=MAX_POINTS).contains(&points)) {
            return Err(at_top("points", "`points` is a number from 0 to a million, as in 2.5"));
        }
        let needs = raw.needs.resolve(&outline, Place::Top("needs"));
        if needs.iter().any(String::is_empty) {
            return Err(at_top("needs", "`needs` names a transcript's file, or a list of them"));
        }
        let marking = Marking { points: raw.points, hint: raw.hint, hidden: raw.hidden, needs };
        let mut steps = Vec::new();
        for (index, step) in raw.steps.into_iter().enumerate() {
            steps.push(step.read(index, &outline, raw.compare).map_err(|error| {
                let line = outline.line(Place::Step(index, error.key()));
                Unusable::new(line, format!("step {}: {error}", index + 1))
            })?);
        }
        if !steps.iter().any(Step::checks_something) {
            let cause = "the transcript checks nothing: no step has `expect`, `contains`, `absent`, `prompt` or `ends`";
            return Err(at_top("steps", cause));
        }
        Ok(Self {
            name: raw.name,
            args,
            marking,
            compare: raw.compare,
            given: raw.given,
            steps,
            source,
        })
    }
}

fn deserialize(yaml: &str) -> Result<RawTranscript, Unusable> {
    let locate = |error: serde_yaml::Error| {
        let line = error.location().map_or(1, |location| location.line());
        Unusable::new(Some(line), error)
    };
    let mut documents = serde_yaml::Deserializer::from_str(yaml);
    let first = documents.next().map(Option::deserialize).transpose().map_err(locate)?;
    let transcript = first.flatten().ok_or_else(|| Unusable::new(Some(1), "the file is empty"))?;
    // A closing `---` starts an empty document, which is harmless.
    for document in documents {
        if Option::<IgnoredAny>::deserialize(document).map_err(locate)?.is_some() {
            let line = Outline::of(yaml).second_document_line();
            return Err(Unusable::new(
                line,
                "a second YAML document starts here; a file holds one transcript",
            ));
        }
    }
    Ok(transcript)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a transcript: a mapping with `steps`")]
struct RawTranscript {
    name: Option<String>,
    #[serde(default)]
    args: Texts,
    #[serde(default)]
    given: Given,
    steps: Vec<RawStep>,
    #[serde(default)]
    compare: CompareOptions,
    #[serde(default, deserialize_with = "optional_number")]
    points: Option<f64>,
    hint: Option<String>,
    #[serde(default, deserialize_with = "switch")]
    hidden: bool,
    #[serde(default)]
    needs: Texts,
}
