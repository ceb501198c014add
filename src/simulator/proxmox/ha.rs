//! High availability. For a guest under HA a task only files a request, and the manager acts later.

use serde_json::Value;

use super::{Error, Params, Result, error::fail, guests::Place, tasks};
use crate::simulator::project::Project;

const REACTION_SECONDS: u32 = 30;

pub fn add_resource(project: &mut Project, params: &Params) -> Result<Value> {
    params.allow(&["sid state"])?;
    let sid: String = params.required("sid")?;
    let vmid = sid.rsplit(':').next().and_then(|vmid| vmid.parse().ok());
    let vmid = vmid.ok_or_else(|| Error::parameter("sid", "not a valid resource id"))?;
    let Some(guest) = project.proxmox.guests.get_mut(&vmid) else {
        return fail(format!("guest {vmid} does not exist"));
    };
    guest.ha_managed = true;
    Ok(Value::Null)
}

/// Nobody learns whether `action` worked.
pub fn request(
    project: &mut Project,
    place: Place,
    verb: &str,
    params: &Params,
    action: impl FnOnce(&mut Project, &Place) -> Result<()> + Send + 'static,
) -> Value {
    let (kind, vmid) = (format!("ha{verb}"), place.vmid.to_string());
    let (task, upid) = tasks::begin(project, params, &place.host.name, &kind, &vmid);
    task.work(project, 1, move |project| {
        project.after(REACTION_SECONDS, move |project| {
            action(project, &place).ok();
        });
        Ok(())
    });
    upid
}
