//! JSON values as text that YAML readers take, and back.

mod reading;

use serde_json::Value;

pub use reading::read_yaml;

/// Compact JSON that is also one line of YAML with the same meaning. YAML 1.1 refuses some
/// characters that JSON leaves bare, and reads others as line breaks.
pub fn to_json_line(value: &Value) -> String {
    let mut line = String::new();
    for c in value.to_string().chars() {
        match c {
            '\u{7f}'..='\u{9f}'
            | '\u{2028}'
            | '\u{2029}'
            | '\u{feff}'
            | '\u{fffe}'
            | '\u{ffff}' => {
                line += &format!("\\u{:04x}", u32::from(c));
            }
            _ => line.push(c),
        }
    }
    line
}

/// YAML for people to read, with no long line folded.
pub fn to_yaml(value: &Value) -> String {
    let options = serde_saphyr::ser_options! { folded_wrap_chars: usize::MAX };
    serde_saphyr::to_string_with_options(value, options).expect("JSON values are YAML values")
}
