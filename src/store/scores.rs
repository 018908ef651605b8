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
    pub fn add_points(&mut self, board: &str, server: ServerId, day: Day, to: Player, points: u32) {
        self.statements.push(sql!(
            "INSERT INTO standings (player, week, server, board, points)
             VALUES ($1, $2, $4, $5, $6), ($1, $3, $4, $5, $6)
             ON CONFLICT (player, week, server, board)
             DO UPDATE SET points = standings.points + excluded.points",
            to,
            ALL_TIME,
            day.week(),
            server,
            board,
            points,
        ));
    }
}

impl Store {
    pub async fn tallies(&self, player: Player, today: Day) -> Result<Vec<Tally>, StoreError> {
        let rows = sql!(
            "SELECT kind, won, tries, COUNT(*) FROM results
             WHERE player = $1 AND (tries > 0 OR day < $2) GROUP BY kind, won, tries",
            player,
            today,
        );
        let tally = |(kind, won, tries, games): (String, i64, i64, i64)| {
            let (tries, games) = (tries.try_into().ok()?, games.try_into().ok()?);
            Some(Tally { kind, won: won != 0, tries, games })
        };
        Ok(self.read(rows).await?.into_iter().filter_map(tally).collect())
    }

    /// On how many days in a row the player has won a `kind` of game that is played once a day: up
    /// to `day`, or up to the day before while that day's game is unfinished.
    pub async fn streak(&self, kind: &str, player: Player, day: Day) -> Result<u64, StoreError> {
        // Counting back from the last day, day plus row number stays the same until the first gap.
        let streak = sql!(
            "SELECT COUNT(*) FROM (
                 SELECT day + ROW_NUMBER() OVER (ORDER BY day DESC) AS run FROM results
                 WHERE player = $1 AND kind = $3 AND won = 1 AND day <= $2
             ) AS wins
             WHERE run = $2 + (SELECT COUNT(*) FROM results
                               WHERE player = $1 AND kind = $3 AND day = $2 AND tries > 0)",
            player,
            day,
            kind,
        );
        Ok(self.first::<(i64,)>(streak).await?.map_or(0, |(days,)| days.cast_unsigned()))
    }

    /// The top ten, and after them `player` if they have points but are not among those.
    pub async fn standings(
        &self,
        server: ServerId,
        board: &str,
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
            board,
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
