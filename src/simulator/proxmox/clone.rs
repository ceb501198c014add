//! Cloning. The new VMID is taken only once the task runs, so two callers can both be accepted
//! for the same id, and until the task ends the guest is a locked stub with no name or description.

use serde_json::Value;

use super::{
    Host, Params, Result,
    config::{self, Config, is_drive},
    error::fail,
    guests::{Guest, Kind, Place},
    storage::Storage,
};
use crate::simulator::project::Project;

const CLAIM_SECONDS: u32 = 1;
const LINKED_SECONDS: u32 = 3;
const FULL_SECONDS: u32 = 20;

pub fn clone(project: &mut Project, place: &Place, params: &Params) -> Result<Value> {
    let steering = ["newid", "pool", "full", "storage", "format", "target"];
    params.allow(&[&steering[..], &["name description"]].concat())?;
    let (vmid, settings) = (params.vmid("newid")?, project.settings());
    let naming = config::normalized(Kind::Qemu, params, &steering)?;
    let source = place.guest(project)?;
    source.ensure_unlocked()?;
    let full = params.flag("full")? || !source.is_template();
    if let Some(name) = ["storage", "format"]
        .iter()
        .find(|it| !full && params.get(it).is_some())
    {
        return fail(format!("parameter '{name}' not allowed for linked clones"));
    }
    let storage = params
        .get("storage")
        .map(|it| Storage::holding(&place.host, it, "images"))
        .transpose()?;
    let origin = place.host.name.clone();
    let target = Host::reach(&settings, params.get("target").unwrap_or(&origin))?.name;
    if target != origin {
        if config::volumes(&source.config).any(|it| !Storage::find(it).is_ok_and(|it| it.shared)) {
            return fail(format!(
                "can't clone VM to node '{target}' (VM uses local storage)"
            ));
        }
        if let Some(storage) = storage.filter(|it| !it.shared) {
            return fail(format!(
                "can't clone to non-shared storage '{}'",
                storage.name
            ));
        }
    }
    let mut config = copy(&source.config, vmid, full, storage);
    config.extend(naming);
    if project
        .proxmox
        .guests
        .get(&vmid)
        .is_some_and(|it| it.host == origin)
    {
        return already_exists(vmid);
    }
    if settings.stranger_takes_first_vmid && !std::mem::replace(&mut project.proxmox.raced, true) {
        let_stranger_take(project, vmid, &origin);
    }

    let leftover = leftover(project, vmid, &config);

    let (task, upid) = place.begin(project, params, "clone");
    project.after(CLAIM_SECONDS, move |project| {
        if project.proxmox.guests.contains_key(&vmid) {
            return task.finish(project, already_exists(vmid));
        }
        if leftover.is_err() {
            return task.finish(project, leftover);
        }
        let stub = Guest::new(
            project,
            Kind::Qemu,
            &origin,
            [("lock".into(), "clone".into())].into(),
        );
        let journal_id = stub.journal_id;
        project.journal.created(
            "vm",
            journal_id,
            config.get("name").map_or("", String::as_str),
        );
        project.proxmox.guests.insert(vmid, stub);
        project.after(
            if full { FULL_SECONDS } else { LINKED_SECONDS },
            move |project| {
                let outcome = task.survive();
                if outcome.is_err() {
                    project.proxmox.guests.remove(&vmid);
                    project.journal.deleted(journal_id);
                    if project.settings().stranger_takes_failed_vmid {
                        let_stranger_take(project, vmid, &target);
                    }
                } else if let Some(guest) = project.proxmox.guests.get_mut(&vmid) {
                    (guest.config, guest.host) = (config, target);
                    guest.measured = project.world.clock.after(settings.resources_lag_seconds);
                }
                task.finish(project, outcome);
            },
        );
    });
    Ok(upid)
}

fn already_exists<T>(vmid: u32) -> Result<T> {
    fail(format!(
        "unable to create VM {vmid}: config file already exists"
    ))
}

/// A disk takes the next free name, but the cloud-init volume has only one.
fn leftover(project: &mut Project, vmid: u32, config: &Config) -> Result<()> {
    let wanted = project.settings().leftover_volumes;
    let leftovers = &mut project.proxmox.leftovers;
    if leftovers.len() < wanted {
        leftovers.insert(vmid);
    }
    let name = format!("vm-{vmid}-cloudinit");
    match config::volumes(config).find(|volume| volume.ends_with(&name)) {
        Some(volume) if leftovers.contains(&vmid) => {
            let why = Storage::find(volume)?.name_is_taken(&name);
            fail(format!("clone failed: {why}"))
        }
        _ => Ok(()),
    }
}

/// Someone else's VM, which the journal does not count.
fn let_stranger_take(project: &mut Project, vmid: u32, host: &str) {
    let stranger = Guest::new(
        project,
        Kind::Qemu,
        host,
        [("name".into(), "stranger".into())].into(),
    );
    project.proxmox.guests.entry(vmid).or_insert(stranger);
}

/// Everything is inherited but the disks' names and the MAC addresses.
fn copy(source: &Config, vmid: u32, full: bool, storage: Option<&Storage>) -> Config {
    let mut config = source.clone();
    config.remove("template");
    let mut disks = 0..;
    for (key, value) in &mut config {
        let (head, options) = value.split_once(',').unwrap_or((value, ""));
        if key.starts_with("net") {
            let model = head.split('=').next().unwrap_or(head);
            *value = format!("{model}={},{options}", config::new_mac());
        } else if let Some((home, volume)) = head.split_once(':')
            && is_drive(key)
            && !volume.starts_with("iso/")
        {
            let volume = match volume {
                _ if volume.ends_with("cloudinit") => format!("vm-{vmid}-cloudinit"),
                _ if full => format!("vm-{vmid}-disk-{}", disks.next().unwrap_or(0)),
                base => format!("{base}/vm-{vmid}-disk-0"),
            };
            *value = format!("{}:{volume},{options}", storage.map_or(home, |it| it.name));
        }
    }
    config
}
