//! The Share button: a result with no number in it, posted once in each channel.

use hilo::Accuracy;

use super::rules::{SHARE, State, UNSHARE};
use super::{board, play_button, streak};
use crate::bot::prelude::*;

/// Each Share is a move, and a game's moves need a bound.
const MOST_CHANNELS: usize = 25;

pub async fn share(cx: &Context<'_>, clicked: BoardId) -> CommandResult {
    let (sessions, caller, lang, channel) =
        (&cx.bot.sessions, &cx.caller, cx.lang, cx.caller.channel);
    if cx.interaction.is_forced_private() {
        return Err(Failure::Refused(fl!(lang, "daily-cannot-share-here")));
    }
    // The streak is read first, so that a failure does not use up the Share.
    let day = sessions
        .current::<State>(caller, clicked.game)
        .await?
        .state
        .day;
    let streak = streak(&cx.bot.store, caller.player, day).await?;
    let channel_language = cx.channel_language().await?;
    let decide = |game: &Game<State>| match &game.state.shared_in {
        _ if !game.state.is_over() => Err(fl!(lang, "outdated-button")),
        shared if shared.contains(&channel) => Err(fl!(lang, "daily-already-shared")),
        shared if shared.len() >= MOST_CHANNELS => {
            Err(fl!(lang, "daily-shared-too-often", most = MOST_CHANNELS))
        }
        _ => Ok(caller.signed_move(format!("{SHARE} {channel}"))),
    };
    let played = sessions.play(caller, clicked.game, decide).await?;
    if let Some(why) = played.refusal {
        return Err(Failure::Refused(why));
    }
    let reply = Reply::public(result(&played.game, streak, channel_language));
    Ok(reply.if_lost(move |bot| Box::pin(give_back(bot, clicked.game, channel))))
}

async fn give_back(bot: &Bot, id: GameId, channel: ChannelId) {
    let unshare = Move::new(format!("{UNSHARE} {channel}"), bot.clock.now());
    let decide = |game: &Game<State>| {
        game.state
            .shared_in
            .contains(&channel)
            .then(|| unshare.clone())
    };
    if let Err(error) = bot.sessions.play_by_timer(id, unshare.at, decide).await {
        tracing::warn!("a Share that was not posted stays used up: {error}");
    }
}

fn square(accuracy: Accuracy) -> &'static str {
    match sentences::percent(accuracy.fraction()) {
        90.. => "🟩",
        60.. => "🟨",
        _ => "🟥",
    }
}

fn result(game: &Game<State>, streak: u64, lang: &Language) -> Message {
    let State { secret, day, .. } = &game.state;
    let (limit, tries) = (secret.rules().limit(), secret.tries(game.owner));
    let (colour, outcome) = match secret.winner() {
        Some(_) => (
            Colour::Won,
            fl!(lang, "daily-solved", tries = tries, limit = limit),
        ),
        None => (Colour::Lost, fl!(lang, "daily-not-solved", limit = limit)),
    };
    let lines = [
        Some(
            secret
                .accuracies()
                .map(|(_, accuracy)| square(accuracy))
                .collect(),
        ),
        Some(outcome),
        (streak > 0).then(|| fl!(lang, "daily-streak", days = streak)),
    ];
    let player = mention(lang, game.owner);
    Message::new(
        colour,
        board::score(&game.state, lang),
        &Vec::from_iter(lines.into_iter().flatten()),
    )
    .heading(fl!(
        lang,
        "daily-shared-heading",
        player = player,
        date = day.date()
    ))
    .footer(fl!(lang, "daily-marks"))
    .row([play_button(lang)])
}
