//! Notices, without a call to Discord, that a channel which refused the bot works again.
//!
//! Every interaction says which permissions the bot has in its channel. They are noted in memory,
//! and compared with the stored denials every two seconds. So a click needs no work in the store.
//!
//! The permissions do not explain every refusal. For example, they look right in a locked thread.
//! So they cause only one retry, until an interaction has shown the permission missing.

use std::collections::HashMap;
use std::convert::Infallible;
use std::mem;
use std::time::Duration;

use parking_lot::Mutex;
use serenity::all::Permissions;
use tracing::debug;

use super::access;
use crate::bot::Bot;
use crate::clock::Time;
use crate::discord::Interaction;
use crate::ids::ChannelId;
use crate::store::{Ability, Denial, StoreError};

const CHECK_INTERVAL: Duration = Duration::from_secs(2);

/// The permissions that recent interactions have shown, by channel.
#[derive(Default)]
pub struct SeenPermissions {
    channels: Mutex<HashMap<ChannelId, Seen>>,
}

struct Seen {
    /// The time of the latest interaction.
    at: Time,
    latest: Permissions,
    /// The permissions that all of the interactions have shown.
    always: Permissions,
    /// The permissions that a post needs in this kind of channel.
    for_posting: Permissions,
}

impl SeenPermissions {
    pub fn note(&self, interaction: &Interaction, now: Time) {
        if !interaction.bot_is_member {
            return;
        }
        let latest = if interaction.bot_permissions.administrator() {
            Permissions::all()
        } else {
            interaction.bot_permissions
        };

        let mut channels = self.channels.lock();
        let earlier = channels.get(&interaction.channel);
        let seen = Seen {
            at: now,
            latest,
            always: earlier.map_or(latest, |earlier| earlier.always & latest),
            for_posting: interaction.permissions_for_posting(),
        };
        channels.insert(interaction.channel, seen);
    }
}

impl Seen {
    /// The permissions that `ability` needs in the channel, or `None` if they do not decide about
    /// it.
    fn needed_for(&self, ability: Ability) -> Option<Permissions> {
        match ability {
            // In a voice channel, the bot also needs Connect to reach the chat.
            Ability::View => {
                Some(self.for_posting & (Permissions::VIEW_CHANNEL | Permissions::CONNECT))
            }
            Ability::Post => Some(self.for_posting),
            Ability::React => {
                Some(Permissions::VIEW_CHANNEL | Interaction::PERMISSIONS_FOR_REACTING)
            }
            Ability::GiveRole => None,
        }
    }
}

/// Runs [`retry_where_permitted`] again and again. This function never returns.
pub async fn watch_permissions(bot: &Bot) -> Infallible {
    loop {
        tokio::time::sleep(CHECK_INTERVAL).await;
        if let Err(error) = retry_where_permitted(bot).await {
            debug!("cannot look for channels that work again: {error}");
        }
    }
}

/// Ends the wait in each channel where an interaction has shown that the permission is back.
pub async fn retry_where_permitted(bot: &Bot) -> Result<(), StoreError> {
    if bot.seen_permissions.channels.lock().is_empty() {
        return Ok(());
    }
    let denials = bot.store.all_denials().await?;
    let channels = mem::take(&mut *bot.seen_permissions.channels.lock());
    for denial in denials {
        if let Some(seen) = channels.get(&denial.channel) {
            compare(bot, denial, seen).await?;
        }
    }
    Ok(())
}

async fn compare(bot: &Bot, denial: Denial, seen: &Seen) -> Result<(), StoreError> {
    let Some(needed) = seen.needed_for(denial.ability) else {
        return Ok(());
    };
    let was_missing = !seen.always.contains(needed);
    let is_back = seen.latest.contains(needed) && seen.at >= denial.latest;

    if is_back && (was_missing || !denial.was_retried) {
        access::lift(&bot.store, denial.channel, &[denial]).await
    } else if was_missing && denial.was_retried {
        bot.store
            .change(|commit| commit.allow_another_retry(&denial))
            .await
    } else {
        Ok(())
    }
}
