//! Sealed values. Nothing else in the database holds a secret.

use std::collections::HashMap;
use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use uuid::Uuid;

use super::format::{Shape, StoredCredentials};
use super::{Error, Locked, Result, Store, TenantTx};
use crate::model::{
    Credentials, Deployment, DeploymentId, JoinTokens, MeshCa, RegionKey, Secret, StoredKubeconfig,
    TenantId, UpdateKey,
};
use crate::secrets::{HandoverKey, KeyRing, Sealed, WebhookKey};

const RESEAL_BATCH: i64 = 100;

/// Names one secret of an owner, such as a deployment or a webhook, and its type.
pub struct Slot<T>(String, PhantomData<fn() -> T>);

fn slot<T>(name: impl Into<String>) -> Slot<T> {
    Slot(name.into(), PhantomData)
}

impl Slot<()> {
    fn credentials() -> Slot<StoredCredentials> {
        slot("credentials")
    }

    pub(super) fn departed_access() -> Slot<Vec<StoredCredentials>> {
        slot("departed-access")
    }

    pub fn mesh_ca() -> Slot<MeshCa> {
        slot("mesh-ca")
    }

    pub fn handover_key() -> Slot<HandoverKey> {
        slot("handover-key")
    }

    pub fn dns_update_key() -> Slot<UpdateKey> {
        slot("dns-update-key")
    }

    pub fn join_tokens(region: &RegionKey) -> Slot<JoinTokens> {
        slot(format!("region/{region}/join"))
    }

    pub fn kubeconfig(region: &RegionKey) -> Slot<StoredKubeconfig> {
        slot(format!("region/{region}/kubeconfig"))
    }

    pub(super) fn saved_credentials() -> Slot<Value> {
        slot("saved-credentials")
    }

    pub(super) fn webhook_key() -> Slot<WebhookKey> {
        slot("webhook-key")
    }

    pub(super) fn node_token(region: &RegionKey, node: &str) -> Slot<Secret> {
        slot(format!("region/{region}/node/{node}"))
    }
}

impl<T: DeserializeOwned> Slot<T> {
    pub(super) fn name(&self) -> &str {
        &self.0
    }

    pub(super) fn open(
        &self,
        keys: &KeyRing,
        tenant: TenantId,
        owner: Uuid,
        sealed: &Sealed,
    ) -> Result<T> {
        let plain = keys.open(&place(tenant, owner, &self.0), sealed)?;
        // Serde's own message could quote the secret.
        serde_json::from_slice(&plain).map_err(|_| Error::BadSecret(self.0.clone()))
    }
}

/// What some regions' scripts and platforms are made from, read in one query and still sealed.
pub struct ClusterSecrets {
    keys: KeyRing,
    tenant: TenantId,
    id: DeploymentId,
    by_name: HashMap<String, Sealed>,
}

impl ClusterSecrets {
    pub fn find<T: DeserializeOwned>(&self, slot: &Slot<T>) -> Result<Option<T>> {
        let sealed = self.by_name.get(&slot.0);
        sealed
            .map(|it| slot.open(&self.keys, self.tenant, self.id.0, it))
            .transpose()
    }

    pub fn get<T: DeserializeOwned>(&self, slot: &Slot<T>) -> Result<T> {
        self.find(slot)?
            .ok_or_else(|| Error::BadSecret(slot.0.clone()))
    }

    pub fn account_credentials(&self) -> Result<Credentials> {
        let slot = Slot::credentials();
        self.get(&slot)?
            .read()
            .map_err(|_| Error::BadSecret(slot.0))
    }
}

fn place(tenant: TenantId, owner: Uuid, name: &str) -> String {
    format!("{tenant}/{owner}/{name}")
}

impl TenantTx {
    pub async fn find_secret<T: DeserializeOwned>(
        &mut self,
        id: DeploymentId,
        slot: &Slot<T>,
    ) -> Result<Option<T>> {
        self.open_for(id.0, slot).await
    }

    pub(super) async fn open_for<T: DeserializeOwned>(
        &mut self,
        id: Uuid,
        slot: &Slot<T>,
    ) -> Result<Option<T>> {
        let sealed = sqlx::query_as!(
            Sealed,
            "SELECT key_id, sealed FROM secrets WHERE tenant_id = $1 AND owner_id = $2 AND name = $3",
            self.tenant.0,
            id,
            slot.0
        )
        .fetch_optional(&mut self.tx)
        .await?;
        let opened = sealed.map(|sealed| slot.open(&self.keys, self.tenant, id, &sealed));
        opened.transpose()
    }

    pub async fn cluster_secrets(
        &mut self,
        id: DeploymentId,
        regions: &[&RegionKey],
    ) -> Result<ClusterSecrets> {
        let mut names = vec![
            Slot::credentials().0,
            Slot::mesh_ca().0,
            Slot::handover_key().0,
            Slot::dns_update_key().0,
        ];
        for region in regions {
            names.extend([Slot::join_tokens(region).0, Slot::kubeconfig(region).0]);
        }
        let rows = sqlx::query!(
            "SELECT name, key_id, sealed FROM secrets WHERE tenant_id = $1 AND owner_id = $2 AND name = ANY($3)",
            self.tenant.0,
            id.0,
            &names
        )
        .map(|row| (row.name, Sealed { key_id: row.key_id, sealed: row.sealed }))
        .fetch_all(&mut self.tx)
        .await?;
        Ok(ClusterSecrets {
            keys: self.keys.clone(),
            tenant: self.tenant,
            id,
            by_name: rows.into_iter().collect(),
        })
    }

