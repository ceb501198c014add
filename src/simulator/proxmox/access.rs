//! What a token may do, and the privileges that each write needs.

use serde_json::{Value, json};

use super::{
    Error, Params, Result,
    config::{Config, is_drive, property},
    error::fail,
    guests::Guest,
    network,
};
use crate::simulator::project::Project;

const AUDIT: &str = "Datastore.Audit Mapping.Audit SDN.Audit Sys.Audit VM.Audit";
const WRITE: &str = "Datastore.Allocate Datastore.AllocateSpace Datastore.AllocateTemplate \
    Mapping.Use SDN.Use Sys.Console Sys.Modify VM.Allocate VM.Clone VM.Config.CDROM VM.Config.CPU \
    VM.Config.Cloudinit VM.Config.Disk VM.Config.HWType VM.Config.Memory VM.Config.Network \
    VM.Config.Options VM.Migrate VM.PowerMgmt";

/// The entry nearest to `path` replaces those above it.
fn privileges(project: &Project, path: &str) -> Vec<String> {
    let words = |text: &str| text.split_whitespace().map(str::to_owned).collect();
    if project.key.starts_with("readonly") {
        return words(AUDIT);
    }
    let Some(acl) = &project.settings().privileges else {
        return words(&format!("{AUDIT} {WRITE}"));
    };
    let mut entries = acl.iter().rev();
    let nearest = entries.find(|(above, _)| std::path::Path::new(path).starts_with(above));
    nearest.map(|(_, names)| names.clone()).unwrap_or_default()
}

/// Each privilege comes with whether it propagates.
pub fn permissions(project: &Project, params: &Params) -> Result<Value> {
    params.allow(&["path"])?;
    let paths = match params.get("path") {
        Some(path) => vec![path],
        None => vec!["/", "/nodes", "/sdn", "/storage", "/vms"],
    };
    let entry = |path| {
        let names = privileges(project, path).into_iter();
        (path, names.map(|name| (name, 1)).collect::<Value>())
    };
    Ok(paths.into_iter().map(entry).collect())
}

fn require(project: &Project, path: &str, privilege: &str) -> Result<()> {
    match privileges(project, path).iter().any(|it| it == privilege) {
        true => Ok(()),
        false => Err(Error::new(
            403,
            format!("Permission check failed ({path}, {privilege})"),
        )),
    }
}

fn require_on_storage(project: &Project, volume: &str, privilege: &str) -> Result<()> {
    let storage = volume.split(':').next().unwrap_or_default();
    require(project, &format!("/storage/{storage}"), privilege)
}

/// Checks a write to `route`, which is the path below a host.
pub fn authorize(project: &Project, route: &[&str], params: &Params) -> Result<()> {
    let (vmid, action) = match route {
        ["storage", name, "upload"] => {
            return require_on_storage(project, name, "Datastore.AllocateTemplate");
        }
        ["storage", name, ..] => return require_on_storage(project, name, "Datastore.Allocate"),
        ["qemu" | "lxc"] => (params.vmid("vmid")?.to_string(), &[][..]),
        ["qemu" | "lxc", vmid, action @ ..] => ((*vmid).to_owned(), action),
        _ => return Ok(()),
    };
    let path = format!("/vms/{vmid}");
    let guest = (vmid.parse().ok()).and_then(|vmid| project.proxmox.guests.get(&vmid));
    let old = |key: &str| guest.and_then(|guest| guest.get(key));
    match action {
        [] => {
            require(project, &path, "VM.Allocate")?;
            authorize_settings(project, &path, None, params)
        }
        ["config"] => authorize_settings(project, &path, guest, params),
        ["clone"] => {
            require(project, &path, "VM.Clone")?;
            guest.map_or(Ok(()), |it| authorize_clone(project, &it.config, params))
        }
        ["resize"] => {
            require(project, &path, "VM.Config.Disk")?;
            let disk = params.get("disk").and_then(old);
            disk.map_or(Ok(()), |disk| {
                require_on_storage(project, disk, "Datastore.AllocateSpace")
            })
        }
        ["migrate"] => require(project, &path, "VM.Migrate"),
        _ => require(project, &path, "VM.PowerMgmt"),
    }
}

