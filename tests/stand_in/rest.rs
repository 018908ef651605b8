//! The REST routes.

use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Response};
use serde_json::{Value, json};

use super::{
    APPLICATION, Discord, Fault, SERVER, State, TOKEN, Thread, commands, limits, list, may,
    payloads, rate_limits, role, schema, text,
};

/// `None` is 204.
pub(super) type Answer = Result<Option<Value>, Refusal>;

#[derive(Clone)]
pub(super) struct Refusal {
    status: u16,
    code: u32,
    message: String,
    /// A correct bot never gets this.
    violation: bool,
}

impl Refusal {
    pub fn expected(status: u16, code: u32, message: &str) -> Self {
        Self {
            status,
            code,
            message: message.into(),
            violation: false,
        }
    }

    pub fn violation(status: u16, code: u32, message: &str) -> Self {
        Self {
            violation: true,
            ..Self::expected(status, code, message)
        }
    }

    pub fn as_violation(&self) -> Option<String> {
        self.violation.then(|| self.message.clone())
    }

    pub fn no_message() -> Self {
        Self::expected(404, 10008, "Unknown Message")
    }
}

impl From<String> for Refusal {
    fn from(rule: String) -> Self {
        Self::violation(400, 50035, &format!("Invalid Form Body: {rule}"))
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let body = json!({ "code": self.code, "message": self.message });
        (StatusCode::from_u16(self.status).unwrap(), Json(body)).into_response()
    }
}

pub async fn serve(
    extract::State(discord): extract::State<Discord>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let path = uri
        .path()
        .strip_prefix("/api/v10")
        .unwrap_or("?")
        .replace("%40", "@");
    let call = format!("{method} {path}");
    let (fault, (least, most), (limit_headers, refused_for)) = {
        let mut state = discord.state();
        if !state.forgetful {
            state.calls.push(call.clone());
        }
        let limited = if is_open(&path) {
            Default::default()
        } else {
            let now_millis = state.clock.now_millis();
            state.rate_limits.count(&call, now_millis)
        };
        (
            if limited.1.is_some() {
                None
            } else {
                state.fault_for(&call)
            },
            state.latency,
            limited,
        )
    };
    if let Some(wait) = refused_for {
        return rate_limits::too_many(limit_headers, wait.as_secs_f64());
    }
    if !most.is_zero() {
        tokio::time::sleep(rand::random_range(least..=most)).await;
    }
    let perform = || {
        let mut state = discord.state();
        let answer = checked(&method, &path, &headers, &body)
            .and_then(|body| route(&mut state, &discord, method.as_str(), &path, &body));
        if let Err(Refusal {
            violation: true,
            message,
            ..
        }) = &answer
        {
            state.violations.push(format!("{call}: {message}"));
        }
        match answer {
            Ok(Some(body)) => Json(body).into_response(),
            Ok(None) => StatusCode::NO_CONTENT.into_response(),
            Err(refusal) => refusal.into_response(),
        }
    };
    let Some(fault) = fault else {
        return rate_limits::with(limit_headers, perform());
    };
    if fault.takes_effect() {
        perform();
    }
    match fault {
        Fault::Status(status) | Fault::StatusAfter(status) => {
            Refusal::expected(status, 0, "An injected fault").into_response()
        }
        Fault::Refuse(status, code) => Refusal::expected(status, code, "Refused").into_response(),
        Fault::Lose => Refusal::expected(404, 10062, "Unknown interaction").into_response(),
        Fault::RateLimit(seconds) => rate_limits::too_many(Vec::new(), seconds),
        Fault::GlobalLimit(seconds) => {
            discord.state().rate_limits.pause(seconds);
            rate_limits::too_many(rate_limits::global(), seconds)
        }
        Fault::Ban(seconds) => {
            discord.state().rate_limits.pause(seconds.into());
            let headers = [("retry-after", seconds.to_string())];
            (
                StatusCode::TOO_MANY_REQUESTS,
                headers,
                Html("<h1>Error 1015</h1>"),
            )
                .into_response()
        }
        // Ends the connection's task, without a panic message.
        Fault::DropBefore | Fault::DropAfter => std::panic::resume_unwind(Box::new(())),
        Fault::HangBefore | Fault::HangAfter => std::future::pending().await,
    }
}

/// Whether a route works without the bot's token.
fn is_open(path: &str) -> bool {
    path.starts_with("/interactions/") || path.starts_with("/webhooks/") || path == "/gateway"
}

