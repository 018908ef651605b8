//! Guessing by typing.

use std::time::Duration;

use serde_json::json;

use crate::harness::until;
use crate::rounds::start;
use crate::stand_in::{Fault, OTHER_BOT, Signal, may, role};
use crate::table::{GATEWAY, HILO, Says, Table};
use crate::two_processes::either;

async fn with_chat() -> Table {
    Table::with(&[("HILO_CHAT", "true")]).await
}

async fn guesses(t: &Table) -> usize {
    t.db.count("moves WHERE move LIKE 'guess%'").await
}

#[tokio::test]
async fn a_typed_guess_gets_its_arrow_and_a_refused_one_its_sign() {
    let t = with_chat().await;
    let [ann, bob] = t
        .users()
        .map(|user| user.with(|user| user.roles = vec![role::VIP]));
    let (board, secret) = start(&t, &format!("entry-role:{}", role::VIP)).await;
    board.says("Type a number here");
    assert_eq!(t.reaction(ann.say(" 1,000 ")).await, "⬆️");
    assert_eq!(t.reaction(ann.say(secret)).await, "⏳");
    assert_eq!(t.reaction(t.user(3).say(secret)).await, "🚫");
    assert_eq!(
        t.reaction(t.host().with(|it| it.roles.push(role::VIP)).say(secret + 1))
            .await,
        "⬇️"
    );
    assert_eq!(t.reaction(bob.say(secret)).await, "🎉");
    assert_eq!(t.posted("wins round 1!").await.pings, [bob.mention()]);
    ann.slash("/leaderboard board:rounds")
        .await
        .public()
        .says("Player0002 · 1 win");
    assert_eq!(t.discord.state().intents, [(1 << 9) | (1 << 15)]);
}

#[tokio::test]
async fn all_other_talk_is_left_alone_and_reaches_neither_the_store_nor_the_log() {
    let mut t = with_chat().await;
    let (ann, (_, secret)) = (t.user(1), start(&t, "cooldown:0s").await);
    for text in [
        "marzipan",
        "+1",
        "5 marzipan",
        "4.5",
        "0",
        "-3",
        "",
        "1 2",
        &"9".repeat(2000),
    ] {
        ann.say(text);
    }
    ann.with(|ann| ann.channel += 1).say(secret);
    ann.with(|bot| bot.id = OTHER_BOT).say(secret);
    let mut by_webhook = ann.chat_message(&secret.to_string());
    by_webhook.as_object_mut().unwrap().remove("member");
    by_webhook["webhook_id"] = "5".into();
    ann.emit("MESSAGE_CREATE", &by_webhook);
    ann.emit("MESSAGE_UPDATE", &ann.chat_message(&secret.to_string()));
    let mut thread_created = ann.chat_message(&secret.to_string());
    thread_created["type"] = 18.into();
    ann.emit("MESSAGE_CREATE", &thread_created);

    // A reply that serenity cannot parse is a guess like any other.
    let mut reply = ann.chat_message("٧");
    (reply["type"], reply["referenced_message"]) = (19.into(), json!({ "id": "1" }));
    assert_eq!(t.reaction(ann.emit("MESSAGE_CREATE", &reply)).await, "⬆️");
    assert_eq!((guesses(&t).await, t.calls("/reactions/")), (1, 1));
    t.bot().log().lacks("marzipan");
}

#[tokio::test]
async fn the_first_of_twenty_wins_and_the_others_start_nothing() {
    let t = with_chat().await;
    t.host()
        .slash("/rounds start max:1 hints:False")
        .await
        .private();
    let typed: Vec<_> = (1..=20).map(|n| t.user(n).say(1)).collect();
    assert_eq!(t.posted("wins round 1!").await.pings, [t.user(1).mention()]);
    t.user(21).say(1);
    t.posted("Round 2 ").await;
    assert_eq!(
        (t.reaction(typed[0]).await.as_str(), guesses(&t).await),
        ("🎉", 1)
    );
    assert_eq!(t.reaction(t.user(2).say(1)).await, "🎉");
    assert_eq!(t.calls("/reactions/"), 2);
}

