//! A clone keeps its template's settings, and they agree with those that Landfall changes.

use serde_json::{Value, json};

use super::{assert_says, column, lines, nodes, on_proxmox, refused_alike};
use crate::support::app::TestApp;
use crate::support::books;
use crate::support::tenant::{Deployment, Tenant};

const DISK: &str = "local-lvm:base-9000-disk-0,size=3584M";

/// A tenant whose cluster has this template. An empty value takes a setting away.
async fn tenant_with(app: &TestApp, template: Value) -> Tenant {
    let tenant = app.tenant().await;
    let settings = json!({"templateConfig": template});
    app.simulator.configure(&tenant.project, settings).await;
    tenant
}

/// One control plane, with `block` merged into the region's `proxmox`.
async fn create(app: &TestApp, tenant: &Tenant, block: Value) -> Deployment {
    let body = on_proxmox(app, tenant, json!({"workerCount": 0, "proxmox": block}));
    let deployment = tenant.create_from(body).await;
    deployment.ready().await;
    deployment
}

async fn control_plane(app: &TestApp, tenant: &Tenant) -> Value {
    let pve = app.simulator.proxmox(&tenant.project);
    pve.guest("kub-dev-m01").await
}

async fn clone_of(app: &TestApp, template: Value, block: Value) -> Value {
    let tenant = tenant_with(app, template).await;
    create(app, &tenant, block).await;
    control_plane(app, &tenant).await
}

fn resize(size: Value) -> Value {
    json!({"regions": {"primary": {"proxmox": {"controlPlane": size}}}})
}

/// The card's model and options in order, without its MAC address.
fn card(vm: &Value, key: &str) -> String {
    let (model, options) = vm[key].as_str().unwrap().split_once(',').unwrap();
    let mut options: Vec<_> = options.split(',').collect();
    options.sort_unstable();
    format!("{} {}", model.split_once('=').unwrap().0, options.join(" "))
}

#[tokio::test]
async fn a_clone_keeps_what_the_request_does_not_set() {
    let app = TestApp::start().await;
    let template = json!({
        "net0": "virtio,bridge=vmbr0,mtu=1400,firewall=1,queues=4,rate=50,tag=7,trunks=30;40,link_down=1",
        "net1": "e1000,bridge=vmbr1,tag=9", "tags": "linux;team-a", "cpu": "host", "balloon": "1024",
        "cpulimit": "1", "serial1": "socket", "protection": "1", "freeze": "1",
        "cicustom": "vendor=local:snippets/agent.yaml",
    });
    let tenant = tenant_with(&app, template).await;
    let deployment = create(&app, &tenant, json!({"worker": {"vlan": null}})).await;
    let vm = control_plane(&app, &tenant).await;
    assert_eq!(
        card(&vm, "net0"),
        "virtio bridge=vmbr0 firewall=1 mtu=1400 queues=4 rate=50 tag=10 trunks=30;40"
    );
    assert_eq!(card(&vm, "net1"), "e1000 bridge=vmbr1 tag=9");
    assert_says(&vm["tags"], &["dev;landfall-", ";linux;team-a"]);
    assert_eq!(
        ["cpu", "balloon", "cpulimit", "serial0", "freeze"].map(|key| vm[key].to_string()),
        ["\"host\"", "1024", "\"1\"", "null", "null"]
    );
    assert_says(
        &deployment.get().await["warnings"],
        &["cpulimit", "cicustom", "VLAN 7"],
    );
    deployment.delete("").await;
    books::assert_nothing_left(&app, &tenant).await;
}

#[tokio::test]
async fn a_card_gives_up_what_its_new_bridge_cannot_do() {
    let app = TestApp::start().await;
    let template = json!({"net0": "virtio,bridge=vmbr0,mtu=9000,tag=7,trunks=30;40,queues=2"});
    let block = json!({"bridge": "vmbr1", "controlPlane": {"vlan": null}});
    let vm = clone_of(&app, template, block).await;
    assert_eq!(card(&vm, "net0"), "virtio bridge=vmbr1 mtu=1 queues=2");
}

