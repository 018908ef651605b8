//! Settings, `hilo check`, and registering the commands.

use std::fs;
use std::time::Duration;

use crate::stand_in::{APPLICATION, SERVER, TOKEN};
use crate::table::{HILO, Says, Table};

/// Runs `hilo` with no setting in its environment but the stand-in's address and `env`.
pub async fn hilo(t: &Table, args: &[&str], env: &[(&str, &str)]) -> (i32, String) {
    let mut command = crate::harness::Process::command(HILO, t.folder.path(), &t.discord);
    command
        .env_remove("DISCORD_TOKEN")
        .envs(env.iter().copied())
        .args(args);
    let output = tokio::time::timeout(Duration::from_secs(10), command.output())
        .await
        .unwrap()
        .unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    text.lacks(TOKEN);
    (output.status.code().unwrap(), text)
}

pub fn write(t: &Table, name: &str, content: impl AsRef<[u8]>) {
    fs::write(t.folder.path().join(name), content).unwrap();
}

#[tokio::test]
async fn the_example_works_as_copied_and_with_every_setting_switched_on() {
    let t = Table::empty().await;
    let example = include_str!("../../config.example.toml");
    let switched_on = example
        .replace("https://discord.com", &t.discord.url)
        .replace("\n# ", "\n## ")
        .replace("\n#", "\n");
    assert_eq!(
        switched_on
            .lines()
            .filter(|line| !line.starts_with('#') && line.contains(" = "))
            .count(),
        12
    );
    for config in [example, &switched_on] {
        write(&t, "config.toml", config);
        let (code, text) = hilo(&t, &["check"], &[("DISCORD_TOKEN", TOKEN)]).await;
        text.says("token from DISCORD_TOKEN")
            .says("Token: ok")
            .says("hilo.db will be set up")
            .says(&format!("client_id={APPLICATION}"));
        assert_eq!(code, 0);
    }
    assert!(!t.folder.path().join("hilo.db").exists());
    assert_eq!((t.calls("PUT"), t.discord.state().identifies), (0, 0));
}

#[tokio::test]
async fn a_token_works_however_it_was_pasted_or_saved() {
    let t = Table::empty().await;
    for pasted in [
        "\"{}\"",
        "'{}'",
        "  {}  ",
        "Bot {}",
        "\"Bot {}\"",
        "bot '{}'",
        "{}\r\n",
        "“{}”",
    ] {
        let pasted = pasted.replace("{}", TOKEN);
        assert_eq!(
            hilo(&t, &["check"], &[("DISCORD_TOKEN", &pasted)]).await.0,
            0,
            "{pasted}"
        );
    }
    let utf16 = |text: String| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    for (name, content) in [
        (
            "config.toml",
            format!("\u{feff}token = \" Bot {TOKEN}\"\r\n").into_bytes(),
        ),
        (
            "config.toml",
            format!("token\u{a0}= \"{TOKEN}\"").into_bytes(),
        ),
        (
            "config.toml",
            utf16(format!("\u{feff}token = '{TOKEN}'\r\n")),
        ),
        (
            ".env",
            format!("\u{feff}DISCORD_TOKEN=Bot {TOKEN}\r\nOTHER=1\r\n").into_bytes(),
        ),
        (
            ".env",
            utf16(format!(
                "\u{feff}export DISCORD_TOKEN = \"{TOKEN}\" # mine\r\n"
            )),
        ),
    ] {
        write(&t, name, content);
        let (code, text) = hilo(&t, &["check"], &[]).await;
        assert_eq!(code, 0, "{text}");
        fs::remove_file(t.folder.path().join(name)).unwrap();
    }
}

