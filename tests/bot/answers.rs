//! Answers that are lost, forced private or have no board to go to, and odd interactions.

use std::time::Duration;

use serde_json::{Value, json};

use crate::daily::ace;
use crate::database_faults::lock;
use crate::harness::until;
use crate::stand_in::{Fault, Place, Reply, User, may};
use crate::table::{Says, Table};

/// Delivers an interaction as if it had been two seconds on its way, so that it is deferred.
fn late(user: &User, payload: Value) -> impl Future<Output = Reply> + use<> {
    user.send_as(user.clock().snowflake() - (2000 << 22), payload)
}

fn still_thinking(t: &Table) -> usize {
    t.discord
        .state()
        .messages
        .values()
        .filter(|message| message.loading)
        .count()
}

#[tokio::test]
async fn a_share_is_posted_once_whatever_happens_to_its_reply() {
    const CLICKS: &str = r#"hilo_interactions_total{kind="button",outcome="ok"}"#;
    let t = Table::new().await;
    let faults = [
        Fault::DropAfter,
        Fault::StatusAfter(502),
        Fault::DropBefore,
        Fault::Status(502),
    ];
    let ways = faults
        .into_iter()
        .flat_map(|fault| [(fault, "/callback"), (fault, "/webhooks")]);
    for ((fault, route), n) in ways.zip(1..) {
        let player = t.user(n);
        let result = ace(&t, &player).await;
        let (_, share) = result.buttons().next().unwrap();
        let before = t.settled(CLICKS).await;
        t.discord.fail(route, fault, 1);
        let click = player.button(&result, share);
        if route == "/callback" {
            player.send(click).await
        } else {
            late(&player, click).await
        };
        t.until_metric(&format!("{CLICKS} {}", before + 1)).await;
        assert_eq!(
            t.all_posted("Solved").len() as u64,
            n,
            "{fault:?} at {route}"
        );
    }
}

#[tokio::test]
async fn a_share_outlasts_an_outage_of_two_seconds_and_a_longer_one_does_not_use_it_up() {
    let mut t = Table::new().await;
    let [alice, bob] = t.users();
    let (hers, his) = (ace(&t, &alice).await, ace(&t, &bob).await);
    t.discord.outage("", Duration::from_secs(2));
    alice.click(&hers, "Share").await.public().says("Solved");

    t.discord.outage("", Duration::from_secs(4));
    assert_eq!(bob.click(&his, "Share").await.callback, None);
    t.bot().logs("an answer was lost").await;
    bob.click(&his, "Share").await.public().says("Solved");
    assert_eq!(t.all_posted("Solved").len(), 2);
}

#[tokio::test]
async fn a_second_share_that_is_deferred_leaves_nothing_in_public() {
    let t = Table::new().await;
    let alice = t.user(1);
    let result = ace(&t, &alice).await;
    alice.click(&result, "Share").await.public();
    let again = late(
        &alice,
        alice.button(&result, result.buttons().next().unwrap().1),
    )
    .await;
    again.private().says("already");
    until(async || (t.all_posted("").len() == 1).then_some(())).await;
}

#[tokio::test]
async fn a_follow_up_is_not_sent_again_unless_it_certainly_failed() {
    let mut t = Table::new().await;
    let faults = [
        (Fault::StatusAfter(502), 1),
        (Fault::DropAfter, 1),
        (Fault::RateLimit(0.1), 2),
    ];
    for ((fault, _), n) in faults.into_iter().zip(1..) {
        t.discord.fail("POST /webhooks", fault, 1);
        late(&t.user(n), t.user(n).command("/guess-my-number"))
            .await
            .public();
    }
    // If it cannot be posted, its player still gets the board.
    t.discord.fail("POST /webhooks", Fault::Status(502), 1);
    drop(late(&t.user(4), t.user(4).command("/guess-my-number")));
    let own_copy = || {
        t.discord
            .state()
            .messages
            .values()
            .any(|m| m.private_to == Some(t.user(4).id) && m.title() == "Is it 50?")
    };
    until(async || own_copy().then_some(())).await;
    t.stop().await;
    assert_eq!(t.all_posted("Is it 50?").len(), 3);
    assert_eq!(
        t.calls("POST /webhooks"),
        1 + faults.iter().map(|(_, calls)| calls).sum::<usize>()
    );
}

#[tokio::test]
async fn an_edit_after_a_deferral_outlasts_an_outage() {
    let t = Table::new().await;
    t.discord.outage("/webhooks", Duration::from_secs(4));
    late(&t.user(1), t.user(1).command("/daily"))
        .await
        .private()
        .says("12 tries left");
}

#[tokio::test]
async fn unknown_interaction_after_a_retry_leaves_nobody_looking_at_thinking() {
    let t = Table::new().await;
    t.discord.state().second_callback_is_unknown = true;
    t.discord.fail("/callback", Fault::DropAfter, 1);
    late(&t.user(1), t.user(1).command("/daily"))
        .await
        .private()
        .says("12 tries left");
    assert_eq!((t.calls("/callback"), still_thinking(&t)), (2, 0));
}

