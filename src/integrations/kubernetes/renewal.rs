//! Gets a new client certificate from the cluster's own signer before the current one expires.
//!
//! k3s's admin certificate is in `system:masters`, a group that the API refuses to sign for. The
//! new one is for the user `landfall`, whom a binding makes `cluster-admin`.

use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use base64::prelude::{BASE64_STANDARD, Engine};
use hyper::Method;
use rcgen::{CertificateParams, DistinguishedName, DnType, KeyPair};
use serde_json::{Value, json};

use super::Cluster;
use super::grants::binding;
use crate::model::{ClusterIdentity, ErrorCode, Kind, Kubeconfig, Manifest, StepError};

const USER: &str = "landfall";
const LIFETIME_SECONDS: u32 = 365 * 24 * 60 * 60;
const SIGNER_POLL: Duration = Duration::from_millis(500);
const SIGNER_POLLS: usize = 40;
const REQUEST: Kind = Kind::new(
    "certificates.k8s.io/v1",
    "CertificateSigningRequest",
    "certificatesigningrequests",
);

impl Cluster {
    /// Returns a new key and certificate, after verifying that they work.
    pub async fn renew(&self) -> Result<ClusterIdentity, StepError> {
        let user = json!({"apiGroup": "rbac.authorization.k8s.io", "kind": "User", "name": USER});
        let admin = binding("landfall-admin", "cluster-admin", &user);
        self.apply_built_in(&admin).await?;

        let (key, request) = signing_request().map_err(failed)?;
        let signed = self.have_signed(&request).await;
        // Kubernetes drops old requests by itself, so a failure here loses nothing.
        let _ = self.delete(&request).await;
        let chain = signed? + self.access.identity.issuers();
        let identity = ClusterIdentity::certificate(chain, key.serialize_pem().into());
        let renewed = Kubeconfig {
            identity: identity.map_err(failed)?,
            ..self.access.clone()
        };
        // Only an admin can write this binding, so writing it verifies the new certificate.
        let trial = Self {
            other_servers: self.other_servers.clone(),
            ..Self::at(renewed.clone(), &self.egress, self.is_tenants_address)
        };
        trial.apply_built_in(&admin).await?;
        Ok(renewed.identity)
    }

    async fn have_signed(&self, request: &Manifest) -> Result<String, StepError> {
        let (path, body) = (request.path(), Some(&request.body));
        let mut created: Value = self
            .call_existing(Method::POST, &request.collection, body)
            .await?;
        let approved = json!({"type": "Approved", "status": "True", "reason": "LandfallRenewal"});
        let fields = created
            .as_object_mut()
            .ok_or_else(|| failed("the answer is no object"))?;
        fields.insert("status".into(), json!({"conditions": [approved]}));
        let approval = format!("{path}/approval");
        let _: Value = self
            .call_existing(Method::PUT, &approval, Some(&created))
            .await?;

        let certificate = async || {
            let request: Value = self.call_existing(Method::GET, &path, None).await?;
            let encoded = request["status"]["certificate"].as_str();
            let encoded =
                encoded.ok_or_else(|| failed("the cluster has not signed the request"))?;
            String::from_utf8(BASE64_STANDARD.decode(encoded).map_err(failed)?).map_err(failed)
        };
        let polls = ConstantBuilder::new()
            .with_delay(SIGNER_POLL)
            .with_max_times(SIGNER_POLLS);
        let unsigned = |error: &StepError| error.code == ErrorCode::PlatformFailed;
        certificate.retry(polls).when(unsigned).await
    }
}

fn signing_request() -> Result<(KeyPair, Manifest), rcgen::Error> {
    let key = KeyPair::generate()?;
    let mut params = CertificateParams::default();
    params.distinguished_name = DistinguishedName::new();
    params.distinguished_name.push(DnType::CommonName, USER);
    let body = json!({"spec": {
        "request": BASE64_STANDARD.encode(params.serialize_request(&key)?.pem()?),
        "signerName": "kubernetes.io/kube-apiserver-client",
        "usages": ["digital signature", "client auth"],
        "expirationSeconds": LIFETIME_SECONDS,
    }});
    let name = format!("landfall-{}", uuid::Uuid::new_v4());
    Ok((key, REQUEST.object(None, &name, body)))
}

fn failed(cause: impl ToString) -> StepError {
    StepError::transient(ErrorCode::PlatformFailed, cause.to_string())
}
