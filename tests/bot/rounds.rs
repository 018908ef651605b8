//! `/rounds`, played with the Guess button and `/secret guess`.

use futures_util::future::join_all;

use crate::contests::{WIDE, try_number, until_all_is_posted};
use crate::forgetting::{forget, rows_naming};
use crate::harness::until;
use crate::stand_in::{Fault, Message, User, may, role};
use crate::table::{Says, Table};
use crate::two_processes::{either, two};

/// Starts rounds on a wide range, and gives the first board and its secret.
pub async fn start(t: &Table, options: &str) -> (Message, i64) {
    let line = format!("/rounds start {WIDE} {options}");
    t.host()
        .slash(line.trim())
        .await
        .private()
        .says("Rounds are on");
    (t.posted("[Guess]").await, t.db.secret().await)
}

/// Has `loser` miss and `winner` hit, and gives the announcement.
pub async fn win(t: &Table, round: u32, winner: &User, loser: &User) -> Message {
    t.posted(&format!("Round {round} ")).await;
    try_number(loser, 1).await.says("Go higher");
    try_number(winner, t.db.secret().await)
        .await
        .says("You win");
    t.posted(&format!("wins round {round}!")).await
}

async fn until_holders_are(t: &Table, users: &[User], holds: &[bool]) {
    let holders = || {
        users
            .iter()
            .map(|user| t.discord.state().has_role(user, role::WINNER))
    };
    until(async || holders().eq(holds.iter().copied()).then_some(())).await;
    until(async || (t.db.count("jobs WHERE kind = 'rounds-role'").await == 0).then_some(())).await;
}

#[tokio::test]
async fn someone_wins_the_next_round_starts_by_itself_and_the_role_passes_on() {
    let mut t = Table::new().await;
    let users @ [ann, bob] = &t.users();
    let line = format!(
        "/rounds start {WIDE} count:2 prize:Cake role:{}",
        role::WINNER
    );
    t.host()
        .slash(&line)
        .await
        .private()
        .says("**Guess** button")
        .says("`chat = true`");
    let (board, secret) = (t.posted("[Guess]").await, t.db.secret().await);
    board
        .says("Round 1 of 2")
        .says("Tap **Guess**")
        .says("Prize: Cake")
        .says("every 5 seconds");
    let own = bob.type_guess(&board, secret + 10).await.private();
    bob.type_guess(own.says("Go lower"), secret)
        .await
        .private()
        .says("Too soon");
    ann.type_guess(&board, "0")
        .await
        .private()
        .says("is from 1 to");
    ann.type_guess(&board, "abc")
        .await
        .private()
        .says("not a whole number");
    t.posted("1 player · 1 guess").await;

    ann.type_guess(&board, secret)
        .await
        .private()
        .says("You win! It took you 1 try");
    try_number(bob, secret)
        .await
        .says("The next one opens in a few seconds");
    let result = t.posted("wins round 1!").await;
    result
        .says(&hilo::format_number(secret))
        .says("opens in 5 seconds");
    assert_eq!(result.pings, [ann.mention()]);
    until_holders_are(&t, users, &[true, false]).await;

    t.restart().await;
    win(&t, 2, bob, ann).await.says("That was the last round");
    until_holders_are(&t, users, &[false, true]).await;
    until_all_is_posted(&t).await;
    assert!(t.all_posted("[Guess]").is_empty());
    let ranked = ann.slash("/leaderboard board:rounds").await.public();
    ranked.says("Player0001 · 1 win").says("Player0002 · 1 win");
    ann.slash("/stats").await.public().says("Rounds\n1 win");
    ann.type_guess(&board, 5)
        .await
        .private()
        .says("No rounds are running");
    ann.slash("/secret start").await.public();
}

#[tokio::test]
async fn a_role_that_a_winner_had_already_is_not_taken_away() {
    let t = Table::new().await;
    let users @ [ann, bob] = &t.users();
    t.discord
        .state()
        .members
        .insert(ann.id, Some(vec![role::WINNER]));
    start(&t, &format!("role:{}", role::WINNER)).await;
    win(&t, 1, ann, bob).await;
    win(&t, 2, bob, ann).await;
    until_holders_are(&t, users, &[true, true]).await;

    forget(bob).await;
    until_holders_are(&t, users, &[true, false]).await;
    assert_eq!(rows_naming(&t, bob).await, 0);
}

