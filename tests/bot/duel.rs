//! `/duel`. What takes minutes is tested in `tests/inside/waiting.rs`.

use insta::assert_snapshot;
use tokio::join;

use crate::forgetting::{forget, rows_naming};
use crate::harness::until;
use crate::stand_in::{APPLICATION, Message, OTHER_BOT, Place, User, may};
use crate::table::{Says, Table};
use crate::two_processes::{either, two};

async fn challenge(from: &User, to: &User) -> Message {
    from.slash(&format!("/duel opponent:{}", to.id))
        .await
        .public()
}

async fn start(first: &User, second: &User) -> Message {
    second
        .click(&challenge(first, second).await, "Accept")
        .await
        .public()
}

async fn rig(t: &mut Table, first: i64, second: i64) {
    t.rewrite(&format!("UPDATE games SET secret = '[{first},{second}]'"))
        .await;
}

#[tokio::test]
async fn two_friends_duel_through_a_restart_review_it_and_swap_seats() {
    let mut t = Table::new().await;
    let [ann, bob] = t.users();
    let asked = challenge(&ann, &bob).await;
    assert_eq!(asked.pings, [bob.mention()]);
    let board = bob.click(&asked, "Accept").await.public();
    rig(&mut t, 11, 3).await;
    let board = ann.click(&board, "10").await.public();
    assert_snapshot!(board.text(), @"
    Player0001 vs Player0002
    ⚔️ Duel
    **Player0001** · ⬆️ Higher than 10
    `··········██████████`
    11 to 20 · 10 numbers left

    **Player0002** · No move yet
    `██████████████······`
    1 to 14 · 14 numbers left

    👉 **Player0002**, your turn
    -# You each have a hidden number. Tap a key, and I'll say if yours is higher or not. The first to be left with one number wins.
    [1] [2] [3] [4] [5]
    [6] [7] [8] [9] [10]
    [11] [12] [13] (14) (15)
    (16) (17) (18) (19)
    [Resign] [Claim the win]
    ");
    let board = bob.click(&board, "7").await.public();
    let board = ann.click(board.says("7 or lower"), "11").await.public();
    board
        .says("Player0001 wins the duel")
        .says("Player0002 had 3");
    board.says("Record: Player0001 1 · Player0002 0");
    t.user(3)
        .click(&board, "Review")
        .await
        .private()
        .says("11 → 1 left · 100 % to win");
    bob.slash("/stats")
        .await
        .public()
        .says("Duel\n1 game · 0 wins");

    let again = ann.click(&board, "Rematch").await.public();
    assert!(again.says("Player0001 moves second").pings.is_empty());
    // The other's Rematch accepts.
    let second = bob.click(&board, "Rematch").await.public();
    second
        .says("Player0002 vs Player0001")
        .says("**Player0002**, your turn");
    until(async || t.now(&again).labels().is_empty().then_some(())).await;
    let over = ann.click(&second, "Resign").await.public();
    over.says("Player0001 resigned")
        .says("Record: Player0002 1 · Player0001 1");
}

#[tokio::test]
async fn nobody_presses_anothers_buttons() {
    let t = Table::new().await;
    let [ann, bob, eve] = t.users();
    let asked = challenge(&ann, &bob).await;
    for label in ["Accept", "Decline"] {
        eve.click(&asked, label)
            .await
            .private()
            .says("This challenge is for Player0002");
        ann.click(&asked, label)
            .await
            .private()
            .says("your own challenge");
    }
    bob.click(&asked, "Cancel")
        .await
        .private()
        .says("Only Player0001");
    let board = bob.click(&asked, "Accept").await.public();
    for label in ["5", "Resign", "Claim the win"] {
        eve.click(&board, label)
            .await
            .private()
            .says("between Player0001 and Player0002");
    }
    bob.click(&board, "5")
        .await
        .private()
        .says("Wait for Player0001");
    let over = bob.click(&board, "Resign").await.public();
    eve.click(&over, "Rematch")
        .await
        .private()
        .says("between Player0001 and Player0002");
}

#[tokio::test]
async fn a_challenge_can_be_declined_withdrawn_or_replaced() {
    let t = Table::new().await;
    let [ann, bob, eve] = t.users();
    let declined = bob
        .click(&challenge(&ann, &bob).await, "Decline")
        .await
        .public();
    assert!(declined.says("Player0002 declined").labels().is_empty());
    ann.click(&challenge(&ann, &bob).await, "Cancel")
        .await
        .public()
        .says("withdrew");

    let first = challenge(&ann, &eve).await;
    let elsewhere = ann.with(|ann| ann.channel = 1).slash("/duel").await;
    t.aside(&elsewhere).await.says("one open at a time");
    until(async || t.now(&first).labels().is_empty().then_some(())).await;
    t.aside(&eve.click(&first, "Accept").await)
        .await
        .says("no longer open");
    assert_eq!(t.db.count("results").await, 0);
}

#[tokio::test]
async fn nobody_duels_themselves_or_another_bot() {
    let t = Table::new().await;
    let ann = t.user(1);
    let against = |id| ann.slash(&format!("/duel opponent:{id}"));
    against(ann.id).await.private().says("can't duel yourself");
    against(OTHER_BOT).await.private().says("Other bots");
    against(APPLICATION)
        .await
        .public()
        .says("Player0001 vs Hilo");
}

#[tokio::test]
async fn the_bot_answers_at_once_and_a_double_tap_moves_once() {
    let mut t = Table::new().await;
    let [ann, bob] = t.users();
    let open = ann.slash("/duel").await.public();
    bob.click(&open, "Play the bot")
        .await
        .private()
        .says("Only Player0001");
    let fresh = ann.click(&open, "Play the bot").await.public();
    rig(&mut t, 20, 5).await;
    let mut board = ann.click(&fresh, "1").await.public();
    board
        .says("**Player0001**, your turn")
        .lacks("No move yet")
        .lacks("Claim");
    t.aside(&ann.click(&fresh, "2").await)
        .await
        .says("out of date");
    while board.labels().contains(&"Resign") {
        board = ann.click(&board, board.labels()[0]).await.public();
    }
    board
        .says("Hilo wins the duel")
        .says("Record: Hilo 1 · Player0001 0");
    // The bot now moves first.
    ann.click(&board, "Rematch")
        .await
        .public()
        .says("Hilo vs Player0001")
        .says("**Player0001**, your");
}

#[tokio::test]
async fn it_works_wherever_secret_does_and_alone_it_is_against_the_bot() {
    let t = Table::new().await;
    for place in [Place::GroupDm, Place::ServerWithoutBot, Place::Thread] {
        let [ann, bob] = t.users().map(|user| user.with(|user| user.place = place));
        ann.click(&start(&ann, &bob).await, "Resign")
            .await
            .public()
            .says("Player0002 wins");
    }
    let at_home = t.user(1).with(|ann| ann.place = Place::BotDm);
    let muted = t
        .user(1)
        .with(|ann| (ann.place, ann.permissions) = (Place::ServerWithoutBot, may::VIEW));
    for alone in [at_home, muted] {
        alone
            .slash("/duel")
            .await
            .message()
            .says("Player0001 vs Hilo");
        alone
            .slash("/duel opponent:200000000000000002")
            .await
            .private()
            .says("Nobody else can see");
    }
}

#[tokio::test]
async fn several_run_in_one_channel_beside_its_own_game() {
    let t = Table::new().await;
    let [ann, bob, eve] = t.users();
    let shared = ann.slash("/secret start max:1").await.public();
    let duels = [start(&ann, &bob).await, start(&ann, &eve).await];
    for duel in &duels {
        ann.click(duel, "10").await.public().says("10 numbers left");
    }
    eve.click(&shared, "1").await.public().says("wins");
}

#[tokio::test]
async fn two_who_press_rematch_at_once_get_one_duel() {
    let t = Table::new().await;
    let [ann, bob] = t.users();
    let over = ann.click(&start(&ann, &bob).await, "Resign").await.public();
    join!(ann.click(&over, "Rematch"), bob.click(&over, "Rematch"));
    assert_eq!(t.db.count("games").await, 2);
    let again = t.posted("your turn").await;
    let over = bob.click(&again, "Resign").await.public();
    let asked = ann.click(&over, "Rematch").await.public();
    ann.click(&over, "Rematch")
        .await
        .private()
        .says("asked for a rematch already");
    bob.click(&asked, "Accept").await.public();

    // A duel that ends with no click on it shows that too.
    forget(&ann).await;
    t.posted("Someone resigned").await;
}

#[tokio::test]
async fn across_two_processes_one_accepts_and_one_wins() {
    let t = two().await;
    let ([ann, _], [bob, _], [_, eve]) =
        (either(&t.user(1)), either(&t.user(2)), either(&t.user(3)));
    let open = ann.slash("/duel").await.public();
    let (his, hers) = join!(bob.click(&open, "Accept"), eve.click(&open, "Accept"));
    let board = his.public();
    assert!(board.buttons().eq(hers.public().buttons()));
    let rival = if t
        .db
        .count(&format!("moves WHERE player = {}", bob.id))
        .await
        == 1
    {
        bob
    } else {
        eve
    };
    let rival = rival.with(|rival| rival.via = vec![1]);
    let (one, other) = join!(ann.click(&board, "Resign"), rival.click(&board, "Resign"));
    assert!(
        one.public()
            .says("wins the duel")
            .buttons()
            .eq(other.public().buttons())
    );
    assert_eq!(
        (
            t.db.count("results WHERE won = 1").await,
            t.db.count("rivalries").await
        ),
        (1, 1)
    );
}

#[tokio::test]
async fn a_forgotten_player_resigns_and_leaves_no_record() {
    let t = Table::new().await;
    let [ann, bob, eve] = t.users();
    let over = ann.click(&start(&ann, &bob).await, "Resign").await.public();
    let (running, invited) = (start(&ann, &bob).await, challenge(&eve, &bob).await);
    bob.slash("/duel").await.public();
    forget(&bob).await;
    assert_eq!(rows_naming(&t, &bob).await, 0);
    ann.click(&running, "5")
        .await
        .public()
        .says("Player0001 wins the duel")
        .lacks(&bob.name());
    ann.click(&over, "Rematch")
        .await
        .private()
        .says("Your opponent has left");
    assert!(
        eve.click(&invited, "Cancel")
            .await
            .public()
            .labels()
            .is_empty()
    );
    assert_eq!(t.db.count("rivalries").await, 0);
}
