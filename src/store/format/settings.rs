//! The parts of a spec, and of a node, that say how its machines are set up and reached.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use ipnet::IpNet;

use super::stored_shape;
use crate::model::{
    ApiAccess, Argument, FirewallRule, Line, NodeSettings, Oidc, PackageName, Protocol, Registry,
    Scheduling, Taint, TaintEffect,
};

stored_shape! {
    #[derive(Default)]
    StoredScheduling for Scheduling {
        labels: BTreeMap<String, String>,
    }
    nested {
        taints: Vec<StoredTaint>,
    }
}

stored_shape! {
    StoredTaint for Taint {
        key: String,
        value: String,
        effect: TaintEffect,
    }
}

stored_shape! {
    StoredApiAccess for ApiAccess {
        tenant: Vec<IpNet>,
        landfall: Vec<IpNet>,
    }
}

stored_shape! {
    StoredFirewallRule for FirewallRule {
        protocol: Protocol,
        ports: Option<RangeInclusive<u16>>,
        sources: Vec<IpNet>,
    }
}

stored_shape! {
    #[derive(Default)]
    StoredNodeSettings for NodeSettings {
        api_server_args: Vec<Argument>,
        kubelet_args: Vec<Argument>,
        packages: Vec<PackageName>,
    }
    nested {
        oidc: Option<StoredOidc>,
        registries: BTreeMap<String, StoredRegistry>,
    }
}

stored_shape! {
    StoredOidc for Oidc {
        issuer_url: String,
        client_id: Line,
        username_claim: Option<Line>,
        groups_claim: Option<Line>,
    }
}

stored_shape! {
    StoredRegistry for Registry {
        endpoint: String,
        rewrite: BTreeMap<String, String>,
        login_revision: Option<i64>,
    }
}
