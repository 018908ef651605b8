//! Talking to Discord: the gateway, the REST routes, and the types of what goes either way.
//!
//! Nothing here knows what a command or a button means. That is for the `bot` module.

mod chat;
mod custom_id;
mod definition;
pub mod gateway;
mod interaction;
mod message;
mod options;
mod registration;
mod responder;
pub mod rest;
mod startup;
mod workarounds;

pub use chat::{SWITCH_WARNING, TypedNumber};
pub use custom_id::{BoardId, CustomId, Target};
pub use definition::{Definition, Reach};
pub use interaction::{Incoming, Interaction, NamedUser, Request, Source};
pub use message::{Colour, Message, button, message_link};
pub use options::{Opt, Options};
pub use registration::Registration;
pub use responder::{Deferral, Responder, Response, Sent};
pub use rest::{Rest, RestError};
pub use startup::{ENDPOINT_WARNING, Fatal, introduce, invite_link};
pub use workarounds::number_modal;
