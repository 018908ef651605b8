//! A statement and its arguments, in the SQL that SQLite and PostgreSQL share.

use std::borrow::Cow;
use std::fmt::Write;

use hilo::Player;
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, Database, Encode, SqlSafeStr, Type};

use crate::game::{ChannelId, Day, GameId, InteractionId, MessageId, ServerId, Time};

/// `sql!("… $1 … $2", a, b)`. The text is a literal, so no value can become SQL.
macro_rules! sql {
    ($text:literal $(, $arg:expr)* $(,)?) => {
        $crate::store::sql::Sql::new($text, vec![$($arg.into()),*])
    };
}
pub(super) use sql;

pub struct Sql {
    text: Cow<'static, str>,
    args: Vec<Arg>,
    /// If it changes no row, the whole write is a conflict.
    required: bool,
}

#[derive(Clone)]
pub enum Arg {
    Int(Option<i64>),
    Text(Option<String>),
}

impl Sql {
    pub fn new(text: &'static str, args: Vec<Arg>) -> Self {
        Self { text: text.into(), args, required: false }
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
        Self { text: text.into(), args, required: false }
    }

    pub fn required(self) -> Self {
        Self { required: true, ..self }
    }

    /// Several statements as one text, which SQLite runs as one transaction.
    ///
    /// Such a text stops only at an error. So a required statement, which has to be an insert,
    /// loses its `ON CONFLICT DO NOTHING` and fails on the key instead.
    pub fn script(statements: &[Self]) -> Self {
        let (mut script, mut args) = (String::from("BEGIN IMMEDIATE; "), Vec::new());
        for statement in statements {
            let mut text = &*statement.text;
            if statement.required {
                text = text.strip_suffix("ON CONFLICT DO NOTHING").expect("an insert");
            }
            // Its places count on from those before it.
            while let Some((before, after)) = text.split_once('$') {
                text = after.trim_start_matches(|c: char| c.is_ascii_digit());
                let place: usize = after[..after.len() - text.len()].parse().expect("a place");
                let _ = write!(script, "{before}${}", args.len() + place);
            }
            script.extend([text, "; "]);
            args.extend_from_slice(&statement.args);
        }
        Self { text: (script + "COMMIT").into(), args, required: false }
    }

    /// Whether changing so many rows is a conflict.
    pub fn fails_with(&self, changed: u64) -> bool {
        self.required && changed == 0
    }

    pub fn query<DB: Database>(&self) -> Query<'_, DB, DB::Arguments>
    where
        for<'q> Option<i64>: Encode<'q, DB> + Type<DB>,
        for<'q> Option<&'q str>: Encode<'q, DB> + Type<DB>,
    {
        let text = match &self.text {
            Cow::Borrowed(text) => text.into_sql_str(),
            Cow::Owned(text) => AssertSqlSafe(text.as_str()).into_sql_str(),
        };
        self.args.iter().fold(sqlx::query(text), |query, arg| match arg {
            Arg::Int(int) => query.bind(*int),
            Arg::Text(text) => query.bind(text.as_deref()),
        })
    }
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
ints!(u32, bool => |value| i64::from(value));
ints!(Time, Day => |value| value.0);
ints!(ChannelId, GameId, InteractionId, MessageId, Player, ServerId => |id| id.0.cast_signed());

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

impl From<&'static str> for Arg {
    fn from(text: &'static str) -> Self {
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
