//! Chooses a host for each new guest. Guests that already have a host count only for
//! the memory that they use.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use crate::providers::proxmox::types::{Claim, Host, Machine, Survey, Volume};

/// The request's rules for allocating memory.
#[derive(Clone, Copy, Debug)]
pub struct Policy<'a> {
    pub overcommit: f64,
    pub reserve_mib: u32,
    pub preferred: Option<&'a str>,
}

#[derive(Clone, Debug)]
pub struct GuestDemand<'a> {
    pub name: String,
    pub cores: u32,
    pub memory_mib: u32,
    pub has_vlan: bool,
    pub kind: Kind<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind<'a> {
    ControlPlane,
    Worker,
    Container(&'a Volume),
    /// The guest already exists, so it needs no template.
    Existing,
}

/// Tracks the hosts' memory while guests are being placed.
#[derive(Clone, Debug)]
pub struct Scheduler<'a> {
    policy: Policy<'a>,
    hosts: Vec<HostUsage<'a>>,
}

#[derive(Clone, Debug)]
struct HostUsage<'a> {
    host: &'a Host,
    guests: u64,
    promised: u64,
    placed: u64,
    control_planes: usize,
}

impl<'a> Scheduler<'a> {
    pub fn new(survey: &'a Survey, claims: &[Claim], policy: Policy<'a>) -> Self {
        let usage = |host: &'a Host| {
            let guests = survey.guests.iter().filter(|guest| {
                let is_claimed = || claims.iter().any(|claim| claim.is_for(guest));
                guest.host == host.name && (guest.configured || !is_claimed())
            });
            HostUsage {
                host,
                guests: guests.map(|guest| guest.memory_mib).sum(),
                promised: claims
                    .iter()
                    .map(|claim| outstanding(claim, &host.name, survey))
                    .sum(),
                placed: 0,
                control_planes: 0,
            }
        };
        let mut hosts: Vec<_> = survey.hosts.iter().map(usage).collect();
        hosts.sort_by_key(|usage| &usage.host.name);
        Self { policy, hosts }
    }

    /// Notes that the region has a control plane on `host` already.
    pub fn note_control_plane(&mut self, host: &str) {
        let hosts = self.hosts.iter_mut();
        hosts
            .filter(|usage| usage.host.name == host)
            .for_each(|usage| usage.control_planes += 1);
    }

    /// Releases the memory reserved for a guest that does not exist and now never will.
    pub fn release(&mut self, guest: &Machine) {
        for usage in self
            .hosts
            .iter_mut()
            .filter(|it| guest.host.as_ref() == Some(&it.host.name))
        {
            usage.promised = usage.promised.saturating_sub(guest.memory_mib.into());
        }
    }

    /// Counts the memory of a guest as free, since it will be gone in time.
    pub fn discount(&mut self, host: &str, memory_mib: u64) {
        for usage in self.hosts.iter_mut().filter(|it| it.host.name == host) {
            usage.guests = usage.guests.saturating_sub(memory_mib);
        }
    }

    /// Returns a host for each of `demands`, or the figures that show why they do not fit.
    pub fn place(&self, demands: &[GuestDemand]) -> Result<Vec<String>, String> {
        let mut order: Vec<_> = (0..demands.len()).collect();
        self.place_in_order(demands, &order).or_else(|_| {
            // A small guest may have taken the only gap that a large one fits.
            order.sort_by_key(|&index| Reverse(demands[index].memory_mib));
            self.place_in_order(demands, &order)
        })
    }

    /// Reserves what `demand` needs on the one host that it must run on.
    pub fn place_on(&mut self, host: &str, demand: &GuestDemand) -> Result<String, String> {
        let Some(index) = self.hosts.iter().position(|usage| usage.host.name == host) else {
            let known: Vec<_> = self.hosts.iter().map(|usage| &*usage.host.name).collect();
            return Err(format!(
                "{host} is not a host of this cluster, which has {}",
                known.join(", ")
            ));
        };
        match self.fits(&self.hosts[index], demand) {
            true => Ok(self.take(index, demand)),
            false => Err(format!(
                "{} needs {} MiB more there, but {}",
                demand.name,
                demand.memory_mib,
                self.arithmetic(&self.hosts[index], demand)
            )),
        }
    }

    fn place_in_order(
        &self,
        demands: &[GuestDemand],
        order: &[usize],
    ) -> Result<Vec<String>, String> {
        let mut left = self.clone();
        let mut hosts = vec![None; demands.len()];
        for &index in order {
            let demand = &demands[index];
            let best = left
                .best(demand)
                .ok_or_else(|| left.refusal(demand, demands))?;
            hosts[index] = Some(left.take(best, demand));
        }
        Ok(hosts.into_iter().flatten().collect())
    }

    fn best(&self, demand: &GuestDemand) -> Option<usize> {
        let fitting = self
            .hosts
            .iter()
            .enumerate()
            .filter(|(_, usage)| self.fits(usage, demand));
        let best = fitting.min_by_key(|(_, usage)| {
            let crowd = if demand.kind == Kind::ControlPlane {
                usage.control_planes
            } else {
                0
            };
            let is_preferred = self.policy.preferred == Some(&usage.host.name);
            (crowd, !is_preferred, Reverse(self.free(usage)))
        });
        best.map(|(index, _)| index)
    }

    fn take(&mut self, index: usize, demand: &GuestDemand) -> String {
        let usage = &mut self.hosts[index];
        usage.placed += u64::from(demand.memory_mib);
        usage.control_planes += usize::from(demand.kind == Kind::ControlPlane);
        usage.host.name.clone()
    }

    fn fits(&self, usage: &HostUsage, demand: &GuestDemand) -> bool {
        obstacle(usage.host, demand).is_none() && self.free(usage) >= demand.memory_mib.into()
    }

    fn free(&self, usage: &HostUsage) -> i128 {
        let allowed = (usage.host.memory_mib as f64 * self.policy.overcommit) as i128;
        let taken = [
            self.policy.reserve_mib.into(),
            usage.guests,
            usage.promised,
            usage.placed,
        ];
        allowed - taken.map(i128::from).iter().sum::<i128>()
    }

    fn refusal(&self, stuck: &GuestDemand, demands: &[GuestDemand]) -> String {
        let total: u64 = demands.iter().map(|it| u64::from(it.memory_mib)).sum();
        let hosts: Vec<_> = self
            .hosts
            .iter()
            .map(|usage| self.arithmetic(usage, stuck))
            .collect();
        format!(
            "the guests do not fit: they need {total} MiB of memory in all, and no host can take \
             the {} MiB of {}. {}",
            stuck.memory_mib,
            stuck.name,
            hosts.join("; ")
        )
    }

    fn arithmetic(&self, usage: &HostUsage, demand: &GuestDemand) -> String {
        let name = &usage.host.name;
        if let Some(obstacle) = obstacle(usage.host, demand) {
            return format!("{name} {obstacle}");
        }
        format!(
            "{name} has {} MiB × {} − {} reserved − {} for existing guests − {} for guests about \
             to be made − {} for this request = {} MiB free",
            usage.host.memory_mib,
            self.policy.overcommit,
            self.policy.reserve_mib,
            usage.guests,
            usage.promised,
            usage.placed,
            self.free(usage)
        )
    }
}

