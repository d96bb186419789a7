//! The SQLite file. Every change is one transaction, so a game that is killed, or many that
//! finish at once, lose nothing.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, Row, Transaction, TransactionBehavior, params};

use super::statistics::{Listed, Played, Report};
use crate::play::score_store::{FinishedRound, RoundId, ScoreStore};
use crate::system::disk;
use crate::transcript::scores::{Entry, HighScores, Score};

/// Kept in SQLite's `user_version`. A change to the schema raises it, and migrates older files.
const VERSION: i32 = 1;
const SCHEMA: &str = "
    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY,
        finished_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        level TEXT NOT NULL,
        numbers TEXT NOT NULL,
        attempts INTEGER NOT NULL,
        score INTEGER, -- in millionths; NULL if the round was lost
        winner TEXT    -- NULL if it was lost, or no name was given
    ) STRICT;
    CREATE TABLE players (
        round INTEGER NOT NULL REFERENCES rounds,
        name TEXT NOT NULL,
        PRIMARY KEY (round, name)
    ) STRICT;";
const ADD_PLAYER: &str = "INSERT INTO players VALUES (?, ?)";
/// How long to wait for other games to finish writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
enum DatabaseError {
    #[error("the file is read-only")]
    ReadOnly,
    #[error("the file is damaged")]
    Damaged,
    #[error("the file holds another program's data")]
    Foreign,
    #[error("the file is from a newer version of guess")]
    TooNew,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
}

impl DatabaseError {
    fn kind(&self) -> io::ErrorKind {
        match self {
            Self::Sqlite(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                io::ErrorKind::ResourceBusy
            }
            _ => io::ErrorKind::Other,
        }
    }
}

/// `scores.db` in the home folder.
pub struct Database;

impl Database {
    pub fn report(&self, listed: Listed) -> io::Result<Report> {
        self.transact(TransactionBehavior::Deferred, |database| {
            let played = |row: &Row| Ok(Played { level: row.get(0)?, attempts: row.get(1)?, is_won: row.get(2)? });
            let rounds = select(database, "SELECT level, attempts, score NOT NULL FROM rounds ORDER BY id", played)?;
            let parts = "SELECT level, attempts, winner IS name, name FROM rounds JOIN players ON round = id ORDER BY id";
            let mut by_player = BTreeMap::<String, Vec<_>>::new();
            for (name, part) in select(database, parts, |row| Ok((row.get(3)?, played(row)?)))? {
                by_player.entry(name).or_default().push(part);
            }
            Ok(Report::new(high_scores(database)?, &rounds, by_player, listed))
        })
    }

    /// `Deferred` work only reads, and creates no file.
    fn transact<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Transaction) -> rusqlite::Result<T>,
    ) -> io::Result<T> {
        let path = disk::home()?.join("scores.db");
        transact(&path, behavior, work)
            .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
    }
}

impl ScoreStore for Database {
    fn high_scores(&self) -> io::Result<HighScores> {
        self.transact(TransactionBehavior::Deferred, high_scores)
    }

    fn add(&self, round: &FinishedRound) -> io::Result<RoundId> {
        self.transact(TransactionBehavior::Immediate, |database| {
            let FinishedRound { level, numbers, attempts, score, players, winner } = round;
            database.execute(
                "INSERT INTO rounds (level, numbers, attempts, score, winner) VALUES (?, ?, ?, ?, ?)",
                params![level, numbers, attempts, score.map(|score| score.0), winner],
            )?;
            let id = database.last_insert_rowid();
            for player in players {
                database.execute(ADD_PLAYER, params![id, player])?;
            }
            Ok(RoundId(id))
        })
    }

    fn sign(&self, rounds: &[RoundId], name: &str) -> io::Result<()> {
        self.transact(TransactionBehavior::Immediate, |database| {
            for RoundId(id) in rounds {
                database.execute(ADD_PLAYER, params![id, name])?;
                database.execute(
                    "UPDATE rounds SET winner = ? WHERE id = ? AND score NOT NULL",
                    params![name, id],
                )?;
            }
            Ok(())
        })
    }
}

fn transact<T>(
    path: &Path,
    behavior: TransactionBehavior,
    work: impl FnOnce(&Transaction) -> rusqlite::Result<T>,
) -> Result<T, DatabaseError> {
    let writes = matches!(behavior, TransactionBehavior::Immediate);
    if writes && let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let is_blank = !path.exists() || path.metadata()?.len() == 0;
    if writes && path.exists() && path.metadata()?.permissions().readonly() {
        return Err(DatabaseError::ReadOnly);
    }
    let mut connection =
        if is_blank && !writes { Connection::open_in_memory() } else { Connection::open(path) }?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    let transaction = connection.transaction_with_behavior(behavior)?;
    prepare(&transaction)?;
    let result = work(&transaction)?;
    // A reader's schema for a blank file is rolled back.
    if writes {
        transaction.commit()?;
    }
    Ok(result)
}

/// Creates the tables in a blank file. Refuses a file that a write could harm.
fn prepare(database: &Transaction) -> Result<(), DatabaseError> {
    let version: i32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let has_tables = database.prepare("SELECT 1 FROM sqlite_schema")?.exists([])?;
    match version {
        0 if !has_tables => {
            Ok(database.execute_batch(&format!("{SCHEMA} PRAGMA user_version = {VERSION};"))?)
        }
        VERSION => match database
            .pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))?
            .as_str()
        {
            "ok" => Ok(()),
            _ => Err(DatabaseError::Damaged),
        },
        ..VERSION => Err(DatabaseError::Foreign),
        _ => Err(DatabaseError::TooNew),
    }
}

fn high_scores(database: &Transaction) -> rusqlite::Result<HighScores> {
    let entry = |row: &Row| Ok(Entry { name: row.get(0)?, score: Score(row.get(1)?) });
    select(database, "SELECT winner, score FROM rounds WHERE winner NOT NULL ORDER BY id", entry)
        .map(HighScores::from)
}

fn select<T>(
    database: &Transaction,
    query: &str,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    database.prepare(query)?.query_map([], read)?.collect()
}
