//! Creating a deployment: everything is checked first, and then one transaction stores it all.

use serde_json::Value;

use super::find;
use super::own_hardware::place;
use super::prepare::{HETZNER_TOKEN, Prepared, Purpose};
use crate::domain::input::Faults;
use crate::domain::{Deployment, Note, ProviderKind, Role};
use crate::secrets::digest;
use crate::service::credentials::ask;
use crate::service::quota::{self, Demand};
use crate::service::reservations::name_taken;
use crate::service::{Caller, ProblemCode, Result, Service};
use crate::store::TenantTx;

/// An `Idempotency-Key`, and a hash of the body that came with it.
struct Attempt<'a> {
    key: &'a str,
    body_hash: Vec<u8>,
}

impl<'a> Attempt<'a> {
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

impl Service {
    pub async fn create_deployment(
        &self,
        caller: &Caller,
        mut body: Value,
        idempotency_key: Option<&str>,
    ) -> Result<Deployment> {
        caller.require(Role::Operator)?;
        let attempt = idempotency_key.map(|key| Attempt::new(key, &mut body));
        let attempt = attempt.transpose()?;
        if let Some(attempt) = &attempt {
            let mut tx = self.begin(caller, Role::Operator).await?;
            if let Some(earlier) = attempt.earlier(&mut tx).await? {
                return Ok(earlier);
            }
        }
        let mut prepared = self.prepare(caller, body, Purpose::Apply).await?;
        let fqdn = &prepared.deployment.spec.fqdn;
        self.backends.store.drop_expired_hold(fqdn).await?;

        // A rehearsal that is rolled back, so that a request which is refused anyway sends the
        // provider no write.
        let mut rehearsal = self.begin(caller, Role::Operator).await?;
        if let Some(earlier) = admit(&mut rehearsal, &prepared, attempt.as_ref()).await? {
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
        let mut warnings = self.dns_advice(None, deployment);
        warnings.extend(self.check_dns(None, deployment, Purpose::Apply).await?);
        deployment.warnings.extend(warnings);
        self.check_write_access(&prepared).await?;

        let mut tx = self.begin(caller, Role::Operator).await?;
        match admit(&mut tx, &prepared, attempt.as_ref()).await? {
            Some(earlier) => Ok(earlier),
            None => store(tx, caller, prepared, attempt).await,
        }
    }

    async fn check_write_access(&self, prepared: &Prepared) -> Result<()> {
        let (providers, credentials) = (&self.backends.providers, &prepared.credentials);
        if credentials.hetzner_token.is_some() {
            let answer = ask(providers.check_write_access(ProviderKind::Hetzner, credentials));
            answer
                .await?
                .map_err(|why| Faults::one(HETZNER_TOKEN, why))?;
        }
        Ok(())
    }
}

pub(super) fn demand(deployment: &Deployment) -> Demand {
    Demand {
        deployments: 1,
        servers: deployment.node_count(),
        ..Demand::default()
    }
}

/// Takes the quota and the name, unless a twin of this request has made the deployment meanwhile.
async fn admit(
    tx: &mut TenantTx,
    prepared: &Prepared,
    attempt: Option<&Attempt<'_>>,
) -> Result<Option<Deployment>> {
    if let Some(attempt) = attempt {
        tx.lock_quota().await?;
        if let Some(earlier) = attempt.earlier(tx).await? {
            return Ok(Some(earlier));
        }
    }
    let Deployment { id, spec, .. } = &prepared.deployment;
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
    attempt: Option<Attempt<'_>>,
) -> Result<Deployment> {
    let id = prepared.deployment.id;
    place(&mut tx, &mut prepared.deployment, &prepared.offers).await?;
    let mut locked = tx.insert(prepared.deployment).await?;
    locked.seal_credentials(&prepared.credentials).await?;
    if let Some(Attempt { key, body_hash }) = attempt {
        locked.remember_create(key, &body_hash).await?;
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
