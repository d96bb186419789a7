//! Finds the transcripts that paths stand for.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::transcript::Unusable;

type Found = (PathBuf, Result<(), Unusable>);

/// Each file once, in the order given, with a folder's files in the order of their names.
pub fn transcripts(paths: &[PathBuf]) -> Vec<Found> {
    let expand =
        |path: &PathBuf| if path.is_dir() { in_folder(path) } else { vec![(path.clone(), Ok(()))] };
    let mut seen = HashSet::new();
    paths.iter().flat_map(expand).filter(|(path, _)| seen.insert(path.clone())).collect()
}

fn in_folder(folder: &Path) -> Vec<Found> {
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_visible);
    let found: Vec<Found> = entries
        .filter_map(|entry| match entry {
            Ok(entry) => is_transcript(&entry).then(|| (entry.into_path(), Ok(()))),
            Err(error) => {
                Some((error.path().unwrap_or(folder).to_owned(), Err(Unusable::new(None, error))))
            }
        })
        .collect();
    if found.is_empty() {
        return vec![(
            folder.to_owned(),
            Err(Unusable::new(None, "no transcript (.yaml or .yml) in this folder")),
        )];
    }
    found
}

fn is_transcript(entry: &DirEntry) -> bool {
    let extension = entry.path().extension().unwrap_or_default();
    entry.file_type().is_file()
        && ["yaml", "yml"].iter().any(|yaml| extension.eq_ignore_ascii_case(yaml))
}
