//! `/leaderboard`: a server's best players, in any game that ranks them.

use hilo::Player;

use crate::bot::prelude::*;
use crate::games;
use crate::store::{Period, Standing};

const BOARD: Opt<String> =
    Opt::text("board", |lang| fl!(lang, "leaderboard-board")).with(|option, lang| {
        rankings().fold(option, |option, it| option.add_string_choice((it.title)(lang), it.name))
    });

const ALL_TIME: &str = "all";
const PERIOD: Opt<String> =
    Opt::text("period", |lang| fl!(lang, "leaderboard-period")).with(|option, lang| {
        let option = option.add_string_choice(fl!(lang, "leaderboard-period-week"), "week");
        option.add_string_choice(fl!(lang, "leaderboard-period-all-time"), ALL_TIME)
    });

/// The first is the default.
fn rankings() -> impl Iterator<Item = &'static Ranking> {
    games::ALL.iter().filter_map(|game| game.ranking.as_ref())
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
        let title = (board.title)(cx.lang);
        let (period, title) = match options.get(PERIOD).as_deref() {
            Some(ALL_TIME) => {
                (Period::AllTime, fl!(cx.lang, "leaderboard-title-all-time", board = title))
            }
            _ => (Period::Week, fl!(cx.lang, "leaderboard-title-week", board = title)),
        };
        let standings = cx.bot.store.standings(server, board.name, period, today, reader).await;
        let lines = lines(board, &standings.map_err(Failure::Lookup)?, reader, cx.lang);
        let message = Message::new(Colour::Playing, title, &lines);
        Ok(Reply::public(message.footer((board.hint)(cx.lang))))
    }
}

/// `standings` is the top ten, and then perhaps the reader.
fn lines(board: &Ranking, standings: &[Standing], reader: Player, lang: &Language) -> Vec<String> {
    let line = |(index, standing): (usize, &Standing)| {
        let place = match standing.rank {
            rank @ 1..=3 => ["🥇", "🥈", "🥉"][rank as usize - 1].into(),
            rank => format!("`#{rank}`"),
        };
        let gap = if index == 10 { "…\n" } else { "" };
        let bold = if standing.player == reader { "**" } else { "" };
        let (name, score) = (mention(lang, standing.player), (board.score)(lang, standing.points));
        format!("{gap}{place} {bold}{name} · {score}{bold}")
    };
    let mut lines: Vec<_> = standings.iter().enumerate().map(line).collect();
    if standings.is_empty() {
        lines.push(fl!(lang, "leaderboard-empty"));
    } else if standings.iter().all(|standing| standing.player != reader) {
        let absent = fl!(lang, "leaderboard-not-on-it", player = mention(lang, reader));
        lines.push(format!("\n{absent}"));
    }
    lines
}
