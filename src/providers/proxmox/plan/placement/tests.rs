use crate::providers::proxmox::types::RegionGuests;
use std::sync::Arc;

use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::model::{DeploymentId, RegionKey};
use crate::plan::place;
use crate::plan::tests::{on_proxmox, patched};
use crate::providers::proxmox::types::{ExistingGuest, MemoryRule, OwnerMark};
use crate::providers::{Offers, SharedHosts};
use crate::testing::seeded;

const PLAIN: Policy = Policy {
    overcommit: 1.0,
    reserve_mib: 2048,
    preferred: None,
};
const OTHER: DeploymentId = DeploymentId(uuid::Uuid::from_u128(1));

fn cluster(gib: &[u64]) -> Survey {
    let host = |(number, gib): (usize, &u64)| Host {
        name: format!("pve{number}"),
        memory_mib: gib << 10,
        cores: 8,
        ..Host::default()
    };
    Survey {
        hosts: gib.iter().enumerate().map(host).collect(),
        ..Survey::default()
    }
}

fn demands(control_planes: usize, gib: &[u32]) -> Vec<GuestDemand<'static>> {
    let demand = |(number, gib): (usize, &u32)| GuestDemand {
        name: format!("guest{number}"),
        cores: 2,
        memory_mib: gib << 10,
        has_vlan: false,
        kind: if number < control_planes {
            Kind::ControlPlane
        } else {
            Kind::Worker
        },
    };
    gib.iter().enumerate().map(demand).collect()
}

fn claim(demand: &GuestDemand, host: &str) -> Claim {
    let machine = Machine {
        name: demand.name.clone(),
        host: Some(host.into()),
        memory_mib: demand.memory_mib,
        ..Machine::default()
    };
    Claim {
        deployment: OTHER,
        machine,
    }
}

fn made(claim: &Claim) -> ExistingGuest {
    ExistingGuest {
        host: claim.machine.host.clone().unwrap(),
        memory_mib: claim.machine.memory_mib.into(),
        owner: Some(OwnerMark {
            deployment: OTHER,
            region: RegionKey::primary(),
            guest: claim.machine.name.clone(),
        }),
        configured: true,
        memory_rule: MemoryRule::default(),
    }
}

fn names(survey: &Survey, policy: Policy, demands: &[GuestDemand]) -> Vec<String> {
    Scheduler::new(survey, &[], policy).place(demands).unwrap()
}

fn free(survey: &Survey, claims: &[Claim]) -> Vec<i128> {
    let scheduler = Scheduler::new(survey, claims, PLAIN);
    scheduler
        .hosts
        .iter()
        .map(|usage| scheduler.free(usage) >> 10)
        .collect()
}

#[test]
fn each_guest_goes_where_most_is_left_and_ties_go_by_name() {
    let hosts = names(&cluster(&[18, 18, 12]), PLAIN, &demands(0, &[4; 5]));
    assert_eq!(hosts, ["pve0", "pve1", "pve0", "pve1", "pve2"]);
}

#[test]
fn control_planes_part_before_the_preferred_host_counts() {
    let policy = Policy {
        preferred: Some("pve2"),
        ..PLAIN
    };
    let hosts = names(
        &cluster(&[64, 32, 14]),
        policy,
        &demands(3, &[4, 4, 4, 8, 8]),
    );
    assert_eq!(hosts, ["pve2", "pve0", "pve1", "pve2", "pve0"]);
}

#[test]
fn a_small_guest_does_not_take_the_only_gap_for_a_large_one() {
    assert_eq!(
        names(&cluster(&[12, 8]), PLAIN, &demands(1, &[4, 8])),
        ["pve1", "pve0"]
    );
}

#[test]
fn a_guest_counts_once_from_its_claim_to_wherever_it_goes() {
    let mut claims = [claim(&demands(0, &[8])[0], "pve0")];
    let mut survey = cluster(&[18, 18]);
    assert_eq!(free(&survey, &claims), [8, 16], "not made yet");
    survey.guests = vec![ExistingGuest {
        host: "pve1".into(),
        configured: false,
        ..made(&claims[0])
    }];
    assert_eq!(
        free(&survey, &claims),
        [8, 16],
        "cloned beside its template"
    );
    survey.guests[0].configured = true;
    assert_eq!(free(&survey, &claims), [16, 8], "moved by hand");
    claims[0].machine.moving = true;
    assert_eq!(free(&survey, &claims), [8, 8], "migrating back");
}

