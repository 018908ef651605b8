//! Stores denials. A denial records that Discord has refused to let the bot do something in a
//! channel, and when the bot may try again.

use std::time::Duration;

use super::row::{Row, stored_as_text};
use super::sql::sql;
use super::{Commit, DatabaseError, Store, StoreError};
use crate::clock::Time;
use crate::ids::ChannelId;

/// A denial is deleted when Discord has not repeated it for this long.
pub(super) const KEEP_DENIALS_FOR: Duration = Duration::from_hours(30 * 24);

/// A lifted denial says nothing about a refusal that comes more than this long after it.
const LIFTED_DENIAL_COUNTS_FOR: Duration = Duration::from_hours(3);

/// Something that the bot needs to do for a channel.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Ability {
    /// To reach the channel at all. Without this, the bot can neither edit nor post.
    View,
    Post,
    React,
    /// To give the role that passes from winner to winner in the channel's games.
    GiveRole,
}
stored_as_text!(Ability);

#[derive(Debug, Clone, Copy)]
pub struct Denial {
    pub channel: ChannelId,
    pub ability: Ability,
    /// The time of the first refusal.
    pub since: Time,
    /// The time of the latest refusal.
    pub latest: Time,
    /// When the bot may try again. It is `None` if the permission seems to be back.
    pub retry_at: Option<Time>,
    /// Whether an interaction has already caused a retry, because it showed the permission.
    pub was_retried: bool,
}

impl Denial {
    fn from_row(row: &Row<'_>) -> Result<Self, DatabaseError> {
        Ok(Self {
            channel: row.get("channel")?,
            ability: row.get("ability")?,
            since: row.get("since")?,
            latest: row.get("latest")?,
            retry_at: row.get("retry_at")?,
            was_retried: row.get("was_retried")?,
        })
    }
}

impl Commit {
    /// Records that Discord has refused a call at the time `now`. If an old denial was lifted and
    /// then never put to the test, this refusal starts a new denial.
    pub fn add_denial(&mut self, channel: ChannelId, ability: Ability, now: Time, retry_at: Time) {
        self.statements.push(sql!(
            "DELETE FROM denials
             WHERE channel = $1 AND ability = $2 AND retry_at IS NULL AND latest < $3",
            channel,
            ability,
            now - LIFTED_DENIAL_COUNTS_FOR,
        ));
        self.statements.push(sql!(
            "INSERT INTO denials (channel, ability, since, latest, retry_at)
             VALUES ($1, $2, $3, $3, $4)
             ON CONFLICT (channel, ability) DO UPDATE SET latest = $3, retry_at = $4",
            channel,
            ability,
            now,
            retry_at,
        ));
    }

    /// Moves the time of the next try, unless the denial has been lifted in the meantime.
    pub fn postpone_retry(&mut self, denial: &Denial, retry_at: Time) {
        self.statements.push(sql!(
            "UPDATE denials SET retry_at = $3
             WHERE channel = $1 AND ability = $2 AND retry_at IS NOT NULL",
            denial.channel,
            denial.ability,
            retry_at,
        ));
    }

    /// Lets the bot try again at once. The caller must also wake the channel's jobs.
    pub fn lift_denial(&mut self, denial: &Denial) {
        self.statements.push(sql!(
            "UPDATE denials SET retry_at = NULL, was_retried = 1
             WHERE channel = $1 AND ability = $2",
            denial.channel,
            denial.ability,
        ));
    }

    /// Lets the next interaction that shows the permission cause a retry.
    pub fn allow_another_retry(&mut self, denial: &Denial) {
        self.statements.push(sql!(
            "UPDATE denials SET was_retried = 0 WHERE channel = $1 AND ability = $2",
            denial.channel,
            denial.ability,
        ));
    }

    pub fn delete_denial(&mut self, channel: ChannelId, ability: Ability) {
        self.statements.push(sql!(
            "DELETE FROM denials WHERE channel = $1 AND ability = $2",
            channel,
            ability,
        ));
    }

    pub fn delete_denials_in(&mut self, channel: ChannelId) {
        self.statements
            .push(sql!("DELETE FROM denials WHERE channel = $1", channel));
    }
}

impl Store {
    pub async fn denials_in(&self, channel: ChannelId) -> Result<Vec<Denial>, StoreError> {
        let query = sql!("SELECT * FROM denials WHERE channel = $1", channel);
        self.read(query, Denial::from_row).await
    }

    /// The denials in all channels. Damaged rows are left out.
    pub async fn all_denials(&self) -> Result<Vec<Denial>, StoreError> {
        let query = sql!("SELECT * FROM denials");
        let denials = self.read(query, |row| Ok(Denial::from_row(row))).await?;
        Ok(denials.into_iter().flatten().collect())
    }
}
