//! A game's entry in the list of games.

use super::draw::{Drawer, drawer};
use super::{Command, Draw};
use crate::i18n::{Language, Text};
use crate::sessions::{Game, Loader};

/// All that the rest of Hilo needs to know of a game. Its home defines one as `GAME`.
pub struct GameKind {
    pub state: StateKind,
    /// Its name in `/help` and `/stats`.
    pub title: Text,
    /// How to play it, for `/help`.
    pub help: Text,
    /// The options in the button that starts it from `/help`, if it has one.
    pub quick_start: Option<&'static str>,
    pub command: &'static dyn Command,
    /// What to type for a game of one's own, for someone who clicks on another player's.
    pub own_game_command: &'static str,
    /// For someone who clicks on a game that is no longer stored.
    pub expired: Text,
    pub stats: StatsEntry,
    pub ranking: Option<Ranking>,
}

/// A type of state, as values that fit in one list with those of the other types.
pub struct StateKind {
    pub kind: &'static str,
    pub load: Loader,
    pub(super) draw: Drawer,
}

impl StateKind {
    pub const fn of<R: Draw>() -> Self {
        let (load, draw) = (Game::<R>::load, drawer::<R>());
        Self {
            kind: R::KIND,
            load,
            draw,
        }
    }
}

/// How a game shows in `/stats`.
pub struct StatsEntry {
    /// Entries are shown from the lowest position to the highest.
    pub position: u8,
    /// Such as "3 games · 2 wins".
    pub summary: fn(&Language, games: u64, wins: u64) -> String,
    /// Whether a chart shows how many tries the wins took.
    pub chart: bool,
}

/// A ranking that `/leaderboard` offers.
pub struct Ranking {
    /// The value of the `board` option, and the name that its points are stored under.
    pub name: &'static str,
    pub title: Text,
    /// Such as "12 points".
    pub score: fn(&Language, points: u64) -> String,
    /// How to get on it.
    pub hint: Text,
}
