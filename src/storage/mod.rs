//! What is kept in the player's home folder: `scores.db` and `settings.yaml`.

mod database;
mod score_file;
pub mod settings;
pub mod statistics;

pub use database::Database;
