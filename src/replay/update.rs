//! `--update`: accepts what the subject does now.

use crate::check::{Checked, Mismatch, Problem};
use crate::transcript::{TranscriptFile, Unusable};

/// Rewrites the expectations that have one right value, and returns how many there were.
pub fn update(file: &TranscriptFile, checked: &Checked) -> Result<usize, Unusable> {
    let mut new = file.transcript.clone();
    let mut updated = 0;
    for Mismatch { step, problem } in &checked.mismatches {
        let step = &mut new.steps[*step];
        match problem {
            Problem::Prompt { actual, .. } => step.prompt = Some(actual.clone()),
            Problem::Answer { actual, .. } => step.expect = Some(actual.clone()),
            Problem::Ends { has_ended } => step.ends = Some(*has_ended),
            _ => continue,
        }
        updated += 1;
    }
    if updated > 0 {
        file.edit(&new)?;
    }
    Ok(updated)
}
