//! How `regions[].hosts` is read and patched.

mod settings;
mod tools;

use std::net::Ipv4Addr;

use serde_json::{Map, Value, json};

use self::settings::HostsRequest;
use super::plan;
use super::types::{HostName, HostsSettings};
use crate::input;
use crate::input::{ValidationErrors, below};
use crate::model::{Credentials, Kubeconfig, ProviderData, Region, RegionSpec, Spec};
use crate::providers::{BlockSchemas, RegionDraft, SettingsBlock};

pub struct Block;

impl SettingsBlock for Block {
    fn schemas(&self) -> BlockSchemas {
        BlockSchemas::of::<HostsRequest, HostsSettings>("`null` removes a node or a label.")
    }

    fn read(&self, block: Value, draft: &mut RegionDraft, errors: &mut ValidationErrors) {
        let pointer = draft.block_pointer();
        let Some(request) = input::read_at::<HostsRequest>(block, &pointer, errors) else {
            return;
        };
        draft.adopted = request.adoption(&pointer, errors);
        let server = draft
            .adopted
            .as_ref()
            .map(|kubeconfig| kubeconfig.server.clone());
        let settings = request.into_spec(server, draft.ranges(), &pointer, errors);
        // The list of hosts decides how large the pools are.
        for pool in &mut draft.spec.pools {
            pool.count = settings.count(pool.role) as u32;
        }
        draft.spec.settings = Some(ProviderData::new(settings));
    }

    fn check_new_values(
        &self,
        draft: &RegionDraft,
        stored: Option<&RegionSpec>,
        errors: &mut ValidationErrors,
    ) {
        tools::check(draft, stored, errors);
    }

    fn check_spec(&self, spec: &Spec, errors: &mut ValidationErrors) {
        let mut blocks = spec
            .regions
            .iter()
            .filter_map(RegionSpec::settings::<HostsSettings>);
        if spec.gitops_repo_url.is_none() && blocks.any(|block| block.apply_flux_day_zero) {
            errors.add("/gitopsRepoURL", "is required with `applyFluxDayZero`");
        }
    }

    fn chosen_names(&self, region: &RegionSpec, pointer: &str) -> Vec<(String, String)> {
        let list = below(pointer, "nodes");
        let settings = region.settings::<HostsSettings>();
        let names = settings
            .into_iter()
            .flat_map(|settings| settings.nodes.keys());
        names
            .map(|name| (below(&list, name), name.to_string()))
            .collect()
    }

    fn chosen_addresses(&self, region: &RegionSpec) -> Vec<Ipv4Addr> {
        let built = region
            .settings::<HostsSettings>()
            .filter(|settings| settings.adopted_server.is_none());
        let hosts = built
            .into_iter()
            .flat_map(|settings| settings.nodes.values());
        hosts
            .filter(|host| host.node_role().is_some())
            .map(|host| host.ip)
            .collect()
    }

    fn neighbours(&self, region: &RegionSpec) -> Vec<Ipv4Addr> {
        let settings = HostsSettings::of(region);
        let shared = [settings.api_address, settings.ingress_address];
        shared.into_iter().flatten().collect()
    }

    fn access_fields(&self) -> &'static [&'static str] {
        &["kubeconfig", "kubeconfigContext"]
    }

    fn patched(
        &self,
        stored: &RegionSpec,
        credentials: &Credentials,
        patch: &Value,
        _pointer: &str,
        _errors: &mut ValidationErrors,
    ) -> Option<Value> {
        let settings = HostsSettings::of(stored);
        let access = settings
            .adopted_server
            .as_ref()
            .zip(credentials.clusters.get(&stored.key));
        let kubeconfig = access.map(|(server, access)| {
            let access = Kubeconfig {
                server: server.clone(),
                ..access.clone()
            };
            Kubeconfig::render(&[(stored.key.to_string(), access)])
        });
        let mut block = json!(settings);
        json_patch::merge(
            &mut block,
            &json!({"adoptedServer": null, "kubeconfig": kubeconfig}),
        );
        let is_removable = |path: &[&str]| matches!(path, ["nodes", _] | ["nodes", _, "labels", _]);
        input::overlay(&mut block, &with_clean_node_names(patch), is_removable);
        Some(block)
    }

    fn revise(
        &self,
        region: &mut Region,
        stored: &RegionSpec,
        draft: &RegionDraft,
        errors: &mut ValidationErrors,
        warnings: &mut Vec<String>,
    ) {
        let old = HostsSettings::of(stored);
        plan::revise(
            region,
            old,
            &draft.spec,
            &draft.block_pointer(),
            errors,
            warnings,
        );
    }
}

/// Lets `Pi1.` in a patch mean the stored node `pi1`.
fn with_clean_node_names(patch: &Value) -> Value {
    let mut patch = patch.clone();
    if let Some(Value::Object(nodes)) = patch.get_mut("nodes") {
        let mut clean = Map::new();
        for (name, changes) in std::mem::take(nodes) {
            let name = name
                .parse::<HostName>()
                .map_or(name, |name| name.to_string());
            clean.insert(name, changes);
        }
        *nodes = clean;
    }
    patch
}
