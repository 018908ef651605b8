//! The board of a game in which players guess in the open, its modal and its review.

use hilo::{Bounds, Player, SecretEnd, SecretGame, format_number};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle,
};

use super::parts::{
    self, LOST, PLAYING, QUIET, WON, arrow, bar, button, embed, footer, icon, mention, trail,
};
use super::{Message, daily};
use crate::discord::custom_id::{Board, CustomId, Press};
use crate::game::Game;
use crate::words;

const KEYS: u128 = 20;

pub fn board(game: &Game, secret: &SecretGame) -> Message {
    let name = match game.daily() {
        Some(daily) => daily::name(daily.day),
        None if game.is_shared() => "Find my number".into(),
        None => format!("{}, find my number", mention(game.owner)),
    };
    let twist = if secret.rules().lies() { " · I may lie once" } else { "" };
    let message = match secret.end() {
        None => playing(game, secret),
        Some(end) => finished(game, secret, end),
    };
    message.heading(format!("{name} · {}{twist}", words::range(secret.rules().bounds())))
}

fn clues(secret: &SecretGame, if_none: &str) -> String {
    trail(secret.history().iter().filter_map(|guess| guess.clue()), if_none)
}

fn playing(game: &Game, secret: &SecretGame) -> Message {
    let (rules, last) = (secret.rules(), secret.history().last());
    let player = last.map_or(game.owner, |guess| guess.player);
    let (title, verdict) = match last.and_then(|guess| guess.clue()) {
        Some(clue) => {
            (format!("{} {}", arrow(clue.direction), words::way_to_go(clue)), words::verdict(clue))
        }
        None => ("What is my number?".into(), "Pick one, and I'll say higher or lower".into()),
    };
    let possible = secret.possible(player);
    let tries = parts::tries_left(
        secret.tries_left(player),
        rules.limit(),
        if game.is_shared() { 6 } else { 12 },
    );
    let lines = [
        verdict,
        String::new(),
        bar(rules.bounds(), Some(&possible), None),
        parts::left(rules.bounds(), &possible),
        clues(secret, "No guesses yet"),
        if game.is_shared() { format!("{} {tries}", mention(player)) } else { tries },
    ];
    let mut notes = Vec::new();
    if game.is_shared() {
        notes.push(format!("Anyone can join · {} each", words::tries(rules.limit())));
    }
    if rules.lies() {
        notes.push("░ if I lied".into());
    }
    let mut embed = embed(PLAYING, title, &lines);
    if !notes.is_empty() {
        embed = embed.footer(footer(notes.join(" · ")));
    }

    // The keys are the numbers that were left when they first fitted, so no key ever moves.
    let Some(keypad) = secret.progress(player).find(|left| left.count() <= KEYS) else {
        let only = (!game.is_shared()).then_some(game.owner);
        return Message::new(embed).row([guess_button(
            game,
            possible.span().unwrap_or(rules.bounds()),
            only,
        )]);
    };
    let keys: Vec<i64> = keypad.ranges().flat_map(|run| run.min()..=run.max()).collect();
    let key = |&number: &i64| {
        let live = possible.contains(number);
        let style = if live { ButtonStyle::Primary } else { ButtonStyle::Secondary };
        button(CustomId::Game(Board::of(game), Press::Key(number)), number.to_string(), style)
            .disabled(!live)
    };
    keys.chunks(5).fold(Message::new(embed), |message, row| message.row(row.iter().map(key)))
}

pub fn guess_button(game: &Game, span: Bounds, only: Option<Player>) -> CreateButton {
    button(CustomId::Game(Board::of(game), Press::Ask(span, only)), "Guess", ButtonStyle::Primary)
}

fn finished(game: &Game, secret: &SecretGame, end: SecretEnd) -> Message {
    let number = secret.hidden().number;
    let (colour, title, mut lines) = match (secret.winner(), end) {
        (Some(winner), _) => {
            let wins = if game.is_shared() {
                format!("{} wins! ", mention(winner))
            } else {
                String::new()
            };
            let took = format!("{wins}{}.", words::took(secret.tries(winner)));
            (WON, format!("🎉 The secret number is {}", format_number(number)), vec![took])
        }
        (None, SecretEnd::OutOfTries) => {
            (LOST, "Game over".into(), vec![words::secret_was(secret)])
        }
        (None, _) if game.daily().is_some() => (
            LOST,
            "Game over".into(),
            vec![words::secret_was(secret), "It was left idle for too long.".into()],
        ),
        (None, _) => {
            let cause = match game.ending.and_then(|ending| ending.player) {
                Some(player) => format!("{} stopped it.", mention(player)),
                None => "A newer game took its place.".into(),
            };
            (QUIET, "Game stopped".into(), vec![words::secret_was(secret), cause])
        }
    };
    lines.extend(words::confession(secret));
    lines.extend([String::new(), bar(secret.rules().bounds(), None, Some(number))]);
    lines.extend(Some(clues(secret, "")).filter(|clues| !clues.is_empty()));
    lines.extend(daily::outcome(game));

    let review =
        button(CustomId::Game(Board::of(game), Press::Review), "Review", ButtonStyle::Secondary);
    let review = (!secret.history().is_empty()).then_some(review);
    let buttons = [parts::play_again(game), daily::share_button(game), review];
    Message::new(embed(colour, title, &lines)).row(buttons.into_iter().flatten())
}

pub fn modal(board: Board, span: Bounds) -> CreateModal {
    // In a row, though Discord prefers a Label: serenity loses what is typed into one of those.
    let input = CreateInputText::new(InputTextStyle::Short, "Your guess", "number")
        .placeholder(words::range(span))
        .max_length(40);
    CreateModal::new(CustomId::Game(board, Press::Typed).to_string(), "Guess my number")
        .components(vec![CreateActionRow::InputText(input)])
}

pub fn review(secret: &SecretGame) -> Message {
    // An embed's description holds 4,096 characters.
    const ROOM: usize = 3800;
    let (mut lines, mut length, mut slips) = (Vec::new(), 0, false);
    for review in secret.review() {
        let (guess, (change, advice)) = (review.guess, words::review(review));
        let lie = if guess.clue().is_some_and(|clue| secret.lie() == Some(clue)) {
            " · my lie"
        } else {
            ""
        };
        slips |= advice.is_some();
        let advice = advice.map(|advice| format!("\n-# {advice}")).unwrap_or_default();
        let line =
            format!("{} **{}** · {change}{lie}{advice}", icon(guess), format_number(guess.number));
        length += line.encode_utf16().count() + 1;
        if length > ROOM {
            let rest = secret.history().len() - lines.len();
            lines.push(format!("… and {} more", words::counted(rest as u64, "guess", "guesses")));
            break;
        }
        lines.push(line);
    }
    if lines.is_empty() {
        lines.push("There is nothing to review yet.".into());
    } else if !slips && length <= ROOM {
        lines.push("\nEvery guess kept the quickest certain win.".into());
    }
    Message::new(embed(PLAYING, "Review", &lines))
}
