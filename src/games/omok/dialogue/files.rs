//! Saving a game, and taking another in its place from a file or a pasted line.

use std::fmt;
use std::num::NonZeroUsize;

use super::{Mode, Omok, tell};
use crate::games::omok::{RECORD_FILE, messages};
use crate::omok::record::move_list::{self, Pasted};
use crate::omok::record::{BadRecord, Format, Loaded, Reading};
use crate::play::dialogue::{Context, yes_or_no};
use crate::play::screen::Tone;
use crate::play::world::{FileFault, World};
use crate::text::{counted, file_name};

/// What waits for a yes or a no.
pub enum Question {
    Overwrite(String),
    ReplaceGame(Box<Loaded>),
}

/// Who plays a game that is loaded, if the record does not name the computer.
#[derive(Clone, Copy, PartialEq)]
pub enum Players {
    /// Those who are playing now.
    Present,
    /// People, so that it can be studied.
    OfRecord,
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    File(#[from] FileFault),
    #[error(transparent)]
    Record(#[from] BadRecord),
}

pub fn read_record(name: &str, reading: Reading, world: &mut World) -> Result<Loaded, LoadError> {
    let text = world.read_file(name, RECORD_FILE)?;
    Ok(reading.read(&text)?)
}

pub fn is_pasted_game(line: &str) -> bool {
    line.starts_with("(;") || move_list::recognize(line).is_some()
}

impl Omok {
    pub(super) fn settle_question(&mut self, line: &str, cx: &mut Context) {
        let Some(is_sure) = yes_or_no(line) else { return cx.say(Tone::Error, "Type yes or no.") };
        match (self.question.take(), is_sure) {
            (Some(Question::Overwrite(name)), true) => self.save(&name, cx),
            (Some(Question::Overwrite(_)), false) => cx.say(Tone::Plain, "Nothing was saved."),
            (Some(Question::ReplaceGame(loaded)), true) => {
                self.take_up(*loaded, "", Players::Present, cx)
            }
            _ => cx.say(Tone::Plain, "The game goes on."),
        }
    }

    pub(super) fn save_unless_taken(&mut self, name: &str, cx: &mut Context) {
        if cx.world.has_file(name) {
            self.question = Some(Question::Overwrite(name.into()));
        } else {
            self.save(name, cx);
        }
    }

    fn save(&self, name: &str, cx: &mut Context) {
        let record = self.table.whole_record(self.opponent());
        let format = Format::of_name(name);
        let text = match record.write(format) {
            Ok(text) => text,
            Err(cause) => return cx.say(Tone::Error, format!("Cannot save {name}: {cause}.")),
        };
        match cx.world.write_file(name, text) {
            Ok(()) => {
                let moves = counted(record.moves().len(), "move");
                cx.say(Tone::Plain, format!("Saved {moves} in {name}"));
                messages::lost_in(&record, format).inspect(|loss| tell(loss, cx));
            }
            Err(cause) => cx.say(Tone::Error, format!("Cannot save {name}: {cause}.")),
        }
    }

    /// `argument` is a file's name, which `--game N` may follow.
    pub(super) fn load(&mut self, argument: &str, players: Players, cx: &mut Context) {
        let (name, game) = argument
            .rsplit_once(" --game")
            .and_then(|(name, number)| {
                Some((name.trim_end(), number.trim_matches([' ', '=']).parse().ok()?))
            })
            .unwrap_or((argument, NonZeroUsize::MIN));
        let name = file_name(name);
        match read_record(name, Reading { game, ..Reading::like(self.table.board()) }, cx.world) {
            Ok(loaded) => self.take_up(loaded, &format!(" from {name}"), players, cx),
            Err(LoadError::File(cause)) => {
                cx.say(Tone::Error, format!("Cannot load {name}: {cause}."))
            }
            Err(LoadError::Record(BadRecord { fault, detail })) => {
                cx.say(Tone::Error, format!("Cannot load {name}: {fault}."));
                detail.inspect(|detail| tell(format!("({detail})"), cx));
            }
        }
    }

    pub(super) fn paste(&mut self, line: &str, cx: &mut Context) {
        let goes_on =
            move_list::recognize(line) == Some(Pasted::Continuation) && self.table.is_at_game_end();
        let loaded = if goes_on {
            let record = move_list::read(line, self.table.record().clone());
            record.map(|record| Loaded { record, notices: Vec::new() })
        } else {
            Reading::like(self.table.board()).read(line)
        };
        match loaded {
            Err(cause) => cx.say(Tone::Error, format!("Cannot load these moves: {cause}.")),
            Ok(loaded) if self.table.is_in_progress() && !goes_on => {
                self.question = Some(Question::ReplaceGame(Box::new(loaded)));
            }
            Ok(loaded) => self.take_up(loaded, "", Players::Present, cx),
        }
    }

    /// `source` completes the sentence that announces the game.
    fn take_up(
        &mut self,
        Loaded { record, notices }: Loaded,
        source: &str,
        players: Players,
        cx: &mut Context,
    ) {
        let moves = counted(record.moves().len(), "move");
        let set_up = match record.board().after(0).stones().count() {
            0 => String::new(),
            stones => format!("{} and ", counted(stones, "set-up stone")),
        };
        cx.say(Tone::Plain, format!("Loaded {set_up}{moves}{source}"));
        notices.into_iter().for_each(|notice| tell(notice, cx));

        let old_opponent = self.opponent();
        let stay_two_people = players == Players::Present && self.options.mode == Some(Mode::Human);
        match record.computer {
            Some(computer) if !stay_two_people => {
                self.options.mode = Some(Mode::Strategy);
                self.options.computer = computer;
            }
            None if players == Players::OfRecord => self.options.mode = Some(Mode::Human),
            _ => {}
        }
        self.replace_game(record);
        if self.opponent() != old_opponent {
            self.introduce_players(cx);
        }
        self.show(cx);
    }
}

impl fmt::Display for Question {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Overwrite(name) => write!(formatter, "{name} exists. Overwrite it?"),
            Self::ReplaceGame(loaded) => {
                let moves = counted(loaded.record.moves().len(), "move");
                write!(formatter, "Replace the game in progress with these {moves}?")
            }
        }
    }
}
