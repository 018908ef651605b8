//! How good a guess was, by what the player knew and never by how it turned out.

use super::possible::Possible;
use super::search::Shape;

/// What a guess was sure to rule out, beside what the best guess was sure to rule out.
///
/// Each possible number weighs 1. While a lie is still to be feared, a number that no answer speaks
/// against weighs more, since it takes two answers to rule it out. A guess is sure to remove the
/// weight that the worse of its two answers removes.
///
/// ```
/// # use hilo::{Hidden, Player, SecretGame, SecretRules};
/// # let (me, hidden) = (Player(1), Hidden { number: 12, lie_at: None });
/// # let rules = SecretRules::open(SecretRules::DEFAULT_BOUNDS, None, false)?;
/// let one_to_twenty = SecretGame::resume(rules, me, hidden)?.possible(me);
/// let three = one_to_twenty.accuracy(3).unwrap();
/// assert_eq!((three.fraction(), three.better()), (0.3, Some(10)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Accuracy {
    removed: u128,
    most: u128,
    best: i64,
}

impl Accuracy {
    /// Above 0, and 1 for a best guess.
    pub fn fraction(self) -> f64 {
        self.removed as f64 / self.most as f64
    }

    /// The lowest of the best guesses, unless this guess was as good.
    pub fn better(self) -> Option<i64> {
        (self.removed < self.most).then_some(self.best)
    }

    /// The mean [fraction](Self::fraction), or `None` of no guesses.
    pub fn mean(all: impl IntoIterator<Item = Self>) -> Option<f64> {
        let add = |(sum, count), it: Self| (sum + it.fraction(), count + 1.0);
        let (sum, count) = all.into_iter().fold((0.0, 0.0), add);
        (count > 0.0).then(|| sum / count)
    }
}

impl Possible {
    /// How good `guess` is here, or `None` if it is ruled out. The right guess is judged like any.
    pub fn accuracy(&self, guess: i64) -> Option<Accuracy> {
        let index = self.index_of(guess)?;
        let (removed, most, best) = match self.shape() {
            None => {
                let (count, middle) = (self.count(), (self.count() - 1) / 2);
                ((index + 1).min(count - index), middle + 1, middle)
            }
            Some(shape) => {
                let removed = sure_removal(shape);
                let best = (0..shape.count())
                    .rev()
                    .max_by_key(|&index| removed(index))?;
                (
                    removed(index.try_into().ok()?).into(),
                    removed(best).into(),
                    best.into(),
                )
            }
        };
        Some(Accuracy {
            removed,
            most,
            best: self.nth(best)?,
        })
    }
}

/// The weight that the guess at each index is sure to remove, while a lie is still to be feared.
fn sure_removal(shape: Shape) -> impl Fn(u32) -> u32 {
    let Shape {
        left,
        sturdy,
        right,
    } = shape;
    // Berlekamp's volume bound: about how many guesses are still to come. The lie could be at any.
    let mut guesses = 2;
    while sturdy * guesses + left + right >= 1 << guesses {
        guesses += 1;
    }
    let sturdy_weight = guesses - 1;
    move |index| {
        let sturdy_below = index.saturating_sub(left).min(sturdy);
        let is_sturdy = (left..left + sturdy).contains(&index);
        let sturdy_above = sturdy - sturdy_below - u32::from(is_sturdy);
        // An answer takes a doubted number out, and leaves a sturdy one as a doubted one.
        let loss = |all: u32, sturdy: u32| (all - sturdy) + sturdy * (sturdy_weight - 1);
        let (below, above) = (index, shape.count() - index - 1);
        let itself = if is_sturdy { sturdy_weight } else { 1 };
        itself + loss(below, sturdy_below).min(loss(above, sturdy_above))
    }
}
