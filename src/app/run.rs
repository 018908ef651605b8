//! `hilo run`: puts the parts together, and takes them apart on a signal.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use rand::rngs::StdRng;
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use super::ExitError;
use super::system::{listen, on_signal};
use crate::bot::{Activity, Backlog, Bot, Chat, Dispatcher, Names, Router, chat, live_board};
use crate::clock::Clock;
use crate::discord::endpoint::{Endpoint, PATH};
use crate::discord::gateway::Gateway;
use crate::discord::{self, Registration, Rest};
use crate::i18n::{Language, Languages};
use crate::ops::metrics::Metrics;
use crate::ops::{logging, server};
use crate::sessions::Sessions;
use crate::settings::Settings;
use crate::store::Store;
use crate::{commands, games, jobs};

/// What the bot is given and does not make for itself, so that a test can give it others.
pub struct Parts {
    pub router: Router,
    pub languages: Languages,
    pub clock: Clock,
    pub rng: StdRng,
}

pub async fn run(settings: Settings) -> Result<(), ExitError> {
    logging::start(settings.log_level, settings.json_logs);
    settings
        .warnings
        .iter()
        .for_each(|warning| warn!("{warning}"));
    let stop =
        on_signal().map_err(|error| ExitError::Failed(format!("cannot catch signals: {error}")))?;
    let parts = Parts {
        router: Router::new(games::ALL, commands::ALL),
        languages: Languages::new(Language::load),
        clock: Clock::system(),
        rng: rand::make_rng(),
    };
    serve(&settings, parts, &stop).await?;
    info!("stopped");
    Ok(())
}

/// Runs the bot until `stop` is cancelled, and then until what was received is answered.
pub async fn serve(
    settings: &Settings,
    parts: Parts,
    stop: &CancellationToken,
) -> Result<(), ExitError> {
    let metrics = Arc::new(Metrics::new());
    let opening = Store::open(&settings.database, metrics.store_seconds.clone());
    let Some(store) = stop.run_until_cancelled(opening).await else {
        return Ok(());
    };
    let store = Arc::new(store.map_err(|error| ExitError::database(&settings.database, &error))?);
    info!(
        "Hilo {} keeps its games in the {}",
        env!("CARGO_PKG_VERSION"),
        settings.database
    );
    info!("the token is from {}", settings.token_place);

    let loaders = games::ALL.iter().map(|game| game.state.load).collect();
    let sessions = Arc::new(Sessions::new(
        Arc::clone(&store),
        loaders,
        settings.idle_timeout,
    ));
    let monitored = server::Monitored {
        metrics,
        sessions,
        store,
    };
    if let Some(address) = settings.listen {
        let (listener, address) = listen(address)?;
        info!("/healthz and /metrics are at http://{address}");
        tokio::spawn(server::serve(listener, monitored.clone()));
    }

    let served = connect(settings, parts, monitored.clone(), stop).await;
    let _ = tokio::time::timeout(Duration::from_millis(400), monitored.store.close()).await;
    served
}

/// Registers the commands, and then takes interactions and runs jobs.
async fn connect(
    settings: &Settings,
    Parts {
        router,
        languages,
        clock,
        rng,
    }: Parts,
    server::Monitored {
        metrics,
        sessions,
        store,
    }: server::Monitored,
    stop: &CancellationToken,
) -> Result<(), ExitError> {
    let (origin, token) = (&settings.discord_api_url, &settings.token);
    let rest = Rest::new(
        origin,
        token,
        Arc::clone(&metrics),
        Some(Arc::clone(&store)),
    );
    let introduced = stop
        .run_until_cancelled(discord::introduce(&rest, settings.portal_settings()))
        .await;
    let Some(application) = introduced.transpose()? else {
        return Ok(());
    };
    let (names, backlog) = (Names::new(Arc::clone(&store)), Backlog::default());
    let (rng, me) = (rng.into(), application.bot());
    let bot = Arc::new(Bot {
        router,
        rest,
        sessions,
        store,
        names,
        backlog,
        chat: Chat::new(settings.chat && application.may_read_messages()),
        activity: Activity::new(),
        metrics,
        clock,
        rng,
        languages,
        me,
    });

    let commands = bot
        .router
        .commands()
        .map(|command| command.definition())
        .collect();
    let registration = Registration::new(
        &bot.rest,
        &application,
        settings.test_server,
        commands,
        bot.languages.load,
    );
    let Some(retries) = stop.run_until_cancelled(registration.start()).await else {
        return Ok(());
    };

    // Not before it can answer, so that a proxy turns to another process meanwhile.
    let endpoint = settings.endpoint.map(listen).transpose()?;
    let dispatcher = Arc::new(Dispatcher::new(Arc::clone(&bot), settings.rate_limit));
    let jobs = jobs::Runner {
        store: Arc::clone(&bot.store),
        clock: bot.clock.clone(),
        context: Arc::clone(&bot),
        kinds: bot
            .router
            .commands()
            .flat_map(|command| command.jobs())
            .copied()
            .chain([&live_board::EndJob as _])
            .collect(),
    };
    dispatcher.tasks.spawn(jobs.run(stop.clone()));

    let leases = endpoint.is_some().then_some(&*bot.store);
    if let Some((listener, address)) = endpoint {
        let endpoint = Endpoint::new(
            application.public_key(),
            dispatcher.clone(),
            bot.clock.clone(),
        );
        dispatcher.tasks.spawn(endpoint.run(listener, stop.clone()));
        bot.metrics.endpoint_open.set(1);
        info!("taking interactions at http://{address}{PATH}");
    }
    let (shards, receiver) = (settings.shards.clone(), dispatcher.clone());
    let gateway = Gateway {
        rest: &bot.rest,
        token,
        shards,
        receiver,
        leases,
    };
    let needs_gateway = settings.endpoint.is_none() || bot.chat.is_on();
    let ended = tokio::select! {
        ended = gateway.run(stop), if needs_gateway => ended,
        () = stop.cancelled(), if !needs_gateway => Ok(()),
        (_, never) = futures_util::future::join(retries, sweep(&bot)) => match never {},
        never = chat::watch(&bot) => match never {},
    };
    stop.cancel();
    dispatcher.drain().await;
    Ok(ended?)
}

async fn sweep(bot: &Bot) -> Infallible {
    loop {
        tokio::time::sleep(bot.sessions.idle_timeout.min(Duration::from_secs(5))).await;
        bot.names.sweep();
        if let Err(error) = bot.sessions.sweep(bot.clock.now()).await {
            warn!("cannot delete expired games for now: {error}");
        }
    }
}
