//! The message that invites a server's members to play today's `/daily` puzzle.

use i18n_embed_fl::fl;

use super::board::play_button;
use super::state::LEADERBOARD;
use crate::board::{medal, mention};
use crate::clock::Day;
use crate::discord::{Colour, Message};
use crate::i18n::Language;
use crate::ids::ServerId;
use crate::store::{Period, Standing, Store, StoreError};

/// How many of yesterday's best players are named. More are named if more players share the first
/// place, up to the leaderboard's `TOP_PLACES`.
const NAMED_PLAYERS: usize = 3;

/// Builds the invitation. It shows yesterday's best players and the server's streak, which counts
/// the days in a row on which someone there solved the puzzle. On Mondays it also names the winners
/// of the previous week.
pub async fn invitation(
    store: &Store,
    server: ServerId,
    today: Day,
    lang: &Language,
) -> Result<Message, StoreError> {
    let mut lines = vec![fl!(lang, "daily-post-text")];
    let streak = store.server_streak(server, today).await?;
    if streak > 0 {
        lines.push(format!(
            "🔥 {}",
            fl!(lang, "daily-post-streak", days = streak)
        ));
    }
    let title = fl!(lang, "daily-post-title", date = today.date());
    let mut post = Message::new(Colour::Playing, title, &lines);

    let yesterday = today.minus_days(1);
    let mut best = store
        .standings(server, LEADERBOARD, Period::Day(yesterday), None)
        .await?;
    best.truncate(NAMED_PLAYERS.max(count_first_places(&best)));
    let best_text = if best.is_empty() {
        fl!(lang, "leaderboard-was-empty")
    } else {
        list(&best, lang)
    };
    post = post.field(fl!(lang, "daily-post-yesterday"), best_text);

    if yesterday.week() != today.week() {
        let last_week = Period::WeekOf(yesterday);
        let mut champions = store
            .standings(server, LEADERBOARD, last_week, None)
            .await?;
        champions.truncate(count_first_places(&champions));
        if !champions.is_empty() {
            let title = fl!(lang, "daily-post-champion", count = champions.len());
            post = post.field(format!("🏆 {title}"), list(&champions, lang));
        }
    }
    Ok(post.row([play_button(lang)]))
}

fn count_first_places(standings: &[Standing]) -> usize {
    standings
        .iter()
        .filter(|standing| standing.rank == 1)
        .count()
}

/// One line for each player, with their rank and their points.
fn list(standings: &[Standing], lang: &Language) -> String {
    let mut lines = Vec::new();
    for standing in standings {
        let place = medal(lang, standing.rank);
        let name = mention(lang, standing.user);
        let points = fl!(lang, "daily-points", count = standing.points);
        lines.push(format!("{place} {name} · {points}"));
    }
    lines.join("\n")
}
