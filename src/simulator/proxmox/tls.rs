//! The second port, on which the API answers over HTTPS as a real host does.

use std::{net::IpAddr, sync::Arc};

use aws_lc_rs::digest::{SHA256, digest};
use rustls::{ServerConfig, server::WebPkiClientVerifier};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::simulator::pki::Authority;

pub struct Tls {
    pub listener: TcpListener,
    pub config: Arc<ServerConfig>,
    /// What a client needs to find and to trust it.
    pub description: Value,
}

impl Tls {
    pub async fn bind(ip: IpAddr) -> anyhow::Result<Self> {
        let listener = TcpListener::bind((ip, 0)).await?;
        let authority = Authority::new("Proxmox Virtual Environment")?;
        let identity = authority.server("pve1", vec![ip.to_string(), "localhost".into()])?;
        Ok(Self {
            config: identity.server_config(WebPkiClientVerifier::no_client_auth())?,
            description: json!({
                "url": format!("https://{}", listener.local_addr()?),
                "caPem": authority.pem(),
                "fingerprint": fingerprint(identity.certificate.der()),
            }),
            listener,
        })
    }
}

pub fn fingerprint(certificate: &[u8]) -> String {
    let hash = digest(&SHA256, certificate);
    let pairs: Vec<_> = hash
        .as_ref()
        .iter()
        .map(|byte| format!("{byte:02X}"))
        .collect();
    pairs.join(":")
}
