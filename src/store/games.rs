//! Stores games and their moves, and reads them back.

use hilo::Player;

use super::row::Row;
use super::sql::sql;
use super::{Commit, DatabaseError, Slot, Store, StoreError, names};
use crate::clock::Time;
use crate::ids::{ChannelId, GameId, InteractionId, ServerId};

/// The `format` of the games that this release reads and writes.
const FORMAT: i64 = 1;

/// A game as it was at its start.
#[derive(Clone)]
pub struct GameRow {
    pub id: GameId,
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    /// The player who started the game.
    pub owner: Player,
    /// The kind of game and its options, as JSON.
    pub rules: String,
    /// The data that players must not see, such as the hidden number, as JSON.
    pub secret: Option<String>,
    pub started: Time,
    /// The code of the language that the game was started in.
    pub locale: Option<String>,
}

/// A move as it is stored.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MoveRow {
    /// Words separated by spaces, such as `guess 50`. Each kind of game defines its own words.
    pub text: String,
    /// The player has a column of their own, so that `/forget-me` can find and replace the id.
    pub player: Option<Player>,
    pub at: Time,
}

/// A game's start, and its moves in the order in which they were made.
pub struct StoredGame {
    pub row: GameRow,
    pub moves: Vec<MoveRow>,
}

/// A game that is running in a channel.
#[derive(Debug, Clone, Copy)]
pub struct RunningGame {
    pub id: GameId,
    pub channel: ChannelId,
}

/// One row of the query in [`Store::load_game`].
enum StartOrMove {
    Start { format: i64, row: GameRow },
    Move { number: i64, row: MoveRow },
}

impl StartOrMove {
    /// Reads a row that holds either a game's start or one of its moves. For the start, the columns
    /// `player`, `text` and `at` hold the owner, the rules and the starting time.
    fn from_row(row: &Row<'_>) -> Result<Self, DatabaseError> {
        // Moves are numbered from 0. The query gives the start the number -1, to sort it first.
        let number = row.get("seq")?;
        if number >= 0 {
            let move_row = MoveRow {
                text: row.get("text")?,
                player: row.get("player")?,
                at: row.get("at")?,
            };
            return Ok(Self::Move {
                number,
                row: move_row,
            });
        }

        let game_row = GameRow {
            id: row.get("id")?,
            channel: row.get("channel")?,
            server: row.get("server")?,
            owner: row.get("player")?,
            rules: row.get("text")?,
            secret: row.get("secret")?,
            started: row.get("at")?,
            locale: row.get("locale")?,
        };
        Ok(Self::Start {
            format: row.get("format")?,
            row: game_row,
        })
    }
}

impl Commit {
    /// Adds a game that is kept at least until `keep_until`. The commit ends in a conflict if
    /// another game has the same id, or holds the same `slot` (a place for one game at a time).
    pub fn add_game(&mut self, game: GameRow, slot: Option<Slot>, keep_until: Time) {
        let insert = sql!(
            "INSERT INTO games
                 (id, format, channel, server, owner, slot, rules, secret, started, due, locale)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING",
            game.id,
            FORMAT,
            game.channel,
            game.server,
            game.owner,
            slot.map(Slot::to_stored),
            game.rules,
            game.secret,
            game.started,
            keep_until,
            game.locale,
        );
        self.statements.push(insert.must_change_a_row());
    }

