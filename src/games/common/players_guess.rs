//! The stored secret, the moves and the buttons of the games in which players guess a number.

use hilo::{
    Bounds, Guess, Hidden, NumberError, Player, SecretEnd, SecretGame, SecretMove, SecretRefusal,
    SecretRules, parse_number,
};

use super::review::{self, REVIEW};
use crate::bot::prelude::*;
use crate::discord::number_modal;

/// The move that ends a game with no winner.
pub const STOP: &str = "stop";

/// The action of the Guess button. It opens a modal, and so must never be deferred.
pub const OPEN_MODAL: &str = "ask";

/// The action of that modal.
pub const TYPED: &str = "typed";

/// A guess as it was typed or clicked.
pub type Typed = Result<i64, NumberError>;

#[async_trait]
pub trait PlayersGuess: Draw {
    /// The prefix of its buttons.
    const PREFIX: &str;

    /// Whether its board is for its player's eyes only.
    const PRIVATE: bool = false;

    fn secret(&self) -> &SecretGame;

    /// The move that a guess makes, or the sentence that refuses it.
    fn decide(game: &Game<Self>, cx: &Context<'_>, typed: Typed) -> Result<Move, String> {
        decide(game, cx, typed, |_| None)
    }

    /// The reply to a guess, which came from the board that was `clicked` or from a command.
    async fn reply(
        cx: &Context<'_>,
        Played { game, refusal }: Played<Self, String>,
        clicked: Option<BoardId>,
    ) -> CommandResult {
        let reply = match (refusal, clicked) {
            (None, None) => cx.show(&game, Reply::public).await,
            (None, Some(_)) => cx.show(&game, Reply::update).await,
            (Some(text), Some(clicked)) if clicked.version != game.version => {
                Reply::update_and_caution(cx.board(&game).await, text).showing(&game)
            }
            (Some(text), _) => return Err(Failure::Refused(text)),
        };
        Ok(if Self::PRIVATE {
            reply.keep_private()
        } else {
            reply
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSecret {
    number: i64,
    lie_at: Option<u32>,
    salt: Option<String>,
}

/// What the game hides from its players. `salt` is for a game that publishes a hash of that.
pub fn save_secret(secret: &SecretGame, salt: Option<String>) -> Option<String> {
    let Hidden { number, lie_at } = secret.hidden();
    serde_json::to_string(&StoredSecret {
        number,
        lie_at,
        salt,
    })
    .ok()
}

/// The game as it started, and its salt.
pub fn load_secret(rules: SecretRules, row: &GameRow) -> Option<(SecretGame, Option<String>)> {
    let StoredSecret {
        number,
        lie_at,
        salt,
    } = serde_json::from_str(row.secret.as_ref()?).ok()?;
    Some((
        SecretGame::resume(rules, row.owner, Hidden { number, lie_at }).ok()?,
        salt,
    ))
}

fn read_move(made: &Move) -> Option<SecretMove> {
    match made.words()[..] {
        ["guess", number] => Some(SecretMove::Guess(made.player?, number.parse().ok()?)),
        [STOP | Move::REPLACE] => Some(SecretMove::Stop),
        [Move::FORFEIT] => Some(SecretMove::Forfeit(made.player?)),
        _ => None,
    }
}

pub fn apply(secret: &mut SecretGame, made: &Move) -> Option<()> {
    match read_move(made)? {
        SecretMove::Forfeit(_) if secret.end().is_some() => Some(()),
        other => secret.apply(other).ok(),
    }
}

/// Whether a move fits, and leaves the game running.
pub fn is_routine(secret: &SecretGame, next: &Move) -> bool {
    read_move(next).is_some_and(|next| secret.check(next) == Ok(None))
}

/// Adds a result for each player whose first guess is among `guesses`, unless the game was stopped.
pub fn add_results(secret: &SecretGame, guesses: &[Guess], of: ResultsOf, commit: &mut Commit) {
    if secret.end() != Some(SecretEnd::Stopped) {
        let winner = secret.winner();
        let firsts = guesses
            .iter()
            .filter(|&&guess| secret.guesses_of(guess.player).next() == Some(guess));
        let players = firsts
            .map(|guess| guess.player)
            .filter(|&player| !is_alias(player));
        let result = |player| GameResult {
            player,
            tries: secret.tries(player),
            won: winner == Some(player),
        };
        commit.add_results(of, &players.map(result).collect::<Vec<_>>());
    }
}

/// Checks a guess against the engine's rules. `reword` may give a refusal other words.
pub fn decide<R: PlayersGuess>(
    game: &Game<R>,
    cx: &Context<'_>,
    typed: Typed,
    reword: impl Fn(SecretRefusal) -> Option<String>,
) -> Result<Move, String> {
    let (secret, player, lang) = (game.state.secret(), cx.caller.player, cx.lang);
    if secret.end().is_some() {
        return Err(game_is_over(secret, lang));
    }
    let number = typed.map_err(|error| sentences::number_error(lang, error))?;
    secret
        .check(SecretMove::Guess(player, number))
        .map_err(|refusal| {
            let plain = sentences::secret_refusal(lang, refusal);
            reword(refusal).unwrap_or_else(|| match refusal {
                SecretRefusal::NoTriesLeft => fl!(lang, "no-tries-left-others-play-on"),
                SecretRefusal::RuledOut(_) => plain + "\n" + &what_is_left(lang, secret, player),
                _ => plain,
            })
        })?;
    if game.was_left_by(player) {
        return Err(fl!(lang, "left-this-game"));
    }
    Ok(cx.caller.signed_move(format!("guess {number}")))
}

/// The numbers that are still possible by what `player` knows.
fn what_is_left(lang: &Language, secret: &SecretGame, player: Player) -> String {
    let possible = secret.possible(player);
    match sentences::lie_cases(lang, &possible, sentences::Liar::Bot) {
        [honest, Some(lied)] => Vec::from_iter(honest.into_iter().chain([lied])).join("\n"),
        [_, None] => numbers_left(lang, &possible),
    }
}

pub fn game_is_over(secret: &SecretGame, lang: &Language) -> String {
    let number = lang.number(secret.hidden().number);
    match secret.winner() {
        Some(winner) => fl!(
            lang,
            "game-was-won",
            winner = mention(lang, winner),
            number = number
        ),
        None => fl!(lang, "game-was-not-won", number = number),
    }
}

/// Plays a guess. One from an outdated board counts, as long as it is still possible.
pub async fn guess<R: PlayersGuess>(
    cx: &Context<'_>,
    game: GameId,
    typed: Typed,
    clicked: Option<BoardId>,
) -> CommandResult {
    let played = cx
        .bot
        .sessions
        .play(&cx.caller, game, |game| R::decide(game, cx, typed))
        .await?;
    R::reply(cx, played, clicked).await
}

pub fn key_id<R: PlayersGuess>(game: &Game<R>, number: i64) -> CustomId {
    button_id(R::PREFIX, game, format!("key:{number}"))
}

/// The button that opens the modal to type a guess in. A modal cannot wait for the store, so the id
/// carries all that it needs: the numbers to suggest, and the `only` player of an own game.
pub fn guess_button<R: PlayersGuess>(
    game: &Game<R>,
    lang: &Language,
    span: Bounds,
    only: Option<Player>,
) -> CreateButton {
    let action = format!(
        "{OPEN_MODAL}:{}:{}:{}",
        span.min(),
        span.max(),
        only.map_or(0, |only| only.0)
    );
    button(
        &button_id(R::PREFIX, game, action),
        fl!(lang, "button-guess"),
        ButtonStyle::Primary,
    )
}

/// The modal to type a guess in.
pub fn modal(lang: &Language, prefix: &str, target: Target, min: i64, max: i64) -> Reply {
    Reply::modal(number_modal(
        &CustomId::new(prefix, target, TYPED),
        fl!(lang, "guess-box-title"),
        fl!(lang, "guess-box-label"),
        fl!(
            lang,
            "range",
            min = lang.number(min),
            max = lang.number(max)
        ),
    ))
}

/// Takes a click on any of the buttons above or on Review, or the guess that was `typed` into the modal.
pub async fn click<R: PlayersGuess>(cx: &Context<'_>, id: &CustomId, typed: &str) -> CommandResult {
    let Target::Board(board) = id.target else {
        return Err(Failure::Unknown);
    };
    match id.words()[..] {
        ["key", number] => guess::<R>(cx, board.game, parse_number(number), Some(board)).await,
        [TYPED] => guess::<R>(cx, board.game, parse_number(typed), Some(board)).await,
        [OPEN_MODAL, min, max, only] => {
            let [min, max, only] = super::numbers(&[min, max, only])?[..] else {
                unreachable!()
            };
            let only = Player(only.cast_unsigned());
            if only.0 != 0 && only != cx.caller.player {
                return Err(SessionError::NotYours(only).into());
            }
            Ok(modal(cx.lang, R::PREFIX, id.target, min, max))
        }
        [REVIEW, ..] => {
            let draw = |game: &Game<R>, page| {
                review::guesses(game, R::PREFIX, game.state.secret(), page, cx.lang)
            };
            review::click(cx, id, draw).await
        }
        _ => Err(Failure::Unknown),
    }
}
