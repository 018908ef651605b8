//! What several games have in common.

pub mod bot_guesses;
pub mod players_guess;
pub mod review;
pub mod secret_board;

use crate::bot::prelude::*;

pub const MIN: Opt<i64> = Opt::integer("min", |lang| fl!(lang, "option-min"));

pub const fn lies_option(description: Text) -> Opt<i64> {
    Opt::integer("lies", description).with(|option, _| option.min_int_value(0).max_int_value(1))
}

pub fn lies(cx: &Context<'_>, given: Option<i64>) -> Result<bool, Failure> {
    match given {
        None | Some(0) => Ok(false),
        Some(1) => Ok(true),
        Some(_) => Err(Failure::Refused(fl!(cx.lang, "bad-lies"))),
    }
}

pub const fn limit_option(description: Text) -> Opt<i64> {
    Opt::integer("limit", description).with(|option, _| {
        option
            .min_int_value(1)
            .max_int_value(hilo::SecretRules::MOST_TRIES.into())
    })
}

/// A limit that is no `u32` becomes 0, which the engine refuses.
pub fn limit(given: Option<i64>) -> Option<u32> {
    given.map(|limit| limit.try_into().unwrap_or(0))
}

/// The numbers in a button's id.
pub fn numbers(words: &[&str]) -> Result<Vec<i64>, Failure> {
    words
        .iter()
        .map(|word| word.parse().map_err(|_| Failure::Unknown))
        .collect()
}

pub fn games_and_wins(lang: &Language, games: u64, wins: u64) -> String {
    fl!(lang, "stats-games-and-wins", games = games, wins = wins)
}
