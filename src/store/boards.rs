//! Stores boards: what each board shows, and how it can be edited. A board is a Discord message
//! that shows a game.
//!
//! A board needs an edit in two cases. Either its game has more moves than the board shows, or the
//! board has a *mark*. Code adds a mark when it knows that the message is wrong, for example after
//! an old reply has overwritten a newer one. Only the channel's job removes marks, and only those
//! that it saw before its edit.

use super::row::{Row, stored_as_text};
use super::sql::sql;
use super::{Commit, DatabaseError, JobId, Store, StoreError};
use crate::clock::Time;
use crate::ids::{ChannelId, GameId, MessageId, Place};
use crate::priority::Priority;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BoardKind {
    /// A public reply to an interaction. A newer board of the same game replaces it.
    Reply,
    /// A message that the bot posted by itself. A newer board of the same game replaces it.
    Posted,
    /// Any other reply. It is stored only when it is outdated, and only until it is corrected.
    Copy,
}
stored_as_text!(BoardKind);

/// A message that shows a game. It has no `Debug`, because `webhook` contains a token.
pub struct BoardRow {
    pub game: GameId,
    pub message: MessageId,
    pub kind: BoardKind,
    /// Whether the message can be edited with the bot's token. For that, the message must be
    /// public, and the bot must be in its server or DM.
    pub bot_is_there: bool,
    /// The webhook path through which an interaction's token can edit the message.
    pub webhook: Option<String>,
    /// When the interaction's token expires.
    pub webhook_until: Time,
    /// The code of the board's language, or `None` for the language of the game.
    pub locale: Option<String>,
}

impl BoardRow {
    fn from_row(row: &Row<'_>) -> Result<Self, DatabaseError> {
        Ok(Self {
            game: row.get("game")?,
            message: row.get("message")?,
            kind: row.get("kind")?,
            bot_is_there: row.get("bot_is_there")?,
            webhook: row.get("webhook")?,
            webhook_until: row.get("webhook_until")?,
            locale: row.get("locale")?,
        })
    }

    /// The webhook that can edit the message, unless its token has expired by `now`.
    pub fn usable_webhook(&self, now: Time) -> Option<&str> {
        self.webhook.as_deref().filter(|_| now < self.webhook_until)
    }
}

/// What a board has just been made to show, and when to look at it again.
#[derive(Clone, Copy)]
pub struct Shown {
    /// The version that the board shows, if each later move must be shown too. It is `None` for a
    /// finished game, and for a game whose only player updates the board with each click.
    pub watched_version: Option<u32>,
    /// The board is not edited again before this time.
    pub not_before: Time,
    /// When to check that the message still exists.
    pub check_at: Option<Time>,
}

/// A board that needs an edit, or may need one later.
pub struct WatchedBoard {
    pub row: BoardRow,
    pub marks: i64,
    /// The time of the first move that the board does not show.
    pub behind_since: Option<Time>,
    /// The game's newest board, if that is another message.
    pub replaced_by: Option<MessageId>,
    pub not_before: Time,
    pub check_at: Option<Time>,
}

impl WatchedBoard {
    fn from_row(row: &Row<'_>) -> Result<Self, DatabaseError> {
        Ok(Self {
            row: BoardRow::from_row(row)?,
            marks: row.get("marks")?,
            behind_since: row.get("behind_since")?,
            replaced_by: row.get("replaced_by")?,
            not_before: row.get("not_before")?,
            check_at: row.get("check_at")?,
        })
    }
}

