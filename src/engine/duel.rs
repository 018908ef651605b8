//! The duel: two players race to be left with one number.
//!
//! The rules are those of Mihai Nica's analysis of "Guess Who?". A player who is ahead does best to
//! halve, and one who is behind to gamble on a small cut.

use std::sync::LazyLock;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::bounds::{Bounds, RulesError};

/// One of a duel's two players.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    /// Moves first, and has 1 to 20.
    First,
    /// Has 1 to 14, which makes the duel all but even.
    Second,
}

impl Seat {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The range that this seat's number is in.
    pub fn bounds(self) -> Bounds {
        Bounds {
            min: 1,
            max: if self == Self::First {
                WIDEST as i64
            } else {
                14
            },
        }
    }
}

/// A move that was made, and what it was worth. Chances suppose that both play best from there on.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct DuelTurn {
    /// Who moved.
    pub seat: Seat,
    /// The number that they asked about.
    pub number: i64,
    /// Whether theirs is higher. If not, it is that number or lower.
    pub higher: bool,
    /// The numbers that this left them.
    pub left: Bounds,
    /// Their chance of winning after the answer, from 0 to 1.
    pub chance: f64,
    /// The lowest of the best numbers to ask about, unless theirs was as good.
    pub better: Option<i64>,
}

/// Why a move was not made. The duel is unchanged.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DuelRefusal {
    /// The duel has ended.
    #[error("the duel is over")]
    Over,
    /// The number is not among [`DuelGame::choices`]: the player can tell the answer already.
    #[error("asking about {0} would tell nothing")]
    Known(i64),
}

/// The computer hides a number for each of two players. In turn, each asks about a number and learns
/// whether theirs is higher. The first to be left with one number wins.
///
/// ```
/// use hilo::{DuelGame, Seat};
///
/// let mut duel = DuelGame::resume(20, 3)?;
/// assert_eq!(duel.ask(8)?.left.min(), 9);
/// duel.ask(7)?;
/// duel.ask(19)?;
/// assert_eq!(duel.winner(), Some(Seat::First));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct DuelGame {
    numbers: [i64; 2],
    history: Vec<DuelTurn>,
    winner: Option<Seat>,
}

impl DuelGame {
    /// A new duel. Each number is uniform over its seat's range.
    pub fn start(rng: &mut (impl Rng + ?Sized)) -> Self {
        let draw = |seat: Seat| rng.random_range(seat.bounds().min..=seat.bounds().max);
        Self {
            numbers: [Seat::First, Seat::Second].map(draw),
            history: Vec::new(),
            winner: None,
        }
    }

    /// A stored duel as it started, from the [numbers](Self::number) of the two seats.
    pub fn resume(first: i64, second: i64) -> Result<Self, RulesError> {
        for (seat, number) in [(Seat::First, first), (Seat::Second, second)] {
            if !seat.bounds().contains(number) {
                return Err(RulesError::Outside(number));
            }
        }
        Ok(Self {
            numbers: [first, second],
            history: Vec::new(),
            winner: None,
        })
    }

    /// A seat's hidden number: for storing, and for showing once the duel has ended.
    pub fn number(&self, seat: Seat) -> i64 {
        self.numbers[seat as usize]
    }

    /// Every move, oldest first.
    pub fn history(&self) -> &[DuelTurn] {
        &self.history
    }

    /// The numbers that a seat's answers leave.
    pub fn left(&self, seat: Seat) -> Bounds {
        self.history
            .iter()
            .rfind(|turn| turn.seat == seat)
            .map_or(seat.bounds(), |turn| turn.left)
    }

    /// Whose move it is, unless the duel has ended.
    pub fn mover(&self) -> Option<Seat> {
        let next = self
            .history
            .last()
            .map_or(Seat::First, |last| last.seat.other());
        self.winner.is_none().then_some(next)
    }

