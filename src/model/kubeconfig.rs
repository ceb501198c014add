//! Access to one cluster, reduced to what is safe to keep: a CA and embedded credentials.
//!
//! A kubeconfig can make its reader run programs, read files and dial proxies. None of that gets
//! past this module, and what users download is written anew from the parsed parts.
//! Errors never quote the file.

mod file;
mod identity;
mod pem;
mod settings;
#[cfg(test)]
mod tests;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Oidc, Region, states};
use file::{Context, File, text};
pub use identity::ClusterIdentity;
pub use pem::certificates;

const AUTHORITY: &str = "certificate-authority-data";
/// Every API server's certificate has this name. Few have their machine's public address.
const SERVER_NAME: &str = "kubernetes";

states!(
    /// How a kubeconfig signs in: with the admin's certificate, or through the deployment's issuer.
    KubeconfigAuth {
        Admin,
        Oidc,
    }
);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Kubeconfig {
    /// Where the file says that the API is. A node's word for it is never trusted.
    pub server: String,
    /// The name to expect in the server's certificate, in place of the host in `server`.
    #[serde(skip)]
    pub server_name: Option<&'static str>,
    /// In PEM. It is empty for a server whose certificate a public authority has signed.
    pub authority: String,
    pub identity: ClusterIdentity,
}

/// A region's admin access, as its first control plane sent it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredKubeconfig {
    pub access: Kubeconfig,
    /// Of the bytes that were sent, to tell a repeat from another file.
    pub digest: Vec<u8>,
}

/// A tenant's access to a running cluster.
pub struct Adoption {
    pub access: Kubeconfig,
    /// One for each setting of the file that is left out.
    pub warnings: Vec<String>,
}

impl Kubeconfig {
    /// Reads the current context of a node's file, and refuses an unsafe key anywhere in it.
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let file = File::read(std::str::from_utf8(bytes).map_err(|_| "is not UTF-8 text")?)?;
        file.bodies("cluster")
            .try_for_each(settings::check_cluster)?;
        file.bodies("user").try_for_each(settings::check_user)?;
        let access = Self::of_context(&file.context("")?)?;
        // No public authority signs for a cluster that Landfall has built.
        if access.authority.is_empty() {
            return Err(format!("has no `{AUTHORITY}`"));
        }
        Ok(access)
    }

    /// Reads one context of a tenant's file, whose `server` Landfall is going to call. The empty
    /// name means the current context.
    pub fn to_adopt(text: &str, context: &str) -> Result<Adoption, String> {
        let file = File::read(text)?;
        let context = file.context(context)?;
        let mut access = Self::of_context(&context)?;
        access.server = settings::plain_server(&access.server, context.cluster)?;
        Ok(Adoption {
            warnings: settings::left_out(&context),
            access,
        })
    }

    fn of_context(context: &Context) -> Result<Self, String> {
        settings::check_cluster(context.cluster)?;
        settings::check_user(context.user)?;
        let server = text(context.cluster, "server")?.ok_or("has no `server`")?;
        let authority = pem::sections(context.cluster, AUTHORITY, "CERTIFICATE")?;
        if authority
            .as_ref()
            .is_some_and(|pem| certificates(pem).is_none())
        {
            return Err(format!("`{AUTHORITY}` is not a PEM certificate"));
        }
        Ok(Self {
            server: server.to_owned(),
            server_name: None,
            authority: authority.unwrap_or_default(),
            identity: ClusterIdentity::read(context.user)?,
        })
    }

    /// This access, at one of the region's [endpoints](Region::api_endpoints).
    pub fn at(&self, server: String, region: &Region) -> Self {
        Self {
            server,
            server_name: region.is_api_closed.then_some(SERVER_NAME),
            ..self.clone()
        }
    }

    /// One file for these named contexts. The first is the current one.
    pub fn render(contexts: &[(String, Self)]) -> String {
        Self::render_with(contexts, |access| access.identity.as_user())
    }

    /// As [`Self::render`], with no credentials. kubectl's plugin `oidc-login` signs the user in.
    pub fn render_for_oidc(contexts: &[(String, Self)], oidc: &Oidc) -> String {
        let mut arguments = vec![
            "oidc-login".into(),
            "get-token".into(),
            format!("--oidc-issuer-url={}", oidc.issuer_url),
            format!("--oidc-client-id={}", oidc.client_id),
        ];
        // An issuer puts these claims into a token only if their standard scope is asked for.
        match oidc.username_claim.as_deref() {
            Some("email") => arguments.push("--oidc-extra-scope=email".into()),
            Some("name" | "preferred_username") => {
                arguments.push("--oidc-extra-scope=profile".into())
            }
            _ => {}
        }
        let user = json!({"exec": {
            "apiVersion": "client.authentication.k8s.io/v1",
            "command": "kubectl",
            "args": arguments,
            "interactiveMode": "IfAvailable",
        }});
        Self::render_with(contexts, |_| user.clone())
    }

    fn render_with(entries: &[(String, Self)], user: impl Fn(&Self) -> Value) -> String {
        let (mut clusters, mut users, mut contexts) = (vec![], vec![], vec![]);
        for (name, access) in entries {
            let mut cluster = json!({"server": access.server});
            if let Some(name) = access.server_name {
                cluster["tls-server-name"] = json!(name);
            }
            if !access.authority.is_empty() {
                cluster[AUTHORITY] = json!(BASE64_STANDARD.encode(&access.authority));
            }
            clusters.push(json!({"name": name, "cluster": cluster}));
            users.push(json!({"name": name, "user": user(access)}));
            contexts.push(json!({"name": name, "context": {"cluster": name, "user": name}}));
        }
        super::to_yaml(&json!({
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": entries.first().map(|(name, ..)| name),
            "clusters": clusters,
            "users": users,
            "contexts": contexts,
        }))
    }
}
