//! Tests a panic in a command. The user who ran the command gets an apology, and other users are
//! not affected.

use async_trait::async_trait;

use super::World;
use super::harness::play::Says;
use crate::bot::{Command, CommandResult, Context, Reply};
use crate::discord::{CommandOption, Deferral, Definition, Message, Options};
use crate::i18n::Language;

/// A command that panics, because it reads an option that it has not registered.
struct BuggyCommand {
    name: &'static str,
    deferral: Deferral,
}

#[async_trait]
impl Command for BuggyCommand {
    fn definition(&self) -> Definition {
        Definition::new(self.name, |_| "Has a bug".into()).deferral(self.deferral)
    }

    async fn run(&self, _ctx: &Context<'_>, options: Options<'_>) -> CommandResult {
        // This line panics, because `definition` does not register the option.
        options.get(CommandOption::boolean("unregistered", |_| String::new()));
        Ok(Reply::ephemeral(Message::note("It did not panic".into())))
    }
}

const BUGGY_COMMANDS: &[&dyn Command] = &[
    &BuggyCommand {
        name: "never",
        deferral: Deferral::Never,
    },
    &BuggyCommand {
        name: "quiet",
        deferral: Deferral::Quiet,
    },
    &BuggyCommand {
        name: "public",
        deferral: Deferral::Public,
    },
];

#[tokio::test]
async fn a_panic_is_answered_however_the_command_is_deferred() {
    let world = World::with(Language::load, BUGGY_COMMANDS).await;
    let bystander = world.user(1);
    let board = bystander.slash("/guess-my-number").await.public();

    for command in ["/never", "/quiet", "/public"] {
        let apology = world.user(2).slash(command).await.private();
        apology.says("Sorry, something went wrong");
    }

    // The game of the other user still works after the panics.
    let board = bystander.click(&board, "Higher").await.public();
    assert_eq!(board.title(), "Is it 75?");
}
