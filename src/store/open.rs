//! Where the database is, and whether it is ours to open.

use std::fmt;
use std::path::{Path, PathBuf};

use sqlx::SqlSafeStr;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::postgres::PgConnectOptions;

/// Has no `Debug`, and its `Display` leaves the password out.
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl Location {
    /// Reads a database URL. A relative path starts at `folder`.
    pub fn parse(url: &str, folder: &Path) -> Option<Self> {
        match url.split_once("://")? {
            ("sqlite", "" | ":memory:") => None,
            ("sqlite", path) if !path.contains('?') => Some(Self::Sqlite(folder.join(path))),
            ("postgres" | "postgresql", rest) => {
                // An unescaped `/`, `?` or `#` would turn part of the password into a name we log.
                let credentials = rest
                    .rsplit_once('@')
                    .map_or("", |(credentials, _)| credentials);
                let options = url
                    .parse()
                    .ok()
                    .filter(|_| !credentials.contains(['/', '?', '#']))?;
                Some(Self::Postgres(Box::new(options)))
            }
            _ => None,
        }
    }

    pub fn is_same_file(&self, other: &Self) -> bool {
        let real = |it: &Self| {
            if let Self::Sqlite(path) = it {
                path.canonicalize().ok()
            } else {
                None
            }
        };
        real(self).is_some() && real(self) == real(other)
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "SQLite file {}", path.display()),
            Self::Postgres(options) => {
                let name = options.get_database().unwrap_or(options.get_username());
                write!(
                    f,
                    "PostgreSQL database {name} at {}:{}",
                    options.get_host(),
                    options.get_port()
                )
            }
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "it is not Hilo's, and was left untouched; set database_url (HILO_DATABASE_URL) to a \
         new one"
    )]
    Foreign,
    #[error("it is from a newer release of Hilo, and was left untouched; run that release")]
    Newer,
    #[error("its folder does not exist; create it, or change database_url (HILO_DATABASE_URL)")]
    NoFolder,
    #[error("it does not answer")]
    NoAnswer,
    /// As text, since sqlx's errors repeat their sources.
    #[error("{0}")]
    Failed(String),
}

impl OpenError {
    /// Whether trying again cannot help.
    pub fn is_lasting(&self) -> bool {
        matches!(self, Self::Foreign | Self::Newer | Self::NoFolder)
    }
}

macro_rules! failures {
    ($($error:ty),*) => {$(
        impl From<$error> for OpenError {
            fn from(error: $error) -> Self {
                Self::Failed(error.to_string())
            }
        }
    )*};
}
failures!(std::io::Error, sqlx::Error, rusqlite::Error, MigrateError);

/// The migrations in order, each with its name and its SQL.
pub(super) fn migrator(scripts: &[(&'static str, &'static str)]) -> Migrator {
    let migration = |(&(name, sql), version): (&(&'static str, &'static str), i64)| {
        Migration::new(
            version,
            name.into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        )
    };
    Migrator::with_migrations(scripts.iter().zip(1..).map(migration).collect())
}

/// What a database that we may open holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Schema {
    Empty,
    Ours,
}

impl Schema {
    pub(super) const LOG: &str = "SELECT version, description FROM _sqlx_migrations ORDER BY 1";

    pub(super) fn has_log(tables: &[String]) -> bool {
        tables.iter().any(|table| table == "_sqlx_migrations")
    }

    /// Tells from its tables and its applied migrations whether a database is one that we know.
    pub(super) fn identify(
        known: &Migrator,
        tables: &[String],
        applied: &[(i64, String)],
    ) -> Result<Self, OpenError> {
        match applied.first() {
            None if tables.len() == usize::from(Self::has_log(tables)) => Ok(Self::Empty),
            Some((1, name)) if name == "hilo" => {
                let all_known = applied
                    .iter()
                    .all(|&(version, _)| known.version_exists(version));
                if all_known {
                    Ok(Self::Ours)
                } else {
                    Err(OpenError::Newer)
                }
            }
            _ => Err(OpenError::Foreign),
        }
    }
}
