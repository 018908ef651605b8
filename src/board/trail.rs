//! Writes a game's trail, which is the list of its guesses with their answers, such as
//! "⬆️ 50  ⬇️ 75  ⬆️ 62".

use hilo::{Clue, Direction};

use crate::i18n::Language;

/// How many characters of a trail fit on one line of a phone.
const LINE_WIDTH: usize = 32;

/// How wide an entry's emoji and the spaces around it are, in characters.
const EMOJI_WIDTH: usize = 4;

/// The most entries that `whole_trail` shows. More entries might not fit in an embed.
const MAX_ENTRIES: usize = 100;

/// An en space, which is wider than the space inside an entry.
const SEPARATOR: &str = "\u{2002}";

/// One guess in a trail.
#[derive(Debug, Clone, Copy)]
pub struct TrailEntry {
    /// Shows the answer to the guess.
    pub emoji: &'static str,
    pub number: i64,
}

impl From<Clue> for TrailEntry {
    fn from(clue: Clue) -> Self {
        Self {
            emoji: arrow(clue.direction),
            number: clue.guess,
        }
    }
}

impl TrailEntry {
    fn text(self, lang: &Language) -> String {
        format!("{} {}", self.emoji, lang.number(self.number))
    }

    /// Estimates the entry's width on the screen, in characters.
    fn width(self, lang: &Language) -> usize {
        lang.number(self.number).chars().count() + EMOJI_WIDTH
    }
}

pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Higher => "⬆️",
        Direction::Lower => "⬇️",
    }
}

/// Writes the latest guesses, but only as many as fit on one line, so that the height of the game's
/// message does not change. Returns `None` if there are no guesses.
pub fn recent_trail(lang: &Language, entries: &[TrailEntry]) -> Option<String> {
    if entries.is_empty() {
        return None;
    }
    let mut newest_first = Vec::new();
    let mut width = 0;
    for entry in entries.iter().rev() {
        width += entry.width(lang);
        if width > LINE_WIDTH && !newest_first.is_empty() {
            newest_first.push("…".to_owned());
            break;
        }
        newest_first.push(entry.text(lang));
    }
    newest_first.reverse();
    Some(newest_first.join(SEPARATOR))
}

/// The last [`MAX_ENTRIES`] guesses, on as many lines as they need. Returns `None` if there are no
/// guesses.
pub fn whole_trail(lang: &Language, entries: &[TrailEntry]) -> Option<String> {
    if entries.is_empty() {
        return None;
    }
    let left_out = entries.len().saturating_sub(MAX_ENTRIES);
    let mut text = String::new();
    if left_out > 0 {
        text.push('…');
    }

    let mut line_width = 0;
    for entry in &entries[left_out..] {
        let width = entry.width(lang);
        if !text.is_empty() {
            if line_width + width > LINE_WIDTH {
                text.push('\n');
                line_width = 0;
            } else {
                text.push_str(SEPARATOR);
            }
        }
        text.push_str(&entry.text(lang));
        line_width += width;
    }
    Some(text)
}
