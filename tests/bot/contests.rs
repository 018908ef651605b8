//! `/contest`.

use std::time::Duration;

use futures_util::future::join_all;

use crate::harness::until;
use crate::stand_in::{Fault, Message, OWNER, Place, SERVER, Thread, User, may, role};
use crate::table::{Says, Table, WIDEST};
use crate::two_processes::{either, two};

/// Starts a contest, and gives its board and its secret.
pub async fn start(t: &Table, options: &str) -> (Message, i64) {
    t.host()
        .slash(&format!("/contest start {options}"))
        .await
        .private()
        .says("Your contest is on");
    t.posted("Sealed secret").await;
    (t.posted("[Guess]").await, t.db.secret().await)
}

/// A range in which no secret is near an end.
pub const WIDE: &str = "max:1000000000000000";

pub async fn try_number(user: &User, number: i64) -> Message {
    user.slash(&format!("/secret guess number:{number}"))
        .await
        .private()
}

/// The finished board has a Verify button too, under the contest's heading.
pub fn results(t: &Table) -> Vec<Message> {
    t.all_posted("[Verify]")
        .into_iter()
        .filter(|m| !m.text().starts_with("Contest by"))
        .collect()
}

pub async fn result(t: &Table) -> Message {
    until(async || results(t).pop()).await
}

/// Moves the clock past a deadline that is at most `time_left` away, and lets the contest close.
pub async fn pass_deadline(t: &Table, time_left: &str) {
    // The bot waits a few seconds for delayed guesses. It then looks at the contest twice, with a
    // short pause, and closes the contest if nobody has guessed in between.
    t.advance_clock(time_left).await;
    t.advance_clock("3s").await;
    t.run_due_jobs().await;
    t.advance_clock("1s").await;
    t.run_due_jobs().await;
}

pub async fn until_all_is_posted(t: &Table) {
    until(async || (t.db.count("jobs").await == 0).then_some(())).await;
}

/// Runs the line behind Verify in a shell, and holds its hash against the message from the start.
async fn assert_proven(t: &Table, result: &Message, secret: i64) {
    let text = t.user(77).click(result, "Verify").await.private().text();
    let line = text
        .lines()
        .find(|line| line.starts_with("printf"))
        .unwrap();
    let (claimed, salt) = line.split('\'').nth(1).unwrap().split_once(':').unwrap();
    assert_eq!((claimed, salt.len()), (secret.to_string().as_str(), 32));
    let hash = std::process::Command::new("sh")
        .args(["-c", line])
        .output()
        .unwrap()
        .stdout;
    let seal = t.posted("Sealed secret").await;
    seal.says(std::str::from_utf8(&hash[..64]).unwrap())
        .lacks(salt);
    assert_eq!(
        seal.written.len(),
        1,
        "the hash stands in a message that was edited"
    );
}

#[tokio::test]
async fn the_first_exact_guess_wins_the_role_and_the_only_ping() {
    let t = Table::new().await;
    let [alice, bob] = t.users();
    let prize = "**Nitro** @everyone <@1> [x](https://example.com)";
    let (board, secret) = start(
        &t,
        &format!("{WIDE} limit:2 role:{} prize:\"{prize}\"", role::WINNER),
    )
    .await;
    board
        .says(r"\*\*Nitro\*\* \@everyone \<\@1\> \[x\]\(<https://example.com>\)")
        .says("0 players");

    try_number(&t.host(), secret)
        .await
        .says("You host this contest");
    let mine = alice.type_guess(&board, secret - 1).await.private();
    mine.says("is not it")
        .says("1 try left")
        .lacks("higher")
        .lacks("lower");
    alice
        .type_guess(&mine, secret - 1)
        .await
        .private()
        .says("already ruled out");
    let both = alice.type_guess(&mine, secret + 5).await.private();
    assert_eq!(
        (
            both.id,
            both.says(&hilo::format_number(secret - 1)).labels().len()
        ),
        (mine.id, 0)
    );
    try_number(&alice, secret).await.says("used all your tries");
    // What Alice has learnt is hers alone.
    try_number(&bob, secret - 1).await.says("is not it");
    try_number(&bob, secret).await.says("You win");

    let result = result(&t).await;
    result
        .says("wins with the exact number")
        .says(&format!("2nd {}", alice.name()))
        .says("now has");
    assert_eq!(
        (&result.pings, result.labels()),
        (&vec![bob.mention()], vec!["Verify"])
    );
    assert_eq!(t.discord.state().roles_given, [(bob.id, role::WINNER)]);
    assert_proven(&t, &result, secret).await;
    t.aside(&alice.type_guess(&board, 1).await)
        .await
        .says("over");
    alice
        .slash("/leaderboard board:contests")
        .await
        .public()
        .says(&format!("🥇 {} · 1 win", bob.name()));
    until_all_is_posted(&t).await;
    assert_eq!(t.now(&board).says("Contest over").labels(), ["Verify"]);
}

