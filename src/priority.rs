//! How urgent a piece of background work is.
//!
//! Discord allows a bot only a few calls each second. The priority decides which job starts first,
//! and which of the waiting calls is sent first.

/// The order of the variants matters: a smaller value is more urgent. The numbers are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// Someone is waiting for it, as for a result or for the first board of a game.
    Urgent = 1,
    /// It should happen soon, such as updating a board or passing a role on.
    Normal = 2,
    /// It can wait for minutes, such as a daily post or a check that a board still exists.
    Low = 3,
}

impl Priority {
    /// All priorities, starting with the most urgent.
    pub const ALL: [Self; 3] = [Self::Urgent, Self::Normal, Self::Low];
}
