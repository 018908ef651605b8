//! `/contest status`, `edit` and `reroll`.

use tokio::join;

use crate::contests::{WIDE, result, results, start, try_number, until_all_is_posted};
use crate::forgetting::{forget, rows_naming};
use crate::harness::until;
use crate::stand_in::{Message, may, role};
use crate::stored::release_0_1_0;
use crate::table::{Says, Table};

/// Runs a contest in which user 1 is the closest, user 2 the next, and so on.
async fn finished(t: &Table, players: u64) {
    let (_, secret) = start(t, &format!("{WIDE} prize:Cake role:{}", role::WINNER)).await;
    for n in 1..=players {
        try_number(&t.user(n), secret + n as i64).await;
    }
    t.host().slash("/contest end").await.private();
    until_result_is_posted(t).await;
}

async fn until_result_is_posted(t: &Table) {
    let posted = async || t.db.count("jobs WHERE kind = 'contest-result'").await == 0;
    until(async || posted().await.then_some(())).await;
}

async fn reroll(t: &Table) -> Message {
    t.host()
        .slash("/contest reroll")
        .await
        .private()
        .says("The win passes to");
    until_result_is_posted(t).await;
    result(t).await
}

#[tokio::test]
async fn status_lists_who_has_entered_without_their_guesses_and_brings_the_board_down() {
    let t = Table::new().await;
    let host = t.host();
    host.slash("/contest status")
        .await
        .private()
        .says("No contest is running")
        .lacks("winners");
    let (old, _) = start(&t, WIDE).await;
    for n in 1..=16 {
        try_number(&t.user(n), 777_000 + n as i64).await;
    }
    let status = host.slash("/contest status").await.private();
    status
        .says("16 players")
        .says("Ends <t:")
        .says("Player0015 · 4 tries left")
        .lacks("777,");
    let status = host.click(&status, "Next").await.private();
    host.click(status.says("Player0016"), "Bring the board here")
        .await
        .private();
    until(async || t.now(&old).labels().is_empty().then_some(())).await;
    let [new] = &t.all_posted("[Guess]")[..] else {
        panic!("not one board")
    };
    t.now(&old).says(&new.id.to_string());
    new.says("16 players");
}

#[tokio::test]
async fn an_edit_shows_on_the_board_and_moves_the_deadline_either_way() {
    let t = Table::new().await;
    let host = t.host();
    start(&t, &format!("{WIDE} duration:3s prize:Cake")).await;
    host.slash("/contest edit duration:29d prize:\"Two *big* cakes\"")
        .await
        .private()
        .says("changed");
    host.slash("/contest edit")
        .await
        .private()
        .says("Set `duration`, `prize` or both");
    host.slash("/contest edit duration:soon")
        .await
        .private()
        .says("Write `duration` like");
    host.slash("/contest edit duration:30d")
        .await
        .private()
        .says("up to 30 days from its start");
    let board = t.posted(r"Prize: Two \*big\* cakes").await;
    board
        .says("The deadline was changed <t:")
        .says("The prize was changed <t:");
    try_number(&t.user(1), 1).await.says("is not it");
    host.slash("/contest edit duration:1s").await.private();
    result(&t).await.says("wins with 1").says("cakes");
    host.slash("/contest edit prize:More")
        .await
        .private()
        .says("No contest is running");
}

#[tokio::test]
async fn a_reroll_passes_the_win_the_role_and_the_point_in_public() {
    let mut t = Table::new().await;
    let ([ann, bob, eve, dan, _], host) = (t.users::<5>(), t.host());
    host.slash("/contest reroll")
        .await
        .private()
        .says("No contest has been won here");
    finished(&t, 5).await;
    t.restart().await;
    let second = reroll(&t).await;
    second
        .says("now wins with")
        .says("Player9000 passed the win on from Player0001")
        .says("now has");
    assert_eq!(second.pings, [bob.mention()]);
    let holds = |user| t.discord.state().has_role(user, role::WINNER);
    assert_eq!([holds(&ann), holds(&bob)], [false, true]);
    let ranked = eve.slash("/leaderboard board:contests").await.public();
    ranked.says("Player0002 · 1 win").lacks("Player0001");
    ann.slash("/stats").await.public().says("1 game · 0 wins");
    host.slash("/contest status")
        .await
        .private()
        .says("**Player0002** · <t:")
        .says("Cake");

    // The winner has left the server, one runner-up is banned and another is forgotten.
    t.discord.state().members.insert(bob.id, None);
    host.slash(&format!("/server ban user:{}", eve.id))
        .await
        .private();
    forget(&dan).await;
    assert_eq!(reroll(&t).await.pings, [t.user(5).mention()]);
    host.slash("/contest reroll")
        .await
        .private()
        .says("Nobody else is left");
    forget(&t.user(5)).await;
    assert_eq!(rows_naming(&t, &t.user(5)).await, 0);
    host.slash("/contest status")
        .await
        .private()
        .says("**Someone**");
}

