//! The life of an interaction: one callback within 3 s, then edits and follow-ups by its token.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::rest::{Answer, Refusal};
use super::{Discord, Message, State, User, limits, payloads, text};

const DEADLINE: Duration = Duration::from_secs(3);
const TOKEN_LASTS: Duration = Duration::from_mins(15);

pub(super) struct Record {
    kind: u64,
    user: u64,
    channel: u64,
    user_install_only: bool,
    clicked: Option<u64>,
    sent: Instant,
    /// By the stand-in's own clock, in milliseconds since 1970.
    token_expires: u64,
    /// Its type, and how long it took.
    callback: Option<(u64, Duration)>,
    original: Option<u64>,
    follow_ups: Vec<u64>,
    forced_private: bool,
    /// The test has made it liable to go unanswered.
    pub excused: bool,
    /// The test has left the bot no way to know that it was answered.
    pub may_repeat: bool,
    waiter: Option<oneshot::Sender<Reply>>,
}

/// What the user saw come back.
#[derive(Debug, Clone, Default)]
pub struct Reply {
    pub interaction: u64,
    /// The type of the callback and how long it took; `None` if "This interaction failed".
    pub callback: Option<(u64, Duration)>,
    pub message: Option<Message>,
    /// Or the suggestions for an option.
    pub modal: Option<Value>,
}

impl Reply {
    #[track_caller]
    pub fn message(self) -> Message {
        self.message
            .unwrap_or_else(|| panic!("no message came; the callback was {:?}", self.callback))
    }

    #[track_caller]
    pub fn public(self) -> Message {
        let message = self.message();
        assert!(
            message.private_to.is_none(),
            "this is private:\n{}",
            message.text()
        );
        message
    }

    #[track_caller]
    pub fn private(self) -> Message {
        let message = self.message();
        assert!(
            message.private_to.is_some(),
            "this is public:\n{}",
            message.text()
        );
        message
    }

    pub fn was_deferred(&self) -> bool {
        matches!(self.callback, Some((5 | 6, _)))
    }
}

fn id_of(value: &Value) -> Option<u64> {
    text(value).parse().ok()
}

impl Discord {
    pub(super) fn deliver(&self, by: &User, payload: Value) -> impl Future<Output = Reply> + use<> {
        let id = id_of(&payload["id"]).unwrap();
        let (waiter, mut reply) = oneshot::channel();
        let record = Record {
            kind: payload["type"].as_u64().unwrap(),
            user: by.id,
            channel: by.channel,
            user_install_only: by.place.install() == 1,
            clicked: id_of(&payload["message"]["id"]),
            sent: Instant::now(),
            token_expires: self.clock.now_millis() + TOKEN_LASTS.as_millis() as u64,
            callback: None,
            original: None,
            follow_ups: Vec::new(),
            // Two processes cannot know of each other's callbacks.
            may_repeat: by.via.iter().any(|session| *session != by.via[0]),
            excused: false,
            forced_private: by.is_forced_private(),
            waiter: Some(waiter),
        };
        let deadline = record.sent + DEADLINE;
        let payload = payload.to_string();
        let mut state = self.state();
        state.interactions.insert(id, record);
        let newest = [state.endpoints.len().wrapping_sub(1)];
        match if by.via.is_empty() {
            &newest[..]
        } else {
            &by.via
        } {
            _ if state.endpoints.is_empty() => state.gateway.dispatch(by, &payload),
            processes => processes.iter().for_each(|&process| {
                let url = state.endpoints[process].clone();
                tokio::spawn(self.clone().post_interaction(url, id, payload.clone()));
            }),
        }

        let discord = self.clone();
        async move {
            if let Ok(reply) = tokio::time::timeout_at(deadline.into(), &mut reply).await {
                return discord.past_placeholder(reply.unwrap()).await;
            }
            let callback = discord
                .state()
                .interactions
                .get(&id)
                .and_then(|record| record.callback);
            let patience = Duration::from_secs(if callback.is_some() { 30 } else { 0 });
            let completed = tokio::time::timeout(patience, reply)
                .await
                .ok()
                .and_then(Result::ok);
            let failed = Reply {
                interaction: id,
                callback,
                ..Reply::default()
            };
            discord.past_placeholder(completed.unwrap_or(failed)).await
        }
    }

