//! Results and accuracies, for `/stats`. They outlive their games.

use std::collections::BTreeMap;

use hilo::{Accuracy, Player};

use super::sql::{Sql, sql};
use super::{Commit, Store, StoreError};
use crate::clock::Day;
use crate::ids::{GameId, ServerId};

const MILLION: f64 = 1e6;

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

impl Commit {
    /// Adds results, in place of any that the same players have for this game.
    pub fn add_results(&mut self, of: ResultsOf, results: &[GameResult]) {
        // In one order, so that two games of the same players cannot deadlock on their totals.
        let mut results = results.to_vec();
        results.sort_by_key(|result| result.player);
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

    /// Adds guesses to their players' totals of accuracy.
    pub fn add_accuracies(
        &mut self,
        kind: &str,
        guesses: impl Iterator<Item = (Player, Accuracy)>,
    ) {
        let mut totals = BTreeMap::<Player, (i64, f64)>::new();
        for (player, accuracy) in guesses {
            let (count, sum) = totals.entry(player).or_default();
            (*count, *sum) = (*count + 1, *sum + accuracy.fraction());
        }
        self.statements
            .extend(totals.into_iter().map(|(player, (count, sum))| {
                sql!(
                "INSERT INTO accuracies (player, kind, guesses, millionths) VALUES ($1, $2, $3, $4)
                 ON CONFLICT (player, kind) DO UPDATE
                 SET guesses = accuracies.guesses + $3, millionths = accuracies.millionths + $4",
                player,
                kind,
                count,
                (sum * MILLION).round() as i64,
            )
            }));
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
            Some(Tally {
                kind,
                won: won != 0,
                tries,
                games,
            })
        };
        Ok(self
            .read(rows)
            .await?
            .into_iter()
            .filter_map(tally)
            .collect())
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
            let result = GameResult {
                player,
                tries: tries.try_into().unwrap_or(0),
                won: won != 0,
            };
            (GameId(game.cast_unsigned()), Day(day), result)
        };
        Ok(self.read(rows).await?.into_iter().map(result).collect())
    }

    /// A player's mean accuracy in each kind of game that has one, from 0 to 1.
    pub async fn accuracies(&self, player: Player) -> Result<Vec<(String, f64)>, StoreError> {
        let rows = sql!(
            "SELECT kind, millionths / guesses FROM accuracies WHERE player = $1",
            player
        );
        let rows = self.read::<(String, i64)>(rows).await?;
        Ok(rows
            .into_iter()
            .map(|(kind, mean)| (kind, mean as f64 / MILLION))
            .collect())
    }
}
