//! Starting games, appending moves, and reading both back.

use hilo::Player;

use super::sql::{Sql, sql};
use super::{Commit, Store, StoreError, names};
use crate::clock::Time;
use crate::ids::{ChannelId, GameId, InteractionId, ServerId};

/// The `format` of the games that this release reads and writes.
const FORMAT: i64 = 1;

/// A game as it started.
#[derive(Clone)]
pub struct GameRow {
    pub id: GameId,
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    pub owner: Player,
    pub rules: String,
    pub secret: Option<String>,
    pub started: Time,
    /// The code of the language that it was started in.
    pub locale: Option<String>,
}

/// Anything that changes a game, with who did it and when.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Move {
    /// Words between spaces, such as `guess 50`. What they mean is up to the game.
    pub text: String,
    /// `None` for a deadline, and for a move that can only be the owner's.
    pub player: Option<Player>,
    pub at: Time,
}

impl Move {
    /// A new game took this one's slot.
    pub const REPLACE: &str = "replace";
    /// The player left a shared game through `/forget-me`, or was banned from it.
    pub const FORFEIT: &str = "forfeit";

    /// A move that names no player.
    pub fn new(text: impl Into<String>, at: Time) -> Self {
        Self {
            text: text.into(),
            player: None,
            at,
        }
    }

    pub fn words(&self) -> Vec<&str> {
        self.text.split(' ').collect()
    }
}

/// A place that holds one game at a time.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Slot {
    /// The channel's game, which anyone may play.
    Shared(ChannelId),
    /// A player's own game in a channel.
    Own(ChannelId, Player),
    /// A player's own game in a place that the game names.
    Named(String, Player),
    /// A game that a player offers to others, in a place that the game names.
    Offered(&'static str, Player),
}

impl Slot {
    fn text(&self) -> String {
        match self {
            Self::Shared(channel) => format!("shared:{channel}"),
            Self::Own(channel, player) => format!("own:{channel}:{}", player.0),
            Self::Named(name, player) => format!("{name}:{}", player.0),
            Self::Offered(name, player) => format!("shared:{name}:{}", player.0),
        }
    }
}

impl Commit {
    /// Adds a game that is kept until `due` at least. Loses if its slot or its id is taken.
    pub fn add_game(&mut self, game: GameRow, slot: Option<&Slot>, due: Time) {
        let insert = sql!(
            "INSERT INTO games
                 (id, format, channel, server, owner, slot, rules, secret, started, due, locale)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING",
            game.id,
            FORMAT,
            game.channel,
            game.server,
            game.owner,
            slot.map(Slot::text),
            game.rules,
            game.secret,
            game.started,
            due,
            game.locale,
        );
        self.statements.push(insert.required());
    }

