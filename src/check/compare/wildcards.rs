//! How wildcards are written, and the search that matches them.
//!
//! Backslashes count only just before a wildcard. There, two stand for one, and one that is left
//! over makes the wildcard ordinary text.

/// Matches any text within a line.
pub const ANY_TEXT: &str = "[..]";
/// As a line of its own, matches any number of lines.
pub const ANY_LINES: &str = "...";

/// A line's ordinary text before, between and after its wildcards.
pub fn pieces(line: &str) -> Vec<String> {
    if let Some(plain) = line.strip_prefix('\\').filter(|rest| looks_like_any_lines(rest)) {
        return vec![plain.into()];
    }
    let mut pieces = Vec::new();
    let mut piece = String::new();
    let mut rest = line;
    while let Some((before, after)) = rest.split_once(ANY_TEXT) {
        let backslashes = final_backslashes(before);
        piece += &before[..before.len() - backslashes.div_ceil(2)];
        if backslashes.is_multiple_of(2) {
            pieces.push(std::mem::take(&mut piece));
        } else {
            piece += ANY_TEXT;
        }
        rest = after;
    }
    pieces.push(piece + rest);
    pieces
}

/// The line that has these [`pieces`].
pub fn join(pieces: &[impl AsRef<str>]) -> String {
    if let [line] = pieces
        && looks_like_any_lines(line.as_ref())
    {
        return format!("\\{}", line.as_ref());
    }
    let mut line = String::new();
    let append = |line: &mut String, wildcard: &str| {
        *line += &"\\".repeat(final_backslashes(line));
        *line += wildcard;
    };
    for (index, piece) in pieces.iter().enumerate() {
        if index > 0 {
            append(&mut line, ANY_TEXT);
        }
        for (index, text) in piece.as_ref().split(ANY_TEXT).enumerate() {
            if index > 0 {
                append(&mut line, "\\[..]");
            }
            line += text;
        }
    }
    line
}

/// The pattern that matches this text and no other.
pub fn escape(text: &str) -> String {
    text.split('\n').map(|line| join(&[line])).collect::<Vec<_>>().join("\n")
}

pub fn has_any(text: &str) -> bool {
    text.contains(ANY_TEXT) || text.lines().any(looks_like_any_lines)
}

fn looks_like_any_lines(line: &str) -> bool {
    line.trim_start_matches('\\').trim_end() == ANY_LINES
}

fn final_backslashes(text: &str) -> usize {
    text.len() - text.trim_end_matches('\\').len()
}

/// Whether `parts`, with anything between them, make up a sequence of this length: the bytes of a
/// line, or the lines of a text. The earliest place is always the best for a part in the middle,
/// so nothing is tried twice.
pub fn fit<Part>(
    parts: &[Part],
    length: usize,
    size: impl Fn(&Part) -> usize,
    is_at: impl Fn(&Part, usize) -> bool,
    find_from: impl Fn(&Part, usize) -> Option<usize>,
) -> bool {
    let [first, middle @ .., last] = parts else {
        return parts.iter().all(|only| size(only) == length && is_at(only, 0));
    };
    if !is_at(first, 0) {
        return false;
    }
    let mut end = size(first);
    for part in middle {
        let Some(start) = find_from(part, end) else { return false };
        end = start + size(part);
    }
    length.checked_sub(size(last)).is_some_and(|start| start >= end && is_at(last, start))
}
