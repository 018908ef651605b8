//! What each setting is called, and what a wrong name was probably meant to be.

/// A setting's key in the file, and its variable.
type Names = (&'static str, &'static str);

pub const NAMES: [Names; 12] = [
    ("token", "DISCORD_TOKEN"),
    ("test_server", "HILO_TEST_SERVER"),
    ("database_url", "HILO_DATABASE_URL"),
    ("idle_timeout", "HILO_IDLE_TIMEOUT"),
    ("rate_limit", "HILO_RATE_LIMIT"),
    ("shards", "HILO_SHARDS"),
    ("listen", "HILO_LISTEN"),
    ("log_level", "HILO_LOG_LEVEL"),
    ("log_format", "HILO_LOG_FORMAT"),
    ("discord_api_url", "HILO_DISCORD_API_URL"),
    ("chat", "HILO_CHAT"),
    ("endpoint", "HILO_ENDPOINT"),
];

/// So many of the [`NAMES`] are those of release 0.1.0. Only a slip for one of them stops the start,
/// since an environment that was good then has to stay so: `HILO_PORT` is close to `HILO_CHAT`.
const FIRST_NAMES: usize = 10;

/// The variables that name a file with a setting's value in it, as containers hand secrets over.
pub const FROM_FILE: [Names; 2] = [
    ("token", "DISCORD_TOKEN_FILE"),
    ("database_url", "HILO_DATABASE_URL_FILE"),
];

pub fn key_of(variable: &str) -> Option<&'static str> {
    NAMES
        .iter()
        .find(|names| names.1 == variable)
        .map(|names| names.0)
}

/// The setting that `name` is, or is a slip for.
fn nearest(name: &str) -> Option<Names> {
    nearest_of(&NAMES, name, 3)
}

/// The same among the settings of release 0.1.0.
pub fn nearest_first(name: &str) -> Option<Names> {
    nearest_of(&NAMES[..FIRST_NAMES], name, 3)
}

/// The variable of a later setting, if `name` is one letter off it.
pub fn nearest_later(name: &str) -> Option<&'static str> {
    let variable = nearest_of(&NAMES[FIRST_NAMES..], name, 1)?.1;
    (variable != name && name.to_uppercase().starts_with("HILO")).then_some(variable)
}

fn nearest_of(all: &[Names], name: &str, most: usize) -> Option<Names> {
    let lower = name.to_lowercase();
    let distance = |known: &str| strsim::damerau_levenshtein(&lower, &known.to_lowercase());
    let distances = all
        .iter()
        .map(|&names| (distance(names.0).min(distance(names.1)), names));
    distances
        .min()
        .filter(|&(distance, _)| distance <= most)
        .map(|(_, names)| names)
}

/// The variable of [`FROM_FILE`] that `name` is a slip for.
pub fn nearest_file(name: &str) -> Option<&'static str> {
    let is_near = |known: &&str| (1..=2).contains(&strsim::damerau_levenshtein(name, known));
    FROM_FILE
        .map(|(_, variable)| variable)
        .into_iter()
        .find(is_near)
}

/// Names the setting that was probably meant. `spell` picks its key or its variable.
pub fn unknown(name: &str, spell: fn(Names) -> &'static str) -> String {
    match nearest_file(name).or(nearest(name).map(spell)) {
        Some(meant) => format!("unknown setting `{name}`; did you mean `{meant}`?"),
        None => {
            // Anything long may be a token in the wrong place.
            let name = if name.len() <= 20 {
                format!(" {name:?}")
            } else {
                String::new()
            };
            format!(
                "unknown setting{name}; the settings are {}",
                NAMES.map(spell).join(", ")
            )
        }
    }
}
