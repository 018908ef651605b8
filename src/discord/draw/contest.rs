//! A contest's board and result, and what its players see in private.

use hilo::{Guess, Player, SecretEnd, SecretGame, format_number};
use serenity::all::{CreateButton, CreateEmbed};

use super::Message;
use super::parts::{self, PLAYING, QUIET, WON, arrow, bar, embed, literal, mention, when};
use super::secret::guess_button;
use crate::game::{Contest, Game, Mode, Move, Play, is_alias};
use crate::words;

fn open_up(game: &Game) -> (&SecretGame, &Contest) {
    let Play::Hide(secret, Mode::Contest(contest)) = &game.play else {
        unreachable!("only contests are drawn here");
    };
    (secret, contest)
}

fn heading(game: &Game, secret: &SecretGame) -> String {
    format!("Contest by {} · {}", mention(game.owner), words::range(secret.rules().bounds()))
}

fn turnout(secret: &SecretGame) -> String {
    let players = words::counted(secret.players().len() as u64, "player", "players");
    format!("{players} · {}", words::counted(secret.history().len() as u64, "guess", "guesses"))
}

fn prize(contest: &Contest) -> Option<String> {
    Some(format!("Prize: {}", literal(contest.terms.prize.as_ref()?)))
}

pub fn enter(game: &Game) -> Option<CreateButton> {
    (!game.is_over()).then(|| guess_button(game, open_up(game).0.rules().bounds(), None))
}

pub fn board(game: &Game) -> Message {
    let (secret, contest) = open_up(game);

    if game.is_over() {
        let lines = [verdict(secret), words::secret_was(secret), turnout(secret)];
        return Message::new(with_proof(embed(QUIET, title(secret), &lines), secret, contest))
            .heading(heading(game, secret));
    }
    let (rules, terms) = (secret.rules(), &contest.terms);
    let hints = if rules.hints() { "private hints" } else { "no hints" };
    let lines = [
        prize(contest),
        terms.role.map(|role| format!("The winner gets <@&{role}>")),
        Some(format!("Ends {}", when(contest.deadline))),
        Some(format!("**{}**\n", turnout(secret))),
        Some(format!("{} each · {hints}", words::tries(rules.limit()))),
        Some("First hit wins, or else the closest".into()),
        terms.entry_role.map(|role| format!("Only for <@&{role}>")),
        terms
            .min_account_age
            .map(|days| format!("Accounts must be {} old", words::counted(days, "day", "days"))),
    ];
    let lines: Vec<_> = lines.into_iter().flatten().collect();
    let hash = format!("`{}`", contest.commitment(secret.hidden().number));
    Message::new(embed(PLAYING, "🏆 Find my number first", &lines).field(
        "Sealed secret (SHA-256)",
        hash,
        false,
    ))
    .heading(heading(game, secret))
    .row(enter(game))
}

fn with_proof(embed: CreateEmbed, secret: &SecretGame, contest: &Contest) -> CreateEmbed {
    let number = secret.hidden().number;
    let (proof, hash) = (contest.proof(number), contest.commitment(number));
    let check = format!(
        "```\nprintf %s '{proof}' | sha256sum\n```prints the hash shown from the start:\n`{hash}`"
    );
    embed.field("Check that the secret never changed", check, false)
}

fn title(secret: &SecretGame) -> &'static str {
    if secret.end() == Some(SecretEnd::Stopped) { "Contest cancelled" } else { "Contest over" }
}

fn verdict(secret: &SecretGame) -> String {
    match (secret.winner(), secret.ranking().first()) {
        (Some(winner), _) if secret.end() == Some(SecretEnd::Found) => {
            format!("{} wins with the exact number!", mention(winner))
        }
        (Some(winner), Some(best)) => format!(
            "{} wins with {}, the closest guess!",
            mention(winner),
            format_number(best.number)
        ),
        _ if secret.end() == Some(SecretEnd::Stopped) => "Nobody wins.".into(),
        _ if secret.history().is_empty() => "No guesses, so nobody wins.".into(),
        _ => "Everyone who guessed has left, so nobody wins.".into(),
    }
}

