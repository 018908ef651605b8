//! How the fake Discord handles a callback, which is the bot's first response to an interaction. A
//! callback can *defer*, which means that it only says that the real answer will come later.
//!
//! <https://discord.com/developers/docs/interactions/receiving-and-responding#interaction-callback>

use serde_json::{Value, json};

use super::State;
use super::codes::{EPHEMERAL, callback_type, interaction_type};
use super::interactions::{CALLBACK_TIMEOUT, Interaction, token_for};
use super::limits::{self, Checked, require};
use super::refusal::{Answer, ApiError, Refusal};
use super::reply::Callback;

impl State {
    /// Checks the bot's callback to interaction `id`, and does what the callback asks for.
    pub(super) fn accept_callback(&mut self, id: u64, token: &str, body: &Value) -> Answer {
        let interaction = match self.interactions.get(&id) {
            Some(interaction) if token == token_for(id) => interaction,
            _ => return Err(ApiError::UNKNOWN_INTERACTION.ordinary_refusal()),
        };
        if interaction.callback.is_some() {
            return Err(self.refuse_second_callback(interaction));
        }

        let elapsed = interaction.sent_at.elapsed();
        if elapsed > CALLBACK_TIMEOUT {
            return Err(ApiError::UNKNOWN_INTERACTION.ordinary_refusal());
        }

        let kind = body["type"].as_u64().unwrap_or(0);
        let data = &body["data"];
        check_callback_fits(kind, interaction)?;
        let original_message = self.apply_callback(id, kind, data)?;

        let interaction = self.interactions.get_mut(&id).unwrap();
        interaction.callback = Some(Callback { kind, elapsed });
        interaction.original_message = original_message;

        match kind {
            // The bot has deferred, so the user keeps waiting for the real answer.
            callback_type::DEFERRED_MESSAGE | callback_type::DEFERRED_UPDATE => return Ok(None),
            callback_type::MODAL | callback_type::AUTOCOMPLETE_RESULT => {
                self.send_reply(id, None, Some(data.clone()));
            }
            _ => self.send_reply(id, original_message, None),
        }

        // A benchmark forgets each answered interaction, to save memory.
        if self.discards_history {
            self.interactions.remove(&id);
        }
        Ok(None)
    }

    /// Returns the error for a second callback to the same interaction. If the bot could have known
    /// about the first callback, the error is a *violation*, which fails the test. Otherwise the
    /// test chooses between two errors, because the real Discord sends either of them.
    fn refuse_second_callback(&self, interaction: &Interaction) -> Refusal {
        if !interaction.may_get_second_callback {
            ApiError::ALREADY_ACKNOWLEDGED.violation()
        } else if self.second_callback_is_unknown {
            ApiError::UNKNOWN_INTERACTION.ordinary_refusal()
        } else {
            ApiError::ALREADY_ACKNOWLEDGED.ordinary_refusal()
        }
    }

    /// Checks the `data` of a callback, and creates or edits a message if the callback asks for
    /// that. Returns the id of the interaction's *original message*: the new message, or the
    /// clicked message for an update. Returns `None` if there is no such message.
    fn apply_callback(&mut self, id: u64, kind: u64, data: &Value) -> Result<Option<u64>, Refusal> {
        let interaction = &self.interactions[&id];
        let channel = interaction.channel;
        let clicked_message = interaction.clicked_message;
        let private_to = interaction.only_reader_of(data);

        match kind {
            callback_type::MESSAGE => {
                limits::check_message(data)?;
                Ok(Some(self.create_message(channel, private_to, data)))
            }
            callback_type::DEFERRED_MESSAGE => {
                let flags = &data["flags"];
                // A deferral may only have the flag `EPHEMERAL`, whose value is 64.
                require(flags.is_null() || *flags == EPHEMERAL, "only flag 64")?;

                // Discord shows a "thinking…" message until the real answer comes.
                let placeholder = self.create_message(channel, private_to, &json!({}));
                self.messages.get_mut(&placeholder).unwrap().loading = true;
                Ok(Some(placeholder))
            }
            callback_type::DEFERRED_UPDATE => Ok(clicked_message),
            callback_type::UPDATE_MESSAGE => {
                let message_id = clicked_message.expect("an update fits only after a click");
                self.edit_message(message_id, data)?;
                Ok(Some(message_id))
            }
            callback_type::AUTOCOMPLETE_RESULT => {
                limits::check_suggestions(data)?;
                Ok(None)
            }
            callback_type::MODAL => {
                limits::check_modal(data)?;
                Ok(None)
            }
            _ => unreachable!("callback {kind} fits no interaction"),
        }
    }
}

/// Checks that a callback of type `kind` is a valid answer to `interaction`.
fn check_callback_fits(kind: u64, interaction: &Interaction) -> Checked {
    if interaction.kind == interaction_type::AUTOCOMPLETE {
        return require(
            kind == callback_type::AUTOCOMPLETE_RESULT,
            "only suggestions answer this",
        );
    }

    let fits = match kind {
        callback_type::MESSAGE | callback_type::DEFERRED_MESSAGE => true,
        callback_type::DEFERRED_UPDATE => interaction.kind != interaction_type::COMMAND,
        callback_type::UPDATE_MESSAGE => interaction.clicked_message.is_some(),
        callback_type::MODAL => interaction.kind != interaction_type::MODAL_SUBMIT,
        _ => false,
    };
    require(
        fits,
        &format!("callback {kind} does not fit the interaction"),
    )
}
