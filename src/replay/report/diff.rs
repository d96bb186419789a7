//! Shows texts, and differences between them, so that nothing stays invisible.

use std::time::Duration;

use similar::{ChangeTag, TextDiff};

use crate::transcript::without_final_line_end;

const CONTEXT_LINES: usize = 3;
const MAX_LINES: usize = 60;
const MAX_COLUMNS: usize = 300;

/// Lines marked `-` for expected and `+` for actual.
pub fn diff(expected: &str, actual: &str) -> Vec<String> {
    let (expected_lines, actual_lines) = (lines(expected), lines(actual));
    // Past the time-out the diff is still true, only longer.
    let diff = TextDiff::configure()
        .timeout(Duration::from_secs(1))
        .diff_slices(&expected_lines, &actual_lines);
    let mut shown = Vec::new();
    for (index, group) in diff.grouped_ops(CONTEXT_LINES).iter().enumerate() {
        if index > 0 {
            shown.push("  ...".to_owned());
        }
        for change in group.iter().flat_map(|operation| diff.iter_changes(operation)) {
            let mark = match change.tag() {
                ChangeTag::Equal => ' ',
                ChangeTag::Delete => '-',
                ChangeTag::Insert => '+',
            };
            shown.push(marked(mark, change.value()));
        }
    }
    let mut shown = abridged(shown);
    shown.extend(subtle_difference(expected, actual));
    shown
}

/// A text's lines, each behind `mark`.
pub fn quote(mark: char, text: &str) -> Vec<String> {
    if text.is_empty() {
        return vec![format!("{mark} (nothing)")];
    }
    abridged(lines(text).into_iter().map(|line| marked(mark, line)).collect())
}

/// One line with white space at its ends as `·`, and what cannot be seen as an escape.
pub fn visible(line: &str) -> String {
    let inner = line.len() - line.trim_start_matches(' ').len()..line.trim_end_matches(' ').len();
    let mut shown = String::new();
    for (at, character) in line.char_indices().take(MAX_COLUMNS) {
        match character {
            ' ' if !inner.contains(&at) => shown.push('·'),
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    if line.chars().nth(MAX_COLUMNS).is_some() {
        shown.push('…');
    }
    shown
}

fn marked(mark: char, line: &str) -> String {
    match line {
        "" if mark == ' ' => String::new(),
        "" => format!("{mark} ¶"),
        _ => format!("{mark} {}", visible(line)),
    }
}

fn lines(text: &str) -> Vec<&str> {
    if text.is_empty() { Vec::new() } else { without_final_line_end(text).split('\n').collect() }
}

fn abridged(mut lines: Vec<String>) -> Vec<String> {
    if lines.len() > MAX_LINES {
        let more = lines.len() - MAX_LINES;
        lines.truncate(MAX_LINES);
        lines.push(format!("  ... and {more} more"));
    }
    lines
}

/// Points at a first difference that the diff hides: a look-alike, or one past the cut.
fn subtle_difference(expected: &str, actual: &str) -> Option<String> {
    let mut pairs = expected.char_indices().zip(actual.chars());
    let ((at, wanted), found) = pairs.find(|((_, wanted), found)| wanted != found)?;
    let column =
        expected[..at].chars().rev().take_while(|&character| character != '\n').count() + 1;
    let name = |character: char| format!("U+{:04X}", u32::from(character));
    (!wanted.is_ascii() || !found.is_ascii() || column > MAX_COLUMNS).then(|| {
        format!(
            "first difference, in column {column}: expected {}, got {}",
            name(wanted),
            name(found)
        )
    })
}
