//! The objects that Discord sends, with the fields its documentation gives them.

use serde_json::{Value, json};

use super::{
    APPLICATION, INTERACTION_TOKEN, Message, OTHER_BOT, OWNER, Place, SERVER, State, Thread, User,
    may, role,
};

pub const LONG_AGO: &str = "2026-01-01T00:00:00.000000+00:00";

pub fn name(id: u64) -> String {
    format!("Player{:04}", id % 10_000)
}

pub fn user(id: u64) -> Value {
    json!({
        "id": id.to_string(), "username": format!("user{}", id % 10_000), "discriminator": "0",
        "global_name": name(id), "avatar": null, "public_flags": 0, "bot": id == APPLICATION || id == OTHER_BOT,
    })
}

pub fn member(id: u64, roles: &[u64]) -> Value {
    let roles: Vec<_> = roles.iter().map(u64::to_string).collect();
    json!({
        "user": user(id), "roles": roles, "nick": null, "avatar": null, "joined_at": LONG_AGO,
        "deaf": false, "mute": false, "pending": false, "flags": 0,
    })
}

pub fn application(state: &State) -> Value {
    let on_server = json!({ "oauth2_install_params": {
        "scopes": ["applications.commands"], "permissions": may::MANAGE_ROLES.to_string(),
    } });
    let installs = if state.user_install {
        json!({ "0": on_server, "1": {} })
    } else {
        json!({ "0": on_server })
    };
    json!({
        "id": APPLICATION.to_string(), "name": "Hilo", "description": "", "icon": null,
        "flags": u64::from(state.content_switch) << 19,
        "bot_public": true, "bot_require_code_grant": false, "team": null,
        "verify_key": super::endpoint::public_key(),
        "bot": user(APPLICATION), "integration_types_config": installs,
        "interactions_endpoint_url": state.endpoint_url,
    })
}

/// Discord fills in some fields of a command, and leaves out others that are at their default.
pub fn commands(state: &State, server: Option<u64>) -> Value {
    fn tidy(entry: &mut Value) {
        let fields = entry.as_object_mut().unwrap();
        fields.retain(|_, value| ![json!(false), json!([]), json!({})].contains(value));
        for key in ["name_localizations", "description_localizations"] {
            fields.entry(key).or_insert(Value::Null);
        }
        fields
            .get_mut("options")
            .and_then(Value::as_array_mut)
            .into_iter()
            .flatten()
            .for_each(tidy);
    }
    let mut commands = state.commands.get(&server).cloned().unwrap_or_default();
    for command in &mut commands {
        tidy(command);
        (command["nsfw"], command["dm_permission"]) = (false.into(), true.into());
        if let Some(server) = server {
            (command["guild_id"], command["integration_types"]) =
                (server.to_string().into(), json!([0]));
        }
    }
    commands.into()
}

pub fn ready(session: usize, shard: [u64; 2], url: &str) -> Value {
    json!({
        "v": 10, "user": user(APPLICATION), "guilds": [], "session_id": session.to_string(),
        "resume_gateway_url": url, "shard": shard,
        "application": { "id": APPLICATION.to_string(), "flags": 0 },
    })
}

pub fn server(state: &State) -> Value {
    let roles = [
        (SERVER, may::VIEW | may::SEND),
        (role::WINNER, 0),
        (role::BOT, state.bot_permissions),
        (role::VIP, 0),
        (role::STAFF, may::MANAGE_SERVER | may::MANAGE_ROLES),
    ];
    let role = |(position, (id, permissions)): (usize, (u64, u64))| {
        json!({
            "id": id.to_string(), "name": "role", "position": position, "color": 0, "flags": 0,
            "permissions": permissions.to_string(), "managed": id == role::BOT, "hoist": false,
            "mentionable": false,
        })
    };
    let roles: Vec<_> = roles.into_iter().enumerate().map(role).collect();
    json!({ "id": SERVER.to_string(), "name": "Server", "owner_id": OWNER.to_string(), "roles": roles })
}

pub fn thread(id: u64, thread: Thread) -> Value {
    json!({
        "id": id.to_string(), "guild_id": SERVER.to_string(), "name": "games", "flags": 0,
        "type": if thread == Thread::Private { 12 } else { 11 },
        "thread_metadata": {
            "archived": thread == Thread::Archived, "locked": thread == Thread::Locked,
            "auto_archive_duration": 60, "archive_timestamp": LONG_AGO,
        },
    })
}

pub fn message(message: &Message) -> Value {
    let mut payload = json!({
        "id": message.id.to_string(), "channel_id": message.channel.to_string(), "type": 20,
        "author": user(APPLICATION), "timestamp": LONG_AGO, "edited_timestamp": null, "tts": false,
        "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [],
        "pinned": false, "application_id": APPLICATION.to_string(),
        "webhook_id": APPLICATION.to_string(),
        "flags": if message.private_to.is_some() { 64 } else { 0 },
    });
    for field in ["content", "embeds", "components"] {
        payload[field] = message.body[field].clone();
    }
    payload
}

pub fn interaction_token(id: u64) -> String {
    // As long as a real one.
    format!("{INTERACTION_TOKEN}{id:x<200}")
}

pub fn interaction(id: u64, kind: u8, data: Value, by: &User, app_permissions: u64) -> Value {
    let (channel_type, owners) = match by.place {
        Place::Server(server) => (0, json!({ "0": server.to_string() })),
        Place::Voice => (2, json!({ "0": SERVER.to_string() })),
        Place::Thread => (11, json!({ "0": SERVER.to_string() })),
        Place::BotDm => (1, json!({ "0": "0" })),
        Place::GroupDm => (3, json!({ "1": by.id.to_string() })),
        Place::ServerWithoutBot => (0, json!({ "1": by.id.to_string() })),
    };
    let mut payload = json!({
        "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind,
        "token": interaction_token(id), "version": 1, "locale": by.locale, "entitlements": [],
        "attachment_size_limit": 10_485_760, "app_permissions": app_permissions.to_string(),
        "context": by.place.context(), "authorizing_integration_owners": owners,
        "channel_id": by.channel.to_string(),
        "channel": { "id": by.channel.to_string(), "type": channel_type, "name": "games", "flags": 0 },
    });
    payload["data"] = data;
    if let Some(server) = by.place.server() {
        payload["guild_id"] = server.to_string().into();
        payload["guild_locale"] = by.server_locale.into();
        payload["channel"]["guild_id"] = server.to_string().into();
        payload["member"] = member(by.id, &by.roles);
        payload["member"]["nick"] = by.nick.clone().into();
        payload["member"]["permissions"] = by.permissions.to_string().into();
    } else {
        payload["user"] = user(by.id);
    }
    payload
}
