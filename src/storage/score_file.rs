//! Opens `scores.db` for one transaction, and makes sure that it is ours before anything is written.

use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as KEEP_LOG;
use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};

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
/// How long to wait for other games to finish writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error("the file is read-only")]
    ReadOnly,
    #[error("the file is damaged: {0}")]
    Damaged(String),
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
    pub fn kind(&self) -> io::ErrorKind {
        match self {
            Self::Sqlite(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                io::ErrorKind::ResourceBusy
            }
            _ => io::ErrorKind::Other,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// It creates no file.
    Read,
    Write,
}

/// If `work` fails, the file stays as it was.
pub fn transact<T>(
    path: &Path,
    access: Access,
    work: impl FnOnce(&Transaction) -> Result<T, DatabaseError>,
) -> Result<T, DatabaseError> {
    let mut connection = open(path, access)?;
    let transaction = connection.transaction_with_behavior(match access {
        Access::Read => TransactionBehavior::Deferred,
        Access::Write => TransactionBehavior::Immediate,
    })?;
    prepare(&transaction)?;
    let result = work(&transaction)?;
    // A reader's schema for a blank file is rolled back.
    if access == Access::Write {
        transaction.set_db_config(KEEP_LOG, false)?;
        transaction.commit()?;
    }
    Ok(result)
}

fn open(path: &Path, access: Access) -> Result<Connection, DatabaseError> {
    if access == Access::Read && (!path.exists() || path.metadata()?.len() == 0) {
        return Ok(Connection::open_in_memory()?);
    }
    if access == Access::Write {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        if path.exists() && path.metadata()?.permissions().readonly() {
            return Err(DatabaseError::ReadOnly);
        }
    }
    let connection = Connection::open(path)?;
    // On closing, even a reader would merge a write-ahead log into the file and delete it.
    connection.set_db_config(KEEP_LOG, path.with_extension("db-wal").exists())?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection)
}

/// Creates the tables in a blank file. Refuses a file that is another program's, or a later version's.
fn prepare(database: &Transaction) -> Result<(), DatabaseError> {
    let number = |name| database.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    if number("application_id")? != 0 {
        return Err(DatabaseError::Foreign);
    }
    match number("user_version")? {
        0 if !database.prepare("SELECT 1 FROM sqlite_schema")?.exists([])? => {
            Ok(database.execute_batch(&format!("{SCHEMA} PRAGMA user_version = {VERSION};"))?)
        }
        VERSION => Ok(()),
        ..VERSION => Err(DatabaseError::Foreign),
        _ => Err(DatabaseError::TooNew),
    }
}
