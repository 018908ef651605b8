//! Plays one of each board. With `HILO_TEST_GALLERY` set to a folder, saves them there in each
//! language: as text, and as JSON for any renderer of Discord messages to draw.

use std::borrow::Cow;

use futures_util::StreamExt;
use serde_json::Value;

use super::World;
use super::catalogue::ENGLISH;
use super::stand_in::{Message, User, may, role};
use crate::commands;
use crate::i18n::{Language, Locale};

/// The made-up language: English, with each letter swapped for its full-width form.
fn made_up(text: &str) -> Cow<'_, str> {
    let wide = |c: char| char::from_u32(c as u32 + 0xfee0).filter(|_| c.is_ascii_alphabetic());
    text.chars().map(|c| wide(c).unwrap_or(c)).collect()
}

struct Gallery {
    w: World,
    alice: User,
    /// Finds a button by its English label.
    lang: Language,
    /// Whether players have the longest names that there are.
    long_names: bool,
    shown: Vec<Message>,
    modals: Vec<Value>,
}

impl Gallery {
    /// What a button that has this label in English shows.
    fn label(&self, english: &str) -> String {
        let id = |line: &'static str| line.strip_suffix(english)?.strip_suffix(" = ");
        let id = ENGLISH
            .lines()
            .filter(|line| line.starts_with("button-"))
            .find_map(id);
        id.map_or(english.into(), |id| self.lang.get(id))
    }

    fn speaking(&self, user: User) -> User {
        user.with(|user| {
            user.locale = self.alice.locale;
            user.nick = self
                .long_names
                .then(|| format!("{}{}", user.id % 10, "_😀".repeat(15)));
        })
    }

    fn user(&self, n: u64) -> User {
        self.speaking(self.w.user(n))
    }

    async fn slash(&mut self, user: &User, line: &str) -> Message {
        self.w.wait("1s");
        self.shown.push(user.slash(line).await.message());
        self.shown.last().unwrap().clone()
    }

    /// Presses the button that has this label in English, or types it in as a guess.
    async fn press(&mut self, user: &User, board: &Message, label: &str) -> Message {
        let find = |label| board.labels().into_iter().find(|&s| s == self.label(label));
        let reply = match find(label) {
            Some(shown) => user.click(board, shown).await,
            None => {
                let opened = user.click(board, find("Guess").expect(label)).await;
                self.modals.extend(opened.modal.clone());
                user.submit(&opened, board, label).await
            }
        };
        reply.message()
    }

    /// The same, and keeps the reply for the gallery.
    async fn show(&mut self, user: &User, board: &Message, label: &str) -> Message {
        let reply = self.press(user, board, label).await;
        self.shown.push(reply.clone());
        reply
    }

    /// Starts a game, presses each of `labels`, and keeps the last board. `+2` stands for the
    /// number two above the secret.
    async fn play(&mut self, line: &str, labels: &str) -> Message {
        let alice = self.alice.clone();
        let mut board = self.slash(&alice, line).await;
        for label in labels.split_terminator(' ') {
            let label = match label.starts_with(['+', '-']) {
                true => (self.w.db.secret().await + label.parse::<i64>().unwrap()).to_string(),
                false => label.replace('_', " "),
            };
            self.shown.pop();
            board = self.show(&alice, &board, &label).await;
        }
        board
    }

    async fn where_the_bot_guesses(&mut self) {
        let replaced = self.play("/guess-my-number", "Higher Lower").await;
        for (line, labels) in [
            ("/guess-my-number max:3", "Higher Lower"),
            ("/guess-my-number max:1 lies:1", "Higher Higher"),
            ("/guess-my-number max:1", "Lower"),
            ("/guess-my-number lies:1", "Higher Lower"),
            (
                "/guess-my-number lies:1",
                "Higher Lower Lower Lower Correct",
            ),
            ("/guess-my-number lies:1", "Higher Correct"),
            ("/guess-my-number max:999999999999999", "Higher Lower Lower"),
            ("/guess-my-number", "Higher Quit"),
            ("/three-guesses max:1000000000", "Higher Lower"),
            ("/three-guesses max:1000000000", "Higher Lower Wrong"),
            ("/three-guesses", "Correct"),
        ] {
            self.play(line, labels).await;
        }
        self.show(&self.user(2), &replaced, "Higher").await;
        self.show(&self.alice.clone(), &replaced, "Higher").await;
    }

