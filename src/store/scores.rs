//! Results for `/stats` and points for `/leaderboard`. They outlive their games.

use hilo::Player;

use super::sql::{Sql, sql};
use super::{Commit, Store, StoreError};
use crate::clock::Day;
use crate::ids::{GameId, ServerId};

/// The week that holds the totals of all time.
const ALL_TIME: i64 = 0;

/// How one player did in one game. With no tries, it counts only once its day is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameResult {
    pub player: Player,
    pub tries: u32,
    pub won: bool,
}

/// The game that some results belong to.
#[derive(Debug, Clone, Copy)]
pub struct ResultsOf {
    pub kind: &'static str,
    pub game: GameId,
    pub server: Option<ServerId>,
    pub day: Day,
}

/// How many of a player's games of one kind went one way.
#[derive(Debug, Clone)]
pub struct Tally {
    pub kind: String,
    pub won: bool,
    pub tries: u32,
    pub games: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Period {
    Week,
    AllTime,
}

/// A place on a leaderboard. Equal points share a rank.
#[derive(Debug, Clone, Copy)]
pub struct Standing {
    pub rank: u64,
    pub player: Player,
    pub points: u64,
}

impl Commit {
    /// Adds results, in place of any that the same players have for this game.
    pub fn add_results(&mut self, of: ResultsOf, results: &[GameResult]) {
        let row = |result: &GameResult| {
            [
                result.player.into(),
                of.kind.into(),
                of.game.into(),
                of.server.into(),
                of.day.into(),
                result.tries.into(),
                result.won.into(),
            ]
        };
        self.statements.extend(results.chunks(50).map(|chunk| {
            Sql::with_rows(
                "INSERT INTO results (player, kind, game, server, day, tries, won)",
                chunk.iter().map(row),
                "ON CONFLICT (player, kind, game)
                 DO UPDATE SET tries = excluded.tries, won = excluded.won",
            )
        }));
    }

    /// Adds points to one of a server's leaderboards, for the week of `day` and for all time.
    pub fn add_points(
        &mut self,
        ranking: &str,
        server: ServerId,
        day: Day,
        to: Player,
        points: u32,
    ) {
        self.statements.push(sql!(
            "INSERT INTO standings (player, week, server, board, points)
             VALUES ($1, $2, $4, $5, $6), ($1, $3, $4, $5, $6)
             ON CONFLICT (player, week, server, board)
             DO UPDATE SET points = standings.points + excluded.points",
            to,
            ALL_TIME,
            day.week(),
            server,
            ranking,
            points,
        ));
    }
}

impl Store {
    pub async fn tallies(&self, player: Player, today: Day) -> Result<Vec<Tally>, StoreError> {
        // `|| ''` makes the database use the index of unfinished results, not the primary key.
        let rows = sql!(
            "SELECT * FROM (
                 SELECT kind, won, tries, games - CASE WHEN tries > 0 THEN 0 ELSE
                     (SELECT COUNT(*) FROM results WHERE player = $1 AND tries = 0 AND day >= $2
                      AND kind || '' = tallies.kind) END AS games
                 FROM tallies WHERE player = $1
             ) AS counted WHERE games > 0",
            player,
            today,
        );
        let tally = |(kind, won, tries, games): (String, i64, i64, i64)| {
            let (tries, games) = (tries.try_into().ok()?, games.try_into().ok()?);
            Some(Tally { kind, won: won != 0, tries, games })
        };
        Ok(self.read(rows).await?.into_iter().filter_map(tally).collect())
    }

    /// Up to 400 of a player's results in one `kind` of game, from the newest that is older than
    /// game `before` backwards. Each comes with its game and its day.
    pub async fn results_before(
        &self,
        kind: &str,
        player: Player,
        before: GameId,
    ) -> Result<Vec<(GameId, Day, GameResult)>, StoreError> {
        let rows = sql!(
            "SELECT game, day, tries, won FROM results
             WHERE player = $1 AND kind = $2 AND game < $3 ORDER BY game DESC LIMIT 400",
            player,
            kind,
            before,
        );
        let result = |(game, day, tries, won): (i64, i64, i64, i64)| {
            let result = GameResult { player, tries: tries.try_into().unwrap_or(0), won: won != 0 };
            (GameId(game.cast_unsigned()), Day(day), result)
        };
        Ok(self.read(rows).await?.into_iter().map(result).collect())
    }

    /// The top ten, and after them `player` if they have points but are not among those.
    pub async fn standings(
        &self,
        server: ServerId,
        ranking: &str,
        period: Period,
        today: Day,
        player: Player,
    ) -> Result<Vec<Standing>, StoreError> {
        let week = if period == Period::Week { today.week() } else { ALL_TIME };
        let rows = sql!(
            "SELECT 1 + (SELECT COUNT(*) FROM standings
                         WHERE week = $1 AND server = $2 AND board = $3 AND points > shown.points),
                    player, points
             FROM (SELECT * FROM (SELECT player, points FROM standings
                                  WHERE week = $1 AND server = $2 AND board = $3
                                  ORDER BY points DESC, player LIMIT 10) AS top
                   UNION SELECT player, points FROM standings
                         WHERE player = $4 AND week = $1 AND server = $2 AND board = $3) AS shown
             ORDER BY points DESC, player",
            week,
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
}
