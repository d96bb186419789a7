//! A fresh copy of a program's folder, so that a run changes nothing that lasts.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::CommandLine;
use crate::system::{self, disk};

pub const MAX_MEBIBYTES: u64 = 64;
pub const MAX_ENTRIES: usize = 5_000;
/// Starts the name of each copy, which keeps one copy out of the next.
const PREFIX: &str = "guess-run-";

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error(
        "{} is too large to copy: the limit is {MAX_MEBIBYTES} MiB in {MAX_ENTRIES} files and \
         folders. Give the program a folder of its own",
        .0.display()
    )]
    TooLarge(PathBuf),
    #[error("cannot copy {}: {}", .0.display(), .1)]
    System(PathBuf, io::Error),
}

/// Dropping it deletes it.
pub struct FolderCopy {
    /// Absolute, and free of links, as is `path`.
    original: PathBuf,
    path: PathBuf,
    _guard: TempDir,
}

impl FolderCopy {
    pub fn of(folder: &Path) -> Result<Self, CopyError> {
        Self::without(folder, &[])
    }

    pub fn without(folder: &Path, left_out: &[PathBuf]) -> Result<Self, CopyError> {
        let failed = |error| CopyError::System(folder.to_owned(), error);
        let original = disk::resolved(folder);
        let entries =
            entries(&original, &left_out.iter().map(|path| disk::resolved(path)).collect())?;
        let guard = temporary().map_err(failed)?;
        let copy = Self { original, path: disk::resolved(guard.path()), _guard: guard };
        for entry in entries {
            copy.add(&entry).map_err(|error| CopyError::System(entry.into_path(), error))?;
        }
        Ok(copy)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What a word of the command must be in the copy, if it is a path that would miss its file
    /// there or would lead back into the original.
    pub fn relocate(&self, word: &str) -> Option<PathBuf> {
        let path = Path::new(word);
        let full = self.original.join(path);
        if !(path.is_absolute() || path.starts_with("..")) || !full.exists() {
            return None;
        }
        // Only the folder is resolved, since a program may go by the name of a link to it.
        let resolved =
            disk::resolved(full.parent()?).join(full.file_name().unwrap_or("..".as_ref()));
        Some(self.moved(&resolved))
    }

    /// The command, with each such word changed.
    pub fn relocated(&self, command: &CommandLine) -> CommandLine {
        let word = |word: &String| {
            self.relocate(word).map_or(word.clone(), |path| path.to_string_lossy().into())
        };
        CommandLine {
            program: word(&command.program),
            args: command.args.iter().map(word).collect(),
        }
    }

    /// Writes a file, or with `None` removes it. `name` must stay inside the folder.
    pub fn set(&self, name: &str, text: Option<&str>) -> io::Result<()> {
        let path = self.path.join(name);
        // No write may pass through a link to a place outside.
        for ancestor in path.ancestors().take_while(|ancestor| *ancestor != self.path).skip(1) {
            if ancestor.exists() && !disk::resolved(ancestor).starts_with(&self.path) {
                return Err(io::Error::other(
                    "a link on the way leads out of the program's folder",
                ));
            }
        }
        if path.symlink_metadata().is_ok() {
            fs::remove_file(&path)?;
        }
        let Some(text) = text else { return Ok(()) };
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, text)
    }

    fn add(&self, entry: &DirEntry) -> io::Result<()> {
        let target = self.moved(entry.path());
        if entry.file_type().is_dir() {
            fs::create_dir(target)
        } else if entry.file_type().is_symlink() {
            let Ok(linked) = entry.path().canonicalize() else { return Ok(()) };
            let linked = self.moved(&linked);
            system::link(linked.as_path(), target.as_path())
        } else {
            fs::copy(entry.path(), &target)?;
            // Tools such as make go by the time, but can do without it.
            let modified = entry.metadata()?.modified()?;
            let _ = File::open(target).and_then(|file| file.set_modified(modified));
            Ok(())
        }
    }

    /// A path into the original as one into the copy. Any other stays as it is.
    fn moved(&self, path: &Path) -> PathBuf {
        path.strip_prefix(&self.original).map_or(path.to_owned(), |inner| self.path.join(inner))
    }
}

/// An empty folder, which is deleted when it is dropped.
pub fn temporary() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix(PREFIX).tempdir()
}

/// A text with `.` for the path of each such folder, which means nothing once it is deleted.
pub fn without_temporary_paths(text: &str) -> String {
    static PATH: LazyLock<Regex> = LazyLock::new(|| {
        // The folder of all temporary files may have a space in its path.
        let parent = std::env::temp_dir();
        let [resolved, given] =
            [disk::resolved(&parent), parent].map(|path| regex::escape(&path.to_string_lossy()));
        Regex::new(&format!(r#"(?:{resolved}|{given})?[^\s"'(=]*{PREFIX}[0-9A-Za-z]{{6}}"#))
            .expect("the expression is valid")
    });
    if text.contains(PREFIX) { PATH.replace_all(text, ".").into() } else { text.into() }
}

/// Every file of a folder, by a name with `/` between its parts.
pub fn contents(folder: &Path) -> Result<BTreeMap<String, Vec<u8>>, CopyError> {
    let mut contents = BTreeMap::new();
    for entry in
        entries(folder, &HashSet::new())?.into_iter().filter(|entry| entry.file_type().is_file())
    {
        let name = file_name(entry.path().strip_prefix(folder).unwrap_or(entry.path()));
        let bytes = fs::read(entry.path());
        contents.insert(name, bytes.map_err(|error| CopyError::System(entry.into_path(), error))?);
    }
    Ok(contents)
}

/// A relative path as a transcript spells it on every system.
pub fn file_name(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// The files, folders and links to copy, each after its folder. It stops at the limit, so a huge
/// folder is refused at once.
fn entries(folder: &Path, left_out: &HashSet<PathBuf>) -> Result<Vec<DirEntry>, CopyError> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let kind = entry.file_type();
        name != ".git"
            && !left_out.contains(entry.path())
            && !name.starts_with(PREFIX)
            && (kind.is_file() || kind.is_dir() || kind.is_symlink())
    };
    let mut entries = Vec::new();
    let mut bytes = 0;
    for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_wanted) {
        let entry = entry.map_err(|error| {
            CopyError::System(error.path().unwrap_or(folder).to_owned(), error.into())
        })?;
        if entry.file_type().is_file() {
            bytes += entry.metadata().map_or(0, |metadata| metadata.len());
        }
        entries.push(entry);
        if entries.len() > MAX_ENTRIES || bytes > MAX_MEBIBYTES << 20 {
            return Err(CopyError::TooLarge(folder.to_owned()));
        }
    }
    Ok(entries)
}
