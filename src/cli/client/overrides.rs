//! `--set`, which overrides one field of a request file.

use std::str::FromStr;

use anyhow::{Context, Result};
use serde_json::Value;

/// Maps of text, whose names may have dots.
const TEXT_MAPS: [&str; 2] = ["labels", "substitutions"];

#[derive(Clone)]
pub struct Override {
    path: String,
    text: String,
}

impl FromStr for Override {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let (path, text) = typed
            .split_once('=')
            .ok_or("must be such as workerCount=3")?;
        Ok(Self {
            path: path.trim().into(),
            text: text.into(),
        })
    }
}

impl Override {
    pub fn apply_to(&self, request: &mut Value) -> Result<()> {
        let in_text_map = self
            .path
            .split_once('.')
            .filter(|(map, _)| TEXT_MAPS.contains(map));
        let mut field = request;
        for name in self.path.splitn(in_text_map.map_or(usize::MAX, |_| 2), '.') {
            let found = match field {
                Value::Array(items) => name
                    .parse()
                    .ok()
                    .and_then(|index: usize| items.get_mut(index)),
                object @ (Value::Object(_) | Value::Null) => Some(&mut object[name]),
                _ => None,
            };
            field = found.with_context(|| {
                format!("--set {}: the file has no place for `{name}`", self.path)
            })?;
        }
        // So `gitopsTag=1.20` stays text if the file has text there.
        let stays_text = in_text_map.is_some() || field.is_string() && self.text != "null";
        let as_json = serde_json::from_str(&self.text)
            .ok()
            .filter(|_| !stays_text);
        *field = as_json.unwrap_or_else(|| self.text.clone().into());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_value_is_json_unless_its_place_holds_text() {
        let mut request =
            json!({"gitopsTag": "v1", "orgName": "A", "regions": [{"workerCount": 1}]});
        for typed in [
            "gitopsTag=1.20",
            "orgName=null",
            "regions.0.workerCount=3",
            "labels.a.example/pr=42",
            "backups.schedule=0 3 * * *",
        ] {
            typed
                .parse::<Override>()
                .unwrap()
                .apply_to(&mut request)
                .unwrap();
        }
        let expected = json!({
            "gitopsTag": "1.20", "orgName": null, "regions": [{"workerCount": 3}],
            "labels": {"a.example/pr": "42"}, "backups": {"schedule": "0 3 * * *"},
        });
        assert_eq!(request, expected);
        for typed in ["regions.1.workerCount=3", "gitopsTag.name=x"] {
            assert!(
                typed
                    .parse::<Override>()
                    .unwrap()
                    .apply_to(&mut request)
                    .is_err()
            );
        }
    }
}
