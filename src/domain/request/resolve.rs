//! Fills in a request's defaults and checks the rules between its fields.

use std::collections::BTreeMap;
use std::net::IpAddr;

use ipnet::IpNet;
use serde_json::{Map, Value};

use super::{CreateRequest, RegionDraft};
use crate::domain::input::{Faults, below};
use crate::domain::{
    Credentials, DeploymentId, DomainMode, Fqdn, K3sVersion, Line, OnFailure, ParentDomain, Pools,
    ProviderKind, RegionSpec, RepositoryUrl, Secret, Size, Spec, StorageKeys, Topology, printable,
    shortened,
};

pub const STORAGE_LOCATIONS: [&str; 3] = ["fsn1", "nbg1", "hel1"];
/// What one Hetzner firewall rule holds.
const MAX_SSH_RANGES: usize = 100;
const MAX_MAP_ENTRIES: usize = 100;
const MAX_BRAND_BYTES: usize = 16 * 1024;

/// What the operator's platform file says a request gets when it is silent.
#[derive(Clone, Debug)]
pub struct Defaults {
    pub k3s_version: K3sVersion,
    pub sizes: SizeDefaults,
    pub qa_sizes: SizeDefaults,
    pub gitops_repo_url: Option<RepositoryUrl>,
    pub gitops_branch: Line,
    /// Not set means `clusters/<fqdn>`.
    pub gitops_path: Option<Line>,
}

#[derive(Clone, Debug, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SizeDefaults {
    pub control_plane: Size,
    pub worker: Size,
}

pub struct Context<'a> {
    pub id: DeploymentId,
    pub defaults: &'a Defaults,
    pub pools: &'a Pools,
}

