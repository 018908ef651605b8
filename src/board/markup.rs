//! Discord's markup for players, roles and times, and text that must not be taken for markup.

use std::sync::LazyLock;

use hilo::Player;
use i18n_embed_fl::fl;
use regex_lite::Regex;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

use crate::clock::Time;
use crate::i18n::Language;
use crate::ids::{ChannelId, RoleId, is_alias};

/// So many characters of a name leave room for the rest of a line on a phone.
const LONGEST_NAME: usize = 18;

/// Stands for a player. Before a message is sent, their name takes its place.
pub fn mention(lang: &Language, player: Player) -> String {
    if is_alias(player) {
        fl!(lang, "someone")
    } else {
        format!("<@{}>", player.0)
    }
}

pub fn role(role: RoleId) -> String {
    format!("<@&{role}>")
}

pub fn channel(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// Shows as "18:00", in the reader's own time.
pub fn time_of_day(time: Time) -> String {
    format!("<t:{}:t>", time.0 / 1000)
}

/// Shows as "in 3 hours", in the reader's language.
pub fn when(time: Time) -> String {
    format!("<t:{}:R>", time.0 / 1000)
}

/// A name as text, cut to fit. `None` if nothing of it would show.
pub fn display_name(name: &str) -> Option<String> {
    // Joiners and the tags in a flag belong to how a name is spelt. Other invisible characters can
    // turn the rest of the line around.
    let spells = |c: char| matches!(c, '\u{200c}' | '\u{200d}' | '\u{e0020}'..='\u{e007f}');
    let hidden = |c: char| c.is_control() || c.general_category() == GeneralCategory::Format;
    let blank =
        |c: char| c.is_whitespace() || "\u{115f}\u{1160}\u{2800}\u{3164}\u{ffa0}".contains(c);
    let name: String = name.chars().filter(|&c| spells(c) || !hidden(c)).collect();
    let name = Some(name.trim_matches(blank))
        .filter(|name| !name.chars().all(|c| spells(c) || blank(c)))?;
    let shown = match name
        .grapheme_indices(true)
        .skip(LONGEST_NAME - 1)
        .take(2)
        .collect::<Vec<_>>()[..]
    {
        [(last, _), _] => format!("{}…", name[..last].trim_end()),
        _ => name.into(),
    };
    // Hebrew or Arabic would otherwise draw the numbers beside it into its own direction.
    let right_to_left =
        name.contains(|c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}'));
    let shown = escape(&shown);
    Some(if right_to_left {
        format!("\u{2068}{shown}\u{2069}")
    } else {
        shown
    })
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
        let link = r#"(?i:https?)://(?:[^\s<>()\[\]`|*"]|\(\w+\)|\[\w*\])*(?:[\w/=#-]|[^\x00-\x7f\s]|\(\w+\))"#;
        Regex::new(&format!(r"<a?:\w+:\d+>|<#\d+>|<@&\d+>|<{link}>|{link}")).expect("it is fixed")
    });
    let (mut escaped, mut done) = (String::new(), 0);
    for kept in KEPT.find_iter(text) {
        escaped += &escape(&text[done..kept.start()]);
        done = kept.end();
        // Discord would take a backslash that follows a link for part of it.
        let runs_on = text[done..].starts_with(|c: char| !c.is_whitespace());
        match kept.as_str() {
            link if runs_on && !link.starts_with('<') => escaped += &format!("<{link}>"),
            other => escaped += other,
        }
    }
    escaped + &escape(&text[done..])
}
