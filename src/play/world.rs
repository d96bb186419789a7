//! What a session reaches outside itself. A front end hands it in.
//!
//! The world keeps its own copy of all that a game has seen. A sealed session has only that
//! copy. An open one notes where the player's machine differs from it, which is exactly what a
//! recording must give its replay.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::games::arcade::board::HighScores;
use crate::games::arcade::rules::Finished;
use crate::settings::{Preset, Settings};
use crate::transcript::{Given, Transcript};

const NO_SUCH_FILE: &str = "there is no such file";

#[derive(Default)]
pub struct World {
    /// `None` seals the session off from the player's files.
    pub disk: Option<Box<dyn Disk>>,
    /// `None` keeps the high scores in memory.
    pub store: Option<Box<dyn ScoreStore>>,
    /// `None` where nothing may depend on the player's settings.
    pub settings: Option<Settings>,
    /// Set, from any thread, when the player wants out.
    pub interrupt: Arc<AtomicBool>,
    known: Given,
    news: News,
    used_names: HashSet<String>,
    store_failure: Option<io::Error>,
}

/// What a replay must be given.
#[derive(Default)]
pub struct News {
    /// Things that the game had not looked at before, so they may as well have been there all along.
    pub from_start: Given,
    /// Things that have changed behind the game's back.
    pub from_now: Given,
}

/// The player's files.
pub trait Disk: Send {
    fn exists(&self, name: &str) -> bool;
    fn read(&self, name: &str, max_mebibytes: usize) -> io::Result<String>;
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    fn save_transcript(&self, name: &str, transcript: &Transcript) -> io::Result<()>;
}

/// The player's scores.
pub trait ScoreStore: Send {
    fn high_scores(&self) -> io::Result<HighScores>;
    fn add(&self, round: &Finished) -> io::Result<RoundId>;
    /// Puts a name to rounds that were added without one.
    fn sign(&self, rounds: &[RoundId], name: &str) -> io::Result<()>;
}

pub struct RoundId(pub i64);

impl World {
    pub fn is_interrupted(&self) -> bool {
        self.interrupt.load(Ordering::Relaxed)
    }

    pub fn give(&mut self, given: Given) {
        self.news.from_now.merge(given.clone());
        self.known.merge(given);
    }

    pub fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    /// A look at the setting that is not recorded, so the game's text must not depend on it.
    pub fn peek_difficulty(&self) -> Option<Preset> {
        self.settings.as_ref().or(self.known.settings.as_ref())?.difficulty
    }

    pub fn default_difficulty(&mut self) -> Option<Preset> {
        let (difficulty, is_first_use) = (self.peek_difficulty(), self.known.settings.is_none());
        if difficulty != self.known.settings.get_or_insert_default().difficulty {
            let settings = Some(Settings { difficulty, ..Settings::default() });
            self.learn(is_first_use, Given { settings, ..Given::default() });
        }
        difficulty
    }

    /// The game's copy of the board.
    pub fn scores(&mut self) -> &mut HighScores {
        self.known.scores.get_or_insert_default()
    }

    /// Brings the copy up to date, as far as a game shows it to `player`.
    pub fn read_scores(&mut self, player: Option<&str>) {
        let Some(stored) = self.store(|store| store.high_scores()) else { return };
        let is_first_use = self.known.scores.is_none();
        if stored.excerpt(player) != self.scores().excerpt(player) {
            self.learn(
                is_first_use,
                Given { scores: Some(stored.excerpt(player)), ..Given::default() },
            );
        }
    }

    /// After a failure the store is left alone.
    pub fn store<T>(&mut self, work: impl FnOnce(&dyn ScoreStore) -> io::Result<T>) -> Option<T> {
        let result = work(self.store.as_deref()?);
        result.map_err(|failure| (self.store, self.store_failure) = (None, Some(failure))).ok()
    }

    pub fn take_store_failure(&mut self) -> Option<io::Error> {
        self.store_failure.take()
    }

    pub fn has_file(&mut self, name: &str) -> bool {
        let was_known = self.known_text(name).is_some();
        let exists = self.disk.as_ref().map_or(was_known, |disk| disk.exists(name));
        // The content is nobody's business until it is read.
        self.note(name, (exists != was_known).then(|| Given::file(name, exists.then(String::new))));
        exists
    }

    pub fn read_file(&mut self, name: &str, max_mebibytes: usize) -> Result<String, String> {
        let known =
            self.known_fault(name).and_then(|()| self.known_text(name).ok_or(NO_SUCH_FILE.into()));
        let Some(disk) = &self.disk else { return known };
        let found = disk.read(name, max_mebibytes).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => NO_SUCH_FILE.into(),
            _ => error.to_string(),
        });
        let change = (found != known).then(|| match &found {
            Ok(text) => Given::file(name, Some(text.clone())),
            Err(cause) => Given::fault(name, cause),
        });
        self.note(name, change);
        found
    }

    pub fn write_file(&mut self, name: &str, text: String) -> Result<(), String> {
        let known = self.known_fault(name);
        let written = self.disk.as_ref().map_or(known.clone(), |disk| {
            disk.write(name, &text).map_err(|error| error.to_string())
        });
        let change = (written != known).then(|| match &written {
            Ok(()) => Given::file(name, self.known_text(name)),
            Err(cause) => Given::fault(name, cause),
        });
        self.note(name, change);
        written.map(|()| self.known.merge(Given::file(name, Some(text))))
    }

    fn known_text(&self, name: &str) -> Option<String> {
        self.known.files.get(name).cloned().flatten()
    }

    fn known_fault(&self, name: &str) -> Result<(), String> {
        self.known.faults.get(name).cloned().map_or(Ok(()), Err)
    }

    /// Notes that the game has used a file, and how that differed from the copy.
    fn note(&mut self, name: &str, change: Option<Given>) {
        let is_first_use = self.used_names.insert(name.to_owned());
        if let Some(change) = change {
            self.learn(is_first_use, change);
        }
    }

    fn learn(&mut self, is_first_use: bool, change: Given) {
        let news = if is_first_use { &mut self.news.from_start } else { &mut self.news.from_now };
        news.merge(change.clone());
        self.known.merge(change);
    }
}
