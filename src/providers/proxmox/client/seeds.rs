//! A VM's seed image, from its upload to its removal. It holds the node's token and would outlive
//! the VM, so its name identifies its owner.

use aws_lc_rs::digest::{SHA256, digest};
use reqwest::Method;
use reqwest::multipart::{Form, Part};

use super::config::{Config, is_cloud_init};
use super::error::Result;
use super::guests::Seen;
use super::{ProxmoxAccount, iso};
use crate::model::{ErrorCode, StepError};
use crate::providers::Step;
use crate::providers::proxmox::types::Guest;

const IDE_SLOTS: [u8; 4] = [2, 0, 3, 1];
const SCSI_SLOTS: u8 = 31;

impl ProxmoxAccount {
    fn seed_prefix(&self) -> String {
        format!("landfall_{}_{}_", self.deployment, self.region)
    }

    /// The guest that `volume` is the seed of, if it is one of this region's.
    pub(super) fn seeded_by<'a>(&self, volume: &'a str) -> Option<&'a str> {
        let (_, file) = volume.split_once(":iso/")?;
        file.strip_prefix(&self.seed_prefix())?.strip_suffix(".iso")
    }

    pub(super) async fn seed(
        &self,
        step: &dyn Step,
        desired: &Guest,
        vm: Seen,
    ) -> std::result::Result<Seen, StepError> {
        let (name, storage) = (&step.resource().name, &desired.create.iso_storage);
        // Proxmox writes the model and its address first, as in `virtio=BC:24:11:00:00:01,…`.
        let card = vm.config.text("net0").unwrap_or_default();
        let mac = card.split([',', '=']).nth(1).unwrap_or_default();
        let image = iso::seed(
            &self.mark(name),
            &desired.create,
            mac,
            &step.user_data().await?,
        )?;
        let file = format!("{}{name}.iso", self.seed_prefix());
        // Proxmox reads the fields in this order.
        let form = Form::new()
            .text("content", "iso")
            .text("checksum-algorithm", "sha256")
            .text("checksum", hex::encode(digest(&SHA256, &image)))
            .part("filename", Part::bytes(image).file_name(file.clone()));
        let path = ["nodes", &vm.at.node, "storage", storage, "upload"];
        self.api.finish(self.api.upload(&path, form).await?).await?;

        // The template's own cloud-init drive has the same label, and could be read
        // instead of the seed.
        let drives = vm.config.drives();
        let replaced: Vec<_> = drives
            .filter(|(_, volume)| is_cloud_init(volume) || self.seeded_by(volume).is_some())
            .map(|(slot, _)| slot)
            .collect();
        // The seed reuses that drive's slot, since the template's author knows which
        // bus its kernel can read.
        let slot = match replaced.first() {
            Some(slot) => (*slot).to_owned(),
            None => free_slot(&vm.config).ok_or_else(|| {
                let detail = "the template has no free slot for a CD drive";
                StepError::permanent(ErrorCode::ProviderRefused, detail)
            })?,
        };
        let mut settings = vec![(&*slot, format!("{storage}:iso/{file},media=cdrom"))];
        if replaced.len() > 1 {
            settings.push(("delete", replaced[1..].join(",")));
        }
        let has_scsi_drive = vm.config.drives().any(|(key, _)| key.starts_with("scsi"));
        if slot.starts_with("scsi") && !has_scsi_drive && vm.config.text("scsihw").is_none() {
            // Cloud kernels have no driver for the default controller.
            settings.push(("scsihw", "virtio-scsi-single".into()));
        }
        Ok(self.configure(&vm, &settings).await?)
    }

    pub(super) async fn unseed(&self, mut vm: Seen, name: &str) -> Result<Seen> {
        let is_its = |volume: &str| self.seeded_by(volume) == Some(name);
        let slot = vm
            .config
            .drives()
            .find(|(_, volume)| is_its(volume))
            .map(|(key, _)| key);
        if let Some(slot) = slot {
            vm = self
                .configure(&vm, &[(slot, "none,media=cdrom".into())])
                .await?;
        }
        let volumes = self.api.volumes(&vm.at.node, "iso").await?;
        for volume in volumes.iter().filter(|volume| is_its(volume)) {
            self.delete_seed(&vm.at.node, volume).await?;
        }
        Ok(vm)
    }

    pub(super) async fn delete_seed(&self, host: &str, volume: &str) -> Result<()> {
        let storage = volume.split(':').next().unwrap_or_default();
        let path = ["nodes", host, "storage", storage, "content", volume];
        match self.api.perform(Method::DELETE, &path, &[]).await {
            Err(error) if error.says("does not exist") => Ok(()),
            outcome => outcome,
        }
    }
}

/// Finds a slot that has no drive, or an empty one. Guests that boot with UEFI often do not see an
/// IDE drive, and ARM machines have none.
fn free_slot(config: &Config) -> Option<String> {
    let can_use_ide = !config.is_uefi() && !config.is_arm();
    let ide = IDE_SLOTS.iter().filter(|_| can_use_ide);
    let mut slots = ide
        .map(|number| format!("ide{number}"))
        .chain((0..SCSI_SLOTS).map(|number| format!("scsi{number}")));
    slots.find(|slot| {
        let mut drives = config.drives();
        drives.all(|(key, volume)| key != slot || volume == "none")
    })
}
