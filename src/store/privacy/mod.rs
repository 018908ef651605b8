//! Answers requests about personal data: exports a user's data, and deletes the data of a user or
//! of a server.
//!
//! A new table that holds the id of a user, a server or a channel needs a statement in these files.
//! A test in `tests/bot/personal_data.rs` fails until it has one.

mod export;
mod forget_server;
mod forget_user;

use super::{Database, Store};

impl Store {
    /// Call this after a deletion. SQLite's write-ahead log still holds copies of the deleted rows.
    fn remove_deleted_rows_from_log(&self) {
        if let Database::Sqlite(sqlite) = &self.database {
            sqlite.empty_log_soon();
        }
    }
}
