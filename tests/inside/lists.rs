//! The lists of games and commands: what has to be unique is, and what is registered is handled.

use std::collections::HashSet;

use serde_json::Value;

use super::World;
use super::harness::play::Says;
use crate::bot::Router;
use crate::{commands, games};

#[track_caller]
fn assert_unique(names: impl Iterator<Item = impl ToString>) {
    let mut seen = HashSet::new();
    for name in names.map(|name| name.to_string()) {
        assert!(seen.insert(name.clone()), "{name} is taken");
    }
    assert!(seen.len() > 1);
}

#[test]
fn no_two_share_a_stored_name_or_a_button_prefix() {
    let (games, router) = (games::ALL.iter(), Router::new(games::ALL, commands::ALL));
    assert_unique(games.clone().map(|game| game.state.kind));
    assert_unique(games.clone().map(|game| game.stats.position));
    assert_unique(games.filter_map(|game| Some(game.ranking.as_ref()?.name)));
    assert_unique(
        router
            .commands()
            .flat_map(|command| command.jobs())
            .map(|job| job.kind()),
    );
    assert_unique(
        router
            .commands()
            .filter_map(|command| command.definition().prefix)
            .chain(["again"]),
    );
}

/// The shortest ways to type a command: one for each subcommand, with the options it requires.
fn lines(command: &Value) -> Vec<String> {
    let (name, options) = (
        command["name"].as_str().unwrap(),
        command["options"].as_array().unwrap(),
    );
    if options.iter().any(|option| option["type"] == 1) {
        return options
            .iter()
            .flat_map(lines)
            .map(|rest| format!("{name} {rest}"))
            .collect();
    }
    let required = options.iter().filter(|option| option["required"] == true);
    vec![required.fold(name.into(), |line, option| {
        let value = option["choices"][0]["value"].as_str().unwrap_or("9");
        format!("{line} {}:{value}", option["name"].as_str().unwrap())
    })]
}

#[tokio::test]
async fn every_command_that_is_registered_is_answered_and_so_is_each_button_it_shows() {
    let w = World::new().await;
    let (host, registered) = (w.host(), w.discord.state().commands[&None].clone());
    for line in registered.iter().flat_map(lines) {
        let answer = host.slash(&format!("/{line}")).await.message();
        answer.lacks("know that button").lacks("Sorry");
        for label in answer.labels() {
            let reply = host.click(&answer, label).await;
            if reply.modal.is_none() {
                reply.message().lacks("know that button").lacks("Sorry");
            }
        }
    }
}
