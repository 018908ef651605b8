//! What a player asks for, with Discord's payload left behind.

use std::time::Duration;

use hilo::{Answer, Bounds, NumberError, Player, RulesError, SecretRules};
use serenity::all::Permissions;

use super::custom_id::Board;
use crate::game::{Finish, Kind, Ladder, Period, Setup, Terms};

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
    EndContest(Finish),
    Stats(Player),
    Leaderboard(Ladder, Period),
    Forget,
}

/// What is lost if the store fails a request.
#[derive(Debug, Clone, Copy)]
pub enum Stake {
    Move,
    Lookup,
    Forgetting,
}

impl Request {
    /// The board whose button it came from.
    pub fn board(&self) -> Option<Board> {
        match *self {
            Self::Answer(board, _)
            | Self::Guess { board, .. }
            | Self::Share(board)
            | Self::Review(board) => Some(board),
            _ => None,
        }
    }

    /// The game that a refusal speaks of.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Daily => Kind::Daily,
            Self::StartContest(_) | Self::EndContest(_) => Kind::Contest,
            _ => self.board().map_or(Kind::Secret, |board| board.kind),
        }
    }

    pub fn stake(&self) -> Stake {
        match self {
            Self::Review(_) | Self::Stats(_) | Self::Leaderboard(..) => Stake::Lookup,
            Self::Forget => Stake::Forgetting,
            _ => Stake::Move,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Quick {
    Help,
    Ask(Board, Bounds, Option<Player>),
    AskToForget,
    KeepData,
    Invalid(Invalid),
    Flooding,
    /// Reading the request did.
    Panicked,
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
