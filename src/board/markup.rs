//! Discord's markup for players, roles and times, and text that must not be taken for markup.

use hilo::Player;
use i18n_embed_fl::fl;

use crate::clock::Time;
use crate::i18n::Language;
use crate::ids::{RoleId, is_alias};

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

/// Someone's text, shown as typed: no markdown, mention, link or emoji code.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if "\\*_~`|<>[]()#-+@:./".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
