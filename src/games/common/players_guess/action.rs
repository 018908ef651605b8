//! The buttons of every game in which players guess, and their text in a `custom_id`. The Guess
//! button opens a *modal*, which is Discord's pop-up form.

use std::fmt::{self, Display};
use std::str::FromStr;

use hilo::Player;
use i18n_embed_fl::fl;

use crate::bot::{CommandResult, Context, Reply};
use crate::discord::{CustomId, Deferral, UnknownButton, number_modal};
use crate::games::common::review::ReviewAction;
use crate::i18n::Language;
use crate::sessions::SessionError;

/// The text that replaces the player's id in a button's id when anyone may guess.
const ANYONE: &str = "0";

#[derive(Debug, Clone, Copy)]
pub enum GuessAction {
    /// A button with a number on it, which guesses that number.
    Key(i64),
    /// The Guess button, which opens a modal to type a guess in.
    OpenModal(ModalPrompt),
    /// The modal itself, when it is submitted.
    SubmitModal,
    Review(ReviewAction),
}

/// Everything that is needed to open the modal. These values are kept in the button's id. Discord
/// accepts a modal only as the first response, so Hilo cannot ask for more time to read the store.
#[derive(Debug, Clone, Copy)]
pub struct ModalPrompt {
    /// The lowest number that the modal suggests.
    pub min: i64,
    /// The highest number that the modal suggests.
    pub max: i64,
    /// The only player who may guess, or `None` if anyone may.
    pub sole_player: Option<Player>,
}

impl GuessAction {
    /// Says how Hilo may defer a click on this button. To defer is to tell Discord that the reply
    /// will come later. A click that opens a modal is never deferred, because Discord accepts a
    /// modal only as the first response.
    pub fn deferral(self) -> Deferral {
        match self {
            Self::OpenModal(_) => Deferral::Never,
            Self::Key(_) | Self::SubmitModal | Self::Review(_) => Deferral::Quiet,
        }
    }
}

impl ModalPrompt {
    /// Opens the modal after a click on the Guess button with the id `clicked`. Fails if the game
    /// is for one player only, and someone else clicked.
    pub fn open(self, ctx: &Context<'_>, clicked: &CustomId) -> CommandResult {
        if let Some(owner) = self.sole_player
            && owner != ctx.caller.player()
        {
            return Err(SessionError::NotYours { owner }.into());
        }
        let id = CustomId::new(&clicked.prefix, clicked.target, GuessAction::SubmitModal);
        Ok(guess_modal(ctx.lang, &id, self.min, self.max))
    }
}

/// The reply that opens a modal which asks for a number from `min` to `max`.
pub fn guess_modal(lang: &Language, id: &CustomId, min: i64, max: i64) -> Reply {
    let title = fl!(lang, "guess-box-title");
    let label = fl!(lang, "guess-box-label");
    let placeholder = fl!(
        lang,
        "range",
        min = lang.number(min),
        max = lang.number(max)
    );
    Reply::modal(number_modal(id, title, label, placeholder))
}

impl Display for GuessAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(number) => write!(f, "key:{number}"),
            Self::OpenModal(ModalPrompt {
                min,
                max,
                sole_player,
            }) => match sole_player {
                Some(player) => write!(f, "ask:{min}:{max}:{}", player.0),
                None => write!(f, "ask:{min}:{max}:{ANYONE}"),
            },
            Self::SubmitModal => write!(f, "typed"),
            Self::Review(action) => action.fmt(f),
        }
    }
}

impl FromStr for GuessAction {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, UnknownButton> {
        let words: Vec<&str> = text.split(':').collect();
        match words[..] {
            ["key", number] => Ok(Self::Key(number.parse()?)),
            ["ask", min, max, player] => Ok(Self::OpenModal(ModalPrompt {
                min: min.parse()?,
                max: max.parse()?,
                sole_player: if player == ANYONE {
                    None
                } else {
                    Some(Player(player.parse()?))
                },
            })),
            ["typed"] => Ok(Self::SubmitModal),
            _ => text.parse().map(Self::Review),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::GuessAction;
    use crate::tests::round_trip::assert_actions;

    #[test]
    fn posted_buttons_are_read_and_written_back_unchanged() {
        assert_actions::<GuessAction>(&[
            "key:-7",
            "ask:1:100:0",
            "ask:1:100:42",
            "typed",
            "review",
            "review:2",
        ]);
    }
}
