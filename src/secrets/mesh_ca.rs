//! Generates the certificate authority through which a deployment's regions trust each other.

use rcgen::{
    BasicConstraints, CertificateParams, DistinguishedName, DnType, IsCa, KeyPair, KeyUsagePurpose,
};
use time::{Duration, OffsetDateTime};

use crate::model::MeshCa;

/// The CA is never rotated, so it must outlast the deployment.
const LIFETIME: Duration = Duration::days(30 * 365);

impl MeshCa {
    pub fn generate() -> Self {
        let mut params = CertificateParams::default();
        params.distinguished_name = DistinguishedName::new();
        let name = &mut params.distinguished_name;
        name.push(DnType::CommonName, "Cilium CA");
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.key_usages = vec![KeyUsagePurpose::KeyCertSign, KeyUsagePurpose::CrlSign];
        // A node's clock may lag.
        params.not_before = OffsetDateTime::now_utc() - Duration::hours(1);
        params.not_after = params.not_before + LIFETIME;
        let key = KeyPair::generate().expect("the system has randomness");
        let certificate = params.self_signed(&key).expect("the parameters are valid");
        Self {
            certificate: certificate.pem(),
            key: key.serialize_pem().into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_an_authority_for_decades() {
        let pem = MeshCa::generate().certificate;
        let (_, pem) = x509_parser::pem::parse_x509_pem(pem.as_bytes()).unwrap();
        let certificate = pem.parse_x509().unwrap();
        assert!(certificate.is_ca());
        let left = certificate.validity().time_to_expiration().unwrap();
        assert!(left > Duration::days(29 * 365));
    }
}
