//! Looks for the shortest input on which a program differs from its reference.
//!
//! The search talks only to the reference, and makes one sequence of dialogues for a seed. A hunt
//! tries those on one program. Both drive their subjects through `check`, and know nothing of
//! any assignment.

mod confirm;
mod difference;
mod find;
mod hunt;
mod inputs;
mod knowledge;
mod ledger;
mod reference;
mod search;
mod setting;
mod shape;
mod shrink;
#[cfg(test)]
mod tests;
mod walk;

use std::time::Duration;

pub use self::find::Find;
pub use self::hunt::{Hunt, Tally};
pub use self::reference::Dropped;
pub use self::search::Search;
use crate::check::NotStarted;
use crate::transcript::Action;

/// Once a subject has hung, a later step gets this many times as long as its slowest whole
/// dialogue has taken, and no less than the minimum. A find is confirmed with the full time-out.
const HURRY_FACTOR: u32 = 2;
const MIN_HURRIED_TIMEOUT: Duration = Duration::from_millis(200);

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the reference: {0}")]
    Reference(NotStarted),
    #[error(transparent)]
    Program(NotStarted),
    #[error(
        "the reference plays by chance: the same inputs get other answers from run to run. Fix \
         its seed, as with an argument in the transcript's `args`"
    )]
    Chance,
    #[error("the reference ends or hangs before it takes any of the transcripts' inputs")]
    BrokenReference,
    #[error("there is no usable transcript to start from")]
    NoTranscript,
}

fn hurried_timeout(slowest_dialogue: Duration) -> Duration {
    (HURRY_FACTOR * slowest_dialogue).max(MIN_HURRIED_TIMEOUT)
}

/// The text that an action sends.
fn text_of(action: &Action) -> &str {
    match action {
        Action::Line(text) | Action::Keys(text) => text,
        Action::Wait(_) | Action::End => "",
    }
}
