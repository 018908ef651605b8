//! The rules and strategy of Hilo's number-guessing games, for any front end.
//!
//! Nothing here does I/O or reads a clock, and randomness is passed in. With
//! `default-features = false` the crate builds without serenity, tokio or a database.
//!
//! | To | Use |
//! |---|---|
//! | Find a number by bisection | [`NumberGuesser`] |
//! | Let the computer find the player's number, with history and undo | [`SeekGame`] |
//! | Let players find the computer's number | [`SecretGame`] |
//! | Let two players race each other | [`DuelGame`] |
//! | Let a crowd guess with no limit on tries | [`RoundGame`] |
//! | Judge a guess by what was known | [`Accuracy`] |
//! | Read and print numbers as people write them | [`parse_number`], [`format_number`] |
//!
//! Ranges are inclusive, and *higher* always means "the number is higher than the guess".
//!
//! ```
//! use hilo::{Bounds, Player, SecretGame, SecretRules, Verdict};
//! use rand::{SeedableRng, rngs::ChaCha8Rng};
//!
//! let me = Player(1);
//! let rules = SecretRules::open(Bounds::new(1, 20)?, None, false)?;
//! let mut game = SecretGame::start(rules, me, &mut ChaCha8Rng::seed_from_u64(7));
//!
//! // The default limit is the fewest tries that always suffice.
//! while let Some(number) = game.possible(me).best_guess() {
//!     if game.guess(me, number)? == Verdict::Hit {
//!         break;
//!     }
//! }
//! assert_eq!(game.winner(), Some(me));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Storing a game
//!
//! A game is its rules and a list of moves. Keep what [`SeekGame::resume`] or
//! [`SecretGame::resume`] takes, and every [`SeekMove`] or [`SecretMove`]; applying them in order
//! gives the same game in any later release. For a duel, keep what [`DuelGame::resume`] takes, each
//! number that was asked, and who resigned; for a round, what [`RoundGame::resume`] takes and each
//! guess, halving and withdrawal.

#![warn(missing_docs)]

mod engine;

pub use engine::accuracy::Accuracy;
pub use engine::bounds::{Bounds, RulesError};
pub use engine::clue::{Clue, Direction};
pub use engine::duel::{DuelGame, DuelRefusal, DuelTurn, Seat};
pub use engine::guesser::NumberGuesser;
pub use engine::number::{NumberError, format_number, parse_number};
pub use engine::possible::Possible;
pub use engine::review::GuessReview;
pub use engine::round::RoundGame;
pub use engine::secret::{
    Guess, Hidden, Player, SecretEnd, SecretGame, SecretMove, SecretRefusal, Verdict,
};
pub use engine::secret_rules::SecretRules;
pub use engine::seek::{Answer, Conflict, SeekEnd, SeekGame, SeekMove, SeekRefusal};
pub use engine::seek_rules::{SeekRules, SeekStyle};
/// The version of `rand` whose generators the games take.
pub use rand;
