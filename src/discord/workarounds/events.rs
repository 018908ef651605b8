//! Turns serenity's three sorts of interaction into one, and rescues those that it cannot parse.

use hilo::Player;
use serde::Deserialize;
use serenity::all::{
    self as model, ActionRowComponent, ApplicationId, AuthorizingIntegrationOwner, ChannelType,
    Event, Member, MessageFlags, UnknownEvent,
};
use tracing::warn;

use crate::discord::rest::Token;
use crate::discord::{CustomId, Incoming, Interaction, Request, Source};
use crate::ids::{ChannelId, InteractionId, MessageId, RoleId, ServerId};

const THREADS: [ChannelType; 3] =
    [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];

/// `None` for an event that wants no answer.
pub fn read(event: Event) -> Option<Incoming> {
    // The three sorts have these fields in common, but no common type.
    macro_rules! incoming {
        ($it:ident, $source:expr, $member:expr, $message:expr, $installed:expr, $request:expr) => {{
            let (member, message): (Option<&Member>, Option<&model::Message>) = ($member, $message);
            let flags = message.and_then(|message| message.flags).unwrap_or_default();
            let interaction = Interaction {
                player: Player($it.user.id.get()),
                channel: ChannelId($it.channel_id.get()),
                server: $it.guild_id.map(|id| ServerId(id.get())),
                roles: member.map(roles).unwrap_or_default(),
                permissions: member.and_then(|member| member.permissions).unwrap_or_default(),
                bot_permissions: $it.app_permissions.unwrap_or_default(),
                in_thread: $it.channel.is_some_and(|channel| THREADS.contains(&channel.kind)),
                bot_is_member: $it.guild_id.is_some() && $installed,
                on_private_message: flags.contains(MessageFlags::EPHEMERAL),
                request: $request,
            };
            let token = Token {
                application: $it.application_id,
                interaction: InteractionId($it.id.get()),
                secret: $it.token,
                clicked: message.map(|message| MessageId(message.id.get())),
            };
            Some(Incoming { token, source: $source, interaction: Some(interaction) })
        }};
    }
    let interaction = match event {
        Event::InteractionCreate(event) => event.interaction,
        Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => return unreadable(&event),
        _ => return None,
    };
    match interaction {
        model::Interaction::Command(it) => {
            let owners = &it.authorizing_integration_owners.0;
            let is_server = |owner| matches!(owner, &AuthorizingIntegrationOwner::GuildInstall(_));
            let installed = owners.is_empty() || owners.iter().any(is_server);
            let request = Request::Command { name: it.data.name, options: it.data.options };
            incoming!(it, Source::Command, it.member.as_deref(), None, installed, request)
        }
        model::Interaction::Component(it) => {
            let request = click(&it.data.custom_id, None);
            incoming!(it, Source::Button, it.member.as_ref(), Some(&it.message), false, request)
        }
        model::Interaction::Modal(it) => {
            let typed = match it.data.components.iter().flat_map(|row| &row.components).next() {
                Some(ActionRowComponent::InputText(input)) => input.value.clone(),
                _ => None,
            };
            let request = click(&it.data.custom_id, typed);
            incoming!(it, Source::Modal, it.member.as_ref(), it.message.as_deref(), false, request)
        }
        _ => None,
    }
}

fn click(custom_id: &str, typed: Option<String>) -> Request {
    Request::Click { id: CustomId::parse(custom_id), typed: typed.unwrap_or_default() }
}

/// Every member has `@everyone`, whose id is the server's, though Discord does not list it.
fn roles(member: &Member) -> Vec<RoleId> {
    member.roles.iter().map(|role| role.get()).chain([member.guild_id.get()]).map(RoleId).collect()
}

/// Reads just enough to apologise.
fn unreadable(event: &UnknownEvent) -> Option<Incoming> {
    #[derive(Deserialize)]
    struct Envelope {
        id: model::InteractionId,
        application_id: ApplicationId,
        token: String,
        r#type: model::InteractionType,
    }
    let envelope = Envelope::deserialize(&event.value).ok();
    warn!(id = envelope.as_ref().map(|it| it.id.get()), "serenity cannot parse an interaction");
    let Envelope { id, application_id: application, token: secret, r#type } = envelope?;
    let source = match r#type {
        model::InteractionType::Command => Source::Command,
        model::InteractionType::Component => Source::Button,
        model::InteractionType::Modal => Source::Modal,
        _ => return None,
    };
    let token = Token { application, interaction: InteractionId(id.get()), secret, clicked: None };
    Some(Incoming { token, source, interaction: None })
}
