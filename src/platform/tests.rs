//! The boot scripts and the platform objects of a deployment on Hetzner.

use crate::boot::script;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::*;
use crate::boot::{NodeIdentity, user_data};
use crate::input::ValidationErrors;
use crate::model::{
    BootStage, ClusterRanges, Cost, DeploymentId, Node, NodePool, PlatformVersions, PoolDomains,
    ProviderData, RegionAddresses, RegionKey, RegionPhase, RegionStatus, TenantId,
};
use crate::providers::hetzner;
use crate::providers::hetzner::HETZNER;
use crate::wire::request::{Context, CreateRequest};
use crate::{input, providers};

const CATALYST: &str = include_str!("../../examples/platform/catalyst.toml");
const EXTRAS: &str = r#"
[mirrors."docker.io"]
endpoint = "https://mirror.example:8443/"
rewrite = { "(.*)" = "hub/$1" }
auth = { username = "robot", password = "mirror-password" }

[crossplane]
package = "registry.example/provider-hetzner:v1"
"#;

struct Fixture {
    deployment: Deployment,
    platform: Platform,
    credentials: Credentials,
    join: JoinTokens,
}

fn region(index: u8, location: &str, roles: &[&str]) -> Region {
    let node = |(n, role): (u8, &&str)| {
        let pool = NodePool::standard(role.parse().unwrap(), 1, None);
        let private_ip = Some([10, 0, 1, n + 2].into());
        Node {
            public_ip: Some([192, 0, 2, 10 * index + n].into()),
            kubelet_provider_id: Some(format!("hcloud://{index}{n}")),
            ..Node::new(
                format!("{location}-{n}"),
                &pool,
                hetzner::Machine {
                    image: 1,
                    placement: Default::default(),
                },
                private_ip,
            )
        }
    };
    let balancer = Some([198, 51, 100, index].into());
    Region {
        key: RegionKey::new(&location.parse().unwrap(), index - 1),
        index: index - 1,
        provider: HETZNER,
        location: location.parse().unwrap(),
        mesh_name: format!("acme-{location}").parse().unwrap(),
        mesh_id: index,
        meshed: true,
        ranges: ClusterRanges::default_for(index - 1),
        autoscaling: Vec::new(),
        has_had_autoscaler: false,
        is_api_closed: false,
        is_left_behind: false,
        prices: None,
        rebuild: None,
        silent_since: None,
        site: ProviderData::new(hetzner::Site {
            network_zone: "eu-central".into(),
            load_balancer_type: "lb11".into(),
            network_name: format!("net-{location}"),
            firewall_name: "fw".into(),
            ssh_key_name: Some("key".into()),
            has_service_subnet: false,
            has_had_ingress: false,
            has_had_closed_api: false,
        }),
        adopted_server: None,
        nodes: (0..).zip(roles).map(node).collect(),
        founder: Some(format!("{location}-0")),
        status: RegionStatus::Bootstrapping,
        addresses: RegionAddresses {
            load_balancer: balancer,
            api: balancer,
            ingress: balancer,
            private_api: Some([10, 0, 1, 254].into()),
        },
        open_for_boot: true,
        kubeconfig_received: false,
        applied_platform: None,
        platform_versions: Some(PlatformVersions::default()),
        components: Vec::new(),
        load_balancer_services: Vec::new(),
        phase: RegionPhase::Settled,
        upgrade: None,
        waiting_for: None,
    }
}

impl Fixture {
    /// Builds the wizard's three regions, with their addresses assigned.
    fn new(platform: &str) -> Self {
        let platform = Platform::parse(platform).unwrap();
        let body = serde_json::from_str(include_str!("../../examples/requests/wizard.json"));
        let (request, mut errors): (CreateRequest, ValidationErrors) =
            input::read(body.unwrap()).unwrap();
        let drafts = request.region_drafts(&mut errors, &mut Vec::new());
        let credentials = request.credentials(&drafts, &mut errors);
        let context = Context {
            now: chrono::DateTime::UNIX_EPOCH,
            id: DeploymentId(uuid::Uuid::from_u128(7)),
            defaults: &platform.defaults(),
            pools: &PoolDomains {
                domains: vec!["pool.example".parse().unwrap()],
                reserved: Vec::new(),
            },
        };
        let regions = drafts.into_iter().map(|draft| draft.spec).collect();
        let now = chrono::Utc::now();
        let (cp, worker) = ("control-plane", "worker");
        let spec = request.into_spec(regions, &context, &mut errors).unwrap();
        let regions = vec![
            region(1, "fsn1", &[cp, cp, cp, worker, worker]),
            region(2, "nbg1", &[cp, worker]),
            region(3, "hel1", &[cp]),
        ];
        let deployment = Deployment::new(
            context.id,
            TenantId::generate(),
            spec,
            regions,
            Cost::nothing("EUR"),
            now,
        );
        let join = JoinTokens {
            server: "server-secret".into(),
            agent: "agent-secret".into(),
        };
        Self {
            deployment,
            platform,
            credentials,
            join,
        }
    }

