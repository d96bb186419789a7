//! Small helpers for plain text, which every layer may use.

use std::borrow::Cow;
use std::time::Duration;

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