    /// Adds move number `seq`. Loses if the game has that one, or if `by` has moved already.
    pub fn add_move(&mut self, game: GameId, seq: u32, made: &Move, by: Option<InteractionId>) {
        let mut insert = sql!(
            "INSERT INTO moves (game, seq, player, move, interaction, at)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
            game,
            seq,
            made.player,
            made.text.as_str(),
            by,
            made.at,
        );
        insert.bulk = Some(
            "INSERT INTO moves (game, seq, player, move, interaction, at)
             SELECT * FROM unnest($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING
             RETURNING game, seq",
        );
        self.statements.push(insert.required());
    }

    /// Keeps a game until then at least.
    pub fn keep(&mut self, game: GameId, until: Time) {
        let keep = sql!(
            "UPDATE games SET due = $2 WHERE id = $1 AND due < $2",
            game,
            until
        );
        self.statements.push(keep);
    }

    /// Deletes a game with its moves and its jobs.
    pub fn delete_game(&mut self, game: GameId) {
        self.statements
            .push(names::mark_players_of([[game.into()]].into_iter()));
        self.statements
            .push(sql!("DELETE FROM games WHERE id = $1", game));
        self.statements.extend(names::delete_unused());
    }

    /// Frees the slot that a game holds.
    pub fn vacate(&mut self, game: GameId) {
        self.statements
            .push(sql!("UPDATE games SET slot = NULL WHERE id = $1", game));
    }
}

impl Store {
    /// A game and its moves from number `from` on, or `None` if there is no such game.
    pub async fn load(
        &self,
        id: GameId,
        from: u32,
    ) -> Result<Option<(GameRow, Vec<Move>)>, StoreError> {
        // One statement, so that the game and its moves are of one moment.
        let rows = sql!(
            "SELECT -1 AS seq, owner, rules, started, format, channel, server, secret, locale
             FROM games WHERE id = $1
             UNION ALL
             SELECT seq, player, move, at, NULL, NULL, NULL, NULL, NULL
             FROM moves WHERE game = $1 AND seq >= $2 ORDER BY 1",
            id,
            from,
        );
        type Int = Option<i64>;
        type Text = Option<String>;
        let rows = match self
            .read::<(i64, Int, String, i64, Int, Int, Int, Text, Text)>(rows)
            .await
        {
            Err(StoreError::Damaged) => return Err(StoreError::Unreadable(id)),
            rows => rows?,
        };
        let mut rows = rows.into_iter();
        let game = match rows.next() {
            Some((
                _,
                Some(owner),
                rules,
                started,
                Some(FORMAT),
                Some(channel),
                server,
                secret,
                locale,
            )) => GameRow {
                id,
                channel: ChannelId(channel.cast_unsigned()),
                server: server.map(|server| ServerId(server.cast_unsigned())),
                owner: Player(owner.cast_unsigned()),
                rules,
                secret,
                started: Time(started),
                locale,
            },
            Some(_) => return Err(StoreError::Unreadable(id)),
            None => return Ok(None),
        };
        let moves = rows
            .zip(i64::from(from)..)
            .map(|((seq, player, text, at, ..), expected)| {
                let player = player.map(|player| Player(player.cast_unsigned()));
                (seq == expected).then_some(Move {
                    text,
                    player,
                    at: Time(at),
                })
            });
        Ok(Some((
            game,
            moves
                .collect::<Option<_>>()
                .ok_or(StoreError::Unreadable(id))?,
        )))
    }

    /// The game that holds a slot.
    pub async fn holder(&self, slot: &Slot) -> Result<Option<GameId>, StoreError> {
        Ok(self
            .game_ids(sql!("SELECT id FROM games WHERE slot = $1", slot.text()))
            .await?
            .pop())
    }

    /// A server's running channel games that have a job, with their channels.
    pub async fn running_games_with_jobs(
        &self,
        server: ServerId,
    ) -> Result<Vec<(GameId, ChannelId)>, StoreError> {
        let rows = sql!(
            "SELECT id, channel FROM games WHERE server = $1 AND slot LIKE 'shared:%'
             AND slot = 'shared:' || channel AND EXISTS (SELECT 1 FROM jobs WHERE game = id) ORDER BY channel",
            server,
        );
        let row = |(id, channel): (i64, i64)| {
            (
                GameId(id.cast_unsigned()),
                ChannelId(channel.cast_unsigned()),
            )
        };
        Ok(self.read(rows).await?.into_iter().map(row).collect())
    }

    /// The game that an interaction has moved in or else started, if it was delivered before.
    pub async fn played_by(
        &self,
        interaction: InteractionId,
    ) -> Result<Option<GameId>, StoreError> {
        let games = sql!(
            "SELECT game FROM moves WHERE interaction = $1
             UNION ALL SELECT id FROM games WHERE id = $1",
            interaction,
        );
        Ok(self.game_ids(games).await?.first().copied())
    }

    pub(super) async fn game_ids(&self, sql: Sql) -> Result<Vec<GameId>, StoreError> {
        let rows = self.read::<(i64,)>(sql).await?;
        Ok(rows
            .into_iter()
            .map(|(id,)| GameId(id.cast_unsigned()))
            .collect())
    }
}
