//! The fake Discord's routes under `/guilds`: a server, its members and their roles. Discord's
//! API calls a server a guild.

use super::refusal::{Answer, ApiError, Refusal};
use super::routes::parse_id;
use super::user::SERVER_WITHOUT_BOT;
use super::{APPLICATION, State, payloads, permission, role};

/// Answers a call to `/guilds/{server}/{subpath}`.
pub fn route(state: &mut State, method: &str, server: u64, subpath: &[&str]) -> Answer {
    if state.removed || server == SERVER_WITHOUT_BOT {
        return Err(ApiError::MISSING_ACCESS.ordinary_refusal());
    }

    match (method, subpath) {
        ("GET", []) => Ok(Some(payloads::server(state, server))),
        // The bot's user has the same id as the application.
        ("GET", ["members", id]) if parse_id(id) == APPLICATION => {
            let bot_role = role::in_server(role::BOT, server);
            Ok(Some(payloads::member(APPLICATION, &[bot_role])))
        }
        (_, ["members", id, ..]) if has_left(state, server, parse_id(id)) => {
            Err(ApiError::UNKNOWN_MEMBER.ordinary_refusal())
        }
        ("GET", ["members", id]) => {
            let member_id = parse_id(id);
            let roles = state.roles_of(server, member_id);
            Ok(Some(payloads::member(member_id, roles)))
        }
        ("PUT", ["members", member_id, "roles", role_id]) => {
            give_role(state, server, parse_id(member_id), parse_id(role_id))
        }
        ("DELETE", ["members", member_id, "roles", role_id]) => {
            remove_role(state, server, parse_id(member_id), parse_id(role_id))
        }
        _ => Err(ApiError::NOT_FOUND.violation()),
    }
}

/// Returns whether the member has left the server. Such a member has the entry `None`. A member
/// without any entry is still in the server, and has no roles.
fn has_left(state: &mut State, server: u64, member_id: u64) -> bool {
    state.members_of(server).get(&member_id) == Some(&None)
}

/// Gives a role to a member. Giving a role that the member already has is not an error.
fn give_role(state: &mut State, server: u64, member_id: u64, role_id: u64) -> Answer {
    check_bot_may_manage(state, server, role_id)?;

    let mut roles = roles_without(state, server, member_id, role_id);
    roles.push(role_id);
    state.members_of(server).insert(member_id, Some(roles));
    state.roles_given.push((member_id, role_id));
    Ok(None)
}

/// Removes a role from a member. Removing a role that the member does not have is not an error.
fn remove_role(state: &mut State, server: u64, member_id: u64, role_id: u64) -> Answer {
    check_bot_may_manage(state, server, role_id)?;

    let roles = roles_without(state, server, member_id, role_id);
    state.members_of(server).insert(member_id, Some(roles));
    Ok(None)
}

/// Returns all roles of a member except `role_id`.
fn roles_without(state: &State, server: u64, member_id: u64, role_id: u64) -> Vec<u64> {
    let mut roles = state.roles_of(server, member_id).to_vec();
    roles.retain(|&id| id != role_id);
    roles
}

/// Checks that the bot has Manage Roles, and that the role is below the bot's own role.
///
/// <https://discord.com/developers/docs/topics/permissions#permission-hierarchy>
fn check_bot_may_manage(state: &State, server: u64, role_id: u64) -> Result<(), Refusal> {
    // In a fake server, only `@everyone` and `WINNER` are below the bot's role, and `@everyone`
    // cannot be given.
    let is_below_bot = role_id == role::in_server(role::WINNER, server);

    if state.bot_may(permission::MANAGE_ROLES) && is_below_bot {
        Ok(())
    } else {
        Err(ApiError::MISSING_PERMISSIONS.ordinary_refusal())
    }
}
