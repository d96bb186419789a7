//! Tells the words that show the present, which no second run would see change.

use std::collections::HashSet;

use chrono::{DateTime, Local, NaiveDateTime, TimeDelta, Utc};

const DATES: [&str; 6] = ["%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y"];
const DATE_PARTS: [&str; 8] = ["%a", "%A", "%b", "%B", "%Y", "%d", "%-d", "%p"];
const ZONES: [&str; 2] = ["UTC", "GMT"];
/// A day's minutes. A longer recording has shown every time there is.
const MAX_MINUTES: usize = 24 * 60;

/// The time since a recording began.
pub struct Clock {
    start: DateTime<Utc>,
}

/// How a program may have written that time.
pub struct Spellings {
    dates: HashSet<String>,
    minutes: HashSet<String>,
    date_parts: HashSet<String>,
}

impl Clock {
    pub fn start() -> Self {
        Self { start: Utc::now() }
    }

    pub fn spellings(&self) -> Spellings {
        let now = Utc::now();
        let minutes = (0..).map(|minutes| self.start + TimeDelta::minutes(minutes));
        let minutes = minutes.take_while(|time| *time < now).take(MAX_MINUTES).chain([now]);
        let times: Vec<NaiveDateTime> = minutes
            .flat_map(|time| [time.naive_utc(), time.with_timezone(&Local).naive_local()])
            .collect();
        let spell = |formats: &[&str]| -> HashSet<String> {
            let mut spellings = HashSet::new();
            for time in &times {
                spellings.extend(formats.iter().map(|format| time.format(format).to_string()));
            }
            spellings
        };
        let mut date_parts = spell(&DATE_PARTS);
        date_parts.extend(ZONES.map(String::from));
        Spellings { dates: spell(&DATES), minutes: spell(&["%H:%M"]), date_parts }
    }
}

impl Spellings {
    pub fn is_date_or_time(&self, word: &str) -> bool {
        self.minutes.contains(word) || self.dates.iter().any(|date| word.contains(date))
    }

    /// Such as today's month or year. By itself it is too common to be taken for the clock's.
    pub fn is_date_part(&self, word: &str) -> bool {
        self.date_parts.contains(word)
    }
}