#[tokio::test]
async fn a_reroll_passes_over_who_has_left_and_says_if_it_cannot_take_the_role_back() {
    let t = Table::new().await;
    finished(&t, 3).await;
    forget(&t.user(1)).await;
    t.discord.state().members.insert(t.user(2).id, None);
    let result = reroll(&t).await;
    assert_eq!(
        result.says("a moderator has to take it away").pings,
        [t.user(3).mention()]
    );
}

#[tokio::test]
async fn only_someone_who_could_give_the_role_can_reroll_it() {
    let t = Table::new().await;
    finished(&t, 2).await;
    let runner_up = t
        .user(2)
        .with(|user| user.permissions |= may::MANAGE_SERVER);
    runner_up
        .slash("/contest reroll")
        .await
        .private()
        .says("You need Manage Roles");
    assert_eq!(t.db.count("moves WHERE move LIKE 'reroll%'").await, 0);
}

#[tokio::test]
async fn after_a_reroll_a_late_guess_hears_of_the_new_winner() {
    let t = Table::new().await;
    let (board, secret) = start(&t, WIDE).await;
    let own = t.user(1).type_guess(&board, secret + 1).await.private();
    try_number(&t.user(2), secret + 2).await;
    t.host().slash("/contest end").await.private();
    until_result_is_posted(&t).await;
    reroll(&t).await;
    t.user(1)
        .type_guess(&own, secret)
        .await
        .private()
        .says("Player0002 now wins");
}

#[tokio::test]
async fn two_rerolls_at_once_are_one() {
    let t = Table::new().await;
    finished(&t, 3).await;
    join!(
        t.host().slash("/contest reroll"),
        t.host().slash("/contest reroll")
    );
    until_all_is_posted(&t).await;
    assert_eq!(results(&t).len(), 2);
}

#[tokio::test]
async fn a_contest_that_release_0_1_0_ended_can_be_rerolled() {
    let t = release_0_1_0(
        "INSERT INTO moves (game, seq, player, move, at)
         SELECT game, COUNT(*), 200000000000000050, 'guess 1', MAX(at) FROM moves
         WHERE game IN (SELECT game FROM contests) GROUP BY game;
         INSERT INTO moves (game, seq, move, at) SELECT game, COUNT(*), 'close', MAX(at) FROM moves
         WHERE game IN (SELECT game FROM contests) GROUP BY game;
         INSERT INTO results SELECT player, 'contest', game, 1, 1, 1, 1 FROM moves
         WHERE game IN (SELECT game FROM contests) AND move = 'guess 40';
         UPDATE games SET slot = NULL WHERE id IN (SELECT game FROM contests); DELETE FROM contests",
    )
    .await;
    t.host()
        .slash("/contest status")
        .await
        .private()
        .says(&format!("A hat · <@&{}>", role::WINNER));
    reroll(&t).await.says("now wins with 1");
}

#[tokio::test]
async fn the_host_is_warned_when_one_account_is_certain_to_win() {
    let t = Table::new().await;
    for (options, is_certain) in [
        ("max:1000 hints:True limit:10", true),
        ("max:1024 hints:True limit:10", false),
        ("max:9007199254740991 hints:True limit:100", true),
        ("max:5", true),
        ("max:6", false),
    ] {
        let started = t
            .host()
            .slash(&format!("/contest start {options}"))
            .await
            .private();
        assert_eq!(
            started.text().contains("certain of the number"),
            is_certain,
            "{options}"
        );
        t.host().slash("/contest cancel").await.private();
    }
}
