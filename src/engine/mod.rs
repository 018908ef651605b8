//! Rules and strategy. `lib.rs` picks what is public.

pub mod accuracy;
pub mod bounds;
pub mod clue;
pub mod duel;
pub mod guesser;
pub mod number;
pub mod possible;
pub mod review;
pub mod round;
mod search;
pub mod secret;
pub mod secret_rules;
pub mod seek;
pub mod seek_rules;
