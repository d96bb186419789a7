//! Keeps other people, and files that were refused, out of a transcript that a player downloads, and may pass on.

use std::mem;

use crate::games::{self, StartError};
use crate::play::session::Session;
use crate::play::world::World;
use crate::transcript::Transcript;

/// Leaves out the steps with these indexes, none of which may have changed the game.
pub fn without_steps(mut transcript: Transcript, indexes: &[usize]) -> Transcript {
    // A prompt is named only by the first of the steps that answer it.
    let mut unnamed_prompt = None;
    for (index, mut step) in mem::take(&mut transcript.steps).into_iter().enumerate() {
        step.prompt = step.prompt.or(unnamed_prompt.take());
        if indexes.contains(&index) {
            unnamed_prompt = step.prompt;
        } else {
            transcript.steps.push(step);
        }
    }
    transcript
}

/// Returns the same game as it goes on an empty high score board. The board's names are in the
/// game's text as well as in `given`, so the game is played again for its answers.
pub fn without_stored_scores(mut transcript: Transcript) -> Result<Transcript, StartError> {
    let mut had_scores = transcript.given.scores.take().is_some();
    for step in &mut transcript.steps {
        had_scores |= step.given.scores.take().is_some();
    }
    if !had_scores {
        return Ok(transcript);
    }

    let mut world = World::default();
    world.give(transcript.given.clone());
    let game = games::start_sealed(&transcript.args, &mut world, games::random_seed)?;
    let mut answer = String::new();
    let mut session = Session::start(game, world, &mut answer);
    for step in &mut transcript.steps {
        if let Some(action) = &step.action {
            session.world().give(step.given.clone());
            session.act(action, &mut answer);
        }
        step.expect = Some(mem::take(&mut answer));
    }
    Ok(transcript)
}
