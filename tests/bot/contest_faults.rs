//! Contests, when guesses are late, calls fail or rows are damaged.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::sleep;

use crate::contests::{WIDE, result, results, start, try_number, until_all_is_posted};
use crate::database_faults::lock;
use crate::forgetting::{forget, rows_naming};
use crate::harness::until;
use crate::stand_in::{Fault, SERVER, role};
use crate::table::{Says, Table};
use crate::two_processes::{either, two};

/// An id of `millis` after the deadline of the one contest.
async fn id_at_deadline(t: &Table, millis: i64) -> u64 {
    let rules = t.db.texts("SELECT rules FROM games").await.remove(0);
    let deadline = serde_json::from_str::<serde_json::Value>(&rules).unwrap()["deadline"].as_i64();
    ((deadline.unwrap() + millis - 1_420_070_400_000) << 22).cast_unsigned()
}

async fn wait_until_id(t: &Table, id: u64) {
    sleep(Duration::from_millis(
        id.saturating_sub(t.clock().snowflake()) >> 22,
    ))
    .await;
}

#[tokio::test]
async fn a_guess_counts_by_the_time_in_its_id() {
    let t = Table::new().await;
    let [alice, bob] = t.users();
    let (_, secret) = start(&t, &format!("{WIDE} duration:2s")).await;
    let guess = |off| format!("/secret guess number:{}", secret + off);
    wait_until_id(&t, id_at_deadline(&t, 1000).await).await;
    let late = bob.send_as(id_at_deadline(&t, 0).await, bob.command(&guess(0)));
    let timely = alice.send_as(id_at_deadline(&t, -1).await, alice.command(&guess(5)));
    timely.await.private().says("is not it");
    late.await.private().says("Time is up");
    assert_eq!(result(&t).await.pings, [alice.mention()]);
}

#[tokio::test]
async fn every_timely_guess_counts_though_the_database_is_locked_past_the_deadline() {
    let t = two().await;
    let (_, secret) = start(&t, &format!("{WIDE} duration:3s")).await;
    let (in_time, unlock) = (
        id_at_deadline(&t, -500).await,
        id_at_deadline(&t, 3000).await,
    );
    wait_until_id(&t, in_time).await;
    let mut stall = lock(&t).await;
    // All go to one process, so the other has nothing of its own to wait for.
    let guesses = join_all((1..=60).map(|n| {
        let player = &either(&t.user(n))[0];
        player.send_as(
            in_time + n,
            player.command(&format!("/secret guess number:{}", secret + n as i64)),
        )
    }));
    let (replies, ()) = tokio::join!(guesses, async {
        wait_until_id(&t, unlock).await;
        stall.execute("COMMIT").await;
    });
    assert!(
        replies
            .into_iter()
            .all(|reply| reply.private().text().contains("is not it"))
    );
    result(&t).await.says("60 players");
}

async fn with_a_role() -> Table {
    let t = Table::new().await;
    start(&t, &format!("max:1 role:{}", role::WINNER)).await;
    t
}

#[tokio::test]
async fn a_role_outlasts_an_outage_of_its_route_and_the_result_does_not_wait() {
    let t = with_a_role().await;
    t.discord.fail("/roles/", Fault::Status(503), 4);
    try_number(&t.user(1), 1).await;
    result(&t).await.says("as soon as Discord lets me");
    until_all_is_posted(&t).await;
    assert_eq!(
        t.discord.state().roles_given,
        [(t.user(1).id, role::WINNER)]
    );
    assert_eq!(
        (results(&t).len(), t.all_posted("could not give").len()),
        (1, 0)
    );
}

#[tokio::test]
async fn a_winner_who_is_forgotten_while_the_role_is_held_up_is_not_stored_again() {
    let t = with_a_role().await;
    let (winner, before) = (t.user(1), t.calls("GET /guilds"));
    t.discord
        .fail("GET /guilds", Fault::Status(503), usize::MAX);
    try_number(&winner, 1).await;
    until(async || (t.calls("GET /guilds") > before).then_some(())).await;
    forget(&winner).await;
    t.discord.heal();
    until_all_is_posted(&t).await;
    assert_eq!(rows_naming(&t, &winner).await, 0);
}