    /// Adds a game's move. Moves are numbered from 0.
    ///
    /// The commit ends in a conflict if the game already has a move with this number, or if
    /// `interaction` has already made a move. Because of the first check, two moves at the same
    /// moment cannot both win. Because of the second check, an interaction that Discord delivers
    /// twice makes only one move.
    pub fn add_move(
        &mut self,
        game: GameId,
        number: u32,
        row: &MoveRow,
        interaction: Option<InteractionId>,
    ) {
        let mut insert = sql!(
            "INSERT INTO moves (game, seq, player, move, interaction, at)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
            game,
            number,
            row.player,
            row.text.as_str(),
            interaction,
            row.at,
        );
        // PostgreSQL uses this second form to write the moves of many tasks in one statement.
        insert.bulk = Some(
            "INSERT INTO moves (game, seq, player, move, interaction, at)
             SELECT * FROM unnest($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING
             RETURNING game, seq",
        );
        self.statements.push(insert.must_change_a_row());
    }

    /// Makes sure that a game is not deleted as expired before `time`.
    pub fn keep_game_until(&mut self, game: GameId, time: Time) {
        self.statements.push(sql!(
            "UPDATE games SET due = $2 WHERE id = $1 AND due < $2",
            game,
            time,
        ));
    }

    /// Deletes a game with its moves and jobs. Also deletes the players' display names that only
    /// this game needed.
    pub fn delete_game(&mut self, game: GameId) {
        self.statements.push(names::mark_players_of(&[game]));
        self.statements
            .push(sql!("DELETE FROM games WHERE id = $1", game));
        self.statements.extend(names::delete_unused());
    }
}

impl Store {
    /// Reads a game's start, and its moves from number `first_move` on. Returns `None` if there is
    /// no such game.
    pub async fn load_game(
        &self,
        id: GameId,
        first_move: u32,
    ) -> Result<Option<StoredGame>, StoreError> {
        // One statement reads both tables, so that no write can come between the two reads.
        let query = sql!(
            "SELECT -1 AS seq, owner AS player, rules AS text, started AS at,
                    id, format, channel, server, secret, locale
             FROM games WHERE id = $1
             UNION ALL
             SELECT seq, player, move, at, NULL, NULL, NULL, NULL, NULL, NULL
             FROM moves WHERE game = $1 AND seq >= $2 ORDER BY 1",
            id,
            first_move,
        );
        let mut rows = match self.read(query, StartOrMove::from_row).await {
            Ok(rows) => rows.into_iter(),
            Err(StoreError::Read(cause @ DatabaseError::Damaged)) => {
                return Err(StoreError::unreadable(id, cause));
            }
            Err(error) => return Err(error),
        };

        let start = match rows.next() {
            None => return Ok(None),
            Some(StartOrMove::Start {
                format: FORMAT,
                row,
            }) => row,
            Some(_) => return Err(StoreError::unreadable(id, "its format is unknown")),
        };

        let mut moves = Vec::with_capacity(rows.len());
        for (expected, stored) in (i64::from(first_move)..).zip(rows) {
            match stored {
                StartOrMove::Move { number, row } if number == expected => moves.push(row),
                _ => {
                    return Err(StoreError::unreadable(
                        id,
                        format!("move {expected} is missing"),
                    ));
                }
            }
        }
        Ok(Some(StoredGame { row: start, moves }))
    }

    /// The channel that a game is played in, or `None` if there is no such game.
    pub async fn channel_of_game(&self, id: GameId) -> Result<Option<ChannelId>, StoreError> {
        // No game has this many moves, so only the start is read.
        let stored = self.load_game(id, u32::MAX).await?;
        Ok(stored.map(|stored| stored.row.channel))
    }

    /// The running games in `server` that a whole channel shares and that have a background job.
    /// The result includes every running game that the staff started.
    pub async fn running_games_with_jobs(
        &self,
        server: ServerId,
    ) -> Result<Vec<RunningGame>, StoreError> {
        // While a game runs for a whole channel, its `slot` column holds `shared:<channel>`.
        let query = sql!(
            "SELECT id, channel FROM games
             WHERE server = $1 AND slot LIKE 'shared:%' AND slot = 'shared:' || channel
               AND EXISTS (SELECT 1 FROM jobs WHERE game = id)
             ORDER BY channel",
            server,
        );
        self.read(query, |row| {
            Ok(RunningGame {
                id: row.get("id")?,
                channel: row.get("channel")?,
            })
        })
        .await
    }

    /// Finds the game in which an interaction has already made a move. If there is none, finds the
    /// game that the interaction started. Either game exists only if Discord has delivered the
    /// interaction before.
    pub async fn game_played_by(
        &self,
        interaction: InteractionId,
    ) -> Result<Option<GameId>, StoreError> {
        // A game has the same id as the interaction that started it.
        let query = sql!(
            "SELECT game FROM moves WHERE interaction = $1
             UNION ALL SELECT id FROM games WHERE id = $1",
            interaction,
        );
        self.read_first(query, |row| row.get("game")).await
    }
}
