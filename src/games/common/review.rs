//! The Review button, and what each guess of a finished game was worth.

use hilo::{Accuracy, Player, SecretGame};

use crate::bot::prelude::*;

/// The action of the Review button. With a number after it, it turns to that page.
pub const REVIEW: &str = "review";

pub fn review_button<R>(prefix: &str, game: &Game<R>, lang: &Language) -> CreateButton {
    button(
        &button_id(prefix, game, REVIEW),
        fl!(lang, "button-review"),
        ButtonStyle::Secondary,
    )
}

/// Takes a click on Review or on one of its pages. `draw` gets the number of the page.
pub async fn click<R: Rules>(
    cx: &Context<'_>,
    id: &CustomId,
    draw: impl FnOnce(&Game<R>, usize) -> Message,
) -> CommandResult {
    let Target::Board(board) = id.target else {
        return Err(Failure::Unknown);
    };
    let game = match cx.bot.sessions.current(&cx.caller, board.game).await {
        Err(SessionError::Store(error)) => return Err(Failure::Lookup(error)),
        game => game?,
    };
    Ok(match id.words().get(1) {
        Some(page) => Reply::update(draw(&game, page.parse().map_err(|_| Failure::Unknown)?)),
        None => Reply::private(draw(&game, 1)),
    })
}

/// A page of a review as a message.
pub fn message<R, T>(
    game: &Game<R>,
    prefix: &str,
    page: &Page<T>,
    lines: &[String],
    lang: &Language,
) -> Message {
    let (empty, title) = ([fl!(lang, "review-empty")], fl!(lang, "review-title"));
    let lines = if page.entries.is_empty() {
        &empty
    } else {
        lines
    };
    let message = Message::new(Colour::Playing, title, lines);
    page.add_buttons(message, lang, |number| {
        button_id(prefix, game, format!("{REVIEW}:{number}"))
    })
}

/// The review of a game in which players guess the bot's number.
pub fn guesses<R>(
    game: &Game<R>,
    prefix: &str,
    secret: &SecretGame,
    page: usize,
    lang: &Language,
) -> Message {
    let all: Vec<_> = secret.review().collect();
    let (page, mut lines, mut players) = (Page::of(&all, page), Vec::new(), Vec::<Player>::new());
    for in_a_row in page
        .entries
        .chunk_by(|one, next| one.guess.player == next.guess.player)
    {
        let player = in_a_row[0].guess.player;
        if secret.players().len() > 1 {
            lines.push(format!("**{}**", mention(lang, player)));
        }
        for &review in in_a_row {
            let sign = review.guess.direction().map_or("🎯", arrow);
            lines.push(format!(
                "{sign} {}",
                sentences::review(lang, secret, review)
            ));
        }
        if !players.contains(&player) {
            players.push(player);
        }
    }
    lines.push(String::new());
    for player in players {
        let own = all
            .iter()
            .filter(|it| it.guess.player == player)
            .map(|it| it.accuracy);
        let percent = sentences::percent(Accuracy::mean(own).unwrap_or_default());
        lines.push(fl!(
            lang,
            "review-mean",
            player = mention(lang, player),
            percent = percent
        ));
    }
    lines.push(format!("-# {}", fl!(lang, "review-explained")));
    lines.extend(
        secret
            .rules()
            .lies()
            .then(|| format!("-# {}", fl!(lang, "review-with-lie"))),
    );
    message(game, prefix, &page, &lines, lang)
}
