//! Registering the commands, and the Portal's settings.

use serde_json::json;

use crate::harness::until;
use crate::setup::{hilo, names};
use crate::stand_in::{Fault, SERVER, TOKEN};
use crate::table::{Says, Table};

/// Makes Discord's list differ from the bot's, as after an upgrade.
fn outdate(t: &Table) {
    let mut state = t.discord.state();
    state.commands.get_mut(&None).unwrap()[0]["options"][1]["description"] = "Old".into();
}

#[tokio::test]
async fn a_refused_registration_is_logged_with_its_fix_and_the_bot_serves() {
    let mut t = Table::new().await;
    outdate(&t);
    for (fault, fix) in [
        (Fault::Refuse(400, 50035), "Installation page"),
        (Fault::Refuse(403, 50001), "Installation page"),
        (Fault::Refuse(400, 30034), "200 new commands a day"),
        (Fault::RateLimit(3600.0), "tries again in 1h"),
    ] {
        t.discord.fail("PUT /applications", fault, 1);
        t.restart().await;
        t.bot().logs("cannot register the commands").await.says(fix);
        t.user(1).slash("/guess-my-number").await.public();
    }
    t.env.push(("HILO_TEST_SERVER", "123".into()));
    t.restart().await;
    t.bot().log().says("invite the bot there first");
}

#[tokio::test]
async fn a_registration_that_fails_for_a_while_is_made_up_for() {
    let mut t = Table::empty().await;
    t.discord.fail("PUT /applications", Fault::Status(503), 4);
    t.start().await;
    until(async || (!names(&t, None).is_empty()).then_some(())).await;
}

#[tokio::test]
async fn only_a_change_is_registered_and_an_entry_point_is_kept() {
    let mut t = Table::empty().await;
    let entry_point = json!({ "name": "launch", "description": "Play", "type": 4, "handler": 2 });
    t.discord.state().commands.insert(None, vec![entry_point]);
    t.start().await;
    t.restart().await;
    assert_eq!(t.calls("PUT /applications"), 1);
    outdate(&t);
    t.restart().await;
    assert_eq!(t.calls("PUT /applications"), 2);
    assert_eq!(
        hilo(&t, &["clear-commands"], &[("DISCORD_TOKEN", TOKEN)])
            .await
            .0,
        0
    );
    assert_eq!(names(&t, None), ["launch"]);

    t.env.push(("HILO_TEST_SERVER", SERVER.to_string()));
    t.restart().await;
    t.restart().await;
    assert_eq!(
        t.calls(&format!(
            "PUT /applications/{}/guilds",
            crate::stand_in::APPLICATION
        )),
        1
    );
}

#[tokio::test]
async fn check_and_run_say_that_an_endpoint_url_silences_the_bot() {
    let mut t = Table::for_gateway().await;
    let check = async |t: &Table| hilo(t, &["check"], &[("DISCORD_TOKEN", TOKEN)]).await.1;
    check(&t).await.lacks("Endpoint");
    t.discord.state().endpoint_url = Some("https://example.com/interactions".into());
    check(&t)
        .await
        .says("Interactions Endpoint URL")
        .says("Clear it");
    t.start().await;
    t.bot()
        .log()
        .says("WARN the application has an Interactions Endpoint URL");
}
