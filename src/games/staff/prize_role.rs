//! Gives a role as a prize, and takes it back.
//!
//! Hilo gives only a role that the host could give by hand, and takes away only a role that it
//! gave.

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

/// A role that should go to a winner, and be taken from whoever won it before.
pub struct RoleGrant {
    pub server: ServerId,
    pub role: RoleId,
    /// The member who started the game. They must be allowed to give the role by hand.
    pub host: Player,
    pub winner: UserId,
    /// With a game here, only a new winner of that same game takes the role over. With `None`, the
    /// role passes from each game's winner to the next.
    pub scope: Option<GameId>,
    /// Orders the wins of one role: a later win has a higher number.
    pub win_order: u64,
}

/// What came of giving a role. It is stored in a job's progress, so the names must not change.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RoleOutcome {
    /// The role was given, or there was nothing to give.
    Given,
    /// The role was given, but Hilo has no record by which to take it from the previous winner.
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

    /// The outcome that stands for one of Discord's lasting refusals.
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

/// For `/server show`: says what would keep a running game from giving its role, if anything would.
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

/// Gives the role to the winner, unless someone else has won it since. It returns an error only if
/// trying again later could help. A lasting refusal is returned as an outcome.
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

/// Takes the role from its earlier `holders`. Then gives it to the winner, if the member who
/// started the game is still allowed to give it.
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

    // After a contest's reroll, there should be a record of the former winner. Without that record,
    // the former winner may still have the role.
    let replaces_a_winner = grant.scope.is_some() && grant.win_order > 0;
    if replaces_a_winner && holders.is_empty() {
        Ok(RoleOutcome::FormerUnknown)
    } else {
        Ok(RoleOutcome::Given)
    }
}

/// Gives the role, and records the winner as its holder. `earlier_win` is the winner's existing
/// record, if they have one.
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
    // Hilo later takes back only a role that it gave, so it notes whether the winner lacked the
    // role until this win or an earlier win.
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

    // The holder is recorded before the role is given. Otherwise, after a crash in between, the
    // winner would seem to have had the role before they won.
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

/// Takes back from `user` the prize roles that pass from each winner to the next, as in `/rounds`.
/// It covers one `server`, or all servers if `server` is `None`. If Discord refuses permanently,
/// the user keeps that role.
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

/// Takes a role from a former winner if Hilo gave it, and deletes their record as its holder.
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
/// run for months, in which that member may lose their permissions or leave. Returns the reason if
/// they may not give the role, and `None` if they may.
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
