//! Tests how the bot shows the names of players, and how long the bot stores a name.

use crate::daily::{in_dm, win_daily_perfectly};
use crate::forgetting::run_forget_me;
use crate::stand_in::{Place, SERVER, User};
use crate::table::{Says, Table};
use crate::waits::{expire_idle_games, until_true};

fn with_nickname(user: &User, nickname: &str) -> User {
    user.with(|user| user.nick = Some(nickname.into()))
}

/// Returns the same user in a channel of a second server.
fn in_other_server(user: &User) -> User {
    user.with(|user| {
        user.place = Place::Server(SERVER + 1);
        user.channel = 1;
    })
}

/// Waits until the database holds exactly these names, given in alphabetical order.
///
/// The bot stores a name and sends its reply at the same time, so the reply can arrive first.
async fn until_stored_names_are(table: &Table, names: &[&str]) {
    let query = "SELECT name FROM names ORDER BY name";
    until_true(async || table.db.texts(query).await == names).await;
}

#[tokio::test]
async fn a_name_is_shown_as_plain_text_and_cut_to_fit() {
    let table = Table::new().await;
    let alice = table.user(1);
    let mention = alice.mention();
    let with_joined_emoji = "Mom of three 👨\u{200d}👩\u{200d}👧\u{200d}👦";

    for (nickname, shown) in [
        // Markup is escaped.
        ("**@everyone** <@1>", r"\*\*\@everyone\*\* \<\@1\>"),
        ("# [a](b) `c`", r"\# \[a\]\(b\) \`c\`"),
        ("'); DROP TABLE x", r"'\); DROP TABLE x"),
        // A long name is cut, but never inside a flag or a joined emoji.
        ("Wolfeschlegelsteinhausenberger", "Wolfeschlegelstei…"),
        ("Christopher Leeds🇺🇸🇬🇧", "Christopher Leeds…"),
        (with_joined_emoji, with_joined_emoji),
        // A name cannot change the direction of the text around it.
        ("\u{202e}Eve\n", "Eve"),
        ("שרה", "\u{2068}שרה\u{2069}"),
        // An invisible name is replaced by a mention.
        ("\u{3164}\u{2800}", &mention),
        ("\u{200b}", &mention),
    ] {
        let player = with_nickname(&alice, nickname);
        let board = player.slash("/guess-my-number").await.public();
        board.says(&format!("{shown}'s number"));
    }
}

#[tokio::test]
async fn others_see_the_name_that_was_last_seen_in_that_server_also_after_a_restart() {
    let mut table = Table::new().await;
    let [alice, bob, stranger] = table.users();
    let alice_elsewhere = with_nickname(&in_other_server(&alice), "Annette");
    let bob_elsewhere = in_other_server(&bob);

    win_daily_perfectly(&table, &with_nickname(&alice, "Ann")).await;
    alice_elsewhere.slash("/daily").await.private();
    let renamed_alice = with_nickname(&alice, "Annie");
    renamed_alice.slash("/stats").await.public();
    until_stored_names_are(&table, &["Annette", "Annie"]).await;
    table.restart().await;

    let leaderboard = bob.slash("/leaderboard").await.public();
    leaderboard.says("🥇 Annie · 12 points").lacks("<@");
    let other_leaderboard = bob_elsewhere.slash("/leaderboard").await.public();
    other_leaderboard.says("🥇 Annette · 12 points");

    // The bot has never seen the stranger, but Discord sends the name together with the command.
    let command = format!("/stats user:{}", stranger.id);
    bob.slash(&command).await.public().says(&stranger.name());
}

#[tokio::test]
async fn a_name_is_stored_only_while_a_game_or_a_leaderboard_needs_it() {
    let table = Table::new().await;
    let [owner, guesser, ranked, onlooker] = table.users();
    onlooker.slash("/stats").await.public();
    let board = owner.slash("/secret start max:1").await.public();
    guesser.click(&board, "1").await.public();
    win_daily_perfectly(&table, &ranked).await;
    until_stored_names_are(&table, &[&owner.name(), &guesser.name(), &ranked.name()]).await;

    expire_idle_games(&table).await;
    until_stored_names_are(&table, &[&ranked.name()]).await;

    run_forget_me(&ranked).await;
    assert_eq!(table.db.count("names").await, 0);
}

#[tokio::test]
async fn a_daily_that_is_won_in_a_dm_is_named_in_the_server_where_it_counts() {
    let mut table = Table::new().await;
    let [alice, bob] = table.users();
    let alice_in_dm = in_dm(&alice);
    let alice_in_server = with_nickname(&alice, "Ann");

    alice_in_dm.slash("/daily").await.private();
    alice_in_server.slash("/daily").await.private();
    win_daily_perfectly(&table, &alice_in_dm).await;
    until_stored_names_are(&table, &["Ann", &alice.name()]).await;
    table.restart().await;

    let leaderboard = bob.slash("/leaderboard").await.public();
    leaderboard.says("Ann · 12 points");
}
