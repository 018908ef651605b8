//! The games. Each has a file or a folder of its own, and the folders have the same main parts:
//!
//! - `mod.rs` has the game's entry in [`ALL`] and its slash command;
//! - `state.rs` has its state, its rules and its stored form;
//! - `moves.rs` has its moves, and `action.rs` has what its buttons do;
//! - `board.rs` draws it.
//!
//! [`common`] and [`staff`] hold what several games share.

mod common;
mod contest;
pub mod daily;
mod duel;
mod guess_my_number;
mod rounds;
mod secret;
pub mod staff;
mod three_guesses;

use crate::bot::GameKind;

/// Every game, in the order in which `/help` lists them. The code outside `games` finds a game
/// through this list.
pub const ALL: &[GameKind] = &[
    guess_my_number::GAME,
    three_guesses::GAME,
    secret::GAME,
    daily::GAME,
    duel::GAME,
    contest::GAME,
    rounds::GAME,
];
