//! A real kube-apiserver on etcd. No kubelet runs, and no controller unless a test asks for it.

use std::fs;
use std::net::SocketAddr;
use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};
use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, DistinguishedName, DnType,
    ExtendedKeyUsagePurpose, IsCa, KeyPair,
};
use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;
use time::{Duration, OffsetDateTime};

use crate::support::process::{self, Output, Process, Signal};
use crate::support::{ports, scratch, simulator, tools, wait};

type Authority = CertifiedIssuer<'static, KeyPair>;

pub struct KubeApiserver {
    apiserver: Process,
    _etcd: Process,
    etcd_url: String,
    flags: Vec<String>,
    address: SocketAddr,
    ca: Authority,
    pub(super) admin: reqwest::Client,
    dir: TempDir,
}

impl KubeApiserver {
    /// Starts at `address`, such as a simulated load balancer's with port 6443.
    pub async fn start_at(address: SocketAddr) -> Self {
        Self::start_with_names(address, vec![address.ip().to_string()]).await
    }

    /// Its certificate is valid for `names` and for 127.0.0.1.
    pub async fn start_with_names(address: SocketAddr, names: Vec<String>) -> Self {
        Self::start(address, names, Vec::new()).await
    }

    /// Each flag is `name=value`, as in k3s's settings.
    pub async fn start_with_flags(flags: Vec<String>) -> Self {
        Self::start(([127, 0, 0, 1], ports::free()).into(), Vec::new(), flags).await
    }

    async fn start(address: SocketAddr, names: Vec<String>, flags: Vec<String>) -> Self {
        assert!(address.ip().is_loopback(), "{address} is not on loopback");
        let dir = scratch::dir();
        let ca = write_certificates(&dir, names);
        let (etcd, etcd_url) = spawn_etcd(&dir);
        let server = Self {
            apiserver: spawn_apiserver(&dir, address, &etcd_url, &flags),
            flags,
            _etcd: etcd,
            etcd_url,
            address,
            admin: admin_client(&dir, &ca),
            ca,
            dir,
        };
        server.wait_until_ready().await;
        server
    }

    async fn wait_until_ready(&self) {
        self.apiserver
            .wait_until("/readyz", async || {
                let reply = self
                    .admin
                    .get(format!("{}/readyz", self.url()))
                    .send()
                    .await;
                reply.ok()?.error_for_status().ok()
            })
            .await;
    }

    /// Stops the API server. etcd keeps its objects for [`Self::resume`].
    pub async fn stop(&self) {
        self.apiserver.stop(Signal::SIGKILL).await;
    }

    pub async fn resume(&mut self) {
        self.apiserver = spawn_apiserver(&self.dir, self.address, &self.etcd_url, &self.flags);
        self.wait_until_ready().await;
    }

    pub fn url(&self) -> String {
        format!("https://{}", self.address)
    }

    /// The controllers that sign certificate requests and fill in the built-in roles.
    pub fn run_controllers(&self) -> Process {
        fs::write(self.dir.path().join("kubeconfig"), self.kubeconfig()).unwrap();
        let mut manager = tools::command("kube-controller-manager");
        manager.current_dir(&self.dir).args([
            "--kubeconfig=kubeconfig",
            "--controllers=csrsigning,clusterrole-aggregation",
            "--cluster-signing-cert-file=ca.crt",
            "--cluster-signing-key-file=ca.key",
            "--leader-elect=false",
            "--secure-port=0",
        ]);
        Process::spawn("kube-controller-manager", &manager)
    }

