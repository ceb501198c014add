//! Access to one cluster, reduced to what is safe to keep: a CA and embedded credentials.
//!
//! A kubeconfig can make its reader run programs, read files and dial proxies. None of that gets
//! past [`Kubeconfig::parse`], and what users download is written anew from the parsed parts.
//! Errors never quote the file.

#[cfg(test)]
mod tests;

use base64::prelude::{BASE64_STANDARD, Engine};
use chrono::{DateTime, Utc};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Secret;

const MAX_BYTES: usize = 1024 * 1024;
const MAX_DEPTH: usize = 16;
const UNSAFE_CLUSTER_KEYS: [&str; 3] = [
    "proxy-url",
    "certificate-authority",
    "insecure-skip-tls-verify",
];
const UNSAFE_USER_KEYS: [&str; 5] = [
    "exec",
    "auth-provider",
    "client-certificate",
    "client-key",
    "tokenFile",
];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Kubeconfig {
    /// Where the file says that the API is. A node's word for it is never trusted.
    pub server: String,
    /// In PEM.
    pub authority: String,
    pub identity: ClusterIdentity,
}

/// A region's admin access, as its first control plane sent it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PutBack {
    pub access: Kubeconfig,
    /// Of the bytes that were sent, to tell a repeat from another file.
    pub digest: Vec<u8>,
}

/// How a client proves who it is to a cluster.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClusterIdentity {
    /// Both in PEM.
    Certificate {
        chain: String,
        key: Secret,
    },
    Token(Secret),
}

impl Kubeconfig {
    /// Reads the current context, and refuses an unsafe key anywhere in the file. Given a
    /// `context` (the empty name means the current one), reads and checks that context alone.
    pub fn parse(bytes: &[u8], context: Option<&str>) -> Result<Self, String> {
        let file = read_yaml(bytes)?;
        if context.is_none() {
            entries(&file, "cluster").try_for_each(|(_, it)| refuse(it, &UNSAFE_CLUSTER_KEYS))?;
            entries(&file, "user").try_for_each(|(_, it)| refuse(it, &UNSAFE_USER_KEYS))?;
        }
        let name = (context.filter(|name| !name.is_empty()))
            .or_else(|| text(&file, "current-context"))
            .ok_or("is not a kubeconfig with a `current-context`")?;
        let context = named(&file, "context", Some(name))?;
        let cluster = named(&file, "cluster", text(context, "cluster"))?;
        let user = named(&file, "user", text(context, "user"))?;
        refuse(cluster, &UNSAFE_CLUSTER_KEYS)?;
        refuse(user, &UNSAFE_USER_KEYS)?;
        let server = text(cluster, "server").ok_or("has no `server`")?;
        let authority = pem(cluster, "certificate-authority-data")?;
        certificates(&authority).ok_or("`certificate-authority-data` is not a PEM certificate")?;
        Ok(Self {
            server: server.to_owned(),
            authority,
            identity: ClusterIdentity::read(user)?,
        })
    }

