//! A patch's `proxmox` and `hosts` blocks. Each is laid over the region's spec, and the result is
//! read as a create would read it, so that both have the same rules.

use serde_json::{Value, json};

use super::fixed::is_set;
use super::host_tools;
use super::own_hardware::check_apart;
use super::regions::Pointers;
use super::{PatchRequest, RegionDraft, RegionPatch, RegionRequest};
use crate::domain::hosts::HostName;
use crate::domain::input::{self, Faults, below};
use crate::domain::{
    Credentials, Deployment, Kubeconfig, MAX_REGIONS, ProviderKind, RegionKey, RegionSpec,
};

/// The fields that say only how Landfall gets in.
const ACCESS: [&str; 7] = [
    "url",
    "tokenId",
    "tokenSecret",
    "caPem",
    "fingerprint",
    "kubeconfig",
    "kubeconfigContext",
];
const BLOCKS: [&str; 2] = ["proxmox", "hosts"];

/// A patch's `regions` as they were sent, with their `null`s and their secrets.
#[derive(Default)]
pub struct Sent(Value);

impl std::fmt::Debug for Sent {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("…")
    }
}

impl Sent {
    pub(super) fn of(body: &Value) -> Self {
        Self(json!({"regions": body["regions"]}))
    }

    /// Whether it sets the field at this pointer into the body.
    pub fn sets(&self, pointer: &str) -> bool {
        self.0.pointer(pointer).is_some_and(is_set)
    }

    pub fn sets_access(&self, block: &str) -> bool {
        ACCESS.iter().any(|field| self.sets(&below(block, field)))
    }

    pub fn is_only_access(&self) -> bool {
        let fields = |value| set_fields(value).collect::<Vec<_>>();
        let blocks: Vec<_> = set_fields(&self.0["regions"])
            .flat_map(|(_, region)| fields(region))
            .collect();
        let is_access = |(name, block): &(&String, &Value)| {
            BLOCKS.contains(&name.as_str())
                && block
                    .as_object()
                    .is_some_and(|it| it.keys().all(|field| ACCESS.contains(&field.as_str())))
        };
        !blocks.is_empty() && blocks.iter().all(is_access)
    }
}

fn set_fields(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(_, value)| is_set(value))
}

impl PatchRequest {
    /// Works out what each region on the tenant's own machines that it changes or adds would be.
    pub fn draft_own_hardware(
        &mut self,
        deployment: &Deployment,
        stored: &Credentials,
        faults: &mut Faults,
    ) {
        let mut drafts = Vec::new();
        for (given, patch) in &self.regions {
            drafts.extend(self.draft_changed(given, patch, deployment, stored, faults));
        }
        let free = (1..).filter(|index| deployment.regions.iter().all(|it| it.index != *index));
        let added = self.add_regions.iter().take(MAX_REGIONS);
        for ((position, request), index) in added.enumerate().zip(free) {
            let pointers = Pointers::under(&format!("/addRegions/{position}"));
            if request
                .provider
                .is_some_and(|it| it != ProviderKind::Hetzner)
            {
                drafts.extend(request.clone().draft(index, pointers, faults));
            }
        }
        for draft in &mut drafts {
            draft.spec.name_guests(deployment.id, &deployment.spec.fqdn);
            host_tools::check(draft, deployment.region_spec(&draft.spec.key), faults);
        }
        check_beside_the_rest(&drafts, deployment, faults);
        self.own_hardware = drafts;
    }

