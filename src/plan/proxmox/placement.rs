//! Chooses a host for each new guest. Guests that have a host are never looked at again, except
//! for the memory that they take.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use crate::domain::proxmox::{Claim, Host, Machine, Survey, Volume};

/// What the request says about sharing out memory.
#[derive(Clone, Copy, Debug)]
pub struct Policy<'a> {
    pub overcommit: f64,
    pub reserve_mib: u32,
    pub preferred: Option<&'a str>,
}

#[derive(Clone, Debug)]
pub struct Want<'a> {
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
    /// It exists, so it needs no template.
    Existing,
}

/// The hosts' memory, as it is being shared out.
#[derive(Clone, Debug)]
pub struct Rooms<'a> {
    policy: Policy<'a>,
    rooms: Vec<Room<'a>>,
}

#[derive(Clone, Debug)]
struct Room<'a> {
    host: &'a Host,
    guests: u64,
    promised: u64,
    placed: u64,
    control_planes: usize,
}

impl<'a> Rooms<'a> {
    pub fn new(survey: &'a Survey, claims: &[Claim], policy: Policy<'a>) -> Self {
        let room = |host: &'a Host| {
            let guests = survey.guests.iter().filter(|guest| {
                let is_claimed = || claims.iter().any(|claim| claim.is_for(guest));
                guest.host == host.name && (guest.configured || !is_claimed())
            });
            Room {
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
        let mut rooms: Vec<_> = survey.hosts.iter().map(room).collect();
        rooms.sort_by_key(|room| &room.host.name);
        Self { policy, rooms }
    }

    /// Notes that the region has a control plane on `host` already.
    pub fn note_control_plane(&mut self, host: &str) {
        let rooms = self.rooms.iter_mut();
        rooms
            .filter(|room| room.host.name == host)
            .for_each(|room| room.control_planes += 1);
    }

    /// Gives back what was promised to a guest that does not exist, and now never will.
    pub fn release(&mut self, guest: &Machine) {
        for room in self
            .rooms
            .iter_mut()
            .filter(|it| guest.host.as_ref() == Some(&it.host.name))
        {
            room.promised = room.promised.saturating_sub(guest.memory_mib.into());
        }
    }

    /// A host for each of `wants`, or the arithmetic that shows why there is none.
    pub fn place(&self, wants: &[Want]) -> Result<Vec<String>, String> {
        let mut order: Vec<_> = (0..wants.len()).collect();
        self.place_in_order(wants, &order).or_else(|_| {
            // A small guest may have taken the only gap that a large one fits.
            order.sort_by_key(|&index| Reverse(wants[index].memory_mib));
            self.place_in_order(wants, &order)
        })
    }

    /// Takes what `want` needs from the one host that it has to be on.
    pub fn place_on(&mut self, host: &str, want: &Want) -> Result<String, String> {
        let Some(index) = self.rooms.iter().position(|room| room.host.name == host) else {
            let known: Vec<_> = self.rooms.iter().map(|room| &*room.host.name).collect();
            return Err(format!(
                "{host} is not a host of this cluster, which has {}",
                known.join(", ")
            ));
        };
        match self.fits(&self.rooms[index], want) {
            true => Ok(self.take(index, want)),
            false => Err(format!(
                "{} needs {} MiB more there, but {}",
                want.name,
                want.memory_mib,
                self.arithmetic(&self.rooms[index], want)
            )),
        }
    }

    fn place_in_order(&self, wants: &[Want], order: &[usize]) -> Result<Vec<String>, String> {
        let mut left = self.clone();
        let mut hosts = vec![None; wants.len()];
        for &index in order {
            let want = &wants[index];
            let best = left.best(want).ok_or_else(|| left.refusal(want, wants))?;
            hosts[index] = Some(left.take(best, want));
        }
        Ok(hosts.into_iter().flatten().collect())
    }

    fn best(&self, want: &Want) -> Option<usize> {
        let fitting = self
            .rooms
            .iter()
            .enumerate()
            .filter(|(_, room)| self.fits(room, want));
        let best = fitting.min_by_key(|(_, room)| {
            let crowd = if want.kind == Kind::ControlPlane {
                room.control_planes
            } else {
                0
            };
            let is_preferred = self.policy.preferred == Some(&room.host.name);
            (crowd, !is_preferred, Reverse(self.free(room)))
        });
        best.map(|(index, _)| index)
    }

    fn take(&mut self, index: usize, want: &Want) -> String {
        let room = &mut self.rooms[index];
        room.placed += u64::from(want.memory_mib);
        room.control_planes += usize::from(want.kind == Kind::ControlPlane);
        room.host.name.clone()
    }

    fn fits(&self, room: &Room, want: &Want) -> bool {
        obstacle(room.host, want).is_none() && self.free(room) >= want.memory_mib.into()
    }

    fn free(&self, room: &Room) -> i128 {
        let allowed = (room.host.memory_mib as f64 * self.policy.overcommit) as i128;
        let taken = [
            self.policy.reserve_mib.into(),
            room.guests,
            room.promised,
            room.placed,
        ];
        allowed - taken.map(i128::from).iter().sum::<i128>()
    }

    fn refusal(&self, stuck: &Want, wants: &[Want]) -> String {
        let total: u64 = wants.iter().map(|it| u64::from(it.memory_mib)).sum();
        let rooms: Vec<_> = self
            .rooms
            .iter()
            .map(|room| self.arithmetic(room, stuck))
            .collect();
        format!(
            "the guests do not fit: they need {total} MiB of memory in all, and no host can take \
             the {} MiB of {}. {}",
            stuck.memory_mib,
            stuck.name,
            rooms.join("; ")
        )
    }

    fn arithmetic(&self, room: &Room, want: &Want) -> String {
        let name = &room.host.name;
        if let Some(obstacle) = obstacle(room.host, want) {
            return format!("{name} {obstacle}");
        }
        format!(
            "{name} has {} MiB × {} − {} reserved − {} for existing guests − {} for guests about \
             to be made − {} for this request = {} MiB free",
            room.host.memory_mib,
            self.policy.overcommit,
            self.policy.reserve_mib,
            room.guests,
            room.promised,
            room.placed,
            self.free(room)
        )
    }
}

/// What `claim` will take on `host` beyond what the survey shows there.
///
/// A claim lasts as long as its guest, and a survey that shows the guest settles it. So however
/// old the survey is, each guest is counted once.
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

fn obstacle(host: &Host, want: &Want) -> Option<String> {
    match want.kind {
        _ if host.unfit.is_some() => host.unfit.clone(),
        _ if u64::from(want.cores) > host.cores => {
            Some(format!("has {} cores, not {}", host.cores, want.cores))
        }
        _ if want.has_vlan && host.vlan_obstacle.is_some() => host.vlan_obstacle.clone(),
        Kind::ControlPlane | Kind::Worker => host.vm_obstacle.clone().or_else(|| {
            let why = host.memory_rule.check(want.memory_mib).err()?;
            Some(format!("cannot start it: its memory {why}"))
        }),
        Kind::Container(_) if host.container_obstacle.is_some() => host.container_obstacle.clone(),
        Kind::Container(template) if template.among(&host.container_templates).is_none() => {
            Some(format!("has no container template {template}"))
        }
        _ => None,
    }
}
