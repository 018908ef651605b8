//! The `custom_id` of a button or a modal.
//!
//! The id says everything that is needed to handle a click, so a button works after any restart and
//! in any process. Posted buttons count as stored data: every later release must read these ids.
//! Anyone can see an id, so it never holds the secret of a running game.
//!
//! ```text
//! 1:<prefix>:<game>:<version>:<action>    on a game's board
//! 1:again:<prefix>:<action>               starts a game; the action holds the game's options
//! 1:<prefix>:<action>                     on any other message
//! ```
//!
//! The leading 1 is the version of this format. The prefix names the command that handles the
//! click. The action is made of words separated by colons, and each command defines its own.

use std::fmt::{self, Display};
use std::num::ParseIntError;
use std::str::FromStr;

use crate::ids::GameId;

/// The id of a button or a modal. Discord allows up to 100 characters:
/// <https://discord.com/developers/docs/components/reference#anatomy-of-a-component-custom-id>.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CustomId {
    pub prefix: String,
    pub target: Target,
    action: String,
}

/// What a button acts on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// The game on whose board the button stands.
    Board(BoardId),
    /// A game that the click starts.
    NewGame,
    /// No particular game.
    Command,
}

/// A game, and the version of the game that a board showed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BoardId {
    pub game: GameId,
    pub version: u32,
}

/// A `custom_id` is not one that this release makes.
#[derive(Debug, PartialEq, Eq)]
pub struct UnknownButton;

impl From<ParseIntError> for UnknownButton {
    fn from(_: ParseIntError) -> Self {
        Self
    }
}

impl CustomId {
    pub fn new(prefix: &str, target: Target, action: impl Display) -> Self {
        Self {
            prefix: prefix.to_owned(),
            target,
            action: action.to_string(),
        }
    }

    /// Reads the action back into the type that was passed to [`new`](Self::new).
    pub fn action<A: FromStr<Err = UnknownButton>>(&self) -> Result<A, UnknownButton> {
        self.action.parse()
    }

    /// The board that the button stands on. Fails if the button is not on a board.
    pub fn board(&self) -> Result<BoardId, UnknownButton> {
        match self.target {
            Target::Board(board) => Ok(board),
            Target::NewGame | Target::Command => Err(UnknownButton),
        }
    }
}

impl Display for CustomId {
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

impl FromStr for CustomId {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, UnknownButton> {
        let text = text.strip_prefix("1:").ok_or(UnknownButton)?;
        let (prefix, rest) = text.split_once(':').ok_or(UnknownButton)?;
        if prefix == "again" {
            let (prefix, action) = rest.split_once(':').ok_or(UnknownButton)?;
            return Ok(Self::new(prefix, Target::NewGame, action));
        }
        Ok(match split_off_board(rest) {
            Some((board, action)) => Self::new(prefix, Target::Board(board), action),
            None => Self::new(prefix, Target::Command, rest),
        })
    }
}

/// Reads `<game>:<version>:<action>`. Returns `None` if the text does not start with two numbers.
fn split_off_board(text: &str) -> Option<(BoardId, &str)> {
    let (game, rest) = text.split_once(':')?;
    let (version, action) = rest.split_once(':')?;
    let board = BoardId {
        game: GameId(game.parse().ok()?),
        version: version.parse().ok()?,
    };
    Some((board, action))
}

#[cfg(test)]
mod tests {
    use super::{BoardId, CustomId, Target, UnknownButton};
    use crate::ids::GameId;

    #[test]
    fn each_form_is_written_and_read_back() {
        let board = Target::Board(BoardId {
            game: GameId(u64::MAX),
            version: 3,
        });
        let examples = [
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
        ];
        for (text, id) in examples {
            assert_eq!(id.to_string(), text);
            assert_eq!(text.parse(), Ok(id));
        }
    }

    #[test]
    fn other_texts_are_refused() {
        for text in ["", "1:s", "2:forget:yes", "1:again:n"] {
            assert_eq!(text.parse::<CustomId>(), Err(UnknownButton), "{text}");
        }
    }
}
