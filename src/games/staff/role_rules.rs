//! Discord's rules for who may give a role:
//! <https://discord.com/developers/docs/topics/permissions#permission-hierarchy>.

use std::cmp::Reverse;

use serenity::all::Permissions;

use crate::bot::Bot;
use crate::discord::rest::{Lane, RestError, Role, Server, code};
use crate::ids::{RoleId, ServerId, UserId};
use crate::store::RoleOutcome;

/// The reason why a member may not give a role.
#[derive(Debug, Clone, Copy)]
pub enum MissingPermission {
    ManageRoles,
    /// A member can give only roles that are below their own highest role.
    HigherRole,
}

pub fn find_role(server: &Server, id: RoleId) -> Option<&Role> {
    server.roles.iter().find(|role| role.id == id.0)
}

/// Returns the reason why `member` may not give the role `prize`, or `None` if they may give it.
pub fn missing_permission(
    server: &Server,
    server_id: ServerId,
    member: UserId,
    member_roles: &[RoleId],
    prize: &Role,
) -> Option<MissingPermission> {
    if server.owner_id == member.0 {
        return None;
    }

    // Every member has the role `@everyone`, whose id is the id of its server.
    let is_held =
        |role: &&Role| role.id == server_id.0 || member_roles.contains(&RoleId(role.id.get()));
    let held_roles: Vec<&Role> = server.roles.iter().filter(is_held).collect();

    let sufficient = Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR;
    if !held_roles
        .iter()
        .any(|role| role.permissions.intersects(sufficient))
    {
        return Some(MissingPermission::ManageRoles);
    }
    if !held_roles.iter().any(|role| is_above(role, prize)) {
        return Some(MissingPermission::HigherRole);
    }
    None
}

/// Whether `role` ranks above `other`. If both roles have the same position, the older role ranks
/// higher. The older role has the lower id.
fn is_above(role: &Role, other: &Role) -> bool {
    (role.position, Reverse(role.id)) > (other.position, Reverse(other.id))
}

/// Asks Discord whether both `host` and the bot may give the role `prize` at this moment. A game
/// can run for months, and in that time its host may lose their permissions or leave the server.
/// `host` is `None` for a host who has run `/forget-me`.
///
/// Returns the reason if the role may not be given, and `None` if it may.
pub async fn check_givers(
    bot: &Bot,
    lane: Lane,
    server_id: ServerId,
    host: Option<UserId>,
    prize: RoleId,
) -> Result<Option<RoleOutcome>, RestError> {
    let Some(host) = host else {
        return Ok(Some(RoleOutcome::HostUnknown));
    };
    let host_roles = match bot.rest.member_roles(lane, server_id, host).await {
        Err(error) if error.has_code(code::UNKNOWN_MEMBER) => {
            return Ok(Some(RoleOutcome::HostMayNot));
        }
        other => other?,
    };
    let lane = lane.for_follow_up();
    let (server, bot_roles) = tokio::try_join!(
        bot.rest.server(lane, server_id),
        bot.rest.member_roles(lane, server_id, bot.me)
    )?;

    let Some(prize) = find_role(&server, prize) else {
        return Ok(Some(RoleOutcome::RoleDeleted));
    };
    if missing_permission(&server, server_id, host, &host_roles, prize).is_some() {
        return Ok(Some(RoleOutcome::HostMayNot));
    }
    let bot_lacks = missing_permission(&server, server_id, bot.me, &bot_roles, prize);
    Ok(bot_lacks.map(|_| RoleOutcome::BotMayNot))
}
