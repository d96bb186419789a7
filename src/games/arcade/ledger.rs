//! What follows a round: it is stored, its score goes on the board, and the standings are shown.

use super::messages;
use crate::play::dialogue::Context;
use crate::play::score_store::{FinishedRound, RoundId};
use crate::play::screen::Tone;
use crate::transcript::scores::Entry;

#[derive(Default)]
pub struct Ledger {
    /// The rounds of this run.
    rounds: Vec<FinishedRound>,
    /// The name that a single player gave last. Only a win asks for one, so a loss is put
    /// down to this name, or else to the next.
    last_name: Option<String>,
    unsigned: Vec<RoundId>,
}

impl Ledger {
    /// A single player's win is stored at once, and then waits for [`Self::sign`].
    pub fn close(&mut self, mut round: FinishedRound, cx: &mut Context) {
        if round.players.is_empty() && round.score.is_none() {
            round.players.extend(self.last_name.clone());
        }
        let awaits_name = round.players.is_empty() && round.score.is_some();
        if !awaits_name {
            cx.world.read_scores(round.winner.as_deref());
        }
        let id = cx.world.store(|store| store.add(&round));
        self.unsigned.extend(id.filter(|_| round.players.is_empty()));
        let winner = round.winner.clone();
        self.rounds.push(round);
        report_failure(cx);
        if !awaits_name {
            self.show_standings(winner, cx);
        }
    }

    /// Without a name, the rounds so far stay nobody's.
    pub fn sign(&mut self, name: Option<String>, cx: &mut Context) {
        cx.world.read_scores(name.as_deref());
        let unsigned = std::mem::take(&mut self.unsigned);
        if let Some(name) = &name {
            cx.world.store(|store| store.sign(&unsigned, name));
        }
        report_failure(cx);
        self.last_name.clone_from(&name);
        self.show_standings(name, cx);
    }

    fn show_standings(&self, winner: Option<String>, cx: &mut Context) {
        if let Some((name, score)) = winner.zip(self.rounds.last().and_then(|round| round.score)) {
            let line = match cx.world.scores().best_of(&name) {
                Some(best) if best >= score => {
                    format!("Your best on the high score board stays at {best} points.")
                }
                _ => format!(
                    "Congratulations! You have been added to the high score board with {score} points."
                ),
            };
            cx.say(Tone::Plain, line);
            cx.world.scores().add(Entry { name, score });
        }
        let ranking = messages::ranking(&cx.world.scores().excerpt(None));
        for (heading, lines) in
            [("High Score Board:", ranking), ("Statistics:", messages::statistics(&self.rounds))]
        {
            cx.say(Tone::Plain, "");
            cx.say(Tone::Heading, heading);
            cx.show(Tone::Plain, &lines);
        }
    }
}

fn report_failure(cx: &mut Context) {
    if let Some(cause) = cx.world.take_store_failure() {
        cx.show(
            Tone::Notice,
            &format!("Scores are not being saved: {cause}. The board lasts for this run only.\n"),
        );
    }
}
