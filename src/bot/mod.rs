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
use crate::i18n::{Language, Languages, Locale};
use crate::ops::metrics::Metrics;
use crate::sessions::{AnyGame, Caller, Game, Sessions};
use crate::store::{Store, StoreError};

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
    pub languages: Languages,
    /// The bot's own user.
    pub me: Player,
}

impl Bot {
    /// The source of every secret and every random guess.
    pub fn rng(&self) -> MutexGuard<'_, StdRng> {
        self.rng.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The language of what a game shows to its channel.
    pub fn language_of<R>(&self, game: &Game<R>) -> &Language {
        self.languages.get(game.locale)
    }

    /// Stores what any process may need once the caller has played: their name, those of the users
    /// that they `named`, and that their server is active.
    async fn note_play(&self, caller: &Caller, named: &[NamedUser]) {
        self.names.save(caller, named, true).await;
        if let Some(server) = caller.server {
            self.activity
                .note(&self.store, server, caller.now.day())
                .await;
        }
    }
}

/// One interaction, and what is needed to answer it.
pub struct Context<'a> {
    pub bot: &'a Bot,
    pub caller: Caller,
    pub interaction: &'a Interaction,
    /// The player's language, for all that they alone read.
    pub lang: &'a Language,
}

impl Context<'_> {
    /// The language for something new that the channel shares: the one that the server's staff
    /// chose, or else the server's own, or else the player's.
    async fn channel_locale(&self) -> Result<Locale, StoreError> {
        let server = self.caller.server.filter(|_| !self.interaction.is_alone());
        let Some(server) = server else {
            return Ok(self.caller.locale);
        };
        let chosen = self
            .bot
            .store
            .server_locale(server)
            .await?
            .and_then(|code| Locale::of(&code));
        Ok(chosen.unwrap_or(self.unchosen_locale()))
    }

    /// The same, for while the staff have chosen none.
    pub fn unchosen_locale(&self) -> Locale {
        let servers = Some(self.interaction.server_locale).filter(|&it| it != Locale::default());
        servers.unwrap_or(self.caller.locale)
    }

    /// For a public reply that is no game's board.
    pub async fn channel_language(&self) -> Result<&Language, StoreError> {
        Ok(self.bot.languages.get(self.channel_locale().await?))
    }

    /// The caller, for starting a game that the channel shares.
    pub async fn for_channel(&self) -> Result<Caller, StoreError> {
        Ok(Caller {
            locale: self.channel_locale().await?,
            ..self.caller
        })
    }

    /// A player's own game is in their language, and any other in the one that it started in.
    fn board_language(&self, game: &dyn AnyGame) -> &Language {
        let is_own = game.sole_player() == Some(self.caller.player);
        if is_own {
            self.lang
        } else {
            self.bot.languages.get(game.locale())
        }
    }

    pub async fn board<R: Draw>(&self, game: &Game<R>) -> Message {
        R::board(game, self.bot, self.board_language(game)).await
    }

    /// The reply that `send` makes of a game's board, such as [`Reply::public`].
    pub async fn show<R: Draw>(&self, game: &Game<R>, send: fn(Message) -> Reply) -> Reply {
        send(self.board(game).await).showing(game)
    }
}
