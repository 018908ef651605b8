//! What handling an interaction comes to: a reply, and how it counts in the metrics.

use super::draw::Message;
use super::follow::Shown;
use super::responder::Reply;
use crate::game::Game;
use crate::sessions::Caller;

/// How an interaction went.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Refused => "refused",
            Self::Flooding => "flooding",
            Self::Failed => "failed",
            Self::Panicked => "panicked",
            Self::Repeat => "repeat",
            Self::Dropped => "dropped",
            Self::Lost => "lost",
        }
    }
}

pub struct Answered {
    pub reply: Reply,
    pub outcome: Outcome,
    /// Set if the reply is a board that must not fall behind its game.
    pub shows: Option<Shown>,
}

impl Answered {
    pub fn ok(reply: Reply) -> Self {
        Self { reply, outcome: Outcome::Ok, shows: None }
    }

    pub fn private(message: Message, outcome: Outcome) -> Self {
        Self { reply: Reply::Private(message), outcome, shows: None }
    }

    pub fn showing(reply: Reply, outcome: Outcome, caller: &Caller, game: &Game) -> Self {
        let in_step = outcome == Outcome::Ok && game.secret().is_none();
        let shown = Shown { channel: caller.channel, game: game.id, turn: game.turn, in_step };
        Self { reply, outcome, shows: Some(shown) }
    }
}
