//! The gateway: Hello, Identify, heartbeats, and resumes that replay what was missed.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::chat::{GUILD_MESSAGES, MESSAGE_CONTENT};
use super::{Discord, State, TOKEN, User, payloads, text};

/// What a test can do to a connection.
#[derive(Debug, Clone, Copy)]
pub enum Signal {
    /// Ends the TCP connection without a word.
    Drop,
    Close(Option<u16>),
    Reconnect,
    InvalidSession {
        resumable: bool,
    },
}

enum Out {
    Text(Utf8Bytes),
    Signal(Signal),
}

#[derive(Default)]
pub(super) struct Gateway {
    sessions: Vec<Session>,
}

struct Session {
    shard: [u64; 2],
    intents: u64,
    socket: UnboundedSender<Out>,
    resumable: bool,
    seq: u64,
    replay: VecDeque<(u64, Utf8Bytes)>,
}

impl Session {
    fn dispatch(&mut self, name: &str, data: &str) {
        self.seq += 1;
        let event = Utf8Bytes::from(format!(
            r#"{{"t":"{name}","s":{},"op":0,"d":{data}}}"#,
            self.seq
        ));
        if self.replay.len() == 1000 {
            self.replay.pop_front();
        }
        self.replay.push_back((self.seq, event.clone()));
        drop(self.socket.send(Out::Text(event)));
    }
}

impl Gateway {
    fn sessions_for(&self, by: &User) -> Vec<usize> {
        let key = by.place.server().map_or(0, |server| server >> 22);
        let newest = self
            .sessions
            .iter()
            .rposition(|s| key % s.shard[1] == s.shard[0]);
        if by.via.is_empty() {
            Vec::from_iter(newest)
        } else {
            by.via.clone()
        }
    }

    pub fn dispatch(&mut self, by: &User, interaction: &str) {
        for session in self.sessions_for(by) {
            self.sessions[session].dispatch("INTERACTION_CREATE", interaction);
        }
    }

    /// A session gets it only with the one intent, and its content only with the other.
    pub fn dispatch_message(&mut self, by: &User, event: &str, message: &Value) {
        for session in self.sessions_for(by) {
            let (session, mut message) = (&mut self.sessions[session], message.clone());
            if session.intents & MESSAGE_CONTENT == 0 {
                message["content"] = "".into();
            }
            if session.intents & GUILD_MESSAGES != 0 {
                session.dispatch(event, &message.to_string());
            }
        }
    }
}

impl State {
    /// The shard of each open connection.
    pub fn connected(&self) -> Vec<[u64; 2]> {
        self.gateway
            .sessions
            .iter()
            .filter(|s| !s.socket.is_closed())
            .map(|s| s.shard)
            .collect()
    }

    /// How many sessions have reached READY.
    pub fn sessions(&self) -> usize {
        self.gateway.sessions.len()
    }

    pub fn signal(&mut self, signal: Signal) {
        for session in self
            .gateway
            .sessions
            .iter_mut()
            .filter(|s| !s.socket.is_closed())
        {
            session.resumable = !matches!(
                signal,
                Signal::InvalidSession { resumable: false }
                    | Signal::Close(Some(4007 | 4009 | 4011))
            );
            drop(session.socket.send(Out::Signal(signal)));
        }
    }

    /// As if the 5 s between two identifies had passed.
    pub fn allow_identify(&mut self) {
        self.last_identify = None;
    }
}

pub async fn upgrade(
    discord: axum::extract::State<Discord>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !uri
        .query()
        .unwrap_or_default()
        .split('&')
        .any(|pair| pair == "v=10")
    {
        discord
            .state()
            .violations
            .push("the gateway was not asked for version 10".into());
    }
    if discord.state().gateway_down_until > Some(Instant::now()) {
        return StatusCode::BAD_GATEWAY.into_response();
    }
    let for_resuming = uri.path() == "/resume";
    upgrade
        .on_upgrade(move |socket| async move { drop(serve(discord.0, socket, for_resuming).await) })
}

