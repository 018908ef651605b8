//! `/secret`.

use insta::assert_snapshot;

use crate::stand_in::{Place, may};
use crate::table::{Says, Table, WIDEST, guess};

#[tokio::test]
async fn four_guesses_find_twelve_and_are_reviewed() {
    let mut t = Table::new().await;
    let [alice, bob] = t.users();
    let board = alice.slash("/secret start limit:5").await.public();
    t.rig(12, None).await;
    let board = alice.click(&board, "10").await.public();
    board
        .says("⬆️ Go higher than 10")
        .says("10 is smaller than the secret number");
    let board = alice.click(&board, "18").await.public();
    let board = alice.click(&board, "14").await.public();
    assert_snapshot!(board.text().replace('\u{2002}', "  "), @"
    Find my number · 1 to 20
    ⬇️ Go lower than 14
    14 is greater than the secret number

    `··········███·······`
    11 to 13 · 3 numbers left
    ⬆️ 10  ⬇️ 18  ⬇️ 14
    Player0001 ●●●○○ 2 tries left
    Anyone can join · 5 tries each
    (1) (2) (3) (4) (5)
    (6) (7) (8) (9) (10)
    [11] [12] [13] (14) (15)
    (16) (17) (18) (19) (20)
    ");
    let board = alice.click(&board, "12").await.public();
    assert_eq!(
        board.says("It took you 4 tries").labels(),
        ["Play again", "Review"]
    );
    assert_snapshot!(bob.click(&board, "Review").await.private().text(), @"
    Review
    ⬆️ 10 → 10 left · best guess
    ⬇️ 18 → 7 left · 60 %, 15 was best
    ⬇️ 14 → 3 left · best guess
    🎯 12 → found · best guess

    Player0001: **90 %** accuracy
    -# The best guess rules out the most, whatever the answer.
    ");
}

#[tokio::test]
async fn the_game_is_over_when_all_who_joined_are_out_of_tries() {
    let mut t = Table::new().await;
    let [alice, bob] = t.users();
    let board = alice.slash("/secret start limit:1").await.public();
    t.rig(20, None).await;
    let board = bob.click(&board, "1").await.public();
    bob.click(&board, "2")
        .await
        .private()
        .says("You have used all your tries");
    let board = alice.click(&board, "2").await.public();
    board.says("Game over").says("The secret number was 20");
    let review = alice.click(&board, "Review").await.private();
    review
        .says("**Player0002**\n⬆️ 1 → 19 left · 10 %, 10 was best\n**Player0001**")
        .lacks("certain");
    review.says("Player0002: **10 %** accuracy");
}

#[tokio::test]
async fn what_is_no_guess_costs_no_try() {
    let mut t = Table::new().await;
    let alice = t.user(1);
    let board = alice.slash("/secret start max:5000 limit:2").await.public();
    t.rig(4000, None).await;
    for typed in [
        "abc",
        "4.5",
        "12abc",
        "1,5",
        "",
        " ",
        "0",
        "5001",
        "99999999999999999999",
        "<@1>",
    ] {
        alice
            .type_guess(&board, typed)
            .await
            .private()
            .says("cost no try")
            .lacks("<@");
    }
    let board = alice.type_guess(&board, " 1,000 ").await.public();
    board
        .says("1,000 is smaller than the secret number")
        .says("1 try left");
    alice
        .type_guess(&board, "999")
        .await
        .private()
        .says("999 is already ruled out");
    alice
        .type_guess(&board, "4 000")
        .await
        .public()
        .says("It took you 2 tries");
}

#[tokio::test]
async fn the_keypad_appears_at_twenty_numbers_and_its_keys_stay_put() {
    let mut t = Table::new().await;
    let alice = t.user(1);
    let board = alice.slash("/secret start max:41").await.public();
    t.rig(30, None).await;
    let board = guess(&alice, &board, 20).await.public();
    assert_eq!(board.labels(), ["Guess"]);
    let board = guess(&alice, &board, 41).await.public();
    board.says("[21] [22] [23] [24] [25]").says("[39] [40]");
    guess(&alice, &board, 23)
        .await
        .public()
        .says("(21) (22) (23) [24] [25]");
}

#[tokio::test]
async fn an_outdated_board_takes_a_possible_guess_and_is_redrawn_after_an_impossible_one() {
    let mut t = Table::new().await;
    let [alice, bob] = t.users();
    let old = alice.slash("/secret start").await.public();
    t.rig(12, None).await;
    alice.click(&old, "10").await.public();
    let refused = bob.click(&old, "3").await;
    t.aside(&refused).await.says("3 is already ruled out");
    t.now(&old).says("Go higher than 10");
    bob.click(&old, "15")
        .await
        .public()
        .says(&format!("{} ●○○○○ 4 tries left", bob.name()));
}

#[tokio::test]
async fn a_deleted_board_comes_back() {
    let mut t = Table::new().await;
    let [alice, bob] = t.users();
    let board = alice.slash("/secret start").await.public();
    t.rig(12, None).await;
    t.discord.state().messages.remove(&board.id);
    let board = bob.slash("/secret guess number:10").await.public();
    t.discord.state().messages.remove(&board.id);
    let pointer = alice.slash("/secret start").await.private();
    pointer.says("already running").says("solo");
    let board = alice.click(&pointer, "Bring the board here").await.public();
    board.says("11 to 20");
    alice
        .click(&board, "12")
        .await
        .public()
        .says("wins")
        .lacks("already running");
}

#[tokio::test]
async fn a_second_start_replaces_a_game_only_from_its_lone_starter_or_after_five_idle_minutes() {
    let mut t = Table::new().await;
    let [alice, bob] = t.users();
    let first = alice.slash("/secret start").await.public();
    bob.slash("/secret start max:30")
        .await
        .private()
        .says("already running");
    alice
        .slash("/secret start max:40")
        .await
        .public()
        .says("1 to 40")
        .lacks("already");
    alice
        .click(&first, "1")
        .await
        .public()
        .says("A newer game took its place")
        .says("The secret number was");

    t.rewrite("UPDATE games SET started = started - 290000")
        .await;
    bob.slash("/secret start max:50")
        .await
        .private()
        .says("already running");
    t.rewrite("UPDATE games SET started = started - 10000")
        .await;
    let replacing = bob.slash("/secret start max:50").await;
    t.aside(&replacing)
        .await
        .says("That ended the game that Player0001 had started here.");
    replacing.public().says("1 to 50");
}

#[tokio::test]
async fn the_starter_and_moderators_may_stop_a_game() {
    let t = Table::new().await;
    let [alice, bob] = t.users();
    for stopper in [
        alice.clone(),
        bob.with(|bob| bob.permissions |= may::MANAGE_MESSAGES),
    ] {
        alice.slash("/secret start").await.public();
        bob.slash("/secret stop")
            .await
            .private()
            .says("Manage Messages");
        let secret = t.db.secret().await;
        bob.slash(&format!("/secret guess number:{}", secret % 20 + 1))
            .await
            .public();
        let board = stopper.slash("/secret stop").await.public();
        board
            .says(&format!("The secret number was {secret}"))
            .says(&stopper.name());
    }
    assert_eq!(t.db.count("results").await, 0);
}

#[tokio::test]
async fn thirty_solo_games_share_a_channel_with_its_own_game() {
    let t = Table::new().await;
    let players: [_; 30] = t.users();
    let shared = t
        .user(99)
        .slash("/secret start min:500 max:500")
        .await
        .public();
    let start = |n: usize| players[n].slash(&format!("/secret start solo:True min:{n} max:{n}"));
    let boards = futures_util::future::join_all((0..30).map(start)).await;
    players[1]
        .click(&boards[0].clone().public(), "0")
        .await
        .private()
        .says("solo:True");
    for (n, player) in players.iter().enumerate() {
        let board = player
            .slash(&format!("/secret guess number:{n}"))
            .await
            .public();
        board.says(&player.name()).says("It took you 1 try");
    }
    assert_eq!(t.now(&shared).labels(), ["500"]);
    players[0]
        .slash("/secret guess number:500")
        .await
        .public()
        .says("wins");
}

#[tokio::test]
async fn a_stranger_gets_no_modal_from_a_solo_game() {
    let t = Table::new().await;
    let board = t
        .user(1)
        .slash("/secret start solo:True max:100")
        .await
        .public();
    t.user(2)
        .click(&board, "Guess")
        .await
        .private()
        .says("Start your own");
}

#[tokio::test]
async fn fifty_players_with_a_hundred_tries_on_the_widest_range_stay_within_the_limits() {
    let mut t = Table::new().await;
    let players: [_; 50] = t.users();
    let line = format!("/secret start min:-{WIDEST} max:{WIDEST} limit:100");
    let mut board = players[0].slash(&line).await.public();
    t.rig(WIDEST, None).await;
    let turns = players.iter().chain(std::iter::repeat_n(&players[0], 99));
    for (player, number) in turns.zip(-WIDEST..) {
        board = player
            .slash(&format!("/secret guess number:{number}"))
            .await
            .public();
    }
    board.says("… and 42 more players").lacks("no tries left");
    let board = players[1].type_guess(&board, WIDEST - 20).await.public();
    let board = players[1].click(&board, &WIDEST.to_string()).await.public();
    let mut review = players[2]
        .click(board.says("It took you 3 tries"), "Review")
        .await
        .private();
    review.says("Page 1 of 11").says("(Previous) [Next]");
    for _ in 1..11 {
        review = players[2].click(&review, "Next").await.private();
    }
    review
        .says("Page 11 of 11")
        .says("→ found")
        .says("[Previous] (Next)");
}

#[tokio::test]
async fn a_lie_looks_like_the_truth_until_the_end() {
    let mut t = Table::new().await;
    let alice = t.user(1);
    let mut boards = Vec::new();
    for (secret, lie_at) in [(3, 0), (17, 5)] {
        let board = alice.slash("/secret start lies:1").await.public();
        board.says("I may lie once").says("7 tries each");
        t.rig(secret, Some(lie_at)).await;
        let board = alice.click(&board, "10").await.public();
        boards.push(
            board
                .says("Go higher than 10")
                .says("[1] [2] [3]")
                .says("(10)")
                .text(),
        );
        let ending = if lie_at == 0 {
            "My lie: higher than 10."
        } else {
            "I told no lie."
        };
        guess(&alice, &board, secret).await.public().says(ending);
    }
    assert_eq!(boards[0], boards[1]);
}

#[tokio::test]
async fn a_board_with_a_lie_gives_both_cases_every_guess_and_the_proof() {
    let mut t = Table::new().await;
    let alice = t.user(1);
    let mut board = alice
        .slash("/secret start max:100 lies:1 limit:20 solo:True")
        .await
        .public();
    t.rig(80, Some(0)).await;
    board = guess(&alice, &board, 51).await.public();
    board
        .says("Go lower than 51")
        .says("If I was honest: 1 to 50\n`░` If I lied: 52 to 100");
    for number in [25, 38, 44, 47, 49, 50] {
        board = guess(&alice, &board, number).await.public();
    }
    board
        .says("My answers prove that I lied!")
        .says("⬇️ 51")
        .says("⬆️ 50")
        .lacks("If I was");
}

#[tokio::test]
async fn a_dm_does_not_say_that_anyone_can_join() {
    let t = Table::new().await;
    let alice = t.user(1).with(|alice| alice.place = Place::BotDm);
    alice
        .slash("/secret start")
        .await
        .public()
        .says("5 tries left")
        .lacks("Anyone");
}