#[tokio::test]
async fn settings_that_depend_on_the_size_follow_it() {
    let app = TestApp::start().await;
    let template = json!({
        "sockets": "2", "cores": "4", "vcpus": "6", "memory": "current=8192", "balloon": "6144",
        "numa": "1", "numa0": "cpus=0-3,memory=4096", "numa1": "cpus=4-7,memory=4096",
    });
    let vm = clone_of(&app, template, json!({})).await;
    let keys = ["sockets", "cores", "vcpus", "balloon", "numa", "numa0"];
    assert_eq!(
        json!(keys.map(|key| &vm[key])),
        json!([1, 2, null, 4096, 1, null])
    );
}

#[tokio::test]
async fn settings_that_fitted_at_first_follow_a_later_size() {
    let app = TestApp::start().await;
    let template = json!({
        "cores": "2", "vcpus": "2", "memory": "4096", "balloon": "3072",
        "numa": "1", "numa0": "cpus=0-1,memory=4096",
    });
    let tenant = tenant_with(&app, template).await;
    let deployment = create(&app, &tenant, json!({})).await;
    let sizes = async || {
        let vm = control_plane(&app, &tenant).await;
        json!(["vcpus", "balloon", "numa0"].map(|key| &vm[key]))
    };
    assert_eq!(sizes().await, json!([2, 3072, "cpus=0-1,memory=4096"]));

    let patch = resize(json!({"cores": 1, "memoryMiB": 2048}));
    deployment.patch(patch).await.expect(202);
    deployment.update_ends("succeeded").await;
    assert_eq!(sizes().await, json!([null, 2048, null]));
    let pve = app.simulator.proxmox(&tenant.project);
    pve.act("kub-dev-m01", "status/reboot", json!({})).await;
}

#[tokio::test]
async fn memory_that_the_vm_could_not_start_with_is_refused() {
    let app = TestApp::start().await;
    for (template, mib, advice) in [
        (json!({"hugepages": "1024"}), 4608, "4096 or 5120"),
        (json!({"hugepages": "any"}), 4097, "4096 or 4098"),
        (json!({"hotplug": "disk,memory"}), 4000, "3584 or 4096"),
        (json!({"hotplug": "memory"}), 17_920, "17408 or 18432"),
    ] {
        let tenant = tenant_with(&app, template).await;
        let size = json!({"memoryMiB": mib});
        let body = on_proxmox(&app, &tenant, json!({"proxmox": {"worker": size}}));
        assert_says(
            refused_alike(&tenant, body).await,
            &["/worker/memoryMiB ", advice],
        );

        // A VM keeps the rule when its template has gone.
        let deployment = create(&app, &tenant, json!({})).await;
        let pve = app.simulator.proxmox(&tenant.project);
        for template in ["pve1/qemu/9000", "pve2/qemu/9001", "pve3/qemu/9002"] {
            let renamed = json!({"name": "retired"});
            let path = format!("/nodes/{template}/config");
            assert_eq!(pve.post(&path, renamed).await, "OK");
        }
        let problem = deployment.patch(resize(size)).await.expect(422);
        assert_says(lines(&problem), &["kub-dev-m01", advice]);
    }
}

#[tokio::test]
async fn the_seed_takes_the_templates_slot_or_else_one_that_the_firmware_sees() {
    let app = TestApp::start().await;
    let drive = "local-lvm:vm-9000-cloudinit,media=cdrom";
    let on_virtio = json!({
        "ide2": "", "bios": "ovmf", "scsihw": "", "scsi0": "", "virtio0": DISK, "boot": "order=virtio0",
    });
    for (template, slot) in [
        (json!({"ide2": "", "scsi1": drive}), "scsi1"),
        (json!({"ide2": "", "sata0": drive}), "sata0"),
        (json!({"ide2": ""}), "ide2"),
        (json!({"ide2": "", "bios": "ovmf"}), "scsi1"),
        (on_virtio, "scsi0"),
    ] {
        let vm = clone_of(&app, template, json!({})).await;
        let settings = vm.as_object().unwrap().iter();
        let emptied = settings.filter(|(_, value)| *value == "none,media=cdrom");
        assert_eq!(Vec::from_iter(emptied.map(|(key, _)| key)), [slot]);
        assert_eq!(vm["scsihw"], "virtio-scsi-single");
    }
}

