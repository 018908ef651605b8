//! What a button says about itself, so that it works after any restart, in any process.
//!
//! Posted buttons are stored data: every later release reads these ids. They never hold a secret.
//!
//! ```text
//! 1:<kind>:<game>:<turn>:<press>[:<argument>…]
//! 1:again:<kind>:<min>:<max>[:<lies>[:<limit>:<solo>]]
//! 1:forget:<yes or no>
//! ```

use std::fmt;

use hilo::{Answer, Bounds, Player, SeekStyle};

use crate::game::{Game, GameId, Kind, Setup};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CustomId {
    Game(Board, Press),
    Again(Setup),
    Forget { confirmed: bool },
}

/// The game, and the turn at which the button was drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Board {
    pub kind: Kind,
    pub game: GameId,
    pub turn: u32,
}

impl Board {
    pub fn of(game: &Game) -> Self {
        Self { kind: game.kind(), game: game.id, turn: game.turn }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Press {
    Answer(Answer),
    Key(i64),
    /// The Guess button. It carries all that its modal needs, since a modal cannot wait for the
    /// store: the numbers to suggest, and the only player of an own game.
    Ask(Bounds, Option<Player>),
    /// The modal itself.
    Typed,
    Review,
    Share,
}

const KINDS: [(Kind, &str); 5] = [
    (Kind::GuessMyNumber, "n"),
    (Kind::ThreeGuesses, "t"),
    (Kind::Secret, "s"),
    (Kind::Daily, "d"),
    (Kind::Contest, "c"),
];

const PLAIN: [(Press, &str); 9] = [
    (Press::Answer(Answer::Higher), "higher"),
    (Press::Answer(Answer::Lower), "lower"),
    (Press::Answer(Answer::Correct), "correct"),
    (Press::Answer(Answer::Wrong), "wrong"),
    (Press::Answer(Answer::Undo), "undo"),
    (Press::Answer(Answer::Quit), "quit"),
    (Press::Typed, "typed"),
    (Press::Review, "review"),
    (Press::Share, "share"),
];

fn name<T: PartialEq>(table: &[(T, &'static str)], value: &T) -> Result<&'static str, fmt::Error> {
    table.iter().find(|(known, _)| known == value).map(|&(_, name)| name).ok_or(fmt::Error)
}

fn named<T: Copy>(table: &[(T, &str)], name: &str) -> Option<T> {
    table.iter().find(|&&(_, known)| known == name).map(|&(value, _)| value)
}

impl fmt::Display for CustomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let range = |bounds: Bounds| format!("{}:{}", bounds.min(), bounds.max());
        match *self {
            Self::Game(Board { kind, game, turn }, press) => {
                write!(f, "1:{}:{game}:{turn}:", name(&KINDS, &kind)?)?;
                match press {
                    Press::Key(number) => write!(f, "key:{number}"),
                    Press::Ask(span, only) => {
                        write!(f, "ask:{}:{}", range(span), only.map_or(0, |only| only.0))
                    }
                    plain => f.write_str(name(&PLAIN, &plain)?),
                }
            }
            Self::Again(Setup::Seek(rules)) => match rules.style() {
                SeekStyle::OneLie => write!(f, "1:again:n:{}:1", range(rules.bounds())),
                SeekStyle::ThreeGuesses => write!(f, "1:again:t:{}", range(rules.bounds())),
                _ => write!(f, "1:again:n:{}:0", range(rules.bounds())),
            },
            Self::Again(Setup::Secret { rules, solo }) => {
                let (lies, solo) = (u8::from(rules.lies()), u8::from(solo));
                write!(f, "1:again:s:{}:{lies}:{}:{solo}", range(rules.bounds()), rules.limit())
            }
            Self::Forget { confirmed } => {
                write!(f, "1:forget:{}", if confirmed { "yes" } else { "no" })
            }
        }
    }
}

impl CustomId {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split(':').collect::<Vec<_>>()[..] {
            ["1", "forget", answer] => {
                Self::Forget { confirmed: named(&[(true, "yes"), (false, "no")], answer)? }
            }
            ["1", "again", kind, min, max, ref rest @ ..] => {
                Self::Again(setup(kind, Some(min.parse().ok()?), Some(max.parse().ok()?), rest)?)
            }
            ["1", kind, game, turn, ref rest @ ..] => {
                let (game, turn) = (GameId(game.parse().ok()?), turn.parse().ok()?);
                Self::Game(Board { kind: named(&KINDS, kind)?, game, turn }, press(rest)?)
            }
            _ => return None,
        })
    }
}

fn setup(kind: &str, min: Option<i64>, max: Option<i64>, rest: &[&str]) -> Option<Setup> {
    let flag = |text| named(&[(false, "0"), (true, "1")], text);
    let setup = match (kind, rest) {
        ("n", ["0"]) => Setup::seek(SeekStyle::Truthful, min, max),
        ("n", ["1"]) => Setup::seek(SeekStyle::OneLie, min, max),
        ("t", []) => Setup::seek(SeekStyle::ThreeGuesses, min, max),
        ("s", &[lies, limit, solo]) => {
            Setup::secret(min, max, Some(limit.parse().ok()?), flag(lies)?, flag(solo)?)
        }
        _ => return None,
    };
    setup.ok()
}

fn press(parts: &[&str]) -> Option<Press> {
    match *parts {
        ["key", number] => number.parse().ok().map(Press::Key),
        ["ask", min, max, only] => {
            let span = Bounds::new(min.parse().ok()?, max.parse().ok()?).ok()?;
            Some(Press::Ask(span, Some(Player(only.parse().ok()?)).filter(|only| only.0 != 0)))
        }
        [plain] => named(&PLAIN, plain),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const ALMOST_AN_ID: &str = "1:([ntsdc]:[0-9]{1,19}:[0-9]{1,10}:(key|ask|undo|typed|\\PC)|again:[nts])\
                                (:(-?[0-9]{1,2}|-?9007199254740991|18446744073709551615|)){0,5}";

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn what_is_read_is_written_back_the_same(
            text in ALMOST_AN_ID,
        ) {
            if let Some(id) = CustomId::parse(&text) {
                prop_assert_eq!(CustomId::parse(&id.to_string()), Some(id));
            }
        }
    }

    #[test]
    fn the_longest_id_fits_discords_100_characters() {
        let board = Board { kind: Kind::Secret, game: GameId(u64::MAX), turn: u32::MAX };
        let span = Bounds::new(-(1 << 53), -(1 << 53)).unwrap();
        assert!(
            CustomId::Game(board, Press::Ask(span, Some(Player(u64::MAX)))).to_string().len()
                <= 100
        );
    }
}
