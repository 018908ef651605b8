//! The routes that Hilo calls with the bot's token, and the parts of their answers that it reads.

use std::collections::HashMap;

use hilo::Player;
use hyper::Method;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::{self as model, ApplicationFlags, ApplicationId, Permissions, UserId};

use super::code::{MISSING_ACCESS, UNKNOWN_CHANNEL, UNKNOWN_GUILD};
use super::{Call, Rest, RestError};
use crate::discord::{Message, Wanted};
use crate::ids::{ChannelId, MessageId, RoleId, ServerId};

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    #[serde(default)]
    pub name: String,
    bot: Option<WithId<UserId>>,
    flags: Option<u64>,
    interactions_endpoint_url: Option<String>,
    integration_types_config: Option<HashMap<String, Value>>,
    #[serde(default)]
    verify_key: String,
}

impl Application {
    pub fn allows_user_install(&self) -> bool {
        self.integration_types_config.as_ref().is_some_and(|types| types.contains_key("1"))
    }

    /// By the Portal's switch, or by Discord's approval.
    pub fn may_read_messages(&self) -> bool {
        let either = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
            | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        self.flags.unwrap_or(0) & either.bits() != 0
    }

    /// The key that Discord's signatures are checked with.
    pub fn public_key(&self) -> Vec<u8> {
        hex::decode(&self.verify_key).unwrap_or_default()
    }

    /// What Discord's own Add App button asks a server for.
    fn permissions(&self) -> u64 {
        let install = self.integration_types_config.as_ref().and_then(|types| types.get("0"));
        let bits = install.and_then(|it| it["oauth2_install_params"]["permissions"].as_str());
        bits.and_then(|bits| bits.parse().ok()).unwrap_or(0)
    }

    pub fn has_endpoint(&self) -> bool {
        self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    fn commands_path(&self, server: Option<ServerId>) -> String {
        let scope = server.map(|server| format!("/guilds/{server}")).unwrap_or_default();
        format!("/applications/{}{scope}/commands", self.id)
    }

    pub fn bot(&self) -> Player {
        Player(self.bot.as_ref().map_or(self.id.get(), |bot| bot.id.get()))
    }
}

#[derive(Deserialize)]
struct WithId<T> {
    id: T,
}

#[derive(Deserialize)]
pub struct GatewayInfo {
    pub url: String,
    pub shards: u32,
    pub session_start_limit: model::SessionStartLimit,
}

#[derive(Deserialize)]
pub struct Server {
    pub owner_id: UserId,
    pub roles: Vec<Role>,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: model::RoleId,
    pub position: i64,
    pub permissions: Permissions,
    /// It belongs to a bot or a subscription.
    pub managed: bool,
}

impl Rest {
    pub async fn application(&self) -> Result<Application, RestError> {
        self.fetch(Call::bot(Method::GET, "/applications/@me".into())).await
    }

    /// Offers both kinds of install, and adds to what is asked for and switched on. It takes
    /// nothing away.
    pub async fn set_up(&self, application: &Application, wanted: Wanted) -> Result<(), RestError> {
        let install = |scopes: &[&str], permissions: u64| json!({ "oauth2_install_params": { "scopes": scopes, "permissions": permissions } });
        let permissions = application.permissions() | wanted.permissions().bits();
        let mut changes = json!({ "integration_types_config": {
            "0": install(&["applications.commands", "bot"], permissions),
            "1": install(&["applications.commands"], 0),
        } });
        if wanted.chat && !application.may_read_messages() {
            // These three are the Portal's switches. No other flag can be set.
            let content = ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
            let others = ApplicationFlags::GATEWAY_PRESENCE_LIMITED
                | ApplicationFlags::GATEWAY_GUILD_MEMBERS_LIMITED;
            changes["flags"] =
                (application.flags.unwrap_or(0) & others.bits() | content.bits()).into();
        }
        self.run(Call::bot(Method::PATCH, "/applications/@me".into()).json(&changes)).await
    }

    pub async fn gateway(&self) -> Result<GatewayInfo, RestError> {
        self.fetch(Call::bot(Method::GET, "/gateway/bot".into())).await
    }

