//! `/three-guesses`: the bot has three random guesses at the player's number.

use hilo::{SeekEnd, SeekStyle};

use super::common::bot_guesses::{self, BotGuesses, State};
use super::common::{self, MIN};
use crate::bot::prelude::*;

pub const GAME: GameKind = GameKind {
    state: StateKind::of::<State<ThreeGuesses>>(),
    title: |lang| fl!(lang, "three-guesses-title"),
    help: |lang| fl!(lang, "three-guesses-help"),
    quick_start: Some("1:20"),
    command: &ThreeGuesses,
    own_game_command: "/three-guesses",
    expired: |lang| fl!(lang, "game-expired", command = "/three-guesses"),
    stats: StatsEntry {
        position: 5,
        summary: common::games_and_wins,
        // A win always takes the bot's three guesses.
        chart: false,
    },
    ranking: None,
};

const MAX: Opt<i64> = Opt::integer("max", |lang| fl!(lang, "option-max", usual = 20));

#[derive(Clone)]
struct ThreeGuesses;

#[async_trait]
impl Command for ThreeGuesses {
    fn definition(&self) -> Definition {
        let command = Definition::new("three-guesses", |lang| fl!(lang, "three-guesses-about"));
        command.option(MIN).option(MAX).buttons(Self::PREFIX)
    }

    async fn run(&self, cx: &Context<'_>, options: Options<'_>) -> CommandResult {
        bot_guesses::start::<Self>(cx, options.get(MIN), options.get(MAX), None).await
    }

    async fn click(&self, cx: &Context<'_>, id: &CustomId, _: &str) -> CommandResult {
        bot_guesses::click::<Self>(cx, id).await
    }
}

impl BotGuesses for ThreeGuesses {
    const KIND: &str = "three-guesses";
    const PREFIX: &str = "t";
    /// The player plays against the bot here.
    const WIN: SeekEnd = SeekEnd::Missed;

    fn style(_: Option<bool>) -> SeekStyle {
        SeekStyle::ThreeGuesses
    }

    fn heading(lang: &Language, player: String, min: String, max: String, _: u8) -> String {
        fl!(
            lang,
            "three-guesses-heading",
            player = player,
            min = min,
            max = max
        )
    }
}
