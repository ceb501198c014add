//! Virtual machines and containers: their state, how they are listed, and their routes.

use std::{net::Ipv4Addr, time::Instant};

use serde_json::{Value, json};

use super::{
    Error, Host, Params, Result, clone,
    config::{self, Config, property},
    create,
    error::fail,
    hosts, lifecycle, tasks,
};
use crate::simulator::{node::Node, project::Project};

const FIRST_TEMPLATE_ID: u32 = 9000;

#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Qemu,
    Lxc,
}

pub struct Guest {
    /// Unlike a VMID, never reused.
    pub journal_id: u64,
    pub kind: Kind,
    pub host: String,
    pub config: Config,
    pub running: bool,
    pub ha_managed: bool,
    /// From DHCP, until a seed image says otherwise.
    pub address: Ipv4Addr,
    /// There from the first start that found a seed.
    pub system: Option<Node>,
    /// When `cluster/resources` learns its name and size.
    pub measured: Instant,
}

/// Where a request says a guest is.
#[derive(Clone)]
pub struct Place {
    pub host: Host,
    pub kind: Kind,
    pub vmid: u32,
}

impl Place {
    pub fn guest<'a>(&self, project: &'a mut Project) -> Result<&'a mut Guest> {
        let (host, vmid) = (&self.host.name, self.vmid);
        let folder = if self.kind == Kind::Qemu {
            "qemu-server"
        } else {
            "lxc"
        };
        let missing = || {
            fail(format!(
                "Configuration file 'nodes/{host}/{folder}/{vmid}.conf' does not exist"
            ))
        };
        (project.proxmox.guests.get_mut(&vmid))
            .filter(|guest| guest.host == *host && guest.kind == self.kind)
            .map_or_else(missing, Ok)
    }

    pub fn begin(
        &self,
        project: &mut Project,
        params: &Params,
        verb: &str,
    ) -> (tasks::Running, Value) {
        let kind = match (self.kind, verb) {
            (_, "resize") => verb.to_owned(),
            (Kind::Qemu, "migrate") => "qmigrate".to_owned(),
            (Kind::Qemu, _) => format!("qm{verb}"),
            (Kind::Lxc, _) => format!("vz{verb}"),
        };
        tasks::begin(
            project,
            params,
            &self.host.name,
            &kind,
            &self.vmid.to_string(),
        )
    }
}

impl Guest {
    pub fn new(project: &Project, kind: Kind, host: &str, config: Config) -> Self {
        Self {
            journal_id: project.world.next_id(),
            kind,
            host: host.to_owned(),
            config,
            running: false,
            ha_managed: false,
            address: project.world.addresses.next(),
            system: None,
            measured: project
                .world
                .clock
                .after(project.settings().resources_lag_seconds),
        }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.config.get(key).map(String::as_str)
    }

    pub fn number(&self, key: &str, default: u32) -> u64 {
        self.get(key)
            .and_then(|it| it.parse().ok())
            .unwrap_or(default)
            .into()
    }

    pub fn name(&self) -> Option<&str> {
        self.get("name").or(self.get("hostname"))
    }

    pub fn memory(&self) -> u64 {
        self.get("memory").and_then(config::mib).unwrap_or(512) << 20
    }

    pub fn cpus(&self) -> u64 {
        self.number("cores", 1) * self.number("sockets", 1)
    }

    pub fn is_template(&self) -> bool {
        self.get("template") == Some("1")
    }

    pub fn ensure_unlocked(&self) -> Result<()> {
        let noun = if self.kind == Kind::Qemu { "VM" } else { "CT" };
        self.get("lock")
            .map_or(Ok(()), |lock| fail(format!("{noun} is locked ({lock})")))
    }

    /// Without statistics, only what the cluster's own files tell.
    fn summary(&self, vmid: u32, statistics: bool) -> Value {
        let mut json = json!({
            "id": format!("{}/{vmid}", self.kind), "type": self.kind.to_string(), "vmid": vmid,
            "node": self.host, "status": "unknown",
        });
        json_patch::merge(
            &mut json,
            &json!({"tags": self.get("tags"), "lock": self.get("lock")}),
        );
        if statistics {
            let live = json!({
                "status": if self.running { "running" } else { "stopped" },
                "name": self.name().map_or(format!("VM {vmid}"), str::to_owned),
                "maxmem": self.memory(), "maxcpu": self.cpus(), "cpus": self.cpus(),
                "template": u8::from(self.is_template()),
            });
            json_patch::merge(&mut json, &live);
        }
        json
    }

    fn interfaces(&self, vmid: u32) -> Result<Value> {
        let net = self.get("net0").unwrap_or_default();
        let mac = property(net, "hwaddr")
            .or(property(net, "virtio"))
            .map(str::to_lowercase);
        if self.kind == Kind::Lxc {
            let eth0 =
                json!({"name": "eth0", "hwaddr": mac, "inet": format!("{}/24", self.address)});
            let lo = json!({"name": "lo", "hwaddr": "00:00:00:00:00:00", "inet": "127.0.0.1/8"});
            return Ok(json!(self.running.then_some([lo, eth0])));
        }
        // The template is a stock cloud image, which has no agent.
        match self.get("agent") {
            None | Some("0") => fail("No QEMU guest agent configured"),
            _ if !self.running => fail(format!("VM {vmid} is not running")),
            _ => fail("QEMU guest agent is not running"),
        }
    }
}

