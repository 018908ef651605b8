//! Everything that Hilo does only because of how serenity 0.12.5 behaves. Check each of these when
//! moving to another version.
//!
//! | In serenity | So Hilo |
//! |---|---|
//! | `Client` falls back to Discord's real gateway, and identifies again without limit after close codes 4010 to 4012 | Drives each `ShardRunner` itself, in [`session`] |
//! | A runner spins on its ended socket after some closes | Breaks that loop from another thread, in [`session`] |
//! | Commands, clicks and modals have no common type | Makes one of them, in [`events`] |
//! | It refuses interactions that Discord's schema allows, in silence | Reads those as it does over HTTP, in `discord::payload` |
//! | It does the same with messages | Reads the few fields it needs, in [`messages`] |
//! | A runner ignores `resume_gateway_url`, and gives a session up too soon | Hands the session to a new runner, in [`session`] |
//! | `Http` has no timeouts. Its rate limiter ignores a changed address and keeps an entry for each interaction, and without the limiter it loses `retry_after` | Never calls it: `discord::rest` is Hilo's client |
//! | Its log quotes whole payloads, tokens included, even in warnings | Logs its own events only (`ops::logging`) |
//! | It loses what is typed into a Label component | Builds the [`number_modal`] the older way |

mod events;
mod messages;
mod session;

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};
pub(super) use session::{Connection, Session};

use super::CustomId;

/// A modal with one short input, which stands in a row though Discord prefers a Label.
pub fn number_modal(
    id: &CustomId,
    title: String,
    label: String,
    placeholder: String,
) -> CreateModal {
    let input = CreateInputText::new(InputTextStyle::Short, label, "number");
    let input = input.placeholder(placeholder).max_length(40);
    CreateModal::new(id.to_string(), title).components(vec![CreateActionRow::InputText(input)])
}
