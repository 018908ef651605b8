//! The callbacks that handle events from Discord. The gateway and the HTTP endpoint call them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Incoming, TypedNumber};

/// One callback for each kind of event from Discord. Both callbacks must return immediately,
/// because nothing else is received while they run.
#[derive(Clone)]
pub struct Handlers {
    pub on_interaction: Arc<dyn Fn(Incoming) + Send + Sync>,
    /// Called for each chat message that consists of a number, in the order of the messages. The
    /// callback must not be async, because a later guess could then be handled before an earlier
    /// guess.
    pub on_message: Arc<dyn Fn(TypedNumber) + Send + Sync>,
    pub chat: ChatSwitch,
}

/// Says whether Hilo reads chat messages. All clones of a switch share one value.
#[derive(Clone)]
pub struct ChatSwitch(Arc<AtomicBool>);

impl ChatSwitch {
    pub fn new(is_on: bool) -> Self {
        Self(Arc::new(AtomicBool::new(is_on)))
    }

    pub fn is_on(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Turns the reading of chat messages off. This is called when Discord refuses the Message
    /// Content intent, the permission to receive the text of messages.
    pub(super) fn switch_off(&self) {
        self.0.store(false, Ordering::Relaxed);
    }
}
