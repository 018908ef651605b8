//! People playing whole games of `/guess-my-number`, at a set pace.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::report::{Meter, Run};
use crate::rig::Rig;
use crate::stand_in::{Message, Reply, User};

struct Player {
    user: User,
    number: i64,
    board: Message,
}

impl Player {
    /// The true answer, if the game is still on. It goes by the buttons' order, and by no word.
    fn answer(&self) -> Option<&str> {
        let [higher, lower, correct, ..] = self.board.labels()[..] else {
            return None;
        };
        Some([lower, correct, higher][(1 + (self.number - self.shown()).signum()) as usize])
    }

    /// The number in the board's title.
    fn shown(&self) -> i64 {
        self.board
            .title()
            .replace(|c: char| !c.is_ascii_digit(), "")
            .parse()
            .unwrap()
    }
}

/// So many seats. Each game is a new user's in a new channel, so whatever a bot keeps for those
/// shows.
pub struct Crowd {
    seats: VecDeque<Option<Player>>,
    games: u64,
}

impl Crowd {
    pub fn new(seats: usize) -> Self {
        Self {
            seats: std::iter::repeat_with(|| None).take(seats).collect(),
            games: 0,
        }
    }

    /// Sends `count` interactions at `rate` a second, or as fast as seats come free if that is
    /// slower.
    pub async fn play(&mut self, rig: &Rig, rate: f64, count: u32) -> Run {
        let (mut meter, start) = (Meter::start(rig), Instant::now());
        let mut waiting = JoinSet::new();
        for sent in 0..count {
            let due = start + Duration::from_secs_f64(f64::from(sent) / rate);
            if due > Instant::now() {
                sleep_until(due).await;
            }
            while let Some(done) = if self.seats.is_empty() {
                waiting.join_next().await
            } else {
                waiting.try_join_next()
            } {
                self.seat(rig, &mut meter, done.unwrap());
            }
            let seat = self.seats.pop_front().unwrap();
            if let Some(player) = seat {
                let reply = player.user.click(&player.board, player.answer().unwrap());
                waiting.spawn(async move { (player.user, player.number, reply.await) });
            } else {
                self.games += 1;
                let (user, number) = (rig.user(self.games), (self.games * 37 % 100 + 1) as i64);
                let reply = user.slash("/guess-my-number");
                waiting.spawn(async move { (user, number, reply.await) });
            }
        }
        while let Some(done) = waiting.join_next().await {
            self.seat(rig, &mut meter, done.unwrap());
        }
        meter.stop(rig)
    }

    fn seat(&mut self, rig: &Rig, meter: &mut Meter, (user, number, reply): (User, i64, Reply)) {
        meter.record(&reply);
        let mut player = reply.message.map(|board| Player {
            user,
            number,
            board,
        });
        if let Some(finished) = player.take_if(|player| player.answer().is_none()) {
            assert_eq!(finished.shown(), number, "{}", finished.board.text());
            rig.discord.state().messages.remove(&finished.board.id);
        }
        self.seats.push_back(player);
    }
}

/// Sends `count` interactions at `rate` a second, whatever comes back.
pub async fn paced<F>(rig: &Rig, rate: f64, count: u64, send: impl Fn(u64) -> F) -> Run
where
    F: Future<Output = Reply> + Send + 'static,
{
    let (mut meter, start) = (Meter::start(rig), Instant::now());
    let mut waiting = JoinSet::new();
    for n in 0..count {
        sleep_until(start + Duration::from_secs_f64(n as f64 / rate)).await;
        waiting.spawn(send(n));
    }
    waiting
        .join_all()
        .await
        .iter()
        .for_each(|reply| meter.record(reply));
    meter.stop(rig)
}
