//! Gives each guest that has no host one, and finds room for those that grow or were told to move.
//! It changes no other guest's host.

use std::collections::BTreeSet;

use super::placement::{Kind, Policy, Rooms, Want};
use crate::domain::proxmox::{Claim, Machine, Spec, Survey};
use crate::domain::{Deployment, DeploymentId, NodeRole, Passage, Region, RegionKey, Site};
use crate::plan::Offers;

/// A region's cluster, and what other deployments have placed in it.
#[derive(Clone, Default)]
pub struct Capacity {
    pub survey: Survey,
    pub claims: Vec<Claim>,
}

/// `before` is the record that a change started from. Returns warnings, or else the region that
/// does not fit and the arithmetic.
pub fn place(
    deployment: &mut Deployment,
    before: &[Region],
    offers: &Offers,
) -> Result<Vec<String>, (RegionKey, String)> {
    let (mut settled, mut warnings) = (before.to_vec(), Vec::new());
    for region in &mut deployment.regions {
        let spec = deployment.spec.proxmox_region(&region.key);
        let (Some(spec), Some(capacity), Site::Proxmox(site)) =
            (spec, offers.proxmox.get(&region.key), &mut region.site)
        else {
            continue;
        };
        site.cluster = capacity.survey.cluster.clone();
        let mut rooms = rooms(deployment.id, &settled, spec, capacity);
        let old = settled.extract_if(.., |it| it.key == region.key).next();
        let changed = old.map_or(Ok(()), |old| {
            fit_changes(deployment.id, &old, region, &capacity.survey, &mut rooms)
        });
        changed
            .and_then(|()| place_new(region, spec, &capacity.survey, rooms))
            .map_err(|why| (region.key.clone(), why))?;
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

fn rooms<'a>(
    id: DeploymentId,
    own: &[Region],
    spec: &'a Spec,
    capacity: &'a Capacity,
) -> Rooms<'a> {
    let is_here = |region: &&Region| match &region.site {
        Site::Proxmox(site) => site.cluster.overlaps(&capacity.survey.cluster),
        _ => false,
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
    Rooms::new(&capacity.survey, &claims, policy)
}

fn fit_changes(
    id: DeploymentId,
    old: &Region,
    new: &Region,
    survey: &Survey,
    rooms: &mut Rooms,
) -> Result<(), String> {
    for was in old.guests() {
        let claim = Claim {
            deployment: id,
            machine: was.clone(),
        };
        let seen = survey.guests.iter().find(|it| claim.is_for(it));
        let is_removing = new
            .node(&was.name)
            .is_some_and(|node| node.is(Passage::Removing));
        let Some(guest) = new
            .guests()
            .find(|it| it.name == was.name)
            .filter(|_| !is_removing)
        else {
            // A lost guest's successor can have its memory.
            if seen.is_none() {
                rooms.release(was);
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
            rooms.place_on(
                host,
                &Want {
                    memory_mib,
                    ..want(guest, Kind::Existing)
                },
            )?;
        }
    }
    Ok(())
}

fn control_plane_hosts(region: &Region) -> Vec<String> {
    let staying = region.control_planes().filter(|node| node.stays());
    let hosts = staying.filter_map(|node| match node.guest()? {
        guest if guest.moving => guest.host.clone(),
        guest => guest.whereabouts().cloned(),
    });
    hosts.collect()
}

fn place_new(
    region: &mut Region,
    spec: &Spec,
    survey: &Survey,
    mut rooms: Rooms,
) -> Result<(), String> {
    for host in control_plane_hosts(region) {
        rooms.note_control_plane(&host);
    }
    let new_want = |guest: &Machine| {
        let (kind, hardware) = match region.node(&guest.name).map(|node| node.role) {
            Some(NodeRole::ControlPlane) => (Kind::ControlPlane, spec.control_plane.hardware),
            Some(NodeRole::Worker) => (Kind::Worker, spec.worker.hardware),
            None => {
                let container = spec.container(&guest.name)?;
                (Kind::Container(&container.template), container.hardware)
            }
        };
        Some(Want {
            has_vlan: hardware.vlan.is_some(),
            ..want(guest, kind)
        })
    };
    let homeless = region.guests().filter(|guest| guest.host.is_none());
    let wants: Vec<_> = homeless.filter_map(new_want).collect();
    if let (Some(first), Some(missing)) = (wants.first(), &survey.missing_privileges) {
        return Err(format!("{} cannot be made: {missing}", first.name));
    }
    for (want, host) in wants.iter().zip(rooms.place(&wants)?) {
        if let Some(guest) = region.guests_mut().find(|guest| guest.name == want.name) {
            guest.host = Some(host);
        }
    }
    Ok(())
}

fn want<'a>(guest: &Machine, kind: Kind<'a>) -> Want<'a> {
    Want {
        name: guest.name.clone(),
        cores: guest.cores,
        memory_mib: guest.memory_mib,
        has_vlan: false,
        kind,
    }
}
