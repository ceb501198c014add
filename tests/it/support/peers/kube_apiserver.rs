//! A real kube-apiserver on etcd. No controller or kubelet runs: the test writes what they would.

use std::fs;
use std::net::SocketAddr;
use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine};
use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, DistinguishedName, DnType,
    ExtendedKeyUsagePurpose, IsCa, KeyPair,
};
use serde_json::json;
use tempfile::TempDir;

use crate::support::process::{self, Output, Process, Signal};
use crate::support::{ports, scratch, tools};

pub struct KubeApiserver {
    apiserver: Process,
    _etcd: Process,
    etcd_url: String,
    address: SocketAddr,
    ca: CertifiedIssuer<'static, KeyPair>,
    dir: TempDir,
}

impl KubeApiserver {
    /// Starts on a free port of 127.0.0.1.
    pub async fn start() -> Self {
        Self::start_at(([127, 0, 0, 1], ports::free()).into()).await
    }

    /// Starts at `address`, such as a simulated load balancer's with port 6443.
    pub async fn start_at(address: SocketAddr) -> Self {
        assert!(address.ip().is_loopback(), "{address} is not on loopback");
        let dir = scratch::dir();
        let ca = write_certificates(&dir, address);
        let (etcd, etcd_url) = spawn_etcd(&dir);
        let server = Self {
            apiserver: spawn_apiserver(&dir, address, &etcd_url),
            _etcd: etcd,
            etcd_url,
            address,
            ca,
            dir,
        };
        server.wait_until_ready().await;
        server
    }

    async fn wait_until_ready(&self) {
        let ca = reqwest::Certificate::from_der(self.ca.der()).unwrap();
        let http = super::http().tls_certs_only([ca]).build().unwrap();
        self.apiserver
            .wait_until("/readyz", async || {
                let reply = http.get(format!("{}/readyz", self.url())).send().await;
                reply.ok()?.error_for_status().ok()
            })
            .await;
    }

    /// Stops the API server. etcd keeps its objects for [`Self::resume`].
    pub async fn stop(&self) {
        self.apiserver.stop(Signal::SIGKILL).await;
    }

    pub async fn resume(&mut self) {
        self.apiserver = spawn_apiserver(&self.dir, self.address, &self.etcd_url);
        self.wait_until_ready().await;
    }

    pub fn url(&self) -> String {
        format!("https://{}", self.address)
    }

    /// Signs both the server's certificate and its clients'.
    pub fn ca(&self) -> &CertifiedIssuer<'static, KeyPair> {
        &self.ca
    }

    /// The path of `ca.crt`, `ca.key`, `admin.crt` or `admin.key`.
    pub fn file(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }

    /// The admin's kubeconfig, for this server's address.
    pub fn kubeconfig(&self) -> String {
        self.kubeconfig_for(&self.url())
    }

    /// The same as k3s writes it to `k3s.yaml`, where the address is always `127.0.0.1:6443`.
    pub fn k3s_kubeconfig(&self) -> String {
        self.kubeconfig_for("https://127.0.0.1:6443")
    }

    fn kubeconfig_for(&self, url: &str) -> String {
        let data = |name| BASE64_STANDARD.encode(fs::read(self.file(name)).unwrap());
        let config = json!({
            "apiVersion": "v1",
            "kind": "Config",
            "preferences": {},
            "current-context": "default",
            "contexts": [{"name": "default", "context": {"cluster": "default", "user": "default"}}],
            "clusters": [{"name": "default", "cluster": {
                "server": url,
                "certificate-authority-data": data("ca.crt"),
            }}],
            "users": [{"name": "default", "user": {
                "client-certificate-data": data("admin.crt"),
                "client-key-data": data("admin.key"),
            }}],
        });
        serde_saphyr::to_string(&config).unwrap()
    }

    /// Runs `kubectl` as the admin.
    pub async fn kubectl(&self, args: &[&str]) -> Output {
        kubectl(&self.kubeconfig(), args, "").await
    }

    /// Applies YAML or JSON as the admin, which must succeed.
    pub async fn apply(&self, manifest: &str) {
        let args = ["apply", "--server-side", "--validate=false", "--filename=-"];
        kubectl(&self.kubeconfig(), &args, manifest).await.success();
    }
}

