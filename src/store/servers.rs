//! What belongs to a server: its settings, its bans and its streak.

use hilo::Player;

use super::sql::sql;
use super::{Commit, Store, StoreError};
use crate::clock::Day;
use crate::ids::{ChannelId, ServerId};

/// Where and when a server has its daily post.
#[derive(Debug, Clone)]
pub struct DailyPost {
    pub channel: ChannelId,
    /// In UTC.
    pub hour: u32,
    /// The first day that still has a post coming.
    pub from: Day,
    /// The last day on which anyone played in the server.
    pub played: Day,
    /// The code of its language. One that the server has chosen wins over it.
    pub locale: String,
}

impl Commit {
    /// A day that has had its post gets no second one, whatever `from` says.
    pub fn set_daily_post(&mut self, server: ServerId, post: DailyPost) {
        self.statements.push(sql!(
            "INSERT INTO servers (server, daily_channel, daily_hour, daily_from, played, daily_locale)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (server) DO UPDATE
             SET daily_channel = $2, daily_hour = $3, daily_from = $4, played = $5, daily_locale = $6",
            server,
            post.channel,
            post.hour,
            post.from,
            post.played,
            post.locale,
        ));
    }

    pub fn set_server_locale(&mut self, server: ServerId, code: Option<&str>) {
        self.statements.push(sql!(
            "INSERT INTO servers (server, locale) VALUES ($1, $2)
             ON CONFLICT (server) DO UPDATE SET locale = $2",
            server,
            code.map(String::from),
        ));
    }

    pub fn end_daily_post(&mut self, server: ServerId) {
        let end = sql!(
            "UPDATE servers SET daily_channel = NULL WHERE server = $1",
            server
        );
        self.statements.push(end);
    }

    pub fn note_daily_post(&mut self, server: ServerId, day: Day) {
        let note = sql!(
            "UPDATE servers SET daily_posted = $2 WHERE server = $1",
            server,
            day
        );
        self.statements.push(note);
    }

    /// It is noted only for a server that has set something.
    pub fn note_play(&mut self, server: ServerId, day: Day) {
        let note = sql!(
            "UPDATE servers SET played = $2 WHERE server = $1 AND played < $2",
            server,
            day
        );
        self.statements.push(note);
    }

    /// Counts `day` in the server's streak.
    pub fn extend_streak(&mut self, server: ServerId, day: Day) {
        self.statements.push(sql!(
            "INSERT INTO streaks (server, day, days) VALUES ($1, $2, 1) ON CONFLICT (server)
             DO UPDATE SET day = $2,
                 days = CASE WHEN streaks.day + 1 = $2 THEN streaks.days + 1 ELSE 1 END
             WHERE streaks.day < $2",
            server,
            day,
        ));
    }
}

impl Store {
    pub async fn daily_post(&self, server: ServerId) -> Result<Option<DailyPost>, StoreError> {
        let row = sql!(
            "SELECT daily_channel, daily_hour, daily_from, daily_posted, played,
                    COALESCE(locale, daily_locale, '')
             FROM servers WHERE server = $1 AND daily_channel IS NOT NULL",
            server,
        );
        let post =
            |(channel, hour, from, posted, played, locale): (i64, i64, i64, i64, i64, String)| {
                DailyPost {
                    channel: ChannelId(channel.cast_unsigned()),
                    hour: hour.rem_euclid(24) as u32,
                    from: Day(from.max(posted.saturating_add(1))),
                    played: Day(played),
                    locale,
                }
            };
        Ok(self.first(row).await?.map(post))
    }

    /// The code of the language that its staff have chosen.
    pub async fn server_locale(&self, server: ServerId) -> Result<Option<String>, StoreError> {
        let code = sql!(
            "SELECT locale FROM servers WHERE server = $1 AND locale IS NOT NULL",
            server
        );
        Ok(self.first(code).await?.map(|(code,): (String,)| code))
    }

    /// The server's streak, if it reaches `today` or the day before, and otherwise 0.
    pub async fn streak(&self, server: ServerId, today: Day) -> Result<u64, StoreError> {
        let days = sql!(
            "SELECT days FROM streaks WHERE server = $1 AND day + 1 >= $2",
            server,
            today
        );
        Ok(self
            .first(days)
            .await?
            .map_or(0, |(days,): (i64,)| days.cast_unsigned()))
    }

    /// `false` if that is how it was already.
    pub async fn set_banned(
        &self,
        server: ServerId,
        player: Player,
        banned: bool,
    ) -> Result<bool, StoreError> {
        let change = match banned {
            true => sql!(
                "INSERT INTO bans VALUES ($1, $2) ON CONFLICT DO NOTHING",
                server,
                player
            ),
            false => sql!(
                "DELETE FROM bans WHERE server = $1 AND player = $2",
                server,
                player
            ),
        };
        self.write(vec![change.required()]).await
    }

    pub async fn is_banned(&self, server: ServerId, player: Player) -> Result<bool, StoreError> {
        let ban = sql!(
            "SELECT player FROM bans WHERE server = $1 AND player = $2",
            server,
            player
        );
        Ok(self.first::<(i64,)>(ban).await?.is_some())
    }

    pub async fn bans(&self, server: ServerId) -> Result<Vec<Player>, StoreError> {
        let rows = self.read(sql!(
            "SELECT player FROM bans WHERE server = $1 ORDER BY 1",
            server
        ));
        Ok(rows
            .await?
            .into_iter()
            .map(|(id,): (i64,)| Player(id.cast_unsigned()))
            .collect())
    }
}
