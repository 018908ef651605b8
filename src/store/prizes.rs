//! Who has won which prize, and who holds a role as one.

use std::time::Duration;

use hilo::Player;

use super::sql::{Sql, sql};
use super::{Commit, Store, StoreError};
use crate::clock::Time;
use crate::ids::{ChannelId, GameId, RoleId, ServerId};

pub(super) const PRIZES_LAST: Duration = Duration::from_hours(90 * 24);

pub struct PrizeRow {
    pub game: GameId,
    pub winner: Player,
    pub prize: Option<String>,
    pub role: Option<RoleId>,
    pub at: Time,
}

#[derive(Debug, Clone, Copy)]
pub struct RoleHolder {
    pub server: ServerId,
    pub role: RoleId,
    /// The one game that the role passes within. With `None` it passes from game to game.
    pub scope: Option<GameId>,
    pub player: Player,
    /// `false` if they had the role already.
    pub given: bool,
    /// A later win has a higher one.
    pub win_order: u64,
}

impl Commit {
    /// Adds a game's prize, or gives it another winner.
    pub fn set_prize(&mut self, channel: ChannelId, row: PrizeRow) {
        self.statements.push(sql!(
            "INSERT INTO prizes (game, channel, player, prize, role, at)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (game) DO UPDATE SET player = $3",
            row.game,
            channel,
            row.winner,
            row.prize,
            row.role,
            row.at,
        ));
    }

    /// Adds a holder, or notes a later win of theirs.
    pub fn set_role_holder(&mut self, holder: RoleHolder) {
        self.statements.push(sql!(
            "INSERT INTO role_holders (role, scope, player, server, given, turn, game)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (role, scope, player) DO UPDATE SET given = $5, turn = $6
             WHERE role_holders.turn <= $6",
            holder.role,
            holder.scope.unwrap_or(NO_SCOPE),
            holder.player,
            holder.server,
            holder.given,
            holder.win_order,
            holder.scope,
        ));
    }

    pub fn delete_role_holder(&mut self, role: RoleId, scope: Option<GameId>, player: Player) {
        self.statements.push(sql!(
            "DELETE FROM role_holders WHERE role = $1 AND scope = $2 AND player = $3",
            role,
            scope.unwrap_or(NO_SCOPE),
            player,
        ));
    }
}

const NO_SCOPE: GameId = GameId(0);

impl Store {
    /// A channel's last five, the newest first.
    pub async fn prizes(&self, channel: ChannelId) -> Result<Vec<PrizeRow>, StoreError> {
        let rows = sql!(
            "SELECT game, player, prize, role, at FROM prizes WHERE channel = $1
             ORDER BY at DESC LIMIT 5",
            channel,
        );
        type Row = (i64, i64, Option<String>, Option<i64>, i64);
        let row = |(game, winner, prize, role, at): Row| PrizeRow {
            game: GameId(game.cast_unsigned()),
            winner: Player(winner.cast_unsigned()),
            prize,
            role: role.map(|role| RoleId(role.cast_unsigned())),
            at: Time(at),
        };
        Ok(self.read(rows).await?.into_iter().map(row).collect())
    }

    pub async fn holders_of(
        &self,
        role: RoleId,
        scope: Option<GameId>,
    ) -> Result<Vec<RoleHolder>, StoreError> {
        self.role_holders(sql!(
            "SELECT server, role, game, player, given, turn FROM role_holders
             WHERE role = $1 AND scope = $2",
            role,
            scope.unwrap_or(NO_SCOPE),
        ))
        .await
    }

    /// The roles that a player holds until someone else wins them.
    pub async fn passing_roles(&self, player: Player) -> Result<Vec<RoleHolder>, StoreError> {
        self.role_holders(sql!(
            "SELECT server, role, game, player, given, turn FROM role_holders
             WHERE player = $1 AND scope = 0",
            player,
        ))
        .await
    }

    async fn role_holders(&self, rows: Sql) -> Result<Vec<RoleHolder>, StoreError> {
        type Row = (i64, i64, Option<i64>, i64, i64, i64);
        let holder = |(server, role, scope, player, given, win_order): Row| RoleHolder {
            server: ServerId(server.cast_unsigned()),
            role: RoleId(role.cast_unsigned()),
            scope: scope.map(|game| GameId(game.cast_unsigned())),
            player: Player(player.cast_unsigned()),
            given: given != 0,
            win_order: win_order.cast_unsigned(),
        };
        Ok(self.read(rows).await?.into_iter().map(holder).collect())
    }
}
