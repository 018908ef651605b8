//! Takes each interaction to the command that it is for, and that command's reply back to Discord.
//!
//! This is all that a command or a game has to fit into: the [`Command`] trait, the [`Context`] it
//! is given and the [`Reply`] it gives. Nothing here names a game.

mod activity;
mod backlog;
pub mod chat;
mod command;
mod dispatch;
mod draw;
mod game_kind;
mod guard;
pub mod live_board;
mod names;
mod post_error;
pub mod prelude;
mod redraw;
mod reply;
mod router;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use activity::Activity;
pub use backlog::Backlog;
pub use chat::Chat;
pub use command::{ChannelRequest, Command};
pub use dispatch::Dispatcher;
pub use draw::Draw;
pub use game_kind::{GameKind, Ranking, StateKind, StatsEntry};
use hilo::Player;
pub use names::Names;
pub use post_error::PostError;
use rand::rngs::StdRng;
pub use reply::{CommandResult, Failure, Outcome, Reply};
pub use router::Router;

use crate::clock::Clock;
use crate::discord::{Interaction, Message, NamedUser, Rest};
use crate::i18n::Language;
use crate::ops::metrics::Metrics;
use crate::sessions::{Caller, Game, Sessions};
use crate::store::Store;

/// What every command and job shares.
pub struct Bot {
    pub router: Router,
    pub rest: Rest,
    pub sessions: Arc<Sessions>,
    pub store: Arc<Store>,
    pub names: Names,
    pub backlog: Backlog,
    pub chat: Chat,
    pub activity: Activity,
    pub metrics: Arc<Metrics>,
    pub clock: Clock,
    pub rng: Mutex<StdRng>,
    pub language: Language,
    /// The bot's own user.
    pub me: Player,
}

impl Bot {
    /// The source of every secret and every random guess.
    pub fn rng(&self) -> MutexGuard<'_, StdRng> {
        self.rng.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Stores what any process may need once the caller has played: their name, those of the users
    /// that they `named`, and that their server is active.
    async fn note_play(&self, caller: &Caller, named: &[NamedUser]) {
        self.names.save(caller, named, true).await;
        if let Some(server) = caller.server {
            self.activity.note(&self.store, server, caller.now.day()).await;
        }
    }
}

/// One interaction, and what is needed to answer it.
pub struct Context<'a> {
    pub bot: &'a Bot,
    pub caller: Caller,
    pub interaction: &'a Interaction,
    /// The language to answer in.
    pub lang: &'a Language,
}

impl Context<'_> {
    pub async fn board<R: Draw>(&self, game: &Game<R>) -> Message {
        R::board(game, self.bot, self.lang).await
    }

    /// The reply that `send` makes of a game's board, such as [`Reply::public`].
    pub async fn show<R: Draw>(&self, game: &Game<R>, send: fn(Message) -> Reply) -> Reply {
        send(self.board(game).await).showing(game)
    }
}
