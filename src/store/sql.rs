//! A statement and its arguments, written in the SQL that SQLite and PostgreSQL have in common.

use std::borrow::Cow;

use hilo::Player;

use super::CommitOutcome;
use crate::clock::{Day, Time};
use crate::ids::{ChannelId, GameId, InteractionId, MessageId, RoleId, ServerId, UserId};
use crate::priority::Priority;

/// Builds a statement: `sql!("SELECT … WHERE a = $1 AND b = $2", a, b)`.
///
/// The text must be a literal, so no value can ever be run as SQL.
macro_rules! sql {
    ($text:literal $(, $arg:expr)* $(,)?) => {
        $crate::store::sql::Sql::new($text, vec![$($arg.into()),*])
    };
}
pub(super) use sql;

/// A statement with its arguments.
#[derive(Clone)]
pub struct Sql {
    pub text: Cow<'static, str>,
    pub args: Vec<Arg>,
    /// A form of the statement that writes many moves at once on PostgreSQL. It takes an array for
    /// each argument, and returns the game's id and the move's position for each row that it wrote.
    /// Only the statement that adds a move has this form.
    pub bulk: Option<&'static str>,
    /// Whether the transaction ends in a conflict if this statement changes no row.
    must_change_a_row: bool,
}

/// An argument of a statement. `None` stands for `NULL`.
#[derive(Clone)]
pub enum Arg {
    Int(Option<i64>),
    Text(Option<String>),
}

impl Arg {
    /// The number in this argument, if it holds one.
    pub fn int(&self) -> Option<i64> {
        match self {
            Self::Int(number) => *number,
            Self::Text(_) => None,
        }
    }

    /// The text in this argument, if it holds one.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => text.as_deref(),
            Self::Int(_) => None,
        }
    }
}

impl Sql {
    pub fn new(text: &'static str, args: Vec<Arg>) -> Self {
        Self {
            text: text.into(),
            args,
            bulk: None,
            must_change_a_row: false,
        }
    }

    /// Builds the statement `<head> VALUES ($1, $2), ($3, $4) <tail>`, with one group of
    /// placeholders for each row. There must be at least one row.
    pub fn with_rows<const COLUMNS: usize>(
        head: &'static str,
        rows: impl Iterator<Item = [Arg; COLUMNS]>,
        tail: &'static str,
    ) -> Self {
        let args: Vec<Arg> = rows.flatten().collect();
        let placeholders: Vec<String> = (1..=args.len()).map(|n| format!("${n}")).collect();
        let groups: Vec<String> = placeholders
            .chunks(COLUMNS)
            .map(|row| format!("({})", row.join(", ")))
            .collect();
        let text = format!("{head} VALUES {} {tail}", groups.join(", "));
        Self {
            text: text.into(),
            args,
            bulk: None,
            must_change_a_row: false,
        }
    }

    /// Requires this statement to change a row. If the statement changes no row, the whole
    /// transaction writes nothing and its outcome is [`CommitOutcome::Conflict`].
    pub fn must_change_a_row(self) -> Self {
        Self {
            must_change_a_row: true,
            ..self
        }
    }

    /// For a statement that adds a move, returns the game's id and the move's position in the game.
    /// These are the statement's first two arguments, and together they identify the move's row.
    ///
    /// Returns `None` if the first two arguments are not both numbers. For a statement that does
    /// not add a move, the result has no meaning.
    pub fn move_key(&self) -> Option<(i64, i64)> {
        let game_id = self.args.first()?.int()?;
        let move_number = self.args.get(1)?.int()?;
        Some((game_id, move_number))
    }

    /// The outcome after this statement has changed `changed_rows` rows. It is a conflict if the
    /// statement is required to change a row and changed none.
    pub fn outcome(&self, changed_rows: u64) -> CommitOutcome {
        if self.must_change_a_row && changed_rows == 0 {
            CommitOutcome::Conflict
        } else {
            CommitOutcome::Committed
        }
    }
}

/// A type that is stored in a `BIGINT` column.
pub trait ToBigInt {
    fn to_big_int(self) -> i64;
}

impl ToBigInt for i64 {
    fn to_big_int(self) -> i64 {
        self
    }
}

impl ToBigInt for u64 {
    /// Neither database has unsigned integers, so numbers from 2^63 up are stored as negative.
    fn to_big_int(self) -> i64 {
        self.cast_signed()
    }
}

impl ToBigInt for u32 {
    fn to_big_int(self) -> i64 {
        self.into()
    }
}

impl ToBigInt for bool {
    fn to_big_int(self) -> i64 {
        self.into()
    }
}

impl ToBigInt for Priority {
    fn to_big_int(self) -> i64 {
        self as i64
    }
}

/// Implements [`ToBigInt`] for structs that wrap a single integer.
macro_rules! wrappers_to_big_int {
    ($($wrapper:ty),*) => {$(
        impl ToBigInt for $wrapper {
            fn to_big_int(self) -> i64 {
                self.0.to_big_int()
            }
        }
    )*};
}

wrappers_to_big_int!(
    ChannelId,
    GameId,
    InteractionId,
    MessageId,
    RoleId,
    ServerId,
    UserId
);
wrappers_to_big_int!(Day, Player, Time);

impl<T: ToBigInt> From<T> for Arg {
    fn from(value: T) -> Self {
        Self::Int(Some(value.to_big_int()))
    }
}

impl<T: ToBigInt> From<Option<T>> for Arg {
    fn from(value: Option<T>) -> Self {
        Self::Int(value.map(T::to_big_int))
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(Some(text.to_owned()))
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(Some(text))
    }
}

impl From<Option<String>> for Arg {
    fn from(text: Option<String>) -> Self {
        Self::Text(text)
    }
}
