//! The API's routes and verbs.

use axum::http::StatusCode;
use serde_json::{Value, json};

use super::{
    PREFIX,
    access::{self, User},
    cert_manager,
    cluster::State,
    discovery, helm,
    kinds::{CSRS, Kind},
    ownership::Owners,
    status::{Result, Status},
    storage,
    store::{self, Store, text},
    validation,
};
use crate::simulator::{call::Call, clock::timestamp, labels::Selector, settings::Settings};

type Reply = Result<(StatusCode, Value)>;

/// What a path points at. The namespace and the name may be empty.
struct Target<'a> {
    kind: Kind,
    namespace: &'a str,
    name: &'a str,
    call: &'a Call,
}

pub fn answer(state: &mut State, settings: &Settings, user: &User, call: &Call) -> Reply {
    let segments = call.segments(PREFIX);
    if let Some(listing) = discovery::answer(&state.store, &segments) {
        return Ok((StatusCode::OK, listing));
    }
    let (api_version, rest) = match segments[..] {
        ["readyz"] => return Ok((StatusCode::OK, json!("ok"))),
        ["version"] => return Ok((StatusCode::OK, version(&state.store))),
        ["api", version, ref rest @ ..] => (version.to_owned(), rest),
        ["apis", group, version, ref rest @ ..] => (format!("{group}/{version}"), rest),
        _ => return Err(Status::no_route()),
    };
    let (namespace, rest) = match *rest {
        ["namespaces", namespace, ref rest @ ..] if !rest.is_empty() => (namespace, rest),
        _ => ("", rest),
    };
    let [plural, name, subresource] = [0, 1, 2].map(|i| rest.get(i).copied().unwrap_or_default());
    let verb = match (call.method.as_str(), name) {
        ("GET", "") => "list",
        ("GET", _) => "get",
        ("POST", _) => "create",
        ("PUT", _) => "update",
        ("PATCH", _) => "patch",
        ("DELETE", _) => "delete",
        _ => "",
    };
    let kind = Kind::find(&state.store, &api_version, plural)
        .filter(|kind| kind.namespaced != namespace.is_empty() || kind.namespaced && verb == "list")
        .ok_or_else(Status::no_route)?;
    user.authorize(&state.store, verb, &kind, namespace)?;
    let target = Target {
        kind,
        namespace,
        name,
        call,
    };
    let store = &mut state.store;
    match (verb, name.is_empty(), subresource) {
        ("list", ..) if call.param("watch").is_none() => target.list(store),
        ("get", _, "" | "status") => Ok((StatusCode::OK, target.existing(store)?)),
        ("get", _, "log") if plural == "pods" => {
            target.existing(store)?;
            let log = store.logs.get(name).cloned().unwrap_or_default();
            Ok((StatusCode::OK, json!(log)))
        }
        ("create", true, _) => target.create(store),
        ("update", false, "") => target.update(store, target.body()?),
        ("patch", false, "") => target.patch(store),
        ("delete", false, "") => target.delete(store, StatusCode::OK),
        ("create", _, "token") if plural == "serviceaccounts" => {
            let account = target.existing(store)?;
            Ok((
                StatusCode::CREATED,
                access::issue_token(state, account, &target.body()?)?,
            ))
        }
        ("create", _, "eviction") if plural == "pods" && settings.block_evictions => {
            let message = "Cannot evict pod as it would violate the pod's disruption budget.";
            Err(Status::new(429, "TooManyRequests", message))
        }
        ("create", _, "eviction") if plural == "pods" => target.delete(store, StatusCode::CREATED),
        ("update" | "patch", _, "approval") if target.kind.resource == CSRS => {
            let conditions = &target.body()?["status"]["conditions"];
            let request = target.existing(store)?;
            if store::items(conditions).all(Value::is_object) {
                store.set_status(CSRS, &request, json!({"conditions": conditions}));
            }
            Ok((StatusCode::OK, target.existing(store)?))
        }
        _ => Err(Status::new(
            405,
            "MethodNotAllowed",
            "the server does not allow this method",
        )),
    }
}