#[tokio::test]
async fn bytes_that_are_not_utf_8_are_refused_in_a_value_and_harmless_in_a_comment() {
    let t = Table::empty().await;
    let check = async || hilo(&t, &["check"], &[("DISCORD_TOKEN", TOKEN)]).await;
    write(
        &t,
        "config.toml",
        b"# donn\xe9es\ndatabase_url = \"sqlite://games.db\" # \xe9",
    );
    check().await.1.says("SQLite file games.db");
    write(
        &t,
        "config.toml",
        b"\ndatabase_url = \"sqlite://donn\xe9es.db\"",
    );
    let (code, text) = check().await;
    text.says("config.toml:2: database_url holds bytes that are not UTF-8");
    assert_eq!(code, 78);
    write(
        &t,
        ".env",
        b"OTHER=\xe9\nHILO_DATABASE_URL=sqlite://donn\xe9es.db",
    );
    check()
        .await
        .1
        .says(".env:2: HILO_DATABASE_URL holds bytes that are not UTF-8");
    write(&t, ".env", "HILO_DATABASE_URL=sqlite://données.db");
    check().await.1.says("SQLite file données.db");
}

#[tokio::test]
async fn mistakes_name_the_file_the_line_and_the_fix_but_never_the_token() {
    let t = Table::empty().await;
    for (name, line, message) in [
        (
            "config.toml",
            "tokn = \"{}\"",
            "config.toml:2: unknown setting `tokn`; did you mean `token`?",
        ),
        (
            "config.toml",
            "DISCORD_TOKEN = \"{}\"",
            "did you mean `token`?",
        ),
        (
            "config.toml",
            "\"{}\" = 1",
            "config.toml:2: unknown setting; the settings are token,",
        ),
        ("config.toml", "token = {}", "config.toml:2: "),
        (
            "config.toml",
            "idle_timeout = \"{}\"",
            "config.toml:2: idle_timeout must be a time",
        ),
        (
            "config.toml",
            "rate_limit = -1",
            "config.toml:2: rate_limit must be a whole number",
        ),
        (
            "config.toml",
            "shards = \"4/4\"",
            "config.toml:2: shards must be like \"0-1/4\"",
        ),
        (
            "config.toml",
            "log_level = \"trace\"",
            "config.toml:2: log_level must be error,",
        ),
        (
            "config.toml",
            "listen = 9100",
            "config.toml:2: listen must be an address and a port",
        ),
        (
            "config.toml",
            "database_url = \"postgres://me:1/{}@127.0.0.1/db\"",
            "percent-encoded",
        ),
        (".env", "{}", ".env:2: write each setting as NAME=value"),
        (
            ".env",
            "HILO_SHARD=0/1",
            ".env:2: unknown setting `HILO_SHARD`; did you mean `HILO_SHARDS`?",
        ),
        (
            ".env",
            "HILO_LOG_FORMAT={}",
            ".env:2: HILO_LOG_FORMAT must be text or json",
        ),
    ] {
        write(
            &t,
            name,
            format!("# A comment\n{}\n", line.replace("{}", TOKEN)),
        );
        let (code, text) = hilo(&t, &[], &[]).await;
        assert_eq!((code, text.contains(message)), (78, true), "{text}");
        fs::remove_file(t.folder.path().join(name)).unwrap();
    }
}

#[tokio::test]
async fn a_misspelt_variable_is_named_and_other_programs_variables_are_left_alone() {
    let t = Table::empty().await;
    let check = async |name| hilo(&t, &["check"], &[("DISCORD_TOKEN", TOKEN), (name, "1")]).await;
    let (code, text) = check("HILO_DATABSE_URL").await;
    text.says("unknown setting `HILO_DATABSE_URL`; did you mean `HILO_DATABASE_URL`?");
    assert_eq!(code, 78);
    // Kubernetes sets these for a service called hilo.
    for name in ["HILO_PORT", "HILO_SERVICE_HOST"] {
        assert_eq!(check(name).await.0, 0);
    }
}

#[tokio::test]
async fn a_missing_or_rejected_token_ends_the_start_at_once() {
    let t = Table::empty().await;
    write(&t, "config.toml.txt", format!("token = \"{TOKEN}\""));
    let (code, text) = hilo(&t, &[], &[]).await;
    text.says("discord.com/developers")
        .says("`hilo play secret` needs no token")
        .says("rename it to config.toml");
    assert_eq!(code, 78);
    for command in ["run", "check"] {
        let (code, text) = hilo(&t, &[command], &[("DISCORD_TOKEN", "not-the-one")]).await;
        text.says("Discord rejected the token").lacks("not-the-one");
        assert_eq!(code, 78);
    }
    assert_eq!(
        hilo(&t, &["--config", "nowhere.toml"], &[]).await,
        (78, "hilo: nowhere.toml: there is no such file\n".into())
    );
}

