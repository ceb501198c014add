//! The certificates and keys that a kubeconfig embeds.

use base64::prelude::{BASE64_STANDARD, Engine};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use serde_json::Value;

use super::file::hidden_text;

/// The PEM sections under `key` whose label ends with `label`, if the key is set.
///
/// Like kubectl, this passes over the rest, so one file with a key and its certificate will do.
pub fn sections(entry: &Value, key: &str, label: &str) -> Result<Option<String>, String> {
    let Some(encoded) = hidden_text(entry, key)? else {
        return Ok(None);
    };
    let bytes = BASE64_STANDARD.decode(encoded.split_whitespace().collect::<String>());
    let bytes = bytes.map_err(|_| format!("`{key}` is not base64 of PEM text"))?;
    let ending = format!("{label}-----");
    let (mut kept, mut is_inside) = (String::new(), false);
    for line in String::from_utf8_lossy(&bytes).lines().map(str::trim) {
        is_inside |= line.starts_with("-----BEGIN ") && line.ends_with(&ending);
        if is_inside {
            kept.extend([line, "\n"]);
        }
        is_inside &= !line.starts_with("-----END ");
    }
    Ok(Some(kept))
}

/// At least one certificate, and each one sound.
pub fn certificates(pem: &str) -> Option<Vec<CertificateDer<'static>>> {
    let all = CertificateDer::pem_slice_iter(pem.as_bytes());
    let all: Vec<_> = all.collect::<Result<_, _>>().ok()?;
    let sound = |der: &CertificateDer| x509_parser::parse_x509_certificate(der).is_ok();
    (!all.is_empty() && all.iter().all(sound)).then_some(all)
}