/// The oldest control plane's version.
fn version(store: &Store) -> Value {
    let versions = (store
        .list("nodes")
        .filter(|node| super::nodes::is_control_plane(node)))
    .map(|node| text(&node["status"]["nodeInfo"]["kubeletVersion"]));
    let version = versions.min().unwrap_or_default();
    json!({
        "major": "1", "minor": version.split('.').nth(1).unwrap_or_default(),
        "gitVersion": version, "gitCommit": "", "gitTreeState": "clean", "buildDate": "",
        "goVersion": "", "compiler": "gc", "platform": "linux/amd64",
    })
}

impl Target<'_> {
    fn body(&self) -> Result<Value> {
        let has_shape =
            |body: &Value| body.is_object() && body.get("metadata").is_none_or(Value::is_object);
        (serde_json::from_slice(&self.call.body)
            .ok()
            .filter(has_shape))
        .ok_or_else(|| Status::bad_request("the body is not a JSON object"))
    }

    fn existing(&self, store: &Store) -> Result<Value> {
        let object = store.get(&self.kind.resource, self.namespace, self.name);
        (object.cloned()).ok_or_else(|| Status::not_found(&self.kind.resource, self.name))
    }

    fn list(&self, store: &Store) -> Reply {
        let labels = Selector::parse(&self.call.param("labelSelector").unwrap_or_default())
            .ok_or_else(|| Status::bad_request("unable to parse the label selector"))?;
        let fields = self.call.param("fieldSelector").unwrap_or_default();
        let mut objects: Vec<_> = (store.list(&self.kind.resource))
            .filter(|it| self.namespace.is_empty() || store::namespace(it) == self.namespace)
            .filter(|it| labels.matches_with(|key| it["metadata"]["labels"][key].as_str()))
            .collect();
        for term in fields.split(',').filter(|term| !term.is_empty()) {
            let (field, value) = (term.split_once('='))
                .ok_or_else(|| Status::bad_request("unable to parse the field selector"))?;
            let (negated, value) = (field.ends_with('!'), value.trim_start_matches('='));
            let pointer = format!("/{}", field.trim_end_matches('!').replace('.', "/"));
            objects.retain(|it| (it.pointer(&pointer).map_or("", text) == value) != negated);
        }
        let mut metadata = json!({"resourceVersion": store.revision.to_string()});
        if let Some(next) = self.cut_page(&mut objects) {
            metadata["continue"] = json!(next);
        }
        let list = json!({
            "apiVersion": self.kind.api_version,
            "kind": format!("{}List", self.kind.name),
            "metadata": metadata,
            "items": objects,
        });
        Ok((StatusCode::OK, list))
    }

    /// Leaves the objects that `limit` and `continue` ask for, and returns the next page's token.
    fn cut_page(&self, objects: &mut Vec<&Value>) -> Option<String> {
        let key = |object: &Value| format!("{}/{}", store::namespace(object), store::name(object));
        let limit = self
            .call
            .param("limit")?
            .parse()
            .ok()
            .filter(|limit| *limit > 0)?;
        let after = self.call.param("continue").unwrap_or_default();
        objects.retain(|object| key(object) > after);
        objects.sort_by_cached_key(|object| key(object));
        let next = (objects.len() > limit).then(|| key(objects[limit - 1]));
        objects.truncate(limit);
        next
    }

    fn create(&self, store: &mut Store) -> Reply {
        let mut object = self.body()?;
        if let ("", Some(stem)) = (
            store::name(&object),
            object["metadata"]["generateName"].as_str(),
        ) {
            object["metadata"]["name"] =
                json!(format!("{stem}{:05x}", rand::random::<u32>() >> 12));
        }
        let (resource, name) = (&self.kind.resource, store::name(&object));
        if store.get(resource, self.namespace, name).is_some() {
            let message = format!("{resource} {name:?} already exists");
            return Err(Status::new(409, "AlreadyExists", message));
        }
        self.replace(store, &Value::Null, object)
    }

    fn update(&self, store: &mut Store, object: Value) -> Reply {
        self.replace(store, &self.existing(store)?, object)
    }

    fn replace(&self, store: &mut Store, old: &Value, mut object: Value) -> Reply {
        self.identify(&mut object)?;
        let mut owners = store.owners(&self.kind.resource, &object);
        // A manager's plain writes and its applies count as two owners.
        let manager = self.call.param("fieldManager").unwrap_or("unknown".into());
        owners.update(&format!("{manager} (update)"), old, &object);
        self.commit(store, object, owners)
    }

    fn patch(&self, store: &mut Store) -> Reply {
        match self.call.header("content-type") {
            "application/apply-patch+yaml" => self.apply(store),
            "application/merge-patch+json" | "application/strategic-merge-patch+json" => {
                let mut object = self.existing(store)?;
                json_patch::merge(&mut object, &self.body()?);
                self.update(store, object)
            }
            other => Err(Status::new(
                415,
                "UnsupportedMediaType",
                format!("cannot patch with {other}"),
            )),
        }
    }

    fn apply(&self, store: &mut Store) -> Reply {
        let manager = (self.call.param("fieldManager")).ok_or_else(|| {
            Status::invalid("fieldManager: Required value: is required for apply patch")
        })?;
        let mut intent = self.body()?;
        // Only an object that exists can do without its name.
        if store::name(&intent).is_empty() && self.existing(store).is_ok() {
            intent["metadata"]["name"] = json!(self.name);
        }
        self.identify(&mut intent)?;
        let force = self.call.param("force").is_some_and(|it| it == "true");
        let mut object = match (self.existing(store), intent["metadata"]["uid"].as_str()) {
            (Ok(existing), _) => existing,
            (Err(_), None) => json!({}),
            (Err(_), Some(uid)) => {
                let message = format!("uid mismatch: no object has the uid {uid}");
                return Err(Status::new(409, "Conflict", message));
            }
        };
        let mut owners = store.owners(&self.kind.resource, &intent);
        owners.apply(&manager, force, &mut object, &intent)?;
        self.commit(store, object, owners)
    }

    /// Checks that the object is the one the path names, and brings it into its stored form.
    fn identify(&self, object: &mut Value) -> Result<()> {
        if object["apiVersion"] != self.kind.api_version || object["kind"] != self.kind.name {
            return Err(Status::bad_request(
                "apiVersion and kind do not match the URL",
            ));
        }
        if !self.name.is_empty() && store::name(object) != self.name {
            return Err(Status::bad_request(
                "the name of the object does not match the URL",
            ));
        }
        if self.kind.namespaced && !["", self.namespace].contains(&store::namespace(object)) {
            return Err(Status::bad_request(
                "the namespace of the object does not match the URL",
            ));
        }
        let namespace = self.kind.namespaced.then_some(self.namespace);
        json_patch::merge(object, &json!({"metadata": {"namespace": namespace}}));
        validation::normalize(&self.kind, object);
        Ok(())
    }

    fn commit(&self, store: &mut Store, mut object: Value, owners: Owners) -> Reply {
        if self.kind.namespaced && store.get("namespaces", "", self.namespace).is_none() {
            return Err(Status::not_found("namespaces", self.namespace));
        }
        let old = store.get(&self.kind.resource, self.namespace, store::name(&object));
        validation::check(&self.kind, &object, old)?;
        if self.kind.resource == helm::HELM_CHARTS {
            helm::check_failure_policy(store, &object)?;
        }
        cert_manager::admit(store, &self.kind)?;
        if self.kind.resource == storage::CLAIMS && old.is_none() {
            storage::set_default_class(store, &mut object);
        }
        let revision = object["metadata"].get("resourceVersion");
        if revision
            .zip(old)
            .is_some_and(|(it, old)| *it != old["metadata"]["resourceVersion"])
        {
            return Err(Status::new(409, "Conflict", "the object has been modified"));
        }
        // Only controllers write a status.
        json_patch::merge(&mut object, &json!({"status": null}));
        if let Some(status) = old.and_then(|old| old.get("status")) {
            object["status"] = status.clone();
        }
        let code = old.map_or(StatusCode::CREATED, |_| StatusCode::OK);
        Ok((code, store.put(&self.kind.resource, object, owners)))
    }

    fn delete(&self, store: &mut Store, code: StatusCode) -> Reply {
        let mut object = self.existing(store)?;
        if self.kind.resource == helm::HELM_CHARTS {
            object["metadata"]["deletionTimestamp"] = json!(timestamp());
            let owners = store.owners(helm::HELM_CHARTS, &object);
            return Ok((code, store.put(helm::HELM_CHARTS, object, owners)));
        }
        store.remove(&self.kind.resource, self.namespace, self.name);
        let status = json!({"kind": "Status", "apiVersion": "v1", "metadata": {}, "status": "Success", "code": code.as_u16()});
        Ok((code, status))
    }
}
