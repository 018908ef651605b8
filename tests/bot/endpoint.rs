//! What is particular to the HTTP endpoint. With `HILO_TEST_ENDPOINT` set, the other tests use it too.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::process::Command;

use crate::contests::{self, until_all_is_posted};
use crate::database_faults::lock;
use crate::harness::{Process, until};
use crate::setup::hilo;
use crate::stand_in::{Message, TOKEN, signed};
use crate::table::{HILO, Says, Table, truth};

const ENDPOINT: (&str, &str) = ("HILO_ENDPOINT", "127.0.0.1:0");

/// The host and port of process number `n`.
fn address(t: &Table, n: usize) -> String {
    t.discord.state().endpoints[n]
        .split('/')
        .nth(2)
        .unwrap()
        .into()
}

async fn post(t: &Table, headers: &[(&str, String)], body: &str) -> (u16, String) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let request = client.post(format!("http://{}/interactions", address(t, 0)));
    let request = headers
        .iter()
        .fold(request, |it, (name, value)| it.header(*name, value));
    let response = request.body(body.to_owned()).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

/// Sends bytes, and gives all that comes back until the connection closes.
async fn raw(address: &str, request: &[u8]) -> String {
    let (mut socket, mut response) = (TcpStream::connect(address).await.unwrap(), Vec::new());
    let _ = socket.write_all(request).await;
    let _ = socket.read_to_end(&mut response).await;
    String::from_utf8(response).unwrap()
}

fn head(t: &Table, rest: &str) -> String {
    let [(_, signature), (_, time)] = signed(t.clock().now_seconds(), "");
    format!(
        "POST /interactions HTTP/1.1\r\nhost: x\r\nx-signature-ed25519: {signature}\r\n\
         x-signature-timestamp: {time}\r\n{rest}\r\n\r\n"
    )
}

#[tokio::test]
async fn an_answer_goes_in_the_response_unless_something_hangs_on_it() {
    let mut t = Table::with(&[ENDPOINT]).await;
    let ann = t.user(1);
    let board = ann.slash("/guess-my-number").await.public();
    ann.click(&board, "Higher").await.public().says("Is it 75?");
    ann.slash("/daily").await.private();
    assert_eq!(
        (t.calls("/callback"), t.discord.state().answered_inline),
        (0, 3)
    );

    // A note follows this one, and the next is a board whose message has to be known.
    let replacing = ann.slash("/three-guesses").await;
    t.aside(&replacing).await.says("That ended the game");
    ann.slash("/secret start").await.public();
    assert_eq!((t.calls("/callback"), t.discord.state().identifies), (2, 0));
    assert_eq!(t.get("/healthz").await.0, 200);
    t.stop().await;
}

