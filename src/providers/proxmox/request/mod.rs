//! How `regions[].proxmox` is read and patched.

mod guests;
mod settings;

use std::net::Ipv4Addr;

use ipnet::Ipv4Net;
use serde_json::{Value, json};

use self::settings::ProxmoxRequest;
use super::plan::revision;
use super::types::{Access, Env, ProxmoxSettings, Survey};
use crate::input;
use crate::input::{ValidationErrors, is_set};
use crate::model::{
    Credentials, Deployment, DeploymentId, Fqdn, ProviderData, Region, RegionSpec, shortened,
};
use crate::providers::proxmox::types::RegionGuests;
use crate::providers::{BlockSchemas, Offers, POOLS_FIELD, RegionDraft, SettingsBlock};

pub struct Block;

impl SettingsBlock for Block {
    fn schemas(&self) -> BlockSchemas {
        BlockSchemas::of::<ProxmoxRequest, ProxmoxSettings>("`containers` replaces the list.")
    }

    fn read(&self, block: Value, draft: &mut RegionDraft, errors: &mut ValidationErrors) {
        let pointer = draft.block_pointer();
        let Some(request) = input::read_at::<ProxmoxRequest>(block, &pointer, errors) else {
            return;
        };
        let secret = request.secret(&pointer, errors);
        let Some(settings) = request.into_spec(draft, errors) else {
            return;
        };
        let endpoint = settings.endpoint.clone();
        draft.access = secret.map(|secret| ProviderData::new(Access { endpoint, secret }));
        draft.spec.settings = Some(ProviderData::new(settings));
    }

    /// The deployment's id and the region's index keep the default `env` unique.
    fn fill_defaults(&self, region: &mut RegionSpec, id: DeploymentId, fqdn: &Fqdn) {
        let settings = region
            .settings
            .as_mut()
            .map(ProviderData::get_mut::<ProxmoxSettings>);
        let Some(settings) = settings.filter(|settings| settings.env.is_none()) else {
            return;
        };
        let index = region.key.rfind('-').map_or("", |at| &region.key[at..]);
        let ending = format!("-{}{index}", id.short());
        let label = shortened(fqdn.first_label(), Env::MAX_LENGTH - ending.len());
        settings.env = format!("{label}{ending}").parse().ok();
    }

    fn chosen_names(&self, region: &RegionSpec, pointer: &str) -> Vec<(String, String)> {
        let Some(settings) = region.settings::<ProxmoxSettings>() else {
            return Vec::new();
        };
        let mut names = Vec::new();
        if settings.env.is_some() {
            names.push((format!("{pointer}/env"), settings.vm_prefix()));
        }
        for (index, container) in settings.containers.iter().enumerate() {
            names.push((
                format!("{pointer}/containers/{index}/name"),
                container.name.to_string(),
            ));
        }
        names
    }

    fn chosen_addresses(&self, region: &RegionSpec) -> Vec<Ipv4Addr> {
        let groups = region
            .settings()
            .into_iter()
            .flat_map(ProxmoxSettings::groups);
        groups
            .flat_map(|(_, group)| &group.addresses)
            .map(Ipv4Net::addr)
            .collect()
    }

    fn neighbours(&self, region: &RegionSpec) -> Vec<Ipv4Addr> {
        let settings = ProxmoxSettings::of(region);
        let gateways = settings.groups().map(|(_, group)| group.gateway);
        let all = gateways.chain([settings.api_address, settings.ingress_address]);
        all.flatten().chain(settings.nameservers.clone()).collect()
    }

    fn networks(&self, region: &RegionSpec) -> Vec<Ipv4Net> {
        let groups = ProxmoxSettings::of(region).groups();
        groups
            .flat_map(|(_, group)| &group.addresses)
            .map(Ipv4Net::trunc)
            .collect()
    }

    fn access_fields(&self) -> &'static [&'static str] {
        &["url", "tokenId", "tokenSecret", "caPem", "fingerprint"]
    }

    fn patched(
        &self,
        stored: &RegionSpec,
        credentials: &Credentials,
        patch: &Value,
        pointer: &str,
        errors: &mut ValidationErrors,
    ) -> Option<Value> {
        let mut block = json!(ProxmoxSettings::of(stored));
        block[POOLS_FIELD] = Value::Null;
        // Otherwise anyone who may plan could have the stored token sent to a server of their own.
        let changes = |field: &str| is_set(&patch[field]) && patch[field] != block[field];
        if !is_set(&patch["tokenSecret"])
            && ["url", "caPem", "fingerprint"].into_iter().any(changes)
        {
            let why = "is required with a new url, caPem or fingerprint: \
                       the stored one goes only where it went before";
            errors.add(&format!("{pointer}/tokenSecret"), why);
            return None;
        }
        block["tokenSecret"] = json!(
            credentials
                .region::<Access>(&stored.key)
                .map(|access| &access.secret)
        );
        // A block has only one of the two, so a new one of either replaces both.
        if is_set(&patch["caPem"]) || is_set(&patch["fingerprint"]) {
            block["caPem"] = Value::Null;
            block["fingerprint"] = Value::Null;
        }
        input::overlay(&mut block, patch, |path| path == ["defaultNode"]);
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
        revision::revise(region, ProxmoxSettings::of(stored), draft, errors, warnings);
    }

    fn check_new_access(
        &self,
        deployment: &Deployment,
        draft: &RegionDraft,
        offers: &Offers,
        errors: &mut ValidationErrors,
    ) {
        let key = &draft.spec.key;
        let survey = offers
            .hosts
            .get(key)
            .and_then(|hosts| hosts.survey.downcast_ref::<Survey>());
        let mut guests = deployment.region(key).into_iter().flat_map(Region::guests);
        if guests.any(|guest| guest.seen_on.is_some())
            && survey.is_some_and(|survey| !survey.has_guest_of(deployment.id, key))
        {
            let why = "is of another cluster, or lacks VM.Audit: it sees none of this deployment's guests in the region";
            errors.add(&format!("{}/tokenSecret", draft.block_pointer()), why);
        }
    }
}
