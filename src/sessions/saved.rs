//! The stored form of a game's start: its options and its secret, both as JSON.

use hilo::RulesError;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::store::GameRow;

/// A game's start, ready to be stored.
pub struct Saved {
    pub(super) rules: String,
    pub(super) secret: Option<String>,
}

/// The content of the `rules` column: `{"game": "<kind>", <the options>}`.
#[derive(Serialize, Deserialize)]
struct StoredRules<Options> {
    game: String,
    #[serde(flatten)]
    options: Options,
}

impl Saved {
    /// Builds the stored form of a game of this `kind`. `options` must be a struct with named
    /// fields.
    pub fn new(kind: &str, options: &impl Serialize) -> Self {
        let rules = StoredRules {
            game: kind.to_owned(),
            options,
        };
        Self {
            rules: to_json(&rules),
            secret: None,
        }
    }

    /// Adds the game's secret: the data that players must not see, such as the hidden number.
    pub fn with_secret(self, secret: &impl Serialize) -> Self {
        Self {
            secret: Some(to_json(secret)),
            ..self
        }
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a game's options and secret are plain data")
}

/// Why a game's start cannot be loaded. It gives no details, because they could put the game's
/// secret into the log.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("its kind of game is unknown")]
    UnknownKind,
    #[error("its options cannot be read")]
    Options,
    #[error("its secret cannot be read")]
    Secret,
    #[error("its options and its secret break the game's rules")]
    Rules,
}

impl From<RulesError> for LoadError {
    fn from(_: RulesError) -> Self {
        Self::Rules
    }
}

impl GameRow {
    /// The kind of game that was passed to [`Saved::new`].
    pub fn read_kind(&self) -> Result<String, LoadError> {
        Ok(self.read_rules()?.game)
    }

    /// The options that were passed to [`Saved::new`].
    pub fn read_options<T: DeserializeOwned>(&self) -> Result<T, LoadError> {
        // The JSON is read into a map first, and then into `T`. In a single step, serde's `flatten`
        // would ignore a `deny_unknown_fields` attribute on `T`.
        let options = Value::Object(self.read_rules()?.options);
        serde_json::from_value(options).map_err(|_| LoadError::Options)
    }

    /// The secret that was passed to [`Saved::with_secret`].
    pub fn read_secret<T: DeserializeOwned>(&self) -> Result<T, LoadError> {
        let json = self.secret.as_ref().ok_or(LoadError::Secret)?;
        serde_json::from_str(json).map_err(|_| LoadError::Secret)
    }

    fn read_rules(&self) -> Result<StoredRules<Map<String, Value>>, LoadError> {
        serde_json::from_str(&self.rules).map_err(|_| LoadError::Options)
    }
}
