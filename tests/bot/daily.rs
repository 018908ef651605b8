//! `/daily`.

use tokio::join;

use crate::stand_in::{Fault, Message, Place, User};
use crate::table::{Says, Table, guess, play_perfectly};
use crate::two_processes::{either, two};

/// Wins today's with the full score.
pub async fn ace(t: &Table, user: &User) -> Message {
    let board = user.slash("/daily").await.private();
    play_perfectly(user, board, &t.db.hidden().await).await
}

#[tokio::test]
async fn the_daily_is_private_resumes_anywhere_and_is_shared_once_in_each_channel() {
    let mut t = Table::new().await;
    let alice = t.user(1);
    let at_home = alice.with(|alice| (alice.place, alice.channel) = (Place::BotDm, 1));
    let board = alice.slash("/daily").await.private();
    board
        .says("1 to 100 · I may lie once")
        .says("12 tries left")
        .says("Good guesses score, not luck");
    t.rig(42, Some(1)).await;
    guess(&alice, &board, 50)
        .await
        .private()
        .says("Go lower than 50");

    let board = at_home.slash("/daily").await.private();
    let board = guess(&at_home, board.says("11 tries left"), 25)
        .await
        .private();
    let board = guess(&at_home, board.says("Go lower than 25"), 42)
        .await
        .private();
    board
        .says("It took you 3 tries")
        .says("My lie: lower than 25")
        .says("Score 8/12")
        .says("opens <t:");

    let result = alice.slash("/daily").await.private();
    assert_eq!(result.labels(), ["Share", "Review"]);
    alice
        .click(&result, "Review")
        .await
        .private()
        .says("my lie");
    let shared = alice.click(&result, "Share").await.public();
    shared
        .says("Score 8/12\n🟩🟨🟥\nSolved in 3 of 12 tries\nStreak: 1 day")
        .lacks("42");
    alice
        .click(&result, "Share")
        .await
        .private()
        .says("in this channel already");
    at_home
        .click(&board, "Share")
        .await
        .public()
        .says("Score 8/12");
    at_home
        .click(&board, "Share")
        .await
        .private()
        .says("in this channel already");
    assert_eq!(t.all_posted("").len(), 1);
    t.user(2)
        .click(&shared, "Play")
        .await
        .private()
        .says("12 tries left");
}

#[tokio::test]
async fn a_lucky_first_guess_scores_less_than_good_play() {
    let mut t = Table::new().await;
    let [alice, bob] = t.users();
    let board = alice.slash("/daily").await.private();
    t.rig(10, Some(3)).await;
    guess(&alice, &board, 10)
        .await
        .private()
        .says("It took you 1 try")
        .says("Score 2/12");
    ace(&t, &bob).await.says("Score 12/12");
    let ranked = alice.slash("/leaderboard period:today").await.public();
    ranked.says(&format!("🥇 {} · 12 points", bob.name()));
    bob.slash("/stats")
        .await
        .public()
        .says("Accuracy: **100 %**");
}

#[tokio::test]
async fn a_result_can_be_shared_in_twenty_five_channels() {
    let t = Table::new().await;
    let result = ace(&t, &t.user(1)).await;
    let share = async |channel| {
        let alice = t.user(1).with(|alice| alice.channel = channel);
        alice
            .click(&alice.slash("/daily").await.private(), "Share")
            .await
    };
    for channel in 1..=25 {
        share(channel).await.public();
    }
    t.user(1)
        .click(&result, "Share")
        .await
        .private()
        .says("up to 25 channels");
}

#[tokio::test]
async fn twelve_misses_score_nothing_and_end_a_streak() {
    let mut t = Table::new().await;
    let alice = t.user(1);
    for _ in 0..2 {
        ace(&t, &alice).await.says("Score 12/12");
        t.advance_clock("1d").await;
    }
    let mut board = alice.slash("/daily").await.private();
    alice
        .slash("/stats")
        .await
        .public()
        .says("streak: **2 days**");
    t.rig(100, None).await;
    for number in 1..=12 {
        board = guess(&alice, &board, number).await.private();
    }
    board.says("Game over").says("Score 0/12");
    alice
        .click(&board, "Share")
        .await
        .public()
        .says("Not solved")
        .lacks("Streak");
    alice
        .slash("/stats")
        .await
        .public()
        .says("streak: **0 days**")
        .says("3 games · 2 wins");
}

#[tokio::test]
async fn a_game_belongs_to_the_day_it_started_and_is_a_loss_until_it_is_won() {
    let t = Table::new().await;
    let alice = t.user(1);
    let yesterdays = alice.slash("/daily").await.private();
    let hidden = t.db.hidden().await;
    t.advance_clock("13h").await;
    alice.slash("/stats").await.public().says("1 game · 0 wins");
    let todays = ace(&t, &alice).await;
    play_perfectly(&alice, yesterdays, &hidden)
        .await
        .says("Score 12/12");
    alice
        .click(&todays, "Share")
        .await
        .public()
        .says("Streak: 2 days");
}

#[tokio::test]
async fn a_short_idle_timeout_buys_no_second_daily() {
    let t = Table::with(&[("HILO_IDLE_TIMEOUT", "1s")]).await;
    let alice = t.user(1);
    ace(&t, &alice).await;
    alice.slash("/three-guesses").await.public();
    t.advance_clock("1m").await;
    t.run_housekeeping().await;
    assert_eq!(t.db.count("games").await, 1);
    alice.slash("/daily").await.private().says("Score 12/12");
}

#[tokio::test]
async fn two_processes_give_one_daily_and_one_share() {
    let t = two().await;
    let [here, there] = either(&t.user(1));
    let (one, other) = join!(here.slash("/daily"), there.slash("/daily"));
    assert_eq!(one.private().body, other.private().body);
    let result = ace(&t, &here).await;
    join!(here.click(&result, "Share"), there.click(&result, "Share"));
    assert_eq!(
        (t.db.count("games").await, t.all_posted("Solved").len()),
        (1, 1)
    );
}

#[tokio::test]
async fn an_abandoned_daily_is_a_loss_and_an_open_one_is_not_counted_yet() {
    let mut t = Table::with(&[("HILO_IDLE_TIMEOUT", "1h")]).await;
    let alice = t.user(1);
    let board = alice.slash("/daily").await.private();
    alice.slash("/stats").await.public().says("No games yet");
    t.rewrite("UPDATE games SET started = started - 3600000")
        .await;
    guess(&alice, &board, t.db.secret().await)
        .await
        .private()
        .says("left idle")
        .says("Score 0/12");
    alice.slash("/daily").await.private().says("Game over");
    alice.slash("/stats").await.public().says("1 game · 0 wins");
}

#[tokio::test]
async fn a_guess_for_a_game_that_has_just_ended_costs_no_try_of_the_daily() {
    let t = Table::new().await;
    let [alice, bob] = t.users();
    alice.slash("/daily").await.private();
    bob.slash("/secret start min:5 max:5").await.public();
    bob.slash("/secret guess number:5")
        .await
        .public()
        .says("wins");
    alice
        .slash("/secret guess number:5")
        .await
        .private()
        .says("No game is running");
    alice.slash("/daily").await.private().says("12 tries left");
}

#[tokio::test]
async fn a_lost_callback_does_not_use_up_the_one_share() {
    let t = Table::new().await;
    let alice = t.user(1);
    let result = ace(&t, &alice).await;
    t.discord.fail("/callback", Fault::Lose, 1);
    assert_eq!(alice.click(&result, "Share").await.callback, None);
    alice
        .click(&result, "Share")
        .await
        .public()
        .says("Score 12/12");
}
