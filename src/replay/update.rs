//! `--update`: accepts what the subject does now.

use crate::check::{Checked, Comparison, Field, Mismatch, Problem};
use crate::system::status_number;
use crate::transcript::{Status, Step, TranscriptFile, Unusable};

/// Rewrites the expectations that have one right value, and returns how many there were.
pub fn update(file: &TranscriptFile, checked: &Checked) -> Result<usize, Unusable> {
    // What a program prints on its way to a crash is no new truth.
    if checked.mismatches.iter().any(|mismatch| mismatch.problem.is_breakdown()) {
        return Ok(0);
    }
    let mut new = file.transcript.clone();
    let mut updated = 0;
    for Mismatch { step, problem } in &checked.mismatches {
        updated += usize::from(accept(problem, &mut new.steps[*step], checked.comparison));
    }
    if updated > 0 {
        file.edit(&new)?;
    }
    Ok(updated)
}

/// Returns whether the problem is of a kind that can be accepted.
fn accept(problem: &Problem, step: &mut Step, comparison: Comparison) -> bool {
    match problem {
        Problem::Differs { field, expected, actual } => {
            let text = || Some(comparison.updated(expected, actual));
            match field {
                Field::Prompt => step.prompt = Some(comparison.updated_prompt(expected, actual)),
                Field::Answer => step.expect = text(),
                Field::Errors => step.stderr = text(),
                Field::File(name) => drop(step.files.insert(name.clone(), text())),
            }
        }
        Problem::MissingFile(name) => drop(step.files.insert(name.clone(), None)),
        Problem::UnwantedFile { name, actual } => {
            step.files.insert(name.clone(), Some(comparison.updated("", actual)));
        }
        Problem::Status { actual, .. } => {
            step.status = Some(Status::Number(status_number(*actual)))
        }
        Problem::Ends { has_ended } if step.status.is_none() => step.ends = Some(*has_ended),
        _ => return false,
    }
    true
}