/// Gives each host that is new in the settings its template.
pub fn stock_templates(project: &mut Project) {
    let settings = project.settings();
    let holders = settings.hosts.iter().filter(|host| host.template);
    let (storage, count) = if settings.shared_template {
        ("shared", 1)
    } else {
        ("local-lvm", usize::MAX)
    };
    for host in holders.take(count) {
        if !project.proxmox.stocked.insert(host.name.clone()) {
            continue;
        }
        let vmid = lowest_free(project, FIRST_TEMPLATE_ID);
        let config = [
            ("name", "ubuntu-24.04".to_owned()),
            ("template", "1".into()),
            ("cores", "1".into()),
            ("memory", "2048".into()),
            ("boot", "order=scsi0".into()),
            ("scsihw", "virtio-scsi-single".into()),
            ("scsi0", format!("{storage}:base-{vmid}-disk-0,size=3584M")),
            (
                &settings.template_cloud_init_drive,
                format!("{storage}:vm-{vmid}-cloudinit,media=cdrom"),
            ),
            ("net0", format!("virtio={},bridge=vmbr0", config::new_mac())),
        ];
        let mut config: Config = config.map(|(key, value)| (key.to_owned(), value)).into();
        config.extend(settings.template_config.clone());
        config.retain(|_, value| !value.is_empty());
        let mut template = Guest::new(project, Kind::Qemu, &host.name, config);
        template.measured = Instant::now();
        project.proxmox.guests.insert(vmid, template);
    }
}

fn lowest_free(project: &Project, mut vmid: u32) -> u32 {
    while project.proxmox.guests.contains_key(&vmid) {
        vmid += 1;
    }
    vmid
}

/// Reserves nothing, and answers with a string.
pub fn next_id(project: &Project, params: &Params) -> Result<Value> {
    params.allow(&["vmid"])?;
    let wanted = params
        .get("vmid")
        .map(|_| params.vmid("vmid"))
        .transpose()?;
    let free = lowest_free(project, wanted.unwrap_or(100));
    match wanted {
        Some(vmid) if vmid != free => Err(Error::parameter(
            "vmid",
            &format!("VM {vmid} already exists"),
        )),
        _ => Ok(json!(free.to_string())),
    }
}

pub fn resources(project: &Project, params: &Params) -> Result<Value> {
    params.allow(&["type"])?;
    let settings = project.settings();
    let guests = project.proxmox.guests.iter().map(|(&vmid, guest)| {
        let online = Host::reach(&settings, &guest.host).is_ok();
        guest.summary(vmid, online && guest.measured <= Instant::now())
    });
    match params.get("type") {
        Some("vm") => Ok(guests.collect()),
        Some("node") => Ok(hosts::list(project).into()),
        None => Ok(guests.chain(hosts::list(project)).collect()),
        Some(_) => Err(Error::parameter("type", "value is not one of 'vm, node'")),
    }
}

pub fn route(
    project: &mut Project,
    host: &Host,
    kind: Kind,
    method: &str,
    rest: &[&str],
    params: &Params,
) -> Result<Value> {
    let (vmid, rest) = match (method, rest) {
        ("GET", []) => {
            let guests = project.proxmox.guests.iter();
            let here = guests.filter(|(_, it)| it.host == host.name && it.kind == kind);
            return Ok(here.map(|(&vmid, it)| it.summary(vmid, true)).collect());
        }
        ("POST", []) => return create::create(project, host, kind, params),
        (_, []) => return Err(Error::no_route()),
        (_, [vmid, rest @ ..]) => (vmid.parse(), rest),
    };
    let place = Place {
        host: host.clone(),
        kind,
        vmid: vmid.map_err(|_| Error::parameter("vmid", "type check ('integer') failed"))?,
    };
    let settings = project.settings();
    let guest = place.guest(project)?;
    match (kind, method, rest) {
        (_, "GET", ["config"]) => Ok(config::render(guest, &settings)),
        (_, "GET", ["status", "current"]) => {
            let mut status = guest.summary(place.vmid, true);
            status["ha"] = json!({"managed": u8::from(guest.ha_managed)});
            Ok(status)
        }
        (Kind::Qemu, "GET", ["agent", "network-get-interfaces"])
        | (Kind::Lxc, "GET", ["interfaces"]) => guest.interfaces(place.vmid),
        (_, "PUT", ["config"]) => configure(project, &place, params).map(|()| Value::Null),
        (Kind::Qemu, "POST", ["config"]) => {
            if project.doom.is_none() {
                configure(project, &place, params)?;
            }
            let (task, upid) = place.begin(project, params, "config");
            task.work(project, 1, |_| Ok(()));
            Ok(upid)
        }
        (Kind::Qemu, "POST", ["clone"]) => clone::clone(project, &place, params),
        (_, "POST", ["status", verb]) => lifecycle::power(project, place, verb, params),
        (_, "PUT", ["resize"]) => lifecycle::resize(project, place, params),
        (_, "POST", ["migrate"]) => lifecycle::migrate(project, place, params),
        (_, "DELETE", []) => lifecycle::destroy(project, place, params),
        _ => Err(Error::no_route()),
    }
}

fn configure(project: &mut Project, place: &Place, params: &Params) -> Result<()> {
    let datacenter = &project.proxmox;
    let config = config::updated(&datacenter.guests[&place.vmid], &datacenter.files, params)?;
    place.guest(project)?.config = config;
    Ok(())
}
