//! `/contest status`: who has entered the running contest, or who won the last ones.

use std::collections::HashSet;

use super::board::turnout;
use super::rules::{BRING, PREFIX, State};
use crate::bot::prelude::*;
use crate::games::staff;
use crate::store::PrizeRow;

/// The action of the buttons that turn the list of players.
pub const PAGE: &str = "page";

pub async fn show(cx: &Context<'_>) -> CommandResult {
    if let Some(id) = staff::running::<State>(cx.bot, &cx.caller).await? {
        let game = cx.bot.sessions.current(&cx.caller, id).await?;
        return Ok(Reply::private(players(cx, &game, 1).await?));
    }
    let prizes = cx
        .bot
        .store
        .prizes(cx.caller.channel)
        .await
        .map_err(Failure::Lookup)?;
    let (lang, none_running) = (cx.lang, fl!(cx.lang, "contest-none-running"));
    let lines: Vec<_> = prizes.iter().map(|prize| winner(prize, lang)).collect();
    Ok(Reply::private(match lines[..] {
        [] => Message::note(none_running),
        _ => Message::new(Colour::Quiet, fl!(lang, "contest-last-winners"), &lines)
            .heading(none_running),
    }))
}

/// Its buttons stand on a private message, so only someone who may use the command has them.
pub async fn click(cx: &Context<'_>, id: &CustomId) -> CommandResult {
    let Target::Board(BoardId { game, .. }) = id.target else {
        return Err(Failure::Unknown);
    };
    if let [PAGE, page] = id.words()[..] {
        let game = cx.bot.sessions.current(&cx.caller, game).await?;
        let page = page.parse().map_err(|_| Failure::Unknown)?;
        return Ok(Reply::update(players(cx, &game, page).await?));
    }
    let bring = |game: &Game<State>| match game.is_over() {
        true => Err(fl!(cx.lang, "contest-expired")),
        false => Ok(Move::new(BRING, cx.caller.now)),
    };
    match cx.bot.sessions.play(&cx.caller, game, bring).await?.refusal {
        Some(why) => Err(Failure::Refused(why)),
        None => Ok(Reply::update(Message::note(fl!(
            cx.lang,
            "contest-bringing"
        )))),
    }
}

/// In the order in which they entered, which says nothing of their guesses.
async fn players(cx: &Context<'_>, game: &Game<State>, page: usize) -> Result<Message, Failure> {
    let (lang, banned) = (
        cx.lang,
        cx.bot
            .store
            .bans(game.server.ok_or(Failure::Unknown)?)
            .await?,
    );
    let (State { secret, terms, .. }, mut seen) = (&game.state, HashSet::new());
    let entered = secret.history().iter().map(|guess| guess.player);
    let entered: Vec<_> = entered.filter(|&player| seen.insert(player)).collect();
    let page = Page::of(&entered, page);
    let mut lines = vec![fl!(lang, "contest-ends", when = when(terms.deadline))];
    lines.extend(staff::prize_line(terms.prize.as_deref(), lang));
    lines.push(format!("**{}**", turnout(secret, lang)));
    lines.extend(page.entries.iter().map(|&player| {
        let left = match banned.contains(&player) {
            true => fl!(lang, "contest-status-banned"),
            false => fl!(lang, "tries-left", count = secret.tries_left(player)),
        };
        format!("{} · {left}", mention(lang, player))
    }));
    let id = |action: String| button_id(PREFIX, game, action);
    let bring = button(
        &id(BRING.into()),
        fl!(lang, "button-bring-board"),
        ButtonStyle::Primary,
    );
    let status = Message::new(Colour::Playing, fl!(lang, "contest-status-title"), &lines);
    Ok(page
        .add_buttons(status, lang, |number| id(format!("{PAGE}:{number}")))
        .row([bring]))
}

fn winner(row: &PrizeRow, lang: &Language) -> String {
    let parts = [
        Some(format!("**{}**", mention(lang, row.winner))),
        Some(when(row.at)),
        row.prize.as_deref().map(escape_but_links),
        row.role.map(role),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}
