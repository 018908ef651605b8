//! The routes that Hilo calls, and the parts of their answers that it reads.

use std::collections::HashMap;

use hilo::Player;
use hyper::Method;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serenity::all::{
    self as model, ApplicationId, CreateCommand, CreateInteractionResponse, Permissions, UserId,
};
use tokio::time::Instant;

use super::{Call, Rest, RestError};
use crate::discord::Message;
use crate::ids::{ChannelId, InteractionId, MessageId, RoleId, ServerId};

/// What it takes to answer one interaction. It has no `Debug`, so it cannot be logged.
pub struct Token {
    pub application: ApplicationId,
    pub interaction: InteractionId,
    pub secret: String,
    /// The message whose button was clicked.
    pub clicked: Option<MessageId>,
}

impl Token {
    /// A follow-up, or with `None` the message of the first response.
    fn message(&self, id: Option<MessageId>) -> String {
        let id = id.map_or("@original".into(), |id| id.to_string());
        format!("/webhooks/{}/{}/messages/{id}", self.application, self.secret)
    }
}

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    #[serde(default)]
    pub name: String,
    bot: Option<WithId<UserId>>,
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
}

impl Application {
    pub fn allows_user_install(&self) -> bool {
        self.integration_types_config.as_ref().is_some_and(|types| types.contains_key("1"))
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

    pub async fn gateway(&self) -> Result<GatewayInfo, RestError> {
        self.fetch(Call::bot(Method::GET, "/gateway/bot".into())).await
    }

    /// Replaces all commands, globally or in one server.
    pub async fn set_commands(
        &self,
        application: &Application,
        server: Option<ServerId>,
        commands: &[CreateCommand],
    ) -> Result<(), RestError> {
        let scope = server.map(|server| format!("/guilds/{server}")).unwrap_or_default();
        let path = format!("/applications/{}{scope}/commands", application.id);
        self.send(Call::bot(Method::PUT, path).json(commands)).await.map(drop)
    }

    pub async fn callback(
        &self,
        token: &Token,
        callback: CreateInteractionResponse,
        deadline: Instant,
    ) -> Result<(), RestError> {
        let path = format!("/interactions/{}/{}/callback", token.interaction, token.secret);
        let call = Call::interaction(Method::POST, path).json(&callback);
        self.send(Call { deadline: Some(deadline), ..call }).await.map(drop)
    }

    pub async fn follow_up(
        &self,
        token: &Token,
        message: Message,
        private: bool,
    ) -> Result<MessageId, RestError> {
        let path = format!("/webhooks/{}/{}", token.application, token.secret);
        self.create(Call::interaction(Method::POST, path).json(&message.build().ephemeral(private)))
            .await
    }

    pub async fn edit_response(
        &self,
        token: &Token,
        id: Option<MessageId>,
        message: Message,
    ) -> Result<(), RestError> {
        self.send(Call::interaction(Method::PATCH, token.message(id)).json(&message.build()))
            .await
            .map(drop)
    }

    pub async fn delete_response(&self, token: &Token) -> Result<(), RestError> {
        self.send(Call::interaction(Method::DELETE, token.message(None))).await.map(drop)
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
        self.create(Call::bot(Method::POST, format!("/channels/{channel}/messages")).json(&body))
            .await
    }

    pub async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: Message,
    ) -> Result<(), RestError> {
        let path = format!("/channels/{channel}/messages/{id}");
        self.send(Call::bot(Method::PATCH, path).json(&message.build())).await.map(drop)
    }

    pub async fn is_locked(&self, thread: ChannelId) -> Result<bool, RestError> {
        let path = format!("/channels/{thread}");
        let thread: serde_json::Value = self.fetch(Call::bot(Method::GET, path)).await?;
        Ok(thread["thread_metadata"]["locked"] == true)
    }

    pub async fn server(&self, server: ServerId) -> Result<Server, RestError> {
        self.fetch(Call::bot(Method::GET, format!("/guilds/{server}"))).await
    }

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
        self.send(Call::bot(Method::PUT, path)).await.map(drop)
    }

    async fn create(&self, call: Call) -> Result<MessageId, RestError> {
        Ok(MessageId(self.fetch::<WithId<model::MessageId>>(call).await?.id.get()))
    }
}
