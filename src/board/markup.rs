//! Discord's markup for players, roles and times, and text that must not be taken for markup.

use std::sync::LazyLock;

use hilo::Player;
use i18n_embed_fl::fl;
use regex_lite::Regex;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use crate::clock::Time;
use crate::i18n::Language;
use crate::ids::{RoleId, is_alias};

/// So many characters of a name leave room for the rest of a line on a phone.
const LONGEST_NAME: usize = 18;

/// Stands for a player. Before a message is sent, their name takes its place.
pub fn mention(lang: &Language, player: Player) -> String {
    if is_alias(player) { fl!(lang, "someone") } else { format!("<@{}>", player.0) }
}

pub fn role(role: RoleId) -> String {
    format!("<@&{role}>")
}

/// Shows as "in 3 hours", in the reader's language.
pub fn when(time: Time) -> String {
    format!("<t:{}:R>", time.0 / 1000)
}

/// A name as text, cut to fit. `None` if nothing of it would show.
pub fn display_name(name: &str) -> Option<String> {
    // Of the invisible characters, only the two joiners belong to how a name is spelt. Others can
    // turn the rest of the line around.
    let visible = |c: &char| {
        let hidden = c.is_control() || c.general_category() == GeneralCategory::Format;
        !hidden || matches!(c, '\u{200c}' | '\u{200d}')
    };
    let name: String = name.chars().filter(visible).collect();
    let name =
        name.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200c}' | '\u{200d}'));
    let mut shown: String = name.chars().take(LONGEST_NAME).collect();
    if shown.len() < name.len() {
        shown.pop();
        shown = format!("{}…", shown.trim_end());
    }
    // Hebrew or Arabic would otherwise draw the numbers beside it into its own direction.
    let right_to_left =
        name.contains(|c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}'));
    let shown = escape(&shown);
    (!shown.is_empty())
        .then(|| if right_to_left { format!("\u{2068}{shown}\u{2069}") } else { shown })
}

/// Someone's text, shown as typed: no markdown, mention, link or emoji code.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if "\\*_~`|<>[]()#-+@:./".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// The same, but custom emoji, channels, roles and links show as Discord shows them. It is for an
/// embed, where none of these pings.
pub fn escape_but_links(text: &str) -> String {
    static KEPT: LazyLock<Regex> = LazyLock::new(|| {
        let link = r#"https?://(?:[^\s<>()\[\]`|*"]|\(\w+\))*(?:[\w/=#-]|[^\x00-\x7f\s]|\(\w+\))"#;
        Regex::new(&format!(r"<a?:\w+:\d+>|<#\d+>|<@&\d+>|{link}")).expect("it is fixed")
    });
    let (mut escaped, mut done) = (String::new(), 0);
    for kept in KEPT.find_iter(text) {
        escaped += &escape(&text[done..kept.start()]);
        done = kept.end();
        // Discord would take a backslash that follows a link for part of it.
        let runs_on = text[done..].starts_with(|c: char| !c.is_whitespace());
        match kept.as_str() {
            link if runs_on && link.starts_with("http") => escaped += &format!("<{link}>"),
            other => escaped += other,
        }
    }
    escaped + &escape(&text[done..])
}
