//! The fake Discord's routes under `/applications`: the application's settings and its commands.

use serde_json::Value;

use super::codes::{application_flag, command_type};
use super::commands::{self, Scope};
use super::limits::require;
use super::refusal::{Answer, ApiError};
use super::routes::parse_id;
use super::values::{has_item, items_of};
use super::{APPLICATION, SERVER, State, payloads};

/// The only application flags that can be changed through the API.
///
/// <https://discord.com/developers/docs/resources/application#edit-current-application>
const EDITABLE_FLAGS: u64 = application_flag::PRESENCE_LIMITED
    | application_flag::GUILD_MEMBERS_LIMITED
    | application_flag::MESSAGE_CONTENT_LIMITED;

/// Answers a call to `/applications/{id}/{subpath}`.
pub fn route(state: &mut State, method: &str, subpath: &[&str], body: &Value) -> Answer {
    match (method, subpath) {
        ("GET", ["commands"]) => Ok(Some(payloads::commands(state, Scope::Global))),
        ("PUT", ["commands"]) => replace_commands(state, Scope::Global, body),
        ("GET" | "PUT", ["guilds", server, "commands"]) if parse_id(server) != SERVER => {
            Err(ApiError::MISSING_ACCESS.ordinary_refusal())
        }
        ("GET", ["guilds", _, "commands"]) => Ok(Some(payloads::commands(state, Scope::Server))),
        ("PUT", ["guilds", _, "commands"]) => replace_commands(state, Scope::Server, body),
        _ => Err(ApiError::NOT_FOUND.violation()),
    }
}

/// Changes the application's settings, for `PATCH /applications/@me`.
pub fn edit(state: &mut State, body: &Value) -> Answer {
    // A "limited intent" is a flag that lets a bot in few servers get restricted data, such as the
    // text of messages.
    if let Some(flags) = body["flags"].as_u64() {
        require(
            flags & !EDITABLE_FLAGS == 0,
            "only the limited intents can be set",
        )?;
        state.message_content_enabled = flags & application_flag::MESSAGE_CONTENT_LIMITED != 0;
    }

    // The keys of this object say where the app can be installed. "1" means on a user's account.
    if let Some(installs) = body.get("integration_types_config") {
        let user_scopes = &installs["1"]["oauth2_install_params"]["scopes"];
        require(!has_item(user_scopes, "bot"), "a user cannot install a bot")?;
        state.user_install = installs.get("1").is_some();
    }

    state.application_changes.push(body.clone());
    Ok(Some(payloads::application(state)))
}

/// Replaces all commands in `scope` with the list in `body`, and returns the new commands.
fn replace_commands(state: &mut State, scope: Scope, body: &Value) -> Answer {
    // Discord refuses a new list that would remove the app's Entry Point command.
    if let Some(old_commands) = state.commands.get(&scope.server_id())
        && has_entry_point(old_commands)
        && !has_entry_point(items_of(body))
    {
        return Err(ApiError::ENTRY_POINT_REMOVED.violation());
    }
    commands::check(body, scope, state.user_install)?;

    let mut new_commands = items_of(body).to_vec();
    for command in &mut new_commands {
        let id = state.clock.snowflake().to_string();
        let kind = command["type"].as_u64().unwrap_or(command_type::CHAT_INPUT);

        command["id"] = id.clone().into();
        command["version"] = id.into();
        command["application_id"] = APPLICATION.to_string().into();
        command["type"] = kind.into();
    }

    state.commands.insert(scope.server_id(), new_commands);
    Ok(Some(payloads::commands(state, scope)))
}

/// Returns whether `commands` has an Entry Point command. Discord creates such a command to start
/// an Activity, which is an app that runs inside Discord's window.
fn has_entry_point(commands: &[Value]) -> bool {
    commands
        .iter()
        .any(|command| command["type"] == command_type::PRIMARY_ENTRY_POINT)
}
