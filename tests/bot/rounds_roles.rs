//! Tests the prize role of `/rounds`, which passes from each winner to the next.

use crate::contests::try_number;
use crate::forgetting::{forget, rows_naming};
use crate::rounds::{start, win};
use crate::server::ban;
use crate::stand_in::{Fault, User, role};
use crate::table::{Says, Table};
use crate::waits::{fast_forward_past_all_jobs, fast_forward_until, until_true};

/// The calls with which the bot first checks a role and then gives the role.
const ROLE_CALLS: [&str; 2] = ["GET /guilds", "PUT /guilds"];

/// Lets the role jobs finish, and checks that exactly the `expected` members have the prize role.
pub async fn assert_role_holders(table: &Table, expected: &[&User]) {
    let role_jobs = "jobs WHERE kind = 'rounds-role'";
    fast_forward_until(table, async || table.db.count(role_jobs).await == 0).await;

    let mut holders = Vec::new();
    for (&id, roles) in &table.discord.state().members {
        if roles
            .as_ref()
            .is_some_and(|roles| roles.contains(&role::WINNER))
        {
            holders.push(id);
        }
    }
    holders.sort_unstable();

    let expected: Vec<u64> = expected.iter().map(|user| user.id).collect();
    assert_eq!(holders, expected);
}

#[tokio::test]
async fn a_role_that_a_winner_had_already_is_not_taken_away() {
    let table = Table::new().await;
    let [ann, bob] = table.users();
    table
        .discord
        .state()
        .members
        .insert(ann.id, Some(vec![role::WINNER]));
    start(&table, &format!("role:{}", role::WINNER)).await;

    win(&table, 1, &ann, &bob).await;
    win(&table, 2, &bob, &ann).await;
    assert_role_holders(&table, &[&ann, &bob]).await;

    forget(&bob).await;
    assert_role_holders(&table, &[&ann]).await;
    assert_eq!(rows_naming(&table, &bob).await, 0);
}

#[tokio::test]
async fn a_ban_takes_the_role_back_and_no_role_is_given_for_a_host_who_has_left() {
    let table = Table::new().await;
    let [ann, bob, eve] = table.users();
    start(&table, &format!("role:{}", role::WINNER)).await;
    win(&table, 1, &ann, &bob).await;
    assert_role_holders(&table, &[&ann]).await;

    ban(&table, &ann).await;
    assert_role_holders(&table, &[]).await;

    table.discord.state().members.insert(table.host().id, None);
    win(&table, 2, &bob, &eve).await;
    table.posted("I could not give").await.says("start anew");
    assert_role_holders(&table, &[]).await;
}

/// Lets `winner` win the only round. Returns while the bot is retrying `call`, which Discord fails.
async fn win_during_outage(table: &Table, winner: &User, call: &'static str) {
    let loser = table.user(2);
    start(table, &format!("count:1 role:{}", role::WINNER)).await;
    let calls_before = table.call_count(call);
    table.discord.fail(call, Fault::Status(503), usize::MAX);

    win(table, 1, winner, &loser).await;
    until_true(async || table.call_count(call) > calls_before).await;
}

#[tokio::test]
async fn a_winner_who_is_banned_while_the_role_is_delayed_does_not_keep_it() {
    for call in ROLE_CALLS {
        let table = Table::new().await;
        let ann = table.user(1);
        win_during_outage(&table, &ann, call).await;

        ban(&table, &ann).await;
        table.discord.clear_faults();
        fast_forward_past_all_jobs(&table).await;

        assert_role_holders(&table, &[]).await;
    }
}

#[tokio::test]
async fn a_winner_who_is_forgotten_while_the_role_is_delayed_does_not_keep_it() {
    for call in ROLE_CALLS {
        let table = Table::new().await;
        let ann = table.user(1);
        win_during_outage(&table, &ann, call).await;

        forget(&ann).await;
        table.discord.clear_faults();
        fast_forward_past_all_jobs(&table).await;

        assert_role_holders(&table, &[]).await;
        assert_eq!(rows_naming(&table, &ann).await, 0);
    }
}

#[tokio::test]
async fn a_win_against_nobody_neither_ranks_nor_moves_the_role() {
    let table = Table::new().await;
    let host = table.host();
    let options = format!("count:1 cooldown:0s role:{}", role::WINNER);
    let (_, secret) = start(&table, &options).await;

    try_number(&host, 1).await.lacks("Next guess");
    try_number(&host, secret).await.says("It took you 2 tries");

    let result = table.posted("wins round 1!").await;
    result.says("Nobody else guessed").lacks("The winner gets");
    fast_forward_past_all_jobs(&table).await;
    assert_eq!(table.db.count("standings").await, 0);
    assert_eq!(table.call_count("/roles/"), 0);
}