async fn serve(
    discord: Discord,
    mut socket: WebSocket,
    for_resuming: bool,
) -> Result<(), axum::Error> {
    let (sender, mut outgoing) = unbounded_channel();
    let op = |op: u8, d: Value| Message::text(json!({ "op": op, "d": d }).to_string());
    let interval = discord.state().heartbeat.as_millis();
    socket
        .send(op(10, json!({ "heartbeat_interval": interval })))
        .await?;
    loop {
        // What was dispatched before a close is sent before it.
        let out = tokio::select! {
            biased;
            Some(out) = outgoing.recv() => out,
            received = socket.recv() => match received.transpose()? {
                Some(Message::Text(payload)) => {
                    if payload.contains(r#""op":2"#) {
                        let delay = discord.state().ready_delay;
                        tokio::time::sleep(delay).await;
                    } else if payload.contains(r#""op":6"#) && !for_resuming {
                        discord.state().violations.push("resumed at the first URL".into());
                    }
                    receive(&discord, &payload, &sender);
                    continue;
                }
                Some(Message::Close(_)) => {
                    outgoing.close();
                    continue;
                }
                Some(_) => continue,
                None => return Ok(()),
            },
        };
        let message = match out {
            Out::Text(text) => Message::Text(text),
            Out::Signal(Signal::Drop) => return Ok(()),
            Out::Signal(Signal::Reconnect) => op(7, Value::Null),
            Out::Signal(Signal::InvalidSession { resumable }) => op(9, resumable.into()),
            Out::Signal(Signal::Close(code)) => {
                return socket
                    .send(Message::Close(code.map(|code| CloseFrame {
                        code,
                        reason: "".into(),
                    })))
                    .await;
            }
        };
        socket.send(message).await?;
    }
}

fn receive(discord: &Discord, payload: &str, socket: &UnboundedSender<Out>) {
    let mut state = discord.state();
    let parsed: Value = serde_json::from_str(payload).unwrap_or_default();
    let (op, d) = (
        parsed["op"].as_u64().filter(|_| payload.len() <= 4096),
        &parsed["d"],
    );
    let answered = match op {
        Some(1) if state.acknowledges_heartbeats => {
            drop(socket.send(Out::Text(r#"{"op":11}"#.into())));
            Ok(())
        }
        Some(1 | 3) => Ok(()),
        Some(2 | 6) if text(&d["token"]).trim_start_matches("Bot ") != TOKEN => {
            Err(Signal::Close(Some(4004)))
        }
        Some(2) => identify(&mut state, d, socket, &(discord.gateway_url() + "/resume")),
        Some(6) => resume(&mut state, d, socket),
        _ => {
            state.violations.push(format!("the gateway got op {op:?}"));
            Err(Signal::Close(Some(4002)))
        }
    };
    if let Err(signal) = answered {
        drop(socket.send(Out::Signal(signal)));
    }
}

fn identify(
    state: &mut State,
    d: &Value,
    socket: &UnboundedSender<Out>,
    url: &str,
) -> Result<(), Signal> {
    state.identifies += 1;
    state.identifies_left = state.identifies_left.saturating_sub(1);
    let intents = d["intents"].as_u64().unwrap_or(0);
    state.intents.push(intents);
    if intents & MESSAGE_CONTENT != 0 && !state.content_switch {
        return Err(Signal::Close(Some(4014)));
    }
    let shard = [
        d["shard"][0].as_u64().unwrap_or(0),
        d["shard"][1].as_u64().unwrap_or(1),
    ];
    let too_few = (shard[1] < state.shards_required).then_some(4011);
    if let Some(code) = state
        .refuses_identify
        .or((shard[0] >= shard[1]).then_some(4010))
        .or(too_few)
    {
        return Err(Signal::Close(Some(code)));
    }
    if state
        .last_identify
        .replace(Instant::now())
        .is_some_and(|last| last.elapsed() < Duration::from_secs(5))
    {
        state.violations.push("identified twice within 5 s".into());
        return Err(Signal::InvalidSession { resumable: false });
    }
    let mut session = Session {
        shard,
        intents,
        socket: socket.clone(),
        resumable: true,
        seq: 0,
        replay: VecDeque::new(),
    };
    session.dispatch(
        "READY",
        &payloads::ready(state.sessions(), shard, url).to_string(),
    );
    state.gateway.sessions.push(session);
    Ok(())
}

fn resume(state: &mut State, d: &Value, socket: &UnboundedSender<Out>) -> Result<(), Signal> {
    let session = text(&d["session_id"])
        .parse()
        .ok()
        .and_then(|id: usize| state.gateway.sessions.get_mut(id));
    let session = session
        .filter(|session| session.resumable)
        .ok_or(Signal::InvalidSession { resumable: false })?;
    session.socket = socket.clone();
    for (_, event) in session
        .replay
        .iter()
        .filter(|&&(seq, _)| Some(seq) > d["seq"].as_u64())
    {
        drop(socket.send(Out::Text(event.clone())));
    }
    session.dispatch("RESUMED", "{}");
    state.resumes += 1;
    Ok(())
}
