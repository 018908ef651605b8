//! A statement and its arguments, in the SQL that SQLite and PostgreSQL share.

use std::borrow::Cow;

use hilo::Player;
use sqlx::FromRow;
use sqlx::postgres::PgRow;

use crate::clock::{Day, Time};
use crate::ids::{ChannelId, GameId, InteractionId, RoleId, ServerId};

/// `sql!("… $1 … $2", a, b)`. The text is a literal, so no value can become SQL.
macro_rules! sql {
    ($text:literal $(, $arg:expr)* $(,)?) => {
        $crate::store::sql::Sql::new($text, vec![$($arg.into()),*])
    };
}
pub(super) use sql;

pub struct Sql {
    pub text: Cow<'static, str>,
    pub args: Vec<Arg>,
    /// The same for many rows, on PostgreSQL: it takes an array for each argument, and returns the
    /// [key](Self::key) of each row that it has written. Only moves have one.
    pub bulk: Option<&'static str>,
    required: bool,
}

pub enum Arg {
    Int(Option<i64>),
    Text(Option<String>),
}

impl Arg {
    pub fn int(&self) -> Option<i64> {
        if let Self::Int(int) = self {
            *int
        } else {
            None
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self {
            text.as_deref()
        } else {
            None
        }
    }
}

impl Sql {
    pub fn new(text: &'static str, args: Vec<Arg>) -> Self {
        Self {
            text: text.into(),
            args,
            bulk: None,
            required: false,
        }
    }

    /// `head VALUES (…), (…) tail`, for at least one row.
    pub fn with_rows<const N: usize>(
        head: &'static str,
        rows: impl Iterator<Item = [Arg; N]>,
        tail: &'static str,
    ) -> Self {
        let args: Vec<Arg> = rows.flatten().collect();
        let places: Vec<String> = (1..=args.len()).map(|n| format!("${n}")).collect();
        let rows: Vec<String> = places.chunks(N).map(|row| row.join(", ")).collect();
        let text = format!("{head} VALUES ({}) {tail}", rows.join("), ("));
        Self {
            text: text.into(),
            args,
            bulk: None,
            required: false,
        }
    }

    /// If this statement changes no row, nothing of its transaction is committed.
    pub fn required(self) -> Self {
        Self {
            required: true,
            ..self
        }
    }

    /// Its first two arguments, if those are numbers.
    pub fn key(&self) -> Option<(i64, i64)> {
        let [Arg::Int(first), Arg::Int(second), ..] = self.args[..] else {
            return None;
        };
        first.zip(second)
    }

    /// Whether changing so many rows means that another writer came first.
    pub fn is_conflict(&self, changed: u64) -> bool {
        self.required && changed == 0
    }
}

/// A tuple that both databases can read a row into.
pub trait Row:
    for<'r> FromRow<'r, PgRow> + for<'r> TryFrom<&'r rusqlite::Row<'r>> + Send + 'static
{
}

impl<T> Row for T where
    T: for<'r> FromRow<'r, PgRow> + for<'r> TryFrom<&'r rusqlite::Row<'r>> + Send + 'static
{
}

/// A value that is stored as `BIGINT`.
pub trait Int {
    fn int(self) -> i64;
}

macro_rules! ints {
    ($($type:ty),* => |$value:ident| $int:expr) => {$(
        impl Int for $type {
            fn int(self) -> i64 {
                let $value = self;
                $int
            }
        }
    )*};
}

ints!(i64 => |value| value);
ints!(u64 => |value| value.cast_signed());
ints!(u32, bool => |value| i64::from(value));
ints!(Time, Day => |value| value.0);
ints!(ChannelId, GameId, InteractionId, Player, RoleId, ServerId => |id| id.0.cast_signed());

impl<T: Int> From<T> for Arg {
    fn from(value: T) -> Self {
        Some(value).into()
    }
}

impl<T: Int> From<Option<T>> for Arg {
    fn from(value: Option<T>) -> Self {
        Self::Int(value.map(Int::int))
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Some(text).into()
    }
}

impl From<Option<String>> for Arg {
    fn from(text: Option<String>) -> Self {
        Self::Text(text)
    }
}
