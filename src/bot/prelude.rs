//! What nearly every command and game needs, for one `use crate::bot::prelude::*`.

pub use async_trait::async_trait;
pub use i18n_embed_fl::fl;
pub use serde::{Deserialize, Serialize};
pub use serenity::all::{ButtonStyle, CreateButton, Permissions};

pub use super::{
    Bot, ChannelRequest, Command, CommandResult, Context, Draw, Failure, GameKind, Outcome,
    PostError, Ranking, Reply, StateKind, StatsEntry,
};
pub use crate::board::*;
pub use crate::clock::{DAY, Day, Time};
pub use crate::discord::{
    BoardId, Colour, CustomId, Deferral, Definition, Message, Opt, Options, Reach, Target, button,
};
pub use crate::i18n::{Language, Locale, Text, sentences};
pub use crate::ids::*;
pub use crate::sessions::{AnyGame, Caller, Game, Played, Rules, SessionError, Started};
pub use crate::store::{Commit, GameResult, GameRow, Move, ResultsOf, Slot, StoreError};
