//! Short-lived tokens with which a user first signs in to a deployment's own console.
//!
//! Anyone can claim a `byo` name, so the audience proves nothing: each deployment has its own key.

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::model::{DeploymentId, Role, Secret};
use crate::secrets::HandoverKey;
use crate::service::deployments::ensure_exists;
use crate::service::{Caller, Error, Result, Service};
use crate::store::{Locked, Slot};

const LIFETIME_SECONDS: i64 = 300;

/// A token for the deployment's console.
#[derive(Serialize, ToSchema)]
pub struct Handover {
    /// An RS256 JWT that lasts five minutes.
    #[schema(value_type = String)]
    token: Secret,
    /// Where to send the user's browser. It holds the token.
    #[serde(rename = "redirectURL")]
    #[schema(value_type = String, example = "https://console.acme.pool.example/auth/handover?token=eyJ…")]
    redirect_url: Secret,
}

/// A JWKS (RFC 7517).
#[derive(Serialize, ToSchema)]
pub struct KeySet {
    #[schema(value_type = Vec<HashMap<String, Value>>)]
    #[schema(example = json!([{"kty": "RSA", "alg": "RS256", "kid": "mY1a…", "n": "v10U…", "e": "AQAB"}]))]
    keys: Vec<Value>,
}

impl Service {
    pub async fn handover_token(&self, caller: &Caller, id: DeploymentId) -> Result<Handover> {
        let (mut locked, key) = self.handover_key(caller, Role::Operator, id).await?;
        let (spec, now) = (&locked.deployment.spec, locked.now.timestamp());
        let console = spec.console_url();
        let claims = json!({
            "iss": self.backends.public_url.as_str().trim_end_matches('/'),
            "aud": console,
            "sub": caller.actor().name,
            "email": spec.org_email,
            "sovereign_fqdn": spec.fqdn,
            "deployment_id": id,
            "role": "sovereign-admin",
            "jti": Uuid::new_v4(),
            "iat": now,
            "exp": now + LIFETIME_SECONDS,
        });
        let token = key.sign(&claims).map_err(Error::internal)?;
        locked
            .tx
            .audit(caller.actor(), "handover-token.create", id)
            .await?;
        locked.commit().await?;
        Ok(Handover {
            redirect_url: format!("{console}/auth/handover?token={token}").into(),
            token: token.into(),
        })
    }

    pub async fn handover_keys(&self, caller: &Caller, id: DeploymentId) -> Result<KeySet> {
        let (locked, key) = self.handover_key(caller, Role::Viewer, id).await?;
        locked.commit().await?;
        Ok(KeySet {
            keys: vec![key.public_jwk()],
        })
    }

    /// Made when first needed, outside any transaction. Of two that race, the first one stays.
    async fn handover_key(
        &self,
        caller: &Caller,
        role: Role,
        id: DeploymentId,
    ) -> Result<(Locked, HandoverKey)> {
        let (slot, mut fresh) = (Slot::handover_key(), None);
        loop {
            let mut locked = self.lock(caller, role, id).await?;
            ensure_exists(&locked.deployment)?;
            if let Some(key) = locked.tx.find_secret(id, &slot).await? {
                return Ok((locked, key));
            } else if let Some(key) = fresh {
                locked.seal(&slot, &key).await?;
                return Ok((locked, key));
            }
            drop(locked);
            fresh = Some(HandoverKey::generate().await);
        }
    }
}
