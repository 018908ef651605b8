//! The bot's own application, and its commands.

use std::collections::HashMap;

use hilo::Player;
use hyper::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ApplicationFlags, ApplicationId, UserId};

use super::routes::WithId;
use super::{Call, Rest, RestError};
use crate::discord::PortalSettings;
use crate::ids::ServerId;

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
        self.integration_types_config
            .as_ref()
            .is_some_and(|types| types.contains_key("1"))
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
        let install = self
            .integration_types_config
            .as_ref()
            .and_then(|types| types.get("0"));
        let bits = install.and_then(|it| it["oauth2_install_params"]["permissions"].as_str());
        bits.and_then(|bits| bits.parse().ok()).unwrap_or(0)
    }

    pub fn has_endpoint(&self) -> bool {
        self.interactions_endpoint_url
            .as_ref()
            .is_some_and(|url| !url.is_empty())
    }

    fn commands_path(&self, server: Option<ServerId>) -> String {
        let scope = server
            .map(|server| format!("/guilds/{server}"))
            .unwrap_or_default();
        format!("/applications/{}{scope}/commands", self.id)
    }

    pub fn bot(&self) -> Player {
        Player(self.bot.as_ref().map_or(self.id.get(), |bot| bot.id.get()))
    }
}

impl Rest {
    pub async fn application(&self) -> Result<Application, RestError> {
        self.fetch(Call::bot(Method::GET, "/applications/@me".into()))
            .await
    }

    /// Offers both kinds of install, and adds to what is asked for and switched on. It takes
    /// nothing away.
    pub async fn set_up(
        &self,
        application: &Application,
        wanted: PortalSettings,
    ) -> Result<(), RestError> {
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
        self.run(Call::bot(Method::PATCH, "/applications/@me".into()).json(&changes))
            .await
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
        self.run(Call::bot(Method::PUT, application.commands_path(server)).json(commands))
            .await
    }
}
