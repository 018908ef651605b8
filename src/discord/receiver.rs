//! Where the gateway and the endpoint hand over what they receive.

use std::sync::Arc;

use super::{Incoming, TypedNumber};

/// Takes what Discord sends. Each method must return at once.
pub trait Receiver: Send + Sync {
    fn accept(self: Arc<Self>, incoming: Incoming);
    fn hear(&self, typed: TypedNumber);
    /// Whether it wants to hear what is typed.
    fn listens(&self) -> bool;
    /// Discord does not allow that.
    fn stop_listening(&self);
}