/// Returns the memory that `claim` will take on `host` beyond what `survey` already shows there.
///
/// A claim lasts as long as its guest, and is offset by the guest once the snapshot shows it. So
/// however old the snapshot is, each guest is counted once.
fn outstanding(claim: &Claim, host: &str, survey: &Survey) -> u64 {
    let machine = &claim.machine;
    let wanted = u64::from(machine.memory_mib);
    let made = survey
        .guests
        .iter()
        .find(|guest| guest.configured && claim.is_for(guest));
    let is_bound_here = machine.host.as_deref() == Some(host) && (machine.moving || made.is_none());
    match made {
        Some(guest) if guest.host == host => wanted.saturating_sub(guest.memory_mib),
        _ if is_bound_here => wanted,
        _ => 0,
    }
}

fn obstacle(host: &Host, demand: &GuestDemand) -> Option<String> {
    match demand.kind {
        _ if host.unfit.is_some() => host.unfit.clone(),
        _ if u64::from(demand.cores) > host.cores => {
            Some(format!("has {} cores, not {}", host.cores, demand.cores))
        }
        _ if demand.has_vlan && host.vlan_obstacle.is_some() => host.vlan_obstacle.clone(),
        Kind::ControlPlane | Kind::Worker => host.vm_obstacle.clone().or_else(|| {
            let why = host.memory_rule.check(demand.memory_mib).err()?;
            Some(format!("cannot start it: its memory {why}"))
        }),
        Kind::Container(_) if host.container_obstacle.is_some() => host.container_obstacle.clone(),
        Kind::Container(template) if template.among(&host.container_templates).is_none() => {
            Some(format!("has no container template {template}"))
        }
        _ => None,
    }
}
