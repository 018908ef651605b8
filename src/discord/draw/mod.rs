//! Everything that players read in Discord. Each function is pure: a game in, a message out.

pub mod contest;
pub mod daily;
pub mod host;
pub mod notes;
mod parts;
pub mod scores;
mod secret;
pub mod seek;

use hilo::Player;
pub use secret::{modal, review};
use serde::Serialize;
use serenity::all::{CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed, UserId};

use crate::game::{Game, Mode, Play};

/// One embed with its buttons. It pings nobody unless [`ping`](Self::ping) says so.
///
/// Every field is always sent, since an edit keeps what it leaves out.
#[derive(Debug, Serialize)]
pub struct Message {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    allowed_mentions: CreateAllowedMentions,
}

impl Message {
    fn new(embed: CreateEmbed) -> Self {
        let (content, components, allowed_mentions) = Default::default();
        Self { content, embeds: vec![embed], components, allowed_mentions }
    }

    /// The line above the embed.
    fn heading(self, content: impl Into<String>) -> Self {
        Self { content: content.into(), ..self }
    }

    fn row(mut self, buttons: impl IntoIterator<Item = CreateButton>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        if !buttons.is_empty() {
            self.components.push(CreateActionRow::Buttons(buttons));
        }
        self
    }

    fn ping(self, player: Player) -> Self {
        Self {
            allowed_mentions: CreateAllowedMentions::new().users([UserId::new(player.0)]),
            ..self
        }
    }
}

pub fn board(game: &Game) -> Message {
    match &game.play {
        Play::Seek(seek) => seek::board(game, seek, None),
        Play::Hide(_, Mode::Contest(_)) => contest::board(game),
        Play::Hide(secret, _) => secret::board(game, secret),
    }
}

/// The board of the game that is in a new one's way.
pub fn running(game: &Game) -> Message {
    let board = board(game);
    let word = "A game is already running here. Join in, or play alone with `/secret start \
     solo:True`. After 5 idle minutes anyone can replace it.";
    let heading = format!("{word}\n{}", board.content);
    board.heading(heading)
}
