//! `k3s server --cluster-reset`, as the founder of a rebuilt region runs it.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::{k3s::Config, script::Variables};
use crate::simulator::{kubernetes::Snapshot, s3::Folder, world::World};

pub struct Restore {
    /// The flags, without their dashes.
    settings: Variables,
}

impl Restore {
    pub fn parse(script: &Variables) -> Result<Option<Self>> {
        let Some(flags) = script.optional("RESTORE_FLAGS") else {
            return Ok(None);
        };
        let flags = flags
            .split(' ')
            .map(|flag| flag.trim_start_matches('-').to_owned());
        let keys = [
            format!(
                "etcd-s3-access-key={}",
                script.required("RESTORE_ACCESS_KEY")?
            ),
            format!(
                "etcd-s3-secret-key={}",
                script.required("RESTORE_SECRET_KEY")?
            ),
        ];
        Ok(Some(Self {
            settings: Variables::from_words(flags.chain(keys)),
        }))
    }

    /// The bucket must be named by flags, since no API server runs that could give the Secret.
    pub fn run(&self, world: &Arc<World>, config: &Config) -> Result<Arc<Snapshot>> {
        ensure!(
            config.server.is_none(),
            "cannot perform cluster-reset while server URL is set"
        );
        let name = self.settings.required("cluster-reset-restore-path")?;
        let folder = Folder::from_settings(|key| self.settings.optional(key).cloned())?;
        let snapshot = folder
            .load(world, &name)
            .context("failed to download snapshot from S3")?;
        snapshot.check_token(&config.token)?;
        Ok(snapshot)
    }
}
