//! The front end for Gomocup's protocol, by which tournament managers and boards drive an engine.

mod brain;

use std::io::{self, Write};
use std::path::Path;

use self::brain::{Brain, Reply};
use crate::system::Lines;

/// Piskvork passes no arguments, and speaks this protocol only to a program so named.
pub fn is_brain_name(program: &Path) -> bool {
    program
        .file_name()
        .is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-"))
}

pub fn serve() -> io::Result<()> {
    let mut input = Lines::new(io::stdin().lock());
    let mut output = io::stdout().lock();
    let mut brain = Brain::default();
    while let Some(line) = input.next()? {
        match brain.obey(&line) {
            Reply::Silence => {}
            Reply::Line(reply) => {
                writeln!(output, "{reply}")?;
                output.flush()?;
            }
            Reply::End => break,
        }
    }
    Ok(())
}
