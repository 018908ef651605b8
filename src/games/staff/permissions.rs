//! Whether the bot can do what staff ask of it: post in their channel, and give their role.

use serenity::all::ChannelType;
use tracing::warn;

use super::prize_role;
use crate::bot::prelude::*;
use crate::discord::rest::{RestError, code};

/// Refuses with what is in the way, if anything is. `reacts` adds what reactions take.
pub async fn check(cx: &Context<'_>, prize: Option<RoleId>, reacts: bool) -> Result<(), String> {
    let found = match (in_channel(cx, reacts).await, cx.caller.server, prize) {
        (Ok(None), Some(server), Some(prize)) => {
            prize_role::obstacle(cx, server, cx.caller.player, &cx.interaction.roles, prize).await
        }
        (found, ..) => found,
    };
    let obstacle = found.unwrap_or_else(|error| {
        warn!("cannot look up the bot's permissions: {error}");
        Some(fl!(cx.lang, "cannot-check-permissions"))
    });
    obstacle.map_or(Ok(()), Err)
}

async fn in_channel(cx: &Context<'_>, reacts: bool) -> Result<Option<String>, RestError> {
    let (lang, has, in_thread) = (
        cx.lang,
        cx.interaction.bot_permissions,
        cx.interaction.in_thread(),
    );
    if !cx.interaction.bot_is_member {
        return Ok(Some(fl!(lang, "needs-bot")));
    } else if has.administrator() {
        return Ok(None);
    }
    let in_voice = matches!(
        cx.interaction.channel_type,
        ChannelType::Voice | ChannelType::Stage
    );
    let needed = [
        (!has.view_channel()).then(|| fl!(lang, "permission-view")),
        (!in_thread && !has.send_messages()).then(|| fl!(lang, "permission-send")),
        (!has.embed_links()).then(|| fl!(lang, "permission-embed")),
        (in_voice && !has.connect()).then(|| fl!(lang, "permission-connect")),
        (in_thread && !has.send_messages_in_threads()).then(|| fl!(lang, "permission-threads")),
        (reacts && !has.add_reactions()).then(|| fl!(lang, "permission-react")),
        (reacts && !has.read_message_history()).then(|| fl!(lang, "permission-history")),
    ];
    if let Some(missing) = sentences::list(lang, needed.into_iter().flatten().collect()) {
        return Ok(Some(fl!(lang, "cannot-post", permissions = missing)));
    } else if !in_thread || has.manage_threads() {
        return Ok(None);
    }
    // A thread can be closed to the bot in two ways that its permissions do not show.
    match cx.bot.rest.is_locked(cx.caller.channel).await {
        Err(error) if error.has_code(code::MISSING_ACCESS) => Ok(Some(fl!(lang, "thread-private"))),
        locked => Ok(locked?.then(|| fl!(lang, "thread-locked"))),
    }
}
