//! The trait that a game implements so that it can be stored, loaded and played.

use hilo::Player;

use super::{Game, IllegalMove, LoadError, Move, Saved};
use crate::clock::Time;
use crate::store::{Commit, GameRow, Slot};

/// The state of one kind of game, and the rules by which moves change it.
///
/// A game is stored as its start followed by its moves, and is loaded by applying those moves
/// again. So no method here may use randomness or the clock: anything random goes into the start or
/// into a move. Later releases must read what this release stores. You may add options and moves,
/// but you must not change or remove any.
pub trait GameState: Clone + Send + Sync + 'static {
    /// The name under which games of this kind and their results are stored.
    const KIND: &str;

    /// Whether the game has one *live board*: a public message that Hilo keeps up to date, even if
    /// the game changes without a click on it. A newer board replaces an older one. Set this if the
    /// board can be posted more than once, or must change without a click. Each new board then
    /// needs a write to the store.
    const HAS_LIVE_BOARD: bool = false;

    /// Everything that can happen in this game, usually as an enum.
    type Move: Move;

    /// Describes a game that has no moves yet, for the store.
    fn save(&self) -> Saved;

    /// Rebuilds the game that [`save`](Self::save) described.
    fn load(row: &GameRow) -> Result<Self, LoadError>;

    /// The game's slot: the place, such as a channel, in which no other game can run at the same
    /// time. Returns `None` if the game does not block any other game. During a game, the result
    /// may change to `None`, but it must never change to another slot.
    fn slot(game: &Game<Self>) -> Option<Slot>;

    /// Makes a move at the time `at`. If the move is illegal, the state must not change.
    fn apply(&mut self, next: &Self::Move, at: Time) -> Result<(), IllegalMove>;

    /// Removes a player from the running game, because they ran `/forget-me` or the staff banned
    /// them from Hilo's games. The game cannot refuse. It decides only whether it ends or continues
    /// without the player.
    fn forfeit(&mut self, player: Player);

    /// Ends the running game without a winner, because a new game takes its slot. The game's
    /// [`Slot`] decides whether that can happen.
    fn cancel(&mut self);

    fn is_over(&self) -> bool;

    /// Adds results, points and posts to the commit that ends the game.
    fn on_end(game: &Game<Self>, commit: &mut Commit);

    /// Adds changes to the commit that starts the game.
    fn on_start(_game: &Game<Self>, _commit: &mut Commit) {}

    /// Adds changes to the commit of a move. The move has already been applied to `_game`.
    fn on_move(_game: &Game<Self>, _made: &Self::Move, _commit: &mut Commit) {}

    /// Whether a move is certainly legal, leaves the game running, and needs no
    /// [`on_move`](Self::on_move).
    ///
    /// This method is only an optimisation. If it returns `false`, the move is first tried on a
    /// clone of the game, and cloning is slow for a game with thousands of players.
    fn is_routine(&self, _next: &Self::Move) -> bool {
        false
    }

    /// Whether a ban with `/server ban` forbids this move. The ban is checked inside the move's
    /// commit, so that no move can slip in while a ban is being stored.
    fn is_forbidden_by_ban(_next: &Self::Move) -> bool {
        false
    }

    /// A time before which the game must not expire, even if nobody makes a move.
    fn kept_until(_game: &Game<Self>) -> Option<Time> {
        None
    }
}