#[tokio::test]
async fn ending_early_crowns_the_closest_and_earliest_and_names_three_runners_up() {
    let t = Table::new().await;
    let players: [_; 5] = t.users();
    let (_, secret) = start(&t, &format!("{WIDE} hints:True")).await;
    for (player, off) in players.iter().zip([90, 2, -2, -30, 7]) {
        try_number(player, secret + off)
            .await
            .says(if off > 0 { "Go lower" } else { "Go higher" });
    }
    t.host().slash("/contest end").await.private().says("ended");
    let result = result(&t).await;
    result
        .says(&format!("{} wins", players[1].mention()))
        .says(&format!("Ended early by {}", t.host().name()));
    for (place, player) in [("2nd", 2), ("3rd", 4), ("4th", 3)] {
        result.says(&format!("{place} {}", players[player].name()));
    }
    result.lacks(&players[0].name());
    t.host()
        .slash("/contest end")
        .await
        .private()
        .says("No contest");
}

#[tokio::test]
async fn a_cancelled_contest_has_no_winner_and_still_proves_its_secret() {
    let t = Table::new().await;
    let (_, secret) = start(&t, &format!("max:-1 min:-{WIDEST}")).await;
    try_number(&t.user(1), -1).await;
    t.host()
        .slash("/contest cancel")
        .await
        .private()
        .says("cancelled");
    let result = result(&t).await;
    assert!(
        result
            .says("Nobody wins")
            .says("Cancelled by")
            .lacks("Runners")
            .pings
            .is_empty()
    );
    assert_proven(&t, &result, secret).await;
    assert_eq!(t.db.count("results").await, 0);
}

#[tokio::test]
async fn only_the_deadline_ends_an_idle_contest_and_without_guesses_nobody_wins() {
    let t = Table::with(&[("HILO_IDLE_TIMEOUT", "1m")]).await;
    start(&t, "max:10 duration:1h").await;

    t.advance_clock("50m").await;
    t.run_housekeeping().await;
    t.run_due_jobs().await;
    assert_eq!(results(&t).len(), 0);

    pass_deadline(&t, "10m").await;
    assert_eq!(results(&t).len(), 1);
    results(&t)[0]
        .says("No guesses, so nobody wins")
        .lacks("early");

    // The last edit of the board can still be waiting, and a game is kept while it has a job.
    t.advance_clock("1m").await;
    t.run_due_jobs().await;
    t.advance_clock("5m").await;
    t.run_housekeeping().await;
    assert_eq!(t.db.count("games").await, 0);
}

#[tokio::test]
async fn a_deadline_that_passed_while_the_bot_was_down_is_settled_at_the_start() {
    let mut t = Table::with(&[("HILO_IDLE_TIMEOUT", "1s")]).await;
    let (_, secret) = start(&t, &format!("{WIDE} duration:1h")).await;
    try_number(&t.user(1), secret + 1).await.says("is not it");
    t.stop().await;
    t.advance_clock("2h").await;
    assert_eq!(results(&t).len(), 0);
    t.start().await;
    assert_eq!(result(&t).await.pings, [t.user(1).mention()]);
}

#[tokio::test]
async fn two_processes_and_a_lost_answer_still_post_one_result() {
    let t = two().await;
    let (board, secret) = start(&t, &format!("{WIDE} duration:1h")).await;
    t.discord.fail("POST /channels", Fault::DropAfter, 1);
    join_all(
        (1..=20).map(async |n| {
            try_number(&either(&t.user(n))[n as usize % 2], secret + n as i64).await
        }),
    )
    .await;
    pass_deadline(&t, "1h").await;
    until_all_is_posted(&t).await;
    let [result] = &results(&t)[..] else {
        panic!("not one result")
    };
    assert_eq!(
        result.says("20 players · 20 guesses").pings,
        [t.user(1).mention()]
    );
    assert_eq!(
        (
            t.calls("POST /channels"),
            t.db.count("results WHERE won = 1").await
        ),
        (4, 1)
    );
    assert!(
        t.now(&board)
            .written
            .windows(2)
            .all(|pair| pair[1] - pair[0] >= Duration::from_secs(5))
    );
}

#[tokio::test]
async fn the_board_is_edited_at_most_every_five_seconds_and_comes_back_if_deleted() {
    let t = Table::new().await;
    let (board, secret) = start(&t, WIDE).await;
    for n in 1..=10 {
        try_number(&t.user(n), secret + 1).await;
    }
    let written = t.posted("10 players · 10 guesses").await.written;
    assert!(
        written
            .windows(2)
            .all(|pair| pair[1] - pair[0] >= Duration::from_secs(5))
    );
    t.discord.state().messages.remove(&board.id);
    try_number(&t.user(1), secret + 2).await;
    t.user(1)
        .type_guess(&t.posted("11 guesses").await, secret)
        .await
        .private()
        .says("You win");
}

