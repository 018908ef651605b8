//! The buttons of `/server`. Each button's action is written as text into the button's `custom_id`,
//! which Discord sends back on a click.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::bot::Ranking;
use crate::commands::leaderboard::find_ranking;
use crate::discord::{CustomId, Target, UnknownButton};

pub const PREFIX: &str = "server";

pub enum ServerAction {
    /// Shows another page of the list of bans in `/server show`.
    ShowBans {
        page: usize,
    },
    ConfirmReset(&'static Ranking),
    CancelReset,
}

impl ServerAction {
    pub fn id(self) -> CustomId {
        CustomId::new(PREFIX, Target::Command, self)
    }
}

impl Display for ServerAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ShowBans { page } => write!(f, "page:{page}"),
            Self::ConfirmReset(ranking) => write!(f, "reset:{}", ranking.name),
            Self::CancelReset => write!(f, "keep"),
        }
    }
}

impl FromStr for ServerAction {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, UnknownButton> {
        let words: Vec<&str> = text.split(':').collect();
        match words[..] {
            ["page", page] => Ok(Self::ShowBans {
                page: page.parse()?,
            }),
            ["reset", name] => Ok(Self::ConfirmReset(find_ranking(name).ok_or(UnknownButton)?)),
            ["keep"] => Ok(Self::CancelReset),
            _ => Err(UnknownButton),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::ServerAction;
    use crate::tests::round_trip::assert_actions;

    #[test]
    fn posted_buttons_are_read_and_written_back_unchanged() {
        assert_actions::<ServerAction>(&["page:2", "reset:daily", "keep"]);
    }
}