#[tokio::test]
async fn it_counts_once_in_whichever_processes_hear_it_from_the_first_moment() {
    let mut t = Table::with(&[("HILO_CHAT", "true"), GATEWAY]).await;
    t.start().await;
    let [here, _] = either(&t.host());
    here.slash("/rounds start max:1000000000000000 cooldown:0s")
        .await
        .private();
    t.reaction(either(&t.user(1))[1].say(1)).await;
    let both = t.user(2).with(|user| user.via = vec![0, 1, 1]);
    for number in 2..=30 {
        both.say(number);
    }
    both.say(t.db.secret().await);
    t.posted("wins round 1!")
        .await
        .says("2 players · 31 guesses");
    let played =
        t.db.texts(&format!(
            "SELECT move FROM moves WHERE player = {} ORDER BY seq",
            both.id
        ))
        .await;
    assert_eq!(
        played[..29],
        Vec::from_iter((2..=30).map(|n| format!("guess {n}")))
    );
}

#[tokio::test]
async fn a_guess_gets_no_reaction_until_it_is_committed() {
    let mut t = with_chat().await;
    start(&t, "").await;
    t.restart().await;
    t.bot().logs("is connected").await;
    let mut lock = t.db.connect().await;
    let postgres = "BEGIN; LOCK TABLE moves IN EXCLUSIVE MODE";
    lock.execute(if t.db.is_postgres() {
        postgres
    } else {
        "BEGIN IMMEDIATE"
    })
    .await;
    let typed = t.user(1).say(1);
    tokio::time::sleep(Duration::from_millis(1500)).await;
    assert_eq!(t.calls("/reactions/"), 0);
    lock.execute("COMMIT").await;
    assert_eq!(
        (t.reaction(typed).await.as_str(), guesses(&t).await),
        ("⬆️", 1)
    );
}

#[tokio::test]
async fn reactions_that_fall_behind_are_skipped_and_hold_up_no_winner() {
    let t = with_chat().await;
    let (_, secret) = start(&t, "").await;
    t.discord.fail("/reactions/", Fault::HangBefore, 1);
    let typed: Vec<_> = (1..=100).map(|n| t.user(n).say(n)).collect();
    let hit = t.user(101).say(secret);
    t.posted("wins round 1!").await.says("101 guesses");
    assert!(t.discord.state().reactions.values().all(Vec::is_empty));
    assert_eq!(
        (t.reaction(hit).await.as_str(), t.calls("/reactions/")),
        ("🎉", 13)
    );
    assert_eq!(t.reaction(typed[99]).await, "⬆️");
}

#[tokio::test]
async fn a_reaction_that_is_forbidden_is_not_tried_again_and_again() {
    let t = with_chat().await;
    start(&t, "").await;
    t.discord.state().bot_permissions &= !may::REACT;
    for n in 1..=5 {
        t.user(n).say(n);
        until(async || {
            (guesses(&t).await == n as usize && t.calls("/reactions/") > 0).then_some(())
        })
        .await;
    }
    t.posted("5 guesses").await;
    assert_eq!(t.calls("/reactions/"), 1);
}

#[tokio::test]
async fn with_the_switch_off_it_says_so_and_runs_on_without_chat() {
    let mut t = Table::for_gateway().await;
    t.env.push(("HILO_CHAT", "true".into()));
    t.discord.state().content_switch = false;
    let checked = t.command(HILO).arg("check").output().await.unwrap();
    String::from_utf8(checked.stdout)
        .unwrap()
        .says("switch on Message Content Intent");
    t.start().await;
    t.bot().log().says("switch on Message Content Intent");
    t.host()
        .slash("/rounds start max:5")
        .await
        .private()
        .says("To allow typing");
    assert_eq!(t.discord.state().intents, [0]);
}

#[tokio::test]
async fn a_switch_that_is_turned_off_later_does_not_end_the_bot() {
    let mut t = with_chat().await;
    t.discord.state().content_switch = false;
    t.discord.state().signal(Signal::Close(Some(4014)));
    t.bot().logs("switch on Message Content Intent").await;
    until(async || (t.discord.state().sessions() == 2).then_some(())).await;
    t.host()
        .slash("/rounds start max:5")
        .await
        .private()
        .says("To allow typing");
}

#[tokio::test]
async fn the_new_setting_refuses_no_environment_that_was_good_before() {
    let mut t = Table::with(&[("HILO_PORT", "tcp://10.0.0.1:80"), ("HILO_CHT", "x")]).await;
    t.bot()
        .log()
        .says("HILO_CHT is ignored; did you mean HILO_CHAT?")
        .lacks("HILO_PORT");
    std::fs::write(t.folder.path().join("config.toml"), "chat = true").unwrap();
    t.env.push(("HILO_CHAT", String::new()));
    t.restart().await;
    t.host()
        .slash("/rounds start max:5")
        .await
        .private()
        .says("by typing a number");
}
