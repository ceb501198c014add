//! Gives each of a deployment's guests that has no host one, and changes no other's.

use std::collections::BTreeSet;

use super::placement::{Kind, Policy, Rooms, Want};
use crate::domain::proxmox::{Claim, Machine, Spec, Survey};
use crate::domain::{Deployment, NodeRole, Region, RegionKey, Site};
use crate::plan::Offers;

/// A region's cluster, and what other deployments have placed in it.
#[derive(Clone, Default)]
pub struct Capacity {
    pub survey: Survey,
    pub claims: Vec<Claim>,
}

/// The error names the region that does not fit, and shows the arithmetic.
pub fn place(deployment: &mut Deployment, offers: &Offers) -> Result<(), (RegionKey, String)> {
    for index in 0..deployment.regions.len() {
        let key = deployment.regions[index].key.clone();
        let spec = deployment
            .spec
            .region(&key)
            .and_then(|it| it.proxmox.clone());
        let (Some(spec), Some(capacity)) = (spec, offers.proxmox.get(&key)) else {
            continue;
        };
        if let Site::Proxmox(site) = &mut deployment.regions[index].site {
            site.cluster = capacity.survey.cluster.clone();
        }
        let rooms = rooms(deployment, &spec, capacity);
        let region = &mut deployment.regions[index];
        place_region(region, &spec, rooms).map_err(|why| (key.clone(), why))?;
        let hosts: BTreeSet<_> = region
            .control_planes()
            .filter_map(|it| it.guest()?.whereabouts())
            .collect();
        if hosts.len() < region.control_planes().count() {
            deployment.warn(format!(
                "Control planes of region {key} share a host, since too few have room. \
                 Losing that host stops the cluster."
            ));
        }
    }
    Ok(())
}

fn rooms<'a>(deployment: &Deployment, spec: &'a Spec, capacity: &'a Capacity) -> Rooms<'a> {
    let is_here = |region: &&Region| matches!(&region.site, Site::Proxmox(site) if site.cluster.overlaps(&capacity.survey.cluster));
    let own = deployment
        .regions
        .iter()
        .filter(is_here)
        .flat_map(Region::guests);
    let own = own.map(|machine| Claim {
        deployment: deployment.id,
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

fn place_region(region: &mut Region, spec: &Spec, mut rooms: Rooms) -> Result<(), String> {
    for host in region
        .control_planes()
        .filter_map(|node| node.guest()?.whereabouts())
    {
        rooms.note_control_plane(host);
    }
    let homeless = region.guests().filter(|guest| guest.host.is_none());
    let wants: Vec<_> = homeless
        .filter_map(|guest| want(region, spec, guest))
        .collect();
    for (want, host) in wants.iter().zip(rooms.place(&wants)?) {
        let guest = region.guests_mut().find(|guest| guest.name == want.name);
        guest
            .into_iter()
            .for_each(|guest| guest.host = Some(host.clone()));
    }
    Ok(())
}

fn want<'a>(region: &Region, spec: &'a Spec, guest: &Machine) -> Option<Want<'a>> {
    let (kind, hardware) = match region.node(&guest.name).map(|node| node.role) {
        Some(NodeRole::ControlPlane) => (Kind::ControlPlane, spec.control_plane.hardware),
        Some(NodeRole::Worker) => (Kind::Worker, spec.worker.hardware),
        None => spec
            .container(&guest.name)
            .map(|it| (Kind::Container(&it.template), it.hardware))?,
    };
    Some(Want {
        name: guest.name.clone(),
        hardware,
        kind,
    })
}
