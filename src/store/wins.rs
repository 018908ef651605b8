//! Stores a channel's recent winners, and how often one rival has beaten another. A rival is a user
//! or the bot in a game for two players.

use super::sql::{ToBigInt, sql};
use super::{Commit, Store, StoreError};
use crate::clock::Time;
use crate::ids::{ChannelId, GameId, UserId};

/// One side in a game for two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rival {
    User(UserId),
    Bot,
}

impl ToBigInt for Rival {
    /// The bot is stored as 0, which is no user's id.
    fn to_big_int(self) -> i64 {
        match self {
            Self::User(user) => user.to_big_int(),
            Self::Bot => 0,
        }
    }
}

/// How often one rival has won and lost against another rival.
#[derive(Debug, Clone, Copy, Default)]
pub struct HeadToHead {
    pub wins: u64,
    pub losses: u64,
}

/// How many games a user has won in a channel.
pub struct ChannelWins {
    pub user: UserId,
    pub wins: u64,
}

impl Commit {
    /// Records a win for the channel's list of recent winners. The win is deleted together with its
    /// game.
    pub fn add_channel_win(&mut self, game: GameId, channel: ChannelId, winner: UserId, at: Time) {
        self.statements.push(sql!(
            "INSERT INTO channel_wins (game, channel, player, at) VALUES ($1, $2, $3, $4)",
            game,
            channel,
            winner,
            at,
        ));
    }

    /// Counts one more win of `winner` over `loser` in one `kind` of game.
    pub fn add_win_over(&mut self, kind: &str, winner: Rival, loser: Rival) {
        self.statements.push(sql!(
            "INSERT INTO rivalries (winner, loser, kind, wins) VALUES ($1, $2, $3, 1)
             ON CONFLICT (winner, loser, kind) DO UPDATE SET wins = rivalries.wins + 1",
            winner,
            loser,
            kind,
        ));
    }
}

impl Store {
    /// The five users with the most wins in a channel between `since` and `until`. Only the last
    /// 500 games count. Of two users with equal wins, the user who reached that number earlier is
    /// first.
    pub async fn channel_tally(
        &self,
        channel: ChannelId,
        since: Time,
        until: Time,
    ) -> Result<Vec<ChannelWins>, StoreError> {
        let query = sql!(
            "SELECT player, COUNT(*) AS wins FROM (
                 SELECT player, at FROM channel_wins WHERE channel = $1 AND at BETWEEN $2 AND $3
                 ORDER BY at DESC LIMIT 500
             ) AS recent GROUP BY player ORDER BY wins DESC, MAX(at), player LIMIT 5",
            channel,
            since,
            until,
        );
        self.read(query, |row| {
            Ok(ChannelWins {
                user: row.get("player")?,
                wins: row.get("wins")?,
            })
        })
        .await
    }

    /// How often `rival` has won and lost against `opponent` in one `kind` of game.
    pub async fn head_to_head(
        &self,
        kind: &str,
        rival: Rival,
        opponent: Rival,
    ) -> Result<HeadToHead, StoreError> {
        let query = sql!(
            "SELECT
                 COALESCE((SELECT wins FROM rivalries
                           WHERE winner = $1 AND loser = $2 AND kind = $3), 0) AS wins,
                 COALESCE((SELECT wins FROM rivalries
                           WHERE winner = $2 AND loser = $1 AND kind = $3), 0) AS losses",
            rival,
            opponent,
            kind,
        );
        let record = self
            .read_first(query, |row| {
                Ok(HeadToHead {
                    wins: row.get("wins")?,
                    losses: row.get("losses")?,
                })
            })
            .await?;
        Ok(record.unwrap_or_default())
    }
}
