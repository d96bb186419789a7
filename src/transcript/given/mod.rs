//! What a replayed game finds in place of the player's machine.

pub mod scores;
pub mod settings;

use std::collections::BTreeMap;

use serde::Deserialize;

use self::scores::HighScores;
use self::settings::Settings;
use super::values::unique;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "a mapping with `files`, `env`, `scores` or `settings`"
)]
pub struct Given {
    /// From a name to the content, or to `None` for a file that has gone.
    #[serde(deserialize_with = "unique")]
    pub files: BTreeMap<String, Option<String>>,
    /// From a name to the reason why the file cannot be read or written.
    #[serde(deserialize_with = "unique")]
    pub faults: BTreeMap<String, String>,
    pub scores: Option<HighScores>,
    pub settings: Option<Settings>,
    /// Environment variables, which only another program reads.
    #[serde(deserialize_with = "unique")]
    pub env: BTreeMap<String, String>,
}

impl Given {
    pub fn file(name: &str, text: Option<String>) -> Self {
        Self { files: [(name.to_owned(), text)].into(), ..Self::default() }
    }

    pub fn fault(name: &str, cause: &str) -> Self {
        Self { faults: [(name.to_owned(), cause.to_owned())].into(), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn merge(&mut self, later: Self) {
        self.faults.retain(|name, _| !later.files.contains_key(name));
        self.files.extend(later.files);
        self.env.extend(later.env);
        self.faults.extend(later.faults);
        self.scores = later.scores.or(self.scores.take());
        self.settings = later.settings.or(self.settings.take());
    }
}
