//! Who is calling. Keys are looked up on every request, so a revocation holds at once everywhere.

use super::oidc::User;
use super::{Error, ProblemCode, Result, Service};
use crate::input::{ValidationErrors, below};
use crate::model::{Actor, ApiKeyId, DeploymentId, Role, Secret, Spec, TenantId};
use crate::secrets::TokenHash;
use crate::store::{KeyHolder, Locked, Membership, TenantTx};
use crate::wire::KeyLabels;

/// Someone who acts for a tenant. Only authentication makes one, and the monitor.
#[derive(Clone, Debug)]
pub struct Caller {
    tenant: TenantId,
    role: Role,
    actor: Actor,
    /// Set if an API key has let it in.
    key: Option<ApiKeyId>,
    labels: KeyLabels,
}

/// The holder of the admin token.
pub struct Admin(Actor);

impl Caller {
    /// Landfall's own health monitor, acting for a tenant.
    pub(super) fn monitor(tenant: TenantId) -> Self {
        let actor = Actor {
            name: "monitor".into(),
            request_id: String::new(),
        };
        Self::new(tenant, Role::Operator, actor)
    }

    fn new(tenant: TenantId, role: Role, actor: Actor) -> Self {
        Self {
            tenant,
            role,
            actor,
            key: None,
            labels: KeyLabels::default(),
        }
    }

    pub(super) fn key(&self) -> Option<ApiKeyId> {
        self.key
    }

    /// Whether it reaches only the deployments that have certain labels.
    pub(super) fn is_limited(&self) -> bool {
        !self.labels.0.is_empty()
    }

    /// A limited caller cannot make a deployment, or leave one, out of its own reach.
    pub(super) fn check_reach(&self, spec: &Spec) -> Result<(), ValidationErrors> {
        match self.labels.first_missing(&spec.labels) {
            Some((name, value)) => Err(ValidationErrors::one(
                &below("/labels", name),
                format!("must be `{value}`, since your key is limited to that"),
            )),
            None => Ok(()),
        }
    }

    pub(super) fn tenant(&self) -> TenantId {
        self.tenant
    }

    pub(super) fn actor(&self) -> &Actor {
        &self.actor
    }

    pub(super) fn require(&self, role: Role) -> Result<()> {
        if self.role < role {
            let detail = format!("This needs the role `{role}`; yours is `{}`.", self.role);
            return Err(ProblemCode::Forbidden.because(detail));
        }
        Ok(())
    }
}

impl Admin {
    pub(super) fn actor(&self) -> &Actor {
        &self.0
    }

    /// The operator, acting as one of the tenant's admins.
    pub(super) fn acting_for(&self, tenant: TenantId) -> Caller {
        Caller::new(tenant, Role::Admin, self.0.clone())
    }
}

pub(super) fn key_actor(id: ApiKeyId) -> String {
    format!("key:{id}")
}

pub(super) fn unauthorized(detail: impl Into<String>) -> Error {
    ProblemCode::Unauthorized.because(detail)
}

impl Service {
    /// Takes an API key or an OIDC token, and counts the request against the tenant's rate.
    pub async fn authenticate(&self, token: &Secret, request_id: String) -> Result<Caller> {
        let store = &self.backends.store;
        let is_jwt = token.expose().contains('.');
        if let Some(oidc) = self.oidc.as_ref().filter(|_| is_jwt) {
            let user = oidc.verify_bearer(token).await?;
            return match &self.memberships(&user).await?[..] {
                [] => Err(oidc.refuse_stranger(&user)),
                [membership] => self.admit_user(&user.subject, membership, request_id).await,
                _ => Err(ProblemCode::Forbidden.because(
                    "The token's groups belong to several tenants, so it must name one in its tenant claim.",
                )),
            };
        }
        let key = store.key_holder(TokenHash::of(token)).await?;
        let key = key.ok_or_else(|| unauthorized("The bearer token is not an API key."))?;
        self.admit_key(&key, request_id).await
    }

    /// A token that names its tenant and its role needs no groups.
    pub(super) async fn memberships(&self, user: &User) -> Result<Vec<Membership>> {
        let store = &self.backends.store;
        if let Some((tenant_id, role)) = user.tenant.zip(user.role) {
            let tenant = store.find_tenant(tenant_id).await?;
            let tenant = tenant.ok_or_else(|| unauthorized("The token's tenant is gone."))?;
            return Ok(vec![Membership {
                tenant_id,
                tenant_name: tenant.name,
                suspended: tenant.suspended,
                role,
            }]);
        }
        let mut all = store.memberships(&user.groups).await?;
        all.retain(|it| user.tenant.is_none_or(|named| named == it.tenant_id));
        Ok(all)
    }

    pub(super) async fn admit_user(
        &self,
        subject: &str,
        membership: &Membership,
        request_id: String,
    ) -> Result<Caller> {
        let Membership {
            tenant_id,
            suspended,
            role,
            ..
        } = *membership;
        let name = format!("oidc:{subject}");
        self.admit(tenant_id, suspended, role, Actor { name, request_id })
            .await
    }

    pub(super) async fn admit_key(&self, key: &KeyHolder, request_id: String) -> Result<Caller> {
        if key.revoked {
            return Err(unauthorized("The API key was revoked."));
        } else if key.expired {
            return Err(unauthorized("The API key has expired."));
        }
        let name = key_actor(key.id);
        let actor = Actor { name, request_id };
        let caller = self
            .admit(key.tenant_id, key.suspended, key.role, actor)
            .await?;
        // A database that cannot be written must not stop reads.
        if key.is_use_due
            && let Err(error) = self.backends.store.record_key_use(key.id).await
        {
            tracing::warn!(%error, "cannot record that a key was used");
        }
        Ok(Caller {
            key: Some(key.id),
            labels: key.labels.clone(),
            ..caller
        })
    }

    async fn admit(
        &self,
        tenant: TenantId,
        suspended: bool,
        role: Role,
        actor: Actor,
    ) -> Result<Caller> {
        if suspended {
            let detail = "The tenant is suspended. Ask this service's operator.";
            return Err(ProblemCode::TenantSuspended.because(detail));
        }
        self.requests.admit(tenant).await?;
        Ok(Caller::new(tenant, role, actor))
    }

    pub fn authenticate_admin(&self, token: &Secret, request_id: String) -> Result<Admin> {
        if self.admin_token != Some(TokenHash::of(token)) {
            return Err(unauthorized("This needs the service's admin token."));
        }
        let name = "admin".into();
        Ok(Admin(Actor { name, request_id }))
    }

    /// The one way to a tenant's data, for a caller who has at least `role`.
    pub(super) async fn begin(&self, caller: &Caller, role: Role) -> Result<TenantTx> {
        caller.require(role)?;
        let tx = self.backends.store.tenant(caller.tenant).await?;
        Ok(tx.limited_to(caller.labels.clone()))
    }

    /// As [`Service::begin`], in order to change a deployment.
    pub(super) async fn lock(
        &self,
        caller: &Caller,
        role: Role,
        id: DeploymentId,
    ) -> Result<Locked> {
        let locked = self.begin(caller, role).await?.lock(id).await?;
        locked.ok_or_else(|| Error::not_found("deployment"))
    }
}
