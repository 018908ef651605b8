//! A number that someone typed in a channel. No other message gets this far, and no text does.

use hilo::{Player, parse_number};
use serenity::all::GatewayIntents;

use crate::ids::{ChannelId, MessageId, RoleId, ServerId};

/// What it takes to read messages. The second is privileged.
pub(super) const INTENTS: GatewayIntents =
    GatewayIntents::GUILD_MESSAGES.union(GatewayIntents::MESSAGE_CONTENT);

pub(super) const SWITCH_WARNING: &str = "`chat` is on, but the application may not read messages, so \
    members cannot guess by typing. In the Developer Portal, under Bot, switch on Message Content \
    Intent, and restart";

pub struct TypedNumber {
    pub id: MessageId,
    pub channel: ChannelId,
    pub server: ServerId,
    pub player: Player,
    /// The player's display name here.
    pub name: String,
    /// The player's roles, `@everyone` among them.
    pub roles: Vec<RoleId>,
    pub number: i64,
}

/// The number that a message is, if all of it is one. "+1" is agreement, and no number.
pub(super) fn number_in(content: &str) -> Option<i64> {
    let plausible = content.len() <= 100 && !content.contains(['+', '＋']);
    plausible.then(|| parse_number(content).ok())?
}
