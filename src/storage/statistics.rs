//! All-time statistics. The names of the fields are those of `guess scores --format json`.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::transcript::scores::{HighScores, SHOWN};
use crate::transcript::settings::Preset;

/// The histogram's last bar takes this many attempts and more.
const BARS: usize = 10;

/// Which players a report lists.
#[derive(Clone, Copy)]
pub enum Listed {
    TopPlayers,
    AllPlayers,
}

/// A round, or one player's part in it.
pub struct Played {
    pub level: String,
    pub attempts: u32,
    pub is_won: bool,
}

#[derive(Serialize)]
pub struct Report {
    pub board: HighScores,
    pub everyone: Standing,
    /// In the order of the board, and then of their names.
    pub players: Vec<Player>,
    pub players_left_out: usize,
}

#[derive(Serialize)]
pub struct Player {
    pub name: String,
    #[serde(flatten)]
    pub standing: Standing,
}

#[derive(Serialize)]
pub struct Standing {
    #[serde(flatten)]
    pub total: Summary,
    pub levels: Vec<Level>,
}

#[derive(Serialize)]
pub struct Level {
    pub level: String,
    #[serde(flatten)]
    pub summary: Summary,
}

#[derive(Serialize)]
pub struct Summary {
    pub rounds: usize,
    pub wins: usize,
    /// In percent.
    pub success_rate: f64,
    pub average_attempts: f64,
    pub best_streak: usize,
    pub wins_by_attempts: [u32; BARS],
}

impl Report {
    /// The rounds must be in the order of play.
    pub fn new(
        board: HighScores,
        rounds: &[Played],
        mut by_player: BTreeMap<String, Vec<Played>>,
        listed: Listed,
    ) -> Self {
        let shown = match listed {
            Listed::TopPlayers => SHOWN,
            Listed::AllPlayers => usize::MAX,
        };
        let players_left_out = by_player.len().saturating_sub(shown);
        let ranked: Vec<_> =
            board.entries().filter_map(|entry| by_player.remove_entry(&entry.name)).collect();
        let players = ranked.into_iter().chain(by_player).take(shown);
        Self {
            players: players
                .map(|(name, rounds)| Player { name, standing: Standing::of(&rounds) })
                .collect(),
            players_left_out,
            everyone: Standing::of(rounds),
            board: match listed {
                Listed::TopPlayers => board.excerpt(None),
                Listed::AllPlayers => board,
            },
        }
    }
}

impl Standing {
    fn of(rounds: &[Played]) -> Self {
        let place =
            |level: &str| Preset::ALL.iter().take_while(|preset| preset.name() != level).count();
        let mut by_level: Vec<&Played> = rounds.iter().collect();
        by_level.sort_by_key(|round| place(&round.level));
        let levels = by_level.chunk_by(|one, next| one.level == next.level);
        Self {
            total: Summary::of(&rounds.iter().collect::<Vec<_>>()),
            levels: levels
                .map(|rounds| Level {
                    level: rounds[0].level.clone(),
                    summary: Summary::of(rounds),
                })
                .collect(),
        }
    }
}

impl Summary {
    fn of(rounds: &[&Played]) -> Self {
        let mut wins_by_attempts = [0; BARS];
        for round in rounds.iter().filter(|round| round.is_won) {
            wins_by_attempts[(round.attempts as usize).clamp(1, BARS) - 1] += 1;
        }
        let wins = rounds.iter().filter(|round| round.is_won).count();
        let per_round = |total: f64| total / rounds.len().max(1) as f64;
        Self {
            rounds: rounds.len(),
            wins,
            success_rate: per_round(100.0 * wins as f64),
            average_attempts: per_round(
                rounds.iter().fold(0.0, |sum, round| sum + f64::from(round.attempts)),
            ),
            best_streak: rounds.split(|round| !round.is_won).map(<[_]>::len).max().unwrap_or(0),
            wins_by_attempts,
        }
    }
}
