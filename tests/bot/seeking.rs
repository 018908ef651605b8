//! `/guess-my-number` and `/three-guesses`.

use insta::assert_snapshot;

use crate::harness::until;
use crate::stand_in::{Place, SERVER};
use crate::table::{Says, Table, WIDEST, answer_all, asked, truth};

#[tokio::test]
async fn the_bot_finds_a_number_with_one_call_for_each_click() {
    let t = Table::new().await;
    let alice = t.user(1);
    let board = alice.slash("/guess-my-number").await.public();
    assert_eq!(board.title(), "Is it 50?");
    let board = alice.click(&board, "Higher").await.public();
    let board = alice.click(&board, "Lower").await.public();
    assert_snapshot!(board.text(), @"
    Player0001's number · 1 to 100
    Is it 62?
    `··········██◆██·····`
    51 to 74 · 24 numbers left
    ⬆️ 50 ⬇️ 75

    Your number is…
    Guess 3 of at most 7
    [Higher] [Lower] [Correct]
    [Undo] [Quit]
    ");
    let board = alice.click(&board, "Correct").await.public();
    board.says("Your number is 62").says("3 guesses");
    assert_eq!(board.labels(), ["Play again"]);
    assert_eq!(
        (t.answers(), t.calls("/webhooks"), t.all_posted("").len()),
        (4, 0, 1)
    );
}

#[tokio::test]
async fn games_work_wherever_the_bot_can_be_used() {
    let t = Table::new().await;
    let places = [
        Place::Server(SERVER),
        Place::Thread,
        Place::BotDm,
        Place::GroupDm,
        Place::ServerWithoutBot,
    ];
    for (place, channel) in places.into_iter().zip(1..) {
        let alice = t
            .user(1)
            .with(|alice| (alice.place, alice.channel) = (place, channel));
        let board = alice.slash("/guess-my-number").await.public();
        answer_all(&alice, board, 33)
            .await
            .says("Your number is 33");
        let board = alice.slash("/secret start min:7 max:7").await.public();
        alice
            .click(&board, "7")
            .await
            .public()
            .says("It took you 1 try");
        alice.slash("/help").await.private().says("/three-guesses");
    }
}

#[tokio::test]
async fn someone_elses_button_gets_a_private_note() {
    let t = Table::new().await;
    let [alice, bob] = t.users();
    let hers = alice.slash("/guess-my-number").await.public();
    let his = bob.slash("/guess-my-number").await.public();
    for label in ["Higher", "Correct", "Quit"] {
        bob.click(&hers, label)
            .await
            .private()
            .says(&alice.name())
            .says("`/guess-my-number`");
    }
    assert_eq!(t.now(&hers).text(), hers.text());
    assert_eq!(
        alice.click(&hers, "Higher").await.public().title(),
        "Is it 75?"
    );
    assert_eq!(bob.click(&his, "Lower").await.public().title(), "Is it 25?");
}

#[tokio::test]
async fn an_impossible_answer_is_named_and_can_be_undone() {
    let t = Table::new().await;
    let alice = t.user(1);
    let board = alice.slash("/guess-my-number max:3").await.public();
    let board = alice.click(&board, "Higher").await.public();
    let board = alice.click(&board, "Higher").await.public();
    board.says("Is it 3?").says("the range ends at 3");
    let board = alice.click(&board, "Lower").await.public();
    board.says("Is it 3?").says("you said higher than 2");
    let board = alice.click(&board, "Undo").await.public();
    board.says("Is it 2?").says("(Undo)").lacks("can't be");
    answer_all(&alice, board, 1)
        .await
        .says("Your number is 1")
        .says("2 guesses");
}

#[tokio::test]
async fn options_that_make_no_game_say_what_to_do() {
    let t = Table::new().await;
    for (line, advice) in [
        (
            "/guess-my-number min:9 max:3",
            "`min` (9) is above `max` (3). Lower `min` or raise `max`.",
        ),
        (
            "/three-guesses min:21",
            "To start it at 21, set `max` as well as `min`",
        ),
        ("/secret start min:5 max:4", "Lower `min` or raise `max`"),
        ("/secret start limit:0", "Set `limit` from 1 to 100"),
        (
            "/secret start limit:4294967297",
            "Set `limit` from 1 to 100",
        ),
        ("/secret start lies:2", "Set `lies` to 1"),
        ("/guess-my-number lies:1 max:1001", "up to 1,000 numbers"),
        ("/secret guess number:4", "Start one with `/secret start`"),
        ("/secret stop", "Start one with `/secret start`"),
    ] {
        t.user(1).slash(line).await.private().says(advice);
    }
    assert_eq!(t.db.count("games").await, 0);
}

#[tokio::test]
async fn the_narrowest_and_the_widest_range_play_and_keep_their_height() {
    let t = Table::new().await;
    let alice = t.user(1);
    let board = alice.slash("/guess-my-number min:-4 max:-4").await.public();
    answer_all(&alice, board, -4)
        .await
        .says("Your number is -4")
        .says("1 guess.");

    let mut board = alice
        .slash(&format!("/guess-my-number min:-{WIDEST} max:{WIDEST}"))
        .await
        .public();
    let height = board.text().lines().count();
    while let Some(label) = truth(&board, WIDEST) {
        assert_eq!(board.text().lines().count(), height);
        board = alice.click(&board, label).await.public();
    }
    board
        .says("Your number is 9,007,199,254,740,991")
        .says("54 guesses");
}

#[tokio::test]
async fn play_again_starts_the_same_game_for_whoever_clicks() {
    let t = Table::new().await;
    let [alice, bob] = t.users();
    let board = alice
        .slash("/guess-my-number min:-10 max:10 lies:1")
        .await
        .public();
    let ended = alice.click(&board, "Quit").await.public();
    let again = bob.click(&ended, "Play again").await.public();
    again.says(&format!(
        "{}'s number · -10 to 10 · one lie allowed",
        bob.name()
    ));
    assert_ne!(again.id, ended.id);
    assert_eq!(t.now(&ended).text(), ended.text());
}

#[tokio::test]
async fn a_new_own_game_replaces_the_last() {
    let t = Table::new().await;
    let alice = t.user(1);
    let old = alice.slash("/guess-my-number").await.public();
    let new = alice.slash("/three-guesses").await.public();
    let old = alice.click(&old, "Higher").await.public();
    assert_eq!(
        old.says("You started a newer game").labels(),
        ["Play again"]
    );
    alice
        .click(&new, "Correct")
        .await
        .public()
        .says("Got it in one!");
}

#[tokio::test]
async fn three_guesses_ends_in_a_celebration_or_a_win_for_the_player() {
    let t = Table::new().await;
    let alice = t.user(1);
    for (last, ending) in [("Wrong", "You win"), ("Correct", "in three")] {
        let mut board = alice
            .slash(&format!("/three-guesses max:{WIDEST}"))
            .await
            .public();
        for _ in 0..2 {
            assert_eq!(board.labels(), ["Higher", "Lower", "Correct", "Quit"]);
            let next = alice.click(&board, "Higher").await.public();
            assert!(asked(&next) > asked(&board));
            board = next;
        }
        assert_eq!(
            board.says("Guess 3 of 3").labels(),
            ["Correct", "Wrong", "Quit"]
        );
        alice.click(&board, last).await.public().says(ending);
    }
}

#[tokio::test]
async fn the_bot_sees_through_a_lie_about_the_right_number() {
    let t = Table::new().await;
    let alice = t.user(1);
    let board = alice.slash("/guess-my-number lies:1").await.public();
    let number = asked(board.says("Guess 1 of at most 10")).unwrap();
    let board = alice.click(&board, "Lower").await.public();
    let ended = answer_all(&alice, board, number).await;
    ended
        .says(&format!("Your number is {number}"))
        .says(&format!("Your lie: lower than {number}."));
}

#[tokio::test]
async fn an_idle_game_leaves_memory_and_the_database_and_its_buttons_say_so() {
    let t = Table::with(&[("HILO_IDLE_TIMEOUT", "2s")]).await;
    let alice = t.user(1);
    let board = alice.slash("/three-guesses").await.public();
    let keypad = alice.slash("/secret start").await.public();
    until(async || (t.db.count("games").await == 0).then_some(())).await;
    t.until_metric("hilo_games_in_memory 0").await;
    alice
        .click(&board, "Correct")
        .await
        .private()
        .says("expired")
        .says("`/three-guesses`");
    alice
        .click(&keypad, "5")
        .await
        .private()
        .says("expired")
        .says("`/secret start`");
}

#[tokio::test]
async fn a_game_that_is_played_outlasts_the_idle_timeout() {
    let t = Table::with(&[("HILO_IDLE_TIMEOUT", "2s")]).await;
    let alice = t.user(1);
    let mut board = alice
        .slash(&format!("/guess-my-number max:{WIDEST}"))
        .await
        .public();
    let mut pace = tokio::time::interval(std::time::Duration::from_millis(200));
    until(async || {
        pace.tick().await;
        board = alice.click(&board, "Higher").await.public();
        (t.db.count("games WHERE due > started + 2000").await == 1).then_some(())
    })
    .await;
    alice
        .click(&board, "Correct")
        .await
        .public()
        .says("Your number is");
}

#[tokio::test]
async fn what_the_bot_does_not_know_is_answered_with_a_way_on() {
    let t = Table::new().await;
    let alice = t.user(1);
    let board = alice.slash("/guess-my-number").await.public();
    for id in ["nonsense", "2:n:1:0:higher", "1:again:n:9:1:0"] {
        alice
            .send(alice.button(&board, id))
            .await
            .private()
            .says("`/help`");
    }
    let mut retired = alice.command("/help");
    retired["data"]["name"] = "retired".into();
    alice.send(retired).await.private().says("`/help`");
}

#[tokio::test]
async fn undo_cannot_make_a_game_grow_for_ever() {
    let t = Table::new().await;
    let alice = t.user(1);
    let mut board = alice.slash("/guess-my-number").await.public();
    for label in ["Higher", "Undo"].into_iter().cycle().take(501) {
        board = alice.click(&board, label).await.public();
    }
    alice.click(&board, "Undo").await.private().says("too long");
    alice
        .click(&board, "Correct")
        .await
        .public()
        .says("Your number is 75");
}
