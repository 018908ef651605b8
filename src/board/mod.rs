//! The pieces that boards are made of. A board is the message that shows a game.

mod markup;
mod range;

use hilo::{Clue, Direction};
use i18n_embed_fl::fl;
pub use markup::{display_name, escape_but_links, mention, role, when};
pub use range::{bar, numbers_left, numbers_left_steady};
use serenity::all::{ButtonStyle, CreateButton};

use crate::discord::{BoardId, CustomId, Message, Target, button};
use crate::i18n::Language;
use crate::sessions::Game;

/// The id of a button on the board of `game` as it is now.
pub fn button_id<R>(prefix: &str, game: &Game<R>, action: impl Into<String>) -> CustomId {
    CustomId::new(prefix, Target::Board(BoardId { game: game.id, version: game.version }), action)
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
        let style = if live { ButtonStyle::Primary } else { ButtonStyle::Secondary };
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

/// The latest clues that fit on one line of a phone, so that the board keeps its height.
pub fn trail(lang: &Language, clues: impl DoubleEndedIterator<Item = Clue>) -> Option<String> {
    const WIDTH: usize = 32;
    let (mut shown, mut width) = (Vec::new(), 0);
    for clue in clues.rev() {
        let number = lang.number(clue.guess);
        width += number.len() + 4;
        if width > WIDTH && !shown.is_empty() {
            shown.push("…".into());
            break;
        }
        shown.push(format!("{} {number}", arrow(clue.direction)));
    }
    shown.reverse();
    (!shown.is_empty()).then(|| shown.join("\u{2002}"))
}

/// "●●○○○ 3 tries left", without the dots if there is no `room` for them all.
pub fn tries_left(lang: &Language, left: u32, limit: u32, room: u32) -> String {
    let dots = "●".repeat((limit - left) as usize) + &"○".repeat(left as usize) + " ";
    format!("{}{}", if limit <= room { &dots } else { "" }, fl!(lang, "tries-left", count = left))
}
