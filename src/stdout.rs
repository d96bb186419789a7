//! Game text on standard output, and notices on standard error.

use std::io::{self, Write};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};

use crate::play::screen::{Progress, Screen, Tone};
use crate::transcript::settings::{Settings, Switch, Theme};

/// Whether the person's typing is on the screen already, as it is on a terminal.
#[derive(Clone, Copy, PartialEq)]
pub enum Typing {
    Echoed,
    Unseen,
}

pub struct Stdout {
    stream: AutoStream<io::Stdout>,
    typing: Typing,
    /// Whether a prompt stands unanswered on the last line.
    prompt_is_open: bool,
    /// `None` where there must be no sound or animation.
    settings: Option<Settings>,
    /// The latest win, loss or wrong guess that no flourish has marked yet.
    occasion: Option<Tone>,
    /// On standard error, and only if that is a terminal.
    progress_bar: Option<ProgressBar>,
    /// The first failed write. A game cannot handle it, so it waits here for `flush`.
    error: Option<io::Error>,
}

impl Stdout {
    /// In colour if the output is a terminal that wants it.
    pub fn coloured() -> Self {
        Self::new(AutoStream::choice(&io::stdout()), Typing::Echoed)
    }

    pub fn plain(typing: Typing) -> Self {
        Self::new(ColorChoice::Never, typing)
    }

    fn new(colour: ColorChoice, typing: Typing) -> Self {
        Self {
            stream: AutoStream::new(io::stdout(), colour),
            typing,
            prompt_is_open: false,
            settings: None,
            occasion: None,
            progress_bar: None,
            error: None,
        }
    }

    /// Shows a prompt, unless a skipped blank line has left it standing.
    pub fn open_prompt(&mut self, prompt: &str) -> io::Result<()> {
        if !self.prompt_is_open {
            self.show(Tone::Prompt, &crate::text::printable(prompt));
            self.prompt_is_open = true;
        }
        self.flush()
    }

    /// Notes that Enter was pressed, which on a terminal ends the prompt's line.
    pub fn line_entered(&mut self) {
        self.prompt_is_open &= self.typing == Typing::Unseen;
    }

    pub fn follow(&mut self, settings: Settings) {
        self.settings = Some(settings);
    }

    /// The win or wrong guess that has been shown since the last call, if it deserves a flourish.
    pub fn take_flourish(&mut self) -> Option<Tone> {
        let is_on = self.settings.as_ref().is_some_and(|settings| settings.animation == Switch::On);
        self.occasion.take().filter(|&tone| is_on && tone != Tone::Loss)
    }

    /// Plain where colour is off.
    pub fn style(&self, tone: Tone) -> Style {
        if self.stream.current_choice() == ColorChoice::Never {
            return Style::new();
        }
        style(tone, self.settings.as_ref().map_or(Theme::Auto, |settings| settings.theme))
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.error.take().map_or_else(|| self.stream.flush(), Err)
    }
}

impl Screen for Stdout {
    fn show(&mut self, tone: Tone, text: &str) {
        let style = self.style(tone);
        if matches!(tone, Tone::Win | Tone::Loss | Tone::Miss) {
            self.occasion = Some(tone);
            if self.settings.as_ref().is_some_and(|settings| settings.sound == Switch::On) {
                // Past the stream, which drops the bell where colour is off.
                let _ = io::stdout().write_all(b"\x07");
            }
        }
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

    fn progress(&mut self, progress: Option<Progress>) {
        let Some(Progress { part_done, .. }) = progress else {
            return self.progress_bar.take().iter().for_each(ProgressBar::finish_and_clear);
        };
        let bar = self.progress_bar.get_or_insert_with(|| progress_bar(part_done.is_some()));
        bar.set_position((part_done.unwrap_or_default() * 100.0) as u64);
    }
}

fn progress_bar(is_measured: bool) -> ProgressBar {
    let template = if is_measured {
        "Thinking [{bar:30}] {pos}%, {elapsed}. Ctrl-C stops."
    } else {
        "Thinking, {elapsed}. Ctrl-C stops."
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let bar = ProgressBar::new(100).with_style(style.progress_chars("=> "));
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}

fn style(tone: Tone, theme: Theme) -> Style {
    use AnsiColor::*;
    let colour = |auto: AnsiColor, light: AnsiColor, dark: AnsiColor| match theme {
        Theme::Auto => auto.on_default(),
        Theme::Light => light.on_default(),
        Theme::Dark => dark.on_default(),
    };
    match tone {
        Tone::Plain
        | Tone::Miss
        | Tone::Prompt
        | Tone::Typed
        | Tone::Status
        | Tone::Stopped
        | Tone::Coordinates => Style::new(),
        Tone::Heading | Tone::Move => Style::new().bold(),
        Tone::Hint => colour(Cyan, Blue, BrightCyan),
        Tone::Marker => colour(Cyan, Magenta, BrightMagenta).bold(),
        Tone::Error => colour(Red, Red, BrightRed),
        Tone::Win => colour(Green, Green, BrightGreen).bold(),
        Tone::Loss => colour(Magenta, Magenta, BrightMagenta),
        Tone::BlackStone => colour(Blue, Black, BrightCyan).bold(),
        Tone::WhiteStone => colour(Yellow, Red, BrightWhite).bold(),
        Tone::WinningRow => colour(Green, Green, BrightGreen).bold().invert(),
        Tone::Notice | Tone::Grid => Style::new().dimmed(),
    }
}
