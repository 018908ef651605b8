//! What the board of a `/secret` game adds to the common one.

use std::time::Duration;

use super::rules::State;
use crate::bot::prelude::*;
use crate::games::common::players_guess::PlayersGuess;
use crate::games::common::secret_board::{self, Ending};

/// A finished board counts the channel's wins of so many hours: an evening.
const TALLY_HOURS: u64 = 6;

/// Who has won most in the channel, in the hours up to the `end` of a shared game.
async fn channel_tally(
    game: &Game<State>,
    end: Time,
    bot: &Bot,
    lang: &Language,
) -> Option<String> {
    if game.state.solo {
        return None;
    }
    let since = end - Duration::from_hours(TALLY_HOURS);
    let wins = Box::pin(bot.store.channel_tally(game.channel, since, end))
        .await
        .ok()?;
    let wins = tally(
        lang,
        wins.into_iter()
            .map(|(player, wins)| (mention(lang, player), wins)),
    );
    (!wins.is_empty()).then(|| fl!(lang, "secret-tally", hours = TALLY_HOURS, tally = wins))
}

impl Draw for State {
    const ONE_LIVE_BOARD: bool = true;

    async fn board(game: &Game<Self>, bot: &Bot, lang: &Language) -> Message {
        let (rules, solo) = (game.state.secret.rules(), game.state.solo);
        let (range, lies) = (rules.bounds(), u8::from(rules.lies()));
        let board = match &game.ending {
            None => secret_board::running(game, lang),
            Some(last_move) => {
                let cause = match last_move.player {
                    Some(player) => fl!(lang, "secret-stopped-by", player = mention(lang, player)),
                    None => fl!(lang, "secret-replaced"),
                };
                let again = [
                    range.min(),
                    range.max(),
                    lies.into(),
                    rules.limit().into(),
                    solo.into(),
                ];
                let stopped = (Colour::Quiet, fl!(lang, "secret-stopped"), cause);
                let button = play_again(lang, Self::PREFIX, again.into_iter());
                let last_line = channel_tally(game, last_move.at, bot, lang).await;
                secret_board::finished(
                    game,
                    lang,
                    Ending {
                        stopped,
                        last_line,
                        button,
                    },
                )
            }
        };
        let ((min, max), player) = (sentences::min_max(lang, range), mention(lang, game.owner));
        board.heading(if solo {
            fl!(
                lang,
                "secret-solo-heading",
                player = player,
                min = min,
                max = max,
                lies = lies
            )
        } else {
            fl!(lang, "secret-heading", min = min, max = max, lies = lies)
        })
    }
}
