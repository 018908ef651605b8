//! `/help`: what can be played and typed where it is asked, with a button for each game.

use crate::bot::prelude::*;
use crate::games;

const NAME: &str = "help";

pub struct Help;

#[async_trait]
impl Command for Help {
    fn definition(&self) -> Definition {
        Definition::new(NAME, |lang| fl!(lang, "help-about")).deferral("", Deferral::Never)
    }

    async fn run(&self, cx: &Context<'_>, _: Options<'_>) -> CommandResult {
        let (lang, mut buttons) = (cx.lang, Vec::new());
        let mut help = Message::new(
            Colour::Playing,
            fl!(lang, "help-title"),
            &[fl!(lang, "help-intro")],
        );
        for game in games::ALL {
            let command = game.command.definition();
            if !command.is_offered_to(cx.interaction) {
                continue;
            }
            help = help.field((game.title)(lang), (game.help)(lang));
            if let Some((prefix, options)) = command.prefix.zip(game.quick_start) {
                let id = CustomId::new(prefix, Target::NewGame, options);
                buttons.push(button(&id, (game.title)(lang), ButtonStyle::Primary));
            }
        }
        let others = cx.bot.router.other_commands();
        let others = others.filter(|it| it.name != NAME && it.is_offered_to(cx.interaction));
        let lines = others.map(|it| format!("`/{}` {}", it.name, (it.description)(lang)));
        help = help.field(fl!(lang, "help-more"), Vec::from_iter(lines).join("\n"));
        // A phone has room for two long labels in a row.
        Ok(Reply::private(
            buttons
                .chunks(2)
                .fold(help, |help, row| help.row(row.to_vec())),
        ))
    }
}
