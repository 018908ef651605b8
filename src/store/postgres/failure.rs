//! Sorts the errors of PostgreSQL by what Hilo can do about them.

use std::io::ErrorKind;

use crate::store::DatabaseError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    /// The connection broke, or the server closed it. A write may have been committed before that.
    ConnectionLost,
    /// The server is a standby, or has been made read-only.
    ReadOnly,
    /// The server is not running, or is still starting.
    NotStarted,
    /// The server, the database or the user has reached its limit of connections.
    TooManyConnections,
    /// The server rolled the transaction back to end a deadlock.
    Deadlock,
    /// A foreign key refers to a row that another writer has deleted.
    DeletedRow,
    /// The server refused the statement for another reason, and wrote nothing.
    Refused,
    Other,
}

impl Failure {
    pub fn of(error: &DatabaseError) -> Self {
        match error {
            DatabaseError::ReadOnly => Self::ReadOnly,
            DatabaseError::Postgres(sqlx::Error::Io(error)) => match error.kind() {
                ErrorKind::ConnectionRefused => Self::NotStarted,
                _ => Self::ConnectionLost,
            },
            DatabaseError::Postgres(sqlx::Error::Database(error)) => {
                Self::of_code(&error.code().unwrap_or_default())
            }
            _ => Self::Other,
        }
    }

    /// <https://www.postgresql.org/docs/current/errcodes-appendix.html>
    fn of_code(code: &str) -> Self {
        match code {
            "23503" => Self::DeletedRow,
            "25006" => Self::ReadOnly,
            "40P01" => Self::Deadlock,
            "53300" => Self::TooManyConnections,
            "57P03" => Self::NotStarted,
            // The server is shutting down or has ended the session.
            _ if code.starts_with("57P") => Self::ConnectionLost,
            // This is how a pooler reports that it has lost its own connection to the server.
            _ if code.starts_with("08") => Self::ConnectionLost,
            _ => Self::Refused,
        }
    }
}
