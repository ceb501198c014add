//! Signing in by authorization code, with PKCE.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use reqwest::RequestBuilder;
use serde_json::Value;
use url::Url;

use super::keys::issuer_down;
use super::{Oidc, User};
use crate::model::Secret;
use crate::secrets::{TokenHash, TokenKind, digest};
use crate::service::auth::unauthorized;
use crate::service::{Error, ProblemCode, Result};

pub struct Client {
    pub id: String,
    pub secret: Secret,
    pub scopes: String,
}

/// One try at signing in. Its browser keeps the secret, from which the state, the nonce and the
/// verifier all follow, so any replica can finish it and nothing is stored for those who never do.
pub struct Attempt(pub Secret);

impl Attempt {
    pub fn begin() -> Self {
        Self(TokenKind::Session.generate())
    }

    fn derive(&self, purpose: &str) -> String {
        hex::encode(digest(format!("{purpose}:{}", self.0.expose()).as_bytes()))
    }

    /// Whether the issuer's answer is to this attempt, and not to one that a stranger has begun.
    pub fn has_state(&self, state: &str) -> bool {
        TokenHash::of(&state.into()) == TokenHash::of(&self.derive("state").into())
    }
}

impl Oidc {
    pub fn signs_in(&self) -> bool {
        self.client.is_some()
    }

    fn client(&self) -> Result<&Client> {
        self.client
            .as_ref()
            .ok_or_else(|| Error::not_found("way to sign in"))
    }

    async fn required_endpoint(&self, name: &str) -> Result<Url> {
        let missing = || {
            ProblemCode::Unavailable.because(format!("The OIDC issuer names no HTTPS `{name}`."))
        };
        self.keys.endpoint(name).await?.ok_or_else(missing)
    }

    pub async fn authorization_url(&self, attempt: &Attempt, callback: &str) -> Result<Url> {
        let client = self.client()?;
        let challenge =
            BASE64_URL_SAFE_NO_PAD.encode(digest(attempt.derive("verifier").as_bytes()));
        let mut url = self.required_endpoint("authorization_endpoint").await?;
        url.query_pairs_mut().extend_pairs([
            ("response_type", "code"),
            ("client_id", &client.id),
            ("redirect_uri", callback),
            ("scope", format!("openid {}", client.scopes).trim()),
            ("state", &attempt.derive("state")),
            ("nonce", &attempt.derive("nonce")),
            ("code_challenge", &challenge),
            ("code_challenge_method", "S256"),
        ]);
        Ok(url)
    }

    pub async fn redeem(&self, attempt: &Attempt, code: &str, callback: &str) -> Result<User> {
        let client = self.client()?;
        let escaped =
            |text: &str| String::from_iter(form_urlencoded::byte_serialize(text.as_bytes()));
        let request = self
            .keys
            .http
            .post(self.required_endpoint("token_endpoint").await?);
        let request = request
            .basic_auth(escaped(&client.id), Some(escaped(client.secret.expose())))
            .form(&[
                ("grant_type", "authorization_code"),
                ("code", code),
                ("redirect_uri", callback),
                ("code_verifier", &attempt.derive("verifier")),
            ]);
        let tokens = ask(request).await?;
        let token = |name: &str| tokens[name].as_str().unwrap_or_default();
        let mut claims = self
            .verified_claims(&token("id_token").into(), &client.id)
            .await?;
        let is_for_another_client = claims.get("azp").is_some_and(|party| *party != *client.id);
        if claims["nonce"] != attempt.derive("nonce") || is_for_another_client {
            return Err(unauthorized("The issuer's token is for another sign-in."));
        }

        // Many issuers keep all but the subject out of the ID token.
        let user = self.user(&claims)?;
        if user.groups.is_empty()
            && user.tenant.zip(user.role).is_none()
            && let Some(url) = self.keys.endpoint("userinfo_endpoint").await?
        {
            let more = ask(self.keys.http.get(url).bearer_auth(token("access_token"))).await?;
            if more["sub"] == claims["sub"] {
                json_patch::merge(&mut claims, &more);
            }
        }
        self.user(&claims)
    }
}

async fn ask(request: RequestBuilder) -> Result<Value> {
    let reply = request.send().await.map_err(|error| {
        tracing::warn!(%error, "cannot finish a sign-in at the OIDC issuer");
        issuer_down()
    })?;
    let (status, path) = (reply.status(), reply.url().path().to_owned());
    match reply.json::<Value>().await {
        _ if status.is_server_error() => Err(issuer_down()),
        Ok(answer) if status.is_success() => Ok(answer),
        answer => {
            let answer = answer.unwrap_or_default();
            let cause = answer["error"].as_str().unwrap_or(status.as_str());
            Err(unauthorized(format!(
                "The issuer has refused the sign-in at {path}: {cause}."
            )))
        }
    }
}