#[tokio::test]
async fn a_ban_takes_the_role_back_and_a_host_who_has_left_cannot_vouch_for_it() {
    let t = Table::new().await;
    let users @ [ann, bob, eve] = &t.users();
    start(&t, &format!("role:{}", role::WINNER)).await;
    win(&t, 1, ann, bob).await;
    until_holders_are(&t, users, &[true, false, false]).await;
    t.host()
        .slash(&format!("/server ban user:{}", ann.id))
        .await
        .private();
    t.discord.state().members.insert(t.host().id, None);
    win(&t, 2, bob, eve).await;
    t.posted("I could not give").await.says("start anew");
    until_holders_are(&t, users, &[false; 3]).await;
}

/// The calls by which Hilo asks about a role, and then gives it.
const ROLE_CALLS: [&str; 2] = ["GET /guilds", "PUT /guilds"];

/// Has the first of `users` win, and returns while Discord is failing Hilo's `call` about the role.
async fn win_with_the_role_held_up(t: &Table, [winner, loser]: &[User; 2], call: &'static str) {
    start(t, &format!("count:1 role:{}", role::WINNER)).await;
    let before = t.calls(call);
    t.discord.fail(call, Fault::Status(503), usize::MAX);
    win(t, 1, winner, loser).await;
    until(async || (t.calls(call) > before).then_some(())).await;
}

#[tokio::test]
async fn a_winner_who_is_banned_while_the_role_is_held_up_does_not_keep_it() {
    for call in ROLE_CALLS {
        let t = Table::new().await;
        let users @ [ann, _] = &t.users();
        win_with_the_role_held_up(&t, users, call).await;
        t.host()
            .slash(&format!("/server ban user:{}", ann.id))
            .await
            .private();
        t.discord.heal();
        until_all_is_posted(&t).await;
        until_holders_are(&t, users, &[false, false]).await;
    }
}

#[tokio::test]
async fn a_winner_who_is_forgotten_while_the_role_is_held_up_does_not_keep_it() {
    for call in ROLE_CALLS {
        let t = Table::new().await;
        let users @ [ann, _] = &t.users();
        win_with_the_role_held_up(&t, users, call).await;
        forget(ann).await;
        t.discord.heal();
        until_all_is_posted(&t).await;
        until_holders_are(&t, users, &[false, false]).await;
        assert_eq!(rows_naming(&t, ann).await, 0);
    }
}

#[tokio::test]
async fn a_win_against_nobody_neither_ranks_nor_moves_the_role() {
    let t = Table::new().await;
    let (_, secret) = start(&t, &format!("count:1 cooldown:0s role:{}", role::WINNER)).await;
    try_number(&t.host(), 1).await.lacks("Next guess");
    try_number(&t.host(), secret)
        .await
        .says("It took you 2 tries");
    t.posted("wins round 1!")
        .await
        .says("Nobody else guessed")
        .lacks("The winner gets");
    until_all_is_posted(&t).await;
    assert_eq!((t.db.count("standings").await, t.calls("/roles/")), (0, 0));
}

#[tokio::test]
async fn twenty_right_guesses_in_two_processes_make_one_winner() {
    let t = two().await;
    let (_, secret) = start(&t, "").await;
    let users: Vec<_> = (0..20)
        .map(|n| either(&t.user(n))[n as usize % 2].clone())
        .collect();
    let answers = join_all(users.iter().map(|user| try_number(user, secret))).await;
    assert_eq!(
        answers
            .iter()
            .filter(|it| it.text().contains("You win"))
            .count(),
        1
    );
    t.posted("Round 2 ").await.says("0 players");
    assert_eq!(
        (t.all_posted("wins round").len(), t.db.count("games").await),
        (1, 2)
    );
}

#[tokio::test]
async fn a_hint_halves_the_range_until_it_would_give_the_secret_away() {
    let mut t = Table::new().await;
    let host = t.host();
    host.slash("/rounds hint")
        .await
        .private()
        .says("No rounds are running");
    host.slash("/rounds start max:12 hints:False")
        .await
        .private();
    t.rig(8, None).await;
    try_number(&t.user(1), 2)
        .await
        .says("2 is not it")
        .says("1 to 12");
    host.slash("/rounds hint")
        .await
        .public()
        .says("7 to 12 · 6 numbers left");
    host.slash("/rounds hint").await.public().says("7 to 9");
    host.slash("/rounds hint")
        .await
        .private()
        .says("would give the secret away");
    host.slash("/rounds stop").await.private().says("stopped");
    t.posted("Rounds stopped")
        .await
        .says("Player9000 stopped them")
        .says("was 8");
    host.slash("/rounds stop")
        .await
        .private()
        .says("No rounds are running");
}

