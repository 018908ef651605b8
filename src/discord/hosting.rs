//! Whether a contest can be run as asked: the bot can post, and the prize role can be given.

use std::cmp::Reverse;

use hilo::Player;
use serenity::all::Permissions;
use tracing::warn;

use super::Bot;
use super::request::NewContest;
use super::rest::{Role, Server};
use crate::game::{RoleId, ServerId};
use crate::sessions::Caller;

const TO_SEE: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::EMBED_LINKS);

/// What the invite link asks for. Manage Roles is left for those servers to add that want it.
pub const TO_INVITE: Permissions =
    TO_SEE.union(Permissions::SEND_MESSAGES).union(Permissions::SEND_MESSAGES_IN_THREADS);

#[derive(Debug, Clone, Copy)]
pub enum Obstacle {
    /// The bot lacks these in the channel.
    CannotPost(Permissions),
    /// `@everyone`, or a role that belongs to a bot or a subscription.
    NotGivable,
    Host(Lack),
    Bot(Lack),
    CannotCheck,
}

#[derive(Debug, Clone, Copy)]
pub enum Lack {
    ManageRoles,
    /// Their highest role is not above the prize.
    Rank,
}

pub async fn check(bot: &Bot, host: &Caller, contest: &NewContest) -> Result<(), Obstacle> {
    let send = if contest.in_thread {
        Permissions::SEND_MESSAGES_IN_THREADS
    } else {
        Permissions::SEND_MESSAGES
    };
    let missing = (TO_SEE | send) - contest.permissions;
    if !missing.is_empty() && !contest.permissions.administrator() {
        return Err(Obstacle::CannotPost(missing));
    }
    let (Some(prize), Some(id)) = (contest.terms.role, host.server) else { return Ok(()) };
    let looked_up = tokio::try_join!(bot.rest.server(id), bot.rest.roles_of(id, bot.me));
    let (server, own_roles) = looked_up.map_err(|error| {
        warn!("cannot look up a server's roles: {error}");
        Obstacle::CannotCheck
    })?;
    let prize =
        server.roles.iter().find(|role| role.id == prize.0 && !role.managed && role.id != id.0);
    let prize = prize.ok_or(Obstacle::NotGivable)?;
    may_give(&server, id, host.player, &host.roles, prize).map_err(Obstacle::Host)?;
    may_give(&server, id, bot.me, &own_roles, prize).map_err(Obstacle::Bot)
}

fn may_give(
    server: &Server,
    id: ServerId,
    member: Player,
    roles: &[RoleId],
    prize: &Role,
) -> Result<(), Lack> {
    if server.owner_id == member.0 {
        return Ok(());
    }
    let held = || {
        server.roles.iter().filter(|role| role.id == id.0 || roles.contains(&RoleId(role.id.get())))
    };
    let manages = Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR;
    // Of two roles in one position, the older is the higher.
    let rank = |role: &Role| (role.position, Reverse(role.id));
    if !held().any(|role| role.permissions.intersects(manages)) {
        Err(Lack::ManageRoles)
    } else if held().all(|role| rank(role) <= rank(prize)) {
        Err(Lack::Rank)
    } else {
        Ok(())
    }
}
