//! Forgetting a player.

use hilo::Player;
use sha2::{Digest, Sha256};

use super::sql::sql;
use super::{Commit, Database, Store, StoreError};
use crate::clock::Time;
use crate::ids::{GameId, alias};

/// A hash that keeps a player from doing something twice, even if they are forgotten in between,
/// such as entering one game. It can be checked against an id, and does not list it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Marker(i64);

impl Marker {
    pub fn in_game(game: GameId, player: Player) -> Self {
        Self::of(&format!("game:{game}:{}", player.0))
    }

    /// For what `text` names. It has to stay the same from release to release.
    pub fn of(text: &str) -> Self {
        Self(i64::from_be_bytes(
            *Sha256::digest(text).first_chunk().expect("32 bytes"),
        ))
    }
}

impl Commit {
    /// Adds a marker that lasts as long as `game`, or until it `expires`.
    pub fn add_marker(&mut self, marker: Marker, game: Option<GameId>, expires: Option<Time>) {
        self.statements.push(sql!(
            "INSERT INTO markers (mark, game, expires) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
            marker.0,
            game,
            expires,
        ));
    }

    pub fn delete_markers(&mut self, game: GameId) {
        self.statements
            .push(sql!("DELETE FROM markers WHERE game = $1", game));
    }

    /// Puts `alias` wherever the game names `player`.
    pub fn rename(&mut self, game: GameId, player: Player, alias: Player) {
        let offered = format!("shared:%:{}", player.0);
        self.statements.extend([
            sql!(
                "UPDATE moves SET player = $3 WHERE game = $1 AND player = $2",
                game,
                player,
                alias
            ),
            sql!(
                "UPDATE games SET slot = NULL WHERE id = $1 AND slot LIKE $2",
                game,
                offered
            ),
            sql!(
                "UPDATE games SET owner = $3 WHERE id = $1 AND owner = $2",
                game,
                player,
                alias
            ),
        ]);
    }

    /// Deletes a game if it is `player`'s own. Even one that cannot be read tells that by its slot.
    pub fn delete_own(&mut self, game: GameId, player: Player) {
        self.statements.push(sql!(
            "DELETE FROM games
             WHERE id = $1 AND owner = $2 AND COALESCE(slot, '') NOT LIKE 'shared:%'",
            game,
            player,
        ));
    }
}

impl Store {
    /// Deletes a player's results, wins, points and names, in batches that keep no move waiting.
    /// A ban stays.
    pub async fn delete_records(&self, player: Player) -> Result<(), StoreError> {
        let results = || {
            sql!(
                "DELETE FROM results WHERE (player, kind, game) IN
                 (SELECT player, kind, game FROM results WHERE player = $1 LIMIT 1000)",
                player,
            )
        };
        while self.write(vec![results().required()]).await? {}
        let rest = vec![
            results(),
            sql!("DELETE FROM tallies WHERE player = $1", player),
            sql!("DELETE FROM standings WHERE player = $1", player),
            sql!("DELETE FROM accuracies WHERE player = $1", player),
            sql!(
                "DELETE FROM rivalries WHERE winner = $1 OR loser = $1",
                player
            ),
            sql!("DELETE FROM channel_wins WHERE player = $1", player),
            sql!(
                "UPDATE prizes SET player = $2 WHERE player = $1",
                player,
                alias(0)
            ),
            sql!("DELETE FROM role_holders WHERE player = $1", player),
            sql!("DELETE FROM names WHERE player = $1", player),
        ];
        self.write(rest).await?;
        if let Database::Sqlite(sqlite) = &self.database {
            sqlite.scrub();
        }
        Ok(())
    }

    /// Sets a marker `until` then. `false` if it is set already.
    pub async fn take_marker(
        &self,
        marker: Marker,
        now: Time,
        until: Time,
    ) -> Result<bool, StoreError> {
        let take = sql!(
            "INSERT INTO markers (mark, expires) VALUES ($1, $3)
             ON CONFLICT (mark) DO UPDATE SET expires = $3 WHERE markers.expires <= $2",
            marker.0,
            now,
            until,
        );
        self.write(vec![take.required()]).await
    }

    pub async fn has_marker(&self, marker: Marker) -> Result<bool, StoreError> {
        let mark = sql!("SELECT mark FROM markers WHERE mark = $1", marker.0);
        Ok(self.first::<(i64,)>(mark).await?.is_some())
    }

    pub async fn markers_of(&self, game: GameId) -> Result<Vec<Marker>, StoreError> {
        let marks = self
            .read(sql!("SELECT mark FROM markers WHERE game = $1", game))
            .await?;
        Ok(marks
            .into_iter()
            .map(|(mark,): (i64,)| Marker(mark))
            .collect())
    }

    /// Every stored game that names the player.
    pub async fn games_of(&self, player: Player) -> Result<Vec<GameId>, StoreError> {
        let games = sql!(
            "SELECT id FROM games WHERE owner = $1 UNION SELECT game FROM moves WHERE player = $1",
            player,
        );
        self.game_ids(games).await
    }
}
