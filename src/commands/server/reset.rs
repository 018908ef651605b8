//! `/server reset`: asks first, and then empties a leaderboard.

use super::PREFIX;
use crate::bot::prelude::*;
use crate::commands::leaderboard::{choices, rankings};

/// The actions of its buttons. The leaderboard's name follows the first.
pub const YES: &str = "reset";
pub const NO: &str = "keep";

const BOARD: Opt<String> = Opt::text("board", |lang| fl!(lang, "server-reset-board"))
    .with(|option, lang| choices(option.required(true), lang));

pub fn definition() -> Definition {
    Definition::new("reset", |lang| fl!(lang, "server-reset-about")).option(BOARD)
}

fn ranking(name: &str) -> Result<&'static Ranking, Failure> {
    rankings()
        .find(|ranking| ranking.name == name)
        .ok_or(Failure::Unknown)
}

pub fn ask(cx: &Context<'_>, options: &Options<'_>) -> Result<Message, Failure> {
    let (lang, board) = (cx.lang, ranking(&options.get(BOARD).unwrap_or_default())?);
    let id = |action: String| CustomId::new(PREFIX, Target::Command, action);
    let text = fl!(lang, "server-reset-text", board = (board.title)(lang));
    Ok(
        Message::new(Colour::Caution, fl!(lang, "server-reset-title"), &[text]).row([
            button(
                &id(format!("{YES}:{}", board.name)),
                fl!(lang, "button-reset"),
                ButtonStyle::Danger,
            ),
            button(
                &id(NO.into()),
                fl!(lang, "button-cancel"),
                ButtonStyle::Secondary,
            ),
        ]),
    )
}

pub async fn reset(cx: &Context<'_>, server: ServerId, name: &str) -> Result<String, Failure> {
    let board = ranking(name)?;
    cx.bot
        .store
        .reset_standings(server, board.name, cx.caller.now.day())
        .await?;
    Ok(fl!(
        cx.lang,
        "server-reset-done",
        board = (board.title)(cx.lang)
    ))
}
