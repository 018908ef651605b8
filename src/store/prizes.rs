//! Stores who has won which prize, and who holds a role as a prize.

use std::time::Duration;

use hilo::Player;

use super::row::Row;
use super::sql::sql;
use super::{Commit, DatabaseError, Store, StoreError};
use crate::clock::Time;
use crate::ids::{ChannelId, GameId, RoleId, ServerId, UserId};

/// How long a win stays in a channel's list of prizes.
pub(super) const KEEP_PRIZES_FOR: Duration = Duration::from_hours(90 * 24);

/// The value of the `scope` column for a role that passes from each game's winner to the next
/// game's winner. The column is part of the primary key, so it cannot be `NULL`.
const NO_SCOPE: GameId = GameId(0);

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

/// A user who has won a role.
#[derive(Debug, Clone, Copy)]
pub struct RoleHolder {
    pub server: ServerId,
    pub role: RoleId,
    /// Decides who can take the role from this user. With `Some(game)`, only a new winner of that
    /// same game can. With `None`, the role passes from each game's winner to the next game's
    /// winner.
    pub scope: Option<GameId>,
    pub user: UserId,
    /// Whether Hilo gave the role. It is `false` if the user had the role before they won.
    pub given: bool,
    /// Orders the wins of one role: a later win has a higher number.
    pub win_order: u64,
}

impl RoleHolder {
    fn from_row(row: &Row<'_>) -> Result<Self, DatabaseError> {
        Ok(Self {
            server: row.get("server")?,
            role: row.get("role")?,
            scope: row.get("game")?,
            user: row.get("player")?,
            given: row.get("given")?,
            win_order: row.get("turn")?,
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

    /// Stores that a user holds a role as a prize. If this is already stored, the row is updated,
    /// unless the row describes a later win. The `turn` column holds `win_order`.
    pub fn set_role_holder(&mut self, holder: RoleHolder) {
        self.statements.push(sql!(
            "INSERT INTO role_holders (role, scope, player, server, given, turn, game)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (role, scope, player) DO UPDATE SET given = $5, turn = $6
             WHERE role_holders.turn <= $6",
            holder.role,
            holder.scope.unwrap_or(NO_SCOPE),
            holder.user,
            holder.server,
            holder.given,
            holder.win_order,
            holder.scope,
        ));
    }

    /// Deletes the row that says that `user` holds `role` as a prize. Nothing changes in Discord.
    /// `scope` is the game that the role belongs to, or `None` for a role that passes from each
    /// game's winner to the next game's winner.
    pub fn delete_role_holder(&mut self, role: RoleId, scope: Option<GameId>, user: UserId) {
        self.statements.push(sql!(
            "DELETE FROM role_holders WHERE role = $1 AND scope = $2 AND player = $3",
            role,
            scope.unwrap_or(NO_SCOPE),
            user,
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

    /// The users who hold `role` as a prize. `scope` is the game that the role belongs to, or
    /// `None` for a role that passes from each game's winner to the next game's winner.
    pub async fn holders_of(
        &self,
        role: RoleId,
        scope: Option<GameId>,
    ) -> Result<Vec<RoleHolder>, StoreError> {
        let query = sql!(
            "SELECT server, role, game, player, given, turn FROM role_holders
             WHERE role = $1 AND scope = $2",
            role,
            scope.unwrap_or(NO_SCOPE),
        );
        self.read(query, RoleHolder::from_row).await
    }

    /// The roles that a user holds only until someone else wins a later game.
    pub async fn passing_roles(&self, user: UserId) -> Result<Vec<RoleHolder>, StoreError> {
        let query = sql!(
            "SELECT server, role, game, player, given, turn FROM role_holders
             WHERE player = $1 AND scope = $2",
            user,
            NO_SCOPE,
        );
        self.read(query, RoleHolder::from_row).await
    }
}
