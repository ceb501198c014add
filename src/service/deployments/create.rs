//! Creating a deployment: everything is checked first, and then one transaction stores it all.

use serde_json::Value;

use super::find;
use super::inspection::place;
use super::prepare::{Prepared, Purpose};
use crate::input::ValidationErrors;
use crate::model::{Credentials, Deployment, Note, Role, Topic};
use crate::secrets::digest;
use crate::service::credentials::{call_as_tenant, token_providers};
use crate::service::dns::check_pool_room;
use crate::service::quota::Demand;
use crate::service::reservations::name_taken;
use crate::service::{Caller, ProblemCode, Result, Service, quota};
use crate::store::TenantTx;
use crate::wire::request::token_pointer;

/// An `Idempotency-Key`, and a hash of the body that came with it.
struct IdempotentRequest<'a> {
    key: &'a str,
    body_hash: Vec<u8>,
}

impl<'a> IdempotentRequest<'a> {
    fn new(key: &'a str, body: &mut Value) -> Result<Self> {
        let printable = key.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        if !printable || key.len() > 255 {
            let detail = "`Idempotency-Key` must be at most 255 printable ASCII characters";
            return Err(ProblemCode::InvalidParameter.because(detail));
        }
        body.sort_all_objects();
        let body_hash = digest(body.to_string().as_bytes());
        Ok(Self { key, body_hash })
    }

    /// What an earlier request with this key created.
    async fn earlier(&self, tx: &mut TenantTx) -> Result<Option<Deployment>> {
        match tx.idempotent_create(self.key).await? {
            None => Ok(None),
            Some((hash, id)) if hash == self.body_hash => find(tx, id).await.map(Some),
            Some(_) => Err(ProblemCode::IdempotencyConflict.because(
                "This `Idempotency-Key` came with another body. Use a new key for a new request.",
            )),
        }
    }
}

/// What stops a request that is sent several times at once from creating several deployments.
#[derive(Clone, Copy)]
enum Once<'a> {
    NotAsked,
    ForKey(&'a IdempotentRequest<'a>),
    ForDomain,
}

impl Service {
    pub async fn create_deployment(
        &self,
        caller: &Caller,
        mut body: Value,
        idempotency_key: Option<&str>,
    ) -> Result<Deployment> {
        caller.require(Role::Operator)?;
        let idempotent = idempotency_key.map(|key| IdempotentRequest::new(key, &mut body));
        let idempotent = idempotent.transpose()?;
        if let Some(idempotent) = &idempotent {
            let mut tx = self.begin(caller, Role::Operator).await?;
            if let Some(earlier) = idempotent.earlier(&mut tx).await? {
                return Ok(earlier);
            }
        }
        self.create(
            caller,
            body,
            idempotent.as_ref().map_or(Once::NotAsked, Once::ForKey),
        )
        .await
    }

    /// Refuses with `subdomain-conflict` if the tenant has a deployment of the domain.
    pub(in crate::service) async fn create_first_of_domain(
        &self,
        caller: &Caller,
        body: Value,
    ) -> Result<Deployment> {
        self.create(caller, body, Once::ForDomain).await
    }

    async fn create(&self, caller: &Caller, body: Value, once: Once<'_>) -> Result<Deployment> {
        let mut prepared = self.prepare(caller, body, Purpose::Apply).await?;
        let fqdn = &prepared.deployment.spec.fqdn;
        self.backends.store.drop_expired_hold(fqdn).await?;

        // This dry run of quota, name and placement is rolled back. `check_write_access` below
        // sends the provider a probing write, which a request that is refused anyway must not
        // cause. No transaction may span that call, so all three run again after it.
        let mut rehearsal = self.begin(caller, Role::Operator).await?;
        if let Some(earlier) = take_quota_and_name(&mut rehearsal, &prepared, once).await? {
            return Ok(earlier);
        }
        place(
            &mut rehearsal,
            &mut prepared.deployment.clone(),
            &prepared.offers,
        )
        .await?;
        drop(rehearsal);
        let deployment = &mut prepared.deployment;
        let dns = self.check_dns(None, deployment, Purpose::Apply).await?;
        deployment.warnings.add_all(&Topic::Request, dns.warnings);
        self.check_write_access(&prepared.credentials).await?;

        let mut tx = self.begin(caller, Role::Operator).await?;
        if let Some(earlier) = take_quota_and_name(&mut tx, &prepared, once).await? {
            return Ok(earlier);
        }
        check_pool_room(&mut tx, &prepared.deployment, dns.room).await?;
        store(tx, caller, prepared, once).await
    }

    pub(in crate::service) async fn check_write_access(
        &self,
        credentials: &Credentials,
    ) -> Result<()> {
        for provider in token_providers(credentials) {
            let client = self.backends.providers.of(provider);
            let answer =
                call_as_tenant(client.check_write_access(&credentials.tokens[provider.name]))
                    .await?;
            answer.map_err(|why| ValidationErrors::one(&token_pointer(provider), why))?;
        }
        Ok(())
    }
}

pub(super) fn demand(deployment: &Deployment) -> Demand {
    Demand {
        deployments: 1,
        servers: deployment.peak_node_count(),
        ..Demand::default()
    }
}

/// Checks the quota, claims the name, and returns `None`. If a concurrent request with the same
/// `Idempotency-Key` has created the deployment meanwhile, it takes nothing and returns that one.
async fn take_quota_and_name(
    tx: &mut TenantTx,
    prepared: &Prepared,
    once: Once<'_>,
) -> Result<Option<Deployment>> {
    let Deployment { id, spec, .. } = &prepared.deployment;
    match once {
        Once::NotAsked => {}
        Once::ForKey(idempotent) => {
            tx.lock_quota().await?;
            if let Some(earlier) = idempotent.earlier(tx).await? {
                return Ok(Some(earlier));
            }
        }
        Once::ForDomain => {
            tx.lock_quota().await?;
            if !tx.deployments_at(&spec.fqdn).await?.is_empty() {
                return Err(name_taken(&spec.fqdn));
            }
        }
    }
    quota::check(tx, demand(&prepared.deployment)).await?;
    if let Some(pool) = &spec.sovereign_pool_domain
        && !(tx.claim_name(&spec.fqdn, pool, prepared.reservation, *id)).await?
    {
        return Err(name_taken(&spec.fqdn));
    }
    Ok(None)
}

async fn store(
    mut tx: TenantTx,
    caller: &Caller,
    mut prepared: Prepared,
    once: Once<'_>,
) -> Result<Deployment> {
    let id = prepared.deployment.id;
    place(&mut tx, &mut prepared.deployment, &prepared.offers).await?;
    let mut locked = tx.insert(prepared.deployment).await?;
    locked.seal_credentials(&prepared.credentials).await?;
    if let Once::ForKey(IdempotentRequest { key, body_hash }) = once {
        locked.remember_create(key, body_hash).await?;
    }
    locked
        .tx
        .audit(caller.actor(), "deployment.create", id)
        .await?;
    let accepted = format!("Accepted the request for {}", locked.deployment.spec.fqdn);
    locked.note(Note::info(accepted));
    locked.wake().await?;
    tracing::Span::current().record("deployment_id", tracing::field::display(id));
    Ok(locked.commit().await?)
}
