//! Browsers' sessions. Each stands for an API key or for a user of the issuer, and is worth at each
//! request what that key or that user's groups are worth.

use std::time::Duration;

use super::auth::unauthorized;
use super::{Caller, ProblemCode, Result, Service};
use crate::model::{ApiKeyId, Line, Role, Secret, TenantId};
use crate::secrets::{TokenHash, TokenKind, digest};

pub(super) const SESSION_LIFE: Duration = Duration::from_secs(12 * 3600);

pub struct Session {
    pub caller: Caller,
    pub role: Role,
    pub key_id: Option<ApiKeyId>,
    /// The name of the key or of the user.
    pub holder: String,
    pub tenant_id: TenantId,
    pub tenant_name: Line,
    /// Only our own pages know it, so a request that brings it was not sent by another site.
    pub csrf_token: Secret,
}

/// A hash, so that a page's source does not give away the cookie.
fn csrf_token(session: &Secret) -> Secret {
    hex::encode(digest(format!("csrf:{}", session.expose()).as_bytes())).into()
}

impl Service {
    /// Returns the new session's token.
    pub async fn sign_in(&self, api_key: &Secret, request_id: String) -> Result<Secret> {
        let key = self
            .backends
            .store
            .key_holder(TokenHash::of(api_key))
            .await?;
        let key = key.ok_or_else(|| unauthorized("That is not an API key of this service."))?;
        let caller = self.admit_key(&key, request_id).await?;
        let token = TokenKind::Session.generate();
        let mut tx = self.begin(&caller, Role::Viewer).await?;
        tx.insert_session(&TokenHash::of(&token), key.id, SESSION_LIFE)
            .await?;
        tx.audit(caller.actor(), "session.create", key.id).await?;
        tx.commit().await?;
        Ok(token)
    }

    pub async fn sign_out(&self, token: &Secret) -> Result<()> {
        Ok(self
            .backends
            .store
            .delete_session(&TokenHash::of(token))
            .await?)
    }

    /// For showing a page, which changes nothing and holds no credential.
    pub async fn session(&self, token: &Secret, request_id: String) -> Result<Session> {
        let (store, hash) = (&self.backends.store, TokenHash::of(token));
        if let Some(held) = store.session_holder(&hash).await? {
            return Ok(Session {
                caller: self.admit_key(&held.key, request_id).await?,
                role: held.key.role,
                key_id: Some(held.key.id),
                holder: held.key_name.to_string(),
                tenant_id: held.key.tenant_id,
                tenant_name: held.tenant_name,
                csrf_token: csrf_token(token),
            });
        }
        let held = store.session_user(&hash).await?;
        let (user, membership) =
            held.ok_or_else(|| unauthorized("The session has ended. Sign in again."))?;
        Ok(Session {
            caller: self
                .admit_user(&user.subject, &membership, request_id)
                .await?,
            role: membership.role,
            key_id: None,
            holder: user.name,
            tenant_id: membership.tenant_id,
            tenant_name: membership.tenant_name,
            csrf_token: csrf_token(token),
        })
    }

    /// For a page's call to the API.
    pub async fn authenticate_page(
        &self,
        token: &Secret,
        proof: &Secret,
        request_id: String,
    ) -> Result<Caller> {
        if TokenHash::of(proof) != TokenHash::of(&csrf_token(token)) {
            let detail = "The CSRF token is not this session's. Reload the page.";
            return Err(ProblemCode::Forbidden.because(detail));
        }
        Ok(self.session(token, request_id).await?.caller)
    }

    pub fn is_served_over_https(&self) -> bool {
        self.backends.public_url.scheme() == "https"
    }
}
