//! Another program as the subject of a check. This is where its output is divided into an
//! answer, a prompt and standard error.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use super::{
    Comparison, Cue, FileChanges, Layout, NotStarted, Partner, Reply, State, Subject, typed_line,
};
use crate::program::{self, Fault, Printed, Program, Rest, Running, folder, usable};
use crate::system::disk::TextFile;
use crate::system::{Ending, Output, TerminalMode};
use crate::transcript::{Action, Transcript};

/// How many lines are kept of an answer that never ended.
const EXCERPT_LINES: usize = 10;
/// A prompt is looked for in this much of the output's end.
const TAIL_BYTES: usize = 8 << 10;
const MAX_KNOWN_PROMPTS: usize = 100;
const MAX_FILE_MEBIBYTES: usize = 4;

pub struct External {
    pub program: Program,
    pub layout: Layout,
}

impl External {
    /// For a person, who may press any key.
    pub fn start_with_keys(
        &self,
        transcript: &Transcript,
    ) -> Result<RunningProgram<'_>, NotStarted> {
        self.start_on(TerminalMode::Keys, transcript)
    }

    fn start_on(
        &self,
        mode: TerminalMode,
        transcript: &Transcript,
    ) -> Result<RunningProgram<'_>, NotStarted> {
        Ok(RunningProgram {
            running: self.program.start(transcript, mode)?,
            program: &self.program,
            comparison: Comparison { layout: self.layout, options: transcript.compare },
            given_files: transcript.given.files.clone(),
            prompt: String::new(),
            known_prompts: Vec::new(),
            asks_on_standard_error: false,
        })
    }
}

impl Subject for External {
    fn layout(&self) -> Layout {
        self.layout
    }

    fn hurried(&self, timeout: Duration) -> Option<Box<dyn Subject>> {
        Some(Box::new(Self { program: self.program.hurried(timeout), layout: self.layout }))
    }

    fn start(&self, transcript: &Transcript) -> Result<Box<dyn Partner + '_>, NotStarted> {
        Ok(Box::new(self.start_on(usable::terminal_mode(transcript), transcript)?))
    }
}

pub struct RunningProgram<'a> {
    running: Running<'a>,
    program: &'a Program,
    comparison: Comparison,
    given_files: BTreeMap<String, Option<String>>,
    /// The last one that it has printed.
    prompt: String,
    known_prompts: Vec<String>,
    asks_on_standard_error: bool,
}

impl Partner for RunningProgram<'_> {
    fn open(&mut self, cue: &Cue) -> Reply {
        self.exchange(None, cue)
    }

    fn act(&mut self, action: &Action, cue: &Cue) -> Reply {
        if let Some((copy, step)) = self.running.copy.as_ref().zip(cue.step)
            && let Err(error) = program::give_files(copy, &step.given)
        {
            return Reply::new("", State::Failed(Fault::Unsent(io::Error::other(error).into())));
        }
        self.exchange(Some(action), cue)
    }

    fn file(&mut self, name: &str) -> io::Result<Option<String>> {
        let folder = self.running.copy.as_ref().map_or(&*self.program.folder, |copy| copy.path());
        let path = folder.join(name);
        if !path.exists() {
            return Ok(None);
        }
        if !path.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        Ok(Some(TextFile::read(&path, MAX_FILE_MEBIBYTES)?.text))
    }

    fn file_changes(&mut self) -> io::Result<FileChanges> {
        let mut changes = FileChanges::default();
        let Some(copy) = &self.running.copy else { return Ok(changes) };
        let mut before = folder::contents(&self.program.folder).map_err(io::Error::other)?;
        for (name, text) in &self.given_files {
            match text {
                Some(text) => before.insert(name.clone(), text.clone().into()),
                None => before.remove(name),
            };
        }
        for (name, bytes) in folder::contents(copy.path()).map_err(io::Error::other)? {
            let old = before.remove(&name);
            if old.as_ref() == Some(&bytes) || name.contains("__pycache__/") {
                continue;
            }
            let is_small = bytes.len() <= MAX_FILE_MEBIBYTES << 20;
            match String::from_utf8(bytes).ok().filter(|text| is_small && !text.contains('\0')) {
                Some(text) => {
                    changes.add(name, old, Some(text.trim_start_matches('\u{feff}').into()))
                }
                None => {
                    // A program that a script has compiled must stay, for a replay that runs it.
                    if old.is_none() && !usable::may_be_compiled(&name) {
                        changes.before.insert(name.clone(), None);
                    }
                    changes.not_text.push(name);
                }
            }
        }
        for (name, old) in before {
            changes.add(name, Some(old), None);
        }
        Ok(changes)
    }
}

