//! An evening of `/secret` among friends: one live board, who plays, and who has won most.

use futures_util::future::join_all;

use crate::contests::{self, WIDE};
use crate::harness::until;
use crate::stand_in::{Fault, Message, Place, User};
use crate::table::{Says, Table};
use crate::two_processes::{either, two};

fn live(t: &Table) -> Vec<Message> {
    t.all_posted("Anyone can join")
}

#[tokio::test]
async fn five_who_tap_play_again_get_one_board_and_four_pointers_to_it() {
    let t = Table::new().await;
    let friends: [_; 5] = t.users();
    let board = friends[0].slash("/secret start max:1").await.public();
    let won = friends[0].click(&board, "1").await.public();
    let replies = join_all(
        friends
            .iter()
            .map(|friend| friend.click(&won, "Play again")),
    )
    .await;
    let (public, private): (Vec<_>, Vec<_>) = replies
        .into_iter()
        .map(|reply| reply.message())
        .partition(|it| it.private_to.is_none());
    assert_eq!((public.len(), private.len()), (1, 4));
    for pointer in private {
        pointer
            .says("already running")
            .says(&format!("/{}/{}", won.channel, public[0].id));
    }
}

#[tokio::test]
async fn each_typed_guess_retires_the_board_before_it_in_whichever_process() {
    let t = two().await;
    let first = t
        .user(1)
        .slash(&format!("/secret start {WIDE}"))
        .await
        .public();
    let mut newest = first.clone();
    for number in 1..=4 {
        let friend = &either(&t.user(number))[number as usize % 2];
        newest = friend
            .slash(&format!("/secret guess number:{number}"))
            .await
            .public();
    }
    until(async || (live(&t).len() == 1).then_some(())).await;
    assert_eq!(live(&t)[0].id, newest.id);
    assert!(
        t.now(&first)
            .says("This game goes on here: https://")
            .labels()
            .is_empty()
    );

    // Someone who had not seen it retired yet.
    t.user(9).type_guess(&first, 5).await;
    until(async || {
        t.now(&newest)
            .text()
            .contains("Go higher than 5")
            .then_some(())
    })
    .await;
    until(async || (live(&t).len() == 1).then_some(())).await;
}

#[tokio::test]
async fn boards_that_are_posted_at_once_leave_one_that_is_up_to_date() {
    let mut t = Table::new().await;
    let friends: [_; 8] = t.users();
    friends[0]
        .slash(&format!("/secret start {WIDE}"))
        .await
        .public();
    t.discord.state().latency.1 = std::time::Duration::from_millis(100);
    let guess = |n: usize| friends[n].slash(&format!("/secret guess number:{}", n + 1));
    join_all((0..8).map(guess)).await;
    // A clean stop waits for every edit under way.
    t.stop().await;
    assert_eq!(live(&t).len(), 1);
    live(&t)[0].says("Go higher than 8");
}

#[tokio::test]
async fn a_board_is_retired_where_the_bot_is_absent() {
    let t = Table::new().await;
    let alice = t.user(1).with(|alice| alice.place = Place::GroupDm);
    let first = alice.slash(&format!("/secret start {WIDE}")).await.public();
    alice.slash("/secret guess number:1").await.public();
    until(async || t.now(&first).labels().is_empty().then_some(())).await;
    assert_eq!(t.calls("/channels/"), 0);
}

#[tokio::test]
async fn a_replaced_game_shows_its_end_without_a_click_and_its_player_is_told() {
    let t = Table::new().await;
    let alice = t.user(1);
    let first = alice.slash("/secret start").await.public();
    t.aside(&alice.slash("/secret start").await)
        .await
        .says("ended the game that you had running");
    until(async || {
        t.now(&first)
            .text()
            .contains("A newer game took its place")
            .then_some(())
    })
    .await;

    alice.slash("/guess-my-number").await.public();
    t.aside(&alice.slash("/three-guesses").await)
        .await
        .says("ended the game that you had running");
}

