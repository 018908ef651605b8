//! The databases and buttons of release 0.2.0, and how those of a release are made.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::contests::{self, WIDE, try_number};
use crate::daily::ace;
use crate::harness::until;
use crate::stand_in::{Message, User, role};
use crate::stored::{press_buttons, release};
use crate::table::{Says, Table};

#[tokio::test]
async fn the_games_buttons_and_settings_of_release_0_2_0_go_on() {
    let t = release("0.2.0", "").await;
    press_buttons(&t, "0.2.0").await;
    let shown = t.host().slash("/server show").await.private();
    shown
        .says("Round 1")
        .says("I post the daily")
        .says("English, UK")
        .says("Banned\n<@5>");
    t.user(20)
        .slash("/leaderboard period:all")
        .await
        .public()
        .says("Player0007 · 12 points");
    t.user(7)
        .slash("/stats")
        .await
        .public()
        .says("Accuracy: **100 %**");
    t.host()
        .slash("/contest status")
        .await
        .private()
        .says("Prize: A better hat");
    t.host().slash("/contest end").await.private();
    contests::result(&t)
        .await
        .says("wins with 40")
        .says("now has");
}

/// A button to press in a later release, and the words that it then has to show.
fn entry(user: &User, board: &Message, label: &str, shows: &str) -> Value {
    let (_, id) = board.buttons().find(|button| button.0 == label).unwrap();
    let user_number = user.id % 10_000;
    json!({ "user": user_number, "channel": user.channel, "custom_id": id, "shows": shows })
}

/// Run it once for each database: `cargo test --test bot make_fixtures -- --ignored`, and the same
/// under `.ci/with-postgres`.
#[tokio::test]
#[ignore = "it writes the fixtures of this version, which is for a release"]
async fn make_fixtures() {
    let mut t = Table::on_gateway().await;
    let user = |n| t.user(n).with(|user| user.channel = n);
    let (host, mut buttons) = (t.host(), Vec::new());
    for (n, line, label, shows) in [
        (1, "/guess-my-number", "Higher", "Is it 75?"),
        (2, "/three-guesses", "Correct", "in one"),
        (3, "/secret start max:1", "1", "Player0003 wins"),
        (4, "/duel", "Play the bot", "Player0004 vs Hilo"),
        (6, "/help", "Duel", "challenges anyone"),
    ] {
        buttons.push(entry(
            &user(n),
            &user(n).slash(line).await.message(),
            label,
            shows,
        ));
    }
    let german = user(8)
        .with(|user| user.locale = "de")
        .slash("/secret start max:1")
        .await
        .public();
    buttons.push(entry(&user(8), &german, "1", "Zahl"));
    let daily = ace(&t, &user(7)).await;
    buttons.push(entry(&user(7), &daily, "Review", "100 %"));
    buttons.push(entry(&user(7), &daily, "Share", "Score 12/12"));
    let (ann, bob) = (user(10), t.user(11).with(|bob| bob.channel = 10));
    let duel = bob
        .click(&ann.slash("/duel").await.public(), "Accept")
        .await
        .public();
    let duel = ann.click(&duel, "10").await.public();
    buttons.push(entry(&bob, &duel, "Resign", "Player0010 wins the duel"));

    host.with(|host| host.channel = 12)
        .slash(&format!("/rounds start {WIDE}"))
        .await
        .private();
    let board = until(async || t.discord.state().public_in(12).pop()).await;
    try_number(&user(13).with(|user| user.channel = 12), 5).await;
    let mut guess = entry(&user(12), &board, "Guess", "Go higher than 9");
    (guess["type"], guess["modal_id"]) = ("9".into(), "1:r:typed".into());
    buttons.push(guess);
    contests::start(&t, &format!("{WIDE} prize:\"A hat\" role:{}", role::WINNER)).await;
    host.slash("/contest edit prize:\"A better hat\"")
        .await
        .private();
    try_number(&t.user(14), 40).await;
    for line in ["daily hour:0", "ban user:5", "language language:en-GB"] {
        host.slash(&format!("/server {line}")).await.private();
    }
    t.stop().await;
    // Tokens belong in no repository, and the contest is to run for good.
    t.db.execute(
        "UPDATE boards SET webhook = NULL; UPDATE jobs SET lease = 0;
         UPDATE moves SET move = REPLACE(move, 'edit 1', 'edit 9')",
    )
    .await;

    let folder = format!(
        "{}/tests/fixtures/{}",
        env!("CARGO_MANIFEST_DIR"),
        env!("CARGO_PKG_VERSION")
    );
    fs::create_dir_all(&folder).unwrap();
    let database = if t.db.is_postgres() {
        "postgres"
    } else {
        "sqlite"
    };
    let lines = Vec::from_iter(buttons.iter().map(Value::to_string)).join(",\n  ");
    fs::write(
        format!("{folder}/{database}-buttons.json"),
        format!("[\n  {lines}\n]\n"),
    )
    .unwrap();
    if t.db.is_postgres() {
        fs::write(format!("{folder}/postgres.sql"), dump(&t).await).unwrap();
    } else {
        t.db.execute("VACUUM").await;
        fs::copy(
            t.folder.path().join("hilo.db"),
            format!("{folder}/sqlite.db"),
        )
        .unwrap();
    }
}

/// As SQL that can be run in any schema.
async fn dump(t: &Table) -> String {
    let schema = &t.db.texts("SELECT current_schema()::text").await[0];
    let mut dump = Command::new("pg_dump");
    let dump = dump
        .args(["--inserts", "--no-owner", "-n", schema, &t.db.url])
        .output()
        .unwrap();
    let sql = String::from_utf8(dump.stdout)
        .unwrap()
        .replace(&format!("{schema}."), "");
    let noise = ["--", "SET ", "SELECT pg_catalog", "CREATE SCHEMA", "\\"];
    let kept = sql
        .lines()
        .filter(|line| !line.is_empty() && !noise.iter().any(|it| line.starts_with(it)));
    kept.flat_map(|line| [line, "\n"]).collect()
}
