//! Verifies the certificate of the tenant's Proxmox. No setting turns the check off.

use std::sync::{Arc, OnceLock};

use aws_lc_rs::digest::{SHA256, digest};
use reqwest::{Certificate, ClientBuilder};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{
    WebPkiSupportedAlgorithms, aws_lc_rs::default_provider, verify_tls12_signature,
    verify_tls13_signature,
};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, Error, SignatureScheme};

use crate::providers::proxmox::types::{Endpoint, Fingerprint};

/// Makes the client trust the pinned certificate, the tenant's CA, or else the public roots.
pub fn trusting(client: ClientBuilder, endpoint: &Endpoint) -> reqwest::Result<ClientBuilder> {
    Ok(match (&endpoint.fingerprint, &endpoint.ca_pem) {
        (Some(pinned), _) => Pin::new(Some(pinned.clone())).guard(client),
        (_, Some(pem)) => client.tls_certs_only(Certificate::from_pem_bundle(pem.as_bytes())?),
        _ if endpoint.url.starts_with("http:") => client.tls_certs_only([]),
        _ => client,
    })
}

/// Why the server's certificate was refused, if that is what went wrong.
pub fn rejection(error: &reqwest::Error) -> Option<&CertificateError> {
    let mut cause: &(dyn std::error::Error + 'static) = error;
    loop {
        if let Some(Error::InvalidCertificate(why)) = cause.downcast_ref() {
            return Some(why);
        }
        // An I/O error's `source` skips the error that it wraps.
        cause = match cause.downcast_ref::<std::io::Error>() {
            Some(io) => io.get_ref()?,
            None => cause.source()?,
        };
    }
}

/// Starts a handshake only to see the certificate. Nothing is sent through it.
pub async fn fingerprint_at(client: ClientBuilder, url: &str) -> Option<Fingerprint> {
    let pin = Pin::new(None);
    let refused = pin
        .clone()
        .guard(client)
        .build()
        .ok()?
        .get(url)
        .send()
        .await;
    refused.err().and(pin.seen.get().cloned())
}

/// Accepts one certificate, whatever its names, issuer and dates.
#[derive(Debug)]
struct Pin {
    wanted: Option<Fingerprint>,
    seen: OnceLock<Fingerprint>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Pin {
    fn new(wanted: Option<Fingerprint>) -> Arc<Self> {
        Arc::new(Self {
            wanted,
            seen: OnceLock::new(),
            algorithms: default_provider().signature_verification_algorithms,
        })
    }

    fn guard(self: Arc<Self>, client: ClientBuilder) -> ClientBuilder {
        let config = ClientConfig::builder_with_provider(default_provider().into())
            .with_safe_default_protocol_versions()
            .expect("the default provider speaks the default versions")
            .dangerous()
            .with_custom_certificate_verifier(self);
        client.tls_backend_preconfigured(config.with_no_client_auth())
    }
}

impl ServerCertVerifier for Pin {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let seen = Fingerprint::from_digest(digest(&SHA256, certificate).as_ref());
        self.seen.get_or_init(|| seen.clone());
        match self.wanted == Some(seen) {
            true => Ok(ServerCertVerified::assertion()),
            false => Err(CertificateError::ApplicationVerificationFailure.into()),
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
