//! Points for `/leaderboard`, as running totals for each day, each week and all time.

use hilo::Player;

use super::sql::{Int, sql};
use super::{Commit, Store, StoreError, names};
use crate::clock::Day;
use crate::ids::ServerId;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Period {
    Day(Day),
    /// The week that this day is in.
    WeekOf(Day),
    AllTime,
}

impl Int for Period {
    fn int(self) -> i64 {
        match self {
            Self::Day(day) => -day.0,
            Self::WeekOf(day) => day.week(),
            Self::AllTime => 0,
        }
    }
}

/// A place on a leaderboard. Equal points share a rank.
#[derive(Debug, Clone, Copy)]
pub struct Standing {
    pub rank: u64,
    pub player: Player,
    pub points: u64,
}

impl Commit {
    /// Adds points to one of a server's leaderboards: for `day`, for its week and for all time.
    pub fn add_points(
        &mut self,
        ranking: &str,
        server: ServerId,
        day: Day,
        to: Player,
        points: u32,
    ) {
        self.statements.push(sql!(
            "INSERT INTO standings (player, period, server, board, points)
             VALUES ($1, $2, $5, $6, $7), ($1, $3, $5, $6, $7), ($1, $4, $5, $6, $7)
             ON CONFLICT (player, period, server, board)
             DO UPDATE SET points = standings.points + excluded.points",
            to,
            Period::AllTime,
            Period::WeekOf(day),
            Period::Day(day),
            server,
            ranking,
            points,
        ));
    }

    /// Takes back a point that was added for `day`.
    pub fn take_point(&mut self, ranking: &str, server: ServerId, day: Day, from: Player) {
        self.statements.extend([
            sql!(
                "UPDATE standings SET points = points - 1
                 WHERE player = $1 AND period IN ($2, $3, $4) AND server = $5 AND board = $6",
                from,
                Period::AllTime,
                Period::WeekOf(day),
                Period::Day(day),
                server,
                ranking,
            ),
            sql!(
                "DELETE FROM standings WHERE player = $1 AND points <= 0",
                from
            ),
        ]);
    }
}

impl Store {
    /// The top ten, and after them `player` if they have points but are not among those. Whoever is
    /// banned there keeps their points, and takes no place.
    pub async fn standings(
        &self,
        server: ServerId,
        ranking: &str,
        period: Period,
        player: Player,
    ) -> Result<Vec<Standing>, StoreError> {
        let rows = sql!(
            "WITH banned AS (SELECT player FROM bans WHERE server = $2)
             SELECT 1 + (SELECT COUNT(*) FROM standings WHERE period = $1 AND server = $2
                         AND board = $3 AND points > shown.points)
                      - (SELECT COUNT(*) FROM standings WHERE player IN (SELECT * FROM banned)
                         AND period = $1 AND server = $2 AND board = $3
                         AND points + 0 > shown.points),
                    player, points
             FROM (SELECT * FROM (SELECT player, points FROM standings
                                  WHERE period = $1 AND server = $2 AND board = $3
                                  AND player NOT IN (SELECT * FROM banned)
                                  ORDER BY points DESC, player LIMIT 10) AS top
                   UNION SELECT player, points FROM standings
                         WHERE player = $4 AND period = $1 AND server = $2 AND board = $3
                         AND player NOT IN (SELECT * FROM banned)) AS shown
             ORDER BY points DESC, player",
            period,
            server,
            ranking,
            player,
        );
        let standing = |(rank, player, points): (i64, i64, i64)| Standing {
            rank: rank.cast_unsigned(),
            player: Player(player.cast_unsigned()),
            points: points.cast_unsigned(),
        };
        Ok(self.read(rows).await?.into_iter().map(standing).collect())
    }

    /// Empties one of a server's leaderboards, in batches that keep no move waiting.
    pub async fn reset_standings(
        &self,
        server: ServerId,
        ranking: &str,
        today: Day,
    ) -> Result<(), StoreError> {
        let [yesterday, week_ago] = [1, 7].map(|days| Day(today.0 - days));
        let days = [today, yesterday].map(Period::Day);
        let weeks = [today, week_ago].map(Period::WeekOf);
        for period in days.into_iter().chain(weeks).chain([Period::AllTime]) {
            let batch = || {
                let doubt = sql!(
                    "UPDATE names SET unsure = 1 WHERE server = $2 AND player IN (
                         SELECT player FROM standings WHERE period = $1 AND server = $2
                         AND board = $3 ORDER BY points DESC, player LIMIT 500)",
                    period,
                    server,
                    ranking,
                );
                let delete = sql!(
                    "DELETE FROM standings WHERE (player, period, server, board) IN (
                         SELECT player, period, server, board FROM standings WHERE period = $1
                         AND server = $2 AND board = $3 ORDER BY points DESC, player LIMIT 500)",
                    period,
                    server,
                    ranking,
                );
                [doubt, delete.required()]
                    .into_iter()
                    .chain(names::delete_unused())
                    .collect()
            };
            while self.write(batch()).await? {}
        }
        Ok(())
    }

    /// Deletes the days before yesterday, and the weeks before last week.
    pub(super) async fn delete_old_standings(&self, today: Day) -> Result<(), StoreError> {
        let batch = || {
            sql!(
                "DELETE FROM standings WHERE (player, period, server, board) IN (
                     SELECT player, period, server, board FROM standings
                     WHERE period > $1 AND period < 0 OR period > 0 AND period < $2 LIMIT 500)",
                Period::Day(Day(today.0 - 1)),
                Period::WeekOf(Day(today.0 - 7)),
            )
        };
        while self.write(vec![batch().required()]).await? {}
        Ok(())
    }
}
