//! The cluster's hosts, which Proxmox calls nodes.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Error, Result, error::fail, tls::fingerprint};
use crate::simulator::{project::Project, settings::Settings};

const OWN_MEMORY: u64 = 1 << 30;

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Host {
    pub name: String,
    #[serde(rename = "memoryMiB")]
    memory_mib: u32,
    pub cores: u64,
    pub online: bool,
    /// Whether it holds a copy of the template.
    pub template: bool,
    /// The names of storages and bridges that it does not have.
    lacks: Vec<String>,
}

impl Default for Host {
    fn default() -> Self {
        Self {
            name: "pve".into(),
            memory_mib: 65_536,
            cores: 32,
            online: true,
            template: true,
            lacks: Vec::new(),
        }
    }
}

impl Host {
    pub fn three() -> Vec<Self> {
        let host = |n| Self {
            name: format!("pve{n}"),
            ..Self::default()
        };
        (1..=3).map(host).collect()
    }

    pub(super) fn reach(settings: &Settings, name: &str) -> Result<Self> {
        match settings.hosts.iter().find(|host| host.name == name) {
            Some(host) if host.online => Ok(host.clone()),
            Some(_) => Err(Error::new(595, "No route to host")),
            None => fail(format!(
                "hostname lookup '{name}' failed - failed to get address info"
            )),
        }
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.lacks.iter().all(|lacking| lacking != name)
    }

    /// Total and used bytes. Running guests have touched only a quarter of their memory.
    fn memory(&self, project: &Project) -> (u64, u64) {
        let total = u64::from(self.memory_mib) << 20;
        let guests = project.proxmox.guests.values();
        let running = guests.filter(|guest| guest.host == self.name && guest.running);
        let used = OWN_MEMORY + running.map(|guest| guest.memory() / 4).sum::<u64>();
        (total, used.min(total))
    }

    pub(super) fn status(&self, project: &Project) -> Value {
        let (total, used) = self.memory(project);
        json!({
            "memory": {"total": total, "used": used, "free": total - used},
            "cpuinfo": {"cpus": self.cores},
            "uptime": 86_400,
        })
    }
}

pub fn list(project: &Project) -> Vec<Value> {
    let render = |host: &Host| {
        let (total, used) = host.memory(project);
        let mut json = json!({
            "id": format!("node/{}", host.name), "type": "node", "node": host.name,
            "status": "offline", "maxmem": total, "maxcpu": host.cores,
            "ssl_fingerprint": fingerprint(format!("{}/{}", project.key, host.name).as_bytes()),
        });
        if host.online {
            let live = json!({"status": "online", "mem": used, "cpu": 0.02, "uptime": 86_400});
            json_patch::merge(&mut json, &live);
        }
        json
    };
    project.settings().hosts.iter().map(render).collect()
}