/// Runs `kubectl` with the given kubeconfig text and standard input.
pub async fn kubectl(kubeconfig: &str, args: &[&str], input: &str) -> Output {
    let home = scratch::dir();
    let path = home.path().join("kubeconfig");
    fs::write(&path, kubeconfig).unwrap();
    let mut kubectl = tools::command("kubectl");
    kubectl.env("HOME", home.path()).env("KUBECONFIG", path);
    process::run_with_input(kubectl.args(args), input).await
}

fn write_certificates(dir: &TempDir, address: SocketAddr) -> CertifiedIssuer<'static, KeyPair> {
    let write = |name: &str, pem: String| fs::write(dir.path().join(name), pem).unwrap();
    let subject = |name: &str, hosts: Vec<String>| {
        let mut params = CertificateParams::new(hosts).unwrap();
        params.distinguished_name = DistinguishedName::new();
        params.distinguished_name.push(DnType::CommonName, name);
        params
    };

    let mut params = subject("k3s-server-ca", vec![]);
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    let ca = CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();
    write("ca.crt", ca.pem());
    write("ca.key", ca.key().serialize_pem());

    let mut server = subject("k3s", vec![address.ip().to_string(), "127.0.0.1".into()]);
    server.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
    let mut admin = subject("system:admin", vec![]);
    admin.extended_key_usages = vec![ExtendedKeyUsagePurpose::ClientAuth];
    admin
        .distinguished_name
        .push(DnType::OrganizationName, "system:masters");
    for (name, mut params) in [("server", server), ("admin", admin)] {
        params.not_after = time::OffsetDateTime::now_utc() + time::Duration::days(365);
        let key = KeyPair::generate().unwrap();
        let certificate = params.signed_by(&key, &ca).unwrap();
        write(&format!("{name}.crt"), certificate.pem());
        write(&format!("{name}.key"), key.serialize_pem());
    }

    let tokens = KeyPair::generate().unwrap();
    write("tokens.key", tokens.serialize_pem());
    write("tokens.pub", tokens.public_key_pem());
    ca
}

fn spawn_etcd(dir: &TempDir) -> (Process, String) {
    let [clients, peers] = [(); 2].map(|()| format!("http://127.0.0.1:{}", ports::free()));
    let etcd = Process::spawn(
        "etcd",
        tools::command("etcd").current_dir(dir).args([
            "--data-dir=etcd",
            "--unsafe-no-fsync",
            &format!("--listen-client-urls={clients}"),
            &format!("--advertise-client-urls={clients}"),
            &format!("--listen-peer-urls={peers}"),
            &format!("--initial-advertise-peer-urls={peers}"),
            &format!("--initial-cluster=default={peers}"),
        ]),
    );
    (etcd, clients)
}

fn spawn_apiserver(dir: &TempDir, address: SocketAddr, etcd_url: &str) -> Process {
    Process::spawn(
        "kube-apiserver",
        tools::command("kube-apiserver").current_dir(dir).args([
            &format!("--etcd-servers={etcd_url}"),
            &format!("--bind-address={}", address.ip()),
            &format!("--advertise-address={}", address.ip()),
            &format!("--secure-port={}", address.port()),
            "--permit-address-sharing",
            "--endpoint-reconciler-type=none",
            "--tls-cert-file=server.crt",
            "--tls-private-key-file=server.key",
            "--client-ca-file=ca.crt",
            "--service-account-key-file=tokens.pub",
            "--service-account-signing-key-file=tokens.key",
            "--service-account-issuer=https://kubernetes.default.svc.cluster.local",
            "--service-cluster-ip-range=10.96.0.0/16",
            "--authorization-mode=RBAC",
            "--disable-admission-plugins=ServiceAccount",
        ]),
    )
}

#[tokio::test]
async fn it_keeps_an_object_across_a_restart() {
    let mut server = KubeApiserver::start_at(([127, 0, 0, 2], ports::free()).into()).await;
    server
        .apply("apiVersion: v1\nkind: Namespace\nmetadata: {name: kept}")
        .await;
    server.stop().await;
    server.resume().await;
    let found = server.kubectl(&["get", "namespace/kept", "-oname"]).await;
    assert_eq!(found.success(), "namespace/kept\n");
}
