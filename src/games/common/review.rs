//! What each guess of a finished game was worth.

use hilo::{Guess, SecretGame};

use crate::bot::prelude::*;

/// The arrow that a guess got, or the mark of a hit.
pub fn icon(guess: Guess) -> &'static str {
    guess.direction().map_or("🎯", arrow)
}

pub fn review(secret: &SecretGame, lang: &Language) -> Message {
    // An embed's description holds 4,096 characters.
    const ROOM: usize = 3800;
    let (mut lines, mut length, mut flawless) = (Vec::new(), 0, true);
    for review in secret.review() {
        let (guess, (change, advice)) = (review.guess, sentences::review(lang, review));
        let mut line = format!("{} **{}** · {change}", icon(guess), lang.number(guess.number));
        if guess.clue().is_some_and(|clue| secret.lie() == Some(clue)) {
            line += &format!(" · {}", fl!(lang, "review-my-lie"));
        }
        if let Some(advice) = advice {
            line += &format!("\n-# {advice}");
            flawless = false;
        }
        length += line.encode_utf16().count() + 1;
        if length > ROOM {
            let unshown = secret.history().len() - lines.len();
            lines.push(fl!(lang, "review-more", count = unshown));
            break;
        }
        lines.push(line);
    }
    if lines.is_empty() {
        lines.push(fl!(lang, "review-empty"));
    } else if flawless && length <= ROOM {
        lines.push(format!("\n{}", fl!(lang, "review-flawless")));
    }
    Message::new(Colour::Playing, fl!(lang, "review-title"), &lines)
}
