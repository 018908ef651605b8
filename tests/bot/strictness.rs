//! The stand-in's own checks can fail: here the test is the misbehaving bot.

use serde_json::{Value, json};

use crate::stand_in::Discord;
use crate::table::{Says, Table};

/// Gives the status.
async fn callback(discord: &Discord, interaction: &Value, body: Value) -> u16 {
    let [id, token] = ["id", "token"].map(|key| interaction[key].as_str().unwrap());
    let client = reqwest::Client::builder()
        .no_proxy()
        .user_agent("DiscordBot (test, 0)")
        .build()
        .unwrap();
    let request = client.post(format!(
        "{}/api/v10/interactions/{id}/{token}/callback",
        discord.url
    ));
    let request = request
        .header("content-type", "application/json")
        .body(body.to_string());
    request.send().await.unwrap().status().as_u16()
}

#[tokio::test]
async fn it_notes_what_discord_would_refuse_and_what_is_left_unanswered() {
    let mut t = Table::new().await;
    t.stop().await;
    let (discord, interaction) = (&t.discord, t.user(1).command("/help"));
    drop(t.user(1).send(interaction.clone()));
    assert_eq!(discord.state().unanswered().len(), 1);

    let button = json!({ "type": 2, "style": 1, "label": "A", "custom_id": "a" });
    let mut refused = vec![
        (
            json!({ "type": 7, "data": { "content": "no message to update" } }),
            "does not fit",
        ),
        (json!({ "type": 4, "data": {} }), "empty"),
        (
            json!({ "type": 4, "data": { "components": [{ "type": 1, "components": [button, button] }] } }),
            "twice",
        ),
    ];
    if std::env::var_os("HILO_TEST_OPENAPI").is_some() {
        refused.push((
            json!({ "type": 4, "data": { "content": "a", "tts": "yes" } }),
            "OpenAPI",
        ));
    }
    for (body, rule) in refused {
        assert_eq!(callback(discord, &interaction, body).await, 400);
        discord.state().violations.pop().unwrap().says(rule);
    }
    let fine = json!({ "type": 4, "data": { "content": "a" } });
    assert_eq!(callback(discord, &interaction, fine.clone()).await, 204);
    assert_eq!(callback(discord, &interaction, fine).await, 400);
    discord
        .state()
        .violations
        .pop()
        .unwrap()
        .says("already been acknowledged");
}
