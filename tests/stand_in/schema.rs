//! Checks the bot's request bodies against Discord's OpenAPI file, which describes the REST API.
//! The checks run only if the environment variable `HILO_TEST_OPENAPI` holds the path of that file.

use std::sync::LazyLock;
use std::{env, fs};

use jsonschema::Validator;
use serde_json::{Value, json};

use super::limits::Checked;

/// The routes to which the bot may send a body. Each path is written as in the OpenAPI file.
const ROUTES_WITH_BODY: [&str; 9] = [
    "POST /interactions/{interaction_id}/{interaction_token}/callback",
    "POST /webhooks/{webhook_id}/{webhook_token}",
    "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original",
    "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}",
    "PUT /applications/{application_id}/commands",
    "PUT /applications/{application_id}/guilds/{guild_id}/commands",
    "PATCH /applications/@me",
    "POST /channels/{channel_id}/messages",
    "PATCH /channels/{channel_id}/messages/{message_id}",
];

/// The schema of each route, or `None` if `HILO_TEST_OPENAPI` is not set.
static SCHEMAS: LazyLock<Option<Vec<RouteSchema>>> = LazyLock::new(load_schemas);

/// The compiled schema for the request body of one route.
struct RouteSchema {
    method: &'static str,
    path_template: &'static str,
    validator: Validator,
}

impl RouteSchema {
    /// Compiles the schema for one of `ROUTES_WITH_BODY` from the OpenAPI file `api`.
    fn compile(api: &Value, route: &'static str) -> Self {
        let (method, path_template) = route.split_once(' ').unwrap();
        let operation = &api["paths"][path_template][method.to_lowercase()];
        let body_schema = &operation["requestBody"]["content"]["application/json"]["schema"];
        assert!(body_schema.is_object(), "no schema for {route}");

        // The body's schema refers to the shared schemas under `components`.
        let schema = json!({ "allOf": [body_schema], "components": api["components"] });
        Self {
            method,
            path_template,
            validator: jsonschema::validator_for(&schema).unwrap(),
        }
    }

    /// Returns whether a call goes to this route. A segment in braces matches any text.
    fn matches(&self, method: &str, path: &str) -> bool {
        let patterns: Vec<&str> = self.path_template.split('/').collect();
        let segments: Vec<&str> = path.split('/').collect();
        if method != self.method || patterns.len() != segments.len() {
            return false;
        }

        std::iter::zip(patterns, segments)
            .all(|(pattern, segment)| pattern == segment || pattern.starts_with('{'))
    }
}

/// Reads the OpenAPI file, and compiles the schemas. Returns `None` if no file is named.
fn load_schemas() -> Option<Vec<RouteSchema>> {
    let path = env::var_os("HILO_TEST_OPENAPI")?;
    let file = fs::read(path).expect("the OpenAPI file should be readable");
    let mut api: Value = serde_json::from_slice(&file).unwrap();

    // The OpenAPI file and Discord's documentation disagree about the type of
    // `default_member_permissions`. Use the type from the documentation, which is a string.
    let command = &mut api["components"]["schemas"]["ApplicationCommandUpdateRequest"];
    command["properties"]["default_member_permissions"] =
        json!({ "type": ["string", "null"], "pattern": "^[0-9]+$" });

    let schemas = ROUTES_WITH_BODY.map(|route| RouteSchema::compile(&api, route));
    Some(schemas.into())
}

/// Compiles the schemas before the first request. Compiling is slow, so during a request it could
/// use up the three seconds in which the bot must answer an interaction.
pub fn prepare() {
    LazyLock::force(&SCHEMAS);
}

/// Checks the body of a call against the schema of its route. Without an OpenAPI file, every body
/// passes.
pub fn check(method: &str, path: &str, body: &Value) -> Checked {
    let Some(schemas) = &*SCHEMAS else {
        return Ok(());
    };
    let Some(schema) = schemas.iter().find(|schema| schema.matches(method, path)) else {
        return Err("this route takes no body".to_owned());
    };

    schema
        .validator
        .validate(body)
        .map_err(|error| format!("OpenAPI, at {}: {error}", error.instance_path()))
}