    /// The commands that are registered, globally or in one server.
    pub async fn commands(
        &self,
        application: &Application,
        server: Option<ServerId>,
    ) -> Result<Vec<Value>, RestError> {
        let path = application.commands_path(server) + "?with_localizations=true";
        self.fetch(Call::bot(Method::GET, path)).await
    }

    /// Replaces them all.
    pub async fn set_commands(
        &self,
        application: &Application,
        server: Option<ServerId>,
        commands: &[Value],
    ) -> Result<(), RestError> {
        self.run(Call::bot(Method::PUT, application.commands_path(server)).json(commands)).await
    }

    /// For a few minutes, Discord makes one message of all posts with the same `nonce`.
    pub async fn post(
        &self,
        channel: ChannelId,
        message: Message,
        nonce: String,
    ) -> Result<MessageId, RestError> {
        #[derive(Serialize)]
        struct Once<M> {
            #[serde(flatten)]
            message: M,
            nonce: String,
            enforce_nonce: bool,
        }
        let body = Once { message: message.build(), nonce, enforce_nonce: true };
        self.message_id(
            Call::bot(Method::POST, format!("/channels/{channel}/messages")).json(&body),
        )
        .await
    }

    pub async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: Message,
    ) -> Result<(), RestError> {
        let path = format!("/channels/{channel}/messages/{id}");
        self.run(Call::bot(Method::PATCH, path).json(&message.build())).await
    }

    pub async fn is_locked(&self, thread: ChannelId) -> Result<bool, RestError> {
        let path = format!("/channels/{thread}");
        let thread: Value = self.fetch(Call::bot(Method::GET, path)).await?;
        Ok(thread["thread_metadata"]["locked"] == true)
    }

    pub async fn server(&self, server: ServerId) -> Result<Server, RestError> {
        self.fetch(Call::bot(Method::GET, format!("/guilds/{server}"))).await
    }

    /// A member's roles, without `@everyone`.
    pub async fn roles_of(
        &self,
        server: ServerId,
        member: Player,
    ) -> Result<Vec<RoleId>, RestError> {
        #[derive(Deserialize)]
        struct Member {
            roles: Vec<model::RoleId>,
        }
        let path = format!("/guilds/{server}/members/{}", member.0);
        let member: Member = self.fetch(Call::bot(Method::GET, path)).await?;
        Ok(member.roles.into_iter().map(|role| RoleId(role.get())).collect())
    }

    pub async fn give_role(
        &self,
        server: ServerId,
        member: Player,
        role: RoleId,
    ) -> Result<(), RestError> {
        let path = format!("/guilds/{server}/members/{}/roles/{role}", member.0);
        self.run(Call::bot(Method::PUT, path)).await
    }

    pub async fn take_role(
        &self,
        server: ServerId,
        member: Player,
        role: RoleId,
    ) -> Result<(), RestError> {
        let path = format!("/guilds/{server}/members/{}/roles/{role}", member.0);
        self.run(Call::bot(Method::DELETE, path)).await
    }

    /// It is tried once, and lets other calls go first.
    pub async fn react(
        &self,
        channel: ChannelId,
        message: MessageId,
        emoji: &str,
    ) -> Result<(), RestError> {
        let emoji = String::from_iter(url::form_urlencoded::byte_serialize(emoji.as_bytes()));
        let path = format!("/channels/{channel}/messages/{message}/reactions/{emoji}/@me");
        self.run(Call { attempts: 1, ..Call::bot(Method::PUT, path) }).await
    }

    /// Whether a refusal to post means that the channel is deleted, or the bot has left the server.
    pub async fn is_gone(&self, server: ServerId, refusal: &RestError) -> bool {
        if !refusal.has_code(MISSING_ACCESS) {
            return refusal.has_code(UNKNOWN_CHANNEL) || refusal.has_code(UNKNOWN_GUILD);
        }
        // It may only be hidden from the bot.
        let asked = self.server(server).await;
        asked.is_err_and(|error| error.has_code(MISSING_ACCESS) || error.has_code(UNKNOWN_GUILD))
    }

    /// Makes a call that Discord answers with a message.
    pub(super) async fn message_id(&self, call: Call) -> Result<MessageId, RestError> {
        Ok(MessageId(self.fetch::<WithId<model::MessageId>>(call).await?.id.get()))
    }
}
