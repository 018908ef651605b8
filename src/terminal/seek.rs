//! Plays a game in the terminal in which the computer guesses the player's number.

use hilo::{Answer, Conflict, SeekEnd, SeekGame, SeekRefusal, SeekRules, SeekStyle};
use i18n_embed_fl::fl;
use rand::Rng;

use super::console::{Stopped, normalize, print_line, prompt};
use super::print_lie_cases;
use crate::i18n::Language;
use crate::i18n::sentences::{self, Liar};

/// Plays one game. Returns `Stopped` if the player quits.
pub fn play_game(rules: SeekRules, lang: &Language, rng: &mut impl Rng) -> Result<(), Stopped> {
    print_introduction(rules, lang)?;
    let mut game = SeekGame::start(rules, rng);

    // The player answers with the first letter of an English word, such as `h` for "higher". In
    // other languages, these letters need an explanation.
    if !is_shown_in_english(lang, Answer::Higher) {
        print_line(legend(lang, &game))?;
    }

    let end = loop {
        match game.end() {
            Some(end) => break end,
            None => play_turn(&mut game, lang, rng)?,
        }
    };

    let ending = sentences::seek_ending(lang, &game, end);
    print_line(ending.title)?;
    for line in ending.lines {
        print_line(line)?;
    }

    if end == SeekEnd::Quit {
        return Err(Stopped);
    }
    Ok(())
}

/// Tells the player from which range to choose a number, and how to answer.
fn print_introduction(rules: SeekRules, lang: &Language) -> Result<(), Stopped> {
    let (min, max) = sentences::min_max(lang, rules.bounds());
    print_line(fl!(lang, "terminal-think", min = min, max = max))?;

    let instructions = match rules.style() {
        SeekStyle::OneLie => fl!(lang, "terminal-tell-me-or-lie"),
        SeekStyle::ThreeGuesses => fl!(lang, "terminal-tell-me-thrice"),
        // This is `SeekStyle::Truthful`. The enum is non-exhaustive, so a `_` arm is required.
        _ => fl!(lang, "terminal-tell-me"),
    };
    print_line(instructions)
}

/// Shows the computer's guess, reads the player's answer, and applies the answer to the game.
/// Invalid text changes nothing.
fn play_turn(game: &mut SeekGame, lang: &Language, rng: &mut impl Rng) -> Result<(), Stopped> {
    let typed = normalize(&prompt(&question(game, lang))?);

    let Some(answer) = parse_answer(&typed, game.answers(), lang) else {
        // "high" could mean "my number is higher" or "your guess is too high". "low" has the same
        // problem. So the player is asked to be more exact.
        let help = match typed.as_str() {
            "high" => fl!(lang, "terminal-which-high"),
            "low" => fl!(lang, "terminal-which-low"),
            _ => legend(lang, game),
        };
        return print_line(help);
    };

    match game.answer(answer, rng) {
        Ok(()) if game.end().is_some() => Ok(()),
        Ok(()) => print_lie_cases(lang, &game.possible(), Liar::Player),
        Err(SeekRefusal::Conflict(conflict)) => print_conflict(game, conflict, lang),
        // The answer is not allowed at this point, so list the answers that are allowed.
        Err(_) => print_line(legend(lang, game)),
    }
}

/// Returns the prompt that shows the computer's guess, and the letter to type for each allowed
/// answer.
fn question(game: &SeekGame, lang: &Language) -> String {
    let count = sentences::guess_count(lang, game);
    let guess = fl!(lang, "is-it", number = lang.number(game.guess()));
    let keys: Vec<&str> = game.answers().iter().map(|&answer| key(answer)).collect();
    format!("{count}: {guess} [{}]", keys.join("/"))
}

/// Finds the allowed answer that matches the text `typed`. English is tried before the player's
/// language.
fn parse_answer(typed: &str, allowed: &[Answer], lang: &Language) -> Option<Answer> {
    for &answer in allowed {
        if english_spellings(answer).contains(&typed) {
            return Some(answer);
        }
    }
    allowed
        .iter()
        .copied()
        .find(|&answer| normalize(&translated_word(lang, answer)) == typed)
}

/// Explains why the player's answer cannot be true. If the player may undo an answer, also says how
/// to do that.
fn print_conflict(game: &SeekGame, conflict: Conflict, lang: &Language) -> Result<(), Stopped> {
    let mut parts = vec![sentences::conflict(lang, game, conflict)];
    if game.answers().contains(&Answer::Undo) {
        parts.push(fl!(lang, "terminal-undo"));
    }
    print_line(parts.join(" "))
}

/// Returns the sentence that lists the allowed answers. A translated answer is shown with the
/// letter to type for it, such as "h (höher)".
fn legend(lang: &Language, game: &SeekGame) -> String {
    let mut entries = Vec::new();
    for &answer in game.answers() {
        let word = translated_word(lang, answer);
        if is_shown_in_english(lang, answer) {
            entries.push(word);
        } else {
            entries.push(format!("{} ({word})", key(answer)));
        }
    }
    fl!(lang, "terminal-answers", answers = entries.join(", "))
}

/// Returns the English words that a player may type for an answer, whatever the player's language.
/// The first word is the one-letter shortcut.
fn english_spellings(answer: Answer) -> &'static [&'static str] {
    match answer {
        Answer::Higher => &["h", "higher", "too low"],
        Answer::Lower => &["l", "lower", "too high"],
        Answer::Correct => &["c", "correct", "right", "y", "yes"],
        Answer::Wrong => &["w", "wrong", "n", "no"],
        Answer::Undo => &["u", "undo"],
        Answer::Quit => &["q", "quit"],
    }
}

/// Returns the letter that the player can type for an answer, such as `h`.
fn key(answer: Answer) -> &'static str {
    english_spellings(answer)[0]
}

/// Returns the word for an answer in the player's language. The player may type this word too.
fn translated_word(lang: &Language, answer: Answer) -> String {
    sentences::answer_label(lang, answer).to_lowercase()
}

/// Returns whether the player's language uses an English word for the answer.
fn is_shown_in_english(lang: &Language, answer: Answer) -> bool {
    let word = translated_word(lang, answer);
    english_spellings(answer).contains(&word.as_str())
}
