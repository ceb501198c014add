//! Storages, and the ISO images uploaded to them.

use std::collections::BTreeMap;

use aws_lc_rs::digest::{SHA256, digest};
use axum::body::Bytes;
use serde_json::{Value, json};

use super::{Error, Host, Params, Result, error::fail, tasks};
use crate::simulator::project::Project;

pub const CONTAINER_TEMPLATES: [&str; 2] = [
    "local:vztmpl/debian-13-standard_13.1-2_amd64.tar.zst",
    "local:vztmpl/ubuntu-24.04-standard_24.04-2_amd64.tar.zst",
];

pub struct Storage {
    pub name: &'static str,
    kind: &'static str,
    content: &'static str,
    pub shared: bool,
}

#[rustfmt::skip]
static STORAGES: [Storage; 4] = [
    Storage { name: "local", kind: "dir", content: "iso,vztmpl,backup", shared: false },
    Storage { name: "local-lvm", kind: "lvmthin", content: "images,rootdir", shared: false },
    Storage { name: "shared", kind: "nfs", content: "images,rootdir,iso", shared: true },
    Storage { name: "ceph", kind: "rbd", content: "images", shared: true },
];

/// By host (empty on shared storage) and volume id.
#[derive(Default)]
pub struct Files(BTreeMap<(String, String), File>);

struct File {
    journal_id: u64,
    content: Bytes,
}

impl Storage {
    /// By its name, or by the id of a volume on it.
    pub fn find(name: &str) -> Result<&'static Self> {
        let name = name.split(':').next().unwrap_or_default();
        let found = STORAGES.iter().find(|storage| storage.name == name);
        found.map_or_else(|| fail(format!("storage '{name}' does not exist")), Ok)
    }

    pub fn holding(host: &Host, name: &str, content: &str) -> Result<&'static Self> {
        let storage = Self::find(name)?;
        if !host.has(storage.name) {
            return fail(format!(
                "storage '{}' is not available on node '{}'",
                storage.name, host.name
            ));
        }
        if !storage.content.contains(content) {
            return fail(format!(
                "storage '{}' does not support '{content}' content",
                storage.name
            ));
        }
        Ok(storage)
    }

    /// Each kind of storage has its own words for a volume whose name is taken.
    pub fn name_is_taken(&self, volume: &str) -> String {
        match self.kind {
            "rbd" => format!("rbd create '{volume}' error: rbd: create error: (17) File exists"),
            "lvmthin" => format!(
                "lvcreate 'pve/{volume}' error: Logical Volume \"{volume}\" already exists in volume group \"pve\""
            ),
            _ => format!("disk image '{volume}.qcow2' already exists"),
        }
    }

    fn render(&self) -> Value {
        json!({
            "storage": self.name, "type": self.kind, "content": self.content,
            "shared": u8::from(self.shared), "active": 1, "enabled": 1,
            "total": 4_u64 << 40, "used": 1_u64 << 40, "avail": 3_u64 << 40,
        })
    }
}

fn key(host: &str, volume: &str) -> (String, String) {
    let shared = Storage::find(volume).is_ok_and(|storage| storage.shared);
    (if shared { "" } else { host }.to_owned(), volume.to_owned())
}

impl Files {
    pub fn read(&self, host: &str, volume: &str) -> Result<&Bytes> {
        let file = self.0.get(&key(host, volume));
        file.map_or_else(
            || fail(format!("volume '{volume}' does not exist")),
            |it| Ok(&it.content),
        )
    }
}

/// A host lists the storages that it lacks too, as inactive.
pub fn list(host: Option<&Host>, params: &Params) -> Result<Value> {
    params.allow(&["content enabled type"])?;
    let content = params.get("content").unwrap_or_default();
    let storages = STORAGES.iter().filter(|it| it.content.contains(content));
    let render = |storage: &Storage| {
        let mut json = storage.render();
        if host.is_some_and(|host| !host.has(storage.name)) {
            json_patch::merge(&mut json, &json!({"active": 0, "enabled": 0}));
        }
        json
    };
    Ok(storages.map(render).collect())
}

pub fn route(
    project: &mut Project,
    host: &Host,
    method: &str,
    rest: &[&str],
    params: &Params,
) -> Result<Value> {
    match (method, rest) {
        ("GET", []) => list(Some(host), params),
        ("GET", [name, "status"]) => Ok(Storage::find(name)?.render()),
        ("GET", [name, "content"]) => contents(project, host, Storage::find(name)?, params),
        ("POST", [name, "upload"]) => upload(project, host, name, params),
        ("DELETE", [name, "content", volume @ ..]) => {
            let volume = volume.join("/");
            let volume = volume
                .split_once(':')
                .map_or(volume.as_str(), |(_, path)| path);
            let key = key(
                &host.name,
                &format!("{}:{volume}", Storage::find(name)?.name),
            );
            let (task, upid) = tasks::begin(project, params, &host.name, "imgdel", name);
            task.work(project, 1, move |project| {
                project.proxmox.files.read(&key.0, &key.1)?;
                if let Some(file) = project.proxmox.files.0.remove(&key) {
                    project.journal.deleted(file.journal_id);
                }
                Ok(())
            });
            Ok(upid)
        }
        _ => Err(Error::no_route()),
    }
}

fn contents(project: &Project, host: &Host, storage: &Storage, params: &Params) -> Result<Value> {
    params.allow(&["content vmid"])?;
    let images = (project.proxmox.files.0.iter())
        .filter(|(at, _)| **at == key(&host.name, &at.1))
        .map(|((_, volume), file)| (volume.as_str(), "iso", "iso", file.content.len()));
    let templates = CONTAINER_TEMPLATES.map(|volume| (volume, "vztmpl", "tzst", 1 << 27));
    Ok((images.chain(templates))
        .filter(|(volume, ..)| volume.split(':').next() == Some(storage.name))
        .filter(|(_, content, ..)| params.get("content").is_none_or(|wanted| wanted == *content))
        .map(|(volume, content, format, size)| {
            json!({"volid": volume, "content": content, "format": format, "size": size})
        })
        .collect())
}

/// An existing file is silently overwritten.
fn upload(project: &mut Project, host: &Host, storage: &str, params: &Params) -> Result<Value> {
    if params.get("content") != Some("iso") {
        return Err(Error::parameter(
            "content",
            "value is not one of 'iso, vztmpl, import'",
        ));
    }
    let storage = Storage::holding(host, storage, "iso")?;
    let (name, content) = (params.file.clone())
        .filter(|(name, _)| name.ends_with(".iso") || name.ends_with(".img"))
        .ok_or_else(|| Error::parameter("filename", "wrong file extension"))?;
    let name = name.replace(
        |c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c),
        "_",
    );
    let key = key(&host.name, &format!("{}:iso/{name}", storage.name));
    let corrupt = params.get("checksum-algorithm") == Some("sha256")
        && params.get("checksum") != Some(&hex::encode(digest(&SHA256, &content)));
    // The task runs where the request came in, which is always the first host that is up.
    let settings = project.settings();
    let receiver = settings.hosts.iter().find(|it| it.online).unwrap_or(host);
    let (task, upid) = tasks::begin(project, params, &receiver.name, "imgcopy", "");
    task.work(project, 1, move |project| {
        if corrupt {
            return fail("checksum mismatch");
        }
        let file = project.proxmox.files.0.entry(key).or_insert_with(|| {
            let journal_id = project.world.next_id();
            project.journal.created("iso", journal_id, &name);
            File {
                journal_id,
                content: Bytes::new(),
            }
        });
        file.content = content;
        Ok(())
    });
    Ok(upid)
}
