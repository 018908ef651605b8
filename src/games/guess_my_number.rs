//! `/guess-my-number`: the bot finds the player's number, even if they lie once.

use hilo::{SeekEnd, SeekStyle};

use super::common::bot_guesses::{self, BotGuesses, State};
use super::common::{self, MIN};
use crate::bot::prelude::*;

pub const GAME: GameKind = GameKind {
    state: StateKind::of::<State<GuessMyNumber>>(),
    title: |lang| fl!(lang, "guess-my-number-title"),
    help: |lang| fl!(lang, "guess-my-number-help"),
    quick_start: Some("1:100:0"),
    command: &GuessMyNumber,
    own_game_command: "/guess-my-number",
    expired: |lang| fl!(lang, "game-expired", command = "/guess-my-number"),
    stats: StatsEntry {
        position: 4,
        summary: |lang, games, wins| fl!(lang, "guess-my-number-found", games = games, wins = wins),
        // It would chart the bot's guesses, which say nothing of the player.
        chart: false,
    },
    ranking: None,
};

const MAX: Opt<i64> = Opt::integer("max", |lang| fl!(lang, "option-max", usual = 100));
const LIES: Opt<i64> = common::lies_option(|lang| fl!(lang, "guess-my-number-lies"));

#[derive(Clone)]
struct GuessMyNumber;

#[async_trait]
impl Command for GuessMyNumber {
    fn definition(&self) -> Definition {
        let command = Definition::new("guess-my-number", |lang| fl!(lang, "guess-my-number-about"));
        command
            .option(MIN)
            .option(MAX)
            .option(LIES)
            .buttons(Self::PREFIX)
    }

    async fn run(&self, cx: &Context<'_>, options: Options<'_>) -> CommandResult {
        let lies = common::lies(cx, options.get(LIES))?;
        bot_guesses::start::<Self>(cx, options.get(MIN), options.get(MAX), Some(lies)).await
    }

    async fn click(&self, cx: &Context<'_>, id: &CustomId, _: &str) -> CommandResult {
        bot_guesses::click::<Self>(cx, id).await
    }
}

impl BotGuesses for GuessMyNumber {
    const KIND: &str = "guess-my-number";
    const PREFIX: &str = "n";
    /// The player and the bot are on one side here.
    const WIN: SeekEnd = SeekEnd::Found;

    fn style(lies: Option<bool>) -> SeekStyle {
        if lies == Some(true) {
            SeekStyle::OneLie
        } else {
            SeekStyle::Truthful
        }
    }

    fn heading(lang: &Language, player: String, min: String, max: String, lies: u8) -> String {
        fl!(
            lang,
            "guess-my-number-heading",
            player = player,
            min = min,
            max = max,
            lies = lies
        )
    }
}
