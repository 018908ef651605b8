//! Reads JSON values. A value that is missing, or that has another type, counts as empty.

use serde_json::Value;

/// Returns the items of a JSON array, or no items if `value` is not an array.
pub fn items_of(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        _ => &[],
    }
}

/// Returns the text of a JSON string, or an empty text if `value` is not a string.
pub fn text_of(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Returns the id in a JSON string. Discord sends every id as a string of digits.
pub fn id_of(value: &Value) -> Option<u64> {
    text_of(value).parse().ok()
}

/// Returns whether `array` is a JSON array that contains `item`.
pub fn has_item(array: &Value, item: impl Into<Value>) -> bool {
    items_of(array).contains(&item.into())
}
