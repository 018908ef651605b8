//! Stores posts: the messages that Hilo has to send to a channel by itself, such as a result.
//!
//! A post is added in the commit that causes it, and the channel's job sends it. The row holds no
//! text. The game draws the message when it is sent. A sent post keeps its row, so that the same
//! post cannot be added twice.

use std::time::Duration;

use super::row::{Row, stored_as_text};
use super::sql::sql;
use super::{BoardKind, Commit, DatabaseError, JobId, RoleOutcome, Store, StoreError};
use crate::clock::Time;
use crate::ids::{ChannelId, GameId, MessageId, Place};
use crate::priority::Priority;

/// The shortest time between two posts of the kind [`PostKind::Repost`] for one game.
const MIN_REPOST_INTERVAL: Duration = Duration::from_mins(1);

/// What a post is about. If several posts of one game are equally urgent and ready, they are sent
/// in the order of these variants.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum PostKind {
    /// A message that proves later that the game's secret did not change.
    Proof,
    /// A board that someone is waiting for: the first one, or one that replaces a deleted board.
    Board,
    /// A board that replaces a board that chat messages have pushed out of view.
    Repost,
    Result,
    /// Says that a winner did not get a prize role.
    RoleWarning,
    /// Says that the bot may not add reactions.
    ReactionsWarning,
}
stored_as_text!(PostKind);

