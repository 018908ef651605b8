//! Settings as people, systemd and containers really write them.

use std::fs;

use crate::setup::{hilo, write};
use crate::stand_in::TOKEN;
use crate::table::{Says, Table};

async fn check(t: &Table, env: &[(&str, &str)]) -> (i32, String) {
    hilo(t, &["check"], &[&[("DISCORD_TOKEN", TOKEN)], env].concat()).await
}

#[tokio::test]
async fn a_comment_that_the_environment_hands_over_is_named_for_every_setting() {
    let t = Table::empty().await;
    let token = format!("{TOKEN} # mine");
    for (name, value) in [
        ("HILO_DATABASE_URL", "sqlite://games.db # scores"),
        ("HILO_DATABASE_URL", "\"sqlite://games.db\"\t# scores"),
        ("HILO_RATE_LIMIT", "5 # a second"),
        ("HILO_LOG_LEVEL", " # off for now"),
        ("DISCORD_TOKEN", &token),
        ("DISCORD_TOKEN", "# paste it here"),
    ] {
        let (code, text) = check(&t, &[(name, value)]).await;
        assert_eq!(
            (code, text.contains(&format!("{name} has a comment"))),
            (78, true),
            "{text}"
        );
    }
    check(&t, &[("HILO_DATABASE_URL", "'sqlite://a #2.db'")])
        .await
        .1
        .says("file a #2.db");
}

