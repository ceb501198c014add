//! What all kinds of resource share: routes, names, labels, protection and listing.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Cloud, Error, Reply, Result, actions,
    error::{body, require},
    paging::page,
};
use crate::simulator::{
    call::Call,
    clock::timestamp,
    labels::{self, Labels, Selector},
    project::Project,
};

pub struct Meta {
    pub id: u64,
    pub name: String,
    pub labels: Labels,
    pub protected: bool,
    created: String,
}

/// A reference to another resource, as `{"id": 1}`.
#[derive(Deserialize)]
pub struct ById {
    pub id: u64,
}

#[derive(Deserialize)]
pub struct BySelector {
    pub selector: String,
}

pub trait Resource: Sized + 'static {
    const KIND: &'static str;
    const PROTECTABLE: bool = true;

    fn meta(&self) -> &Meta;
    fn meta_mut(&mut self) -> &mut Meta;
    fn table(cloud: &Cloud) -> &BTreeMap<u64, Self>;
    fn table_mut(cloud: &mut Cloud) -> &mut BTreeMap<u64, Self>;

    /// The fields that are not in [`Meta`].
    fn fields(&self, project: &Project) -> Value;
    fn create(project: &mut Project, call: &Call) -> Result;
    fn delete(project: &mut Project, id: u64) -> Result;

    fn act(_: &mut Project, _: &Call, _id: u64, _command: &str) -> Result {
        Err(Error::no_route())
    }

    /// Whether the resource may be changed right now.
    fn admit(_: &mut Project, _id: u64) -> Result<()> {
        Ok(())
    }

    /// Whether the list filters that are particular to this kind let it through.
    fn passes(&self, _: &Call) -> bool {
        true
    }

    fn is_valid_name(name: &str) -> bool {
        (1..=128).contains(&name.chars().count()) && name.trim() == name
    }
}

/// The accessors of [`Resource`], for a type with a `meta` field and a table in [`Cloud`].
macro_rules! stored_in {
    ($table:ident) => {
        fn meta(&self) -> &Meta {
            &self.meta
        }
        fn meta_mut(&mut self) -> &mut Meta {
            &mut self.meta
        }
        fn table(cloud: &super::Cloud) -> &std::collections::BTreeMap<u64, Self> {
            &cloud.$table
        }
        fn table_mut(cloud: &mut super::Cloud) -> &mut std::collections::BTreeMap<u64, Self> {
            &mut cloud.$table
        }
    };
}
pub(super) use stored_in;

impl Meta {
    pub fn new(id: u64, name: String, labels: Labels) -> Self {
        Self {
            id,
            name,
            labels,
            protected: false,
            created: timestamp(),
        }
    }

    /// The checked name and labels of a create request.
    pub fn requested<R: Resource>(project: &Project, call: &Call) -> Result<Self> {
        let Naming { name, labels } = body(call)?;
        let name =
            name.ok_or_else(|| Error::invalid("name", "Missing data for required field."))?;
        let meta = Self::new(project.world.next_id(), name, labels.unwrap_or_default());
        check::<R>(&project.cloud, meta.id, &meta.name, &meta.labels)?;
        Ok(meta)
    }
}

#[derive(Deserialize)]
struct Naming {
    name: Option<String>,
    labels: Option<Labels>,
}

fn check<R: Resource>(cloud: &Cloud, id: u64, name: &str, labels: &Labels) -> Result<()> {
    require(R::is_valid_name(name), "name", "not a valid name")?;
    for (key, value) in labels {
        let valid = labels::is_valid_key(key)
            && labels::is_valid_value(value)
            && !key.starts_with("hetzner.cloud/");
        require(valid, "labels", &format!("label {key:?} is not valid"))?;
    }
    let mut all = R::table(cloud).values().map(R::meta);
    if all.any(|other| other.name == name && other.id != id) {
        return Err(Error::not_unique("name"));
    }
    Ok(())
}

pub fn find<R: Resource>(cloud: &Cloud, id: u64) -> Result<&R> {
    let found = R::table(cloud).get(&id);
    found.ok_or_else(|| Error::not_found(R::KIND))
}

pub fn find_mut<R: Resource>(cloud: &mut Cloud, id: u64) -> Result<&mut R> {
    let found = R::table_mut(cloud).get_mut(&id);
    found.ok_or_else(|| Error::not_found(R::KIND))
}

/// Changes a resource if it still exists.
pub fn edit<R: Resource>(cloud: &mut Cloud, id: u64, change: impl FnOnce(&mut R)) {
    if let Some(resource) = R::table_mut(cloud).get_mut(&id) {
        change(resource);
    }
}

