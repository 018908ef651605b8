//! `/leaderboard`: a server's best players, in any game that ranks them.

use async_trait::async_trait;
use hilo::Player;
use i18n_embed_fl::fl;

use crate::board::mention;
use crate::bot::{self, Command, Context, Failure, Reply};
use crate::discord::{Colour, Definition, Message, Opt, Options, Reach, Response};
use crate::games;
use crate::i18n::Language;
use crate::store::{Period, Standing};

const BOARD: Opt<String> = Opt::text("board", |lang| fl!(lang, "leaderboard-board"))
    .choices(|| boards().map(|board| (board.name, board.label)).collect());

const ALL_TIME: &str = "all";
const PERIOD: Opt<String> =
    Opt::text("period", |lang| fl!(lang, "leaderboard-period")).choices(|| {
        vec![
            ("week", |lang| fl!(lang, "leaderboard-period-week")),
            (ALL_TIME, |lang| fl!(lang, "leaderboard-period-all-time")),
        ]
    });

/// The first is the default.
fn boards() -> impl Iterator<Item = &'static bot::Leaderboard> {
    games::ALL.iter().filter_map(|game| game.leaderboard.as_ref())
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

    async fn run(&self, cx: &Context<'_>, options: Options<'_>) -> Result<Reply, Failure> {
        let (reader, today) = (cx.caller.player, cx.caller.now.day());
        let Some(server) = cx.caller.server else {
            return Err(Failure::Refused(fl!(cx.lang, "leaderboard-not-in-server")));
        };
        let name = options.get(BOARD);
        let board = boards().find(|board| name.as_ref().is_none_or(|name| name == board.name));
        let board = board.ok_or(Failure::Unknown)?;
        let (period, title) = match options.get(PERIOD).as_deref() {
            Some(ALL_TIME) => (Period::AllTime, board.all_time_title),
            _ => (Period::Week, board.week_title),
        };
        let standings = cx.bot.store.standings(server, board.name, period, today, reader).await;
        let lines = lines(board, &standings.map_err(Failure::Lookup)?, reader, cx.lang);
        let message = Message::new(Colour::Playing, title(cx.lang), &lines);
        Ok(Reply::new(Response::Public(message.footer((board.hint)(cx.lang)))))
    }
}

/// `standings` is the top ten, and then perhaps the reader.
fn lines(
    board: &bot::Leaderboard,
    standings: &[Standing],
    reader: Player,
    lang: &Language,
) -> Vec<String> {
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
