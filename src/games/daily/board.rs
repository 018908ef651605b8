//! What a daily's board adds to the common one.

use super::rules::{SHARE, Scoring, State};
use crate::bot::prelude::*;
use crate::games::common::players_guess::PlayersGuess;
use crate::games::common::secret_board::{self, Ending};

/// "Score 9/12".
pub fn score(state: &State, lang: &Language) -> String {
    let (points, most) = (state.points(), state.secret.rules().limit());
    match state.scoring {
        Scoring::Accuracy => fl!(lang, "daily-score", points = points, most = most),
        Scoring::Tries => fl!(lang, "daily-points", count = points),
    }
}

impl Draw for State {
    async fn board(game: &Game<Self>, _: &Bot, lang: &Language) -> Message {
        let State {
            secret,
            day,
            scoring,
            ..
        } = &game.state;
        let board = if game.state.is_over() {
            let next = fl!(lang, "daily-next", when = when(day.end()));
            let share = button_id(Self::PREFIX, game, SHARE);
            let ending = Ending {
                stopped: (
                    Colour::Lost,
                    fl!(lang, "game-over"),
                    fl!(lang, "daily-left-idle"),
                ),
                last_line: Some(format!("**{}**\n{next}", score(&game.state, lang))),
                button: button(&share, fl!(lang, "button-share"), ButtonStyle::Success),
            };
            secret_board::finished(game, lang, ending)
        } else {
            let how = fl!(lang, "daily-how-to-score", most = secret.rules().limit());
            secret_board::running(game, lang).footer((*scoring == Scoring::Accuracy).then_some(how))
        };
        let (min, max) = sentences::min_max(lang, secret.rules().bounds());
        board.heading(fl!(
            lang,
            "daily-heading",
            date = day.date(),
            min = min,
            max = max
        ))
    }
}
