//! The stored form, moves, buttons and board of the games in which the bot guesses a player's number.

use std::marker::PhantomData;

use hilo::{
    Answer, Bounds, Conflict, SeekEnd, SeekGame, SeekMove, SeekRefusal, SeekRules, SeekStyle,
};

use crate::bot::prelude::*;
use crate::i18n::sentences::Liar;

/// Undo could otherwise make one game's list of moves grow for ever.
const MOST_MOVES: u32 = 500;

/// What sets one of these games apart from the others.
pub trait BotGuesses: Clone + Send + Sync + 'static {
    /// The name that it is stored under.
    const KIND: &str;
    /// The prefix of its buttons.
    const PREFIX: &str;
    /// The ending that counts as a win for the player.
    const WIN: SeekEnd;

    fn style(lies: Option<bool>) -> SeekStyle;

    /// The line above its board.
    fn heading(lang: &Language, player: String, min: String, max: String, lies: u8) -> String;
}

#[derive(Clone)]
pub struct State<G> {
    seek: SeekGame,
    /// `None` in a game that has no such option.
    lies: Option<bool>,
    game: PhantomData<G>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stored {
    min: i64,
    max: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    lies: Option<bool>,
    /// The bot's first guess.
    first: i64,
}

impl<G: BotGuesses> Rules for State<G> {
    const KIND: &str = G::KIND;
    type Options = Stored;

    fn save(&self) -> (Stored, Option<String>) {
        let (range, first) = (self.seek.rules().bounds(), self.seek.guess());
        (
            Stored {
                min: range.min(),
                max: range.max(),
                lies: self.lies,
                first,
            },
            None,
        )
    }

    fn load(
        Stored {
            min,
            max,
            lies,
            first,
        }: Stored,
        _: &GameRow,
    ) -> Option<Self> {
        let rules = SeekRules::new(G::style(lies), Bounds::new(min, max).ok()?).ok()?;
        Some(Self {
            seek: SeekGame::resume(rules, first).ok()?,
            lies,
            game: PhantomData,
        })
    }

    fn slot(game: &Game<Self>) -> Slot {
        Slot::Own(game.channel, game.owner)
    }

    /// A move is an answer, the guess that it answers and the next guess, such as `higher 50 75`.
    fn apply(&mut self, made: &Move) -> Option<()> {
        let (answer, guess, next) = match made.words()[..] {
            [Move::REPLACE] => (Answer::Quit, self.seek.guess(), self.seek.guess()),
            [answer, guess, next] => (named(answer)?, guess.parse().ok()?, next.parse().ok()?),
            _ => return None,
        };
        self.seek
            .apply(SeekMove {
                guess,
                answer,
                next,
            })
            .ok()
    }

    fn is_over(&self) -> bool {
        self.seek.end().is_some()
    }