#[tokio::test]
async fn bad_options_and_missing_permissions_are_named_and_start_nothing() {
    let t = Table::with(&[("HILO_CHAT", "true")]).await;
    for (options, advice) in [
        ("max:5 min:9", "Lower `min` or raise `max`"),
        ("max:5 cooldown:5", "Write `cooldown` like `5s`"),
        ("max:5 cooldown:2d", "up to a day"),
        ("max:5 count:0", "Set `count` from 1 to 1,000,000"),
        (
            &format!("max:5 role:{}", role::VIP),
            "not below my highest role",
        ),
    ] {
        t.host()
            .slash(&format!("/rounds start {options}"))
            .await
            .private()
            .says(advice);
    }
    t.discord.state().bot_permissions = may::VIEW | may::SEND;
    let refused = t.host().slash("/rounds start max:5").await.private();
    refused.says("Embed Links, Add Reactions and Read Message History. No rounds were started");
    assert_eq!(t.db.count("games").await, 0);
}

#[tokio::test]
async fn nothing_replaces_them_and_a_deleted_board_comes_back() {
    let t = Table::with(&[("HILO_IDLE_TIMEOUT", "1s")]).await;
    let (ann, host) = (t.user(1), t.host());
    let (board, _) = start(&t, &format!("entry-role:{}", role::VIP)).await;
    t.discord.state().messages.remove(&board.id);
    let note = ann.slash("/secret start").await.private();
    ann.type_guess(note.says("Rounds are running here"), 1)
        .await
        .private()
        .says("only for members");
    ann.slash("/secret stop")
        .await
        .private()
        .says("only `/rounds stop`");
    host.slash("/rounds start max:5")
        .await
        .private()
        .says("already running");
    host.slash("/contest start max:5")
        .await
        .private()
        .says("taken: **Rounds**");
    let board = t.posted("[Guess]").await;
    let vip = ann.with(|ann| ann.roles = vec![role::VIP]);
    vip.type_guess(&board, 1).await.private().says("Go higher");
}

#[tokio::test]
async fn they_are_cleared_away_with_their_channel_or_server_but_not_while_only_hidden() {
    let gone = async |way: u8| {
        let t = Table::new().await;
        start(&t, "").await;
        match way {
            0 => t.discord.state().deleted_channels.push(t.host().channel),
            1 => t.discord.state().removed = true,
            _ => t.discord.state().bot_permissions &= !may::VIEW,
        }
        try_number(&t.user(1), 1).await;
        if way < 2 {
            until_all_is_posted(&t).await;
            assert_eq!(t.db.count("games").await + t.db.count("names").await, 0);
        } else {
            until(async || (t.db.count("jobs WHERE failures > 0").await == 1).then_some(())).await;
            let elsewhere = t.host().with(|host| host.channel = 7);
            elsewhere
                .slash("/server show")
                .await
                .private()
                .says("⚠️ I could not post there");
        }
    };
    join_all([0, 1, 2].map(gone)).await;
}

#[tokio::test]
async fn a_winner_is_announced_once_and_the_pause_runs_from_then() {
    let t = Table::new().await;
    let [ann, bob] = t.users();
    start(&t, "").await;
    t.discord.fail("POST /channels", Fault::StatusAfter(502), 4);
    let result = win(&t, 1, &ann, &bob).await;
    let next = t.posted("Round 2 ").await;
    assert!((next.written[0] - result.written[0]).as_secs() >= 5);
    assert_eq!(t.all_posted("wins round").len(), 1);
}

#[tokio::test]
async fn at_twenty_thousand_guesses_the_closest_wins() {
    let mut t = Table::new().await;
    let (_, secret) = start(&t, "hints:False").await;
    let fill = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 19999)
        INSERT INTO moves SELECT id, i, i, 'guess 1', NULL, started FROM n, games";
    t.rewrite(fill).await;
    try_number(&t.user(1), secret - 3).await.says("is not it");
    let result = t.posted("the closest guess").await;
    result
        .says("A round ends at 20,000 guesses")
        .says("The next round opens");
    assert_eq!(result.pings, [t.user(1).mention()]);
}

#[tokio::test]
async fn they_go_on_without_a_forgotten_host_or_player() {
    let t = Table::new().await;
    let [ann, bob, eve] = t.users();
    start(&t, "cooldown:0").await;
    try_number(&eve, 1).await;
    forget(&eve).await;
    forget(&t.host()).await;
    try_number(&eve, 2).await.says("guess again in the next");
    win(&t, 1, &ann, &bob).await.says("2 players · 3 guesses");
    // Skip the pause between the rounds.
    t.advance_clock("1m").await;
    t.run_due_jobs().await;
    assert_eq!(t.all_posted("Round 2 ").len(), 1);
    assert_eq!(
        rows_naming(&t, &eve).await + rows_naming(&t, &t.host()).await,
        0
    );
    win(&t, 2, &eve, &bob).await;
}
