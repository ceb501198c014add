//! The simulator's own strictness: what the other tests prove depends on what it refuses.

mod clusters;
mod dynadot;
mod faults;
mod hetzner;
mod landfall_stub;
mod nodes;
mod proxmox;
mod s3;

use std::process::Command;

use reqwest::Method;
use serde_json::json;

use crate::support::{
    process,
    simulator::{Simulator, send},
};

#[tokio::test]
async fn it_listens_only_on_loopback_and_at_a_real_speed() {
    for (option, value, reason) in [
        ("--listen", "0.0.0.0:0", "only on loopback"),
        ("--speed", "0", "--speed must be"),
        ("--speed", "NaN", "--speed must be"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_landfall"));
        let output = process::run(command.args(["simulator", option, value])).await;
        assert!(
            !output.status.success() && output.stderr.contains(reason),
            "{output:?}"
        );
    }
}

#[tokio::test]
async fn every_switch_can_be_set_and_is_documented() {
    let simulator = Simulator::start(10).await;
    let manual = include_str!("../../../docs/simulator.md");
    let defaults = simulator
        .control(Method::PUT, "/projects/p", json!({}))
        .await;
    for name in defaults.as_object().unwrap().keys() {
        assert!(
            manual.contains(&format!("`{name}`")),
            "{name} is not in the manual"
        );
    }
    for switch in simulator.switches().await {
        assert_eq!(defaults[&switch.name], switch.values[0]);
        for value in switch.values {
            let settings = json!({&switch.name: value});
            let now = simulator
                .control(Method::PUT, "/projects/p", settings)
                .await;
            assert_eq!(now[&switch.name], value);
        }
    }
    let typo = simulator.request(Method::PUT, "/_sim/projects/p");
    assert_eq!(send(typo, json!({"serverLimt": 1})).await.0, 422);
}

#[tokio::test]
async fn two_simulators_share_no_address() {
    let (first, second) = (Simulator::start(10).await, Simulator::start(10).await);
    assert_ne!(first.address().await, second.address().await);
}
