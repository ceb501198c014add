//! Inventories, as Ansible itself reads them.

use serde_json::{Value, json};

use super::{nodes, on_hosts, proxmox_region};
use crate::api::without_worker;
use crate::support::app::TestApp;
use crate::support::{process, scratch, tools};

async fn as_ansible_reads(inventory: &str) -> Value {
    let folder = scratch::dir();
    let file = folder.path().join("inventory.yml");
    std::fs::write(&file, inventory).unwrap();
    let mut command = tools::command("ansible-inventory");
    command.env("HOME", folder.path()).env("LC_ALL", "C.UTF-8");
    command
        .env("ANSIBLE_INVENTORY_UNPARSED_FAILED", "true")
        .arg("--list")
        .arg("-i")
        .arg(file);
    let output = process::run(&command).await;
    assert!(!output.stderr.contains("[WARNING]"), "{output:?}");
    serde_json::from_str(&output.success()).unwrap()
}

#[tokio::test]
async fn every_provider_is_in_both_formats_with_groups_defaults_and_overrides() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let own =
        json!({"nodes": {"rescue": {"sshUser": "no", "sshConfigFile": "/home/my files/ssh"}}});
    let rack = on_hosts(&app, own).await["regions"][0].take();
    let containers = json!([{"name": "bastion", "template": "debian-13"}]);
    let lab = proxmox_region(
        &app,
        &tenant,
        json!({"workerCount": 0, "proxmox": {"containers": containers}}),
    );
    let regions = json!([{"cloudRegion": "fsn1", "workerCount": 0}, lab, rack]);
    let deployment = tenant
        .create(
            "proxmox",
            json!({"regions": regions, "hetznerToken": tenant.project}),
        )
        .await;
    let shown = deployment
        .until("an address from DHCP", |it| {
            it["status"] == "bootstrapping" && it["regions"][1]["apiURL"].is_string()
        })
        .await;
    let get = async |format| {
        tenant
            .get(&format!("{}/inventory?format={format}", deployment.path))
            .await
    };

    let read = as_ansible_reads(&get("ansible").await.text).await;
    let cloud = nodes(&shown)[0];
    for (group, hosts) in [
        (
            "control_plane",
            json!(["cp-a", "kub-dev-m01", cloud["name"]]),
        ),
        ("worker", json!(["gpu-a", "pi-a"])),
        ("recovery", json!(["rescue"])),
        ("container", json!(["bastion"])),
        ("region_primary", json!([cloud["name"]])),
        ("region_lab_1", json!(["bastion", "kub-dev-m01"])),
        ("region_rack_2", json!(["cp-a", "gpu-a", "pi-a", "rescue"])),
    ] {
        let mut listed = read[group]["hosts"].as_array().unwrap().clone();
        listed.sort_by_key(Value::to_string);
        assert_eq!(json!(listed), hosts, "{group}");
    }
    let variables = &read["_meta"]["hostvars"];
    let login = |name: &str| {
        Value::from_iter(
            ["ansible_host", "ansible_user", "ansible_port"].map(|it| variables[name][it].clone()),
        )
    };
    let ip = |name: &str| &rack["hosts"]["nodes"][name]["ip"];
    assert_eq!(
        login(cloud["name"].as_str().unwrap()),
        json!([cloud["publicIP"], "root", 22])
    );
    assert_eq!(
        login("kub-dev-m01"),
        json!([nodes(&shown)[1]["privateIP"], "ubuntu", 22])
    );
    assert_eq!(login("cp-a"), json!([ip("cp-a"), "atlas", 2277]));
    assert_eq!(login("gpu-a"), json!([ip("gpu-a"), "atlas", 22]));
    assert_eq!(login("rescue"), json!([ip("rescue"), "no", 2277]));
    assert!(login("bastion")[0].is_string());
    assert_eq!(
        variables["cp-a"]["ansible_ssh_private_key_file"],
        "~/.ssh/id_ed25519"
    );
    assert_eq!(
        variables["rescue"]["ansible_ssh_common_args"],
        "-F '/home/my files/ssh'"
    );

    let plain: Value = serde_saphyr::from_str(&get("nodes").await.text).unwrap();
    let expected = json!({
        "ip": ip("pi-a"), "region": "rack-2", "role": "worker", "managed": true, "ignoreUnavailable": true,
        "sshUser": "atlas", "sshPort": 2277, "sshConfigFile": null, "sshIdentityFile": "~/.ssh/id_ed25519",
    });
    assert_eq!(plain["nodes"]["pi-a"], expected);
    assert_eq!(plain["nodes"]["rescue"]["managed"], false);
    get("ini").await.expect_problem(400, "invalid-parameter");
}

#[tokio::test]
async fn ansible_gives_ssh_the_home_folder_and_takes_every_name_as_text() {
    let app = without_worker().start().await;
    let names = ["1.5", "0777", "2026-01-31", "no", "null"];
    let mut own = json!({"sshConfigFile": "~/my files/ssh"});
    for name in names {
        own["nodes"][name] = json!({"role": "worker"});
    }
    let tenant = app.tenant().await;
    let deployment = tenant.create_from(on_hosts(&app, own).await).await;
    let inventory = tenant
        .get(&format!("{}/inventory", deployment.path))
        .await
        .text;
    let read = as_ansible_reads(&inventory).await;
    for name in names {
        assert!(
            read["worker"]["hosts"]
                .as_array()
                .unwrap()
                .contains(&json!(name)),
            "{name}"
        );
    }

    // The `debug` module runs where Ansible does, and connects to no host.
    let home = scratch::dir();
    std::fs::write(home.path().join("inventory.yml"), inventory).unwrap();
    let mut ansible = tools::command("ansible");
    ansible
        .current_dir(&home)
        .env("HOME", home.path())
        .env("LC_ALL", "C.UTF-8");
    ansible.args(["cp-a", "-i", "inventory.yml", "-c", "local", "-m", "debug"]);
    let shown = process::run(ansible.args(["-a", "var=ansible_ssh_common_args"]))
        .await
        .success();
    let shown: Value = serde_json::from_str(shown.split_once("=>").unwrap().1).unwrap();
    assert_eq!(
        shlex::split(shown["ansible_ssh_common_args"].as_str().unwrap()).unwrap(),
        ["-F", &format!("{}/my files/ssh", home.path().display())]
    );
}
