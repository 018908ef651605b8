//! Drives optimised builds through the stand-in. `docs/performance.md` has the method and the
//! figures.
//!
//! `cargo bench --profile dist --features jemalloc` runs everything; `-- steady burst sqlite` after
//! it picks scenarios and set-ups.

#![allow(
    dead_code,
    unused_imports,
    reason = "the tests use the rest of the modules shared with them"
)]

#[path = "../../tests/harness/mod.rs"]
mod harness;
#[path = "../../tests/stand_in/mod.rs"]
mod stand_in;

mod chat;
mod copy;
mod crowd;
mod fairness;
mod load;
mod report;
mod rig;
mod stored;

use rig::Bot;

/// After a burst glibc's stalls the stand-in for tens of milliseconds, which would count against the bot.
#[cfg(feature = "jemalloc")]
#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let words: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let scenarios = [
        "steady",
        "open-games",
        "sustained",
        "burst",
        "stored",
        "contest",
        "fairness",
        "deadlines",
        "chat",
        "copy",
        "endurance",
    ];
    let bots = [
        Bot::Sqlite,
        Bot::German,
        Bot::Endpoint,
        Bot::Postgres(1),
        Bot::Postgres(2),
        Bot::Baseline,
        Bot::Serenity,
        Bot::DiscordJs,
    ];
    let names = bots.map(Bot::name);
    for word in &words {
        let known = scenarios.iter().chain(&names).any(|name| name == word);
        assert!(known, "{word} is none of {scenarios:?} or {names:?}");
    }
    let picked = |name: &str, of: &[&str]| {
        words.iter().any(|word| word == name)
            || !words.iter().any(|word| of.contains(&word.as_str()))
    };
    let mut bots: Vec<Bot> = bots
        .into_iter()
        .filter(|bot| picked(bot.name(), &names))
        .collect();
    if harness::postgres_url().is_none() {
        println!("PostgreSQL is skipped: HILO_TEST_POSTGRES_URL is not set");
        bots.retain(|bot| !matches!(bot, Bot::Postgres(_)));
    }
    bots.retain(|&bot| bot != Bot::Baseline || rig::baseline().is_some());
    bots.iter().for_each(|bot| bot.build());
    println!("Figures are medians, with the lowest and the highest in brackets.");

    for scenario in scenarios
        .into_iter()
        .filter(|scenario| picked(scenario, &scenarios))
    {
        println!("\n{scenario}");
        match scenario {
            "steady" => load::steady(&bots).await,
            "copy" => copy::memory().await,
            "open-games" => load::open_games(&bots).await,
            _ => {
                for &bot in bots
                    .iter()
                    .filter(|&&bot| bot.is_hilo() && bot != Bot::German)
                {
                    println!("  {}", bot.name());
                    match scenario {
                        "sustained" => load::sustained(bot).await,
                        "burst" => load::burst(bot).await,
                        "endurance" => load::endurance(bot).await,
                        "fairness" => fairness::one_users_work(bot).await,
                        "deadlines" => fairness::deadlines(bot).await,
                        "chat" if bot == Bot::Endpoint => {}
                        "chat" => chat::typing(bot).await,
                        "stored" => stored::million(bot).await,
                        _ => load::contest(bot).await,
                    }
                }
            }
        }
    }
}
