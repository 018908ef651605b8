//! The role that a contest gives its winner. Hilo gives only what the host could give by hand.

use std::cmp::Reverse;

use hilo::Player;
use tracing::warn;

use super::rules::State;
use crate::bot::prelude::*;
use crate::discord::rest::{RestError, Role, Server, code};

/// What came of giving it. This is stored in a job's progress.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RoleOutcome {
    /// Or there was nothing to give.
    Given,
    HostMayNot,
    /// The host used `/forget-me`, so there is nobody to check.
    HostUnknown,
    BotMayNot,
    NeedsTwoFactor,
    RoleDeleted,
    WinnerLeft,
    /// For any other reason.
    Refused,
}

/// What keeps a member from giving a role.
enum Lack {
    ManageRoles,
    /// Their highest role is not above it.
    Rank,
}

/// The sentence that tells a host why `prize` cannot be the prize, if it cannot.
pub async fn obstacle(
    cx: &Context<'_>,
    id: ServerId,
    prize: RoleId,
) -> Result<Option<String>, RestError> {
    let (bot, lang) = (cx.bot, cx.lang);
    let (server, own_roles) = tokio::try_join!(bot.rest.server(id), bot.rest.roles_of(id, bot.me))?;
    let givable = |role: &&Role| role.id == prize.0 && !role.managed && role.id != id.0;
    let Some(prize) = server.roles.iter().find(givable) else {
        return Ok(Some(fl!(lang, "role-not-givable")));
    };
    let host_lacks = lack(&server, id, cx.caller.player, &cx.interaction.roles, prize);
    Ok(match (host_lacks, lack(&server, id, bot.me, &own_roles, prize)) {
        (Some(Lack::ManageRoles), _) => Some(fl!(lang, "role-host-needs-permission")),
        (Some(Lack::Rank), _) => Some(fl!(lang, "role-above-host")),
        (None, Some(Lack::ManageRoles)) => Some(fl!(lang, "role-bot-needs-permission")),
        (None, Some(Lack::Rank)) => Some(fl!(lang, "role-above-bot")),
        (None, None) => None,
    })
}

/// Gives the winner the role. An error is one that may pass.
pub async fn give(bot: &Bot, game: &Game<State>) -> Result<RoleOutcome, RestError> {
    let error = match try_to_give(bot, game).await {
        Err(error) if !error.is_transient() => error,
        other => return other,
    };
    warn!("cannot give a contest's role: {error}");
    Ok(match error {
        RestError::Refused { code: code::MISSING_PERMISSIONS, .. } => RoleOutcome::BotMayNot,
        RestError::Refused { code: code::TWO_FACTOR_REQUIRED, .. } => RoleOutcome::NeedsTwoFactor,
        RestError::Refused { code: code::UNKNOWN_ROLE, .. } => RoleOutcome::RoleDeleted,
        RestError::Refused { code: code::UNKNOWN_MEMBER, .. } => RoleOutcome::WinnerLeft,
        _ => RoleOutcome::Refused,
    })
}

async fn try_to_give(bot: &Bot, game: &Game<State>) -> Result<RoleOutcome, RestError> {
    let winner = game.state.secret.winner().filter(|&winner| !is_alias(winner));
    let (Some(prize), Some(id), Some(winner)) = (game.state.terms.role, game.server, winner) else {
        return Ok(RoleOutcome::Given);
    };
    if is_alias(game.owner) {
        return Ok(RoleOutcome::HostUnknown);
    }
    // A contest can run for a month, in which its host may have been demoted or have left.
    let host_roles = match bot.rest.roles_of(id, game.owner).await {
        Err(error) if error.has_code(code::UNKNOWN_MEMBER) => return Ok(RoleOutcome::HostMayNot),
        roles => roles?,
    };
    let server = bot.rest.server(id).await?;
    let Some(role) = server.roles.iter().find(|role| role.id == prize.0) else {
        return Ok(RoleOutcome::RoleDeleted);
    };
    if lack(&server, id, game.owner, &host_roles, role).is_some() {
        return Ok(RoleOutcome::HostMayNot);
    }
    bot.rest.give_role(id, winner, prize).await.map(|()| RoleOutcome::Given)
}

fn lack(
    server: &Server,
    id: ServerId,
    member: Player,
    roles: &[RoleId],
    prize: &Role,
) -> Option<Lack> {
    let held = || {
        server.roles.iter().filter(|role| role.id == id.0 || roles.contains(&RoleId(role.id.get())))
    };
    let manages = Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR;
    // Of two roles in one position, the older is the higher.
    let rank = |role: &Role| (role.position, Reverse(role.id));
    if server.owner_id == member.0 {
        None
    } else if !held().any(|role| role.permissions.intersects(manages)) {
        Some(Lack::ManageRoles)
    } else {
        held().all(|role| rank(role) <= rank(prize)).then_some(Lack::Rank)
    }
}
