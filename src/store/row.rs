//! Reads the columns of a row by name, in the same way for SQLite and PostgreSQL.
//!
//! Hilo's tables have only two types of column, `BIGINT` and `TEXT`.

use hilo::Player;
use sqlx::Row as _;
use sqlx::postgres::PgRow;

use super::DatabaseError;
use crate::clock::{Day, Time};
use crate::ids::{ChannelId, GameId, MessageId, RoleId, ServerId, UserId};
use crate::priority::Priority;

/// One row of a query's result.
pub enum Row<'a> {
    Sqlite(&'a rusqlite::Row<'a>),
    Postgres(&'a PgRow),
}

/// A function that builds a `T` from a row.
pub type FromRow<T> = fn(&Row<'_>) -> Result<T, DatabaseError>;

impl Row<'_> {
    /// The value in a column. Fails if the value has the wrong type, or if it is `NULL` and `T`
    /// is not an `Option`.
    pub fn get<T: FromColumn>(&self, column: &str) -> Result<T, DatabaseError> {
        T::from_column(self, column).ok_or(DatabaseError::Damaged)
    }

    /// Reads a column as a `T`, which both database drivers must support. Returns `None` if the
    /// value has another type.
    fn decode<T>(&self, column: &str) -> Option<T>
    where
        T: rusqlite::types::FromSql,
        T: sqlx::Type<sqlx::Postgres> + for<'r> sqlx::Decode<'r, sqlx::Postgres>,
    {
        match self {
            Self::Sqlite(row) => row.get(column).ok(),
            Self::Postgres(row) => row.try_get(column).ok(),
        }
    }
}

/// A type that [`Row::get`] can return.
pub trait FromColumn: Sized {
    /// Reads the column, or returns `None` if its value does not fit this type.
    fn from_column(row: &Row<'_>, column: &str) -> Option<Self>;
}

impl FromColumn for String {
    fn from_column(row: &Row<'_>, column: &str) -> Option<Self> {
        row.decode(column)
    }
}

impl FromColumn for Option<String> {
    fn from_column(row: &Row<'_>, column: &str) -> Option<Self> {
        row.decode(column)
    }
}

impl FromColumn for Priority {
    fn from_column(row: &Row<'_>, column: &str) -> Option<Self> {
        let stored: i64 = row.decode(column)?;
        Self::ALL.into_iter().find(|&known| known as i64 == stored)
    }
}

/// Lets an enum be stored in a `TEXT` column, as the name of its variant. The enum must derive
/// strum's `EnumString` and `IntoStaticStr`. The names are stored, so they must never change.
macro_rules! stored_as_text {
    ($enum:ty) => {
        impl $crate::store::row::FromColumn for $enum {
            fn from_column(row: &Row<'_>, column: &str) -> Option<Self> {
                row.get::<String>(column).ok()?.parse().ok()
            }
        }

        impl From<$enum> for $crate::store::sql::Arg {
            fn from(value: $enum) -> Self {
                <&str>::from(value).into()
            }
        }
    };
}
pub(super) use stored_as_text;

impl<T: FromBigInt> FromColumn for T {
    fn from_column(row: &Row<'_>, column: &str) -> Option<Self> {
        let stored: i64 = row.decode(column)?;
        Some(T::from_big_int(stored))
    }
}

impl<T: FromBigInt> FromColumn for Option<T> {
    /// Returns `Some(None)` if the column is `NULL`, and `None` if the column has the wrong type.
    fn from_column(row: &Row<'_>, column: &str) -> Option<Self> {
        let stored: Option<i64> = row.decode(column)?;
        Some(stored.map(T::from_big_int))
    }
}

/// A type that is read from a `BIGINT` column.
pub trait FromBigInt {
    fn from_big_int(stored: i64) -> Self;
}

impl FromBigInt for i64 {
    fn from_big_int(stored: i64) -> Self {
        stored
    }
}

impl FromBigInt for u64 {
    fn from_big_int(stored: i64) -> Self {
        // Neither database has unsigned integers, so numbers from 2^63 up are stored as negative.
        stored.cast_unsigned()
    }
}

impl FromBigInt for bool {
    fn from_big_int(stored: i64) -> Self {
        stored != 0
    }
}

/// Implements [`FromBigInt`] for structs that wrap a single integer.
macro_rules! wrappers_from_big_int {
    ($($wrapper:ty),*) => {$(
        impl FromBigInt for $wrapper {
            fn from_big_int(stored: i64) -> Self {
                Self(FromBigInt::from_big_int(stored))
            }
        }
    )*};
}

wrappers_from_big_int!(
    ChannelId, Day, GameId, MessageId, Player, RoleId, ServerId, Time, UserId
);
