//! What the sessions need to know of a game.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Caller, Game};
use crate::clock::Time;
use crate::store::{Commit, GameRow, Move, Slot};

/// The state of one kind of game, and how moves change it.
///
/// A game is stored as it started, followed by its moves. A move is a line of text, and
/// [`apply`](Self::apply) reads it both in play and after a restart, so the two cannot differ.
/// Later releases read what this one stores: add to the options and the moves, and change none.
pub trait Rules: Clone + Send + Sync + 'static {
    /// The name under which its games and results are stored.
    const KIND: &str;

    /// Whether a server's staff run it. Then it takes the place of a member's game, gives way to
    /// no game, and does not expire while it runs.
    const STAFF_RUN: bool = false;

    /// Whether it never gives way, even after its end, so that its player gets no second one.
    const KEEPS_SLOT: bool = false;

    /// What was chosen at the start. It is stored as a JSON object.
    type Options: Serialize + DeserializeOwned;

    /// The options of a game that has no moves yet, and what it hides from its players.
    fn save(&self) -> (Self::Options, Option<String>);

    /// The game that [`save`](Self::save) described, or `None` if there can be no such game.
    fn load(options: Self::Options, row: &GameRow) -> Option<Self>;

    fn slot(game: &Game<Self>) -> Slot;

    /// Makes a move, or gives `None` and changes nothing if it does not fit. Every game has to take
    /// [`Move::REPLACE`] unless it never gives way, and a shared one [`Move::FORFEIT`] at any time.
    fn apply(&mut self, made: &Move) -> Option<()>;

    fn is_over(&self) -> bool;

    /// Whether it still takes up its slot. Once it has let go, it never takes it again.
    fn holds_slot(&self) -> bool {
        Self::KEEPS_SLOT || !self.is_over()
    }

    /// Adds results and points to the commit that ends the game.
    fn on_end(game: &Game<Self>, commit: &mut Commit);

    /// Adds to the commit that starts the game.
    fn on_start(_game: &Game<Self>, _commit: &mut Commit) {}

    /// Adds to the commit of a move. `_game` has made the move already.
    fn on_move(_game: &Game<Self>, _made: &Move, _commit: &mut Commit) {}

    /// Whether a move is sure to fit and to need neither `on_move` nor `on_end`. Any other move is
    /// first tried on a copy of the game, which is slow for one with thousands of players.
    fn is_routine(&self, _next: &Move) -> bool {
        false
    }

    /// Whether a member may start another game in this one's slot while it runs.
    fn gives_way(_game: &Game<Self>, _to: &Caller) -> bool {
        true
    }

    /// It is kept until then, however long it is left idle.
    fn kept_until(&self) -> Time {
        Time(0)
    }
}
