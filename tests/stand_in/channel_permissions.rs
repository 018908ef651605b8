//! The bot's permissions in a single channel. A server's staff can take a permission away in one
//! channel, although the bot's role has the permission. Discord calls this a permission overwrite.
//!
//! <https://discord.com/developers/docs/topics/permissions#permission-overwrites>

use super::State;

impl State {
    /// Takes `permissions` away from the bot in `channel`. Other channels do not change.
    pub fn deny_in(&mut self, channel: u64, permissions: u64) {
        *self.denied_permissions.entry(channel).or_default() |= permissions;
    }

    /// Gives back `permissions` that [`deny_in`](Self::deny_in) has taken away in `channel`.
    pub fn allow_in(&mut self, channel: u64, permissions: u64) {
        *self.denied_permissions.entry(channel).or_default() &= !permissions;
    }

    /// Returns the bot's permissions in `channel`. An interaction has them in `app_permissions`.
    pub(super) fn bot_permissions_in(&self, channel: u64) -> u64 {
        let denied = self.denied_permissions.get(&channel).copied().unwrap_or(0);
        self.bot_permissions & !denied
    }

    /// Returns whether the bot has all of `permissions` in `channel`.
    pub fn bot_may_in(&self, channel: u64, permissions: u64) -> bool {
        self.bot_permissions_in(channel) & permissions == permissions
    }
}