#[tokio::test]
async fn a_contest_replaces_a_secret_game_and_gives_way_to_nothing() {
    let mut t = Table::new().await;
    let alice = t
        .user(1)
        .with(|alice| alice.permissions |= may::MANAGE_MESSAGES);
    let old = alice.slash("/secret start").await.public();
    start(&t, WIDE).await;
    alice
        .click(&old, "1")
        .await
        .public()
        .says("A newer game took its place");
    t.stop().await;
    t.db.execute("UPDATE games SET started = started - 600000")
        .await;
    t.start().await;
    t.host()
        .slash("/contest start max:5")
        .await
        .private()
        .says("already running");
    alice
        .slash("/secret stop")
        .await
        .private()
        .says("`/contest end`");
    let note = alice.slash("/secret start").await.private();
    alice
        .type_guess(note.says("A contest is running"), 1)
        .await
        .private()
        .says("1 is not it");
}

#[tokio::test]
async fn entry_can_take_a_role_and_an_old_enough_account() {
    let t = Table::new().await;
    start(
        &t,
        &format!("{WIDE} entry-role:{} min-account-age:30", role::VIP),
    )
    .await;
    let aged = |days: u64| {
        t.user(1).with(|user| {
            (user.id, user.roles) = (
                t.clock().snowflake() - ((days * 86_400_000) << 22),
                vec![role::VIP],
            )
        })
    };
    try_number(&t.user(1), 1)
        .await
        .says(&format!("only for members with <@&{}>", role::VIP));
    try_number(&aged(29), 1).await.says("at least 30 days old");
    try_number(&aged(31), 1).await.says("1 is not it");
}

#[tokio::test]
async fn a_contest_that_cannot_be_run_is_refused_with_the_cause() {
    let t = Table::new().await;
    let (host, all) = (t.host(), t.discord.state().bot_permissions);
    let manager = host.with(|host| host.roles = vec![role::VIP]);
    let owner = host.with(|host| (host.id, host.roles) = (OWNER, Vec::new()));
    let in_thread = host.with(|host| host.place = Place::Thread);
    let in_voice = host.with(|host| host.place = Place::Voice);
    let prize = |role: u64| format!("role:{role}");
    for (who, bot_lacks, options, cause) in [
        (&host, 0, "duration:31d".into(), "up to 30 days"),
        (&host, 0, "duration:soon".into(), "like `90s`"),
        (&host, 0, "min:11".into(), "Lower `min`"),
        (&host, 0, "limit:0".into(), "Set `limit`"),
        (
            &host,
            0,
            "min-account-age:-1".into(),
            "Set `min-account-age`",
        ),
        (
            &host,
            may::EMBED,
            "min:1".into(),
            "in this channel: Embed Links",
        ),
        (
            &in_thread,
            may::SEND_IN_THREADS,
            "min:1".into(),
            "in this channel: Send Messages in Threads",
        ),
        (
            &in_voice,
            may::CONNECT,
            "min:1".into(),
            "in this channel: Connect",
        ),
        (&host, 0, "duration:\"1 30m\"".into(), "like `90s`"),
        (&host, 0, prize(SERVER), "Nobody can give that role"),
        (&host, 0, prize(role::BOT), "Nobody can give that role"),
        (&manager, 0, prize(role::WINNER), "You need Manage Roles"),
        (&host, 0, prize(role::STAFF), "not below your highest role"),
        (&owner, 0, prize(role::STAFF), "not below my highest role"),
        (&host, 0, prize(role::VIP), "not below my highest role"),
        (
            &host,
            may::MANAGE_ROLES,
            prize(role::WINNER),
            "I need Manage Roles",
        ),
    ] {
        t.discord.state().bot_permissions = all & !bot_lacks;
        who.slash(&format!("/contest start max:10 {options}"))
            .await
            .private()
            .says(cause);
    }
    assert_eq!(t.db.count("games").await, 0);
}

#[tokio::test]
async fn a_role_that_can_no_longer_be_given_is_named_in_a_result_that_outlasts_an_outage() {
    let mut t = Table::new().await;
    start(&t, &format!("max:1 role:{}", role::WINNER)).await;
    t.discord.state().bot_permissions = may::CHAT;
    t.discord.fail("POST /channels", Fault::Status(503), 4);
    try_number(&t.user(1), 1).await.says("You win");
    t.bot().logs("cannot post for a contest").await;
    result(&t)
        .await
        .says("I could not give the winner")
        .says("I need Manage Roles");
}

