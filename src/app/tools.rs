//! `hilo check` and `hilo clear-commands`.

use std::sync::Arc;

use super::Stop;
use crate::discord::{ENDPOINT_WARNING, Registration, Rest, SWITCH_WARNING, invite_link};
use crate::i18n::Language;
use crate::ops::metrics::Metrics;
use crate::settings::Settings;
use crate::store::{Schema, Store};

pub async fn check(settings: Settings) -> Result<(), Stop> {
    println!("Settings: ok, with the token from {}", settings.token_place);
    settings.warnings.iter().for_each(|warning| println!("Warning: {warning}"));
    let database = &settings.database;
    match Store::check(database).await.map_err(|error| Stop::database(database, &error))? {
        Schema::Ours => println!("Database: ok, {database}"),
        Schema::Empty => println!("Database: ok, {database} will be set up at the first start"),
    }
    let application = rest(&settings).application().await?;
    println!("Token: ok, for the application {:?}", application.name);
    if application.has_endpoint() {
        println!("Warning: {ENDPOINT_WARNING}");
    }
    if settings.chat && !application.may_read_messages() {
        println!("Warning: {SWITCH_WARNING}");
    }
    if !application.allows_user_install() {
        println!("User install is off in the Developer Portal, so commands work in servers only");
    }
    println!("Invite link: {}", invite_link(&application, settings.chat));
    Ok(())
}

pub async fn clear_commands(settings: Settings) -> Result<(), Stop> {
    let rest = rest(&settings);
    let (application, lang) = (rest.application().await?, Language::english());
    Registration::new(&rest, &application, settings.test_server, Vec::new(), &lang).send().await?;
    match settings.test_server {
        Some(server) => println!("Cleared the commands of test server {server}."),
        None => println!("Cleared the global commands."),
    }
    Ok(())
}

fn rest(settings: &Settings) -> Rest {
    Rest::new(&settings.discord_api_url, &settings.token, Arc::new(Metrics::new()), None)
}
