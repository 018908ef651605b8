//! The buttons of the games in which the bot guesses, and their text in a `custom_id`.

use std::fmt::{self, Display};
use std::str::FromStr;

use hilo::Answer;

use super::state::{answer_from_name, answer_name};
use crate::discord::UnknownButton;
use crate::games::common::options::parse_flag;

/// A button that answers the bot's guess, such as Higher.
pub struct AnswerAction(pub Answer);

impl Display for AnswerAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(answer_name(self.0))
    }
}

impl FromStr for AnswerAction {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, UnknownButton> {
        answer_from_name(text).map(Self).ok_or(UnknownButton)
    }
}

/// The options in a button that starts a game.
pub struct StartOptions {
    pub min: i64,
    pub max: i64,
    /// `None` in a game that has no `lies` option.
    pub lies: Option<bool>,
}

impl Display for StartOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { min, max, lies } = *self;
        match lies {
            Some(lies) => write!(f, "{min}:{max}:{}", u8::from(lies)),
            None => write!(f, "{min}:{max}"),
        }
    }
}

impl FromStr for StartOptions {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, UnknownButton> {
        let words: Vec<&str> = text.split(':').collect();
        match words[..] {
            [min, max] => Ok(Self {
                min: min.parse()?,
                max: max.parse()?,
                lies: None,
            }),
            [min, max, lies] => Ok(Self {
                min: min.parse()?,
                max: max.parse()?,
                lies: Some(parse_flag(lies)?),
            }),
            _ => Err(UnknownButton),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{AnswerAction, StartOptions};
    use crate::tests::round_trip::assert_actions;

    #[test]
    fn posted_buttons_are_read_and_written_back_unchanged() {
        assert_actions::<AnswerAction>(&["higher", "lower", "correct", "wrong", "undo", "quit"]);
        assert_actions::<StartOptions>(&["1:100:0", "-5:5:1", "1:20"]);
    }
}
