//! Prints the replies that need no view of their own: a list as a table, and an object as lines.

use anyhow::Result;
use serde_json::Value;

use super::output::{Format, local_time, say, table};
use super::wire::Text;

impl Format {
    /// Each column has a heading, and the path of its value in an item, such as `quota/servers`.
    pub fn rows<const COLUMNS: usize>(
        self,
        items: impl Into<Value>,
        columns: [(&str, &str); COLUMNS],
    ) -> Result<()> {
        let row = |item: &Value| {
            columns.map(|(_, path)| cell(item.pointer(&format!("/{path}")).unwrap_or(&Value::Null)))
        };
        self.show(&items.into(), |items: Vec<Value>| {
            table(columns.map(|(heading, _)| heading), items.iter().map(row))
        })
    }

    pub fn record(self, record: &Value) -> Result<()> {
        let line = |(name, value): (&String, &Value)| format!("{name}: {}\n", cell(value));
        self.show(record, |fields: serde_json::Map<_, _>| {
            fields.iter().map(line).collect()
        })
    }

    /// A YAML document: as it is, or as JSON.
    pub fn document(self, yaml: &str) -> Result<()> {
        match self {
            Self::Json => say(format_args!("{:#}", serde_saphyr::from_str::<Value>(yaml)?)),
            Self::Text => say(yaml.trim_end()),
        }
    }
}

pub fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => match text.parse() {
            Ok(time) => local_time(time),
            Err(_) => Text::from(text.clone()).to_string(),
        },
        Value::Array(items) if !items.is_empty() => {
            Vec::from_iter(items.iter().map(cell)).join(",")
        }
        Value::Object(fields) if !fields.is_empty() => {
            let pairs = fields
                .iter()
                .map(|(name, value)| format!("{name}={}", cell(value)));
            Vec::from_iter(pairs).join(",")
        }
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        _ => "-".into(),
    }
}
