//! Gradescope's `results.json`, for one submission. The student reads it.

use std::io::{self, Write};

use serde_json::json;

use super::feedback::Feedback;
use super::{json, label};
use crate::replay::outcome::{Outcome, Results, Verdict};

pub fn write(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    let feedback = Feedback::new(results);
    let test = |outcome: &Outcome| {
        json!({
            "name": label(&outcome.rule.title()),
            "score": outcome.mark().earned,
            "max_score": outcome.mark().maximum,
            "status": if outcome.verdict() == Verdict::Passed { "passed" } else { "failed" },
            "output": feedback.explanation(outcome).join("\n"),
            // Gradescope's `hidden` is for tests without points.
            "visibility": if outcome.rule.marking.hidden { "after_published" } else { "visible" },
        })
    };
    for submission in &results.submissions {
        let output = [feedback.breakdown(submission), feedback.finds(submission)].concat();
        let report = json!({
            "output": output.join("\n"),
            "output_format": "text",
            "test_output_format": "text",
            "test_name_format": "text",
            "tests": submission.outcomes.iter().map(test).collect::<Vec<_>>(),
        });
        json::write_safely(&report, out)?;
    }
    Ok(())
}
