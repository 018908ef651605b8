//! `hilo check`, `hilo clear-commands` and `hilo copy-database`.

use std::path::Path;
use std::sync::Arc;

use super::ExitError;
use crate::discord::{Registration, Rest};
use crate::i18n::Language;
use crate::ops::metrics::Metrics;
use crate::settings::Settings;
use crate::store::{self, CopyError, Location, Schema, Store};

pub async fn check(settings: Settings) -> Result<(), ExitError> {
    println!("Settings: ok, with the token from {}", settings.token_place);
    settings
        .warnings
        .iter()
        .for_each(|warning| println!("Warning: {warning}"));
    let database = &settings.database;
    match Store::check(database)
        .await
        .map_err(|error| ExitError::database(database, &error))?
    {
        Schema::Ours => println!("Database: ok, {database}"),
        Schema::Empty => println!("Database: ok, {database} will be set up at the first start"),
    }
    let application = rest(&settings).application().await?;
    println!("Token: ok, for the application {:?}", application.name);
    settings
        .portal_settings()
        .warnings(&application)
        .for_each(|warning| println!("Warning: {warning}"));
    if !application.allows_user_install() {
        println!("User install is off in the Developer Portal, so commands work in servers only");
    }
    println!(
        "Invite link: {}",
        settings.portal_settings().invite_link(&application)
    );
    Ok(())
}

pub async fn clear_commands(settings: Settings) -> Result<(), ExitError> {
    let rest = rest(&settings);
    let application = rest.application().await?;
    Registration::new(
        &rest,
        &application,
        settings.test_server,
        Vec::new(),
        Language::load,
    )
    .send()
    .await?;
    match settings.test_server {
        Some(server) => println!("Cleared the commands of test server {server}."),
        None => println!("Cleared the global commands."),
    }
    Ok(())
}

pub async fn copy_database(settings: Settings, to: &str) -> Result<(), ExitError> {
    let Some(target @ Location::Postgres(options)) = &Location::parse(to, Path::new("")) else {
        let form =
            "postgres://USER:PASSWORD@HOST/NAME, with any / ? # in the password percent-encoded";
        return Err(ExitError::Usage(format!("--to must be {form}")));
    };
    let source @ Location::Sqlite(path) = &settings.database else {
        let cause = "database_url (HILO_DATABASE_URL) has to name the SQLite file to copy from";
        return Err(ExitError::Misconfigured(cause.into()));
    };
    println!("Copying the {source} to the {target}");
    let copied = store::copy(path, options, |table, done, all| {
        println!("{table}: {done} of {all} rows")
    });
    copied.await.map_err(|error| match error {
        CopyError::Source(error) => ExitError::database(source, &error),
        CopyError::Target(error) => ExitError::database(target, &error),
        CopyError::Refused(cause) => {
            ExitError::Misconfigured(format!("nothing was copied: {cause}"))
        }
        CopyError::Failed(cause) => ExitError::Failed(format!("nothing was copied: {cause}")),
    })?;
    println!(
        "Done, and the counts agree. Set database_url (HILO_DATABASE_URL) to it, and start Hilo."
    );
    Ok(())
}

pub(super) fn rest(settings: &Settings) -> Rest {
    Rest::new(
        &settings.discord_api_url,
        &settings.token,
        Arc::new(Metrics::new()),
        None,
    )
}
