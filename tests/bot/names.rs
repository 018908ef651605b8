//! Players are shown by name, as text, and their names are kept no longer than what they label.

use crate::daily::ace;
use crate::harness::until;
use crate::stand_in::{Place, SERVER, User};
use crate::table::{Says, Table};

fn called(user: &User, nick: &str) -> User {
    user.with(|user| user.nick = Some(nick.into()))
}

async fn until_names(t: &Table, names: &[&str]) {
    until(async || (t.db.texts("SELECT name FROM names ORDER BY 1").await == names).then_some(()))
        .await;
}

#[tokio::test]
async fn a_name_is_shown_as_text_and_cut_to_fit() {
    let t = Table::new().await;
    for (nick, shown) in [
        ("**@everyone** <@1>", r"\*\*\@everyone\*\* \<\@1\>"),
        ("# [a](b) `c`", r"\# \[a\]\(b\) \`c\`"),
        ("Wolfeschlegelsteinhausenberger", "Wolfeschlegelstei…"),
        ("\u{202e}Eve\n", "Eve"),
        ("שרה", "\u{2068}שרה\u{2069}"),
        ("'); DROP TABLE x", r"'\); DROP TABLE x"),
        ("Christopher Leeds🇺🇸🇬🇧", "Christopher Leeds…"),
        (
            "Mom of three 👨\u{200d}👩\u{200d}👧\u{200d}👦",
            "Mom of three 👨\u{200d}👩\u{200d}👧\u{200d}👦",
        ),
        ("\u{3164}\u{2800}", "<@200000000000000001>"),
        ("\u{200b}", "<@200000000000000001>"),
    ] {
        let board = called(&t.user(1), nick)
            .slash("/guess-my-number")
            .await
            .public();
        board.says(&format!("{shown}'s number"));
    }
}

#[tokio::test]
async fn others_see_the_name_that_was_last_seen_in_that_server_also_after_a_restart() {
    let mut t = Table::new().await;
    let [alice, bob] = t.users();
    let abroad =
        |user: &User| user.with(|user| (user.place, user.channel) = (Place::Server(SERVER + 1), 1));
    ace(&t, &called(&alice, "Ann")).await;
    called(&abroad(&alice), "Annette")
        .slash("/daily")
        .await
        .private();
    called(&alice, "Annie").slash("/stats").await.public();
    until_names(&t, &["Annette", "Annie"]).await;
    t.restart().await;
    bob.slash("/leaderboard")
        .await
        .public()
        .says("🥇 Annie · 12 points")
        .lacks("<@");
    abroad(&bob)
        .slash("/leaderboard")
        .await
        .public()
        .says("🥇 Annette · 12 points");
    bob.slash(&format!("/stats user:{}", t.user(3).id))
        .await
        .public()
        .says(&t.user(3).name());
}

#[tokio::test]
async fn a_name_is_kept_for_as_long_as_it_labels_something() {
    let t = Table::with(&[("HILO_IDLE_TIMEOUT", "3s")]).await;
    let [owner, guesser, ranked, onlooker] = t.users();
    onlooker.slash("/stats").await.public();
    let board = owner.slash("/secret start max:1").await.public();
    guesser.click(&board, "1").await.public();
    ace(&t, &ranked).await;
    until_names(&t, &[&owner.name(), &guesser.name(), &ranked.name()]).await;
    until_names(&t, &[&ranked.name()]).await;
    ranked
        .click(&ranked.slash("/forget-me").await.private(), "Forget me")
        .await;
    assert_eq!(t.db.count("names").await, 0);
}

#[tokio::test]
async fn a_daily_that_is_won_in_a_dm_is_named_in_the_server_where_it_counts() {
    let mut t = Table::new().await;
    let at_home = t
        .user(1)
        .with(|alice| (alice.place, alice.channel) = (Place::BotDm, 1));
    at_home.slash("/daily").await.private();
    called(&t.user(1), "Ann").slash("/daily").await.private();
    ace(&t, &at_home).await;
    until_names(&t, &["Ann", &at_home.name()]).await;
    t.restart().await;
    t.user(2)
        .slash("/leaderboard")
        .await
        .public()
        .says("Ann · 12 points");
}
