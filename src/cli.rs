//! The command line.

use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use clap_mangen::Man;
use hilo::{RulesError, SecretRules, SeekRules, SeekStyle, parse_number};

use crate::terminal::Setup;

/// A Discord bot for number-guessing games. With no command, runs the bot.
#[derive(Parser)]
#[command(name = "hilo", version)]
pub struct Cli {
    /// The settings file [default: config.toml, if there is one]
    #[arg(long, global = true, value_name = "PATH")]
    pub config: Option<PathBuf>,

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run the bot
    Run,
    /// Check a token, set the application up, and write the settings file
    Setup {
        /// Ask nothing: take the token from DISCORD_TOKEN, and change the application
        #[arg(long, short)]
        yes: bool,
    },
    /// Play in the terminal; needs no token
    #[command(subcommand)]
    Play(Play),
    /// Test the settings, the database and the token without starting the bot
    Check,
    /// Remove the slash commands of the test server or, if none is set, the global ones
    ClearCommands,
    /// Copy the SQLite file into an empty PostgreSQL database; stop the bot first
    CopyDatabase {
        /// Like postgres://USER:PASSWORD@HOST/NAME
        #[arg(long, value_name = "URL")]
        to: String,
    },
    /// Print a shell's completions
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print the manual page
    Man,
}

pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "hilo", &mut script);
    script
}

/// One page for all commands, where the usual way would be a page for each.
pub fn manual() -> Vec<u8> {
    let mut hilo = Cli::command().disable_help_subcommand(true);
    hilo.build();
    let (mut page, top) = (Vec::new(), Man::new(hilo.clone()));
    let parts = [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
    ];
    parts
        .iter()
        .try_for_each(|render| render(&top, &mut page))
        .expect("memory takes any write");
    page.extend(b".SH COMMANDS\n");
    let commands = hilo
        .get_subcommands()
        .flat_map(|it| [it].into_iter().chain(it.get_subcommands()));
    for command in commands.filter(|command| !command.has_subcommands()) {
        let help = command
            .clone()
            .help_template("{about}\n{all-args}")
            .render_help()
            .to_string();
        let (name, help) = (
            command.get_bin_name().unwrap_or_default(),
            help.trim().replace('-', "\\-"),
        );
        page.extend(format!(".SS {name}\n.nf\n{help}\n.fi\n").bytes());
    }
    page.extend(
        b".SH FILES\nconfig.toml and .env hold the settings, and hilo.db the games. \
        A variable in the environment, such as DISCORD_TOKEN, wins over both files.\n\
        .SH EXIT STATUS\n0 when done or stopped, 1 after a failure that may pass, \
        2 for a wrong command line, 78 if a setting needs changing.\n",
    );
    page
}

#[derive(Subcommand, Clone, Copy)]
pub enum Play {
    /// The computer finds your number (1 to 100)
    GuessMyNumber {
        #[command(flatten)]
        range: Range,
        /// 1 lets you give one false answer
        #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=1))]
        lies: u8,
    },
    /// You find the computer's number (1 to 20)
    Secret {
        #[command(flatten)]
        range: Range,
        /// Your tries, 1 to 100 [default: the fewest that always suffice]
        #[arg(long)]
        limit: Option<u32>,
        /// 1 lets the computer give one false answer
        #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=1))]
        lies: u8,
    },
    /// The computer has three random guesses (1 to 20)
    ThreeGuesses {
        #[command(flatten)]
        range: Range,
    },
    /// Race the computer to be left with one number
    Duel,
}

#[derive(Args, Clone, Copy)]
pub struct Range {
    /// The smallest number [default: 1]
    #[arg(long, allow_hyphen_values = true, value_parser = parse_number)]
    min: Option<i64>,
    /// The largest number [default: 100 for guess-my-number, otherwise 20]
    #[arg(long, allow_hyphen_values = true, value_parser = parse_number)]
    max: Option<i64>,
}

impl Play {
    /// Whether `--min` or `--max` was given, by its name.
    pub fn has(self, end: &str) -> bool {
        match self {
            Self::GuessMyNumber { range, .. }
            | Self::Secret { range, .. }
            | Self::ThreeGuesses { range } => {
                if end == "min" {
                    range.min.is_some()
                } else {
                    range.max.is_some()
                }
            }
            Self::Duel => false,
        }
    }

    pub fn setup(self) -> Result<Setup, RulesError> {
        let seek = |style: SeekStyle, Range { min, max }| {
            SeekRules::new(style, style.default_bounds().with(min, max)?).map(Setup::Seek)
        };
        match self {
            Self::GuessMyNumber { range, lies: 0 } => seek(SeekStyle::Truthful, range),
            Self::GuessMyNumber { range, .. } => seek(SeekStyle::OneLie, range),
            Self::Duel => Ok(Setup::Duel),
            Self::ThreeGuesses { range } => seek(SeekStyle::ThreeGuesses, range),
            Self::Secret {
                range: Range { min, max },
                limit,
                lies,
            } => {
                let range = SecretRules::DEFAULT_BOUNDS.with(min, max)?;
                SecretRules::open(range, limit, lies == 1).map(Setup::Secret)
            }
        }
    }
}
