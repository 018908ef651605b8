//! Private notes: help, refusals and apologies. Each refusal names a way on.

use hilo::SecretRefusal;
use serenity::all::{ButtonStyle, CreateEmbed};

use super::parts::{CAUTION, PLAYING, button, command, embed, mention, when};
use super::{Message, contest};
use crate::discord::custom_id::CustomId;
use crate::discord::request::{Invalid, Stake};
use crate::game::{Game, Kind, Terms};
use crate::sessions::Refusal;
use crate::store::StoreError;
use crate::words;

pub fn note(text: impl Into<String>) -> Message {
    Message::new(CreateEmbed::new().colour(PLAYING).description(text))
}

pub fn caution(text: impl Into<String>) -> Message {
    Message::new(CreateEmbed::new().colour(CAUTION).description(text))
}

pub fn help() -> Message {
    let sections = [
        (
            "I guess",
            "`/guess-my-number` I find your number. With `lies:1` you may lie once.\n\
             `/three-guesses` I get three random guesses.\n\
             **Higher** means that your number is higher than my guess.",
        ),
        (
            "You guess",
            "`/secret start` Anyone here can join, or add `solo:True`. With `lies:1` I may lie once.\n\
             `/secret guess` Type a guess, and bring the board back.\n\
             `/secret stop` End the game.\n\
             **Review** shows afterwards what each guess was worth.",
        ),
        (
            "Compete",
            "`/daily` One ranked puzzle a day. **Share** posts your result.\n\
             `/contest start` A race for a prize, run by server managers, who can also `end` or `cancel` it.\n\
             `/stats` and `/leaderboard` How it's going.",
        ),
        ("Your data", "`/forget-me` Delete what I have stored about you."),
    ];
    let embed =
        embed(PLAYING, "How to play", &["Most games take `min` and `max` for their range.".into()]);
    Message::new(embed.fields(sections.map(|(name, text)| (name, text, false))))
}

/// `kind` is the game that was asked for, and `game` the one that was found.
pub fn refusal(refusal: Refusal, kind: Kind, game: Option<&Game>) -> Message {
    let start = command(game.map_or(kind, Game::kind));
    let contest = game.filter(|game| game.contest().is_some());
    let text = match refusal {
        Refusal::Gone if kind == Kind::Contest => {
            format!("This contest is over. A host can run another with {start}.")
        }
        Refusal::Gone if kind == Kind::Daily => {
            format!("This daily is gone. {start} has the next.")
        }
        Refusal::Gone => format!("This game has expired. Start a new one with {start}."),
        Refusal::NoGame => format!("No game is running here. Start one with {start}."),
        Refusal::NoContest => {
            format!("No contest is running here. Start one with {}.", command(Kind::Contest))
        }
        Refusal::NotYours(owner) => {
            let start = if kind == Kind::Secret { "`/secret start solo:True`" } else { start };
            format!("This game belongs to {}. Start your own with {start}.", mention(owner))
        }
        Refusal::Endless => {
            "This game has gone on for too long to undo more. Play on, or Quit.".into()
        }
        Refusal::Outdated | Refusal::Seek(_) => "That button is out of date.".into(),
        Refusal::Running if kind == Kind::Contest => {
            "A contest is already running here. Use another channel, or `/contest end` first."
                .into()
        }
        Refusal::Running => {
            let text =
                "A contest is running here. Join in, or play alone with `/secret start solo:True`.";
            return caution(text).row(contest.and_then(contest::enter));
        }
        Refusal::ContestRunning => {
            "This is a contest: only `/contest end` or `/contest cancel` stops it.".into()
        }
        Refusal::MayNotStop => {
            "Only the player who started this game, or someone with Manage Messages, can stop it. \
             After 5 minutes without a guess, `/secret start` replaces it."
                .into()
        }
        Refusal::TimeUp => "Time is up. The result is on its way.".into(),
        Refusal::NeedsRole(role) => format!("This contest is only for members with <@&{role}>."),
        Refusal::AccountTooNew { days } => {
            format!(
                "This contest is only for accounts that are at least {} old.",
                words::counted(days, "day", "days")
            )
        }
        Refusal::Forgotten if kind == Kind::Daily => {
            "You played today's daily before `/forget-me`. The next opens at 00:00 UTC.".into()
        }
        Refusal::Forgotten => {
            "You left this game through `/forget-me`, so you can't enter again.".into()
        }
        Refusal::AlreadyShared => "You have shared this result already.".into(),
        Refusal::Number(error) => words::number_error(error),
        Refusal::Secret(refusal) => {
            words::secret_refusal(refusal) + &way_on(refusal, game).unwrap_or_default()
        }
    };
    caution(text)
}

