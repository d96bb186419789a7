//! The rounds in `scores.db`. Every change is one transaction, so a game that is killed, or many
//! that finish at once, lose nothing.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rusqlite::{Row, Transaction, params};

use super::score_file::{self, Access, DatabaseError};
use super::statistics::{Listed, Played, Report};
use crate::play::score_store::{FinishedRound, RoundId, ScoreStore};
use crate::system::disk;
use crate::transcript::scores::{Entry, HighScores, Score};

const ADD_PLAYER: &str = "INSERT INTO players VALUES (?, ?)";

/// `scores.db` in the home folder.
#[derive(Default)]
pub struct Database {
    /// Checking the file means reading all of it, so that is done only when another has changed it.
    checked: RefCell<Option<(Stamp, HighScores)>>,
}

#[derive(PartialEq)]
struct Stamp {
    modified: Option<SystemTime>,
    /// Any other game's change shows here, however coarse the file system's clock is.
    last_rows: [Option<i64>; 2],
}

impl Database {
    pub fn report(listed: Listed) -> io::Result<Report> {
        transact(Access::Read, |database, _| {
            let Contents { board, rounds, by_player } = Contents::read(database)?;
            Ok(Report::new(board, &rounds, by_player, listed))
        })
    }

    /// `work` gets a sound file and its board, and must keep the two in step.
    fn with_board<T>(
        &self,
        access: Access,
        work: impl FnOnce(&Transaction, &mut HighScores) -> rusqlite::Result<T>,
    ) -> io::Result<T> {
        let (result, board, last_rows) = transact(access, |database, path| {
            let stamp = Stamp { modified: modified(path), last_rows: last_rows(database)? };
            let mut board = match self.checked.take() {
                Some((checked, board)) if checked == stamp => board,
                _ => Contents::read(database)?.board,
            };
            Ok((work(database, &mut board)?, board, last_rows(database)?))
        })?;
        self.checked.replace(Some((Stamp { modified: modified(&path()?), last_rows }, board)));
        Ok(result)
    }
}

impl ScoreStore for Database {
    fn high_scores(&self, player: Option<&str>) -> io::Result<HighScores> {
        self.with_board(Access::Read, |_, board| Ok(board.excerpt(player)))
    }

    fn add(&self, round: &FinishedRound) -> io::Result<RoundId> {
        self.with_board(Access::Write, |database, board| {
            let FinishedRound { level, numbers, attempts, score, players, winner } = round;
            database.execute(
                "INSERT INTO rounds (level, numbers, attempts, score, winner) VALUES (?, ?, ?, ?, ?)",
                params![level, numbers, attempts, score.map(|score| score.0), winner],
            )?;
            let id = database.last_insert_rowid();
            for player in players {
                database.execute(ADD_PLAYER, params![id, player])?;
            }
            add_wins(database, id..=id, board)?;
            Ok(RoundId(id))
        })
    }

    fn sign(&self, rounds: &[RoundId], name: &str) -> io::Result<()> {
        self.with_board(Access::Write, |database, board| {
            for &RoundId(id) in rounds {
                database.execute(ADD_PLAYER, params![id, name])?;
                database.execute(
                    "UPDATE rounds SET winner = ? WHERE id = ? AND score NOT NULL",
                    params![name, id],
                )?;
                add_wins(database, id..=id, board)?;
            }
            Ok(())
        })
    }
}

/// All that the file holds. A file that this cannot be read from is never written to.
struct Contents {
    board: HighScores,
    rounds: Vec<Played>,
    by_player: BTreeMap<String, Vec<Played>>,
}

impl Contents {
    fn read(database: &Transaction) -> Result<Self, DatabaseError> {
        let finding: String = database.pragma_query_value(None, "quick_check", |row| row.get(0))?;
        if finding != "ok" {
            return Err(DatabaseError::Damaged("it fails SQLite's check".into()));
        }
        Self::select(database).map_err(damaged)
    }

    fn select(database: &Transaction) -> rusqlite::Result<Self> {
        let played = |row: &Row| {
            Ok(Played { level: row.get(0)?, attempts: row.get(1)?, is_won: row.get(2)? })
        };
        let mut query =
            database.prepare("SELECT level, attempts, score NOT NULL FROM rounds ORDER BY id")?;
        let rounds = query.query_map([], played)?.collect::<Result<_, _>>()?;

        let mut query = database.prepare(
            "SELECT level, attempts, winner IS name, name
             FROM rounds JOIN players ON round = id ORDER BY id",
        )?;
        let mut by_player = BTreeMap::<String, Vec<_>>::new();
        for part in query.query_map([], |row| Ok((row.get(3)?, played(row)?)))? {
            let (name, played) = part?;
            by_player.entry(name).or_default().push(played);
        }

        let mut board = HighScores::default();
        add_wins(database, i64::MIN..=i64::MAX, &mut board)?;
        Ok(Self { board, rounds, by_player })
    }
}

fn add_wins(
    database: &Transaction,
    ids: RangeInclusive<i64>,
    board: &mut HighScores,
) -> rusqlite::Result<()> {
    let mut query = database.prepare(
        "SELECT id, winner, score FROM rounds WHERE winner NOT NULL AND id BETWEEN ? AND ?",
    )?;
    let mut rows = query.query([ids.start(), ids.end()])?;
    while let Some(row) = rows.next()? {
        board.add_at(row.get(0)?, Entry { name: row.get(1)?, score: Score(row.get(2)?) });
    }
    Ok(())
}

fn last_rows(database: &Transaction) -> Result<[Option<i64>; 2], DatabaseError> {
    let query = "SELECT (SELECT max(rowid) FROM rounds), (SELECT max(rowid) FROM players)";
    database.query_row(query, [], |row| Ok([row.get(0)?, row.get(1)?])).map_err(damaged)
}

fn damaged(error: rusqlite::Error) -> DatabaseError {
    DatabaseError::Damaged(match error {
        rusqlite::Error::SqlInputError { msg, .. } => msg,
        error => error.to_string(),
    })
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}

fn path() -> io::Result<PathBuf> {
    Ok(disk::home()?.join("scores.db"))
}

/// An error names the file.
fn transact<T>(
    access: Access,
    work: impl FnOnce(&Transaction, &Path) -> Result<T, DatabaseError>,
) -> io::Result<T> {
    let path = path()?;
    score_file::transact(&path, access, |database| work(database, &path))
        .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
}
