//! What games leave behind: results for `/stats` and points for `/leaderboard`.

use hilo::{Player, SecretEnd, SeekEnd};

use super::{Day, Game, Kind, Mode, Move, Play, ServerId, Turn, is_alias};

/// How one player did in one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameResult {
    pub player: Player,
    pub tries: u32,
    pub won: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ladder {
    Daily,
    Contests,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Period {
    Week,
    AllTime,
}

/// Points to add to a server's leaderboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Award {
    pub ladder: Ladder,
    pub server: ServerId,
    pub player: Player,
    pub day: Day,
    pub points: u32,
}

/// What must be committed together with a move.
#[derive(Debug, Default)]
pub struct Effects {
    pub ends: bool,
    pub results: Vec<GameResult>,
    pub awards: Vec<Award>,
}

/// How many of a player's games of one kind went one way.
#[derive(Debug, Clone, Copy)]
pub struct Tally {
    pub kind: Kind,
    pub won: bool,
    pub tries: u32,
    pub games: u64,
}

/// A place on a leaderboard. Equal points share a rank.
#[derive(Debug, Clone, Copy)]
pub struct Standing {
    pub rank: u64,
    pub player: Player,
    pub points: u64,
}

impl Game {
    /// The effects of a move that has not been applied yet, or `None` if it cannot be.
    pub fn effects(&self, turn: &Turn) -> Option<Effects> {
        if let Move::Visit(server) = turn.action {
            return Some(Effects { awards: self.awards(&[server]), ..Effects::default() });
        }
        // A contest can be large, so it is copied for its last move only.
        if let (Some(secret), Move::Guess(number)) = (self.secret(), turn.action) {
            let guess = hilo::SecretMove::Guess(turn.player?, number);
            if secret.check(guess).ok()?.is_none() {
                return Some(Effects::default());
            }
        }
        let mut after = self.clone();
        after.apply(turn)?;
        if self.is_over() || !after.is_over() {
            return Some(Effects::default());
        }
        let servers = after.daily().map_or(after.server.as_slice(), |daily| &daily.servers);
        Some(Effects { ends: true, results: after.results(), awards: after.awards(servers) })
    }

    /// A daily is a loss until it is won, so that abandoning it takes no further write.
    pub fn opening_result(&self) -> Option<GameResult> {
        self.daily().map(|_| GameResult { player: self.owner, tries: 0, won: false })
    }

    /// A game that was dropped before it began does not count, nor one that someone stopped.
    fn results(&self) -> Vec<GameResult> {
        match &self.play {
            Play::Seek(seek) if seek.end() == Some(SeekEnd::Quit) && self.turn == 1 => Vec::new(),
            Play::Seek(seek) => {
                // Three guesses is played against the bot, the other game together with it.
                let against = self.kind() == Kind::ThreeGuesses;
                let goal = if against { SeekEnd::Missed } else { SeekEnd::Found };
                let won = seek.end() == Some(goal);
                vec![GameResult { player: self.owner, tries: seek.tries(), won }]
            }
            Play::Hide(secret, Mode::Daily(_)) if secret.winner().is_none() => {
                vec![GameResult { player: self.owner, tries: secret.rules().limit(), won: false }]
            }
            Play::Hide(secret, _) if secret.end() == Some(SecretEnd::Stopped) => Vec::new(),
            Play::Hide(secret, _) => {
                let winner = secret.winner();
                let result = |player| GameResult {
                    player,
                    tries: secret.tries(player),
                    won: winner == Some(player),
                };
                secret.players().filter(|&player| !is_alias(player)).map(result).collect()
            }
        }
    }

    /// What the game as it stands is worth in each of `servers`.
    fn awards(&self, servers: &[ServerId]) -> Vec<Award> {
        let Play::Hide(secret, mode) = &self.play else { return Vec::new() };
        let Some(player) = secret.winner() else { return Vec::new() };
        let (ladder, points) = match mode {
            Mode::Daily(_) => (Ladder::Daily, secret.rules().score(secret.tries(player))),
            Mode::Contest(_) => (Ladder::Contests, 1),
            Mode::Shared | Mode::Solo => return Vec::new(),
        };
        let day = self.day(self.last_move);
        servers.iter().map(|&server| Award { ladder, server, player, day, points }).collect()
    }
}
