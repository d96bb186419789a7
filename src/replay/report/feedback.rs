//! What a student is told. It holds no other student, nothing of a hidden transcript but its name
//! and result, and no path of the teacher's.

use std::collections::HashSet;
use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use aho_corasick::{AhoCorasick, MatchKind};

use super::{Failure, finds, hint_lines, label};
use crate::program::folder;
use crate::replay::outcome::{Outcome, Results, Submission, Verdict};
use crate::system::disk;

const LEGEND: &str = "\
In a difference, - is what was expected and + is what your program printed.
The lines after $ show how to repeat a failure by hand.";
const MAX_NAME_BYTES: usize = 200;

pub fn write_all(results: &Results, folder: &Path) -> io::Result<()> {
    let feedback = Feedback::new(results);
    let mut taken = HashSet::new();
    for submission in &results.submissions {
        let name = submission.student.as_ref().map_or("feedback", |student| &student.name);
        let path = folder.join(file_name(name, &mut taken));
        // Not `disk::replace`, which would wait for the disk once for each student.
        std::fs::write(&path, feedback.letter(submission)).map_err(disk::naming(&path))?;
    }
    Ok(())
}

/// One that every system takes, and that no other student has.
fn file_name(student: &str, taken: &mut HashSet<String>) -> String {
    let is_forbidden =
        |character: char| character.is_control() || r#"/\:*?"<>|"#.contains(character);
    let name = student.trim_start_matches('.').replace(is_forbidden, "_");
    let name = &name[..name.floor_char_boundary(MAX_NAME_BYTES)];
    let numbered = (2..).map(|number| format!("{name}_{number}.txt"));
    let mut names = std::iter::once(format!("{name}.txt")).chain(numbered);
    names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
}

pub struct Feedback {
    private_paths: AhoCorasick,
}

impl Feedback {
    pub fn new(results: &Results) -> Self {
        let is_root = |path: &&PathBuf| path.parent().is_none();
        let paths = results.private_paths.iter().filter(|path| !is_root(path));
        let paths = paths.map(|path| path.to_string_lossy());
        let spellings = paths.flat_map(|path| [format!("{path}{MAIN_SEPARATOR}"), path.into()]);
        let private_paths = AhoCorasick::builder()
            .match_kind(MatchKind::LeftmostLongest)
            .build(spellings)
            .expect("the paths of a command line are few enough");
        Self { private_paths }
    }

    fn letter(&self, submission: &Submission) -> String {
        let mut lines = Vec::new();
        lines.extend(submission.student.iter().map(|student| label(&student.name)));
        lines.push(format!("Mark: {}", submission.mark()));
        let breakdown = self.breakdown(submission);
        if !breakdown.is_empty() {
            lines.push(String::new());
            lines.extend(breakdown);
            return lines.join("\n") + "\n";
        }
        let outcomes = &submission.outcomes;
        let failed = || outcomes.iter().filter(|outcome| outcome.verdict() != Verdict::Passed);
        let is_explained = |outcome: &Outcome| outcome.was_run() && !outcome.rule.marking.hidden;
        if failed().chain(submission.finds()).any(is_explained) {
            lines.push(format!("\n{LEGEND}"));
        }
        for outcome in failed().filter(|outcome| outcome.was_run()) {
            lines.push(format!("\nFAILED ({}): {}", outcome.mark(), label(&outcome.rule.title())));
            lines.extend(
                self.explanation(outcome).iter().map(|line| format!("  {line}").trim_end().into()),
            );
        }
        let not_run: Vec<_> = failed().filter(|outcome| !outcome.was_run()).collect();
        lines.extend(list("Not run, since each needs a check that failed:", &not_run, |outcome| {
            self.explanation(outcome).first().map(|cause| format!(": {cause}")).unwrap_or_default()
        }));
        lines.extend(self.finds(submission));
        let passed: Vec<_> =
            outcomes.iter().filter(|outcome| outcome.verdict() == Verdict::Passed).collect();
        lines.extend(list("Passed:", &passed, |_| String::new()));
        lines.join("\n") + "\n"
    }

    /// What exploring has found.
    pub fn finds(&self, submission: &Submission) -> Vec<String> {
        let mut lines = Vec::new();
        lines.extend(submission.finds().first().map(|_| format!("\n{}", finds::EXPLANATION)));
        for find in submission.finds() {
            lines.push(format!("\nDIFFERS {}", label(&find.rule.title())));
            lines.extend(
                self.explanation(find).iter().map(|line| format!("  {line}").trim_end().into()),
            );
        }
        lines
    }

    /// Why the program never got going, if it did not, and if a student may be told.
    pub fn breakdown(&self, submission: &Submission) -> Vec<String> {
        let Some(failure) = submission.common_failure() else { return Vec::new() };
        let may_be_shown =
            |outcome: &&Outcome| !(outcome.rule.marking.hidden && failure.kind.is_at_a_step());
        let Some(outcome) =
            submission.outcomes.iter().filter(|outcome| outcome.was_run()).find(may_be_shown)
        else {
            return Vec::new();
        };
        let mut lines = vec![format!("Every check failed: {}.", failure.kind.summary())];
        lines.extend(
            outcome.failures().iter().flat_map(Failure::details).map(|line| self.indented(line)),
        );
        lines.extend(hint_lines(outcome));
        lines
    }

    /// Nothing for a transcript that has passed or is hidden.
    pub fn explanation(&self, outcome: &Outcome) -> Vec<String> {
        if outcome.rule.marking.hidden {
            return Vec::new();
        }
        if !outcome.was_run() {
            return outcome.failures()[0].cause.clone();
        }
        let mut lines: Vec<_> =
            outcome.failures().iter().flat_map(|failure| self.failure(failure)).collect();
        lines.extend(hint_lines(outcome));
        lines
    }

    fn failure(&self, failure: &Failure) -> Vec<String> {
        let details = failure.details().map(|line| self.indented(line));
        std::iter::once(self.without_paths(&failure.to_string())).chain(details).collect()
    }

    fn indented(&self, line: &str) -> String {
        format!("  {}", self.without_paths(line))
    }

    fn without_paths(&self, line: &str) -> String {
        let line = folder::without_temporary_paths(line);
        let mut relative = String::new();
        self.private_paths.replace_all_with(&line, &mut relative, |_, path, relative| {
            if !path.ends_with(MAIN_SEPARATOR) {
                relative.push('.');
            }
            true
        });
        relative
    }
}

fn list(heading: &str, outcomes: &[&Outcome], remark: impl Fn(&Outcome) -> String) -> Vec<String> {
    let line = |outcome: &&Outcome| {
        format!("  ({}) {}{}", outcome.mark(), label(&outcome.rule.title()), remark(outcome))
    };
    let heading = (!outcomes.is_empty()).then(|| format!("\n{heading}"));
    heading.into_iter().chain(outcomes.iter().map(line)).collect()
}
