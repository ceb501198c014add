//! The credentials of a kubeconfig's user.

use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};
use chrono::{DateTime, Utc};
use rustls::pki_types::PrivateKeyDer;
use rustls::pki_types::pem::PemObject;
use rustls::sign::CertifiedKey;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use x509_parser::x509::X509Version;

use super::file::hidden_text;
use super::pem::{certificates, sections};
use super::settings::{BASIC_AUTH, is_set};
use crate::model::Secret;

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

impl ClusterIdentity {
    /// A client certificate with the key that belongs to it.
    pub fn certificate(chain: String, key: Secret) -> Result<Self, String> {
        let certificates =
            certificates(&chain).ok_or("`client-certificate-data` is not a PEM certificate")?;
        let own = x509_parser::parse_x509_certificate(&certificates[0]);
        if own.is_ok_and(|(_, own)| own.version() != X509Version::V3) {
            return Err(
                "`client-certificate-data` is an X.509 version 1 certificate, which \
                        Landfall cannot use; issue it again with an extension such as \
                        `extendedKeyUsage=clientAuth`"
                    .into(),
            );
        }
        if key.expose().contains("ENCRYPTED") {
            return Err("`client-key-data` is encrypted; take its passphrase off".into());
        }
        let private = PrivateKeyDer::from_pem_slice(key.expose().as_bytes())
            .map_err(|_| "`client-key-data` is not a PEM private key")?;
        let provider = rustls::crypto::aws_lc_rs::default_provider();
        let signer = provider
            .key_provider
            .load_private_key(private)
            .map_err(|_| {
                "`client-key-data` must be an Ed25519, P-256, P-384 or P-521 key, \
             or an RSA key of at least 2048 bits"
            })?;
        match CertifiedKey::new(certificates, signer).keys_match() {
            Ok(()) => Ok(Self::Certificate { chain, key }),
            Err(rustls::Error::InconsistentKeys(_)) => {
                Err("`client-key-data` is not the key of `client-certificate-data`".into())
            }
            Err(why) => Err(format!("`client-certificate-data` cannot be used: {why}")),
        }
    }

    /// A certificate wins over a token, as it does at an API server that is sent both.
    pub(super) fn read(user: &Value) -> Result<Self, String> {
        if let Some(chain) = sections(user, "client-certificate-data", "CERTIFICATE")? {
            let key = sections(user, "client-key-data", "PRIVATE KEY")?;
            return Self::certificate(chain, key.ok_or("has no `client-key-data`")?.into());
        }
        match hidden_text(user, "token")? {
            Some(token) if token.bytes().all(|b| b.is_ascii_graphic()) => {
                Ok(Self::Token(token.into()))
            }
            Some(_) => Err("`token` must be ASCII, with no spaces inside".into()),
            None if BASIC_AUTH.iter().any(|key| is_set(&user[key])) => Err(
                "must not use `username` and `password`, which Kubernetes has not accepted \
                 since 1.19; give a `token` or a client certificate"
                    .into(),
            ),
            None => Err(
                "has no embedded credentials: neither `client-certificate-data` \
                 with `client-key-data`, nor a `token`"
                    .into(),
            ),
        }
    }

    /// When the certificate's life starts and ends. A token has no such times.
    pub fn validity(&self) -> Option<Range<DateTime<Utc>>> {
        let Self::Certificate { chain, .. } = self else {
            return None;
        };
        let der = certificates(chain)?.swap_remove(0);
        let (_, own) = x509_parser::parse_x509_certificate(&der).ok()?;
        let [start, end] = [own.validity.not_before, own.validity.not_after]
            .map(|time| DateTime::from_timestamp(time.timestamp(), 0));
        Some(start?..end?)
    }

    /// When two thirds of the certificate's life have passed.
    pub fn renewal_time(&self) -> Option<DateTime<Utc>> {
        let validity = self.validity()?;
        let [start, end] = [validity.start, validity.end].map(|time| time.timestamp());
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
