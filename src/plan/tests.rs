//! What holds for every plan, whatever the request.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::sync::Arc;

use chrono::DateTime;
use proptest::prelude::*;
use rust_decimal::Decimal;
use serde_json::{Value, json};
use uuid::Uuid;

use super::*;
use crate::input;
use crate::input::ValidationErrors;
use crate::model::{
    Credentials, DeploymentId, LedgerEntry, NodeEvent, NodePhase, ObservedResource, PoolDomains,
    RegionAccess, RegionKey, Resource, ResourceKey, ResourceState, TenantId, Topic, Warnings,
    dns_label, rollout,
};
use crate::platform_file::{Defaults, Platform};
use crate::providers::hetzner::HETZNER;
use crate::providers::proxmox::PROXMOX;
use crate::providers::{Catalog, CatalogLocation, CatalogSize, LoadBalancerType, Offer, Price};
use crate::testing::seeded;
use crate::wire::request::{Context, CreateRequest, PatchRequest};

const LOCATIONS: [&str; 4] = ["fsn1", "nbg1", "ash", "a-twenty-letter-name"];

fn catalog() -> Catalog {
    let price = |monthly: i64| Price {
        hourly: Decimal::new(monthly, 3),
        monthly: monthly.into(),
    };
    let offers = |monthly, sold: fn(&&str) -> bool| {
        let offer = |location: &str| Offer {
            location: location.into(),
            price: price(monthly),
            in_stock: true,
        };
        LOCATIONS.into_iter().filter(sold).map(offer).collect()
    };
    let size = |name: &str, cores, memory_gib, prices| CatalogSize {
        name: name.into(),
        cores,
        memory_gib,
        disk_gib: 80.0,
        architecture: "x86".into(),
        image: 1,
        prices,
    };
    let balancer = |name: &str, max_targets, monthly| LoadBalancerType {
        name: name.into(),
        max_targets,
        max_services: 5,
        prices: offers(monthly, |_| true),
    };
    let location = |name: &str| CatalogLocation {
        name: name.into(),
        city: name.into(),
        country: "DE".into(),
        network_zone: format!("zone-{name}"),
        address_price: price(1),
    };
    Catalog {
        currency: "EUR".into(),
        locations: LOCATIONS.map(location).into(),
        sizes: vec![
            size("cpx22", 2, 4.0, offers(20, |it| *it != "ash")),
            size("cpx32", 4, 8.0, offers(30, |it| *it != "ash")),
            size("cpx11", 2, 2.0, offers(10, |it| *it == "ash")),
            size("cpx41", 8, 16.0, offers(70, |it| *it == "ash")),
            size("cpx31", 4, 8.0, offers(40, |it| *it == "ash")),
        ],
        load_balancer_types: vec![
            balancer("lb31", 150, 40),
            balancer("lb11", 25, 7),
            balancer("lb21", 75, 20),
        ],
    }
}

pub fn offers() -> Offers {
    Offers {
        catalogs: [(HETZNER.name, Arc::new(catalog()))].into(),
        ..Offers::default()
    }
}

pub fn defaults() -> Defaults {
    Defaults {
        source_cidrs: vec!["203.0.113.7/32".parse().unwrap()],
        ..Platform::default().defaults()
    }
}

pub fn pools() -> PoolDomains {
    PoolDomains {
        domains: vec!["pool.example".parse().unwrap()],
        reserved: Vec::new(),
    }
}

/// The smallest sample, with the merge `patch`.
pub fn request(patch: &Value) -> Value {
    let mut body =
        serde_json::from_str(include_str!("../../examples/requests/minimal.json")).unwrap();
    json_patch::merge(&mut body, patch);
    body
}

/// What a create of [`request`] would store.
pub fn deployment(patch: Value) -> Deployment {
    created(patch).0
}

pub fn created(patch: Value) -> (Deployment, Credentials) {
    let (body, offers, pools) = (request(&patch), offers(), pools());
    let (id, defaults) = (DeploymentId(Uuid::from_u128(0x1234_abcd)), defaults());
    let (request, mut errors) = input::read::<CreateRequest>(body).unwrap();
    let (meshed, mut warnings) = (request.is_meshed(), Vec::new());
    let drafts = request.region_drafts(&mut errors, &mut warnings);
    let credentials = request.credentials(&drafts, &mut errors);
    let regions = choose_sizes(drafts, &defaults.sizes, &offers, &mut errors, &mut warnings);
    let spec = request.into_spec(
        regions,
        &Context {
            id,
            defaults: &defaults,
            pools: &pools,
            now: chrono::DateTime::UNIX_EPOCH,
        },
        &mut errors,
    );
    let spec = errors.finish(spec).unwrap();
    let mut kept = Warnings::default();
    kept.add_all(&Topic::Request, warnings);
    let regions = lay_out(id, &spec, meshed, &offers, &mut kept);
    let cost = cost(&regions, &offers);
    let deployment = Deployment {
        warnings: kept,
        ..Deployment::new(
            id,
            TenantId(Uuid::nil()),
            spec,
            regions,
            cost,
            DateTime::UNIX_EPOCH,
        )
    };
    (deployment, credentials)
}

