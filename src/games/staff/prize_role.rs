//! A role as a prize. Hilo gives only what the host could give by hand, and takes away only what it
//! gave.

use std::cmp::Reverse;

use hilo::Player;
use tracing::warn;

use crate::bot::prelude::*;
use crate::discord::rest::{RestError, Role, Server, code};
use crate::store::RoleHolder;

/// What came of giving it. This is stored in a job's progress.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RoleOutcome {
    /// The role was given, or there was none to give.
    Given,
    /// It is given, but there is no record by which to take it from the winner before.
    FormerUnknown,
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

impl Lack {
    fn of_host(self, lang: &Language) -> String {
        match self {
            Self::ManageRoles => fl!(lang, "role-host-needs-permission"),
            Self::Rank => fl!(lang, "role-above-host"),
        }
    }
}

/// A role that is to go to a winner, and away from whoever won it before.
pub struct Gift {
    pub server: ServerId,
    pub role: RoleId,
    pub host: Player,
    pub winner: Player,
    /// The one game that it passes within. With `None` it passes from game to game.
    pub scope: Option<GameId>,
    /// A later win has a higher one.
    pub win_order: u64,
}

impl RoleOutcome {
    /// Why the winner did not get the role, unless they did.
    pub fn why_not(self, id: RoleId, host: Player, lang: &Language) -> Option<String> {
        let cause = self.cause(host, lang)?;
        Some(format!(
            "⚠️ {} {cause}",
            fl!(lang, "prize-role-not-given", role = role(id))
        ))
    }

    fn cause(self, host: Player, lang: &Language) -> Option<String> {
        let host = mention(lang, host);
        Some(match self {
            Self::Given | Self::FormerUnknown => return None,
            Self::HostMayNot => fl!(lang, "prize-role-host-may-not", host = host),
            Self::HostUnknown => fl!(lang, "prize-role-host-unknown"),
            Self::BotMayNot => fl!(lang, "prize-role-bot-may-not", host = host),
            Self::NeedsTwoFactor => fl!(lang, "prize-role-two-factor", host = host),
            Self::RoleDeleted => fl!(lang, "prize-role-deleted"),
            Self::WinnerLeft => fl!(lang, "prize-role-winner-left"),
            Self::Refused => fl!(lang, "prize-role-refused", host = host),
        })
    }
}

/// The sentence that tells a host why `prize` cannot be the prize, if it cannot.
pub async fn obstacle(
    cx: &Context<'_>,
    id: ServerId,
    host: Player,
    host_roles: &[RoleId],
    prize: RoleId,
) -> Result<Option<String>, RestError> {
    let (bot, lang) = (cx.bot, cx.lang);
    let (server, own_roles) = tokio::try_join!(bot.rest.server(id), bot.rest.roles_of(id, bot.me))?;
    let givable = |role: &&Role| role.id == prize.0 && !role.managed && role.id != id.0;
    let Some(prize) = server.roles.iter().find(givable) else {
        return Ok(Some(fl!(lang, "role-not-givable")));
    };
    let bot_lacks = lack(&server, id, bot.me, &own_roles, prize).map(|lack| match lack {
        Lack::ManageRoles => fl!(lang, "role-bot-needs-permission"),
        Lack::Rank => fl!(lang, "role-above-bot"),
    });
    Ok(lack(&server, id, host, host_roles, prize)
        .map(|lack| lack.of_host(lang))
        .or(bot_lacks))
}

/// Refuses a caller who could not give `prize` by hand, and so may not decide who gets it.
pub async fn refuse_unless_giver(cx: &Context<'_>, prize: RoleId) -> Result<(), Failure> {
    let id = cx.caller.server.ok_or(Failure::Unknown)?;
    let server = cx.bot.rest.server(id).await;
    let server = server.map_err(|_| Failure::Refused(fl!(cx.lang, "cannot-check-permissions")))?;
    let prize = server.roles.iter().find(|role| role.id == prize.0);
    match prize.and_then(|prize| lack(&server, id, cx.caller.player, &cx.interaction.roles, prize))
    {
        Some(lack) => Err(Failure::Refused(lack.of_host(cx.lang))),
        None => Ok(()),
    }
}

/// For `/server show`: what would keep a running game from giving its role.
pub async fn trouble<R>(cx: &Context<'_>, game: &Game<R>, role: Option<RoleId>) -> Option<String> {
    let (server, role, host) = (game.server?, role?, game.owner);
    if let Ok(Some(outcome)) = check_host(cx.bot, server, host, role).await {
        return outcome.cause(host, cx.lang);
    }
    let roles = cx.bot.rest.roles_of(server, host).await.ok()?;
    obstacle(cx, server, host, &roles, role).await.ok()?
}

