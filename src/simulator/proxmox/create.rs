//! Guests made from nothing: containers, and empty VMs that stand for other people's.

use serde_json::Value;

use super::{
    Error, Host, Params, Result, config,
    error::fail,
    guests::{Guest, Kind, Place},
    storage::{CONTAINER_TEMPLATES, Storage},
};
use crate::simulator::project::Project;

const CREATE_SECONDS: u32 = 5;

pub fn create(project: &mut Project, host: &Host, kind: Kind, params: &Params) -> Result<Value> {
    let steering: &[&str] = match kind {
        Kind::Qemu => &["vmid", "start", "pool"],
        Kind::Lxc => &[
            "vmid",
            "start",
            "pool",
            "storage",
            "ostemplate",
            "password",
            "ssh-public-keys",
        ],
    };
    params.allow(&[&config::keys(kind), steering].concat())?;
    let (vmid, start) = (params.vmid("vmid")?, params.flag("start")?);
    let mut config = config::normalized(kind, params, steering)?;
    if kind == Kind::Lxc {
        config.insert("rootfs".into(), check_container(host, vmid, params)?);
    }
    if let Some(other) = project.proxmox.guests.get(&vmid) {
        return fail(format!(
            "unable to create guest {vmid} - VM {vmid} already exists on node '{}'",
            other.host
        ));
    }
    config.insert("lock".into(), "create".into());
    let guest = Guest::new(project, kind, &host.name, config);
    let (journal_id, noun) = (
        guest.journal_id,
        if kind == Kind::Qemu {
            "vm"
        } else {
            "container"
        },
    );
    project
        .journal
        .created(noun, journal_id, guest.name().unwrap_or_default());
    project.proxmox.guests.insert(vmid, guest);
    let place = Place {
        host: host.clone(),
        kind,
        vmid,
    };
    let (task, upid) = place.begin(project, params, "create");
    project.after(CREATE_SECONDS, move |project| {
        let outcome = task.survive().and_then(|()| {
            let guest = place.guest(project)?;
            guest.config.remove("lock");
            guest.running = start;
            Ok(())
        });
        if outcome.is_err() {
            project.proxmox.guests.remove(&vmid);
            project.journal.deleted(journal_id);
        }
        task.finish(project, outcome);
    });
    Ok(upid)
}

/// Gives the root disk's entry.
fn check_container(host: &Host, vmid: u32, params: &Params) -> Result<String> {
    let template: String = params.required("ostemplate")?;
    if !CONTAINER_TEMPLATES.contains(&template.as_str()) {
        return fail(format!("volume '{template}' does not exist"));
    }
    let mut features = params
        .get("features")
        .into_iter()
        .flat_map(|list| list.split(','));
    if params.get("unprivileged") == Some("0") || features.any(|it| !it.starts_with("nesting=")) {
        return Err(Error::new(
            403,
            "Permission check failed (only allowed for root@pam)",
        ));
    }
    let mut keys = params.get("ssh-public-keys").unwrap_or_default().lines();
    if keys.any(|key| ssh_key::PublicKey::from_openssh(key).is_err()) {
        return fail("SSH public key validation error");
    }
    let default = format!("{}:4", params.get("storage").unwrap_or("local"));
    let rootfs = params.get("rootfs").unwrap_or(&default);
    let storage = Storage::holding(host, rootfs, "rootdir")?.name;
    let size = rootfs
        .split([':', ','])
        .nth(1)
        .and_then(|gib| gib.parse::<u32>().ok());
    let size = size.ok_or_else(|| Error::parameter("rootfs", "expected STORAGE:SIZE_IN_GiB"))?;
    Ok(format!("{storage}:vm-{vmid}-disk-0,size={size}G"))
}