    /// The region with the key `given` as the patch leaves it, if it is on the tenant's machines.
    fn draft_changed(
        &self,
        given: &str,
        patch: &RegionPatch,
        deployment: &Deployment,
        stored: &Credentials,
        faults: &mut Faults,
    ) -> Option<RegionDraft> {
        let (base, sent) = (below("/regions", given), &self.sent.0["regions"][given]);
        let key: RegionKey = given.parse().ok()?;
        // A region on its way out may need a new token to get there.
        if deployment.spec.region(&key).is_none() && !self.sent.is_only_access() {
            return None;
        }
        let (spec, region) = (deployment.region_spec(&key)?, deployment.region(&key)?);
        if !region.is_own_hardware() {
            for block in BLOCKS.iter().filter(|block| is_set(&sent[block])) {
                let why = format!("is only for the provider `{block}`");
                faults.add(&below(&base, block), why);
            }
            return None;
        }
        // Serde also reads a struct from a list.
        if !sent.is_object() {
            faults.add(&base, "must be an object");
            return None;
        }
        if redirects_stored_token(spec, &sent["proxmox"]) {
            let why = "is required with a new url, caPem or fingerprint: \
                       the stored one goes only where it went before";
            faults.add(&format!("{base}/proxmox/tokenSecret"), why);
            return None;
        }
        let mut request = as_request(spec, stored, sent);
        overlay(&mut request, sent, &[]);
        // Existing hosts are counted from their list.
        let present_count = spec.proxmox.is_some().then_some(spec.worker_count);
        request["workerCount"] = json!(patch.worker_count.or(present_count));
        let (request, found) = match input::read::<RegionRequest>(request) {
            Ok((request, found)) => (Some(request), found),
            Err(found) => (None, found),
        };
        for fault in found.into_list() {
            faults.add(&format!("{base}{}", fault.pointer), fault.detail);
        }
        request?.draft(region.index, Pointers::under(&base), faults)
    }

    pub fn own_draft(&self, base: &str) -> Option<&RegionDraft> {
        self.own_hardware.iter().find(|it| it.pointers.base == base)
    }
}

/// The untouched regions come first, so that a clash is the fault of a draft.
fn check_beside_the_rest(drafts: &[RegionDraft], deployment: &Deployment, faults: &mut Faults) {
    let regions = &deployment.regions;
    let untouched = (regions.iter())
        .filter(|it| drafts.iter().all(|draft| draft.spec.key != it.key))
        .filter_map(|it| Some(("/regions", deployment.region_spec(&it.key)?)));
    let drafted = drafts.iter().map(|it| (&*it.pointers.base, &it.spec));
    let meshed = regions.iter().any(|it| it.meshed && it.is_own_hardware());
    check_apart(untouched.chain(drafted), meshed, faults);
}

/// Otherwise anyone who may plan could have the token sent to a server of their own.
fn redirects_stored_token(spec: &RegionSpec, block: &Value) -> bool {
    let before = json!(spec.proxmox);
    let changes = |field: &&str| is_set(&block[*field]) && block[*field] != before[*field];
    spec.proxmox.is_some()
        && !is_set(&block["tokenSecret"])
        && ["url", "caPem", "fingerprint"].iter().any(changes)
}

/// The region as a create would send it, but for what the patch brings in another form.
fn as_request(spec: &RegionSpec, stored: &Credentials, sent: &Value) -> Value {
    let mut request = json!(spec);
    let mut changes = json!({"key": null});
    if let Some(access) = stored.proxmox.get(&spec.key) {
        changes["proxmox"] = json!({"tokenSecret": access.secret});
        if is_set(&sent["proxmox"]["caPem"]) || is_set(&sent["proxmox"]["fingerprint"]) {
            changes["proxmox"]["caPem"] = Value::Null;
            changes["proxmox"]["fingerprint"] = Value::Null;
        }
    }
    if let Some(hosts) = &spec.hosts {
        let access = hosts
            .adopted_server
            .as_ref()
            .zip(stored.clusters.get(&spec.key));
        let file = access.map(|(server, access)| {
            Kubeconfig::render(&[(spec.key.to_string(), server.clone(), access)])
        });
        changes["hosts"] = json!({"adoptedServer": null, "kubeconfig": file});
        changes["haEnabled"] = Value::Null;
    }
    json_patch::merge(&mut request, &changes);
    request
}

/// A merge in which `null` changes nothing, except that it takes away a node, a label or the
/// preferred host.
fn overlay(base: &mut Value, patch: &Value, path: &[&str]) {
    let Some(fields) = patch.as_object() else {
        return base.clone_from(patch);
    };
    if !base.is_object() {
        *base = json!({});
    }
    for (name, value) in fields {
        let name = match path {
            ["hosts", "nodes"] => &name
                .parse::<HostName>()
                .map_or_else(|_| name.clone(), |it| it.to_string()),
            _ => name,
        };
        let path = [path, &[name.as_str()]].concat();
        let is_label = matches!(path[..], ["hosts", "nodes", _, "labels", _]);
        let can_go =
            is_label || matches!(path[..], ["hosts", "nodes", _] | ["proxmox", "defaultNode"]);
        if value.is_null() && can_go {
            base.as_object_mut().map(|fields| fields.remove(name));
        } else if is_set(value) || is_label {
            overlay(&mut base[name], value, &path);
        }
    }
}
