//! `/contest reroll`: the win of the channel's last contest passes to the next closest.

use super::rules::{REROLL, REROLL_FOR, RESULT_JOB, SCORES_JOB, State};
use crate::bot::prelude::*;

/// Gives the host's confirmation. The public announcement is left to the result's job.
pub async fn reroll(cx: &Context<'_>) -> Result<String, Failure> {
    let (bot, caller, lang) = (cx.bot, &cx.caller, cx.lang);
    let too_late = || Failure::Refused(fl!(lang, "contest-reroll-none"));
    let last = bot.store.prizes(caller.channel).await?.into_iter().next();
    let id = last.filter(|last| caller.sent() < last.at + REROLL_FOR).ok_or_else(too_late)?.game;
    let seen = match bot.sessions.current::<State>(caller, id).await {
        Err(SessionError::Gone) => return Err(too_late()),
        game => game?.state.place,
    };
    let jobs = bot.store.jobs_of(id).await?;
    let is_busy = jobs.iter().any(|job| [RESULT_JOB, SCORES_JOB].contains(&job.kind.as_str()));
    let banned = bot.store.bans(caller.server.ok_or(Failure::Unknown)?).await?;
    let decide = |game: &Game<State>| {
        // Two hosts who reroll at once mean one reroll.
        if is_busy || game.state.place != seen {
            return Err(fl!(lang, "contest-reroll-too-soon"));
        }
        let mut others = game.state.secret.ranking().into_iter().enumerate().skip(seen + 1);
        let next = others.find(|(_, it)| !is_alias(it.player) && !banned.contains(&it.player));
        let (place, _) = next.ok_or_else(|| fl!(lang, "contest-reroll-nobody"))?;
        Ok(caller.signed_move(format!("{REROLL} {place}")))
    };
    let Played { game, refusal } = bot.sessions.play(caller, id, decide).await?;
    let winner = refusal.map_or(Ok(game.state.winner()), |why| Err(Failure::Refused(why)))?;
    let winner = mention(lang, winner.ok_or(Failure::Unknown)?.player);
    Ok(fl!(lang, "contest-rerolled", winner = winner))
}
