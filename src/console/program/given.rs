//! `--given`: the files that a recording carries along.

use std::io;
use std::path::{Path, PathBuf};

use crate::program::{CommandLine, folder, usable};
use crate::system::{disk, pattern};
use crate::transcript::Given;

/// All of them together, which leaves a transcript room for the rest.
const MAX_MEBIBYTES: usize = 4;

pub fn read(paths: &[PathBuf], command: &CommandLine) -> io::Result<Given> {
    let mut given = Given::default();
    let mut total = 0;
    for path in &pattern::expand(paths) {
        for (name, bytes) in files(path, command).map_err(disk::naming(path))? {
            total += bytes.len();
            check_size(total as u64).map_err(disk::naming(path))?;
            let text = String::from_utf8(bytes).map_err(|_| {
                io::Error::other(format!(
                    "{name} is not UTF-8 text, so a transcript cannot hold it. A program finds \
                     the files of its own folder without --given"
                ))
            })?;
            if given
                .files
                .insert(name.clone(), Some(text.clone()))
                .is_some_and(|other| other != Some(text))
            {
                return Err(io::Error::other(format!(
                    "two different files would be given as {name}"
                )));
            }
        }
    }
    Ok(given)
}

/// A file, or those of a folder but for hidden ones and the program itself.
fn files(path: &Path, command: &CommandLine) -> io::Result<Vec<(String, Vec<u8>)>> {
    if pattern::is_pattern(path) {
        return Err(io::Error::other(pattern::NO_MATCH));
    }
    let name = name_in_folder(path)?;
    let metadata = path.metadata()?;
    if metadata.is_file() {
        check_size(metadata.len())?;
        return Ok(vec![(folder::file_name(&name), std::fs::read(path)?)]);
    }
    if !metadata.is_dir() {
        return Err(io::Error::other("it is neither a file nor a folder"));
    }
    let is_hidden =
        |inner: &str| inner.split('/').any(|part| part.starts_with('.') || part == "__pycache__");
    let contents = folder::contents(path).map_err(io::Error::other)?.into_iter();
    let visible = contents.filter(|(inner, _)| !is_hidden(inner));
    let named = visible.map(|(inner, bytes)| (folder::file_name(&name.join(inner)), bytes));
    Ok(named.filter(|(name, _)| !usable::is_program(name, command)).collect())
}

/// A path inside the working folder keeps its place. Any other goes to the top, by its name.
fn name_in_folder(path: &Path) -> io::Result<PathBuf> {
    let here = disk::resolved(Path::new("."));
    let absolute = std::path::absolute(path)?;
    let is_direct = !path.iter().any(|part| part == "..");
    let full =
        if is_direct && absolute.starts_with(&here) { absolute } else { path.canonicalize()? };
    let outside = || full.file_name().unwrap_or_default().into();
    Ok(full.strip_prefix(&here).map_or_else(|_| outside(), PathBuf::from))
}

fn check_size(bytes: u64) -> io::Result<()> {
    if bytes > (MAX_MEBIBYTES as u64) << 20 {
        return Err(io::Error::other(format!("--given takes at most {MAX_MEBIBYTES} MiB in all")));
    }
    Ok(())
}
