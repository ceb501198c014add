//! Whatever is asked, and wherever an update is cut off, the marks lead to the spec and stay safe.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{Revision, changes, is_surplus, next_to_drain, release_queued};
use crate::domain::request::{Context, CreateRequest, PatchRequest};
use crate::domain::{
    Catalog, CatalogLocation, CatalogSize, Cost, Deployment, DeploymentId, DnsState, Entry, Facts,
    Ledger, LoadBalancerType, Node, NodeRole, NodeStatus, Offer, Operation, OperationKind, Passage,
    Phase, Platform, Pools, Price, Region, ResourceState, Status, TenantId, input,
};
use crate::plan::{self, Offers};
use crate::testing::seeded;

const SIZES: [&str; 3] = ["cpx22", "cpx32", "cpx42"];

#[derive(Clone, Debug)]
enum Request {
    Patch(Value),
    Replace(prop::sample::Index),
}

fn request() -> impl Strategy<Value = Request> {
    let size = || prop::option::of(prop::sample::select(&SIZES[..]));
    let patch = (prop::option::of(0..7), size(), size()).prop_map(|(count, worker, control_plane)| {
        let region = json!({"workerCount": count, "workerSize": worker, "controlPlaneSize": control_plane});
        Request::Patch(json!({"regions": {"primary": region}}))
    });
    prop_oneof![3 => patch, 1 => any::<prop::sample::Index>().prop_map(Request::Replace)]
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
        hetzner: Some(Arc::new(catalog)),
        ..Offers::default()
    }
}

/// A deployment, and a stand-in for the engine that does each step at once.
struct Model {
    deployment: Deployment,
    ledger: Ledger,
    offers: Offers,
}

impl Model {
    fn new() -> Self {
        let mut body: Value =
            serde_json::from_str(include_str!("../../../examples/requests/minimal.json")).unwrap();
        body["haEnabled"] = json!(true);
        let (request, mut faults) = input::read::<CreateRequest>(body).unwrap();
        let (offers, defaults, warnings) =
            (offers(), Platform::default().defaults(), &mut Vec::new());
        let drafts = request.region_drafts(&mut faults, warnings);
        let regions = plan::choose(drafts, &defaults.sizes, &offers, &mut faults, warnings);
        let pools = Pools {
            domains: vec!["pool.example".parse().unwrap()],
            reserved: Vec::new(),
        };
        let (id, now) = (DeploymentId::generate(), chrono::Utc::now());
        let context = Context {
            id,
            defaults: &defaults,
            pools: &pools,
        };
        let spec = request.into_spec(regions, &context, &mut faults).unwrap();
        let mut deployment = Deployment {
            id,
            tenant_id: TenantId::generate(),
            status: Status::Ready,
            regions: plan::lay_out(id, &spec, true, &offers, warnings),
            spec,
            version: 1,
            dns: DnsState::Committed,
            cost: Cost::nothing("EUR"),
            warnings: Vec::new(),
            operation: Operation::new(OperationKind::Update, Phase::Update, now),
            created_at: now,
            updated_at: now,
            ended_at: None,
        };
        deployment.regions[0].nodes.iter_mut().for_each(join);
        let mut model = Self {
            deployment,
            ledger: Ledger::new(),
            offers,
        };
        model.adjust_resources();
        model
    }

    fn region(&self) -> &Region {
        &self.deployment.regions[0]
    }

    fn serving(&self, role: NodeRole) -> usize {
        self.region().count(role, |it| {
            it.boot.joined && it.stands() && !it.is_draining()
        })
    }

    /// A request follows the end of an update, which has uncordoned what it was draining.
    fn ask(&mut self, request: &Request) {
        for node in &mut self.deployment.regions[0].nodes {
            node.change.cordoned = false;
        }
        let mut revision = Revision::new(&self.deployment, &self.ledger, &self.offers);
        match request {
            Request::Patch(body) => {
                let (patch, mut faults) =
                    PatchRequest::read(body.clone(), &self.deployment.spec).unwrap();
                revision.patch(
                    &patch,
                    &Platform::default().defaults(),
                    chrono::Utc::now(),
                    &mut faults,
                );
                faults.finish(Some(())).unwrap();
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

    fn adjust_resources(&mut self) {
        release_queued(&mut self.deployment.regions[0]);
        let is_surplus = is_surplus(&self.deployment, &self.ledger);
        for entry in self
            .ledger
            .values_mut()
            .filter(|it| is_surplus(&it.resource))
        {
            entry.state = ResourceState::Deleted;
        }
        for plan::Planned { resource, .. } in plan::resources(&self.deployment) {
            let entry = Entry {
                resource,
                state: ResourceState::Created,
                facts: Facts::with_id(1),
            };
            let earlier = self.ledger.insert(entry.resource.key(), entry.clone());
            let is_remade = earlier.is_some_and(|it| it != entry);
            assert!(
                !is_remade || entry.resource.node_role().is_none(),
                "{entry:?} was made before"
            );
        }
    }

    fn move_marks(&mut self) {
        let region = &mut self.deployment.regions[0];
        region.nodes.retain(|node| !node.is(Passage::Removing));
        for node in &mut region.nodes {
            if node.is(Passage::Arriving) {
                join(node);
            } else if node.is_draining() {
                node.change.passage = Some(Passage::Removing);
            }
        }
        for name in next_to_drain(region) {
            region.node_mut(&name).unwrap().change.cordoned = true;
        }
    }

    /// Each is half a round.
    fn run(&mut self, steps: usize) {
        let (peak, wanted) = (
            self.region().peak_nodes(),
            self.deployment.spec.regions[0].count(NodeRole::Worker),
        );
        for step in 0..steps {
            let floor = self.serving(NodeRole::Worker).min(wanted);
            match step % 2 {
                0 => self.adjust_resources(),
                _ => self.move_marks(),
            }
            assert!(
                self.serving(NodeRole::Worker) >= floor
                    && self.serving(NodeRole::ControlPlane) >= 2
            );
            let region = self.region();
            assert!(region.count(NodeRole::ControlPlane, |it| it.boot.joined) <= 3);
            let servers = self
                .ledger
                .values()
                .filter(|it| it.is_live() && it.resource.node_role().is_some());
            assert!(
                servers.count() <= peak,
                "more servers than the quota was asked for"
            );
            let addresses: BTreeSet<_> = region.nodes.iter().map(|it| it.private_ip).collect();
            assert_eq!(addresses.len(), region.nodes.len());
        }
    }
}

fn join(node: &mut Node) {
    (node.boot.admitted, node.boot.joined) = (true, true);
    (node.status, node.change.passage) = (NodeStatus::Ready, None);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_requests_cut_off_anywhere_lead_to_the_spec(
        requests in prop::collection::vec((request(), 0..12_usize), 1..7),
    ) {
        let mut model = Model::new();
        for (request, steps) in &requests {
            model.ask(request);
            model.run(*steps);
        }
        let promised = model.deployment.settled().regions.remove(0);
        model.run(100);

        prop_assert!(changes(&model.deployment, &model.ledger).is_empty());
        let (region, spec) = (model.region(), &model.deployment.spec.regions[0]);
        let names = |region: &Region| region.nodes.iter().map(|it| it.name.clone()).collect::<Vec<_>>();
        prop_assert_eq!(names(region), names(&promised));
        for role in [NodeRole::ControlPlane, NodeRole::Worker] {
            let fits = |node: &Node| node.size.as_ref() == spec.size(role);
            prop_assert_eq!([model.serving(role), region.count(role, fits)], [spec.count(role); 2]);
        }
    }
}