impl RunningProgram<'_> {
    pub fn reads_keys(&self) -> bool {
        self.running.driver.reads_keys()
    }

    fn exchange(&mut self, action: Option<&Action>, cue: &Cue) -> Reply {
        let comparison = self.comparison;
        let ending = |output: &Output| ending(output, action, cue, comparison);
        let Printed { mut output, rest } = self.running.driver.exchange(action, cue.next, &ending);

        // The end of input and a time-out leave the prompt's line for the program to end.
        if matches!(action, Some(Action::End | Action::Wait(_))) && output.text.starts_with(b"\n") {
            output.text.remove(0);
        }
        let text = String::from_utf8_lossy(&output.text);
        let (reply, errors) = match rest {
            Ok(Rest::Waiting) => return self.waiting(&output, action, cue),
            Ok(Rest::Ended(status)) => (Reply::new(text, State::Ended(status)), &output.errors[..]),
            Err(fault) => {
                let excerpt: String = text.split_inclusive('\n').take(EXCERPT_LINES).collect();
                let whole_lines = &output.errors[..last_line_start(&output.errors)];
                (Reply::new(excerpt, State::Failed(fault)), whole_lines)
            }
        };
        Reply { errors: String::from_utf8_lossy(errors).into(), ..reply }
    }

    fn waiting(&mut self, output: &Output, action: Option<&Action>, cue: &Cue) -> Reply {
        let (errors, question) = output.errors.split_at(self.question_start(output, action, cue));
        self.asks_on_standard_error |= !question.is_empty();
        let text = joined(&output.text, question);
        let (answer, prompt) = self.comparison.split(&text, cue.prompt);
        let is_new_prompt = !text.is_empty();
        let mut lead_in = "";
        if is_new_prompt {
            self.prompt = prompt.into();
            lead_in = self.lead_in(answer, prompt, &String::from_utf8_lossy(question), cue);
        }
        Reply {
            answer: answer.into(),
            lead_in: lead_in.into(),
            errors: String::from_utf8_lossy(errors).into(),
            state: State::Waiting { prompt: self.prompt.clone(), is_new_prompt },
        }
    }

    /// Where in standard error the text starts with which the program asks for input. Python's
    /// `input` and the shell's `read` write it there, all its lines at once.
    fn question_start(&self, output: &Output, action: Option<&Action>, cue: &Cue) -> usize {
        let last_line = last_line_start(&output.errors);
        let last_write = output.last_error_write.unwrap_or_default().min(last_line);
        let shows_prompt = |expected| {
            let text = String::from_utf8_lossy(&output.text[last_line_start(&output.text)..]);
            !text.is_empty() && self.comparison.is_same(expected, &text)
        };
        let gives_expected_answer = |start: usize| {
            let text = joined(&output.text, &output.errors[start..]);
            let (answer, _) = self.comparison.split(&text, cue.prompt);
            let expected = cue.step.and_then(|step| step.expect.as_ref());
            expected.is_some_and(|text| {
                self.comparison.is_same_answer(text, answer, typed_line(action))
            })
        };
        let is_all_of_the_errors = |expected: &String| {
            self.comparison.is_same(expected, &String::from_utf8_lossy(&output.errors))
        };
        let expected_errors = cue.step.and_then(|step| step.stderr.as_ref());
        let expects_a_prompt = cue.prompt.is_some_and(|prompt| !prompt.is_empty());
        if output.errors.is_empty()
            || cue.prompt.is_some_and(shows_prompt)
            || !expects_a_prompt
                && output.errors.ends_with(b"\n")
                && expected_errors.is_some_and(is_all_of_the_errors)
        {
            return output.errors.len();
        }
        let is_python = self.program.command.runs_python();
        let is_question = if output.last_error_write.is_none() {
            // This system does not show where a write begins, so only the transcript can tell.
            is_python && gives_expected_answer(last_write)
        } else if last_line < output.errors.len() {
            true
        } else {
            // Whole lines may as well be a complaint, as from a filter that never asks.
            let asks = action.is_none() || self.asks_on_standard_error;
            let has_asked_on_standard_output = last_line_start(&output.text) < output.text.len();
            is_python && asks && !has_asked_on_standard_output && !gives_expected_answer(last_line)
        };
        if is_question { last_write } else { last_line }
    }

    /// The start of a prompt's line, where that is the end of the answer: a message whose line end
    /// is missing, before a prompt that is known, or a message after which no prompt came at all.
    fn lead_in<'t>(&mut self, answer: &str, prompt: &'t str, question: &str, cue: &Cue) -> &'t str {
        if prompt.is_empty() || cue.prompt.is_some_and(|text| self.comparison.is_same(text, prompt))
        {
            self.remember(prompt);
            return "";
        }
        if prompt.contains('\n') {
            return if answer.trim().is_empty() { prompt } else { "" };
        }
        let known =
            self.known_prompts.iter().map(String::as_str).chain(cue.prompt).chain([question]);
        let lead_ins = known
            .filter(|known| !known.trim().is_empty())
            .filter_map(|known| prompt.strip_suffix(known));
        let lead_in = lead_ins.min_by_key(|lead_in| lead_in.len()).unwrap_or_default();
        self.remember(&prompt[lead_in.len()..]);
        lead_in
    }

    fn remember(&mut self, prompt: &str) {
        if self.known_prompts.len() < MAX_KNOWN_PROMPTS
            && !self.known_prompts.iter().any(|known| known == prompt)
        {
            self.known_prompts.push(prompt.into());
        }
    }
}

