//! A taint as requests and replies have it, on a pool or on an existing host.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::input::ValidationErrors;
use crate::model::{Taint, TaintEffect, check_key_and_value};

const MAX_TAINTS: usize = 16;
/// Kubernetes sets and removes such taints by a node's condition.
const RESERVED_PREFIXES: [&str; 2] = ["node.kubernetes.io/", "node.cloudprovider.kubernetes.io/"];

/// Keeps pods off a node unless they tolerate it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Taint)]
pub struct TaintField {
    key: String,
    #[serde(default)]
    value: String,
    effect: TaintEffect,
}

impl From<TaintField> for Taint {
    fn from(TaintField { key, value, effect }: TaintField) -> Self {
        Self { key, value, effect }
    }
}

impl From<Taint> for TaintField {
    fn from(Taint { key, value, effect }: Taint) -> Self {
        Self { key, value, effect }
    }
}

/// `pointer` is that of the list.
pub fn check_taints(
    given: &[TaintField],
    pointer: &str,
    errors: &mut ValidationErrors,
) -> Vec<Taint> {
    errors.at_most(pointer, given.len(), MAX_TAINTS);
    let mut taints: Vec<Taint> = Vec::new();
    for (index, field) in given.iter().enumerate().take(MAX_TAINTS) {
        let (at, taint) = (format!("{pointer}/{index}"), Taint::from(field.clone()));
        errors.check(&at, check_key_and_value("taint", &taint.key, &taint.value));
        if RESERVED_PREFIXES.iter().any(|it| taint.key.starts_with(it)) {
            errors.add(
                &at,
                "has a key that Kubernetes keeps for a node's condition",
            );
        } else if taints.iter().any(|earlier| earlier.is_like(&taint)) {
            errors.add(&at, "has the key and the effect of an earlier taint");
        }
        taints.push(taint);
    }
    taints
}
