//! Where in an answer each text and number is, so that a long list of patterns does not cost a
//! pass over the answer for each.

use std::collections::{HashMap, HashSet};

use aho_corasick::AhoCorasick;

use super::line::{Line, LinePattern};

/// Up to this many texts, a pass for each is quicker than building one searcher for all.
const FEW_TEXTS: usize = 16;

pub struct Index<'a> {
    lines: &'a [Line],
    /// For each text, the lines that hold it, in order.
    lines_by_text: HashMap<&'a str, Vec<usize>>,
    /// Each number with its line, from the least number to the greatest.
    numbers: Vec<(f64, usize)>,
}

impl<'a> Index<'a> {
    /// Only these `patterns` can be looked for afterwards.
    pub fn new(lines: &'a [Line], patterns: impl Iterator<Item = &'a LinePattern>) -> Self {
        let texts: HashSet<&str> = patterns.flat_map(LinePattern::texts).collect();
        let mut numbers = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            numbers.extend(line.values().map(|value| (value, index)));
        }
        numbers.sort_by(|one, other| one.0.total_cmp(&other.0));
        Self { lines, lines_by_text: lines_by_text(texts.into_iter().collect(), lines), numbers }
    }

    /// The first line, not before `from`, at which the lines of `block` match one after another.
    /// It is tried only where its rarest text or number is.
    pub fn find(&self, block: &[LinePattern], from: usize) -> Option<usize> {
        let fits = |start: &usize| *start >= from && is_at(block, self.lines, *start);
        match (self.rarest_text(block), self.rarest_number(block)) {
            (Some((_, lines)), Some((offset, numbers))) if numbers.len() < lines.len() => {
                numbers.iter().filter_map(|(_, line)| line.checked_sub(offset)).filter(fits).min()
            }
            (Some((offset, lines)), _) => {
                let too_early = lines.partition_point(|&line| line < from + offset);
                lines[too_early..].iter().map(|line| line - offset).find(fits)
            }
            (None, _) => (from..=self.lines.len()).find(fits),
        }
    }

    /// Its line within the block, and the lines of the answer that hold it.
    fn rarest_text(&self, block: &[LinePattern]) -> Option<(usize, &[usize])> {
        let texts = block.iter().enumerate().flat_map(|(offset, pattern)| {
            pattern.texts().map(move |text| (offset, &self.lines_by_text[text][..]))
        });
        texts.min_by_key(|(_, lines)| lines.len())
    }

    /// Its line within the block, and the numbers of the answer that are close to it.
    fn rarest_number(&self, block: &[LinePattern]) -> Option<(usize, &[(f64, usize)])> {
        let ranges = block.iter().enumerate().flat_map(|(offset, pattern)| {
            pattern.number_ranges().map(move |range| {
                let start = self.numbers.partition_point(|(value, _)| value < range.start());
                let end = self.numbers.partition_point(|(value, _)| value <= range.end());
                (offset, &self.numbers[start..end])
            })
        });
        ranges.min_by_key(|(_, numbers)| numbers.len())
    }
}

pub fn is_at(block: &[LinePattern], lines: &[Line], start: usize) -> bool {
    let lines = lines.get(start..start + block.len());
    lines.is_some_and(|lines| block.iter().zip(lines).all(|(pattern, line)| pattern.matches(line)))
}

fn lines_by_text<'a>(texts: Vec<&'a str>, lines: &[Line]) -> HashMap<&'a str, Vec<usize>> {
    let searcher = (texts.len() > FEW_TEXTS).then(|| AhoCorasick::new(&texts).ok()).flatten();
    let mut found = vec![Vec::new(); texts.len()];
    for (index, line) in lines.iter().enumerate() {
        let held: Vec<usize> = match &searcher {
            Some(searcher) => {
                let hits = searcher.find_overlapping_iter(&line.text);
                hits.map(|hit| hit.pattern().as_usize()).collect()
            }
            None => (0..texts.len()).filter(|&text| line.text.contains(texts[text])).collect(),
        };
        for text in held {
            if found[text].last() != Some(&index) {
                found[text].push(index);
            }
        }
    }
    texts.into_iter().zip(found).collect()
}
