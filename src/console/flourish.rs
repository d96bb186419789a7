//! Sparks beside the prompt that follows a win, and a shaking cross after a wrong guess. They are
//! drawn while the editor waits, so they delay nothing, and they leave nothing behind.

use std::io::{self, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use crate::play::screen::Tone;
use crate::stdout::Stdout;

/// The last frame of each wipes the others out.
const SPARKS: &[&str] =
    &["    .    ", "   .*.   ", "  .* *.  ", " .*   *. ", "+ . * . +", ".   .   .", "         "];
const SHAKE: &[&str] = &[" x ", "x  ", "  x", " x ", "   "];
const TICKS_PER_FRAME: usize = 4;
/// Leaves room for an answer to be typed meanwhile.
const DISTANCE: usize = 12;

pub struct Flourish {
    frames: &'static [&'static str],
    column: usize,
    style: Style,
    ticks: usize,
}

impl Flourish {
    /// The hint follows what is typed, so the drawing keeps clear of both.
    pub fn beside(prompt: &str, hint: Option<&str>, occasion: Tone, screen: &Stdout) -> Self {
        let (frames, tone) =
            if occasion == Tone::Win { (SPARKS, Tone::Win) } else { (SHAKE, Tone::Loss) };
        let column = prompt.width() + hint.map_or(0, str::width) + DISTANCE;
        Self { frames, column, style: screen.style(tone), ticks: 0 }
    }

    pub fn tick(&mut self) {
        let Self { frames, column, style, ticks } = *self;
        if let Some(frame) =
            frames.get(ticks / TICKS_PER_FRAME).filter(|_| ticks.is_multiple_of(TICKS_PER_FRAME))
        {
            // The cursor is saved and wrapping is off, so the editor's picture of the line stays true.
            let drawing =
                format!("\x1b7\x1b[?7l\x1b[{column}G{style}{frame}{style:#}\x1b[?7h\x1b8");
            let _ = io::stdout().write_all(drawing.as_bytes()).and_then(|()| io::stdout().flush());
        }
        self.ticks += 1;
    }

    pub fn is_on_screen(&self) -> bool {
        (1..=TICKS_PER_FRAME * (self.frames.len() - 1)).contains(&self.ticks)
    }
}
