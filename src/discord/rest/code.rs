//! The error codes that Hilo reacts to. Discord sends the code in the JSON body of an error
//! response. The code is more specific than the HTTP status.
//!
//! <https://discord.com/developers/docs/topics/opcodes-and-status-codes#json-json-error-codes>

/// The channel does not exist, usually because someone deleted the channel.
pub const UNKNOWN_CHANNEL: i64 = 10003;

/// The server does not exist, or the bot is not in the server.
pub const UNKNOWN_GUILD: i64 = 10004;

/// The user is not a member of the server.
pub const UNKNOWN_MEMBER: i64 = 10007;

/// The message does not exist, usually because someone deleted the message.
pub const UNKNOWN_MESSAGE: i64 = 10008;

/// The role does not exist, usually because someone deleted the role.
pub const UNKNOWN_ROLE: i64 = 10011;

/// The application has reached the daily limit for creating commands.
pub const TOO_MANY_COMMANDS_TODAY: i64 = 30034;

/// The interaction already has its first response.
pub const ALREADY_ACKNOWLEDGED: i64 = 40060;

/// The bot cannot see the channel, or is not in the server.
pub const MISSING_ACCESS: i64 = 50001;

/// The bot does not have a permission that the action needs.
pub const MISSING_PERMISSIONS: i64 = 50013;

/// The action, such as editing a message, is not possible in an archived thread.
pub const THREAD_ARCHIVED: i64 = 50083;

/// The server requires two-factor authentication for the action, and the bot's owner has none.
pub const TWO_FACTOR_REQUIRED: i64 = 60003;

/// The bot cannot react to the message, because the message's author has blocked the bot.
pub const REACTION_BLOCKED: i64 = 90001;