impl CreateRequest {
    pub fn size_defaults<'a>(&self, defaults: &'a Defaults) -> &'a SizeDefaults {
        match self.qa_test_enabled {
            Some(true) => &defaults.qa_sizes,
            _ => &defaults.sizes,
        }
    }

    pub fn credentials(&self, regions: &[RegionDraft], faults: &mut Faults) -> Credentials {
        let on_hetzner = |region: &RegionDraft| region.spec.provider == ProviderKind::Hetzner;
        let mut credentials = Credentials::default();
        // With no sound region at all, the default provider is the best guess.
        if regions.is_empty() || regions.iter().any(on_hetzner) {
            credentials.hetzner_token = token("/hetznerToken", &self.hetzner_token, faults);
            faults.require("/sshPublicKey", self.ssh_public_key.as_ref());
        }
        for draft in regions {
            draft.add_credentials(&mut credentials);
            if draft.spec.provider == ProviderKind::Proxmox {
                faults.require("/sshPublicKey", self.ssh_public_key.as_ref());
            }
        }
        if self.wants_bucket() {
            let access_key = token(
                "/objectStorageAccessKey",
                &self.object_storage_access_key,
                faults,
            );
            let secret_key = token(
                "/objectStorageSecretKey",
                &self.object_storage_secret_key,
                faults,
            );
            let location =
                faults.require("/objectStorageRegion", self.object_storage_region.as_ref());
            let location = location
                .and_then(|name| faults.check("/objectStorageRegion", storage_location(name)));
            let keys = location.and(access_key.zip(secret_key));
            credentials.object_storage = keys.map(|(access_key, secret_key)| StorageKeys {
                access_key,
                secret_key,
            });
        }
        credentials
    }

    fn wants_bucket(&self) -> bool {
        self.object_storage_region.is_some()
            || self.object_storage_access_key.is_some()
            || self.object_storage_secret_key.is_some()
            || self.object_storage_bucket.is_some()
    }

    /// The spec, or nothing if a fault leaves too little to make one.
    pub fn into_spec(
        self,
        mut regions: Vec<RegionSpec>,
        context: &Context,
        faults: &mut Faults,
    ) -> Option<Spec> {
        let org_name = faults.require("/orgName", self.org_name.clone());
        let org_email = faults.require("/orgEmail", self.org_email.clone());
        let name = self.domain_name(context.pools, faults);
        let ssh_allowed_cidrs = ssh_ranges(
            self.ssh_allowed_cidrs.as_deref().unwrap_or_default(),
            faults,
        );
        let bcp_topology = self.topology(regions.len(), faults);
        let cluster_mesh_id = self.first_mesh_id(regions.len(), faults);
        let delete_protection = self.delete_protection.unwrap_or(false);
        if delete_protection && self.expires_at.is_some() {
            faults.add("/expiresAt", "cannot be set together with deleteProtection");
        }
        check_maps(
            self.labels.as_ref(),
            self.substitutions.as_ref(),
            self.marketplace_brand.as_ref(),
            faults,
        );
        check_parent_domains(self.parent_domains.as_deref().unwrap_or_default(), faults);
        let (org_name, org_email, name) = (org_name?, org_email?, name?);

        for region in &mut regions {
            region.name_guests(context.id, &name.fqdn);
        }
        let defaults = context.defaults;
        let applies_flux = |region: &RegionSpec| {
            region
                .hosts
                .as_ref()
                .is_some_and(|it| it.apply_flux_day_zero)
        };
        if regions.iter().any(applies_flux)
            && self.gitops_repo_url.is_none()
            && defaults.gitops_repo_url.is_none()
        {
            faults.add("/gitopsRepoURL", "is required with `applyFluxDayZero`");
        }
        let label = name.fqdn.first_label();
        let default_bucket = || {
            format!("{}-{}", shortened(label, 40), context.id.short())
                .parse()
                .ok()
        };
        let gitops_path = self.gitops_path.or_else(|| defaults.gitops_path.clone());
        let qa = self.qa_test_enabled.unwrap_or(false);
        let (sovereign_subdomain, sovereign_pool_domain) = name.pooled.unzip();
        Some(Spec {
            org_name,
            org_email,
            sovereign_domain_mode: match sovereign_subdomain {
                Some(_) => DomainMode::Pool,
                None => DomainMode::Byo,
            },
            sovereign_subdomain,
            sovereign_pool_domain,
            regions,
            hetzner_project_id: self.hetzner_project_id,
            ssh_public_key: self.ssh_public_key,
            ssh_allowed_cidrs,
            object_storage_bucket: (self.object_storage_region.as_ref())
                .and(self.object_storage_bucket.or_else(default_bucket)),
            object_storage_region: self.object_storage_region,
            k3s_version: self
                .k3s_version
                .unwrap_or_else(|| defaults.k3s_version.clone()),
            enable_fail2ban: self.enable_fail2ban.unwrap_or(true),
            enable_unattended_upgrades: self.enable_unattended_upgrades.unwrap_or(true),
            gitops_repo_url: self
                .gitops_repo_url
                .or_else(|| defaults.gitops_repo_url.clone()),
            gitops_branch: self
                .gitops_branch
                .unwrap_or_else(|| defaults.gitops_branch.clone()),
            gitops_path: gitops_path.map_or_else(
                || format!("clusters/{}", name.fqdn),
                |path| path.to_string(),
            ),
            cluster_mesh_name: self.cluster_mesh_name,
            cluster_mesh_id,
            bcp_topology,
            parent_domains: (self.parent_domains.filter(|given| !given.is_empty()))
                .unwrap_or_else(|| vec![primary_domain(&name.fqdn)]),
            qa_test_enabled: qa,
            qa_fixtures_namespace: (self.qa_fixtures_namespace)
                .unwrap_or_else(|| sound(&format!("qa-{}", shortened(label, 60)))),
            qa_organization: self
                .qa_organization
                .unwrap_or_else(|| sound(&format!("{label}-platform"))),
            wildcard_cert_use_staging: self.wildcard_cert_use_staging.unwrap_or(qa),
            marketplace_enabled: self.marketplace_enabled.unwrap_or(false),
            marketplace_brand: self.marketplace_brand.unwrap_or_default(),
            storage_class: self.storage_class,
            enable_shared_postgres: self.enable_shared_postgres.unwrap_or(false),
            substitutions: self.substitutions.unwrap_or_default(),
            labels: self.labels.unwrap_or_default(),
            on_failure: self.on_failure.unwrap_or(OnFailure::Rollback),
            delete_protection,
            expires_at: self.expires_at.map(Into::into),
            fqdn: name.fqdn,
        })
    }

    fn topology(&self, regions: usize, faults: &mut Faults) -> Topology {
        match self.bcp_topology {
            Some(Topology::SingleRegion) if regions > 1 => {
                let detail = format!("is single-region, but the request has {regions} regions");
                faults.add("/bcpTopology", detail);
                Topology::SingleRegion
            }
            Some(topology) => topology,
            None if regions > 1 => Topology::ActiveHotstandby,
            None => Topology::SingleRegion,
        }
    }

    fn first_mesh_id(&self, regions: usize, faults: &mut Faults) -> u8 {
        let first = self.cluster_mesh_id.unwrap_or(0).max(1);
        if usize::from(first) + regions > 256 {
            let detail = format!(
                "must be at most {}: each region takes the next id, up to 255",
                256 - regions
            );
            faults.add("/clusterMeshId", detail);
        }
        first
    }
}

