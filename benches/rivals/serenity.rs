//! `/guess-my-number` on bare serenity, storing nothing: a yardstick for the benchmark.

use std::env;

use dashmap::DashMap;
use serenity::all::*;

#[derive(Default)]
struct Handler {
    games: DashMap<(ChannelId, UserId), (i64, i64)>,
}

fn board((low, high): (i64, i64)) -> CreateInteractionResponseMessage {
    let embed = CreateEmbed::new()
        .title(format!("Is it {}?", low.midpoint(high)))
        .description(format!("{low} to {high}"));
    let buttons = ["Higher", "Lower", "Correct"].map(|label| CreateButton::new(label).label(label));
    CreateInteractionResponseMessage::new()
        .embed(embed)
        .components(vec![CreateActionRow::Buttons(buttons.into())])
}

impl Handler {
    fn click(&self, click: &ComponentInteraction) -> Option<CreateInteractionResponseMessage> {
        let key = (click.channel_id, click.user.id);
        let (low, high) = *self.games.get(&key)?;
        let guess = low.midpoint(high);
        let range = match click.data.custom_id.as_str() {
            "Higher" => (guess + 1, high),
            "Lower" => (low, guess - 1),
            _ => {
                self.games.remove(&key);
                let embed = CreateEmbed::new().title(format!("Your number is {guess}"));
                return Some(
                    CreateInteractionResponseMessage::new()
                        .embed(embed)
                        .components(vec![]),
                );
            }
        };
        self.games.insert(key, range);
        Some(board(range))
    }
}

#[async_trait]
impl EventHandler for Handler {
    async fn ready(&self, context: Context, _: Ready) {
        let command = CreateCommand::new("guess-my-number").description("I find your number");
        Command::set_global_commands(&context.http, vec![command])
            .await
            .expect("registered");
        eprintln!("the bot is connected");
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let sent = match interaction {
            Interaction::Command(command) => {
                self.games
                    .insert((command.channel_id, command.user.id), (1, 100));
                command
                    .create_response(
                        &context.http,
                        CreateInteractionResponse::Message(board((1, 100))),
                    )
                    .await
            }
            Interaction::Component(click) => {
                let Some(message) = self.click(&click) else {
                    return;
                };
                click
                    .create_response(
                        &context.http,
                        CreateInteractionResponse::UpdateMessage(message),
                    )
                    .await
            }
            _ => return,
        };
        if let Err(error) = sent {
            eprintln!("{error}");
        }
    }
}

fn assert_loopback(url: &str) {
    assert_eq!(
        reqwest::Url::parse(url).unwrap().host_str(),
        Some("127.0.0.1"),
        "loopback only"
    );
}

#[tokio::main]
async fn main() {
    let [token, api] =
        ["DISCORD_TOKEN", "HILO_DISCORD_API_URL"].map(|name| env::var(name).expect(name));
    assert_loopback(&api);
    // With its rate limiter on, serenity would ignore the address.
    let http = HttpBuilder::new(token)
        .proxy(api)
        .ratelimiter_disabled(true)
        .build();
    let builder = ClientBuilder::new_with_http(http, GatewayIntents::empty());
    let mut client = builder
        .event_handler(Handler::default())
        .await
        .expect("a client");
    assert_loopback(&client.ws_url.lock().await);
    client.start().await.expect("a gateway session");
}