#[tokio::test]
async fn a_reply_that_discord_forces_private_is_treated_as_private() {
    let t = Table::new().await;
    let [alice, bob] = t
        .users()
        .map(|user| user.with(|user| user.place = Place::ServerWithoutBot));
    for lacks in [may::USE_EXTERNAL_APPS, may::SEND] {
        let muted = alice.with(|alice| alice.permissions &= !lacks);
        muted
            .slash("/secret start")
            .await
            .private()
            .lacks("Anyone can join");
        let elsewhere = muted.with(|alice| alice.channel = lacks);
        late(&elsewhere, elsewhere.command("/three-guesses"))
            .await
            .private()
            .says("Is it");
    }
    assert!(t.all_posted("").is_empty());
    bob.slash("/secret start")
        .await
        .public()
        .lacks("already running");

    let muted = alice.with(|alice| alice.permissions &= !may::USE_EXTERNAL_APPS);
    let result = ace(&t, &muted).await;
    muted
        .click(&result, "Share")
        .await
        .private()
        .says("Your Share is unused");
    alice.click(&result, "Share").await.public().says("Solved");
}

#[tokio::test]
async fn a_guess_typed_for_a_deleted_board_brings_the_board_back() {
    let mut t = Table::new().await;
    let alice = t.user(1);
    let mut board = alice.slash("/secret start max:1000").await.public();
    t.rig(1000, None).await;
    // Discord does not say whether the deleted message comes with the modal, so both are tried.
    for (number, (with_message, deferred)) in
        (500..).zip([(true, false), (false, false), (true, true), (false, true)])
    {
        let opened = alice.click(&board, "Guess").await;
        t.discord.state().messages.remove(&board.id);
        let mut typed = alice.submission(&opened, &board, &number.to_string());
        if !with_message {
            typed.as_object_mut().unwrap().remove("message");
        }
        board = if deferred {
            late(&alice, typed).await
        } else {
            alice.send(typed).await
        }
        .public();
        board.says(&format!("Go higher than {number}"));
    }
    let daily = alice.slash("/daily").await.private();
    let mut typed = alice.submission(&alice.click(&daily, "Guess").await, &daily, "50");
    typed.as_object_mut().unwrap().remove("message");
    alice.send(typed).await.private().says("Daily");
}

#[tokio::test]
async fn what_discords_schema_allows_is_played_though_serenity_refuses_it() {
    let t = Table::new().await;
    let alice = t.user(1).with(|alice| alice.nick = Some("Alice".into()));
    let without = |mut payload: Value, fields: &[&str]| {
        payload
            .as_object_mut()
            .unwrap()
            .retain(|field, _| !fields.contains(&field.as_str()));
        payload
    };
    let mut start = alice.command("/secret start");
    start["data"]["options"][0]
        .as_object_mut()
        .unwrap()
        .remove("options");
    alice
        .send(start)
        .await
        .public()
        .says("Find my number")
        .says("Alice");
    alice
        .send(without(alice.command("/secret stop"), &["channel_id"]))
        .await
        .public()
        .says("stopped");
    alice
        .send(without(
            alice.command("/three-guesses"),
            &["channel_id", "channel"],
        ))
        .await
        .public();

    let mut board = alice.slash("/guess-my-number").await.public();
    let oddities: [fn(&mut Value); 3] = [
        |message| message["components"][0]["components"][0]["sku_id"] = Value::Null,
        |message| message["interaction_metadata"] = json!({ "id": "1", "type": 2 }),
        |message| message["components"][0]["components"][1] = json!({ "type": 99 }),
    ];
    for (oddity, title) in oddities
        .into_iter()
        .zip(["Is it 75?", "Is it 88?", "Is it 94?"])
    {
        let mut click = alice.button(&board, board.buttons().next().unwrap().1);
        oddity(&mut click["message"]);
        board = alice.send(click).await.public();
        assert_eq!(board.title(), title);
    }
    let board = alice.slash("/secret start max:1000").await.public();
    let typed = alice.submission(&alice.click(&board, "Guess").await, &board, "1001");
    alice
        .send(without(typed, &["channel_id"]))
        .await
        .private()
        .says("from 1 to 1,000");
}

#[tokio::test]
async fn an_interaction_that_cannot_be_read_gets_an_apology_and_the_log_says_why() {
    let mut t = Table::new().await;
    let alice = t.user(1);
    let mut command = alice.command("/guess-my-number max:5");
    command["data"]["options"][0]["value"] = "what she typed".into();
    alice.send(command).await.private().says("couldn't read");
    t.bot()
        .logs("cannot read an interaction")
        .await
        .says("expected i64")
        .lacks("she typed");
}

#[tokio::test]
async fn a_modal_opens_while_the_database_is_locked() {
    let t = Table::new().await;
    let board = t.user(1).slash("/secret start max:1000").await.public();
    let _lock = lock(&t).await;
    assert!(t.user(2).click(&board, "Guess").await.modal.is_some());
}
