//! The board of a game in which all who play see every guess and its answer.

use hilo::{Clue, SecretEnd, SecretGame};

use super::players_guess::{PlayersGuess, guess_button, key_id, review_button};
use crate::bot::prelude::*;

/// With this many numbers left, or fewer, there is a key for each.
const KEYS: u128 = 20;

/// A title that says which way to go, and a sentence that says it another way.
pub fn hint(lang: &Language, clue: Clue) -> (String, String) {
    let (way, number) = sentences::clue(lang, clue);
    let title = fl!(lang, "go-this-way", way = way, number = number.as_str());
    (format!("{} {title}", arrow(clue.direction)), fl!(lang, "hint", way = way, number = number))
}

/// The title of a game that was won by the right guess.
pub fn found(lang: &Language, secret: &SecretGame) -> String {
    format!("🎉 {}", fl!(lang, "secret-found", number = lang.number(secret.hidden().number)))
}

fn clues(lang: &Language, secret: &SecretGame) -> Option<String> {
    trail(lang, secret.history().iter().filter_map(|guess| guess.clue()))
}

pub fn running<R: PlayersGuess>(game: &Game<R>, lang: &Language) -> Message {
    let (secret, only) = (game.state.secret(), game.sole_player());
    let (rules, last) = (secret.rules(), secret.history().last());
    let player = last.map_or(game.owner, |guess| guess.player);
    let (title, hint) = match last.and_then(|guess| guess.clue()) {
        Some(clue) => hint(lang, clue),
        None => (fl!(lang, "first-guess-title"), fl!(lang, "first-guess-text")),
    };
    let (possible, left) = (secret.possible(player), secret.tries_left(player));
    let lines = [
        hint,
        String::new(),
        bar(rules.bounds(), Some(&possible), None),
        numbers_left_steady(lang, rules.bounds(), &possible),
        clues(lang, secret).unwrap_or_else(|| fl!(lang, "no-guesses-yet")),
        match only {
            Some(_) => tries_left(lang, left, rules.limit(), 12),
            None => {
                format!("{} {}", mention(lang, player), tries_left(lang, left, rules.limit(), 6))
            }
        },
    ];
    let notes = [
        only.is_none().then(|| fl!(lang, "anyone-can-join", count = rules.limit())),
        rules.lies().then(|| fl!(lang, "if-i-lied")),
    ];
    let footer = notes.into_iter().flatten().reduce(|first, second| format!("{first} · {second}"));
    let board = Message::new(Colour::Playing, title, &lines).footer(footer);

    // The keys are the numbers that were left when they first fitted, so no key ever moves.
    let Some(keys) = secret.progress(player).find(|left| left.count() <= KEYS) else {
        return board.row([guess_button(
            game,
            lang,
            possible.span().unwrap_or(rules.bounds()),
            only,
        )]);
    };
    let keys = keys.ranges().flat_map(|run| run.min()..=run.max());
    keypad(board, keys.map(|number| (number, key_id(game, number), possible.contains(number))))
}

/// What one game's finished board has that another's has not.
pub struct Ending {
    /// The colour, the title and the cause, should the game have been stopped.
    pub stopped: (Colour, String, String),
    pub last_line: Option<String>,
    /// It stands before Review.
    pub button: CreateButton,
}

pub fn finished<R: PlayersGuess>(game: &Game<R>, lang: &Language, ending: Ending) -> Message {
    let secret = game.state.secret();
    let secret_was = sentences::secret_was(lang, secret);
    let (colour, title, mut lines) = match secret.winner() {
        Some(winner) => {
            let (name, count) = (mention(lang, winner), secret.tries(winner));
            let took = match game.sole_player() {
                Some(_) => fl!(lang, "it-took-you", count = count),
                None => fl!(lang, "winner-took", winner = name, count = count),
            };
            (Colour::Won, found(lang, secret), vec![took])
        }
        None if secret.end() == Some(SecretEnd::OutOfTries) => {
            (Colour::Lost, fl!(lang, "game-over"), vec![secret_was])
        }
        None => {
            let (colour, title, cause) = ending.stopped;
            (colour, title, vec![secret_was, cause])
        }
    };
    lines.extend(sentences::confession(lang, secret));
    lines.extend([String::new(), bar(secret.rules().bounds(), None, Some(secret.hidden().number))]);
    lines.extend(clues(lang, secret));
    lines.extend(ending.last_line);
    let review = (!secret.history().is_empty()).then(|| review_button(game, lang));
    Message::new(colour, title, &lines).row([ending.button].into_iter().chain(review))
}
