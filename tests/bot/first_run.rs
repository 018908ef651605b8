//! `hilo setup`, and a bare `hilo` with no token.

use std::fs;
use std::process::Stdio;

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::Child;

use crate::harness::until;
use crate::setup::{hilo, write};
use crate::stand_in::{Fault, TOKEN, may};
use crate::table::{HILO, Says, Table};

fn config(t: &Table) -> String {
    fs::read_to_string(t.folder.path().join("config.toml")).unwrap()
}

/// `hilo` at a terminal, which `script` provides.
struct Terminal {
    child: Child,
    shown: String,
}

impl Terminal {
    fn open(t: &Table, args: &str) -> Self {
        let mut script = t.command("script");
        script
            .args(["-qec", &format!("exec '{HILO}' {args}"), "/dev/null"])
            .env_remove("DISCORD_TOKEN");
        let child = script
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Self {
            child,
            shown: String::new(),
        }
    }

    async fn expect(&mut self, words: &str) {
        let from = self.shown.len();
        while !self.shown[from..].ends_with(words) {
            let byte = self.child.stdout.as_mut().unwrap().read_u8().await;
            self.shown.push(
                byte.unwrap_or_else(|_| panic!("no {words:?} in {}", self.shown))
                    .into(),
            );
        }
    }

    async fn answer(&mut self, question: &str, typed: &str) {
        self.expect(question).await;
        // The echo is switched off just after the question is shown.
        tokio::time::sleep(std::time::Duration::from_millis(200)).await;
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(format!("{typed}\n").as_bytes())
            .await
            .unwrap();
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_bare_hilo_at_a_terminal_sets_itself_up_and_then_runs() {
    let mut t = Table::empty().await;
    t.env.push(("HILO_CHAT", String::new()));
    t.discord.state().user_install = false;
    t.discord.state().content_switch = false;
    let mut terminal = Terminal::open(&t, "");
    terminal.answer("Set Hilo up now? [Y/n]", "").await;
    terminal
        .answer("(it stays hidden):", "the.client-secret")
        .await;
    terminal.expect("Discord rejected the token").await;
    terminal
        .answer("(it stays hidden):", &format!(" Bot {TOKEN} "))
        .await;
    terminal.answer("guess by typing? [y/N]", "sure").await;
    terminal.answer("y or n. [y/N]", "Y").await;
    terminal.answer("set that up for you? [Y/n]", "yes").await;
    terminal.expect("is connected").await;
    terminal
        .shown
        .says("Invite the bot with https://")
        .lacks(TOKEN)
        .lacks("client-secret");
    t.host()
        .slash("/rounds start max:5")
        .await
        .private()
        .says("by typing a number");
    config(&t).says("\nchat = true\n").says("#rate_limit");
    assert!(t.discord.state().user_install);

    terminal
        .child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(b"\x03")
        .await
        .unwrap();
    until(async || t.discord.state().connected().is_empty().then_some(())).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn without_consent_the_application_stays_as_it_is() {
    let t = Table::empty().await;
    write(
        &t,
        "config.toml",
        format!("token = '{TOKEN}'\nchat = true # typed\n"),
    );
    let mut terminal = Terminal::open(&t, "setup");
    terminal
        .answer("keep the one that is set (it stays hidden):", "")
        .await;
    terminal.answer("guess by typing? [Y/n]", "n").await;
    terminal.answer("for you? [Y/n]", "n").await;
    terminal.expect("Invite the bot with").await;
    assert!(terminal.child.wait().await.unwrap().success());
    assert_eq!(
        config(&t),
        format!("token = \"{TOKEN}\"\nchat = false # typed\n")
    );
    assert_eq!(t.calls("PATCH"), 0);
}

#[tokio::test]
async fn with_yes_it_asks_nothing_and_keeps_what_is_in_the_file() {
    let t = Table::empty().await;
    write(
        &t,
        "config.toml",
        "\u{feff}# Ours\r\nrate_limit = 7 # gentle\r\ntoken = \"old\"\r\n",
    );
    let (code, text) = hilo(&t, &["setup", "--yes"], &[("DISCORD_TOKEN", TOKEN)]).await;
    assert_eq!((code, text.contains("oauth2/authorize")), (0, true));
    assert_eq!(
        config(&t),
        format!("# Ours\nrate_limit = 7 # gentle\ntoken = \"{TOKEN}\"\n")
    );
    #[cfg(unix)]
    {
        let mode = fs::metadata(t.folder.path().join("config.toml"))
            .unwrap()
            .permissions();
        assert_eq!(
            std::os::unix::fs::PermissionsExt::mode(&mode) & 0o777,
            0o600
        );
    }
    let permissions = may::VIEW | may::SEND | may::EMBED | may::SEND_IN_THREADS | may::MANAGE_ROLES;
    let install = |scopes, bits| json!({ "oauth2_install_params": { "scopes": scopes, "permissions": bits } });
    let installs = json!({
        "0": install(json!(["applications.commands", "bot"]), permissions),
        "1": install(json!(["applications.commands"]), 0),
    });
    assert_eq!(
        t.discord.state().application_changes,
        [json!({ "integration_types_config": installs })]
    );
    assert_eq!(hilo(&t, &["check"], &[]).await.0, 0);
}

#[tokio::test]
async fn what_goes_wrong_is_named_and_a_bad_token_writes_nothing() {
    let t = Table::empty().await;
    for (args, token, code, cause) in [
        (&["setup"][..], TOKEN, 2, "hilo setup --yes"),
        (&["setup", "--yes"], "", 78, "set DISCORD_TOKEN first"),
        (&["setup", "--yes"], "wrong", 78, "rejected the token"),
        (
            &["setup", "--yes", "--config", "no/such.toml"],
            TOKEN,
            1,
            "cannot write no/such.toml",
        ),
        (&[], "", 78, "no bot token is set"),
    ] {
        let (status, text) = hilo(&t, args, &[("DISCORD_TOKEN", token)]).await;
        assert_eq!((status, text.contains(cause)), (code, true), "{text}");
    }
    assert!(!t.folder.path().join("config.toml").exists());
    t.discord.fail("PATCH", Fault::Refuse(403, 50001), 1);
    let (code, text) = hilo(&t, &["setup", "--yes"], &[("DISCORD_TOKEN", TOKEN)]).await;
    assert_eq!((code, text.contains("do that in the Portal")), (1, true));
    config(&t).says(TOKEN);
}

#[tokio::test]
async fn completions_and_the_manual_name_every_command() {
    let t = Table::empty().await;
    for args in [
        &["man"][..],
        &["completions", "bash"],
        &["completions", "zsh"],
    ] {
        let text = hilo(&t, args, &[]).await.1.replace("\\-", "-");
        text.says("copy-database")
            .says("--yes")
            .says("three-guesses")
            .says("--limit");
    }
}
