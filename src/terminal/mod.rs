//! `hilo play`: the games in a terminal, with no token and no database.

mod console;
mod duel;
mod secret;
mod seek;

use console::{Closed, ask, is_quit, plain, say};
use hilo::{Possible, Seat, SecretRules, SeekRules};
use i18n_embed_fl::fl;
use rand::Rng;

use crate::i18n::Language;
use crate::i18n::sentences::{self, Liar};

/// The game to play, with its options.
#[derive(Debug, Clone, Copy)]
pub enum Setup {
    Seek(SeekRules),
    Secret(SecretRules),
    Duel,
}

/// Plays rounds until the player has had enough or the input ends.
pub fn play(setup: Setup, lang: &Language, rng: &mut impl Rng) {
    let mut rounds = || -> Result<(), Closed> {
        let mut seat = Seat::First;
        loop {
            match setup {
                Setup::Seek(rules) => seek::round(rules, lang, rng)?,
                Setup::Secret(rules) => secret::round(rules, lang, rng)?,
                Setup::Duel => duel::round(seat, lang, rng)?,
            }
            seat = seat.other();
            if !wants_another(lang)? {
                return Ok(());
            }
            say("")?;
        }
    };
    let (Ok(()) | Err(Closed)) = rounds();
}

fn wants_another(lang: &Language) -> Result<bool, Closed> {
    let [yes, no] = [fl!(lang, "terminal-yes"), fl!(lang, "terminal-no")].map(|word| plain(&word));
    loop {
        match &*plain(&ask(&fl!(lang, "terminal-play-again"))?) {
            "y" | "yes" => return Ok(true),
            "n" | "no" => return Ok(false),
            typed if is_quit(lang, typed) => return Ok(false),
            typed if yes.starts_with(typed) != no.starts_with(typed) => {
                return Ok(yes.starts_with(typed));
            }
            _ => say(fl!(lang, "terminal-yes-or-no"))?,
        }
    }
}

/// Says where the number is if the `liar` was honest and where if not, once those differ.
fn say_lie_cases(lang: &Language, possible: &Possible, liar: Liar) -> Result<(), Closed> {
    let [honest, Some(lied)] = sentences::lie_cases(lang, possible, liar) else {
        return Ok(());
    };
    honest.into_iter().chain([lied]).try_for_each(say)
}
