//! `--update`: accepts what the game does now.

use std::path::Path;

use super::check::{Mismatch, Problem};
use crate::system::disk::{self, TextFile};
use crate::transcript::{self, Transcript, Unusable};

/// Rewrites the expectations that have one right value, and returns how many there were.
pub fn update(
    path: &Path,
    file: &TextFile,
    old: &Transcript,
    mismatches: &[Mismatch],
) -> Result<usize, Unusable> {
    let mut new = old.clone();
    let mut updated = 0;
    for Mismatch { step, problem } in mismatches {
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
        let yaml = transcript::rewrite(&file.text, old, &new)?;
        disk::replace(path, &file.encode(&yaml))
            .map_err(|error| Unusable::new(None, format!("not updated: {error}")))?;
    }
    Ok(updated)
}