    /// Gives the kubeconfigs from now on another certificate.
    pub fn reissue_admin(&self, validity: Range<OffsetDateTime>) {
        write_leaf(&self.dir, "admin", admin_subject(), validity, &self.ca);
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
        let data = |name| BASE64_STANDARD.encode(fs::read(self.dir.path().join(name)).unwrap());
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

    /// The object or list at `path`, if there is one.
    pub async fn find(&self, path: &str) -> Option<Value> {
        let (status, reply) = simulator::send(self.request(Method::GET, path), Value::Null).await;
        assert!([200, 404].contains(&status), "{path}: {reply}");
        (status == 200).then_some(reply)
    }

    /// Waits until a service account, as `namespace:name`, may act. A new binding counts late.
    pub async fn wait_until_allowed(&self, account: &str, verb: &str, resource: &str) {
        let user = format!("--as=system:serviceaccount:{account}");
        let question = ["auth", "can-i", verb, resource, "-A", &user];
        wait::until(
            &format!("{account} to be allowed to {verb} {resource}"),
            async || (kubectl(&self.kubeconfig(), &question).await.stdout == "yes\n").then_some(()),
        )
        .await;
    }

    /// Server-side apply as the admin, which must succeed. Returns the object.
    pub async fn apply(&self, path: &str, object: Value) -> Value {
        let request = self.request(
            Method::PATCH,
            &format!("{path}?fieldManager=test&force=true"),
        );
        let request = request.header("Content-Type", "application/apply-patch+yaml");
        let (status, reply) = simulator::send(request, named_after(path, object)).await;
        assert!(status < 300, "{path}: {reply}");
        reply
    }

    fn request(&self, method: Method, path: &str) -> reqwest::RequestBuilder {
        self.admin.request(method, format!("{}{path}", self.url()))
    }
}

/// The object with the name that its path gives it.
pub fn named_after(path: &str, mut object: Value) -> Value {
    object["metadata"]["name"] = path.trim_end_matches("/status").rsplit('/').next().into();
    object
}

/// Runs `kubectl` with the given kubeconfig text.
pub async fn kubectl(kubeconfig: &str, args: &[&str]) -> Output {
    let home = scratch::dir();
    let path = home.path().join("kubeconfig");
    fs::write(&path, kubeconfig).unwrap();
    let mut kubectl = tools::command("kubectl");
    kubectl.env("HOME", home.path()).env("KUBECONFIG", path);
    process::run(kubectl.args(args)).await
}

fn subject(name: &str, hosts: Vec<String>) -> CertificateParams {
    let mut params = CertificateParams::new(hosts).unwrap();
    params.distinguished_name = DistinguishedName::new();
    params.distinguished_name.push(DnType::CommonName, name);
    params
}

fn admin_subject() -> CertificateParams {
    let mut admin = subject("system:admin", vec![]);
    admin.extended_key_usages = vec![ExtendedKeyUsagePurpose::ClientAuth];
    (admin.distinguished_name).push(DnType::OrganizationName, "system:masters");
    admin
}

/// As in k3s, the authority follows the certificate in its file.
fn write_leaf(
    dir: &TempDir,
    name: &str,
    mut params: CertificateParams,
    validity: Range<OffsetDateTime>,
    ca: &Authority,
) {
    (params.not_before, params.not_after) = (validity.start, validity.end);
    let key = KeyPair::generate().unwrap();
    let chain = params.signed_by(&key, ca).unwrap().pem() + &ca.pem();
    fs::write(dir.path().join(format!("{name}.crt")), chain).unwrap();
    fs::write(dir.path().join(format!("{name}.key")), key.serialize_pem()).unwrap();
}

fn write_certificates(dir: &TempDir, mut names: Vec<String>) -> Authority {
    let write = |name: &str, pem: String| fs::write(dir.path().join(name), pem).unwrap();
    let mut params = subject("k3s-server-ca", vec![]);
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    let ca = CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();
    write("ca.crt", ca.pem());
    write("ca.key", ca.key().serialize_pem());

    let now = OffsetDateTime::now_utc();
    let year = now - Duration::HOUR..now + Duration::days(365);
    names.push("127.0.0.1".into());
    let mut server = subject("k3s", names);
    server.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
    write_leaf(dir, "server", server, year.clone(), &ca);
    write_leaf(dir, "admin", admin_subject(), year, &ca);

    let tokens = KeyPair::generate().unwrap();
    write("tokens.key", tokens.serialize_pem());
    write("tokens.pub", tokens.public_key_pem());
    ca
}

fn admin_client(dir: &TempDir, ca: &Authority) -> reqwest::Client {
    let pem = ["admin.crt", "admin.key"].map(|name| fs::read(dir.path().join(name)).unwrap());
    let http = super::http().identity(reqwest::Identity::from_pem(&pem.concat()).unwrap());
    let ca = reqwest::Certificate::from_der(ca.der()).unwrap();
    http.tls_certs_only([ca]).build().unwrap()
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

fn spawn_apiserver(
    dir: &TempDir,
    address: SocketAddr,
    etcd_url: &str,
    flags: &[String],
) -> Process {
    Process::spawn(
        "kube-apiserver",
        tools::command("kube-apiserver")
            .current_dir(dir)
            .args([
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
            ])
            .args(flags.iter().map(|flag| format!("--{flag}"))),
    )
}
