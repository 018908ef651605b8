//! `/server show`: all that is set, with whatever stops it working.

use futures_util::future::join_all;

use super::{PREFIX, daily_post, language};
use crate::bot::prelude::*;

/// The action of the buttons that turn the list of bans.
pub const PAGE: &str = "page";

/// So many games fit the message, however much is wrong with each.
const MOST_GAMES: usize = 8;

pub async fn draw(cx: &Context<'_>, server: ServerId, page: usize) -> Result<Message, Failure> {
    let (store, lang) = (&cx.bot.store, cx.lang);
    let daily = daily_post::describe(cx, server)
        .await
        .map_err(Failure::Lookup)?;
    let running = store
        .running_games_with_jobs(server)
        .await
        .map_err(Failure::Lookup)?;
    let games = join_all(
        running
            .iter()
            .take(MOST_GAMES)
            .map(|&(id, at)| game(cx, id, at)),
    )
    .await;
    let mut games: Vec<_> = games.into_iter().flatten().collect();
    if running.len() > MOST_GAMES {
        let more = running.len() - MOST_GAMES;
        games.push(fl!(lang, "server-more-games", count = more));
    } else if games.is_empty() {
        games.push(fl!(lang, "server-no-games"));
    }
    let typing = if cx.bot.chat.is_on() {
        fl!(lang, "typing-is-on")
    } else {
        fl!(lang, "typing-is-off")
    };
    let language = language::describe(cx, server)
        .await
        .map_err(Failure::Lookup)?;
    let banned = store.bans(server).await.map_err(Failure::Lookup)?;
    let page = Page::of(&banned, page);
    let names = sentences::list(
        lang,
        page.entries.iter().map(|&it| mention(lang, it)).collect(),
    );
    let shown = Message::new(Colour::Playing, fl!(lang, "server-title"), &games)
        .field(fl!(lang, "server-daily-title"), with_warnings(daily))
        .field(fl!(lang, "server-language-title"), language)
        .field(fl!(lang, "server-typing-title"), typing)
        .field(
            fl!(lang, "server-bans-title"),
            names.unwrap_or_else(|| fl!(lang, "server-no-bans")),
        );
    let id = |number| CustomId::new(PREFIX, Target::Command, format!("{PAGE}:{number}"));
    Ok(page.add_buttons(shown, lang, id))
}

async fn game(cx: &Context<'_>, id: GameId, at: ChannelId) -> Option<String> {
    let game = cx
        .bot
        .sessions
        .current_any(
            &Caller {
                channel: at,
                ..cx.caller
            },
            id,
        )
        .await
        .ok()?;
    let lines = cx
        .bot
        .router
        .game(game.kind())?
        .command
        .describe(cx, &game)
        .await;
    (!lines.is_empty()).then(|| format!("{} {}", channel(at), with_warnings(lines)))
}

/// Every line after the first is a warning.
fn with_warnings(lines: Vec<String>) -> String {
    lines.join("\n⚠️ ")
}
