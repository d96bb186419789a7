//! A game's recent text, as lines of toned spans.

use std::collections::VecDeque;

use serde::Serialize;

use crate::play::screen::{Screen, Tone};

const MAX_LINES: usize = 200;

#[derive(Default, Serialize)]
pub struct Log {
    lines: VecDeque<Vec<Span>>,
    /// The number of all lines so far, so that a page can tell which are new.
    count: usize,
    #[serde(skip)]
    unfinished: Vec<Span>,
    /// The waiting prompt, which joins the log with its answer.
    #[serde(skip)]
    pub prompt: String,
    /// A game that draws its board from its view has no use for the board as text.
    #[serde(skip)]
    pub drops_diagrams: bool,
}

#[derive(Serialize)]
struct Span {
    tone: Tone,
    text: String,
}

impl Screen for Log {
    fn show(&mut self, tone: Tone, text: &str) {
        if tone.is_diagram() && self.drops_diagrams {
            return;
        }
        if tone == Tone::Typed {
            self.unfinished
                .push(Span { tone: Tone::Prompt, text: std::mem::take(&mut self.prompt) });
        }
        for piece in text.split_inclusive('\n') {
            let text = piece.trim_end_matches('\n');
            self.unfinished.extend((!text.is_empty()).then(|| Span { tone, text: text.into() }));
            if piece.ends_with('\n') {
                self.lines.push_back(std::mem::take(&mut self.unfinished));
                self.lines.drain(..self.lines.len().saturating_sub(MAX_LINES));
                self.count += 1;
            }
        }
    }
}
