//! `/forget-me`: asks first, and then deletes what is stored about the player.

use tracing::warn;

use crate::bot::prelude::*;

const PREFIX: &str = "forget";
const YES: &str = "yes";
const NO: &str = "no";

pub struct ForgetMe;

#[async_trait]
impl Command for ForgetMe {
    fn definition(&self) -> Definition {
        Definition::new("forget-me", |lang| fl!(lang, "forget-about"))
            .buttons(PREFIX)
            .deferral("", Deferral::Never)
            .deferral(NO, Deferral::Never)
    }

    async fn run(&self, cx: &Context<'_>, _: Options<'_>) -> CommandResult {
        let (lang, id) = (cx.lang, |answer| {
            CustomId::new(PREFIX, Target::Command, answer)
        });
        let question = Message::new(
            Colour::Caution,
            fl!(lang, "forget-title"),
            &[fl!(lang, "forget-text")],
        );
        Ok(Reply::private(question.row([
            button(&id(YES), fl!(lang, "button-forget"), ButtonStyle::Danger),
            button(&id(NO), fl!(lang, "button-cancel"), ButtonStyle::Secondary),
        ])))
    }

    async fn click(&self, cx: &Context<'_>, id: &CustomId, _: &str) -> CommandResult {
        let text = match id.words()[..] {
            [NO] => fl!(cx.lang, "forget-kept"),
            [YES] => match forget(cx).await {
                Ok(()) => fl!(cx.lang, "forget-done"),
                Err(error) => {
                    warn!("a player could not be forgotten: {error}");
                    return Ok(Reply::caution(
                        fl!(cx.lang, "forget-failed"),
                        Outcome::Failed,
                    ));
                }
            },
            _ => return Err(Failure::Unknown),
        };
        Ok(Reply::update(Message::note(text)))
    }
}

async fn forget(cx: &Context<'_>) -> Result<(), PostError> {
    for command in cx.bot.router.commands() {
        command.forget(cx).await?;
    }
    cx.bot.names.forget(cx.caller.player);
    Ok(cx.bot.sessions.forget(&cx.caller).await?)
}
