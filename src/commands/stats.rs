//! `/stats`: a player's games, wins, accuracy and daily streak.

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
        let tallies = store
            .tallies(player, today)
            .await
            .map_err(Failure::Lookup)?;
        let accuracies = store.accuracies(player).await.map_err(Failure::Lookup)?;
        let has_begun = tallies
            .iter()
            .any(|it| it.kind == daily::GAME.state.kind && it.won);
        let streak = match has_begun {
            true => Some(
                daily::streak(store, player, today)
                    .await
                    .map_err(Failure::Lookup)?,
            ),
            false => None,
        };
        let lang = cx.channel_language().await.map_err(Failure::Lookup)?;
        Ok(Reply::public(
            draw(&tallies, &accuracies, streak, lang).heading(mention(lang, player)),
        ))
    }
}

fn draw(
    tallies: &[Tally],
    accuracies: &[(String, f64)],
    streak: Option<u64>,
    lang: &Language,
) -> Message {
    let summary = match tallies {
        [] => Some(fl!(lang, "stats-empty")),
        _ => streak.map(|days| fl!(lang, "stats-streak", days = days)),
    };
    let mut stats = Message::new(
        Colour::Playing,
        fl!(lang, "stats-title"),
        summary.as_slice(),
    );
    let mut kinds: Vec<_> = games::ALL.iter().collect();
    kinds.sort_by_key(|game| game.stats.position);
    for game in kinds {
        let of_kind = || tallies.iter().filter(|tally| tally.kind == game.state.kind);
        let wins: Vec<_> = of_kind().filter(|tally| tally.won).collect();
        let (played, won) = (
            of_kind().map(|t| t.games).sum(),
            wins.iter().map(|t| t.games).sum(),
        );
        if played == 0 {
            continue;
        }
        let mut lines = vec![(game.stats.summary)(lang, played, won)];
        if let Some(&(_, mean)) = accuracies.iter().find(|it| it.0 == game.state.kind) {
            lines.push(fl!(
                lang,
                "stats-accuracy",
                percent = sentences::percent(mean)
            ));
        }
        lines.extend(chart(&wins, lang).filter(|_| game.stats.chart));
        stats = stats.field((game.title)(lang), lines.join("\n"));
    }
    stats
}

/// Wins by the tries they took, in at most six rows.
fn chart(wins: &[&Tally], lang: &Language) -> Option<String> {
    let tries = || wins.iter().map(|tally| tally.tries);
    let (fewest, most) = (tries().min()?, tries().max()?);
    let step = (most - fewest) / 6 + 1;
    let row = |from: u32| {
        let to = (from + step - 1).min(most);
        let games = wins
            .iter()
            .filter(|t| (from..=to).contains(&t.tries))
            .map(|t| t.games)
            .sum();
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
        let gap = if bar.is_empty() { "" } else { " " };
        format!("`{label:>width$}` {bar}{gap}{}", lang.number(*games))
    };
    Some(Vec::from_iter(rows.iter().map(draw)).join("\n"))
}
