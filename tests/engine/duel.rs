//! The duel and its strategy.

use hilo::{DuelGame, DuelRefusal, RulesError, Seat};

use crate::{bounds, rng};

/// Every pair of hidden numbers, played out from `opening`. Gives how many of the duels that still
/// ran then were won by the one to move, and how many there were.
fn play_all(
    opening: impl Fn(&mut DuelGame) -> bool,
    choose: impl Fn(&DuelGame) -> i64,
) -> (usize, usize) {
    let pairs = (1..=20).flat_map(|first| (1..=14).map(move |second| (first, second)));
    let (mut won, mut played) = (0, 0);
    for mut duel in pairs.map(|(first, second)| DuelGame::resume(first, second).unwrap()) {
        if opening(&mut duel) {
            let mover = duel.mover();
            while duel.winner().is_none() {
                duel.ask(choose(&duel)).unwrap();
            }
            let winner = duel.winner().unwrap();
            assert_eq!(
                duel.left(winner),
                bounds(duel.number(winner), duel.number(winner))
            );
            (won, played) = (won + usize::from(Some(winner) == mover), played + 1);
        }
    }
    (won, played)
}

/// Always the same one among equals, or the counts would be left to chance.
fn best_choice(duel: &DuelGame) -> i64 {
    duel.best_choice(&mut rng()).unwrap()
}

#[test]
fn best_play_wins_as_often_as_the_published_analysis_says() {
    let any = &mut rng();
    for (opening, chance, cuts) in [
        (&[][..], (138, 280), &[8, 12][..]),
        (&[10, 7], (34, 70), &[4, 6]),
        (&[7, 4], (10, 28), &[2, 5]),
        (&[4, 2], (2, 8), &[1, 3]),
    ] {
        let open = |duel: &mut DuelGame| {
            opening
                .iter()
                .all(|&n| duel.ask(n).is_ok_and(|t| !t.higher))
        };
        assert_eq!(play_all(open, best_choice), chance);

        let mut duel = DuelGame::resume(1, 1).unwrap();
        assert!(open(&mut duel));
        let better = |number| duel.clone().ask(number).unwrap().better;
        assert_eq!(
            Vec::from_iter(duel.choices().filter(|&n| better(n).is_none())),
            cuts
        );
        assert!(
            duel.choices()
                .filter_map(better)
                .all(|best| best == cuts[0])
        );
        assert!((0..20).all(|_| cuts.contains(&duel.best_choice(any).unwrap())));
        // The turn before gave its own mover the rest of the chance.
        let rest = (chance.1 - chance.0) as f64 / chance.1 as f64;
        assert!(duel.history().last().is_none_or(|turn| turn.chance == rest));
    }
}

#[test]
fn best_play_beats_halving_from_either_seat() {
    let first_wins = |best: Seat| {
        let choose = |duel: &DuelGame| match duel.mover().unwrap() {
            seat if seat == best => best_choice(duel),
            seat => duel.left(seat).min() + duel.left(seat).count() as i64 / 2 - 1,
        };
        play_all(|_| true, choose).0
    };
    let (as_first, as_second) = (first_wins(Seat::First), 280 - first_wins(Seat::Second));
    println!("{as_first} and {as_second} of 280");
    assert!(as_first > 140 && as_second > 142 && as_first + as_second > 320);
}

#[test]
fn only_a_number_that_tells_something_can_be_asked_and_nothing_after_the_end() {
    let mut duel = DuelGame::resume(12, 14).unwrap();
    assert_eq!(
        duel.ask(10).map(|turn| (turn.higher, turn.left)),
        Ok((true, bounds(11, 20)))
    );
    assert_eq!(duel.ask(14), Err(DuelRefusal::Known(14)));
    assert_eq!(duel.ask(7).map(|turn| turn.seat), Ok(Seat::Second));
    for known in [10, 20, i64::MIN, i64::MAX] {
        assert_eq!(duel.ask(known), Err(DuelRefusal::Known(known)));
    }
    assert_eq!(
        duel.ask(12).map(|turn| (turn.higher, turn.left)),
        Ok((false, bounds(11, 12)))
    );

    duel.resign(Seat::First).unwrap();
    assert_eq!(
        (duel.winner(), duel.mover(), duel.choices().count()),
        (Some(Seat::Second), None, 0)
    );
    assert_eq!(duel.ask(11), Err(DuelRefusal::Over));
    assert_eq!(duel.resign(Seat::Second), Err(DuelRefusal::Over));
}

#[test]
fn each_number_is_drawn_from_all_of_its_seats_range_and_no_other_is_resumed() {
    let rng = &mut rng();
    let duels: Vec<_> = (0..500).map(|_| DuelGame::start(rng)).collect();
    for (seat, max) in [(Seat::First, 20), (Seat::Second, 14)] {
        let drawn: std::collections::BTreeSet<_> = duels.iter().map(|it| it.number(seat)).collect();
        assert!(drawn.into_iter().eq(1..=max));
    }
    assert_eq!(DuelGame::resume(0, 1), Err(RulesError::Outside(0)));
    assert_eq!(DuelGame::resume(20, 15), Err(RulesError::Outside(15)));
}