/// Gives the role, unless the winner is forgotten or someone has won it since. An error is one that
/// may pass.
pub async fn give(bot: &Bot, gift: Gift) -> Result<RoleOutcome, PostError> {
    if is_alias(gift.winner) {
        return Ok(RoleOutcome::Given);
    }
    let holders = bot.store.holders_of(gift.role, gift.scope).await?;
    if holders
        .iter()
        .any(|holder| holder.win_order > gift.win_order)
    {
        return Ok(RoleOutcome::Given);
    }
    let error = match pass_on(bot, gift, &holders).await {
        Err(PostError::Discord(error)) if !error.is_transient() => error,
        other => return other,
    };
    warn!("cannot give a winner's role: {error}");
    Ok(match error {
        RestError::Refused {
            code: code::MISSING_PERMISSIONS,
            ..
        } => RoleOutcome::BotMayNot,
        RestError::Refused {
            code: code::TWO_FACTOR_REQUIRED,
            ..
        } => RoleOutcome::NeedsTwoFactor,
        RestError::Refused {
            code: code::UNKNOWN_ROLE,
            ..
        } => RoleOutcome::RoleDeleted,
        RestError::Refused {
            code: code::UNKNOWN_MEMBER,
            ..
        } => RoleOutcome::WinnerLeft,
        _ => RoleOutcome::Refused,
    })
}

async fn pass_on(bot: &Bot, gift: Gift, holders: &[RoleHolder]) -> Result<RoleOutcome, PostError> {
    let Gift {
        server,
        role,
        host,
        winner: player,
        scope,
        win_order,
    } = gift;
    for &former in holders.iter().filter(|holder| holder.player != player) {
        take_back(bot, former).await?;
    }
    if let Some(obstacle) = check_host(bot, server, host, role).await? {
        return Ok(obstacle);
    }
    // Noted first, or after a crash the winner would seem to have had the role all along.
    let held = holders.iter().find(|holder| holder.player == player);
    let given = held.is_some_and(|holder| holder.given)
        || !bot.rest.roles_of(server, player).await?.contains(&role);
    let holder = RoleHolder {
        server,
        role,
        scope,
        player,
        given,
        win_order,
    };
    bot.store
        .change(|commit| commit.set_role_holder(holder))
        .await?;
    let answer = bot.rest.give_role(server, player, role).await;
    let is_refused = answer.as_ref().is_err_and(|error| !error.is_transient());
    if !is_refused {
        // Noted again: a ban or `/forget-me` may have taken the role back, and the note with it,
        // before the role arrived.
        bot.store
            .change(|commit| commit.set_role_holder(holder))
            .await?;
    } else if held.is_none() {
        bot.store
            .change(|commit| commit.delete_role_holder(role, scope, player))
            .await?;
    }
    answer?;
    let has_former = scope.is_some() && win_order > 0;
    Ok(if has_former && holders.is_empty() {
        RoleOutcome::FormerUnknown
    } else {
        RoleOutcome::Given
    })
}

/// Takes back the roles that a player holds until someone else wins them, in one `server` or in all.
/// Where Discord refuses for good, they keep the role.
pub async fn take_passing_roles(
    bot: &Bot,
    player: Player,
    server: Option<ServerId>,
) -> Result<(), PostError> {
    let held = bot.store.passing_roles(player).await?;
    for held in held
        .into_iter()
        .filter(|held| server.is_none_or(|it| it == held.server))
    {
        match take_back(bot, held).await {
            Err(error) if error.refusal().is_some() => {
                warn!("cannot take a winner's role back: {error}")
            }
            taken => taken?,
        }
    }
    Ok(())
}

/// Takes a role from a former winner, if Hilo gave it.
async fn take_back(bot: &Bot, former: RoleHolder) -> Result<(), PostError> {
    let RoleHolder {
        server,
        role,
        scope,
        player,
        given,
        ..
    } = former;
    if given
        && let Err(error) = bot.rest.take_role(server, player, role).await
        && !error.has_code(code::UNKNOWN_MEMBER)
        && !error.has_code(code::UNKNOWN_ROLE)
    {
        return Err(error.into());
    }
    Ok(bot
        .store
        .change(|commit| commit.delete_role_holder(role, scope, player))
        .await?)
}

/// A game can run for months, in which its host may have been demoted or have left.
async fn check_host(
    bot: &Bot,
    id: ServerId,
    host: Player,
    prize: RoleId,
) -> Result<Option<RoleOutcome>, RestError> {
    if is_alias(host) {
        return Ok(Some(RoleOutcome::HostUnknown));
    }
    let roles = match bot.rest.roles_of(id, host).await {
        Err(error) if error.has_code(code::UNKNOWN_MEMBER) => {
            return Ok(Some(RoleOutcome::HostMayNot));
        }
        roles => roles?,
    };
    let server = bot.rest.server(id).await?;
    Ok(match server.roles.iter().find(|role| role.id == prize.0) {
        Some(role) => lack(&server, id, host, &roles, role).map(|_| RoleOutcome::HostMayNot),
        None => Some(RoleOutcome::RoleDeleted),
    })
}

fn lack(
    server: &Server,
    id: ServerId,
    member: Player,
    roles: &[RoleId],
    prize: &Role,
) -> Option<Lack> {
    let held = || {
        server
            .roles
            .iter()
            .filter(|role| role.id == id.0 || roles.contains(&RoleId(role.id.get())))
    };
    let manages = Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR;
    // Of two roles in one position, the older is the higher.
    let rank = |role: &Role| (role.position, Reverse(role.id));
    if server.owner_id == member.0 {
        None
    } else if !held().any(|role| role.permissions.intersects(manages)) {
        Some(Lack::ManageRoles)
    } else {
        held()
            .all(|role| rank(role) <= rank(prize))
            .then_some(Lack::Rank)
    }
}
