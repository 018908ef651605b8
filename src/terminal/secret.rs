//! One round in which the player guesses.

use hilo::{
    Accuracy, Clue, Player, SecretEnd, SecretGame, SecretMove, SecretRules, Verdict, parse_number,
};
use i18n_embed_fl::fl;
use rand::Rng;

use super::console::{Closed, ask, is_quit, say};
use super::say_lie_cases;
use crate::i18n::Language;
use crate::i18n::sentences::{self, Liar};

const YOU: Player = Player(0);

pub fn round(rules: SecretRules, lang: &Language, rng: &mut impl Rng) -> Result<(), Closed> {
    let (min, max) = sentences::min_max(lang, rules.bounds());
    let mut intro = vec![
        fl!(lang, "terminal-find", min = min, max = max),
        fl!(lang, "terminal-you-have", count = rules.limit()),
    ];
    intro.extend(rules.lies().then(|| fl!(lang, "terminal-may-lie")));
    intro.push(fl!(lang, "terminal-give-up"));
    say(intro.join(" "))?;

    let mut game = SecretGame::start(rules, YOU, rng);
    while game.end().is_none() {
        take_guess(&mut game, lang)?;
    }
    if game.end() == Some(SecretEnd::Found) {
        say(fl!(lang, "terminal-correct", count = game.tries(YOU)))?;
    } else {
        say(fl!(
            lang,
            "terminal-game-over",
            number = lang.number(game.hidden().number)
        ))?;
    }
    sentences::confession(lang, &game).map_or(Ok(()), say)?;
    review(&game, lang)?;
    if game.end() == Some(SecretEnd::Stopped) {
        Err(Closed)
    } else {
        Ok(())
    }
}

fn take_guess(game: &mut SecretGame, lang: &Language) -> Result<(), Closed> {
    let (count, limit) = (game.tries(YOU) + 1, game.rules().limit());
    let (min, max) = sentences::min_max(
        lang,
        game.possible(YOU).span().unwrap_or(game.rules().bounds()),
    );
    let typed = ask(&fl!(
        lang,
        "terminal-your-guess",
        count = count,
        limit = limit,
        min = min,
        max = max
    ))?;
    let refuse = |refusal| say(sentences::secret_refusal(lang, refusal));
    if is_quit(lang, &typed) {
        return game.apply(SecretMove::Stop).or_else(refuse);
    }
    let guess = match parse_number(&typed) {
        Ok(guess) => guess,
        Err(error) => return say(sentences::number_error(lang, error)),
    };
    match game.guess(YOU, guess) {
        Ok(Verdict::Go(direction)) => {
            let (way, number) = sentences::clue(lang, Clue { guess, direction });
            say(fl!(lang, "terminal-hint", way = way, number = number))?;
            match game.end() {
                None => say_lie_cases(lang, &game.possible(YOU), Liar::Bot),
                Some(_) => Ok(()),
            }
        }
        Ok(_) => Ok(()),
        Err(refusal) => refuse(refusal),
    }
}

fn review(game: &SecretGame, lang: &Language) -> Result<(), Closed> {
    let Some(mean) = Accuracy::mean(game.accuracies().map(|it| it.1)) else {
        return Ok(());
    };
    say(fl!(lang, "terminal-review"))?;
    game.review()
        .try_for_each(|it| say(format!("  {}", sentences::review(lang, game, it))))?;
    say(fl!(
        lang,
        "terminal-mean",
        percent = sentences::percent(mean)
    ))
}
