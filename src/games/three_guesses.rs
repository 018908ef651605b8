//! `/three-guesses`: the bot has three random guesses at the player's number.

use async_trait::async_trait;
use hilo::{Bounds, SeekEnd, SeekGame, SeekRules, SeekStyle::ThreeGuesses as STYLE};
use i18n_embed_fl::fl;
use serde::{Deserialize, Serialize};

use super::common::bot_guesses::{self, BotGuesses};
use super::common::{self, MIN};
use crate::board::mention;
use crate::bot::{Command, Context, Failure, GameKind, Reply, StatsEntry};
use crate::discord::{CustomId, Definition, Opt, Options, Target};
use crate::i18n::{Language, sentences};
use crate::sessions::{Game, Rules};
use crate::store::{Commit, GameRow, Move, Slot};

pub const GAME: GameKind = GameKind {
    kind: State::KIND,
    load: Game::<State>::load,
    command: &ThreeGuesses,
    own_game: "/three-guesses",
    expired: |lang| fl!(lang, "game-expired", command = "/three-guesses"),
    stats: StatsEntry {
        position: 4,
        title: |lang| fl!(lang, "three-guesses-stats"),
        summary: common::games_and_wins,
        // A win always takes the bot's three guesses.
        chart: false,
    },
    leaderboard: None,
};

const MAX: Opt<i64> = Opt::integer("max", |lang| fl!(lang, "option-max", usual = 20));

struct ThreeGuesses;

#[async_trait]
impl Command for ThreeGuesses {
    fn definition(&self) -> Definition {
        Definition::new("three-guesses", |lang| fl!(lang, "three-guesses-about"))
            .option(MIN)
            .option(MAX)
    }

    async fn run(&self, cx: &Context<'_>, options: Options<'_>) -> Result<Reply, Failure> {
        start(cx, STYLE.default_bounds().with(options.get(MIN), options.get(MAX))?).await
    }

    fn button_prefix(&self) -> Option<&'static str> {
        Some(State::PREFIX)
    }

    async fn click(&self, cx: &Context<'_>, id: &CustomId, _: &str) -> Result<Reply, Failure> {
        match (id.target, &id.words()[..]) {
            (Target::Board(board), [word]) => bot_guesses::answer::<State>(cx, board, word).await,
            (Target::NewGame, options) => match common::numbers(options)?[..] {
                [min, max] => start(cx, Bounds::new(min, max)?).await,
                _ => Err(Failure::Unknown),
            },
            _ => Err(Failure::Unknown),
        }
    }
}

async fn start(cx: &Context<'_>, range: Bounds) -> Result<Reply, Failure> {
    let seek = SeekGame::start(SeekRules::new(STYLE, range)?, &mut *cx.rng());
    bot_guesses::start(cx, State(seek)).await
}

#[derive(Clone)]
struct State(SeekGame);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    min: i64,
    max: i64,
    /// The bot's first guess.
    first: i64,
}

impl Rules for State {
    const KIND: &str = "three-guesses";
    type Options = Stored;

    fn save(&self) -> (Stored, Option<String>) {
        let range = self.0.rules().bounds();
        (Stored { min: range.min(), max: range.max(), first: self.0.guess() }, None)
    }

    fn load(Stored { min, max, first }: Stored, _: &GameRow) -> Option<Self> {
        let rules = SeekRules::new(STYLE, Bounds::new(min, max).ok()?).ok()?;
        SeekGame::resume(rules, first).ok().map(Self)
    }

    fn slot(game: &Game<Self>) -> Slot {
        Slot::Own(game.channel, game.owner)
    }

    fn apply(&mut self, made: &Move) -> Option<()> {
        bot_guesses::apply(&mut self.0, made)
    }

    fn is_over(&self) -> bool {
        self.0.end().is_some()
    }

    /// The player plays against the bot here, and wins if it misses.
    fn on_end(game: &Game<Self>, commit: &mut Commit) {
        bot_guesses::add_result(game, SeekEnd::Missed, commit);
    }
}

impl BotGuesses for State {
    const PREFIX: &str = "t";

    fn seek(&self) -> &SeekGame {
        &self.0
    }

    fn heading(game: &Game<Self>, lang: &Language) -> String {
        let (min, max) = sentences::ends(lang, game.state.0.rules().bounds());
        fl!(lang, "three-guesses-heading", player = mention(lang, game.owner), min = min, max = max)
    }

    fn again(&self) -> String {
        let range = self.0.rules().bounds();
        format!("{}:{}", range.min(), range.max())
    }
}
