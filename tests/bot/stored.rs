//! What earlier releases stored, and what is not ours to touch.

use std::fs;
use std::time::Duration;

use serde_json::Value;

use crate::contests::{self, try_number};
use crate::harness::{Database, until};
use crate::stand_in::Message;
use crate::table::{FIRST_DAY, Says, Table, guess};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

pub async fn release_0_1_0(change: &str) -> Table {
    release("0.1.0", change).await
}

/// The database of a release, with its clocks moved to now and a `change` made to it.
pub async fn release(version: &str, change: &str) -> Table {
    let mut t = Table::empty().await;
    if t.db.is_postgres() {
        t.db.execute(&fs::read_to_string(format!("{FIXTURES}/{version}/postgres.sql")).unwrap())
            .await;
    } else {
        fs::copy(
            format!("{FIXTURES}/{version}/sqlite.db"),
            t.folder.path().join("hilo.db"),
        )
        .unwrap();
    }
    let now = t.clock().now_millis();
    let sql = format!(
        "UPDATE games SET started = {now}, rules = REPLACE(rules, '\"deadline\":1', '\"deadline\":9');
         UPDATE moves SET at = {now}; {change}"
    );
    t.db.execute(&sql).await;
    t.discord
        .state()
        .members
        .insert(t.host().id, Some(t.host().roles));
    t.start().await;
    t
}

/// Presses the buttons that a release had posted.
pub async fn press_buttons(t: &Table, version: &str) {
    let database = if t.db.is_postgres() {
        "postgres"
    } else {
        "sqlite"
    };
    let buttons =
        fs::read_to_string(format!("{FIXTURES}/{version}/{database}-buttons.json")).unwrap();
    for entry in serde_json::from_str::<Vec<Value>>(&buttons).unwrap() {
        let [user, channel] = ["user", "channel"].map(|key| entry[key].as_u64().unwrap());
        let user = t.user(user).with(|user| user.channel = channel);
        let posted = user.slash("/help").await.private();
        let mut reply = user
            .send(user.button(&posted, entry["custom_id"].as_str().unwrap()))
            .await;
        if let Some(typed) = entry["type"].as_str() {
            assert_eq!(
                reply.modal.as_ref().unwrap()["custom_id"],
                entry["modal_id"]
            );
            reply = user.submit(&reply, &posted, typed).await;
        }
        reply.message().says(entry["shows"].as_str().unwrap());
    }
}

#[tokio::test]
async fn the_games_and_buttons_of_release_0_1_0_go_on() {
    let t = release_0_1_0("").await;
    t.user(20)
        .slash("/leaderboard period:all")
        .await
        .public()
        .says(&t.user(7).mention());
    press_buttons(&t, "0.1.0").await;
    // Nobody has a name in 0.1.0's tables until they are seen again.
    let board = t.user(20).slash("/leaderboard period:all").await.public();
    board.says(&t.user(7).name());
    t.user(7)
        .slash("/stats")
        .await
        .public()
        .says("Daily\n1 game · 1 win");
    t.user(7)
        .slash("/leaderboard period:all")
        .await
        .public()
        .says("11 points");
    try_number(&t.user(9), 1).await.says("can't enter again");
    t.host().slash("/contest end").await.private();
    contests::result(&t)
        .await
        .says("wins with 40")
        .says("Prize: A hat")
        .says("now has");
}

#[tokio::test]
async fn a_daily_of_release_0_1_0_ends_under_its_rules_and_the_points_of_its_day_are_there() {
    let today = FIRST_DAY;
    let t = release_0_1_0(&format!(
        "UPDATE results SET day = {today};
         INSERT INTO games (id, format, channel, server, owner, slot, rules, secret, started, due)
         SELECT 1, 1, channel, server, {bob}, 'day:{today}:{bob}', REPLACE(rules, '20812', '{today}'),
             '{{\"number\":10,\"lie_at\":9}}', started, started * 2
         FROM games WHERE rules LIKE '%daily%' ORDER BY id LIMIT 1",
        bob = 200_000_000_000_000_030_u64,
    ))
    .await;
    let bob = t.user(30);
    let board = bob.slash("/daily").await.private();
    guess(&bob, board.lacks("not luck"), 10)
        .await
        .private()
        .says("12 points")
        .lacks("Score");
    let ranked = t.user(7).slash("/leaderboard period:today").await.public();
    ranked
        .says("Player0030 · 12 points")
        .says("Player0007 · 11 points");
    assert_eq!(
        t.db.count("standings WHERE period < 0 AND points = 11")
            .await,
        2
    );
}

