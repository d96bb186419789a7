//! Makes a submission ready to run: unpacks or copies it, finds the work and builds it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::canvas::Upload;
use super::landmarks::{self, Ambiguous, Landmarks};
use super::unzip::{self, BadZip};
use super::{Entry, Source};
use crate::program::folder::{self, FolderCopy};
use crate::program::{BuildFailure, CommandLine, Program, StartError};
use crate::replay::ReplayArgs;
use crate::system::{self, Signals};

/// Where and how a submission is run.
pub struct Work {
    pub folder: PathBuf,
    pub command: CommandLine,
    build: Option<CommandLine>,
    /// These are deleted with the work.
    copy: Option<FolderCopy>,
    unpacked: Option<TempDir>,
}

#[derive(Debug, thiserror::Error)]
pub enum NotReady {
    #[error(transparent)]
    Start(#[from] StartError),
    #[error(transparent)]
    Zip(#[from] BadZip),
    #[error("the submission cannot be read: {0}")]
    System(#[from] io::Error),
    #[error(transparent)]
    Ambiguous(#[from] Ambiguous),
    #[error("a link or a text was handed in, and no file")]
    NoFile,
    #[error("the build failed")]
    Build(BuildFailure),
}

impl Entry {
    pub fn prepare(
        &self,
        args: &ReplayArgs,
        command: &CommandLine,
        signals: &Signals,
    ) -> Result<Work, NotReady> {
        if signals.is_raised() {
            return Err(StartError::Interrupted.into());
        }
        let landmarks = Landmarks::of(command, args.build.as_ref());
        let mut work = Work {
            folder: ".".into(),
            command: command.clone(),
            build: args.build.clone(),
            copy: None,
            unpacked: None,
        };
        match &self.source {
            Source::Folder(_) if self.student.is_none() => {}
            Source::Folder(folder) => work.find_in_folder(folder, &landmarks)?,
            Source::Zip(zip) => {
                work.unpack(&landmarks, |folder| Ok(unzip::unpack(zip, folder)?))?
            }
            Source::Canvas(uploads) => {
                work.unpack(&landmarks, |folder| gather(uploads, &landmarks, folder))?
            }
            Source::NoFile => return Err(NotReady::NoFile),
        }
        let needs_copy = args.build.is_some() || self.student.is_some() && args.is_marking();
        if needs_copy && work.unpacked.is_none() {
            work.move_to_copy()?;
        }
        if let Some(build) = work.build.clone() {
            let program = Program::new(build, &work.folder, args.build_timeout, signals.clone());
            program.build()?.map_err(NotReady::Build)?;
        }
        Ok(work)
    }
}

impl Work {
    fn find_in_folder(&mut self, folder: &Path, landmarks: &Landmarks) -> Result<(), NotReady> {
        if !folder.is_dir() {
            return Err(StartError::NoFolder(folder.to_owned()).into());
        }
        if let Some(found) = landmarks.find(folder)? {
            self.folder = found;
        } else if let Some(zip) = only_zip(folder) {
            // Moodle gives each student a folder, with whatever they have uploaded.
            self.unpack(landmarks, |unpacked| Ok(unzip::unpack(&zip, unpacked)?))?;
        } else if self.build.is_some() {
            self.folder = landmarks::unwrapped(folder);
        } else {
            self.folder = folder.to_owned();
        }
        Ok(())
    }

    fn unpack(
        &mut self,
        landmarks: &Landmarks,
        fill: impl FnOnce(&Path) -> Result<(), NotReady>,
    ) -> Result<(), NotReady> {
        let top = self.unpacked.insert(folder::temporary()?).path();
        fill(top)?;
        if landmarks.find(top)?.is_none()
            && let Some(zip) = only_zip(top)
        {
            unzip::unpack(&zip, top)?;
        }
        self.folder = landmarks.find(top)?.unwrap_or_else(|| landmarks::unwrapped(top));
        Ok(())
    }

    fn move_to_copy(&mut self) -> Result<(), StartError> {
        let copy = self.copy.insert(FolderCopy::of(&self.folder)?);
        self.folder = copy.path().to_owned();
        self.command = copy.relocated(&self.command);
        self.build = self.build.as_ref().map(|build| copy.relocated(build));
        Ok(())
    }
}

fn only_zip(folder: &Path) -> Option<PathBuf> {
    let mut zips = landmarks::visible_entries(&landmarks::unwrapped(folder));
    zips.retain(|path| unzip::is_zip(path) && path.is_file());
    zips.pop().filter(|_| zips.is_empty())
}

/// Gives a student's uploads their own names back. A later one replaces an earlier.
fn gather(uploads: &[Upload], landmarks: &Landmarks, top: &Path) -> Result<(), NotReady> {
    let (zips, files): (Vec<_>, Vec<_>) =
        uploads.iter().partition(|upload| unzip::is_zip(&upload.path));
    let mut folder = top.to_owned();
    let mut work_id = None;
    let mut unpacked = HashSet::new();
    // The latest zip that holds the work replaces all earlier zips, whatever their names.
    for zip in zips.into_iter().rev().filter(|zip| unpacked.insert(&zip.name)) {
        unzip::unpack(&zip.path, top)?;
        if let Some(found) = landmarks.find(top)? {
            folder = found;
            work_id = Some(zip.id);
            break;
        }
    }
    let is_in_later_zip =
        |file: &&Upload| work_id.is_some_and(|id| id > file.id) && folder.join(&file.name).exists();
    let files: Vec<_> = files.into_iter().filter(|file| !is_in_later_zip(file)).collect();
    for upload in files {
        for name in std::iter::once(&upload.name).chain(&upload.other_name) {
            let path = folder.join(name);
            io::copy(&mut fs::File::open(&upload.path)?, &mut fs::File::create(&path)?)?;
            // An upload loses its permissions, and it may be a script.
            system::make_runnable(&path)?;
        }
    }
    Ok(())
}