impl Commit {
    /// Stores that a message shows a game. If the message is already stored, it keeps its marks.
    /// Does nothing if the game has been deleted.
    pub fn save_board(&mut self, board: BoardRow, shown: Shown) {
        self.statements.push(sql!(
            "INSERT INTO boards (game, message, channel, kind, bot_is_there, webhook,
                                 webhook_until, locale, shown, not_before, check_at)
             SELECT id, $2, channel, $3, $4, $5, $6, $7, $8, $9, $10 FROM games WHERE id = $1
             ON CONFLICT (game, message) DO UPDATE
             SET webhook = $5, webhook_until = $6, locale = $7, shown = $8",
            board.game,
            board.message,
            board.kind,
            board.bot_is_there,
            board.webhook,
            board.webhook_until,
            board.locale,
            shown.watched_version,
            shown.not_before,
            shown.check_at,
        ));
    }

    /// Marks all boards of a game as wrong, except the message `correct`. This wakes no job.
    pub fn mark_boards(&mut self, game: GameId, correct: Option<MessageId>) {
        self.statements.push(sql!(
            "UPDATE boards SET marks = marks + 1 WHERE game = $1 AND message <> COALESCE($2, 0)",
            game,
            correct,
        ));
    }

    /// Makes the channel's job correct all boards of a game at once, except the message `correct`.
    pub fn request_board_edits(&mut self, place: Place, game: GameId, correct: Option<MessageId>) {
        self.mark_boards(game, correct);
        self.wake_job(JobId::of_channel(place), Priority::Urgent);
    }

    /// Records an edit of `board`. The marks are removed, unless the board got another mark during
    /// the edit. If the board `is_behind` again, it keeps one mark.
    pub fn record_board_edit(&mut self, board: &WatchedBoard, shown: Shown, is_behind: bool) {
        self.statements.push(sql!(
            "UPDATE boards SET shown = $4, not_before = $5, check_at = $6,
                               marks = CASE WHEN marks = $3 THEN $7 ELSE marks END
             WHERE game = $1 AND message = $2",
            board.row.game,
            board.row.message,
            board.marks,
            shown.watched_version,
            shown.not_before,
            shown.check_at,
            is_behind,
        ));
    }

    /// Stops edits of `board` until `time`.
    pub fn postpone_board(&mut self, board: &BoardRow, time: Time) {
        self.statements.push(sql!(
            "UPDATE boards SET not_before = $3 WHERE game = $1 AND message = $2",
            board.game,
            board.message,
            time,
        ));
    }

    /// Deletes the row of `board`, unless the board has got another mark since it was read.
    pub fn forget_board(&mut self, board: &WatchedBoard) {
        self.statements.push(sql!(
            "DELETE FROM boards WHERE game = $1 AND message = $2 AND marks = $3",
            board.row.game,
            board.row.message,
            board.marks,
        ));
    }

    /// Deletes the rows of all boards in a channel that need an edit, or may need one later.
    pub fn forget_boards_in(&mut self, channel: ChannelId) {
        self.statements.push(sql!(
            "DELETE FROM boards WHERE channel = $1 AND (marks > 0 OR shown IS NOT NULL)",
            channel,
        ));
    }
}

impl Store {
    /// The public boards of a game, oldest first.
    pub async fn boards_of(&self, game: GameId) -> Result<Vec<BoardRow>, StoreError> {
        let query = sql!(
            "SELECT game, message, kind, bot_is_there, webhook, webhook_until, locale FROM boards
             WHERE game = $1 AND kind <> $2 ORDER BY message",
            game,
            BoardKind::Copy,
        );
        self.read(query, BoardRow::from_row).await
    }

    /// The boards in a channel that need an edit, or may need one later. The newest is first.
    pub async fn watched_boards(
        &self,
        channel: ChannelId,
    ) -> Result<Vec<WatchedBoard>, StoreError> {
        // Moves are numbered from 0, so a board lacks the moves from the number `shown` on.
        let query = sql!(
            "SELECT game, message, kind, bot_is_there, webhook, webhook_until, locale,
                    marks, not_before, check_at,
                    (SELECT at FROM moves WHERE game = boards.game AND seq >= shown
                     ORDER BY seq LIMIT 1) AS behind_since,
                    (SELECT MAX(message) FROM boards AS newer
                     WHERE newer.game = boards.game AND newer.message > boards.message
                       AND newer.kind <> $2 AND boards.kind <> $2) AS replaced_by
             FROM boards WHERE channel = $1 AND (marks > 0 OR shown IS NOT NULL)
             ORDER BY message DESC",
            channel,
            BoardKind::Copy,
        );
        self.read(query, WatchedBoard::from_row).await
    }
}
