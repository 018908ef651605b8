//! What a player did, as far as Hilo needs to know.

use hilo::Player;
use serenity::all::{CommandDataOption, Permissions};

use super::CustomId;
use super::rest::Token;
use crate::ids::{ChannelId, RoleId, ServerId};

/// Something that Discord wants an answer to.
pub struct Incoming {
    pub token: Token,
    pub source: Source,
    /// `None` if it could not be read, beyond what it takes to apologise.
    pub interaction: Option<Interaction>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Source {
    Command,
    Button,
    Modal,
}

pub struct Interaction {
    pub request: Request,
    pub player: Player,
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    /// The player's roles, `@everyone` among them.
    pub roles: Vec<RoleId>,
    /// What the player may do in the channel.
    pub permissions: Permissions,
    /// What the bot may do in the channel.
    pub bot_permissions: Permissions,
    pub in_thread: bool,
    /// Whether a command was run in a server that has added the bot.
    pub bot_is_member: bool,
    /// Whether it came from a message that only the player can see.
    pub on_private_message: bool,
}

pub enum Request {
    Command {
        name: String,
        options: Vec<CommandDataOption>,
    },
    /// A button or a modal. Its id is `None` if that is none of Hilo's.
    Click {
        id: Option<CustomId>,
        /// What was typed into a modal.
        typed: String,
    },
}
