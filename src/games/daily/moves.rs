//! The moves of a `/daily` game, and the text that stores each move in the database.

use std::fmt::{self, Display};

use hilo::Player;

use crate::games::common::players_guess::GuessMove;
use crate::ids::{ChannelId, ServerId};
use crate::sessions::{Move, UnknownMove};

#[derive(Debug, Clone, Copy)]
pub enum DailyMove {
    Play(GuessMove),
    /// The player opened the game in another server, so the score counts there too.
    Visit {
        player: Player,
        server: ServerId,
    },
    /// The operator has deleted a server's data, so the score no longer counts there.
    Leave {
        server: ServerId,
    },
    /// The player shared the result in a channel. Release 0.1.0 stored no channel.
    Share {
        player: Player,
        channel: Option<ChannelId>,
    },
    /// Discord did not post the shared result, so the player may share it in that channel again.
    Unshare {
        channel: ChannelId,
    },
}

impl DailyMove {
    /// The stored text of a [`Visit`](Self::Visit) to `server`.
    pub fn visit_text(server: ServerId) -> String {
        format!("visit {server}")
    }
}

impl Display for DailyMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(guess) => guess.fmt(f),
            Self::Visit { server, .. } => f.write_str(&Self::visit_text(*server)),
            Self::Leave { server } => write!(f, "leave {server}"),
            Self::Share {
                channel: Some(channel),
                ..
            } => write!(f, "share {channel}"),
            Self::Share { channel: None, .. } => write!(f, "share"),
            Self::Unshare { channel } => write!(f, "unshare {channel}"),
        }
    }
}

impl Move for DailyMove {
    fn parse(text: &str, player: Option<Player>) -> Result<Self, UnknownMove> {
        let words: Vec<&str> = text.split(' ').collect();
        Ok(match (&words[..], player) {
            (["visit", server], Some(player)) => Self::Visit {
                player,
                server: ServerId(server.parse()?),
            },
            (["leave", server], _) => Self::Leave {
                server: ServerId(server.parse()?),
            },
            (["share", channel], Some(player)) => Self::Share {
                player,
                channel: Some(ChannelId(channel.parse()?)),
            },
            (["share"], Some(player)) => Self::Share {
                player,
                channel: None,
            },
            (["unshare", channel], _) => Self::Unshare {
                channel: ChannelId(channel.parse()?),
            },
            _ => Self::Play(GuessMove::parse(text, player)?),
        })
    }

    fn player(&self) -> Option<Player> {
        match *self {
            Self::Play(guess) => guess.player(),
            Self::Visit { player, .. } | Self::Share { player, .. } => Some(player),
            Self::Leave { .. } | Self::Unshare { .. } => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::DailyMove;
    use crate::tests::round_trip::{assert_moves_with_player, assert_moves_without_player};

    #[test]
    fn stored_moves_are_read_and_written_back_unchanged() {
        assert_moves_with_player::<DailyMove>(&["guess 7", "visit 12", "share 34", "share"]);
        assert_moves_without_player::<DailyMove>(&["stop", "leave 12", "unshare 34"]);
    }
}
