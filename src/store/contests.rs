//! What remains to be posted for each contest, and which process is at it.

use super::sql::{Sql, sql};
use super::{Store, StoreError};
use crate::game::{ChannelId, GameId, MessageId, Time};

/// How far a contest's messages have got.
#[derive(Debug, Clone, Copy)]
pub struct Posting {
    pub game: GameId,
    /// This process has the contest until then.
    pub lease: Time,
    pub board: Option<MessageId>,
    /// How many moves the board shows.
    pub shown: u32,
    /// The board is left alone until then.
    pub next_edit: Time,
    /// Whether the winner's role could be given, once that was tried.
    pub rewarded: Option<bool>,
    /// Whether the result has been posted.
    pub announced: bool,
}

pub(super) fn open(game: GameId) -> Sql {
    sql!("INSERT INTO contests (game) VALUES ($1)", game)
}

impl Store {
    /// Contests that are due, that have ended with no result posted, or whose board is behind and
    /// may be edited again.
    pub async fn contests_due(&self, now: Time) -> Result<Vec<(GameId, ChannelId)>, StoreError> {
        let due = sql!(
            "SELECT game, (SELECT channel FROM games WHERE id = c.game) FROM contests AS c
             WHERE lease <= $1 AND (c.due <= $1
                 OR (announced = 0 AND (SELECT slot FROM games WHERE id = c.game) IS NULL)
                 OR (next_edit <= $1 AND EXISTS
                     (SELECT 1 FROM moves WHERE moves.game = c.game AND seq >= c.shown)))
             ORDER BY c.due LIMIT 32",
            now,
        );
        let ids = |(game, channel): (i64, i64)| {
            (GameId(game.cast_unsigned()), ChannelId(channel.cast_unsigned()))
        };
        Ok(self.read(due).await?.into_iter().map(ids).collect())
    }

    /// Makes a contest due now.
    pub async fn nudge(&self, game: GameId) -> Result<(), StoreError> {
        self.write(&[sql!("UPDATE contests SET due = 0 WHERE game = $1", game)]).await.map(drop)
    }

    /// Takes a contest until `until`, unless another process has it.
    pub async fn lease(
        &self,
        game: GameId,
        now: Time,
        until: Time,
    ) -> Result<Option<Posting>, StoreError> {
        let take = sql!(
            "UPDATE contests SET lease = $3 WHERE game = $1 AND lease <= $2",
            game,
            now,
            until
        );
        if !self.write(&[take.required()]).await? {
            return Ok(None);
        }
        let row = sql!(
            "SELECT message, shown, next_edit, rewarded, announced FROM contests WHERE game = $1",
            game
        );
        type Row = (Option<i64>, i64, i64, Option<i64>, i64);
        let posting = |(board, shown, next_edit, rewarded, announced): Row| Posting {
            game,
            lease: until,
            board: board.map(|id| MessageId(id.cast_unsigned())),
            shown: shown.try_into().unwrap_or(0),
            next_edit: Time(next_edit),
            rewarded: rewarded.map(|given| given != 0),
            announced: announced != 0,
        };
        Ok(self.first(row).await?.map(posting))
    }

    /// Records how far the messages got, unless the lease has passed to another process. Nobody
    /// else takes the contest before `rest`, and it is looked at again at `due` if nothing happens
    /// sooner.
    pub async fn record(&self, posting: &Posting, rest: Time, due: Time) -> Result<(), StoreError> {
        let update = sql!(
            "UPDATE contests SET message = $3, shown = $4, next_edit = $5, rewarded = $6,
                                 announced = $7, lease = $8, due = $9 WHERE game = $1 AND lease = $2",
            posting.game,
            posting.lease,
            posting.board,
            posting.shown,
            posting.next_edit,
            posting.rewarded,
            posting.announced,
            rest,
            due,
        );
        self.write(&[update]).await.map(drop)
    }

    /// Nothing is left to post, so the game may expire.
    pub async fn retire(&self, posting: &Posting) -> Result<(), StoreError> {
        let delete = sql!(
            "DELETE FROM contests WHERE game = $1 AND lease = $2",
            posting.game,
            posting.lease
        );
        self.write(&[delete]).await.map(drop)
    }
}
