//! Plain sentences that the Discord boards and the terminal share.

use hilo::{
    Answer, Bounds, Clue, Conflict, Direction, GuessReview, NumberError, Possible, RulesError,
    SecretGame, SecretRefusal, SeekEnd, SeekGame, SeekStyle, format_number as number,
};

/// "1 try", "2 tries".
pub fn counted(count: impl Into<u128>, one: &str, many: &str) -> String {
    let count = i128::try_from(count.into()).unwrap_or(i128::MAX);
    format!("{} {}", number(count), if count == 1 { one } else { many })
}

pub fn tries(count: u32) -> String {
    counted(count, "try", "tries")
}

pub fn range(bounds: Bounds) -> String {
    format!("{} to {}", number(bounds.min()), number(bounds.max()))
}

/// "51 to 74 · 24 numbers left".
pub fn left(possible: &Possible) -> String {
    match possible.span() {
        Some(span) if span.count() == 1 => format!("Only {} is left", number(span.min())),
        Some(span) => {
            format!("{} · {} left", range(span), counted(possible.count(), "number", "numbers"))
        }
        None => "No number is left".into(),
    }
}

pub fn label(answer: Answer) -> &'static str {
    match answer {
        Answer::Higher => "Higher",
        Answer::Lower => "Lower",
        Answer::Correct => "Correct",
        Answer::Wrong => "Wrong",
        Answer::Undo => "Undo",
        Answer::Quit => "Quit",
    }
}

fn way(direction: Direction) -> &'static str {
    match direction {
        Direction::Higher => "higher",
        Direction::Lower => "lower",
    }
}

/// "higher than 50".
fn claim(clue: Clue) -> String {
    format!("{} than {}", way(clue.direction), number(clue.guess))
}

pub fn question(game: &SeekGame) -> String {
    format!("Is it {}?", number(game.guess()))
}

pub fn guess_count(game: &SeekGame) -> String {
    let at_most = if game.rules().style() == SeekStyle::ThreeGuesses { "" } else { "at most " };
    format!("Guess {} of {at_most}{}", game.tries(), game.rules().most_guesses())
}

pub fn conflict(game: &SeekGame, conflict: Conflict) -> String {
    let cause = match conflict {
        Conflict::Earlier(clue) => format!("you said {}", claim(clue)),
        Conflict::EndOfRange(end) if end == game.rules().bounds().max() => {
            format!("the range ends at {}", number(end))
        }
        Conflict::EndOfRange(end) => format!("the range starts at {}", number(end)),
        Conflict::OnlyOneLeft(only) => format!("your answers leave only {}", number(only)),
        other => other.to_string(),
    };
    if game.rules().style() == SeekStyle::OneLie {
        return format!("That would take a second lie: {cause}.");
    }
    format!("That can't be: {cause}.")
}

/// A headline, and the sentences under it.
pub fn seek_ending(game: &SeekGame, end: SeekEnd) -> (String, Vec<String>) {
    let found = format!("Your number is {}", number(game.guess()));
    let took = format!("I found it in {}.", counted(game.tries(), "guess", "guesses"));
    match (end, game.rules().style()) {
        (SeekEnd::Quit, _) => ("Game ended".into(), vec!["Your number stays your secret.".into()]),
        (SeekEnd::Missed, _) => ("You win!".into(), vec!["All three of my guesses missed.".into()]),
        (SeekEnd::Found, SeekStyle::ThreeGuesses) => {
            let count = ["one", "two", "three"][game.history().len()];
            (format!("Got it in {count}!"), vec![format!("{found}.")])
        }

        (SeekEnd::Found, SeekStyle::OneLie) => {
            let lie = game.lie().map(|lie| format!("Your lie: {}.", claim(lie)));
            (found, vec![took, lie.unwrap_or("You told no lie.".into())])
        }
        (SeekEnd::Found, _) => (found, vec![took]),
    }
}

pub fn way_to_go(clue: Clue) -> String {
    format!("Go {}", claim(clue))
}

pub fn verdict(clue: Clue) -> String {
    let relation = if clue.direction == Direction::Higher { "smaller" } else { "greater" };
    format!("{} is {relation} than the secret number", number(clue.guess))
}

pub fn took(count: u32) -> String {
    format!("It took you {}", tries(count))
}

pub fn secret_was(game: &SecretGame) -> String {
    format!("The secret number was {}.", number(game.hidden().number))
}

/// For a finished game in which a lie was allowed.
pub fn confession(game: &SecretGame) -> Option<String> {
    let lie = game.lie().map(|lie| format!("My lie: {}.", claim(lie)));
    game.rules().lies().then(|| lie.unwrap_or("I told no lie.".into()))
}

/// "20 → 10 possible", and the advice if there is any.
pub fn review(review: GuessReview) -> (String, Option<String>) {
    let count = |count: u128| number(i128::try_from(count).unwrap_or(i128::MAX));
    let change = format!("{} → {} possible", count(review.before), count(review.after));
    (
        change,
        review
            .better
            .map(|better| format!("{} would have kept the quickest certain win", number(better))),
    )
}

pub fn secret_refusal(refusal: SecretRefusal) -> String {
    match refusal {
        SecretRefusal::Over => "This game is over.".into(),
        SecretRefusal::Host => "You host this contest, so you can't guess in it.".into(),
        SecretRefusal::NoTriesLeft => "You have used all your tries.".into(),
        SecretRefusal::OutOfRange(bounds) => {
            format!("The secret number is from {}. That cost no try.", range(bounds))
        }
        SecretRefusal::RuledOut(guess) => {
            format!("{} is already ruled out. That cost no try.", number(guess))
        }
        other => other.to_string(),
    }
}

pub fn number_error(error: NumberError) -> String {
    let cause = match error {
        NumberError::Empty => "You typed nothing",
        NumberError::TooLarge => "That number has too many digits",
        _ => "That is not a whole number",
    };
    format!("{cause}. Type your guess in digits. That cost no try.")
}

/// `option` writes an option's name the way the front end takes it.
pub fn rules_error(error: RulesError, option: fn(&str) -> String) -> String {
    let [min, max, limit, lies] = ["min", "max", "limit", "lies"].map(option);
    match error {
        RulesError::Backwards { min: low, max: high } => format!(
            "{min} ({}) is above {max} ({}). Lower {min} or raise {max}.",
            number(low),
            number(high)
        ),
        RulesError::Limit { most } => format!("Set {limit} from 1 to {most}, or leave it out."),
        RulesError::TooWideForLies { most } => {
            format!(
                "With {lies}, the range may hold up to {most} numbers. Narrow it with {min} and \
                 {max}."
            )
        }
        other => other.to_string(),
    }
}