/// What every call must get right. Gives its body.
fn checked(
    method: &Method,
    path: &str,
    headers: &HeaderMap,
    body: &[u8],
) -> Result<Value, Refusal> {
    let header = |name| {
        headers
            .get(name)
            .and_then(|value| value.to_str().ok())
            .unwrap_or_default()
    };
    if !header("user-agent").starts_with("DiscordBot (") {
        return Err(Refusal::violation(
            403,
            40333,
            "a bot must name itself in User-Agent",
        ));
    }
    if !is_open(path) && header("authorization").strip_prefix("Bot ") != Some(TOKEN) {
        return Err(Refusal::expected(401, 0, "401: Unauthorized"));
    }
    if body.is_empty() {
        return Ok(Value::Null);
    }
    limits::require(
        header("content-type").starts_with("application/json"),
        "not sent as JSON",
    )?;
    let body =
        serde_json::from_slice(body).map_err(|_| Refusal::violation(400, 50109, "invalid JSON"))?;
    schema::check(method.as_str(), path, &body)?;
    Ok(body)
}

fn route(state: &mut State, discord: &Discord, method: &str, path: &str, body: &Value) -> Answer {
    let id = |text: &str| text.parse::<u64>().unwrap_or(0);
    let no_access = || Refusal::expected(403, 50001, "Missing Access");
    match (method, &path.split('/').skip(1).collect::<Vec<_>>()[..]) {
        ("POST", ["interactions", interaction, token, "callback"]) => {
            state.callback(id(interaction), token, body)
        }
        ("POST", ["webhooks", app, token]) if id(app) == APPLICATION => {
            state.webhook(token, None, Some(body))
        }
        ("GET", ["webhooks", app, token, "messages", "@original"]) if id(app) == APPLICATION => {
            state.original(token)
        }
        ("PATCH" | "DELETE", ["webhooks", app, token, "messages", message])
            if id(app) == APPLICATION =>
        {
            state.webhook(token, Some(message), (method == "PATCH").then_some(body))
        }
        ("GET", ["applications", "@me"]) => Ok(Some(payloads::application(state))),
        ("PATCH", ["applications", "@me"]) => edit_application(state, body),
        ("GET", ["gateway"]) => Ok(Some(json!({ "url": discord.gateway_url() }))),
        ("GET", ["gateway", "bot"]) => Ok(Some(json!({
            "url": state.gateway_url.clone().unwrap_or(discord.gateway_url()),
            "shards": state.advised_shards,
            "session_start_limit": {
                "total": 1000, "remaining": state.identifies_left, "max_concurrency": 1,
                "reset_after": Duration::from_hours(4).as_millis(),
            },
        }))),
        ("GET", ["applications", app, "commands"]) if id(app) == APPLICATION => {
            Ok(Some(payloads::commands(state, None)))
        }
        ("GET", ["applications", app, "guilds", server, "commands"]) if id(app) == APPLICATION => {
            (id(server) == SERVER)
                .then(|| Some(payloads::commands(state, Some(SERVER))))
                .ok_or_else(no_access)
        }
        ("PUT", ["applications", app, "commands"]) if id(app) == APPLICATION => {
            register(state, None, body)
        }
        ("PUT", ["applications", app, "guilds", server, "commands"]) if id(app) == APPLICATION => {
            if id(server) == SERVER {
                register(state, Some(SERVER), body)
            } else {
                Err(no_access())
            }
        }
        (_, ["channels" | "guilds", ..]) if state.removed => Err(no_access()),
        (_, ["channels", channel, ..]) if state.deleted_channels.contains(&id(channel)) => {
            Err(Refusal::expected(404, 10003, "Unknown Channel"))
        }
        (_, ["channels", ..]) if state.bot_permissions & may::VIEW == 0 => Err(no_access()),
        (_, ["channels", channel, ..]) if barred(state, id(channel), Thread::Private) => {
            Err(no_access())
        }
        ("GET", ["channels", channel]) => {
            let thread = state.threads.get(&id(channel));
            let thread = thread.ok_or(Refusal::expected(404, 10003, "Unknown Channel"))?;
            Ok(Some(payloads::thread(id(channel), *thread)))
        }
        (_, ["channels", channel, ..]) if barred(state, id(channel), Thread::Locked) => {
            Err(Refusal::expected(403, 160_005, "Thread is locked"))
        }
        ("POST", ["channels", channel, "messages"]) => post(state, id(channel), body),
        (
            "PUT",
            [
                "channels",
                _,
                "messages",
                message,
                "reactions",
                emoji,
                "@me",
            ],
        ) => state.react(id(message), emoji),
        ("PATCH", ["channels", channel, "messages", message]) => {
            if state.threads.get(&id(channel)) == Some(&Thread::Archived) {
                return Err(Refusal::expected(400, 50083, "Thread is archived"));
            }
            if state.is_out_of_reach(id(message)) {
                return Err(Refusal::violation(403, 50001, "Missing Access"));
            }
            let found = state.messages.get(&id(message));
            found
                .filter(|m| m.channel == id(channel) && m.private_to.is_none())
                .ok_or_else(Refusal::no_message)?;
            Ok(Some(payloads::message(
                state.edit_message(id(message), body)?,
            )))
        }
        (_, ["guilds", server, ..]) if id(server) != SERVER => Err(no_access()),
        ("GET", ["guilds", _]) => Ok(Some(payloads::server(state))),
        ("GET", ["guilds", _, "members", user]) if id(user) == APPLICATION => {
            Ok(Some(payloads::member(APPLICATION, &[role::BOT])))
        }
        (_, ["guilds", _, "members", user, ..]) if state.members.get(&id(user)) == Some(&None) => {
            Err(Refusal::expected(404, 10007, "Unknown Member"))
        }
        ("GET", ["guilds", _, "members", user]) => {
            let roles = state
                .members
                .get(&id(user))
                .cloned()
                .flatten()
                .unwrap_or_default();
            Ok(Some(payloads::member(id(user), &roles)))
        }
        ("PUT" | "DELETE", ["guilds", _, "members", user, "roles", given]) => {
            if state.bot_permissions & may::MANAGE_ROLES == 0 || id(given) != role::WINNER {
                return Err(Refusal::expected(403, 50013, "Missing Permissions"));
            }
            let roles = state
                .members
                .entry(id(user))
                .or_default()
                .get_or_insert_default();
            roles.retain(|&role| role != id(given));
            if method == "PUT" {
                roles.push(id(given));
                state.roles_given.push((id(user), id(given)));
            }
            Ok(None)
        }
        _ => Err(Refusal::violation(404, 0, "404: Not Found")),
    }
}

