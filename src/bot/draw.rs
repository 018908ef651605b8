//! How a game's state becomes its board.

use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::Bot;
use crate::discord::Message;
use crate::i18n::Language;
use crate::sessions::{AnyGame, Game, Rules};

pub trait Draw: Rules {
    /// Whether only the newest public copy of its board keeps its buttons. It is for a board that
    /// can be posted anew or has to change without a click, and it costs a write for each copy.
    /// Such a game calls [`show_end`](super::live_board::show_end) when it ends.
    const ONE_LIVE_BOARD: bool = false;

    /// The board as it stands. It may look up what the game does not hold, such as a tally.
    fn board(game: &Game<Self>, bot: &Bot, lang: &Language)
    -> impl Future<Output = Message> + Send;
}

/// [`Draw::board`] for a game of whatever kind. It gives `None` for any kind but its own.
pub type Drawer =
    for<'a> fn(&'a Arc<dyn AnyGame>, &'a Bot, &'a Language) -> BoxFuture<'a, Option<Message>>;

pub(super) const fn drawer<R: Draw>() -> Drawer {
    |game, bot, lang| Box::pin(async { Some(R::board(&*game.downcast()?, bot, lang).await) })
}
