//! The pieces that boards are made of. A board is the message that shows a game.

mod markup;
mod pages;
mod range;

use hilo::{Clue, Direction};
use i18n_embed_fl::fl;
pub use markup::{channel, display_name, escape_but_links, mention, role, time_of_day, when};
pub use pages::Page;
pub use range::{bar, lie_lines, numbers_left, numbers_left_steady, plain_bar, range_left};
use serenity::all::{ButtonStyle, CreateButton};

use crate::discord::{BoardId, CustomId, Message, Target, button};
use crate::i18n::Language;
use crate::sessions::Game;

/// The id of a button on the board of `game` as it is now.
pub fn button_id<R>(prefix: &str, game: &Game<R>, action: impl Into<String>) -> CustomId {
    CustomId::new(
        prefix,
        Target::Board(BoardId {
            game: game.id,
            version: game.version,
        }),
        action,
    )
}

/// Starts a game with these options for whoever clicks.
pub fn play_again(
    lang: &Language,
    prefix: &str,
    options: impl Iterator<Item = i64>,
) -> CreateButton {
    let options: Vec<_> = options.map(|option| option.to_string()).collect();
    let id = CustomId::new(prefix, Target::NewGame, options.join(":"));
    button(&id, fl!(lang, "button-play-again"), ButtonStyle::Primary)
}

/// Adds up to 25 keys, each with its number, its id and whether it can be pressed.
pub fn keypad(board: Message, keys: impl Iterator<Item = (i64, CustomId, bool)>) -> Message {
    let key = |(number, id, live): (i64, CustomId, bool)| {
        let style = if live {
            ButtonStyle::Primary
        } else {
            ButtonStyle::Secondary
        };
        button(&id, number.to_string(), style).disabled(!live)
    };
    let mut keys = keys.map(key);
    (0..5).fold(board, |board, _| board.row(keys.by_ref().take(5)))
}

pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Higher => "⬆️",
        Direction::Lower => "⬇️",
    }
}

/// A guess in a [`trail`]: the sign of its answer, and its number.
pub type Mark = (&'static str, i64);

pub fn mark(clue: Clue) -> Mark {
    (arrow(clue.direction), clue.guess)
}

/// How many characters of a trail fit on one line of a phone.
const TRAIL_WIDTH: usize = 32;

/// The latest guesses that fit on one line, so that the board keeps its height.
pub fn trail(lang: &Language, marks: impl DoubleEndedIterator<Item = Mark>) -> Option<String> {
    let (mut shown, mut width) = (Vec::new(), 0);
    for (sign, number) in marks.rev() {
        let number = lang.number(number);
        width += number.chars().count() + 4;
        if width > TRAIL_WIDTH && !shown.is_empty() {
            shown.push("…".into());
            break;
        }
        shown.push(format!("{sign} {number}"));
    }
    shown.reverse();
    (!shown.is_empty()).then(|| shown.join("\u{2002}"))
}

/// Every guess, on as many lines as that takes. An embed has room for the last hundred.
pub fn whole_trail(lang: &Language, marks: impl Iterator<Item = Mark>) -> Option<String> {
    let marks: Vec<_> = marks.collect();
    let unshown = marks.len().saturating_sub(100);
    let (mut text, mut width) = (String::from(if unshown > 0 { "…" } else { "" }), 0);
    for &(sign, number) in &marks[unshown..] {
        let number = lang.number(number);
        width += number.chars().count() + 4;
        if width > TRAIL_WIDTH && !text.is_empty() {
            (text, width) = (text + "\n", number.chars().count() + 4);
        } else if !text.is_empty() {
            text += "\u{2002}";
        }
        text += &format!("{sign} {number}");
    }
    (!text.is_empty()).then_some(text)
}

/// A place on a leaderboard.
pub fn medal(lang: &Language, rank: u64) -> String {
    match rank {
        1..=3 => ["🥇", "🥈", "🥉"][rank as usize - 1].into(),
        _ => format!("`#{}`", lang.number(rank)),
    }
}

/// "Eve 3 · Ann 2".
pub fn tally(lang: &Language, wins: impl IntoIterator<Item = (String, u64)>) -> String {
    let entry = |(name, wins)| format!("{name} {}", lang.number(wins));
    wins.into_iter().map(entry).collect::<Vec<_>>().join(" · ")
}

/// "●●○○○ 3 tries left", without the dots if there is no `room` for them all.
pub fn tries_left(lang: &Language, left: u32, limit: u32, room: u32) -> String {
    let dots = "●".repeat((limit - left) as usize) + &"○".repeat(left as usize) + " ";
    format!(
        "{}{}",
        if limit <= room { &dots } else { "" },
        fl!(lang, "tries-left", count = left)
    )
}
