//! Reads an interaction from Discord's JSON: only the parts that Hilo uses, and in one pass.

use std::collections::HashMap;

use hilo::Player;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use serenity::all::{
    self as model, ApplicationId, ChannelType, CommandDataOption, InteractionContext,
    InteractionType, MessageFlags, Permissions, UserId,
};
use tracing::warn;

use super::rest::Token;
use super::{CustomId, Incoming, Interaction, NamedUser, Request, Source};
use crate::i18n::Locale;
use crate::ids::{ChannelId, InteractionId, MessageId, RoleId, ServerId};

#[derive(Deserialize)]
struct Payload {
    id: model::InteractionId,
    application_id: ApplicationId,
    token: String,
    r#type: InteractionType,
    data: Data,
    guild_id: Option<model::GuildId>,
    channel_id: Option<model::ChannelId>,
    channel: Option<Channel>,
    member: Option<Member>,
    user: Option<User>,
    message: Option<Message>,
    app_permissions: Option<Permissions>,
    authorizing_integration_owners: Option<Owners>,
    context: Option<InteractionContext>,
    locale: Option<String>,
    guild_locale: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Data {
    name: String,
    options: Value,
    resolved: Option<Resolved>,
    custom_id: String,
    components: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Resolved {
    users: HashMap<UserId, User>,
    members: HashMap<UserId, Member>,
}

#[derive(Deserialize)]
struct Channel {
    id: model::ChannelId,
    r#type: ChannelType,
}

#[derive(Deserialize)]
struct Member {
    user: Option<User>,
    nick: Option<String>,
    roles: Vec<model::RoleId>,
    permissions: Option<Permissions>,
}

#[derive(Deserialize)]
struct User {
    id: UserId,
    username: String,
    global_name: Option<String>,
    #[serde(default)]
    bot: bool,
}

#[derive(Deserialize)]
struct Message {
    id: model::MessageId,
    channel_id: Option<model::ChannelId>,
    flags: Option<MessageFlags>,
}

/// Whose install it came through.
#[derive(Deserialize)]
struct Owners {
    #[serde(rename = "0")]
    server: Option<IgnoredAny>,
    #[serde(rename = "1")]
    user: Option<IgnoredAny>,
}

/// Enough to apologise for one that cannot be read.
#[derive(Deserialize)]
struct Envelope {
    id: model::InteractionId,
    application_id: ApplicationId,
    token: String,
    r#type: InteractionType,
}

/// `None` if it is nothing that Hilo answers.
pub(super) fn read(json: &[u8]) -> Option<Incoming> {
    let error = match serde_json::from_slice(json).and_then(Payload::into_incoming) {
        Ok(incoming) => return incoming,
        Err(error) => error.to_string(),
    };
    // What the error quotes may be something that a player typed.
    let cause: String = error.split('"').step_by(2).collect();
    let Envelope {
        id,
        application_id: application,
        token: secret,
        r#type,
    } = serde_json::from_slice(json).ok()?;
    let source = source(r#type)?;
    warn!(%id, "cannot read an interaction: {cause:?}");
    let token = Token {
        application,
        interaction: InteractionId(id.get()),
        secret,
        clicked: None,
    };
    Some(Incoming {
        token,
        source,
        interaction: None,
        inline: None,
    })
}

fn source(kind: InteractionType) -> Option<Source> {
    match kind {
        InteractionType::Command => Some(Source::Command),
        InteractionType::Component => Some(Source::Button),
        InteractionType::Autocomplete => Some(Source::Autocomplete),
        InteractionType::Modal => Some(Source::Modal),
        _ => None,
    }
}

/// English, for a code that Hilo has no catalogue for.
pub(super) fn locale(code: Option<&str>) -> Locale {
    code.and_then(Locale::of).unwrap_or_default()
}

impl User {
    /// The name that Discord itself would show.
    fn name(&self, member: Option<&Member>) -> String {
        let nick = member.and_then(|member| member.nick.as_ref());
        nick.or(self.global_name.as_ref())
            .unwrap_or(&self.username)
            .clone()
    }
}

/// Every member has `@everyone`, whose id is the server's, though Discord does not list it.
pub(super) fn with_everyone(roles: &[model::RoleId], server: model::GuildId) -> Vec<RoleId> {
    roles
        .iter()
        .map(|role| role.get())
        .chain([server.get()])
        .map(RoleId)
        .collect()
}

impl Payload {
    fn into_incoming(self) -> serde_json::Result<Option<Incoming>> {
        let Some(source) = source(self.r#type) else {
            return Ok(None);
        };
        let (member, message) = (self.member.as_ref(), self.message.as_ref());
        let user = member
            .and_then(|member| member.user.as_ref())
            .or(self.user.as_ref());
        let user = user.ok_or_else(|| serde::de::Error::missing_field("user"))?;
        let channel = self
            .channel_id
            .or(self.channel.as_ref().map(|channel| channel.id));
        let channel = channel.or(message.and_then(|message| message.channel_id));
        let owners = self.authorizing_integration_owners;
        let by_user_alone = owners.is_some_and(|it| it.server.is_none() && it.user.is_some());
        let flags = message
            .and_then(|message| message.flags)
            .unwrap_or_default();
        let roles = member
            .zip(self.guild_id)
            .map(|(it, server)| with_everyone(&it.roles, server));
        let interaction = Interaction {
            request: self.data.into_request(source)?,
            player: Player(user.id.get()),
            name: user.name(member),
            locale: locale(self.locale.as_deref()),
            server_locale: locale(self.guild_locale.as_deref()),
            // Games are kept by channel. With none, the player's own id stands in for one.
            channel: ChannelId(channel.map_or(user.id.get(), model::ChannelId::get)),
            channel_type: self
                .channel
                .map(|channel| channel.r#type)
                .unwrap_or_default(),
            server: self.guild_id.map(|id| ServerId(id.get())),
            roles: roles.unwrap_or_default(),
            permissions: member
                .and_then(|member| member.permissions)
                .unwrap_or_default(),
            bot_permissions: self.app_permissions.unwrap_or_default(),
            bot_is_member: self.guild_id.is_some() && !by_user_alone,
            in_bot_dm: self.context == Some(InteractionContext::BotDm),
            on_private_message: flags.contains(MessageFlags::EPHEMERAL),
        };
        let token = Token {
            application: self.application_id,
            interaction: InteractionId(self.id.get()),
            secret: self.token,
            clicked: message.map(|message| MessageId(message.id.get())),
        };
        Ok(Some(Incoming {
            token,
            source,
            interaction: Some(interaction),
            inline: None,
        }))
    }
}

impl Data {
    fn into_request(self, source: Source) -> serde_json::Result<Request> {
        if source == Source::Autocomplete {
            let typed = focused(&self.options).unwrap_or_default().into();
            return Ok(Request::Complete {
                name: self.name,
                typed,
            });
        } else if source != Source::Command {
            let typed = self.components[0]["components"][0]["value"]
                .as_str()
                .unwrap_or_default();
            return Ok(Request::Click {
                id: CustomId::parse(&self.custom_id),
                typed: typed.into(),
            });
        }
        let Resolved { users, members } = self.resolved.unwrap_or_default();
        let named = users.iter().map(|(id, user)| NamedUser {
            player: Player(id.get()),
            name: user.name(members.get(id)),
            is_bot: user.bot,
        });
        let options = Vec::<CommandDataOption>::deserialize(options(&self.options))?;
        Ok(Request::Command {
            name: self.name,
            options,
            named: named.collect(),
        })
    }
}

/// Gives each subcommand a list of options, if only an empty one, since serenity insists on that.
fn options(raw: &Value) -> Value {
    let option = |raw: &Value| {
        let (name, kind, value) = (&raw["name"], &raw["type"], &raw["value"]);
        json!({ "name": name, "type": kind, "value": value, "options": options(&raw["options"]) })
    };
    raw.as_array().into_iter().flatten().map(option).collect()
}

/// What stands in the option that is being typed.
fn focused(options: &Value) -> Option<&str> {
    options
        .as_array()?
        .iter()
        .find_map(|option| match option["focused"] == true {
            true => option["value"].as_str(),
            false => focused(&option["options"]),
        })
}
