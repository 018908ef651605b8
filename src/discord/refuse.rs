//! Who sees a refusal, and whether the board is redrawn with it.

use std::sync::Arc;

use hilo::SeekRefusal;

use super::answer::{Answered, Outcome};
use super::custom_id::Board;
use super::draw::{self, notes};
use super::responder::Reply;
use crate::game::{Game, Kind, Play};
use crate::sessions::{Caller, Refusal};

/// A refusal is private. If it came from a board that is behind, that is redrawn as well.
pub fn refuse(
    caller: &Caller,
    refusal: Refusal,
    kind: Kind,
    clicked: Option<Board>,
    game: Option<Arc<Game>>,
) -> Answered {
    let note = notes::refusal(refusal, kind, game.as_deref());
    let Some(game) = game.filter(|game| game.contest().is_none()) else {
        return Answered::private(note, Outcome::Refused);
    };
    let behind = clicked.is_some_and(|board| board.turn != game.turn);
    let reply = match (refusal, &game.play) {
        (Refusal::Running, _) if game.is_shared() => Reply::Post(draw::running(&game)),
        (Refusal::Seek(SeekRefusal::Conflict(conflict)), Play::Seek(seek)) => {
            Reply::Update(draw::seek::board(&game, seek, Some(conflict)), None)
        }
        (Refusal::Outdated | Refusal::Seek(_), _) => Reply::Update(draw::board(&game), None),
        _ if behind && !matches!(refusal, Refusal::NotYours(_)) => {
            Reply::Update(draw::board(&game), Some(note))
        }
        _ => return Answered::private(note, Outcome::Refused),
    };
    Answered::showing(reply, Outcome::Refused, caller, &game)
}
