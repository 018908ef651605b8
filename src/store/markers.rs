//! Stores markers. A marker is a hash that records an event, such as a user leaving a game, without
//! storing the user's id.

use sha2::{Digest, Sha256};

use super::sql::sql;
use super::{Commit, Store, StoreError};
use crate::clock::Time;
use crate::ids::{GameId, UserId};

/// A hash that stops a user from doing something twice, even if they run `/forget-me` in between.
/// Hilo can check whether a given user has a marker, but a marker does not contain the user's id.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Marker(i64);

impl Marker {
    /// The marker for the event that `description` names. Markers are stored, so the description
    /// of an event must never change.
    pub fn of(description: &str) -> Self {
        let hash = Sha256::digest(description);
        let first_bytes = hash.first_chunk().expect("a SHA-256 hash has 32 bytes");
        Self(i64::from_be_bytes(*first_bytes))
    }

    /// The marker that says that `user` has left `game` and may not join it again.
    pub fn left_game(game: GameId, user: UserId) -> Self {
        Self::of(&format!("game:{game}:{user}"))
    }
}

impl Commit {
    /// Adds a marker that is deleted together with `game`.
    pub fn add_marker_to_game(&mut self, marker: Marker, game: GameId) {
        self.statements.push(sql!(
            "INSERT INTO markers (mark, game) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            marker.0,
            game,
        ));
    }

    /// Adds a marker that is deleted at the time `expires`.
    pub fn add_marker_until(&mut self, marker: Marker, expires: Time) {
        self.statements.push(sql!(
            "INSERT INTO markers (mark, expires) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            marker.0,
            expires,
        ));
    }

    pub fn delete_markers_of(&mut self, game: GameId) {
        self.statements
            .push(sql!("DELETE FROM markers WHERE game = $1", game));
    }
}

impl Store {
    /// Sets a marker that lasts up to the time `expires`. Returns `false`, and changes nothing, if
    /// the marker is already set.
    pub async fn try_set_marker(
        &self,
        marker: Marker,
        now: Time,
        expires: Time,
    ) -> Result<bool, StoreError> {
        let upsert = sql!(
            "INSERT INTO markers (mark, expires) VALUES ($1, $3)
             ON CONFLICT (mark) DO UPDATE SET expires = $3 WHERE markers.expires <= $2",
            marker.0,
            now,
            expires,
        );
        self.changes_any_row(upsert).await
    }

    pub async fn has_marker(&self, marker: Marker) -> Result<bool, StoreError> {
        self.exists(sql!("SELECT mark FROM markers WHERE mark = $1", marker.0))
            .await
    }

    /// The markers that were added to a game.
    pub async fn markers_of(&self, game: GameId) -> Result<Vec<Marker>, StoreError> {
        let query = sql!("SELECT mark FROM markers WHERE game = $1", game);
        self.read(query, |row| Ok(Marker(row.get("mark")?))).await
    }
}
