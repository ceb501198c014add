//! Single sign-on for the pages: off to the issuer, and back into a session.

use url::Url;

use super::auth::unauthorized;
use super::oidc::{Attempt, Oidc};
use super::sessions::SESSION_LIFE;
use super::{Error, Result, Service};
use crate::model::{Role, Secret, TenantId};
use crate::secrets::{TokenHash, TokenKind};
use crate::store::{Membership, SessionUser};

pub enum SignOn {
    /// The new session's token.
    Session(Secret),
    /// The user's groups belong to several tenants, and they have to pick one.
    Choice(Vec<Membership>),
}

impl Service {
    pub fn offers_sign_on(&self) -> bool {
        self.oidc.as_ref().is_some_and(Oidc::signs_in)
    }

    /// Where the browser is to go.
    pub async fn begin_sign_on(&self, attempt: &Attempt) -> Result<Url> {
        self.issuer()?
            .authorization_url(attempt, &self.callback_url())
            .await
    }

    pub async fn finish_sign_on(
        &self,
        attempt: &Attempt,
        code: &str,
        picked: Option<TenantId>,
        request_id: String,
    ) -> Result<SignOn> {
        let issuer = self.issuer()?;
        let user = issuer.redeem(attempt, code, &self.callback_url()).await?;
        let all = self.memberships(&user).await?;
        if all.is_empty() {
            return Err(unauthorized(format!(
                "You are signed in as {}, but none of your groups has a role here. Ask Landfall's operator for one.",
                user.name
            )));
        }
        let Some(membership) = all
            .iter()
            .find(|it| all.len() == 1 || Some(it.tenant_id) == picked)
        else {
            return Ok(SignOn::Choice(all));
        };
        let caller = self
            .admit_user(&user.subject, membership, request_id)
            .await?;
        let user = SessionUser {
            claimed_role: user.tenant.and(user.role),
            subject: user.subject,
            name: user.name,
            groups: user.groups,
        };
        let token = TokenKind::Session.generate();
        let mut tx = self.begin(&caller, Role::Viewer).await?;
        tx.insert_user_session(&TokenHash::of(&token), &user, SESSION_LIFE)
            .await?;
        tx.audit(caller.actor(), "session.create", &user.name)
            .await?;
        tx.commit().await?;
        Ok(SignOn::Session(token))
    }

    fn issuer(&self) -> Result<&Oidc> {
        self.oidc
            .as_ref()
            .ok_or_else(|| Error::not_found("way to sign in"))
    }

    fn callback_url(&self) -> String {
        format!(
            "{}/sign-in/callback",
            self.backends.public_url.as_str().trim_end_matches('/')
        )
    }
}
