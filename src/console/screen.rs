//! Game text on standard output, and notices on standard error.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

use crate::text::{Screen, Tone};

pub struct Stdout {
    stream: AutoStream<io::Stdout>,
    /// Whether the person's typing is on the screen already.
    shows_typing: bool,
    /// Whether a prompt stands unanswered on the last line.
    prompt_is_open: bool,
    /// The first failed write. A game cannot handle it, so it waits here for `flush`.
    error: Option<io::Error>,
}

impl Stdout {
    /// In colour if the output is a terminal that wants it.
    pub fn coloured() -> Self {
        Self::new(AutoStream::choice(&io::stdout()), true)
    }

    pub fn plain(shows_typing: bool) -> Self {
        Self::new(ColorChoice::Never, shows_typing)
    }

    fn new(colour: ColorChoice, shows_typing: bool) -> Self {
        Self {
            stream: AutoStream::new(io::stdout(), colour),
            shows_typing,
            prompt_is_open: false,
            error: None,
        }
    }

    /// Shows a prompt, unless a skipped blank line has left it standing.
    pub fn open_prompt(&mut self, prompt: &str) -> io::Result<()> {
        if !self.prompt_is_open {
            self.show(Tone::Prompt, &crate::text::harmless(prompt));
            self.prompt_is_open = true;
        }
        self.flush()
    }

    /// Notes that Enter was pressed, which on a terminal ends the prompt's line.
    pub fn line_entered(&mut self) {
        self.prompt_is_open &= !self.shows_typing;
    }

    /// Plain where colour is off.
    pub fn style(&self, tone: Tone) -> Style {
        if self.stream.current_choice() == ColorChoice::Never { Style::new() } else { style(tone) }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.error.take().map_or_else(|| self.stream.flush(), Err)
    }
}

impl Screen for Stdout {
    fn show(&mut self, tone: Tone, text: &str) {
        let style = style(tone);
        let written = match tone {
            Tone::Notice => write!(anstream::stderr(), "{style}{text}{style:#}").or(Ok(())),
            Tone::Typed if !self.prompt_is_open => Ok(()),
            _ => {
                self.prompt_is_open = false;
                write!(self.stream, "{style}{text}{style:#}")
            }
        };
        self.error = self.error.take().or(written.err());
    }
}

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain | Tone::Miss | Tone::Prompt | Tone::Typed | Tone::Status => Style::new(),
        Tone::Heading | Tone::Move => Style::new().bold(),
        Tone::Hint => AnsiColor::Cyan.on_default(),
        Tone::Error => AnsiColor::Red.on_default(),
        Tone::Win => AnsiColor::Green.on_default().bold(),
        Tone::Loss => AnsiColor::Magenta.on_default(),
        Tone::BlackStone => AnsiColor::Blue.on_default().bold(),
        Tone::WhiteStone => AnsiColor::Yellow.on_default().bold(),
        Tone::WinningRow => AnsiColor::Green.on_default().bold().invert(),
        Tone::Notice | Tone::Grid => Style::new().dimmed(),
    }
}
