//! Stored rules and moves with awkward numbers in them, as a damaged database might hold.

use std::collections::HashSet;

use hilo::Player;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::clock::Time;
use crate::games;
use crate::ids::{ChannelId, GameId};
use crate::store::{GameRow, Move};

const NUMBERS: [&str; 8] = [
    "0",
    "1",
    "2",
    "3",
    "-1",
    "101",
    "9223372036854775807",
    "-9223372036854775808",
];

const RULES: [&str; 9] = [
    r#"{"game":"rounds","min":#,"max":#,"hints":true,"cooldown":#,"count":#,"round":1}"#,
    r#"{"game":"guess-my-number","min":#,"max":#,"lies":true,"first":#}"#,
    r#"{"game":"three-guesses","min":#,"max":#,"first":#}"#,
    r#"{"game":"secret","min":#,"max":#,"limit":#,"lies":false,"solo":false}"#,
    r#"{"game":"daily","min":#,"max":#,"limit":#,"lies":true,"day":1}"#,
    r#"{"game":"daily","min":#,"max":#,"limit":#,"lies":true,"day":1,"scoring":"accuracy"}"#,
    r#"{"game":"duel","challenger_first":false}"#,
    r#"{"game":"contest","min":-1,"max":101,"limit":5,"hints":false,"deadline":#}"#,
    r#"{"game":"contest","min":#,"max":#,"limit":#,"hints":true,"deadline":#}"#,
];

const SECRETS: [&str; 4] = [
    r#"{"number":#,"lie_at":1,"salt":"ff"}"#,
    "[#,#]",
    "[9,9]",
    r#"{"number":#}"#,
];

const MOVES: [&str; 27] = [
    "edit # a prize",
    "bring",
    "reroll 1",
    "open #",
    "hint",
    "guess # # #",
    "higher # #",
    "lower # #",
    "correct # #",
    "guess #",
    "visit #",
    "stop",
    "replace",
    "close",
    "forfeit",
    "share #",
    "unshare #",
    "score",
    "invite",
    "accept",
    "decline",
    "withdraw",
    "expire",
    "bot #",
    "ask # #",
    "resign",
    "claim",
];

/// One of `forms`, with an awkward number for each `#`.
fn filled(forms: &[&str], rng: &mut ChaCha8Rng) -> String {
    let form = (*forms.choose(rng).unwrap()).to_owned();
    (0..4).fold(form, |text, _| {
        text.replacen('#', NUMBERS.choose(rng).unwrap(), 1)
    })
}

#[test]
fn a_row_is_read_by_its_own_game_or_refused_and_never_panics() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let (mut kinds_read, mut moves_read, mut refused) = (HashSet::new(), HashSet::new(), 0);
    for _ in 0..20_000 {
        let row = GameRow {
            id: GameId(1),
            channel: ChannelId(1),
            server: None,
            owner: Player(1),
            rules: filled(&RULES, rng),
            secret: Some(filled(&SECRETS, rng)),
            started: Time(0),
            locale: None,
        };
        let mut read: Vec<_> = games::ALL
            .iter()
            .filter_map(|game| (game.state.load)(&row, &[]))
            .collect();
        let Some(mut game) = read.pop() else {
            refused += 1;
            continue;
        };
        assert!(read.is_empty() && row.rules.contains(&format!("\"{}\"", game.kind())));
        kinds_read.insert(game.kind());
        for _ in 0..48 {
            let player = Some(Player(rng.random_range(1..=3)));
            let made = Move {
                text: filled(&MOVES, rng),
                player,
                at: Time(0),
            };
            if let Some(after) = game.clone().after(&made) {
                assert_eq!(after.version(), game.version() + 1);
                moves_read.insert(made.words()[0].to_owned());
                game = after;
            }
        }
    }
    assert_eq!(kinds_read.len(), games::ALL.len());
    let unread = MOVES
        .iter()
        .filter(|it| !moves_read.contains(it.split(' ').next().unwrap()));
    assert_eq!(Vec::from_iter(unread), [&""; 0]);
    assert!(refused > 0);
}