    /// A game that was quit before its first answer does not count.
    fn on_end(game: &Game<Self>, commit: &mut Commit) {
        let (end, tries) = (game.state.seek.end(), game.state.seek.tries());
        if end != Some(SeekEnd::Quit) || game.version > 1 {
            let result = GameResult {
                player: game.owner,
                tries,
                won: end == Some(G::WIN),
            };
            commit.add_results(game.results_of(), &[result]);
        }
    }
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
    [Higher, Lower, Correct, Wrong, Undo, Quit]
        .into_iter()
        .find(|&answer| name(answer) == text)
}

pub async fn start<G: BotGuesses>(
    cx: &Context<'_>,
    min: Option<i64>,
    max: Option<i64>,
    lies: Option<bool>,
) -> CommandResult {
    let rules = SeekRules::new(
        G::style(lies),
        G::style(lies).default_bounds().with(min, max)?,
    )?;
    let state = State::<G> {
        seek: SeekGame::start(rules, &mut *cx.bot.rng()),
        lies,
        game: PhantomData,
    };
    let Started { game, replaced } = cx.bot.sessions.start(&cx.caller, state).await?;
    Ok(cx
        .show(&game, Reply::public)
        .await
        .in_lockstep()
        .replacing(cx, replaced))
}

pub async fn click<G: BotGuesses>(cx: &Context<'_>, id: &CustomId) -> CommandResult {
    match (
        id.target,
        &id.words()[..],
        &super::numbers(&id.words()).unwrap_or_default()[..],
    ) {
        (Target::Board(board), [word], _) => answer::<G>(cx, board, word).await,
        (Target::NewGame, _, [min, max, lies @ ..]) => {
            start::<G>(
                cx,
                Some(*min),
                Some(*max),
                lies.first().map(|&lies| lies == 1),
            )
            .await
        }
        _ => Err(Failure::Unknown),
    }
}

enum Refusal {
    /// The button is from an earlier version of the board.
    Outdated,
    TooManyMoves,
    Conflict(Conflict),
}

/// Takes a click on Higher, Lower or another answer.
async fn answer<G: BotGuesses>(cx: &Context<'_>, clicked: BoardId, word: &str) -> CommandResult {
    let answer = named(word).ok_or(Failure::Unknown)?;
    let decide = |game: &Game<State<G>>| {
        if game.version != clicked.version {
            return Err(Refusal::Outdated);
        } else if answer == Answer::Undo && game.version >= MOST_MOVES {
            return Err(Refusal::TooManyMoves);
        }
        match game.state.seek.decide(answer, &mut *cx.bot.rng()) {
            Ok(SeekMove { guess, next, .. }) => {
                Ok(Move::new(format!("{word} {guess} {next}"), cx.caller.now))
            }
            Err(SeekRefusal::Conflict(conflict)) => Err(Refusal::Conflict(conflict)),
            Err(_) => Err(Refusal::Outdated),
        }
    };
    let Played { game, refusal } = cx
        .bot
        .sessions
        .play(&cx.caller, clicked.game, decide)
        .await?;
    let update = |conflict| Reply::update(draw(&game, cx.lang, conflict)).showing(&game);
    match refusal {
        None => Ok(update(None).in_lockstep()),
        Some(Refusal::Outdated) => Ok(update(None).refused()),
        Some(Refusal::Conflict(conflict)) => Ok(update(Some(conflict)).refused()),
        Some(Refusal::TooManyMoves) => Err(Failure::Refused(fl!(cx.lang, "too-many-undos"))),
    }
}

impl<G: BotGuesses> Draw for State<G> {
    async fn board(game: &Game<Self>, _: &Bot, lang: &Language) -> Message {
        draw(game, lang, None)
    }
}

/// `conflict` is what the last click ran into.
fn draw<G: BotGuesses>(
    game: &Game<State<G>>,
    lang: &Language,
    conflict: Option<Conflict>,
) -> Message {
    let board = match game.state.seek.end() {
        None => asking(game, lang, conflict),
        Some(end) => finished(game, lang, end),
    };
    let (min, max) = sentences::min_max(lang, game.state.seek.rules().bounds());
    let lies = u8::from(game.state.lies == Some(true));
    board.heading(G::heading(lang, mention(lang, game.owner), min, max, lies))
}

fn asking<G: BotGuesses>(
    game: &Game<State<G>>,
    lang: &Language,
    conflict: Option<Conflict>,
) -> Message {
    let seek = &game.state.seek;
    let (range, possible, answers) = (seek.rules().bounds(), seek.possible(), seek.answers());
    let prompt = match conflict {
        // On a phone this takes two lines, as the blank line and the prompt do.
        Some(conflict) => {
            let undo = answers
                .contains(&Answer::Undo)
                .then(|| fl!(lang, "conflict-undo"));
            let words = ["⚠️".into(), sentences::conflict(lang, seek, conflict)].into_iter();
            words.chain(undo).collect::<Vec<_>>().join(" ")
        }
        None if answers.contains(&Answer::Wrong) => format!("\n{}", fl!(lang, "last-guess-prompt")),
        None => format!("\n{}", fl!(lang, "answer-prompt")),
    };
    let lines = [
        bar(range, Some(&possible), Some(seek.guess())),
        match seek.rules().style() {
            SeekStyle::OneLie => lie_lines(lang, &possible, Liar::Player),
            _ => numbers_left_steady(lang, range, &possible),
        },
        guesses(seek, lang).unwrap_or_else(|| fl!(lang, "no-answers-yet")),
        prompt,
    ];
    let button = |answer: Answer| {
        let style = match answer {
            Answer::Higher | Answer::Lower | Answer::Wrong => ButtonStyle::Primary,
            Answer::Correct => ButtonStyle::Success,
            Answer::Undo | Answer::Quit => ButtonStyle::Secondary,
        };
        button(
            &button_id(G::PREFIX, game, name(answer)),
            sentences::answer(lang, answer),
            style,
        )
        .disabled(!answers.contains(&answer))
    };
    // Undo is there from the start, disabled, so that Quit does not move under the thumb.
    let undo = (seek.rules().style() != SeekStyle::ThreeGuesses).then_some(Answer::Undo);
    let first_row = answers
        .iter()
        .filter(|answer| !matches!(answer, Answer::Undo | Answer::Quit));
    let colour = if conflict.is_some() {
        Colour::Caution
    } else {
        Colour::Playing
    };
    Message::new(
        colour,
        fl!(lang, "is-it", number = lang.number(seek.guess())),
        &lines,
    )
    .footer(sentences::guess_count(lang, seek))
    .row(first_row.copied().map(button))
    .row(undo.into_iter().chain([Answer::Quit]).map(button))
}

/// With a lie, any answer may be the one that matters, so all of them stay in view.
fn guesses(seek: &SeekGame, lang: &Language) -> Option<String> {
    let answered = seek.history().iter().copied().map(mark);
    match (seek.rules().style(), seek.end()) {
        (SeekStyle::ThreeGuesses, Some(end @ (SeekEnd::Found | SeekEnd::Missed))) => {
            let sign = if end == SeekEnd::Found { "🎯" } else { "❌" };
            whole_trail(lang, answered.chain([(sign, seek.guess())]))
        }
        (SeekStyle::OneLie, _) => whole_trail(lang, answered),
        _ => trail(lang, answered),
    }
}

fn finished<G: BotGuesses>(game: &Game<State<G>>, lang: &Language, end: SeekEnd) -> Message {
    let seek = &game.state.seek;
    let (headline, mut lines) = sentences::seek_ending(lang, seek, end);
    let (colour, icon) = match end {
        SeekEnd::Found => (Colour::Won, "🎯 "),
        SeekEnd::Missed => (Colour::Won, "🏆 "),
        SeekEnd::Quit => (Colour::Quiet, ""),
    };
    if game
        .ending
        .as_ref()
        .is_some_and(|ending| ending.text == Move::REPLACE)
    {
        lines = vec![fl!(lang, "you-started-another")];
    }
    if end == SeekEnd::Found {
        lines.push(bar(seek.rules().bounds(), None, Some(seek.guess())));
    }
    lines.extend(guesses(seek, lang));
    let (range, lies) = (seek.rules().bounds(), game.state.lies.map(i64::from));
    let again = play_again(
        lang,
        G::PREFIX,
        [range.min(), range.max()].into_iter().chain(lies),
    );
    Message::new(colour, format!("{icon}{headline}"), &lines).row([again])
}
