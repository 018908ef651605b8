//! The proof that a contest's secret never changed: a hash at the start, and what was hashed at the
//! end.

use sha2::{Digest, Sha256};

use super::rules::{PREFIX, State};
use crate::bot::prelude::*;
use crate::discord::message_link;

/// The action of the Verify button.
pub const VERIFY: &str = "verify";

/// The text that is hashed. The salt keeps the hash from giving the secret away.
fn hashed(secret: i64, salt: u128) -> String {
    format!("{secret}:{salt:032x}")
}

fn hash(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

/// The message that holds the hash. It proves something only because it is never edited.
pub fn seal(state: &State, lang: &Language) -> Message {
    let hash = hash(&hashed(state.secret.hidden().number, state.salt));
    let lines = [format!("`{hash}`"), fl!(lang, "contest-seal-text")];
    Message::new(
        Colour::Quiet,
        format!("🔒 {}", fl!(lang, "contest-seal-title")),
        &lines,
    )
}

/// For a contest that is over. Its id carries the whole proof, so it outlives the stored game.
pub fn verify_button(state: &State, seal: Option<MessageId>, lang: &Language) -> CreateButton {
    let proof = hashed(state.secret.hidden().number, state.salt);
    let action = format!("{VERIFY}:{proof}:{}", seal.map_or(0, |message| message.0));
    let id = CustomId::new(PREFIX, Target::Command, action);
    button(&id, fl!(lang, "button-verify"), ButtonStyle::Secondary)
}

/// Takes a click on Verify.
pub fn verify(cx: &Context<'_>, id: &CustomId) -> Option<Reply> {
    let [VERIFY, secret, salt, seal] = id.words()[..] else {
        return None;
    };
    let (lang, seal) = (cx.lang, seal.parse::<u64>().ok()?);
    let proof = hashed(secret.parse().ok()?, u128::from_str_radix(salt, 16).ok()?);
    let mut lines = vec![
        fl!(lang, "contest-proof-run"),
        format!(
            "```\nprintf %s '{proof}' | sha256sum\n```{}",
            fl!(lang, "contest-proof-prints")
        ),
        format!("`{}`", hash(&proof)),
    ];
    let link = message_link(cx.caller.server, cx.caller.channel, MessageId(seal));
    lines.push(match seal {
        0 => fl!(lang, "contest-proof-compare"),
        _ => fl!(lang, "contest-proof-link", link = link),
    });
    Some(Reply::private(Message::new(
        Colour::Playing,
        fl!(lang, "contest-proof-title"),
        &lines,
    )))
}
