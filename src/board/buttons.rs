//! Buttons that several games use on their boards. A board is the message that shows a game.

use std::fmt::Display;

use i18n_embed_fl::fl;
use serenity::all::{ButtonStyle, CreateButton};

use crate::discord::{BoardId, CustomId, MAX_BUTTONS_PER_ROW, MAX_ROWS, Message, Target, button};
use crate::i18n::Language;
use crate::sessions::{Game, GameState};

/// Builds the id of a button on the board of `game`. `prefix` identifies the command that handles
/// the click. The id contains the game's version, which goes up with each move, so that a click on
/// an outdated board can be recognised.
pub fn button_id<S: GameState>(prefix: &str, game: &Game<S>, action: impl Display) -> CustomId {
    let board = BoardId {
        game: game.id,
        version: game.version,
    };
    CustomId::new(prefix, Target::Board(board), action)
}

/// The button that starts a new game with these `options` for whoever clicks it.
pub fn play_again_button(lang: &Language, prefix: &str, options: impl Display) -> CreateButton {
    let id = CustomId::new(prefix, Target::NewGame, options);
    button(&id, fl!(lang, "button-play-again"), ButtonStyle::Primary)
}

/// A button with a number on it.
pub struct Key {
    pub number: i64,
    pub id: CustomId,
    pub is_enabled: bool,
}

/// Adds rows of number buttons to a game's message. Buttons that do not fit are left out.
pub fn add_keypad(mut board: Message, keys: &[Key]) -> Message {
    for row in keys.chunks(MAX_BUTTONS_PER_ROW).take(MAX_ROWS) {
        board = board.row(row.iter().map(key_button));
    }
    board
}

fn key_button(key: &Key) -> CreateButton {
    let style = if key.is_enabled {
        ButtonStyle::Primary
    } else {
        ButtonStyle::Secondary
    };
    button(&key.id, key.number.to_string(), style).disabled(!key.is_enabled)
}
