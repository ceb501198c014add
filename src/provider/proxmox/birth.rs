//! Making a guest. Its id is recorded first, and its mark is part of the one call that makes it.

use rand::seq::IteratorRandom;
use reqwest::Method;

use super::error::Error;
use super::guests::Seen;
use super::{Proxmox, network, settings};
use crate::domain::proxmox::{Guest, Mark, Volume};
use crate::domain::{ErrorCode, Facts, Fault};
use crate::provider::Step;

/// Proxmox reserves no id, and everyone else takes the lowest. One of this many seldom clashes.
const ID_SPREAD: usize = 800;
const MOST_CLASHES: usize = 8;

impl Proxmox {
    pub(super) async fn find_or_make(
        &self,
        step: &dyn Step,
        shape: &Guest,
    ) -> Result<(Seen, Facts), Fault> {
        let mark = self.mark(&step.resource().name);
        let mut facts = step.entry(&step.resource().key())?.facts;
        let mut unusable = Vec::new();
        for _ in 0..MOST_CLASHES {
            let holder = match &facts.provider_id {
                Some(vmid) => self.api.settled(vmid).await?,
                None => None,
            };
            let vmid = match (holder, &facts.provider_id) {
                (Some(guest), _) if guest.mark().as_ref() == Some(&mark) => {
                    return Ok((guest, facts));
                }
                _ if shape.role.is_some() && (step.has_stood() || !shape.seeded) => {
                    let detail =
                        "it is no longer in Proxmox; repair the deployment, or replace the node";
                    return Err(Fault::permanent(ErrorCode::ActionFailed, detail));
                }
                // If an earlier call is still on its way, the same id lets only one succeed.
                (None, Some(vmid)) if !unusable.contains(vmid) => vmid.clone(),
                _ => self.free_id(&unusable).await?,
            };
            facts = Facts::with_id(&vmid);
            step.record(&facts).await?;
            let made = match shape.role {
                Some(_) => self.clone_template(shape, &mark, &vmid).await,
                None => self.create_container(shape, &mark, &vmid).await,
            };
            match made {
                Err(error) if error.is_volume_taken() => unusable.push(vmid),
                Err(error) if !error.is_id_taken() => return Err(error.into()),
                _ => {}
            }
        }
        Err(Fault::transient(
            ErrorCode::NameTaken,
            "each VM id that was tried is taken, by another guest or by a volume that one left behind",
        ))
    }

    async fn free_id(&self, unusable: &[String]) -> Result<String, Error> {
        let lowest = self.api.lowest_free_id().await?;
        let taken = self.api.guests().await?;
        let ids = (lowest..1_000_000_000).map(|id| id.to_string());
        let free =
            ids.filter(|id| !unusable.contains(id) && taken.iter().all(|guest| guest.vmid != *id));
        let chosen = free.take(ID_SPREAD).choose(&mut rand::rng());
        chosen.ok_or_else(|| Error::Task("no VM id is free".into()))
    }

    /// A full clone: a linked one could not choose its storage, or ever migrate.
    async fn clone_template(&self, shape: &Guest, mark: &Mark, vmid: &str) -> Result<(), Error> {
        let _turn = self.clones.acquire().await;
        let birth = &shape.birth;
        let template = self.api.template_for(birth, &shape.host).await?;
        let params = [
            ("newid", vmid.to_owned()),
            ("name", mark.guest.clone()),
            ("description", description(mark, vmid)),
            ("full", "1".into()),
            ("storage", birth.storage.to_string()),
        ];
        self.api
            .perform(Method::POST, &template.path(&["clone"]), &params)
            .await
    }

    async fn create_container(&self, shape: &Guest, mark: &Mark, vmid: &str) -> Result<(), Error> {
        let (birth, host) = (&shape.birth, &*shape.host);
        let volumes = self.api.volumes(host, "vztmpl").await?;
        let template = birth
            .template
            .parse::<Volume>()
            .ok()
            .and_then(|it| it.among(&volumes));
        let mut params = vec![
            ("vmid", vmid.to_owned()),
            ("hostname", mark.guest.clone()),
            ("description", description(mark, vmid)),
            ("ostemplate", template.unwrap_or(&birth.template).clone()),
            ("rootfs", format!("{}:{}", birth.storage, shape.disk_gib)),
            ("cores", shape.cores.to_string()),
            ("memory", shape.memory_mib.to_string()),
            ("net0", network::connect("name=eth0,ip=dhcp", birth, &[])),
            ("tags", settings::tags(self.deployment, birth, [])),
            ("unprivileged", "1".into()),
            // systemd needs it.
            ("features", "nesting=1".into()),
            ("onboot", "1".into()),
        ];
        params.extend(
            birth
                .ssh_key
                .as_ref()
                .map(|key| ("ssh-public-keys", key.to_string())),
        );
        if !birth.nameservers.is_empty() {
            let servers: Vec<_> = birth.nameservers.iter().map(ToString::to_string).collect();
            params.push(("nameserver", servers.join(" ")));
        }
        self.api
            .perform(Method::POST, &["nodes", host, "lxc"], &params)
            .await
    }
}

fn description(mark: &Mark, vmid: &str) -> String {
    format!(
        "Made by Landfall, which knows it by the next line.\n\n{}",
        mark.text(vmid)
    )
}
