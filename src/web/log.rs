//! A game's recent text, as lines of toned spans.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::Serialize;

use super::thinking::Thinking;
use crate::play::screen::{Progress, Screen, Tone};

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
    /// Where the game's progress is passed on to.
    #[serde(skip)]
    pub thinking: Arc<Thinking>,
}

#[derive(Serialize)]
struct Span {
    tone: Tone,
    text: String,
}

impl Log {
    /// If the latest input was refused, the game's reason and the notices that go with it.
    pub fn refusal(&self) -> Option<String> {
        let newest_first = self.lines.iter().rev().flat_map(|line| line.iter().rev());
        let mut reasons: Vec<&Span> = newest_first
            .take_while(|span| span.tone != Tone::Prompt)
            .filter(|span| matches!(span.tone, Tone::Error | Tone::Notice))
            .collect();
        reasons.reverse();
        let sentences: Vec<&str> = reasons.iter().map(|span| span.text.as_str()).collect();
        reasons.iter().any(|span| span.tone == Tone::Error).then(|| sentences.join(" "))
    }
}

impl Screen for Log {
    fn progress(&mut self, progress: Option<Progress>) {
        self.thinking.report(progress);
    }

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
