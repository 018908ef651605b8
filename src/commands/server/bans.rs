//! `/server ban` and `/server unban`.

use hilo::Player;

use tracing::warn;

use crate::bot::prelude::*;
use crate::games::staff::prize_role;

const MOST_BANS: usize = 1000;

pub const USER: Opt<Player> =
    Opt::user("user", |lang| fl!(lang, "server-user")).with(|option, _| option.required(true));

pub async fn ban(
    cx: &Context<'_>,
    server: ServerId,
    options: &Options<'_>,
) -> Result<String, Failure> {
    let (bot, lang, player) = (cx.bot, cx.lang, options.get(USER).ok_or(Failure::Unknown)?);
    let banned = bot.store.bans(server).await?;
    if cx.interaction.named().iter().any(|user| user.is_bot) {
        return Err(Failure::Refused(fl!(lang, "server-ban-bot")));
    } else if banned.len() >= MOST_BANS && !banned.contains(&player) {
        return Err(Failure::Refused(fl!(
            lang,
            "server-too-many-bans",
            most = MOST_BANS
        )));
    }
    // Both steps are taken each time, so that a ban that failed halfway can be given again.
    bot.store.set_banned(server, player, true).await?;
    bot.sessions.expel(server, player, cx.caller.now).await?;
    if let Err(error) = prize_role::take_passing_roles(bot, player, Some(server)).await {
        warn!("a banned member keeps a role until someone else wins it: {error}");
    }
    Ok(fl!(lang, "server-banned", player = mention(lang, player)))
}

pub async fn unban(
    cx: &Context<'_>,
    server: ServerId,
    options: &Options<'_>,
) -> Result<String, Failure> {
    let (lang, player) = (cx.lang, options.get(USER).ok_or(Failure::Unknown)?);
    match cx.bot.store.set_banned(server, player, false).await? {
        true => Ok(fl!(lang, "server-unbanned", player = mention(lang, player))),
        false => Err(Failure::Refused(fl!(
            lang,
            "server-not-banned",
            player = mention(lang, player)
        ))),
    }
}