#[tokio::test]
async fn the_host_is_told_why_a_role_could_not_be_given() {
    type Mishap = fn(&Table);
    let mishaps: [(Mishap, &str); 6] = [
        (
            |t| drop(t.discord.state().members.insert(t.host().id, Some(vec![]))),
            "may no longer give",
        ),
        (
            |t| drop(t.discord.state().members.insert(t.host().id, None)),
            "may no longer give",
        ),
        (
            |t| drop(t.discord.state().members.insert(t.user(1).id, None)),
            "have left the server",
        ),
        (
            |t| t.discord.fail("/roles/", Fault::Refuse(403, 60003), 1),
            "two-factor",
        ),
        (
            |t| t.discord.fail("/roles/", Fault::Refuse(404, 10011), 1),
            "has been deleted",
        ),
        (
            |t| t.discord.fail("/roles/", Fault::Refuse(400, 0), 1),
            "Discord refused. Player9000",
        ),
    ];
    join_all(mishaps.map(async |(mishap, cause)| {
        let t = with_a_role().await;
        mishap(&t);
        try_number(&t.user(1), 1).await;
        result(&t)
            .await
            .says("I could not give the winner")
            .says(cause);
        assert_eq!(t.discord.state().roles_given, []);
    }))
    .await;
}

#[tokio::test]
async fn a_host_who_was_forgotten_cannot_vouch_for_a_role() {
    let t = with_a_role().await;
    t.host()
        .click(&t.host().slash("/forget-me").await.private(), "Forget me")
        .await;
    try_number(&t.user(1), 1).await;
    result(&t).await.says("The host used `/forget-me`");
}

#[tokio::test]
async fn a_role_that_is_refused_after_the_result_promised_it_gets_a_message_of_its_own() {
    let t = with_a_role().await;
    t.discord.fail("/roles/", Fault::Status(503), 4);
    t.discord.fail("/roles/", Fault::Refuse(403, 50013), 1);
    try_number(&t.user(1), 1).await;
    assert!(t.posted("I need Manage Roles").await.pings.is_empty());
}

#[tokio::test]
async fn a_board_whose_id_was_never_learnt_still_loses_its_guess_button() {
    let lost_reply = async |kill: bool| {
        let mut t = Table::new().await;
        t.discord.fail(
            "POST /channels",
            if kill {
                Fault::HangAfter
            } else {
                Fault::DropAfter
            },
            8,
        );
        let reply = t.host().slash("/contest start max:1");
        let board = t.posted("[Guess]").await;
        if kill {
            t.discord.state().excuse_open_interactions();
            t.restart().await;
            t.discord.heal();
        } else {
            reply.await;
        }
        try_number(&t.user(1), 1).await.says("You win");
        until_all_is_posted(&t).await;
        assert_eq!(
            (t.now(&board).labels(), t.all_posted("Contest by").len()),
            (vec!["Verify"], 1)
        );
    };
    tokio::join!(lost_reply(false), lost_reply(true));
}

#[tokio::test]
async fn a_board_that_outlived_its_nonce_is_closed_by_the_next_guess_on_it() {
    let t = Table::new().await;
    t.discord.state().nonces_last = Duration::ZERO;
    t.discord.fail("POST /channels", Fault::DropAfter, 4);
    start(&t, "max:1").await;
    let forgotten = t.all_posted("[Guess]").remove(0);
    try_number(&t.user(1), 1).await;
    until_all_is_posted(&t).await;
    assert_eq!(t.now(&forgotten).labels(), ["Guess"]);
    t.user(2)
        .type_guess(&forgotten, 1)
        .await
        .public()
        .says("Contest over");
}

#[tokio::test]
async fn the_host_is_told_if_the_board_could_not_be_posted() {
    let t = Table::new().await;
    t.discord
        .fail("POST /channels", Fault::Refuse(403, 50013), 2);
    t.host()
        .slash("/contest start max:10")
        .await
        .private()
        .says("could not post its board");
    // A member's command cannot make it try again, since refusals count toward a ban.
    t.user(1).slash("/secret start").await.private();
    t.advance_clock("1m").await;
    t.run_due_jobs().await;
    assert_eq!(t.calls("POST /channels"), 2);
}

