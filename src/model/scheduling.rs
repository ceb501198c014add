//! The labels and taints by which pods are steered to nodes, or kept off them.

use std::collections::BTreeMap;

use super::{checked_text, dotted_name};

/// Says which pool a Node belongs to.
pub const POOL_LABEL: &str = "landfall/pool";
/// Is on the Nodes that the cluster autoscaler has added.
pub const AUTOSCALED_LABEL: &str = "landfall/autoscaled";
/// k3s's own pods, and Cilium's, tolerate a taint with this key.
pub const CONTROL_PLANE_ROLE: &str = "node-role.kubernetes.io/control-plane";

const EFFECTS: [&str; 3] = ["NoSchedule", "PreferNoSchedule", "NoExecute"];

checked_text!(
    /// `NoSchedule`, `PreferNoSchedule` or `NoExecute`.
    TaintEffect,
    |text| match EFFECTS.iter().find(|effect| effect.eq_ignore_ascii_case(text)) {
        Some(effect) => Ok((*effect).into()),
        None => Err(format!("must be one of {}", EFFECTS.join(", "))),
    }
);

#[derive(Clone, Debug, PartialEq)]
pub struct Taint {
    pub key: String,
    pub value: String,
    pub effect: TaintEffect,
}

impl Taint {
    pub fn control_plane() -> Self {
        Self {
            key: CONTROL_PLANE_ROLE.into(),
            value: String::new(),
            effect: EFFECTS[0].parse().expect("it is an effect"),
        }
    }

    /// A node cannot have two taints that are alike.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.key, &self.effect) == (&other.key, &other.effect)
    }
}

/// The form that the kubelet takes.
impl std::fmt::Display for Taint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}={}:{}", self.key, self.value, self.effect)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scheduling {
    pub labels: BTreeMap<String, String>,
    pub taints: Vec<Taint>,
}

impl Scheduling {
    pub fn is_empty(&self) -> bool {
        self.labels.is_empty() && self.taints.is_empty()
    }

    /// Whether a pod without tolerations can run on such a node.
    pub fn admits_any_pod(&self) -> bool {
        (self.taints.iter()).all(|taint| &*taint.effect == "PreferNoSchedule")
    }

    /// The labels that a node may give itself. A kubelet that is given any other does not start.
    pub fn kubelet_labels(&self) -> impl Iterator<Item = (&String, &String)> {
        self.labels.iter().filter(|(key, _)| !is_restricted(key))
    }

    pub fn has_restricted_labels(&self) -> bool {
        self.labels.keys().any(|key| is_restricted(key))
    }

    /// Adds the labels and taints of `other`, each in place of any that is like it.
    pub fn extend(&mut self, other: &Self) {
        self.labels.extend(other.labels.clone());
        (self.taints).retain(|own| !other.taints.iter().any(|taint| taint.is_like(own)));
        self.taints.extend(other.taints.iter().cloned());
    }
}

fn is_restricted(label: &str) -> bool {
    let prefix = label.split_once('/').map_or("", |(prefix, _)| prefix);
    let is_under = |domain| prefix == domain || prefix.ends_with(&format!(".{domain}"));
    is_under("kubernetes.io") || is_under("k8s.io")
}

/// Checks a label, or a taint's key and value, by the API server's rules. `what` names it in the error.
pub fn check_key_and_value(what: &str, key: &str, value: &str) -> Result<(), String> {
    let is_word = |text: &str| {
        let edge = |c: char| c.is_ascii_alphanumeric();
        let inner = |c: char| edge(c) || "-_.".contains(c);
        text.len() <= 63
            && text.starts_with(edge)
            && text.ends_with(edge)
            && text.chars().all(inner)
    };
    let is_domain = |text: &str| dotted_name(text, 253).is_ok_and(|clean| clean == text);
    let word = "at most 63 letters, digits and inner `-`, `_` and `.`";
    let name = match key.split_once('/') {
        Some((prefix, name)) if is_domain(prefix) => name,
        Some(_) => {
            return Err(format!(
                "a {what}'s prefix must be a domain name in lower case"
            ));
        }
        None => key,
    };
    if !is_word(name) {
        return Err(format!("a {what}'s name must be {word}"));
    } else if !value.is_empty() && !is_word(value) {
        return Err(format!("a {what}'s value must be empty, or {word}"));
    }
    Ok(())
}
