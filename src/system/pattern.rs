//! Patterns such as `transcripts/*.yaml`, which the shells of Windows pass on as they are.

use std::ffi::OsStr;
use std::io;
use std::path::{Component, Path, PathBuf};

use glob::{MatchOptions, Pattern};
use walkdir::{DirEntry, WalkDir};

pub const NO_MATCH: &str = "no file matches this pattern";

/// Whether the path names no file, and holds a wildcard.
pub fn is_pattern(path: &Path) -> bool {
    has_wildcard(path.as_os_str()) && !is_there(path)
}

/// Replaces each pattern by its matches. One that has none stays, as it does in a Unix shell.
pub fn expand(paths: &[PathBuf]) -> Vec<PathBuf> {
    let mut expanded = Vec::new();
    for path in paths {
        let found = if is_pattern(path) { matches(Path::new(""), path) } else { Vec::new() };
        expanded.extend(if found.is_empty() { vec![path.clone()] } else { found });
    }
    expanded
}

/// For where only one file will do.
pub fn expand_to_one(path: &Path) -> io::Result<PathBuf> {
    match &expand(&[path.to_owned()])[..] {
        [only] => Ok(only.clone()),
        several => Err(io::Error::other(format!("{} files match this pattern", several.len()))),
    }
}

/// What a pattern matches from `folder` on, in the order of the names.
///
/// The `glob` crate's own walk drops a name that is not UTF-8, or panics on it.
pub fn matches(folder: &Path, pattern: &Path) -> Vec<PathBuf> {
    let mut found = vec![folder.to_owned()];
    for part in pattern.components() {
        let step = |folder: &PathBuf| match part {
            Component::Normal(name) => entries(folder, name),
            _ => vec![folder.join(part)],
        };
        found = found.iter().flat_map(step).collect();
    }
    let wants_folders = pattern.to_string_lossy().ends_with(std::path::is_separator);
    found.retain(|path| if wants_folders { path.is_dir() } else { is_there(path) });
    found
}

/// The entries of a folder that one part of a pattern stands for.
fn entries(folder: &Path, part: &OsStr) -> Vec<PathBuf> {
    // A folder may really be called `class [2026]`.
    if !has_wildcard(part) || is_there(&folder.join(part)) {
        return vec![folder.join(part)];
    }
    let root = Path::new(".").join(folder);
    let walk = WalkDir::new(&root).sort_by_file_name();
    let found: Vec<DirEntry> = if part == "**" {
        let is_visible = |entry: &DirEntry| entry.depth() == 0 || !is_hidden(entry.path());
        let entries = walk.into_iter().filter_entry(is_visible).flatten();
        entries.filter(|entry| entry.path().is_dir()).collect()
    } else {
        let Ok(pattern) = Pattern::new(&part.to_string_lossy()) else { return Vec::new() };
        let options = MatchOptions {
            case_sensitive: super::CASE_COUNTS_IN_NAMES,
            require_literal_leading_dot: true,
            ..MatchOptions::new()
        };
        let fits =
            |entry: &DirEntry| pattern.matches_with(&entry.file_name().to_string_lossy(), options);
        walk.min_depth(1).max_depth(1).into_iter().flatten().filter(fits).collect()
    };
    let inner = found.iter().filter_map(|entry| entry.path().strip_prefix(&root).ok());
    inner.map(|inner| folder.join(inner)).collect()
}

fn has_wildcard(text: &OsStr) -> bool {
    text.to_string_lossy().contains(['*', '?', '['])
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// A link counts even if it leads nowhere.
fn is_there(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_match_as_in_a_shell() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["b.yaml", "a.yaml", ".a.yaml", "c.yml", "lab [2]/d.yaml", "lab [2]/e/f.yaml"] {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, "").unwrap();
        }
        for (pattern, expected) in [
            ("*.yaml", &["a.yaml", "b.yaml"][..]),
            ("[ac].y*", &["a.yaml", "c.yml"]),
            ("?.yml", &["c.yml"]),
            ("*/", &["lab [2]"]),
            ("*/d.yaml", &["lab [2]/d.yaml"]),
            ("lab [2]/*.yaml", &["lab [2]/d.yaml"]),
            ("**/[b-f].yaml", &["b.yaml", "lab [2]/d.yaml", "lab [2]/e/f.yaml"]),
            ("*.txt", &["*.txt"]),
            ("[.yaml", &["[.yaml"]),
        ] {
            let expected: Vec<_> = expected.iter().map(|name| folder.path().join(name)).collect();
            assert_eq!(expand(&[folder.path().join(pattern)]), expected, "{pattern}");
        }
    }
}
