//! The buttons of `/rounds`, and their text in a `custom_id`.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::discord::{CustomId, Target, UnknownButton};

pub const PREFIX: &str = "r";

pub enum RoundsAction {
    /// The Guess button, which opens a modal that asks for a number from `min` to `max`.
    OpenModal { min: i64, max: i64 },
    /// The modal itself, when it is submitted.
    SubmitModal,
}

impl RoundsAction {
    /// The `custom_id` for this action. It contains no round's id, so a guess always goes to the
    /// channel's current round.
    pub fn id(self) -> CustomId {
        CustomId::new(PREFIX, Target::Command, self)
    }
}

impl Display for RoundsAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OpenModal { min, max } => write!(f, "ask:{min}:{max}"),
            Self::SubmitModal => write!(f, "typed"),
        }
    }
}

impl FromStr for RoundsAction {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, UnknownButton> {
        let words: Vec<&str> = text.split(':').collect();
        match words[..] {
            ["ask", min, max] => Ok(Self::OpenModal {
                min: min.parse()?,
                max: max.parse()?,
            }),
            ["typed"] => Ok(Self::SubmitModal),
            _ => Err(UnknownButton),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RoundsAction;
    use crate::tests::round_trip::assert_actions;

    #[test]
    fn posted_buttons_are_read_and_written_back_unchanged() {
        assert_actions::<RoundsAction>(&["ask:1:100", "typed"]);
    }
}
