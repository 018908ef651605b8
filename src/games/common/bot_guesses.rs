//! The moves, buttons and board of the games in which the bot guesses a player's number.

use hilo::{Answer, Conflict, SeekEnd, SeekGame, SeekMove, SeekRefusal, SeekStyle};
use i18n_embed_fl::fl;
use serenity::all::ButtonStyle;

use crate::board::{bar, button_id, numbers_left_steady, play_again, trail};
use crate::bot::{Context, Failure, Reply};
use crate::discord::{BoardId, Colour, Message, Response, button};
use crate::i18n::{Language, sentences};
use crate::sessions::{Game, Played, Rules};
use crate::store::{Commit, GameResult, Move};

/// Undo could otherwise make one game's list of moves grow for ever.
const MOST_MOVES: u32 = 500;

pub trait BotGuesses: Rules {
    /// The prefix of its buttons.
    const PREFIX: &str;

    fn seek(&self) -> &SeekGame;

    /// The line above its board.
    fn heading(game: &Game<Self>, lang: &Language) -> String;

    /// Its options, as its Play again button carries them.
    fn again(&self) -> String;
}

/// An answer as moves and buttons spell it.
fn name(answer: Answer) -> &'static str {
    match answer {
        Answer::Higher => "higher",
        Answer::Lower => "lower",
        Answer::Correct => "correct",
        Answer::Wrong => "wrong",
        Answer::Undo => "undo",
        Answer::Quit => "quit",
    }
}

fn named(text: &str) -> Option<Answer> {
    use Answer::{Correct, Higher, Lower, Quit, Undo, Wrong};
    [Higher, Lower, Correct, Wrong, Undo, Quit].into_iter().find(|&answer| name(answer) == text)
}

/// A move is an answer, the guess that it answers and the next guess, such as `higher 50 75`.
pub fn apply(seek: &mut SeekGame, made: &Move) -> Option<()> {
    let (answer, guess, next) = match made.words()[..] {
        [Move::REPLACE] => (Answer::Quit, seek.guess(), seek.guess()),
        [answer, guess, next] => (named(answer)?, guess.parse().ok()?, next.parse().ok()?),
        _ => return None,
    };
    seek.apply(SeekMove { guess, answer, next }).ok()
}

/// Adds the result of a game that counts as won if it ends in `win`. One that was quit before its
/// first answer does not count.
pub fn add_result<R: BotGuesses>(game: &Game<R>, win: SeekEnd, commit: &mut Commit) {
    let (end, tries) = (game.state.seek().end(), game.state.seek().tries());
    if end != Some(SeekEnd::Quit) || game.version > 1 {
        let result = GameResult { player: game.owner, tries, won: end == Some(win) };
        commit.add_results(game.results_of(), &[result]);
    }
}

pub async fn start<R: BotGuesses>(cx: &Context<'_>, state: R) -> Result<Reply, Failure> {
    let game = cx.bot.sessions.start(&cx.caller, state).await?;
    Ok(Reply::new(Response::Public(board(&game, cx.lang))).showing(&game, board).in_lockstep())
}

enum Refusal {
    /// The button is from an earlier version of the board.
    Outdated,
    TooManyMoves,
    Conflict(Conflict),
}

/// Takes a click on Higher, Lower or another answer.
pub async fn answer<R: BotGuesses>(
    cx: &Context<'_>,
    clicked: BoardId,
    word: &str,
) -> Result<Reply, Failure> {
    let answer = named(word).ok_or(Failure::Unknown)?;
    let decide = |game: &Game<R>| {
        if game.version != clicked.version {
            return Err(Refusal::Outdated);
        } else if answer == Answer::Undo && game.version >= MOST_MOVES {
            return Err(Refusal::TooManyMoves);
        }
        match game.state.seek().decide(answer, &mut *cx.rng()) {
            Ok(SeekMove { guess, next, .. }) => {
                Ok(Move::new(format!("{word} {guess} {next}"), cx.caller.now))
            }
            Err(SeekRefusal::Conflict(conflict)) => Err(Refusal::Conflict(conflict)),
            Err(_) => Err(Refusal::Outdated),
        }
    };
    let Played { game, refusal } = cx.bot.sessions.play(&cx.caller, clicked.game, decide).await?;
    let update = |conflict| {
        Reply::new(Response::Update(draw(&game, cx.lang, conflict))).showing(&game, board)
    };
    match refusal {
        None => Ok(update(None).in_lockstep()),
        Some(Refusal::Outdated) => Ok(update(None).refused()),
        Some(Refusal::Conflict(conflict)) => Ok(update(Some(conflict)).refused()),
        Some(Refusal::TooManyMoves) => Err(Failure::Refused(fl!(cx.lang, "too-many-undos"))),
    }
}

