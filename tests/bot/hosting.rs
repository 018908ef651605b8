//! Poolers, permissions, the health listener, and what stays in the database's files.

use std::process::Stdio;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::net::{TcpListener, TcpStream};
use tokio::process::{Child, Command};

use crate::contests;
use crate::daily::ace;
use crate::database_faults::lock;
use crate::harness::{Database, until};
use crate::setup::hilo;
use crate::stand_in::TOKEN;
use crate::table::{HILO, Says, Table, answer_all};

async fn check(t: &Table, url: &str) -> (i32, String) {
    hilo(
        t,
        &["check"],
        &[("DISCORD_TOKEN", TOKEN), ("HILO_DATABASE_URL", url)],
    )
    .await
}

async fn schema(t: &Table) -> String {
    t.db.texts("SELECT current_schema()::text").await.remove(0)
}

/// Starts PgBouncer in front of the test's database, and gives the URL that leads through it.
async fn pgbouncer(t: &Table, mode: &str, ignored: &str) -> (Child, String) {
    let url = reqwest::Url::parse(&t.db.url).unwrap();
    let port = TcpListener::bind("127.0.0.1:0")
        .await
        .unwrap()
        .local_addr()
        .unwrap()
        .port();
    let config = format!(
        "[databases]\nhilo = host={} port={} dbname={} user={} password={} connect_query='SET search_path = {}'\n\
         [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\nserver_reset_query = DEALLOCATE ALL\n\
         pool_mode = {mode}\ndefault_pool_size = {}\nignore_startup_parameters = {ignored}\n",
        url.host_str().unwrap(),
        url.port().unwrap_or(5432),
        &url.path()[1..],
        url.username(),
        url.password().unwrap(),
        schema(t).await,
        if mode == "session" { 20 } else { 3 },
    );
    let path = t.folder.path().join("pgbouncer.ini");
    std::fs::write(&path, config).unwrap();
    // It refuses to run as root.
    let script =
        r#"PATH=$PATH:/usr/sbin; [ "$(id -u)" = 0 ] && set -- -u nobody "$1"; exec pgbouncer "$@""#;
    let mut command = Command::new("sh");
    let mut child = command
        .args(["-c", script, "sh"])
        .arg(path)
        .stderr(Stdio::null())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    until(async || {
        assert!(
            child.try_wait().unwrap().is_none(),
            "these tests need PgBouncer"
        );
        TcpStream::connect(("127.0.0.1", port)).await.ok()
    })
    .await;
    (child, format!("postgres://hilo@127.0.0.1:{port}/hilo"))
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer; .ci/run runs it"]
async fn it_works_behind_pgbouncer_in_session_and_in_transaction_mode() {
    let lenient = "extra_float_digits,options";
    for (mode, ignored) in [
        ("session", ""),
        ("transaction", ""),
        ("transaction", lenient),
    ] {
        let mut t = Table::for_postgres().await;
        let (_pooler, url) = pgbouncer(&t, mode, ignored).await;
        check(&t, &url).await.1.says("will be set up");
        t.env.push(("HILO_DATABASE_URL", url));
        t.start().await;
        t.restart().await;
        let games = t.users::<12>().map(async |player| {
            answer_all(&player, player.slash("/guess-my-number").await.public(), 37).await;
            player
                .slash("/stats")
                .await
                .public()
                .says("1 game · 1 found");
        });
        join_all(games).await;
        contests::start(&t, "max:1").await;
        contests::try_number(&t.user(1), 1).await;
        contests::result(&t).await;
        assert_eq!(t.get("/healthz").await.0, 200);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn check_tries_the_right_to_create_tables_and_changes_nothing() {
    let t = Table::for_postgres().await;
    assert_eq!(check(&t, &t.db.url).await.0, 0);
    assert_eq!(
        t.db.count("pg_tables WHERE schemaname = current_schema()")
            .await,
        0
    );

    let name = schema(&t).await;
    t.db.execute(&format!(
        "CREATE ROLE {name} LOGIN PASSWORD 'weak'; GRANT USAGE ON SCHEMA {name} TO {name}"
    ))
    .await;
    let mut url = reqwest::Url::parse(&t.db.url).unwrap();
    url.set_username(&name)
        .and(url.set_password(Some("weak")))
        .unwrap();
    let (code, text) = check(&t, url.as_str()).await;
    t.db.execute(&format!("DROP OWNED BY {name}; DROP ROLE {name}"))
        .await;
    assert_eq!(
        (code, text.contains("permission denied")),
        (1, true),
        "{text}"
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn check_tries_the_right_to_create_a_sqlite_file() {
    let t = Table::empty().await;
    // Not even root can create a file there.
    let (code, text) = check(&t, "sqlite:///proc/hilo.db").await;
    assert_eq!(
        (code, text.contains("no file can be created")),
        (1, true),
        "{text}"
    );
    check(&t, "sqlite://hilo.db").await.1.says("Database: ok");
    assert_eq!(std::fs::read_dir(t.folder.path()).unwrap().count(), 0);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and IPv6; .ci/run runs it"]
async fn postgresql_can_be_reached_over_ipv6() {
    let t = Table::for_postgres().await;
    let listener = TcpListener::bind("[::1]:0")
        .await
        .expect("this test needs IPv6 on loopback");
    let mut url = reqwest::Url::parse(&t.db.url).unwrap();
    let server = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432));
    url.set_host(Some("[::1]")).unwrap();
    url.set_port(Some(listener.local_addr().unwrap().port()))
        .unwrap();
    tokio::spawn(async move {
        let (mut client, _) = listener.accept().await.unwrap();
        tokio::io::copy_bidirectional(&mut client, &mut TcpStream::connect(server).await.unwrap())
            .await
    });
    check(&t, url.as_str()).await.1.says("Database: ok");
}

#[tokio::test]
async fn idle_connections_to_the_health_listener_stop_neither_the_games_nor_a_health_check() {
    let mut t = Table::empty().await;
    let mut shell = t.command("sh");
    shell.args(["-c", "ulimit -n 150; exec \"$0\"", HILO]);
    t.start_with(shell).await;
    let address = t.bot().logs("/metrics are at http://").await;
    let mut idle = Vec::new();
    for _ in 0..200 {
        idle.push(TcpStream::connect(&address).await.unwrap());
    }
    let boards = join_all(
        t.users::<20>()
            .map(|player| player.slash("/guess-my-number")),
    )
    .await;
    assert!(
        boards
            .into_iter()
            .all(|reply| reply.public().title() == "Is it 50?")
    );
    assert_eq!(
        (t.get("/healthz").await.0, t.get("/other").await.0),
        (200, 404)
    );
}

#[tokio::test]
async fn the_health_check_fails_while_writes_do() {
    let t = Table::new().await;
    let mut locked = lock(&t).await;
    let (status, report) = t.get("/healthz").await;
    assert_eq!(
        (status, report.contains("database: not writable")),
        (503, true),
        "{report}"
    );
    locked.execute("COMMIT").await;
    assert_eq!(t.get("/healthz").await.0, 200);
}

#[tokio::test]
async fn what_is_deleted_does_not_linger_in_sqlites_files() {
    let mut t = Table::empty().await;
    t.db = Database::sqlite(t.folder.path());
    t.env.push(("HILO_DATABASE_URL", t.db.url.clone()));
    t.start().await;
    let alice = t
        .user(1)
        .with(|alice| alice.nick = Some("Rumpelstiltskin".into()));
    let traces = || {
        let files = ["hilo.db", "hilo.db-wal"]
            .map(|name| std::fs::read(t.folder.path().join(name)).unwrap())
            .concat();
        let (id, digits) = (alice.id.to_be_bytes(), alice.id.to_string());
        [b"Rumpelstiltskin", &id[..], digits.as_bytes()]
            .map(|trace| files.windows(trace.len()).any(|bytes| bytes == trace))
    };
    ace(&t, &alice).await;
    until(async || (traces() == [true; 3]).then_some(())).await;
    alice
        .click(&alice.slash("/forget-me").await.private(), "Forget me")
        .await;
    until(async || {
        tokio::time::sleep(Duration::from_millis(200)).await;
        (traces() == [false; 3]).then_some(())
    })
    .await;
}

#[tokio::test]
async fn stats_and_forgetting_are_right_for_a_long_history() {
    let t = Table::new().await;
    let (alice, today) = (t.user(1), t.clock().today());
    let numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2500)";
    t.db.execute(&format!(
        "{numbers} INSERT INTO results SELECT {0}, 'secret', i, NULL, 1, 3, i % 2 FROM n;
         {numbers} INSERT INTO results SELECT {0}, 'daily', 9000 - i, NULL, {today} - i, 5, 1 FROM n WHERE i <> 901",
        alice.id
    ))
    .await;
    alice
        .slash("/stats")
        .await
        .public()
        .says("2,500 games · 1,250 wins")
        .says("**900 days**");
    alice
        .click(&alice.slash("/forget-me").await.private(), "Forget me")
        .await;
    assert_eq!(
        (t.db.count("results").await, t.db.count("tallies").await),
        (0, 0)
    );
}
