//! Who wins against whom: a channel's recent winners, and the record between two players.

use hilo::Player;

use super::sql::sql;
use super::{Commit, Store, StoreError};
use crate::clock::Time;
use crate::ids::{ChannelId, GameId};

impl Commit {
    /// Counts a win in the channel's tally, for as long as its game is stored.
    pub fn add_channel_win(&mut self, game: GameId, channel: ChannelId, winner: Player, at: Time) {
        self.statements.push(sql!(
            "INSERT INTO channel_wins (game, channel, player, at) VALUES ($1, $2, $3, $4)",
            game,
            channel,
            winner,
            at,
        ));
    }

    pub fn add_win_over(&mut self, kind: &str, winner: Player, loser: Player) {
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
    /// The five who won most of the channel's last 500 games from `since` to `until`, with their
    /// wins. Among equals, whoever got there first comes first.
    pub async fn channel_tally(
        &self,
        channel: ChannelId,
        since: Time,
        until: Time,
    ) -> Result<Vec<(Player, u64)>, StoreError> {
        let rows = sql!(
            "SELECT player, COUNT(*) FROM (
                 SELECT player, at FROM channel_wins WHERE channel = $1 AND at BETWEEN $2 AND $3
                 ORDER BY at DESC LIMIT 500
             ) AS recent GROUP BY player ORDER BY 2 DESC, MAX(at), player LIMIT 5",
            channel,
            since,
            until,
        );
        let row = |(id, wins): (i64, i64)| (Player(id.cast_unsigned()), wins.cast_unsigned());
        Ok(self.read(rows).await?.into_iter().map(row).collect())
    }

    /// How often each of two players has beaten the other in one `kind` of game.
    pub async fn record_between(
        &self,
        kind: &str,
        [one, other]: [Player; 2],
    ) -> Result<[u64; 2], StoreError> {
        let wins = sql!(
            "SELECT (SELECT wins FROM rivalries WHERE winner = $1 AND loser = $2 AND kind = $3),
                    (SELECT wins FROM rivalries WHERE winner = $2 AND loser = $1 AND kind = $3)",
            one,
            other,
            kind,
        );
        let wins = self
            .first::<(Option<i64>, Option<i64>)>(wins)
            .await?
            .unwrap_or_default();
        Ok([wins.0, wins.1].map(|wins| wins.unwrap_or(0).cast_unsigned()))
    }
}