fn hosts() -> impl Strategy<Value = Vec<u64>> {
    prop::collection::vec(4..96_u64, 1..6)
}

fn guests() -> impl Strategy<Value = Vec<GuestDemand<'static>>> {
    (0..4_usize, prop::collection::vec(1..17_u32, 1..12)).prop_map(|(n, gib)| demands(n, &gib))
}

fn offering(gib: &[u64]) -> Offers {
    let mut survey = cluster(gib);
    survey.cluster.fingerprints = vec!["first host's".into()];
    let hosts = SharedHosts {
        cluster: survey.cluster.clone(),
        survey: Arc::new(survey),
        claims: Vec::new(),
    };
    Offers {
        hosts: [(RegionKey::primary(), hosts)].into(),
        ..Offers::default()
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn deployments_in_a_row_never_exceed_a_host(
        gib in hosts(),
        deployments in prop::collection::vec((guests(), any::<bool>()), 1..5),
        overcommit in prop::sample::select(vec![0.5, 1.0, 1.5]),
    ) {
        let (mut survey, mut claims) = (cluster(&gib), Vec::<Claim>::new());
        for (number, (mut demands, is_made)) in deployments.into_iter().enumerate() {
            demands.iter_mut().for_each(|demand| demand.name += &format!("-{number}"));
            let policy = Policy { overcommit, ..PLAIN };
            let Ok(hosts) = Scheduler::new(&survey, &claims, policy).place(&demands) else { continue };
            prop_assert_eq!(hosts.len(), demands.len());
            let new: Vec<_> = demands.iter().zip(&hosts).map(|(demand, host)| claim(demand, host)).collect();
            survey.guests.extend(new.iter().filter(|_| is_made).map(made));
            claims.extend(new);
        }
        for host in &survey.hosts {
            let here = claims.iter().filter(|claim| claim.machine.host.as_ref() == Some(&host.name));
            let taken: u32 = here.map(|claim| claim.machine.memory_mib).sum();
            prop_assert!(taken == 0 || f64::from(taken + 2048) <= host.memory_mib as f64 * overcommit);
        }
    }

    #[test]
    fn the_same_cluster_in_any_order_gives_the_same_placement(
        gib in hosts(), demands in guests(), turn in 0..6_usize,
    ) {
        let survey = cluster(&gib);
        let mut turned = survey.clone();
        turned.hosts.reverse();
        turned.hosts.rotate_left(turn % gib.len());
        let place = |survey| Scheduler::new(survey, &[], PLAIN).place(&demands);
        prop_assert_eq!(place(&survey), place(&turned));
    }

    #[test]
    fn a_new_host_a_new_guest_and_a_new_default_move_nothing(
        mut gib in prop::collection::vec(64..128_u64, 1..4),
        workers in 0..6_u32,
        more in 0..4_u32,
        new_host in 48..256_u64,
        default in any::<prop::sample::Index>(),
    ) {
        let mut before = on_proxmox(workers);
        place(&mut before, &[], &offering(&gib)).unwrap();
        gib.push(new_host);
        let (offers, default) = (offering(&gib), format!("pve{}", default.index(gib.len())));
        let region = json!({"workerCount": workers + more, "proxmox": {"defaultNode": default}});
        let (mut after, errors) = patched(&before, json!({"regions": {"primary": region}}), &offers);
        prop_assert!(errors.is_empty(), "{:?}", errors);
        place(&mut after, &before.regions, &offers).unwrap();
        let [old, new] = [&before, &after].map(|it| Vec::from_iter(it.regions[0].guests()));
        prop_assert_eq!(&new[..old.len()], &old[..]);
        prop_assert_eq!(new.len(), old.len() + more as usize);
        prop_assert!(new.iter().all(|guest| guest.host.is_some()));
    }
}
