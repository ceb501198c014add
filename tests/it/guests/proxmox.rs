//! VMs boot from the seed images that Proxmox was given, with the hardware that it has on record.

use std::net::Ipv4Addr;

use reqwest::Method;
use serde_json::{Value, json};

use super::checks;
use super::rig::{self, Guest, Hardware, NetworkStack, ROUTER, Rig, Seed, public_address};
use crate::hardware::{assert_says, node, on_proxmox};
use crate::support::tenant::Deployment;

const CONTROL_PLANE: &str = "kub-dev-m01";
const WORKER: &str = "kub-dev-w01";

#[tokio::test]
#[ignore = "boots guests for minutes; scripts/test-guests runs it"]
async fn a_vm_with_its_seed_on_scsi_outlasts_reboots_and_grows_with_its_disk() {
    let name =
        "guests::proxmox::a_vm_with_its_seed_on_scsi_outlasts_reboots_and_grows_with_its_disk";
    rig::isolated(name, reboots_and_growth()).await;
}

#[tokio::test]
#[ignore = "boots guests for minutes; scripts/test-guests runs it"]
async fn images_with_ifupdown_come_up_with_a_fixed_address_and_by_dhcp() {
    let name = "guests::proxmox::images_with_ifupdown_come_up_with_a_fixed_address_and_by_dhcp";
    rig::isolated(name, ifupdown()).await;
}

async fn reboots_and_growth() {
    let rig = Rig::start().await;
    let template = json!({"templateCloudInitDrive": "scsi1"});
    rig.app
        .simulator
        .configure(&rig.tenant.project, template)
        .await;
    let deployment = create(&rig, 0).await;

    // The download holds the boot up, so the reboot is sure to come in the middle of it.
    rig.sites.set_k3s_down(true);
    let mut vm = boot(
        &rig,
        CONTROL_PLANE,
        public_address(10),
        NetworkStack::Netplan,
    )
    .await;
    assert!(matches!(vm.hardware.seed, Seed::ScsiDrive(_)));
    rig::until(&deployment, "the download", |it| {
        node(it, CONTROL_PLANE)["step"] == "install"
    })
    .await;
    vm.shut_down().await;
    rig.sites.set_k3s_down(false);
    vm.power_on().await;

    let shown = rig::until_ready(&deployment, &[&vm]).await;
    assert_eq!(rig::kubectl_get_nodes(&deployment).await, [CONTROL_PLANE]);
    assert_eq!(file_system_gib(&vm).await, 8);

    let patch = json!({"regions": {"primary": {"proxmox": {"controlPlane": {"diskGiB": 12}}}}});
    deployment.patch(patch).await.expect(202);
    deployment.update_ends("succeeded").await;
    vm.shut_down().await;
    vm.hardware = hardware(&rig, CONTROL_PLANE, NetworkStack::Netplan).await;
    assert!(matches!(vm.hardware.seed, Seed::None));
    // A restore from a backup can give the card another address.
    vm.hardware.cards[0].mac = "bc:24:11:00:00:99".into();
    vm.power_on().await;

    assert_eq!(rig::kubectl_get_nodes(&deployment).await, [CONTROL_PLANE]);
    checks::assert_boot_was_not_repeated(&vm).await;
    assert_eq!(file_system_gib(&vm).await, 12);
    checks::start_gateway_and_pod(&vm).await;
    checks::assert_domain_answers(&shown, &vm).await;
    checks::assert_no_token_was_shown(&vm).await;
}

async fn ifupdown() {
    let rig = Rig::start().await;
    let deployment = create(&rig, 1).await;
    let fixed = boot(
        &rig,
        CONTROL_PLANE,
        public_address(10),
        NetworkStack::Ifupdown,
    )
    .await;
    let leased = boot(&rig, WORKER, public_address(11), NetworkStack::Ifupdown).await;
    rig.network
        .reserve(&leased.hardware.cards[0], public_address(11));
    assert!(matches!(fixed.hardware.seed, Seed::IdeDrive(_)));

    let shown = rig::until_ready(&deployment, &[&fixed, &leased]).await;
    assert_eq!(node(&shown, WORKER)["privateIP"], json!(public_address(11)));
    for guest in [&fixed, &leased] {
        assert_says(guest.run("ifquery --state").await, &["eth0"]);
        assert_says(
            guest.run("ip route").await,
            &[&format!("default via {ROUTER}")],
        );
    }
}

/// The control plane has a fixed address, and workers ask DHCP.
async fn create(rig: &Rig, workers: u32) -> Deployment {
    let address = format!("{}/24", public_address(10));
    let region = json!({"workerCount": workers, "proxmox": {
        "controlPlane": {"diskGiB": 8, "addresses": [address], "gateway": ROUTER},
        "worker": {"diskGiB": 8},
    }});
    let mut request = on_proxmox(&rig.app, &rig.tenant, region);
    request["sshPublicKey"] = json!(rig.ssh_public_key);
    // These take minutes under emulation, and the other tests install them.
    request["enableFail2ban"] = json!(false);
    request["enableUnattendedUpgrades"] = json!(false);
    let deployment = rig.tenant.create_from(request).await;
    rig::until(&deployment, "VMs", |it| it["status"] == "bootstrapping").await;
    deployment
}

async fn boot(rig: &Rig, name: &str, address: Ipv4Addr, stack: NetworkStack) -> Guest {
    let hardware = hardware(rig, name, stack).await;
    Guest::start(name, hardware, rig.login("debian", address)).await
}

async fn hardware(rig: &Rig, name: &str, network_stack: NetworkStack) -> Hardware {
    let config = rig
        .app
        .simulator
        .proxmox(&rig.tenant.project)
        .guest(name)
        .await;
    let card = rig
        .network
        .public_card(option(&config["net0"], "virtio"))
        .await;
    let disk_gib = option(&config["scsi0"], "size").trim_end_matches('G');
    Hardware {
        cards: vec![card],
        disk_gib: disk_gib.parse().unwrap(),
        seed: seed(rig, name, &config).await,
        network_stack,
    }
}

async fn seed(rig: &Rig, name: &str, config: &Value) -> Seed {
    let mut settings = config.as_object().unwrap().iter();
    let Some((slot, _)) = settings.find(|(_, value)| value.to_string().contains(":iso/")) else {
        return Seed::None;
    };
    let path = format!("/_sim/projects/{}/iso/{name}", rig.tenant.project);
    let reply = rig.app.simulator.request(Method::GET, &path).send().await;
    let image = reply.unwrap().error_for_status().unwrap().bytes().await;
    let file = rig.file(&format!("{name}.iso"));
    std::fs::write(&file, image.unwrap()).unwrap();
    match slot.trim_end_matches(char::is_numeric) {
        "scsi" => Seed::ScsiDrive(file),
        "ide" => Seed::IdeDrive(file),
        bus => panic!("the rig has no {bus} bus"),
    }
}

/// One value of a setting such as `virtio=BC:24:11:00:00:01,bridge=vmbr0`.
fn option<'a>(setting: &'a Value, name: &str) -> &'a str {
    let mut options = setting.as_str().unwrap().split(',');
    let value = options.find_map(|option| option.strip_prefix(name)?.strip_prefix('='));
    value.unwrap_or_else(|| panic!("{setting} has no {name}"))
}

/// Rounded up, since the file system keeps a little for itself.
async fn file_system_gib(guest: &Guest) -> u32 {
    let size = guest
        .run("df --block-size=1G --output=size / | tail -n 1")
        .await;
    size.trim().parse().unwrap()
}
