//! The `custom_id` of a button or a modal: a text that Discord sends back when a user clicks.
//!
//! The id says everything that is needed to handle a click, so a button works after any restart and
//! in any process. Buttons stay on old messages, so every later release must be able to read these
//! ids. Anyone can see an id, so it never holds the secret of a running game.
//!
//! ```text
//! 1:<prefix>:<game>:<version>:<action>    on a game's board
//! 1:again:<prefix>:<action>               starts a game; the action holds the game's options
//! 1:<prefix>:<action>                     on any other message
//! ```
//!
//! The leading 1 is the version of this format. The prefix names the command that handles the
//! click. A board is the message that shows a game, and `<version>` is the number of moves that the
//! game had when the board was drawn. The action is made of words separated by colons, and each
//! command defines its own actions.

use std::fmt::{self, Display};
use std::num::ParseIntError;
use std::str::FromStr;

use crate::ids::GameId;

/// The first part of every id. A release that changes the format must use another number.
const FORMAT_VERSION: &str = "1";

/// The second part of the id of a button that starts a game, such as "Play again".
const NEW_GAME_TAG: &str = "again";

/// The id of a button or a modal. Discord allows up to 100 characters:
/// <https://discord.com/developers/docs/components/reference#anatomy-of-a-component-custom-id>.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CustomId {
    /// The short name of the command that handles the click.
    pub prefix: String,
    pub target: Target,
    /// What the click asks the command to do, such as `key:7`.
    action: String,
}

/// What a button acts on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// The game that the clicked message shows. Such a message is called a board.
    Board(BoardId),
    /// A game that the click starts.
    NewGame,
    /// No particular game.
    Command,
}

/// Identifies the game on a board (the message that shows a game), and the version of that game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BoardId {
    pub game: GameId,
    /// The number of moves that the game had when the board was drawn.
    pub version: u32,
}

/// The error for a `custom_id` that this release does not understand.
#[derive(Debug, PartialEq, Eq)]
pub struct UnknownButton;

impl From<ParseIntError> for UnknownButton {
    fn from(_: ParseIntError) -> Self {
        Self
    }
}

impl CustomId {
    /// Creates an id for the command that has this `prefix`. The `action` is stored as text.
    pub fn new(prefix: &str, target: Target, action: impl Display) -> Self {
        Self {
            prefix: prefix.to_owned(),
            target,
            action: action.to_string(),
        }
    }

    /// Parses the last part of the id, which says what the command should do, such as `key:7`. Each
    /// command has its own type `A` for these actions.
    pub fn action<A: FromStr<Err = UnknownButton>>(&self) -> Result<A, UnknownButton> {
        self.action.parse()
    }

    /// Returns the id of the game on the clicked message, and the number of moves that the game had
    /// when the message was drawn. Fails if the button is not on a message that shows a game.
    pub fn board(&self) -> Result<BoardId, UnknownButton> {
        match self.target {
            Target::Board(board) => Ok(board),
            Target::NewGame | Target::Command => Err(UnknownButton),
        }
    }
}

impl Display for CustomId {
    /// Writes the id as the text that is sent to Discord, with colons between its parts.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            prefix,
            target,
            action,
        } = self;
        match target {
            Target::Board(BoardId { game, version }) => {
                write!(f, "{FORMAT_VERSION}:{prefix}:{game}:{version}:{action}")
            }
            Target::NewGame => write!(f, "{FORMAT_VERSION}:{NEW_GAME_TAG}:{prefix}:{action}"),
            Target::Command => write!(f, "{FORMAT_VERSION}:{prefix}:{action}"),
        }
    }
}

impl FromStr for CustomId {
    type Err = UnknownButton;

    /// Parses the text that Discord sends back with a click. The three forms are tried in this
    /// order: a button that starts a game, a button of an existing game, and any other button.
    fn from_str(text: &str) -> Result<Self, UnknownButton> {
        let (format_version, text) = text.split_once(':').ok_or(UnknownButton)?;
        if format_version != FORMAT_VERSION {
            return Err(UnknownButton);
        }

        let (tag_or_prefix, rest) = text.split_once(':').ok_or(UnknownButton)?;
        if tag_or_prefix == NEW_GAME_TAG {
            let (prefix, action) = rest.split_once(':').ok_or(UnknownButton)?;
            return Ok(Self::new(prefix, Target::NewGame, action));
        }

        let prefix = tag_or_prefix;
        Ok(match split_off_board(rest) {
            Some((board, action)) => Self::new(prefix, Target::Board(board), action),
            None => Self::new(prefix, Target::Command, rest),
        })
    }
}

/// Splits `<game>:<version>:<action>` into the two numbers and the action. The version is the
/// game's number of moves. Returns `None` if the text does not start with two numbers.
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
