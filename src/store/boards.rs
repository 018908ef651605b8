//! Which messages show a game's board, and how each can be edited.

use super::sql::sql;
use super::{Store, StoreError};
use crate::clock::Time;
use crate::ids::{GameId, MessageId};

/// It has no `Debug`, since `webhook` holds a token.
pub struct BoardRow {
    pub message: MessageId,
    /// Whether the bot is in that server or DM, so that its own token can edit the message.
    pub bot_is_there: bool,
    /// An interaction's way to edit the message, until that expires.
    pub webhook: Option<String>,
    pub webhook_until: Time,
}

impl Store {
    /// Oldest first.
    pub async fn boards_of(&self, game: GameId) -> Result<Vec<BoardRow>, StoreError> {
        let rows = sql!(
            "SELECT message, bot_is_there, webhook, webhook_until FROM boards
             WHERE game = $1 ORDER BY message",
            game,
        );
        let row = |(message, there, webhook, until): (i64, i64, Option<String>, i64)| BoardRow {
            message: MessageId(message.cast_unsigned()),
            bot_is_there: there != 0,
            webhook,
            webhook_until: Time(until),
        };
        Ok(self.read(rows).await?.into_iter().map(row).collect())
    }

    /// Adds a board, or renews its webhook.
    pub async fn save_board(&self, game: GameId, board: BoardRow) -> Result<(), StoreError> {
        let save = sql!(
            "INSERT INTO boards (game, message, bot_is_there, webhook, webhook_until)
             SELECT id, $2, $3, $4, $5 FROM games WHERE id = $1
             ON CONFLICT (game, message) DO UPDATE SET webhook = $4, webhook_until = $5",
            game,
            board.message.0,
            board.bot_is_there,
            board.webhook,
            board.webhook_until,
        );
        self.write(vec![save]).await.map(drop)
    }

    pub async fn delete_board(&self, game: GameId, message: MessageId) -> Result<(), StoreError> {
        let delete = sql!(
            "DELETE FROM boards WHERE game = $1 AND message = $2",
            game,
            message.0
        );
        self.write(vec![delete]).await.map(drop)
    }
}
