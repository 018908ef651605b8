//! `/contest reroll`: the channel's last contest win passes to the next closest.

use hilo::Player;

use super::rules::{REROLL, REROLL_FOR, RESULT_JOB, SCORES_JOB, State};
use crate::bot::prelude::*;
use crate::discord::rest::code::UNKNOWN_MEMBER;
use crate::games::staff::prize_role;

/// Discord is asked about so many players, and after them one is taken to be still a member.
const MOST_LOOKUPS: usize = 10;

/// Gives the host's confirmation. The public announcement is left to the result's job.
pub async fn reroll(cx: &Context<'_>) -> Result<String, Failure> {
    let (bot, caller, lang) = (cx.bot, &cx.caller, cx.lang);
    let too_late = || Failure::Refused(fl!(lang, "contest-reroll-none"));
    let last = bot.store.prizes(caller.channel).await?.into_iter().next();
    let id = last
        .filter(|last| caller.sent() < last.at + REROLL_FOR)
        .ok_or_else(too_late)?
        .game;
    let seen = match bot.sessions.current::<State>(caller, id).await {
        Err(SessionError::Gone) => return Err(too_late()),
        game => game?,
    };
    if let Some(role) = seen.state.terms.role {
        prize_role::refuse_unless_giver(cx, role).await?;
    }
    let jobs = bot.store.jobs_of(id).await?;
    let is_busy = jobs
        .iter()
        .any(|job| [RESULT_JOB, SCORES_JOB].contains(&job.kind.as_str()));
    let next = next_in_line(bot, &seen).await?;
    let (place, winner) =
        next.ok_or_else(|| Failure::Refused(fl!(lang, "contest-reroll-nobody")))?;
    // Two hosts who reroll at once mean one reroll, and a player may be forgotten meanwhile.
    let decide = |game: &Game<State>| match is_busy || game.version != seen.version {
        true => Err(Failure::Refused(fl!(lang, "contest-reroll-too-soon"))),
        false => Ok(caller.signed_move(format!("{REROLL} {place}"))),
    };
    let refusal = bot.sessions.play(caller, id, decide).await?.refusal;
    refusal.map_or(
        Ok(fl!(
            lang,
            "contest-rerolled",
            winner = mention(lang, winner)
        )),
        Err,
    )
}

/// The place and the player after the winner's, passing over whoever is forgotten, is banned or has
/// left the server.
async fn next_in_line(bot: &Bot, game: &Game<State>) -> Result<Option<(usize, Player)>, Failure> {
    let server = game.server.ok_or(Failure::Unknown)?;
    let banned = bot.store.bans(server).await?;
    let places = game
        .state
        .secret
        .ranking()
        .into_iter()
        .map(|guess| guess.player)
        .enumerate();
    let others = places
        .skip(game.state.place + 1)
        .filter(|(_, it)| !is_alias(*it) && !banned.contains(it));
    for (asked, (place, player)) in others.enumerate() {
        let has_left = asked < MOST_LOOKUPS
            && bot
                .rest
                .roles_of(server, player)
                .await
                .is_err_and(|it| it.has_code(UNKNOWN_MEMBER));
        if !has_left {
            return Ok(Some((place, player)));
        }
    }
    Ok(None)
}
