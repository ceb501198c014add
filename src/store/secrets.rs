//! Sealed values. Nothing else in the database holds a secret.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;
use uuid::Uuid;

use super::{Error, Locked, Result, Store, TenantTx};
use crate::domain::{
    Credentials, Deployment, DeploymentId, JoinTokens, MeshCa, ProviderKind, PutBack, RegionKey,
    Secret, TenantId, UpdateKey,
};
use crate::secrets::{HandoverKey, Sealed, WebhookKey};

const RESEAL_BATCH: i64 = 100;

/// Names one of a deployment's or a webhook's secrets, and its type.
pub struct Slot<T>(String, PhantomData<fn() -> T>);

fn slot<T>(name: impl Into<String>) -> Slot<T> {
    Slot(name.into(), PhantomData)
}

impl Slot<()> {
    pub fn credentials() -> Slot<Credentials> {
        slot("credentials")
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

    pub fn kubeconfig(region: &RegionKey) -> Slot<PutBack> {
        slot(format!("region/{region}/kubeconfig"))
    }

    pub(super) fn webhook_key() -> Slot<WebhookKey> {
        slot("webhook-key")
    }

    pub(super) fn node_token(region: &RegionKey, node: &str) -> Slot<Secret> {
        slot(format!("region/{region}/node/{node}"))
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
        let sealed: Option<Sealed> = sqlx::query_as(
            "SELECT key_id, sealed FROM secrets WHERE tenant_id = $1 AND owner_id = $2 AND name = $3",
        )
        .bind(self.tenant)
        .bind(id)
        .bind(&slot.0)
        .fetch_optional(&mut *self.tx)
        .await?;
        let Some(sealed) = sealed else {
            return Ok(None);
        };
        let plain = self.keys.open(&place(self.tenant, id, &slot.0), &sealed)?;
        // Serde's own message could quote the secret.
        serde_json::from_slice(&plain).map_err(|_| Error::BadSecret(slot.0.clone()))
    }

    /// With access to each cluster on existing hosts that has any yet.
    pub async fn credentials(&mut self, deployment: &Deployment) -> Result<Credentials> {
        let mut credentials = self.secret(deployment.id, &Slot::credentials()).await?;
        for region in deployment
            .regions
            .iter()
            .filter(|it| it.provider() == ProviderKind::Hosts)
        {
            let stored = self
                .find_secret(deployment.id, &Slot::kubeconfig(&region.key))
                .await?;
            credentials
                .clusters
                .extend(stored.map(|it| (region.key.clone(), it.access)));
        }
        Ok(credentials)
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
        sqlx::query(
            "INSERT INTO secrets (tenant_id, owner_id, name, key_id, sealed) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (owner_id, name) DO UPDATE SET (key_id, sealed) = ($4, $5)",
        )
        .bind(tenant)
        .bind(id)
        .bind(&slot.0)
        .bind(sealed.key_id)
        .bind(sealed.sealed)
        .execute(&mut *self.tx)
        .await?;
        Ok(())
    }
}

impl Locked {
    /// A Proxmox that the deployment has left may be switched off, and must not be asked again.
    pub async fn forget_region_access(&mut self, region: &RegionKey) -> Result<()> {
        let slot = Slot::credentials();
        let mut credentials = self.tx.secret(self.deployment.id, &slot).await?;
        credentials.proxmox.remove(region);
        self.seal(&slot, &credentials).await
    }

    /// Each adopted cluster's access goes where its region's kubeconfig belongs.
    pub async fn seal_credentials(&mut self, credentials: &Credentials) -> Result<()> {
        for (region, access) in &credentials.clusters {
            let stored = PutBack {
                access: access.clone(),
                digest: Vec::new(),
            };
            self.seal(&Slot::kubeconfig(region), &stored).await?;
        }
        self.seal(&Slot::credentials(), credentials).await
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
        sqlx::query("DELETE FROM secrets WHERE tenant_id = $1 AND owner_id = $2 AND name = coalesce($3, name)")
            .bind(self.tx.tenant)
            .bind(self.deployment.id)
            .bind(name)
            .execute(&mut *self.tx.tx)
            .await?;
        Ok(())
    }
}

#[derive(sqlx::FromRow)]
struct Row {
    tenant_id: TenantId,
    owner_id: Uuid,
    name: String,
    #[sqlx(flatten)]
    value: Sealed,
}

impl Store {
    /// The ids of keys that stored secrets need and the key ring lacks.
    pub async fn missing_keys(&self) -> Result<Vec<String>> {
        let query =
            sqlx::query_scalar("SELECT DISTINCT key_id FROM secrets WHERE key_id <> ALL($1)");
        Ok(query.bind(self.keys.ids()).fetch_all(&self.pool).await?)
    }

    /// Moves every secret under the newest key, beside running replicas. Returns how many moved.
    pub async fn reseal(&self) -> Result<u64> {
        let mut moved = 0;
        loop {
            let rows: Vec<Row> =
                sqlx::query_as("SELECT tenant_id, owner_id, name, key_id, sealed FROM secrets WHERE key_id <> $1 LIMIT $2")
                    .bind(self.keys.newest_id())
                    .bind(RESEAL_BATCH)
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
        let fresh = self.keys.seal(&place, &self.keys.open(&place, &row.value)?);
        let done = sqlx::query(
            "UPDATE secrets SET (key_id, sealed) = ($1, $2) WHERE owner_id = $3 AND name = $4 AND sealed = $5",
        )
        .bind(fresh.key_id)
        .bind(fresh.sealed)
        .bind(row.owner_id)
        .bind(row.name)
        .bind(row.value.sealed)
        .execute(&self.pool)
        .await?;
        Ok(done.rows_affected())
    }
}
