//! A VM's seed image, from its upload to its removal. It holds the node's token, and would outlive
//! the VM, so its name says whose it is.

use aws_lc_rs::digest::{SHA256, digest};
use reqwest::Method;
use reqwest::multipart::{Form, Part};

use super::error::Result;
use super::guests::Seen;
use super::{Proxmox, iso};
use crate::domain::proxmox::Guest;
use crate::domain::{ErrorCode, Fault};
use crate::provider::Step;

const SLOTS: [&str; 4] = ["ide2", "ide0", "ide3", "ide1"];

impl Proxmox {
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
        shape: &Guest,
        vm: Seen,
    ) -> std::result::Result<Seen, Fault> {
        let (name, storage) = (&step.resource().name, &shape.birth.iso_storage);
        let image = iso::seed(&self.mark(name), &shape.birth, &step.user_data().await?)?;
        let file = format!("{}{name}.iso", self.seed_prefix());
        // Proxmox reads the fields in this order.
        let form = Form::new()
            .text("content", "iso")
            .text("checksum-algorithm", "sha256")
            .text("checksum", hex::encode(digest(&SHA256, &image)))
            .part("filename", Part::bytes(image).file_name(file.clone()));
        let path = ["nodes", &vm.at.node, "storage", storage, "upload"];
        self.api.finish(self.api.upload(&path, form).await?).await?;

        // The template's own cloud-init drive has the same label, and could win.
        let is_rival =
            |volume: &str| volume.contains("cloudinit") || self.seeded_by(volume).is_some();
        let is_free = |slot: &&str| {
            let mut drives = vm.config.drives();
            drives.all(|(key, volume)| key != *slot || volume == "none" || is_rival(volume))
        };
        let full = || {
            Fault::permanent(
                ErrorCode::ProviderRefused,
                "the template has no free IDE slot",
            )
        };
        let slot = SLOTS.into_iter().find(is_free).ok_or_else(full)?;
        let rivals = vm
            .config
            .drives()
            .filter(|(key, volume)| *key != slot && is_rival(volume));
        let rivals: Vec<_> = rivals.map(|(key, _)| key).collect();
        let mut settings = vec![(slot, format!("{storage}:iso/{file},media=cdrom"))];
        if !rivals.is_empty() {
            settings.push(("delete", rivals.join(",")));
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
