//! The arguments of `guess replay`.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};

use crate::program::CommandLine;
use crate::text::seconds;

const EXAMPLES: &str = "\
Examples:
  guess replay transcripts                               check every transcript in a folder
  guess replay a.yaml --update                           accept what the game prints now
  guess replay transcripts/csc205 --against 'java GG'    check a solution to the assignment
  guess replay transcripts/csc205 --against 'java GG' --each submissions/* --format csv

Exit status: 0 all passed, 1 a transcript failed, 2 wrong usage or an unusable file.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct ReplayArgs {
    /// Transcripts, or folders to search for .yaml and .yml files
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Rewrite the expectations that differ
    #[arg(long, conflicts_with = "against")]
    pub update: bool,
    /// The form of the report
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: ReportFormat,
    /// Check this command in place of the built-in games. It runs with your rights: there is no sandbox
    #[arg(long, value_name = "CMD")]
    pub against: Option<CommandLine>,
    /// Run the command in each of these folders
    #[arg(long, value_name = "DIR", num_args = 1.., requires = "against")]
    pub each: Vec<PathBuf>,
    /// How long the command may take over one step
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = timeout, requires = "against")]
    pub timeout: Duration,
    /// Count the command's blank lines, trailing spaces, CRLF, colour codes and echoes
    #[arg(long, requires = "against")]
    pub exact: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
    Junit,
    Csv,
}

fn timeout(text: &str) -> Result<Duration, String> {
    Some(seconds(text).map_err(|error| error.to_string())?)
        .filter(|time| !time.is_zero())
        .ok_or("a program needs some time".into())
}
