//! Self-made certificate authorities, for clusters and for Proxmox.

use std::sync::Arc;

use anyhow::Result;
use rcgen::{
    BasicConstraints, Certificate, CertificateParams, CertificateSigningRequestParams,
    CertifiedIssuer, DistinguishedName, DnType, ExtendedKeyUsagePurpose, IsCa, KeyPair,
    KeyUsagePurpose,
};
use rustls::{
    RootCertStore, ServerConfig,
    crypto::aws_lc_rs::default_provider,
    pki_types::PrivatePkcs8KeyDer,
    server::{WebPkiClientVerifier, danger::ClientCertVerifier},
};
use time::{Duration, OffsetDateTime};

pub const YEAR: Duration = Duration::days(365);

pub struct Authority(CertifiedIssuer<'static, KeyPair>);

pub struct Identity {
    pub certificate: Certificate,
    pub key: KeyPair,
}

fn params(common_name: &str, hosts: Vec<String>, life: Duration) -> Result<CertificateParams> {
    let mut params = CertificateParams::new(hosts)?;
    params.distinguished_name = DistinguishedName::new();
    (params.distinguished_name).push(DnType::CommonName, common_name);
    set_life(&mut params, life);
    Ok(params)
}

fn set_life(params: &mut CertificateParams, life: Duration) {
    params.not_before = OffsetDateTime::now_utc() - Duration::minutes(5);
    params.not_after = OffsetDateTime::now_utc() + life;
}

impl Authority {
    pub fn new(name: &str) -> Result<Self> {
        let mut params = params(name, Vec::new(), YEAR * 10)?;
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.key_usages = vec![
            KeyUsagePurpose::KeyCertSign,
            KeyUsagePurpose::DigitalSignature,
        ];
        Ok(Self(CertifiedIssuer::self_signed(
            params,
            KeyPair::generate()?,
        )?))
    }

    pub fn pem(&self) -> String {
        self.0.pem()
    }

    pub fn server(&self, name: &str, hosts: Vec<String>) -> Result<Identity> {
        self.issue(
            params(name, hosts, YEAR)?,
            ExtendedKeyUsagePurpose::ServerAuth,
        )
    }

    pub fn client(&self, user: &str, group: &str, life: Duration) -> Result<Identity> {
        let mut params = params(user, Vec::new(), life)?;
        (params.distinguished_name).push(DnType::OrganizationName, group);
        self.issue(params, ExtendedKeyUsagePurpose::ClientAuth)
    }

    fn issue(
        &self,
        mut params: CertificateParams,
        usage: ExtendedKeyUsagePurpose,
    ) -> Result<Identity> {
        params.extended_key_usages = vec![usage];
        params.use_authority_key_identifier_extension = true;
        let key = KeyPair::generate()?;
        let certificate = params.signed_by(&key, &self.0)?;
        Ok(Identity { certificate, key })
    }

    /// A client certificate for a signing request, both in PEM.
    pub fn sign(&self, request: &str, life: Duration) -> Result<String> {
        let mut request = CertificateSigningRequestParams::from_pem(request)?;
        request.params.is_ca = IsCa::NoCa;
        request.params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ClientAuth];
        set_life(&mut request.params, life);
        Ok(request.signed_by(&self.0)?.pem())
    }

    /// Accepts this authority's client certificates, and clients that show none.
    pub fn verifier(&self) -> Result<Arc<dyn ClientCertVerifier>> {
        let mut roots = RootCertStore::empty();
        roots.add(self.0.der().clone())?;
        let verifier =
            WebPkiClientVerifier::builder_with_provider(roots.into(), default_provider().into());
        Ok(verifier.allow_unauthenticated().build()?)
    }
}

impl Identity {
    pub fn server_config(&self, clients: Arc<dyn ClientCertVerifier>) -> Result<Arc<ServerConfig>> {
        let key = PrivatePkcs8KeyDer::from(self.key.serialize_der());
        let config = ServerConfig::builder_with_provider(default_provider().into())
            .with_safe_default_protocol_versions()?
            .with_client_cert_verifier(clients)
            .with_single_cert(vec![self.certificate.der().clone()], key.into())?;
        Ok(Arc::new(config))
    }
}
