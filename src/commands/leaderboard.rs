//! `/leaderboard`: a server's best players, in any game that ranks them.

use hilo::Player;
use serenity::all::CreateCommandOption;

use crate::bot::prelude::*;
use crate::games;
use crate::store::{Period, Standing};

const BOARD: Opt<String> = Opt::text("board", |lang| fl!(lang, "leaderboard-board")).with(choices);

const TODAY: &str = "today";
const LAST_WEEK: &str = "last-week";
const ALL_TIME: &str = "all";
const PERIOD: Opt<String> =
    Opt::text("period", |lang| fl!(lang, "leaderboard-period")).with(|option, lang| {
        option
            .add_string_choice(fl!(lang, "leaderboard-period-today"), TODAY)
            .add_string_choice(fl!(lang, "leaderboard-period-week"), "week")
            .add_string_choice(fl!(lang, "leaderboard-period-last-week"), LAST_WEEK)
            .add_string_choice(fl!(lang, "leaderboard-period-all-time"), ALL_TIME)
    });

/// The first is the default.
pub fn rankings() -> impl Iterator<Item = &'static Ranking> {
    games::ALL.iter().filter_map(|game| game.ranking.as_ref())
}

/// Offers each of them as a choice.
pub fn choices(option: CreateCommandOption, lang: &Language) -> CreateCommandOption {
    rankings().fold(option, |option, it| {
        option.add_string_choice((it.title)(lang), it.name)
    })
}

pub struct Leaderboard;

#[async_trait]
impl Command for Leaderboard {
    fn definition(&self) -> Definition {
        Definition::new("leaderboard", |lang| fl!(lang, "leaderboard-about"))
            .reach(Reach::Servers)
            .option(BOARD)
            .option(PERIOD)
    }

    async fn run(&self, cx: &Context<'_>, options: Options<'_>) -> CommandResult {
        let (reader, today) = (cx.caller.player, cx.caller.now.day());
        let Some(server) = cx.caller.server else {
            return Err(Failure::Refused(fl!(cx.lang, "leaderboard-not-in-server")));
        };
        let name = options.get(BOARD);
        let board = rankings().find(|board| name.as_ref().is_none_or(|name| name == board.name));
        let board = board.ok_or(Failure::Unknown)?;
        let lang = cx.channel_language().await.map_err(Failure::Lookup)?;
        let (name, wanted) = ((board.title)(lang), options.get(PERIOD));
        let (period, title) = match wanted.as_deref() {
            Some(TODAY) => (
                Period::Day(today),
                fl!(lang, "leaderboard-title-today", board = name),
            ),
            Some(LAST_WEEK) => (
                Period::WeekOf(Day(today.0 - 7)),
                fl!(lang, "leaderboard-title-last-week", board = name),
            ),
            Some(ALL_TIME) => (
                Period::AllTime,
                fl!(lang, "leaderboard-title-all-time", board = name),
            ),
            _ => (
                Period::WeekOf(today),
                fl!(lang, "leaderboard-title-week", board = name),
            ),
        };
        let standings = cx
            .bot
            .store
            .standings(server, board.name, period, reader)
            .await;
        let standings = standings.map_err(Failure::Lookup)?;
        let mut lines = lines(board, &standings, reader, lang);
        let is_over = wanted.as_deref() == Some(LAST_WEEK);
        lines.extend(absence(&standings, reader, is_over, lang));
        let message = Message::new(Colour::Playing, title, &lines);
        Ok(Reply::public(
            message.footer((!is_over).then(|| (board.hint)(lang))),
        ))
    }
}

/// `standings` is the top ten, and then perhaps the reader.
fn lines(board: &Ranking, standings: &[Standing], reader: Player, lang: &Language) -> Vec<String> {
    let line = |(index, standing): (usize, &Standing)| {
        let place = medal(lang, standing.rank);
        let gap = if index == 10 { "…\n" } else { "" };
        let bold = if standing.player == reader { "**" } else { "" };
        let (name, score) = (
            mention(lang, standing.player),
            (board.score)(lang, standing.points),
        );
        format!("{gap}{place} {bold}{name} · {score}{bold}")
    };
    standings.iter().enumerate().map(line).collect()
}

/// Says so if the reader, or everyone, is missing from a period that may be `over`.
fn absence(standings: &[Standing], reader: Player, over: bool, lang: &Language) -> Option<String> {
    let player = mention(lang, reader);
    Some(match (standings, over) {
        _ if standings.iter().any(|standing| standing.player == reader) => return None,
        ([], false) => fl!(lang, "leaderboard-empty"),
        ([], true) => fl!(lang, "leaderboard-was-empty"),
        (_, false) => format!("\n{}", fl!(lang, "leaderboard-not-on-it", player = player)),
        (_, true) => format!(
            "\n{}",
            fl!(lang, "leaderboard-was-not-on-it", player = player)
        ),
    })
}
