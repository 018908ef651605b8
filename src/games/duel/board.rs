//! A duel's board at each stage, and its review.

use hilo::{DuelTurn, Player, Seat};

use super::REMATCH;
use super::rules::{
    ACCEPT, ASK, BOT, CLAIM, DECLINE, EXPIRE, PLAY_BOT, PREFIX, RESIGN, Stage, State, WITHDRAW,
    deadline,
};
use crate::bot::prelude::*;
use crate::games::common::review::{self, review_button};

const SEATS: [Seat; 2] = [Seat::First, Seat::Second];

pub fn name(lang: &Language, player: Player) -> String {
    if player == BOT {
        fl!(lang, "duel-bot")
    } else {
        mention(lang, player)
    }
}

/// In the order of their seats.
pub fn names(state: &State, lang: &Language) -> [String; 2] {
    SEATS.map(|seat| name(lang, state.player(seat)))
}

impl Draw for State {
    const ONE_LIVE_BOARD: bool = true;

    async fn board(game: &Game<Self>, bot: &Bot, lang: &Language) -> Message {
        let board = match (game.state.stage, game.state.duel.winner()) {
            (Stage::Challenge, _) => return challenge(game, lang),
            (Stage::CalledOff, _) => return called_off(game, lang),
            (Stage::Duel, None) => running(game, lang),
            (Stage::Duel, Some(winner)) => {
                let pair = [winner, winner.other()].map(|seat| game.state.player(seat));
                let record = bot.store.record_between(Self::KIND, pair).await;
                finished(game, winner, record.ok().filter(|wins| wins[0] > 0), lang)
            }
        };
        let [first, second] = names(&game.state, lang);
        board.heading(fl!(lang, "duel-heading", first = first, second = second))
    }
}

fn action(game: &Game<State>, action: &str, label: String, style: ButtonStyle) -> CreateButton {
    button(&button_id(PREFIX, game, action), label, style)
}

fn title(lang: &Language) -> String {
    format!("⚔️ {}", fl!(lang, "duel-title"))
}

fn challenge(game: &Game<State>, lang: &Language) -> Message {
    let challenger = mention(lang, game.state.challenger);
    let order = if game.state.challenger_seat == Seat::First {
        "first"
    } else {
        "second"
    };
    let lines = [
        fl!(lang, "duel-rule"),
        fl!(
            lang,
            "duel-seats",
            challenger = challenger.as_str(),
            order = order
        ),
        fl!(lang, "duel-expires", when = when(deadline(game))),
    ];
    let (heading, other_choice) = match game.state.opponent {
        Some(invited) => (
            fl!(
                lang,
                "duel-challenge",
                player = mention(lang, invited),
                challenger = challenger
            ),
            action(
                game,
                DECLINE,
                fl!(lang, "button-decline"),
                ButtonStyle::Secondary,
            ),
        ),
        None => (
            fl!(lang, "duel-challenge-anyone", challenger = challenger),
            action(
                game,
                PLAY_BOT,
                fl!(lang, "button-play-the-bot"),
                ButtonStyle::Primary,
            ),
        ),
    };
    Message::new(Colour::Playing, title(lang), &[lines.join("\n\n")])
        .heading(heading)
        .row([
            action(
                game,
                ACCEPT,
                fl!(lang, "button-accept"),
                ButtonStyle::Success,
            ),
            other_choice,
            action(
                game,
                WITHDRAW,
                fl!(lang, "button-cancel"),
                ButtonStyle::Secondary,
            ),
        ])
}

fn called_off(game: &Game<State>, lang: &Language) -> Message {
    let challenger = mention(lang, game.state.challenger);
    let text = match game.ending.as_deref() {
        Some(Move { text, .. }) if text == EXPIRE => {
            fl!(lang, "duel-not-taken", challenger = challenger)
        }
        Some(&Move {
            player: Some(player),
            ..
        }) if player != game.state.challenger => {
            fl!(
                lang,
                "duel-declined",
                player = mention(lang, player),
                challenger = challenger
            )
        }
        _ => fl!(lang, "duel-withdrawn", challenger = challenger),
    };
    Message::note(text).quiet()
}

fn sign(turn: &DuelTurn) -> &'static str {
    arrow(if turn.higher {
        hilo::Direction::Higher
    } else {
        hilo::Direction::Lower
    })
}

