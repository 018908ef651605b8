//! `/server`. What depends on the calendar is in `tests/inside/daily_post.rs`.

use crate::contests::{self, WIDE, try_number};
use crate::daily::ace;
use crate::forgetting::forget;
use crate::harness::until;
use crate::rounds;
use crate::stand_in::{Fault, OTHER_BOT, Place, SERVER, User, may, role};
use crate::stored::release_0_1_0;
use crate::table::{FIRST_DAY, Says, Table};
use crate::two_processes::two;

async fn ban(t: &Table, user: &User) {
    t.host()
        .slash(&format!("/server ban user:{}", user.id))
        .await
        .private()
        .says("is banned");
}

#[tokio::test]
async fn a_ban_hides_scores_in_this_server_alone_and_an_unban_brings_them_back() {
    let t = Table::new().await;
    let ([ann, bob], host) = (t.users(), t.host());
    let abroad = ann.with(|ann| ann.place = Place::Server(SERVER + 1));
    ace(&t, &ann).await;
    abroad.slash("/daily").await;
    let board = bob.slash("/daily").await.private();
    bob.type_guess(&board, t.db.secret().await).await;
    t.db.execute(&format!(
        "UPDATE standings SET points = 3 WHERE player = {}",
        bob.id
    ))
    .await;
    ban(&t, &ann).await;
    ban(&t, &ann).await;
    bob.slash("/leaderboard")
        .await
        .public()
        .says("🥇 **Player0002")
        .lacks("Player0001");
    ann.slash("/leaderboard")
        .await
        .public()
        .says("Player0001 is not on it");
    abroad
        .slash("/leaderboard")
        .await
        .public()
        .says("12 points");
    host.slash("/server show")
        .await
        .private()
        .says("Banned\nPlayer0001");

    let unban = format!("/server unban user:{}", ann.id);
    host.slash(&unban).await.private().says("scores are back");
    host.slash(&unban).await.private().says("is not banned");
    bob.slash("/leaderboard")
        .await
        .public()
        .says("🥇 Player0001 · 12 points\n🥈 **Player0002");
    host.slash(&format!("/server ban user:{OTHER_BOT}"))
        .await
        .private()
        .says("Bots don't play");
}

#[tokio::test]
async fn a_ban_takes_a_member_out_of_a_running_contest_and_outlasts_forget_me() {
    let t = Table::new().await;
    let [ann, bob] = t.users();
    let (board, secret) = contests::start(&t, WIDE).await;
    try_number(&ann, secret + 1).await;
    try_number(&bob, secret + 9).await;
    ban(&t, &ann).await;
    ann.type_guess(&board, secret)
        .await
        .private()
        .says("banned you");
    t.host().slash("/contest end").await;
    assert_eq!(
        contests::result(&t).await.lacks("Player0001").pings,
        [bob.mention()]
    );

    forget(&ann).await;
    t.host().slash("/contest start max:1").await.private();
    try_number(&ann, 1).await.says("banned you");
    ann.slash("/secret start solo:True").await.public();
}

#[tokio::test]
async fn a_banned_member_neither_wins_a_round_nor_makes_one_count() {
    let t = Table::with(&[("HILO_CHAT", "true")]).await;
    let [ann, bob] = t.users();
    let (_, secret) = rounds::start(&t, "cooldown:0s").await;
    t.reaction(ann.say(1)).await;
    ban(&t, &ann).await;
    assert_eq!(t.reaction(ann.say(secret)).await, "🚫");
    try_number(&ann, secret).await.says("banned you");
    bob.say(secret);
    t.posted("wins round 1!").await.says("Nobody else guessed");
}

#[tokio::test]
async fn a_reset_asks_first_and_empties_one_board_of_one_server() {
    let t = Table::new().await;
    let (ann, host) = (t.user(1), t.host());
    ace(&t, &ann).await;
    let many = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)";
    t.db.execute(&format!(
        "{many} INSERT INTO standings SELECT i, 0, {SERVER}, 'daily', 1 FROM n;
         INSERT INTO standings VALUES (1, 0, {SERVER}, 'rounds', 1), (1, 0, 7, 'daily', 1)"
    ))
    .await;
    let question = host.slash("/server reset board:daily").await.private();
    host.click(question.says("**Daily scores**"), "Cancel")
        .await
        .private()
        .says("Nothing was");
    assert_eq!(t.db.count("standings").await, 1205);
    host.click(&question, "Reset")
        .await
        .private()
        .says("is empty now");
    assert_eq!(t.db.count("standings").await, 2);
    ann.slash("/stats").await.public().says("1 game · 1 win");
}

#[tokio::test]
async fn show_lists_what_is_set_with_what_stops_it_working() {
    let t = Table::new().await;
    let host = t.host();
    let shown = host.slash("/server show").await.private();
    shown
        .says("No contest or rounds")
        .says("post is off")
        .says("`chat = true`")
        .lacks("⚠️");
    rounds::start(&t, &format!("role:{}", role::WINNER)).await;
    host.with(|host| host.channel = 7)
        .slash("/contest start max:100")
        .await
        .private();
    host.slash("/server daily hour:24")
        .await
        .private()
        .says("from 0 to 23");
    host.slash("/server daily hour:0")
        .await
        .private()
        .says(":t>, your time");
    let shown = host.slash("/server show").await.private();
    shown
        .says("<#7> Contest, ends <t:")
        .says("> Round 1 · 1 to")
        .says("I post the daily in <#6");
    shown.lacks("⚠️");

    t.discord.state().bot_permissions &= !(may::MANAGE_ROLES | may::EMBED);
    let shown = host.slash("/server show").await.private();
    shown
        .says("⚠️ I need Manage Roles")
        .says("⚠️ I lack what that takes in this channel: Embed");
    host.slash("/server daily")
        .await
        .private()
        .says("Embed Links");
}

#[tokio::test]
async fn two_processes_make_one_daily_post_whatever_becomes_of_its_answer() {
    let mut t = two().await;
    t.discord.fail("POST /channels", Fault::HangAfter, 1);
    t.host().slash("/server daily").await.private();
    let post = t.posted("Today's puzzle").await;
    t.bots[0].kill().await;
    t.rewrite("UPDATE jobs SET lease = 0, due = 0, not_before = 0")
        .await;
    until(async || (t.db.count("servers WHERE daily_posted > 0").await == 1).then_some(())).await;
    t.host()
        .slash("/server daily off:True")
        .await
        .private()
        .says("is off");
    t.host().slash("/server daily").await.private();
    until(async || (t.db.count("jobs WHERE lease < 0").await == 1).then_some(())).await;
    assert_eq!(t.all_posted("Today's puzzle").len(), 1);
    t.user(1)
        .click(&post, "Play")
        .await
        .private()
        .says("12 tries left");
}

#[tokio::test]
async fn a_streak_goes_back_to_the_dailies_of_release_0_1_0() {
    let today = FIRST_DAY;
    let won = |ago: u64| format!("({ago}, 'daily', {ago}, {SERVER}, {}, 5, 1)", today - ago);
    let results = [1, 2, 3, 5, 6].map(won).join(", ");
    let t = release_0_1_0(&format!(
        "DELETE FROM results; INSERT INTO results VALUES {results}"
    ))
    .await;
    t.host().slash("/server daily").await.private();
    t.posted("Today's puzzle")
        .await
        .says("Server streak: 3 days");
}