#[tokio::test]
async fn a_guess_received_before_the_deadline_counts_though_the_database_is_slow() {
    let t = Table::new().await;
    let (_, secret) = start(&t, &format!("{WIDE} duration:2s")).await;
    let mut stall = crate::database_faults::lock(&t).await;

    let guesses = join_all([1, 2].map(|n| {
        t.user(n)
            .slash(&format!("/secret guess number:{}", secret + 3 - n as i64))
    }));
    tokio::time::sleep(Duration::from_millis(2500)).await;
    let late = t.user(3).slash(&format!("/secret guess number:{secret}"));
    stall.execute("COMMIT").await;
    guesses.await;
    late.await.private().says("Time is up");
    assert_eq!(result(&t).await.pings, [t.user(2).mention()]);
}

#[tokio::test]
async fn where_the_result_cannot_be_posted_the_board_shows_it() {
    let t = Table::new().await;
    let (_, secret) = start(&t, "max:1 duration:4s").await;
    t.discord.state().bot_permissions = may::VIEW;
    assert_proven(&t, &t.posted("Contest over").await, secret).await;
    assert_eq!((t.all_posted("").len(), t.calls("POST /channels")), (2, 3));
}

#[tokio::test]
async fn starting_a_game_over_a_contest_brings_its_deleted_board_back() {
    let t = Table::new().await;
    let (board, _) = start(&t, WIDE).await;
    until(async || (t.db.count("jobs WHERE version IS NOT NULL").await == 1).then_some(())).await;
    t.discord.state().messages.remove(&board.id);
    t.user(1).slash("/secret start").await.private();
    t.posted("[Guess]").await;
}

#[tokio::test]
async fn a_thread_that_is_closed_to_the_bot_is_refused_with_the_cause() {
    let t = Table::new().await;
    let host = t.host().with(|host| host.place = Place::Thread);
    for (thread, cause) in [
        (Thread::Private, "Mention me"),
        (Thread::Locked, "Unlock it"),
    ] {
        t.discord.state().threads.insert(host.channel, thread);
        host.slash("/contest start max:10")
            .await
            .private()
            .says(cause);
    }
    assert_eq!(t.db.count("games").await, 0);
    t.discord.state().bot_permissions |= may::MANAGE_THREADS;
    host.slash("/contest start max:10")
        .await
        .private()
        .says("Your contest is on");
    t.posted("[Guess]").await;
}

#[tokio::test]
async fn a_refused_edit_holds_up_neither_the_result_nor_the_last_board() {
    let t = Table::new().await;
    let (board, secret) = start(&t, WIDE).await;
    try_number(&t.user(1), secret + 1).await;
    t.discord
        .state()
        .threads
        .insert(board.channel, Thread::Archived);
    until(async || (t.calls("PATCH /channels") > 0).then_some(())).await;
    t.host().slash("/contest end").await.private();
    assert_eq!(result(&t).await.pings, [t.user(1).mention()]);
    until_all_is_posted(&t).await;
    t.now(&board).says("Contest over");
}

#[tokio::test]
async fn an_unreadable_contest_expires_once_it_must_have_ended() {
    let mut t = Table::with(&[("HILO_IDLE_TIMEOUT", "1s")]).await;
    start(&t, WIDE).await;
    let long_ago = t.clock().snowflake() - ((32 * 86_400_000) << 22);
    t.rewrite(&format!(
        "UPDATE games SET rules = 'nonsense';
         INSERT INTO games (id, format, channel, server, owner, slot, rules, secret, started, due)
         SELECT {long_ago}, format, 1, server, owner, 'shared:1', rules, secret, 0, 0 FROM games;
         INSERT INTO jobs (kind, subject, game) VALUES ('contest-result', {long_ago}, {long_ago})"
    ))
    .await;
    until(async || (t.db.count("games WHERE channel = 1").await == 0).then_some(())).await;
    assert_eq!(t.db.count("jobs WHERE kind = 'contest-result'").await, 1);
}

#[tokio::test]
async fn each_of_hundreds_of_players_gets_their_own_result() {
    let t = Table::new().await;
    let (_, secret) = start(&t, WIDE).await;
    for first in (1..420).step_by(20) {
        join_all(
            (first..first + 20).map(async |n| try_number(&t.user(n), secret + n as i64).await),
        )
        .await;
    }
    t.host().slash("/contest end").await.private();
    result(&t).await.says("420 players");
    let winner =
        t.db.texts("SELECT CAST(player AS TEXT) FROM results WHERE won = 1")
            .await;
    assert_eq!(winner, [t.user(1).id.to_string()]);
    assert_eq!(
        t.db.count("results WHERE tries = 1 AND kind = 'contest'")
            .await,
        420
    );
}
