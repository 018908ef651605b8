//! A long list, a page at a time.

use i18n_embed_fl::fl;
use serenity::all::ButtonStyle;

use crate::discord::{CustomId, Message, button};
use crate::i18n::Language;

/// So many entries of two or three lines each fit an embed, whatever names and numbers they have.
const PER_PAGE: usize = 15;

pub struct Page<'a, T> {
    pub entries: &'a [T],
    /// Counted from 1.
    number: usize,
    last: usize,
}

impl<'a, T> Page<'a, T> {
    /// Page number `wanted`, or the nearest that there is.
    pub fn of(all: &'a [T], wanted: usize) -> Self {
        let last = all.len().div_ceil(PER_PAGE).max(1);
        let number = wanted.clamp(1, last);
        Self {
            entries: all.chunks(PER_PAGE).nth(number - 1).unwrap_or_default(),
            number,
            last,
        }
    }

    /// Adds the page's number and the buttons that turn it, unless it is the only one. `id` gives
    /// the id of the button for a page.
    pub fn add_buttons(
        &self,
        message: Message,
        lang: &Language,
        id: impl Fn(usize) -> CustomId,
    ) -> Message {
        if self.last == 1 {
            return message;
        }
        let to = |page, label| {
            let exists = (1..=self.last).contains(&page);
            button(&id(page), label, ButtonStyle::Secondary).disabled(!exists)
        };
        message
            .footer(fl!(lang, "page-of", page = self.number, pages = self.last))
            .row([
                to(self.number - 1, fl!(lang, "button-previous")),
                to(self.number + 1, fl!(lang, "button-next")),
            ])
    }
}
