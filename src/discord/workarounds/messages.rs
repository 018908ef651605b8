//! Picks the typed numbers out of serenity's messages, and out of those that it could not parse.

use hilo::Player;
use serde::Deserialize;
use serenity::all::{self as model, Event, MessageType, User};

use super::events::name;
use crate::discord::TypedNumber;
use crate::discord::chat::number_in;
use crate::discord::payload::with_everyone;
use crate::ids::{ChannelId, MessageId, ServerId};

/// The parts of a message that Hilo reads.
#[derive(Deserialize)]
struct Message {
    id: model::MessageId,
    channel_id: model::ChannelId,
    guild_id: model::GuildId,
    author: User,
    /// A webhook's message has none.
    member: Member,
    content: String,
    r#type: MessageType,
}

#[derive(Deserialize)]
struct Member {
    nick: Option<String>,
    roles: Vec<model::RoleId>,
}

pub fn read(event: &Event) -> Option<TypedNumber> {
    let it = match event {
        Event::MessageCreate(event) => {
            let it = &event.message;
            let member = number_in(&it.content).and(it.member.as_ref())?;
            Message {
                id: it.id,
                channel_id: it.channel_id,
                guild_id: it.guild_id?,
                author: it.author.clone(),
                member: Member {
                    nick: member.nick.clone(),
                    roles: member.roles.clone(),
                },
                content: it.content.clone(),
                r#type: it.kind,
            }
        }
        // Such as a reply to a message with a newer sort of component in it.
        Event::Unknown(event) if event.kind == "MESSAGE_CREATE" => {
            Message::deserialize(&event.value).ok()?
        }
        _ => return None,
    };
    let is_talk = matches!(it.r#type, MessageType::Regular | MessageType::InlineReply);
    Some(TypedNumber {
        number: number_in(&it.content).filter(|_| is_talk && !it.author.bot)?,
        id: MessageId(it.id.get()),
        channel: ChannelId(it.channel_id.get()),
        server: ServerId(it.guild_id.get()),
        player: Player(it.author.id.get()),
        name: name(it.member.nick.as_ref(), &it.author),
        roles: with_everyone(&it.member.roles, it.guild_id),
    })
}
