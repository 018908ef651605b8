//! The settings of Hilo that must match settings in Discord's Developer Portal.

use serenity::all::Permissions;

use super::chat::MISSING_INTENT_WARNING;
use super::rest::Application;

/// The permissions that the bot needs to post a message in a channel or in a thread.
///
/// <https://discord.com/developers/docs/topics/permissions#permissions-bitwise-permission-flags>
const POSTING_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// The permissions that the bot needs to add a reaction to a typed guess.
///
/// <https://discord.com/developers/docs/resources/message#create-reaction>
const REACTING_PERMISSIONS: Permissions =
    Permissions::ADD_REACTIONS.union(Permissions::READ_MESSAGE_HISTORY);

const UNWANTED_URL_WARNING: &str = "the application has an Interactions Endpoint URL, so Discord \
    sends every command and click there and none to Hilo. Clear it in the Developer Portal, under \
    General Information, or set `endpoint`";

const MISSING_URL_WARNING: &str = "`endpoint` is set, but the application has no Interactions \
    Endpoint URL, so Discord sends nothing to it. While Hilo runs, enter your proxy's address, \
    ending in /interactions, in the Developer Portal under General Information";

/// The features that only work if the application is set up for them in the Developer Portal.
#[derive(Clone, Copy)]
pub struct PortalSettings {
    /// Whether players can guess by typing in the chat. This needs the Message Content intent.
    pub chat: bool,
    /// Whether interactions arrive over HTTP. This needs an Interactions Endpoint URL.
    pub endpoint: bool,
}

impl PortalSettings {
    /// Returns the permissions that the bot asks for when it is added to a server. If players can
    /// guess in the chat, the bot also needs permission to add reactions, because the bot answers
    /// each typed guess with a reaction.
    ///
    /// Manage Roles is not included. If a server wants the bot to give roles as prizes, the
    /// server's staff must grant that permission.
    pub fn permissions(self) -> Permissions {
        if self.chat {
            POSTING_PERMISSIONS | REACTING_PERMISSIONS
        } else {
            POSTING_PERMISSIONS
        }
    }

    /// Returns the link that adds the bot to a server.
    ///
    /// <https://discord.com/developers/docs/topics/oauth2#bot-authorization-flow>
    pub fn invite_link(self, application: &Application) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            application.id,
            self.permissions().bits()
        )
    }

    /// Returns one warning for each setting that does not match the Developer Portal.
    pub fn warnings(self, application: &Application) -> Vec<&'static str> {
        let mut warnings = Vec::new();

        if !self.endpoint && application.has_endpoint() {
            warnings.push(UNWANTED_URL_WARNING);
        }
        if self.endpoint && !application.has_endpoint() {
            warnings.push(MISSING_URL_WARNING);
        }
        if self.chat && !application.may_read_messages() {
            warnings.push(MISSING_INTENT_WARNING);
        }

        warnings
    }
}
