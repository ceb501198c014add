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
use serde_json::json;

use file::{Context, File, text};
pub use identity::ClusterIdentity;
pub use pem::certificates;

const AUTHORITY: &str = "certificate-authority-data";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Kubeconfig {
    /// Where the file says that the API is. A node's word for it is never trusted.
    pub server: String,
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
            authority: authority.unwrap_or_default(),
            identity: ClusterIdentity::read(context.user)?,
        })
    }

    /// One file for `(name, server, access)` entries. The first is the current context.
    pub fn render(entries: &[(String, String, &Kubeconfig)]) -> String {
        let (mut clusters, mut users, mut contexts) = (vec![], vec![], vec![]);
        for (name, server, access) in entries {
            let mut cluster = json!({"server": server});
            if !access.authority.is_empty() {
                cluster[AUTHORITY] = json!(BASE64_STANDARD.encode(&access.authority));
            }
            clusters.push(json!({"name": name, "cluster": cluster}));
            users.push(json!({"name": name, "user": access.identity.as_user()}));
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
