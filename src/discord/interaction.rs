//! What a player did, as far as Hilo needs to know.

use hilo::Player;
use serenity::all::{ChannelType, CommandDataOption, Permissions};
use tokio::sync::oneshot;

use super::CustomId;
use super::rest::Token;
use crate::i18n::Locale;
use crate::ids::{ChannelId, RoleId, ServerId};

/// Something that Discord wants an answer to.
pub struct Incoming {
    pub token: Token,
    pub source: Source,
    /// `None` if it could not be read, beyond what it takes to apologise.
    pub interaction: Option<Interaction>,
    /// If it came over HTTP: takes the first response as JSON. Dropping it says that the response
    /// has gone by the callback route.
    pub inline: Option<oneshot::Sender<Vec<u8>>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Source {
    Command,
    Button,
    Modal,
    Autocomplete,
}

pub struct Interaction {
    pub request: Request,
    pub player: Player,
    /// The player's display name here.
    pub name: String,
    /// The player's language.
    pub locale: Locale,
    /// The server's. Most cannot choose one, and Discord then says `en-US`.
    pub server_locale: Locale,
    pub channel: ChannelId,
    pub channel_type: ChannelType,
    pub server: Option<ServerId>,
    /// The player's roles, `@everyone` among them.
    pub roles: Vec<RoleId>,
    /// What the player may do in the channel.
    pub permissions: Permissions,
    /// What the bot may do in the channel.
    pub bot_permissions: Permissions,
    /// Whether it comes from a server that has added the bot.
    pub bot_is_member: bool,
    /// Whether it comes from the player's DM with the bot.
    pub in_bot_dm: bool,
    /// Whether it came from a message that only the player can see.
    pub on_private_message: bool,
}

impl Interaction {
    /// Whether Discord shows every response to the player alone. It does so in a server that has
    /// not added the bot, unless the player may both post and use their own apps there.
    pub fn is_forced_private(&self) -> bool {
        let may_post = self
            .permissions
            .contains(self.needed_to_send() | Permissions::USE_EXTERNAL_APPS);
        self.server.is_some()
            && !self.bot_is_member
            && !may_post
            && !self.permissions.administrator()
    }

    /// Whether nobody but the player can see a response.
    pub fn is_alone(&self) -> bool {
        self.in_bot_dm || self.is_forced_private()
    }

    /// The users in a command's options.
    pub fn named(&self) -> &[NamedUser] {
        if let Request::Command { named, .. } = &self.request {
            named
        } else {
            &[]
        }
    }

    pub fn in_thread(&self) -> bool {
        use ChannelType::{NewsThread, PrivateThread, PublicThread};
        matches!(self.channel_type, PublicThread | PrivateThread | NewsThread)
    }

    fn needed_to_send(&self) -> Permissions {
        if self.in_thread() {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        }
    }
}

pub struct NamedUser {
    pub player: Player,
    /// Their display name here.
    pub name: String,
    pub is_bot: bool,
}

pub enum Request {
    Command {
        name: String,
        options: Vec<CommandDataOption>,
        /// The users in its options.
        named: Vec<NamedUser>,
    },
    /// Asks for suggestions for what is being `typed` into an option of the command `name`.
    Complete { name: String, typed: String },
    /// A button or a modal. Its id is `None` if that is none of Hilo's.
    Click {
        id: Option<CustomId>,
        /// What was typed into a modal.
        typed: String,
    },
}
