//! A class's download as it comes: which submissions it holds.

mod canvas;
mod landmarks;
mod prepare;
mod unzip;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use self::canvas::Upload;
pub use self::landmarks::Landmarks;
pub use self::prepare::{NotReady, Work};
use super::outcome::Student;
use crate::system::disk;

/// One submission, not yet opened.
pub struct Entry {
    /// `None` for the current folder, without `--each`.
    pub student: Option<Student>,
    source: Source,
}

enum Source {
    /// It may not exist, which is then that submission's problem.
    Folder(PathBuf),
    Zip(PathBuf),
    /// The oldest first.
    Canvas(Vec<Upload>),
}

#[derive(Debug, thiserror::Error)]
pub enum Notice {
    #[error("{} is no submission: it is not a folder, a zip or a file from Canvas", .0.display())]
    Stray(PathBuf),
    #[error("{student} has uploaded {name} more than once, and the latest is checked")]
    Replaced { student: String, name: String },
}

impl Entry {
    pub fn here() -> Self {
        Self { student: None, source: Source::Folder(".".into()) }
    }

    pub fn exists(&self) -> bool {
        !matches!(&self.source, Source::Folder(folder) if !folder.is_dir())
    }
}

/// The submissions, in the order given.
pub fn read(paths: &[PathBuf], landmarks: &Landmarks) -> (Vec<Entry>, Vec<Notice>) {
    let mut entries: Vec<Entry> = Vec::new();
    let mut notices = Vec::new();
    let mut canvas_entries = HashMap::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name == "__MACOSX" {
            continue;
        }
        if !path.is_file() {
            entries.push(entry(path, Source::Folder(path.clone())));
        } else if let Some((student, upload)) = canvas::recognize(path, landmarks) {
            let index = *canvas_entries.entry(student.canvas_id.clone()).or_insert(entries.len());
            match entries.get_mut(index) {
                Some(Entry { source: Source::Canvas(uploads), .. }) => {
                    if uploads.iter().any(|earlier| earlier.name == upload.name) {
                        notices.push(Notice::Replaced {
                            student: student.name,
                            name: upload.name.clone(),
                        });
                    }
                    uploads.push(upload);
                    uploads.sort_by_key(|upload| upload.id);
                }
                _ => entries
                    .push(Entry { student: Some(student), source: Source::Canvas(vec![upload]) }),
            }
        } else if unzip::is_zip(path) {
            entries.push(entry(path, Source::Zip(path.clone())));
        } else {
            notices.push(Notice::Stray(path.clone()));
        }
    }
    tell_apart(entries.iter_mut().filter_map(|entry| entry.student.as_mut()).collect());
    (entries, notices)
}

fn entry(path: &Path, source: Source) -> Entry {
    // A path such as `.` has no name of its own.
    let named = if path.file_name().is_some() { path.to_owned() } else { disk::resolved(path) };
    let name = if matches!(source, Source::Zip(_)) { named.file_stem() } else { named.file_name() };
    let student = Student {
        label: path.to_string_lossy().into(),
        name: name.unwrap_or_default().to_string_lossy().into(),
        canvas_id: None,
    };
    Entry { student: Some(student), source }
}

/// Two students may have one name, and one's feedback must not replace the other's.
fn tell_apart(students: Vec<&mut Student>) {
    let mut counts = HashMap::<String, usize>::new();
    for student in &students {
        *counts.entry(student.name.to_lowercase()).or_default() += 1;
    }
    let mut taken: HashSet<String> = counts.keys().cloned().collect();
    for student in students.into_iter().filter(|student| counts[&student.name.to_lowercase()] > 1) {
        let suffixes = student
            .canvas_id
            .clone()
            .into_iter()
            .chain((1..).map(|number: usize| number.to_string()));
        let mut names = suffixes.map(|suffix| format!("{}_{suffix}", student.name));
        student.name = names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
        if student.canvas_id.is_some() {
            student.label.clone_from(&student.name);
        }
    }
}
