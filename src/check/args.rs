//! The flags that say how another program is driven, which recording and replay share.

use std::time::Duration;

use clap::Args;

use super::Layout;
use crate::text;

#[derive(Debug, Args)]
pub struct DrivingArgs {
    /// How long the command may take over one step
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = timeout, requires = "against")]
    pub timeout: Duration,
    /// Count the command's blank lines, trailing spaces, CRLF, colour codes and echoes
    #[arg(long, requires = "against")]
    exact: bool,
}

impl DrivingArgs {
    pub fn layout(&self) -> Layout {
        if self.exact { Layout::Exact } else { Layout::Tolerant }
    }
}

fn timeout(text: &str) -> Result<Duration, Box<dyn std::error::Error + Send + Sync>> {
    let time = text::seconds(text)?;
    if time.is_zero() { Err("a program needs some time".into()) } else { Ok(time) }
}
