//! Tests how the board of a round stays in sight. Typed guesses push the board up, so the bot posts
//! the board again at the bottom of the channel (a repost), and deletes the old copy.

use std::time::Duration;

use crate::contest_boards::TRIES_PER_CALL;
use crate::staff_games::{
    CHAT, host_rounds, only_post_in, pass_seconds, pass_steps, settle, type_numbers,
};
use crate::stand_in::{Fault, Message};
use crate::table::{Says, Table};

/// Returns the only message that shows the first round. Fails the test if there are several.
#[track_caller]
fn only_board(table: &Table) -> Message {
    only_post_in(table, table.host().channel, "Round 1 ")
}

#[tokio::test]
async fn after_twenty_typed_numbers_the_board_moves_to_the_bottom() {
    let table = Table::with(&[CHAT]).await;
    let ann = table.user(1);
    let first_board = host_rounds(&table, &table.host(), "").await;

    type_numbers(&table, &ann, 1..=19).await;
    pass_seconds(&table, 10).await;
    assert_eq!(only_board(&table).id, first_board.id);

    let last_message = type_numbers(&table, &ann, [20]).await;
    pass_seconds(&table, 10).await;
    let board = only_board(&table);
    assert!(board.id > last_message, "the board is above the guesses");
    board.says("21 to 1,000").says("20 guesses");
    assert!(board.pings.is_empty());

    // Later guesses change the new copy.
    ann.type_guess(&board, 30).await.private();
    pass_seconds(&table, 10).await;
    table.current(&board).says("31 to 1,000");
}

#[tokio::test]
async fn two_reposts_are_at_least_a_minute_apart_even_across_a_restart() {
    let mut table = Table::with(&[CHAT]).await;
    let ann = table.user(1);
    host_rounds(&table, &table.host(), "hints:False").await;
    type_numbers(&table, &ann, 1..=20).await;
    pass_seconds(&table, 10).await;
    let first_repost = only_board(&table);

    table.restart().await;
    table.bot().wait_for_log("is connected").await;
    let last_message = type_numbers(&table, &ann, 21..=60).await;
    pass_seconds(&table, 10).await;
    // While the repost has to wait, the board is still edited.
    table.current(&first_repost).says("60 guesses");

    pass_steps(&table, 12, "5s").await;
    let second_repost = only_board(&table);
    assert!(second_repost.id > last_message, "there is no second repost");
    // `written[0]` is the time at which a message was posted. The bot may measure the minute from
    // just before its post.
    let gap = second_repost.written[0] - first_repost.written[0];
    assert!(gap >= Duration::from_secs(59), "the gap was {gap:?}");

    // Without more guesses, the board stays where it is.
    settle(&table).await;
    assert_eq!(only_board(&table).id, second_repost.id);
}

#[tokio::test]
async fn guesses_by_button_do_not_move_the_board() {
    let table = Table::with(&[CHAT]).await;
    let ann = table.user(1);
    let first_board = host_rounds(&table, &table.host(), "").await;

    for number in 1..=25 {
        ann.type_guess(&first_board, number).await.private();
    }
    settle(&table).await;

    let board = only_board(&table);
    assert_eq!(board.id, first_board.id);
    board.says("25 guesses");
}

#[tokio::test]
async fn a_repost_leaves_one_board_whichever_of_its_calls_fails() {
    for (call, fault) in [
        ("POST /channels", Fault::Status(503)),
        ("POST /channels", Fault::DropAfter),
        ("DELETE /channels", Fault::Status(503)),
        ("DELETE /channels", Fault::DropAfter),
    ] {
        let table = Table::with(&[CHAT]).await;
        host_rounds(&table, &table.host(), "hints:False").await;
        table.discord.fail(call, fault, TRIES_PER_CALL);

        let last_message = type_numbers(&table, &table.user(1), 1..=20).await;
        settle(&table).await;

        assert!(only_board(&table).id > last_message, "{call}, {fault:?}");
    }
}

#[tokio::test]
async fn a_reposted_board_that_a_moderator_deletes_comes_back() {
    let table = Table::with(&[CHAT]).await;
    let ann = table.user(1);
    host_rounds(&table, &table.host(), "hints:False").await;
    let last_message = type_numbers(&table, &ann, 1..=20).await;
    pass_seconds(&table, 10).await;
    let deleted = only_board(&table);
    assert!(deleted.id > last_message, "the board was not reposted");

    table.discord.state().messages.remove(&deleted.id);
    type_numbers(&table, &ann, [21]).await;
    pass_seconds(&table, 15).await;

    only_board(&table).says("21 guesses");
}