    /// Who has won, once the duel has ended.
    pub fn winner(&self) -> Option<Seat> {
        self.winner
    }

    /// The numbers that the mover may ask about: all that are left to them but the highest.
    pub fn choices(&self) -> impl Iterator<Item = i64> + use<> {
        self.mover()
            .map(|seat| self.left(seat))
            .into_iter()
            .flat_map(|left| left.min..left.max)
    }

    /// One of the choices with the best chance of winning. It is made without the hidden numbers.
    pub fn best_choice(&self, rng: &mut (impl Rng + ?Sized)) -> Option<i64> {
        self.best_choices(self.mover()?).choose(rng)
    }

    fn best_choices(&self, seat: Seat) -> impl Iterator<Item = i64> {
        let (mine, theirs) = (self.left(seat), size(self.left(seat.other())));
        let most = WINS[size(mine)][theirs];
        let wins = move |cut| wins_by_cut(&WINS, size(mine), theirs, cut);
        self.choices()
            .zip(1..)
            .filter(move |&(_, cut)| wins(cut) == most)
            .map(|(number, _)| number)
    }

    /// The mover asks whether their number is higher than `number`.
    pub fn ask(&mut self, number: i64) -> Result<DuelTurn, DuelRefusal> {
        let seat = self.mover().ok_or(DuelRefusal::Over)?;
        if !self.choices().any(|choice| choice == number) {
            return Err(DuelRefusal::Known(number));
        }
        let (higher, before) = (self.number(seat) > number, self.left(seat));
        let left = match higher {
            true => Bounds {
                min: number + 1,
                ..before
            },
            false => Bounds {
                max: number,
                ..before
            },
        };
        let (mine, theirs) = (size(left), size(self.left(seat.other())));
        let chance = wins_after_move(&WINS, mine, theirs) as f64 / (mine * theirs) as f64;
        let best: Vec<_> = self.best_choices(seat).collect();
        let better = best.first().copied().filter(|_| !best.contains(&number));
        let turn = DuelTurn {
            seat,
            number,
            higher,
            left,
            chance,
            better,
        };
        self.history.push(turn);
        self.winner = (mine == 1).then_some(seat);
        Ok(turn)
    }

    /// Ends the duel, and the other seat wins.
    pub fn resign(&mut self, seat: Seat) -> Result<(), DuelRefusal> {
        self.mover().ok_or(DuelRefusal::Over)?;
        self.winner = Some(seat.other());
        Ok(())
    }
}

const WIDEST: usize = 20;

/// `[n][m]`: of the `n × m` pairs of hidden numbers, how many the mover wins with when both play
/// best. The mover has `n` numbers left, and the other `m`. Counting pairs keeps ties exact.
type Wins = [[usize; WIDEST + 1]; WIDEST + 1];

static WINS: LazyLock<Wins> = LazyLock::new(|| {
    let mut wins = Wins::default();
    // Each move leaves fewer numbers in all, so smaller totals come first.
    for total in 4..=2 * WIDEST {
        for mine in (2..=WIDEST.min(total - 2)).filter(|mine| total - mine <= WIDEST) {
            let cuts = (1..mine).map(|cut| wins_by_cut(&wins, mine, total - mine, cut));
            wins[mine][total - mine] = cuts.max().unwrap_or(0);
        }
    }
    wins
});

fn size(range: Bounds) -> usize {
    range.count() as usize
}

/// The same count, if the mover splits off their lowest `cut` numbers.
fn wins_by_cut(wins: &Wins, mine: usize, theirs: usize, cut: usize) -> usize {
    wins_after_move(wins, cut, theirs) + wins_after_move(wins, mine - cut, theirs)
}

/// The same count, for the player who has just moved.
fn wins_after_move(wins: &Wins, mine: usize, theirs: usize) -> usize {
    if mine == 1 {
        theirs
    } else {
        mine * theirs - wins[theirs][mine]
    }
}
