//! `/help`.

use crate::bot::prelude::*;

pub struct Help;

#[async_trait]
impl Command for Help {
    fn definition(&self) -> Definition {
        Definition::new("help", |lang| fl!(lang, "help-about")).deferral("", Deferral::Never)
    }

    async fn run(&self, cx: &Context<'_>, _: Options<'_>) -> CommandResult {
        let lang = cx.lang;
        let help =
            Message::new(Colour::Playing, fl!(lang, "help-title"), &[fl!(lang, "help-intro")])
                .field(fl!(lang, "help-bot-guesses-title"), fl!(lang, "help-bot-guesses"))
                .field(fl!(lang, "help-you-guess-title"), fl!(lang, "help-you-guess"))
                .field(fl!(lang, "help-compete-title"), fl!(lang, "help-compete"))
                .field(fl!(lang, "help-data-title"), fl!(lang, "help-data"));
        Ok(Reply::private(help))
    }
}
