//! The engine's values in plain sentences, which read the same on a board and in a terminal.

use hilo::{
    Answer, Bounds, Clue, Conflict, Direction, GuessReview, NumberError, RulesError, SecretGame,
    SecretRefusal, SeekEnd, SeekGame, SeekStyle,
};
use i18n_embed_fl::fl;

use super::Language;

/// A range's smallest and largest number, to pass to a message.
pub fn min_max(lang: &Language, range: Bounds) -> (String, String) {
    (lang.number(range.min()), lang.number(range.max()))
}

/// A clue's direction, as the catalogue's selectors spell it, and its number.
pub fn clue(lang: &Language, clue: Clue) -> (&'static str, String) {
    (if clue.direction == Direction::Higher { "higher" } else { "lower" }, lang.number(clue.guess))
}

/// How many numbers there are, which can be one more than a `u64` holds.
pub fn count(lang: &Language, count: u128) -> String {
    lang.number(i128::try_from(count).unwrap_or(i128::MAX))
}

pub fn answer(lang: &Language, answer: Answer) -> String {
    match answer {
        Answer::Higher => fl!(lang, "button-higher"),
        Answer::Lower => fl!(lang, "button-lower"),
        Answer::Correct => fl!(lang, "button-correct"),
        Answer::Wrong => fl!(lang, "button-wrong"),
        Answer::Undo => fl!(lang, "button-undo"),
        Answer::Quit => fl!(lang, "button-quit"),
    }
}

pub fn guess_count(lang: &Language, game: &SeekGame) -> String {
    let (count, most) = (game.tries(), game.rules().most_guesses());
    match game.rules().style() {
        SeekStyle::ThreeGuesses => fl!(lang, "guess-of", count = count, most = most),
        _ => fl!(lang, "guess-of-at-most", count = count, most = most),
    }
}

pub fn conflict(lang: &Language, game: &SeekGame, conflict: Conflict) -> String {
    let lies = if game.rules().style() == SeekStyle::OneLie { "one" } else { "none" };
    match conflict {
        Conflict::Earlier(earlier) => {
            let (way, number) = clue(lang, earlier);
            fl!(lang, "conflict-earlier", lies = lies, way = way, number = number)
        }
        Conflict::EndOfRange(end) if end == game.rules().bounds().max() => {
            fl!(lang, "conflict-top", lies = lies, number = lang.number(end))
        }
        Conflict::EndOfRange(end) => {
            fl!(lang, "conflict-bottom", lies = lies, number = lang.number(end))
        }
        _ => fl!(lang, "conflict-only-one", number = lang.number(game.guess())),
    }
}

/// A headline, and the sentences under it.
pub fn seek_ending(lang: &Language, game: &SeekGame, end: SeekEnd) -> (String, Vec<String>) {
    let (number, tries) = (lang.number(game.guess()), game.tries());
    match (end, game.rules().style()) {
        (SeekEnd::Quit, _) => (fl!(lang, "quit-title"), vec![fl!(lang, "quit-text")]),
        (SeekEnd::Missed, _) => (fl!(lang, "missed-title"), vec![fl!(lang, "missed-text")]),
        (SeekEnd::Found, SeekStyle::ThreeGuesses) => (
            fl!(lang, "got-it-title", count = tries),
            vec![fl!(lang, "got-it-text", number = number)],
        ),
        (SeekEnd::Found, style) => {
            let mut lines = vec![fl!(lang, "found-text", count = tries)];
            if let Some((way, number)) = game.lie().map(|lie| clue(lang, lie)) {
                lines.push(fl!(lang, "your-lie", way = way, number = number));
            } else if style == SeekStyle::OneLie {
                lines.push(fl!(lang, "you-told-no-lie"));
            }
            (fl!(lang, "found-title", number = number), lines)
        }
    }
}

pub fn secret_was(lang: &Language, game: &SecretGame) -> String {
    fl!(lang, "secret-was", number = lang.number(game.hidden().number))
}

/// Names the lie at the end of a game in which one was allowed.
pub fn confession(lang: &Language, game: &SecretGame) -> Option<String> {
    game.rules().lies().then(|| match game.lie().map(|lie| clue(lang, lie)) {
        Some((way, number)) => fl!(lang, "my-lie", way = way, number = number),
        None => fl!(lang, "i-told-no-lie"),
    })
}

/// "20 → 10 possible", and the advice if there is any.
pub fn review(lang: &Language, review: GuessReview) -> (String, Option<String>) {
    let (before, after) = (count(lang, review.before), count(lang, review.after));
    let advice = |better| fl!(lang, "review-better", number = lang.number(better));
    (fl!(lang, "review-change", before = before, after = after), review.better.map(advice))
}

pub fn secret_refusal(lang: &Language, refusal: SecretRefusal) -> String {
    match refusal {
        SecretRefusal::Host => fl!(lang, "host-may-not-guess"),
        SecretRefusal::NoTriesLeft => fl!(lang, "no-tries-left"),
        SecretRefusal::OutOfRange(range) => {
            let (min, max) = min_max(lang, range);
            fl!(lang, "out-of-range", min = min, max = max)
        }
        SecretRefusal::RuledOut(guess) => fl!(lang, "ruled-out", number = lang.number(guess)),
        _ => fl!(lang, "game-is-over"),
    }
}

pub fn number_error(lang: &Language, error: NumberError) -> String {
    match error {
        NumberError::Empty => fl!(lang, "typed-nothing"),
        NumberError::TooLarge => fl!(lang, "typed-too-much"),
        _ => fl!(lang, "typed-no-number"),
    }
}

/// `option` writes an option's name the way the front end takes it.
pub fn rules_error(lang: &Language, error: RulesError, option: fn(&str) -> String) -> String {
    let [min, max, limit, lies] = ["min", "max", "limit", "lies"].map(option);
    match error {
        RulesError::Backwards { min: low, max: high } => {
            let (low, high) = (lang.number(low), lang.number(high));
            fl!(lang, "range-backwards", min = min, max = max, low = low, high = high)
        }
        RulesError::Limit { most } => fl!(lang, "bad-limit", limit = limit, most = most),
        RulesError::TooWideForLies { most } => {
            fl!(lang, "too-wide-for-lies", lies = lies, min = min, max = max, most = most)
        }
        _ => fl!(lang, "bad-options"),
    }
}