    /// One file for `(name, server, access)` entries. The first is the current context.
    pub fn render(entries: &[(String, String, &Kubeconfig)]) -> String {
        let (mut clusters, mut users, mut contexts) = (vec![], vec![], vec![]);
        for (name, server, access) in entries {
            let authority = BASE64_STANDARD.encode(&access.authority);
            let cluster = json!({"server": server, "certificate-authority-data": authority});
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

impl ClusterIdentity {
    /// A client certificate with the key that belongs to it.
    pub fn certificate(chain: String, key: Secret) -> Result<Self, String> {
        let certificates =
            certificates(&chain).ok_or("`client-certificate-data` is not a PEM certificate")?;
        let private = PrivateKeyDer::from_pem_slice(key.expose().as_bytes())
            .map_err(|_| "`client-key-data` is not a PEM private key")?;
        let provider = rustls::crypto::aws_lc_rs::default_provider();
        rustls::sign::CertifiedKey::from_der(certificates, private, &provider)
            .map_err(|_| "`client-key-data` is not the key of `client-certificate-data`")?;
        Ok(Self::Certificate { chain, key })
    }

    fn read(user: &Value) -> Result<Self, String> {
        if text(user, "client-certificate-data").is_some() {
            let chain = pem(user, "client-certificate-data")?;
            return Self::certificate(chain, pem(user, "client-key-data")?.into());
        }
        match text(user, "token").map(str::trim) {
            Some(token) if token.bytes().all(|b| b.is_ascii_graphic()) => {
                Ok(Self::Token(token.into()))
            }
            Some(_) => Err("`token` must be ASCII, with no spaces inside".into()),
            None => Err(
                "has no embedded credentials: neither `client-certificate-data` \
                         with `client-key-data`, nor a `token`"
                    .into(),
            ),
        }
    }

    /// When two thirds of the certificate's life have passed. A token has no such time.
    pub fn renewal_time(&self) -> Option<DateTime<Utc>> {
        let Self::Certificate { chain, .. } = self else {
            return None;
        };
        let der = certificates(chain)?.swap_remove(0);
        let (_, own) = x509_parser::parse_x509_certificate(&der).ok()?;
        let [start, end] =
            [own.validity.not_before, own.validity.not_after].map(|it| it.timestamp());
        DateTime::from_timestamp(start + (end - start) / 3 * 2, 0)
    }

    /// The certificates that follow the client's own, in PEM.
    pub fn issuers(&self) -> &str {
        let Self::Certificate { chain, .. } = self else {
            return "";
        };
        let second = chain.match_indices("-----BEGIN CERTIFICATE-----").nth(1);
        second.map_or("", |(start, _)| &chain[start..])
    }

    /// As a kubeconfig's `user`.
    pub fn as_user(&self) -> Value {
        match self {
            Self::Certificate { chain, key } => json!({
                "client-certificate-data": BASE64_STANDARD.encode(chain),
                "client-key-data": BASE64_STANDARD.encode(key.expose()),
            }),
            Self::Token(token) => json!({"token": token.expose()}),
        }
    }
}

fn read_yaml(bytes: &[u8]) -> Result<Value, String> {
    if bytes.len() > MAX_BYTES {
        return Err(format!("must be at most {MAX_BYTES} bytes"));
    }
    let text = std::str::from_utf8(bytes).map_err(|_| "is not UTF-8 text")?;
    let options = serde_saphyr::options! {
        budget: serde_saphyr::budget! { max_aliases: 0, max_depth: MAX_DEPTH, max_nodes: 20_000 },
    };
    serde_saphyr::from_str_with_options(text.trim_start_matches('\u{feff}'), options).map_err(
        |error| {
            let place = error.location().map(|at| format!(" (line {})", at.line()));
            format!(
                "must be one YAML document, without aliases, of at most {MAX_DEPTH} levels \
                 and 20000 values{}",
                place.unwrap_or_default()
            )
        },
    )
}

fn text<'a>(object: &'a Value, key: &str) -> Option<&'a str> {
    object[key].as_str().filter(|text| !text.trim().is_empty())
}

/// The names and bodies of the file's clusters, users or contexts.
fn entries<'a>(file: &'a Value, kind: &str) -> impl Iterator<Item = (&'a Value, &'a Value)> {
    let list = file[format!("{kind}s")].as_array().into_iter().flatten();
    list.map(move |entry| (&entry["name"], &entry[kind]))
}

fn named<'a>(file: &'a Value, kind: &str, name: Option<&str>) -> Result<&'a Value, String> {
    let found = entries(file, kind).find(|(own, _)| name.is_some() && own.as_str() == name);
    let body = found.map(|(_, body)| body);
    body.ok_or_else(|| format!("has no entry in `{kind}s` with the name that is asked for"))
}

fn refuse(entry: &Value, keys: &[&str]) -> Result<(), String> {
    let is_set = |value: &Value| !(value.is_null() || *value == false || *value == "");
    match keys.iter().find(|key| is_set(&entry[**key])) {
        Some(key) => Err(format!(
            "must not use `{key}`: only embedded credentials and a verified, direct connection \
             are accepted"
        )),
        None => Ok(()),
    }
}

fn pem(entry: &Value, key: &str) -> Result<String, String> {
    let encoded = text(entry, key).ok_or_else(|| format!("has no `{key}`"))?;
    let bytes = BASE64_STANDARD.decode(encoded.split_whitespace().collect::<String>());
    let decoded = bytes.ok().and_then(|bytes| String::from_utf8(bytes).ok());
    let decoded = decoded.ok_or_else(|| format!("`{key}` is not base64 of PEM text"))?;
    // Clients join a key and its certificate with nothing in between.
    Ok(format!("{}\n", decoded.trim()))
}

/// At least one certificate, and each one sound.
pub(super) fn certificates(pem: &str) -> Option<Vec<CertificateDer<'static>>> {
    let all = CertificateDer::pem_slice_iter(pem.as_bytes());
    let all: Vec<_> = all.collect::<Result<_, _>>().ok()?;
    let sound = |der: &CertificateDer| x509_parser::parse_x509_certificate(der).is_ok();
    (!all.is_empty() && all.iter().all(sound)).then_some(all)
}
