//! The message that announces a contest's result.

use hilo::Guess;

use super::board::{end_title, turnout, verdict};
use super::proof::verify_button;
use super::rules::{CLOSE, State};
use crate::bot::prelude::*;
use crate::games::common::players_guess::STOP;
use crate::games::staff::prize_line;
use crate::games::staff::prize_role::RoleOutcome;

/// `outcome` is what came of giving the winner's role, unless that is still being tried.
pub fn result(
    game: &Game<State>,
    outcome: Option<RoleOutcome>,
    seal: Option<MessageId>,
    lang: &Language,
) -> Message {
    let (secret, verify) = (&game.state.secret, verify_button(&game.state, seal, lang));
    let mut lines = vec![sentences::secret_was(lang, secret), turnout(secret, lang)];
    lines.extend(game.ending.as_ref().and_then(|ending| {
        let host = mention(lang, ending.player?);
        match ending.text.as_str() {
            CLOSE => Some(fl!(lang, "contest-ended-by", host = host)),
            STOP => Some(fl!(lang, "contest-cancelled-by", host = host)),
            _ => None,
        }
    }));
    let ranking = secret.ranking();
    lines.extend(game.state.rerolled.map(|(host, place)| {
        let (host, player) = (mention(lang, host), mention(lang, ranking[place].player));
        fl!(lang, "contest-rerolled-by", host = host, player = player)
    }));
    let Some(Guess { player: winner, .. }) = game.state.winner() else {
        let result = Message::new(Colour::Quiet, end_title(secret, lang), &lines);
        return result.heading(verdict(&game.state, lang)).row([verify]);
    };
    lines.extend(prize_line(game.state.terms.prize.as_deref(), lang));
    if let Some(id) = game.state.terms.role.filter(|_| !is_alias(winner)) {
        lines.push(match outcome {
            None => fl!(lang, "prize-role-coming", role = role(id)),
            Some(outcome) => outcome
                .why_not(id, game.owner, lang)
                .unwrap_or_else(|| fl!(lang, "prize-role-given", role = role(id))),
        });
    }
    if matches!(outcome, Some(RoleOutcome::FormerUnknown)) {
        lines.push(format!("⚠️ {}", fl!(lang, "prize-role-former-unknown")));
    }
    let mut result = Message::new(
        Colour::Won,
        format!("🏆 {}", end_title(secret, lang)),
        &lines,
    );
    let runner_up = |(guess, place): (Guess, u8)| {
        let (player, number) = (mention(lang, guess.player), lang.number(guess.number));
        let off = lang.number(guess.number.abs_diff(secret.hidden().number));
        fl!(
            lang,
            "contest-runner-up",
            place = place,
            player = player,
            number = number,
            off = off
        )
    };
    let runners_up: Vec<_> = ranking
        .into_iter()
        .skip(game.state.place + 1)
        .zip(2..=4)
        .map(runner_up)
        .collect();
    if !runners_up.is_empty() {
        result = result.field(fl!(lang, "contest-runners-up"), runners_up.join("\n"));
    }
    result
        .heading(verdict(&game.state, lang))
        .row([verify])
        .ping((!is_alias(winner)).then_some(winner))
}

/// For a role that the result promised, if it could not be given after all.
pub fn role_failure(game: &Game<State>, outcome: RoleOutcome, lang: &Language) -> Option<Message> {
    let text = outcome.why_not(game.state.terms.role?, game.owner, lang)?;
    Some(Message::caution(text).heading(verdict(&game.state, lang)))
}
