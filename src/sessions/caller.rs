//! The caller: the user who starts a game or makes a move.

use hilo::Player;

use crate::clock::Time;
use crate::i18n::Locale;
use crate::ids::{ChannelId, InteractionId, Place, ServerId, UserId};

/// Who used a command, clicked a button or typed a guess, and where and when they did.
#[derive(Debug, Clone, Copy)]
pub struct Caller {
    pub interaction: InteractionId,
    pub user: UserId,
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    /// A game that the caller starts is stored with this language.
    pub locale: Locale,
    /// When Hilo received the interaction.
    pub now: Time,
}

impl Caller {
    pub fn place(&self) -> Place {
        Place {
            server: self.server,
            channel: self.channel,
        }
    }

    /// The caller's user id as a `Player`, the type that the game engine uses.
    pub fn player(&self) -> Player {
        self.user.into()
    }

    /// When the caller acted, by Discord's clock. Deadlines are checked against this time, so that
    /// a delay in Hilo never makes a player late.
    pub fn sent(&self) -> Time {
        // A Discord id, also called a snowflake, contains the time at which it was created.
        Time::of_snowflake(self.interaction.0)
    }
}