fn board<R: BotGuesses>(game: &Game<R>, lang: &Language) -> Message {
    draw(game, lang, None)
}

/// `conflict` is what the last click ran into.
fn draw<R: BotGuesses>(game: &Game<R>, lang: &Language, conflict: Option<Conflict>) -> Message {
    let board = match game.state.seek().end() {
        None => asking(game, lang, conflict),
        Some(end) => finished(game, lang, end),
    };
    board.heading(R::heading(game, lang))
}

fn asking<R: BotGuesses>(game: &Game<R>, lang: &Language, conflict: Option<Conflict>) -> Message {
    let seek = game.state.seek();
    let (range, possible, answers) = (seek.rules().bounds(), seek.possible(), seek.answers());
    let prompt = match conflict {
        // On a phone this takes two lines, as the blank line and the prompt do.
        Some(conflict) => format!("⚠️ {}", sentences::conflict(lang, seek, conflict)),
        None if answers.contains(&Answer::Wrong) => format!("\n{}", fl!(lang, "last-guess-prompt")),
        None => format!("\n{}", fl!(lang, "answer-prompt")),
    };
    let lines = [
        bar(range, Some(&possible), Some(seek.guess())),
        numbers_left_steady(lang, range, &possible),
        trail(lang, seek.history().iter().copied()).unwrap_or_else(|| fl!(lang, "no-answers-yet")),
        prompt,
    ];
    let button = |answer: Answer| {
        let style = match answer {
            Answer::Higher | Answer::Lower | Answer::Wrong => ButtonStyle::Primary,
            Answer::Correct => ButtonStyle::Success,
            Answer::Undo | Answer::Quit => ButtonStyle::Secondary,
        };
        button(&button_id(R::PREFIX, game, name(answer)), sentences::answer(lang, answer), style)
            .disabled(!answers.contains(&answer))
    };
    // Undo is there from the start, disabled, so that Quit does not move under the thumb.
    let undo = (seek.rules().style() != SeekStyle::ThreeGuesses).then_some(Answer::Undo);
    let first_row = answers.iter().filter(|answer| !matches!(answer, Answer::Undo | Answer::Quit));
    let colour = if conflict.is_some() { Colour::Caution } else { Colour::Playing };
    Message::new(colour, fl!(lang, "is-it", number = lang.number(seek.guess())), &lines)
        .footer(sentences::guess_count(lang, seek))
        .row(first_row.copied().map(button))
        .row(undo.into_iter().chain([Answer::Quit]).map(button))
}

fn finished<R: BotGuesses>(game: &Game<R>, lang: &Language, end: SeekEnd) -> Message {
    let seek = game.state.seek();
    let (headline, mut lines) = sentences::seek_ending(lang, seek, end);
    let (colour, icon) = match end {
        SeekEnd::Found => (Colour::Won, "🎯 "),
        SeekEnd::Missed => (Colour::Won, "🏆 "),
        SeekEnd::Quit => (Colour::Quiet, ""),
    };
    if game.ending.as_ref().is_some_and(|ending| ending.text == Move::REPLACE) {
        lines = vec![fl!(lang, "you-started-another")];
    }
    if end == SeekEnd::Found {
        lines.push(bar(seek.rules().bounds(), None, Some(seek.guess())));
    }
    lines.extend(trail(lang, seek.history().iter().copied()));
    let again = play_again(lang, R::PREFIX, game.state.again());
    Message::new(colour, format!("{icon}{headline}"), &lines).row([again])
}
