//! Rewrites serde's messages in the API's terms. They omit the invalid value, which may be a secret.

use super::below;
use super::hints::field_meant;
use crate::model::{code_point, is_visible};

const WHOLE_NUMBER: &str = "must be a whole number";
const IPV4_ADDRESS: &str =
    "must be one IPv4 address such as 192.0.2.11, with no prefix length, port or leading zeros";

/// Returns the pointer and the detail for the error that serde reports at `pointer`.
pub fn explain(pointer: String, message: &str) -> (String, String) {
    if let Some(field) = message.strip_prefix("missing field ") {
        return (
            below(&pointer, field.trim_matches('`')),
            "is required".into(),
        );
    }
    let (found, expected) = message.rsplit_once(", expected ").unwrap_or((message, ""));
    let names: Vec<_> = quoted_names(expected).collect();
    let detail = if let Some(field) = found.strip_prefix("unknown field ") {
        unknown_field(field.trim_matches('`'), &names)
    } else if let Some(value) = found.strip_prefix("unknown variant ") {
        unknown_value(value.trim_matches('`'), &names)
    } else if found.starts_with("invalid ") && !expected.is_empty() {
        wrong_type(found, expected)
    } else if message == "invalid IPv4 address syntax" {
        IPV4_ADDRESS.into()
    } else if message.starts_with("UUID parsing failed") {
        "must be an id as Landfall gave it, which is a UUID".into()
    } else {
        message.into()
    };
    (pointer, detail)
}

/// Adds a field's own `bounds`, such as "from 1 to 4094", to an error that asks for a whole number.
pub fn with_bounds(detail: &str, bounds: &str) -> String {
    match detail.strip_prefix(WHOLE_NUMBER) {
        Some(form) if form.starts_with(',') => format!("{WHOLE_NUMBER} {bounds}{form}"),
        Some(_) => format!("{WHOLE_NUMBER} {bounds}"),
        None => detail.into(),
    }
}

/// The known value that serde's `message` refuses only because of its letter case.
pub fn value_in_other_case(message: &str) -> Option<&str> {
    let (found, expected) = message.rsplit_once(", expected ")?;
    let value = found.strip_prefix("unknown variant ")?.trim_matches('`');
    quoted_names(expected).find(|name| name.eq_ignore_ascii_case(value))
}

fn quoted_names(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

fn unknown_field(field: &str, known: &[&str]) -> String {
    let mut detail = String::from("is not a known field");
    if let Some(hidden) = field.chars().take(256).find(|c| !is_visible(*c)) {
        detail += &format!(": its name holds {}", code_point(hidden));
    }
    if let Some(name) = field_meant(field, known) {
        detail += &format!("; did you mean `{name}`?");
    }
    detail
}

fn unknown_value(value: &str, known: &[&str]) -> String {
    let value: String = value.chars().take(64).collect();
    format!(
        "`{value}` is not supported; use one of `{}`",
        known.join("`, `")
    )
}

fn wrong_type(found: &str, expected: &str) -> String {
    // YAML reads `name: value` as one string if the space is a no-break space.
    if found.contains(":\\u{a0}") {
        return "has a no-break space (U+00A0) after a colon; type an ordinary space".into();
    }
    let wanted = match expected {
        "u8" | "u16" | "u32" | "u64" | "usize" | "i32" | "i64" => {
            return format!("{WHOLE_NUMBER}{}", what_the_number_lacks(found, expected));
        }
        "IPv4 address" => return IPV4_ADDRESS.into(),
        "f64" => "a number such as 1.5, without quotes",
        "a boolean" => "true or false, without quotes",
        "a sequence" => "a list",
        "a string" | "string or map" => "a string, in quotes",
        "a map" => "an object",
        other if other.starts_with("struct ") => "an object",
        other => other,
    };
    format!("must be {wanted}")
}

/// The hint omits the limits of the Rust type, since the field has its own.
fn what_the_number_lacks(found: &str, expected: &str) -> &'static str {
    if let Some(number) = found.strip_prefix("invalid value: integer `") {
        return match number.starts_with('-') && expected.starts_with('u') {
            true => " that is not negative",
            false => " with fewer digits",
        };
    }
    let text = found
        .strip_prefix("invalid type: string \"")
        .unwrap_or_default();
    let text = text.trim_end_matches('"');
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    match after_digits {
        _ if after_digits == text => "",
        "" if text.len() > 1 && text.starts_with('0') => ", without quotes or a leading zero",
        "" => ", without quotes",
        _ => ", without quotes, a unit or separators",
    }
}