fn way_on(refusal: SecretRefusal, game: Option<&Game>) -> Option<String> {
    let secret = game?.secret()?;
    match (refusal, game?.contest()) {
        (SecretRefusal::Over, _) => {
            let winner = secret.winner().map(|winner| format!(" {} won.", mention(winner)));
            Some(format!("{} {}", winner.unwrap_or_default(), words::secret_was(secret)))
        }
        (SecretRefusal::NoTriesLeft, Some(contest)) => {
            Some(format!(" The contest ends {}.", when(contest.deadline)))
        }
        (SecretRefusal::NoTriesLeft, None) => Some(
            " The others play on; `/secret start solo:True` gives you a game of your own.".into(),
        ),
        (SecretRefusal::RuledOut(_), None) => {
            Some(format!("\n{}", words::left(&secret.possible(secret.starter()))))
        }
        _ => None,
    }
}

pub fn invalid(invalid: Invalid) -> Message {
    caution(match invalid {
        Invalid::Unknown => "I don't know that button or command. `/help` lists the games.".into(),
        Invalid::Unreadable => {
            "Sorry, I couldn't read that. Please try again; `/help` lists the games.".into()
        }
        Invalid::Rules(error) => words::rules_error(error, |option| format!("`{option}`")),
        Invalid::Lies => "Set `lies` to 1, or leave it out.".into(),
        Invalid::Duration => "Write `duration` like `90s`, `2h` or `3d`, up to 30 days.".into(),
        Invalid::AccountAge => {
            format!("Set `min-account-age` from 0 to {} days.", Terms::OLDEST_ACCOUNT)
        }
        Invalid::NotInstalled => "Contests run in servers that have added Hilo.".into(),
        Invalid::NotInServer => "Leaderboards belong to servers. `/stats` works here.".into(),
    })
}

pub fn store_failure(error: &StoreError, stake: Stake) -> Message {
    caution(match (error, stake) {
        (_, Stake::Forgetting) => {
            "I couldn't finish, because my database failed me. Some of your data may be left, so \
             please run `/forget-me` again in a moment."
        }
        (StoreError::Unreadable(_), _) => {
            "Sorry, I can't read this game any more. `/help` shows how to start a new one."
        }
        (_, Stake::Lookup) => "I can't look that up just now. Try again in a moment.",
        (StoreError::NoAnswer, Stake::Move) => {
            "That was not saved, as far as I can tell: my database stopped answering. Try again \
             in a moment, and I'll show where the game stands."
        }
        (StoreError::Busy | StoreError::Database(_), Stake::Move) => {
            "That was not saved: I can't use my database just now. Your game is unchanged, so \
             try again in a moment."
        }
    })
}

pub fn apology() -> Message {
    caution("Sorry, something went wrong on my side. Please try again.")
}

pub fn restarting() -> Message {
    caution(
        "I'm restarting, so that may not have been saved. Your game is safe; try again in a \
         moment.",
    )
}

pub fn flooding() -> Message {
    caution("That's too fast for me. Wait a second, then try again.")
}

pub fn coming_up() -> Message {
    note("Here it comes.")
}

pub fn ask_to_forget() -> Message {
    let lines = [
        "This forfeits your open games, deletes your results, streak and leaderboard places, and \
         takes your id off your moves. It can't be undone.\n"
            .into(),
        "It gives no second daily today and no new tries in a running game.".into(),
    ];
    Message::new(embed(CAUTION, "Forget you?", &lines)).row([
        button(CustomId::Forget { confirmed: true }, "Forget me", ButtonStyle::Danger),
        button(CustomId::Forget { confirmed: false }, "Cancel", ButtonStyle::Secondary),
    ])
}

pub fn kept() -> Message {
    note("Nothing was deleted.")
}

pub fn forgotten() -> Message {
    note(
        "Done. Your own games and your results are deleted, and shared games and contests go on \
         without your name. Old messages in Discord may still show it.",
    )
}
