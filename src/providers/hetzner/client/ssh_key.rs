//! SSH keys. A project holds each key once, so deployments share it with each other or with its owner.
//!
//! A key that Landfall created has the owner label of one deployment. Each deployment's firewall
//! records which key it uses. When the owner is deleted, it transfers the key to another deployment
//! that uses it.

use serde_json::json;

use super::project::{DEPLOYMENT_LABEL, Project};
use super::wire::{self, Object};
use crate::model::{
    ErrorCode, ObservedResource, Resource, ResourceKind, Retry, SshPublicKey, StepError,
};
use crate::providers::Removal;

/// This firewall label holds the key's MD5 digest in hexadecimal.
pub const KEY_LABEL: &str = "landfall/ssh-key";

impl Project {
    pub async fn ensure_ssh_key(
        &self,
        resource: &Resource,
        key: &SshPublicKey,
    ) -> Result<ObservedResource, StepError> {
        let fingerprint = fingerprint(key);
        let find = || {
            self.client
                .objects(ResourceKind::SshKey, ("fingerprint", &fingerprint))
        };
        let object = match find().await?.pop() {
            Some(object) => object,
            None => match self
                .create(resource, json!({"public_key": key}))
                .await
                .map_err(StepError::from)
            {
                Ok(reply) => reply.object(ResourceKind::SshKey)?,
                // Another deployment has added the same key just now.
                Err(it) if it.code == ErrorCode::NameTaken && it.retry != Retry::Never => {
                    find().await?.pop().ok_or(it)?
                }
                Err(error) => return Err(error),
            },
        };
        Ok(ObservedResource {
            adopted_as: (object.name != resource.name).then(|| object.name.clone()),
            ..object.observed()
        })
    }

    /// Adds the new key, and lets go of the deployment's earlier ones. One of those may go on under
    /// the plain name, as another deployment's.
    pub async fn change_ssh_key(
        &self,
        resource: &Resource,
        key: &SshPublicKey,
    ) -> Result<ObservedResource, StepError> {
        let mut renamed = resource.clone();
        renamed.name += &format!("-{}", hex::encode(&key.md5()[..4]));
        let mut observed = self.ensure_ssh_key(&renamed, key).await?;
        observed.adopted_as.get_or_insert(renamed.name);

        let own = ("label_selector", &*self.selector(None));
        for earlier in self.client.objects(ResourceKind::SshKey, own).await? {
            let id = earlier.id;
            if self.owns(&earlier)
                && earlier.fingerprint != fingerprint(key)
                && self.transfer_ssh_key(earlier).await?.is_none()
            {
                self.client.delete(ResourceKind::SshKey, id).await?;
            }
        }
        Ok(observed)
    }

    /// Transfers the key to another deployment, if one uses it.
    pub async fn transfer_ssh_key(&self, mut key: Object) -> Result<Option<Removal>, StepError> {
        let users = format!("{KEY_LABEL}={}", key.fingerprint.replace(':', ""));
        let firewalls = self
            .client
            .objects(ResourceKind::Firewall, ("label_selector", &users))
            .await?;
        let mut others = firewalls.iter().filter(|it| !self.owns(it));
        let Some(heir) = others.find_map(|it| it.labels.get(DEPLOYMENT_LABEL)) else {
            return Ok(None);
        };
        key.labels.insert(DEPLOYMENT_LABEL.into(), heir.clone());
        let path = wire::path(ResourceKind::SshKey, key.id);
        self.client
            .put(&path, &json!({"labels": key.labels}))
            .await?;
        Ok(Some(Removal::Left("another deployment uses it".into())))
    }
}

fn fingerprint(key: &SshPublicKey) -> String {
    key.md5().map(|byte| format!("{byte:02x}")).join(":")
}
