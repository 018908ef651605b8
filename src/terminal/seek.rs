//! One round in which the computer guesses.

use hilo::{Answer, SeekEnd, SeekGame, SeekRefusal, SeekRules, SeekStyle};
use i18n_embed_fl::fl;
use rand::Rng;

use super::console::{Closed, ask, plain, say};
use super::say_lie_cases;
use crate::i18n::Language;
use crate::i18n::sentences::{self, Liar};

pub fn round(rules: SeekRules, lang: &Language, rng: &mut impl Rng) -> Result<(), Closed> {
    let (min, max) = sentences::min_max(lang, rules.bounds());
    say(fl!(lang, "terminal-think", min = min, max = max))?;
    say(match rules.style() {
        SeekStyle::OneLie => fl!(lang, "terminal-tell-me-or-lie"),
        SeekStyle::ThreeGuesses => fl!(lang, "terminal-tell-me-thrice"),
        _ => fl!(lang, "terminal-tell-me"),
    })?;
    let mut game = SeekGame::start(rules, rng);
    if !is_spelt_as_named(lang, Answer::Higher) {
        say(legend(lang, &game))?;
    }
    let end = loop {
        match game.end() {
            Some(end) => break end,
            None => take_answer(&mut game, lang, rng)?,
        }
    };
    let (headline, details) = sentences::seek_ending(lang, &game, end);
    say(headline)?;
    details.iter().try_for_each(say)?;
    if end == SeekEnd::Quit {
        Err(Closed)
    } else {
        Ok(())
    }
}

/// What a player may type for an answer. The first is its one-letter key.
fn spellings(answer: Answer) -> &'static [&'static str] {
    match answer {
        Answer::Higher => &["h", "higher", "too low"],
        Answer::Lower => &["l", "lower", "too high"],
        Answer::Correct => &["c", "correct", "right", "y", "yes"],
        Answer::Wrong => &["w", "wrong", "n", "no"],
        Answer::Undo => &["u", "undo"],
        Answer::Quit => &["q", "quit"],
    }
}

fn take_answer(game: &mut SeekGame, lang: &Language, rng: &mut impl Rng) -> Result<(), Closed> {
    let answers = game.answers().iter().copied();
    let keys: Vec<_> = answers.clone().map(|answer| spellings(answer)[0]).collect();
    let question = fl!(lang, "is-it", number = lang.number(game.guess()));
    let count = sentences::guess_count(lang, game);
    let typed = ask(&format!("{count}: {question} [{}]", keys.join("/")))?;
    let typed = &*plain(&typed);

    let answer = answers
        .clone()
        .find(|&answer| spellings(answer).contains(&typed));
    let answer = answer.or_else(|| {
        answers
            .clone()
            .find(|&answer| plain(&word(lang, answer)) == typed)
    });
    match (answer.map(|answer| game.answer(answer, rng)), typed) {
        (Some(Ok(())), _) if game.end().is_some() => Ok(()),
        (Some(Ok(())), _) => say_lie_cases(lang, &game.possible(), Liar::Player),
        (Some(Err(SeekRefusal::Conflict(conflict))), _) => {
            let mut said = vec![sentences::conflict(lang, game, conflict)];
            said.extend(
                game.answers()
                    .contains(&Answer::Undo)
                    .then(|| fl!(lang, "terminal-undo")),
            );
            say(said.join(" "))
        }
        (_, "high") => say(fl!(lang, "terminal-which-high")),
        (_, "low") => say(fl!(lang, "terminal-which-low")),
        _ => say(legend(lang, game)),
    }
}

/// An answer in the player's language, which they may type too.
fn word(lang: &Language, answer: Answer) -> String {
    sentences::answer(lang, answer).to_lowercase()
}

fn is_spelt_as_named(lang: &Language, answer: Answer) -> bool {
    spellings(answer).contains(&word(lang, answer).as_str())
}

/// The answers that fit now, each with its letter unless that is plain from the word.
fn legend(lang: &Language, game: &SeekGame) -> String {
    let name = |&answer: &Answer| match is_spelt_as_named(lang, answer) {
        true => word(lang, answer),
        false => format!("{} ({})", spellings(answer)[0], word(lang, answer)),
    };
    fl!(
        lang,
        "terminal-answers",
        answers = Vec::from_iter(game.answers().iter().map(name)).join(", ")
    )
}
