//! `/help`.

use crate::stand_in::Place;
use crate::table::{Says, Table};

#[tokio::test]
async fn each_button_starts_its_game() {
    let t = Table::new().await;
    let alice = t.user(1);
    let help = alice.slash("/help").await.private();
    let starts = [
        ("Guess my number", "Is it 50?"),
        ("Three guesses", "three guesses"),
        ("Secret number", "Anyone can join · 5 tries each"),
        ("Daily", "12 tries left"),
        ("Duel", "challenges anyone"),
    ];
    assert_eq!(help.labels(), starts.map(|(label, _)| label));
    for (label, shows) in starts {
        let board = alice.click(&help, label).await.message();
        assert_eq!(board.says(shows).private_to.is_some(), label == "Daily");
    }
}

#[tokio::test]
async fn it_lists_only_what_works_where_it_is_asked() {
    let t = Table::new().await;
    t.host()
        .slash("/help")
        .await
        .private()
        .says("/contest")
        .says("/leaderboard");
    t.user(1)
        .slash("/help")
        .await
        .private()
        .says("/leaderboard")
        .lacks("/contest");
    for place in [Place::BotDm, Place::GroupDm] {
        let help = t
            .host()
            .with(|host| host.place = place)
            .slash("/help")
            .await
            .private();
        help.says("/duel")
            .says("/stats")
            .lacks("/contest")
            .lacks("/leaderboard");
    }
    let guest = t.host().with(|host| host.place = Place::ServerWithoutBot);
    guest.slash("/help").await.private().lacks("/contest");
}
