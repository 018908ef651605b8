//! What the daily puzzle adds to a secret game's board, and its shared result.

use std::time::SystemTime;

use hilo::SecretGame;
use serenity::all::{ButtonStyle, CreateButton};

use super::Message;
use super::parts::{LOST, WON, button, embed, footer, icon, mention, when};
use crate::discord::custom_id::{Board, CustomId, Press};
use crate::game::{Day, Game, Time};
use crate::words;

/// "Daily 2026-12-25". The date is UTC's, so it is the same for every reader.
pub fn name(day: Day) -> String {
    let since_1970 = day.start().since(Time(0));
    format!(
        "Daily {:.10}",
        humantime::format_rfc3339(SystemTime::UNIX_EPOCH + since_1970).to_string()
    )
}

fn points(secret: &SecretGame) -> String {
    let points = secret.winner().map_or(0, |winner| secret.rules().score(secret.tries(winner)));
    words::counted(points, "point", "points")
}

/// The last line of a finished daily.
pub fn outcome(game: &Game) -> Option<String> {
    let next = when(game.daily()?.day.end());
    Some(format!("\n**{}** · the next one opens {next}", points(game.secret()?)))
}

pub fn share_button(game: &Game) -> Option<CreateButton> {
    let id = CustomId::Game(Board::of(game), Press::Share);
    Some(button(id, "Share", ButtonStyle::Success).disabled(game.daily()?.shared))
}

/// The row of arrows, with no number in it.
pub fn share(game: &Game, streak: u64) -> Message {
    let Some(secret) = game.secret() else { return super::board(game) };
    let row: Vec<_> = secret.history().iter().copied().map(icon).collect();
    let (limit, tries) = (secret.rules().limit(), secret.tries(game.owner));
    let (colour, title) = match secret.winner() {
        Some(_) => (WON, format!("Solved in {tries} of {limit} tries")),
        None => (LOST, format!("Not solved in {limit} tries")),
    };
    let streak = words::counted(streak, "day", "days");
    let lines = [row.concat(), format!("{} · streak: {streak}", points(secret))];
    let heading = format!("{} · {}", mention(game.owner), name(game.day(game.last_move)));
    Message::new(embed(colour, title, &lines).footer(footer("Play yours with /daily")))
        .heading(heading)
}
