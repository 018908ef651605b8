//! Who reads what in which language.

use std::process::Stdio;

use tokio::io::AsyncWriteExt;

use crate::stand_in::{LOCALES, Place, User};
use crate::stored::release_0_1_0;
use crate::table::{HILO, Says, Table};

fn speaking(user: User, locale: &'static str) -> User {
    user.with(|user| user.locale = locale)
}

/// Returns a one-line message as a catalogue has it, or `None` if the catalogue lacks the message.
fn translation(locale: &str, id: &str) -> Option<String> {
    let path = format!("{}/locales/{locale}/hilo.ftl", env!("CARGO_MANIFEST_DIR"));
    let file = std::fs::read_to_string(path).unwrap();
    file.lines()
        .find_map(|line| line.strip_prefix(&format!("{id} = ")))
        .map(String::from)
}

/// Returns what a player reads for a one-line message: its translation, or else the English.
fn words(locale: &str, id: &str) -> String {
    translation(locale, id).unwrap_or_else(|| translation("en-US", id).unwrap())
}

#[tokio::test]
async fn a_private_answer_and_an_own_game_are_in_the_players_language() {
    let t = Table::new().await;
    t.host()
        .slash("/server language language:fr")
        .await
        .private();
    let ann = speaking(t.user(1), "de");
    let board = ann.slash("/guess-my-number max:99999").await.public();
    let board = ann
        .click(board.says("50.000"), &words("de", "button-higher"))
        .await
        .public();
    let refused = speaking(t.user(2), "hi")
        .click(&board, &words("de", "button-lower"))
        .await;
    let refusal = refused.private().text();
    let is_in_hindi = refusal.contains(|c| ('ऀ'..='ॿ').contains(&c));
    assert_eq!(is_in_hindi, translation("hi", "not-your-game").is_some());
    ann.slash("/secret start solo:True")
        .await
        .public()
        .says(&words("de", "first-guess-title"));
    speaking(ann.clone(), "ja")
        .slash("/daily")
        .await
        .private()
        .says(&words("ja", "first-guess-title"));
    ann.slash("/daily")
        .await
        .private()
        .says(&words("de", "first-guess-title"));
    speaking(t.user(3), "ar")
        .slash("/help")
        .await
        .private()
        .says("How to play");
}

#[tokio::test]
async fn what_is_shared_is_in_the_chosen_language_or_else_the_servers_or_else_the_starters() {
    let t = Table::new().await;
    let started = async |channel, server_locale| {
        let ann = t
            .user(1)
            .with(|it| (it.locale, it.server_locale, it.channel) = ("de", server_locale, channel));
        (
            ann.slash("/secret start").await.public(),
            ann.slash("/stats").await.public(),
        )
    };
    let assert_in = async |locale, channel, server_locale| {
        let (board, stats) = started(channel, server_locale).await;
        board.says(&words(locale, "first-guess-title"));
        stats.says(&words(locale, "stats-empty"));
    };
    assert_in("de", 1, "en-US").await;
    assert_in("fi", 2, "fi").await;
    t.host()
        .slash("/server language language:pt_br")
        .await
        .private()
        .says("Português do Brasil");
    assert_in("pt-BR", 3, "fi").await;
    t.host()
        .slash("/server show")
        .await
        .private()
        .says("Português do Brasil");
    t.host()
        .slash("/server language language:Klingon")
        .await
        .private()
        .says("don't know that");
    t.host()
        .slash("/server language language:\"english, us\"")
        .await
        .private();
    assert_in("en-US", 4, "fi").await;
    t.host()
        .slash("/server language language:Automatic")
        .await
        .private()
        .says("server's own");
    assert_in("de", 5, "en-US").await;

    let in_dm = t
        .user(1)
        .with(|ann| (ann.locale, ann.place, ann.channel) = ("ru", Place::BotDm, 6));
    in_dm
        .slash("/duel")
        .await
        .public()
        .says(&words("ru", "duel-title"));
}

#[tokio::test]
async fn a_game_keeps_its_language_whoever_clicks_and_in_what_is_posted_later() {
    let mut t = Table::new().await;
    let (host, bob) = (speaking(t.host(), "de"), speaking(t.user(2), "fr"));
    let elsewhere = |user: &User| user.with(|user| user.channel = 1);
    let board = elsewhere(&host).slash("/secret start max:1").await.public();
    host.slash("/rounds start max:1").await.private();
    host.slash("/server daily").await.private();
    t.posted(&words("de", "daily-post-text")).await;
    host.slash("/server language language:ja").await.private();
    t.restart().await;

    elsewhere(&bob)
        .click(&board, "1")
        .await
        .public()
        .says(&words("de", "button-play-again"));
    let refusal = bob.slash("/secret guess number:2").await.private();
    if translation("fr", "out-of-range").is_some() {
        refusal.lacks("secret number");
    }
    bob.slash("/secret guess number:1").await.private();
    t.posted(&words("de", "rounds-unranked")).await;
    t.posted(&words("de", "rounds-round-over")).await;
    t.posted(&words("de", "first-guess-title")).await;
}

