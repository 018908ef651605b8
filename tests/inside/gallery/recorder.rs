//! Plays games in any language, and keeps some of the bot's messages. The kept messages are the
//! gallery, which tests check and people can read.

use serde_json::Value;

use super::super::World;
use super::super::catalogue::ENGLISH;
use super::super::stand_in::{Message, User};
use crate::commands;
use crate::i18n::{Language, Locale};

/// Which nicknames the players have.
#[derive(Clone, Copy)]
pub enum Nicknames {
    /// Alice has the nickname Ann, and the other users have no nickname.
    Short,
    /// Each nickname is about as long as Discord allows. Its characters make a message even longer:
    /// the bot must escape each underscore, and each emoji counts as two characters.
    Longest,
}

/// A running bot, and the messages that have been kept so far.
///
/// The methods whose names start with `show` keep a message. The other methods only play.
pub struct Gallery {
    pub world: World,
    /// The kept messages, in the order in which they were kept.
    pub messages: Vec<Message>,
    /// Every modal that a player has opened.
    pub modals: Vec<Value>,
    /// The language of every player's client.
    locale: Locale,
    /// The bot's texts for `locale`. They are needed to find a button by its translated label.
    language: Language,
    nicknames: Nicknames,
}

impl Gallery {
    /// Starts a bot that gets its languages from `load_language`.
    pub async fn new(
        load_language: fn(Locale) -> Language,
        locale: Locale,
        nicknames: Nicknames,
    ) -> Self {
        Self {
            world: World::with(load_language, commands::ALL).await,
            messages: Vec::new(),
            modals: Vec::new(),
            locale,
            language: load_language(locale),
            nicknames,
        }
    }

    /// Returns an ordinary member who has the gallery's language and kind of nickname.
    pub fn user(&self, number: u64) -> User {
        self.with_language_and_nickname(self.world.user(number))
    }

    /// Returns the member who starts most of the games. She is user 1, and always has a nickname.
    pub fn alice(&self) -> User {
        let mut alice = self.user(1);
        if alice.nick.is_none() {
            alice.nick = Some("Ann".to_owned());
        }
        alice
    }

    pub fn bob(&self) -> User {
        self.user(2)
    }

    /// Returns a member who has the Manage Server and Manage Roles permissions.
    pub fn host(&self) -> User {
        self.with_language_and_nickname(self.world.host())
    }

    /// Returns `user` with the gallery's language and the gallery's kind of nickname.
    ///
    /// A long nickname has 31 characters. It starts with the last digit of the user's id, so that
    /// different users have different nicknames.
    fn with_language_and_nickname(&self, mut user: User) -> User {
        user.locale = self.locale.code();
        user.nick = match self.nicknames {
            Nicknames::Longest => Some(format!("{}{}", user.id % 10, "_😀".repeat(15))),
            Nicknames::Short => None,
        };
        user
    }

    /// Returns the secret number of the newest game that has a secret.
    pub async fn secret(&self) -> i64 {
        self.world.db.secret().await
    }

    /// Returns the translation of a button's English label.
    fn translate_label(&self, english_label: &str) -> String {
        for line in ENGLISH.lines() {
            if let Some((message_id, text)) = line.split_once(" = ")
                && message_id.starts_with("button-")
                && text == english_label
            {
                return self.language.get(message_id);
            }
        }
        panic!("no button has the English label {english_label:?}");
    }

    /// Moves the clock forward by one second, sends a command, and returns the reply.
    pub async fn slash(&self, user: &User, line: &str) -> Message {
        self.world.advance_clock("1s").await;
        user.slash(line).await.message()
    }

    /// Presses the button that has this label in English, and returns the reply.
    pub async fn press(&self, user: &User, board: &Message, english_label: &str) -> Message {
        let label = self.translate_label(english_label);
        user.click(board, &label).await.message()
    }

    /// Makes a guess, and returns the reply. If a button has the label `guess`, presses that
    /// button. Otherwise presses the Guess button, and types `guess` into the modal (the pop-up
    /// form).
    pub async fn guess(&mut self, user: &User, board: &Message, guess: impl ToString) -> Message {
        let guess = guess.to_string();
        if board.labels().contains(&guess.as_str()) {
            return user.click(board, &guess).await.message();
        }

        let opened = user.click(board, &self.translate_label("Guess")).await;
        self.modals.extend(opened.modal.clone());
        user.submit(&opened, board, &guess).await.message()
    }

    /// Keeps `message` for the gallery, and returns it.
    pub fn show(&mut self, message: Message) -> Message {
        self.messages.push(message.clone());
        message
    }

    /// Sends a command, and keeps the reply.
    pub async fn show_slash(&mut self, user: &User, line: &str) -> Message {
        let reply = self.slash(user, line).await;
        self.show(reply)
    }

    /// Presses the button that has this label in English, and keeps the reply.
    pub async fn show_press(
        &mut self,
        user: &User,
        board: &Message,
        english_label: &str,
    ) -> Message {
        let reply = self.press(user, board, english_label).await;
        self.show(reply)
    }

    /// Makes a guess, and keeps the reply.
    pub async fn show_guess(
        &mut self,
        user: &User,
        board: &Message,
        guess: impl ToString,
    ) -> Message {
        let reply = self.guess(user, board, guess).await;
        self.show(reply)
    }

    /// Waits for a public message for which `is_wanted` is true, and keeps the newest such message.
    pub async fn show_posted(&mut self, is_wanted: impl Fn(&Message) -> bool) -> Message {
        let message = self.world.posted(is_wanted).await;
        self.show(message)
    }

    /// Makes Alice send a command and then press each of these buttons. Keeps only the last reply.
    pub async fn show_after_presses(&mut self, line: &str, english_labels: &[&str]) -> Message {
        let alice = self.alice();
        let mut board = self.slash(&alice, line).await;

        for label in english_labels {
            board = self.press(&alice, &board, label).await;
        }
        self.show(board)
    }

    /// Makes Alice start a game and then guess. Each guess is the secret plus one of `offsets`, so
    /// an offset of 0 wins. Keeps only the last reply.
    pub async fn show_after_guesses(&mut self, line: &str, offsets: &[i64]) -> Message {
        let alice = self.alice();
        let mut board = self.slash(&alice, line).await;
        let secret = self.secret().await;

        for offset in offsets {
            board = self.guess(&alice, &board, secret + offset).await;
        }
        self.show(board)
    }
}