pub(super) fn check_maps(
    labels: Option<&BTreeMap<String, String>>,
    substitutions: Option<&BTreeMap<String, String>>,
    brand: Option<&Map<String, Value>>,
    faults: &mut Faults,
) {
    check_map("/labels", labels, 255, faults, |key| {
        let plain = !key.is_empty() && !key.contains('=') && printable(key, 128).is_ok();
        plain
            .then_some(())
            .ok_or("a label's name must be 1 to 128 printable characters, without `=`")
    });
    check_map("/substitutions", substitutions, 4096, faults, |key| {
        let word = key.len() <= 128 && key.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_');
        let plain = word && key.starts_with(|c: char| !c.is_ascii_digit());
        plain
            .then_some(())
            .ok_or("a variable's name must be letters, digits and `_`, and not start with a digit")
    });
    let brand = serde_json::to_vec(&brand).unwrap_or_default();
    if brand.len() > MAX_BRAND_BYTES {
        faults.add(
            "/marketplaceBrand",
            format!("must be at most {MAX_BRAND_BYTES} bytes of JSON"),
        );
    }
}

pub(super) fn check_parent_domains(given: &[ParentDomain], faults: &mut Faults) {
    let primaries = given
        .iter()
        .filter(|domain| &*domain.role == "primary")
        .count();
    if given.len() > MAX_MAP_ENTRIES {
        faults.add(
            "/parentDomains",
            format!("must list at most {MAX_MAP_ENTRIES} domains"),
        );
    } else if !given.is_empty() && primaries != 1 {
        faults.add(
            "/parentDomains",
            format!("must have exactly one `primary`, not {primaries}"),
        );
    }
}

/// Checks that Object Storage is offered in `location`.
pub fn storage_location(location: &str) -> Result<(), String> {
    let known = STORAGE_LOCATIONS.contains(&location);
    known
        .then_some(())
        .ok_or_else(|| format!("must be one of {}", STORAGE_LOCATIONS.join(", ")))
}

/// A required credential that will travel in an HTTP header.
pub fn token(pointer: &str, given: &Option<Secret>, faults: &mut Faults) -> Option<Secret> {
    let token = faults.require(pointer, given.clone())?;
    let plain = Some(token).filter(Secret::is_token);
    faults.check(
        pointer,
        plain.ok_or("must be at most 512 ASCII characters, with no spaces inside"),
    )
}

/// Parses text that was put together from valid parts.
fn sound<T: std::str::FromStr<Err = String>>(text: &str) -> T {
    text.parse().expect("a default is valid")
}

fn primary_domain(fqdn: &Fqdn) -> ParentDomain {
    ParentDomain {
        name: fqdn.clone(),
        role: sound("primary"),
    }
}

/// A bare address means that one host, and host bits in a range are dropped, as firewalls demand.
pub(super) fn ssh_ranges(given: &[String], faults: &mut Faults) -> Vec<IpNet> {
    if given.len() > MAX_SSH_RANGES {
        faults.add(
            "/sshAllowedCidrs",
            format!("must list at most {MAX_SSH_RANGES} ranges"),
        );
        return Vec::new();
    }
    let mut ranges = Vec::new();
    for (index, text) in given.iter().enumerate() {
        let range = text
            .parse::<IpNet>()
            .or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
        let range = range.map_err(|_| "must be an address or a range such as 203.0.113.0/24");
        let range = faults
            .check(&format!("/sshAllowedCidrs/{index}"), range)
            .map(|r| r.trunc());
        ranges.extend(range.filter(|range| !ranges.contains(range)));
    }
    ranges
}

fn check_map(
    pointer: &str,
    map: Option<&BTreeMap<String, String>>,
    max_value: usize,
    faults: &mut Faults,
    check_key: impl Fn(&str) -> Result<(), &'static str>,
) {
    let Some(map) = map else { return };
    if map.len() > MAX_MAP_ENTRIES {
        return faults.add(
            pointer,
            format!("must have at most {MAX_MAP_ENTRIES} entries"),
        );
    }
    for (key, value) in map {
        faults.check(&below(pointer, key), check_key(key));
        faults.check(&below(pointer, key), printable(value, max_value));
    }
}
