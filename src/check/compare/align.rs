//! Pairs an expected text that no longer matches with the actual one, so that a diff shows only
//! what fails and an update keeps what still holds.

use std::time::{Duration, Instant};

use similar::algorithms::{Capture, Replace, myers};
use similar::{DiffOp, DiffTag};

use super::line::{Line, LinePattern};
use super::wildcards::{self, ANY_LINES};
use super::words::{self, Word};
use crate::transcript::CompareOptions;

/// Past this time the pairing is still true, only coarser.
const PATIENCE: Duration = Duration::from_secs(1);

/// A line of the actual text.
pub enum Aligned<'a> {
    /// This expected line still stands for it or, as `...`, for several.
    Kept(&'a str),
    /// `replaced` are the expected lines in whose place it stands.
    New { actual: &'a str, replaced: &'a [&'a str] },
}

/// A pattern for one line or word, or `None` for a wildcard that matches any number of them.
struct Expected(Option<LinePattern>);

impl PartialEq<Expected> for Line {
    fn eq(&self, Expected(pattern): &Expected) -> bool {
        pattern.as_ref().is_some_and(|pattern| pattern.matches(self))
    }
}

pub fn lines<'a>(
    expected: &'a [&'a str],
    actual: &[&'a str],
    options: CompareOptions,
) -> Vec<Aligned<'a>> {
    let is_wildcard = |line: &&str| options.wildcards && *line == ANY_LINES;
    let pattern = |line| Expected((!is_wildcard(line)).then(|| LinePattern::new(line, options)));
    let patterns: Vec<_> = expected.iter().map(pattern).collect();
    let lines: Vec<_> = actual.iter().map(|line| Line::new(line, options)).collect();

    let mut aligned = Vec::new();
    for operation in operations(&patterns, &lines) {
        let old = &expected[operation.old_range()];
        let new = &actual[operation.new_range()];
        if operation.tag() == DiffTag::Equal {
            aligned.extend(old.iter().copied().map(Aligned::Kept));
            continue;
        }
        let (head, tail) = around_wildcard(old, new, is_wildcard);
        let as_new = |&actual| Aligned::New { actual, replaced: old };
        aligned.extend(head.iter().map(as_new));
        aligned.extend(old.iter().copied().find(is_wildcard).map(Aligned::Kept));
        aligned.extend(tail.iter().map(as_new));
    }
    aligned
}

/// A pattern for `actual`, with the wildcards of that `replaced` line which it most resembles.
pub fn with_old_wildcards(actual: &str, replaced: &[&str]) -> String {
    /// Where many lines have changed, this keeps the time linear.
    const MAX_CANDIDATES: usize = 20;
    let candidates = replaced.iter().map(|line| wildcards::pieces(line));
    let candidates = candidates.filter(|pieces| pieces.len() > 1).take(MAX_CANDIDATES);
    let merged = candidates.filter_map(|pieces| merge(&pieces, actual));
    let best = merged.max_by_key(|merged| merged.kept_words);
    best.map_or_else(|| wildcards::escape(actual), |best| wildcards::join(&best.pieces))
}

struct Merged {
    pieces: Vec<String>,
    kept_words: usize,
}

/// `None` unless the line keeps at least half of the words around the wildcards.
fn merge(old_pieces: &[String], actual: &str) -> Option<Merged> {
    let exact = CompareOptions::default();
    let mut old = Vec::new();
    for piece in old_pieces {
        let words = words::split(piece).into_iter().filter(|word| !word.text.is_empty());
        old.extend(words.map(|word| Expected(Some(LinePattern::new(word.text, exact)))));
        old.push(Expected(None));
    }
    old.pop();
    let words = words::split(actual);
    let new: Vec<_> = words.iter().map(|word| Line::new(word.text, exact)).collect();

    let mut merged = words::PatternBuilder::default();
    let mut kept_words = 0;
    for operation in operations(&old, &new) {
        let new: &[Word] = &words[operation.new_range()];
        let (head, tail) = around_wildcard(&old[operation.old_range()], new, |old| old.0.is_none());
        head.iter().for_each(|word| merged.keep(word));
        new[head.len()..new.len() - tail.len()].iter().for_each(|word| merged.hide(word));
        tail.iter().for_each(|word| merged.keep(word));
        if operation.tag() == DiffTag::Equal {
            kept_words += new.len();
        }
    }
    let old_words = old.iter().filter(|word| word.0.is_some()).count();
    (kept_words > 0 && 2 * kept_words >= old_words)
        .then(|| Merged { pieces: merged.finish(), kept_words })
}

/// Of what has replaced `old`, the parts before and after the stretch that its wildcards cover.
/// Each is as long as what it has replaced. Without a wildcard, the first part is the whole.
fn around_wildcard<'a, Old, New>(
    old: &[Old],
    new: &'a [New],
    is_wildcard: impl Fn(&Old) -> bool,
) -> (&'a [New], &'a [New]) {
    let Some(before) = old.iter().position(&is_wildcard) else { return (new, &[]) };
    let after = old.iter().rev().position(&is_wildcard).unwrap_or_default();
    let (head, rest) = new.split_at(before.min(new.len()));
    (head, &rest[rest.len().saturating_sub(after)..])
}

fn operations(expected: &[Expected], actual: &[Line]) -> Vec<DiffOp> {
    let mut capture = Replace::new(Capture::new());
    let deadline = Some(Instant::now() + PATIENCE);
    let Ok(()) = myers::diff_deadline_raw(
        &mut capture,
        expected,
        0..expected.len(),
        actual,
        0..actual.len(),
        deadline,
    );
    capture.into_inner().into_ops()
}
