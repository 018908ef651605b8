//! Computes the chance of winning a duel when both players play perfectly. In a duel, two players
//! take turns to ask about their own hidden numbers. The first player who has only one possible
//! number left wins. A *pair* is one possible hidden number for each player.
//!
//! The chance depends only on how many numbers each player has left. The chance is kept as a count
//! of pairs, so that equally good moves compare as exactly equal. If one player has `own` numbers
//! left and the opponent has `opponent`, there are `own * opponent` equally likely pairs of hidden
//! numbers. The *wins* of a player are the pairs for which that player wins.

use std::sync::LazyLock;

/// The most numbers that a player can have left.
pub const MAX_NUMBERS: usize = 20;

/// The table for every position. It is computed on first use.
pub static WIN_TABLE: LazyLock<WinTable> = LazyLock::new(WinTable::compute);

/// For each position, the count of pairs of hidden numbers for which the player to move wins. The
/// first index is how many numbers that player has left. The second index is how many numbers the
/// opponent has left.
pub struct WinTable([[usize; MAX_NUMBERS + 1]; MAX_NUMBERS + 1]);

impl WinTable {
    /// Fills the table. The entry `[own][opponent]` is for the position in which the player to move
    /// has `own` numbers left, and the other player has `opponent` numbers left. The entry counts
    /// the pairs of hidden numbers for which the player to move wins.
    fn compute() -> Self {
        let mut table = Self([[0; MAX_NUMBERS + 1]; MAX_NUMBERS + 1]);

        // Every move lowers the total of both counts, so an entry depends only on entries with a
        // smaller total. In a running duel, each player has at least two numbers.
        for total in 4..=2 * MAX_NUMBERS {
            for own in 2..=MAX_NUMBERS.min(total - 2) {
                let opponent = total - own;
                if opponent > MAX_NUMBERS {
                    continue;
                }
                let wins_by_split = (1..own).map(|low| table.wins_with_split(own, opponent, low));
                table.0[own][opponent] = wins_by_split.max().unwrap_or(0);
            }
        }
        table
    }

    /// Counts the pairs of hidden numbers for which the player to move wins, if that player makes a
    /// best move. `own` and `opponent` are how many numbers each player has left.
    pub fn wins_before_move(&self, own: usize, opponent: usize) -> usize {
        self.0[own][opponent]
    }

    /// Counts the pairs of hidden numbers for which the player to move wins after one given
    /// question. That player has `own` numbers left, and the other player has `opponent`. The
    /// question splits the `own` numbers in two groups, and `low` is the size of the lower group.
    pub fn wins_with_split(&self, own: usize, opponent: usize, low: usize) -> usize {
        self.wins_after_move(low, opponent) + self.wins_after_move(own - low, opponent)
    }

    /// Returns the chance, from 0 to 1, that the player who has just moved wins. `own` and
    /// `opponent` are how many numbers each player has left.
    pub fn chance_after_move(&self, own: usize, opponent: usize) -> f64 {
        let pairs = own * opponent;
        self.wins_after_move(own, opponent) as f64 / pairs as f64
    }

    /// Counts the pairs of hidden numbers that give the win to the player who has just moved. `own`
    /// and `opponent` are how many numbers each player has left.
    fn wins_after_move(&self, own: usize, opponent: usize) -> usize {
        let pairs = own * opponent;
        if own == 1 {
            // A player with one number left has won.
            pairs
        } else {
            // The opponent moves next. This player wins for every pair for which the opponent
            // loses.
            pairs - self.wins_before_move(opponent, own)
        }
    }
}
