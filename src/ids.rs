//! One type for each sort of id, so that none can be passed for another.

use std::fmt;

use hilo::Player;
use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    /// The id of the interaction that started the game, so a redelivered start finds its game.
    GameId,
    ChannelId,
    InteractionId,
    MessageId,
    RoleId,
    ServerId
}

/// The id that replaces a player's in a game, if they ask to be forgotten at this version of it.
pub fn alias(version: u32) -> Player {
    Player(u64::MAX - u64::from(version))
}

/// Whether this is an [`alias`]. Real ids stay below 2^63 until the year 2084.
pub fn is_alias(player: Player) -> bool {
    player.0.cast_signed() < 0
}
