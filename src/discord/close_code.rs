//! The codes that say why a gateway connection was closed.
//!
//! <https://discord.com/developers/docs/topics/opcodes-and-status-codes#gateway-gateway-close-event-codes>

/// The bot sends this code when it shuts down. Discord then ends the session.
///
/// <https://discord.com/developers/docs/events/gateway#initiating-a-disconnect>
pub const NORMAL_CLOSURE: u16 = 1000;

/// The bot token is wrong.
pub const AUTHENTICATION_FAILED: u16 = 4004;

/// The shard id or the number of shards is not valid.
pub const INVALID_SHARD: u16 = 4010;

/// One shard would serve too many servers, so the bot needs more shards.
pub const SHARDING_REQUIRED: u16 = 4011;

/// Discord does not support the gateway version that the bot asked for.
pub const INVALID_API_VERSION: u16 = 4012;

/// The bot asked for an intent that does not exist.
pub const INVALID_INTENTS: u16 = 4013;

/// The bot asked for a privileged intent that is not switched on or not approved.
pub const DISALLOWED_INTENTS: u16 = 4014;
