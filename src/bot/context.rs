//! The data and the helpers that a command gets for answering one interaction. The caller is the
//! user who sent the interaction. A board is the message that shows a game.

use super::{Bot, CommandResult, Draw, Refusal, Reply};
use crate::discord::{BoardId, Interaction, Message};
use crate::i18n::{Language, Locale};
use crate::sessions::{AnyGame, Caller, Game, GameSummary, Played};
use crate::store::StoreError;

/// One interaction, and everything that is needed to answer it.
pub struct Context<'a> {
    pub bot: &'a Bot,
    pub caller: Caller,
    pub interaction: &'a Interaction,
    /// The caller's language. Use it for everything that only the caller reads.
    pub lang: &'a Language,
}

impl Context<'_> {
    /// Draws a game's board. The caller's own game is drawn in the caller's language, and any other
    /// game in the language in which it was started.
    pub async fn board<S: Draw>(&self, game: &Game<S>) -> Message {
        let lang = self.bot.languages.get(self.board_locale(&game.summary()));
        S::board(game, self.bot, lang).await
    }

    /// Replies with a game's board. `make_reply` decides how the board is sent: pass
    /// [`Reply::public`], [`Reply::ephemeral`] or [`Reply::update`].
    pub async fn show<S: Draw>(&self, game: &Game<S>, make_reply: fn(Message) -> Reply) -> Reply {
        make_reply(self.board(game).await).showing(game)
    }

    /// Replies to a click on a button that makes a move. `played` is the result of the move, and
    /// `clicked` identifies the board that has the button.
    ///
    /// If the game accepted the move, the board is updated. If the game refused the move, the
    /// caller gets a private warning. The board is then updated only if it was outdated.
    pub async fn reply_to_click<S: Draw>(
        &self,
        played: Played<S, impl Refusal>,
        clicked: BoardId,
    ) -> CommandResult {
        let update = || self.show(&played.game, Reply::update);
        match played.refusal {
            None => Ok(update().await),
            // The clicked board already shows every move.
            Some(refusal) if clicked.version == played.game.version => Err(refusal.into()),
            Some(refusal) => Ok(update()
                .await
                .refused()
                .with_warning(refusal.explain(self.lang))),
        }
    }

    /// Returns a copy of the caller whose `locale` is the channel's language. Use the copy to start
    /// a game that the whole channel plays.
    pub async fn caller_for_channel(&self) -> Result<Caller, StoreError> {
        let locale = self
            .channel_locale()
            .await
            .map_err(StoreError::while_saving)?;
        Ok(Caller {
            locale,
            ..self.caller
        })
    }

    /// The language for a public reply that is not a game's board.
    pub async fn channel_language(&self) -> Result<&Language, StoreError> {
        let locale = self.channel_locale().await?;
        Ok(self.bot.languages.get(locale))
    }

    /// The channel's language when `/server language` is not set: the language that the server has
    /// in Discord, or else the caller's language.
    pub fn default_channel_locale(&self) -> Locale {
        // Some servers cannot choose a language, and Discord sends the default language for them.
        // So the default language does not show which language the members speak.
        if self.interaction.server_locale == Locale::default() {
            self.caller.locale
        } else {
            self.interaction.server_locale
        }
    }

    /// Returns the language for a new message that the whole channel sees. This is the language
    /// that was set with `/server language`, or else the result of `default_channel_locale`.
    /// Outside a server, or where only the caller can see the message, it is the caller's language.
    async fn channel_locale(&self) -> Result<Locale, StoreError> {
        let Some(server) = self.caller.server else {
            return Ok(self.caller.locale);
        };
        if self.interaction.is_alone() {
            return Ok(self.caller.locale);
        }
        let code = self.bot.store.server_locale(server).await?;
        let chosen = code.as_deref().and_then(Locale::from_code);
        Ok(chosen.unwrap_or(self.default_channel_locale()))
    }

    /// The language in which to draw a game's board. The caller's own game is drawn in the caller's
    /// language. Any other game is drawn in the language that it was started in.
    pub(super) fn board_locale(&self, game: &GameSummary) -> Locale {
        if game.sole_player() == Some(self.caller.player()) {
            self.caller.locale
        } else {
            game.locale
        }
    }
}
