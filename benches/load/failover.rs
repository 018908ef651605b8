//! The `failover` scenario, which measures how soon the bot works again after a real PostgreSQL
//! standby has taken over.
//!
//! The target: the bot works again within 5 seconds after the new primary server can be reached.
//!
//! # Method
//!
//! The bot reaches the primary server through a relay. The primary fails, the standby is promoted,
//! and 20 players click at once. After a pause, the relay leads to the standby. All times count from
//! that moment, at which a host also starts a contest. A job posts the contest's board.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::sleep;

use crate::bot::Bot;
use crate::harness::Database;
use crate::harness::postgres_server::Server;
use crate::harness::relay::{Relay, with_port};
use crate::report::print_figure;
use crate::rig::Rig;
use crate::servers::{count_posts, is_open_board, poll_until};

const PLAYERS: u64 = 20;

/// The pause between the promotion and the switch of the relay. There is one run for each.
const PAUSES: [Duration; 3] = [
    Duration::ZERO,
    Duration::from_millis(1100),
    Duration::from_millis(4200),
];

/// What happens to the old primary server.
#[derive(Clone, Copy)]
enum Fault {
    BecomesReadOnly,
    RestartsAsStandby,
    GoesSilent,
}

impl Fault {
    fn describe(self) -> &'static str {
        match self {
            Self::BecomesReadOnly => "stays connected, and is read-only",
            Self::RestartsAsStandby => "restarts as a standby",
            Self::GoesSilent => "goes silent",
        }
    }

    async fn cause(self, primary: &Server, relay: &Relay) {
        match self {
            Self::BecomesReadOnly => primary.set("default_transaction_read_only", "on").await,
            Self::RestartsAsStandby => primary.demote(),
            Self::GoesSilent => relay.go_silent(),
        }
    }
}

/// The result of one run.
struct Recovery {
    seconds_to_last_answer: f64,
    seconds_to_board: f64,
    saved_moves: usize,
}

/// Does nothing for any bot but Hilo with one process on PostgreSQL.
pub async fn run(bot: Bot) {
    if bot != Bot::Postgres {
        return;
    }
    for fault in [
        Fault::BecomesReadOnly,
        Fault::RestartsAsStandby,
        Fault::GoesSilent,
    ] {
        let mut runs = Vec::new();
        for pause in PAUSES {
            runs.push(fail_over(fault, pause).await);
        }

        println!("    the old primary {}", fault.describe());
        let answers: Vec<f64> = runs.iter().map(|run| run.seconds_to_last_answer).collect();
        let boards: Vec<f64> = runs.iter().map(|run| run.seconds_to_board).collect();
        print_figure("  until the last click is answered, s", answers);
        print_figure("  until a new contest's board is posted, s", boards);
        let saved: usize = runs.iter().map(|run| run.saved_moves).sum();
        println!(
            "      {saved} of {} moves were saved",
            PLAYERS * runs.len() as u64
        );
    }
}

async fn fail_over(fault: Fault, pause: Duration) -> Recovery {
    let primary = Server::start();
    let standby = primary.standby();
    let relay = Relay::to(&primary).await;

    let mut rig = Rig::start(Bot::Postgres).await;
    rig.discord.state().discards_history = false;
    rig.db = Database::postgres(&with_port(&primary.admin_url(), relay.port)).await;
    rig.restart().await;

    let games = join_all((1..=PLAYERS).map(async |number| {
        let player = rig.user(number);
        let board = player.slash("/guess-my-number").await.public();
        (player, board)
    }))
    .await;
    standby.catch_up_with(&primary).await;
    fault.cause(&primary, &relay).await;
    standby.promote();

    let clicking = async {
        join_all(
            games
                .iter()
                .map(|(player, board)| player.click(board, "Higher")),
        )
        .await;
        Instant::now()
    };
    let switching = async {
        sleep(pause).await;
        relay.switch_to(&standby);
        let switched_at = Instant::now();

        let starting = rig.host_of(1).slash("/contest start max:100");
        let has_board = async || count_posts(&rig, is_open_board) > 0;
        let (_reply, posted_at) =
            tokio::join!(starting, poll_until(Duration::from_millis(10), has_board));
        (switched_at, posted_at.expect("the board should be posted"))
    };
    let (answered_at, (switched_at, posted_at)) = tokio::join!(clicking, switching);

    // Dropping the database blocks this thread, on which the relay runs. So it must connect directly.
    rig.db.url = with_port(&rig.db.url, standby.port);
    Recovery {
        seconds_to_last_answer: answered_at.duration_since(switched_at).as_secs_f64(),
        seconds_to_board: posted_at.duration_since(switched_at).as_secs_f64(),
        saved_moves: rig.db.count("moves").await,
    }
}
