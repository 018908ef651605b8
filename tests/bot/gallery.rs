//! Plays one of each board. With `HILO_TEST_GALLERY` set to a folder, saves them there as JSON, for
//! any renderer of Discord messages to draw.

use serde_json::Value;

use crate::contests::{self, try_number};
use crate::stand_in::{Message, role};
use crate::table::{Table, answer_all, guess};

fn save(name: &str, messages: &[Message]) {
    for message in messages {
        assert!(!message.title().is_empty() || message.private_to.is_some(), "a board has a title");
    }
    let Some(folder) = std::env::var_os("HILO_TEST_GALLERY") else { return };
    let payload = |message: &Message| {
        let mut payload = message.body.clone();
        payload["flags"] = if message.private_to.is_some() { 64 } else { 0 }.into();
        payload["author"] = serde_json::json!({ "username": "Hilo", "bot": true });
        payload
    };
    let json = Value::from_iter(messages.iter().map(payload)).to_string();
    std::fs::write(std::path::Path::new(&folder).join(format!("{name}.json")), json).unwrap();
}

#[tokio::test]
async fn boards_where_the_bot_guesses() {
    let t = Table::new().await;
    let alice = t.user(1);
    let mut shown = Vec::new();
    for (command, clicks) in [
        ("/guess-my-number", "Higher Lower"),
        ("/guess-my-number max:3", "Higher Lower"),
        ("/guess-my-number lies:1", "Higher Lower"),
        ("/guess-my-number max:999999999999999", "Higher Lower Lower"),
        ("/three-guesses max:1000000000", "Higher Lower"),
        ("/three-guesses max:1000000000", "Higher Lower Wrong"),
        ("/three-guesses", "Correct"),
        ("/guess-my-number", "Higher Quit"),
    ] {
        let mut board = alice.slash(command).await.public();
        for label in clicks.split(' ') {
            board = alice.click(&board, label).await.public();
        }
        shown.push(board);
    }
    let liar = alice.click(&alice.slash("/guess-my-number lies:1").await.public(), "Higher").await;
    shown.push(answer_all(&alice, liar.public(), 7).await);
    shown.push(alice.slash("/help").await.private());
    save("seek", &shown);
}

#[tokio::test]
async fn boards_where_players_guess() {
    let mut t = Table::new().await;
    let alice = t.user(1);
    let big = 999_999_999_999_980;
    let mut shown = Vec::new();
    for (command, secret, guesses) in [
        ("/secret start", 12, &[10, 18, 14][..]),
        ("/secret start max:1000 solo:True", 12, &[]),
        ("/secret start lies:1", 12, &[10, 15]),
        ("/secret start max:999999999999999", big + 9, &[big, big + 3]),
        ("/secret start", 12, &[10, 18, 14, 12]),
        ("/secret start limit:2", 12, &[2, 18]),
        ("/daily", 42, &[50, 20, 30, 42]),
    ] {
        let mut board = alice.slash(command).await.message();
        t.rig(secret, Some(1)).await;
        for &number in guesses {
            board = guess(&alice, &board, number).await.message();
        }
        shown.push(board);
    }
    let daily = shown[6].clone();
    for label in ["Review", "Share"] {
        shown.push(alice.click(&daily, label).await.message());
    }
    for command in ["/stats", "/leaderboard", "/forget-me"] {
        shown.push(alice.slash(command).await.message());
    }
    save("secret", &shown);
}

#[tokio::test]
async fn a_contest() {
    let t = Table::new().await;
    let options = format!(
        "max:1000000000 hints:True prize:\"A month of *Nitro*\" role:{} min-account-age:7",
        role::WINNER
    );
    let (board, secret) = contests::start(&t, &options).await;
    let mut shown = vec![board];
    for (n, off) in (1..).zip([-2, 3, -40, 9, 5]) {
        let answer = try_number(&t.user(n.min(4)), secret + off).await;
        shown.extend((n == 5).then_some(answer));
    }
    shown.push(t.host().slash("/contest end").await.private());
    shown.push(contests::result(&t).await);
    shown.push(t.posted("Contest over\n<@").await);
    save("contest", &shown);
}