#[tokio::test]
async fn only_what_discord_has_signed_lately_is_read() {
    let t = Table::with(&[ENDPOINT]).await;
    let ping = r#"{"id":"1","application_id":"1","token":"t","type":1,"version":1}"#;
    assert_eq!(
        post(&t, &signed(t.clock().now_seconds() - 290, ping), ping).await,
        (200, r#"{"type":1}"#.into())
    );

    let command = t.user(1).command("/guess-my-number").to_string();
    let [signature, time] = signed(t.clock().now_seconds(), &command);
    for headers in [
        &[][..],
        std::slice::from_ref(&signature),
        &[(signature.0, "zz".into()), time.clone()],
        &[(signature.0, signature.1[2..].into()), time.clone()],
        &[
            signature.clone(),
            (time.0, (t.clock().now_seconds() - 9).to_string()),
        ],
        &signed(t.clock().now_seconds(), ping),
        &signed(t.clock().now_seconds() - 310, &command),
        &signed(t.clock().now_seconds() + 310, &command),
    ] {
        assert_eq!(post(&t, headers, &command).await.0, 401, "{headers:?}");
    }
    assert_eq!(
        post(&t, &signed(t.clock().now_seconds(), ping), "{")
            .await
            .0,
        401
    );
    assert_eq!(
        post(&t, &signed(t.clock().now_seconds(), "{"), "{").await.0,
        400
    );
    for (path, status) in [
        ("/healthz", " 404 "),
        ("/metrics", " 404 "),
        ("/interactions", " 405 "),
    ] {
        raw(
            &address(&t, 0),
            format!("GET {path} HTTP/1.1\r\nhost: x\r\n\r\n").as_bytes(),
        )
        .await
        .says(status);
    }
    assert_eq!(t.db.count("games").await, 0);
}

#[tokio::test]
async fn a_replay_plays_nothing_twice_and_what_is_too_old_is_not_played() {
    let mut t = Table::with(&[ENDPOINT]).await;
    let ann = t.user(1);
    let board = ann.slash("/secret start max:1000000000000").await.public();
    let guess = ann.command("/secret guess number:1");
    ann.send(guess.clone()).await.public();
    let body = guess.to_string();
    assert_eq!(
        post(&t, &signed(t.clock().now_seconds(), &body), &body)
            .await
            .0,
        202
    );

    let mut old = ann.command("/three-guesses");
    old["id"] = (t.clock().snowflake() - (10_000 << 22)).to_string().into();
    let old = old.to_string();
    assert_eq!(
        post(&t, &signed(t.clock().now_seconds() - 10, &old), &old)
            .await
            .0,
        202
    );
    t.until_metric(r#"hilo_interactions_total{kind="command",outcome="dropped"} 1"#)
        .await;
    until(async || t.now(&board).labels().is_empty().then_some(())).await;
    t.stop().await;
    assert_eq!(
        (t.db.count("games").await, t.db.count("moves").await),
        (1, 1)
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn large_and_slow_requests_are_refused_under_a_cap_on_memory() {
    let mut t = Table::empty().await;
    t.env.push((ENDPOINT.0, ENDPOINT.1.into()));
    let mut capped = t.command("prlimit");
    capped.args(["--data=150000000", HILO]);
    t.start_with(capped).await;
    let address = address(&t, 0);

    raw(&address, head(&t, "content-length: 9000000000").as_bytes())
        .await
        .says(" 413 ");
    let chunks =
        head(&t, "transfer-encoding: chunked") + &format!("21000\r\n{}", "x".repeat(0x20001));
    raw(&address, chunks.as_bytes()).await.says(" 413 ");
    let stalled = head(&t, "content-length: 131072") + &"x".repeat(131_000);
    let all = join_all((0..400).map(|_| raw(&address, stalled.as_bytes())));
    let no_head = raw(&address, b"POST /interactions HT");
    let (all, no_head) = tokio::join!(all, no_head);
    assert!(all.iter().any(|it| it.contains(" 408 ")) && !no_head.contains(" 200 "));
    t.user(1).slash("/guess-my-number").await.public();
}

#[tokio::test]
async fn a_slow_answer_is_deferred_and_a_stop_answers_what_it_holds() {
    let mut t = Table::with(&[ENDPOINT]).await;
    let mut lock = lock(&t).await;
    let slow = t.user(1).slash("/guess-my-number");
    until(async || (t.calls("/callback") == 1).then_some(())).await;
    let held = t.user(2).slash("/guess-my-number");
    tokio::time::sleep(Duration::from_millis(300)).await;
    t.bot().signal("TERM");
    t.bot().logs("stopping").await;
    lock.execute("COMMIT").await;
    let slow = slow.await;
    assert!(slow.was_deferred());
    slow.public().says("Is it 50?");
    held.await.public().says("Is it 50?");
    assert!(t.bot().exit(Duration::from_secs(5)).await.success());
}

#[tokio::test]
async fn check_and_run_say_when_the_portal_has_no_url() {
    let mut t = Table::empty().await;
    let (code, text) = hilo(&t, &["check"], &[("DISCORD_TOKEN", TOKEN), ENDPOINT]).await;
    assert_eq!(
        (code, text.contains("has no Interactions Endpoint URL")),
        (0, true)
    );
    t.env.push((ENDPOINT.0, ENDPOINT.1.into()));
    t.launch().logs("has no Interactions Endpoint URL").await;
    t.discord.state().endpoint_url = Some("https://example.com/interactions".into());
    hilo(&t, &["check"], &[("DISCORD_TOKEN", TOKEN), ENDPOINT])
        .await
        .1
        .lacks("Warning");
}

#[tokio::test]
async fn with_chat_one_process_holds_the_shard_and_another_takes_over_when_it_dies() {
    let mut t = Table::with(&[ENDPOINT, ("HILO_CHAT", "true")]).await;
    t.start().await;
    t.host()
        .slash("/rounds start max:1000000000000")
        .await
        .private();
    assert_eq!(t.reaction(t.user(1).say(1)).await, "⬆️");
    assert_eq!(
        (t.get("/healthz").await.0, t.discord.state().identifies),
        (200, 1)
    );
    t.bots[0].kill().await;
    t.bot().logs("is connected").await;
    assert_eq!(t.reaction(t.user(2).say(2)).await, "⬆️");
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nginx; .ci/run runs it"]
async fn behind_nginx_one_of_two_can_be_killed() {
    let mut t = Table::for_postgres().await;
    t.env.push((ENDPOINT.0, ENDPOINT.1.into()));
    t.start().await;
    t.start().await;
    let port = TcpListener::bind("127.0.0.1:0")
        .await
        .unwrap()
        .local_addr()
        .unwrap();
    let site = include_str!("../../deploy/nginx.conf")
        .replace("127.0.0.1:8080", &address(&t, 0))
        .replace("127.0.0.1:8081", &address(&t, 1))
        .replace("443 ssl", &port.to_string())
        .replace("ssl_certificate", "#");
    let temp =
        ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|it| format!("{it}_temp_path .;"));
    let config = format!(
        "daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {} {site} }}",
        temp.concat()
    );
    std::fs::write(t.folder.path().join("nginx.conf"), config).unwrap();
    let mut nginx = Command::new("/usr/sbin/nginx");
    nginx
        .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
        .arg(t.folder.path())
        .kill_on_drop(true);
    let _nginx = Process::spawn(&mut nginx);
    until(async || TcpStream::connect(port).await.ok()).await;
    t.discord.state().endpoints = vec![format!("http://{port}/interactions")];

    contests::start(&t, "max:1000000000000 duration:3s").await;
    contests::try_number(&t.user(99), 1).await;
    let players: [_; 20] = t.users();
    let boards = join_all(
        players
            .iter()
            .map(|it| it.slash("/guess-my-number max:1023")),
    )
    .await;
    let mut boards: Vec<Message> = boards.into_iter().map(|reply| reply.public()).collect();
    for turn in 0.. {
        let open = players
            .iter()
            .zip(&boards)
            .filter_map(|(it, board)| Some((it, board, truth(board, 1)?)));
        let clicks: Vec<_> = open
            .map(|(player, board, label)| player.click(board, label))
            .collect();
        if clicks.is_empty() {
            break;
        } else if turn == 3 {
            tokio::time::sleep(Duration::from_millis(10)).await;
            t.discord.state().excuse_open_interactions();
            t.bots[0].kill().await;
        }
        join_all(clicks).await;
        boards = boards.iter().map(|board| t.now(board)).collect();
    }
    assert!(
        boards
            .iter()
            .all(|board| board.text().contains("I found it in 10 guesses"))
    );
    until_all_is_posted(&t).await;
    assert_eq!(
        t.db.count("moves WHERE player IS NULL AND move <> 'close'")
            .await,
        200
    );
    assert_eq!(
        (
            contests::results(&t).len(),
            t.all_posted("Sealed secret").len()
        ),
        (1, 1)
    );
}
