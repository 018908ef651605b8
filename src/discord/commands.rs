//! The slash commands as they are registered. `parse` reads what comes back.

use hilo::SecretRules;
use serenity::all::CommandOptionType::{self, Boolean, Integer, Role, SubCommand, User};
use serenity::all::{
    CreateCommand, CreateCommandOption, InstallationContext, InteractionContext, Permissions,
};

use crate::game::Terms;

/// Where the commands are offered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    TestServer,
    Servers,
    ServersAndUsers,
}

fn option(kind: CommandOptionType, name: &str, description: &str) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, description)
}

fn min() -> CreateCommandOption {
    option(Integer, "min", "The smallest number (default 1)")
}

fn max(default: u32) -> CreateCommandOption {
    option(Integer, "max", &format!("The largest number (default {default})"))
}

fn limit(description: &str) -> CreateCommandOption {
    option(Integer, "limit", description)
        .min_int_value(1)
        .max_int_value(SecretRules::MOST_TRIES.into())
}

fn lies(description: &str) -> CreateCommandOption {
    option(Integer, "lies", description).min_int_value(0).max_int_value(1)
}

pub fn all(reach: Reach) -> Vec<CreateCommand> {
    let command = |name, description| CreateCommand::new(name).description(description);
    let anywhere = [
        command("guess-my-number", "Think of a number, and I'll find it").set_options(vec![
            min(),
            max(100),
            lies("1 lets you give one false answer"),
        ]),
        command("three-guesses", "Think of a number; I get three random guesses")
            .set_options(vec![min(), max(20)]),
        command("secret", "Find my secret number").set_options(secret()),
        command("daily", "Today's ranked puzzle: 1 to 100, and I may lie once"),
        command("stats", "Games, wins and daily streak").add_option(option(
            User,
            "user",
            "Whose stats (default yours)",
        )),
        command("forget-me", "Delete what Hilo has stored about you"),
        command("help", "How to play"),
    ];
    let leaderboard = command("leaderboard", "This server's best players").set_options(vec![
        option(CommandOptionType::String, "board", "What to rank (default daily scores)")
            .add_string_choice("Daily scores", "daily")
            .add_string_choice("Contest wins", "contests"),
        option(CommandOptionType::String, "period", "Since when (default this week)")
            .add_string_choice("This week", "week")
            .add_string_choice("All time", "all"),
    ]);
    let contest = command("contest", "Run a guess-the-number contest in this channel")
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .set_options(contest());

    let mut all: Vec<_> = anywhere.into_iter().map(|command| offer(command, reach, true)).collect();
    all.push(offer(leaderboard, reach, false));
    // A contest posts messages of its own, so the bot has to be in the server.
    all.push(offer(
        contest,
        if reach == Reach::TestServer { reach } else { Reach::Servers },
        false,
    ));
    all
}

fn offer(command: CreateCommand, reach: Reach, in_dms: bool) -> CreateCommand {
    use InteractionContext::{BotDm, Guild, PrivateChannel};
    let (installs, mut contexts) = match reach {
        // Both lists are for global commands only.
        Reach::TestServer => return command,
        Reach::Servers => (vec![InstallationContext::Guild], vec![Guild, BotDm]),
        Reach::ServersAndUsers => (
            vec![InstallationContext::Guild, InstallationContext::User],
            vec![Guild, BotDm, PrivateChannel],
        ),
    };
    contexts.retain(|&context| in_dms || context == Guild);
    command.integration_types(installs).contexts(contexts)
}

fn secret() -> Vec<CreateCommandOption> {
    vec![
        option(SubCommand, "start", "I hide a number, and anyone here can guess").set_sub_options(
            [
                limit("Tries for each player (default: the fewest that always suffice)"),
                min(),
                max(20),
                option(Boolean, "solo", "A game of your own, which nobody else can join"),
                lies("1 lets me give one false answer"),
            ],
        ),
        option(SubCommand, "guess", "Guess the secret number")
            .add_sub_option(option(Integer, "number", "Your guess").required(true)),
        option(SubCommand, "stop", "End the game and show the secret"),
    ]
}

fn contest() -> Vec<CreateCommandOption> {
    let text = CommandOptionType::String;
    vec![
        option(SubCommand, "start", "Start a contest").set_sub_options([
            option(Integer, "max", "The largest number").required(true),
            min(),
            limit("Tries for each player (default 5)"),
            option(text, "duration", "Like 90s, 2h or 3d (default 1h, at most 30d)").max_length(30),
            option(Boolean, "hints", "Tell each player higher or lower, in private (default off)"),
            option(text, "prize", "What the winner gets").max_length(Terms::LONGEST_PRIZE),
            option(Role, "role", "A role to give the winner"),
            option(Role, "entry-role", "Only members with this role may guess"),
            option(Integer, "min-account-age", "Only accounts this many days old may guess")
                .min_int_value(0)
                .max_int_value(Terms::OLDEST_ACCOUNT.into()),
        ]),
        option(SubCommand, "end", "End the contest now; the closest guess wins"),
        option(SubCommand, "cancel", "Call the contest off; nobody wins"),
    ]
}
