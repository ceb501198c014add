//! Tokens from the operator's OpenID Connect issuer, and whom they stand for.

mod code_flow;
mod keys;

use std::time::Duration;

use anyhow::{bail, ensure};
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{AlgorithmFamily, Validation};
use serde::Deserialize;
use serde_json::Value;

use super::auth::unauthorized;
use super::{Error, ProblemCode, Result};
use crate::model::{Role, Secret, TenantId, is_loopback, printable};
use code_flow::Client;
use keys::IssuerKeys;

pub use code_flow::Attempt;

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

    /// The claim with the user's groups: a name, or a JSON pointer
    #[arg(long, env = "LANDFALL_OIDC_GROUPS_CLAIM", default_value = "groups")]
    oidc_groups_claim: String,
    /// Let people sign in to the pages through the issuer, as this client
    #[arg(long, env = "LANDFALL_OIDC_CLIENT_ID")]
    oidc_client_id: Option<String>,
    /// That client's secret
    #[arg(long, env = "LANDFALL_OIDC_CLIENT_SECRET", hide_env_values = true)]
    oidc_client_secret: Option<Secret>,
    /// The scopes to ask for besides `openid`, separated by spaces
    #[arg(long, env = "LANDFALL_OIDC_SCOPES", default_value = "email profile")]
    oidc_scopes: String,
    /// How long the issuer's keys are used before they are fetched again
    #[arg(long, env = "LANDFALL_OIDC_REFRESH_SECONDS", default_value_t = 300)]
    oidc_refresh_seconds: u64,
}

pub struct Oidc {
    issuer: String,
    /// Without one, no bearer token is accepted.
    audience: Option<String>,
    client: Option<Client>,
    tenant_claim: String,
    role_claim: String,
    groups_claim: String,
    keys: IssuerKeys,
}

/// What a token says of its user.
pub struct User {
    pub subject: String,
    /// What the pages call them.
    pub name: String,
    pub tenant: Option<TenantId>,
    pub role: Option<Role>,
    pub groups: Vec<String>,
}

impl Oidc {
    pub fn new(settings: Settings) -> anyhow::Result<Option<Self>> {
        let given = |text: Option<String>| Some(text?.trim().to_owned()).filter(|t| !t.is_empty());
        let secret = given(settings.oidc_client_secret.map(|it| it.expose().into()));
        let client = match (given(settings.oidc_client_id), secret) {
            (Some(id), Some(secret)) => Some(Client {
                id,
                secret: secret.into(),
                scopes: settings.oidc_scopes,
            }),
            (None, None) => None,
            _ => bail!("LANDFALL_OIDC_CLIENT_ID and LANDFALL_OIDC_CLIENT_SECRET need each other"),
        };
        let Some(issuer) = given(settings.oidc_issuer) else {
            ensure!(
                client.is_none(),
                "LANDFALL_OIDC_CLIENT_ID needs LANDFALL_OIDC_ISSUER"
            );
            return Ok(None);
        };
        let audience = given(settings.oidc_audience);
        ensure!(
            audience.is_some() || client.is_some(),
            "LANDFALL_OIDC_ISSUER needs LANDFALL_OIDC_AUDIENCE or LANDFALL_OIDC_CLIENT_ID"
        );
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
            groups_claim: settings.oidc_groups_claim,
            client,
        }))
    }

    pub async fn verify_bearer(&self, token: &Secret) -> Result<User> {
        let audience = self.audience.as_ref();
        let audience =
            audience.ok_or_else(|| unauthorized("The bearer token is not an API key."))?;
        self.user(&self.verified_claims(token, audience).await?)
    }

    async fn verified_claims(&self, token: &Secret, audience: &str) -> Result<Value> {
        let header = jsonwebtoken::decode_header(token.expose()).map_err(refusal)?;
        let key = self.keys.find(header.kid.as_deref()).await?;
        // A published secret would let anyone sign.
        if key.family() == AlgorithmFamily::Hmac {
            return Err(unauthorized("The token must be signed with a private key."));
        }
        let mut validation = Validation::new_for_family(key.family());
        validation.set_issuer(&[&self.issuer]);
        validation.set_audience(&[audience]);
        validation.set_required_spec_claims(&["iss", "aud", "sub", "exp"]);
        validation.validate_nbf = true;
        let verified = jsonwebtoken::decode(token.expose(), &key, &validation);
        Ok(verified.map_err(refusal)?.claims)
    }

    fn user(&self, claims: &Value) -> Result<User> {
        let subject = claims["sub"]
            .as_str()
            .and_then(|sub| printable(sub, 255).ok());
        let subject = subject.ok_or_else(|| unauthorized("The token's `sub` is not a name."))?;
        let name = ["email", "preferred_username", "name"]
            .into_iter()
            .find_map(|it| printable(claims[it].as_str()?, 255).ok());
        let roles = listed(claims, &self.role_claim)
            .iter()
            .filter_map(|it| Role::deserialize(it).ok());
        let groups = listed(claims, &self.groups_claim)
            .iter()
            .filter_map(|it| group_name(it.as_str()?).ok());
        Ok(User {
            name: name.unwrap_or_else(|| subject.clone()),
            subject,
            tenant: TenantId::deserialize(claim(claims, &self.tenant_claim)).ok(),
            role: roles.max(),
            groups: groups.collect(),
        })
    }

    /// For a user to whom neither their claims nor their groups give a tenant and a role.
    pub fn refuse_stranger(&self, user: &User) -> Error {
        let or_groups = format!(
            "or the operator must give one of its `{}` to a tenant",
            self.groups_claim
        );
        match user.tenant {
            None => unauthorized(format!(
                "The token's `{}` must be a tenant's id, {or_groups}.",
                self.tenant_claim
            )),
            Some(_) => ProblemCode::Forbidden.because(format!(
                "The token's `{}` must hold `viewer`, `operator` or `admin`, {or_groups}.",
                self.role_claim
            )),
        }
    }
}

/// It is not trimmed, since at the issuer a name with a space at its end is another group's.
pub fn group_name(text: &str) -> Result<String, String> {
    printable(text, 512)
}

/// Whoever can change the keys on their way can be any tenant.
fn is_safe_source(url: &url::Url) -> bool {
    url.scheme() == "https" || is_loopback(url)
}

fn claim<'a>(claims: &'a Value, name: &str) -> &'a Value {
    claims.pointer(name).unwrap_or(&claims[name])
}

/// A claim with one value counts as a list of that.
fn listed<'a>(claims: &'a Value, name: &str) -> &'a [Value] {
    match claim(claims, name) {
        Value::Array(all) => all,
        one => std::slice::from_ref(one),
    }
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
