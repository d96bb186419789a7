//! From YAML to a checked transcript.

use std::fmt;
use std::time::Duration;

use serde::Deserialize;
use serde::de::{self, Deserializer, IgnoredAny, SeqAccess, Visitor};

use super::{Action, Given, Outline, Place, Step, Transcript, Unusable};

const BLOCK_ADVICE: &str = "\
Unquoted, YAML misreads a text that starts with `*`, holds `: ` or ends in `:`. Use a `|` block:
  expect: |
    *** the text, on lines of its own";

impl Transcript {
    pub fn parse(source: impl Into<String>) -> Result<Self, Unusable> {
        let source = source.into();
        let yaml = source.as_str();
        let outline = Outline::of(yaml);
        outline.check_limits().map_err(|error| advise(yaml, error))?;
        let RawTranscript { name, args, given, steps } =
            deserialize(yaml).map_err(|error| advise(yaml, error))?;

        let args = match args {
            Texts::List(args) => args,
            line => shlex::split(&line.resolve(&outline, Place::Top("args")).concat()).ok_or_else(
                || {
                    Unusable::new(
                        outline.line(Place::Top("args")),
                        "`args` has a quote that is not closed",
                    )
                },
            )?,
        };
        let steps = steps.into_iter().enumerate().map(|(index, step)| {
            step.check(index, &outline).map_err(|(key, cause)| {
                Unusable::new(
                    outline.line(Place::Step(index, key)),
                    format!("step {}: {cause}", index + 1),
                )
            })
        });
        let steps: Vec<Step> = steps.collect::<Result<_, _>>()?;
        if !steps.iter().any(Step::checks_something) {
            let cause = "the transcript checks nothing: no step has `expect`, `contains`, `absent`, `prompt` or `ends`";
            return Err(Unusable::new(outline.line(Place::Top("steps")), cause));
        }
        Ok(Self { name, args, given, steps, source })
    }
}

impl Step {
    fn checks_something(&self) -> bool {
        self.checks_answer() || self.prompt.is_some() || self.ends.is_some()
    }

    fn checks_answer(&self) -> bool {
        self.expect.is_some() || !self.contains.is_empty() || !self.absent.is_empty()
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

/// The games' messages are full of what YAML takes for syntax.
fn advise(yaml: &str, mut error: Unusable) -> Unusable {
    let line =
        error.line.and_then(|line| yaml.lines().nth(line.saturating_sub(1))).unwrap_or_default();
    let entry = line.trim().trim_start_matches("- ");
    let value = entry.split_once(": ").map_or("", |(_, value)| value.trim_start());
    let is_unquoted = !value.starts_with(['"', '\'', '[', '{', '|']) && !entry.starts_with('{');
    let holds_syntax = value.starts_with('*') || value.contains(": ") || value.ends_with(':');
    if entry.starts_with('*') || is_unquoted && holds_syntax {
        error.cause = format!("{}\n{BLOCK_ADVICE}", error.cause);
    }
    error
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
}

#[derive(Default, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "a step: a mapping with keys such as `input` and `expect`"
)]
struct RawStep {
    given: Given,
    #[serde(deserialize_with = "verbatim")]
    input: Option<String>,
    #[serde(deserialize_with = "verbatim")]
    prompt: Option<String>,
    #[serde(deserialize_with = "verbatim")]
    expect: Option<String>,
    contains: Texts,
    absent: Texts,
    ends: Option<bool>,
    wait: Option<f64>,
    eof: bool,
}

impl RawStep {
    /// An error names the key at fault.
    fn check(self, index: usize, outline: &Outline) -> Result<Step, (&'static str, &'static str)> {
        let action = match (self.input, self.wait, self.eof) {
            (None, None, false) => None,
            (Some(line), None, false) => Some(Action::Line(
                one_line(line).ok_or(("input", "`input` is one line; give each line a step"))?,
            )),
            (None, Some(seconds), false) => {
                let time = Duration::try_from_secs_f64(seconds);
                Some(Action::Wait(
                    time.map_err(|_| ("wait", "`wait` is a number of seconds, 0 or more"))?,
                ))
            }
            (None, None, true) => Some(Action::End),
            _ => return Err(("input", "a step has only one of `input`, `wait` and `eof`")),
        };
        let texts = |texts: Texts, key| {
            let texts = texts.resolve(outline, Place::Step(index, key));
            if texts.iter().any(|text| text.is_empty()) {
                Err((key, "every answer holds an empty text"))
            } else {
                Ok(texts)
            }
        };
        let step = Step {
            given: self.given,
            prompt: self
                .prompt
                .map(|prompt| one_line(prompt).ok_or(("prompt", "`prompt` is one line")))
                .transpose()?,
            action,
            expect: self.expect,
            contains: texts(self.contains, "contains")?,
            absent: texts(self.absent, "absent")?,
            ends: self.ends,
        };
        if step.action.is_none() && !step.given.is_empty() {
            return Err(("given", "a step's `given` goes with `input`, `wait` or `eof`"));
        }
        if index > 0 && step.action.is_none() && (step.checks_answer() || !step.checks_something())
        {
            return Err((
                "expect",
                "only the first step has an answer without `input`, `wait` or `eof`",
            ));
        }
        Ok(step)
    }
}

/// A `|` block brings a line end that is not meant.
fn one_line(mut text: String) -> Option<String> {
    text.truncate(super::without_final_line_end(&text).len());
    (!text.contains('\n')).then_some(text)
}

/// `null`, `~` and nothing at all are texts too.
fn verbatim<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    String::deserialize(deserializer).map(Some)
}

/// A text, or a list of texts.
enum Texts {
    One(String),
    List(Vec<String>),
    /// A text that YAML took for a number or the like, losing its spelling: `1.00`, `+5`.
    Misread,
}

impl Texts {
    fn resolve(self, outline: &Outline, place: Place) -> Vec<String> {
        match self {
            Self::One(text) => vec![text],
            Self::List(texts) => texts,
            Self::Misread => vec![outline.spelling(place).unwrap_or_default().to_owned()],
        }
    }
}

impl Default for Texts {
    fn default() -> Self {
        Self::List(Vec::new())
    }
}

impl<'de> Deserialize<'de> for Texts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextsVisitor)
    }
}

struct TextsVisitor;

macro_rules! misread {
    ($($method:ident($($value:ty)?)),*) => {$(
        fn $method<E: de::Error>(self $(, _: $value)?) -> Result<Texts, E> {
            Ok(Texts::Misread)
        }
    )*};
}

impl<'de> Visitor<'de> for TextsVisitor {
    type Value = Texts;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a text or a list of texts")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Texts, E> {
        Ok(Texts::One(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Texts, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(list)).map(Texts::List)
    }

    misread!(
        visit_unit(),
        visit_bool(bool),
        visit_f64(f64),
        visit_i64(i64),
        visit_u64(u64),
        visit_i128(i128),
        visit_u128(u128)
    );
}