#[tokio::test]
async fn what_release_0_1_0_had_still_to_post_is_posted_and_nothing_twice() {
    let closed = "UPDATE contests SET lease = 0, next_edit = 0;
        INSERT INTO moves (game, seq, move, at)
        SELECT game, COUNT(*), 'close', MAX(at) FROM moves
        WHERE game IN (SELECT game FROM contests) GROUP BY game";
    for (progress, results, roles) in [
        ("shown = 0", 1, 1),
        ("rewarded = 1", 1, 0),
        ("rewarded = 1, announced = 1", 0, 0),
    ] {
        let t = release_0_1_0(&format!("{closed}; UPDATE contests SET {progress}")).await;
        until(async || (t.db.count("jobs").await == 0).then_some(())).await;
        assert_eq!(t.all_posted("The winner now has").len(), results);
        assert_eq!(
            (t.calls("/roles/"), t.calls("PATCH /channels").min(1)),
            (roles, 1)
        );
    }
}

#[tokio::test]
async fn one_unreadable_game_takes_nothing_else_down() {
    let mut t = Table::new().await;
    let [alice, bob] = t.users();
    let his = bob.slash("/guess-my-number").await.public();
    let hers = format!("owner = {}", alice.id);
    for damage in [
        format!("UPDATE games SET rules = 'nonsense' WHERE {hers}"),
        format!("UPDATE games SET format = 2 WHERE {hers}"),
        "UPDATE moves SET move = 'guess 1000000'".into(),
        "UPDATE moves SET seq = seq + 1".into(),
    ] {
        let board = alice.slash("/secret start max:100000").await.public();
        let board: Message = guess(&alice, &board, t.db.secret().await % 100_000 + 1)
            .await
            .public();
        t.rewrite(&damage).await;
        guess(&alice, &board, 5)
            .await
            .private()
            .says("can't read this game");
    }
    alice.slash("/secret start").await.public();
    assert_eq!(
        bob.click(&his, "Higher").await.public().title(),
        "Is it 75?"
    );
}

/// All that is in the database, as far as a comparison needs it.
async fn contents(t: &Table) -> Vec<u8> {
    if !t.db.is_postgres() {
        return fs::read(t.folder.path().join("hilo.db")).unwrap();
    }
    let tables =
        "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1";
    t.db.texts(tables).await.concat().into_bytes()
}

async fn assert_refused_untouched(t: &mut Table, cause: &str) {
    let before = contents(t).await;
    assert_eq!(
        t.launch().exit(Duration::from_secs(10)).await.code(),
        Some(78)
    );
    t.bot().log().says(cause);
    assert!(contents(t).await == before);
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_untouched() {
    let mut t = Table::new().await;
    t.stop().await;
    let newer = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                 SELECT 9999, 'future', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";
    t.db.execute(newer).await;
    assert_refused_untouched(&mut t, "from a newer release").await;
}

#[tokio::test]
async fn someone_elses_database_or_file_is_refused_untouched() {
    let mut t = Table::empty().await;
    t.db.execute("CREATE TABLE recipes (name TEXT)").await;
    assert_refused_untouched(&mut t, "not Hilo's").await;

    let mut t = Table::empty().await;
    t.db = Database::sqlite(t.folder.path());
    t.env.push(("HILO_DATABASE_URL", t.db.url.clone()));
    fs::write(t.folder.path().join("hilo.db"), "Dear diary").unwrap();
    assert_refused_untouched(&mut t, "not Hilo's").await;
}

#[cfg(unix)]
#[tokio::test]
async fn by_default_it_makes_a_sqlite_file_for_its_owner_alone_that_can_be_copied_after_a_stop() {
    use std::os::unix::fs::PermissionsExt;
    let mut t = Table::with(&[("HILO_DATABASE_URL", "")]).await;
    let board = t.user(1).slash("/guess-my-number").await.public();
    let folder = t.folder.path().to_owned();
    for name in ["hilo.db", "hilo.db-wal", "hilo.db-shm"] {
        assert_eq!(
            fs::metadata(folder.join(name))
                .unwrap()
                .permissions()
                .mode()
                & 0o777,
            0o600
        );
    }
    t.stop().await;
    fs::copy(folder.join("hilo.db"), folder.join("backup.db")).unwrap();
    t.env
        .push(("HILO_DATABASE_URL", "sqlite://backup.db".into()));
    t.start().await;
    assert_eq!(
        t.user(1).click(&board, "Higher").await.public().title(),
        "Is it 75?"
    );
}