/// Posts a board, and keeps the bot from learning its message's id for a second.
async fn board_not_yet_noted(t: &Table, by: &User, command: &str) -> Message {
    let asked = t.calls("GET /webhooks");
    t.discord.fail("GET /webhooks", Fault::RateLimit(1.0), 1);
    let board = by.slash(command).await.public();
    until(async || (t.calls("GET /webhooks") > asked).then_some(())).await;
    board
}

#[tokio::test]
async fn a_game_that_is_replaced_before_its_board_is_noted_shows_its_end() {
    let t = Table::new().await;
    let alice = t.user(1);
    let first = board_not_yet_noted(&t, &alice, "/secret start").await;
    t.aside(&alice.slash("/secret start").await).await;
    assert_eq!(t.posted("A newer game took its place").await.id, first.id);
}

#[tokio::test]
async fn a_move_on_an_older_copy_shows_on_a_board_that_was_not_yet_noted() {
    let t = Table::new().await;
    let [alice, bob] = t.users();
    let first = alice.slash(&format!("/secret start {WIDE}")).await.public();
    until(async || (t.db.count("boards").await == 1).then_some(())).await;
    let newest = board_not_yet_noted(&t, &alice, "/secret guess number:1").await;
    bob.type_guess(&first, 5).await;
    until(async || {
        t.now(&newest)
            .text()
            .contains("Go higher than 5")
            .then_some(())
    })
    .await;
    until(async || t.now(&first).labels().is_empty().then_some(())).await;
}

#[tokio::test]
async fn the_board_shows_whom_a_stalled_game_waits_for() {
    let t = Table::new().await;
    let [alice, bob, eve] = t.users();
    let mut board = alice
        .slash(&format!("/secret start limit:2 {WIDE}"))
        .await
        .public();
    for (number, friend) in [&bob, &eve, &bob].into_iter().enumerate() {
        board = friend.type_guess(&board, number + 1).await.public();
    }
    board.says("Player0001 ○○ 2 tries left\nPlayer0002 ●● no tries left\nPlayer0003 ●○ 1 try left");
}

#[tokio::test]
async fn a_finished_board_counts_this_channels_shared_wins_of_the_last_six_hours() {
    let mut t = Table::new().await;
    let [ann, eve] = t.users();
    let win = async |winner: &crate::stand_in::User, options: &str| {
        let board = winner
            .slash(&format!("/secret start max:1{options}"))
            .await
            .public();
        winner.click(&board, "1").await.public()
    };
    win(&ann.with(|ann| ann.channel = 1), "").await;
    win(&ann, " solo:True").await.lacks("Wins in");
    for winner in [&ann, &eve, &eve, &ann] {
        win(winner, "").await;
    }
    win(&eve, "")
        .await
        .says("Wins in the last 6 hours: Player0002 3 · Player0001 2");
    t.rewrite("UPDATE channel_wins SET at = at - 6 * 3600000")
        .await;
    win(&ann, "").await.says("hours: Player0001 1\n");
}

#[tokio::test]
async fn during_a_contest_a_guess_for_ones_own_game_is_private_and_says_where_it_went() {
    let t = Table::new().await;
    let alice = t.user(1);
    alice
        .slash(&format!("/secret start solo:True {WIDE}"))
        .await
        .public();
    alice.slash("/secret guess number:1").await.public();
    contests::start(&t, WIDE).await;
    for shows in ["Go higher than 2", "already ruled out"] {
        let answer = alice.slash("/secret guess number:2").await.private();
        answer
            .says("for your own game, not for the contest")
            .says(shows);
    }
}

#[tokio::test]
async fn a_double_tap_starts_one_game_and_a_finished_one_is_not_brought_down() {
    let t = Table::new().await;
    let ann = t.user(1);
    let over = ann
        .click(&ann.slash("/secret start max:1").await.public(), "1")
        .await
        .public();
    let board = ann.click(&over, "Play again").await.public();
    let pointer = ann.click(&over, "Play again").await.private();
    ann.click(&board, "1").await.public();
    ann.click(&pointer, "Bring the board here")
        .await
        .private()
        .says("wins");
    assert_eq!(t.all_posted("wins").len(), 2);
}
