//! The routes for channels, servers and the gateway, and the parts of their answers that it reads.

use hilo::Player;
use hyper::Method;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::{self as model, Permissions, UserId};

use super::code::{MISSING_ACCESS, UNKNOWN_CHANNEL, UNKNOWN_GUILD};
use super::{Call, Rest, RestError};
use crate::discord::Message;
use crate::ids::{ChannelId, MessageId, RoleId, ServerId};

#[derive(Deserialize)]
pub(super) struct WithId<T> {
    pub id: T,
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
    pub async fn gateway(&self) -> Result<GatewayInfo, RestError> {
        self.fetch(Call::bot(Method::GET, "/gateway/bot".into()))
            .await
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
        let body = Once {
            message: message.build(),
            nonce,
            enforce_nonce: true,
        };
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
        self.run(Call::bot(Method::PATCH, path).json(&message.build()))
            .await
    }

    pub async fn is_locked(&self, thread: ChannelId) -> Result<bool, RestError> {
        let path = format!("/channels/{thread}");
        let thread: Value = self.fetch(Call::bot(Method::GET, path)).await?;
        Ok(thread["thread_metadata"]["locked"] == true)
    }

    pub async fn server(&self, server: ServerId) -> Result<Server, RestError> {
        self.fetch(Call::bot(Method::GET, format!("/guilds/{server}")))
            .await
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
        Ok(member
            .roles
            .into_iter()
            .map(|role| RoleId(role.get()))
            .collect())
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
        self.run(Call {
            attempts: 1,
            ..Call::bot(Method::PUT, path)
        })
        .await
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
        Ok(MessageId(
            self.fetch::<WithId<model::MessageId>>(call).await?.id.get(),
        ))
    }
}
