//! Label rules and selectors, which Hetzner took over from Kubernetes.

use std::collections::BTreeMap;

pub type Labels = BTreeMap<String, String>;

pub fn is_valid_value(value: &str) -> bool {
    value.is_empty() || value.len() <= 63 && is_word(value, "-_.")
}

pub fn is_valid_key(key: &str) -> bool {
    let name = match key.split_once('/') {
        Some((prefix, name)) if is_hostname(prefix) => name,
        _ => key,
    };
    !name.is_empty() && is_valid_value(name)
}

/// RFC 1123.
pub fn is_hostname(name: &str) -> bool {
    let is_label = |label: &str| label.len() <= 63 && is_word(label, "-");
    name.len() <= 253 && name.split('.').all(is_label)
}

/// Alphanumeric at both ends, with only the given marks inside.
fn is_word(text: &str, marks: &str) -> bool {
    let plain = |c: char| c.is_ascii_alphanumeric();
    text.starts_with(plain)
        && text.ends_with(plain)
        && text.chars().all(|c| plain(c) || marks.contains(c))
}

#[derive(Clone, Default)]
pub struct Selector(Vec<Term>);

#[derive(Clone)]
struct Term {
    key: String,
    /// `None` asks only that the key exists.
    values: Option<Vec<String>>,
    negated: bool,
}

impl Selector {
    pub fn parse(text: &str) -> Option<Self> {
        if text.trim().is_empty() {
            return Some(Self::default());
        }
        let mut in_set = false;
        let terms = text.split(|c| {
            in_set = (in_set || c == '(') && c != ')';
            c == ',' && !in_set
        });
        terms.map(Term::parse).collect::<Option<_>>().map(Self)
    }

    pub fn matches(&self, labels: &Labels) -> bool {
        self.matches_with(|key| labels.get(key).map(String::as_str))
    }

    pub fn matches_with<'a>(&self, lookup: impl Fn(&str) -> Option<&'a str>) -> bool {
        self.0.iter().all(|term| {
            let holds = lookup(&term.key).is_some_and(|value| {
                let values = term.values.as_ref();
                values.is_none_or(|values| values.iter().any(|v| v == value))
            });
            holds != term.negated
        })
    }
}

impl Term {
    fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let (key, values, negated) = if let Some((head, set)) = text.split_once('(') {
            let (key, operator) = head.trim_end().split_once(' ')?;
            let negated = match operator.trim() {
                "in" => false,
                "notin" => true,
                _ => return None,
            };
            (key, Some(set.strip_suffix(')')?), negated)
        } else if let Some((key, value)) = text.split_once("!=") {
            (key, Some(value), true)
        } else if let Some((key, value)) = text.split_once("==").or(text.split_once('=')) {
            (key, Some(value), false)
        } else if let Some(key) = text.strip_prefix('!') {
            (key, None, true)
        } else {
            (text, None, false)
        };
        let key = key.trim().to_owned();
        let values: Option<Vec<String>> =
            values.map(|list| list.split(',').map(|v| v.trim().to_owned()).collect());
        let valid = is_valid_key(&key) && values.iter().flatten().all(|v| is_valid_value(v));
        valid.then_some(Self {
            key,
            values,
            negated,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn selectors_cover_every_operator() {
        let labels = Labels::from([("a/b".into(), "1".into()), ("c".into(), String::new())]);
        let selects = |text| Selector::parse(text).unwrap().matches(&labels);
        for text in ["", "a/b=1", "a/b==1,c", "x!=1", "!x", "a/b in (2, 1),c="] {
            assert!(selects(text), "{text}");
        }
        for text in ["a/b=2", "a/b!=1", "x", "!c", "a/b notin (1,2)", "c,x"] {
            assert!(!selects(text), "{text}");
        }
        for text in ["a=b c", "a,", "a within (1)", "a in (1", "=1"] {
            assert!(Selector::parse(text).is_none(), "{text}");
        }
    }
}
