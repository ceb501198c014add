//! Tasks, named by UPID and known only to the host that runs them.

use serde_json::{Value, json};

use super::{Error, Host, Params, Result, error::fail};
use crate::simulator::project::Project;

pub struct Task {
    upid: String,
    host: String,
    kind: String,
    subject: String,
    user: String,
    started: i64,
    exit: Option<String>,
}

/// A task that is running.
pub struct Running {
    index: usize,
    /// Why it is to fail, if a fault says so.
    doom: Option<String>,
}

pub fn begin(
    project: &mut Project,
    params: &Params,
    host: &str,
    kind: &str,
    subject: &str,
) -> (Running, Value) {
    let (index, started, user) = (
        project.proxmox.tasks.len(),
        chrono::Utc::now().timestamp(),
        &params.user,
    );
    let upid = format!(
        "UPID:{host}:{:08X}:{index:08X}:{started:08X}:{kind}:{subject}:{user}:",
        index + 4096
    );
    let reply = json!(upid);
    project.proxmox.tasks.push(Task {
        upid,
        host: host.to_owned(),
        kind: kind.to_owned(),
        subject: subject.to_owned(),
        user: user.clone(),
        started,
        exit: None,
    });
    let doom = project.doom.take().map(|failure| failure.message);
    (Running { index, doom }, reply)
}

impl Running {
    pub fn survive(&self) -> Result<()> {
        self.doom.as_ref().map_or(Ok(()), fail)
    }

    pub fn finish(self, project: &mut Project, outcome: Result<()>) {
        let success = if project.settings().task_warnings {
            "WARNINGS: 1"
        } else {
            "OK"
        };
        let exit = outcome.map_or_else(|error| error.message, |()| success.to_owned());
        project.proxmox.tasks[self.index].exit = Some(exit);
    }

    /// Does all of the task's work at its end, unless it is doomed.
    pub fn work(
        self,
        project: &mut Project,
        seconds: u32,
        work: impl FnOnce(&mut Project) -> Result<()> + Send + 'static,
    ) {
        project.after(seconds, |project| {
            let outcome = self.survive().and_then(|()| work(project));
            self.finish(project, outcome);
        });
    }
}

impl Task {
    /// Lists put the exit status where a task's own status has `stopped`.
    fn render(&self, listed: bool) -> Value {
        let mut json = json!({
            "upid": self.upid, "node": self.host, "type": self.kind, "id": self.subject,
            "user": self.user, "starttime": self.started, "pid": 4096, "pstart": 0,
        });
        let state = match (&self.exit, listed) {
            (None, true) => json!({"status": "RUNNING"}),
            (None, false) => json!({"status": "running"}),
            (Some(exit), true) => json!({"status": exit, "endtime": self.started}),
            (Some(exit), false) => json!({"status": "stopped", "exitstatus": exit}),
        };
        json_patch::merge(&mut json, &state);
        json
    }
}

pub fn route(project: &Project, host: &Host, rest: &[&str], params: &Params) -> Result<Value> {
    let mut tasks = project
        .proxmox
        .tasks
        .iter()
        .rev()
        .filter(|task| task.host == host.name);
    let [upid, detail] = rest else {
        params.allow(&["source typefilter vmid limit"])?;
        let listed = |task: &&Task| {
            let wanted = match params.get("source") {
                Some("all") => true,
                source => task.exit.is_none() == (source == Some("active")),
            };
            wanted
                && params
                    .get("typefilter")
                    .is_none_or(|kind| kind == task.kind)
                && params.get("vmid").is_none_or(|vmid| vmid == task.subject)
        };
        let limit = params.required("limit").unwrap_or(50);
        return Ok(tasks
            .filter(listed)
            .take(limit)
            .map(|task| task.render(true))
            .collect());
    };
    let task = tasks.find(|task| task.upid == *upid);
    let task = task.ok_or_else(|| Error::parameter("upid", "no such task"))?;
    match (*detail, task.exit.as_deref()) {
        ("status", _) => Ok(task.render(false)),
        ("log", None) => Ok(json!([{"n": 1, "t": "no content"}])),
        ("log", Some(exit @ ("OK" | "WARNINGS: 1"))) => {
            Ok(json!([{"n": 1, "t": format!("TASK {exit}")}]))
        }
        ("log", Some(exit)) => Ok(json!([{"n": 1, "t": format!("TASK ERROR: {exit}")}])),
        _ => Err(Error::no_route()),
    }
}