pub fn on_proxmox(workers: u32) -> Deployment {
    let mut body: Value =
        serde_json::from_str(include_str!("../../examples/requests/proxmox.json")).unwrap();
    body["regions"][0]["workerCount"] = json!(workers);
    body["region"] = Value::Null;
    deployment(body)
}

/// The record as a patch leaves it, whether or not the patch is refused.
pub fn patched(
    before: &Deployment,
    body: Value,
    offers: &Offers,
) -> (Deployment, ValidationErrors) {
    let mut stored = Credentials::default();
    if before.regions[0].provider == PROXMOX {
        let access = json!({"endpoint": before.spec.regions[0].settings.as_ref().unwrap().to_json(), "secret": "secret"});
        let data = (providers::of(PROXMOX).formats().access)(access).unwrap();
        stored.regions.insert(
            RegionKey::primary(),
            RegionAccess {
                provider: PROXMOX,
                data,
            },
        );
    }
    patched_with(before, &stored, body, offers)
}

pub fn patched_with(
    before: &Deployment,
    stored: &Credentials,
    body: Value,
    offers: &Offers,
) -> (Deployment, ValidationErrors) {
    let (mut patch, mut errors) = PatchRequest::read(body, &before.spec).unwrap();
    patch
        .region_changes
        .make_drafts(before, stored, &mut errors);
    patch.merge_registries(&before.spec, stored, before.created_at, &mut errors);
    let (ledger, defaults) = (Ledger::new(), defaults());
    let mut revision = Revision::new(before, &ledger, offers);
    revision.patch(&patch, &defaults, before.created_at, &mut errors);
    (revision.deployment, errors)
}

fn requests() -> impl Strategy<Value = Value> {
    let mesh_name =
        prop::option::weighted(0.3, prop::sample::select(vec!["one", "x-fsn", "x-fsn-2"]));
    let region = (
        prop::sample::select(&LOCATIONS[..]),
        prop_oneof![0..4_u32, 20..=96_u32],
        any::<bool>(),
        mesh_name,
    );
    let region = region.prop_map(|(location, workers, ha, mesh)| {
        json!({"cloudRegion": location, "workerCount": workers, "haEnabled": ha, "clusterMeshName": mesh})
    });
    let subdomain = prop_oneof![Just("x".to_owned()), "x[a-z0-9-]{0,61}x"]
        .prop_filter("IDNA keeps these", |it| !it.contains("--"));
    (subdomain, prop::collection::vec(region, 1..=16)).prop_map(
        |(name, regions)| json!({"sovereignSubdomain": name, "region": null, "regions": regions}),
    )
}

#[track_caller]
fn assert_distinct<T: Ord + std::fmt::Debug>(items: impl IntoIterator<Item = T>) {
    let mut seen = BTreeSet::new();
    for item in items {
        assert!(!seen.contains(&item), "{item:?} twice");
        seen.insert(item);
    }
}

