//! Code that several games share.

pub mod bot_guesses;
pub mod options;
pub mod players_guess;
pub mod review;

use i18n_embed_fl::fl;

use crate::i18n::Language;

/// The usual line for a game in `/stats`, such as "3 games · 2 wins".
pub fn games_and_wins(lang: &Language, games: u64, wins: u64) -> String {
    fl!(lang, "stats-games-and-wins", games = games, wins = wins)
}
