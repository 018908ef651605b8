//! The message that announces a contest's result.

use hilo::Guess;

use super::board::{end_title, prize, turnout, verdict};
use super::prize_role::RoleOutcome;
use super::proof::verify_button;
use super::rules::{CLOSE, State};
use crate::bot::prelude::*;
use crate::games::common::players_guess::STOP;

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
    let Some(winner) = secret.winner() else {
        let result = Message::new(Colour::Quiet, end_title(secret, lang), &lines);
        return result.heading(verdict(secret, lang)).row([verify]);
    };
    lines.extend(prize(&game.state, lang));
    if let Some(id) = game.state.terms.role.filter(|_| !is_alias(winner)) {
        lines.push(match outcome {
            None => fl!(lang, "contest-role-coming", role = role(id)),
            Some(outcome) => why_not(game, id, outcome, lang)
                .unwrap_or_else(|| fl!(lang, "contest-role-given", role = role(id))),
        });
    }
    let mut result = Message::new(Colour::Won, format!("🏆 {}", end_title(secret, lang)), &lines);
    let runner_up = |(guess, place): (Guess, u8)| {
        let (player, number) = (mention(lang, guess.player), lang.number(guess.number));
        let off = lang.number(guess.number.abs_diff(secret.hidden().number));
        fl!(lang, "contest-runner-up", place = place, player = player, number = number, off = off)
    };
    let runners_up: Vec<_> =
        secret.ranking().into_iter().skip(1).zip(2..=4).map(runner_up).collect();
    if !runners_up.is_empty() {
        result = result.field(fl!(lang, "contest-runners-up"), runners_up.join("\n"));
    }
    result.heading(verdict(secret, lang)).row([verify]).ping((!is_alias(winner)).then_some(winner))
}

/// For a role that the result promised, if it could not be given after all.
pub fn role_failure(game: &Game<State>, outcome: RoleOutcome, lang: &Language) -> Option<Message> {
    let text = why_not(game, game.state.terms.role?, outcome, lang)?;
    Some(Message::caution(text).heading(verdict(&game.state.secret, lang)))
}

fn why_not(
    game: &Game<State>,
    id: RoleId,
    outcome: RoleOutcome,
    lang: &Language,
) -> Option<String> {
    let host = mention(lang, game.owner);
    let cause = match outcome {
        RoleOutcome::Given => return None,
        RoleOutcome::HostMayNot => fl!(lang, "contest-role-host-may-not", host = host),
        RoleOutcome::HostUnknown => fl!(lang, "contest-role-host-unknown"),
        RoleOutcome::BotMayNot => fl!(lang, "contest-role-bot-may-not", host = host),
        RoleOutcome::NeedsTwoFactor => fl!(lang, "contest-role-two-factor", host = host),
        RoleOutcome::RoleDeleted => fl!(lang, "contest-role-deleted"),
        RoleOutcome::WinnerLeft => fl!(lang, "contest-role-winner-left"),
        RoleOutcome::Refused => fl!(lang, "contest-role-refused", host = host),
    };
    Some(format!("⚠️ {} {cause}", fl!(lang, "contest-role-not-given", role = role(id))))
}
