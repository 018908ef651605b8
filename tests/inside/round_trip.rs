//! Checks that the text form of moves and of button actions never changes. Moves are stored as text
//! in the database, and actions as text in the ids of buttons.
//!
//! Each game lists its own texts in a test next to its moves and its actions. Never change a listed
//! text, because databases and posted buttons still hold it. Only add new texts.

use std::fmt::Display;
use std::str::FromStr;

use hilo::Player;

use crate::discord::UnknownButton;
use crate::sessions::Move;

/// Asserts that each text can be parsed as a move that has a player, and that formatting the move
/// gives the same text.
#[track_caller]
pub fn assert_moves_with_player<M: Move>(texts: &[&str]) {
    assert_moves::<M>(texts, Some(Player(42)));
}

/// Asserts that each text can be parsed as a move that has no player, and that formatting the move
/// gives the same text.
#[track_caller]
pub fn assert_moves_without_player<M: Move>(texts: &[&str]) {
    assert_moves::<M>(texts, None);
}

/// Asserts that each text can be parsed as a move of `player`, and that formatting the move gives
/// the same text. Also asserts that an unknown text is refused.
#[track_caller]
fn assert_moves<M: Move>(texts: &[&str], player: Option<Player>) {
    for &text in texts {
        let Ok(read) = M::parse(text, player) else {
            panic!("the move {text:?} cannot be read");
        };
        assert_eq!(read.to_string(), text);
        assert_eq!(read.player(), player, "the player of {text:?}");
    }
    assert!(M::parse("no such move", player).is_err());
}

/// Asserts that each text can be parsed as a button's action, and that formatting the action gives
/// the same text. Also asserts that an unknown text is refused.
#[track_caller]
pub fn assert_actions<A: Display + FromStr<Err = UnknownButton>>(texts: &[&str]) {
    for &text in texts {
        let Ok(read) = text.parse::<A>() else {
            panic!("the action {text:?} cannot be read");
        };
        assert_eq!(read.to_string(), text);
    }
    assert!("no:such:action".parse::<A>().is_err());
}
