//! Whatever is asked, and wherever an update is cut off, the rollout reaches the spec safely.

use std::collections::BTreeSet;
use std::collections::btree_map::Entry;
use std::sync::Arc;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{Revision, changes, surplus_filter};
use crate::model::rollout::{NodeAction, ObservedNode, ObservedNodes, RoundResult};
use crate::model::{
    BootStage, Cost, Deployment, DeploymentId, Ledger, LedgerEntry, Node, NodePool,
    ObservedResource, PoolDomains, PoolName, Region, ResourceKey, ResourceKind, ResourceState,
    TenantId, Warnings, rollout,
};
use crate::platform_file::Platform;
use crate::providers::hetzner::HETZNER;
use crate::providers::{
    Catalog, CatalogLocation, CatalogSize, LoadBalancerType, Offer, Offers, Price,
};
use crate::testing::seeded;
use crate::wire::request::{Context, CreateRequest, PatchRequest};
use crate::{input, plan};

const SIZES: [&str; 3] = ["cpx22", "cpx32", "cpx42"];

#[derive(Clone, Debug)]
enum Request {
    /// The pools that it names, and the region's part of the patch.
    Patch(&'static [&'static str], Value),
    Replace(prop::sample::Index),
}

fn request() -> impl Strategy<Value = Request> {
    let size = || prop::option::of(prop::sample::select(&SIZES[..]));
    let standard = (prop::option::of(0..7), size(), size()).prop_map(|(count, worker, control_plane)| {
        let region = json!({"workerCount": count, "workerSize": worker, "controlPlaneSize": control_plane});
        Request::Patch(&["default", "control-plane"], region)
    });
    let label = prop::sample::select(&[None, Some("fast"), Some("slow")][..]);
    let pool = (0..4, size(), label, any::<bool>()).prop_map(|(count, size, label, is_tainted)| {
        let taints =
            Vec::from_iter(is_tainted.then(|| json!({"key": "db", "effect": "NoSchedule"})));
        json!({"count": count, "size": size, "labels": {"disk": label}, "taints": taints})
    });
    let name = prop::sample::select(&[&["db"], &["web"]][..]);
    let named = (name, prop::option::weighted(0.8, pool))
        .prop_map(|(name, pool)| Request::Patch(name, json!({"nodePools": {name[0]: pool}})));
    prop_oneof![
        3 => standard,
        4 => named,
        1 => Just(Request::Patch(&["control-plane"], json!({"haEnabled": true}))),
        2 => any::<prop::sample::Index>().prop_map(Request::Replace),
    ]
}

fn offers() -> Offers {
    let prices = vec![Offer {
        location: "fsn1".into(),
        price: Price::default(),
        in_stock: true,
    }];
    let size = |name: &str| CatalogSize {
        name: name.into(),
        cores: 2,
        memory_gib: 4.0,
        disk_gib: 80.0,
        architecture: "x86".into(),
        image: 1,
        prices: prices.clone(),
    };
    let balancer = |max_targets| LoadBalancerType {
        name: format!("holds-{max_targets}"),
        max_targets,
        max_services: 5,
        prices: prices.clone(),
    };
    let catalog = Catalog {
        currency: "EUR".into(),
        locations: vec![CatalogLocation {
            name: "fsn1".into(),
            city: String::new(),
            country: String::new(),
            network_zone: "eu-central".into(),
            address_price: Price::default(),
        }],
        sizes: SIZES.map(size).into(),
        load_balancer_types: [5, 7, 20].map(balancer).into(),
    };
    Offers {
        catalogs: [(HETZNER.name, Arc::new(catalog))].into(),
        ..Offers::default()
    }
}

/// A deployment with a provider and a cluster that do at once what the rollout asks for.
struct World {
    deployment: Deployment,
    ledger: Ledger,
    cluster: ObservedNodes,
    /// The names of its members. It has a quorum while most of them are Ready.
    etcd: BTreeSet<String>,
    offers: Offers,
}

