//! Bearer tokens from the operator's OpenID Connect issuer.

mod keys;

use std::time::Duration;

use anyhow::{Context, ensure};
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{AlgorithmFamily, Validation};
use serde::Deserialize;
use serde_json::Value;

use super::auth::unauthorized;
use super::{Error, ProblemCode, Result};
use crate::model::{Role, Secret, TenantId, is_loopback, printable};
use keys::IssuerKeys;

#[derive(Clone, Debug, clap::Args)]
#[group(id = "oidc")]
pub struct Settings {
    /// Accept bearer tokens of this OpenID Connect issuer, written exactly as in their `iss`
    #[arg(long, env = "LANDFALL_OIDC_ISSUER")]
    oidc_issuer: Option<String>,

    /// What a token's `aud` must hold
    #[arg(long, env = "LANDFALL_OIDC_AUDIENCE")]
    oidc_audience: Option<String>,

    /// The claim with the tenant's id: a name, or a JSON pointer
    #[arg(long, env = "LANDFALL_OIDC_TENANT_CLAIM", default_value = "tenant")]
    oidc_tenant_claim: String,

    /// The claim with the role, or with a list that holds it: a name, or a JSON pointer
    #[arg(long, env = "LANDFALL_OIDC_ROLE_CLAIM", default_value = "role")]
    oidc_role_claim: String,

    /// How long the issuer's keys are used before they are fetched again
    #[arg(long, env = "LANDFALL_OIDC_REFRESH_SECONDS", default_value_t = 300)]
    oidc_refresh_seconds: u64,
}

pub struct Oidc {
    issuer: String,
    audience: String,
    tenant_claim: String,
    role_claim: String,
    keys: IssuerKeys,
}

pub struct User {
    pub subject: String,
    pub tenant: TenantId,
    pub role: Role,
}

impl Oidc {
    pub fn new(settings: Settings) -> anyhow::Result<Option<Self>> {
        let given = |text: Option<String>| Some(text?.trim().to_owned()).filter(|t| !t.is_empty());
        let Some(issuer) = given(settings.oidc_issuer) else {
            return Ok(None);
        };
        let audience = given(settings.oidc_audience)
            .context("LANDFALL_OIDC_ISSUER needs LANDFALL_OIDC_AUDIENCE")?;
        ensure!(
            issuer.parse().is_ok_and(|url| is_safe_source(&url)),
            "LANDFALL_OIDC_ISSUER must be an https:// URL"
        );
        let lifetime = Duration::from_secs(settings.oidc_refresh_seconds);
        Ok(Some(Self {
            keys: IssuerKeys::new(&issuer, lifetime)?,
            issuer,
            audience,
            tenant_claim: settings.oidc_tenant_claim,
            role_claim: settings.oidc_role_claim,
        }))
    }

    pub async fn verify(&self, token: &Secret) -> Result<User> {
        let header = jsonwebtoken::decode_header(token.expose()).map_err(refusal)?;
        let key = self.keys.find(header.kid.as_deref()).await?;
        // A published secret would let anyone sign.
        if key.family() == AlgorithmFamily::Hmac {
            return Err(unauthorized("The token must be signed with a private key."));
        }
        let mut validation = Validation::new_for_family(key.family());
        validation.set_issuer(&[&self.issuer]);
        validation.set_audience(&[&self.audience]);
        validation.set_required_spec_claims(&["iss", "aud", "sub", "exp"]);
        validation.validate_nbf = true;
        let verified = jsonwebtoken::decode(token.expose(), &key, &validation);
        self.user(&verified.map_err(refusal)?.claims)
    }

    fn user(&self, claims: &Value) -> Result<User> {
        let subject = claims["sub"]
            .as_str()
            .and_then(|sub| printable(sub, 255).ok());
        let subject = subject.ok_or_else(|| unauthorized("The token's `sub` is not a name."))?;
        let tenant = TenantId::deserialize(claim(claims, &self.tenant_claim)).map_err(|_| {
            let name = &self.tenant_claim;
            unauthorized(format!("The token's `{name}` must be a tenant's id."))
        })?;
        let roles = match claim(claims, &self.role_claim) {
            Value::Array(roles) => roles,
            one => std::slice::from_ref(one),
        };
        let known = roles.iter().filter_map(|role| Role::deserialize(role).ok());
        let role = known.max().ok_or_else(|| {
            let name = &self.role_claim;
            let detail = format!("The token's `{name}` must hold `viewer`, `operator` or `admin`.");
            ProblemCode::Forbidden.because(detail)
        })?;
        Ok(User {
            subject,
            tenant,
            role,
        })
    }
}

/// Whoever can change the keys on their way can be any tenant.
fn is_safe_source(url: &url::Url) -> bool {
    url.scheme() == "https" || is_loopback(url)
}

fn claim<'a>(claims: &'a Value, name: &str) -> &'a Value {
    claims.pointer(name).unwrap_or(&claims[name])
}

fn refusal(error: jsonwebtoken::errors::Error) -> Error {
    unauthorized(match error.kind() {
        ErrorKind::ExpiredSignature => "The token has expired.".into(),
        ErrorKind::ImmatureSignature => "The token is not valid yet.".into(),
        ErrorKind::InvalidIssuer => "The token is from another issuer.".into(),
        ErrorKind::InvalidAudience => "The token is for another audience.".into(),
        ErrorKind::MissingRequiredClaim(name) => format!("The token lacks `{name}`."),
        _ => "The token is not a JWT that the issuer has signed.".into(),
    })
}
