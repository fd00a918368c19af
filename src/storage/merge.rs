//! Three-way merge of JSON values.

use serde::Serialize;
use serde_json::Value;

/// Converts through text, because `serde_json::to_value` widens `0.8_f32` to `0.800000011920929`.
pub(super) fn to_json(value: &impl Serialize) -> serde_json::Result<Value> {
    serde_json::from_str(&serde_json::to_string(value)?)
}

/// Applies the difference between `before` and `after` to `target`.
///
/// Objects merge field by field. Any other value that differs, an array included, is replaced whole.
pub(super) fn apply_difference(target: &mut Value, before: &Value, after: &Value) {
    match (target, before, after) {
        _ if before == after => {}
        (Value::Object(target), Value::Object(before), Value::Object(after)) => {
            target.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
            for (key, new_value) in after {
                let old_value = before.get(key);
                if old_value != Some(new_value) {
                    let field = target.entry(key).or_insert(Value::Null);
                    match old_value {
                        Some(old_value) => apply_difference(field, old_value, new_value),
                        None => field.clone_from(new_value),
                    }
                }
            }
        }
        (target, ..) => target.clone_from(after),
    }
}
