//! A contest's board, and what its players see in private.

use hilo::{Guess, Player, SecretEnd, SecretGame};

use super::proof::verify_button;
use super::rules::State;
use crate::bot::prelude::*;
use crate::games::common::players_guess::guess_button;
use crate::games::common::secret_board;
use crate::games::staff::prize_line;

fn heading(game: &Game<State>, lang: &Language) -> String {
    let (min, max) = sentences::min_max(lang, game.state.secret.rules().bounds());
    fl!(
        lang,
        "contest-heading",
        host = mention(lang, game.owner),
        min = min,
        max = max
    )
}

pub fn turnout(secret: &SecretGame, lang: &Language) -> String {
    fl!(
        lang,
        "turnout",
        players = secret.players().len(),
        guesses = secret.history().len()
    )
}

/// The Guess button, while the contest runs.
pub fn enter(game: &Game<State>, lang: &Language) -> Option<CreateButton> {
    let range = game.state.secret.rules().bounds();
    (!game.state.is_over()).then(|| guess_button(game, lang, range, None))
}

/// The board that stands in the channel.
pub fn public(game: &Game<State>, lang: &Language) -> Message {
    let State {
        secret,
        terms,
        edited: [deadline_edited, prize_edited],
        ..
    } = &game.state;
    if game.state.is_over() {
        let lines = [
            verdict(&game.state, lang),
            sentences::secret_was(lang, secret),
            turnout(secret, lang),
        ];
        let board = Message::new(Colour::Quiet, end_title(secret, lang), &lines);
        return board
            .heading(heading(game, lang))
            .row([verify_button(&game.state, None, lang)]);
    }
    let (limit, hints) = (secret.rules().limit(), u8::from(secret.rules().hints()));
    let lines = [
        prize_line(terms.prize.as_deref(), lang),
        terms
            .role
            .map(|id| fl!(lang, "winner-gets", role = role(id))),
        Some(fl!(lang, "contest-ends", when = when(terms.deadline))),
        Some(format!("**{}**\n", turnout(secret, lang))),
        Some(fl!(
            lang,
            "contest-tries-each",
            count = limit,
            hints = hints
        )),
        Some(fl!(lang, "contest-how-to-win")),
        terms
            .entry_role
            .map(|id| fl!(lang, "only-for", role = role(id))),
        terms
            .min_account_age
            .map(|days| fl!(lang, "contest-account-age", days = days)),
        deadline_edited.map(|at| {
            format!(
                "✏️ {}",
                fl!(lang, "contest-deadline-changed", when = when(at))
            )
        }),
        prize_edited
            .map(|at| format!("✏️ {}", fl!(lang, "contest-prize-changed", when = when(at)))),
    ];
    let lines: Vec<_> = lines.into_iter().flatten().collect();
    Message::new(
        Colour::Playing,
        format!("🏆 {}", fl!(lang, "contest-title")),
        &lines,
    )
    .heading(heading(game, lang))
    .row(enter(game, lang))
}

pub fn end_title(secret: &SecretGame, lang: &Language) -> String {
    match secret.end() {
        Some(SecretEnd::Stopped) => fl!(lang, "contest-cancelled-title"),
        _ => fl!(lang, "contest-over-title"),
    }
}

pub fn verdict(state: &State, lang: &Language) -> String {
    let secret = &state.secret;
    match (secret.end(), state.winner()) {
        (Some(SecretEnd::Stopped), _) => fl!(lang, "contest-nobody-wins"),
        (_, Some(next)) if state.place > 0 => {
            let (winner, number) = (mention(lang, next.player), lang.number(next.number));
            fl!(
                lang,
                "contest-won-by-reroll",
                winner = winner,
                number = number
            )
        }
        (Some(SecretEnd::Found), Some(best)) => {
            fl!(lang, "won-exactly", winner = mention(lang, best.player))
        }
        (_, Some(best)) => {
            let (winner, number) = (mention(lang, best.player), lang.number(best.number));
            fl!(lang, "won-closest", winner = winner, number = number)
        }
        _ if secret.history().is_empty() => fl!(lang, "contest-no-guesses"),
        _ => fl!(lang, "contest-everyone-left"),
    }
}

/// The private answer to a guess.
pub fn own_guesses(game: &Game<State>, player: Player, lang: &Language) -> Message {
    let (secret, range) = (&game.state.secret, game.state.secret.rules().bounds());
    if secret.end() == Some(SecretEnd::Found) && secret.winner() == Some(player) {
        let you_win = fl!(lang, "you-win", count = secret.tries(player));
        return Message::new(Colour::Won, secret_board::found(lang, secret), &[you_win]);
    }
    let (possible, left) = (secret.possible(player), secret.tries_left(player));
    let (title, mut lines) = match secret
        .guesses_of(player)
        .last()
        .map(|g| (g.number, g.clue()))
    {
        Some((_, Some(clue))) => {
            let (title, hint) = secret_board::hint(lang, clue);
            let bar = bar(range, Some(&possible), None);
            (
                title,
                vec![hint, bar, numbers_left_steady(lang, range, &possible)],
            )
        }
        Some((number, None)) => (fl!(lang, "not-it", number = lang.number(number)), vec![]),
        None => (fl!(lang, "no-guesses-yet"), vec![]),
    };
    let shown = |guess: Guess| match guess.direction() {
        Some(direction) => format!("{}\u{a0}{}", arrow(direction), lang.number(guess.number)),
        None => lang.number(guess.number),
    };
    let guesses: Vec<_> = secret.guesses_of(player).map(shown).collect();
    lines.extend([
        fl!(lang, "contest-your-guesses", guesses = guesses.join(" · ")),
        tries_left(lang, left, secret.rules().limit(), 12),
        fl!(
            lang,
            "contest-deadline",
            when = when(game.state.terms.deadline)
        ),
    ]);
    let again = guess_button(game, lang, possible.span().unwrap_or(range), None);
    Message::new(Colour::Playing, title, &lines)
        .heading(heading(game, lang))
        .row((left > 0 && !game.state.is_over()).then_some(again))
}
