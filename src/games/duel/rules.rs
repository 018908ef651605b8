//! A duel's state, from the challenge to the end, and how it is stored.

use std::time::Duration;

use hilo::{DuelGame, Player, Seat};

use crate::bot::live_board;
use crate::bot::prelude::*;

pub const PREFIX: &str = "v";
pub const EXPIRY_JOB: &str = "duel-expiry";

/// How long a challenge waits for an answer.
const CHALLENGE_LASTS: Duration = Duration::from_mins(10);

/// The bot as a player.
pub const BOT: Player = Player(0);

// The moves, most of which are also the actions of their buttons.
/// Made in the opponent's name, so that `/forget-me` finds and replaces their id like any other.
pub const INVITE: &str = "invite";
pub const ACCEPT: &str = "accept";
pub const DECLINE: &str = "decline";
pub const WITHDRAW: &str = "withdraw";
pub const EXPIRE: &str = "expire";
/// Seats the bot. Its first number follows, if it moves first.
pub const PLAY_BOT: &str = "bot";
/// The player's number follows, and then the bot's reply, if that plays.
pub const ASK: &str = "ask";
pub const RESIGN: &str = "resign";
pub const CLAIM: &str = "claim";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Challenge,
    /// The challenge ended without a duel.
    CalledOff,
    Duel,
}

#[derive(Clone)]
pub struct State {
    pub duel: DuelGame,
    pub stage: Stage,
    pub challenger: Player,
    pub challenger_seat: Seat,
    /// `None` while the challenge is to anyone.
    pub opponent: Option<Player>,
}

impl State {
    pub fn new(duel: DuelGame, challenger: Player, challenger_seat: Seat) -> Self {
        Self {
            duel,
            stage: Stage::Challenge,
            challenger,
            challenger_seat,
            opponent: None,
        }
    }

    /// Who sits there, once the duel is on.
    pub fn player(&self, seat: Seat) -> Player {
        if seat == self.challenger_seat {
            self.challenger
        } else {
            self.opponent.unwrap_or(BOT)
        }
    }

    pub fn seat_of(&self, player: Player) -> Option<Seat> {
        let seat = [Seat::First, Seat::Second]
            .into_iter()
            .find(|&seat| self.player(seat) == player);
        seat.filter(|_| self.stage == Stage::Duel)
    }

    fn ask_each(&mut self, numbers: &[&str]) -> Option<()> {
        let mut duel = self.duel.clone();
        for number in numbers {
            duel.ask(number.parse().ok()?).ok()?;
        }
        self.duel = duel;
        Some(())
    }
}

/// When a challenge expires. Nothing moves in an open one after its start.
pub fn deadline(game: &Game<State>) -> Time {
    game.last_move + CHALLENGE_LASTS
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stored {
    challenger_first: bool,
}

impl Rules for State {
    const KIND: &str = "duel";
    type Options = Stored;

    fn save(&self) -> (Stored, Option<String>) {
        let numbers = [Seat::First, Seat::Second].map(|seat| self.duel.number(seat));
        let stored = Stored {
            challenger_first: self.challenger_seat == Seat::First,
        };
        (stored, serde_json::to_string(&numbers).ok())
    }

    fn load(stored: Stored, row: &GameRow) -> Option<Self> {
        let [first, second] = serde_json::from_str(row.secret.as_ref()?).ok()?;
        let seat = if stored.challenger_first {
            Seat::First
        } else {
            Seat::Second
        };
        Some(Self::new(
            DuelGame::resume(first, second).ok()?,
            row.owner,
            seat,
        ))
    }

    fn slot(game: &Game<Self>) -> Slot {
        Slot::Offered(Self::KIND, game.owner)
    }

    fn holds_slot(&self) -> bool {
        self.stage == Stage::Challenge
    }

    fn apply(&mut self, made: &Move) -> Option<()> {
        match (self.stage, &made.words()[..]) {
            (_, [Move::FORFEIT]) if self.is_over() => {}
            (Stage::Challenge, [INVITE]) => self.opponent = Some(made.player?),
            (Stage::Challenge, [ACCEPT]) => {
                (self.opponent, self.stage) = (Some(made.player?), Stage::Duel);
            }
            (Stage::Challenge, [PLAY_BOT, numbers @ ..]) => {
                self.ask_each(numbers)?;
                (self.opponent, self.stage) = (Some(BOT), Stage::Duel);
            }
            (Stage::Challenge, [DECLINE | WITHDRAW | EXPIRE | Move::REPLACE | Move::FORFEIT]) => {
                self.stage = Stage::CalledOff;
            }
            (Stage::Duel, [ASK, numbers @ ..]) => self.ask_each(numbers)?,
            (Stage::Duel, [RESIGN | Move::FORFEIT]) => {
                self.duel.resign(self.seat_of(made.player?)?).ok()?;
            }
            (Stage::Duel, [CLAIM]) => self.duel.resign(self.duel.mover()?).ok()?,
            _ => return None,
        }
        Some(())
    }

    fn is_over(&self) -> bool {
        self.stage == Stage::CalledOff || self.duel.winner().is_some()
    }

    fn on_start(game: &Game<Self>, commit: &mut Commit) {
        if game.state.stage == Stage::Challenge {
            commit.add_job(EXPIRY_JOB, game.id, deadline(game));
        }
    }

    fn on_end(game: &Game<Self>, commit: &mut Commit) {
        live_board::show_end(game, commit);
        let (state, Some(winner)) = (&game.state, game.state.duel.winner()) else {
            return;
        };
        let result = |seat: Seat| {
            let moves = state
                .duel
                .history()
                .iter()
                .filter(|turn| turn.seat == seat)
                .count();
            // A result with no tries would stand for a game that is still open.
            GameResult {
                player: state.player(seat),
                tries: moves.max(1) as u32,
                won: seat == winner,
            }
        };
        let mut results = vec![result(winner), result(winner.other())];
        commit.add_win_over(Self::KIND, results[0].player, results[1].player);
        results.retain(|result| result.player != BOT);
        commit.add_results(game.results_of(), &results);
    }
}
