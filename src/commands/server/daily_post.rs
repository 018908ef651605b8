//! `/server daily`, and the job that posts once a day.

use std::time::Duration;

use tracing::info;

use crate::bot::prelude::*;
use crate::games::daily;
use crate::games::staff::permissions;
use crate::jobs::{Job, JobError};
use crate::store::{DailyPost, JobRow, Schedule};

/// Its subject is the server.
const JOB: &str = "daily-post";

/// A server gets no post once nobody has played there for so many days.
const QUIET_AFTER: i64 = 7;

/// The wait after Discord has refused a post.
const RETRY_AFTER: Duration = Duration::from_hours(1);

const HOUR: Opt<i64> = Opt::integer("hour", |lang| fl!(lang, "server-daily-hour"))
    .with(|option, _| option.min_int_value(0).max_int_value(23));
const OFF: Opt<bool> = Opt::flag("off", |lang| fl!(lang, "server-daily-off"));

pub fn definition() -> Definition {
    Definition::new("daily", |lang| fl!(lang, "server-daily-about"))
        .option(HOUR)
        .option(OFF)
}

/// The time of the post that comes next, which may have passed already. Past days have none.
fn next(post: &DailyPost, now: Time) -> Time {
    Day(post.from.0.max(now.day().0)).start() + Duration::from_hours(post.hour.into())
}

fn is_quiet(post: &DailyPost, today: Day) -> bool {
    today.0 - post.played.0 > QUIET_AFTER
}

pub async fn set(
    cx: &Context<'_>,
    server: ServerId,
    options: &Options<'_>,
) -> Result<String, Failure> {
    let (store, lang, now) = (&cx.bot.store, cx.lang, cx.caller.now);
    if options.get(OFF) == Some(true) {
        switch_off(cx.bot, server).await?;
        return Ok(fl!(lang, "server-daily-is-off"));
    }
    let this_hour = (now.since(now.day().start()).as_secs() / 3600) as u32;
    let hour = match options.get(HOUR) {
        Some(hour @ 0..24) => hour as u32,
        Some(_) => return Err(Failure::Refused(fl!(lang, "server-daily-bad-hour"))),
        None => store
            .daily_post(server)
            .await?
            .map_or(this_hour, |post| post.hour),
    };
    Box::pin(permissions::check(cx, None, false))
        .await
        .map_err(Failure::Refused)?;
    let from = Day(now.day().0 + i64::from(hour < this_hour));
    let post = DailyPost {
        channel: cx.caller.channel,
        hour,
        from,
        played: now.day(),
        locale: cx.unchosen_locale().code().into(),
    };
    let switch_on = |commit: &mut Commit| {
        commit.set_daily_post(server, post.clone());
        commit.set_job(JOB, server.0, now + Duration::from_mins(1));
    };
    store.change(switch_on).await?;
    // Read before the job is made to run, since today may have had its post.
    let text = schedule(&store.daily_post(server).await?.unwrap_or(post), now, lang);
    store
        .change(|commit| commit.set_job(JOB, server.0, now))
        .await?;
    Ok(text)
}

async fn switch_off(bot: &Bot, server: ServerId) -> Result<(), StoreError> {
    bot.store
        .change(|commit| {
            commit.end_daily_post(server);
            commit.delete_job(JOB, server.0);
        })
        .await
}

fn schedule(post: &DailyPost, now: Time, lang: &Language) -> String {
    let (channel, time) = (channel(post.channel), time_of_day(next(post, now)));
    let when = when(next(post, now).max(now));
    fl!(
        lang,
        "server-daily-is-on",
        channel = channel,
        time = time,
        when = when
    )
}

/// For `/server show`: what is set, and what stops it working.
pub async fn describe(cx: &Context<'_>, server: ServerId) -> Result<Vec<String>, StoreError> {
    let (store, lang, now) = (&cx.bot.store, cx.lang, cx.caller.now);
    let Some(post) = store.daily_post(server).await? else {
        return Ok(vec![fl!(lang, "server-daily-is-off")]);
    };
    let failing = store
        .job(JOB, server.0)
        .await?
        .is_some_and(|job| job.failures > 0);
    let obstacle = match post.channel == cx.caller.channel {
        true => permissions::check(cx, None, false).await.err(),
        false => None,
    };
    let lines = [
        Some(schedule(&post, now, lang)),
        obstacle.or(failing.then(|| fl!(lang, "cannot-post-there"))),
        is_quiet(&post, now.day()).then(|| fl!(lang, "server-daily-is-quiet")),
    ];
    Ok(lines.into_iter().flatten().collect())
}

pub struct PostJob;

#[async_trait]
impl Job<Bot> for PostJob {
    fn kind(&self) -> &'static str {
        JOB
    }

    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Result<Option<Schedule>, JobError> {
        let (server, now) = (ServerId(job.subject), bot.clock.now());
        let Some(post) = bot.store.daily_post(server).await? else {
            return Ok(None);
        };
        let (due, today) = (next(&post, now), now.day());
        if now < due {
            return Ok(Some(Schedule::at(due)));
        } else if is_quiet(&post, today) {
            return Ok(Some(Schedule::at(due + DAY)));
        }
        let lang = bot
            .languages
            .get(Locale::of(&post.locale).unwrap_or_default());
        let message = daily::post(&bot.store, server, today, lang).await?;
        let message = bot.names.fill(message, Some(server)).await;
        match bot
            .rest
            .post(
                post.channel,
                message,
                format!("d{:x}-{}", server.0, today.0),
            )
            .await
        {
            Ok(_) => {
                bot.store
                    .change(|commit| commit.note_daily_post(server, today))
                    .await?
            }
            Err(error) if bot.rest.is_gone(server, &error).await => {
                info!("the daily post is switched off, since its channel is gone: {error}");
                switch_off(bot, server).await?;
            }
            Err(error) => {
                let wait = if error.is_transient() {
                    error.retry_after()
                } else {
                    Some(RETRY_AFTER)
                };
                return Err(JobError {
                    cause: format!("cannot make the daily post: {error}"),
                    wait,
                });
            }
        }
        Ok(Some(Schedule::at(due + DAY)))
    }
}
