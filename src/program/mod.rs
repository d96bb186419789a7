//! Another program as the subject of a replay.

mod driver;

use std::path::Path;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{io, vec};

use self::driver::{Driver, Reply};
pub use self::driver::{Fault, MAX_ANSWER_MEBIBYTES};
use crate::replay::check::Subject;
use crate::replay::compare::Comparison;
use crate::transcript::{Action, Given, Transcript};

/// How to run a program, and to judge it.
pub struct Target<'a> {
    /// The program and its first arguments.
    pub command: &'a [String],
    pub folder: Option<&'a Path>,
    pub timeout: Duration,
    pub comparison: Comparison,
    pub interrupt: &'a AtomicBool,
}

pub struct Program<'a> {
    driver: Driver<'a>,
    comparison: Comparison,
    /// After each answer, the prompt that the transcript expects.
    expected_prompts: vec::IntoIter<Option<&'a str>>,
    answer: String,
    prompt: Option<String>,
    fault: Option<Fault>,
    /// What a person at the terminal would have seen.
    pub dialogue: String,
    /// The end of the last answer's standard error.
    pub errors: String,
}

impl<'a> Program<'a> {
    pub fn start(target: &Target<'a>, transcript: &'a Transcript) -> io::Result<Self> {
        let (program, args) = target.command.split_first().ok_or(io::ErrorKind::NotFound)?;
        let folder = std::path::absolute(target.folder.unwrap_or(Path::new(".")))?;
        // Systems differ on which folder a relative path starts from.
        let is_path = program.contains(std::path::is_separator);
        let file = if is_path { folder.join(program) } else { program.into() };
        let mut command = Command::new(&file);
        command.args(args).args(&transcript.args).current_dir(folder).env("TERM", "dumb");
        let explain = |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound if is_path && file.is_file() => io::Error::other(
                "its interpreter is missing: check its #! line, which must not end in CRLF",
            ),
            _ => error,
        };
        let mut program = Self {
            driver: Driver::start(command, target.timeout, target.interrupt).map_err(explain)?,
            comparison: target.comparison,
            expected_prompts: expected_prompts(transcript).into_iter(),
            answer: String::new(),
            prompt: None,
            fault: None,
            dialogue: String::new(),
            errors: String::new(),
        };
        program.exchange(None);
        Ok(program)
    }

    fn exchange(&mut self, action: Option<&Action>) {
        let expected = self.expected_prompts.next().flatten();
        let comparison = self.comparison;
        let shows_prompt = |text: &str| match expected {
            Some(expected) => {
                comparison.is_same_prompt(expected, comparison.split(text, Some(expected)).1)
            }
            None => !text.is_empty() && !text.ends_with('\n'),
        };
        let Reply { text, errors, has_ended, fault } =
            self.driver.exchange(action, expected.is_some(), shows_prompt);
        // The end of input and a time-out leave the prompt's line for the program to end.
        let is_typed = matches!(action, None | Some(Action::Line(_)));
        let text = if is_typed { &text } else { text.strip_prefix('\n').unwrap_or(&text) };
        match action {
            Some(Action::Line(line)) => self.dialogue += &format!("{line}\n"),
            Some(Action::End) => self.dialogue += "(end of input)\n",
            Some(Action::Wait(time)) => {
                self.dialogue += &format!("(after {} s)\n", time.as_secs_f64())
            }
            None => {}
        }
        self.dialogue += text;
        (self.errors, self.fault) = (errors, fault);
        if has_ended {
            (self.answer, self.prompt) = (text.into(), None);
            return;
        }
        let (answer, prompt) = comparison.split(text, expected);
        self.answer = answer.into();
        // A program that prints nothing leaves its prompt standing.
        if !text.is_empty() || self.prompt.is_none() {
            self.prompt = Some(prompt.into());
        }
    }
}

impl Subject for Program<'_> {
    fn act(&mut self, _: &Given, action: &Action) {
        self.exchange(Some(action));
    }

    fn answer(&self) -> &str {
        &self.answer
    }

    fn prompt(&self) -> Option<&str> {
        self.prompt.as_deref()
    }

    fn take_fault(&mut self) -> Option<Fault> {
        self.fault.take()
    }
}

/// For the opening, and then for each step that acts. Where the transcript stops, the last
/// prompt is only a guess, which helps to tell a prompt on a line of its own from the answer.
fn expected_prompts(transcript: &Transcript) -> Vec<Option<&str>> {
    let (mut prompts, mut current) = (Vec::new(), None);
    for step in &transcript.steps {
        current = step.prompt.as_deref().or(current);
        prompts.extend(step.action.is_some().then_some(current));
    }
    prompts.push(current);
    prompts
}