/// What a program's output so far says about whether more is to come.
fn ending(output: &Output, action: Option<&Action>, cue: &Cue, comparison: Comparison) -> Ending {
    fn tail(bytes: &[u8]) -> &[u8] {
        &bytes[bytes.len().saturating_sub(TAIL_BYTES)..]
    }
    let errors = tail(&output.errors);
    let is_line_open = output.text.last().is_some_and(|&byte| byte != b'\n');
    let question = if is_line_open { &[] } else { &errors[last_line_start(errors)..] };
    let text = joined(tail(&output.text), question);
    let Some(expected) = cue.prompt.filter(|_| output.len() > 0) else {
        let is_line_open = !text.is_empty() && !text.ends_with('\n');
        return if is_line_open { Ending::LikelyPrompt } else { Ending::Other };
    };
    let (_, prompt) = comparison.split(&text, Some(expected));
    // Several words, or several keys, may answer several prompts.
    let may_answer_several = match action {
        Some(Action::Keys(keys)) => keys.chars().count() > 1,
        _ => typed_line(action).trim().contains(char::is_whitespace),
    };
    if !comparison.is_same(expected, prompt) {
        Ending::Other
    } else if may_answer_several || comparison.options.wildcards && expected.contains("[..]") {
        Ending::LikelyPrompt
    } else {
        Ending::LastPrompt
    }
}

fn joined(text: &[u8], question: &[u8]) -> String {
    String::from_utf8_lossy(&[text, question].concat()).into()
}

fn last_line_start(bytes: &[u8]) -> usize {
    bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)
}
