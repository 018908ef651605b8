//! The daily post over days and weeks, and what else of a server's waits for days.

use std::time::Duration;

use super::World;
use super::harness::play::{Says, play_perfectly};
use super::harness::until;
use super::stand_in::{Message, User};

async fn win_daily(w: &World, user: &User) {
    w.wait("1ms");
    let board = user.slash("/daily").await.private();
    play_perfectly(user, board, &w.db.hidden().await).await;
}

fn posts(w: &World) -> Vec<Message> {
    let mut all = w.discord.state().public_in(w.user(0).channel);
    all.retain(|message| message.title().starts_with("Daily 20"));
    all
}

/// Moves the clock on, and gives the dates of all posts once the job has caught up.
async fn after(w: &World, time: &str) -> Vec<String> {
    // First with no change, since a job that sees the clock jump has overrun its lease.
    for time in ["0s", time] {
        w.wait(time);
        let now = w.discord.state().stopped_clock.unwrap();
        let waiting = format!("jobs WHERE kind = 'daily-post' AND due > {now} AND lease < 0");
        until(async || (w.db.count(&waiting).await == 1).then_some(())).await;
    }
    posts(w)
        .iter()
        .map(|post| post.title()[11..].to_owned())
        .collect()
}

#[tokio::test]
async fn it_comes_at_its_hour_with_the_best_the_streak_and_on_mondays_the_champion() {
    let w = World::new().await;
    let (ann, bob) = (w.user(1), w.user(2));
    win_daily(&w, &ann).await;
    w.host()
        .slash("/server daily hour:9")
        .await
        .private()
        .says("at <t:1798448400:t>");
    assert!(after(&w, "9h 59m").await.is_empty());
    assert_eq!(after(&w, "1m").await, ["12-28"]);
    let monday = posts(&w).remove(0);
    monday.says("Server streak: 1 day\nYesterday's best\n🥇 Player0001 · 12 points");
    assert!(
        monday
            .says("Last week's champion\n🥇 Player0001")
            .pings
            .is_empty()
    );

    win_daily(&w, &bob).await;
    assert_eq!(after(&w, "24h").await, ["12-28", "12-29"]);
    posts(&w)[1]
        .says("streak: 2 days")
        .says("Player0002")
        .lacks("Player0001")
        .lacks("champion");
    after(&w, "24h").await;
    posts(&w)[2].says("Nobody scored").lacks("streak");
}

#[tokio::test]
async fn it_posts_no_backlog_and_falls_quiet_until_someone_plays() {
    let w = World::new().await;
    w.host().slash("/server daily hour:9").await.private();
    assert_eq!(after(&w, "3d").await, ["12-30"]);
    assert_eq!(after(&w, "2d 2h").await, ["12-30"]);
    assert_eq!(after(&w, "1d 8h").await, ["12-30", "01-03"]);
    assert_eq!(after(&w, "1d").await.len(), 2);
    w.host()
        .slash("/server show")
        .await
        .private()
        .says("Nobody has played here for a week");
    w.user(1).slash("/three-guesses").await.public();
    assert_eq!(after(&w, "1d").await[2..], ["01-05"]);

    w.discord.state().deleted_channels.push(w.user(0).channel);
    w.wait("1d");
    until(async || (w.db.count("jobs").await == 0).then_some(())).await;
    w.host()
        .slash("/server show")
        .await
        .private()
        .says("post is off");
}

#[tokio::test]
async fn rounds_outlive_quiet_weeks() {
    let w = World::new().await;
    w.host().slash("/rounds start max:1").await.private();
    w.wait("60d");
    // Long enough for a sweep.
    tokio::time::sleep(Duration::from_millis(5500)).await;
    w.user(1).say(1);
    w.posted(|message| message.text().contains("wins round 1"))
        .await;
}

#[tokio::test]
async fn a_contest_can_be_rerolled_for_a_week_and_its_winner_is_listed_for_ninety_days() {
    let w = World::new().await;
    let (host, until_none) = (w.host(), async |of| {
        until(async || (w.db.count(of).await == 0).then_some(())).await
    });
    host.slash("/contest start max:1000000000000")
        .await
        .private();
    for n in 1..=3 {
        w.user(n).slash(&format!("/secret guess number:{n}")).await;
    }
    host.slash("/contest end").await;
    until_none("jobs WHERE kind = 'contest-result'").await;
    w.wait("6d 23h");
    tokio::time::sleep(Duration::from_millis(5500)).await;
    host.slash("/contest reroll")
        .await
        .private()
        .says("passes to Player0002");
    until_none("jobs WHERE kind = 'contest-result'").await;
    w.wait("2h");
    host.slash("/contest reroll")
        .await
        .private()
        .says("in the last week");
    host.slash("/contest status")
        .await
        .private()
        .says("Player0002");
    w.wait("83d");
    until_none("prizes").await;
}
