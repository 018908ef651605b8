//! The exact strategy: the fewest guesses that always suffice when one answer may be false.
//!
//! In order, the possible numbers always read: some that one more answer would rule out, some
//! that could survive one, and more of the first sort. The three counts are all that the
//! strategy needs. Moving a guess right makes Higher easier and Lower harder, so the best guess is
//! found by bisection instead of by trying each.

use std::collections::HashMap;

/// The three counts.
#[derive(Debug, Clone, Copy)]
pub struct Shape {
    pub left: u32,
    pub sturdy: u32,
    pub right: u32,
}

impl Shape {
    pub fn count(self) -> u32 {
        self.left + self.sturdy + self.right
    }

    fn mirrored(self) -> Self {
        Self {
            left: self.right,
            right: self.left,
            ..self
        }
    }
}

/// How many guesses plain bisection of `count` numbers takes: floor(log2 count) + 1.
pub fn bisections(count: u128) -> u32 {
    u128::BITS - count.leading_zeros()
}

/// How many numbers plain bisection tells apart with so many guesses.
fn capacity(guesses: u32) -> u32 {
    (1 << guesses) - 1
}

/// One search and what it has found out so far.
pub struct Search {
    /// 1 if the lie may be about the right guess, which then stays possible; otherwise 0.
    denied: u32,
    room: HashMap<(u32, u32, u32), Option<u32>>,
}

impl Search {
    pub fn new(deniable: bool) -> Self {
        Self {
            denied: deniable.into(),
            room: HashMap::new(),
        }
    }

    /// The fewest guesses that always suffice.
    pub fn guesses_needed(&mut self, shape: Shape) -> u32 {
        let mut guesses = bisections(shape.count().into());
        while !self.suffices(shape, guesses) {
            guesses += 1;
        }
        guesses
    }

    /// The index of a guess that keeps to the fewest. `shape` must hold a number.
    pub fn best_index(&mut self, shape: Shape) -> u32 {
        let rest = self.guesses_needed(shape) - 1;
        let last = shape.count() - 1;
        let (mut from, mut to) = (0, last);
        loop {
            let index = u32::midpoint(from, to);
            if !self.suffices(
                self.after_higher(shape.mirrored(), last - index).mirrored(),
                rest,
            ) {
                to = index - 1;
            } else if !self.suffices(self.after_higher(shape, index), rest) {
                from = index + 1;
            } else {
                return index;
            }
        }
    }

    fn suffices(&mut self, shape: Shape, guesses: u32) -> bool {
        self.room(shape.left, shape.sturdy, guesses) >= Some(shape.right)
    }

    /// What is left when the number at `index` is answered Higher.
    fn after_higher(&self, shape: Shape, index: u32) -> Shape {
        let Shape {
            left,
            sturdy,
            right,
        } = shape;
        if index < left {
            Shape {
                left: left - index - 1,
                ..shape
            }
        } else if index < left + sturdy {
            let passed = index - left;
            Shape {
                left: passed + self.denied,
                sturdy: sturdy - passed - 1,
                right,
            }
        } else {
            Shape {
                left: sturdy,
                sturdy: 0,
                right: shape.count() - index - 1,
            }
        }
    }

    /// The most numbers that can stand on the right so that `guesses` suffice.
    fn room(&mut self, left: u32, sturdy: u32, guesses: u32) -> Option<u32> {
        // A plan has `capacity` places to guess in. A number that takes `n` guesses when all
        // answers are true needs a place for that game and one for each answer that could be false.
        let depth = bisections(sturdy.into());
        let honest_guesses = (sturdy + 1) * depth - capacity(depth);
        let spare = capacity(guesses).checked_sub(left + honest_guesses + sturdy * self.denied)?;
        if sturdy == 0 {
            return Some(spare);
        }
        if let Some(&known) = self.room.get(&(left, sturdy, guesses)) {
            return known;
        }
        let room = self.room_after_rightmost_guess(left, sturdy, guesses - 1);
        self.room.insert((left, sturdy, guesses), room);
        room
    }

    /// Guesses as far right as Lower allows with `rest` more guesses, and asks what Higher allows.
    fn room_after_rightmost_guess(&mut self, left: u32, sturdy: u32, rest: u32) -> Option<u32> {
        // A guess beside the sturdy numbers can turn them all into plain ones, with this to spare.
        let beside = capacity(rest).checked_sub(sturdy);
        if let Some(passed) = self.room(left, sturdy, rest) {
            return Some(passed + 1 + beside?);
        }
        let (mut affordable, mut too_far) = (0, sturdy);
        while affordable < too_far {
            let index = u32::midpoint(affordable, too_far);
            if self.room(left, index, rest) >= Some(sturdy - index - 1 + self.denied) {
                affordable = index + 1;
            } else {
                too_far = index;
            }
        }
        match affordable.checked_sub(1) {
            Some(index) => self.room(index + self.denied, sturdy - index - 1, rest),
            None => self.room(left.checked_sub(1)?.saturating_sub(beside?), sturdy, rest),
        }
    }
}
