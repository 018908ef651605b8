//! The pieces that boards are made of.

use hilo::{Bounds, Clue, Direction, Guess, Player, Possible, format_number};
use serenity::all::{ButtonStyle, CreateButton, CreateEmbed, CreateEmbedFooter};

use crate::discord::custom_id::CustomId;
use crate::game::{Game, Kind, Move, Time, is_alias};
use crate::words;

// Colour only repeats what the words say.
pub const PLAYING: u32 = 0x5865f2;
pub const WON: u32 = 0x3ba55d;
pub const LOST: u32 = 0xed4245;
pub const CAUTION: u32 = 0xf0b232;
pub const QUIET: u32 = 0x80848e;

pub fn embed(colour: u32, title: impl Into<String>, lines: &[String]) -> CreateEmbed {
    CreateEmbed::new().colour(colour).title(title).description(lines.join("\n"))
}

pub fn footer(text: impl Into<String>) -> CreateEmbedFooter {
    CreateEmbedFooter::new(text)
}

pub fn button(id: CustomId, label: impl Into<String>, style: ButtonStyle) -> CreateButton {
    CreateButton::new(id.to_string()).label(label).style(style)
}

pub fn play_again(game: &Game) -> Option<CreateButton> {
    Some(button(CustomId::Again(game.setup()?), "Play again", ButtonStyle::Primary))
}

pub fn was_replaced(game: &Game) -> bool {
    game.ending.is_some_and(|ending| ending.action == Move::Replace)
}

pub fn mention(player: Player) -> String {
    if is_alias(player) { "Someone".into() } else { format!("<@{}>", player.0) }
}

/// "in 3 hours", in the reader's language.
pub fn when(time: Time) -> String {
    format!("<t:{}:R>", time.0 / 1000)
}

pub fn command(kind: Kind) -> &'static str {
    match kind {
        Kind::GuessMyNumber => "`/guess-my-number`",
        Kind::ThreeGuesses => "`/three-guesses`",
        Kind::Secret => "`/secret start`",
        Kind::Daily => "`/daily`",
        Kind::Contest => "`/contest start`",
    }
}

pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Higher => "⬆️",
        Direction::Lower => "⬇️",
    }
}

/// The arrow that a guess got, or the mark of a hit.
pub fn icon(guess: Guess) -> &'static str {
    guess.direction().map_or("🎯", arrow)
}

/// The latest clues that fit on one line of a phone, so that the board keeps its height.
pub fn trail(clues: impl DoubleEndedIterator<Item = Clue>, if_none: &str) -> String {
    const WIDTH: usize = 32;
    let (mut shown, mut width) = (Vec::new(), 0);
    for clue in clues.rev() {
        let number = format_number(clue.guess);
        width += number.len() + 4;
        if width > WIDTH && !shown.is_empty() {
            shown.push("…".into());
            break;
        }
        shown.push(format!("{} {number}", arrow(clue.direction)));
    }
    shown.reverse();
    if shown.is_empty() { if_none.into() } else { shown.join("\u{2002}") }
}

/// The range in 20 cells: `█` possible, `░` possible if an answer was false, `◆` the mark.
pub fn bar(range: Bounds, possible: Option<&Possible>, mark: Option<i64>) -> String {
    const CELLS: u128 = 20;
    // A cell holds a share of the range; in a narrow range, a number spans several cells.
    let cells = |min: i64, max: i64| {
        let [before, through] = [min, max].map(|number| u128::from(number.abs_diff(range.min())));
        let first = before * CELLS / range.count();
        first as usize..=first.max(((through + 1) * CELLS).div_ceil(range.count()) - 1) as usize
    };
    let mut bar = ['·'; CELLS as usize];
    if let Some(possible) = possible {
        let truthful = possible.if_truthful();
        for run in possible.ranges() {
            let doubted = truthful.is_some_and(|truthful| !truthful.contains(run.min()));
            for cell in &mut bar[cells(run.min(), run.max())] {
                *cell = if doubted && *cell != '█' { '░' } else { '█' };
            }
        }
    }
    if let Some(mark) = mark {
        let span = cells(mark, mark);
        bar[span.start().midpoint(*span.end())] = '◆';
    }
    format!("`{}`", String::from_iter(bar))
}

/// What is left of `range`. Long numbers get two lines from the start, so the height stays the
/// same.
pub fn left(range: Bounds, possible: &Possible) -> String {
    let left = words::left(possible);
    match left.split_once(" · ") {
        _ if words::range(range).len() <= 12 => left,
        Some((span, count)) => format!("{span}\n{count}"),
        None => left + "\n\u{200b}",
    }
}

/// "●●○○○ 3 tries left", without the dots if there is no `room` for them all.
pub fn tries_left(left: u32, limit: u32, room: u32) -> String {
    let dots = "●".repeat((limit - left) as usize) + &"○".repeat(left as usize) + " ";
    let count = if left == 0 { "no tries".into() } else { words::tries(left) };
    format!("{}{count} left", if limit <= room { &dots } else { "" })
}

/// Someone's text, shown as typed: no markdown, mention, link or emoji code.
pub fn literal(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if "\\*_~`|<>[]()#-+@:./".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
