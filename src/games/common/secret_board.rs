//! The board of a game in which all who play see every guess and its answer.

use std::collections::HashSet;

use hilo::{Clue, Player, SecretEnd, SecretGame};

use super::players_guess::{PlayersGuess, guess_button, key_id};
use super::review::review_button;
use crate::bot::prelude::*;
use crate::i18n::sentences::Liar;

/// With this many numbers left, or fewer, there is a key for each.
const KEYS: u128 = 20;

/// A shared board lists so many players at most.
const LISTED: usize = 8;

/// A title that says which way to go, and a sentence that says it another way.
pub fn hint(lang: &Language, clue: Clue) -> (String, String) {
    let (way, number) = sentences::clue(lang, clue);
    let title = fl!(lang, "go-this-way", way = way, number = number.as_str());
    (
        format!("{} {title}", arrow(clue.direction)),
        fl!(lang, "hint", way = way, number = number),
    )
}

/// The title of a game that was won by the right guess.
pub fn found(lang: &Language, secret: &SecretGame) -> String {
    format!(
        "🎉 {}",
        fl!(
            lang,
            "secret-found",
            number = lang.number(secret.hidden().number)
        )
    )
}

/// With a lie, any answer may be the one that matters, so all of them stay in view.
fn clues(lang: &Language, secret: &SecretGame) -> Option<String> {
    let marks = secret
        .history()
        .iter()
        .filter_map(|guess| guess.clue().map(mark));
    if secret.rules().lies() {
        whole_trail(lang, marks)
    } else {
        trail(lang, marks)
    }
}

/// Who plays, in the order they joined, with their tries. If there are too many to list, those
/// whom the game may be waiting for come first.
fn players(lang: &Language, secret: &SecretGame) -> String {
    let joined = [secret.starter()]
        .into_iter()
        .chain(secret.history().iter().map(|it| it.player));
    let mut seen = HashSet::new();
    let mut players: Vec<Player> = joined
        .filter(|&it| !is_alias(it) && seen.insert(it))
        .collect();
    if players.len() > LISTED {
        players.sort_by_key(|&player| secret.tries_left(player) == 0);
    }
    let unlisted = players.len().saturating_sub(LISTED);
    let line = |player| {
        let (limit, room) = (secret.rules().limit(), 7);
        let tries = tries_left(lang, secret.tries_left(player), limit, room);
        format!(
            "{}{}{tries}",
            mention(lang, player),
            if limit <= room { " " } else { " · " }
        )
    };
    let more = (unlisted > 0).then(|| fl!(lang, "more-players", count = unlisted));
    Vec::from_iter(players.into_iter().take(LISTED).map(line).chain(more)).join("\n")
}

pub fn running<R: PlayersGuess>(game: &Game<R>, lang: &Language) -> Message {
    let (secret, only) = (game.state.secret(), game.sole_player());
    let (rules, last) = (secret.rules(), secret.history().last());
    let (title, hint) = match last.and_then(|guess| guess.clue()) {
        Some(clue) => hint(lang, clue),
        None => (
            fl!(lang, "first-guess-title"),
            fl!(lang, "first-guess-text"),
        ),
    };
    let possible = secret.possible(game.owner);
    let lines = [
        hint,
        String::new(),
        bar(rules.bounds(), Some(&possible), None),
        match rules.lies() {
            true => lie_lines(lang, &possible, Liar::Bot),
            false => numbers_left_steady(lang, rules.bounds(), &possible),
        },
        clues(lang, secret).unwrap_or_else(|| fl!(lang, "no-guesses-yet")),
        match only {
            Some(only) => tries_left(lang, secret.tries_left(only), rules.limit(), 12),
            None => players(lang, secret),
        },
    ];
    let is_open = only.is_none() && game.server.is_some();
    let footer = is_open.then(|| fl!(lang, "anyone-can-join", count = rules.limit()));
    let board = Message::new(Colour::Playing, title, &lines).footer(footer);

    // The keys are the numbers that were left when they first fitted, so no key ever moves.
    let Some(keys) = secret
        .progress(game.owner)
        .find(|left| left.count() <= KEYS)
    else {
        return board.row([guess_button(
            game,
            lang,
            possible.span().unwrap_or(rules.bounds()),
            only,
        )]);
    };
    let keys = keys.ranges().flat_map(|run| run.min()..=run.max());
    keypad(
        board,
        keys.map(|number| (number, key_id(game, number), possible.contains(number))),
    )
}

/// What one game's finished board has that another's has not.
pub struct Ending {
    /// The colour, the title and the cause, should the game have been stopped.
    pub stopped: (Colour, String, String),
    /// It stands apart, at the bottom.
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
    lines.extend([
        String::new(),
        bar(secret.rules().bounds(), None, Some(secret.hidden().number)),
    ]);
    lines.extend(clues(lang, secret));
    lines.extend(ending.last_line.map(|line| format!("\n{line}")));
    let review = (!secret.history().is_empty()).then(|| review_button(R::PREFIX, game, lang));
    Message::new(colour, title, &lines).row([ending.button].into_iter().chain(review))
}
