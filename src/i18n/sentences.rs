//! The engine's values in plain sentences, which read the same on a board and in a terminal.

use hilo::{
    Answer, Bounds, Clue, Conflict, Direction, DuelTurn, GuessReview, NumberError, Possible,
    RulesError, SecretGame, SecretRefusal, SeekEnd, SeekGame, SeekStyle,
};
use i18n_embed_fl::fl;

use super::Language;

/// A range's smallest and largest number, to pass to a message.
pub fn min_max(lang: &Language, range: Bounds) -> (String, String) {
    (lang.number(range.min()), lang.number(range.max()))
}

/// A clue's direction, as the catalogue's selectors spell it, and its number.
pub fn clue(lang: &Language, clue: Clue) -> (&'static str, String) {
    (
        if clue.direction == Direction::Higher {
            "higher"
        } else {
            "lower"
        },
        lang.number(clue.guess),
    )
}

/// How many numbers there are, which can be one more than a `u64` holds.
pub fn count(lang: &Language, count: u128) -> String {
    lang.number(i128::try_from(count).unwrap_or(i128::MAX))
}

/// "A, B and C", or `None` of nothing.
pub fn list(lang: &Language, mut items: Vec<String>) -> Option<String> {
    let last = items.pop()?;
    let rest = items
        .into_iter()
        .reduce(|rest, next| fl!(lang, "list-next", rest = rest, next = next));
    Some(match rest {
        Some(rest) => fl!(lang, "list-last", rest = rest, last = last),
        None => last,
    })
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
    let lies = if game.rules().style() == SeekStyle::OneLie {
        "one"
    } else {
        "none"
    };
    match conflict {
        Conflict::Earlier(earlier) => {
            let (way, number) = clue(lang, earlier);
            fl!(
                lang,
                "conflict-earlier",
                lies = lies,
                way = way,
                number = number
            )
        }
        Conflict::EndOfRange(end) if end == game.rules().bounds().max() => {
            fl!(lang, "conflict-top", lies = lies, number = lang.number(end))
        }
        Conflict::EndOfRange(end) => {
            fl!(
                lang,
                "conflict-bottom",
                lies = lies,
                number = lang.number(end)
            )
        }
        _ => fl!(
            lang,
            "conflict-only-one",
            number = lang.number(game.guess())
        ),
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
    fl!(
        lang,
        "secret-was",
        number = lang.number(game.hidden().number)
    )
}

/// Names the lie at the end of a game in which one was allowed.
pub fn confession(lang: &Language, game: &SecretGame) -> Option<String> {
    game.rules()
        .lies()
        .then(|| match game.lie().map(|lie| clue(lang, lie)) {
            Some((way, number)) => fl!(lang, "my-lie", way = way, number = number),
            None => fl!(lang, "i-told-no-lie"),
        })
}

/// Who may tell one lie.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Liar {
    Bot,
    Player,
}

/// Where the number is if the `liar` was honest, and where if not. The first is `None` once the
/// answers prove a lie, and the second while no answer can have been one.
pub fn lie_cases(lang: &Language, possible: &Possible, liar: Liar) -> [Option<String>; 2] {
    let spell = |range: Bounds| match min_max(lang, range) {
        (only, _) if range.count() == 1 => only,
        (min, max) => fl!(lang, "range", min = min, max = max),
    };
    let either =
        |first: String, second: String| fl!(lang, "either-range", first = first, second = second);
    let (liar, honest): (&str, _) = (liar.into(), possible.if_truthful().map(spell));
    let lied = possible
        .if_lied()
        .into_iter()
        .map(spell)
        .reduce(either)
        .map(|numbers| match honest {
            Some(_) => fl!(lang, "if-lied", liar = liar, numbers = numbers),
            None => fl!(lang, "lie-is-proven", liar = liar, numbers = numbers),
        });
    [
        honest.map(|numbers| fl!(lang, "if-honest", liar = liar, numbers = numbers)),
        lied,
    ]
}

/// A share from 0 to 1 as a whole percentage. Only the whole is 100.
pub fn percent(share: f64) -> u32 {
    if share < 1.0 {
        ((share * 100.0).round() as u32).min(99)
    } else {
        100
    }
}

/// "10 → 9 left · best guess", or "3 → 17 left · 30 %, 10 was best".
pub fn review(lang: &Language, game: &SecretGame, review: GuessReview) -> String {
    let GuessReview {
        guess, accuracy, ..
    } = review;
    let number = lang.number(guess.number);
    let outcome = match guess.clue() {
        Some(_) => fl!(
            lang,
            "review-left",
            number = number,
            left = count(lang, review.after)
        ),
        None => fl!(lang, "review-found", number = number),
    };
    let percent = percent(accuracy.fraction()).min(99);
    let rating = match accuracy.better() {
        Some(best) => fl!(
            lang,
            "review-not-best",
            percent = percent,
            best = lang.number(best)
        ),
        None => fl!(lang, "review-best"),
    };
    let lie = guess.clue().filter(|&clue| game.lie() == Some(clue));
    let parts = [outcome, rating]
        .into_iter()
        .chain(lie.map(|_| fl!(lang, "review-my-lie")));
    parts.collect::<Vec<_>>().join(" · ")
}

/// "Higher than 10", or "10 or lower".
pub fn duel_answer(lang: &Language, turn: DuelTurn) -> String {
    let way = if turn.higher { "higher" } else { "lower" };
    fl!(lang, "duel-answer", way = way, number = turn.number)
}

/// "8 → 12 left · 45 % to win", and the better choice if there was one.
pub fn duel_review(lang: &Language, turn: DuelTurn) -> (String, Option<String>) {
    let (left, percent) = (count(lang, turn.left.count()), percent(turn.chance));
    let outcome = fl!(
        lang,
        "duel-review-move",
        number = turn.number,
        left = left,
        percent = percent
    );
    let better = turn.better.filter(|_| turn.left.count() > 1);
    (
        outcome,
        better.map(|best| fl!(lang, "duel-review-better", best = best)),
    )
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

/// `option` writes an option's name the way the front end takes it, and `was_typed` says whether
/// the player gave that option.
pub fn rules_error(
    lang: &Language,
    error: RulesError,
    option: fn(&str) -> String,
    was_typed: impl Fn(&str) -> bool,
) -> String {
    let [min, max, limit, lies] = ["min", "max", "limit", "lies"].map(option);
    match error {
        RulesError::Backwards {
            min: low,
            max: high,
        } => {
            let (low, high) = (lang.number(low), lang.number(high));
            if !was_typed("max") {
                fl!(
                    lang,
                    "range-needs-max",
                    min = min,
                    max = max,
                    low = low,
                    high = high
                )
            } else if !was_typed("min") {
                fl!(
                    lang,
                    "range-needs-min",
                    min = min,
                    max = max,
                    low = low,
                    high = high
                )
            } else {
                fl!(
                    lang,
                    "range-backwards",
                    min = min,
                    max = max,
                    low = low,
                    high = high
                )
            }
        }
        RulesError::Limit { most } => fl!(lang, "bad-limit", limit = limit, most = most),
        RulesError::TooWideForLies { most } => {
            fl!(
                lang,
                "too-wide-for-lies",
                lies = lies,
                min = min,
                max = max,
                most = most
            )
        }
        _ => fl!(lang, "bad-options"),
    }
}