    fn inputs(&self, region: usize) -> Inputs<'_> {
        Inputs {
            deployment: &self.deployment,
            region: &self.deployment.regions[region],
            platform: &self.platform,
            credentials: &self.credentials,
            join: &self.join,
            storage_endpoint: Some("https://fsn1.storage.example"),
        }
    }

    /// The assignments of a node's script.
    fn variables(&self, region: usize, node: usize) -> String {
        let inputs = self.inputs(region);
        let script = script(
            &inputs,
            &inputs.region.nodes[node],
            providers::of(HETZNER).boot_profile(),
        )
        .unwrap();
        let start = script.find("NODE_NAME=").unwrap();
        script[start..script.find("\nset -euo").unwrap()].to_owned()
    }

    fn objects(&self, region: usize) -> Vec<Value> {
        let keys = PlatformSecrets {
            mesh_ca: Some(&MeshCa {
                certificate: "mesh-certificate".into(),
                key: "mesh-key".into(),
            }),
            handover_jwk: Some(&json!({"kty": "RSA"})),
            dns_update: Some(&UpdateKey {
                name: "acme.pool.example".into(),
                algorithm: "hmac-sha256".into(),
                secret: "dHNpZw==".into(),
                nameserver: "ns1.pool.example:53".into(),
            }),
        };
        let inputs = self.inputs(region);
        let own = providers::of(HETZNER).platform_objects(&inputs).unwrap();
        let platform = render(&inputs, &keys, own).unwrap();
        platform.objects().map(|it| it.body.clone()).collect()
    }

    fn object(&self, kind: &str, name: &str) -> Option<Value> {
        let mut objects = self.objects(0).into_iter();
        objects.find(|object| object["kind"] == kind && object["metadata"]["name"] == name)
    }
}

fn decoded(value: &Value) -> String {
    String::from_utf8(BASE64_STANDARD.decode(value.as_str().unwrap()).unwrap()).unwrap()
}

#[test]
fn each_role_gets_its_own_settings() {
    let fixture = Fixture::new(EXTRAS);
    insta::assert_snapshot!("founder", fixture.variables(0, 0));
    insta::assert_snapshot!("joining_control_plane", fixture.variables(0, 1));
    insta::assert_snapshot!("worker", fixture.variables(1, 1));
}

#[test]
fn a_founder_never_starts_a_second_cluster() {
    let mut fixture = Fixture::new("");
    for region in &mut fixture.deployment.regions {
        region.kubeconfig_received = true;
    }
    fixture.deployment.regions[0].nodes[2]
        .boot
        .reach(BootStage::Joined);
    let (one_of_three, alone) = (fixture.variables(0, 0), fixture.variables(2, 0));
    assert!(one_of_three.contains("JOIN_URL=https://10.0.1.4:6443\n"));
    assert!(alone.contains("JOIN_URL=''\n") && alone.contains("HAS_JOINED=true\n"));
    for variables in [one_of_three, alone] {
        assert!(variables.contains("CLUSTER_INIT=false\n") && !variables.contains("cluster-init"));
    }
}

#[test]
fn an_unmeshed_region_keeps_to_its_private_network() {
    let mut fixture = Fixture::new("");
    fixture.deployment.regions[0].meshed = false;
    assert!(fixture.variables(0, 3).contains("node-ip: \"10.0.1.5\"\n"));
    assert_eq!(fixture.object("Secret", "cilium-ca"), None);
    let chart = fixture.object("HelmChart", "cilium").unwrap();
    assert!(!chart.to_string().contains("clustermesh"));
    assert_eq!(fixture.object("HelmChart", "flux2"), None);
}

#[test]
fn the_whole_platform_of_a_second_region() {
    let mut objects = Fixture::new(&format!("{CATALYST}{EXTRAS}")).objects(1);
    for object in &mut objects {
        let data = object.get_mut("data").and_then(Value::as_object_mut);
        for (key, value) in data.into_iter().flatten() {
            *value = match &**key {
                "hcloud-cloud-init" => json!("(a cloud-config)"),
                _ => json!(decoded(value)),
            };
        }
    }
    let documents: Vec<_> = objects.iter().map(to_yaml).collect();
    insta::assert_snapshot!("platform", documents.join("---\n"));
}

