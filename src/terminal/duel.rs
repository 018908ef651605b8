//! One duel against the computer.

use hilo::{Bounds, DuelGame, Seat, parse_number};
use i18n_embed_fl::fl;
use rand::Rng;

use super::console::{Closed, ask, is_quit, say};
use crate::i18n::{Language, sentences};

/// `you` is the player's seat.
pub fn round(you: Seat, lang: &Language, rng: &mut impl Rng) -> Result<(), Closed> {
    say(fl!(lang, "terminal-duel"))?;
    let mut duel = DuelGame::start(rng);
    let mut resigned = false;
    while let Some(mover) = duel.mover() {
        let number = if mover == you {
            choose(&duel, you, lang)?
        } else {
            duel.best_choice(rng)
        };
        let Some(turn) = number.and_then(|number| duel.ask(number).ok()) else {
            resigned = duel.resign(you).is_ok();
            break;
        };
        let answer = sentences::duel_answer(lang, turn);
        say(match mover == you {
            true => fl!(lang, "terminal-duel-yours", answer = answer),
            false => fl!(lang, "terminal-duel-mine", answer = answer),
        })?;
    }
    let (yours, mine) = (duel.number(you), duel.number(you.other()));
    say(match duel.winner() == Some(you) {
        true => fl!(lang, "terminal-duel-won", yours = yours, mine = mine),
        false => fl!(lang, "terminal-duel-lost", yours = yours, mine = mine),
    })?;
    review(&duel, you, lang)?;
    if resigned { Err(Closed) } else { Ok(()) }
}

/// Asks until the player names one of their choices. `None` if they resign.
fn choose(duel: &DuelGame, you: Seat, lang: &Language) -> Result<Option<i64>, Closed> {
    let range = |left: Bounds| fl!(lang, "range", min = left.min(), max = left.max());
    let (min, max) = (duel.left(you).min(), duel.left(you).max() - 1);
    loop {
        let (yours, mine) = (range(duel.left(you)), range(duel.left(you.other())));
        let typed = ask(&fl!(
            lang,
            "terminal-duel-ask",
            yours = yours,
            mine = mine,
            min = min,
            max = max
        ))?;
        match parse_number(&typed) {
            _ if is_quit(lang, &typed) => return Ok(None),
            Ok(number) if (min..=max).contains(&number) => return Ok(Some(number)),
            _ => say(fl!(lang, "terminal-duel-choose", min = min, max = max))?,
        }
    }
}

fn review(duel: &DuelGame, you: Seat, lang: &Language) -> Result<(), Closed> {
    if !duel.history().is_empty() {
        say(fl!(lang, "terminal-review"))?;
    }
    duel.history().iter().try_for_each(|&turn| {
        let (outcome, better) = sentences::duel_review(lang, turn);
        let turn_text = Vec::from_iter([outcome].into_iter().chain(better)).join(" · ");
        say(match turn.seat == you {
            true => format!("  {}", fl!(lang, "terminal-duel-you", turn = turn_text)),
            false => format!("  {}", fl!(lang, "terminal-duel-me", turn = turn_text)),
        })
    })
}