    async fn where_players_guess(&mut self) {
        let (alice, bob) = (self.alice.clone(), self.user(2));
        for (line, labels) in [
            ("/secret start", "+10 -2 +3"),
            ("/secret start lies:1", "-1"),
            ("/secret start max:100 lies:1", "-9 +7 +5 -3 +2"),
            ("/secret start max:999999999999999", "-9 +6"),
            ("/secret start max:1000", "abc"),
            ("/secret start max:1000", "2000"),
            ("/secret start max:1000", "+1 +2"),
        ] {
            self.play(line, labels).await;
        }
        for (user, line) in [
            (&bob, "start"),
            (&bob, "stop"),
            (&alice, "stop"),
            (&alice, "stop"),
        ] {
            self.slash(user, &format!("/secret {line}")).await;
        }
        self.play(
            "/secret start min:-9007199254740991 max:9007199254740991 solo:True",
            "",
        )
        .await;
        self.play("/secret start max:1000 solo:True", "+0").await;
        self.play("/secret start max:1000", "-50 +0").await;
        let lost = self.play("/secret start max:1000 limit:2", "-1 +1").await;
        self.show(&alice, &lost, "Review").await;

        let mut shared = self.play("/secret start max:1000 limit:3", "-7").await;
        let secret = self.w.db.secret().await;
        for (n, off) in [(2, 9), (3, -3), (2, 4), (2, 2), (3, 0)] {
            self.shown.pop_if(|_| off != 0);
            shared = self
                .show(&self.user(n), &shared, &(secret + off).to_string())
                .await;
        }
        self.show(&alice, &shared, "Review").await;

        self.play("/daily", "").await;
        let daily = self.play("/daily", "+3 -3 +2 -2 +1 -1 +0").await;
        for label in ["Review", "Share", "Share"] {
            self.show(&alice, &daily, label).await;
        }
    }

    async fn duels(&mut self) {
        let (alice, bob) = (self.alice.clone(), self.user(2));
        self.play("/duel", "Cancel").await;
        self.play("/duel", "").await;
        self.play("/duel", "Play_the_bot 10 Resign").await;
        let challenge = self.play(&format!("/duel opponent:{}", bob.id), "").await;
        let mut board = self.show(&bob, &challenge, "Accept").await;
        self.show(&bob, &board, "Claim the win").await;
        for (turn, user) in [&alice, &bob].into_iter().cycle().enumerate() {
            let keys: Vec<_> = board
                .labels()
                .into_iter()
                .filter(|it| it.parse::<u8>().is_ok())
                .collect();
            let Some(key) = keys.get(keys.len() / 2) else {
                break;
            };
            board = self.press(user, &board, key).await;
            self.shown.extend((turn == 2).then(|| board.clone()));
        }
        self.shown.push(board.clone());
        self.show(&bob, &board, "Review").await;
        let rematch = self.show(&bob, &board, "Rematch").await;
        self.show(&alice, &rematch, "Decline").await;
    }

