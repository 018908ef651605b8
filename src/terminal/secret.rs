//! Plays a game in the terminal in which the player guesses the computer's number.

use hilo::{
    Accuracy, Clue, Player, SecretEnd, SecretGame, SecretMove, SecretRules, Verdict, parse_number,
};
use i18n_embed_fl::fl;
use rand::Rng;

use super::console::{Stopped, is_quit, print_line, prompt};
use super::print_lie_cases;
use crate::i18n::Language;
use crate::i18n::sentences::{self, ClueArguments, Liar};

/// The only player. The engine needs an id, and any number works.
const PLAYER: Player = Player(0);

/// Plays one game, and then prints how good each guess was. Returns `Stopped` if the player gives
/// up.
pub fn play_game(rules: SecretRules, lang: &Language, rng: &mut impl Rng) -> Result<(), Stopped> {
    print_introduction(rules, lang)?;

    let mut game = SecretGame::start(rules, PLAYER, rng);
    while game.end().is_none() {
        play_turn(&mut game, lang)?;
    }

    print_result(&game, lang)?;
    print_review(&game, lang)?;
    if game.end() == Some(SecretEnd::Stopped) {
        return Err(Stopped);
    }
    Ok(())
}

/// Tells the player the range, the number of tries, whether the computer may lie, and how to give
/// up.
fn print_introduction(rules: SecretRules, lang: &Language) -> Result<(), Stopped> {
    let (min, max) = sentences::min_max(lang, rules.bounds());
    let mut parts = vec![
        fl!(lang, "terminal-find", min = min, max = max),
        fl!(lang, "terminal-you-have", count = rules.limit()),
    ];
    if rules.lies() {
        parts.push(fl!(lang, "terminal-may-lie"));
    }
    parts.push(fl!(lang, "terminal-give-up"));
    print_line(parts.join(" "))
}

/// Reads one line, which is a guess or a request to quit, and makes that move. If the text is not a
/// valid guess, prints the reason, and the player does not lose a try.
fn play_turn(game: &mut SecretGame, lang: &Language) -> Result<(), Stopped> {
    let typed = prompt(&question(game, lang))?;
    if is_quit(lang, &typed) {
        return match game.apply(SecretMove::Stop) {
            Ok(()) => Ok(()),
            Err(refusal) => print_line(sentences::secret_refusal(lang, refusal)),
        };
    }

    let guess = match parse_number(&typed) {
        Ok(guess) => guess,
        Err(error) => return print_line(sentences::number_error(lang, error)),
    };
    match game.guess(PLAYER, guess) {
        Ok(Verdict::Go(direction)) => print_clue(game, Clue { guess, direction }, lang),
        // A correct guess ends the game, and the caller prints the result.
        Ok(_) => Ok(()),
        Err(refusal) => print_line(sentences::secret_refusal(lang, refusal)),
    }
}

/// Returns the prompt for the next guess, with the range that is still possible.
fn question(game: &SecretGame, lang: &Language) -> String {
    let count = game.tries(PLAYER) + 1;
    let limit = game.rules().limit();

    let span = game.possible(PLAYER).span();
    let (min, max) = sentences::min_max(lang, span.unwrap_or(game.rules().bounds()));
    fl!(
        lang,
        "terminal-your-guess",
        count = count,
        limit = limit,
        min = min,
        max = max
    )
}

/// Prints "higher" or "lower" for a wrong guess. If the game goes on and an answer may have been a
/// lie, also prints which numbers are possible with and without a lie.
fn print_clue(game: &SecretGame, clue: Clue, lang: &Language) -> Result<(), Stopped> {
    let ClueArguments { way, number } = sentences::clue(lang, clue);
    print_line(fl!(lang, "terminal-hint", way = way, number = number))?;

    if game.end().is_none() {
        print_lie_cases(lang, &game.possible(PLAYER), Liar::Bot)?;
    }
    Ok(())
}

/// Prints whether the player won. If the computer was allowed to lie, also reveals the lie.
fn print_result(game: &SecretGame, lang: &Language) -> Result<(), Stopped> {
    if game.end() == Some(SecretEnd::Found) {
        print_line(fl!(lang, "terminal-correct", count = game.tries(PLAYER)))?;
    } else {
        let number = lang.number(game.hidden().number);
        print_line(fl!(lang, "terminal-game-over", number = number))?;
    }

    if let Some(confession) = sentences::reveal_lie(lang, game) {
        print_line(confession)?;
    }
    Ok(())
}

/// Prints how good each guess was, and the mean. Prints nothing if the player made no guess.
fn print_review(game: &SecretGame, lang: &Language) -> Result<(), Stopped> {
    let accuracies = game.accuracies().map(|(_player, accuracy)| accuracy);
    let Some(mean) = Accuracy::mean(accuracies) else {
        return Ok(());
    };

    print_line(fl!(lang, "terminal-review"))?;
    for review in game.review() {
        print_line(format!("  {}", sentences::review(lang, game, review)))?;
    }

    let percent = sentences::percent(mean);
    print_line(fl!(lang, "terminal-mean", percent = percent))
}
