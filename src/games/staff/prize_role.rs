//! Gives a Discord role to a game's winner as a prize, and removes the role from former winners.
//!
//! Hilo gives a role only if Discord would allow the host (the member who started the game) to give
//! it. Hilo removes a role only if Hilo gave it.

use hilo::Player;
use i18n_embed_fl::fl;
use serde::{Deserialize, Serialize};
use tracing::warn;

use super::permissions::role_obstacle;
use super::role_rules::{find_role, missing_permission};
use crate::board::{markup, mention};
use crate::bot::{Bot, Context, PostError, Refusal};
use crate::discord::rest::{RestError, code};
use crate::i18n::Language;
use crate::ids::{GameId, RoleId, ServerId, UserId};
use crate::sessions::{Game, GameState};
use crate::store::RoleHolder;

/// A request to give a role to a winner, and to remove the role from the previous winner.
pub struct RoleGrant {
    pub server: ServerId,
    pub role: RoleId,
    /// The member who started the game. Discord must allow this member to give the role.
    pub host: Player,
    pub winner: UserId,
    /// If this is a game's id, the winner loses the role only to a new winner of the same game. If
    /// this is `None`, the role passes from each game's winner to the next game's winner.
    pub scope: Option<GameId>,
    /// Orders the wins of one role: a later win has a higher number.
    pub win_order: u64,
}

/// The result of an attempt to give a role. It is stored in a job's progress, so the names must not
/// change.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RoleOutcome {
    /// The role was given, or there was nothing to give.
    Given,
    /// The role was given. But Hilo has no record of the previous winner, so it could not remove
    /// the role from them.
    FormerUnknown,
    HostMayNot,
    /// The host ran `/forget-me`, so their permissions cannot be checked.
    HostUnknown,
    BotMayNot,
    NeedsTwoFactor,
    RoleDeleted,
    WinnerLeft,
    /// Discord refused for another reason.
    Refused,
}

impl RoleOutcome {
    /// A warning that the winner did not get `role`, and why. Returns `None` if they got it.
    pub fn failure_warning(self, role: RoleId, host: Player, lang: &Language) -> Option<String> {
        let cause = self.failure_cause(host, lang)?;
        let not_given = fl!(lang, "prize-role-not-given", role = markup::role(role));
        Some(format!("⚠️ {not_given} {cause}"))
    }

