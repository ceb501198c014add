//! `oidc`, `apiServerArgs`, `kubeletArgs` and `nodePackages`.

use serde::Deserialize;
use url::Url;
use utoipa::ToSchema;

use crate::input::ValidationErrors;
use crate::model::{Argument, Line, NodeSettings, Oidc, PackageName, printable};

const MAX_PACKAGES: usize = 32;
/// The kubelet's arguments go into an autoscaled server's user data, which has little room.
const MAX_ARGUMENT_BYTES: usize = 2048;

/// Flags that Landfall or k3s sets, each with what to do in its place.
const OWN_KUBELET_FLAGS: [(&[&str], &str); 2] = [
    (
        &["node-labels", "register-with-taints"],
        "give the pool labels or taints",
    ),
    (
        &[
            "cloud-provider",
            "cluster-dns",
            "hostname-override",
            "kubeconfig",
            "node-ip",
            "provider-id",
        ],
        "the node could not join with another value",
    ),
];
const OWN_API_SERVER_FLAGS: [(&[&str], &str); 3] = [
    (
        &[
            "oidc-issuer-url",
            "oidc-client-id",
            "oidc-username-claim",
            "oidc-groups-claim",
        ],
        "use the field oidc",
    ),
    (
        &["service-cluster-ip-range"],
        "use the region's serviceCidr",
    ),
    (
        &[
            "advertise-address",
            "authorization-mode",
            "bind-address",
            "client-ca-file",
            "encryption-provider-config",
            "etcd-cafile",
            "etcd-certfile",
            "etcd-keyfile",
            "etcd-servers",
            "secure-port",
            "service-account-signing-key-file",
            "tls-cert-file",
            "tls-private-key-file",
        ],
        "the cluster would not work with another value",
    ),
];

/// Lets the API servers accept an issuer's ID tokens. A patch replaces all of it, and `{}` takes it away.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct OidcRequest {
    /// Exactly the tokens' `iss`.
    #[serde(rename = "issuerURL")]
    issuer_url: Option<String>,
    #[serde(rename = "clientID")]
    client_id: Option<Line>,
    /// Default: `sub`.
    username_claim: Option<Line>,
    groups_claim: Option<Line>,
}

impl OidcRequest {
    /// Nothing if it is empty, or has a fault.
    fn checked(&self, errors: &mut ValidationErrors) -> Option<Oidc> {
        let rest = [&self.client_id, &self.username_claim, &self.groups_claim];
        if self.issuer_url.is_none() && rest.iter().all(|it| it.is_none()) {
            return None;
        }
        let client_id = errors.require("/oidc/clientID", self.client_id.clone());
        let issuer = errors.require("/oidc/issuerURL", self.issuer_url.as_deref())?;
        Some(Oidc {
            issuer_url: errors.check("/oidc/issuerURL", check_issuer(issuer))?,
            client_id: client_id?,
            username_claim: self.username_claim.clone(),
            groups_claim: self.groups_claim.clone(),
        })
    }
}

/// The API server does not start with any other. The text is kept, since even a last slash counts.
fn check_issuer(text: &str) -> Result<String, String> {
    let issuer = text.strip_suffix("/.well-known/openid-configuration");
    match Url::parse(text) {
        Ok(_) if let Some(issuer) = issuer => {
            Err(format!("must be the issuer itself, such as {issuer}"))
        }
        Ok(url)
            if text.starts_with("https://")
                && !text.contains([' ', '?', '#'])
                && !url.authority().contains('@') =>
        {
            printable(text, 500)
        }
        _ => Err("must be an https:// URL without credentials, a query or a fragment".into()),
    }
}

/// The fields as a create or a patch has them. One that is not set stays as it is.
pub(super) struct Settings<'a> {
    pub oidc: Option<&'a OidcRequest>,
    pub api_server_args: Option<&'a [Argument]>,
    pub kubelet_args: Option<&'a [Argument]>,
    pub packages: Option<&'a [PackageName]>,
}

impl Settings<'_> {
    pub fn apply_to(&self, settings: &mut NodeSettings, errors: &mut ValidationErrors) {
        if let Some(oidc) = self.oidc {
            settings.oidc = oidc.checked(errors);
        }
        if let Some(given) = self.api_server_args {
            check_arguments("/apiServerArgs", given, &OWN_API_SERVER_FLAGS, errors);
            settings.api_server_args = given.into();
        }
        if let Some(given) = self.kubelet_args {
            check_arguments("/kubeletArgs", given, &OWN_KUBELET_FLAGS, errors);
            settings.kubelet_args = given.into();
        }
        if let Some(given) = self.packages {
            errors.at_most("/nodePackages", given.len(), MAX_PACKAGES);
            settings.packages = given.into();
            settings.packages.sort();
            settings.packages.dedup();
        }
        if !errors.touches("/oidc") {
            check_against_oidc(settings, errors);
        }
    }
}

/// The most that a text can take up once it has been quoted for YAML and for the shell.
pub(super) fn quoted_size(text: &str) -> usize {
    let size = |c: char| match "'\"\\$`!^".contains(c) {
        true => 6,
        false => c.len_utf8(),
    };
    text.chars().map(size).sum()
}

fn check_arguments(
    pointer: &str,
    given: &[Argument],
    own: &[(&[&str], &str)],
    errors: &mut ValidationErrors,
) {
    if given.iter().map(|it| quoted_size(it) + 10).sum::<usize>() > MAX_ARGUMENT_BYTES {
        return errors.add(pointer, "must fit into 2 KiB");
    }
    for (index, argument) in given.iter().enumerate() {
        if let Some((_, advice)) = own
            .iter()
            .find(|(names, _)| names.contains(&argument.name()))
        {
            errors.add(
                &format!("{pointer}/{index}"),
                format!("is a flag that Landfall sets; {advice}"),
            );
        }
    }
}

/// The API server does not start with either of these pairings.
fn check_against_oidc(settings: &NodeSettings, errors: &mut ValidationErrors) {
    for (index, argument) in settings.api_server_args.iter().enumerate() {
        let why = match (&settings.oidc, argument.name()) {
            (None, name) if name.starts_with("oidc-") => "needs the field oidc",
            (Some(_), "authentication-config") => "cannot stand beside the field oidc",
            _ => continue,
        };
        errors.add(&format!("/apiServerArgs/{index}"), why);
    }
}
