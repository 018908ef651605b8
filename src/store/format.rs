//! The stored form of rules, secrets and moves. `docs/storage.md` describes it.
//!
//! Every later release reads what this writes: add to it, and change nothing.

use hilo::{
    Answer, Bounds, Hidden, Player, SecretGame, SecretRules, SeekGame, SeekMove, SeekRules,
    SeekStyle,
};
use serde::{Deserialize, Serialize};

use crate::game::{
    Contest, Daily, Day, Kind, Mode, Move, Play, RoleId, ServerId, Slot, Terms, Time,
};

/// The `format` of the games that this release writes.
pub const VERSION: i64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "kebab-case", deny_unknown_fields)]
enum Rules {
    GuessMyNumber {
        min: i64,
        max: i64,
        lies: bool,
        first: i64,
    },
    ThreeGuesses {
        min: i64,
        max: i64,
        first: i64,
    },
    Secret {
        min: i64,
        max: i64,
        limit: u32,
        lies: bool,
        solo: bool,
    },
    Daily {
        min: i64,
        max: i64,
        limit: u32,
        lies: bool,
        day: i64,
    },
    Contest {
        min: i64,
        max: i64,
        limit: u32,
        hints: bool,
        deadline: i64,
        prize: Option<String>,
        role: Option<u64>,
        entry_role: Option<u64>,
        min_account_age: Option<u32>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Secret {
    number: i64,
    lie_at: Option<u32>,
    /// 32 hex digits.
    salt: Option<String>,
}

/// The `rules` and `secret` of a game that has no moves yet.
pub fn write_play(play: &Play) -> (String, Option<String>) {
    match play {
        Play::Seek(seek) => (json(&seek_rules(seek)), None),
        Play::Hide(secret, mode) => {
            let Hidden { number, lie_at } = secret.hidden();
            let salt = match mode {
                Mode::Contest(contest) => Some(format!("{:032x}", contest.salt)),
                _ => None,
            };
            (
                json(&secret_rules(secret.rules(), mode)),
                Some(json(&Secret { number, lie_at, salt })),
            )
        }
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain structs serialize")
}

fn seek_rules(seek: &SeekGame) -> Rules {
    let (bounds, first) = (seek.rules().bounds(), seek.guess());
    let (min, max) = (bounds.min(), bounds.max());
    match seek.rules().style() {
        SeekStyle::ThreeGuesses => Rules::ThreeGuesses { min, max, first },
        style => Rules::GuessMyNumber { min, max, lies: style == SeekStyle::OneLie, first },
    }
}

fn secret_rules(rules: SecretRules, mode: &Mode) -> Rules {
    let (min, max) = (rules.bounds().min(), rules.bounds().max());
    let (limit, lies) = (rules.limit(), rules.lies());
    match mode {
        Mode::Shared => Rules::Secret { min, max, limit, lies, solo: false },
        Mode::Solo => Rules::Secret { min, max, limit, lies, solo: true },
        Mode::Daily(daily) => Rules::Daily { min, max, limit, lies, day: daily.day.0 },
        Mode::Contest(contest) => Rules::Contest {
            min,
            max,
            limit,
            hints: rules.hints(),
            deadline: contest.deadline.0,
            prize: contest.terms.prize.clone(),
            role: contest.terms.role.map(|role| role.0),
            entry_role: contest.terms.entry_role.map(|role| role.0),
            min_account_age: contest.terms.min_account_age,
        },
    }
}

/// The game as it started. All of it passes the engine's checks again.
pub fn read_play(
    rules: &str,
    secret: Option<&str>,
    owner: Player,
    server: Option<ServerId>,
) -> Option<Play> {
    let seek = |style, min, max, first| {
        let rules = SeekRules::new(style, Bounds::new(min, max).ok()?).ok()?;
        Some(Play::Seek(SeekGame::resume(rules, first).ok()?))
    };
    let open = |min, max, limit, lies| {
        SecretRules::open(Bounds::new(min, max).ok()?, Some(limit), lies).ok()
    };
    let secret = secret.and_then(|secret| serde_json::from_str::<Secret>(secret).ok());
    let (rules, mode) = match serde_json::from_str(rules).ok()? {
        Rules::GuessMyNumber { min, max, lies, first } => {
            return seek(
                if lies { SeekStyle::OneLie } else { SeekStyle::Truthful },
                min,
                max,
                first,
            );
        }
        Rules::ThreeGuesses { min, max, first } => {
            return seek(SeekStyle::ThreeGuesses, min, max, first);
        }
        Rules::Secret { min, max, limit, lies, solo } => {
            (open(min, max, limit, lies)?, if solo { Mode::Solo } else { Mode::Shared })
        }
        Rules::Daily { min, max, limit, lies, day } => {
            let day = Day(u16::try_from(day).ok()?.into());
            (open(min, max, limit, lies)?, Mode::Daily(Daily::new(day, server)))
        }
        Rules::Contest {
            min,
            max,
            limit,
            hints,
            deadline,
            prize,
            role,
            entry_role,
            min_account_age,
        } => {
            let rules =
                SecretRules::contest(Bounds::new(min, max).ok()?, Some(limit), hints).ok()?;
            let salt = u128::from_str_radix(secret.as_ref()?.salt.as_ref()?, 16).ok()?;
            let (role, entry_role) = (role.map(RoleId), entry_role.map(RoleId));
            let terms = Terms { prize, role, entry_role, min_account_age };
            (rules, Mode::Contest(Box::new(Contest { deadline: Time(deadline), salt, terms })))
        }
    };
    let Secret { number, lie_at, .. } = secret?;
    let game = SecretGame::resume(rules, owner, Hidden { number, lie_at }).ok()?;
    Some(Play::Hide(Box::new(game), mode))
}

fn answer_name(answer: Answer) -> &'static str {
    match answer {
        Answer::Higher => "higher",
        Answer::Lower => "lower",
        Answer::Correct => "correct",
        Answer::Wrong => "wrong",
        Answer::Undo => "undo",
        Answer::Quit => "quit",
    }
}

pub fn write_move(action: Move) -> String {
    match action {
        Move::Answer(SeekMove { guess, answer, next }) => {
            format!("{} {guess} {next}", answer_name(answer))
        }
        Move::Guess(number) => format!("guess {number}"),
        Move::Visit(server) => format!("visit {server}"),
        Move::Stop => "stop".into(),
        Move::Replace => "replace".into(),
        Move::Close => "close".into(),
        Move::Forfeit => "forfeit".into(),
        Move::Share => "share".into(),
    }
}

pub fn read_move(text: &str) -> Option<Move> {
    use Answer::{Correct, Higher, Lower, Quit, Undo, Wrong};
    Some(match text.split(' ').collect::<Vec<_>>()[..] {
        ["guess", number] => Move::Guess(number.parse().ok()?),
        ["visit", server] => Move::Visit(ServerId(server.parse().ok()?)),
        ["stop"] => Move::Stop,
        ["replace"] => Move::Replace,
        ["close"] => Move::Close,
        ["forfeit"] => Move::Forfeit,
        ["share"] => Move::Share,
        [name, guess, next] => {
            let mut answers = [Higher, Lower, Correct, Wrong, Undo, Quit].into_iter();
            let answer = answers.find(|&answer| answer_name(answer) == name)?;
            Move::Answer(SeekMove { guess: guess.parse().ok()?, answer, next: next.parse().ok()? })
        }
        _ => return None,
    })
}

pub fn slot(slot: Slot) -> String {
    match slot {
        Slot::Shared(channel) => format!("shared:{channel}"),
        Slot::Own(channel, player) => format!("own:{channel}:{}", player.0),
        Slot::Day(day, player) => format!("day:{}:{}", day.0, player.0),
    }
}

pub fn kind(kind: Kind) -> &'static str {
    match kind {
        Kind::GuessMyNumber => "guess-my-number",
        Kind::ThreeGuesses => "three-guesses",
        Kind::Secret => "secret",
        Kind::Daily => "daily",
        Kind::Contest => "contest",
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::game::{ChannelId, Game, GameId, Turn};

    const NUMBERS: [&str; 8] =
        ["0", "1", "2", "3", "-1", "101", "9223372036854775807", "-9223372036854775808"];
    const RULES: [&str; 5] = [
        r#"{"game":"guess-my-number","min":#,"max":#,"lies":true,"first":#}"#,
        r#"{"game":"three-guesses","min":#,"max":#,"first":#}"#,
        r#"{"game":"secret","min":#,"max":#,"limit":#,"lies":false,"solo":false}"#,
        r#"{"game":"daily","min":#,"max":#,"limit":#,"lies":true,"day":1}"#,
        r#"{"game":"contest","min":#,"max":#,"limit":#,"hints":true,"deadline":#}"#,
    ];
    const MOVES: [&str; 9] = [
        "higher # #",
        "lower # #",
        "undo # #",
        "guess #",
        "guess #",
        "visit #",
        "close",
        "forfeit",
        "share",
    ];

    /// One of `forms`, with an awkward number for each `#`.
    fn filled(forms: &'static [&'static str]) -> impl Strategy<Value = String> {
        let numbers = prop::array::uniform4(prop::sample::select(&NUMBERS[..]));
        let fill = |text: String, number| text.replacen('#', number, 1);
        (prop::sample::select(forms), numbers)
            .prop_map(move |(form, numbers)| numbers.into_iter().fold(form.into(), fill))
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn what_can_be_read_is_written_back_and_a_move_that_does_not_fit_changes_nothing(
            rules in filled(&RULES),
            secret in filled(&[r#"{"number":#,"lie_at":1,"salt":"ff"}"#]),
            moves in prop::collection::vec(filled(&MOVES), 0..8),
        ) {
            let owner = Player(1);
            let Some(play) = read_play(&rules, Some(&secret), owner, None) else { return Ok(()) };
            let (rules, secret) = write_play(&play);
            prop_assert_eq!(read_play(&rules, secret.as_deref(), owner, None), Some(play.clone()));

            let (id, channel, last_move) = (GameId(1), ChannelId(1), Time(0));
            let mut game = Game { id, channel, server: None, owner, play, turn: 0, last_move, ending: None };
            for action in moves.iter().filter_map(|text| read_move(text)) {
                prop_assert_eq!(read_move(&write_move(action)), Some(action));
                let before = game.clone();
                let applied = game.apply(&Turn { action, player: Some(Player(2)), at: last_move });
                prop_assert_eq!(applied.is_none(), game == before);
            }
        }
    }
}
