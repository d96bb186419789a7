//! Puts into words what exploring has found, and how much it has tried.

use std::io::{self, Write};

use super::{Failure, describe, diff, text};
use crate::explore::Find;
use crate::program::CommandLine;
use crate::replay::outcome::{Exploration, Results, Scope, SearchSummary};
use crate::text::counted;
use crate::transcript::Action;

/// What a report for a student says before the finds.
pub const EXPLANATION: &str =
    "On these inputs the program differs from the reference. That does not change the mark.";

pub fn title(find: &Find) -> String {
    let actions: Vec<_> =
        find.transcript.steps.iter().filter_map(|step| step.action.clone()).collect();
    inputs(&actions)
}

pub fn describe_find(find: &Find, command: &CommandLine) -> Vec<Failure> {
    let mut failures = describe(&find.transcript, &find.checked, Some(command));
    if let Some(last) = failures.last_mut() {
        let alike = find
            .alike
            .iter()
            .map(|actions| format!("Perhaps the same fault shows {}", inputs(actions)));
        last.repeat.extend(alike);
        last.repeat.extend(
            (!find.is_minimal).then(|| "There was no time to shorten this further.".into()),
        );
    }
    failures
}

/// A single submission's finds in full, and then how much was tried.
pub fn write(results: &Results, search: &SearchSummary, out: &mut dyn Write) -> io::Result<()> {
    let explorations: Vec<_> =
        results.submissions.iter().filter_map(|each| each.exploration.as_ref()).collect();
    if let [only] = explorations[..] {
        only.finds.iter().try_for_each(|find| text::outcome(find, out))?;
    }
    if explorations.iter().any(|each| !each.finds.is_empty()) || results.outcomes().next().is_some()
    {
        writeln!(out)?;
    }
    writeln!(out, "{}", effort(&explorations, search))?;
    for remark in remarks(&explorations, search, results.scope) {
        writeln!(out, "{remark}")?;
    }
    Ok(())
}

fn effort(explorations: &[&Exploration], search: &SearchSummary) -> String {
    let dialogues = explorations.iter().map(|each| each.tally.dialogues).sum();
    let inputs = explorations.iter().map(|each| each.tally.inputs).sum();
    let seconds: f64 = explorations.iter().map(|each| each.time.as_secs_f64()).sum();
    format!(
        "Explored {} with {} in {seconds:.1} s, and drew {} of reply from the reference (--seed {}).",
        counted(dialogues, "dialogue"),
        counted(inputs, "input"),
        counted(search.kinds, "kind"),
        search.seed,
    )
}

fn remarks(explorations: &[&Exploration], search: &SearchSummary, scope: Scope) -> Vec<String> {
    let mut remarks = Vec::new();
    if search.dropped.count > 0 {
        remarks.push(format!(
            "The reference itself crashed or hung in {}, dropped from there on. In the shortest, that came {}",
            counted(search.dropped.count, "dialogue"),
            inputs(&search.dropped.shortest),
        ));
    }
    if search.left_out > 0 {
        remarks.push(format!(
            "Left out, since the reference plays by chance there: {}.",
            counted(search.left_out, "transcript")
        ));
    }
    let finds: usize = explorations.iter().map(|each| each.finds.len()).sum();
    let differing = explorations.iter().filter(|each| !each.finds.is_empty()).count();
    remarks.push(match scope {
        _ if finds == 0 => "No difference was found, which is no proof that there is none.".into(),
        Scope::Class => format!(
            "Found {} in {}. They change no mark.",
            counted(finds, "difference"),
            counted(differing, "submission")
        ),
        _ if explorations[0].tally.has_enough => format!(
            "Found {}, and stopped. Mend them, and explore again.",
            counted(finds, "difference")
        ),
        _ => format!(
            "Found {}. In a diff, - is the reference and + is the program.",
            counted(finds, "difference")
        ),
    });
    remarks
}

fn inputs(actions: &[Action]) -> String {
    let spell = |action: &Action| match action {
        Action::Line(line) if line.is_empty() => "(empty line)".into(),
        Action::Line(text) | Action::Keys(text) => diff::visible(text),
        Action::Wait(time) => format!("(wait {} s)", time.as_secs_f64()),
        Action::End => "(end of input)".into(),
    };
    if actions.is_empty() {
        return "at the opening".into();
    }
    format!("after {}", actions.iter().map(spell).collect::<Vec<_>>().join(" / "))
}
