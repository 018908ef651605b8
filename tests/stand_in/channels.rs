//! The fake Discord's routes under `/channels`: posting and editing messages with the bot's token.

use serde_json::{Value, json};

use super::refusal::{Answer, ApiError};
use super::routes::parse_id;
use super::values::text_of;
use super::{State, Thread, limits, payloads, permission};

/// <https://discord.com/developers/docs/resources/message#create-message>
const MAX_NONCE_LENGTH: usize = 25;

/// The message that was posted with a certain nonce. A nonce is a text that the bot sends with a
/// message, so that Discord can recognise a repeated request.
#[derive(Clone, Copy)]
pub struct NonceUse {
    message_id: u64,
    /// When the message was posted, in milliseconds since 1970 by the test's clock.
    posted_millis: u64,
}

/// Answers a call to `/channels/{channel}/{subpath}`.
pub fn route(
    state: &mut State,
    method: &str,
    channel: u64,
    subpath: &[&str],
    body: &Value,
) -> Answer {
    let thread = state.threads.get(&channel).copied();
    let manages_threads = state.bot_may(permission::MANAGE_THREADS);
    let is_hidden_thread = thread == Some(Thread::Private) && !manages_threads;
    let is_locked_thread = thread == Some(Thread::Locked) && !manages_threads;

    // `removed` means that the bot is no longer a member of the server.
    if state.removed {
        return Err(ApiError::MISSING_ACCESS.ordinary_refusal());
    }
    if state.deleted_channels.contains(&channel) {
        return Err(ApiError::UNKNOWN_CHANNEL.ordinary_refusal());
    }
    if !state.bot_may(permission::VIEW) || is_hidden_thread {
        return Err(ApiError::MISSING_ACCESS.ordinary_refusal());
    }

    match (method, subpath) {
        // The fake Discord stores details only for threads, so any other channel is unknown here.
        ("GET", []) => match thread {
            Some(thread) => Ok(Some(payloads::thread(channel, thread))),
            None => Err(ApiError::UNKNOWN_CHANNEL.ordinary_refusal()),
        },
        _ if is_locked_thread => Err(ApiError::THREAD_IS_LOCKED.ordinary_refusal()),
        ("POST", ["messages"]) => post_message(state, channel, body),
        ("PATCH", ["messages", id]) => edit_message(state, channel, parse_id(id), body),
        ("PUT", ["messages", id, "reactions", emoji, "@me"]) => state.react(parse_id(id), emoji),
        _ => Err(ApiError::NOT_FOUND.violation()),
    }
}

/// Posts a message, and returns it.
///
/// A nonce is a text that the bot sends with a message, so that Discord can recognise a repeated
/// request. If the request sets `enforce_nonce` and a recent message has the same nonce, this
/// function returns the recent message and posts nothing.
fn post_message(state: &mut State, channel: u64, body: &Value) -> Answer {
    if !state.bot_may(permission::SEND) {
        return Err(ApiError::MISSING_PERMISSIONS.ordinary_refusal());
    }
    limits::check_message(body)?;
    limits::check_length("nonce", &body["nonce"], 0..=MAX_NONCE_LENGTH)?;

    if state.threads.get(&channel) == Some(&Thread::Archived) {
        // A new message opens an archived thread again.
        state.threads.insert(channel, Thread::Open);
    }

    let nonce = text_of(&body["nonce"]);
    let message_id = match recent_message_with_nonce(state, nonce) {
        Some(recent_id) if body["enforce_nonce"] == true => recent_id,
        _ => {
            let nonce_use = NonceUse {
                posted_millis: state.clock.now_millis(),
                message_id: state.create_message(channel, None, body),
            };
            state.nonces.insert(nonce.to_owned(), nonce_use);
            nonce_use.message_id
        }
    };

    match state.messages.get(&message_id) {
        Some(message) => Ok(Some(payloads::message(message))),
        // The test has deleted the recent message.
        None => Ok(Some(json!({ "id": message_id.to_string() }))),
    }
}

/// Returns the id of the message that was posted with `nonce`, the text that identifies a request.
/// Returns `None` if the nonce is unknown or has expired.
fn recent_message_with_nonce(state: &State, nonce: &str) -> Option<u64> {
    let nonce_use = state.nonces.get(nonce)?;
    let expiry_millis = nonce_use.posted_millis + state.nonce_lifetime.as_millis() as u64;

    if state.clock.now_millis() < expiry_millis {
        Some(nonce_use.message_id)
    } else {
        None
    }
}

/// Edits a message with the bot's token. This route cannot edit an ephemeral message, which only
/// one user can see.
fn edit_message(state: &mut State, channel: u64, message_id: u64, body: &Value) -> Answer {
    if state.threads.get(&channel) == Some(&Thread::Archived) {
        return Err(ApiError::THREAD_IS_ARCHIVED.ordinary_refusal());
    }
    // The bot's token cannot edit a message in a place where the bot is not a member. A correct bot
    // never tries, so this error fails the test.
    if state.was_sent_through_user_install(message_id) {
        return Err(ApiError::MISSING_ACCESS.violation());
    }

    let is_public_in_channel = state
        .messages
        .get(&message_id)
        .is_some_and(|message| message.is_public_in(channel));
    if !is_public_in_channel {
        return Err(ApiError::UNKNOWN_MESSAGE.ordinary_refusal());
    }

    let edited = state.edit_message(message_id, body)?;
    Ok(Some(payloads::message(edited)))
}
