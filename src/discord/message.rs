//! A message of the one shape that Hilo sends: a line of text, one embed, and rows of buttons.

use hilo::Player;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed,
    CreateEmbedFooter, CreateInteractionResponseMessage, UserId,
};

use super::CustomId;
use crate::ids::{ChannelId, MessageId, ServerId};

/// The stripe beside an embed. It only repeats what the words say.
#[derive(Debug, Clone, Copy, Default)]
pub enum Colour {
    #[default]
    Playing = 0x5865f2,
    Won = 0x3ba55d,
    Lost = 0xed4245,
    Caution = 0xf0b232,
    Quiet = 0x80848e,
}

/// It pings nobody unless [`ping`](Self::ping) says so.
#[derive(Debug, Clone, Default)]
pub struct Message {
    heading: String,
    colour: Colour,
    title: Option<String>,
    text: String,
    fields: Vec<(String, String)>,
    footer: Option<String>,
    rows: Vec<CreateActionRow>,
    pinged: Option<Player>,
}

pub fn button(id: &CustomId, label: String, style: ButtonStyle) -> CreateButton {
    CreateButton::new(id.to_string()).label(label).style(style)
}

/// A link that jumps to a message.
pub fn message_link(server: Option<ServerId>, channel: ChannelId, message: MessageId) -> String {
    let server = server.map_or("@me".into(), |server| server.to_string());
    format!("https://discord.com/channels/{server}/{channel}/{message}")
}

impl Message {
    pub fn new(colour: Colour, title: String, lines: &[String]) -> Self {
        Self {
            colour,
            title: Some(title),
            text: lines.join("\n"),
            ..Self::default()
        }
    }

    /// A sentence or two, with no title.
    pub fn note(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    /// A note that says why something was not done.
    pub fn caution(text: String) -> Self {
        Self {
            colour: Colour::Caution,
            ..Self::note(text)
        }
    }

    /// Greys it out, as something that needs no attention.
    pub fn quiet(self) -> Self {
        Self {
            colour: Colour::Quiet,
            ..self
        }
    }

    /// Puts a line above the embed, and above any line that is there already.
    pub fn heading(self, line: String) -> Self {
        let heading = if self.heading.is_empty() {
            line
        } else {
            line + "\n" + &self.heading
        };
        Self { heading, ..self }
    }

    pub fn field(mut self, name: String, text: String) -> Self {
        self.fields.push((name, text));
        self
    }

    pub fn footer(self, footer: impl Into<Option<String>>) -> Self {
        Self {
            footer: footer.into(),
            ..self
        }
    }

    /// Adds a row of up to five buttons, if there are any.
    pub fn row(mut self, buttons: impl IntoIterator<Item = CreateButton>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        if !buttons.is_empty() {
            self.rows.push(CreateActionRow::Buttons(buttons));
        }
        self
    }

    /// Notifies a player whom the heading mentions.
    pub fn ping(self, player: Option<Player>) -> Self {
        Self {
            pinged: player,
            ..self
        }
    }

    /// The players whom it mentions, each once, without the one that it pings.
    pub fn mentioned(&self) -> Vec<Player> {
        let texts = [&self.heading, &self.text]
            .into_iter()
            .chain(self.fields.iter().map(|f| &f.1));
        let after_marks = texts.flat_map(|text| text.split("<@").skip(1));
        let ids = after_marks.filter_map(|rest| rest.split_once('>')?.0.parse().ok());
        let mut players: Vec<_> = ids
            .map(Player)
            .filter(|&id| Some(id) != self.pinged)
            .collect();
        players.sort_unstable();
        players.dedup();
        players
    }

    /// Puts `text` in the place of each mention of a player.
    pub fn replace_mention(&mut self, player: Player, text: &str) {
        let mention = format!("<@{}>", player.0);
        let fields = self.fields.iter_mut().map(|field| &mut field.1);
        for part in [&mut self.heading, &mut self.text]
            .into_iter()
            .chain(fields)
        {
            if part.contains(&mention) {
                *part = part.replace(&mention, text);
            }
        }
    }

    /// The body for any route that posts or edits. It sets every part, since an edit keeps the
    /// parts that it leaves out.
    pub(super) fn build(self) -> CreateInteractionResponseMessage {
        let fields = self
            .fields
            .into_iter()
            .map(|(name, text)| (name, text, false));
        let mut embed = CreateEmbed::new().colour(self.colour as u32).fields(fields);
        if !self.text.is_empty() {
            embed = embed.description(self.text);
        }
        if let Some(title) = self.title {
            embed = embed.title(title);
        }
        if let Some(footer) = self.footer {
            embed = embed.footer(CreateEmbedFooter::new(footer));
        }
        let pinged = self.pinged.map(|player| UserId::new(player.0));
        CreateInteractionResponseMessage::new()
            .content(self.heading)
            .embed(embed)
            .components(self.rows)
            .allowed_mentions(CreateAllowedMentions::new().users(pinged))
    }
}
