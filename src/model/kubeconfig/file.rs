//! The structure of a kubeconfig: its lists of clusters, users and contexts.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use crate::model::{is_file_path, read_yaml};

const MAX_BYTES: usize = 1024 * 1024;
const MAX_DEPTH: usize = 16;
const MAX_VALUES: usize = 20_000;

pub struct File(Value);

/// A context's own settings, and the two entries that it names.
pub struct Context<'a> {
    pub settings: &'a Value,
    pub cluster: &'a Value,
    pub user: &'a Value,
}

impl File {
    pub fn read(text: &str) -> Result<Self, String> {
        if text.len() > MAX_BYTES {
            return Err(format!("must be at most {MAX_BYTES} bytes"));
        } else if is_file_path(text.trim()) {
            return Err("is a file's path; send the content of the file".into());
        }
        // What an alias repeats counts towards these limits.
        let options = serde_saphyr::options! {
            budget: serde_saphyr::budget! {
                max_depth: MAX_DEPTH,
                max_nodes: MAX_VALUES,
                max_total_scalar_bytes: 2 * MAX_BYTES,
            },
        };
        let file = read_yaml(text.as_bytes(), options)
            .map_err(|why| format!("must be one YAML document, but it {why}"))?;
        let is_base64 = |text: &str| BASE64_STANDARD.decode(text.replace(' ', "")).is_ok();
        if file.as_str().is_some_and(is_base64) {
            return Err("is not a kubeconfig; if it is one in base64, decode it first".into());
        }
        let kind = self::text(&file, "kind")?;
        if !file.is_object() || kind.is_some_and(|kind| !kind.eq_ignore_ascii_case("Config")) {
            return Err("is not a kubeconfig, which has fields such as `kind: Config`".into());
        }
        Ok(Self(file))
    }

    /// The context called `name`. The empty name means the current one.
    pub fn context(&self, name: &str) -> Result<Context<'_>, String> {
        let (name, named_by) = match name {
            "" => (text(&self.0, "current-context")?, "`current-context`"),
            name => (Some(name), "`kubeconfigContext`"),
        };
        let name = name.ok_or("has no `current-context`; set it, or give `kubeconfigContext`")?;
        let settings = self.named("context", name, named_by)?;
        let entry = |kind: &str| match text(settings, kind)? {
            Some(name) => self.named(kind, name, "the context"),
            None => Err(format!("has a context that names no `{kind}`")),
        };
        Ok(Context {
            settings,
            cluster: entry("cluster")?,
            user: entry("user")?,
        })
    }

    /// The settings of each of the file's clusters, users or contexts.
    pub fn bodies<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a Value> {
        self.entries(kind).iter().map(move |entry| &entry[kind])
    }

    fn entries(&self, kind: &str) -> &[Value] {
        let list = self.0[format!("{kind}s")].as_array();
        list.map_or(&[], Vec::as_slice)
    }

    fn named(&self, kind: &str, name: &str, named_by: &str) -> Result<&Value, String> {
        let has_name = |entry: &&Value| entry["name"].as_str().map(str::trim) == Some(name);
        let mut found = self.entries(kind).iter().filter(has_name);
        let count = match (found.next(), found.next()) {
            (Some(entry), None) => return Ok(&entry[kind]),
            (None, _) => "no entry",
            (Some(_), Some(_)) => "more than one entry",
        };
        Err(format!(
            "has {count} in `{kind}s` with the name that {named_by} gives"
        ))
    }
}

/// The text at `key`, unless it is absent or blank.
pub fn text<'a>(entry: &'a Value, key: &str) -> Result<Option<&'a str>, String> {
    match &entry[key] {
        Value::Null => Ok(None),
        Value::String(text) => Ok(Some(text.trim()).filter(|text| !text.is_empty())),
        _ => Err(format!("`{key}` must be a string, in quotes")),
    }
}

/// The same for a key whose value `kubectl config view` hides.
pub fn hidden_text<'a>(entry: &'a Value, key: &str) -> Result<Option<&'a str>, String> {
    match text(entry, key)? {
        Some("DATA+OMITTED" | "REDACTED") => Err(format!(
            "has only a placeholder for `{key}`; add `--raw` to `kubectl config view`"
        )),
        text => Ok(text),
    }
}
