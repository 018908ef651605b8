//! `/stats`: a player's games, wins and daily streak.

use hilo::Player;

use crate::bot::prelude::*;
use crate::games::{self, daily};
use crate::store::Tally;

const USER: Opt<Player> = Opt::user("user", |lang| fl!(lang, "stats-user"));

pub struct Stats;

#[async_trait]
impl Command for Stats {
    fn definition(&self) -> Definition {
        Definition::new("stats", |lang| fl!(lang, "stats-about")).option(USER)
    }

    async fn run(&self, cx: &Context<'_>, options: Options<'_>) -> CommandResult {
        let (store, today) = (&cx.bot.store, cx.caller.now.day());
        let player = options.get(USER).unwrap_or(cx.caller.player);
        let tallies = store.tallies(player, today).await.map_err(Failure::Lookup)?;
        let streak = daily::streak(store, player, today).await.map_err(Failure::Lookup)?;
        Ok(Reply::public(draw(player, &tallies, streak, cx.lang)))
    }
}

fn draw(player: Player, tallies: &[Tally], streak: u64, lang: &Language) -> Message {
    let summary = match tallies {
        [] => fl!(lang, "stats-empty"),
        _ => fl!(lang, "stats-streak", days = streak),
    };
    let mut stats = Message::new(Colour::Playing, fl!(lang, "stats-title"), &[summary]);
    let mut kinds: Vec<_> = games::ALL.iter().collect();
    kinds.sort_by_key(|game| game.stats.position);
    for game in kinds {
        let of_kind = || tallies.iter().filter(|tally| tally.kind == game.kind);
        let wins: Vec<_> = of_kind().filter(|tally| tally.won).collect();
        let (played, won) = (of_kind().map(|t| t.games).sum(), wins.iter().map(|t| t.games).sum());
        if played > 0 {
            let chart = chart(&wins, lang).filter(|_| game.stats.chart).unwrap_or_default();
            stats = stats
                .field((game.stats.title)(lang), (game.stats.summary)(lang, played, won) + &chart);
        }
    }
    stats.heading(mention(lang, player))
}

/// Wins by the tries they took, in at most six rows.
fn chart(wins: &[&Tally], lang: &Language) -> Option<String> {
    let tries = || wins.iter().map(|tally| tally.tries);
    let (fewest, most) = (tries().min()?, tries().max()?);
    let step = (most - fewest) / 6 + 1;
    let row = |from: u32| {
        let to = (from + step - 1).min(most);
        let games = wins.iter().filter(|t| (from..=to).contains(&t.tries)).map(|t| t.games).sum();
        let label = match from == to {
            true => fl!(lang, "stats-tries", count = to),
            false => fl!(lang, "stats-tries-range", from = from, to = to),
        };
        (label, games)
    };
    let rows: Vec<(String, u64)> = (fewest..=most).step_by(step as usize).map(row).collect();
    let width = rows.iter().map(|(label, _)| label.chars().count()).max()?;
    let tallest = rows.iter().map(|&(_, games)| games).max()?;
    let draw = |(label, games): &(String, u64)| {
        let bar = "█".repeat((games * 8).div_ceil(tallest) as usize);
        format!("\n`{label:>width$}` {bar}{}{games}", if bar.is_empty() { "" } else { " " })
    };
    Some(rows.iter().map(draw).collect())
}