    async fn a_contest(&mut self) {
        let (host, all) = (
            self.speaking(self.w.host()),
            self.w.discord.state().bot_permissions,
        );
        self.w.discord.state().bot_permissions = may::MANAGE_ROLES;
        self.slash(&host, "/contest start max:10").await;
        self.w.discord.state().bot_permissions = all;
        let line = format!(
            "/contest start max:1000000000 hints:True prize:\"*★* №1\" role:{} min-account-age:7",
            role::WINNER
        );
        self.slash(&host, &line).await;
        let board = self
            .w
            .posted(|message| {
                message
                    .buttons()
                    .any(|(_, id)| id.contains(":ask:") && id.starts_with("1:c"))
            })
            .await;
        self.shown.push(
            self.w
                .posted(|message| message.title().starts_with("🔒"))
                .await,
        );
        self.shown.push(board.clone());
        let secret = self.w.db.secret().await;
        for (n, off) in [(1, -2), (2, 3), (3, -40), (4, 9)] {
            self.press(&self.user(n), &board, &(secret + off).to_string())
                .await;
        }
        self.show(&self.user(4), &board, &(secret - 5).to_string())
            .await;
        for line in [
            "/secret start",
            "/secret stop",
            "/secret guess number:1",
            "/contest end",
        ] {
            self.slash(&host, line).await;
        }
        self.shown.push(
            self.w
                .posted(|it| it.id > board.id && !it.pings.is_empty())
                .await,
        );
        self.w.wait("10s");
        let board = self
            .w
            .posted(|m| m.id == board.id && m.written.len() > 1)
            .await;
        self.shown.push(board.clone());
        self.show(&host, &board, "Verify").await;
    }

    async fn staff_tools(&mut self) {
        let (host, alice, bob) = (
            self.speaking(self.w.host()),
            self.alice.clone(),
            self.user(2),
        );
        self.slash(&host, "/contest reroll").await;
        self.show_posted(|message| message.pings == [bob.mention()] && message.labels().len() == 1)
            .await;
        self.slash(&host, "/contest status").await;

        let line = format!("/rounds start max:1000 prize:★ role:{}", role::WINNER);
        self.slash(&host, &line).await;
        let board = self
            .show_posted(|it| it.buttons().any(|(_, id)| id.starts_with("1:r:")))
            .await;
        let secret = self.w.db.secret().await;
        self.slash(&host, "/rounds hint").await;
        for _ in 0..2 {
            self.show(&bob, &board, &(secret + 7).to_string()).await;
        }
        self.slash(&host, "/server daily").await;
        self.show_posted(|it| {
            it.id > board.id && it.buttons().any(|(_, id)| id.ends_with("today"))
        })
        .await;
        for line in [
            "ban user:7",
            "language language:auto",
            "show",
            "reset board:rounds",
        ] {
            self.slash(&host, &format!("/server {line}")).await;
        }
        self.show(&alice, &board, &secret.to_string()).await;
        self.show_posted(|message| message.id > board.id && !message.pings.is_empty())
            .await;
        self.slash(&host, "/rounds stop").await;
        self.slash(&host, "/contest start max:5").await;
        for line in ["/contest edit prize:★", "/contest status", "/help"] {
            self.slash(&host, line).await;
        }
    }

    async fn show_posted(&mut self, wanted: impl Fn(&Message) -> bool) -> Message {
        self.shown.push(self.w.posted(wanted).await);
        self.shown.last().unwrap().clone()
    }

    async fn commands(&mut self) {
        for line in [
            "/stats",
            "/stats user:7",
            "/leaderboard",
            "/leaderboard board:contests period:all",
            "/help",
            "/guess-my-number min:200",
            "/guess-my-number max:5000 lies:1",
            "/secret start limit:0",
        ] {
            self.play(line, "").await;
        }
        for labels in ["", "Cancel", "Forget_me"] {
            self.play("/forget-me", labels).await;
        }
    }

    async fn of(load: fn(Locale) -> Language, locale: Locale, long_names: bool) -> Self {
        let w = World::with(load, commands::ALL).await;
        // Far from the turn of a second, so that no time on a board depends on the machine's speed.
        w.wait("900ms");
        let alice = w.user(1).with(|alice| alice.locale = locale.code());
        let (lang, shown, modals) = (load(locale), Vec::new(), Vec::new());
        let mut gallery = Self {
            alice,
            lang,
            long_names,
            w,
            shown,
            modals,
        };
        gallery.alice = gallery
            .user(1)
            .with(|it| it.nick = it.nick.take().or(Some("Ann".into())));
        gallery.where_the_bot_guesses().await;
        gallery.where_players_guess().await;
        gallery.duels().await;
        gallery.a_contest().await;
        gallery.staff_tools().await;
        gallery.commands().await;
        gallery
    }
}

