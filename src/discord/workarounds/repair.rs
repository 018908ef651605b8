//! Reads the interactions that serenity refuses though Discord's schema allows them.
//!
//! Its models insist on fields that are optional, and fail on parts that Hilo never looks at, such
//! as a button of the clicked message. So it is given a second go with just what Hilo reads.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::Interaction;

/// An error says what is wrong, and quotes no value.
pub fn reparse(raw: &Value) -> Result<Interaction, String> {
    let (member, message, data) = (&raw["member"], &raw["message"], &raw["data"]);
    let user = user(if member.is_object() { &member["user"] } else { &raw["user"] });
    // Games are kept by channel. With none, the player's own id stands in for one.
    let channels = [&raw["channel_id"], &raw["channel"]["id"], &message["channel_id"], &user["id"]];
    let channel = channels.into_iter().find(|id| !id.is_null());
    let mut plain = json!({
        "channel_id": channel, "user": user, "version": 1, "entitlements": [],
        "attachment_size_limit": 0, "locale": raw["locale"].as_str().unwrap_or("en-US"),
        "data": {
            "id": data["id"], "name": data["name"], "type": data["type"],
            "options": options(&data["options"]), "custom_id": data["custom_id"],
            "component_type": data["component_type"], "components": data["components"],
        },
    });
    let kept = ["id", "application_id", "type", "token", "guild_id", "app_permissions"];
    for field in kept.into_iter().chain(["authorizing_integration_owners"]) {
        if let Some(value) = raw.get(field).filter(|value| !value.is_null()) {
            plain[field] = value.clone();
        }
    }
    if let Some(kind) = raw["channel"].get("type") {
        plain["channel"] = json!({ "id": channel, "type": kind });
    }
    if member.is_object() {
        plain["member"] = json!({
            "user": user, "nick": member["nick"], "roles": member["roles"],
            "permissions": member["permissions"], "deaf": false, "mute": false, "flags": 0,
        });
    }
    if message.is_object() {
        plain["message"] = json!({
            "id": message["id"], "flags": message["flags"], "channel_id": channel, "author": user,
            "content": "", "timestamp": "2015-01-01T00:00:00Z", "tts": false, "pinned": false,
            "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [],
            "embeds": [], "type": 0,
        });
    }
    let unquoted = |error: serde_json::Error| error.to_string().split('"').step_by(2).collect();
    Interaction::deserialize(plain).map_err(unquoted)
}

fn user(raw: &Value) -> Value {
    json!({ "id": raw["id"], "username": raw["username"], "global_name": raw["global_name"] })
}

/// Gives each subcommand a list of options, if only an empty one.
fn options(raw: &Value) -> Value {
    let option = |raw: &Value| {
        let (name, kind, value) = (&raw["name"], &raw["type"], &raw["value"]);
        json!({ "name": name, "type": kind, "value": value, "options": options(&raw["options"]) })
    };
    raw.as_array().into_iter().flatten().map(option).collect()
}
