//! Computes the chance of winning a duel when both players play perfectly.
//!
//! The chance depends only on how many numbers each player has left. It is kept as a count, so
//! that equally good moves compare as exactly equal. If one player has `own` numbers left and the
//! opponent has `opponent`, there are `own * opponent` equally likely pairs of hidden numbers. The
//! *wins* of a player are the pairs with which that player wins.

use std::sync::LazyLock;

/// The most numbers that a player can have left.
pub const MAX_NUMBERS: usize = 20;

/// The table for every position. It is computed on first use.
pub static WIN_TABLE: LazyLock<WinTable> = LazyLock::new(WinTable::compute);

/// The wins of the player to move, indexed by their own count and then by the opponent's count.
pub struct WinTable([[usize; MAX_NUMBERS + 1]; MAX_NUMBERS + 1]);

impl WinTable {
    /// Fills the table. For each count of numbers that the two players can have left, the entry
    /// says with how many pairs of hidden numbers the player to move wins, if both play perfectly.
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

    /// Returns with how many pairs of hidden numbers the player to move wins, if they make a best
    /// move. `own` and `opponent` are how many numbers each player has left.
    pub fn wins_before_move(&self, own: usize, opponent: usize) -> usize {
        self.0[own][opponent]
    }

    /// Returns with how many pairs of hidden numbers the player to move wins, if their question
    /// separates their `low` lowest numbers from their other numbers. `own` and `opponent` are how
    /// many numbers each player has left.
    pub fn wins_with_split(&self, own: usize, opponent: usize, low: usize) -> usize {
        self.wins_after_move(low, opponent) + self.wins_after_move(own - low, opponent)
    }

    /// Returns the chance, from 0 to 1, that the player who has just moved wins. `own` and
    /// `opponent` are how many numbers each player has left.
    pub fn chance_after_move(&self, own: usize, opponent: usize) -> f64 {
        let pairs = own * opponent;
        self.wins_after_move(own, opponent) as f64 / pairs as f64
    }

    /// Returns with how many pairs of hidden numbers the player who has just moved wins. `own` and
    /// `opponent` are how many numbers each player has left.
    fn wins_after_move(&self, own: usize, opponent: usize) -> usize {
        let pairs = own * opponent;
        if own == 1 {
            // A player with one number left has won.
            pairs
        } else {
            pairs - self.wins_before_move(opponent, own)
        }
    }
}
