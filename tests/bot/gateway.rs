//! Losing the gateway, and being turned away by it.

use std::time::{Duration, Instant};

use tokio::net::TcpListener;

use crate::harness::until;
use crate::stand_in::{Discord, Fault, Place, Signal};
use crate::table::{Says, Table};

#[tokio::test]
async fn a_dropped_connection_is_resumed_with_the_click_it_missed() {
    let t = Table::on_gateway().await;
    let alice = t.user(1);
    let mut board = alice.slash("/guess-my-number").await.public();
    let signals = [
        Signal::Drop,
        Signal::Reconnect,
        Signal::Close(Some(4000)),
        Signal::InvalidSession { resumable: true },
    ];
    for (signal, resumes) in signals.into_iter().zip(1..) {
        t.discord.state().signal(signal);
        board = alice.click(&board, "Higher").await.public();
        assert_eq!(t.discord.state().resumes, resumes);
    }
    board.says("Guess 5 of");
    assert_eq!(t.discord.state().identifies, 1);
}

/// After `mishap` the bot starts a new session by itself, and a game goes on.
async fn assert_comes_back(mut t: Table, mishap: impl FnOnce(&Table)) {
    let alice = t.user(1);
    let board = alice.slash("/guess-my-number").await.public();
    mishap(&t);
    t.bot().logs("lost its session").await;
    until(async || (t.discord.state().sessions() == 2).then_some(())).await;
    assert_eq!(
        alice.click(&board, "Higher").await.public().title(),
        "Is it 75?"
    );
    assert_eq!(t.get("/healthz").await.0, 200);
}

#[tokio::test]
async fn an_invalid_session_is_replaced() {
    let invalid = Signal::InvalidSession { resumable: false };
    assert_comes_back(Table::on_gateway().await, |t| {
        t.discord.state().signal(invalid)
    })
    .await;
}

/// After `mishap` the bot resumes its session, and plays a click that was made meanwhile.
async fn assert_resumes(t: Table, mishap: impl AsyncFnOnce(&Table)) {
    let alice = t.user(1);
    let board = alice.slash("/guess-my-number").await.public();
    mishap(&t).await;
    assert_eq!(
        alice.click(&board, "Higher").await.public().title(),
        "Is it 75?"
    );
    assert!(t.discord.state().resumes > 0);
    assert_eq!(
        (t.db.count("moves").await, t.discord.state().identifies),
        (1, 1)
    );
}

#[tokio::test]
async fn a_close_without_a_code_does_not_freeze_the_bot() {
    assert_resumes(Table::on_gateway().await, async |t| {
        t.discord.state().signal(Signal::Close(None))
    })
    .await;
}

#[tokio::test]
async fn a_missed_heartbeat_ack_leads_to_a_resume() {
    let mut t = Table::for_gateway().await;
    t.discord.state().heartbeat = Duration::from_secs(1);
    t.start().await;
    let silence = async |t: &Table| {
        t.discord.state().acknowledges_heartbeats = false;
        t.bots[0].logs("lost its connection").await;
        t.discord.state().acknowledges_heartbeats = true;
    };
    assert_resumes(t, silence).await;
}

#[tokio::test]
async fn an_outage_is_resumed_with_the_click_that_was_made_during_it() {
    for millis in [300, 1200] {
        let outage = async |t: &Table| {
            let mut state = t.discord.state();
            state.gateway_down_until = Some(Instant::now() + Duration::from_millis(millis));
            state.signal(Signal::Drop);
        };
        assert_resumes(Table::on_gateway().await, outage).await;
    }
}

#[tokio::test]
async fn a_session_outlasts_an_outage_of_many_seconds() {
    let outage = async |t: &Table| {
        t.discord.state().gateway_down_until = Some(Instant::now() + Duration::from_secs(8));
        t.discord.state().signal(Signal::Drop);
        t.bots[0].logs("has resumed").await;
    };
    assert_resumes(Table::on_gateway().await, outage).await;
}

#[tokio::test]
async fn a_ready_that_takes_seventeen_seconds_still_connects() {
    let mut t = Table::for_gateway().await;
    t.discord.state().ready_delay = Duration::from_secs(17);
    t.start().await;
    t.user(1).slash("/help").await.private();
    assert_eq!(t.discord.state().identifies, 1);
}

#[tokio::test]
async fn after_close_4011_the_shard_count_is_asked_for_again() {
    let t = Table::on_gateway().await;
    {
        let mut state = t.discord.state();
        (state.shards_required, state.advised_shards) = (2, 2);
        state.signal(Signal::Close(Some(4011)));
    }
    t.until_metric("hilo_shards_connected 2").await;
    assert_eq!(t.discord.state().connected(), [[0, 2], [1, 2]]);
}

#[tokio::test]
async fn discord_can_be_reached_over_ipv6() {
    let mut t = Table::for_gateway().await;
    let Ok(listener) = TcpListener::bind("[::1]:0").await else {
        return eprintln!("this machine has no IPv6 loopback");
    };
    t.discord = Discord::on(listener, t.clock().clone());
    t.start().await;
    t.user(1).slash("/guess-my-number").await.public();
}

