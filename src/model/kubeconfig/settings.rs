//! The keys of a kubeconfig that Landfall does not keep.
//!
//! One that decides whom a client talks to, or with which rights, is refused. The rest get a
//! warning. kubectl itself acts on no other key, apart from `extensions` for `exec` programs.

use serde_json::Value;
use url::Url;

use super::file::{Context, text};

pub const BASIC_AUTH: [&str; 2] = ["username", "password"];

const READS_FILE: &str =
    "Landfall cannot read your files; embed them with `kubectl config view --minify --flatten`";
const RUNS_LOGIN: &str =
    "Landfall runs no login program; give a service account's `token` or a client certificate";
const IMPERSONATES: &str = "Landfall cannot impersonate, and would act with the full rights of \
                            the credentials; give those of the account that it should act as";

const REFUSED_OF_CLUSTER: [(&str, &str); 3] = [
    ("proxy-url", "Landfall connects only directly"),
    ("certificate-authority", READS_FILE),
    (
        "insecure-skip-tls-verify",
        "Landfall always verifies the server; give `certificate-authority-data`, \
         unless a public authority has signed its certificate",
    ),
];

const REFUSED_OF_USER: [(&str, &str); 9] = [
    ("exec", RUNS_LOGIN),
    ("auth-provider", RUNS_LOGIN),
    ("client-certificate", READS_FILE),
    ("client-key", READS_FILE),
    (
        "tokenFile",
        "Landfall cannot read your files; put the file's content in `token`",
    ),
    ("as", IMPERSONATES),
    ("as-uid", IMPERSONATES),
    ("as-groups", IMPERSONATES),
    ("as-user-extra", IMPERSONATES),
];

pub fn check_cluster(cluster: &Value) -> Result<(), String> {
    refuse(cluster, &REFUSED_OF_CLUSTER)
}

pub fn check_user(user: &Value) -> Result<(), String> {
    refuse(user, &REFUSED_OF_USER)
}

fn refuse(entry: &Value, refused: &[(&str, &str)]) -> Result<(), String> {
    match refused.iter().find(|(key, _)| is_set(&entry[key])) {
        Some((key, why)) => Err(format!("must not use `{key}`: {why}")),
        None => Ok(()),
    }
}

/// Programs that write a kubeconfig often spell out the keys that they leave empty.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        Value::Bool(true) | Value::Number(_) => true,
    }
}

/// The server's address is shown to every viewer, and the credentials travel to it.
pub fn plain_server(server: &str, cluster: &Value) -> Result<String, String> {
    let refusal = |why: &str| format!("must have a `server` such as https://k8s.example:6443{why}");
    if !server.to_lowercase().starts_with("https://") {
        return Err(refusal(
            ": without https://, the connection is not encrypted",
        ));
    }
    let url = Url::parse(server).map_err(|why| refusal(&format!(": {why}")))?;
    if !url.username().is_empty() || url.password().is_some() {
        return Err(refusal(", with no user name or password in it"));
    }
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    if text(cluster, "tls-server-name")?.is_some_and(|name| !name.eq_ignore_ascii_case(host)) {
        return Err(
            "must not use `tls-server-name`: Landfall verifies the certificate against \
                    the host in `server`, so give a host there that the certificate names"
                .into(),
        );
    }
    // kubectl sends neither a query nor a fragment.
    Ok(url[..url::Position::AfterPath].trim_end_matches('/').into())
}

/// A warning for each setting that makes no difference to what Landfall may do, and is dropped.
pub fn left_out(context: &Context) -> Vec<String> {
    let (user, namespace) = (context.user, &context.settings["namespace"]);
    let settings = [
        (
            is_set(&user["token"]) && is_set(&user["client-certificate-data"]),
            "`token` is left out: Landfall uses the client certificate beside it",
        ),
        (
            BASIC_AUTH.iter().any(|key| is_set(&user[key])),
            "`username` and `password` are left out: Landfall uses the other credentials",
        ),
        (
            is_set(namespace) && namespace != "default",
            "`namespace` is left out of the kubeconfigs that Landfall hands out",
        ),
        (
            is_set(&context.cluster["disable-compression"]),
            "`disable-compression` is left out of the kubeconfigs that Landfall hands out",
        ),
    ];
    let given = settings.into_iter().filter(|(is_given, _)| *is_given);
    given
        .map(|(_, what)| format!("The kubeconfig's {what}."))
        .collect()
}