/// Starts an action that changes one resource at once.
pub fn change<R: Resource>(
    project: &mut Project,
    command: &str,
    id: u64,
    change: impl FnOnce(&mut R),
) -> Result {
    let change = |cloud: &mut Cloud| edit(cloud, id, change);
    actions::accepted(actions::apply(project, command, &[(R::KIND, id)], change))
}

pub fn insert<R: Resource>(project: &mut Project, resource: R) -> u64 {
    let id = resource.meta().id;
    project.journal.created(R::KIND, id, &resource.meta().name);
    R::table_mut(&mut project.cloud).insert(id, resource);
    id
}

pub fn remove<R: Resource>(project: &mut Project, id: u64) -> Option<R> {
    project.journal.deleted(id);
    R::table_mut(&mut project.cloud).remove(&id)
}

pub fn render<R: Resource>(project: &Project, id: u64) -> Value {
    let Ok(resource) = find::<R>(&project.cloud, id) else {
        return Value::Null;
    };
    let (meta, mut json) = (resource.meta(), resource.fields(project));
    json["id"] = json!(id);
    json["name"] = json!(meta.name);
    json["labels"] = json!(meta.labels);
    json["created"] = json!(meta.created);
    if R::PROTECTABLE {
        json["protection"]["delete"] = json!(meta.protected);
    }
    json
}

pub fn selector(text: &str) -> Result<Selector> {
    Selector::parse(text).ok_or_else(|| Error::invalid("label_selector", "not a valid selector"))
}

pub fn route<R: Resource>(project: &mut Project, call: &Call, rest: &[&str]) -> Result {
    let (id, rest) = match (call.method.as_str(), rest) {
        ("GET", []) => return list::<R>(project, call),
        ("POST", []) => return R::create(project, call),
        (_, []) => return Err(Error::bad_method()),
        ("GET", ["actions"]) => return actions::list(project, call, R::KIND, None),
        ("GET", ["actions", id] | [_, "actions", id]) => return actions::get(project, id),
        (_, [id, rest @ ..]) => (id.parse().map_err(|_| Error::not_found(R::KIND))?, rest),
    };
    let protected = find::<R>(&project.cloud, id)?.meta().protected;
    if call.is_write() {
        R::admit(project, id)?;
    }
    match (call.method.as_str(), rest) {
        ("GET", []) => Ok(Reply::Ok(json!({R::KIND: render::<R>(project, id)}))),
        ("PUT", []) => update::<R>(project, call, id),
        ("DELETE", []) if protected => Err(Error::new(423, "protected", "deletion is protected")),
        ("DELETE", []) => R::delete(project, id),
        ("GET", ["actions"]) => actions::list(project, call, R::KIND, Some(id)),
        ("POST", ["actions", "change_protection"]) if R::PROTECTABLE => {
            protect::<R>(project, call, id)
        }
        ("POST", ["actions", command]) => R::act(project, call, id, command),
        (_, []) => Err(Error::bad_method()),
        _ => Err(Error::no_route()),
    }
}

fn list<R: Resource>(project: &Project, call: &Call) -> Result {
    let name = call.param("name");
    let selector = selector(&call.param("label_selector").unwrap_or_default())?;
    let ids = (R::table(&project.cloud).values())
        .filter(|resource| resource.passes(call))
        .map(R::meta)
        .filter(|meta| name.as_ref().is_none_or(|name| *name == meta.name))
        .filter(|meta| selector.matches(&meta.labels))
        .map(|meta| meta.id)
        .collect();
    let collection = format!("{}s", R::KIND);
    page(&project.settings(), call, &collection, ids, |id| {
        render::<R>(project, id)
    })
}

fn update<R: Resource>(project: &mut Project, call: &Call, id: u64) -> Result {
    let Naming { name, labels } = body(call)?;
    let old = find::<R>(&project.cloud, id)?.meta();
    let name = name.unwrap_or_else(|| old.name.clone());
    let labels = labels.unwrap_or_else(|| old.labels.clone());
    check::<R>(&project.cloud, id, &name, &labels)?;
    let meta = find_mut::<R>(&mut project.cloud, id)?.meta_mut();
    (meta.name, meta.labels) = (name, labels);
    Ok(Reply::Ok(json!({R::KIND: render::<R>(project, id)})))
}

fn protect<R: Resource>(project: &mut Project, call: &Call, id: u64) -> Result {
    #[derive(Deserialize)]
    struct Protection {
        delete: Option<bool>,
        rebuild: Option<bool>,
    }
    let Protection { delete, rebuild } = body(call)?;
    let agree = R::KIND != "server" || delete == rebuild;
    require(
        agree,
        "rebuild",
        "delete and rebuild must have the same value",
    )?;
    change(project, "change_protection", id, |resource: &mut R| {
        let meta = resource.meta_mut();
        meta.protected = delete.unwrap_or(meta.protected);
    })
}
