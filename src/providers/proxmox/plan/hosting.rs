//! Assigns a host to each new guest, and finds room for those that grow or are to migrate. No other
//! guest changes its host.

use serde::Deserialize;
use std::collections::BTreeSet;

use serde_json::Value;

use super::placement::{GuestDemand, Kind, Policy, Scheduler};
use crate::model::{Deployment, DeploymentId, NodeRole, Region};
use crate::providers::proxmox::types::{
    Claim, Machine, NodeGuest, ProxmoxSettings, RegionGuests, Site, Survey,
};
use crate::providers::{NoRoom, Offers, SharedHosts};

/// A region's cluster, and what other deployments have placed in it.
struct Capacity<'a> {
    survey: &'a Survey,
    claims: Vec<Claim>,
}

impl<'a> Capacity<'a> {
    fn of(hosts: &'a SharedHosts) -> Option<Self> {
        let claim = |(deployment, machine): &(DeploymentId, Value)| {
            Some(Claim {
                deployment: *deployment,
                machine: Machine::deserialize(machine).ok()?,
            })
        };
        Some(Self {
            survey: hosts.survey.downcast_ref()?,
            claims: hosts.claims.iter().filter_map(claim).collect(),
        })
    }
}

/// `before` is the record that a change started from. Returns warnings.
pub fn place(
    deployment: &mut Deployment,
    before: &[Region],
    offers: &Offers,
) -> Result<Vec<String>, NoRoom> {
    let (mut settled, mut warnings) = (before.to_vec(), Vec::new());
    for region in &mut deployment.regions {
        let spec = deployment.spec.settings::<ProxmoxSettings>(&region.key);
        let capacity = offers.hosts.get(&region.key).and_then(Capacity::of);
        let (Some(spec), Some(capacity)) = (spec, capacity) else {
            continue;
        };
        region.site.get_mut::<Site>().cluster = capacity.survey.cluster.clone();
        let mut scheduler = scheduler(deployment.id, &settled, spec, &capacity);
        let old = settled.extract_if(.., |it| it.key == region.key).next();
        let changed = old.map_or(Ok(()), |old| {
            fit_changes(deployment.id, &old, region, capacity.survey, &mut scheduler)
        });
        changed
            .and_then(|()| place_new(region, spec, capacity.survey, scheduler))
            .map_err(|why| NoRoom {
                region: region.key.clone(),
                why,
            })?;
        let hosts = control_plane_hosts(region);
        if BTreeSet::from_iter(&hosts).len() < hosts.len() {
            warnings.push(format!(
                "Control planes of region {} share a host. Losing that host stops the cluster.",
                region.key
            ));
        }
        settled.push(region.clone());
    }
    Ok(warnings)
}

fn scheduler<'a>(
    id: DeploymentId,
    own: &[Region],
    spec: &'a ProxmoxSettings,
    capacity: &Capacity<'a>,
) -> Scheduler<'a> {
    let is_here = |region: &&Region| {
        let site = region.site.downcast::<Site>();
        site.is_some_and(|site| site.cluster.overlaps(&capacity.survey.cluster))
    };
    let own = own.iter().filter(is_here).flat_map(Region::guests);
    let own = own.map(|machine| Claim {
        deployment: id,
        machine: machine.clone(),
    });
    let claims: Vec<_> = own.chain(capacity.claims.iter().cloned()).collect();
    let policy = Policy {
        overcommit: spec.memory_overcommit,
        reserve_mib: spec.reserve_mib,
        preferred: spec.default_node.as_deref(),
    };
    Scheduler::new(capacity.survey, &claims, policy)
}

fn fit_changes(
    id: DeploymentId,
    old: &Region,
    new: &Region,
    survey: &Survey,
    scheduler: &mut Scheduler,
) -> Result<(), String> {
    for was in old.guests() {
        let claim = Claim {
            deployment: id,
            machine: was.clone(),
        };
        let seen = survey.guests.iter().find(|it| claim.is_for(it));
        let is_removing = new.node(&was.name).is_some_and(|node| node.is_removing());
        let Some(guest) = new
            .guests()
            .find(|it| it.name == was.name)
            .filter(|_| !is_removing)
        else {
            // The memory of a guest that no longer exists is free for its replacement.
            match seen {
                None => scheduler.release(was),
                // A rebuild deletes the old guests before it makes the new ones.
                Some(seen)
                    if seen.configured
                        && new.node(&was.name).is_none()
                        && new.rebuild.is_some() =>
                {
                    scheduler.discount(&seen.host, seen.memory_mib);
                }
                Some(_) => {}
            }
            continue;
        };
        if let Some(seen) = seen.filter(|_| guest.memory_mib != was.memory_mib) {
            let checked = seen.memory_rule.check(guest.memory_mib);
            checked.map_err(|why| format!("the memory of {} {why}", guest.name))?;
        }
        let here = seen.map(|it| &it.host).or(was.host.as_ref());
        let (host, memory_mib) = match guest.moves > was.moves && guest.host.as_ref() != here {
            true => (guest.host.as_ref(), guest.memory_mib),
            false => (here, guest.memory_mib.saturating_sub(was.memory_mib)),
        };
        if let Some(host) = host.filter(|_| memory_mib > 0 || guest.cores > was.cores) {
            scheduler.place_on(
                host,
                &GuestDemand {
                    memory_mib,
                    ..demand(guest, Kind::Existing)
                },
            )?;
        }
    }
    Ok(())
}

fn control_plane_hosts(region: &Region) -> Vec<String> {
    let staying = region.control_planes().filter(|node| node.is_desired());
    let hosts = staying.filter_map(|node| match node.guest()? {
        guest if guest.moving => guest.host.clone(),
        guest => guest.current_host().cloned(),
    });
    hosts.collect()
}

fn place_new(
    region: &mut Region,
    spec: &ProxmoxSettings,
    survey: &Survey,
    mut scheduler: Scheduler,
) -> Result<(), String> {
    for host in control_plane_hosts(region) {
        scheduler.note_control_plane(&host);
    }
    let new_demand = |guest: &Machine| {
        let (kind, hardware) = match region.node(&guest.name) {
            Some(node) if node.role == NodeRole::ControlPlane => {
                (Kind::ControlPlane, spec.control_plane.hardware)
            }
            Some(node) => (Kind::Worker, spec.group(&node.pool)?.hardware),
            None => {
                let container = spec.container(&guest.name)?;
                (Kind::Container(&container.template), container.hardware)
            }
        };
        Some(GuestDemand {
            has_vlan: hardware.vlan.is_some(),
            ..demand(guest, kind)
        })
    };
    let unplaced = region.guests().filter(|guest| guest.host.is_none());
    let demands: Vec<_> = unplaced.filter_map(new_demand).collect();
    if let (Some(first), Some(missing)) = (demands.first(), &survey.missing_privileges) {
        return Err(format!("{} cannot be made: {missing}", first.name));
    }
    for (demand, host) in demands.iter().zip(scheduler.place(&demands)?) {
        if let Some(guest) = region.guests_mut().find(|guest| guest.name == demand.name) {
            guest.host = Some(host);
        }
    }
    Ok(())
}

fn demand<'a>(guest: &Machine, kind: Kind<'a>) -> GuestDemand<'a> {
    GuestDemand {
        name: guest.name.clone(),
        cores: guest.cores,
        memory_mib: guest.memory_mib,
        has_vlan: false,
        kind,
    }
}
