//! `/stats` and `/leaderboard`.

use hilo::Player;

use super::Message;
use super::parts::{PLAYING, embed, footer, mention};
use crate::game::{Kind, Ladder, Period, Standing, Tally};
use crate::words::counted;

pub fn stats(player: Player, tallies: &[Tally], streak: u64) -> Message {
    let summary = if tallies.is_empty() {
        "No games yet. `/daily` is a good first one.".into()
    } else {
        format!("Daily streak: **{}**", counted(streak, "day", "days"))
    };
    let field = |kind| {
        let games: u64 = tallies.iter().filter(|t| t.kind == kind).map(|t| t.games).sum();
        let wins: Vec<_> = tallies.iter().filter(|t| t.kind == kind && t.won).collect();
        let name = match kind {
            Kind::GuessMyNumber => "Guess my number",
            Kind::ThreeGuesses => "Three guesses",
            Kind::Secret => "Secret number",
            Kind::Daily => "Daily",
            Kind::Contest => "Contests",
        };
        let won: u64 = wins.iter().map(|t| t.games).sum();
        // There the bot finds the number, and nobody loses.
        let won = if kind == Kind::GuessMyNumber {
            format!("{won} found")
        } else {
            counted(won, "win", "wins")
        };
        // A win at three guesses always takes the bot's three.
        let chart = histogram(&wins).filter(|_| kind != Kind::ThreeGuesses).unwrap_or_default();
        (games > 0)
            .then(|| (name, format!("{} · {won}{chart}", counted(games, "game", "games")), false))
    };
    let embed = embed(PLAYING, "Stats", &[summary]).fields(Kind::ALL.into_iter().filter_map(field));
    Message::new(embed).heading(mention(player))
}

/// Wins by the tries they took, in at most six rows.
fn histogram(wins: &[&Tally]) -> Option<String> {
    let tries = || wins.iter().map(|tally| tally.tries);
    let (fewest, most) = (tries().min()?, tries().max()?);
    let step = (most - fewest) / 6 + 1;
    let row = |from: u32| {
        let to = (from + step - 1).min(most);
        let games = wins.iter().filter(|t| (from..=to).contains(&t.tries)).map(|t| t.games).sum();
        let unit = if to == 1 { "try  " } else { "tries" };
        (if from == to { format!("{from} {unit}") } else { format!("{from}-{to} {unit}") }, games)
    };
    let rows: Vec<(String, u64)> = (fewest..=most).step_by(step as usize).map(row).collect();
    let width = rows.iter().map(|(label, _)| label.len()).max()?;
    let tallest = rows.iter().map(|&(_, games)| games).max()?;
    let draw = |(label, games): &(String, u64)| {
        let bar = "█".repeat((games * 8).div_ceil(tallest) as usize);
        format!("\n`{label:>width$}` {bar}{}{games}", if bar.is_empty() { "" } else { " " })
    };
    Some(rows.iter().map(draw).collect())
}

/// `standings` is the top ten, and then perhaps the reader.
pub fn leaderboard(
    ladder: Ladder,
    period: Period,
    standings: &[Standing],
    reader: Player,
) -> Message {
    let (name, one, many, hint) = match ladder {
        Ladder::Daily => {
            ("Daily scores", "point", "points", "Run /daily here to count today's score")
        }
        Ladder::Contests => ("Contest wins", "win", "wins", "Hosts start one with /contest start"),
    };
    let since = if period == Period::Week { "this week" } else { "all time" };
    let line = |(standing, index): (&Standing, usize)| {
        let place = match standing.rank {
            rank @ 1..=3 => ["🥇", "🥈", "🥉"][rank as usize - 1].into(),
            rank => format!("`#{rank}`"),
        };
        let gap = if index == 10 { "…\n" } else { "" };
        let bold = if standing.player == reader { "**" } else { "" };
        format!(
            "{gap}{place} {bold}{} · {}{bold}",
            mention(standing.player),
            counted(standing.points, one, many)
        )
    };
    let mut lines: Vec<_> = standings.iter().zip(0..).map(line).collect();
    if standings.is_empty() {
        lines.push("Nobody is on it yet.".into());
    } else if standings.iter().all(|standing| standing.player != reader) {
        lines.push(format!("\n{} is not on it yet.", mention(reader)));
    }
    Message::new(embed(PLAYING, format!("{name} · {since}"), &lines).footer(footer(hint)))
}
