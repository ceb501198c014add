//! Landfall, the simulator and all that guests need around them, in one network namespace.

mod cluster;
mod guest;
mod namespace;
mod network;
mod sites;

use std::fs;
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

pub use self::guest::{Guest, Hardware, Login, NetworkStack, Seed};
pub use self::namespace::isolated;
use self::network::{Network, PUBLIC_RANGE};
pub use self::network::{ROUTER, public_address, relay};
use self::sites::Sites;
use crate::hardware::node;
use crate::platform::kubeconfig;
use crate::support::app::TestApp;
use crate::support::peers::kube_apiserver::kubectl;
use crate::support::tenant::{Deployment, Tenant};
use crate::support::{process, scratch, tools, wait};

pub const PUBLIC_URL: &str = "http://landfall.test:8080";

/// Enough for any one stage of an emulated boot on a busy machine.
const PATIENCE: Duration = Duration::from_mins(20);
const POLL_PAUSE: Duration = Duration::from_secs(5);

/// What a kubelet takes for a working pod network.
const SET_UP_NETWORK_PLUGIN: &str = r#"
    mkdir -p /etc/cni/net.d
    echo '{"cniVersion": "1.0.0", "name": "pods", "plugins": [{"type": "loopback"}]}' \
      >/etc/cni/net.d/05-pods.conflist"#;

pub struct Rig {
    pub app: TestApp,
    pub tenant: Tenant,
    pub network: Network,
    pub sites: Sites,
    pub ssh_public_key: String,
    folder: TempDir,
}

impl Rig {
    /// Only for the body of [`isolated`].
    pub async fn start() -> Self {
        let network = Network::start().await;
        let sites = Sites::start(cluster::routes()).await;
        let folder = scratch::dir();
        let mut keygen = tools::command("ssh-keygen");
        keygen.args(["-q", "-t", "ed25519", "-N", "", "-C", "rig", "-f", "key"]);
        process::run(keygen.current_dir(&folder)).await.success();
        let platform = folder.path().join("platform.toml");
        fs::write(&platform, sites::PLATFORM).unwrap();

        let app = TestApp::builder()
            .speed(5)
            .set("LANDFALL_LISTEN", format!("{ROUTER}:8080"))
            .set("LANDFALL_PUBLIC_URL", PUBLIC_URL)
            .set("LANDFALL_INSECURE_PUBLIC_URL", true)
            .set(
                "LANDFALL_EGRESS_ALLOW",
                format!("127.0.0.0/8,{PUBLIC_RANGE}"),
            )
            .set("LANDFALL_PLATFORM_FILE", platform.display())
            .start()
            .await;
        let tenant = app.tenant().await;
        let settings = json!({"boot": false});
        app.simulator.configure(&tenant.project, settings).await;
        Self {
            ssh_public_key: fs::read_to_string(folder.path().join("key.pub")).unwrap(),
            app,
            tenant,
            network,
            sites,
            folder,
        }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn login(&self, user: &'static str, address: Ipv4Addr) -> Login {
        let key = self.file("key");
        Login { user, address, key }
    }

    /// A machine as a cloud provides it: DHCP on its first card, and the SSH key for root.
    pub async fn cloud_machine(&self, name: &str, address: Ipv4Addr, user_data: &str) -> Guest {
        let meta_data = json!({
            "instance-id": name,
            "local-hostname": name,
            "public-keys": [self.ssh_public_key.trim()],
        });
        for (file, text) in [
            ("meta-data", meta_data.to_string().as_str()),
            ("user-data", user_data),
            ("vendor-data", "#cloud-config\ndisable_root: false\n"),
        ] {
            self.sites.publish(&format!("/seeds/{name}/{file}"), text);
        }
        let mac = format!("96:00:00:00:00:{:02x}", address.octets()[3]);
        let card = self.network.public_card(&mac).await;
        self.network.reserve(&card, address);
        let hardware = Hardware {
            cards: vec![card],
            disk_gib: 4,
            seed: Seed::Web(format!("http://{ROUTER}/seeds/{name}/")),
            network_stack: NetworkStack::Netplan,
        };
        Guest::start(name, hardware, self.login("root", address)).await
    }
}

/// The deployment, once it meets `condition`. A boot step that fails meanwhile fails the test.
pub async fn until(
    deployment: &Deployment,
    what: &str,
    condition: impl Fn(&Value) -> bool,
) -> Value {
    let earlier_failures = boot_failures(&deployment.get().await);
    wait::within(PATIENCE, what, async || {
        let shown = deployment.get().await;
        if condition(&shown) {
            return Some(shown);
        }
        for failure in boot_failures(&shown) {
            let is_known = (earlier_failures.iter()).any(|it| it["step"] == failure["step"]);
            assert!(is_known, "while waiting for {what}: {failure:#}");
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
        None
    })
    .await
}

fn boot_failures(shown: &Value) -> Vec<Value> {
    let nodes = crate::hardware::nodes(shown).into_iter();
    let failures = nodes.map(|node| node["failure"].clone());
    failures.filter(Value::is_object).collect()
}

/// Waits for the guests' boots, and does for Cilium what its chart would. Returns the deployment.
pub async fn until_ready(deployment: &Deployment, guests: &[&Guest]) -> Value {
    until(deployment, "the end of every boot", |shown| {
        let has_finished = |guest: &&Guest| node(shown, &guest.name)["step"] == "finished";
        guests.iter().all(has_finished)
    })
    .await;
    let kubeconfig = kubeconfig(deployment, "primary").await;
    let find_cilium = ["get", "helmchart", "cilium", "--namespace=kube-system"];
    wait::within(PATIENCE, "Cilium's chart", async || {
        let found = kubectl(&kubeconfig, &find_cilium).await;
        found.status.success().then_some(())
    })
    .await;
    for guest in guests {
        guest.run(SET_UP_NETWORK_PLUGIN).await;
    }
    until(deployment, "ready", |shown| shown["status"] == "ready").await
}

/// The names of the cluster's nodes, as soon as the tenant's kubeconfig can list them.
pub async fn kubectl_get_nodes(deployment: &Deployment) -> Vec<String> {
    let kubeconfig = kubeconfig(deployment, "primary").await;
    let arguments = ["get", "nodes", "--output=name", "--request-timeout=10s"];
    let listed = wait::within(PATIENCE, "kubectl to work", async || {
        let output = kubectl(&kubeconfig, &arguments).await;
        if !output.status.success() {
            tokio::time::sleep(POLL_PAUSE).await;
        }
        output.status.success().then_some(output.stdout)
    })
    .await;
    let names = listed.lines().map(|it| it.trim_start_matches("node/"));
    names.map(Into::into).collect()
}
