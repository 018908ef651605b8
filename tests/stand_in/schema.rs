//! Checks request bodies against Discord's OpenAPI file, if `HILO_TEST_OPENAPI` names it.

use std::sync::LazyLock;

use jsonschema::Validator;
use serde_json::{Value, json};

use super::limits::Checked;

const ROUTES: [(&str, &str); 9] = [
    (
        "POST",
        "/interactions/{interaction_id}/{interaction_token}/callback",
    ),
    ("POST", "/webhooks/{webhook_id}/{webhook_token}"),
    (
        "PATCH",
        "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
    ),
    (
        "PATCH",
        "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}",
    ),
    ("PUT", "/applications/{application_id}/commands"),
    (
        "PUT",
        "/applications/{application_id}/guilds/{guild_id}/commands",
    ),
    ("PATCH", "/applications/@me"),
    ("POST", "/channels/{channel_id}/messages"),
    ("PATCH", "/channels/{channel_id}/messages/{message_id}"),
];

static VALIDATORS: LazyLock<Option<[Validator; 9]>> = LazyLock::new(|| {
    let file = std::fs::read(std::env::var_os("HILO_TEST_OPENAPI")?).expect("the OpenAPI file");
    let mut api: Value = serde_json::from_slice(&file).unwrap();
    // The one place where the file and the documentation disagree. The documentation says string.
    let command = &mut api["components"]["schemas"]["ApplicationCommandUpdateRequest"];
    command["properties"]["default_member_permissions"] =
        json!({ "type": ["string", "null"], "pattern": "^[0-9]+$" });
    Some(ROUTES.map(|(method, path)| {
        let body = &api["paths"][path][method.to_lowercase()]["requestBody"];
        let schema = &body["content"]["application/json"]["schema"];
        assert!(schema.is_object(), "no schema for {method} {path}");
        jsonschema::validator_for(&json!({ "allOf": [schema], "components": api["components"] }))
            .unwrap()
    }))
});

/// Compiles the schemas now, and not within some interaction's 3 s.
pub fn prepare() {
    LazyLock::force(&VALIDATORS);
}

pub fn check(method: &str, path: &str, body: &Value) -> Checked {
    let Some(validators) = &*VALIDATORS else {
        return Ok(());
    };
    let fits = |template: &str| {
        let same = |(pattern, part): (&str, &str)| pattern == part || pattern.starts_with('{');
        template.split('/').count() == path.split('/').count()
            && template.split('/').zip(path.split('/')).all(same)
    };
    let route = ROUTES
        .iter()
        .position(|&(known, template)| known == method && fits(template));
    let validator = &validators[route.ok_or("this route takes no body")?];
    validator
        .validate(body)
        .map_err(|error| format!("OpenAPI, at {}: {error}", error.instance_path()))
}