impl World {
    fn new(is_highly_available: bool) -> Self {
        let mut body: Value =
            serde_json::from_str(include_str!("../../../examples/requests/minimal.json")).unwrap();
        body["haEnabled"] = json!(is_highly_available);
        let (request, mut errors) = input::read::<CreateRequest>(body).unwrap();
        let (offers, defaults, warnings) =
            (offers(), Platform::default().defaults(), &mut Vec::new());
        let drafts = request.region_drafts(&mut errors, warnings);
        let regions = plan::choose_sizes(drafts, &defaults.sizes, &offers, &mut errors, warnings);
        let pools = PoolDomains {
            domains: vec!["pool.example".parse().unwrap()],
            reserved: Vec::new(),
        };
        let (id, now) = (DeploymentId::generate(), chrono::Utc::now());
        let context = Context {
            id,
            defaults: &defaults,
            pools: &pools,
            now: chrono::DateTime::UNIX_EPOCH,
        };
        let spec = request.into_spec(regions, &context, &mut errors).unwrap();
        let regions = plan::lay_out(id, &spec, true, &offers, &mut Warnings::default());
        let mut world = Self {
            deployment: Deployment::new(
                id,
                TenantId::generate(),
                spec,
                regions,
                Cost::nothing("EUR"),
                now,
            ),
            ledger: Ledger::new(),
            cluster: ObservedNodes::default(),
            etcd: BTreeSet::new(),
            offers,
        };
        world.reconcile_resources();
        world.work_in_cluster();
        world
    }

    fn region(&self) -> &Region {
        &self.deployment.regions[0]
    }

    fn serving(&self, pool: &PoolName) -> usize {
        let is_serving = |node: &Node| {
            let seen = self.cluster.0.get(&node.name);
            seen.is_some_and(|seen| seen.is_ready && !seen.is_cordoned)
        };
        self.region().count(pool, is_serving)
    }

    fn assert_quorum(&self) {
        let ready = self
            .etcd
            .iter()
            .filter(|name| self.cluster.0[*name].is_ready);
        assert!(
            2 * ready.count() > self.etcd.len(),
            "no quorum among {:?}",
            self.etcd
        );
        assert!(self.etcd.len() <= 3);
    }

    /// A request follows the end of an update, which has uncordoned what it was draining.
    fn ask(&mut self, request: &Request) {
        let region = &mut self.deployment.regions[0];
        for node in region.nodes.iter().filter(|node| node.phase.is_cordoned()) {
            self.cluster
                .0
                .entry(node.name.clone())
                .and_modify(|seen| seen.is_cordoned = false);
        }
        rollout::record_wind_down(region, None);
        let mut revision = Revision::new(&self.deployment, &self.ledger, &self.offers);
        match request {
            Request::Patch(named, region) => {
                let body = json!({"regions": {"primary": region}});
                let (patch, mut errors) = PatchRequest::read(body, &self.deployment.spec).unwrap();
                revision.patch(
                    &patch,
                    &Platform::default().defaults(),
                    chrono::Utc::now(),
                    &mut errors,
                );
                errors.finish(Some(())).unwrap();
                let others = |deployment: &Deployment| {
                    let nodes = deployment.regions[0].nodes.iter();
                    let others = nodes.filter(|it| !named.contains(&it.pool.as_str()));
                    let outline = |it: &Node| {
                        let scheduling = (it.scheduling.clone(), it.stale_scheduling.clone());
                        (
                            it.name.clone(),
                            it.phase,
                            it.size.clone(),
                            it.private_ip,
                            scheduling,
                        )
                    };
                    Vec::from_iter(others.map(outline))
                };
                assert_eq!(others(&revision.deployment), others(&self.deployment));
            }
            Request::Replace(index) => {
                let region = self.region();
                revision
                    .replace(&region.key, &index.get(&region.nodes).name, false)
                    .unwrap();
            }
        }
        self.deployment = revision.deployment;
    }

    fn reconcile_resources(&mut self) {
        rollout::dequeue_nodes(&mut self.deployment.regions[0]);
        let is_surplus = surplus_filter(&self.deployment, &self.ledger);
        for entry in self
            .ledger
            .values_mut()
            .filter(|it| is_surplus(&it.resource))
        {
            entry.state = ResourceState::Deleted;
            if let Some(node) = self.cluster.0.get_mut(&entry.resource.name) {
                node.is_ready = false;
            }
        }
        for plan::PlannedResource { resource, .. } in plan::resources(&self.deployment) {
            let entry = LedgerEntry {
                resource,
                state: ResourceState::Created,
                observed: ObservedResource::with_id(1),
            };
            let earlier = self.ledger.insert(entry.resource.key(), entry.clone());
            let is_remade = earlier.is_some_and(|it| it != entry);
            assert!(
                !is_remade || !entry.resource.runs_node(),
                "{entry:?} was made before"
            );
        }
    }

