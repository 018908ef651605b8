//! A bug in a command costs one player an apology, and nobody else anything.

use super::World;
use super::harness::play::Says;
use crate::bot::prelude::*;

/// Reads an option that it has not registered.
struct Buggy(&'static str, Deferral);

#[async_trait]
impl Command for Buggy {
    fn definition(&self) -> Definition {
        Definition::new(self.0, |_| "Has a bug".into()).deferral("", self.1)
    }

    async fn run(&self, _: &Context<'_>, options: Options<'_>) -> CommandResult {
        options.get(Opt::flag("forgotten", |_| String::new()));
        Err(Failure::Refused("It did not panic".into()))
    }
}

#[tokio::test]
async fn a_panic_is_answered_however_the_command_is_deferred() {
    const BUGGY: &[&dyn Command] = &[
        &Buggy("never", Deferral::Never),
        &Buggy("quiet", Deferral::Quiet),
        &Buggy("public", Deferral::Public),
    ];
    let w = World::with(Language::load, BUGGY).await;
    let board = w.user(1).slash("/guess-my-number").await.public();
    for command in ["/never", "/quiet", "/public"] {
        w.user(2)
            .slash(command)
            .await
            .private()
            .says("Sorry, something went wrong");
    }
    assert_eq!(
        w.user(1).click(&board, "Higher").await.public().title(),
        "Is it 75?"
    );
}
