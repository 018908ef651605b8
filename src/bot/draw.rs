//! The trait that turns a game's state into its board, which is the message that shows the game.

use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::Bot;
use crate::discord::Message;
use crate::i18n::Language;
use crate::sessions::{AnyGame, Game, GameState};

/// A game that can be shown as a message.
pub trait Draw: GameState {
    /// Draws the board of `game`. You can implement this method as an `async fn`. It is async so
    /// that it can read data that is not part of the game, such as earlier wins.
    fn board(game: &Game<Self>, bot: &Bot, lang: &Language)
    -> impl Future<Output = Message> + Send;
}

/// The [`draw_any`] function of one kind of game.
pub type Drawer =
    for<'a> fn(&'a Arc<dyn AnyGame>, &'a Bot, &'a Language) -> BoxFuture<'a, Option<Message>>;

/// Draws `game` if it is of the kind `S`, and returns `None` otherwise. The future is boxed so that
/// this function has the same type, [`Drawer`], for every kind of game.
pub(super) fn draw_any<'a, S: Draw>(
    game: &'a Arc<dyn AnyGame>,
    bot: &'a Bot,
    lang: &'a Language,
) -> BoxFuture<'a, Option<Message>> {
    Box::pin(async move {
        let game = game.downcast::<S>()?;
        Some(S::board(&game, bot, lang).await)
    })
}