#[tokio::test]
async fn the_gateway_connects_over_tls_to_a_certificate_that_it_trusts() {
    let mut t = Table::for_gateway().await;
    let relay = crate::harness::tls::Relay::to(&t.discord.url).await;
    let authority = t.folder.path().join("authority.pem");
    std::fs::write(&authority, relay.certificate.pem()).unwrap();
    t.env
        .push(("SSL_CERT_FILE", authority.display().to_string()));
    t.discord.state().gateway_url = Some(format!("wss://127.0.0.1:{}", relay.port));
    t.start().await;
    t.user(1).slash("/guess-my-number").await.public();
}

#[tokio::test]
async fn fatal_close_codes_exit_with_the_code_that_stops_systemd() {
    let unit = include_str!("../../deploy/hilo.service").to_owned();
    unit.says("RestartPreventExitStatus=78");
    for code in [4004, 4013, 4014] {
        let mut t = Table::for_gateway().await;
        t.discord.state().refuses_identify = Some(code);
        assert_eq!(
            t.launch().exit(Duration::from_secs(10)).await.code(),
            Some(78)
        );
        t.bot().log().says(&format!("close code {code}"));
        assert_eq!(t.discord.state().identifies, 1);
    }
}

#[tokio::test]
async fn identifies_that_never_reach_ready_are_explained_and_spaced_out() {
    let refused = async |code| {
        let mut t = Table::for_gateway().await;
        t.discord.state().refuses_identify = Some(code);
        t.launch().logs("Next try in 20s").await;
        t.bot()
            .log()
            .says("HILO_SHARDS")
            .says("4011")
            .says("4012")
            .says("outage")
            .says("Next try in 5s");
        assert_eq!(
            t.get("/healthz").await,
            (
                503,
                "shards: 0 of 1 connected\ndatabase: reachable\n".into()
            )
        );
        assert_eq!(t.discord.state().identifies, 2);
        t.stop().await;
    };
    futures_util::future::join_all([4010, 4011, 4012].map(refused)).await;
}

#[tokio::test]
async fn the_last_identifies_of_the_day_are_kept_back() {
    let mut t = Table::for_gateway().await;
    t.discord.state().identifies_left = 3;
    t.launch()
        .logs("only 3 identifies are left today; shard 0 waits 4h")
        .await;
    t.stop().await;
    assert_eq!(t.discord.state().identifies, 0);
}

#[tokio::test]
async fn discord_being_unreachable_at_the_start_is_waited_out() {
    let mut t = Table::for_gateway().await;
    t.discord.fail("GET /", Fault::DropBefore, usize::MAX);
    t.launch().logs("trying again in 2s").await;
    t.bot()
        .log()
        .says("cannot reach Discord")
        .says("trying again in 1s");
    assert_eq!(t.get("/healthz").await.0, 503);
    t.discord.heal();
    t.bot().logs("is connected").await;
    t.user(1).slash("/help").await.private();
}

#[tokio::test]
async fn a_process_runs_the_shards_it_is_given_or_as_many_as_discord_advises() {
    let run = async |shards: &str, expected: [[u64; 2]; 2]| {
        let mut t = Table::for_gateway().await;
        t.env.push(("HILO_SHARDS", shards.into()));
        t.discord.state().advised_shards = 2;
        t.start().await;
        assert_eq!(t.get("/healthz").await.0, 503);
        t.until_metric("hilo_shards_connected 2").await;
        assert_eq!(t.discord.state().connected(), expected);
        for [shard, _] in expected {
            let place = Place::Server((400 + shard) << 22);
            t.user(1)
                .with(|user| user.place = place)
                .slash("/help")
                .await
                .private();
        }
    };
    tokio::join!(run("1-2/4", [[1, 4], [2, 4]]), run("", [[0, 2], [1, 2]]));
}

/// A TLS server with a self-signed certificate. Once left alone, it gives the first handshake's
/// error.
async fn self_signed() -> (u16, tokio::task::JoinHandle<String>) {
    let (_, acceptor) = crate::harness::tls::self_signed();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    let server = tokio::spawn(async move {
        let mut first = None;
        let wait = |first: &Option<_>| Duration::from_secs(if first.is_some() { 2 } else { 30 });
        while let Ok(Ok((socket, _))) = tokio::time::timeout(wait(&first), listener.accept()).await
        {
            let error = acceptor
                .accept(socket)
                .await
                .expect_err("the certificate was trusted");
            first.get_or_insert(error.to_string());
        }
        first.expect("a handshake")
    });
    (port, server)
}

#[tokio::test]
async fn rest_and_gateway_refuse_a_self_signed_certificate() {
    for at_gateway in [false, true] {
        let mut t = Table::for_gateway().await;
        let (port, server) = self_signed().await;
        if at_gateway {
            t.discord.state().gateway_url = Some(format!("wss://127.0.0.1:{port}"));
        } else {
            t.env
                .push(("HILO_DISCORD_API_URL", format!("https://127.0.0.1:{port}")));
        }
        t.launch()
            .logs("cannot reach Discord")
            .await
            .says("invalid peer certificate: UnknownIssuer");
        t.stop().await;
        server.await.unwrap().says("UnknownCA");
    }
}

#[tokio::test]
async fn a_stray_refusal_on_the_way_to_the_gateway_is_not_fatal() {
    let mut t = Table::for_gateway().await;
    t.discord.fail("GET /gateway/bot", Fault::Status(403), 1);
    t.start().await;
    t.bot().log().says("403 Forbidden");
}