#[tokio::test]
async fn dotenv_takes_a_quoted_hash_as_written_and_other_shells_ways_to_set() {
    let t = Table::empty().await;
    fs::create_dir(t.folder.path().join("bot #2")).unwrap();
    for (line, file) in [
        (
            r#"HILO_DATABASE_URL="sqlite://bot #2/games.db""#,
            "bot #2/games.db ",
        ),
        (
            "HILO_DATABASE_URL = 'sqlite://bot #2/games.db' # it's mine",
            "bot #2/games.db ",
        ),
        ("HILO_DATABASE_URL=sqlite://a#b.db # it's mine", "a#b.db "),
        ("set HILO_DATABASE_URL=sqlite://cmd.db", "cmd.db "),
        (r#"SET "HILO_DATABASE_URL=sqlite://cmd.db""#, "cmd.db "),
        (r#"$env:HILO_DATABASE_URL = "sqlite://ps.db""#, "ps.db "),
        (r#"$env:HILO_DATABASE_URL = "sqlite://ps.db";"#, "ps.db "),
        (
            r#"set "HILO_DATABASE_URL=sqlite://cmd.db" # scores"#,
            "cmd.db ",
        ),
        (
            "HILO_DATABASE_URL=sqlite://a.db\nHILO_DATABASE_URL_FILE=nowhere\nDATABASE_URL=",
            "a.db ",
        ),
    ] {
        write(&t, ".env", line);
        check(&t, &[])
            .await
            .1
            .says(&format!("SQLite file {file}"))
            .lacks("Warning");
    }
    for (line, message) in [
        (
            "declare -x HILO_DATABASE_URL=sqlite://bash.db",
            "Warning: .env:1 is skipped",
        ),
        ("database_url=sqlite://key.db", "Warning: .env:1 is skipped"),
        (r#"HILO_DATABASE_URL="sqlite://bot #2.db"#, "never closed"),
        (
            "HILO_DATABASE_URL=sqlite://a.db# scores",
            "seems to have a comment",
        ),
        (
            "HILO_DATABASE_URL=sqlite://a.db ; scores",
            "seems to have a comment",
        ),
        (
            "HILO_DATABASE_URL_FIL=url",
            "did you mean `HILO_DATABASE_URL_FILE`",
        ),
    ] {
        write(&t, ".env", line);
        check(&t, &[]).await.1.says(message);
    }
}

#[tokio::test]
async fn a_backslash_in_double_quotes_is_named_whether_or_not_it_is_an_escape() {
    let t = Table::empty().await;
    for path in [r"C:\Users\ann\games.db", r"C:\temp\new.db"] {
        write(
            &t,
            "config.toml",
            format!("\ndatabase_url = \"sqlite://{path}\""),
        );
        let (code, text) = check(&t, &[]).await;
        text.says("config.toml:2")
            .says("backslash")
            .says("single quotes");
        assert_eq!(code, 78);
    }
}

#[tokio::test]
async fn database_url_alone_is_ignored_with_a_warning() {
    let mut t = Table::empty().await;
    let foreign = ("DATABASE_URL", "postgres://me:hunter2@127.0.0.1/other");
    let warning = "DATABASE_URL is ignored, so the games go to SQLite. To use that database, set HILO_DATABASE_URL";
    check(&t, &[foreign]).await.1.says(warning).lacks("hunter2");
    check(&t, &[foreign, ("HILO_DATABASE_URL", "sqlite://a.db")])
        .await
        .1
        .lacks("Warning");
    write(&t, ".env", "DATABASE_URL=x");
    t.env.push(("HILO_DATABASE_URL", String::new()));
    t.start().await;
    t.bot().log().says(&format!("WARN .env:1: {warning}"));
}

#[tokio::test]
async fn secrets_are_read_from_the_files_that_containers_hand_over() {
    let t = Table::empty().await;
    write(&t, "token", format!("{TOKEN}\n"));
    write(&t, "url", "sqlite://secret.db\n");
    let files = [
        ("DISCORD_TOKEN_FILE", "token"),
        ("HILO_DATABASE_URL_FILE", "url"),
    ];
    let (code, text) = hilo(&t, &["check"], &files).await;
    text.says("token from DISCORD_TOKEN_FILE")
        .says("SQLite file secret.db");
    assert_eq!(code, 0);
    let (code, text) = hilo(&t, &["check"], &[("DISCORD_TOKEN_FILE", TOKEN)]).await;
    assert_eq!(
        (
            code,
            text.contains("DISCORD_TOKEN_FILE names a file that cannot be read")
        ),
        (78, true)
    );
    check(&t, &[("HILO_DATABASE_URL_FIL", "url")])
        .await
        .1
        .says("is ignored; did you mean");
    check(&t, &[("DISCORD_TOKEN_FILE", "nowhere")])
        .await
        .1
        .says("Token: ok");
}

#[tokio::test]
async fn a_set_up_that_release_0_1_0_misread_keeps_running_on_its_data() {
    let fixture = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/0.1.0/sqlite.db"
    );
    type Env = &'static [(&'static str, &'static str)];
    let cases: [(&str, &[u8], Env); 5] = [
        (
            "games.db # scores",
            b"",
            &[("HILO_DATABASE_URL", "sqlite://games.db # scores")],
        ),
        (
            "bot",
            br#"HILO_DATABASE_URL="sqlite://bot #2/games.db""#,
            &[],
        ),
        ("hilo.db", b"set HILO_DATABASE_URL=sqlite://games.db", &[]),
        ("hilo.db", b"", &[("HILO_DATABASE_URL_FILE", "nowhere")]),
        (
            "donn\u{fffd}es.db",
            b"HILO_DATABASE_URL=sqlite://donn\xe9es.db",
            &[],
        ),
    ];
    for (misread, dotenv, env) in cases {
        let t = Table::empty().await;
        fs::copy(fixture, t.folder.path().join(misread)).unwrap();
        write(&t, ".env", dotenv);
        let (code, text) = check(&t, env).await;
        text.says(&format!("Database: ok, SQLite file {misread}\n"))
            .says("0.1.0 misread it");
        assert_eq!(code, 0);
    }
    // A path that was read right all along wins over the default, and needs no warning.
    let t = Table::empty().await;
    for name in ["hilo.db", "games.db"] {
        fs::copy(fixture, t.folder.path().join(name)).unwrap();
    }
    check(&t, &[("HILO_DATABASE_URL", "sqlite://games.db")])
        .await
        .1
        .says("file games.db")
        .lacks("Warning");
}

#[tokio::test]
async fn a_default_file_that_this_release_made_does_not_overrule_a_setting() {
    let mut t = Table::with(&[("HILO_DATABASE_URL", ""), crate::table::GATEWAY]).await;
    t.stop().await;
    write(&t, ".env", "set HILO_DATABASE_URL=sqlite://games.db");
    check(&t, &[])
        .await
        .1
        .says("SQLite file games.db")
        .lacks("Warning");
}
