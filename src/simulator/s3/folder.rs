//! A bucket's folder, as a simulated k3s uses it for snapshots.

use std::{cmp::Reverse, sync::Arc};

use anyhow::{Context, Result, ensure};

use super::{Bucket, Object, is_valid};
use crate::simulator::{
    kubernetes::Snapshot,
    world::{World, lock},
};

pub struct Folder {
    access_key: String,
    bucket: String,
    path: String,
}

impl Folder {
    /// `setting` gives the value of a name such as `etcd-s3-bucket`.
    pub fn from_settings(setting: impl Fn(&str) -> Option<String>) -> Result<Self> {
        let required = |name| setting(name).with_context(|| format!("{name} is not set"));
        required("etcd-s3-secret-key")?;
        ensure!(
            !required("etcd-s3-endpoint")?.contains('/'),
            "Endpoint url cannot have fully qualified paths"
        );
        Ok(Self {
            access_key: required("etcd-s3-access-key")?,
            bucket: required("etcd-s3-bucket")?,
            path: required("etcd-s3-folder")?,
        })
    }

    pub fn save(&self, world: &Arc<World>, name: &str, snapshot: Snapshot) -> Result<()> {
        let file = Object {
            snapshot: Some(Arc::new(snapshot)),
            ..Object::new("a simulated snapshot".into())
        };
        self.open(world, |bucket| {
            bucket.objects.insert(self.key(name), file);
            bucket
                .objects
                .insert(self.metadata_key(name), Object::new("{}".into()));
        })
    }

    pub fn load(&self, world: &Arc<World>, name: &str) -> Result<Arc<Snapshot>> {
        let file = self.open(world, |bucket| {
            Some(bucket.objects.get(&self.key(name))?.snapshot.clone())
        })?;
        file.context("The specified key does not exist")?
            .context("the file is no snapshot")
    }

    /// Of the snapshots whose names start with `prefix`.
    pub fn keep_newest(&self, world: &Arc<World>, prefix: &str, count: usize) -> Result<()> {
        self.open(world, |bucket| {
            let mut files = Vec::new();
            for (key, object) in &bucket.objects {
                if let Some(rest) = key.strip_prefix(&self.key(prefix)) {
                    files.push((Reverse(object.modified), format!("{prefix}{rest}")));
                }
            }
            files.sort();
            for (_, name) in files.iter().skip(count) {
                bucket.objects.remove(&self.key(name));
                bucket.objects.remove(&self.metadata_key(name));
            }
        })
    }

    fn key(&self, name: &str) -> String {
        format!("{}/{name}", self.path)
    }

    fn metadata_key(&self, name: &str) -> String {
        format!("{}/.metadata/{name}", self.path)
    }

    fn open<T>(&self, world: &Arc<World>, act: impl FnOnce(&mut Bucket) -> T) -> Result<T> {
        let project = world.project(&self.access_key);
        ensure!(
            is_valid(&lock(&project), &self.access_key),
            "InvalidAccessKeyId"
        );
        let mut buckets = lock(&world.buckets);
        let bucket = buckets.get_mut(&self.bucket).context("NoSuchBucket")?;
        ensure!(bucket.owner == self.access_key, "AccessDenied");
        Ok(act(bucket))
    }
}
