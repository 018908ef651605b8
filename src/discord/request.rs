//! What a player asks for, with Discord's payload left behind.

use std::time::Duration;

use hilo::{Answer, Bounds, NumberError, Player, RulesError, SecretRules};
use serenity::all::Permissions;

use super::custom_id::Board;
use crate::game::{Ladder, Move, Period, Setup, Terms};

#[derive(Debug)]
pub enum Asked {
    /// Needs no store, so it is answered on the spot.
    Quick(Quick),
    Stored(Request),
}

#[derive(Debug)]
pub enum Request {
    Start(Setup),
    Answer(Board, Answer),
    /// From a keypad or a modal. `private` if the message it came from is.
    Guess {
        board: Board,
        typed: Result<i64, NumberError>,
        private: bool,
    },
    GuessHere(i64),
    StopHere,
    Review(Board),
    Daily,
    Share(Board),
    StartContest(Box<NewContest>),
    EndContest(Move),
    Stats(Player),
    Leaderboard(Ladder, Period),
    Forget,
}

#[derive(Debug, Clone, Copy)]
pub enum Quick {
    Help,
    Ask(Board, Bounds, Option<Player>),
    AskToForget,
    KeepData,
    Invalid(Invalid),
    Flooding,
}

/// Why a request makes no sense.
#[derive(Debug, Clone, Copy)]
pub enum Invalid {
    /// A command or a button that this release does not have.
    Unknown,
    Unreadable,
    Rules(RulesError),
    Lies,
    Duration,
    AccountAge,
    /// A contest needs the bot itself in the server.
    NotInstalled,
    NotInServer,
}

#[derive(Debug)]
pub struct NewContest {
    pub rules: SecretRules,
    pub length: Duration,
    pub terms: Terms,
    /// What the bot may do in the channel.
    pub permissions: Permissions,
    pub in_thread: bool,
}

impl From<Invalid> for Asked {
    fn from(invalid: Invalid) -> Self {
        Self::Quick(Quick::Invalid(invalid))
    }
}

impl From<RulesError> for Invalid {
    fn from(error: RulesError) -> Self {
        Self::Rules(error)
    }
}
