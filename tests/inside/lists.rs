//! Checks the lists of all games and all commands. These tests cover a new game automatically.

use std::collections::HashSet;

use serde_json::Value;

use super::World;
use super::harness::play::Says;
use super::stand_in::Message;
use super::stand_in::codes::option_type::SUBCOMMAND;
use crate::bot::Router;
use crate::{commands, games};

/// Panics if a name appears twice, or if there are fewer than two names.
#[track_caller]
fn assert_unique(names: impl Iterator<Item = impl ToString>) {
    let mut seen = HashSet::new();
    for name in names {
        let name = name.to_string();
        assert!(!seen.contains(&name), "{name} is used twice");
        seen.insert(name);
    }
    assert!(seen.len() > 1, "there is nothing to compare");
}

#[test]
fn no_two_games_share_a_stored_name_or_a_position_in_stats() {
    let rankings = games::ALL.iter().filter_map(|game| game.ranking.as_ref());

    assert_unique(games::ALL.iter().map(|game| game.state.kind));
    assert_unique(games::ALL.iter().map(|game| game.stats.position));
    assert_unique(rankings.map(|ranking| ranking.name));
}

#[test]
fn no_two_commands_share_a_kind_of_job_or_a_button_prefix() {
    let router = Router::new(games::ALL, commands::ALL);
    let jobs = router.commands().flat_map(|command| command.jobs());
    let prefixes = router
        .commands()
        .filter_map(|command| command.definition().button_prefix);

    assert_unique(jobs.map(|job| job.kind()));
    // A button's id has a prefix that says which command handles the click. A button that starts a
    // new game has the word "again" in that place. So no command may use "again" as its prefix.
    assert_unique(prefixes.chain(["again"]));
}

/// Returns the shortest ways to type a registered command. There is one line for each subcommand,
/// or a single line if there are no subcommands. Each line has only the required options.
fn shortest_command_lines(command: &Value) -> Vec<String> {
    let name = command["name"].as_str().unwrap();
    let options = command["options"].as_array().unwrap();

    if options.iter().any(|option| option["type"] == SUBCOMMAND) {
        let subcommand_lines = options.iter().flat_map(shortest_command_lines);
        return subcommand_lines
            .map(|rest| format!("{name} {rest}"))
            .collect();
    }

    let mut words = vec![name.to_owned()];
    for option in options {
        if option["required"] == true {
            let option_name = option["name"].as_str().unwrap();
            // Use the first choice of the option. An option without choices gets an arbitrary
            // number.
            let value = option["choices"][0]["value"].as_str().unwrap_or("9");
            words.push(format!("{option_name}:{value}"));
        }
    }
    vec![words.join(" ")]
}

/// Panics if `answer` is the bot's text for an unknown button, or its apology for an internal
/// error.
#[track_caller]
fn assert_was_handled(answer: &Message) {
    answer.lacks("know that button");
    answer.lacks("Sorry");
}

#[tokio::test]
async fn every_registered_command_is_handled_and_so_is_each_button_that_it_shows() {
    let world = World::new().await;
    let host = world.host();
    // The commands under the key `None` are global: they belong to no single server.
    let registered = world.discord.state().commands[&None].clone();

    for line in registered.iter().flat_map(shortest_command_lines) {
        let answer = host.slash(&format!("/{line}")).await.message();
        assert_was_handled(&answer);

        for label in answer.labels() {
            let reply = host.click(&answer, label).await;
            if reply.modal.is_none() {
                assert_was_handled(&reply.message());
            }
        }
    }
}
