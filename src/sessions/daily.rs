//! One ranked game per player per day.

use hilo::SecretRules;

use super::start::hide;
use super::{Caller, Failure, Played, Refusal, Sessions};
use crate::game::{Daily, GameId, Mode, Move, Slot};
use crate::store::Marker;

impl Sessions {
    /// Starts or resumes today's game, and makes it count in the caller's server.
    pub async fn daily(&self, caller: &Caller) -> Played {
        let today = caller.now.day();
        let id = match self.store.holder(Slot::Day(today, caller.player)).await? {
            Some(id) => id,
            None if self.store.is_marked(Marker::Day(today), caller.player).await? => {
                return Err(Refusal::Forgotten.into());
            }
            None => {
                let mode = Mode::Daily(Daily::new(today, caller.server));
                match self.begin(caller, hide(caller, SecretRules::DAILY, mode), |_| false).await {
                    Err(Failure::Refused(Refusal::Running, Some(other))) => other.id,
                    started => return started,
                }
            }
        };
        let visit = self.play(caller, id, |game| match (game.daily(), caller.server) {
            (Some(daily), Some(server)) if !daily.servers.contains(&server) => {
                Ok(caller.turn(Move::Visit(server)))
            }
            _ => Err(Refusal::Outdated),
        });
        match visit.await {
            // There was nothing to record, and the game is as the store has it.
            Err(Failure::Refused(Refusal::Outdated, Some(game))) => Ok(game),
            visited => visited,
        }
    }

    /// Uses up a finished daily's one Share.
    pub async fn share(&self, caller: &Caller, id: GameId) -> Played {
        self.play(caller, id, |game| match game.daily() {
            Some(daily) if daily.shared => Err(Refusal::AlreadyShared),
            Some(_) if game.is_over() => Ok(caller.turn(Move::Share)),
            _ => Err(Refusal::Outdated),
        })
        .await
    }
}
