//! The values with which a transcript checks more than a plain text.

use std::fmt;
use std::str::FromStr;

use regex::{Regex, RegexBuilder};
use serde::Deserialize;

use super::values::{optional_number, switch};

/// The transcript's `compare`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a mapping, as in `compare: {wildcards: true}`")]
pub struct CompareOptions {
    #[serde(deserialize_with = "switch")]
    pub wildcards: bool,
    #[serde(deserialize_with = "switch")]
    pub ignore_case: bool,
    /// How far numbers may differ. `None` compares them as text.
    #[serde(deserialize_with = "optional_number")]
    pub tolerance: Option<f64>,
    /// Whether an exit status other than 0 is no crash.
    #[serde(deserialize_with = "switch")]
    pub ignore_status: bool,
}

impl CompareOptions {
    /// Whether a text matches only itself.
    pub fn is_literal(self) -> bool {
        !self.wildcards && !self.ignore_case && self.tolerance.is_none()
    }
}

/// The exit status with which a program must end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Any,
    Number(i32),
}

impl FromStr for Status {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("any") {
            Ok(Self::Any)
        } else {
            text.parse().map(Self::Number)
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Any => formatter.write_str("any"),
            Self::Number(number) => number.fmt(formatter),
        }
    }
}

/// A regular expression of `matches`, in which `^` and `$` are a line's ends.
#[derive(Clone, Debug)]
pub struct Expression(Regex);

impl Expression {
    pub fn new(text: &str, options: CompareOptions) -> Result<Self, regex::Error> {
        let mut builder = RegexBuilder::new(text);
        builder.multi_line(true).crlf(true).case_insensitive(options.ignore_case).build().map(Self)
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.0.is_match(text)
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

impl PartialEq for Expression {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}
