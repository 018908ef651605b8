//! A gateway event in, a typed request out.

use std::panic::{AssertUnwindSafe, catch_unwind};

use hilo::{Bounds, Player, SecretRules, SeekStyle, parse_number};
use serde::Deserialize;
use serenity::all::{
    self as model, ActionRowComponent, ApplicationId, AuthorizingIntegrationOwner, ChannelType,
    CommandDataOption, CommandDataOptionValue as Value, CommandInteraction, Event, Interaction,
    Member, MessageFlags, Permissions, UnknownEvent,
};
use tracing::warn;

use super::custom_id::{CustomId, Press};
use super::request::{Asked, Invalid, NewContest, Quick, Request};
use super::responder::Source;
use super::rest::Token;
use crate::game::{
    ChannelId, Contest, Finish, InteractionId, Ladder, MessageId, Period, RoleId, ServerId, Setup,
    Terms, Time, parse_duration,
};
use crate::sessions::Caller;

pub struct Incoming {
    pub token: Token,
    pub source: Source,
    /// `None` if serenity could not parse the interaction.
    pub asked: Option<(Caller, Asked)>,
}

/// `None` for an event that wants no answer.
pub fn parse(event: Event) -> Option<Incoming> {
    // The three sorts of interaction have these fields in common, but no common type.
    macro_rules! incoming {
        ($it:ident, $source:expr, $member:expr, $message:expr, $request:expr) => {{
            let request = catch_unwind(AssertUnwindSafe(|| $request));
            let request = request.unwrap_or(Asked::Quick(Quick::Panicked));
            let interaction = InteractionId($it.id.get());
            let member: Option<&Member> = $member;
            let caller = Caller {
                interaction,
                player: Player($it.user.id.get()),
                channel: ChannelId($it.channel_id.get()),
                server: $it.guild_id.map(|id| ServerId(id.get())),
                roles: roles(member),
                moderator: member.and_then(|member| member.permissions).is_some_and(moderates),
                now: Time::now(),
            };
            let clicked = $message.map(|message: &model::Message| MessageId(message.id.get()));
            let token =
                Token { application: $it.application_id, interaction, secret: $it.token, clicked };
            Some(Incoming { token, source: $source, asked: Some((caller, request)) })
        }};
    }
    let interaction = match event {
        Event::InteractionCreate(event) => event.interaction,
        Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => return unreadable(event),
        _ => return None,
    };
    match interaction {
        Interaction::Command(it) => {
            incoming!(
                it,
                Source::Command,
                it.member.as_deref(),
                None,
                command(&it).unwrap_or_else(Asked::from)
            )
        }
        Interaction::Component(it) => {
            incoming!(
                it,
                Source::Button,
                it.member.as_ref(),
                Some(&*it.message),
                press(&it.data.custom_id, Some(&it.message), "")
            )
        }
        Interaction::Modal(it) => {
            let mut fields = it.data.components.iter().flat_map(|row| &row.components);
            let typed = match fields.next() {
                Some(ActionRowComponent::InputText(input)) => input.value.as_deref(),
                _ => None,
            };
            let request =
                press(&it.data.custom_id, it.message.as_deref(), typed.unwrap_or_default());
            incoming!(it, Source::Modal, it.member.as_ref(), it.message.as_deref(), request)
        }
        _ => None,
    }
}

/// Every member has `@everyone`, whose id is the server's, though Discord does not list it.
fn roles(member: Option<&Member>) -> Vec<RoleId> {
    let Some(member) = member else { return Vec::new() };
    member.roles.iter().map(|role| role.get()).chain([member.guild_id.get()]).map(RoleId).collect()
}

fn moderates(permissions: Permissions) -> bool {
    permissions.intersects(Permissions::MANAGE_MESSAGES | Permissions::ADMINISTRATOR)
}

/// Reads just enough to say sorry.
fn unreadable(event: UnknownEvent) -> Option<Incoming> {
    #[derive(Deserialize)]
    struct Envelope {
        id: model::InteractionId,
        application_id: ApplicationId,
        token: String,
        r#type: u8,
    }
    let envelope = Envelope::deserialize(&event.value).ok();
    warn!(id = envelope.as_ref().map(|it| it.id.get()), "serenity cannot parse an interaction");
    let Envelope { id, application_id, token, r#type } = envelope?;
    let source = match r#type {
        2 => Source::Command,
        3 => Source::Button,
        5 => Source::Modal,
        _ => return None,
    };
    let token = Token {
        application: application_id,
        interaction: InteractionId(id.get()),
        secret: token,
        clicked: None,
    };
    Some(Incoming { token, source, asked: None })
}

fn press(custom_id: &str, message: Option<&model::Message>, typed: &str) -> Asked {
    let flags = message.and_then(|message| message.flags);
    let private = flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    Asked::Stored(match CustomId::parse(custom_id) {
        Some(CustomId::Game(board, press)) => match press {
            Press::Answer(answer) => Request::Answer(board, answer),
            Press::Key(number) => Request::Guess { board, typed: Ok(number), private },
            Press::Typed => Request::Guess { board, typed: parse_number(typed), private },
            Press::Ask(span, only) => return Asked::Quick(Quick::Ask(board, span, only)),
            Press::Review => Request::Review(board),
            Press::Share => Request::Share(board),
        },
        Some(CustomId::Again(setup)) => Request::Start(setup),
        Some(CustomId::Forget { confirmed: true }) => Request::Forget,
        Some(CustomId::Forget { confirmed: false }) => return Asked::Quick(Quick::KeepData),
        None => return Invalid::Unknown.into(),
    })
}

