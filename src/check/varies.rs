//! `varies`: an answer that chance must change from run to run.

use std::time::Instant;

use super::record::TICK;
use super::{Checked, Mismatch, NotStarted, Problem, Subject, Until, converse};
use crate::transcript::{Step, Transcript};

/// Each is a chance for the answer to differ. The later half wait until the clock has ticked,
/// for a program that takes its seed from the time.
const RERUNS: u64 = 6;

/// For a transcript that has passed its `first` run: the first step whose answer never changes.
pub fn first_constant(
    transcript: &Transcript,
    subject: &dyn Subject,
    first: &Checked,
) -> Result<Option<Mismatch>, NotStarted> {
    let start = Instant::now();
    let answer = |checked: &Checked, index: usize| {
        let actions =
            transcript.steps[..=index].iter().filter(|step| step.action.is_some()).count();
        checked
            .dialogue
            .get(actions)
            .map(|exchange| checked.comparison.normal(&exchange.reply.answer))
    };
    let mut constant: Vec<usize> =
        (0..transcript.steps.len()).filter(|&index| transcript.steps[index].varies).collect();
    for run in 1..=RERUNS {
        let Some(&last) = constant.last() else { break };
        if run > RERUNS / 2 {
            std::thread::sleep(TICK.saturating_sub(start.elapsed()));
        }
        // Only the inputs and prompts: what else a step demands has been checked.
        let inputs = transcript.steps[..=last].iter().map(|step| Step {
            given: step.given.clone(),
            prompt: step.prompt.clone(),
            action: step.action.clone(),
            files: step.files.clone(),
            ..Step::default()
        });
        let script = transcript.with_steps(inputs.collect());
        let again = converse(
            &script,
            &mut *subject.start_again(&script, run)?,
            subject.layout(),
            Until::LastStep,
        );
        constant.retain(|&index| answer(&again, index) == answer(first, index));
    }
    Ok(constant.first().map(|&step| Mismatch {
        step,
        problem: Problem::Constant {
            actual: answer(first, step).unwrap_or_default(),
            runs: RERUNS + 1,
        },
    }))
}
