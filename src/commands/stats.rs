//! `/stats`: shows a user's games, wins, accuracy and daily streak.

use async_trait::async_trait;
use i18n_embed_fl::fl;

use crate::board::mention;
use crate::bot::{Command, CommandResult, Context, GameKind, Reply};
use crate::discord::{Colour, CommandOption, Definition, Message, Options};
use crate::games::{self, daily};
use crate::i18n::{Language, sentences};
use crate::ids::UserId;
use crate::store::{MeanAccuracy, Tally};

const USER: CommandOption<UserId> = CommandOption::user("user", |lang| fl!(lang, "stats-user"));

const MAX_CHART_ROWS: u32 = 6;

/// The length of the longest bar of a chart, in characters.
const MAX_BAR_LENGTH: u64 = 8;

pub struct StatsCommand;

#[async_trait]
impl Command for StatsCommand {
    fn definition(&self) -> Definition {
        Definition::new("stats", |lang| fl!(lang, "stats-about")).option(USER)
    }

    /// Posts the stats of the chosen user, or of the caller if no user was chosen.
    async fn run(&self, ctx: &Context<'_>, options: Options<'_>) -> CommandResult {
        let store = &ctx.bot.store;
        let today = ctx.caller.now.day();
        let user = options.get(USER).unwrap_or(ctx.caller.user);

        let tallies = store.tallies(user, today).await?;
        let accuracies = store.accuracies(user).await?;
        let has_won_a_daily = tallies
            .iter()
            .any(|tally| tally.kind == daily::GAME.state.kind && tally.won);
        let streak = if has_won_a_daily {
            Some(daily::streak(store, user, today).await?)
        } else {
            None
        };

        let lang = ctx.channel_language().await?;
        let stats = draw_stats(&tallies, &accuracies, streak, lang);
        Ok(Reply::public(stats.heading(mention(lang, user))))
    }
}

/// Builds the stats message, with a section for each kind of game that the user has played. Each
/// `Tally` counts the user's games that have the same kind, outcome and number of tries.
fn draw_stats(
    tallies: &[Tally],
    accuracies: &[MeanAccuracy],
    streak: Option<u64>,
    lang: &Language,
) -> Message {
    let mut intro = Vec::new();
    if tallies.is_empty() {
        intro.push(fl!(lang, "stats-empty"));
    } else if let Some(days) = streak {
        intro.push(fl!(lang, "stats-streak", days = days));
    }
    let mut stats = Message::new(Colour::Playing, fl!(lang, "stats-title"), &intro);

    let mut games: Vec<&GameKind> = games::ALL.iter().collect();
    games.sort_by_key(|game| game.stats.position);
    for game in games {
        if let Some(text) = describe_game(game, tallies, accuracies, lang) {
            stats = stats.field((game.title)(lang), text);
        }
    }
    stats
}

/// Describes the user's stats in one kind of game. Returns `None` if the user has never played that
/// kind.
fn describe_game(
    game: &GameKind,
    tallies: &[Tally],
    accuracies: &[MeanAccuracy],
    lang: &Language,
) -> Option<String> {
    let kind = game.state.kind;
    let played: Vec<&Tally> = tallies.iter().filter(|tally| tally.kind == kind).collect();
    if played.is_empty() {
        return None;
    }
    let wins: Vec<&Tally> = played.iter().copied().filter(|tally| tally.won).collect();

    let game_count = played.iter().map(|tally| tally.games).sum();
    let win_count = wins.iter().map(|tally| tally.games).sum();
    let mut lines = vec![(game.stats.summary)(lang, game_count, win_count)];
    if let Some(accuracy) = accuracies.iter().find(|accuracy| accuracy.kind == kind) {
        lines.push(fl!(
            lang,
            "stats-accuracy",
            percent = sentences::percent(accuracy.fraction)
        ));
    }
    if game.stats.chart {
        lines.extend(draw_chart(&chart_rows(&wins, lang), lang));
    }
    Some(lines.join("\n"))
}

/// One bar of a chart: a number or a range of tries, and how many games were won with that many
/// tries.
struct ChartRow {
    label: String,
    wins: u64,
}

/// Builds the rows of a chart that shows how many games were won with each number of tries. If
/// there would be more than `MAX_CHART_ROWS` rows, each row covers a range, such as 3 to 4 tries.
fn chart_rows(wins: &[&Tally], lang: &Language) -> Vec<ChartRow> {
    let tries = wins.iter().map(|tally| tally.tries);
    let (Some(fewest), Some(most)) = (tries.clone().min(), tries.max()) else {
        return Vec::new();
    };
    let tries_per_row = (most - fewest) / MAX_CHART_ROWS + 1;

    let mut rows = Vec::new();
    for from in (fewest..=most).step_by(tries_per_row as usize) {
        let to = (from + tries_per_row - 1).min(most);
        let label = if from == to {
            fl!(lang, "stats-tries", count = to)
        } else {
            fl!(lang, "stats-tries-range", from = from, to = to)
        };
        let in_row = wins
            .iter()
            .filter(|tally| (from..=to).contains(&tally.tries));
        rows.push(ChartRow {
            label,
            wins: in_row.map(|tally| tally.games).sum(),
        });
    }
    rows
}

/// Draws each row as a line with its label, a bar and its number of wins.
fn draw_chart(rows: &[ChartRow], lang: &Language) -> Vec<String> {
    let label_width = rows
        .iter()
        .map(|row| row.label.chars().count())
        .max()
        .unwrap_or(0);
    let most_wins = rows.iter().map(|row| row.wins).max().unwrap_or(1);

    let mut lines = Vec::new();
    for row in rows {
        // Discord shows text between backticks in a fixed-width font, so the bars are aligned.
        let label = format!("`{:>label_width$}`", row.label);
        let count = lang.number(row.wins);
        if row.wins == 0 {
            lines.push(format!("{label} {count}"));
        } else {
            let bar = "█".repeat((row.wins * MAX_BAR_LENGTH).div_ceil(most_wins) as usize);
            lines.push(format!("{label} {bar} {count}"));
        }
    }
    lines
}
