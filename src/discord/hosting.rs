//! Whether a contest can be run as asked: the bot can post, and the prize role can be given.

use std::cmp::Reverse;

use hilo::Player;
use serenity::all::Permissions;
use tracing::warn;

use super::Bot;
use super::request::NewContest;
use super::rest::{MISSING_ACCESS, RestError, Role, Server};
use crate::game::{ChannelId, RoleId, ServerId};
use crate::sessions::Caller;

const TO_SEE: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::EMBED_LINKS);

/// What the invite link asks for. Manage Roles is left for those servers to add that want it.
pub const TO_INVITE: Permissions =
    TO_SEE.union(Permissions::SEND_MESSAGES).union(Permissions::SEND_MESSAGES_IN_THREADS);

#[derive(Debug, Clone, Copy)]
pub enum Obstacle {
    /// The bot lacks these in the channel.
    CannotPost(Permissions),
    /// The thread is private, and the bot was not added to it.
    NotInThread,
    LockedThread,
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
    check_channel(bot, host.channel, contest).await?;
    let (Some(prize), Some(id)) = (contest.terms.role, host.server) else { return Ok(()) };
    let looked_up = tokio::try_join!(bot.rest.server(id), bot.rest.roles_of(id, bot.me));
    let (server, own_roles) = looked_up.map_err(cannot_check)?;
    let prize =
        server.roles.iter().find(|role| role.id == prize.0 && !role.managed && role.id != id.0);
    let prize = prize.ok_or(Obstacle::NotGivable)?;
    may_give(&server, id, host.player, &host.roles, prize).map_err(Obstacle::Host)?;
    may_give(&server, id, bot.me, &own_roles, prize).map_err(Obstacle::Bot)
}

async fn check_channel(
    bot: &Bot,
    channel: ChannelId,
    contest: &NewContest,
) -> Result<(), Obstacle> {
    let NewContest { permissions, in_thread, .. } = *contest;
    if permissions.administrator() {
        return Ok(());
    }
    let send =
        if in_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
    let missing = (TO_SEE | send) - permissions;
    if !missing.is_empty() {
        return Err(Obstacle::CannotPost(missing));
    } else if !in_thread || permissions.manage_threads() {
        return Ok(());
    }
    // A thread can be closed to the bot in two ways that its permissions do not show.
    match bot.rest.is_locked(channel).await {
        Ok(false) => Ok(()),
        Ok(true) => Err(Obstacle::LockedThread),
        Err(error) if error.has_code(MISSING_ACCESS) => Err(Obstacle::NotInThread),
        Err(error) => Err(cannot_check(error)),
    }
}

fn cannot_check(error: RestError) -> Obstacle {
    warn!("cannot look up whether a contest can be run: {error}");
    Obstacle::CannotCheck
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
