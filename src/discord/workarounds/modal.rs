//! Builds modals in a form whose input serenity can read back.
//!
//! Discord recommends putting a modal's text input inside a Label component. Serenity does not know
//! Labels: it parses a submitted Label as an empty row, so the text that the player typed is lost.
//! Hilo therefore puts the text input inside an action row, which is deprecated but still works.
//!
//! <https://discord.com/developers/docs/components/reference#text-input>

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use crate::discord::CustomId;

/// The `custom_id` of the text input. Hilo does not read this id, because a modal has one input.
const INPUT_ID: &str = "number";

/// The most characters that a player can type into the text input.
const MAX_INPUT_LENGTH: u16 = 40;

/// Builds a modal (a pop-up form) with one short text input for a number.
pub fn number_modal(
    id: &CustomId,
    title: String,
    label: String,
    placeholder: String,
) -> CreateModal {
    let input = CreateInputText::new(InputTextStyle::Short, label, INPUT_ID)
        .placeholder(placeholder)
        .max_length(MAX_INPUT_LENGTH);
    let row = CreateActionRow::InputText(input);

    CreateModal::new(id.to_string(), title).components(vec![row])
}
