//! Small helpers for plain text, which every layer may use.

use std::borrow::Cow;
use std::time::Duration;

use regex::Regex;

const MAX_SECONDS: f64 = 1e6;

/// Whether a terminal would obey the character instead of showing it.
pub fn is_control(character: char) -> bool {
    let reorders_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_control() || reorders_text
}

/// The text with everything that could act on a terminal spelled out, as in `\u{1b}`.
/// Line ends and tabs stay.
pub fn printable(text: &str) -> Cow<'_, str> {
    let needs_escape = |character| is_control(character) && !matches!(character, '\n' | '\t');
    if !text.contains(needs_escape) {
        return text.into();
    }
    let mut shown = String::new();
    for character in text.chars() {
        if needs_escape(character) {
            shown.extend(character.escape_unicode());
        } else {
            shown.push(character);
        }
    }
    shown.into()
}

/// `1 step`, `2 steps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first items, and `and 3 more` in place of the rest.
pub fn abridged(mut items: Vec<String>, kept: usize) -> Vec<String> {
    if let more @ 1.. = items.len().saturating_sub(kept) {
        items.truncate(kept);
        items.push(format!("and {more} more"));
    }
    items
}

/// The first of `name`, `name_2`, `name_3` and so on that is free, where `_` is the `joiner`.
pub fn free_name(name: &str, joiner: char, mut is_free: impl FnMut(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name}{joiner}{number}"));
    std::iter::once(name.to_owned()).chain(numbered).find(|name| is_free(name)).unwrap_or_default()
}

/// For an expression that is written in the source.
pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the expression is valid")
}

/// A text's first word, and what follows it.
pub fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// A typed file name, without the quotes that people put around one with spaces.
pub fn file_name(typed: &str) -> &str {
    typed.trim_matches(['"', '\''])
}

#[derive(Debug, thiserror::Error)]
#[error("a time is 0 to {MAX_SECONDS} seconds")]
pub struct BadSeconds;

/// Reads a time that is given in seconds, such as `2.5`.
pub fn seconds(text: &str) -> Result<Duration, BadSeconds> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(BadSeconds)
}

/// A chance from 0 to 1, in whole percent.
pub fn percent(chance: f64) -> String {
    // Formatting alone would round a half to the even number, and the page rounds it up.
    format!("{}%", (chance * 100.0).round())
}
