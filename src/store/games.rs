//! Starting games, appending moves, and reading both back.

use std::sync::Arc;

use hilo::Player;

use super::sql::{Sql, sql};
use super::{Store, StoreError, contests, format, scores};
use crate::game::{
    ChannelId, Effects, Game, GameId, InteractionId, Move, ServerId, Slot, Time, Turn,
};

/// Changes that are committed together or not at all.
#[derive(Default)]
pub struct Commit(pub(super) Vec<Sql>);

impl Commit {
    /// Adds a new game, unless its slot is taken or it exists already.
    pub fn start(mut self, game: &Game, due: Time) -> Self {
        let (rules, secret) = format::write_play(&game.play);
        let insert = sql!(
            "INSERT INTO games (id, format, channel, server, owner, slot, rules, secret, started, due)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT DO NOTHING",
            game.id,
            format::VERSION,
            game.channel,
            game.server,
            game.owner,
            format::slot(game.slot()),
            rules,
            secret,
            game.last_move,
            due,
        );
        self.0.push(insert.required());
        self.0.extend(scores::results(game, game.last_move, game.opening_result().as_slice()));
        if game.contest().is_some() {
            self.0.push(contests::open(game.id));
        }
        self
    }

    /// Appends a move, unless the game has moved on or `interaction` has made a move already.
    pub fn append(
        mut self,
        game: &Game,
        turn: &Turn,
        interaction: Option<InteractionId>,
        effects: &Effects,
    ) -> Self {
        let insert = sql!(
            "INSERT INTO moves (game, seq, player, move, interaction, at)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
            game.id,
            game.turn,
            turn.player,
            format::write_move(turn.action),
            interaction,
            turn.at,
        );
        self.0.push(insert.required());
        if effects.ends && game.daily().is_none() {
            self = self.vacate(game.id);
        }
        if effects.ends && game.is_shared() {
            self.0.push(sql!("DELETE FROM markers WHERE game = $1", game.id));
        }
        self.0.extend(scores::results(game, turn.at, &effects.results));
        self.0.extend(effects.awards.iter().map(scores::award));
        self
    }

    /// Frees the slot that a game holds.
    pub fn vacate(mut self, game: GameId) -> Self {
        self.0.push(sql!("UPDATE games SET slot = NULL WHERE id = $1", game));
        self
    }
}

/// A game's own row, with `seq` -1, or one of its moves.
#[derive(sqlx::FromRow)]
struct Line {
    seq: i64,
    player: Option<i64>,
    text: String,
    at: i64,
    format: Option<i64>,
    channel: Option<i64>,
    server: Option<i64>,
    secret: Option<String>,
}

impl Line {
    fn game(&self, id: GameId) -> Option<Game> {
        self.format.filter(|&format| format == format::VERSION)?;
        let owner = Player(self.player?.cast_unsigned());
        let server = self.server.map(|server| ServerId(server.cast_unsigned()));
        let play = format::read_play(&self.text, self.secret.as_deref(), owner, server)?;
        let channel = ChannelId(self.channel?.cast_unsigned());
        Some(Game {
            id,
            channel,
            server,
            owner,
            play,
            turn: 0,
            last_move: Time(self.at),
            ending: None,
        })
    }

    fn apply_to(&self, game: &mut Game) -> Option<()> {
        let action = format::read_move(&self.text).filter(|_| self.seq == i64::from(game.turn))?;
        let player = self.player.map(|player| Player(player.cast_unsigned()));
        game.apply(&Turn { action, player, at: Time(self.at) })
    }
}

impl Store {
    /// `false` means that another writer came first, and nothing was changed.
    pub async fn commit(&self, commit: Commit) -> Result<bool, StoreError> {
        self.write(&commit.0).await
    }

    /// Brings `copy` up to date with game `id`: loads it, adds the moves it lacks, or drops it if
    /// the game is gone.
    pub async fn catch_up(
        &self,
        id: GameId,
        copy: &mut Option<Arc<Game>>,
    ) -> Result<(), StoreError> {
        let mut lines = self.lines(id, copy.as_ref().map_or(0, |game| game.turn)).await?;
        let forfeit = |line: &Line| format::read_move(&line.text) == Some(Move::Forfeit);
        if copy.is_some() && lines.iter().skip(1).any(forfeit) {
            // Earlier moves now carry an alias.
            *copy = None;
            lines = self.lines(id, 0).await?;
        }
        let known = copy.take();
        let Some((head, moves)) = lines.split_first() else { return Ok(()) };
        let unreadable = || StoreError::Unreadable(id);
        let mut game = known.or_else(|| head.game(id).map(Arc::new)).ok_or_else(unreadable)?;
        for line in moves {
            line.apply_to(Arc::make_mut(&mut game)).ok_or_else(unreadable)?;
        }
        *copy = Some(game);
        Ok(())
    }

    /// One statement, so that the game and its moves are of one moment.
    async fn lines(&self, id: GameId, from: u32) -> Result<Vec<Line>, StoreError> {
        let lines = sql!(
            "SELECT -1 AS seq, owner AS player, rules AS text, started AS at,
                    format, channel, server, secret FROM games WHERE id = $1
             UNION ALL
             SELECT seq, player, move, at, NULL, NULL, NULL, NULL
             FROM moves WHERE game = $1 AND seq >= $2 ORDER BY 1",
            id,
            from,
        );
        self.read(lines).await.map_err(|error| match error {
            StoreError::Database(sqlx::Error::ColumnDecode { .. }) => StoreError::Unreadable(id),
            other => other,
        })
    }

    /// The game that holds a slot.
    pub async fn holder(&self, slot: Slot) -> Result<Option<GameId>, StoreError> {
        let holder = sql!("SELECT id FROM games WHERE slot = $1", format::slot(slot));
        Ok(self.game_ids(holder).await?.pop())
    }

    /// The game that an interaction has started or moved in, if it was delivered before.
    pub async fn played_by(
        &self,
        interaction: InteractionId,
    ) -> Result<Option<GameId>, StoreError> {
        let games = sql!(
            "SELECT game FROM moves WHERE interaction = $1
             UNION ALL SELECT id FROM games WHERE id = $1",
            interaction,
        );
        Ok(self.game_ids(games).await?.pop())
    }

    pub(super) async fn game_ids(&self, sql: Sql) -> Result<Vec<GameId>, StoreError> {
        let rows = self.read::<(i64,)>(sql).await?;
        Ok(rows.into_iter().map(|(id,)| GameId(id.cast_unsigned())).collect())
    }
}