fn made(resource: Resource, number: u32) -> (ResourceKey, LedgerEntry) {
    let observed = ObservedResource {
        public_ip: Some(number.into()),
        ..ObservedResource::with_id(number)
    };
    (
        resource.key(),
        LedgerEntry {
            resource,
            state: ResourceState::Created,
            observed,
        },
    )
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn names_addresses_and_mesh_identities_fit_and_never_collide(request in requests()) {
        let deployment = deployment(request);
        let plan = resources(&deployment);
        assert_distinct(plan.iter().map(|it| it.resource.key()));
        for planned in plan.iter().filter(|it| it.resource.kind() != ResourceKind::Dns) {
            prop_assert_eq!(dns_label(&planned.resource.name, 63), Ok(planned.resource.name.clone()));
            prop_assert!(planned.resource.name.contains("-1234abcd"));
        }
        let regions = &deployment.regions;
        assert_distinct(regions.iter().map(|it| it.mesh_id));
        assert_distinct(regions.iter().map(|it| &it.mesh_name));
        assert_distinct(regions.iter().flat_map(|it| [it.ranges.pods, it.ranges.services]));
        for region in regions {
            prop_assert_eq!(region.mesh_name.parse(), Ok(region.mesh_name.clone()));
            assert_distinct(region.nodes.iter().map(|it| it.private_ip).chain([Some([10, 0, 1, 254].into())]));
        }
    }

    #[test]
    fn every_step_gets_its_turn_within_three_rounds_and_needs_no_other_region(request in requests()) {
        let mut open = resources(&deployment(request));
        let mut ledger = Ledger::new();
        for _ in 0..3 {
            let is_ready = |it: &mut PlannedResource| it.needs.iter().all(|need| ledger.contains_key(need));
            for planned in open.extract_if(.., is_ready).collect::<Vec<_>>() {
                let mut homes = planned.needs.iter().map(|need| &ledger[need].resource.region);
                prop_assert!(homes.all(|home| home.is_none() || *home == planned.resource.region));
                ledger.extend([made(planned.resource, 1)]);
            }
        }
        prop_assert!(open.is_empty());
    }

    #[test]
    fn what_the_provider_hands_out_opens_the_regions_and_leaves_nothing_to_do(request in requests()) {
        let mut deployment = deployment(request);
        let mut ledger: Ledger = (resources(&deployment).into_iter().zip(1..)).map(|(it, number)| made(it.resource, number)).collect();
        sync_from_ledger(&mut deployment, &ledger);
        prop_assert!(resources(&deployment).iter().all(|it| it.is_done(&ledger)));
        prop_assert!(deployment.regions.iter().all(|it| it.open_for_boot));
        // A mesh carries no traffic unless each node has a routable address of its own.
        assert_distinct(deployment.regions.iter().flat_map(|it| &it.nodes).map(|it| it.public_ip.unwrap()));

        ledger.remove(&ResourceKey::new(ResourceKind::Server, &deployment.regions[0].nodes[0].name));
        sync_from_ledger(&mut deployment, &ledger);
        let closed: Vec<_> = deployment.regions.iter().filter(|it| !it.open_for_boot).map(|it| it.index).collect();
        prop_assert_eq!(closed, [0]);
    }
}

#[test]
fn the_plan_of_two_regions() {
    let regions = json!([{"cloudRegion": "fsn1", "workerCount": 1, "haEnabled": true}, {"cloudRegion": "ash", "workerCount": 0}]);
    let deployment = deployment(json!({"regions": regions}));
    let mut text = String::new();
    for PlannedResource {
        resource, needs, ..
    } in resources(&deployment)
    {
        let needs: Vec<_> = needs
            .iter()
            .map(|need| need.kind.into())
            .collect::<Vec<&str>>();
        writeln!(text, "{} {needs:?}", resource.key()).unwrap();
    }
    insta::assert_snapshot!(text);
    // Servers at 3 × 20 + 30 + 40, five addresses, and two load balancers.
    assert_eq!(deployment.cost.monthly.to_string(), "149.00");
    assert_eq!(
        deployment.warnings.texts()[0],
        "The default size cpx22 is not sold in ash, so cpx31 is used."
    );
}

#[test]
fn the_load_balancer_is_the_smallest_that_holds_the_nodes() {
    for (workers, wanted) in [(24, "lb11"), (25, "lb21"), (74, "lb21"), (75, "lb31")] {
        let deployment = deployment(json!({"workerCount": workers}));
        assert_eq!(
            deployment.regions[0].site.to_json()["load_balancer_type"],
            wanted
        );
    }
}

#[test]
fn a_queued_node_waits_until_nothing_stands_at_its_address() {
    let mut region = deployment(json!({})).regions.remove(0);
    region.nodes[1].apply(NodeEvent::Unwanted);
    region.nodes[2].phase = NodePhase::Queued;
    region.nodes[2].private_ip = region.nodes[1].private_ip;
    rollout::dequeue_nodes(&mut region);
    assert!(region.nodes[2].is_queued());
    region.nodes.remove(1);
    rollout::dequeue_nodes(&mut region);
    assert!(region.nodes[1].is_arriving());
}

#[test]
fn too_many_vms_are_refused_and_never_all_laid_out() {
    let before = on_proxmox(1);
    let body = json!({"regions": {"primary": {"workerCount": 10_000}}});
    let (after, errors) = patched(&before, body, &Offers::default());
    assert_eq!(
        errors.into_list()[0].pointer,
        "/regions/primary/workerCount"
    );
    assert!(after.regions[0].nodes.len() <= 100);
}

#[test]
fn a_list_in_place_of_a_regions_changes_is_refused() {
    let body = json!({"regions": {"primary": [2, null, null, null, null]}});
    let (_, errors) = patched(&on_proxmox(1), body, &Offers::default());
    assert_eq!(errors.into_list()[0].pointer, "/regions/primary");
}

#[test]
fn the_highest_minor_version_takes_a_newer_patch_release() {
    let before = deployment(json!({"k3sVersion": "v1.65535.0+k3s1"}));
    let body = json!({"k3sVersion": "v1.65535.1+k3s1"});
    let (_, errors) = patched(&before, body, &Offers::default());
    assert!(errors.is_empty(), "{errors:?}");
}
