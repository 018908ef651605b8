//! A minimal bot that plays `/guess-my-number` with nothing but serenity. It keeps its games in
//! memory and has no database. The benchmark compares Hilo with this bot.

use std::env;

use dashmap::DashMap;
use serenity::all::{
    ChannelId, ClientBuilder, Command, CommandInteraction, ComponentInteraction, Context,
    CreateActionRow, CreateButton, CreateCommand, CreateEmbed, CreateInteractionResponse,
    CreateInteractionResponseMessage, EventHandler, GatewayIntents, HttpBuilder, Interaction,
    Ready, UserId, async_trait,
};

/// One game: the range in which the player's number must lie. Both ends are included.
#[derive(Clone, Copy)]
struct Game {
    low: i64,
    high: i64,
}

impl Game {
    /// The bot always guesses the middle of the range.
    fn guess(self) -> i64 {
        self.low.midpoint(self.high)
    }

    /// Builds the message that shows the bot's guess, the range and the three answer buttons.
    fn board(self) -> CreateInteractionResponseMessage {
        let embed = CreateEmbed::new()
            .title(format!("Is it {}?", self.guess()))
            .description(format!("{} to {}", self.low, self.high));

        // Each button's label is also its `custom_id`.
        let buttons =
            ["Higher", "Lower", "Correct"].map(|label| CreateButton::new(label).label(label));

        CreateInteractionResponseMessage::new()
            .embed(embed)
            .components(vec![CreateActionRow::Buttons(buttons.into())])
    }

    /// Builds the message that ends the game. The empty list of components removes the buttons.
    fn final_board(self) -> CreateInteractionResponseMessage {
        let embed = CreateEmbed::new().title(format!("Your number is {}", self.guess()));
        CreateInteractionResponseMessage::new()
            .embed(embed)
            .components(Vec::new())
    }
}

#[derive(Default)]
struct Handler {
    /// Each user can have one game in each channel.
    games: DashMap<(ChannelId, UserId), Game>,
}

impl Handler {
    /// Starts a game for the user of `command`, and returns the message with the bot's first guess.
    fn start_game(&self, command: &CommandInteraction) -> CreateInteractionResponseMessage {
        let key = (command.channel_id, command.user.id);
        let game = Game { low: 1, high: 100 };
        self.games.insert(key, game);
        game.board()
    }

    /// Applies a click to the user's game, and returns the new content of the game's message.
    /// Returns `None` if the user has no game in the channel.
    fn apply_click(
        &self,
        click: &ComponentInteraction,
    ) -> Option<CreateInteractionResponseMessage> {
        let key = (click.channel_id, click.user.id);
        let mut game = *self.games.get(&key)?;

        match click.data.custom_id.as_str() {
            "Higher" => game.low = game.guess() + 1,
            "Lower" => game.high = game.guess() - 1,
            // The only other button is "Correct".
            _ => {
                self.games.remove(&key);
                return Some(game.final_board());
            }
        }

        self.games.insert(key, game);
        Some(game.board())
    }
}

// Serenity calls the handler through `dyn EventHandler`, so `async_trait` has to box each future.
#[async_trait]
impl EventHandler for Handler {
    /// Registers the slash command, and prints the line that the benchmark waits for.
    async fn ready(&self, context: Context, _: Ready) {
        let command = CreateCommand::new("guess-my-number").description("I find your number");
        Command::set_global_commands(&context.http, vec![command])
            .await
            .expect("registered");
        eprintln!("the bot is connected");
    }

    /// Answers the slash command with a message that shows a new game, and answers a click by
    /// updating that message.
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let result = match interaction {
            Interaction::Command(command) => {
                let response = CreateInteractionResponse::Message(self.start_game(&command));
                command.create_response(&context.http, response).await
            }
            Interaction::Component(click) => {
                let Some(board) = self.apply_click(&click) else {
                    return;
                };
                let response = CreateInteractionResponse::UpdateMessage(board);
                click.create_response(&context.http, response).await
            }
            _ => return,
        };

        if let Err(error) = result {
            eprintln!("{error}");
        }
    }
}

/// Panics unless `url` points to this machine. This bot must never connect to the real Discord.
fn assert_loopback(url: &str) {
    let url = reqwest::Url::parse(url).unwrap();
    assert_eq!(url.host_str(), Some("127.0.0.1"), "loopback only");
}

#[tokio::main]
async fn main() {
    let token = env::var("DISCORD_TOKEN").expect("DISCORD_TOKEN");
    let api_url = env::var("HILO_DISCORD_API_URL").expect("HILO_DISCORD_API_URL");
    assert_loopback(&api_url);

    // While its rate limiter is on, serenity ignores the proxy address and calls the real Discord.
    let http = HttpBuilder::new(token)
        .proxy(api_url)
        .ratelimiter_disabled(true)
        .build();
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::empty())
        .event_handler(Handler::default())
        .await
        .expect("a client");

    assert_loopback(&client.ws_url.lock().await);
    client.start().await.expect("a gateway session");
}