fn authorize_clone(project: &Project, source: &Config, params: &Params) -> Result<()> {
    let path = format!("/vms/{}", params.vmid("newid")?);
    require(project, &path, "VM.Allocate")?;
    for (key, value) in source {
        if key.starts_with("net") {
            authorize_card(project, value)?;
        } else if key.starts_with("hostpci") {
            let Some(mapping) = property(value, "mapping") else {
                return fail(format!(
                    "only root can set '{key}' config for non-mapped devices"
                ));
            };
            require(project, &format!("/mapping/pci/{mapping}"), "Mapping.Use")?;
        } else if is_drive(key) && value.starts_with("cdrom,") {
            require(project, "/", "Sys.Console")?;
        } else if is_drive(key) && property(value, "media") != Some("cdrom") {
            let storage = params.get("storage").unwrap_or(value);
            require_on_storage(project, storage, "Datastore.AllocateSpace")?;
        }
    }
    Ok(())
}

fn authorize_card(project: &Project, card: &str) -> Result<()> {
    network::acl_path(card).map_or(Ok(()), |path| require(project, &path, "SDN.Use"))
}

/// A setting's old value counts as well as its new one.
fn authorize_settings(
    project: &Project,
    path: &str,
    guest: Option<&Guest>,
    params: &Params,
) -> Result<()> {
    let deleted = params.get("delete").into_iter();
    let deleted = deleted.flat_map(|list| list.split(','));
    for key in params.values.keys().map(String::as_str).chain(deleted) {
        let (old, new) = (guest.and_then(|guest| guest.get(key)), params.get(key));
        if key == "tags" {
            authorize_tags(project, old.unwrap_or_default(), new.unwrap_or_default())?;
        }
        for value in old.into_iter().chain(new) {
            for privilege in setting_privileges(key, value)? {
                require(project, path, privilege)?;
            }
            if key.starts_with("net") {
                authorize_card(project, value)?;
            } else if key == "rootfs" {
                require_on_storage(project, value, "Datastore.AllocateSpace")?;
            }
        }
    }
    Ok(())
}

fn setting_privileges(key: &str, value: &str) -> Result<&'static [&'static str]> {
    Ok(match key.trim_end_matches(|c: char| c.is_ascii_digit()) {
        "vmid" | "delete" | "digest" | "purge" | "destroy-unreferenced-disks" => &[],
        "hugepages" | "affinity" | "arch" => {
            return fail(format!("only root can set '{key}' config"));
        }
        "cores" | "sockets" | "vcpus" | "cpu" | "cpulimit" | "numa" => &["VM.Config.CPU"],
        "memory" | "balloon" | "shares" | "swap" => &["VM.Config.Memory"],
        "net" | "hostname" | "nameserver" => &["VM.Config.Network"],
        "serial" | "scsihw" | "vga" | "machine" | "hotplug" => &["VM.Config.HWType"],
        "freeze" => &["VM.PowerMgmt"],
        "boot" | "bootdisk" => &["VM.Config.Disk"],
        _ if !is_drive(key) => &["VM.Config.Options"],
        _ if value.contains("-cloudinit,") => &["VM.Config.Cloudinit", "VM.Config.CDROM"],
        _ if property(value, "media") == Some("cdrom") => &["VM.Config.CDROM"],
        _ => &["VM.Config.Disk"],
    })
}

/// Only the tags that are added or removed count.
fn authorize_tags(project: &Project, old: &str, new: &str) -> Result<()> {
    let settings = project.settings();
    let [old, new] = [old, new].map(|tags| Vec::from_iter(tags.split_terminator(';')));
    let mut changed = (old.iter().chain(&new)).filter(|tag| old.contains(tag) != new.contains(tag));
    let is_reserved =
        |tag: &&str| !settings.free_tags || settings.registered_tags.iter().any(|it| it == tag);
    match changed.any(is_reserved) {
        true => require(project, "/", "Sys.Modify"),
        false => Ok(()),
    }
}

pub fn datacenter_options(project: &Project) -> Value {
    let settings = project.settings();
    let mut options = json!({"keyboard": "en-us", "allowed-tags": []});
    if !settings.registered_tags.is_empty() {
        options["registered-tags"] = json!(settings.registered_tags);
    }
    if !settings.free_tags {
        options["user-tag-access"] = json!({"user-allow": "none"});
    }
    options
}
