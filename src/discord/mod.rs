//! Talking to Discord: the gateway, the HTTP endpoint, the REST routes, and the types of what goes either way.
//!
//! Nothing here knows what a command or a button means. That is for the `bot` module.

mod chat;
mod custom_id;
mod definition;
pub mod endpoint;
pub mod gateway;
mod interaction;
mod message;
mod options;
mod payload;
mod receiver;
mod registration;
mod responder;
pub mod rest;
mod shard_lease;
mod startup;
mod workarounds;

pub use chat::TypedNumber;
pub use custom_id::{BoardId, CustomId, Target};
pub use definition::{Definition, Reach};
pub use interaction::{Incoming, Interaction, NamedUser, Request, Source};
pub use message::{Colour, Message, button, message_link};
pub use options::{Opt, Options};
pub use receiver::Receiver;
pub use registration::Registration;
pub use responder::{Deferral, Responder, Response, Sent};
pub use rest::{Rest, RestError};
pub use startup::{FatalError, PortalSettings, introduce};
pub use workarounds::number_modal;