#[tokio::test]
async fn one_damaged_row_stops_no_other_contest() {
    let mut t = Table::new().await;
    let other = t.host().with(|host| host.channel = 1);
    other.slash("/contest start max:10").await.private();
    start(&t, "max:10 duration:4s").await;
    // PostgreSQL's columns hold their own type only.
    t.rewrite(if t.db.is_postgres() {
        "UPDATE jobs SET due = 0, progress = 'x' WHERE game IN (SELECT id FROM games WHERE channel = 1);
         UPDATE games SET rules = 'x' WHERE channel = 1"
    } else {
        "UPDATE jobs SET due = 0, failures = 'x', progress = 7 WHERE game IN (SELECT id FROM games WHERE channel = 1);
         UPDATE games SET channel = 'x', started = 'x', due = 0 WHERE channel = 1"
    })
    .await;
    t.bot().logs("is damaged").await;
    result(&t).await.says("nobody wins");
}

#[tokio::test]
async fn a_running_contest_that_cannot_be_read_is_left_alone() {
    let mut t = Table::new().await;
    let (_, secret) = start(&t, WIDE).await;
    t.rewrite("UPDATE games SET format = 2").await;
    t.user(1)
        .slash("/secret start")
        .await
        .private()
        .says("leaving it alone");
    t.host()
        .slash("/contest start max:5")
        .await
        .private()
        .says("leaving it alone");
    t.rewrite("UPDATE games SET format = 1").await;
    try_number(&t.user(1), secret).await.says("You win");
}

#[tokio::test]
async fn verify_links_the_sealed_hash_and_works_after_the_contest_is_deleted() {
    let t = Table::with(&[("HILO_IDLE_TIMEOUT", "1s")]).await;
    start(&t, "max:1").await;
    let seal = t.posted("Sealed secret").await;
    try_number(&t.user(1), 1).await;
    let result = result(&t).await;
    // As if the week for a reroll had passed.
    t.db.execute("UPDATE games SET due = 0").await;
    until(async || (t.db.count("games").await == 0).then_some(())).await;
    let proof = t.user(2).click(&result, "Verify").await.private();
    proof.says(seal.text().lines().nth(1).unwrap());
    proof.says(&format!(
        "https://discord.com/channels/{SERVER}/{}/{}",
        seal.channel, seal.id
    ));
}

#[tokio::test]
async fn a_prize_shows_emoji_channels_roles_and_links_and_nothing_else_as_markup() {
    let t = Table::new().await;
    let kept = "<:coin:112233445566778899> <a:spin_1:1> <#5> <@&7> https://example.com/a_b?c=(d) <HTTPS://example.com/?a[]=1>";
    let (board, _) = start(
        &t,
        &format!("max:9 prize:\"{kept} _x_ <@9> http://example.com/é, `y`\""),
    )
    .await;
    board.says(&format!(
        r"Prize: {kept} \_x\_ \<\@9\> <http://example.com/é>, \`y\`"
    ));
    assert!(board.pings.is_empty());
}

#[tokio::test]
async fn a_large_contest_is_scored_in_batches_once_and_later_swept_away() {
    let mut t = Table::with(&[("HILO_IDLE_TIMEOUT", "2s")]).await;
    start(&t, WIDE).await;
    let now = t.clock().now_millis();
    t.rewrite(&format!(
        "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 2200)
         INSERT INTO moves SELECT id, i, 1 + i % 1700, 'guess ' || (i + 1), NULL, {now} FROM n, games"
    ))
    .await;
    t.host().slash("/contest end").await.private();
    result(&t).await.says("1,700 players · 2,201 guesses");
    assert_eq!(t.db.count("moves WHERE move = 'close'").await, 1);
    // As if the week for a reroll had passed.
    t.db.execute("UPDATE games SET due = 0").await;
    until(async || (t.db.count("games").await == 0).then_some(())).await;
    let counts = [
        "results",
        "results WHERE tries = 2",
        "results WHERE won = 1",
        "tallies WHERE games = 1",
        "moves",
    ];
    assert_eq!(
        join_all(counts.map(|rows| t.db.count(rows))).await,
        [1700, 501, 1, 1700, 0]
    );
}
