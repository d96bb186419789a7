//! The player's files, as a session reaches them.

use std::io;
use std::path::{Path, PathBuf};

use crate::play::world::Disk;
use crate::system::disk::{self, TextFile};
use crate::system::pattern;
use crate::transcript::{self, Transcript};

pub struct PlayerFiles {
    /// Where the transcript goes when the session ends.
    pub recording: Option<PathBuf>,
}

impl Disk for PlayerFiles {
    fn exists(&self, name: &str) -> bool {
        Path::new(name).is_file()
    }

    fn read(&self, name: &str, max_mebibytes: usize) -> io::Result<Vec<u8>> {
        disk::read(&pattern::expand_to_one(Path::new(name))?, max_mebibytes)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let path = Path::new(name);
        if self
            .recording
            .as_deref()
            .is_some_and(|recording| disk::resolved(recording) == disk::resolved(path))
        {
            return Err(io::Error::other("the session is being recorded there"));
        }
        disk::replace(path, text.as_bytes())
    }

    fn save_transcript(&self, name: &str, transcript: &Transcript) -> io::Result<()> {
        save_transcript(Path::new(name), transcript)
    }
}

pub fn save_transcript(path: &Path, transcript: &Transcript) -> io::Result<()> {
    check_transcript_target(path)?;
    disk::replace(path, transcript.to_yaml().as_bytes()).map_err(disk::naming(path))
}

/// Fails unless `path` can be written and holds nothing, or a transcript.
pub fn check_transcript_target(path: &Path) -> io::Result<()> {
    disk::draft_beside(path).map_err(disk::naming(path))?;
    let is_expendable =
        |file: TextFile| file.text.is_empty() || Transcript::parse(&file.text).is_ok();
    if path.exists() && !TextFile::read(path, transcript::MAX_MEBIBYTES).is_ok_and(is_expendable) {
        let name = path.display();
        return Err(io::Error::other(format!(
            "{name} is not a transcript, so it is not overwritten"
        )));
    }
    Ok(())
}
