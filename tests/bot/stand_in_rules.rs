//! Tests that the stand-in for Discord follows Discord's rules for channel permissions, deleted
//! messages and several servers. Most of these tests act as the bot, and make its REST calls.

use reqwest::Method;
use serde_json::{Value, json};

use crate::rounds::start_rounds;
use crate::stand_in::{Discord, Fault, TOKEN, permission, role};
use crate::table::Table;

// <https://discord.com/developers/docs/topics/opcodes-and-status-codes#json>
const UNKNOWN_MEMBER: u32 = 10007;
const UNKNOWN_MESSAGE: u32 = 10008;
const MISSING_ACCESS: u32 = 50001;
const MISSING_PERMISSIONS: u32 = 50013;

/// Makes a call such as `GET /guilds/1` with the bot's token. Returns the body of the response, or
/// `null` if the response has no body.
async fn call(discord: &Discord, method_and_path: &str, body: Option<Value>) -> Value {
    let (method, path) = method_and_path.split_once(' ').unwrap();
    let method: Method = method.parse().unwrap();
    let client = reqwest::Client::builder()
        .no_proxy()
        .user_agent("DiscordBot (test, 0)")
        .build()
        .unwrap();

    let mut request = client
        .request(method, format!("{}/api/v10{path}", discord.url))
        .header("authorization", format!("Bot {TOKEN}"));
    if let Some(body) = body {
        request = request
            .header("content-type", "application/json")
            .body(body.to_string());
    }

    let text = request.send().await.unwrap().text().await.unwrap();
    serde_json::from_str(&text).unwrap_or_default()
}

async fn post(discord: &Discord, channel: u64, nonce: &str) -> Value {
    let body = json!({ "content": "a", "nonce": nonce, "enforce_nonce": true });
    call(
        discord,
        &format!("POST /channels/{channel}/messages"),
        Some(body),
    )
    .await
}

async fn edit(discord: &Discord, message: &Value) -> Value {
    let body = json!({ "content": "b" });
    call(discord, &format!("PATCH {}", path_of(message)), Some(body)).await
}

async fn delete(discord: &Discord, message: &Value) -> Value {
    call(discord, &format!("DELETE {}", path_of(message)), None).await
}

fn path_of(message: &Value) -> String {
    let channel = message["channel_id"].as_str().unwrap();
    let id = message["id"].as_str().unwrap();
    format!("/channels/{channel}/messages/{id}")
}

#[tokio::test]
async fn a_permission_is_taken_away_in_one_channel_and_given_back() {
    let discord = Discord::start().await;
    let message = post(&discord, 1, "first").await;

    discord.state().deny_in(1, permission::SEND);
    assert_eq!(
        post(&discord, 1, "second").await["code"],
        MISSING_PERMISSIONS
    );
    assert_eq!(edit(&discord, &message).await["content"], "b");
    assert_eq!(post(&discord, 2, "third").await["content"], "a");

    discord.state().deny_in(1, permission::VIEW);
    assert_eq!(edit(&discord, &message).await["code"], MISSING_ACCESS);
    assert_eq!(delete(&discord, &message).await["code"], MISSING_ACCESS);

    discord
        .state()
        .allow_in(1, permission::VIEW | permission::SEND);
    assert_eq!(post(&discord, 1, "fourth").await["content"], "a");
}

#[tokio::test]
async fn a_hidden_channel_sends_no_messages_and_its_interactions_show_the_missing_permission() {
    let table = Table::with(&[("HILO_CHAT", "true")]).await;
    let [ann, bob] = table.users();
    let (_, secret) = start_rounds(&table, "").await;
    let without_view = table.discord.state().bot_permissions & !permission::VIEW;

    table.discord.state().deny_in(ann.channel, permission::VIEW);
    let interaction = ann.command("/help");
    assert_eq!(interaction["app_permissions"], without_view.to_string());
    ann.say(secret);

    table
        .discord
        .state()
        .allow_in(ann.channel, permission::VIEW);
    assert_eq!(table.reaction(bob.say(secret)).await, "🎉");
}

#[tokio::test]
async fn the_bot_deletes_only_its_own_message_and_cannot_use_that_nonce_again() {
    let discord = Discord::start().await;
    let ann = discord.user(1);
    let own_message = post(&discord, ann.channel, "first").await;
    let anns_message = ann.chat_message("Hello");
    ann.emit("MESSAGE_CREATE", &anns_message);

    assert_eq!(
        delete(&discord, &anns_message).await["code"],
        MISSING_PERMISSIONS
    );
    assert_eq!(delete(&discord, &own_message).await, Value::Null);

    assert_eq!(
        delete(&discord, &own_message).await["code"],
        UNKNOWN_MESSAGE
    );
    assert_eq!(
        post(&discord, ann.channel, "first").await["code"],
        UNKNOWN_MESSAGE
    );
    assert!(discord.state().public_in(ann.channel).is_empty());
}

#[tokio::test]
async fn each_server_has_its_own_members_and_roles() {
    let discord = Discord::start().await;
    let ann = discord.user(1);
    let ann_elsewhere = ann.in_server(1);
    let server = ann_elsewhere.server();
    let prize = role::in_server(role::WINNER, server);
    let member_path = format!("/guilds/{server}/members/{}", ann.id);

    let details = call(&discord, &format!("GET /guilds/{server}"), None).await;
    assert_eq!(details["roles"][1]["id"], prize.to_string());
    call(&discord, &format!("PUT {member_path}/roles/{prize}"), None).await;
    assert!(discord.state().has_role(&ann_elsewhere, prize));
    assert!(!discord.state().has_role(&ann, prize));

    discord.state().members_of(server).insert(ann.id, None);
    let member = call(&discord, &format!("GET {member_path}"), None).await;
    assert_eq!(member["code"], UNKNOWN_MEMBER);
}

#[tokio::test]
async fn invalid_requests_are_recorded_even_without_a_history() {
    let discord = Discord::start().await;
    discord.state().discards_history = true;
    discord.state().deny_in(1, permission::SEND);
    discord.state().deleted_channels.push(2);
    discord.fail("/channels/3", Fault::RateLimit(0.1), 1);

    post(&discord, 1, "forbidden").await;
    post(&discord, 2, "not found").await;
    discord.clock.jump("11m");
    post(&discord, 3, "rate limited").await;
    post(&discord, 3, "allowed").await;

    let state = discord.state();
    let recorded: Vec<(&str, u16)> = state
        .invalid_requests
        .iter()
        .map(|request| (request.call.as_str(), request.status))
        .collect();
    assert_eq!(
        recorded,
        [
            ("POST /channels/1/messages", 403),
            ("POST /channels/3/messages", 429)
        ]
    );
    let ten_minutes_ago = discord.clock.now_millis() - 600_000;
    assert_eq!(state.invalid_requests_since(ten_minutes_ago), 1);
}
