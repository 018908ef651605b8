//! `hilo copy-database`. All but its refusals need PostgreSQL.

use std::fs;

use crate::daily::ace;
use crate::harness::Database;
use crate::setup::hilo;
use crate::table::{Says, Table, required_postgres_url};
use crate::{contests, rounds};

/// A table on SQLite with no bot yet, and an empty PostgreSQL database.
async fn both() -> (Table, Database) {
    let url = required_postgres_url();
    let mut t = Table::empty().await;
    t.db = Database::sqlite(t.folder.path());
    t.env.push(("HILO_DATABASE_URL", t.db.url.clone()));
    (t, Database::postgres(&url).await)
}

async fn copy(t: &Table, to: &Database) -> (i32, String) {
    hilo(t, &["copy-database", "--to", &to.url], &[]).await
}

async fn move_to(t: &mut Table, target: Database) {
    t.env.push(("HILO_DATABASE_URL", target.url.clone()));
    t.db = target;
    t.start().await;
}

const TABLES: &str = "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()";

/// Every row of a table as text, in one order.
async fn rows(db: &Database, table: &str, columns: &[String]) -> Vec<String> {
    let cells = columns
        .iter()
        .map(|name| format!("COALESCE(CAST({name} AS TEXT), '∅')"));
    let mut rows = db
        .texts(&format!(
            "SELECT {} FROM {table}",
            Vec::from_iter(cells).join(" || '|' || ")
        ))
        .await;
    rows.sort();
    rows
}

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn every_row_of_every_table_arrives_and_posted_buttons_work() {
    let (mut t, target) = both().await;
    t.start().await;
    let ann = t
        .user(1)
        .with(|ann| ann.nick = Some("\"Änn\", \\N 🎲".into()));
    let board = ann.slash("/guess-my-number").await.public();
    ace(&t, &ann).await;
    contests::start(&t, "max:1 prize:\\.").await;
    contests::try_number(&ann, 1).await;
    contests::result(&t).await;
    rounds::start(&t, "").await;
    t.host().slash("/server ban user:5").await.private();
    copy(&t, &target).await.1.says("Stop Hilo first");
    t.stop().await;

    let before = fs::read(t.folder.path().join("hilo.db")).unwrap();
    let (code, text) = copy(&t, &target).await;
    assert_eq!(
        (code, text.contains("games: 4 of 4 rows")),
        (0, true),
        "{text}"
    );
    assert!(before == fs::read(t.folder.path().join("hilo.db")).unwrap());
    // The target's own list, so that a table that is not copied cannot go unnoticed.
    for table in target
        .texts(&format!("{TABLES} AND tablename <> '_sqlx_migrations'"))
        .await
    {
        let columns =
            t.db.texts(&format!("SELECT name FROM pragma_table_info('{table}')"))
                .await;
        text.says(&format!("{table}: "));
        assert_eq!(
            rows(&target, &table, &columns).await,
            rows(&t.db, &table, &columns).await
        );
    }
    let (code, text) = copy(&t, &target).await;
    assert_eq!((code, text.contains("the target is in use")), (78, true));

    move_to(&mut t, target).await;
    ann.click(&board, "Correct")
        .await
        .public()
        .says("Your number is 50");
    ann.slash("/stats")
        .await
        .public()
        .says("Daily\n1 game")
        .says("1 game · 1 found");
}

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn a_file_of_release_0_1_0_is_copied_as_it_is() {
    let (mut t, target) = both().await;
    let (old, file) = (
        include_bytes!("../fixtures/0.1.0/sqlite.db"),
        t.folder.path().join("hilo.db"),
    );
    fs::write(&file, old).unwrap();
    assert_eq!(copy(&t, &target).await.0, 0);
    assert!(fs::read(file).unwrap() == old);
    move_to(&mut t, target).await;
    t.user(7)
        .slash("/stats")
        .await
        .public()
        .says("Daily\n1 game · 1 win");
}

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn a_copy_that_fails_leaves_the_target_empty() {
    let (mut t, target) = both().await;
    t.start().await;
    ace(&t, &t.user(1)).await;
    t.stop().await;
    t.db.execute("UPDATE standings SET points = 'many'").await;
    let (code, text) = copy(&t, &target).await;
    assert_eq!(
        (code, text.contains("nothing was copied: in standings")),
        (1, true),
        "{text}"
    );
    assert_eq!(target.texts(TABLES).await, [""; 0]);
}

#[tokio::test]
async fn a_wrong_source_or_target_is_named() {
    let t = Table::empty().await;
    let (nowhere, file) = (
        "postgres://ann:hunter2@127.0.0.1:1/hilo",
        "sqlite://hilo.db",
    );
    for (from, to, code, cause) in [
        (file, file, 2, "--to must be postgres://"),
        (nowhere, nowhere, 78, "has to name the SQLite file"),
        (file, nowhere, 78, "does not exist, or holds nothing"),
    ] {
        let (status, text) = hilo(
            &t,
            &["copy-database", "--to", to],
            &[("HILO_DATABASE_URL", from)],
        )
        .await;
        assert_eq!(
            (status, text.lacks("hunter2").contains(cause)),
            (code, true),
            "{text}"
        );
    }
}
