//! Turns serenity's four sorts of interaction into one.

use hilo::Player;
use serenity::all::{
    self as model, ActionRowComponent, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners,
    Event, InteractionContext, Member, MessageFlags, User,
};

use crate::discord::rest::Token;
use crate::discord::{CustomId, Incoming, Interaction, NamedUser, Request, Source, payload};
use crate::ids::{ChannelId, InteractionId, MessageId, ServerId};

/// `None` for an event that wants no answer.
pub fn read(event: Event) -> Option<Incoming> {
    // The four sorts have these fields in common, but no common type.
    macro_rules! incoming {
        ($it:ident, $source:expr, $member:expr, $message:expr, $owners:expr, $context:expr, $request:expr) => {{
            let (member, message): (Option<&Member>, Option<&model::Message>) = ($member, $message);
            let flags = message
                .and_then(|message| message.flags)
                .unwrap_or_default();
            let interaction = Interaction {
                player: Player($it.user.id.get()),
                name: name(member.and_then(|member| member.nick.as_ref()), &$it.user),
                locale: payload::locale(Some(&$it.locale)),
                server_locale: payload::locale($it.guild_locale.as_deref()),
                channel: ChannelId($it.channel_id.get()),
                channel_type: $it.channel.map(|channel| channel.kind).unwrap_or_default(),
                server: $it.guild_id.map(|id| ServerId(id.get())),
                roles: member
                    .map(|it| payload::with_everyone(&it.roles, it.guild_id))
                    .unwrap_or_default(),
                permissions: member
                    .and_then(|member| member.permissions)
                    .unwrap_or_default(),
                bot_permissions: $it.app_permissions.unwrap_or_default(),
                bot_is_member: $it.guild_id.is_some() && installed_in_server($owners),
                in_bot_dm: $context == Some(InteractionContext::BotDm),
                on_private_message: flags.contains(MessageFlags::EPHEMERAL),
                request: $request,
            };
            let token = Token {
                application: $it.application_id,
                interaction: InteractionId($it.id.get()),
                secret: $it.token,
                clicked: message.map(|message| MessageId(message.id.get())),
            };
            Some(Incoming {
                token,
                source: $source,
                interaction: Some(interaction),
                inline: None,
            })
        }};
    }
    let interaction = match event {
        Event::InteractionCreate(event) => event.interaction,
        Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
            return payload::read(event.value.to_string().as_bytes());
        }
        _ => return None,
    };
    match interaction {
        model::Interaction::Command(it) => {
            let resolved = &it.data.resolved;
            let nick = |id| {
                resolved
                    .members
                    .get(id)
                    .and_then(|member| member.nick.as_ref())
            };
            let named = resolved.users.iter().map(|(id, user)| NamedUser {
                player: Player(id.get()),
                name: name(nick(id), user),
                is_bot: user.bot,
            });
            let (named, owners) = (named.collect(), &it.authorizing_integration_owners);
            let request = Request::Command {
                name: it.data.name,
                options: it.data.options,
                named,
            };
            incoming!(
                it,
                Source::Command,
                it.member.as_deref(),
                None,
                owners,
                it.context,
                request
            )
        }
        model::Interaction::Autocomplete(it) => {
            let typed = it
                .data
                .autocomplete()
                .map(|option| option.value.into())
                .unwrap_or_default();
            let (request, owners) = (
                Request::Complete {
                    name: it.data.name,
                    typed,
                },
                &it.authorizing_integration_owners,
            );
            incoming!(
                it,
                Source::Autocomplete,
                it.member.as_deref(),
                None,
                owners,
                it.context,
                request
            )
        }
        model::Interaction::Component(it) => {
            let (request, owners) = (
                click(&it.data.custom_id, None),
                &it.authorizing_integration_owners,
            );
            let (member, message) = (it.member.as_ref(), Some(&*it.message));
            incoming!(
                it,
                Source::Button,
                member,
                message,
                owners,
                it.context,
                request
            )
        }
        model::Interaction::Modal(it) => {
            let typed = match it
                .data
                .components
                .iter()
                .flat_map(|row| &row.components)
                .next()
            {
                Some(ActionRowComponent::InputText(input)) => input.value.clone(),
                _ => None,
            };
            // Serenity drops a modal's owners and context.
            let (request, owners) = (click(&it.data.custom_id, typed), &Default::default());
            let (member, message) = (it.member.as_ref(), it.message.as_deref());
            incoming!(it, Source::Modal, member, message, owners, None, request)
        }
        _ => None,
    }
}

fn click(custom_id: &str, typed: Option<String>) -> Request {
    Request::Click {
        id: CustomId::parse(custom_id),
        typed: typed.unwrap_or_default(),
    }
}

/// The name that Discord itself would show.
pub(super) fn name(nick: Option<&String>, user: &User) -> String {
    nick.or(user.global_name.as_ref())
        .unwrap_or(&user.name)
        .clone()
}

fn installed_in_server(owners: &AuthorizingIntegrationOwners) -> bool {
    let is_server = |owner| matches!(owner, &AuthorizingIntegrationOwner::GuildInstall(_));
    owners.0.is_empty() || owners.0.iter().any(is_server)
}
