//! Tests that the stand-in for Discord notices a bot's mistakes. Each test acts as a faulty bot,
//! and sends callbacks to the stand-in. A callback is a bot's first response to an interaction.

use serde_json::{Value, json};

use crate::stand_in::{Discord, User};
use crate::table::{Says, Table};

/// The callback type that answers with a new message.
const NEW_MESSAGE: u64 = 4;

/// The callback type that edits the message whose button was pressed.
const UPDATE_MESSAGE: u64 = 7;

/// Returns a test setup in which the commands are registered, but no bot is running.
async fn table_without_a_bot() -> Table {
    let mut table = Table::new().await;
    table.bot().kill().await;
    table
}

/// Sends `/help` without waiting for a reply, and returns the interaction's payload.
fn send_help(user: &User) -> Value {
    let interaction = user.command("/help");
    let _ignored_reply = user.send(interaction.clone());
    interaction
}

/// Sends a callback to `interaction` as a bot would, and returns the HTTP status.
async fn send_callback(discord: &Discord, interaction: &Value, body: &Value) -> u16 {
    let id = interaction["id"].as_str().unwrap();
    let token = interaction["token"].as_str().unwrap();
    let url = format!("{}/api/v10/interactions/{id}/{token}/callback", discord.url);

    let client = reqwest::Client::builder()
        .no_proxy()
        .user_agent("DiscordBot (test, 0)")
        .build()
        .unwrap();
    let request = client
        .post(url)
        .header("content-type", "application/json")
        .body(body.to_string());

    let response = request.send().await.unwrap();
    response.status().as_u16()
}

/// Sends a callback that the stand-in must refuse. Returns the violation, which is the stand-in's
/// description of the broken rule. The violation is removed, so that it does not fail the test.
async fn violation_for(discord: &Discord, interaction: &Value, body: &Value) -> String {
    assert_eq!(send_callback(discord, interaction, body).await, 400);
    discord.state().violations.pop().unwrap()
}

fn valid_callback() -> Value {
    json!({ "type": NEW_MESSAGE, "data": { "content": "a" } })
}

#[tokio::test]
async fn an_invalid_callback_is_a_violation_and_leaves_the_interaction_unanswered() {
    let table = table_without_a_bot().await;
    let discord = &table.discord;
    let interaction = send_help(&table.user(1));
    let refuse = async |body: Value| violation_for(discord, &interaction, &body).await;

    // A command has no clicked message that could be updated.
    let update = json!({ "type": UPDATE_MESSAGE, "data": { "content": "a" } });
    refuse(update).await.says("does not fit");

    let empty_message = json!({ "type": NEW_MESSAGE, "data": {} });
    refuse(empty_message).await.says("empty");

    // Component type 2 is a button, and component type 1 is a row of buttons.
    let button = json!({ "type": 2, "style": 1, "label": "A", "custom_id": "a" });
    let row = json!({ "type": 1, "components": [button, button] });
    let repeated_custom_id = json!({ "type": NEW_MESSAGE, "data": { "components": [row] } });
    refuse(repeated_custom_id).await.says("twice");

    // The stand-in knows that `tts` must be a boolean only if it has Discord's OpenAPI file.
    if std::env::var_os("HILO_TEST_OPENAPI").is_some() {
        let wrong_type = json!({ "type": NEW_MESSAGE, "data": { "content": "a", "tts": "yes" } });
        refuse(wrong_type).await.says("OpenAPI");
    }
    assert_eq!(discord.state().unanswered().len(), 1);

    let status = send_callback(discord, &interaction, &valid_callback()).await;
    assert_eq!(status, 204);
}

#[tokio::test]
async fn a_second_callback_is_a_violation() {
    let table = table_without_a_bot().await;
    let discord = &table.discord;
    let interaction = send_help(&table.user(1));

    let status = send_callback(discord, &interaction, &valid_callback()).await;
    assert_eq!(status, 204);

    let violation = violation_for(discord, &interaction, &valid_callback()).await;
    violation.says("already been acknowledged");
}