/// Saves the boards if `HILO_TEST_GALLERY` asks for that, and gives them as text.
fn show(gallery: &Gallery, name: &str) -> String {
    let text = |message: &Message| {
        let who = if message.private_to.is_some() {
            "private"
        } else {
            "public"
        };
        format!("──── {who}\n{}\n", message.text())
    };
    let links = regex_lite::Regex::new(r"https://discord.com/channels/[\d/]+").unwrap();
    let text = links
        .replace_all(&String::from_iter(gallery.shown.iter().map(text)), "LINK")
        .into_owned();
    if let Some(folder) = std::env::var_os("HILO_TEST_GALLERY") {
        let payload = |message: &Message| {
            let mut payload = message.body.clone();
            payload["flags"] = if message.private_to.is_some() { 64 } else { 0 }.into();
            payload["author"] = serde_json::json!({ "username": "Hilo", "bot": true });
            payload
        };
        let json = Value::from_iter(gallery.shown.iter().map(payload)).to_string();
        let path = std::path::Path::new(&folder).join(name);
        std::fs::write(path.with_extension("json"), json).unwrap();
        std::fs::write(path.with_extension("txt"), &text).unwrap();
    }
    text
}

#[tokio::test]
async fn every_board_reads_as_it_should() {
    let gallery = Gallery::of(Language::load, Locale::default(), false).await;
    insta::assert_snapshot!(show(&gallery, "boards"));
}

/// The stand-in refuses whatever passes one of Discord's limits.
#[tokio::test]
async fn every_board_keeps_discords_limits_in_every_language() {
    let long_names = std::env::var_os("HILO_TEST_GALLERY").is_none();
    let check = async |locale: Locale| {
        let text = show(
            &Gallery::of(Language::load, locale, long_names).await,
            locale.code(),
        );
        assert!(
            !text.contains(['{', '}']),
            "a message of {} is left unfilled",
            locale.code()
        );
    };
    futures_util::stream::iter(Locale::all())
        .for_each_concurrent(4, check)
        .await;
}

/// Every text in `value` that a player can read.
fn texts<'a>(value: &'a Value, keys: &[&str]) -> Vec<&'a str> {
    match value {
        Value::Array(items) => items.iter().flat_map(|item| texts(item, keys)).collect(),
        Value::Object(fields) => {
            let within = |(key, value): (&String, &'a Value)| match value.as_str() {
                // A command's name is not translated, but a choice's is.
                _ if key == "choices" => texts(value, &["name"]),
                Some(text) => Vec::from_iter(keys.contains(&key.as_str()).then_some(text)),
                None => texts(value, keys),
            };
            fields.iter().flat_map(within).collect()
        }
        _ => Vec::new(),
    }
}

#[tokio::test]
async fn in_a_made_up_language_no_english_is_left() {
    let load = |_| {
        let language = Language::load(Locale::default());
        language.with_bundles_mut(|bundle| bundle.set_transform(Some(made_up)));
        language
    };
    let gallery = Gallery::of(load, Locale::default(), false).await;

    let messages: Vec<_> = gallery.shown.iter().map(Message::text).collect();
    let commands = Value::from(gallery.w.discord.state().commands[&None].clone());
    let modals = Value::from(gallery.modals.clone());
    let described = texts(&commands, &["description"]);
    let asked = texts(&modals, &["title", "label", "placeholder"]);
    assert!(described.len() > 30 && !asked.is_empty());
    for text in messages
        .iter()
        .map(String::as_str)
        .chain(described)
        .chain(asked)
    {
        // What stands in backticks is for typing: a command, an option or a hash.
        let unlinked: Vec<_> = text
            .split(' ')
            .filter(|it| !it.starts_with("https://"))
            .collect();
        let prose: String = unlinked
            .join(" ")
            .replace("Player", "")
            .replace("Ann", "")
            .replace("<t:", "")
            .replace(":R>", "")
            .replace(":t>", "")
            .split('`')
            .step_by(2)
            .collect();
        assert!(
            !prose.contains(|c: char| c.is_ascii_alphabetic()),
            "English in:\n{text}"
        );
    }
}
