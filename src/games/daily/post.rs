//! The message that invites a server to a day's puzzle.

use hilo::Player;

use super::play_button;
use super::rules::LEADERBOARD;
use crate::bot::prelude::*;
use crate::store::{Period, Standing, Store};

/// So many of yesterday's players are named.
const NAMED: usize = 3;

pub async fn post(
    store: &Store,
    server: ServerId,
    today: Day,
    lang: &Language,
) -> Result<Message, StoreError> {
    let yesterday = Day(today.0 - 1);
    let best = |period| store.standings(server, LEADERBOARD, period, Player(0));
    let line = |it: &Standing| {
        let points = fl!(lang, "daily-points", count = it.points);
        format!(
            "{} {} · {points}",
            medal(lang, it.rank),
            mention(lang, it.player)
        )
    };
    let mut lines = vec![fl!(lang, "daily-post-text")];
    let days = store.streak(server, today).await?;
    lines.extend((days > 0).then(|| format!("🔥 {}", fl!(lang, "daily-post-streak", days = days))));
    let title = fl!(lang, "daily-post-title", date = today.date());
    let mut post = Message::new(Colour::Playing, title, &lines);

    // All who share the first place are named, as far as the top ten reach.
    let top = best(Period::Day(yesterday)).await?;
    let named = top
        .iter()
        .enumerate()
        .filter(|(at, it)| *at < NAMED || it.rank == 1);
    let named: Vec<_> = named.map(|(_, it)| line(it)).collect();
    let named = if named.is_empty() {
        fl!(lang, "leaderboard-was-empty")
    } else {
        named.join("\n")
    };
    post = post.field(fl!(lang, "daily-post-yesterday"), named);
    if yesterday.week() != today.week() {
        let week = best(Period::WeekOf(yesterday)).await?;
        let champions: Vec<_> = week.iter().filter(|it| it.rank == 1).map(line).collect();
        if !champions.is_empty() {
            let title = fl!(lang, "daily-post-champion", count = champions.len());
            post = post.field(format!("🏆 {title}"), champions.join("\n"));
        }
    }
    Ok(post.row([play_button(lang)]))
}
