//! The arguments of `guess replay`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::check::DrivingArgs;
use crate::program::CommandLine;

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
    #[arg(long, conflicts_with = "each")]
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
    /// Run each transcript in a fresh copy of the command's folder
    #[arg(long, requires = "against")]
    pub isolate: bool,
    #[command(flatten)]
    pub driving: DrivingArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
    Junit,
    Csv,
}