    /// Says why the role was not given. Returns `None` if it was given.
    fn failure_cause(self, host: Player, lang: &Language) -> Option<String> {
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

    /// Converts an error from Discord to an outcome. Use it for errors that a retry would not fix.
    fn from_refusal(error: &RestError) -> Self {
        if error.has_code(code::MISSING_PERMISSIONS) {
            Self::BotMayNot
        } else if error.has_code(code::TWO_FACTOR_REQUIRED) {
            Self::NeedsTwoFactor
        } else if error.has_code(code::UNKNOWN_ROLE) {
            Self::RoleDeleted
        } else if error.has_code(code::UNKNOWN_MEMBER) {
            Self::WinnerLeft
        } else {
            Self::Refused
        }
    }
}

/// For `/server show`: describes a problem that would prevent a running game from giving its prize
/// role. Returns `None` if no problem is found.
pub async fn find_problem<S: GameState>(
    ctx: &Context<'_>,
    game: &Game<S>,
    role: Option<RoleId>,
) -> Option<String> {
    let server = game.server?;
    let role = role?;
    if let Ok(Some(outcome)) = check_host(ctx.bot, server, game.owner, role).await {
        return outcome.failure_cause(game.owner, ctx.lang);
    }

    let host = UserId::of(game.owner)?;
    let host_roles = ctx.bot.rest.member_roles(server, host).await.ok()?;
    match role_obstacle(ctx, server, host, &host_roles, role).await {
        Ok(Some(obstacle)) => Some(obstacle.explain(ctx.lang)),
        Ok(None) | Err(_) => None,
    }
}

/// Gives the role to the winner, unless a later win of the role is already recorded. Returns an
/// error only if trying again later could help. If Discord refuses permanently, the reason is
/// returned as a `RoleOutcome`.
pub async fn give(bot: &Bot, grant: RoleGrant) -> Result<RoleOutcome, PostError> {
    let holders = bot.store.holders_of(grant.role, grant.scope).await?;
    if holders
        .iter()
        .any(|holder| holder.win_order > grant.win_order)
    {
        return Ok(RoleOutcome::Given);
    }
    match pass_on(bot, &grant, &holders).await {
        Err(PostError::Discord(error)) if !error.is_transient() => {
            warn!("cannot give a winner's role: {error}");
            Ok(RoleOutcome::from_refusal(&error))
        }
        other => other,
    }
}

/// Removes the role from the earlier winners in `holders`. Then gives the role to the new winner,
/// if the member who started the game is still allowed to give it.
async fn pass_on(
    bot: &Bot,
    grant: &RoleGrant,
    holders: &[RoleHolder],
) -> Result<RoleOutcome, PostError> {
    for &holder in holders {
        if holder.user != grant.winner {
            take_back(bot, holder).await?;
        }
    }
    if let Some(refusal) = check_host(bot, grant.server, grant.host, grant.role).await? {
        return Ok(refusal);
    }
    let earlier_win = holders.iter().find(|holder| holder.user == grant.winner);
    give_and_record(bot, grant, earlier_win).await?;

    // In a contest, `win_order` is above 0 only after `/contest reroll` has chosen a new winner.
    // Then `holders` should contain the former winner. If `holders` is empty, the former winner may
    // still have the role.
    let replaces_a_winner = grant.scope.is_some() && grant.win_order > 0;
    if replaces_a_winner && holders.is_empty() {
        Ok(RoleOutcome::FormerUnknown)
    } else {
        Ok(RoleOutcome::Given)
    }
}

/// Gives the role to the winner, and stores a record that the winner holds it. `earlier_win` is the
/// record from an earlier win by the same user, if there is one.
async fn give_and_record(
    bot: &Bot,
    grant: &RoleGrant,
    earlier_win: Option<&RoleHolder>,
) -> Result<(), PostError> {
    let RoleGrant {
        server,
        role,
        winner,
        scope,
        win_order,
        ..
    } = *grant;
    // `given` is true if the user has the role only because of Hilo, through this win or an earlier
    // win. Hilo later removes the role only in that case.
    let given = match earlier_win {
        Some(holder) if holder.given => true,
        _ => !bot.rest.member_roles(server, winner).await?.contains(&role),
    };
    let holder = RoleHolder {
        server,
        role,
        scope,
        user: winner,
        given,
        win_order,
    };

    // The record is stored before the role is given. With the opposite order, a crash between the
    // two steps would make it seem that the winner had the role before they won.
    bot.store
        .change(|commit| commit.set_role_holder(holder))
        .await?;
    let answer = bot.rest.add_role(server, winner, role).await;

    let was_refused = answer.as_ref().is_err_and(|error| !error.is_transient());
    if !was_refused {
        // The holder is recorded again, because a ban or `/forget-me` may have deleted the record
        // while Discord was giving the role.
        bot.store
            .change(|commit| commit.set_role_holder(holder))
            .await?;
    } else if earlier_win.is_none() {
        bot.store
            .change(|commit| commit.delete_role_holder(role, scope, winner))
            .await?;
    }
    Ok(answer?)
}

/// Removes from `user` the prize roles that pass from each winner to the next, as in `/rounds`.
/// This is done in one `server`, or in all servers if `server` is `None`. If Discord refuses
/// permanently to remove a role, the user keeps that role.
pub async fn take_passing_roles(
    bot: &Bot,
    user: UserId,
    server: Option<ServerId>,
) -> Result<(), PostError> {
    for holder in bot.store.passing_roles(user).await? {
        if server.is_some_and(|only| holder.server != only) {
            continue;
        }
        match take_back(bot, holder).await {
            Ok(()) => {}
            Err(error) if error.lasting_refusal().is_some() => {
                warn!("cannot take a winner's role back: {error}");
            }
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

/// Removes a role from a former winner if Hilo gave it. Then deletes the record that they hold the
/// role.
async fn take_back(bot: &Bot, holder: RoleHolder) -> Result<(), PostError> {
    let RoleHolder {
        server,
        role,
        scope,
        user,
        ..
    } = holder;
    if holder.given
        && let Err(error) = bot.rest.remove_role(server, user, role).await
    {
        let is_gone_anyway =
            error.has_code(code::UNKNOWN_MEMBER) || error.has_code(code::UNKNOWN_ROLE);
        if !is_gone_anyway {
            return Err(error.into());
        }
    }
    bot.store
        .change(|commit| commit.delete_role_holder(role, scope, user))
        .await?;
    Ok(())
}

/// Checks that `host`, the member who started the game, may still give the role `prize`. A game can
/// run for months, and in that time the host may lose their permissions or leave the server.
/// Returns the reason if the host may not give the role, and `None` if they may.
async fn check_host(
    bot: &Bot,
    server_id: ServerId,
    host: Player,
    prize: RoleId,
) -> Result<Option<RoleOutcome>, RestError> {
    let Some(host) = UserId::of(host) else {
        return Ok(Some(RoleOutcome::HostUnknown));
    };
    let host_roles = match bot.rest.member_roles(server_id, host).await {
        Ok(roles) => roles,
        Err(error) if error.has_code(code::UNKNOWN_MEMBER) => {
            return Ok(Some(RoleOutcome::HostMayNot));
        }
        Err(error) => return Err(error),
    };
    let server = bot.rest.server(server_id).await?;
    let Some(prize) = find_role(&server, prize) else {
        return Ok(Some(RoleOutcome::RoleDeleted));
    };
    match missing_permission(&server, server_id, host, &host_roles, prize) {
        Some(_) => Ok(Some(RoleOutcome::HostMayNot)),
        None => Ok(None),
    }
}
