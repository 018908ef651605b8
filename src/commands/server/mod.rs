//! `/server`: what a server's staff can set.

mod bans;
mod daily_post;
mod language;
mod reset;
mod show;

use crate::bot::prelude::*;
use crate::jobs::Job;

const PREFIX: &str = "server";

pub struct Server;

#[async_trait]
impl Command for Server {
    fn definition(&self) -> Definition {
        Definition::new("server", |lang| fl!(lang, "server-about"))
            .reach(Reach::ServersWithBot)
            .needs(Permissions::MANAGE_GUILD)
            .subcommand(Definition::new("show", |lang| {
                fl!(lang, "server-show-about")
            }))
            .subcommand(daily_post::definition())
            .subcommand(
                Definition::new("ban", |lang| fl!(lang, "server-ban-about")).option(bans::USER),
            )
            .subcommand(
                Definition::new("unban", |lang| fl!(lang, "server-unban-about")).option(bans::USER),
            )
            .subcommand(reset::definition())
            .subcommand(language::definition())
            .buttons(PREFIX)
    }

    async fn run(&self, cx: &Context<'_>, options: Options<'_>) -> CommandResult {
        let server = cx.caller.server.ok_or(Failure::Unknown)?;
        Ok(Reply::private(match options.subcommand {
            "show" => show::draw(cx, server, 1).await?,
            "daily" => Message::note(daily_post::set(cx, server, &options).await?),
            "ban" => Message::note(bans::ban(cx, server, &options).await?),
            "unban" => Message::note(bans::unban(cx, server, &options).await?),
            "language" => Message::note(language::set(cx, server, &options).await?),
            "reset" => reset::ask(cx, &options)?,
            _ => return Err(Failure::Unknown),
        }))
    }

    /// Its buttons stand on private messages, so only someone who may use the command has them.
    async fn click(&self, cx: &Context<'_>, id: &CustomId, _: &str) -> CommandResult {
        let server = cx.caller.server.ok_or(Failure::Unknown)?;
        Ok(Reply::update(match id.words()[..] {
            [show::PAGE, page] => {
                show::draw(cx, server, page.parse().map_err(|_| Failure::Unknown)?).await?
            }
            [reset::YES, board] => Message::note(reset::reset(cx, server, board).await?),
            [reset::NO] => Message::note(fl!(cx.lang, "forget-kept")),
            _ => return Err(Failure::Unknown),
        }))
    }

    fn suggest(&self, lang: &Language, typed: &str) -> Vec<(String, String)> {
        language::suggest(lang, typed)
    }

    fn jobs(&self) -> &'static [&'static dyn Job<Bot>] {
        &[&daily_post::PostJob]
    }
}
