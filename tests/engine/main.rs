//! The library, through its public API alone.

mod accuracy;
mod duel;
mod guesser;
mod lies;
mod numbers;
mod review;
mod round;
mod secret;
mod seek;
mod three_guesses;

use hilo::Bounds;
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

fn bounds(min: i64, max: i64) -> Bounds {
    Bounds::new(min, max).unwrap()
}

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(2026)
}

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::default()
    }
}
