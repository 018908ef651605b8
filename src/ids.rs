//! One type for each kind of id, so that the compiler rejects one kind in place of another.

use std::fmt;

use hilo::Player;
use serde::{Deserialize, Serialize};

/// Defines a type that wraps one of Discord's 64-bit ids.
macro_rules! id_type {
    ($name:ident, $doc:literal) => {
        #[doc = $doc]
        #[derive(
            Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
        )]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

id_type!(ChannelId, "A channel, a thread or a DM.");
id_type!(
    GameId,
    "A game. It equals the id of the interaction that started the game."
);
id_type!(InteractionId, "One use of a command, or one click.");
id_type!(MessageId, "A message.");
id_type!(RoleId, "A role in a server.");
id_type!(ServerId, "A server. Discord's API calls a server a guild.");
id_type!(UserId, "A Discord user.");

/// A channel, and the server that it belongs to. A DM has no server.
#[derive(Debug, Clone, Copy)]
pub struct Place {
    pub server: Option<ServerId>,
    pub channel: ChannelId,
}

impl GameId {
    /// The id of the game that `interaction` starts. If Discord delivers the interaction twice,
    /// the second delivery finds the game under this id and does not start another.
    pub fn started_by(interaction: InteractionId) -> Self {
        Self(interaction.0)
    }
}

/// A number that replaces a user's id in a shared game after the user has run `/forget-me`.
///
/// The engine knows only [`Player`]s, and a player is either a [`UserId`] or an alias. Use
/// [`UserId::of`] to find out which. Each forgotten player of one game gets a different number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Alias(pub u32);

/// Players from this number up are aliases. Discord's ids stay below it until the year 2084.
const LOWEST_ALIAS: u64 = 1 << 63;

impl UserId {
    /// The Discord user who is this player. Returns `None` if the user has run `/forget-me` and an
    /// [`Alias`] has replaced their id.
    pub fn of(player: Player) -> Option<Self> {
        if player.0 < LOWEST_ALIAS {
            Some(Self(player.0))
        } else {
            None
        }
    }
}

impl From<UserId> for Player {
    fn from(user: UserId) -> Self {
        Self(user.0)
    }
}

impl From<Alias> for Player {
    /// Returns the player that replaces a user in a shared game after `/forget-me`. The numbers of
    /// these players count down from the highest 64-bit number, so they are far above every user's
    /// id.
    fn from(alias: Alias) -> Self {
        Self(u64::MAX - u64::from(alias.0))
    }
}
