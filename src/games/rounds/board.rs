//! A round's board, its result, and the private answer to a guess.

use hilo::{Clue, Player, RoundGame, Verdict};

use super::rules::{PAUSE, PREFIX, State, Terms};
use crate::bot::prelude::*;
use crate::games::common::players_guess::OPEN_MODAL;
use crate::games::common::secret_board;
use crate::games::staff::prize_line;

pub fn heading(state: &State, lang: &Language) -> String {
    let (round, (min, max)) = (
        state.terms.round,
        sentences::min_max(lang, state.round.bounds()),
    );
    match state.terms.count {
        Some(count) => {
            fl!(
                lang,
                "rounds-heading-of",
                round = round,
                count = count,
                min = min,
                max = max
            )
        }
        None => fl!(lang, "rounds-heading", round = round, min = min, max = max),
    }
}

/// It names no round, so it always goes to the present one.
pub fn guess_button(state: &State, lang: &Language) -> CreateButton {
    let Terms { min, max, .. } = state.terms;
    let id = CustomId::new(PREFIX, Target::Command, format!("{OPEN_MODAL}:{min}:{max}"));
    button(&id, fl!(lang, "button-guess"), ButtonStyle::Primary)
}

/// What everyone knows to be left, as a bar and in words.
pub fn what_is_left(round: &RoundGame, lang: &Language) -> [String; 2] {
    [
        plain_bar(round.bounds(), round.left(), None),
        range_left(lang, round.left()),
    ]
}

fn turnout(round: &RoundGame, lang: &Language) -> String {
    fl!(
        lang,
        "turnout",
        players = round.players(),
        guesses = round.guesses()
    )
}

fn found(round: &RoundGame, lang: &Language) -> String {
    format!(
        "🎉 {}",
        fl!(lang, "secret-found", number = lang.number(round.number()))
    )
}

impl Draw for State {
    async fn board(game: &Game<Self>, bot: &Bot, lang: &Language) -> Message {
        let Self { round, terms, .. } = &game.state;
        if game.is_over() {
            let over = Message::note(fl!(lang, "rounds-round-over")).quiet();
            return over.heading(heading(&game.state, lang));
        }
        let how = match (bot.chat.is_on(), round.hints()) {
            (true, true) => fl!(lang, "rounds-type-for-hints"),
            (true, false) => fl!(lang, "rounds-type"),
            (false, _) => fl!(lang, "rounds-use-button"),
        };
        let [bar, left] = what_is_left(round, lang);
        let seconds = terms.cooldown.div_ceil(1000);
        let lines = [
            Some(how + "\n"),
            Some(bar),
            Some(left),
            Some(format!("**{}**\n", turnout(round, lang))),
            prize_line(terms.prize.as_deref(), lang),
            terms
                .role
                .map(|id| fl!(lang, "winner-gets", role = role(id))),
            terms
                .entry_role
                .map(|id| fl!(lang, "only-for", role = role(id))),
            (seconds > 0).then(|| match (seconds / 60, seconds % 60) {
                (minutes, 0) => fl!(lang, "rounds-cooldown-minutes", minutes = minutes),
                _ => fl!(lang, "rounds-cooldown", seconds = seconds),
            }),
        ];
        let lines: Vec<_> = lines.into_iter().flatten().collect();
        Message::new(Colour::Playing, fl!(lang, "first-guess-title"), &lines)
            .heading(heading(&game.state, lang))
            .row([guess_button(&game.state, lang)])
    }
}

/// The one message that names the winner and the secret.
pub fn result(game: &Game<State>, lang: &Language) -> Message {
    let State {
        round, terms, next, ..
    } = &game.state;
    let secret_was = fl!(lang, "secret-was", number = lang.number(round.number()));
    let Some((player, number)) = round.winner() else {
        let host = game
            .ending
            .as_ref()
            .and_then(|stop| stop.player)
            .unwrap_or(game.owner);
        let mut lines = vec![fl!(lang, "rounds-stopped-by", host = mention(lang, host))];
        lines.extend((round.guesses() > 0).then_some(secret_was));
        return Message::new(Colour::Quiet, fl!(lang, "rounds-stopped-title"), &lines);
    };
    let (winner, is_exact) = (mention(lang, player), number == round.number());
    let verdict = match is_exact {
        true => fl!(lang, "rounds-winner", winner = winner, round = terms.round),
        false => fl!(
            lang,
            "won-closest",
            winner = winner,
            number = lang.number(number)
        ),
    };
    let ranks = game.state.ranked_winner().is_some();
    let lines = [
        (!is_exact).then(|| fl!(lang, "rounds-full", most = RoundGame::MOST_GUESSES)),
        Some(turnout(round, lang)),
        prize_line(terms.prize.as_deref(), lang),
        terms
            .role
            .filter(|_| ranks)
            .map(|id| fl!(lang, "winner-gets", role = role(id))),
        (!ranks).then(|| fl!(lang, "rounds-unranked")),
        Some(match next {
            Some(_) => fl!(lang, "rounds-next", seconds = PAUSE.as_secs()),
            None => fl!(lang, "rounds-last"),
        }),
    ];
    Message::new(
        Colour::Won,
        found(round, lang),
        &Vec::from_iter(lines.into_iter().flatten()),
    )
    .heading(verdict)
    .ping((!is_alias(player)).then_some(player))
}

pub fn own_guess(game: &Game<State>, player: Player, guess: i64, lang: &Language) -> Message {
    let round = &game.state.round;
    let (title, mut lines) = match round.verdict(guess) {
        Verdict::Hit => {
            let you_win = fl!(lang, "you-win", count = round.tries(player));
            return Message::new(Colour::Won, found(round, lang), &[you_win]);
        }
        Verdict::Go(direction) => {
            let (title, hint) = secret_board::hint(lang, Clue { guess, direction });
            (title, vec![hint])
        }
        _ => (fl!(lang, "not-it", number = lang.number(guess)), Vec::new()),
    };
    lines.extend(what_is_left(round, lang));
    let next = game.state.next_guess(player);
    lines.extend(next.map(|next| fl!(lang, "rounds-next-guess", when = when(next))));
    Message::new(Colour::Playing, title, &lines)
        .heading(heading(&game.state, lang))
        .row([guess_button(&game.state, lang)])
}
