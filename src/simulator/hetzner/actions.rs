//! Actions and the locks they hold. A running action locks the first resource it names.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};

use super::{Cloud, Error, Reply, Result, error::require, paging::page};
use crate::simulator::{call::Call, clock::timestamp, faults::Failure, project::Project};

/// A resource's kind and id.
pub type Subject = (&'static str, u64);

#[derive(Default)]
pub struct Actions {
    all: BTreeMap<u64, Action>,
    /// How many holders each locked resource has.
    locks: HashMap<u64, u32>,
}

struct Action {
    id: u64,
    command: String,
    subjects: Vec<Subject>,
    started: String,
    finished: Option<String>,
    failure: Option<Failure>,
}

impl Action {
    fn status(&self) -> &'static str {
        match (&self.finished, &self.failure) {
            (None, _) => "running",
            (_, None) => "success",
            _ => "error",
        }
    }

    fn render(&self) -> Value {
        let resources = self.subjects.iter();
        json!({
            "id": self.id,
            "command": self.command,
            "status": self.status(),
            "progress": if self.finished.is_some() { 100 } else { 0 },
            "started": self.started,
            "finished": self.finished,
            "resources": resources.map(|(kind, id)| json!({"id": id, "type": kind})).collect::<Vec<_>>(),
            "error": self.failure.as_ref().map(|f| json!({"code": f.code, "message": f.message})),
        })
    }
}

impl Actions {
    pub fn is_locked(&self, id: u64) -> bool {
        self.locks.contains_key(&id)
    }

    pub fn ensure_unlocked(&self, id: u64) -> Result<()> {
        if self.is_locked(id) {
            let message = "cannot perform operation because the resource is locked";
            return Err(Error::new(423, "locked", message));
        }
        Ok(())
    }

    pub fn lock(&mut self, id: u64) {
        *self.locks.entry(id).or_default() += 1;
    }

    pub fn unlock(&mut self, id: u64) {
        if let Some(holders @ 2..) = self.locks.remove(&id) {
            self.locks.insert(id, holders - 1);
        }
    }

    pub fn render(&self, id: u64) -> Value {
        self.all.get(&id).map_or(Value::Null, Action::render)
    }

    pub fn finish(&mut self, id: u64, failure: Option<Failure>) {
        if let Some(action) = self.all.get_mut(&id) {
            action.finished = Some(timestamp());
            action.failure = failure;
            if let Some(&(_, resource)) = action.subjects.first() {
                self.unlock(resource);
            }
        }
    }
}

/// Starts an action that the caller will finish.
pub fn begin(project: &mut Project, command: &str, subjects: &[Subject]) -> u64 {
    let id = project.world.next_id();
    let actions = &mut project.cloud.actions;
    if let Some(&(_, resource)) = subjects.first() {
        actions.lock(resource);
    }
    let action = Action {
        id,
        command: command.to_owned(),
        subjects: subjects.to_vec(),
        started: timestamp(),
        finished: None,
        failure: None,
    };
    actions.all.insert(id, action);
    id
}

/// Starts an action that takes effect at its end, when `ended` learns whether it succeeded.
pub fn run(
    project: &mut Project,
    command: &str,
    subjects: &[Subject],
    seconds: u32,
    ended: impl FnOnce(&mut Project, bool) + Send + 'static,
) -> Value {
    let id = begin(project, command, subjects);
    let failure = project.doom.take();
    project.after(seconds, move |project| {
        let succeeded = failure.is_none();
        project.cloud.actions.finish(id, failure);
        ended(project, succeeded);
    });
    project.cloud.actions.render(id)
}

/// Starts a one-second action whose change shows at once, unless the action is doomed.
pub fn apply(
    project: &mut Project,
    command: &str,
    subjects: &[Subject],
    change: impl FnOnce(&mut Cloud),
) -> Value {
    if project.doom.is_none() {
        change(&mut project.cloud);
    }
    run(project, command, subjects, 1, |_, _| {})
}

pub fn accepted(action: Value) -> Result {
    Ok(Reply::Created(json!({"action": action})))
}

pub fn route(project: &Project, call: &Call, rest: &[&str]) -> Result {
    match rest {
        _ if call.is_write() => Err(Error::bad_method()),
        [] => batch(project, call),
        [id] => get(project, id),
        _ => Err(Error::no_route()),
    }
}

fn batch(project: &Project, call: &Call) -> Result {
    let ids = call.params("id");
    if ids.is_empty() {
        return Err(Error::gone());
    }
    require(
        ids.len() <= project.settings().max_action_ids,
        "id",
        "too many ids",
    )?;
    let mut found = Vec::new();
    for id in ids {
        let id = id
            .parse()
            .map_err(|_| Error::invalid("id", "not a number"))?;
        found.extend(project.cloud.actions.all.get(&id).map(Action::render));
    }
    Ok(Reply::Ok(json!({"actions": found})))
}

pub fn get(project: &Project, id: &str) -> Result {
    let action = (id.parse().ok())
        .and_then(|id| project.cloud.actions.all.get(&id))
        .ok_or_else(|| Error::not_found("action"))?;
    Ok(Reply::Ok(json!({"action": action.render()})))
}

/// The actions of one resource, or of all of a kind.
pub fn list(project: &Project, call: &Call, kind: &str, resource: Option<u64>) -> Result {
    let (statuses, ids) = (call.params("status"), call.params("id"));
    let concerned = |&(k, id): &Subject| k == kind && resource.is_none_or(|wanted| wanted == id);
    let actions = (project.cloud.actions.all.values())
        .filter(|action| action.subjects.iter().any(concerned))
        .filter(|action| statuses.is_empty() || statuses.iter().any(|s| s == action.status()))
        .filter(|action| ids.is_empty() || ids.contains(&action.id.to_string()))
        .collect();
    page(
        &project.settings(),
        call,
        "actions",
        actions,
        Action::render,
    )
}