#[tokio::test]
async fn a_shared_game_of_release_0_1_0_stays_in_english() {
    let t = release_0_1_0("").await;
    speaking(t.host(), "de")
        .slash("/contest end")
        .await
        .private()
        .says(&words("de", "contest-ended"));
    t.posted("Contest over").await;
}

#[tokio::test]
async fn the_option_completes_from_the_languages_own_names() {
    let t = Table::new().await;
    let values = async |typed: &str| {
        let all = t
            .host()
            .suggestions(&format!("/server language language:{typed}"))
            .await;
        Vec::from_iter(all.into_iter().map(|(_, value)| value))
    };
    assert_eq!(values("").await.len(), 25);
    assert_eq!(
        [
            values("DEU").await,
            values("рус").await,
            values("日本").await
        ],
        [["de"], ["ru"], ["ja"]]
    );
    assert_eq!(values("espa").await, ["es-ES", "es-419"]);
    assert!(values("xyz").await.is_empty());
}

#[tokio::test]
async fn descriptions_and_choices_are_translated_and_names_are_not() {
    let t = Table::new().await;
    let commands = t.discord.state().commands[&None].clone();
    let leaderboard = commands
        .iter()
        .find(|command| command["name"] == "leaderboard")
        .unwrap();
    assert_eq!(
        leaderboard["description_localizations"]["th"].as_str(),
        translation("th", "leaderboard-about").as_deref()
    );
    for code in LOCALES.split(' ').filter(|code| !code.starts_with("en-")) {
        // A message that `es-419` lacks comes from `es-ES`.
        let catalogue = if code == "es-419" { "es-ES" } else { code };
        if translation(catalogue, "leaderboard-about").is_some() {
            assert!(
                leaderboard["description_localizations"][code].is_string(),
                "{code}"
            );
        }
    }
    let period = &leaderboard["options"][1];
    assert_eq!(
        period["description_localizations"]["fi"].as_str(),
        translation("fi", "leaderboard-period").as_deref()
    );
    assert_eq!(
        period["choices"][0]["name_localizations"]["de"].as_str(),
        translation("de", "leaderboard-period-today").as_deref()
    );
    assert!(
        period["name_localizations"]
            .as_object()
            .is_none_or(|names| names.is_empty())
    );
}

#[tokio::test]
async fn the_terminal_follows_lang_and_takes_the_same_letters() {
    let t = Table::empty().await;
    for (variables, locale, half) in [
        ([("LANG", "de_DE.UTF-8"), ("LC_ALL", "")], "de", "50.000"),
        (
            [("LANG", "de_DE.UTF-8"), ("LC_ALL", "nb_NO")],
            "no",
            "50\u{a0}000",
        ),
        ([("LANG", "zh_HK"), ("LC_ALL", "")], "zh-TW", "50,000"),
        ([("LANG", "C.UTF-8"), ("LC_ALL", "")], "en-US", "50,000"),
    ] {
        let mut command = t.command(HILO);
        command
            .args(["play", "guess-my-number", "--max", "99999"])
            .envs(variables);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let typed = format!("h\n{}\nc\nn\n", words(locale, "button-lower"));
        child
            .stdin
            .take()
            .unwrap()
            .write_all(typed.as_bytes())
            .await
            .unwrap();
        let shown = String::from_utf8(child.wait_with_output().await.unwrap().stdout).unwrap();
        shown
            .says(half)
            .says(&half.replace("50", "62").replace("000", "500"));
        shown.says(&words(locale, "terminal-play-again"));
    }
}

#[tokio::test]
async fn the_terminal_takes_a_languages_own_words_and_full_width_letters() {
    let t = Table::empty().await;
    for (locale, game, typed, games) in [
        ("de", "guess-my-number", "y\nJa\nc\nj\nc\nnein\nc\n", 3),
        ("el", "guess-my-number", "Αυτός!\nναι\nαυτός\nόχι\nc\n", 2),
        ("ja", "guess-my-number", "ｃ\nはい\nＣ\nｎ\nc\n", 2),
        ("fr", "secret --max 1", "1\noui\nquitter\n1\n", 1),
    ] {
        // The terminal knows a language's own words only if they are translated.
        let typed_ids = [
            "button-correct",
            "button-quit",
            "terminal-yes",
            "terminal-no",
        ];
        if typed_ids.iter().any(|id| translation(locale, id).is_none()) {
            continue;
        }

        let mut command = t.command(HILO);
        command
            .arg("play")
            .args(game.split(' '))
            .env("LC_ALL", locale);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(typed.as_bytes())
            .await
            .unwrap();
        let shown = String::from_utf8(child.wait_with_output().await.unwrap().stdout).unwrap();
        assert_eq!(
            shown.matches(&words(locale, "terminal-play-again")).count(),
            games,
            "{shown}"
        );
    }
}