#[tokio::test]
async fn a_vm_gets_a_serial_port_and_a_cpu_of_its_architecture() {
    let app = TestApp::start().await;
    let vm = clone_of(&app, json!({}), json!({})).await;
    assert_eq!([&vm["serial0"], &vm["cpu"]], ["socket", "x86-64-v2-AES"]);
    let vm = clone_of(&app, json!({"arch": "aarch64"}), json!({})).await;
    assert_eq!(vm["cpu"], Value::Null);
}

#[tokio::test]
async fn the_boot_disk_is_the_one_that_grows_and_boots() {
    let app = TestApp::start().await;
    let data = "local-lvm:base-9000-disk-1,size=1G";
    for (mut template, boot) in [
        (json!({"boot": "c", "bootdisk": "scsi0"}), "c"),
        (json!({"boot": "order=net0"}), "order=scsi0;net0"),
    ] {
        template["sata0"] = json!(data);
        let vm = clone_of(&app, template, json!({})).await;
        assert_says(&vm["scsi0"], &["size=40G"]);
        assert_says(&vm["sata0"], &["size=1G"]);
        assert_eq!(vm["boot"], boot);
    }
}

#[tokio::test]
async fn a_template_that_cannot_become_a_node_is_refused() {
    let app = TestApp::builder().set("LANDFALL_ROLE", "api").start().await;
    for (template, cause) in [
        (json!({"scsi0": ""}), "has no disk"),
        (json!({"hostpci0": "0000:01:00.0"}), "hostpci0"),
        (json!({"net1": "virtio,bridge=vmbr9"}), "bridge vmbr9"),
        (json!({"affinity": "40-47"}), "affinity"),
    ] {
        let tenant = tenant_with(&app, template).await;
        let body = on_proxmox(&app, &tenant, json!({}));
        assert_says(refused_alike(&tenant, body).await, &[cause]);
    }
}

#[tokio::test]
async fn a_shared_template_needs_the_storage_on_its_own_host() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let hosts = |lacks: &[&str]| json!([{"name": "pve1", "lacks": lacks}, {"name": "pve2"}]);
    let settings = json!({"sharedTemplate": true, "hosts": hosts(&["local-lvm"])});
    app.simulator.configure(&tenant.project, settings).await;
    let body = on_proxmox(&app, &tenant, json!({}));
    assert_says(
        refused_alike(&tenant, body).await,
        &["/proxmox/storage ", "pve1"],
    );

    let deployment = create(&app, &tenant, json!({"storage": "shared"})).await;
    let settings = json!({"hosts": hosts(&["shared"])});
    app.simulator.configure(&tenant.project, settings).await;
    let more = json!({"regions": {"primary": {"workerCount": 1}}});
    let problem = deployment.patch(more).await.expect(422);
    assert_says(lines(&problem), &["pve2 cannot get a clone from pve1"]);
}

#[tokio::test]
async fn a_clone_is_made_from_the_copy_that_can_serve_its_host() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let hosts = json!([
        {"name": "pve1", "lacks": ["local-lvm"]}, {"name": "pve2"}, {"name": "pve3", "template": false},
    ]);
    let template = json!({"scsi0": "shared:base-9000-disk-0,size=3584M", "ide2": ""});
    let settings = json!({"hosts": hosts, "templateConfig": template});
    app.simulator.configure(&tenant.project, settings).await;
    let deployment = create(&app, &tenant, json!({"defaultNode": "pve3"})).await;
    assert_eq!(
        column(nodes(&deployment.get().await), "host"),
        json!(["pve3"])
    );
}

#[tokio::test]
async fn a_clone_that_is_still_protected_is_rolled_back() {
    let app = TestApp::start().await;
    let tenant = tenant_with(&app, json!({"protection": "1"})).await;
    let effect = json!({"type": "refuse", "status": 400, "code": "Parameter verification failed."});
    let rule = json!({"project": tenant.project, "contains": "onboot", "effect": effect});
    app.simulator.fault(rule).await;
    let body = on_proxmox(&app, &tenant, json!({"workerCount": 0}));
    tenant.create_from(body).await.ends_as("rolled-back").await;
    books::assert_nothing_left(&app, &tenant).await;
}
