//! A guess in the channel's present round, be it typed in chat or made with a button or a command.

use std::sync::Arc;

use hilo::{Bounds, RoundGame, SecretRefusal, Verdict};

use super::rules::{BOARD_JOB, GUESS, State};
use super::{board, play_present_round};
use crate::bot::chat::{Heard, Listener};
use crate::bot::prelude::*;
use crate::discord::TypedNumber;
use crate::games::staff;

enum Refusal {
    NotOpen,
    OutOfRange(Bounds),
    Banned,
    NeedsRole(RoleId),
    /// The player left this round through `/forget-me`.
    Left,
    /// With the time of their next guess.
    TooSoon(Time),
}

/// Fails with [`SessionError::Gone`] if no rounds run in the caller's channel.
async fn play(
    bot: &Bot,
    caller: &Caller,
    roles: &[RoleId],
    number: i64,
) -> Result<Result<Arc<Game<State>>, Refusal>, SessionError> {
    let (banned, sent) = (staff::is_banned(bot, caller).await?, caller.sent());
    let decide = |game: &Game<State>| {
        let State {
            round,
            terms,
            opens,
            ..
        } = &game.state;
        if opens.is_none_or(|opens| sent < opens) {
            return Err(Refusal::NotOpen);
        }
        let ends = round
            .would_end(number)
            .map_err(|_| Refusal::OutOfRange(round.bounds()))?;
        if banned {
            return Err(Refusal::Banned);
        } else if let Some(role) = terms.entry_role.filter(|role| !roles.contains(role)) {
            return Err(Refusal::NeedsRole(role));
        } else if game.was_left_by(caller.player) {
            return Err(Refusal::Left);
        } else if let Some(next) = game.state.next_guess(caller.player).filter(|&it| sent < it) {
            return Err(Refusal::TooSoon(next));
        }
        let mut text = format!("{GUESS} {number}");
        if ends && !game.state.is_last() {
            let next = RoundGame::start(round.bounds(), round.hints(), &mut *bot.rng());
            text += &format!(" {} {}", caller.interaction, next.number());
        }
        Ok(Move {
            at: sent,
            ..caller.signed_move(text)
        })
    };
    play_present_round(bot, caller, decide).await
}

/// A guess that came with an interaction is answered in private.
pub async fn answer(cx: &Context<'_>, number: i64) -> CommandResult {
    let lang = cx.lang;
    let why = match play(cx.bot, &cx.caller, &cx.interaction.roles, number).await? {
        Ok(game) => {
            let answer = board::own_guess(&game, cx.caller.player, number, lang);
            let in_place = cx.interaction.on_private_message;
            return Ok(if in_place {
                Reply::update(answer)
            } else {
                Reply::private(answer)
            });
        }
        Err(Refusal::NotOpen) => fl!(lang, "rounds-not-open"),
        Err(Refusal::OutOfRange(range)) => {
            sentences::secret_refusal(lang, SecretRefusal::OutOfRange(range))
        }
        Err(Refusal::Banned) => fl!(lang, "you-are-banned"),
        Err(Refusal::NeedsRole(id)) => fl!(lang, "rounds-needs-role", role = role(id)),
        Err(Refusal::Left) => fl!(lang, "rounds-left"),
        Err(Refusal::TooSoon(next)) => fl!(lang, "rounds-too-soon", when = when(next)),
    };
    Err(Failure::Refused(why))
}

pub struct Typing;

#[async_trait]
impl Listener for Typing {
    fn job(&self) -> &'static str {
        BOARD_JOB
    }

    async fn hear(
        &self,
        bot: &Bot,
        by: &Caller,
        typed: &TypedNumber,
    ) -> Result<Heard, SessionError> {
        Ok(match play(bot, by, &typed.roles, typed.number).await? {
            Ok(game) => Heard::Ok(match game.state.round.verdict(typed.number) {
                Verdict::Hit => Some("🎉"),
                Verdict::Go(direction) => Some(arrow(direction)),
                _ => None,
            }),
            Err(Refusal::NotOpen | Refusal::OutOfRange(_)) => Heard::Ignored,
            Err(Refusal::TooSoon(_)) => Heard::Refused("⏳"),
            Err(Refusal::Banned | Refusal::NeedsRole(_) | Refusal::Left) => Heard::Refused("🚫"),
        })
    }
}
