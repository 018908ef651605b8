//! Stores the boards of each game, and how each board can be edited. A board is a Discord message
//! that shows a game.

use super::row::Row;
use super::sql::sql;
use super::{DatabaseError, Store, StoreError};
use crate::clock::Time;
use crate::ids::{GameId, MessageId};

/// A message that shows a game. It has no `Debug`, because `webhook` contains a token.
pub struct BoardRow {
    pub message: MessageId,
    /// Whether the bot is in the message's server or DM. If so, the message can be edited with the
    /// bot's token.
    pub bot_is_there: bool,
    /// The webhook path through which an interaction's token can edit the message.
    pub webhook: Option<String>,
    /// When the interaction's token expires.
    pub webhook_until: Time,
}

impl BoardRow {
    fn from_row(row: &Row<'_>) -> Result<Self, DatabaseError> {
        Ok(Self {
            message: row.get("message")?,
            bot_is_there: row.get("bot_is_there")?,
            webhook: row.get("webhook")?,
            webhook_until: row.get("webhook_until")?,
        })
    }
}

impl Store {
    /// The messages that show a game, oldest first.
    pub async fn boards_of(&self, game: GameId) -> Result<Vec<BoardRow>, StoreError> {
        let query = sql!(
            "SELECT message, bot_is_there, webhook, webhook_until FROM boards
             WHERE game = $1 ORDER BY message",
            game,
        );
        self.read(query, BoardRow::from_row).await
    }

    /// Stores that a message shows a game. If the message is already stored, only its webhook and
    /// the webhook's expiry are updated. Does nothing if the game has been deleted.
    pub async fn save_board(&self, game: GameId, board: BoardRow) -> Result<(), StoreError> {
        let upsert = sql!(
            "INSERT INTO boards (game, message, bot_is_there, webhook, webhook_until)
             SELECT id, $2, $3, $4, $5 FROM games WHERE id = $1
             ON CONFLICT (game, message) DO UPDATE SET webhook = $4, webhook_until = $5",
            game,
            board.message,
            board.bot_is_there,
            board.webhook,
            board.webhook_until,
        );
        self.write(vec![upsert]).await?;
        Ok(())
    }

    /// Deletes the row that says that a message shows a game. The message itself stays in Discord.
    pub async fn delete_board(&self, game: GameId, message: MessageId) -> Result<(), StoreError> {
        let delete = sql!(
            "DELETE FROM boards WHERE game = $1 AND message = $2",
            game,
            message
        );
        self.write(vec![delete]).await?;
        Ok(())
    }
}
