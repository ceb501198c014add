//! Starting, stopping, growing, moving and destroying a guest.

use serde_json::Value;

use super::{
    Error, Host, Params, Result,
    config::{self, property},
    error::fail,
    guests::{Guest, Kind, Place},
    ha, hardware, network, nocloud,
    storage::Storage,
};
use crate::simulator::project::Project;

const POWER_SECONDS: u32 = 3;
const MIGRATE_SECONDS: u32 = 30;
const DESTROY_SECONDS: u32 = 3;

pub fn power(project: &mut Project, place: Place, verb: &str, params: &Params) -> Result<Value> {
    let (stops, starts, options) = match verb {
        "start" => (false, true, "timeout"),
        "stop" => (true, false, "timeout overrule-shutdown"),
        "shutdown" => (true, false, "timeout forceStop"),
        "reboot" => (true, true, "timeout"),
        _ => return Err(Error::no_route()),
    };
    params.allow(&[options])?;
    let switch = move |project: &mut Project, place: &Place| {
        let guest = place.guest(project)?;
        guest.ensure_unlocked()?;
        if stops {
            set_running(guest, false);
        }
        if starts {
            start(project, place)
        } else {
            Ok(())
        }
    };
    if place.guest(project)?.ha_managed && stops != starts {
        let verb = if starts { "start" } else { "stop" };
        return Ok(ha::request(project, place, verb, params, switch));
    }
    let (task, upid) = place.begin(project, params, verb);
    task.work(project, POWER_SECONDS, move |project| {
        switch(project, &place)
    });
    Ok(upid)
}

fn set_running(guest: &mut Guest, running: bool) {
    guest.running = running;
    if let Some(system) = &mut guest.system {
        system.power(running);
    }
}

fn start(project: &mut Project, place: &Place) -> Result<()> {
    let guest = place.guest(project)?;
    if guest.running {
        return fail(format!("VM {} already running", place.vmid));
    } else if guest.is_template() {
        return fail("you can't start a vm if it's a template");
    } else if guest.cpus() > place.host.cores {
        return fail(format!(
            "MAX {} vcpus allowed per VM on this node",
            place.host.cores
        ));
    }
    for (key, card) in (guest.config.iter()).filter(|(key, _)| key.starts_with("net")) {
        network::plug(&place.host, key, card)?;
    }
    if place.kind == Kind::Qemu {
        hardware::check_start(guest)?;
        nocloud::first_boot(project, place)?;
    }
    set_running(place.guest(project)?, true);
    Ok(())
}

/// A size such as `40G`. A bare number is bytes.
fn bytes(size: &str) -> Option<u64> {
    let unit = "KMGT".find(size.chars().last()?);
    let number: u64 = size[..size.len() - unit.map_or(0, |_| 1)].parse().ok()?;
    number.checked_mul(1 << unit.map_or(0, |index| 10 * (index + 1)))
}

pub fn resize(project: &mut Project, place: Place, params: &Params) -> Result<Value> {
    params.allow(&["disk size digest"])?;
    let (disk, size): (String, String) = (params.required("disk")?, params.required("size")?);
    let amount = bytes(&size)
        .ok_or_else(|| Error::parameter("size", "value does not match the regex pattern"))?;
    let (task, upid) = place.begin(project, params, "resize");
    task.work(project, 1, move |project| {
        let guest = place.guest(project)?;
        guest.ensure_unlocked()?;
        let drive = guest.get(&disk).unwrap_or_default();
        let Some((text, old)) = property(drive, "size").and_then(|it| Some((it, bytes(it)?)))
        else {
            return fail(format!("disk '{disk}' does not exist"));
        };
        let new = if size.starts_with('+') {
            old.saturating_add(amount)
        } else {
            amount
        };
        if new < old {
            return fail("shrinking disks is not supported");
        }
        let shown = match new {
            _ if new.is_multiple_of(1 << 30) => format!("size={}G", new >> 30),
            _ => format!("size={}M", new.div_ceil(1 << 20)),
        };
        let drive = drive.replace(&format!("size={text}"), &shown);
        guest.config.insert(disk, drive);
        Ok(())
    });
    Ok(upid)
}

pub fn migrate(project: &mut Project, place: Place, params: &Params) -> Result<Value> {
    let (options, live) = match place.kind {
        Kind::Qemu => ("target online with-local-disks targetstorage", "online"),
        Kind::Lxc => ("target restart timeout target-storage", "restart"),
    };
    params.allow(&[options])?;
    let target: String = params.required("target")?;
    if target == place.host.name {
        return Err(Error::parameter("target", "target is local node."));
    }
    if Host::reach(&project.settings(), &target).is_err() {
        return fail(format!("target node '{target}' is not online"));
    }
    let guest = place.guest(project)?;
    guest.ensure_unlocked()?;
    if guest.running && !params.flag(live)? {
        return fail(format!("can't migrate running guest without --{live}"));
    }
    let with_disks = place.kind == Kind::Lxc || params.flag("with-local-disks")?;
    let pinned = config::volumes(&guest.config)
        .filter(|volume| !Storage::find(volume).is_ok_and(|it| it.shared))
        // An ISO image and a linked clone's disk, which both have a slash, can never move.
        .find(|volume| !with_disks || volume.contains('/'))
        .map(|volume| format!("migration aborted: can't migrate local volume '{volume}'"));
    if guest.ha_managed {
        let arrive = move |project: &mut Project, place: &Place| {
            pinned.map_or(Ok(()), fail)?;
            place.guest(project)?.host = target;
            Ok(())
        };
        return Ok(ha::request(project, place, "migrate", params, arrive));
    }
    guest.config.insert("lock".into(), "migrate".into());
    let (task, upid) = place.begin(project, params, "migrate");
    project.after(MIGRATE_SECONDS, move |project| {
        let outcome = place.guest(project).and_then(|guest| {
            guest.config.remove("lock");
            pinned.map_or(task.survive(), fail)?;
            guest.host = target;
            Ok(())
        });
        task.finish(project, outcome);
    });
    Ok(upid)
}

/// An attached ISO image stays behind.
pub fn destroy(project: &mut Project, place: Place, params: &Params) -> Result<Value> {
    params.allow(&["purge destroy-unreferenced-disks"])?;
    let (vmid, purge) = (place.vmid, params.flag("purge")?);
    let check = move |guest: &Guest| match guest.get("protection") {
        Some("1") => fail(format!("can't remove VM {vmid} - protection mode enabled")),
        _ if guest.ha_managed && !purge => fail(format!(
            "unable to remove VM {vmid} - used in HA resources and purge parameter not set."
        )),
        _ if guest.running => fail(format!("VM {vmid} is running - destroy failed")),
        _ => Ok(()),
    };
    check(place.guest(project)?)?;
    let (task, upid) = place.begin(project, params, "destroy");
    task.work(project, DESTROY_SECONDS, move |project| {
        let guest = place.guest(project)?;
        guest.ensure_unlocked()?;
        check(guest)?;
        let (journal_id, base) = (guest.journal_id, format!(":base-{vmid}-disk-0/"));
        let guests = &mut project.proxmox.guests;
        if guests
            .values()
            .flat_map(|it| config::volumes(&it.config))
            .any(|it| it.contains(&base))
        {
            return fail("base volume is still in use by linked cloned");
        }
        guests.remove(&vmid);
        project.journal.deleted(journal_id);
        Ok(())
    });
    Ok(upid)
}
