//! The board of a game in which the bot guesses.

use hilo::{Answer, Conflict, SeekEnd, SeekGame, SeekStyle};
use serenity::all::ButtonStyle;

use super::Message;
use super::parts::{self, CAUTION, PLAYING, QUIET, WON, bar, embed, footer, mention, trail};
use crate::discord::custom_id::{Board, CustomId, Press};
use crate::game::Game;
use crate::words;

/// `conflict` is what the last click ran into.
pub fn board(game: &Game, seek: &SeekGame, conflict: Option<Conflict>) -> Message {
    let rules = seek.rules();
    let twist = match rules.style() {
        SeekStyle::OneLie => " · one lie allowed",
        SeekStyle::ThreeGuesses => " · three guesses",
        _ => "",
    };
    let message = match seek.end() {
        None => asking(game, seek, conflict),
        Some(end) => finished(game, seek, end),
    };
    message.heading(format!(
        "{}'s number · {}{twist}",
        mention(game.owner),
        words::range(rules.bounds())
    ))
}

fn asking(game: &Game, seek: &SeekGame, conflict: Option<Conflict>) -> Message {
    let possible = seek.possible();
    let prompt = match conflict {
        // On a phone this takes two lines, as the blank line and the prompt do.
        Some(conflict) => format!("⚠️ {}", words::conflict(seek, conflict)),
        None if seek.answers().contains(&Answer::Wrong) => "\nThis is my last guess. I am…".into(),
        None => "\nYour number is…".into(),
    };
    let lines = [
        bar(seek.rules().bounds(), Some(&possible), Some(seek.guess())),
        parts::left(seek.rules().bounds(), &possible),
        trail(seek.history().iter().copied(), "No answers yet"),
        prompt,
    ];
    let colour = if conflict.is_some() { CAUTION } else { PLAYING };
    let embed =
        embed(colour, words::question(seek), &lines).footer(footer(words::guess_count(seek)));

    let button = |answer: Answer| {
        let style = match answer {
            Answer::Higher | Answer::Lower | Answer::Wrong => ButtonStyle::Primary,
            Answer::Correct => ButtonStyle::Success,
            Answer::Undo | Answer::Quit => ButtonStyle::Secondary,
        };
        let id = CustomId::Game(Board::of(game), Press::Answer(answer));
        parts::button(id, words::label(answer), style).disabled(!seek.answers().contains(&answer))
    };
    // Undo is there from the start, disabled, so that Quit does not move under the thumb.
    let undo = (seek.rules().style() != SeekStyle::ThreeGuesses).then_some(Answer::Undo);
    let answers =
        seek.answers().iter().filter(|answer| !matches!(answer, Answer::Undo | Answer::Quit));
    Message::new(embed)
        .row(answers.copied().map(button))
        .row(undo.into_iter().chain([Answer::Quit]).map(button))
}

fn finished(game: &Game, seek: &SeekGame, end: SeekEnd) -> Message {
    let (headline, mut lines) = words::seek_ending(seek, end);
    let (colour, icon) = match end {
        SeekEnd::Found => (WON, "🎯 "),
        SeekEnd::Missed => (WON, "🏆 "),
        SeekEnd::Quit => (QUIET, ""),
    };
    if parts::was_replaced(game) {
        lines = vec!["You started a newer game here.".into()];
    }
    if end == SeekEnd::Found {
        lines.push(bar(seek.rules().bounds(), None, Some(seek.guess())));
    }
    if !seek.history().is_empty() {
        lines.push(trail(seek.history().iter().copied(), ""));
    }
    Message::new(embed(colour, format!("{icon}{headline}"), &lines)).row(parts::play_again(game))
}