    /// A deferred command's real answer may follow just after its placeholder was filled.
    async fn past_placeholder(&self, mut reply: Reply) -> Reply {
        for _ in 0..if matches!(reply.callback, Some((5, _))) {
            20
        } else {
            0
        } {
            if let Some(follow_up) = self.state().follow_ups(&reply).into_iter().next() {
                reply.message = Some(follow_up);
                break;
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        reply
    }
}

impl State {
    /// For a test that kills the bot: what is under way need not be answered.
    pub fn excuse_open_interactions(&mut self) {
        for record in self
            .interactions
            .values_mut()
            .filter(|record| record.waiter.is_some())
        {
            (record.excused, record.may_repeat) = (true, true);
        }
    }

    /// The interactions with no callback, or with a deferral and nothing after it.
    pub fn unanswered(&self) -> Vec<u64> {
        let open = self
            .interactions
            .iter()
            .filter(|(_, r)| r.waiter.is_some() && !r.excused);
        open.map(|(&id, _)| id).collect()
    }

    pub fn follow_ups(&self, reply: &Reply) -> Vec<Message> {
        let ids = &self.interactions[&reply.interaction].follow_ups;
        ids.iter()
            .filter_map(|id| self.messages.get(id).cloned())
            .collect()
    }

    pub(super) fn callback(&mut self, id: u64, token: &str, body: &Value) -> Answer {
        let unknown = Refusal::expected(404, 10062, "Unknown interaction");
        let record = self
            .interactions
            .get(&id)
            .filter(|_| token == payloads::interaction_token(id));
        let record = record.ok_or(unknown.clone())?;
        if record.callback.is_some() {
            if record.may_repeat && self.second_callback_is_unknown {
                return Err(unknown);
            }
            let twice = if record.may_repeat {
                Refusal::expected
            } else {
                Refusal::violation
            };
            return Err(twice(
                400,
                40060,
                "Interaction has already been acknowledged.",
            ));
        }
        let (took, channel, user, clicked) = (
            record.sent.elapsed(),
            record.channel,
            record.user,
            record.clicked,
        );
        if took > DEADLINE {
            return Err(unknown);
        }
        let (kind, data) = (body["type"].as_u64().unwrap_or(0), &body["data"]);
        let private_to = (data["flags"] == 64 || record.forced_private).then_some(user);
        let original = match (kind, clicked) {
            (8, _) if record.kind == 4 => limits::suggestions(data).map(|()| None)?,
            _ if record.kind == 4 => return Err("only suggestions answer this".to_owned().into()),
            (4, _) => {
                limits::message(data)?;
                Some(self.create_message(channel, private_to, data))
            }
            (5, _) => {
                limits::require(
                    data["flags"].is_null() || data["flags"] == 64,
                    "only flag 64",
                )?;
                let placeholder = self.create_message(channel, private_to, &json!({}));
                self.messages.get_mut(&placeholder).unwrap().loading = true;
                Some(placeholder)
            }
            (6, _) if record.kind != 2 => clicked,
            (7, Some(message)) => self.edit_message(message, data).map(|_| clicked)?,
            (9, _) if record.kind != 5 => limits::modal(data).map(|()| None)?,
            _ => return Err(format!("callback {kind} does not fit the interaction").into()),
        };
        let record = self.interactions.get_mut(&id).unwrap();
        (record.callback, record.original) = (Some((kind, took)), original);
        if kind != 5 && kind != 6 {
            self.complete(id, original, (kind >= 8).then(|| data.clone()));
            if self.forgetful {
                self.interactions.remove(&id);
            }
        }
        Ok(None)
    }

    /// Whether a message answers an interaction from where the bot itself is absent.
    pub(super) fn is_out_of_reach(&self, message: u64) -> bool {
        let mut absent = self
            .interactions
            .values()
            .filter(|record| record.user_install_only);
        absent
            .any(|record| record.original == Some(message) || record.follow_ups.contains(&message))
    }

    /// The message of the first response. A bot may ask for it to learn whether there was one.
    pub(super) fn original(&self, token: &str) -> Answer {
        let record = id_in(token).and_then(|id| self.interactions.get(&id));
        let record = record.filter(|record| record.callback.is_some());
        let record = record.ok_or(Refusal::expected(404, 10015, "Unknown Webhook"))?;
        let message = record.original.and_then(|id| self.messages.get(&id));
        Ok(Some(payloads::message(
            message.ok_or_else(Refusal::no_message)?,
        )))
    }

    /// `message` is `None` to follow up; otherwise `body` edits it, or with `None` deletes it.
    pub(super) fn webhook(
        &mut self,
        token: &str,
        message: Option<&str>,
        body: Option<&Value>,
    ) -> Answer {
        let id = id_in(token).filter(|&id| token == payloads::interaction_token(id));
        let id = id.ok_or(Refusal::violation(401, 50027, "Invalid Webhook Token"))?;
        // A call may still be on its way when a test moves the clock on.
        let expired = |it: &Record| {
            self.clock.now_millis() > it.token_expires && it.sent.elapsed() > DEADLINE
        };
        if self.interactions.get(&id).is_some_and(expired) {
            return Err(Refusal::violation(401, 50027, "Invalid Webhook Token"));
        }
        let record = self
            .interactions
            .get(&id)
            .filter(|record| record.callback.is_some());
        let unknown = if self.forgetful {
            Refusal::expected
        } else {
            Refusal::violation
        };
        let record = record.ok_or(unknown(404, 10015, "Unknown Webhook"))?;
        let placeholder = record
            .original
            .filter(|id| self.messages.get(id).is_some_and(|m| m.loading));
        let target = match message {
            // A follow-up straight after a deferral takes the placeholder's place.
            None => placeholder,
            Some("@original") => Some(record.original.unwrap_or(0)),
            Some(other) => Some(
                other
                    .parse()
                    .ok()
                    .filter(|id| record.follow_ups.contains(id))
                    .unwrap_or(0),
            ),
        };
        let written = match (target, body) {
            (Some(message), Some(body)) => self.edit_message(message, body).map(|_| message)?,
            (Some(message), None) => {
                return self
                    .messages
                    .remove(&message)
                    .map(|_| None)
                    .ok_or_else(Refusal::no_message);
            }
            (None, body) => {
                if record.user_install_only && record.follow_ups.len() == 5 {
                    return Err(Refusal::violation(
                        400,
                        40094,
                        "Too many follow-up messages",
                    ));
                }
                let body = body.unwrap_or(&Value::Null);
                limits::message(body)?;
                let earlier = record
                    .follow_ups
                    .iter()
                    .filter_map(|id| self.messages.get(id));
                if earlier
                    .into_iter()
                    .any(|message| message.body["embeds"] == body["embeds"])
                {
                    return Err(Refusal::violation(
                        400,
                        0,
                        "the same follow-up was sent twice",
                    ));
                }
                let private = body["flags"] == 64 || record.forced_private;
                let message =
                    self.create_message(record.channel, private.then_some(record.user), body);
                self.interactions
                    .get_mut(&id)
                    .unwrap()
                    .follow_ups
                    .push(message);
                message
            }
        };
        self.complete(id, Some(written), None);
        Ok(Some(payloads::message(&self.messages[&written])))
    }

    pub(super) fn edit_message(&mut self, id: u64, body: &Value) -> Result<&Message, Refusal> {
        limits::message(body)?;
        let message = self.messages.get_mut(&id).ok_or_else(Refusal::no_message)?;
        message.write(body, self.clock.instant());
        Ok(message)
    }

    fn complete(&mut self, id: u64, message: Option<u64>, modal: Option<Value>) {
        let record = self.interactions.get_mut(&id).unwrap();
        if let Some(waiter) = record.waiter.take() {
            let message = message.map(|id| self.messages[&id].clone());
            drop(waiter.send(Reply {
                interaction: id,
                callback: record.callback,
                message,
                modal,
            }));
        }
    }
}

/// The interaction whose token stands in `path`.
pub(super) fn id_in(path: &str) -> Option<u64> {
    path.split_once(super::INTERACTION_TOKEN)?
        .1
        .split('x')
        .next()?
        .parse()
        .ok()
}
