//! Keeps the bot from calling a channel that refuses it.
//!
//! Discord bans an IP address after 10,000 refused calls in 10 minutes. So each refusal is stored
//! as a *denial*, and the bot makes no such call in that channel for at least an hour. An
//! interaction can end the wait earlier; see [`seen_permissions`](super::seen_permissions).
//!
//! <https://discord.com/developers/docs/topics/rate-limits#invalid-request-limit-aka-cloudflare-bans>

use std::ops::Range;
use std::time::Duration;

use rand::RngExt;
use tracing::{info, warn};

use super::Work;
use crate::bot::Bot;
use crate::clock::Time;
use crate::discord::RestError;
use crate::discord::rest::code::MISSING_ACCESS;
use crate::ids::ChannelId;
use crate::priority::Priority;
use crate::store::{Ability, Commit, Denial, Slot, Store, StoreError};

/// How long the bot waits after a refusal. The time is random, so that channels which refused
/// together are not tried again together.
const RETRY_DELAY: Range<Duration> = Duration::from_hours(1)..Duration::from_hours(2);

/// The bot gives up a channel that has refused it for this long.
const GIVE_UP_AFTER: Duration = Duration::from_hours(30 * 24);

/// What Discord has refused in one channel.
pub struct Access {
    channel: ChannelId,
    denials: Vec<Denial>,
}

impl Access {
    pub async fn load(store: &Store, channel: ChannelId) -> Result<Self, StoreError> {
        let denials = store.denials_in(channel).await?;
        Ok(Self { channel, denials })
    }

    /// The denials that prevent `ability`. A bot that cannot reach a channel cannot post in it.
    fn denials_of(&self, ability: Ability) -> impl Iterator<Item = &Denial> {
        self.denials.iter().filter(move |denial| {
            denial.ability == ability || (denial.ability, ability) == (Ability::View, Ability::Post)
        })
    }

    /// When the bot may try `ability` again, or `None` if it may do so now.
    pub fn denied_until(&self, ability: Ability, now: Time) -> Option<Time> {
        let retry_times = self
            .denials_of(ability)
            .filter_map(|denial| denial.retry_at);
        retry_times.max().filter(|&retry_at| retry_at > now)
    }

    /// Whether the last try of `ability` was refused.
    pub fn was_denied(&self, ability: Ability) -> bool {
        self.denials_of(ability).next().is_some()
    }

    /// Whether the last try of `ability` was refused, and nothing has shown since that the
    /// permission is back.
    pub fn is_still_denied(&self, ability: Ability) -> bool {
        self.denials_of(ability)
            .any(|denial| denial.retry_at.is_some())
    }

    /// Deletes the denials that a successful use of `ability` has proved wrong.
    pub fn record_success(&self, ability: Ability, commit: &mut Commit) {
        for denial in self.denials_of(ability) {
            commit.delete_denial(self.channel, denial.ability);
        }
    }

    /// Lets the channel's jobs try `ability` again at once. Call this only for a member of the
    /// staff, who may have just fixed the cause.
    pub async fn retry_now(&self, store: &Store, ability: Ability) -> Result<(), StoreError> {
        let denials: Vec<Denial> = self.denials_of(ability).copied().collect();
        lift(store, self.channel, &denials).await
    }
}

/// Ends the wait after the `denials` of one channel, and wakes the channel's jobs.
pub(super) async fn lift(
    store: &Store,
    channel: ChannelId,
    denials: &[Denial],
) -> Result<(), StoreError> {
    let mut commit = Commit::default();
    for denial in denials {
        commit.lift_denial(denial);
    }
    for job in store.jobs_in(channel).await? {
        // A game's own jobs make no calls in the channel.
        if job.game.is_none() {
            commit.wake_job(job, Priority::Urgent);
        }
    }
    store.commit(commit).await?;
    Ok(())
}

/// Stores that Discord has refused `ability` with `error`. Returns when the bot may try again.
pub fn deny(
    bot: &Bot,
    channel: ChannelId,
    ability: Ability,
    error: &RestError,
    commit: &mut Commit,
) -> Time {
    let ability = match ability {
        Ability::Post if error.has_code(MISSING_ACCESS) => Ability::View,
        other => other,
    };
    let now = bot.clock.now();
    let retry_at = now + bot.rng().random_range(RETRY_DELAY);
    commit.add_denial(channel, ability, now, retry_at);
    retry_at
}

/// Handles a refusal that the channel's job has received. If the channel is gone, or has refused
/// for [`GIVE_UP_AFTER`], the work for it is dropped.
pub(super) async fn record_refusal(
    work: &Work<'_>,
    ability: Ability,
    error: &RestError,
    commit: &mut Commit,
) -> Result<(), StoreError> {
    let bot = work.bot;
    let channel = work.place.channel;
    let is_gone = match work.place.server {
        Some(server) => bot.rest.is_channel_gone(work.lane, server, error).await,
        None => false,
    };
    if is_gone {
        info!("the channel is gone, so its boards and posts are dropped: {error}");
        commit.delete_denials_in(channel);
        return give_up(work, Time::NEVER, commit).await;
    }

    warn!("Discord has refused a call in the channel, so the next try has to wait: {error}");
    deny(bot, channel, ability, error, commit);

    let long_ago = bot.clock.now() - GIVE_UP_AFTER;
    let mut denials = work.access.denials_of(ability);
    if denials.any(|denial| denial.since < long_ago) {
        give_up(work, long_ago, commit).await?;
    }
    Ok(())
}

/// Drops the channel's boards, and the posts that were added before `time`. Deletes the channel's
/// game if that game would never end.
async fn give_up(work: &Work<'_>, time: Time, commit: &mut Commit) -> Result<(), StoreError> {
    let bot = work.bot;
    let channel = work.place.channel;
    if let Some(id) = bot.store.game_in_slot(Slot::Staff(channel)).await?
        && let Ok(Some(game)) = bot.sessions.stored(id, bot.clock.now()).await
        && let Some(handler) = bot.router.channel_game(game.summary().kind)
        && handler.is_endless()
    {
        commit.delete_game(id);
    }
    commit.delete_unsent_posts(channel, time);
    commit.forget_boards_in(channel);
    Ok(())
}
