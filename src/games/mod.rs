//! The games. Each has one home here, with its command, options, buttons, stored rules and boards.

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

/// Every game. The rest of Hilo knows them through this list.
pub const ALL: &[GameKind] = &[
    guess_my_number::GAME,
    three_guesses::GAME,
    secret::GAME,
    daily::GAME,
    duel::GAME,
    contest::GAME,
    rounds::GAME,
];