fn command(it: &CommandInteraction) -> Result<Asked, Invalid> {
    let (subcommand, options) = match it.data.options.first() {
        Some(CommandDataOption { name, value: Value::SubCommand(options), .. }) => {
            (name.as_str(), Options(options))
        }
        _ => ("", Options(&it.data.options)),
    };
    let (min, max) = (options.integer("min"), options.integer("max"));
    Ok(Asked::Stored(match (it.data.name.as_str(), subcommand) {
        ("guess-my-number", "") => {
            let style = if options.lies()? { SeekStyle::OneLie } else { SeekStyle::Truthful };
            Request::Start(Setup::seek(style, min, max)?)
        }
        ("three-guesses", "") => Request::Start(Setup::seek(SeekStyle::ThreeGuesses, min, max)?),
        ("secret", "start") => Request::Start(Setup::secret(
            min,
            max,
            options.limit(),
            options.lies()?,
            options.flag("solo"),
        )?),
        ("secret", "guess") => {
            Request::GuessHere(options.integer("number").ok_or(Invalid::Unknown)?)
        }
        ("secret", "stop") => Request::StopHere,
        ("daily", "") => Request::Daily,
        ("contest", "start") => Request::StartContest(Box::new(contest(it, &options)?)),
        ("contest", "end") => Request::EndContest(Finish::End),
        ("contest", "cancel") => Request::EndContest(Finish::Cancel),
        ("stats", "") => {
            let user = options.get("user").and_then(Value::as_user_id).unwrap_or(it.user.id);
            Request::Stats(Player(user.get()))
        }
        ("leaderboard", "") => Request::Leaderboard(
            if options.text("board") == Some("contests") {
                Ladder::Contests
            } else {
                Ladder::Daily
            },
            if options.text("period") == Some("all") { Period::AllTime } else { Period::Week },
        ),
        ("forget-me", "") => return Ok(Asked::Quick(Quick::AskToForget)),
        ("help", "") => return Ok(Asked::Quick(Quick::Help)),
        _ => return Err(Invalid::Unknown),
    }))
}

fn contest(it: &CommandInteraction, options: &Options) -> Result<NewContest, Invalid> {
    let owners = &it.authorizing_integration_owners.0;
    let on_server = |owner| matches!(owner, &AuthorizingIntegrationOwner::GuildInstall(_));
    if it.guild_id.is_none() || !(owners.is_empty() || owners.iter().any(on_server)) {
        return Err(Invalid::NotInstalled);
    }
    let max = options.integer("max").ok_or(Invalid::Unknown)?;
    let bounds = Bounds::new(options.integer("min").unwrap_or(1), max)?;
    let length = options.text("duration").map_or(Some(Contest::DEFAULT_LENGTH), parse_duration);
    let days = |days| {
        u32::try_from(days)
            .ok()
            .filter(|&days| days <= Terms::OLDEST_ACCOUNT)
            .ok_or(Invalid::AccountAge)
    };
    let prize = options.text("prize").map(str::trim).filter(|prize| !prize.is_empty());
    let on_one_line = |c: char| if c.is_control() { ' ' } else { c };
    let threads = [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];
    Ok(NewContest {
        rules: SecretRules::contest(bounds, options.limit(), options.flag("hints"))?,
        length: length.filter(|&length| length <= Contest::LONGEST).ok_or(Invalid::Duration)?,
        terms: Terms {
            prize: prize.map(|prize| {
                prize.chars().take(Terms::LONGEST_PRIZE.into()).map(on_one_line).collect()
            }),
            role: options.role("role"),
            entry_role: options.role("entry-role"),
            min_account_age: options
                .integer("min-account-age")
                .map(days)
                .transpose()?
                .filter(|&days| days > 0),
        },
        permissions: it.app_permissions.unwrap_or_default(),
        in_thread: it.channel.as_ref().is_some_and(|channel| threads.contains(&channel.kind)),
    })
}

struct Options<'a>(&'a [CommandDataOption]);

impl Options<'_> {
    fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    fn integer(&self, name: &str) -> Option<i64> {
        self.get(name)?.as_i64()
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.as_str()
    }

    fn flag(&self, name: &str) -> bool {
        self.get(name).and_then(Value::as_bool) == Some(true)
    }

    fn role(&self, name: &str) -> Option<RoleId> {
        Some(RoleId(self.get(name)?.as_role_id()?.get()))
    }

    /// A limit that is no `u32` becomes 0, which the engine refuses.
    fn limit(&self) -> Option<u32> {
        self.integer("limit").map(|limit| limit.try_into().unwrap_or(0))
    }

    fn lies(&self) -> Result<bool, Invalid> {
        match self.integer("lies") {
            None | Some(0) => Ok(false),
            Some(1) => Ok(true),
            Some(_) => Err(Invalid::Lies),
        }
    }
}
