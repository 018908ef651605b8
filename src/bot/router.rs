//! Finds the command that an interaction is for, and puts its failures into words.

use i18n_embed_fl::fl;
use tracing::warn;

use super::{ChannelRequest, Command, CommandResult, Context, Failure, GameKind, Outcome, Reply};
use crate::board::mention;
use crate::discord::{Definition, Options, Request};
use crate::i18n::sentences;
use crate::sessions::{Holder, SessionError};
use crate::store::StoreError;

pub struct Router {
    routes: Vec<Route>,
}

pub(super) struct Route {
    pub definition: Definition,
    command: &'static dyn Command,
    game: Option<&'static GameKind>,
}

impl Router {
    pub fn new(games: &'static [GameKind], others: &[&'static dyn Command]) -> Self {
        let games = games.iter().map(|game| (game.command, Some(game)));
        let all = games.chain(others.iter().map(|&command| (command, None)));
        let routes = all.map(|(command, game)| Route {
            definition: command.definition(),
            command,
            game,
        });
        Self {
            routes: routes.collect(),
        }
    }

    pub fn commands(&self) -> impl Iterator<Item = &'static dyn Command> {
        self.routes.iter().map(|route| route.command)
    }

    /// The game that is stored as this `kind`.
    pub fn game(&self, kind: &str) -> Option<&'static GameKind> {
        self.routes
            .iter()
            .filter_map(|route| route.game)
            .find(|game| game.state.kind == kind)
    }

    /// The definitions of the commands that are no game.
    pub fn other_commands(&self) -> impl Iterator<Item = &Definition> {
        self.routes
            .iter()
            .filter(|route| !route.is_game())
            .map(|route| &route.definition)
    }

    /// Passes a request on to the game that is running where it was made.
    pub async fn forward(
        &self,
        cx: &Context<'_>,
        to: Holder,
        request: ChannelRequest,
    ) -> CommandResult {
        self.game(to.kind)
            .ok_or(Failure::Unknown)?
            .command
            .channel_request(cx, to.id, request)
            .await
    }

    pub(super) fn route(&self, request: &Request) -> Option<&Route> {
        self.routes.iter().find(|route| match request {
            Request::Command { name, .. } | Request::Complete { name, .. } => {
                route.definition.name == name
            }
            Request::Click { id: Some(id), .. } => route.definition.prefix == Some(&id.prefix),
            Request::Click { id: None, .. } => false,
        })
    }
}

impl Route {
    pub fn is_game(&self) -> bool {
        self.game.is_some()
    }

    pub async fn answer(&self, cx: &Context<'_>) -> Reply {
        let answered = match &cx.interaction.request {
            Request::Command { options, .. } => {
                self.command
                    .run(cx, Options::new(&self.definition, options))
                    .await
            }
            Request::Complete { typed, .. } => {
                Ok(Reply::suggestions(self.command.suggest(cx.lang, typed)))
            }
            Request::Click {
                id: Some(id),
                typed,
            } => self.command.click(cx, id, typed).await,
            Request::Click { id: None, .. } => Err(Failure::Unknown),
        };
        answered.unwrap_or_else(|failure| self.explain(cx, failure))
    }

    fn explain(&self, cx: &Context<'_>, failure: Failure) -> Reply {
        let lang = cx.lang;
        let text = match (failure, self.game) {
            (Failure::Lookup(error), _) => return store_failure(cx, &error, false),
            (Failure::Session(SessionError::Store(error)), _) => {
                return store_failure(cx, &error, true);
            }
            (Failure::Refused(text), _) => text,
            (Failure::BadRules(error), _) => match &cx.interaction.request {
                Request::Command { options, .. } => {
                    let typed = Options::new(&self.definition, options);
                    sentences::rules_error(lang, error, |it| format!("`{it}`"), |it| typed.has(it))
                }
                // The options in a button are not the player's to mend.
                _ => fl!(lang, "unknown-request"),
            },
            (Failure::Session(SessionError::NotYours(owner)), Some(game)) => {
                fl!(
                    lang,
                    "not-your-game",
                    owner = mention(lang, owner),
                    command = game.own_game_command
                )
            }
            (Failure::Session(SessionError::SlotUnreadable), _) => fl!(lang, "channel-unreadable"),
            (Failure::Session(SessionError::SlotTaken(holder)), _) => {
                let game = cx
                    .bot
                    .router
                    .game(holder.kind)
                    .map(|game| (game.title)(lang));
                fl!(lang, "channel-taken", game = game.unwrap_or_default())
            }
            (Failure::Session(_), Some(game)) => (game.expired)(lang),
            (Failure::Unknown, _) | (Failure::Session(_), None) => fl!(lang, "unknown-request"),
        };
        Reply::caution(text, Outcome::Refused)
    }
}

fn store_failure(cx: &Context<'_>, error: &StoreError, was_saving: bool) -> Reply {
    warn!("an interaction was not played: {error}");
    let text = match error {
        StoreError::Unreadable(_) => fl!(cx.lang, "unreadable-game"),
        _ if !was_saving => fl!(cx.lang, "lookup-failed"),
        StoreError::NoAnswer => fl!(cx.lang, "maybe-not-saved"),
        _ => fl!(cx.lang, "not-saved"),
    };
    Reply::caution(text, Outcome::Failed)
}
