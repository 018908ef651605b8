//! The buttons of `/contest`, and their text in a `custom_id`.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::proof::Proof;
use crate::discord::UnknownButton;
use crate::games::common::players_guess::GuessAction;
use crate::ids::MessageId;

pub const PREFIX: &str = "c";

/// A Verify button's id includes the id of the message that shows the contest's hash. This text
/// replaces that message id if the id is not known.
const NO_HASH_MESSAGE: &str = "0";

pub enum ContestAction {
    Guess(GuessAction),
    /// Shows how to check that the secret never changed.
    Verify(Proof),
    /// Shows another page of the players in `/contest status`.
    ShowPlayers {
        page: usize,
    },
    /// Posts the board again, at the bottom of the channel.
    BringBoard,
}

impl Display for ContestAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Guess(action) => action.fmt(f),
            Self::Verify(Proof {
                secret,
                salt,
                hash_message,
            }) => match hash_message {
                Some(message) => write!(f, "verify:{secret}:{salt:032x}:{message}"),
                None => write!(f, "verify:{secret}:{salt:032x}:{NO_HASH_MESSAGE}"),
            },
            Self::ShowPlayers { page } => write!(f, "page:{page}"),
            Self::BringBoard => write!(f, "bring"),
        }
    }
}

impl FromStr for ContestAction {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, UnknownButton> {
        let words: Vec<&str> = text.split(':').collect();
        Ok(match words[..] {
            ["verify", secret, salt, hash_message] => Self::Verify(Proof {
                secret: secret.parse()?,
                salt: u128::from_str_radix(salt, 16)?,
                hash_message: if hash_message == NO_HASH_MESSAGE {
                    None
                } else {
                    Some(MessageId(hash_message.parse()?))
                },
            }),
            ["page", page] => Self::ShowPlayers {
                page: page.parse()?,
            },
            ["bring"] => Self::BringBoard,
            _ => Self::Guess(text.parse()?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::ContestAction;
    use crate::tests::round_trip::assert_actions;

    #[test]
    fn posted_buttons_are_read_and_written_back_unchanged() {
        assert_actions::<ContestAction>(&[
            "typed",
            "page:2",
            "bring",
            "verify:-7:000000000000000000000000000000ff:0",
            "verify:7:000000000000000000000000000000ff:42",
        ]);
    }
}
