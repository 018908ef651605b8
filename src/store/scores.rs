//! Results and standings, which outlive their games.

use hilo::Player;

use super::sql::{Sql, sql};
use super::{Store, StoreError, format};
use crate::game::{
    Award, Day, Game, GameResult, Kind, Ladder, Period, ServerId, Standing, Tally, Time,
};

const ALL_TIME: i64 = 0;

fn board(ladder: Ladder) -> &'static str {
    match ladder {
        Ladder::Daily => "daily",
        Ladder::Contests => "contests",
    }
}

pub(super) fn results(game: &Game, at: Time, results: &[GameResult]) -> Vec<Sql> {
    let row = |result: &GameResult| {
        [
            result.player.into(),
            format::kind(game.kind()).into(),
            game.id.into(),
            game.server.into(),
            game.day(at).into(),
            result.tries.into(),
            result.won.into(),
        ]
    };
    let insert = |chunk: &[GameResult]| {
        Sql::with_rows(
            "INSERT INTO results (player, kind, game, server, day, tries, won)",
            chunk.iter().map(row),
            "ON CONFLICT (player, kind, game) DO UPDATE SET tries = excluded.tries, won = \
             excluded.won",
        )
    };
    results.chunks(50).map(insert).collect()
}

pub(super) fn award(award: &Award) -> Sql {
    sql!(
        "INSERT INTO standings (player, week, server, board, points)
         VALUES ($1, $2, $4, $5, $6), ($1, $3, $4, $5, $6)
         ON CONFLICT (player, week, server, board)
         DO UPDATE SET points = standings.points + excluded.points",
        award.player,
        ALL_TIME,
        award.day.week(),
        award.server,
        board(award.ladder),
        award.points,
    )
}

impl Store {
    /// Leaves out today's daily until it has ended.
    pub async fn tallies(&self, player: Player, today: Day) -> Result<Vec<Tally>, StoreError> {
        let rows = sql!(
            "SELECT kind, won, tries, COUNT(*) FROM results
             WHERE player = $1 AND (tries > 0 OR day < $2) GROUP BY kind, won, tries",
            player,
            today,
        );
        let tally = |(name, won, tries, games): (String, i64, i64, i64)| {
            let kind = Kind::ALL.into_iter().find(|&kind| format::kind(kind) == name)?;
            Some(Tally {
                kind,
                won: won != 0,
                tries: tries.try_into().ok()?,
                games: games.try_into().ok()?,
            })
        };
        Ok(self.read(rows).await?.into_iter().filter_map(tally).collect())
    }

    /// How many dailies in a row the player has won, up to `day`, or up to the day before while
    /// that day's is unfinished.
    pub async fn streak(&self, player: Player, day: Day) -> Result<u64, StoreError> {
        // Counting back from the last day, day plus row number stays the same until the first gap.
        let streak = sql!(
            "SELECT COUNT(*) FROM (
                 SELECT day + ROW_NUMBER() OVER (ORDER BY day DESC) AS run FROM results
                 WHERE player = $1 AND kind = 'daily' AND won = 1 AND day <= $2
             ) AS wins
             WHERE run = $2 + (SELECT COUNT(*) FROM results
                               WHERE player = $1 AND kind = 'daily' AND day = $2 AND tries > 0)",
            player,
            day,
        );
        Ok(self.first::<(i64,)>(streak).await?.map_or(0, |(days,)| days.cast_unsigned()))
    }

    /// The top ten, and after them `player` if they have points but are not among those.
    pub async fn standings(
        &self,
        server: ServerId,
        ladder: Ladder,
        period: Period,
        today: Day,
        player: Player,
    ) -> Result<Vec<Standing>, StoreError> {
        let week = if period == Period::Week { today.week() } else { ALL_TIME };
        let rows = sql!(
            "SELECT 1 + (SELECT COUNT(*) FROM standings
                         WHERE week = $1 AND server = $2 AND board = $3 AND points > shown.points),
                    player, points
             FROM (SELECT * FROM (SELECT player, points FROM standings
                                  WHERE week = $1 AND server = $2 AND board = $3
                                  ORDER BY points DESC, player LIMIT 10) AS top
                   UNION SELECT player, points FROM standings
                         WHERE player = $4 AND week = $1 AND server = $2 AND board = $3) AS shown
             ORDER BY points DESC, player",
            week,
            server,
            board(ladder),
            player,
        );
        let standing = |(rank, player, points): (i64, i64, i64)| Standing {
            rank: rank.cast_unsigned(),
            player: Player(player.cast_unsigned()),
            points: points.cast_unsigned(),
        };
        Ok(self.read(rows).await?.into_iter().map(standing).collect())
    }
}
