//! What follows a round: it is stored, its score goes on the board, and the standings are shown.

use serde::Serialize;

use super::messages;
use super::outbox::{Change, Outbox};
use crate::play::dialogue::Context;
use crate::play::score_store::{FinishedRound, StoreFailure};
use crate::play::screen::Tone;
use crate::transcript::scores::{Entry, Score};

#[derive(Default)]
pub struct Ledger {
    latest: Option<FinishedRound>,
    totals: Totals,
    /// The name that a single player gave last. Only a win asks for one, so a loss is put
    /// down to this name, or else to the next.
    last_name: Option<String>,
    outbox: Outbox,
    last_failure: Option<StoreFailure>,
    /// The latest winner's earlier score, if the latest round did not beat it.
    unbeaten_best: Option<Score>,
}

/// Of all the rounds of this run.
#[derive(Default)]
pub struct Totals {
    pub rounds: u64,
    pub wins: u64,
    pub attempts: u64,
}

/// What has become of a round.
#[derive(Serialize)]
pub struct ScoreCard {
    /// `None` for a round that was lost.
    score: Option<Score>,
    winner: Option<String>,
    unbeaten_best: Option<Score>,
    saving: Saving,
}

#[derive(Serialize)]
#[serde(tag = "state", content = "cause", rename_all = "kebab-case")]
enum Saving {
    Saved,
    Practice,
    Delayed(String),
    Failed(String),
}

impl Ledger {
    /// A single player's win is stored at once, and then waits for [`Self::sign`].
    pub fn close(&mut self, mut round: FinishedRound, cx: &mut Context) {
        if round.players.is_empty() && round.score.is_none() {
            round.players.extend(self.last_name.clone());
        }
        let awaits_name = round.players.is_empty() && round.score.is_some();
        if !awaits_name {
            self.read_board(round.winner.as_deref(), cx);
        }
        self.store(Change::Add(round.clone()), cx);
        self.totals.rounds += 1;
        self.totals.wins += u64::from(round.score.is_some());
        self.totals.attempts += u64::from(round.attempts);
        self.latest = Some(round);
        self.unbeaten_best = None;
        if !awaits_name {
            self.show_standings(cx);
        }
    }

    /// Without a name, the rounds so far stay nobody's.
    pub fn sign(&mut self, name: Option<String>, cx: &mut Context) {
        self.read_board(name.as_deref(), cx);
        self.store(Change::Sign(name.clone()), cx);
        self.last_name.clone_from(&name);
        if let Some(round) = &mut self.latest {
            round.winner = name;
        }
        self.show_standings(cx);
    }

    /// Gives the delayed rounds their last chance, when the run ends.
    pub fn finish(&mut self, cx: &mut Context) {
        self.outbox.send(cx.world);
        if let Some(StoreFailure::Busy(cause) | StoreFailure::Unusable(cause)) =
            cx.world.take_store_failure()
        {
            cx.show(Tone::Notice, &format!("The last rounds were not saved: {cause}.\n"));
            self.last_failure = Some(StoreFailure::Unusable(cause));
        }
    }

    /// For the latest round.
    pub fn score_card(&self) -> Option<ScoreCard> {
        let round = self.latest.as_ref()?;
        let saving = match &self.last_failure {
            _ if self.outbox.is_empty() => Saving::Saved,
            None => Saving::Practice,
            Some(StoreFailure::Busy(cause)) => Saving::Delayed(cause.to_string()),
            Some(StoreFailure::Unusable(cause)) => Saving::Failed(cause.to_string()),
        };
        Some(ScoreCard {
            score: round.score,
            winner: round.winner.clone(),
            unbeaten_best: self.unbeaten_best,
            saving,
        })
    }

    /// Delayed rounds are stored first, so that the board has them.
    fn read_board(&mut self, player: Option<&str>, cx: &mut Context) {
        self.outbox.send(cx.world);
        cx.world.read_scores(player);
    }

    fn store(&mut self, change: Change, cx: &mut Context) {
        self.outbox.push(change);
        self.outbox.send(cx.world);
        if let Some(failure) = cx.world.take_store_failure() {
            cx.show(Tone::Notice, &messages::store_failure(&failure));
            self.last_failure = Some(failure);
        }
    }

    fn show_standings(&mut self, cx: &mut Context) {
        if let Some(FinishedRound { winner: Some(name), score: Some(score), .. }) = &self.latest {
            self.unbeaten_best = cx.world.scores().best_of(name).filter(|best| best >= score);
            let line = match self.unbeaten_best {
                Some(best) => format!("Your best on the high score board stays at {best} points."),
                None => format!(
                    "Congratulations! You have been added to the high score board with {score} points."
                ),
            };
            cx.say(Tone::Plain, line);
            cx.world.scores().add(Entry { name: name.clone(), score: *score });
        }
        let ranking = messages::ranking(&cx.world.scores().excerpt(None));
        for (heading, lines) in
            [("High Score Board:", ranking), ("Statistics:", messages::statistics(&self.totals))]
        {
            cx.say(Tone::Plain, "");
            cx.say(Tone::Heading, heading);
            cx.show(Tone::Plain, &lines);
        }
    }
}