#[tokio::test]
async fn the_environment_wins_over_dotenv_and_that_over_the_file_whose_paths_start_at_its_folder() {
    let t = Table::empty().await;
    fs::create_dir(t.folder.path().join("etc")).unwrap();
    write(
        &t,
        "etc/hilo.toml",
        format!("token = \"{TOKEN}\"\ndatabase_url = \"sqlite://file.db\""),
    );
    let args = ["check", "--config", "etc/hilo.toml"];
    hilo(&t, &args, &[]).await.1.says("SQLite file etc/file.db");
    write(&t, ".env", "HILO_DATABASE_URL=sqlite://dotenv.db");
    hilo(&t, &args, &[]).await.1.says("SQLite file dotenv.db");
    hilo(&t, &args, &[("HILO_DATABASE_URL", "sqlite://env.db")])
        .await
        .1
        .says("SQLite file env.db");
    hilo(&t, &args, &[("HILO_DATABASE_URL", "sqlite://no/such.db")])
        .await
        .1
        .says("folder does not exist");
}

#[tokio::test]
async fn check_covers_the_database_and_keeps_its_password_out() {
    let t = Table::new().await;
    let check = async |url: &str| {
        hilo(
            &t,
            &["check"],
            &[("DISCORD_TOKEN", TOKEN), ("HILO_DATABASE_URL", url)],
        )
        .await
    };
    check(&t.db.url)
        .await
        .1
        .says("Database: ok")
        .lacks("will be set up");
    // The stand-in's port answers, but not as PostgreSQL.
    let (code, text) = check(&t.discord.url.replace("http://", "postgres://hilo:hunter2@")).await;
    text.says("cannot use the PostgreSQL database hilo at 127.0.0.1")
        .lacks("hunter2");
    assert_eq!(code, 1);
}

pub fn names(t: &Table, server: Option<u64>) -> Vec<String> {
    let commands = t
        .discord
        .state()
        .commands
        .get(&server)
        .cloned()
        .unwrap_or_default();
    commands
        .iter()
        .map(|command| command["name"].as_str().unwrap().to_owned())
        .collect()
}

#[tokio::test]
async fn commands_are_registered_once_and_help_names_them_all() {
    let mut t = Table::new().await;
    t.bot().log().says(&format!(
        "https://discord.com/oauth2/authorize?client_id={APPLICATION}&scope=bot"
    ));
    t.restart().await;
    assert_eq!(t.calls("PUT /applications"), 1);
    let all = [
        "guess-my-number",
        "three-guesses",
        "secret",
        "daily",
        "duel",
        "stats",
        "forget-me",
        "help",
        "leaderboard",
        "contest",
        "rounds",
        "server",
    ];
    assert_eq!(names(&t, None), all);
    let help = t.host().slash("/help").await.private();
    assert!(
        all.iter()
            .all(|name| *name == "help" || help.text().contains(&format!("`/{name}")))
    );

    let contest = t.discord.state().commands[&None][9].clone();
    let reach = [
        "default_member_permissions",
        "integration_types",
        "contexts",
    ]
    .map(|key| contest[key].to_string());
    assert_eq!(reach, ["\"32\"", "[0]", "[0]"]);
}

#[tokio::test]
async fn without_user_install_commands_are_for_servers_only() {
    let mut t = Table::empty().await;
    t.discord.state().user_install = false;
    t.start().await;
    t.bot().log().says("user install is off");
    t.user(1).slash("/help").await.private();
}

#[tokio::test]
async fn a_test_server_gets_the_commands_instead_and_can_be_cleared() {
    let server = SERVER.to_string();
    let t = Table::with(&[("HILO_TEST_SERVER", &server)]).await;
    assert_eq!(
        (names(&t, Some(SERVER)).len(), names(&t, None).len()),
        (12, 0)
    );
    let env = |server| [("DISCORD_TOKEN", TOKEN), ("HILO_TEST_SERVER", server)];
    assert_eq!(hilo(&t, &["clear-commands"], &env(&server)).await.0, 0);
    assert_eq!(names(&t, Some(SERVER)).len(), 0);
}
