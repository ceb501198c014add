//! Scripted faults: which requests they strike, and what then happens.
//!
//! Every rule counts the requests it matches. When several are due on one request, the oldest
//! fires and the others stay due.

use std::{collections::BTreeMap, sync::Mutex};

use serde::Deserialize;
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::{call::Call, kubernetes, world::lock};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    project: String,
    /// An HTTP method, or `WRITE` for any but GET and HEAD.
    method: Option<String>,
    /// The whole path, where `*` stands for any text.
    path: Option<String>,
    /// Text that the query or the body must hold.
    contains: Option<String>,
    #[serde(default)]
    skip: usize,
    /// `null` means without end.
    #[serde(default = "once")]
    times: Option<usize>,
    effect: Effect,
}

fn once() -> Option<usize> {
    Some(1)
}

#[derive(Clone, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
pub enum Effect {
    Refuse {
        status: HttpStatus,
        code: Option<String>,
        message: Option<String>,
    },
    Delay {
        millis: u64,
    },
    DropReply {
        status: Option<HttpStatus>,
    },
    HoldReply,
    HoldRequest,
    FailAction(Failure),
}

#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Failure {
    pub code: String,
    pub message: String,
}

impl Default for Failure {
    fn default() -> Self {
        Self {
            code: "action_failed".into(),
            message: "Action failed".into(),
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "u16")]
pub struct HttpStatus(pub axum::http::StatusCode);

impl TryFrom<u16> for HttpStatus {
    type Error = String;

    fn try_from(status: u16) -> Result<Self, String> {
        let code = status.try_into().map(Self);
        code.map_err(|_| format!("{status} is not an HTTP status"))
    }
}

/// A rule firing on one request.
pub struct Strike {
    pub rule: u64,
    pub effect: Effect,
    /// Cancelled when the rule is removed.
    pub released: CancellationToken,
}

struct Armed {
    rule: Rule,
    matched: usize,
    struck: usize,
    /// Filled in only once the effect is in place, so a test that sees a held reply here knows
    /// that the request has acted.
    fired: Vec<Value>,
    released: CancellationToken,
}

#[derive(Default)]
pub struct Faults(Mutex<BTreeMap<u64, Armed>>);

impl Faults {
    pub fn add(&self, id: u64, rule: Rule) {
        let armed = Armed {
            rule,
            matched: 0,
            struck: 0,
            fired: Vec::new(),
            released: CancellationToken::new(),
        };
        lock(&self.0).insert(id, armed);
    }

    pub fn report(&self, id: u64) -> Option<Value> {
        let rules = lock(&self.0);
        let Armed { matched, fired, .. } = rules.get(&id)?;
        Some(json!({"id": id, "matched": matched, "fired": fired.len(), "requests": fired}))
    }

    /// Removes a rule and lets go of the requests it holds.
    pub fn remove(&self, id: u64) -> bool {
        let removed = lock(&self.0).remove(&id);
        removed.inspect(|armed| armed.released.cancel()).is_some()
    }

    pub fn strike(&self, project: &str, call: &Call) -> Option<Strike> {
        let mut strike = None;
        for (&id, armed) in lock(&self.0).iter_mut() {
            if !armed.rule.matches(project, call) {
                continue;
            }
            armed.matched += 1;
            let spent = armed.rule.times.is_some_and(|times| armed.struck >= times);
            if strike.is_none() && armed.matched > armed.rule.skip && !spent {
                armed.struck += 1;
                strike = Some(Strike {
                    rule: id,
                    effect: armed.rule.effect.clone(),
                    released: armed.released.clone(),
                });
            }
        }
        strike
    }

    pub fn fired(&self, id: u64, request: Value) {
        if let Some(armed) = lock(&self.0).get_mut(&id) {
            armed.fired.push(request);
        }
    }
}

impl Rule {
    fn matches(&self, project: &str, call: &Call) -> bool {
        let method = |method: &str| {
            method.eq_ignore_ascii_case(call.method.as_str())
                || method.eq_ignore_ascii_case("write") && call.is_write()
        };
        let contains = |text: &str| {
            call.query.contains(text) || String::from_utf8_lossy(&call.body).contains(text)
        };
        let path = self.path.as_deref().unwrap_or("*");
        self.project == project
            && self.method.as_deref().is_none_or(method)
            // Clusters are polled without end, which would upset any count of provider calls.
            && path.starts_with(kubernetes::PREFIX) == call.path.starts_with(kubernetes::PREFIX)
            && glob(path, &call.path)
            && self.contains.as_deref().is_none_or(contains)
    }
}

fn glob(pattern: &str, text: &str) -> bool {
    let Some((head, tail)) = pattern.split_once('*') else {
        return pattern == text;
    };
    let (middle, last) = tail.rsplit_once('*').unwrap_or(("", tail));
    let between = text.strip_prefix(head).and_then(|t| t.strip_suffix(last));
    between
        .and_then(|text| {
            middle
                .split('*')
                .try_fold(text, |rest, part| Some(rest.split_once(part)?.1))
        })
        .is_some()
}

#[cfg(test)]
mod tests {
    use super::glob;

    #[test]
    fn a_star_stands_for_any_text_and_the_rest_is_anchored() {
        assert!(glob("*", "/a/b"));
        assert!(glob("*/servers", "/hetzner/v1/servers"));
        assert!(glob("*/servers/*/poweron", "/v1/servers/1/actions/poweron"));
        assert!(!glob("*/servers", "/v1/servers/1"));
        assert!(!glob("/servers", "/v1/servers"));
        assert!(!glob("/a*a/", "/a/"));
    }
}
