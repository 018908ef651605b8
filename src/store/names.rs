//! Players' display names. A name is kept only while it labels something in its server: a game, a
//! move or a place on a leaderboard.

use hilo::Player;

use super::sql::{Arg, Sql, sql};
use super::{Store, StoreError};
use crate::ids::{InteractionId, ServerId};

/// The `server` of names seen outside any server.
const NO_SERVER: ServerId = ServerId(0);

/// Marks the names of all who are in these games, for [`delete_unused`] to check.
pub(super) fn mark_players_of(games: impl Iterator<Item = [Arg; 1]>) -> Sql {
    Sql::with_rows(
        "WITH gone (id) AS (",
        games,
        ") UPDATE names SET unsure = 1 WHERE player IN (
             SELECT owner FROM games WHERE id IN (SELECT id FROM gone)
             UNION SELECT player FROM moves WHERE game IN (SELECT id FROM gone))",
    )
}

/// Deletes those of the marked names that label nothing.
pub(super) fn delete_unused() -> [Sql; 2] {
    [
        sql!(
            "DELETE FROM names WHERE unsure = 1
             AND NOT EXISTS (SELECT 1 FROM games
                 WHERE owner = names.player AND COALESCE(server, 0) = names.server)
             AND NOT EXISTS (SELECT 1 FROM moves JOIN games ON id = game
                 WHERE player = names.player AND COALESCE(server, 0) = names.server)
             AND NOT EXISTS (SELECT 1 FROM standings
                 WHERE player = names.player AND period = 0 AND server = names.server)"
        ),
        sql!("UPDATE names SET unsure = 0 WHERE unsure = 1"),
    ]
}

impl Store {
    /// Stores a name if it labels anything, and says whether it does. A move that was made in this
    /// server counts even if its game is from another.
    pub async fn save_name(
        &self,
        player: Player,
        server: Option<ServerId>,
        name: &str,
        seen_in: Option<InteractionId>,
    ) -> Result<bool, StoreError> {
        let save = sql!(
            "INSERT INTO names (player, server, name) SELECT $1, $2, $3
             WHERE EXISTS (SELECT 1 FROM games WHERE id = $4)
                OR EXISTS (SELECT 1 FROM moves WHERE interaction = $4 AND player = $1)
                OR EXISTS (SELECT 1 FROM standings WHERE player = $1 AND period = 0 AND server = $2)
                OR EXISTS (SELECT 1 FROM games WHERE owner = $1 AND COALESCE(server, 0) = $2)
                OR EXISTS (SELECT 1 FROM moves JOIN games ON id = game
                           WHERE player = $1 AND COALESCE(server, 0) = $2)
             ON CONFLICT (player, server) DO UPDATE SET name = excluded.name",
            player,
            server.unwrap_or(NO_SERVER),
            name,
            seen_in,
        );
        self.write(vec![save.required()]).await
    }

    /// The names that are stored for any of `players`, of whom there is at least one.
    pub async fn names(
        &self,
        players: &[Player],
        server: Option<ServerId>,
    ) -> Result<Vec<(Player, String)>, StoreError> {
        let server = server.unwrap_or(NO_SERVER);
        let rows = Sql::with_rows(
            "WITH wanted (who, place) AS (",
            players.iter().map(|&player| [player.into(), server.into()]),
            ") SELECT player, name FROM wanted JOIN names ON player = who AND server = place",
        );
        let rows = self.read::<(i64, String)>(rows).await?;
        Ok(rows
            .into_iter()
            .map(|(id, name)| (Player(id.cast_unsigned()), name))
            .collect())
    }
}
