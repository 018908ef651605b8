//! What a command answers with, or why it could not.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use hilo::RulesError;
use i18n_embed_fl::fl;
use serenity::all::CreateModal;

use super::redraw::ShownBoard;
use super::{Bot, Context, Draw};
use crate::board::mention;
use crate::discord::{Message, Response};
use crate::ids::ServerId;
use crate::sessions::{AnyGame, Game, SessionError};
use crate::store::StoreError;

/// How an interaction went, as the metrics count it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Ok,
    Refused,
    Flooding,
    /// The store failed.
    Failed,
    Panicked,
    /// Delivered before.
    Repeat,
    /// Not played: there were too many, or it was too late.
    Dropped,
    /// Discord did not take the answer.
    Lost,
}

pub type CommandResult = Result<Reply, Failure>;

type Undo = Box<dyn FnOnce(&Bot) -> BoxFuture<'_, ()> + Send>;

pub struct Reply {
    pub(super) response: Response,
    pub(super) caution: Option<Message>,
    pub(super) outcome: Outcome,
    pub(super) board: Option<ShownBoard>,
    pub(super) if_lost: Option<Undo>,
}

impl Reply {
    fn new(response: Response) -> Self {
        let (caution, board, if_lost) = Default::default();
        Self {
            response,
            caution,
            outcome: Outcome::Ok,
            board,
            if_lost,
        }
    }

    /// A new message for everyone.
    pub fn public(message: Message) -> Self {
        Self::new(Response::New {
            message,
            private: false,
        })
    }

    /// A new message for the player alone.
    pub fn private(message: Message) -> Self {
        Self::new(Response::New {
            message,
            private: true,
        })
    }

    /// Redraws the message that was clicked.
    pub fn update(message: Message) -> Self {
        Self::new(Response::Update {
            message,
            private: false,
        })
    }

    /// The same, followed by a private note on why the click was refused.
    pub fn update_and_caution(message: Message, text: String) -> Self {
        Self::update(message).refused().then_caution(text)
    }

    /// Follows it with a private note.
    pub fn then_caution(self, text: String) -> Self {
        Self {
            caution: Some(Message::caution(text)),
            ..self
        }
    }

    /// Tells the caller if their new game has `replaced` a running one.
    pub fn replacing(self, cx: &Context<'_>, replaced: Option<Arc<dyn AnyGame>>) -> Self {
        let Some(old) = &replaced else { return self };
        let note = match old.owner() {
            owner if owner == cx.caller.player => fl!(cx.lang, "replaced-your-game"),
            owner => fl!(
                cx.lang,
                "replaced-their-game",
                owner = mention(cx.lang, owner)
            ),
        };
        self.then_caution(note)
    }

    pub fn modal(modal: CreateModal) -> Self {
        Self::new(Response::Modal(modal))
    }

    pub(super) fn suggestions(all: Vec<(String, String)>) -> Self {
        Self::new(Response::Suggestions(all))
    }

    /// A private note on why something was not done.
    pub fn caution(text: String, outcome: Outcome) -> Self {
        Self {
            outcome,
            ..Self::private(Message::caution(text))
        }
    }

    /// Keeps it from everyone else, should it become a new message.
    pub fn keep_private(mut self) -> Self {
        if let Response::New { private, .. } | Response::Update { private, .. } = &mut self.response
        {
            *private = true;
        }
        self
    }

    /// Sets what to do if it does not reach Discord, such as giving back what it used up.
    pub fn if_lost(self, undo: impl FnOnce(&Bot) -> BoxFuture<'_, ()> + Send + 'static) -> Self {
        Self {
            if_lost: Some(Box::new(undo)),
            ..self
        }
    }

    /// Puts names in the place of the mentions in it.
    pub(super) async fn with_names(mut self, bot: &Bot, server: Option<ServerId>) -> Self {
        let first = match &mut self.response {
            Response::New { message, .. } | Response::Update { message, .. } => Some(message),
            Response::Modal(_) | Response::Suggestions(_) => None,
        };
        for message in first.into_iter().chain(&mut self.caution) {
            *message = bot.names.fill(std::mem::take(message), server).await;
        }
        self
    }

    /// Whether nothing has to follow it, or depends on whether and when it arrives.
    pub(super) fn stands_alone(&self) -> bool {
        let is_new = matches!(self.response, Response::New { private: true, .. });
        let is_settled = |board: ShownBoard| board.in_lockstep || (is_new && !board.one_live_board);
        self.caution.is_none() && self.if_lost.is_none() && self.board.is_none_or(is_settled)
    }

    /// Counts it as a refusal.
    pub fn refused(self) -> Self {
        Self {
            outcome: Outcome::Refused,
            ..self
        }
    }

    /// Says that it shows `game`. If that moves on while the reply is on its way, the message is
    /// brought up to date.
    pub fn showing<R: Draw>(self, game: &Game<R>) -> Self {
        let (game, version, one_live_board) = (game.id, game.version, R::ONE_LIVE_BOARD);
        Self {
            board: Some(ShownBoard {
                game,
                version,
                in_lockstep: false,
                one_live_board,
            }),
            ..self
        }
    }

    /// Says that only a click on this very reply can move the game that it shows.
    pub fn in_lockstep(self) -> Self {
        Self {
            board: self.board.map(|board| ShownBoard {
                in_lockstep: true,
                ..board
            }),
            ..self
        }
    }
}

/// Why a command has no reply of its own. The player gets a private note instead.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// With the sentence that tells the player why.
    #[error("it was refused")]
    Refused(String),
    #[error("this release has no such command or button")]
    Unknown,
    #[error(transparent)]
    BadRules(#[from] RulesError),
    #[error(transparent)]
    Session(#[from] SessionError),
    /// The store failed where there was nothing to save.
    #[error(transparent)]
    Lookup(StoreError),
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Session(error.into())
    }
}
