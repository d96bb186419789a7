//! An expected text of several lines, and the search for many of them in one answer.

use std::collections::{HashMap, HashSet};

use aho_corasick::AhoCorasick;

use super::line::{Line, LinePattern};
use super::wildcards::{self, ANY_LINES};
use crate::transcript::CompareOptions;

/// Lines that must follow one another.
type Block = Vec<LinePattern>;

pub struct Pattern {
    /// Any number of lines may stand between two blocks. There is at least one.
    blocks: Vec<Block>,
}

impl Pattern {
    pub fn new<'a>(lines: impl IntoIterator<Item = &'a str>, options: CompareOptions) -> Self {
        let mut blocks = Vec::new();
        let mut block = Block::new();
        for line in lines {
            if options.wildcards && line == ANY_LINES {
                blocks.push(std::mem::take(&mut block));
            } else {
                block.push(LinePattern::new(line, options));
            }
        }
        blocks.push(block);
        Self { blocks }
    }

    /// The same, but it may start and stop anywhere in a text.
    pub fn anywhere(mut self) -> Self {
        if let Some(first) = self.blocks.first_mut().and_then(|block| block.first_mut()) {
            first.allow_text_before();
        }
        if let Some(last) = self.blocks.last_mut().and_then(|block| block.last_mut()) {
            last.allow_text_after();
        }
        self.blocks.insert(0, Block::new());
        self.blocks.push(Block::new());
        self
    }

    pub fn matches(&self, lines: &[Line]) -> bool {
        wildcards::fit(
            &self.blocks,
            lines.len(),
            Vec::len,
            |block, start| is_at(block, lines, start),
            |block, from| (from..=lines.len()).find(|&start| is_at(block, lines, start)),
        )
    }

    fn pieces(&self) -> impl Iterator<Item = &Line> {
        let pieces = self.blocks.iter().flatten().flat_map(|line| &line.pieces);
        pieces.filter(|piece| !piece.text.is_empty())
    }
}

fn is_at(block: &Block, lines: &[Line], start: usize) -> bool {
    let lines = lines.get(start..start + block.len());
    lines.is_some_and(|lines| block.iter().zip(lines).all(|(pattern, line)| pattern.matches(line)))
}

/// Whether each pattern, made by [`Pattern::anywhere`], is in the lines. One pass over them says
/// where to look, so that a long list does not cost a pass for each.
pub fn find_each(patterns: &[Pattern], lines: &[Line]) -> Vec<bool> {
    let pieces = patterns.iter().flat_map(Pattern::pieces).map(|piece| piece.text.as_str());
    let Some(first_lines) = first_lines(pieces.collect(), lines) else {
        return patterns.iter().map(|pattern| pattern.matches(lines)).collect();
    };
    // Lists tend to be in the order of the answer.
    let mut previous = 0;
    let find = |pattern: &Pattern| {
        let seen: Option<Vec<_>> =
            pattern.pieces().map(|piece| first_lines.get(piece.text.as_str()).copied()).collect();
        let Some(seen) = seen else { return false };
        let [_, block, _] = &pattern.blocks[..] else { return pattern.matches(lines) };
        if block.len() == 1 && seen.len() == 1 && !pattern.pieces().any(Line::has_numbers) {
            return true;
        }
        let rarest = seen.into_iter().max().unwrap_or_default();
        let likely = rarest.saturating_sub(block.len())..=rarest;
        let mut starts = likely.chain(previous..lines.len()).chain(0..previous);
        let start = starts.find(|&start| is_at(block, lines, start));
        previous = start.unwrap_or(previous);
        start.is_some()
    };
    patterns.iter().map(find).collect()
}

/// For each text that is in a line, the first such line. `None` if they are too many to index.
fn first_lines<'a>(texts: HashSet<&'a str>, lines: &[Line]) -> Option<HashMap<&'a str, usize>> {
    const FEW: usize = 16;
    if texts.len() <= FEW {
        let first_line =
            |text| Some((text, lines.iter().position(|line| line.text.contains(text))?));
        return Some(texts.into_iter().filter_map(first_line).collect());
    }
    let texts: Vec<&str> = texts.into_iter().collect();
    let searcher = AhoCorasick::new(&texts).ok()?;
    let mut first_lines = HashMap::new();
    for (index, line) in lines.iter().enumerate() {
        for found in searcher.find_overlapping_iter(&line.text) {
            first_lines.entry(texts[found.pattern()]).or_insert(index);
        }
    }
    Some(first_lines)
}
