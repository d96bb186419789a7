//! `guess scores`.

use std::io::{self, Write};

use clap::{Args, ValueEnum};

use crate::games::arcade;
use crate::storage::Database;
use crate::storage::statistics::{Listed, Report, Standing, Summary};
use crate::text::{counted, printable};

const BAR_WIDTH: u32 = 20;

/// Show the arcade's high scores and statistics
#[derive(Debug, Args)]
pub struct ScoresArgs {
    /// Show every player, not only the top five
    #[arg(long)]
    pub all: bool,
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: ScoresFormat,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum ScoresFormat {
    Text,
    Json,
}

pub fn run(args: &ScoresArgs) -> io::Result<()> {
    let listed = if args.all { Listed::AllPlayers } else { Listed::TopPlayers };
    let report = Database::report(listed)?;
    let text = match args.format {
        ScoresFormat::Text => describe(&report),
        ScoresFormat::Json => serde_json::to_string_pretty(&report)? + "\n",
    };
    io::stdout().write_all(printable(&text).as_bytes())
}

fn describe(report: &Report) -> String {
    let mut text = format!("High Score Board:\n{}", arcade::ranking(&report.board));
    if report.everyone.total.rounds > 0 {
        text += &section("all players", &report.everyone);
    }
    for player in &report.players {
        text += &section(&player.name, &player.standing);
    }
    if report.players_left_out > 0 {
        text += &format!("\n--all shows {}.\n", counted(report.players_left_out, "more player"));
    }
    text
}

fn section(who: &str, standing: &Standing) -> String {
    let mut text = format!(
        "\nStatistics for {who}:\n  Level   Rounds  Success rate  Average attempts  Best streak\n"
    );
    let levels = standing.levels.iter().map(|level| (level.level.as_str(), &level.summary));
    let total = (standing.levels.len() > 1).then_some(("All", &standing.total));
    for (level, Summary { rounds, success_rate, average_attempts, best_streak, .. }) in
        levels.chain(total)
    {
        text += &format!(
            "  {level:6}  {rounds:6}  {success_rate:11.2}%  {average_attempts:16.2}  {best_streak:11}\n"
        );
    }
    text + &histogram(&standing.total.wins_by_attempts)
}

fn histogram(counts: &[u32]) -> String {
    let scale = counts.iter().copied().fold(BAR_WIDTH, u32::max);
    let bars = (1..).zip(counts).filter(|&(_, &count)| count > 0).map(|(attempts, &count)| {
        let or_more = if attempts == counts.len() { '+' } else { ' ' };
        let bar = "#".repeat((count * BAR_WIDTH).div_ceil(scale) as usize);
        format!("  {attempts:3}{or_more} {bar} {count}\n")
    });
    let bars: String = bars.collect();
    if bars.is_empty() { bars } else { format!("  Wins by attempts:\n{bars}") }
}
