//! Forgetting a player.

use hilo::Player;
use sha2::{Digest, Sha256};

use super::sql::sql;
use super::{Commit, Store, StoreError};
use crate::game::{Day, GameId};

/// What a forgotten player has had their go at.
#[derive(Debug, Clone, Copy)]
pub enum Marker {
    Game(GameId),
    Day(Day),
}

impl Marker {
    /// Can be checked against an id, and does not list it.
    fn hash(self, player: Player) -> i64 {
        let text = match self {
            Self::Game(game) => format!("game:{game}:{}", player.0),
            Self::Day(day) => format!("day:{}:{}", day.0, player.0),
        };
        Sha256::digest(text).iter().take(8).fold(0, |hash, &byte| hash << 8 | i64::from(byte))
    }
}

impl Commit {
    pub fn mark(mut self, marker: Marker, player: Player) -> Self {
        let (game, expires) = match marker {
            Marker::Game(game) => (Some(game), None),
            Marker::Day(day) => (None, Some(day.end())),
        };
        self.0.push(sql!(
            "INSERT INTO markers (mark, game, expires) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
            marker.hash(player),
            game,
            expires,
        ));
        self
    }

    /// Puts `alias` wherever the game names `player`.
    pub fn rename(mut self, game: GameId, player: Player, alias: Player) -> Self {
        self.0.extend([
            sql!(
                "UPDATE moves SET player = $3 WHERE game = $1 AND player = $2",
                game,
                player,
                alias
            ),
            sql!("UPDATE games SET owner = $3 WHERE id = $1 AND owner = $2", game, player, alias),
        ]);
        self
    }

    /// Deletes a game if it is `player`'s own. Even one that cannot be read tells that by its slot.
    pub fn delete_own(mut self, game: GameId, player: Player) -> Self {
        self.0.push(sql!(
            "DELETE FROM games
             WHERE id = $1 AND owner = $2 AND COALESCE(slot, '') NOT LIKE 'shared:%'",
            game,
            player,
        ));
        self
    }

    pub fn delete_scores(mut self, player: Player) -> Self {
        self.0.extend([
            sql!("DELETE FROM results WHERE player = $1", player),
            sql!("DELETE FROM standings WHERE player = $1", player),
        ]);
        self
    }
}

impl Store {
    pub async fn is_marked(&self, marker: Marker, player: Player) -> Result<bool, StoreError> {
        let mark = sql!("SELECT mark FROM markers WHERE mark = $1", marker.hash(player));
        Ok(self.first::<(i64,)>(mark).await?.is_some())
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
