//! Whether a contest can be run as asked: the bot can post, and the prize role can be given.

use std::cmp::Reverse;

use hilo::Player;
use tracing::warn;

use crate::bot::prelude::*;
use crate::discord::rest::{MISSING_ACCESS, RestError, Role, Server};

/// What keeps a member from giving a role.
enum Lack {
    ManageRoles,
    /// Their highest role is not above it.
    Rank,
}

/// An error is the sentence that tells the host what is in the way.
pub async fn check(cx: &Context<'_>, prize: Option<RoleId>) -> Result<(), String> {
    let (bot, lang) = (cx.bot, cx.lang);
    check_channel(cx).await?;
    let (Some(prize), Some(id)) = (prize, cx.caller.server) else { return Ok(()) };
    let looked_up = tokio::try_join!(bot.rest.server(id), bot.rest.roles_of(id, bot.me));
    let (server, own_roles) = looked_up.map_err(|error| cannot_check(cx, &error))?;
    let prize =
        server.roles.iter().find(|role| role.id == prize.0 && !role.managed && role.id != id.0);
    let prize = prize.ok_or_else(|| fl!(lang, "role-not-givable"))?;
    let host_lacks = lack(&server, id, cx.caller.player, &cx.interaction.roles, prize);
    match (host_lacks, lack(&server, id, bot.me, &own_roles, prize)) {
        (Some(Lack::ManageRoles), _) => Err(fl!(lang, "role-host-needs-permission")),
        (Some(Lack::Rank), _) => Err(fl!(lang, "role-above-host")),
        (None, Some(Lack::ManageRoles)) => Err(fl!(lang, "role-bot-needs-permission")),
        (None, Some(Lack::Rank)) => Err(fl!(lang, "role-above-bot")),
        (None, None) => Ok(()),
    }
}

async fn check_channel(cx: &Context<'_>) -> Result<(), String> {
    let (lang, has, in_thread) =
        (cx.lang, cx.interaction.bot_permissions, cx.interaction.in_thread);
    if has.administrator() {
        return Ok(());
    }
    let needed = [
        (!has.view_channel()).then(|| fl!(lang, "permission-view")),
        (!in_thread && !has.send_messages()).then(|| fl!(lang, "permission-send")),
        (!has.embed_links()).then(|| fl!(lang, "permission-embed")),
        (in_thread && !has.send_messages_in_threads()).then(|| fl!(lang, "permission-threads")),
    ];
    let missing: Vec<_> = needed.into_iter().flatten().collect();
    if !missing.is_empty() {
        let [a, b, c] = [0, 1, 2].map(|at| missing.get(at).cloned().unwrap_or_default());
        return Err(fl!(lang, "cannot-post", count = missing.len(), a = a, b = b, c = c));
    } else if !in_thread || has.manage_threads() {
        return Ok(());
    }
    // A thread can be closed to the bot in two ways that its permissions do not show.
    match cx.bot.rest.is_locked(cx.caller.channel).await {
        Ok(false) => Ok(()),
        Ok(true) => Err(fl!(lang, "thread-locked")),
        Err(error) if error.has_code(MISSING_ACCESS) => Err(fl!(lang, "thread-private")),
        Err(error) => Err(cannot_check(cx, &error)),
    }
}

fn cannot_check(cx: &Context<'_>, error: &RestError) -> String {
    warn!("cannot look up whether a contest can be run: {error}");
    fl!(cx.lang, "cannot-check-permissions")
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
