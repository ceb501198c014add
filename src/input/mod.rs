//! Deserializes a JSON request body, reporting every validation error and not only the first.
//!
//! Serde stops at its first error. So the invalid value is recorded and removed, and
//! the rest is parsed again.

mod errors;
mod hints;
mod messages;
mod overlay;
mod schema;

use std::collections::HashMap;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

use crate::model::Secret;
use errors::MAX_ERRORS;
use messages::{explain, value_in_other_case};

pub use errors::{FieldError, ValidationErrors, below};
pub use hints::nearest;
pub use overlay::{is_set, overlay};
pub use schema::{describe_enum, describe_text};
pub(crate) use schema::{enum_schema, text_schema};

const MAX_DEPTH: usize = 32;
/// This limit covers all passes over one body, so a large one has only its first errors listed.
const MAX_BYTES_READ: usize = 1024 * 1024;

/// These fields hold the tenant's own maps, whose values are kept even if empty or padded.
const VERBATIM: [&str; 3] = ["labels", "substitutions", "marketplaceBrand"];
/// The field that holds a YAML file, whose first line must keep its indentation.
const EMBEDDED_FILE: &str = "kubeconfig";

/// Reads `body` leniently: strings are trimmed, and `null` or `""` means not set.
///
/// The result lacks the invalid values. A type whose required fields are `Option`s, checked with
/// [`ValidationErrors::require`], therefore has all of its errors listed at once.
pub fn read<T: DeserializeOwned>(
    mut body: Value,
) -> Result<(T, ValidationErrors), ValidationErrors> {
    if !body.is_object() {
        return Err(ValidationErrors::one("", "the body must be a JSON object"));
    }
    tidy(&mut body, false, 0)
        .map_err(|(pointer, detail)| ValidationErrors::one(&pointer, detail))?;
    let mut errors = ValidationErrors::default();
    let mut cut_items = HashMap::new();
    let readings = (MAX_BYTES_READ / body.to_string().len()).clamp(1, 2 * MAX_ERRORS);
    for reading in 1..=readings {
        let error = match serde_path_to_error::deserialize(&body) {
            Ok(value) => return Ok((value, errors)),
            Err(error) => error,
        };
        let path: Vec<&Segment> = error.path().iter().collect();
        let message = error.inner().to_string();
        if reading < readings
            && let Some(clean) = value_in_other_case(&message)
            && let Some(Value::String(typed)) = value_at(&mut body, &path)
        {
            *typed = clean.into();
            continue;
        }
        let pointer = cut(&mut body, &path, &mut cut_items);
        let (pointer, detail) = explain(pointer, &message);
        errors.add(&pointer, detail);
        if path.is_empty() {
            break;
        }
    }
    Err(errors)
}

/// Reads the part of a body that is at `pointer`, and adds what is wrong with it to `errors`.
pub fn read_at<T: DeserializeOwned>(
    part: Value,
    pointer: &str,
    errors: &mut ValidationErrors,
) -> Option<T> {
    if !part.is_object() {
        errors.add(pointer, "must be an object");
        return None;
    }
    // Each part may be read many times, so a body with many bad ones must not be read to its end.
    if errors.is_full() {
        return None;
    }
    let (value, found) = match read(part) {
        Ok((value, found)) => (Some(value), found),
        Err(found) => (None, found),
    };
    for error in found.into_list() {
        errors.add(&format!("{pointer}{}", error.pointer), error.detail);
    }
    value
}

/// Checks a required credential that will travel in an HTTP header.
pub fn header_token(
    pointer: &str,
    given: &Option<Secret>,
    errors: &mut ValidationErrors,
) -> Option<Secret> {
    let token = errors.require(pointer, given.clone())?;
    let plain = Some(token).filter(Secret::is_token);
    errors.check(
        pointer,
        plain.ok_or("must be at most 512 ASCII characters, with no spaces inside"),
    )
}