/// `rewarded` says whether the winner's role could be given.
pub fn result(game: &Game, rewarded: Option<bool>) -> Message {
    let (secret, contest) = open_up(game);
    let (number, winner) = (secret.hidden().number, secret.winner());
    let mut lines = vec![words::secret_was(secret), turnout(secret)];
    lines.extend(game.ending.and_then(|ending| match ending.action {
        Move::Close => Some(format!("Ended early by {}", mention(ending.player?))),
        Move::Stop => Some(format!("Cancelled by {}", mention(ending.player?))),
        _ => None,
    }));
    lines.extend(winner.and(prize(contest)));
    lines.extend(contest.terms.role.zip(rewarded).map(|(role, given)| match given {
        true => format!("The winner now has <@&{role}>"),
        false => {
            format!("⚠️ I could not give the winner <@&{role}>. Please give it by hand.")
        }
    }));

    let icon = if winner.is_some() { "🏆 " } else { "" };
    let mut embed = embed(
        if winner.is_some() { WON } else { QUIET },
        format!("{icon}{}", title(secret)),
        &lines,
    );
    let runner_up = |(guess, place): (Guess, &str)| {
        let off = format_number(guess.number.abs_diff(number));
        format!("{place} {} · {} ({off} off)", mention(guess.player), format_number(guess.number))
    };
    let runners_up: Vec<_> =
        secret.ranking().into_iter().skip(1).zip(["2nd", "3rd", "4th"]).map(runner_up).collect();
    if winner.is_some() && !runners_up.is_empty() {
        embed = embed.field("Runners-up", runners_up.join("\n"), false);
    }
    let message = Message::new(with_proof(embed, secret, contest)).heading(verdict(secret));
    match winner.filter(|&winner| !is_alias(winner)) {
        Some(winner) => message.ping(winner),
        None => message,
    }
}

/// The private answer to a guess.
pub fn own_guesses(game: &Game, player: Player) -> Message {
    let (secret, contest) = open_up(game);
    let rules = secret.rules();
    if secret.end() == Some(SecretEnd::Found) && secret.winner() == Some(player) {
        let title = format!("🎉 The secret number is {}", format_number(secret.hidden().number));
        return Message::new(embed(
            WON,
            title,
            &[format!("You win! {}.", words::took(secret.tries(player)))],
        ));
    }
    let guesses: Vec<Guess> = secret.guesses_of(player).collect();
    let possible = secret.possible(player);
    let (title, mut lines) = match guesses.last().map(|guess| (guess.number, guess.clue())) {
        Some((_, Some(clue))) => (
            format!("{} {}", arrow(clue.direction), words::way_to_go(clue)),
            vec![
                words::verdict(clue),
                bar(rules.bounds(), Some(&possible), None),
                parts::left(rules.bounds(), &possible),
            ],
        ),
        Some((number, None)) => (format!("{} is not it", format_number(number)), Vec::new()),
        None => ("No guesses yet".into(), Vec::new()),
    };
    let shown = |guess: &Guess| match guess.direction() {
        Some(direction) => format!("{}\u{a0}{}", arrow(direction), format_number(guess.number)),
        None => format_number(guess.number),
    };
    let left = secret.tries_left(player);
    lines.extend([
        format!("Your guesses: {}", guesses.iter().map(shown).collect::<Vec<_>>().join(" · ")),
        parts::tries_left(left, rules.limit(), 12),
        format!("Deadline: {}. If nobody hits it, the closest guess wins.", when(contest.deadline)),
    ]);
    let again = guess_button(game, possible.span().unwrap_or(rules.bounds()), None);
    Message::new(embed(PLAYING, title, &lines))
        .heading(heading(game, secret))
        .row((left > 0 && !game.is_over()).then_some(again))
}
