//! A project's settings. Those declared as switches cover what is unknown or erratic about a real
//! service: a correct client succeeds under every value of every switch.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::proxmox::Host;

/// Declares each setting once, so that the struct, its defaults and the listing cannot disagree.
/// A switch's first value is its default.
macro_rules! settings {
    (
        plain { $($name:ident: $kind:ty = $default:expr,)* }
        switches { $($service:literal $switch:ident: $type:ty = [$first:expr $(, $other:expr)+],)* }
    ) => {
        #[derive(Clone, Serialize, Deserialize)]
        #[serde(default, rename_all = "camelCase", deny_unknown_fields)]
        pub struct Settings {
            $(pub $name: $kind,)*
            $(pub $switch: $type,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $default,)* $($switch: $first.to_owned(),)* }
            }
        }

        pub fn switches() -> Vec<Value> {
            vec![$(json!({
                "name": camel_case(stringify!($switch)),
                "service": $service,
                "values": [$first $(, $other)+],
            })),*]
        }
    };
}

settings! {
    plain {
        server_limit: usize = 1000,
        load_balancer_limit: usize = 200,
        network_limit: usize = 200,
        primary_ip_limit: usize = 4000,
        bucket_limit: usize = 100,
        rate_limit: u32 = 3600,
        most_requests_left: Option<u32> = None,
        revoked: Vec<String> = Vec::new(),
        out_of_stock: Vec<String> = Vec::new(),
        unavailable: Vec<String> = Vec::new(),
        server_price_percent: u16 = 100,
        boot: bool = true,
        fail_step: Option<FailStep> = None,
        stall_release: Option<FailingRelease> = None,
        crash_release: Option<FailingRelease> = None,
        acme_error: Option<String> = None,
        kubectl_error: Option<String> = None,
        git_secret: Option<String> = None,
        git_refs: Option<Vec<String>> = None,
        fail_chart: Option<FailChart> = None,
        cilium_agents_down: bool = false,
        upgrade_job: UpgradeJob = UpgradeJob::default(),
        client_certificate_days: u16 = 365,
        block_evictions: bool = false,
        snapshots_fail: bool = false,
        dynadot_rate_limit: usize = 60,
        hosts: Vec<Host> = Host::three(),
        shared_template: bool = false,
        template_config: BTreeMap<String, String> = BTreeMap::new(),
        privileges: Option<BTreeMap<String, Vec<String>>> = None,
        registered_tags: Vec<String> = Vec::new(),
        free_tags: bool = true,
    }
    switches {
        "hetzner" attach_mode: AttachMode =
            [AttachMode::Parallel, AttachMode::Conflict, AttachMode::Serial, AttachMode::Queued],
        "hetzner" lock_after_create_seconds: u32 = [0, 10],
        "hetzner" server_create_seconds: u32 = [20, 300],
        "hetzner" failed_create_leaves_server: bool = [false, true],
        "hetzner" subnet_ready_seconds: u32 = [0, 30],
        "hetzner" address_release_seconds: u32 = [5, 45],
        "hetzner" balancer_attach_seconds: u32 = [15, 300],
        "hetzner" balancer_parallel_actions: bool = [false, true],
        "hetzner" balancer_primary_ips: BalancerIps =
            [BalancerIps::Free, BalancerIps::Counted, BalancerIps::Linger],
        "hetzner" selector_finds_late_servers: bool = [true, false],
        "hetzner" selector_overflow: Overflow = [Overflow::Refuse, Overflow::Truncate],
        "hetzner" firewall_linger_seconds: u32 = [3, 45],
        "hetzner" firewall_conflicts: bool = [false, true],
        "hetzner" max_action_ids: usize = [25, 50],
        "hetzner" error_details: Details = [Details::Full, Details::Null, Details::Empty],
        "hetzner" pagination_totals: bool = [true, false],
        "s3" bucket_visible_seconds: u32 = [2, 30],
        "s3" recreate_bucket_conflicts: bool = [false, true],
        "s3" location_constraint_required: bool = [false, true],
        "dynadot" dynadot_append_skips_duplicates: bool = [false, true],
        "dynadot" dynadot_append_needs_apex: bool = [false, true],
        "dynadot" dynadot_yes_appends: bool = [false, true],
        "dynadot" dynadot_allows_empty_set: bool = [true, false],
        "dynadot" dynadot_answers_429: bool = [false, true],
        "dynadot" dynadot_numbers_as_text: bool = [false, true],
        "dynadot" dynadot_plain_errors: bool = [false, true],
        "proxmox" proxmox_numbers_as_text: bool = [false, true],
        "proxmox" proxmox_message_in_body: bool = [true, false],
        "proxmox" task_warnings: bool = [false, true],
        "proxmox" resources_lag_seconds: u32 = [10, 120],
        "proxmox" template_cloud_init_drive: String = ["ide2", "scsi1"],
        "proxmox" template_uses_ifupdown: bool = [false, true],
        "proxmox" stranger_takes_first_vmid: bool = [false, true],
        "proxmox" stranger_takes_failed_vmid: bool = [false, true],
        "proxmox" leftover_volumes: usize = [0, 2],
        "proxmox" proxmox_closes_abruptly: bool = [false, true],
        "node" private_interface_seconds: u32 = [0, 60],
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum AttachMode {
    Parallel,
    Conflict,
    Serial,
    Queued,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum BalancerIps {
    Free,
    Counted,
    Linger,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Overflow {
    Refuse,
    Truncate,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Details {
    Full,
    Null,
    Empty,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FailStep {
    pub step: String,
    /// Part of the server's name. Empty means every server.
    #[serde(default)]
    pub server: String,
    pub log: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FailingRelease {
    pub name: String,
    pub message: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FailChart {
    pub name: String,
    pub message: String,
    /// How often in each cluster. Not set means for as long as this setting stays.
    pub times: Option<u32>,
    /// Helm fails before it has the chart, and so records no revision.
    #[serde(default)]
    pub download: bool,
}

/// What upgrading one node would take. It is only compared with the job's limits.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct UpgradeJob {
    pub seconds: u64,
    pub failures: u64,
    /// Of a pod that fails.
    pub log: String,
}

impl Settings {
    /// These settings with some replaced. `null` restores a default.
    pub fn merged(&self, changes: serde_json::Map<String, Value>) -> Result<Self, String> {
        let (mut merged, defaults) = (json!(self), json!(Self::default()));
        for (name, value) in changes {
            merged[&name] = match value {
                Value::Null => defaults[&name].clone(),
                value => value,
            };
        }
        serde_path_to_error::deserialize(merged).map_err(|error| error.to_string())
    }
}

fn camel_case(snake: &str) -> String {
    let mut words = snake.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| {
        name + &word[..1].to_uppercase() + &word[1..]
    })
}
