//! A command's options. Each is declared once, as an [`Opt`], which both registers and reads it.

use hilo::Player;
use serenity::all::{
    CommandDataOption, CommandDataOptionValue as Value, CommandOptionType, CreateCommandOption,
};

use super::Definition;
use crate::i18n::{Language, Text};
use crate::ids::RoleId;

/// An option whose value is a `T`.
pub struct Opt<T> {
    pub(super) declared: Declared,
    read: fn(&Value) -> Option<T>,
}

/// The values that a player picks from, each with its label.
type Choices = fn() -> Vec<(&'static str, Text)>;

pub(super) struct Declared {
    kind: CommandOptionType,
    name: &'static str,
    description: Text,
    required: bool,
    range: Option<(u64, u64)>,
    max_length: Option<u16>,
    choices: Choices,
}

impl<T> Opt<T> {
    const fn new(
        kind: CommandOptionType,
        name: &'static str,
        description: Text,
        read: fn(&Value) -> Option<T>,
    ) -> Self {
        let (required, range, max_length, choices) = (false, None, None, Vec::new);
        Self {
            declared: Declared { kind, name, description, required, range, max_length, choices },
            read,
        }
    }

    pub const fn required(mut self) -> Self {
        self.declared.required = true;
        self
    }
}

impl Opt<i64> {
    pub const fn integer(name: &'static str, description: Text) -> Self {
        Self::new(CommandOptionType::Integer, name, description, Value::as_i64)
    }

    /// A client that is out of date may still send a value outside this range.
    pub const fn between(mut self, min: u64, max: u64) -> Self {
        self.declared.range = Some((min, max));
        self
    }
}

impl Opt<bool> {
    pub const fn flag(name: &'static str, description: Text) -> Self {
        Self::new(CommandOptionType::Boolean, name, description, Value::as_bool)
    }
}

impl Opt<String> {
    pub const fn text(name: &'static str, description: Text) -> Self {
        Self::new(CommandOptionType::String, name, description, |value| {
            value.as_str().map(String::from)
        })
    }

    pub const fn max_length(mut self, characters: u16) -> Self {
        self.declared.max_length = Some(characters);
        self
    }

    pub const fn choices(mut self, choices: Choices) -> Self {
        self.declared.choices = choices;
        self
    }
}

impl Opt<Player> {
    pub const fn user(name: &'static str, description: Text) -> Self {
        Self::new(CommandOptionType::User, name, description, |value| {
            Some(Player(value.as_user_id()?.get()))
        })
    }
}

impl Opt<RoleId> {
    pub const fn role(name: &'static str, description: Text) -> Self {
        Self::new(CommandOptionType::Role, name, description, |value| {
            Some(RoleId(value.as_role_id()?.get()))
        })
    }
}

impl Declared {
    pub(super) fn build(&self, lang: &Language) -> CreateCommandOption {
        let mut option = CreateCommandOption::new(self.kind, self.name, (self.description)(lang))
            .required(self.required);
        if let Some((min, max)) = self.range {
            option = option.min_int_value(min).max_int_value(max);
        }
        if let Some(characters) = self.max_length {
            option = option.max_length(characters);
        }
        let choices = (self.choices)().into_iter();
        choices.fold(option, |option, (value, label)| option.add_string_choice(label(lang), value))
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
            [CommandDataOption { name, value: Value::SubCommand(inner), .. }] => {
                (&**name, &**inner)
            }
            _ => ("", given),
        };
        Self { subcommand, declared: definition.options_of(subcommand), given }
    }

    /// The option's value, unless it was left out. Panics if the command's definition lacks the
    /// option, so that any test of the command finds that mistake.
    pub fn get<T>(&self, option: Opt<T>) -> Option<T> {
        let name = option.declared.name;
        assert!(self.declared.iter().any(|known| known.name == name), "{name} is not registered");
        (option.read)(&self.given.iter().find(|given| given.name == name)?.value)
    }
}
