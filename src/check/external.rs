//! Another program as the subject of a check. This is where its output is divided into an
//! answer and a prompt.

use super::{Comparison, Cue, Layout, NotStarted, Partner, Reply, State, Subject, typed_line};
use crate::program::{Driver, Printed, Program, Rest};
use crate::system::Ending;
use crate::transcript::{Action, Transcript};

pub struct External {
    pub program: Program,
    pub layout: Layout,
}

impl Subject for External {
    fn layout(&self) -> Layout {
        self.layout
    }

    fn start(&self, transcript: &Transcript) -> Result<Box<dyn Partner + '_>, NotStarted> {
        Ok(Box::new(RunningProgram {
            driver: self.program.start(transcript)?,
            comparison: Comparison::new(self.layout),
            prompt: None,
        }))
    }
}

struct RunningProgram<'a> {
    driver: Driver<'a>,
    comparison: Comparison,
    /// The last one that it has printed.
    prompt: Option<String>,
}

impl Partner for RunningProgram<'_> {
    fn open(&mut self, cue: &Cue) -> Reply {
        self.exchange(None, cue)
    }

    fn act(&mut self, action: &Action, cue: &Cue) -> Reply {
        self.exchange(Some(action), cue)
    }
}

impl RunningProgram<'_> {
    fn exchange(&mut self, action: Option<&Action>, cue: &Cue) -> Reply {
        let comparison = self.comparison;
        let ending = |text: &str| ending(text, action, cue, comparison);
        let Printed { text, errors, rest } = self.driver.exchange(action, ending);

        // The end of input and a time-out leave the prompt's line for the program to end.
        let text = match action {
            Some(Action::End | Action::Wait(_)) => text.strip_prefix('\n').unwrap_or(&text),
            _ => &text,
        };
        let (answer, state) = match rest {
            Ok(Rest::Waiting) => self.divide(text, cue),
            Ok(Rest::Ended(status)) => (text, State::Ended(status)),
            Err(fault) => (text, State::Failed(fault)),
        };
        Reply { answer: answer.into(), errors, state }
    }

    fn divide<'t>(&mut self, text: &'t str, cue: &Cue) -> (&'t str, State) {
        let (answer, printed_prompt) = self.comparison.split(text, cue.prompt);
        let is_new_prompt = !text.is_empty();
        let prompt = self.prompt.get_or_insert_default();
        if is_new_prompt {
            *prompt = printed_prompt.into();
        }
        (answer, State::Waiting { prompt: prompt.clone(), is_new_prompt })
    }
}

/// What a program's output so far says about whether more is to come.
fn ending(text: &str, action: Option<&Action>, cue: &Cue, comparison: Comparison) -> Ending {
    let Some(expected) = cue.prompt else {
        let is_line_open = !text.is_empty() && !text.ends_with('\n');
        return if is_line_open { Ending::LikelyPrompt } else { Ending::Other };
    };
    let (_, prompt) = comparison.split(text, Some(expected));
    // Several words on a line may answer several prompts.
    let has_several_words = typed_line(action).trim().contains(char::is_whitespace);
    if !comparison.is_same_prompt(expected, prompt) {
        Ending::Other
    } else if has_several_words {
        Ending::LikelyPrompt
    } else {
        Ending::LastPrompt
    }
}
