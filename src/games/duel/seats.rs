//! The two players of a duel and their seats. The player in the first seat moves first.

use hilo::{Player, Seat};
use i18n_embed_fl::fl;

use crate::board::mention;
use crate::i18n::Language;
use crate::ids::UserId;
use crate::store::Rival;

/// One of the two sides of a duel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Duelist {
    Human(Player),
    Bot,
}

impl Duelist {
    /// The name that the duel's message shows for this duelist.
    pub fn name(self, lang: &Language) -> String {
        match self {
            Self::Human(player) => mention(lang, player),
            Self::Bot => fl!(lang, "duel-bot"),
        }
    }

    /// Converts this duelist to a `Rival`, the type with which the store counts wins and losses
    /// between two duelists. Returns `None` for a player who has run `/forget-me`.
    pub fn to_rival(self) -> Option<Rival> {
        match self {
            Self::Human(player) => UserId::of(player).map(Rival::User),
            Self::Bot => Some(Rival::Bot),
        }
    }
}

/// The two sides of a duel. The duelist in the first seat moves first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seats {
    pub first: Duelist,
    pub second: Duelist,
}

impl Seats {
    pub fn at(self, seat: Seat) -> Duelist {
        match seat {
            Seat::First => self.first,
            Seat::Second => self.second,
        }
    }

    /// The seat of `player`, or `None` if they are not in this duel.
    pub fn seat_of(self, player: Player) -> Option<Seat> {
        if self.first == Duelist::Human(player) {
            Some(Seat::First)
        } else if self.second == Duelist::Human(player) {
            Some(Seat::Second)
        } else {
            None
        }
    }

    pub fn includes_bot(self) -> bool {
        self.first == Duelist::Bot || self.second == Duelist::Bot
    }
}
