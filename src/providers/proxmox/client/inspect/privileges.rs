//! Checks that the token has every privilege needed to create and delete the region's guests.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::future::try_join_all;
use serde_json::Value;

use crate::providers::proxmox::client::api::Api;
use crate::providers::proxmox::client::config::{is_cloud_init, property};
use crate::providers::proxmox::client::error::Result;
use crate::providers::proxmox::client::guests::Seen;
use crate::providers::proxmox::client::network::Bridge;
use crate::providers::proxmox::client::settings::needs_serial_port;
use crate::providers::proxmox::types::ProxmoxSettings;

const ON_EACH_GUEST: [&str; 9] = [
    "VM.Allocate",
    "VM.Audit",
    "VM.Config.CDROM",
    "VM.Config.CPU",
    "VM.Config.Disk",
    "VM.Config.Memory",
    "VM.Config.Network",
    "VM.Config.Options",
    "VM.PowerMgmt",
];

pub struct Privileges {
    /// A sentence that names the privileges that the token lacks, if any.
    pub missing: Option<String>,
    /// Without the privilege to migrate, guests can still be created on their template's host.
    pub can_migrate: bool,
}

/// The privileges that are needed, by the path that Proxmox checks them on.
#[derive(Default)]
struct Needs(BTreeMap<String, BTreeSet<&'static str>>);

pub async fn check(
    api: &Api,
    spec: &ProxmoxSettings,
    templates: &[Seen],
    bridges: &[&Bridge],
) -> Result<Privileges> {
    // A free id has only inherited privileges, as each new guest will.
    let new_guest = format!("/vms/{}", api.lowest_free_id().await?);
    let mut needs = Needs::default();
    needs.add(&new_guest, &ON_EACH_GUEST);
    needs.add_region(spec, bridges);
    for template in templates {
        needs.add_template(template, &new_guest, bridges);
    }
    if are_tags_reserved(api, spec).await? {
        needs.add("/", &["Sys.Modify"]);
    }
    let granted = try_join_all(needs.0.keys().map(|path| granted_on(api, path))).await?;
    let (mut missing, mut can_migrate) = (Vec::new(), false);
    for ((path, needed), granted) in needs.0.iter().zip(granted) {
        let is_new_guest = *path == new_guest;
        can_migrate |= is_new_guest && granted.contains("VM.Migrate");
        let lacking = needed.iter().filter(|name| !granted.contains(**name));
        let lacking: Vec<_> = lacking.copied().collect();
        if !lacking.is_empty() {
            let path = if is_new_guest { "/vms" } else { path };
            missing.push(format!("{} on {}", lacking.join(", "), api.quote(path)));
        }
    }
    let missing = (!missing.is_empty()).then(|| format!("the token lacks {}", missing.join("; ")));
    Ok(Privileges {
        missing,
        can_migrate,
    })
}

/// Proxmox works out inheritance, pools and privilege separation. A privilege's value says only
/// whether it propagates.
async fn granted_on(api: &Api, path: &str) -> Result<BTreeSet<String>> {
    let by_path: BTreeMap<String, BTreeMap<String, Value>> = api
        .get(&["access", "permissions"], &[("path", path.into())])
        .await?;
    Ok(by_path
        .into_values()
        .flat_map(BTreeMap::into_keys)
        .collect())
}

/// Whether the datacenter reserves the guests' tags for administrators. The deployment's own tag is
/// new, so no allow list has it. Proxmox shows the rule only with `Sys.Audit` on `/`.
async fn are_tags_reserved(api: &Api, spec: &ProxmoxSettings) -> Result<bool> {
    let options: Value = api.get(&["cluster", "options"], &[]).await?;
    let policy = options["user-tag-access"]["user-allow"].as_str();
    let mut registered = options["registered-tags"].as_array().into_iter().flatten();
    Ok(policy.is_some_and(|policy| policy != "free")
        || (spec.env.as_deref()).is_some_and(|env| registered.any(|tag| tag == env)))
}

impl Needs {
    fn add(&mut self, path: &str, privileges: &[&'static str]) {
        self.0.entry(path.into()).or_default().extend(privileges);
    }

    fn add_region(&mut self, spec: &ProxmoxSettings, bridges: &[&Bridge]) {
        let [disks, images] = [&spec.storage, &spec.iso_storage].map(|it| format!("/storage/{it}"));
        self.add(&disks, &["Datastore.AllocateSpace"]);
        self.add(
            &images,
            &["Datastore.Allocate", "Datastore.AllocateTemplate"],
        );
        for (_, hardware) in spec.hardware() {
            let vlan = hardware.vlan.map(|vlan| vlan.to_string());
            self.add_bridge(&spec.bridge, vlan.as_deref(), bridges);
        }
    }

    /// A VNet's path includes its zone, which the hosts do not report. They list a VNet only for a
    /// token that may use or audit it.
    fn add_bridge(&mut self, name: &str, vlan: Option<&str>, bridges: &[&Bridge]) {
        if !bridges.iter().any(|it| it.name == name && it.is_vnet()) {
            let vlan = vlan.map(|vlan| format!("/{vlan}")).unwrap_or_default();
            let path = format!("/sdn/zones/localnetwork/{name}{vlan}");
            self.add(&path, &["SDN.Use"]);
        }
    }

    /// A clone inherits everything from its template, so the token needs the privileges for all of it.
    fn add_template(&mut self, template: &Seen, new_guest: &str, bridges: &[&Bridge]) {
        let config = &template.config;
        self.add(&format!("/vms/{}", template.at.vmid), &["VM.Clone"]);
        for (_, card) in config.numbered("net") {
            if let Some(bridge) = property(card, "bridge") {
                self.add_bridge(bridge, property(card, "tag"), bridges);
            }
        }
        for (_, volume) in config.drives() {
            if is_cloud_init(volume) {
                self.add(new_guest, &["VM.Config.Cloudinit"]);
            } else if volume == "cdrom" {
                self.add("/", &["Sys.Console"]);
            }
        }
        if needs_serial_port(config) {
            self.add(new_guest, &["VM.Config.HWType"]);
        }
        if let Some(storage) = config.text("vmstatestorage") {
            self.add(&format!("/storage/{storage}"), &["Datastore.AllocateSpace"]);
        }
        for (family, kind) in [("hostpci", "pci"), ("usb", "usb")] {
            let devices = config.numbered(family).into_iter();
            for name in devices.filter_map(|(_, device)| property(device, "mapping")) {
                self.add(&format!("/mapping/{kind}/{name}"), &["Mapping.Use"]);
            }
        }
        for (_, share) in config.numbered("virtiofs") {
            let bare = share.split(',').find(|part| !part.contains('='));
            let name = property(share, "dirid").or(bare).unwrap_or_default();
            self.add(&format!("/mapping/dir/{name}"), &["Mapping.Use"]);
        }
        if config
            .text("rng0")
            .is_some_and(|it| it.contains("/dev/hwrng"))
        {
            self.add("/mapping/hwrng", &["Mapping.Use"]);
        }
    }
}