    /// The credentials for providers and the bucket, without those for clusters.
    pub async fn account_credentials(&mut self, id: DeploymentId) -> Result<Credentials> {
        let slot = Slot::credentials();
        let stored = self.secret(id, &slot).await?;
        stored.read().map_err(|_| Error::BadSecret(slot.0))
    }

    /// With access to each cluster on the tenant's own machines, which is all that Landfall has there.
    pub async fn credentials(&mut self, deployment: &Deployment) -> Result<Credentials> {
        let mut credentials = self.account_credentials(deployment.id).await?;
        let regions = deployment.regions.iter();
        for region in regions.filter(|region| !region.capabilities().makes_machines) {
            if let Some(stored) = self
                .find_secret(deployment.id, &Slot::kubeconfig(&region.key))
                .await?
            {
                credentials
                    .clusters
                    .insert(region.key.clone(), stored.access);
            }
        }
        Ok(credentials)
    }

    /// They are erased some time after the deployment's end.
    pub async fn has_credentials(&mut self, id: DeploymentId) -> Result<bool> {
        Ok(self.find_secret(id, &Slot::credentials()).await?.is_some())
    }

    pub async fn secret<T: DeserializeOwned>(
        &mut self,
        id: DeploymentId,
        slot: &Slot<T>,
    ) -> Result<T> {
        let found = self.find_secret(id, slot).await?;
        found.ok_or_else(|| Error::BadSecret(slot.0.clone()))
    }

    pub(super) async fn seal_for<T: Serialize>(
        &mut self,
        id: Uuid,
        slot: &Slot<T>,
        value: &T,
    ) -> Result<()> {
        let tenant = self.tenant;
        let plain = serde_json::to_vec(value).map_err(|_| Error::BadSecret(slot.0.clone()))?;
        let sealed = self.keys.seal(&place(tenant, id, &slot.0), &plain);
        sqlx::query!(
            "INSERT INTO secrets (tenant_id, owner_id, name, key_id, sealed) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (owner_id, name) DO UPDATE SET (key_id, sealed) = ($4, $5)",
            tenant.0,
            id,
            slot.0,
            sealed.key_id,
            sealed.sealed
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }
}

impl Locked {
    /// Each adopted cluster's access goes where its region's kubeconfig belongs.
    pub async fn seal_credentials(&mut self, credentials: &Credentials) -> Result<()> {
        for (region, access) in &credentials.clusters {
            let stored = StoredKubeconfig {
                access: access.clone(),
                digest: Vec::new(),
            };
            self.seal(&Slot::kubeconfig(region), &stored).await?;
        }
        self.seal(&Slot::credentials(), &StoredCredentials::of(credentials))
            .await
    }

    pub async fn seal<T: Serialize>(&mut self, slot: &Slot<T>, value: &T) -> Result<()> {
        self.tx.seal_for(self.deployment.id.0, slot, value).await
    }

    pub async fn erase<T>(&mut self, slot: &Slot<T>) -> Result<()> {
        self.erase_named(Some(&slot.0)).await
    }

    pub async fn erase_all_secrets(&mut self) -> Result<()> {
        self.erase_named(None).await
    }

    async fn erase_named(&mut self, name: Option<&str>) -> Result<()> {
        sqlx::query!(
            "DELETE FROM secrets WHERE tenant_id = $1 AND owner_id = $2 AND name = coalesce($3, name)",
            self.tx.tenant.0,
            self.deployment.id.0,
            name
        )
            .execute(&mut self.tx.tx)
            .await?;
        Ok(())
    }
}

struct Row {
    tenant_id: TenantId,
    owner_id: Uuid,
    name: String,
    key_id: String,
    sealed: Vec<u8>,
}

impl Store {
    /// The ids of keys that stored secrets need and the key ring lacks.
    pub async fn missing_keys(&self) -> Result<Vec<String>> {
        let known = self.keys.ids();
        let query = sqlx::query_scalar!(
            "SELECT DISTINCT key_id FROM secrets WHERE key_id <> ALL($1)",
            &known as _
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// Moves every secret under the newest key, beside running replicas. Returns how many moved.
    pub async fn reseal(&self) -> Result<u64> {
        let mut moved = 0;
        loop {
            let rows =
                sqlx::query_as!(
            Row,
            "SELECT tenant_id, owner_id, name, key_id, sealed FROM secrets WHERE key_id <> $1 LIMIT $2",
            self.keys.newest_id(),
            RESEAL_BATCH
        )
                    .fetch_all(&self.pool)
                    .await?;
            if rows.is_empty() {
                return Ok(moved);
            }
            for row in rows {
                moved += self.reseal_one(row).await?;
            }
        }
    }

    /// Does nothing if a replica has rewritten the value since it was read.
    async fn reseal_one(&self, row: Row) -> Result<u64> {
        let place = place(row.tenant_id, row.owner_id, &row.name);
        let old = Sealed {
            key_id: row.key_id,
            sealed: row.sealed,
        };
        let fresh = self.keys.seal(&place, &self.keys.open(&place, &old)?);
        let done = sqlx::query!(
            "UPDATE secrets SET (key_id, sealed) = ($1, $2) WHERE owner_id = $3 AND name = $4 AND sealed = $5",
            fresh.key_id,
            fresh.sealed,
            row.owner_id,
            row.name,
            old.sealed
        )
        .execute(&self.pool)
        .await?;
        Ok(done.rows_affected())
    }
}
