//! Stores who has won which prize.

use std::time::Duration;

use hilo::Player;

use super::row::Row;
use super::sql::sql;
use super::{Commit, DatabaseError, Store, StoreError};
use crate::clock::Time;
use crate::ids::{ChannelId, GameId, RoleId};

/// How long a win stays in a channel's list of prizes.
pub(super) const KEEP_PRIZES_FOR: Duration = Duration::from_hours(90 * 24);

/// A win in a game that the staff ran.
pub struct PrizeRow {
    pub game: GameId,
    pub winner: Player,
    /// The prize as the staff member who started the game described it.
    pub prize: Option<String>,
    pub role: Option<RoleId>,
    pub at: Time,
}

impl PrizeRow {
    fn from_row(row: &Row<'_>) -> Result<Self, DatabaseError> {
        Ok(Self {
            game: row.get("game")?,
            winner: row.get("player")?,
            prize: row.get("prize")?,
            role: row.get("role")?,
            at: row.get("at")?,
        })
    }
}

impl Commit {
    /// Adds a game's prize. If the game already has a prize, only the winner changes.
    pub fn set_prize(&mut self, channel: ChannelId, prize: PrizeRow) {
        self.statements.push(sql!(
            "INSERT INTO prizes (game, channel, player, prize, role, at)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (game) DO UPDATE SET player = $3",
            prize.game,
            channel,
            prize.winner,
            prize.prize,
            prize.role,
            prize.at,
        ));
    }
}

impl Store {
    /// The last five prizes that were won in a channel, newest first.
    pub async fn recent_prizes(&self, channel: ChannelId) -> Result<Vec<PrizeRow>, StoreError> {
        let query = sql!(
            "SELECT game, player, prize, role, at FROM prizes WHERE channel = $1
             ORDER BY at DESC LIMIT 5",
            channel,
        );
        self.read(query, PrizeRow::from_row).await
    }
}
