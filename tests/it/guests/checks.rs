//! What must hold on a node after its boot.

use serde_json::Value;

use super::rig::Guest;
use crate::hardware::assert_says;
use crate::support::{process, tools};

/// Answers on the ports of the cluster's Gateway, and says which of them was reached.
const START_GATEWAY: &str = r#"
    for port in 30080 30443; do
      mkdir -p /run/gateway/$port
      echo $port >/run/gateway/$port/index.html
      systemd-run --quiet python3 -m http.server --directory /run/gateway/$port $port
    done"#;

/// A pod as Cilium wires it: the node's end of the cable has a route, and no address.
const START_POD: &str = "
    ip netns add pod
    ip link add lxc0 address 02:00:00:00:00:01 up type veth peer eth0 netns pod
    ip route add 10.42.0.2 dev lxc0
    ip -netns pod -batch - <<END
    address add 10.42.0.2/32 dev eth0
    link set eth0 up
    route add default via 10.42.0.1 dev eth0 onlink
    neighbour add 10.42.0.1 lladdr 02:00:00:00:00:01 dev eth0
END";

pub async fn start_gateway_and_pod(guest: &Guest) {
    guest.run(START_GATEWAY).await;
    guest.run(START_POD).await;
    guest
        .until("curl -s localhost:30080 && curl -s localhost:30443")
        .await;
}

/// Calls the domain at the address in its DNS record, from outside, from the node and from a pod.
pub async fn assert_domain_answers(shown: &Value, guest: &Guest) {
    let record = &shown["dns"]["records"][0];
    let domain = record["name"].as_str().unwrap();
    let address = record["values"][0].as_str().unwrap();
    for (port, gateway_port) in [(80, "30080\n"), (443, "30443\n")] {
        let options =
            format!("-sS --max-time 60 --resolve {domain}:{port}:{address} {domain}:{port}");
        let outside = process::run(tools::command("curl").args(options.split(' '))).await;
        let node = guest.try_run(&format!("curl {options}")).await;
        let pod = guest
            .try_run(&format!("ip netns exec pod curl {options}"))
            .await;
        let answers = [outside, node, pod].map(|it| it.stdout + &it.stderr);
        assert_eq!(
            answers, [gateway_port; 3],
            "from outside, the node and a pod"
        );
    }
}

/// The audit log has every command line since the first boot, so it stands for the process list.
pub async fn assert_no_token_was_shown(guest: &Guest) {
    let tokens = guest
        .run(
            "sed -n 's/^LANDFALL_TOKEN=//p' /etc/landfall/node.env
             sed -n 's/^\\(agent-\\)\\?token: //p' /etc/rancher/k3s/config.yaml",
        )
        .await;
    let command_lines = guest.run("grep -ah EXECVE /var/log/audit/*").await;
    assert_says(&command_lines, &["/bootstrap/progress"]);
    let journal = guest.run("journalctl --all --output export").await;
    assert_says(&journal, &[&format!("{}: install", guest.name)]);
    let logs = guest
        .run("cat /var/log/cloud-init*.log /var/log/landfall/*")
        .await;

    assert!(tokens.lines().count() >= 2, "{tokens}");
    for token in tokens.lines().map(|it| it.trim_matches(['"', '\''])) {
        // The audit log writes an argument that has a space in hexadecimal.
        for form in [token, &hex::encode_upper(token)] {
            for text in [&command_lines, &journal, &logs] {
                assert_eq!(text.lines().find(|line| line.contains(form)), None);
            }
        }
    }
}

/// Not only does its jail run: a ban reaches the firewall.
pub async fn assert_fail2ban_can_ban(guest: &Guest) {
    guest.until("fail2ban-client status sshd").await;
    guest
        .run("fail2ban-client set sshd banip 198.51.100.99")
        .await;
    let outcome = "nft list ruleset | grep 198.51.100.99 || grep ERROR /var/log/fail2ban.log";
    let outcome = guest.until(outcome).await;
    assert!(!outcome.contains("ERROR"), "{outcome}");
}

/// For a node that has been started again after its boot.
pub async fn assert_boot_was_not_repeated(guest: &Guest) {
    guest.until("systemctl is-active multi-user.target").await;
    let unit = "systemctl show --value --property ConditionResult landfall-boot";
    assert_eq!(guest.run(unit).await, "no\n");
    let failed = guest.run("systemctl --failed --plain --no-legend").await;
    assert_eq!(failed, "");
}
