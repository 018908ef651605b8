//! A command's options. Each is declared once, as an [`Opt`], which both registers and reads it.

use hilo::Player;
use serenity::all::{
    CommandDataOption, CommandDataOptionValue as Value, CommandOptionType as Kind,
    CreateCommandOption,
};

use super::Definition;
use crate::i18n::{Language, Text};
use crate::ids::RoleId;

/// An option whose value is a `T`.
pub struct Opt<T> {
    pub(super) declared: Declared,
    read: fn(&Value) -> Option<T>,
}

/// Adds limits or choices to an option.
type Refine = fn(CreateCommandOption, &Language) -> CreateCommandOption;

pub(super) struct Declared {
    kind: Kind,
    name: &'static str,
    about: Text,
    refine: Refine,
}

impl Declared {
    pub(super) fn build(&self, lang: &Language) -> CreateCommandOption {
        (self.refine)(
            CreateCommandOption::new(self.kind, self.name, (self.about)(lang)),
            lang,
        )
    }
}

impl<T> Opt<T> {
    const fn new(
        kind: Kind,
        name: &'static str,
        about: Text,
        read: fn(&Value) -> Option<T>,
    ) -> Self {
        Self {
            declared: Declared {
                kind,
                name,
                about,
                refine: |option, _| option,
            },
            read,
        }
    }

    /// Adds limits or choices. A client that is out of date may not keep to them.
    pub const fn with(mut self, refine: Refine) -> Self {
        self.declared.refine = refine;
        self
    }
}

impl Opt<i64> {
    pub const fn integer(name: &'static str, about: Text) -> Self {
        Self::new(Kind::Integer, name, about, Value::as_i64)
    }
}

impl Opt<bool> {
    pub const fn flag(name: &'static str, about: Text) -> Self {
        Self::new(Kind::Boolean, name, about, Value::as_bool)
    }
}

impl Opt<String> {
    pub const fn text(name: &'static str, about: Text) -> Self {
        Self::new(Kind::String, name, about, |value| {
            value.as_str().map(String::from)
        })
    }
}

impl Opt<Player> {
    pub const fn user(name: &'static str, about: Text) -> Self {
        Self::new(Kind::User, name, about, |value| {
            Some(Player(value.as_user_id()?.get()))
        })
    }
}

impl Opt<RoleId> {
    pub const fn role(name: &'static str, about: Text) -> Self {
        Self::new(Kind::Role, name, about, |value| {
            Some(RoleId(value.as_role_id()?.get()))
        })
    }
}

/// What a player filled in.
pub struct Options<'a> {
    /// Empty for a command that has none.
    pub subcommand: &'a str,
    declared: &'a [Declared],
    given: &'a [CommandDataOption],
}

impl<'a> Options<'a> {
    pub fn new(definition: &'a Definition, given: &'a [CommandDataOption]) -> Self {
        let (subcommand, given) = match given {
            [
                CommandDataOption {
                    name,
                    value: Value::SubCommand(inner),
                    ..
                },
            ] => (&**name, &**inner),
            _ => ("", given),
        };
        Self {
            subcommand,
            declared: definition.options_of(subcommand),
            given,
        }
    }

    /// Whether the option of this name was filled in.
    pub fn has(&self, name: &str) -> bool {
        self.given.iter().any(|given| given.name == name)
    }

    /// The option's value, unless it was left out. Panics if the command's definition lacks the
    /// option, so that any test of the command finds that mistake.
    pub fn get<T>(&self, option: Opt<T>) -> Option<T> {
        let name = option.declared.name;
        assert!(
            self.declared.iter().any(|known| known.name == name),
            "{name} is not registered"
        );
        (option.read)(&self.given.iter().find(|given| given.name == name)?.value)
    }
}
