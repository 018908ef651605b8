//! `/forget-me`: asks first, and then deletes what is stored about the player.

use async_trait::async_trait;
use i18n_embed_fl::fl;
use serenity::all::ButtonStyle;
use tracing::warn;

use crate::bot::{Command, Context, Deferral, Failure, Outcome, Reply};
use crate::discord::{Colour, CustomId, Definition, Message, Options, Response, Target, button};
use crate::store::StoreError;

const PREFIX: &str = "forget";
const YES: &str = "yes";
const NO: &str = "no";

pub struct ForgetMe;

#[async_trait]
impl Command for ForgetMe {
    fn definition(&self) -> Definition {
        Definition::new("forget-me", |lang| fl!(lang, "forget-about"))
    }

    async fn run(&self, cx: &Context<'_>, _: Options<'_>) -> Result<Reply, Failure> {
        let (lang, id) = (cx.lang, |answer| CustomId::new(PREFIX, Target::Command, answer));
        let question =
            Message::new(Colour::Caution, fl!(lang, "forget-title"), &[fl!(lang, "forget-text")]);
        Ok(Reply::new(Response::Private(question.row([
            button(&id(YES), fl!(lang, "button-forget"), ButtonStyle::Danger),
            button(&id(NO), fl!(lang, "button-cancel"), ButtonStyle::Secondary),
        ]))))
    }

    fn button_prefix(&self) -> Option<&'static str> {
        Some(PREFIX)
    }

    async fn click(&self, cx: &Context<'_>, id: &CustomId, _: &str) -> Result<Reply, Failure> {
        let text = match id.words()[..] {
            [NO] => fl!(cx.lang, "forget-kept"),
            [YES] => match forget(cx).await {
                Ok(()) => fl!(cx.lang, "forget-done"),
                Err(error) => {
                    warn!("a player could not be forgotten: {error}");
                    return Ok(Reply::caution(fl!(cx.lang, "forget-failed"), Outcome::Failed));
                }
            },
            _ => return Err(Failure::Unknown),
        };
        Ok(Reply::new(Response::Update(Message::note(text))))
    }

    fn deferral(&self, button: Option<&CustomId>) -> Deferral {
        let deletes = button.is_some_and(|id| id.words() == [YES]);
        if deletes { Deferral::IfSlow } else { Deferral::Never }
    }
}

async fn forget(cx: &Context<'_>) -> Result<(), StoreError> {
    for command in cx.bot.router.commands() {
        command.forget(cx).await?;
    }
    cx.bot.sessions.forget(&cx.caller).await
}
