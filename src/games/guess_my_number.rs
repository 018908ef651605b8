//! `/guess-my-number`: the bot finds the player's number, even if they lie once.

use async_trait::async_trait;
use hilo::{Bounds, RulesError, SeekEnd, SeekGame, SeekRules, SeekStyle};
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
    command: &GuessMyNumber,
    own_game: "/guess-my-number",
    expired: |lang| fl!(lang, "game-expired", command = "/guess-my-number"),
    stats: StatsEntry {
        position: 3,
        title: |lang| fl!(lang, "guess-my-number-stats"),
        summary: |lang, games, found| {
            fl!(lang, "guess-my-number-found", games = games, found = found)
        },
        chart: true,
    },
    leaderboard: None,
};

const MAX: Opt<i64> = Opt::integer("max", |lang| fl!(lang, "option-max", usual = 100));
const LIES: Opt<i64> = common::lies_option(|lang| fl!(lang, "guess-my-number-lies"));

struct GuessMyNumber;

#[async_trait]
impl Command for GuessMyNumber {
    fn definition(&self) -> Definition {
        Definition::new("guess-my-number", |lang| fl!(lang, "guess-my-number-about"))
            .option(MIN)
            .option(MAX)
            .option(LIES)
    }

    async fn run(&self, cx: &Context<'_>, options: Options<'_>) -> Result<Reply, Failure> {
        let lies = common::lies(cx, options.get(LIES))?;
        let range =
            SeekStyle::Truthful.default_bounds().with(options.get(MIN), options.get(MAX))?;
        start(cx, range, lies).await
    }

    fn button_prefix(&self) -> Option<&'static str> {
        Some(State::PREFIX)
    }

    async fn click(&self, cx: &Context<'_>, id: &CustomId, _: &str) -> Result<Reply, Failure> {
        match (id.target, &id.words()[..]) {
            (Target::Board(board), [word]) => bot_guesses::answer::<State>(cx, board, word).await,
            (Target::NewGame, options) => match common::numbers(options)?[..] {
                [min, max, lies] => start(cx, Bounds::new(min, max)?, lies == 1).await,
                _ => Err(Failure::Unknown),
            },
            _ => Err(Failure::Unknown),
        }
    }
}

fn rules(range: Bounds, lies: bool) -> Result<SeekRules, RulesError> {
    SeekRules::new(if lies { SeekStyle::OneLie } else { SeekStyle::Truthful }, range)
}

async fn start(cx: &Context<'_>, range: Bounds, lies: bool) -> Result<Reply, Failure> {
    let seek = SeekGame::start(rules(range, lies)?, &mut *cx.rng());
    bot_guesses::start(cx, State(seek)).await
}

#[derive(Clone)]
struct State(SeekGame);

impl State {
    fn lies(&self) -> bool {
        self.0.rules().style() == SeekStyle::OneLie
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    min: i64,
    max: i64,
    lies: bool,
    /// The bot's first guess.
    first: i64,
}

impl Rules for State {
    const KIND: &str = "guess-my-number";
    type Options = Stored;

    fn save(&self) -> (Stored, Option<String>) {
        let (range, first) = (self.0.rules().bounds(), self.0.guess());
        (Stored { min: range.min(), max: range.max(), lies: self.lies(), first }, None)
    }

    fn load(Stored { min, max, lies, first }: Stored, _: &GameRow) -> Option<Self> {
        let rules = rules(Bounds::new(min, max).ok()?, lies).ok()?;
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

    /// The player and the bot are on one side here, so finding the number is a win.
    fn on_end(game: &Game<Self>, commit: &mut Commit) {
        bot_guesses::add_result(game, SeekEnd::Found, commit);
    }
}

impl BotGuesses for State {
    const PREFIX: &str = "n";

    fn seek(&self) -> &SeekGame {
        &self.0
    }

    fn heading(game: &Game<Self>, lang: &Language) -> String {
        let (min, max) = sentences::ends(lang, game.state.0.rules().bounds());
        let (player, lies) = (mention(lang, game.owner), u8::from(game.state.lies()));
        fl!(lang, "guess-my-number-heading", player = player, min = min, max = max, lies = lies)
    }

    fn again(&self) -> String {
        let range = self.0.rules().bounds();
        format!("{}:{}:{}", range.min(), range.max(), u8::from(self.lies()))
    }
}
