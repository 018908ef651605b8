//! What changes after some minutes: challenges, pings, claims, and the tokens that edit a board.

use super::World;
use super::harness::play::Says;
use super::harness::until;
use super::stand_in::Place;

#[tokio::test]
async fn a_challenge_expires_after_ten_minutes_and_loses_its_buttons() {
    let w = World::new().await;
    let (first, second) = (
        w.user(1).slash("/duel").await.public(),
        w.user(2).slash("/duel").await.public(),
    );
    w.wait("9m 59s");
    w.user(3)
        .click(&first, "Accept")
        .await
        .public()
        .says("your turn");
    w.wait("5s");
    let expired = w
        .posted(|message| message.id == second.id && message.labels().is_empty())
        .await;
    expired.says("Nobody took up the challenge");
    until(async || (w.db.count("jobs").await == 0).then_some(())).await;
    w.user(1)
        .click(&w.posted(|it| it.id == first.id).await, "10")
        .await
        .public();
}

#[tokio::test]
async fn one_person_is_pinged_by_another_once_in_ten_minutes() {
    let w = World::new().await;
    let pings = async |from, to| {
        let line = format!("/duel opponent:{}", w.user(to).id);
        w.user(from).slash(&line).await.public().pings.len()
    };
    assert_eq!(
        [pings(1, 2).await, pings(1, 3).await, pings(4, 2).await],
        [1, 1, 1]
    );
    w.wait("9m 59s");
    assert_eq!(pings(1, 2).await, 0);
    w.wait("2s");
    assert_eq!([pings(1, 2).await, pings(1, 2).await], [1, 0]);
}

#[tokio::test]
async fn whoever_is_kept_waiting_for_five_minutes_can_claim_the_win() {
    let w = World::new().await;
    let (ann, bob) = (w.user(1), w.user(2));
    let board = bob
        .click(&ann.slash("/duel").await.public(), "Accept")
        .await
        .public();
    w.wait("4m");
    let board = ann.click(&board, "10").await.public();
    w.wait("4m 59s");
    ann.click(&board, "Claim the win")
        .await
        .private()
        .says("you can claim the win <t:");
    w.wait("2s");
    bob.click(&board, "Claim the win")
        .await
        .private()
        .says("It is your turn");
    let over = ann.click(&board, "Claim the win").await.public();
    over.says("Player0001 wins the duel")
        .says("Player0002 made no move");
}

#[tokio::test]
async fn an_old_board_is_retired_with_the_bots_own_token_or_else_left_alone() {
    let w = World::new().await;
    let guest = w
        .user(1)
        .with(|ann| (ann.place, ann.channel) = (Place::GroupDm, 1));
    let line = "/secret start max:1000000000000";
    let (near, far) = (
        w.user(1).slash(line).await.public(),
        guest.slash(line).await.public(),
    );
    until(async || (w.db.count("boards").await == 2).then_some(())).await;
    w.wait("16m");
    until(async || (w.db.count("boards WHERE webhook IS NULL").await == 2).then_some(())).await;
    for ann in [&guest, &w.user(1)] {
        ann.slash("/secret guess number:1").await.public();
    }
    w.posted(|message| message.id == near.id && message.labels().is_empty())
        .await;
    // One that nothing can edit still plays.
    assert_eq!(w.discord.state().messages[&far.id].labels(), ["Guess"]);
    guest
        .type_guess(&far, 2)
        .await
        .public()
        .says("Go higher than 2");
}
