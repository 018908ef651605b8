//! A person at Discord's client.

use serde_json::{Value, json};

use super::{Discord, Message, Reply, SERVER, TestClock, commands, list, may, payloads, text};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Server(u64),
    Thread,
    /// A voice channel's chat.
    Voice,
    BotDm,
    GroupDm,
    /// Reached through a user install.
    ServerWithoutBot,
}

impl Place {
    pub(super) fn server(self) -> Option<u64> {
        match self {
            Self::Server(server) => Some(server),
            Self::Thread | Self::Voice => Some(SERVER),
            Self::ServerWithoutBot => Some(SERVER + 999),
            Self::BotDm | Self::GroupDm => None,
        }
    }

    pub(super) fn context(self) -> u8 {
        match self {
            Self::BotDm => 1,
            Self::GroupDm => 2,
            _ => 0,
        }
    }

    pub(super) fn install(self) -> u8 {
        matches!(self, Self::GroupDm | Self::ServerWithoutBot).into()
    }
}

#[derive(Clone)]
pub struct User {
    pub(super) discord: Discord,
    pub id: u64,
    pub nick: Option<String>,
    pub locale: &'static str,
    /// That of the server that they are in.
    pub server_locale: &'static str,
    pub channel: u64,
    pub place: Place,
    pub roles: Vec<u64>,
    pub permissions: u64,
    /// The gateway sessions that get this user's interactions, counted from the first Identify.
    /// With an endpoint they are processes. If empty, the shard formula picks one.
    pub via: Vec<usize>,
}

impl Discord {
    /// Member number `n` of the server, in its main channel.
    pub fn user(&self, n: u64) -> User {
        User {
            discord: self.clone(),
            id: 200_000_000_000_000_000 + n,
            nick: None,
            locale: "en-US",
            server_locale: "en-US",
            channel: 600_000_000_000_000_000,
            place: Place::Server(SERVER),
            roles: Vec::new(),
            permissions: may::CHAT,
            via: Vec::new(),
        }
    }
}

/// Each action is sent at once; its future only waits for the reply.
impl User {
    /// The clock that the ids of this user's interactions come from.
    pub fn clock(&self) -> &TestClock {
        &self.discord.clock
    }

    /// The same user, changed.
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut user = self.clone();
        change(&mut user);
        user
    }

    /// The display name, which is the same in every server unless there is a `nick`.
    pub fn name(&self) -> String {
        payloads::name(self.id)
    }

    /// Whether Discord makes every response to this user private.
    pub(super) fn is_forced_private(&self) -> bool {
        let needed = may::USE_EXTERNAL_APPS | may::SEND;
        self.place == Place::ServerWithoutBot && self.permissions & needed != needed
    }

    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    pub fn slash(&self, line: &str) -> impl Future<Output = Reply> + use<> {
        self.send(self.command(line))
    }

    /// Types a command up to the end of its last option, and gives the suggestions for that.
    pub async fn suggestions(&self, line: &str) -> Vec<(String, String)> {
        let mut payload = self.command(line);
        payload["type"] = 4.into();
        let options = payload["data"]["options"][0]["options"]
            .as_array_mut()
            .unwrap();
        options.last_mut().unwrap()["focused"] = true.into();
        let choices = self.send(payload).await.modal.expect("suggestions");
        let choice = |it: &Value| (text(&it["name"]).into(), text(&it["value"]).into());
        list(&choices["choices"]).iter().map(choice).collect()
    }

    /// Presses a button on `message` as this user last saw it.
    pub fn click(&self, message: &Message, label: &str) -> impl Future<Output = Reply> + use<> {
        let button = message.buttons().find(|&(shown, _)| shown == label);
        let (_, id) = button.unwrap_or_else(|| panic!("no button {label} on:\n{}", message.text()));
        self.send(self.button(message, id))
    }

    /// Fills in the modal that `opened` brought up from a button on `message`.
    pub fn submit(
        &self,
        opened: &Reply,
        message: &Message,
        typed: &str,
    ) -> impl Future<Output = Reply> + use<> {
        self.send(self.submission(opened, message, typed))
    }

    pub fn submission(&self, opened: &Reply, message: &Message, typed: &str) -> Value {
        let modal = opened.modal.as_ref().expect("a modal");
        let input = &modal["components"][0]["components"][0];
        let row = json!({ "type": 1, "components": [{ "type": 4, "custom_id": input["custom_id"], "value": typed }] });
        let data = json!({ "custom_id": modal["custom_id"], "components": [row] });
        self.interaction(5, data, Some(message))
    }

    /// Presses Guess and types into the modal.
    pub async fn type_guess(&self, message: &Message, typed: impl ToString) -> Reply {
        let opened = self.click(message, "Guess").await;
        self.submit(&opened, message, &typed.to_string()).await
    }

    pub fn command(&self, line: &str) -> Value {
        let data = commands::typed(&self.discord.state(), self, line);
        self.interaction(2, data, None)
    }

    /// Delivers a payload under another id, and so as if from another moment.
    pub fn send_as(&self, id: u64, mut payload: Value) -> impl Future<Output = Reply> + use<> {
        payload["id"] = id.to_string().into();
        payload["token"] = payloads::interaction_token(id).into();
        self.send(payload)
    }

    pub fn button(&self, message: &Message, custom_id: &str) -> Value {
        self.interaction(
            3,
            json!({ "component_type": 2, "custom_id": custom_id }),
            Some(message),
        )
    }

    fn interaction(&self, kind: u8, data: Value, on: Option<&Message>) -> Value {
        let permissions = self.discord.state().bot_permissions;
        if !self.roles.is_empty() {
            self.discord
                .state()
                .members
                .insert(self.id, Some(self.roles.clone()));
        }
        let id = self.discord.clock.snowflake();
        let mut payload = payloads::interaction(id, kind, data, self, permissions);
        if let Some(message) = on {
            assert!(
                message.private_to.is_none_or(|user| user == self.id),
                "someone else's private message"
            );
            payload["message"] = payloads::message(message);
        }
        payload
    }

    /// Delivers a payload from [`command`](Self::command) or [`button`](Self::button).
    pub fn send(&self, payload: Value) -> impl Future<Output = Reply> + use<> {
        self.discord.deliver(self, payload)
    }
}
