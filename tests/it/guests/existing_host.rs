//! A machine that already runs follows its enrolment command.

use serde_json::json;

use super::checks;
use super::rig::{self, Rig, public_address};
use crate::hardware::{assert_says, enrolment_command};
use crate::support::tenant::sample;

/// A package's installation asks this program before it starts a service. The first one hangs.
const HOLD_NEXT_INSTALLATION: &str = r"
    printf '%s\n' '#!/bin/sh' 'rm $0; sync; touch /run/held; sleep infinity' >/usr/sbin/policy-rc.d
    chmod +x /usr/sbin/policy-rc.d";

#[tokio::test]
#[ignore = "boots guests for minutes; scripts/test-guests runs it"]
async fn a_host_outlasts_power_cuts_during_and_after_its_boot() {
    let name = "guests::existing_host::a_host_outlasts_power_cuts_during_and_after_its_boot";
    rig::isolated(name, scenario()).await;
}

async fn scenario() {
    let rig = Rig::start().await;
    let address = public_address(10);
    let mut host = rig
        .cloud_machine("cp-a", address, "#cloud-config\n{}")
        .await;
    let mut request = sample("hosts");
    request["regions"][0]["hosts"]["nodes"] =
        json!({"cp-a": {"ip": address, "role": "control-plane"}});
    request["enableUnattendedUpgrades"] = json!(false);
    let deployment = rig.tenant.create_from(request).await;
    host.until("test -e /var/lib/cloud/instance/boot-finished")
        .await;
    let owners_sshd = host.run("sshd -T").await;

    host.run(HOLD_NEXT_INSTALLATION).await;
    let command = enrolment_command(&deployment, "cp-a").await;
    assert_says(host.run(&command).await, &["Enrolled"]);
    host.until("test -e /run/held").await;
    host.cut_power().await;
    host.power_on().await;

    // Its token is spent by now, so nothing that the boot wrote may be lost.
    rig::until(&deployment, "the end of the boot", |it| {
        it["regions"][0]["nodes"][0]["step"] == "finished"
    })
    .await;
    host.cut_power().await;
    host.power_on().await;
    host.until("systemctl is-active k3s").await;
    let shown = rig::until_ready(&deployment, &[&host]).await;
    assert_eq!(rig::kubectl_get_nodes(&deployment).await, ["cp-a"]);
    assert_eq!(host.run("sshd -T").await, owners_sshd);

    checks::start_gateway_and_pod(&host).await;
    checks::assert_domain_answers(&shown, &host).await;
    checks::assert_fail2ban_can_ban(&host).await;
    // The owner's firewall flushes all rules whenever it is loaded.
    for action in ["start", "reload"] {
        host.run(&format!("systemctl {action} nftables")).await;
        checks::assert_domain_answers(&shown, &host).await;
    }
    // Port 80 on loopback is the owner's.
    let loopback = host.try_run("curl -sS 127.0.0.1:80").await;
    assert_says(loopback.stderr, &["Failed to connect"]);
    checks::assert_no_token_was_shown(&host).await;
}
