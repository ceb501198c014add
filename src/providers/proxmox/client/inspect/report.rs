//! What one host has, and what it lacks for a request.

use futures_util::future::try_join_all;

use crate::providers::proxmox::client::api::Api;
use crate::providers::proxmox::client::error::Result;
use crate::providers::proxmox::client::guests::Seen;
use crate::providers::proxmox::client::network::Bridge;
use crate::providers::proxmox::client::template;
use crate::providers::proxmox::client::wire::{self, Listed, Storage, tag};
use crate::providers::proxmox::types::{ExistingGuest, Host, ProxmoxSettings};

/// What one host has reported.
#[derive(Default)]
pub struct Report {
    pub host: Host,
    pub occupants: Vec<ExistingGuest>,
    pub templates: Vec<Listed>,
    pub storages: Vec<Storage>,
    pub bridges: Vec<Bridge>,
    /// The request fields whose values the host lacks, each with the values that it has instead.
    pub lacks: Vec<(&'static str, Vec<String>)>,
}

pub fn offline(host: &wire::Host) -> Report {
    let host = Host {
        name: host.node.clone(),
        unfit: Some("is offline".into()),
        ..Host::default()
    };
    Report {
        host,
        ..Report::default()
    }
}

/// Asks the host itself, since the cluster-wide list is slow to show a new guest's size.
pub async fn report(api: &Api, spec: &ProxmoxSettings, host: &wire::Host) -> Result<Report> {
    if !host.is_online() {
        return Ok(offline(host));
    }
    let (name, mut guests) = (&*host.node, Vec::new());
    for kind in ["qemu", "lxc"] {
        let listed: Vec<Listed> = api.get(&["nodes", name, kind], &[]).await?;
        guests.extend(listed.into_iter().map(|it| Listed {
            node: name.into(),
            kind: kind.into(),
            ..it
        }));
    }
    let (templates, mut guests): (Vec<_>, Vec<_>) =
        guests.into_iter().partition(|it| it.template == 1);
    // A clone under way has no size yet.
    guests.retain(|it| it.lock.as_deref() != Some("clone"));
    let storages = api.storages(name).await?;
    let holding = |content| {
        storages
            .iter()
            .filter(|it| it.holds(content))
            .map(|it| it.storage.clone())
            .collect()
    };
    let bridges = api.bridges(name).await?;
    let bridge = bridges.iter().find(|it| it.name == *spec.bridge);
    let needs: [(_, _, Vec<String>); 3] = [
        ("storage", &spec.storage, holding("images")),
        ("isoStorage", &spec.iso_storage, holding("iso")),
        (
            "bridge",
            &spec.bridge,
            bridges.iter().map(|it| it.name.clone()).collect(),
        ),
    ];
    let lacking: Vec<_> = needs
        .into_iter()
        .filter(|(_, wanted, has)| has.iter().all(|it| *it != ***wanted))
        .collect();
    let storage = &spec.storage;
    let holds_containers = template::holds(&storages, storage, "rootdir");
    Ok(Report {
        host: Host {
            name: name.into(),
            memory_mib: host.maxmem >> 20,
            cores: host.maxcpu,
            unfit: lacking
                .first()
                .map(|(field, wanted, _)| format!("lacks the {field} {wanted}")),
            container_obstacle: (!holds_containers).then(|| {
                format!("cannot keep containers on {storage}, whose content lacks `rootdir`")
            }),
            vlan_obstacle: (bridge.and_then(Bridge::vlan_obstacle))
                .map(|why| format!("cannot tag a guest's traffic: {why}")),
            container_templates: match spec.containers.is_empty() {
                true => Vec::new(),
                false => api.volumes(name, "vztmpl").await?,
            },
            ..Host::default()
        },
        occupants: try_join_all(guests.iter().map(|guest| occupant(api, guest))).await?,
        templates,
        storages,
        bridges,
        lacks: lacking
            .into_iter()
            .map(|(field, _, has)| (field, has))
            .collect(),
    })
}

async fn occupant(api: &Api, guest: &Listed) -> Result<ExistingGuest> {
    let seen = match guest.may_be_marked() {
        true => api.read(guest).await?,
        false => None,
    };
    let owner = seen.as_ref().and_then(Seen::mark);
    Ok(ExistingGuest {
        host: guest.node.clone(),
        memory_mib: guest.maxmem >> 20,
        // The tag is read from the list, so that it is from the same moment as the size.
        configured: owner
            .as_ref()
            .is_some_and(|it| guest.tags.contains(&tag(it.deployment))),
        owner,
        memory_rule: seen.map(|it| it.config.memory_rule()).unwrap_or_default(),
    })
}
