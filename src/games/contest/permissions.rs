//! Whether a contest can be run as asked: the bot can post, and the prize role can be given.

use serenity::all::ChannelType;
use tracing::warn;

use super::prize_role;
use crate::bot::prelude::*;
use crate::discord::rest::{RestError, code};

/// The sentence that tells the host what is in the way, if anything is.
pub async fn obstacle(cx: &Context<'_>, prize: Option<RoleId>) -> Option<String> {
    let found = match (in_channel(cx).await, cx.caller.server, prize) {
        (Ok(None), Some(server), Some(prize)) => prize_role::obstacle(cx, server, prize).await,
        (found, ..) => found,
    };
    found.unwrap_or_else(|error| {
        warn!("cannot look up whether a contest can be run: {error}");
        Some(fl!(cx.lang, "cannot-check-permissions"))
    })
}

async fn in_channel(cx: &Context<'_>) -> Result<Option<String>, RestError> {
    let (lang, has, in_thread) =
        (cx.lang, cx.interaction.bot_permissions, cx.interaction.in_thread());
    if has.administrator() {
        return Ok(None);
    }
    let in_voice = matches!(cx.interaction.channel_type, ChannelType::Voice | ChannelType::Stage);
    let needed = [
        (!has.view_channel()).then(|| fl!(lang, "permission-view")),
        (!in_thread && !has.send_messages()).then(|| fl!(lang, "permission-send")),
        (!has.embed_links()).then(|| fl!(lang, "permission-embed")),
        (in_voice && !has.connect()).then(|| fl!(lang, "permission-connect")),
        (in_thread && !has.send_messages_in_threads()).then(|| fl!(lang, "permission-threads")),
    ];
    let missing: Vec<_> = needed.into_iter().flatten().collect();
    if !missing.is_empty() {
        let [a, b, c, d] = [0, 1, 2, 3].map(|at| missing.get(at).cloned().unwrap_or_default());
        return Ok(Some(fl!(
            lang,
            "cannot-post",
            count = missing.len(),
            a = a,
            b = b,
            c = c,
            d = d
        )));
    } else if !in_thread || has.manage_threads() {
        return Ok(None);
    }
    // A thread can be closed to the bot in two ways that its permissions do not show.
    match cx.bot.rest.is_locked(cx.caller.channel).await {
        Err(error) if error.has_code(code::MISSING_ACCESS) => Ok(Some(fl!(lang, "thread-private"))),
        locked => Ok(locked?.then(|| fl!(lang, "thread-locked"))),
    }
}
