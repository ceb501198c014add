//! Creates a guest. Its id is recorded first, and the create call itself sets its owner mark.

use rand::seq::IteratorRandom;
use reqwest::Method;

use super::error::Error;
use super::guests::Seen;
use super::{ProxmoxAccount, network, settings};
use crate::model::{ErrorCode, ObservedResource, StepError};
use crate::providers::Step;
use crate::providers::proxmox::types::{Guest, OwnerMark, Volume};

/// Proxmox reserves no id, and other clients take the lowest free one. An id picked from a range
/// this wide seldom collides.
const ID_SPREAD: usize = 800;
const MOST_CLASHES: usize = 8;

impl ProxmoxAccount {
    pub(super) async fn find_or_make(
        &self,
        step: &dyn Step,
        desired: &Guest,
    ) -> Result<(Seen, ObservedResource), StepError> {
        let mark = self.mark(&step.resource().name);
        let mut observed = step.entry(&step.resource().key())?.observed;
        let mut unusable = Vec::new();
        for _ in 0..MOST_CLASHES {
            let holder = match &observed.provider_id {
                Some(vmid) => self.api.settled(vmid).await?,
                None => None,
            };
            let vmid = match (holder, &observed.provider_id) {
                (Some(guest), _) if guest.mark().as_ref() == Some(&mark) => {
                    return Ok((guest, observed));
                }
                _ if desired.role.is_some() && (step.was_created() || !desired.seeded) => {
                    let detail =
                        "it is no longer in Proxmox; repair the deployment, or replace the node";
                    return Err(StepError::permanent(ErrorCode::ActionFailed, detail));
                }
                // An earlier call may still be in flight. Reusing its id lets only one of them succeed.
                (None, Some(vmid)) if !unusable.contains(vmid) => vmid.clone(),
                _ => self.free_id(&unusable).await?,
            };
            observed = ObservedResource::with_id(&vmid);
            step.record(&observed).await?;
            let made = match desired.role {
                Some(_) => self.clone_template(desired, &mark, &vmid).await,
                None => self.create_container(desired, &mark, &vmid).await,
            };
            match made {
                Err(error) if error.is_volume_taken() => unusable.push(vmid),
                Err(error) if !error.is_id_taken() => return Err(error.into()),
                _ => {}
            }
        }
        Err(StepError::transient(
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

    /// Makes a full clone, since a linked one could not choose its storage or ever migrate.
    async fn clone_template(
        &self,
        desired: &Guest,
        mark: &OwnerMark,
        vmid: &str,
    ) -> Result<(), Error> {
        let _turn = self.clones.acquire().await;
        let create = &desired.create;
        let template = self.api.template_for(create, &desired.host).await?;
        let params = [
            ("newid", vmid.to_owned()),
            ("name", mark.guest.clone()),
            ("description", description(mark, vmid)),
            ("full", "1".into()),
            ("storage", create.storage.to_string()),
        ];
        self.api
            .perform(Method::POST, &template.path(&["clone"]), &params)
            .await
    }

    async fn create_container(
        &self,
        desired: &Guest,
        mark: &OwnerMark,
        vmid: &str,
    ) -> Result<(), Error> {
        let (create, host) = (&desired.create, &*desired.host);
        let volumes = self.api.volumes(host, "vztmpl").await?;
        let template = create
            .template
            .parse::<Volume>()
            .ok()
            .and_then(|it| it.among(&volumes));
        let mut params = vec![
            ("vmid", vmid.to_owned()),
            ("hostname", mark.guest.clone()),
            ("description", description(mark, vmid)),
            ("ostemplate", template.unwrap_or(&create.template).clone()),
            ("rootfs", format!("{}:{}", create.storage, desired.disk_gib)),
            ("cores", desired.cores.to_string()),
            ("memory", desired.memory_mib.to_string()),
            ("net0", network::connect("name=eth0,ip=dhcp", create, &[])),
            ("tags", settings::tags(self.deployment, create, [])),
            ("unprivileged", "1".into()),
            // systemd in the container needs nesting.
            ("features", "nesting=1".into()),
            ("onboot", "1".into()),
        ];
        params.extend(
            create
                .ssh_key
                .as_ref()
                .map(|key| ("ssh-public-keys", key.to_string())),
        );
        if !create.nameservers.is_empty() {
            let servers: Vec<_> = create.nameservers.iter().map(ToString::to_string).collect();
            params.push(("nameserver", servers.join(" ")));
        }
        self.api
            .perform(Method::POST, &["nodes", host, "lxc"], &params)
            .await
    }
}

fn description(mark: &OwnerMark, vmid: &str) -> String {
    format!(
        "Made by Landfall, which knows it by the next line.\n\n{}",
        mark.text(vmid)
    )
}