impl PostKind {
    pub fn priority(self) -> Priority {
        match self {
            Self::Proof | Self::Board | Self::Result => Priority::Urgent,
            Self::Repost | Self::RoleWarning | Self::ReactionsWarning => Priority::Normal,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Post {
    pub game: GameId,
    pub kind: PostKind,
    /// Tells apart several posts of one kind. For a board, it is the id of the board that the post
    /// replaces, or 0.
    pub number: u64,
    /// When the event happened that caused the post.
    pub added: Time,
    pub not_before: Time,
    /// Whether a newer post of the same kind replaces this post after an outage.
    pub may_skip: bool,
    /// What the post says about the winner's role. `None` means that this is not known yet.
    pub role_outcome: Option<RoleOutcome>,
}

impl Post {
    /// The first post of this kind for a game. It is sent at once, and never skipped.
    pub fn new(game: GameId, kind: PostKind, added: Time) -> Self {
        Self {
            game,
            kind,
            number: 0,
            added,
            not_before: Time::EPOCH,
            may_skip: false,
            role_outcome: None,
        }
    }

    fn from_row(row: &Row<'_>) -> Result<Self, DatabaseError> {
        let role_outcome: Option<String> = row.get("role_outcome")?;
        Ok(Self {
            game: row.get("game")?,
            kind: row.get("kind")?,
            number: row.get("number")?,
            added: row.get("added")?,
            not_before: row.get("not_before")?,
            may_skip: row.get("may_skip")?,
            role_outcome: role_outcome.and_then(|name| name.parse().ok()),
        })
    }
}

/// A post that has not been sent yet.
#[derive(Debug, Clone, Copy)]
pub struct UnsentPost {
    pub post: Post,
    /// The time of the first try that may have reached Discord.
    pub tried_at: Option<Time>,
    pub game_is_running: bool,
}

impl UnsentPost {
    fn from_row(row: &Row<'_>) -> Result<Self, DatabaseError> {
        Ok(Self {
            post: Post::from_row(row)?,
            tried_at: row.get("tried_at")?,
            game_is_running: row.get::<Option<String>>("slot")?.is_some(),
        })
    }
}

impl Commit {
    /// Adds a post, and wakes the job that sends it. Does nothing if the same post was added
    /// before, or if its game has been deleted.
    pub fn add_post(&mut self, place: Place, post: Post) {
        self.statements.push(sql!(
            "INSERT INTO posts (game, kind, number, channel, added, not_before, may_skip,
                                role_outcome)
             SELECT id, $2, $3, channel, $4, $5, $6, $7 FROM games WHERE id = $1
             ON CONFLICT DO NOTHING",
            post.game,
            post.kind,
            post.number,
            post.added,
            post.not_before,
            post.may_skip,
            post.role_outcome
                .map(|outcome| <&str>::from(outcome).to_owned()),
        ));
        self.wake_job(JobId::of_channel(place), post.kind.priority());
    }

    /// Asks for a game's board to be posted again at the bottom of the channel, at once.
    pub fn replace_board(&mut self, place: Place, game: GameId, now: Time) {
        self.post_board_again(place, game, PostKind::Board, now, Duration::ZERO);
    }

    /// Asks for a game's board to be posted again at the bottom of the channel, but not within
    /// [`MIN_REPOST_INTERVAL`] of the last repost.
    pub fn repost_board(&mut self, place: Place, game: GameId, now: Time) {
        self.post_board_again(place, game, PostKind::Repost, now, MIN_REPOST_INTERVAL);
    }

    /// Adds a post that replaces the game's newest board. The post's number is the id of that
    /// board, so several requests to replace the same board count as one.
    fn post_board_again(
        &mut self,
        place: Place,
        game: GameId,
        kind: PostKind,
        now: Time,
        min_interval: Duration,
    ) {
        self.statements.push(sql!(
            "INSERT INTO posts (game, kind, number, channel, added, not_before)
             SELECT game, $2, message, channel, $3,
                    COALESCE((SELECT MAX(posted_at) FROM posts WHERE game = $1 AND kind = $2), 0) + $4
             FROM boards WHERE game = $1 AND kind = $5 ORDER BY message DESC LIMIT 1
             ON CONFLICT DO NOTHING",
            game,
            kind,
            now,
            min_interval.as_millis() as u64,
            BoardKind::Posted,
        ));
        self.wake_job(JobId::of_channel(place), kind.priority());
    }

    /// Makes a game's result say what happened to the prize role, and lets the result be sent at
    /// once. The commit ends in a conflict if the result may already have been sent.
    pub fn add_role_outcome_to_result(
        &mut self,
        place: Place,
        game: GameId,
        number: u64,
        outcome: RoleOutcome,
    ) {
        let update = sql!(
            "UPDATE posts SET role_outcome = $4, not_before = 0
             WHERE game = $1 AND kind = $2 AND number = $3 AND tried_at IS NULL",
            game,
            PostKind::Result,
            number,
            outcome,
        );
        self.statements.push(update.must_change_a_row());
        self.wake_job(JobId::of_channel(place), Priority::Urgent);
    }

    /// Records when `post` was first tried. `None` means that no try has reached Discord.
    pub fn set_post_tried(&mut self, post: &Post, tried_at: Option<Time>) {
        self.statements.push(sql!(
            "UPDATE posts SET tried_at = $4 WHERE game = $1 AND kind = $2 AND number = $3",
            post.game,
            post.kind,
            post.number,
            tried_at,
        ));
    }

    pub fn record_post_sent(&mut self, post: &Post, message: MessageId, now: Time) {
        self.statements.push(sql!(
            "UPDATE posts SET message = $4, posted_at = $5
             WHERE game = $1 AND kind = $2 AND number = $3",
            post.game,
            post.kind,
            post.number,
            message,
            now,
        ));
    }

    pub fn postpone_post(&mut self, post: &Post, time: Time) {
        self.statements.push(sql!(
            "UPDATE posts SET not_before = $4 WHERE game = $1 AND kind = $2 AND number = $3",
            post.game,
            post.kind,
            post.number,
            time,
        ));
    }

    pub fn delete_post(&mut self, post: &Post) {
        self.statements.push(sql!(
            "DELETE FROM posts WHERE game = $1 AND kind = $2 AND number = $3",
            post.game,
            post.kind,
            post.number,
        ));
    }

    /// Deletes the unsent posts that would post a game's board again.
    pub fn delete_unsent_board_posts(&mut self, game: GameId) {
        self.statements.push(sql!(
            "DELETE FROM posts WHERE game = $1 AND kind IN ($2, $3) AND message IS NULL",
            game,
            PostKind::Board,
            PostKind::Repost,
        ));
    }

    /// Deletes a channel's unsent posts that were added before `time`.
    pub fn delete_unsent_posts(&mut self, channel: ChannelId, time: Time) {
        self.statements.push(sql!(
            "DELETE FROM posts WHERE channel = $1 AND message IS NULL AND added < $2",
            channel,
            time,
        ));
    }
}

impl Store {
    /// A channel's unsent posts, starting with those of the oldest game.
    pub async fn unsent_posts(&self, channel: ChannelId) -> Result<Vec<UnsentPost>, StoreError> {
        let query = sql!(
            "SELECT game, kind, number, added, not_before, may_skip, role_outcome, tried_at, slot
             FROM posts JOIN games ON id = game WHERE posts.channel = $1 AND message IS NULL",
            channel,
        );
        let mut posts = self.read(query, UnsentPost::from_row).await?;
        // A later game has a higher id.
        posts.sort_by_key(|UnsentPost { post, .. }| (post.game, post.kind, post.number));
        Ok(posts)
    }

    /// Whether a post is still waiting to be sent.
    pub async fn is_unsent(&self, post: &Post) -> Result<bool, StoreError> {
        let query = sql!(
            "SELECT game FROM posts
             WHERE game = $1 AND kind = $2 AND number = $3 AND message IS NULL",
            post.game,
            post.kind,
            post.number,
        );
        self.exists(query).await
    }

    /// Reads a post again. Returns `None` if it has been deleted.
    pub async fn reload_post(&self, post: &Post) -> Result<Option<Post>, StoreError> {
        let query = sql!(
            "SELECT * FROM posts WHERE game = $1 AND kind = $2 AND number = $3",
            post.game,
            post.kind,
            post.number,
        );
        self.read_first(query, Post::from_row).await
    }

    /// The message of a game's first post of this kind, if that post has been sent.
    pub async fn sent_message(
        &self,
        game: GameId,
        kind: PostKind,
    ) -> Result<Option<MessageId>, StoreError> {
        let query = sql!(
            "SELECT message FROM posts WHERE game = $1 AND kind = $2 AND message IS NOT NULL
             ORDER BY number LIMIT 1",
            game,
            kind,
        );
        self.read_first(query, |row| row.get("message")).await
    }
}