#[test]
fn autoscaled_workers_get_only_the_agent_token_and_never_call_landfall() {
    let secret = Fixture::new("").object("Secret", "cloud-credentials");
    let encoded = decoded(&secret.unwrap()["data"]["hcloud-cloud-init"]);
    let config = decoded(&json!(encoded));
    assert!(config.starts_with("#cloud-config\n"));
    assert!(config.contains("agent-secret") && config.contains("https://10.0.1.254:6443"));
    for absent in ["server-secret", "exampleSecretKey", "LANDFALL_"] {
        assert!(!config.contains(absent), "{absent}");
    }
}

#[test]
fn later_substitutions_win_along_with_their_quoted_form() {
    let mut fixture = Fixture::new(&format!("substitutions = {{A = 'x', B = 'y'}}\n{CATALYST}"));
    let own = [("A", "\"${HOME}\""), ("ORG_NAME", "東")];
    let own = own.map(|(name, value)| (name.to_owned(), value.to_owned()));
    fixture.deployment.spec.substitutions = own.into();
    let root = fixture.object("Kustomization", "landfall").unwrap();
    let variables = &root["spec"]["postBuild"]["substitute"];
    assert_eq!(variables["A_JSON"], r#""\"${HOME}\"""#);
    assert_eq!(variables["B"], "y");
    assert_eq!(variables["ORG_NAME_JSON"], r#""東""#);
}

#[test]
fn a_tenants_own_repository_does_not_wait_for_crossplane() {
    let mut fixture = Fixture::new(&format!("{CATALYST}{EXTRAS}"));
    assert!(fixture.object("Provider", "provider-hcloud").is_some());
    fixture.deployment.spec.gitops_repo_url = "https://git.example/own".parse().ok();
    assert_eq!(fixture.object("Provider", "provider-hcloud"), None);
}

#[test]
fn only_the_operators_own_branch_is_pinned() {
    let commit = |fixture: &Fixture| {
        fixture.object("GitRepository", "landfall").unwrap()["spec"]["ref"]["commit"].take()
    };
    let [mut branch, mut repository] = [CATALYST; 2].map(Fixture::new);
    assert!(commit(&branch).is_string());
    branch.deployment.spec.gitops_branch = "next".parse().unwrap();
    repository.deployment.spec.gitops_repo_url = "https://git.example/own".parse().ok();
    assert_eq!(
        [commit(&branch), commit(&repository)],
        [Value::Null, Value::Null]
    );
}

#[test]
fn a_chart_is_retried_by_every_k3s_that_knows_how() {
    let mut fixture = Fixture::new("");
    for (policy, versions) in [
        ("abort", ["1.33.13", "1.34.9", "1.35.6", "1.36.2"]),
        ("retry", ["1.34.10", "1.35.7", "1.36.3", "1.37.0"]),
    ] {
        for version in versions {
            fixture.deployment.spec.k3s_version = format!("{version}+k3s1").parse().unwrap();
            let chart = fixture.object("HelmChart", "cilium").unwrap();
            assert_eq!(chart["spec"]["failurePolicy"], policy, "{version}");
        }
    }
}

#[test]
fn user_data_holds_the_nodes_identity_within_the_limit() {
    let render = |url: &str| {
        user_data(&NodeIdentity {
            public_url: &url.parse().unwrap(),
            deployment: DeploymentId(uuid::Uuid::nil()),
            region: &"primary".parse().unwrap(),
            token: &"node-secret".into(),
        })
    };
    let text = render("https://landfall.example/a&b/").unwrap();
    let config: Value = serde_saphyr::from_str(&text).unwrap();
    let expected = json!({
        "path": "/etc/landfall/node.env",
        "permissions": "0600",
        "content": "LANDFALL_URL='https://landfall.example/a&b'\n\
                    LANDFALL_DEPLOYMENT=00000000-0000-0000-0000-000000000000\n\
                    LANDFALL_REGION=primary\nLANDFALL_TOKEN=node-secret\n",
    });
    assert_eq!(config["write_files"][0], expected);
    let long = render(&format!("https://landfall.example/{}", "a".repeat(30_000)));
    assert!(long.unwrap_err().detail.contains("over the limit of 30720"));
}