/// Both bars are to one scale, so that the shorter one is ahead.
fn bar_of(game: &Game<State>, seat: Seat, mark: Option<i64>) -> String {
    plain_bar(Seat::First.bounds(), game.state.duel.left(seat), mark)
}

fn running(game: &Game<State>, lang: &Language) -> Message {
    let (state, duel) = (&game.state, &game.state.duel);
    let mut lines = Vec::new();
    for (seat, name) in SEATS.into_iter().zip(names(state, lang)) {
        let last = duel.history().iter().rfind(|turn| turn.seat == seat);
        let told =
            last.map(|turn| format!("{} {}", sign(turn), sentences::duel_answer(lang, *turn)));
        lines.extend([
            format!(
                "**{name}** · {}",
                told.unwrap_or_else(|| fl!(lang, "duel-not-moved"))
            ),
            bar_of(game, seat, None),
            range_left(lang, duel.left(seat)) + "\n",
        ]);
    }
    let mover = duel.mover().map(|seat| name(lang, state.player(seat)));
    lines.extend(mover.map(|mover| format!("👉 {}", fl!(lang, "duel-turn", player = mover))));
    lines.push(format!("-# {}", fl!(lang, "duel-rule")));

    // Every key keeps its place, whoever is to move.
    let key = |number| {
        let live = duel.choices().any(|choice| choice == number);
        (
            number,
            button_id(PREFIX, game, format!("{ASK}:{number}")),
            live,
        )
    };
    let resign = action(
        game,
        RESIGN,
        fl!(lang, "button-resign"),
        ButtonStyle::Secondary,
    );
    let claim = action(
        game,
        CLAIM,
        fl!(lang, "button-claim"),
        ButtonStyle::Secondary,
    );
    let board = Message::new(Colour::Playing, title(lang), &lines);
    keypad(board, (1..Seat::First.bounds().max()).map(key)).row(
        [resign]
            .into_iter()
            .chain((state.opponent != Some(BOT)).then_some(claim)),
    )
}

/// `record` is how often the winner has beaten the loser, and the reverse.
fn finished(
    game: &Game<State>,
    winner: Seat,
    record: Option<[u64; 2]>,
    lang: &Language,
) -> Message {
    let (state, duel) = (&game.state, &game.state.duel);
    let pair = [winner, winner.other()].map(|seat| name(lang, state.player(seat)));
    let mut lines = vec![format!(
        "**{}**",
        fl!(lang, "duel-winner", winner = pair[0].as_str())
    )];
    match game.ending.as_ref().map(|ending| ending.words()[0]) {
        Some(ASK) => {}
        Some(CLAIM) => lines.push(fl!(lang, "duel-timed-out", player = pair[1].as_str())),
        _ => lines.push(fl!(lang, "duel-resigned", player = pair[1].as_str())),
    }
    lines.push(String::new());
    for (seat, name) in SEATS.into_iter().zip(names(state, lang)) {
        lines.push(fl!(
            lang,
            "duel-number-was",
            player = name,
            number = duel.number(seat)
        ));
        lines.push(bar_of(game, seat, Some(duel.number(seat))));
    }
    let record = record.map(|wins| tally(lang, pair.into_iter().zip(wins)));
    lines.extend(record.map(|record| format!("\n{}", fl!(lang, "duel-record", tally = record))));

    let colour = if state.player(winner) == BOT {
        Colour::Lost
    } else {
        Colour::Won
    };
    let rematch = action(
        game,
        REMATCH,
        fl!(lang, "button-rematch"),
        ButtonStyle::Primary,
    );
    let review = (!duel.history().is_empty()).then(|| review_button(PREFIX, game, lang));
    Message::new(colour, format!("🏆 {}", fl!(lang, "duel-over")), &lines)
        .row([rematch].into_iter().chain(review))
}

pub fn review(game: &Game<State>, page: usize, lang: &Language) -> Message {
    let (state, mut lines) = (&game.state, Vec::new());
    let page = Page::of(
        if state.is_over() {
            state.duel.history()
        } else {
            &[]
        },
        page,
    );
    for turn in page.entries {
        let (outcome, better) = sentences::duel_review(lang, *turn);
        lines.push(format!(
            "**{}** {} {outcome}",
            name(lang, state.player(turn.seat)),
            sign(turn)
        ));
        lines.extend(better.map(|better| format!("-# {better}")));
    }
    lines.push(format!("\n-# {}", fl!(lang, "duel-review-explained")));
    review::message(game, PREFIX, &page, &lines, lang)
}
