//! One round in which the player guesses.

use hilo::{
    Clue, Player, SecretEnd, SecretGame, SecretMove, SecretRules, Verdict, format_number,
    parse_number,
};

use super::console::{Closed, ask, say};
use crate::words;

const YOU: Player = Player(0);

pub fn round(rules: SecretRules) -> Result<(), Closed> {
    let (range, tries) = (words::range(rules.bounds()), words::tries(rules.limit()));
    let lie = if rules.lies() { " I may lie once." } else { "" };
    say(format!("Find my number, from {range}. You have {tries}.{lie} Type q to give up."))?;

    let mut game = SecretGame::start(rules, YOU, &mut rand::rng());
    while game.end().is_none() {
        turn(&mut game)?;
    }
    if game.end() == Some(SecretEnd::Found) {
        say(format!("Correct! {}.", words::took(game.tries(YOU))))?;
    } else {
        say(format!("Game over. {}", words::secret_was(&game)))?;
    }
    words::confession(&game).map_or(Ok(()), say)?;
    review(&game)
}

fn turn(game: &mut SecretGame) -> Result<(), Closed> {
    let (turn, limit) = (game.tries(YOU) + 1, game.rules().limit());
    let span = words::range(game.possible(YOU).span().unwrap_or(game.rules().bounds()));
    let typed = ask(&format!("Try {turn} of {limit}. Your guess ({span}):"))?;
    if matches!(typed.as_str(), "q" | "quit") {
        return game.apply(SecretMove::Stop).or_else(|refusal| say(words::secret_refusal(refusal)));
    }
    let guess = match parse_number(&typed) {
        Ok(guess) => guess,
        Err(error) => return say(words::number_error(error)),
    };
    match game.guess(YOU, guess) {
        Ok(Verdict::Go(direction)) => {
            say(format!("{}.", words::verdict(Clue { guess, direction })))
        }
        Ok(_) => Ok(()),
        Err(refusal) => say(words::secret_refusal(refusal)),
    }
}

fn review(game: &SecretGame) -> Result<(), Closed> {
    if !game.history().is_empty() {
        say("Review:")?;
    }
    game.review().try_for_each(|review| {
        let (change, advice) = words::review(review);
        let advice = advice.map(|advice| format!("; {advice}")).unwrap_or_default();
        say(format!("  {}: {change}{advice}", format_number(review.guess.number)))
    })
}
