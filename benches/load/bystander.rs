//! The bystander: a server that runs short contests while other servers have a backlog. It measures
//! how long its own boards and results take.

use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::time::{interval, sleep};

use crate::contest::{START_CONTEST, guess};
use crate::report::print_figure;
use crate::rig::Rig;
use crate::servers::{poll_until, seconds_until};
use crate::stand_in::{Message, Reply, role};

/// The bystander's server number. No backlog uses this server.
const BYSTANDER: u64 = 0;

const TIME_BETWEEN_STARTS: Duration = Duration::from_secs(3);
const CONTEST_DURATION: Duration = Duration::from_secs(6);

/// The times come from the stand-in's record of each message, so this interval does not affect
/// them.
const POLL_INTERVAL: Duration = Duration::from_millis(500);

/// What happened in one of the bystander's contests. A time is `None` if the message never came.
pub struct Contest {
    started_at: Instant,
    board_at: Option<Instant>,
    result_at: Option<Instant>,
    has_prize_role: bool,
    /// Whether the result names the only player as the winner, and that player has got the prize
    /// role if there is one.
    player_has_won: bool,
    /// The bot's reply to the host.
    pub reply: Reply,
}

impl Contest {
    fn deadline(&self) -> Instant {
        self.started_at + CONTEST_DURATION
    }
}

/// Starts a contest every three seconds, each in a new channel, until `backlog` ends. Then waits
/// for the last results. Returns the output of `backlog`, and the contests.
pub async fn run_contests_during<T>(
    rig: &Rig,
    backlog: impl Future<Output = T>,
) -> (T, Vec<Contest>) {
    let mut backlog = std::pin::pin!(backlog);
    let mut starts = interval(TIME_BETWEEN_STARTS);
    // The backlog gets a second to build up before the first contest.
    starts.reset_after(Duration::from_secs(1));

    let mut running = FuturesUnordered::new();
    let mut finished = Vec::new();
    let output = loop {
        tokio::select! {
            output = &mut backlog => break output,
            Some(contest) = running.next() => finished.push(contest),
            _ = starts.tick() => {
                let number = running.len() + finished.len();
                running.push(run_contest(rig, number as u64));
            }
        }
    };
    finished.extend(running.collect::<Vec<_>>().await);
    (output, finished)
}

/// Runs one contest until its result is posted. One member guesses wrong, and so wins at the
/// deadline. Every second contest has a prize role.
async fn run_contest(rig: &Rig, number: u64) -> Contest {
    let host = rig.host_of(BYSTANDER).with(|host| host.channel += number);
    let player = rig
        .member_of(BYSTANDER, number)
        .with(|player| player.channel = host.channel);

    let has_prize_role = !number.is_multiple_of(2);
    let prize_role = role::in_server(role::WINNER, host.server());
    let mut command = format!("{START_CONTEST} duration:{}s", CONTEST_DURATION.as_secs());
    if has_prize_role {
        command = format!("{command} role:{prize_role}");
    }

    // The player does not wait for the board, because a late board must not prevent the guess.
    let started_at = Instant::now();
    let (reply, _) = tokio::join!(host.slash(&command), async {
        sleep(CONTEST_DURATION / 2).await;
        guess(&player, 1).await
    });

    let find_post = |is_wanted: fn(&Message) -> bool| {
        let posts = rig.discord.state().public_in(host.channel);
        posts.into_iter().find(is_wanted)
    };
    let lacks_role = || has_prize_role && !rig.discord.state().has_role(&player, prize_role);
    let names_player = |result: &Message| result.pings.contains(&player.mention());
    let is_finished = async || {
        find_post(is_result).is_some_and(|result| !(names_player(&result) && lacks_role()))
    };
    poll_until(POLL_INTERVAL, is_finished).await;

    // The first entry of `written` is the time at which a message was posted.
    let result = find_post(is_result);
    Contest {
        started_at,
        board_at: find_post(is_board).map(|board| board.written[0]),
        result_at: result.as_ref().map(|result| result.written[0]),
        has_prize_role,
        player_has_won: result.as_ref().is_some_and(names_player) && !lacks_role(),
        reply,
    }
}

/// Whether `message` is the board of a contest, running or finished.
fn is_board(message: &Message) -> bool {
    message.text().starts_with("Contest by")
}

/// Whether `message` announces the result of a contest.
pub fn is_result(message: &Message) -> bool {
    message.labels().contains(&"Verify") && !is_board(message)
}

/// Prints how long the boards and the results took. A result is left out if the backlog had ended
/// before the contest's deadline. A message that never came is printed as `inf`.
pub fn print_delays(contests: &[Contest], backlog_end: Instant) {
    let board_delays = contests
        .iter()
        .map(|contest| seconds_until(contest.started_at, contest.board_at));
    print_delay("command to first board", board_delays.collect());

    for (label, has_prize_role) in [
        ("deadline to result", false),
        ("deadline to result with a role", true),
    ] {
        let result_delays = contests
            .iter()
            .filter(|contest| contest.has_prize_role == has_prize_role)
            .filter(|contest| contest.deadline() < backlog_end)
            .map(|contest| seconds_until(contest.deadline(), contest.result_at));
        print_delay(label, result_delays.collect());
    }

    let won = contests.iter().filter(|contest| contest.player_has_won);
    let (won, total) = (won.count(), contests.len());
    println!("      {won} of {total} contests ended with the right winner and prize");
}

fn print_delay(label: &str, seconds: Vec<f64>) {
    if seconds.is_empty() {
        println!("      {label}: the backlog was too short to measure this");
    } else {
        print_figure(&format!("  {label}, s ({} runs)", seconds.len()), seconds);
    }
}
