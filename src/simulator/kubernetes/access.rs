//! Who a caller is, and what the cluster's role bindings let them do.

use chrono::{DateTime, SecondsFormat, TimeDelta, Utc};
use serde_json::{Value, json};

use super::{
    cluster::State,
    kinds::Kind,
    status::{Result, Status},
    store::{self, Store, items, text},
};
use crate::simulator::{call::Call, connection::ClientCertificate};

const RBAC: &str = "rbac.authorization.k8s.io";
const CLUSTER_ROLES: &str = "clusterroles.rbac.authorization.k8s.io";

pub struct User {
    name: String,
    groups: Vec<String>,
}

/// A service account's token. It dies with the account, even if another takes the name.
#[derive(Clone)]
pub struct Token {
    account: Value,
    expires: DateTime<Utc>,
}

pub fn authenticate(state: &State, certificate: &ClientCertificate, call: &Call) -> Result<User> {
    let by_certificate = || {
        let (_, certificate) = x509_parser::parse_x509_certificate(certificate.0.as_ref()?).ok()?;
        let subject = certificate.subject();
        let groups = subject
            .iter_organization()
            .filter_map(|it| it.as_str().ok());
        Some(User {
            name: subject.iter_common_name().next()?.as_str().ok()?.to_owned(),
            groups: groups.map(str::to_owned).collect(),
        })
    };
    let by_token = || {
        let Token { account, expires } = state.tokens.get(call.bearer()?)?;
        let (namespace, name) = (store::namespace(account), store::name(account));
        let current = state.store.get("serviceaccounts", namespace, name)?;
        let valid =
            current["metadata"]["uid"] == account["metadata"]["uid"] && *expires > Utc::now();
        valid.then(|| User {
            name: format!("system:serviceaccount:{namespace}:{name}"),
            groups: vec!["system:serviceaccounts".into()],
        })
    };
    (by_certificate().or_else(by_token))
        .ok_or_else(|| Status::new(401, "Unauthorized", "Unauthorized"))
}

pub fn issue_token(state: &mut State, account: Value, request: &Value) -> Result<Value> {
    let seconds = request["spec"]["expirationSeconds"]
        .as_i64()
        .unwrap_or(3600);
    if !(600..=1 << 32).contains(&seconds) {
        let message = "spec.expirationSeconds: may not specify a duration less than 10 minutes or above 2^32 seconds";
        return Err(Status::invalid(message));
    }
    let token = format!("{:032x}", rand::random::<u128>());
    let expires = Utc::now() + TimeDelta::seconds(seconds);
    let reply = json!({
        "apiVersion": "authentication.k8s.io/v1",
        "kind": "TokenRequest",
        "metadata": {"name": store::name(&account), "namespace": store::namespace(&account)},
        "spec": {"audiences": ["k3s"], "expirationSeconds": seconds},
        "status": {"token": token, "expirationTimestamp": expires.to_rfc3339_opts(SecondsFormat::Secs, true)},
    });
    state.tokens.insert(token, Token { account, expires });
    Ok(reply)
}

impl User {
    pub fn authorize(&self, store: &Store, verb: &str, kind: &Kind, namespace: &str) -> Result<()> {
        let (plural, group) = kind
            .resource
            .split_once('.')
            .unwrap_or((&kind.resource, ""));
        let lists = |list: &Value, wanted: &str| items(list).any(|it| it == wanted || it == "*");
        let grants = |binding: &Value| {
            let role = text(&binding["roleRef"]["name"]);
            let role = match text(&binding["roleRef"]["kind"]) {
                "Role" => store.get(&format!("roles.{RBAC}"), namespace, role),
                _ => store.get(CLUSTER_ROLES, "", role),
            };
            items(&binding["subjects"]).any(|subject| self.is(subject))
                && role
                    .into_iter()
                    .flat_map(|it| items(&it["rules"]))
                    .any(|rule| {
                        lists(&rule["verbs"], verb)
                            && lists(&rule["apiGroups"], group)
                            && lists(&rule["resources"], plural)
                    })
        };
        let allowed = self.groups.iter().any(|group| group == "system:masters")
            || store
                .list(&format!("clusterrolebindings.{RBAC}"))
                .any(grants)
            || (store.list(&format!("rolebindings.{RBAC}")))
                .any(|binding| store::namespace(binding) == namespace && grants(binding));
        allowed.then_some(()).ok_or_else(|| {
            let user = &self.name;
            let message =
                format!("{plural} is forbidden: User {user:?} cannot {verb} resource {plural:?}");
            Status::new(403, "Forbidden", message)
        })
    }

    fn is(&self, subject: &Value) -> bool {
        let (namespace, name) = (text(&subject["namespace"]), text(&subject["name"]));
        match text(&subject["kind"]) {
            "User" => self.name == name,
            "Group" => self.groups.iter().any(|group| group == name),
            _ => self.name == format!("system:serviceaccount:{namespace}:{name}"),
        }
    }
}

/// As in a real cluster, `view` reads neither Secrets nor Nodes.
pub fn add_default_roles(store: &mut Store) {
    let viewable = [
        "namespaces",
        "pods",
        "services",
        "configmaps",
        "serviceaccounts",
        "deployments",
    ];
    let roles = [
        ("cluster-admin", json!(["*"]), json!(["*"])),
        ("view", json!(["get", "list", "watch"]), json!(viewable)),
    ];
    for (name, verbs, resources) in roles {
        let role = json!({
            "apiVersion": format!("{RBAC}/v1"),
            "kind": "ClusterRole",
            "metadata": {"name": name},
            "rules": [{"apiGroups": ["*"], "resources": resources, "verbs": verbs}],
        });
        store.ensure(CLUSTER_ROLES, role);
    }
}
