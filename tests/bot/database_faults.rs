//! A database that stalls, is locked, is full or is down.

use std::time::Duration;

use tokio::join;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use crate::harness::{Session, until};
use crate::table::{HILO, Says, Table};

/// Keeps everyone from writing until the session ends.
pub async fn lock(t: &Table) -> Session {
    let mut session = t.db.connect().await;
    let postgres = "BEGIN; LOCK TABLE games, moves IN EXCLUSIVE MODE";
    session
        .execute(if t.db.is_postgres() {
            postgres
        } else {
            "BEGIN IMMEDIATE"
        })
        .await;
    session
}

#[tokio::test]
async fn a_stall_of_five_seconds_is_deferred_and_completed_and_private_stays_private() {
    let mut t = Table::new().await;
    let [alice, bob, carol, dave] = t.users();
    let board = alice.slash("/guess-my-number").await.public();
    let secret = alice.slash("/secret start max:100").await.public();
    t.rig(70, None).await;

    let mut stall = lock(&t).await;
    let (moved, started, daily, typed, refused, ()) = join!(
        alice.click(&board, "Higher"),
        bob.slash("/three-guesses"),
        carol.slash("/daily"),
        dave.type_guess(&secret, 50),
        // Waits behind the guess above.
        async {
            dave.click(&secret, "Guess").await;
            dave.type_guess(&secret, "abc").await
        },
        async {
            tokio::time::sleep(Duration::from_secs(5)).await;
            stall.execute("COMMIT").await;
        },
    );
    assert!(
        [&moved, &started, &daily, &typed, &refused]
            .iter()
            .all(|reply| reply.was_deferred())
    );
    assert_eq!(moved.public().title(), "Is it 75?");
    typed.public().says("Go higher than 50");
    daily.private().says("Daily");
    t.aside(&refused).await.says("not a whole number");
    let placeholder_gone = || {
        t.discord
            .state()
            .messages
            .values()
            .all(|m| m.private_to != Some(bob.id))
    };
    until(async || placeholder_gone().then_some(())).await;
    bob.click(&started.public(), "Correct")
        .await
        .public()
        .says("in one");
    assert_eq!(t.all_posted("").len(), 3);
}

/// While `outage` lasts a move is not saved; after `mend` the same button works.
async fn assert_survives<T>(t: &Table, outage: impl AsyncFnOnce() -> T, mend: impl AsyncFnOnce(T)) {
    let alice = t.user(1);
    let board = alice.slash("/guess-my-number").await.public();
    let outage = outage().await;
    let (click, start) = join!(alice.click(&board, "Higher"), alice.slash("/three-guesses"));
    click.private().says("not saved");
    start.private().says("not saved");
    assert_eq!(t.now(&board).text(), board.text());
    mend(outage).await;
    assert_eq!(
        alice.click(&board, "Lower").await.public().title(),
        "Is it 25?"
    );
    assert_eq!(t.get("/healthz").await.0, 200);
}

#[tokio::test]
async fn a_locked_database_changes_nothing() {
    let t = Table::new().await;
    assert_survives(
        &t,
        async || lock(&t).await,
        async |mut lock| lock.execute("COMMIT").await,
    )
    .await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_changes_nothing() {
    let mut t = Table::empty().await;
    let mut shell = t.command("sh");
    shell.args(["-c", "trap '' XFSZ; exec \"$0\"", HILO]);
    t.start_with(shell).await;
    let pid = t.bot().pid.to_string();
    // SQLite meets a real limit on the size of its files; PostgreSQL reports a full disk.
    let limit_files = |size: &str| {
        let mut prlimit = std::process::Command::new("prlimit");
        assert!(
            prlimit
                .args(["--pid", &pid, &format!("--fsize={size}:")])
                .status()
                .unwrap()
                .success()
        );
    };
    let full =
        "CREATE FUNCTION fail() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql;
                CREATE TRIGGER fail BEFORE INSERT ON moves EXECUTE FUNCTION fail()";
    let postgres = t.db.is_postgres();
    assert_survives(
        &t,
        async || {
            if postgres {
                t.db.execute(full).await
            } else {
                limit_files("1")
            }
        },
        async |()| {
            if postgres {
                t.db.execute("DROP TRIGGER fail ON moves").await
            } else {
                limit_files("unlimited")
            }
        },
    )
    .await;
}

/// Puts a relay in front of PostgreSQL, which cuts every connection while it is set to `false`.
async fn relay(t: &mut Table) -> watch::Sender<bool> {
    let mut url = reqwest::Url::parse(&t.db.url).unwrap();
    let server = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    url.set_host(Some("127.0.0.1")).unwrap();
    url.set_port(Some(listener.local_addr().unwrap().port()))
        .unwrap();
    t.env.push(("HILO_DATABASE_URL", url.into()));
    let (switch, up) = watch::channel(true);
    tokio::spawn(async move {
        while let Ok((mut client, _)) = listener.accept().await {
            let (mut up, mut server) = (up.clone(), TcpStream::connect(&server).await.unwrap());
            tokio::spawn(async move {
                tokio::select! {
                    biased;
                    _ = up.wait_for(|up| !up) => {}
                    _ = tokio::io::copy_bidirectional(&mut client, &mut server) => {}
                }
            });
        }
    });
    switch
}

#[tokio::test]
async fn a_database_that_is_down_changes_nothing_and_fails_the_health_check() {
    let mut t = Table::empty().await;
    let relay = if t.db.is_postgres() {
        Some(relay(&mut t).await)
    } else {
        None
    };
    t.start().await;
    // A file cannot be down, so there the table goes missing.
    let set_up = async |up| match &relay {
        Some(relay) => drop(relay.send_replace(up)),
        None if up => {
            t.db.execute("ALTER TABLE away RENAME TO games; ALTER TABLE off RENAME TO moves")
                .await
        }
        None => {
            t.db.execute("ALTER TABLE games RENAME TO away; ALTER TABLE moves RENAME TO off")
                .await
        }
    };
    let outage = async || {
        set_up(false).await;
        let (status, health) = t.get("/healthz").await;
        assert_eq!(
            (status, health.lines().last()),
            (503, Some("database: unreachable"))
        );
    };
    assert_survives(&t, outage, async |()| set_up(true).await).await;
}

#[tokio::test]
async fn what_is_no_move_fails_in_words_of_its_own() {
    let t = Table::new().await;
    let alice = t.user(1);
    let question = alice.slash("/forget-me").await.private();
    t.db.execute("ALTER TABLE results RENAME TO away").await;
    alice
        .slash("/stats")
        .await
        .private()
        .says("can't look that up")
        .lacks("saved");
    alice
        .click(&question, "Forget me")
        .await
        .private()
        .says("`/forget-me` again")
        .lacks("unchanged");
}
