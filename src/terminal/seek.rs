//! One round in which the computer guesses.

use hilo::{Answer, SeekGame, SeekRefusal, SeekRules, SeekStyle};

use super::console::{Closed, ask, say};
use crate::words;

pub fn round(rules: SeekRules) -> Result<(), Closed> {
    say(format!("Think of a number from {}.", words::range(rules.bounds())))?;
    say(match rules.style() {
        SeekStyle::OneLie => {
            "Tell me whether it is higher or lower than my guess. You may lie once."
        }
        SeekStyle::ThreeGuesses => "I have three guesses. Tell me whether it is higher or lower.",
        _ => "Tell me whether it is higher or lower than my guess.",
    })?;
    let mut game = SeekGame::start(rules, &mut rand::rng());
    let end = loop {
        match game.end() {
            Some(end) => break end,
            None => turn(&mut game)?,
        }
    };
    let (headline, details) = words::seek_ending(&game, end);
    say(headline)?;
    details.iter().try_for_each(say)
}

fn turn(game: &mut SeekGame) -> Result<(), Closed> {
    let names: Vec<_> = game.answers().iter().map(|&a| words::label(a).to_lowercase()).collect();
    let keys: Vec<_> = names.iter().map(|name| &name[..1]).collect();
    let question =
        format!("{}: {} [{}]", words::guess_count(game), words::question(game), keys.join("/"));
    let help = format!("Please answer with one of: {}.", names.join(", "));

    let answer = match ask(&question)?.trim_end_matches(['.', '!']) {
        "h" | "higher" | "too low" => Answer::Higher,
        "l" | "lower" | "too high" => Answer::Lower,
        "c" | "correct" | "yes" => Answer::Correct,
        "w" | "wrong" => Answer::Wrong,
        "u" | "undo" => Answer::Undo,
        "q" | "quit" => Answer::Quit,
        "high" => {
            return say(
                "Is your number higher, or my guess too high? Say \"higher\" or \"too high\".",
            );
        }
        "low" => {
            return say("Is your number lower, or my guess too low? Say \"lower\" or \"too low\".");
        }
        _ => return say(help),
    };
    match game.answer(answer, &mut rand::rng()) {
        Ok(()) => Ok(()),

        Err(SeekRefusal::Conflict(conflict)) => {
            let undo = if game.answers().contains(&Answer::Undo) { " Type u to undo." } else { "" };
            say(words::conflict(game, conflict) + undo)
        }
        Err(_) => say(help),
    }
}