fn edit_application(state: &mut State, body: &Value) -> Answer {
    if let Some(flags) = body["flags"].as_u64() {
        let switches = 1 << 13 | 1 << 15 | 1 << 19;
        limits::require(
            flags & !switches == 0,
            "only the limited intents can be set",
        )?;
        state.content_switch = flags & 1 << 19 != 0;
    }
    if let Some(installs) = body.get("integration_types_config") {
        let scopes = list(&installs["1"]["oauth2_install_params"]["scopes"]);
        limits::require(
            !scopes.contains(&json!("bot")),
            "a user cannot install a bot",
        )?;
        state.user_install = installs.get("1").is_some();
    }
    state.application_changes.push(body.clone());
    Ok(Some(payloads::application(state)))
}

fn barred(state: &State, channel: u64, by: Thread) -> bool {
    state.threads.get(&channel) == Some(&by) && state.bot_permissions & may::MANAGE_THREADS == 0
}

fn register(state: &mut State, server: Option<u64>, body: &Value) -> Answer {
    let has_entry_point = |commands: &[Value]| commands.iter().any(|command| command["type"] == 4);
    if state
        .commands
        .get(&server)
        .is_some_and(|old| has_entry_point(old))
        && !has_entry_point(list(body))
    {
        return Err(Refusal::violation(
            400,
            50240,
            "You cannot remove this app's Entry Point command",
        ));
    }
    commands::check(body, server.is_none(), state.user_install)?;
    let mut registered = list(body).to_vec();
    for command in &mut registered {
        command["id"] = state.clock.snowflake().to_string().into();
        command["version"] = command["id"].clone();
        command["application_id"] = APPLICATION.to_string().into();
        command["type"] = command["type"].as_u64().unwrap_or(1).into();
    }
    state.commands.insert(server, registered);
    Ok(Some(payloads::commands(state, server)))
}

fn post(state: &mut State, channel: u64, body: &Value) -> Answer {
    if state.bot_permissions & may::SEND == 0 {
        return Err(Refusal::expected(403, 50013, "Missing Permissions"));
    }
    limits::message(body)?;
    limits::length("nonce", &body["nonce"], 0..=25)?;
    if let Some(thread @ Thread::Archived) = state.threads.get_mut(&channel) {
        *thread = Thread::Open;
    }
    let nonce = text(&body["nonce"]);
    let now = state.clock.now_millis();
    let nonces_last = state.nonces_last.as_millis() as u64;
    let remembered = |&(_, sent): &(u64, u64)| now < sent + nonces_last;
    let earlier = state
        .nonces
        .get(nonce)
        .copied()
        .filter(|it| body["enforce_nonce"] == true && remembered(it));
    let (id, at) = earlier.unwrap_or_else(|| (state.create_message(channel, None, body), now));
    state.nonces.insert(nonce.into(), (id, at));
    Ok(Some(state.messages.get(&id).map_or(
        json!({ "id": id.to_string() }),
        payloads::message,
    )))
}