    fn work_in_cluster(&mut self) {
        let region = &mut self.deployment.regions[0];
        for node in region.nodes.iter_mut().filter(|node| node.needs_machine()) {
            if self
                .ledger
                .contains_key(&ResourceKey::new(ResourceKind::Server, &node.name))
            {
                node.boot.reach(BootStage::Finished);
                let joined = ObservedNode {
                    is_ready: true,
                    ..ObservedNode::default()
                };
                if let Entry::Vacant(entry) = self.cluster.0.entry(node.name.clone()) {
                    entry.insert(joined);
                    self.etcd
                        .extend(node.is_control_plane().then(|| node.name.clone()));
                }
                node.stale_scheduling = None;
            }
        }
        let observed = self.cluster.clone();
        let done = rollout::node_actions(region, &observed).actions;
        for (name, action) in &done {
            match (action, self.cluster.0.get_mut(name)) {
                (NodeAction::Cordon, Some(node)) => node.is_cordoned = true,
                (NodeAction::Uncordon, Some(node)) => node.is_cordoned = false,
                (NodeAction::Drain { .. }, Some(node)) => {
                    assert!(node.is_cordoned, "{name} takes pods")
                }
                (NodeAction::DeleteNode, Some(node)) => {
                    assert!(!node.is_ready, "{name} still has its machine");
                    self.cluster.0.remove(name);
                    self.etcd.remove(name);
                }
                (NodeAction::LeaveEtcd, Some(node)) => {
                    node.is_ready = false;
                    self.etcd.remove(name);
                }
                (_, None) => {}
            }
        }
        rollout::record_readiness(region, &observed);
        rollout::advance(
            region,
            &RoundResult {
                observed: Some(observed),
                done,
            },
        );
    }

    /// Each is half a round.
    fn run(&mut self, steps: usize) {
        let peak = self.region().peak_nodes();
        let pools = Vec::from_iter(self.deployment.spec.regions[0].worker_pools().cloned());
        for step in 0..steps {
            let floor = |pool: &NodePool| self.serving(&pool.name).min(pool.count as usize);
            let floors: Vec<_> = pools.iter().map(floor).collect();
            match step % 2 {
                0 => self.reconcile_resources(),
                _ => self.work_in_cluster(),
            }
            for (pool, floor) in pools.iter().zip(floors) {
                assert!(
                    self.serving(&pool.name) >= floor,
                    "{} has shrunk",
                    pool.name
                );
            }
            self.assert_quorum();
            let region = self.region();
            let servers = self
                .ledger
                .values()
                .filter(|it| it.is_live() && it.resource.runs_node());
            assert!(
                servers.count() <= peak,
                "more servers than the quota was asked for"
            );
            let addresses: BTreeSet<_> = region.nodes.iter().map(|it| it.private_ip).collect();
            assert_eq!(addresses.len(), region.nodes.len());
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_requests_cut_off_anywhere_lead_to_the_spec(
        requests in prop::collection::vec((request(), 0..12_usize), 1..7),
        is_highly_available: bool,
    ) {
        let mut world = World::new(is_highly_available);
        for (request, steps) in &requests {
            world.ask(request);
            world.run(*steps);
        }
        let promised = world.deployment.after_update().regions.remove(0);
        world.run(100);

        prop_assert!(changes(&world.deployment, &world.ledger).is_empty());
        let (region, spec) = (world.region(), &world.deployment.spec.regions[0]);
        let names = |region: &Region| region.nodes.iter().map(|it| it.name.clone()).collect::<Vec<_>>();
        prop_assert_eq!(names(region), names(&promised));
        for pool in &spec.pools {
            let fitting = region.count(&pool.name, |node| node.size == pool.size && node.scheduling == pool.scheduling);
            prop_assert_eq!([world.serving(&pool.name), fitting], [pool.count as usize; 2]);
        }
        prop_assert_eq!(world.cluster.0.len(), spec.pools.iter().map(|it| it.count as usize).sum::<usize>());
    }
}
