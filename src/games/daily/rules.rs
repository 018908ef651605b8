//! A daily's state, its score, and how it is stored.

use hilo::{Bounds, Player, SecretGame, SecretRules};

use crate::bot::prelude::*;
use crate::games::common::players_guess;

pub const LEADERBOARD: &str = "daily";

/// The action of the Share button. With a channel after it, the move that uses it up there.
pub const SHARE: &str = "share";

/// The move that gives a channel's Share back, if Discord did not post it.
pub const UNSHARE: &str = "unshare";

pub fn slot(day: Day, player: Player) -> Slot {
    Slot::Named(format!("day:{}", day.0), player)
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// 13 less the tries. A daily that was started by release 0.1.0 names no scoring, and has this.
    #[default]
    Tries,
    Accuracy,
}

#[derive(Clone)]
pub struct State {
    pub secret: SecretGame,
    pub day: Day,
    pub scoring: Scoring,
    /// Where the score counts.
    pub servers: Vec<ServerId>,
    pub shared_in: Vec<ChannelId>,
    started_in: ChannelId,
}

impl State {
    pub fn new(secret: SecretGame, day: Day, channel: ChannelId, server: Option<ServerId>) -> Self {
        let (scoring, servers) = (Scoring::Accuracy, server.into_iter().collect());
        Self {
            secret,
            day,
            scoring,
            servers,
            shared_in: Vec::new(),
            started_in: channel,
        }
    }

    pub fn points(&self) -> u32 {
        match (self.scoring, self.secret.winner()) {
            (Scoring::Tries, Some(winner)) => self.secret.rules().score(self.secret.tries(winner)),
            _ => self.secret.accuracy_score(),
        }
    }

    /// A result belongs to the day on which its game started.
    fn add_result(game: &Game<Self>, tries: u32, commit: &mut Commit) {
        let won = game.state.secret.winner().is_some();
        let of = ResultsOf {
            day: game.state.day,
            ..game.results_of()
        };
        commit.add_results(
            of,
            &[GameResult {
                player: game.owner,
                tries,
                won,
            }],
        );
    }

    fn add_points(&self, servers: &[ServerId], commit: &mut Commit) {
        let Some(winner) = self.secret.winner() else {
            return;
        };
        // In one order, so that two players' commits cannot deadlock on the streaks.
        let mut servers = servers.to_vec();
        servers.sort_by_key(|server| server.0);
        for server in servers {
            commit.extend_streak(server, self.day);
            commit.add_points(LEADERBOARD, server, self.day, winner, self.points());
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stored {
    min: i64,
    max: i64,
    limit: u32,
    lies: bool,
    day: u16,
    #[serde(default)]
    scoring: Scoring,
}

impl Rules for State {
    const KIND: &str = "daily";
    const KEEPS_SLOT: bool = true;
    type Options = Stored;

    fn save(&self) -> (Stored, Option<String>) {
        let (rules, day) = (self.secret.rules(), self.day.0 as u16);
        let (min, max) = (rules.bounds().min(), rules.bounds().max());
        let (limit, lies) = (rules.limit(), rules.lies());
        let stored = Stored {
            min,
            max,
            limit,
            lies,
            day,
            scoring: self.scoring,
        };
        (stored, players_guess::save_secret(&self.secret, None))
    }

    fn load(
        Stored {
            min,
            max,
            limit,
            lies,
            day,
            scoring,
        }: Stored,
        row: &GameRow,
    ) -> Option<Self> {
        let rules = SecretRules::open(Bounds::new(min, max).ok()?, Some(limit), lies).ok()?;
        let secret = players_guess::load_secret(rules, row)?.0;
        Some(Self {
            scoring,
            ..Self::new(secret, Day(day.into()), row.channel, row.server)
        })
    }

    fn slot(game: &Game<Self>) -> Slot {
        slot(game.state.day, game.owner)
    }

    fn apply(&mut self, made: &Move) -> Option<()> {
        match made.words()[..] {
            ["visit", server] => self.servers.push(ServerId(server.parse().ok()?)),
            // Release 0.1.0 stored no channel. It was most likely the one of the start.
            [SHARE] => self.shared_in.push(self.started_in),
            [SHARE, channel] => self.shared_in.push(ChannelId(channel.parse().ok()?)),
            [UNSHARE, channel] => self.shared_in.retain(|it| it.to_string() != channel),
            _ => players_guess::apply(&mut self.secret, made)?,
        }
        Some(())
    }

    fn is_over(&self) -> bool {
        self.secret.end().is_some()
    }

    /// A daily is a loss until it is won, so that abandoning it takes no further write.
    fn on_start(game: &Game<Self>, commit: &mut Commit) {
        Self::add_result(game, 0, commit);
    }

    /// A score that is already won counts in each server that is visited afterwards.
    fn on_move(game: &Game<Self>, made: &Move, commit: &mut Commit) {
        if let (["visit", _], [.., newest]) = (&made.words()[..], &game.state.servers[..]) {
            game.state.add_points(&[*newest], commit);
        }
    }

    fn on_end(game: &Game<Self>, commit: &mut Commit) {
        let secret = &game.state.secret;
        let tries = secret
            .winner()
            .map_or(secret.rules().limit(), |winner| secret.tries(winner));
        Self::add_result(game, tries, commit);
        commit.add_accuracies(Self::KIND, secret.accuracies());
        game.state.add_points(&game.state.servers, commit);
    }

    fn kept_until(&self) -> Time {
        self.day.end()
    }
}
