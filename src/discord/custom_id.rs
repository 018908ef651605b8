//! What a button says about itself, so that it works after any restart, in any process.
//!
//! Posted buttons are stored data: every later release reads these ids. They never hold a secret.
//!
//! ```text
//! 1:<prefix>:<game>:<version>:<action>    on a game's board
//! 1:again:<prefix>:<action>               starts a game; the action is its options
//! 1:<prefix>:<action>                     on any other message
//! ```
//!
//! The prefix names the command that takes the click. What the action means is up to that command.

use std::fmt;

use crate::ids::GameId;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CustomId {
    pub prefix: String,
    pub target: Target,
    /// Words between colons, such as `key:12`.
    action: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Board(BoardId),
    NewGame,
    Command,
}

/// A game, and the version of it that a board showed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BoardId {
    pub game: GameId,
    pub version: u32,
}

impl CustomId {
    pub fn new(prefix: &str, target: Target, action: impl Into<String>) -> Self {
        Self {
            prefix: prefix.into(),
            target,
            action: action.into(),
        }
    }

    pub fn words(&self) -> Vec<&str> {
        self.action.split(':').collect()
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (prefix, rest) = text.strip_prefix("1:")?.split_once(':')?;
        if prefix == "again" {
            let (prefix, options) = rest.split_once(':')?;
            return Some(Self::new(prefix, Target::NewGame, options));
        }
        let on_board = || {
            let (game, rest) = rest.split_once(':')?;
            let (version, action) = rest.split_once(':')?;
            let board = BoardId {
                game: GameId(game.parse().ok()?),
                version: version.parse().ok()?,
            };
            Some(Self::new(prefix, Target::Board(board), action))
        };
        Some(on_board().unwrap_or_else(|| Self::new(prefix, Target::Command, rest)))
    }
}

impl fmt::Display for CustomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            prefix,
            target,
            action,
        } = self;
        match target {
            Target::Board(BoardId { game, version }) => {
                write!(f, "1:{prefix}:{game}:{version}:{action}")
            }
            Target::NewGame => write!(f, "1:again:{prefix}:{action}"),
            Target::Command => write!(f, "1:{prefix}:{action}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_is_read_and_written_back_and_other_texts_are_refused() {
        let board = Target::Board(BoardId {
            game: GameId(u64::MAX),
            version: 3,
        });
        for (text, id) in [
            (
                "1:s:18446744073709551615:3:key:-7",
                CustomId::new("s", board, "key:-7"),
            ),
            (
                "1:again:n:1:100:0",
                CustomId::new("n", Target::NewGame, "1:100:0"),
            ),
            (
                "1:forget:yes",
                CustomId::new("forget", Target::Command, "yes"),
            ),
        ] {
            assert_eq!(
                (id.to_string().as_str(), CustomId::parse(text)),
                (text, Some(id))
            );
        }
        assert_eq!(
            ["", "1:s", "2:forget:yes", "1:again:n"].map(CustomId::parse),
            [const { None }; 4]
        );
    }
}
