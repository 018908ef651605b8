//! The buttons of `/secret`, and their text in a `custom_id`.

use std::fmt::{self, Display};
use std::str::FromStr;

use hilo::{Bounds, SecretRules};

use crate::discord::UnknownButton;
use crate::games::common::options::parse_flag;
use crate::games::common::players_guess::GuessAction;

pub const PREFIX: &str = "s";

/// A button that acts on an existing game.
pub enum SecretAction {
    Guess(GuessAction),
    /// Posts the running game's board again, at the bottom of the channel.
    BringBoard,
}

impl Display for SecretAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Guess(action) => action.fmt(f),
            Self::BringBoard => write!(f, "bring"),
        }
    }
}

impl FromStr for SecretAction {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, UnknownButton> {
        match text {
            "bring" => Ok(Self::BringBoard),
            _ => text.parse().map(Self::Guess),
        }
    }
}

/// The options in a button that starts a game. They are written as `min:max:lies:limit:solo`.
#[derive(Clone, Copy)]
pub struct StartOptions {
    pub rules: SecretRules,
    pub solo: bool,
}

impl Display for StartOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let min = self.rules.bounds().min();
        let max = self.rules.bounds().max();
        let lies = u8::from(self.rules.lies());
        let limit = self.rules.limit();
        let solo = u8::from(self.solo);
        write!(f, "{min}:{max}:{lies}:{limit}:{solo}")
    }
}

impl FromStr for StartOptions {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, UnknownButton> {
        let words: Vec<&str> = text.split(':').collect();
        let [min, max, lies, limit, solo] = words[..] else {
            return Err(UnknownButton);
        };
        let range = Bounds::new(min.parse()?, max.parse()?).map_err(|_| UnknownButton)?;
        let rules = SecretRules::open(range, Some(limit.parse()?), parse_flag(lies)?)
            .map_err(|_| UnknownButton)?;
        Ok(Self {
            rules,
            solo: parse_flag(solo)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{SecretAction, StartOptions};
    use crate::tests::round_trip::assert_actions;

    #[test]
    fn posted_buttons_are_read_and_written_back_unchanged() {
        assert_actions::<SecretAction>(&["bring", "key:7"]);
        assert_actions::<StartOptions>(&["1:20:0:5:0", "-5:500:1:12:1"]);
    }
}