fn tidy(value: &mut Value, verbatim: bool, depth: usize) -> Result<(), (String, String)> {
    let refuse = |detail: &str| Err((String::new(), detail.to_owned()));
    let inside = |key: &str, (rest, detail): (String, String)| (below("", key) + &rest, detail);
    match value {
        _ if depth > MAX_DEPTH => return refuse("is nested more than 32 levels deep"),
        Value::String(text) if text.contains('\0') => {
            return refuse("must not hold a NUL character");
        }
        Value::String(text) if !verbatim => *text = text.trim_matches(is_padding).to_owned(),
        // JSON has one kind of number, and some programs write every one with a fraction.
        Value::Number(number) if !verbatim && number.is_f64() => {
            let digits = number.to_string();
            if let Some(Ok(whole)) = digits.strip_suffix(".0").map(str::parse::<i64>) {
                *number = whole.into();
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter_mut().enumerate() {
                tidy(item, verbatim, depth + 1).map_err(|e| inside(&index.to_string(), e))?;
            }
        }
        Value::Object(fields) => {
            for (key, field) in fields.iter_mut() {
                if key.contains('\0') {
                    return refuse("must not have a name with a NUL character");
                }
                let verbatim = verbatim || is_verbatim(key, field);
                tidy(field, verbatim, depth + 1).map_err(|e| inside(key, e))?;
            }
            fields.retain(|_, field| verbatim || !(field.is_null() || *field == ""));
        }
        _ => {}
    }
    Ok(())
}

fn is_verbatim(key: &str, field: &Value) -> bool {
    match field {
        Value::Object(_) => VERBATIM.contains(&key),
        Value::String(text) => key == EMBEDDED_FILE && !text.trim().is_empty(),
        _ => false,
    }
}

/// White space, or one of the zero-width marks that come along when text is copied.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

fn value_at<'a>(body: &'a mut Value, path: &[&Segment]) -> Option<&'a mut Value> {
    path.iter().try_fold(body, |value, segment| match segment {
        Segment::Seq { index } => value.get_mut(index),
        Segment::Map { key } => value.get_mut(key),
        Segment::Enum { .. } | Segment::Unknown => None,
    })
}

/// Removes the value at `path`, and returns its pointer in the body as it was sent.
fn cut(body: &mut Value, path: &[&Segment], cut_items: &mut HashMap<String, usize>) -> String {
    let (mut sent, mut current) = (String::new(), String::new());
    for (position, segment) in path.iter().enumerate() {
        let parent = body
            .pointer_mut(&current)
            .filter(|_| position + 1 == path.len());
        match segment {
            Segment::Seq { index } => {
                // Errors come in document order, so every item removed so far preceded this one.
                let cut_before = cut_items.entry(sent.clone()).or_default();
                sent = format!("{sent}/{}", index + *cut_before);
                current = format!("{current}/{index}");
                if let Some(Value::Array(items)) = parent {
                    items.remove(*index);
                    *cut_before += 1;
                }
            }
            Segment::Map { key } | Segment::Enum { variant: key } => {
                sent = below(&sent, key);
                current = below(&current, key);
                if let Some(Value::Object(fields)) = parent {
                    fields.remove(key);
                }
            }
            Segment::Unknown => break,
        }
    }
    sent
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;
    use serde_json::json;

    use super::*;

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        name: Option<String>,
        count: Option<u32>,
        ports: Option<Vec<u16>>,
        labels: Option<HashMap<String, String>>,
    }

    #[test]
    fn every_fault_is_listed_where_it_was_sent() {
        let body = json!({"cuont": 1, "count": "3", "name": "x", "ports": [-1, 80, "a", 443]});
        let (sample, errors) = read::<Sample>(body).unwrap();
        let listed = errors.into_list();
        let listed: Vec<_> = listed.iter().map(|f| (&*f.pointer, &*f.detail)).collect();
        assert_eq!(
            listed,
            [
                ("/count", "must be a whole number, without quotes"),
                ("/cuont", "is not a known field; did you mean `count`?"),
                ("/ports/0", "must be a whole number that is not negative"),
                ("/ports/2", "must be a whole number"),
            ]
        );
        assert_eq!((sample.count, sample.ports), (None, Some(vec![80, 443])));
    }

    #[test]
    fn blanks_mean_not_set_except_in_the_tenants_own_maps() {
        let body = json!({"name": " \r\n", "count": null, "labels": {"a": "", "b": " x "}});
        let (sample, errors) = read::<Sample>(body).unwrap();
        assert!(errors.is_empty());
        assert_eq!(sample.name, None);
        let labels = sample.labels.unwrap();
        assert_eq!((&*labels["a"], &*labels["b"]), ("", " x "));
    }

    #[test]
    fn what_postgres_cannot_store_is_refused_at_its_place() {
        let errors = read::<Sample>(json!({"labels": {"a/b": "x\0"}})).unwrap_err();
        assert_eq!(errors.into_list()[0].pointer, "/labels/a~1b");
    }
}
