//! The `stored` scenario, which compares a bot whose database holds a million games and results
//! with a bot whose database is empty.

use crate::bot::Bot;
use crate::crowd::{Crowd, UNLIMITED_RATE};
use crate::report::{Meter, milliseconds, print_figure};
use crate::rig::Rig;
use crate::stand_in::SERVER;
use crate::stand_in::clock::real_millis;

const MILLIS_PER_DAY: u64 = 86_400_000;

/// The samples of one measurement in milliseconds, for the empty database and for the full
/// database.
#[derive(Default)]
struct Comparison {
    empty: Vec<f64>,
    full: Vec<f64>,
}

impl Comparison {
    /// Prints the times for the empty database and for the full database, and their difference in
    /// percent. Returns the median for the full database.
    fn print(self, label: &str) -> f64 {
        let empty = print_figure(&format!("{label}, empty, ms"), self.empty);
        let full = print_figure(&format!("{label}, a million stored, ms"), self.full);
        println!("    {:+.0} %", (full / empty - 1.0) * 100.0);
        full
    }
}

/// Measures the time of a start-up and of a move, with an empty database and with a full database.
/// Then measures `/stats` and `/leaderboard` with the full database.
pub async fn run(bot: Bot) {
    let mut empty_rig = Rig::start(bot).await;
    let mut full_rig = Rig::start(bot).await;

    let main_player = full_rig.user(0).id;
    let fill_database = sql_to_fill_database(main_player, 1_000_000);
    full_rig.db.execute(&fill_database).await;
    if full_rig.db.is_postgres() {
        // A real database fills slowly, and PostgreSQL runs this command automatically in that
        // time. Here all rows arrive at once, so the command is run explicitly.
        let vacuum = "VACUUM ANALYZE games, moves, results, standings";
        full_rig.db.execute(vacuum).await;
    }

    let mut startups = Comparison::default();
    for _ in 0..15 {
        startups.empty.push(milliseconds(empty_rig.restart().await));
        startups.full.push(milliseconds(full_rig.restart().await));
    }
    let moves = measure_moves(&empty_rig, &full_rig).await;

    startups.print("start-up");
    let move_millis = moves.print("a move");

    // The replies must show the main player's stored results: daily wins on 365 days in a row, and
    // rank 9,981.
    measure_command(&full_rig, "/stats", "365 days", move_millis).await;
    measure_command(&full_rig, "/leaderboard period:all", "#9,981", move_millis).await;
}

/// Measures the median latency of a move seven times for each database. The two databases take
/// turns.
async fn measure_moves(empty_rig: &Rig, full_rig: &Rig) -> Comparison {
    // With only one player at a time, interactions never overlap, so each latency is the time of
    // one interaction.
    let mut empty_crowd = Crowd::new(1);
    let mut full_crowd = Crowd::new(1);

    let mut moves = Comparison::default();
    for _ in 0..7 {
        let empty_run = empty_crowd.play(empty_rig, UNLIMITED_RATE, 700).await;
        moves.empty.push(empty_run.latency_percentile(50));

        let full_run = full_crowd.play(full_rig, UNLIMITED_RATE, 700).await;
        moves.full.push(full_run.latency_percentile(50));
    }
    moves
}

/// Prints the median latency of `command` as a multiple of `move_millis`, the latency of a move.
/// Every reply must contain `expected_text`, which shows that the bot read the stored rows.
async fn measure_command(rig: &Rig, command: &str, expected_text: &str, move_millis: f64) {
    let mut samples = Vec::new();
    for _ in 0..7 {
        let mut meter = Meter::start(rig);
        for _ in 0..50 {
            let reply = rig.user(0).slash(command).await;
            meter.record(&reply);

            let text = reply.public().text();
            assert!(text.contains(expected_text), "{text}");
        }

        let median_millis = meter.stop(rig).latency_percentile(50);
        samples.push(median_millis / move_millis);
    }
    print_figure(&format!("{command}, in moves' time"), samples);
}

/// Returns SQL that stores `game_count` open games with one move each, and `game_count` results.
/// The results belong to 20,000 players, who are all on one server's leaderboard.
///
/// `main_player` is the id of the user who asks for the statistics. That user has won the daily
/// game on each of the last 365 days, has 500 other results, and is in the middle of the
/// leaderboard.
pub fn sql_to_fill_database(main_player: u64, game_count: usize) -> String {
    let now = real_millis();
    let today = now / MILLIS_PER_DAY;
    let tomorrow_millis = now + MILLIS_PER_DAY;
    let rules = r#"{"game":"guess-my-number","min":1,"max":100,"lies":false,"first":50}"#;

    // 7919 is a prime number, so this spreads the rows evenly over 20,000 players.
    let player = format!("{main_player} + 1 + i * 7919 % 20000");

    // The slot, `own:CHANNEL:PLAYER`, must be different for each open game.
    let games = format!(
        "games (id, format, channel, server, owner, slot, rules, started, due) \
         SELECT i, 1, i, {SERVER}, {player}, 'own:' || (600000000000000000 + i) || ':1', \
         '{rules}', {now}, {tomorrow_millis} + i"
    );
    // The columns of `moves` are game, seq, player, move, interaction and at.
    let moves = format!("moves SELECT i, 0, NULL, 'higher 50 75', i, {now}");
    // The columns of `results` are player, kind, game, server, day, tries and won.
    let results = format!("results SELECT {player}, 'secret', i, {SERVER}, {today}, 1 + i % 7, 1");
    let main_player_dailies = format!(
        "results SELECT {main_player}, 'daily', 1000 - i, {SERVER}, {today} - i, 1 + i % 12, 1"
    );
    let main_player_results =
        format!("results SELECT {main_player}, 'secret', i, {SERVER}, {today}, 1 + i % 7, i % 2");
    // The columns of `standings` are player, period (0 for all time), server, board and points.
    let standings = format!(
        "standings SELECT {main_player} + i - 1, 0, {SERVER}, 'daily', 1 + (i + 1000) % 2000"
    );

    let statements = [
        sql_to_insert_rows(game_count, &games),
        sql_to_insert_rows(game_count, &moves),
        sql_to_insert_rows(game_count, &results),
        sql_to_insert_rows(365, &main_player_dailies),
        sql_to_insert_rows(500, &main_player_results),
        sql_to_insert_rows(20_000, &standings),
    ];
    statements.join(";\n")
}

/// Returns a SQL statement that inserts `count` rows. `table_and_values` has the form
/// `TABLE SELECT VALUES`, and its values can use the row number `i`, which starts at 1.
fn sql_to_insert_rows(count: usize, table_and_values: &str) -> String {
    format!(
        "WITH RECURSIVE n(i) AS \
         (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < {count}) \
         INSERT INTO {table_and_values} FROM n"
    )
}
