use std::{io::Cursor, sync::Arc};

use hadris_iso::{
    read::PathSeparator,
    write::{
        File, InputFiles, IsoImageWriter,
        options::{CreationFeatures, IsoFormatOptions},
    },
};
use reqwest::{Method, multipart};
use serde_json::{Value, json};

use super::{
    hetzner::FOR_EVER,
    landfall_stub::{Role, Stub},
};
use crate::support::{python, simulator::Simulator};

const CLONE: &str = "/nodes/pve1/qemu/9000/clone";
const VM: &str = "/nodes/pve1/qemu/100";

fn seed_image(files: &[(&str, &str)]) -> Vec<u8> {
    let file = |(name, text): &(&str, &str)| File::File {
        name: Arc::new((*name).to_owned()),
        contents: text.as_bytes().to_vec(),
    };
    let files = InputFiles {
        path_separator: PathSeparator::ForwardSlash,
        files: files.iter().map(file).collect(),
    };
    let options = IsoFormatOptions {
        volume_name: "CIDATA".into(),
        system_id: None,
        volume_set_id: None,
        publisher_id: None,
        preparer_id: None,
        application_id: None,
        sector_size: 2048,
        path_separator: PathSeparator::ForwardSlash,
        features: CreationFeatures::rock_ridge(),
        strict_charset: false,
    };
    let mut image = Cursor::new(vec![0; 1 << 17]);
    IsoImageWriter::create(&mut image, files, options).unwrap();
    image.into_inner()
}

#[tokio::test]
async fn proxmoxer_runs_a_guest_from_clone_to_deletion_over_https() {
    let simulator = Simulator::start(200).await;
    let tls = simulator
        .control(Method::GET, "/proxmox", Value::Null)
        .await;
    let seen = python::run("simulator_proxmoxer.py", [tls.to_string()]).await;
    let expected = json!({
        "fingerprintMatches": true, "vmid": "100", "tags": "a;b", "disk": "size=40G",
        "host": "pve2", "images": ["local:iso/seed.iso"], "container": "running",
        "error": "Configuration file 'nodes/pve1/qemu-server/100.conf' does not exist",
    });
    assert_eq!(seen, expected);
    let journal = simulator.journal("python").await;
    assert_eq!((journal.created.len(), journal.remaining().len()), (3, 0));
}

#[tokio::test]
async fn a_vm_boots_from_its_seed_image_once_the_templates_drive_is_gone() {
    let simulator = Simulator::start(200).await;
    let pve = simulator.proxmox("p");
    let (stub, address) = (Stub::start(&simulator).await, simulator.address().await);
    let network =
        json!({"version": 2, "ethernets": {"eth0": {"addresses": [format!("{address}/24")]}}});
    let image = seed_image(&[
        ("user-data", &stub.user_data("first")),
        ("meta-data", "instance-id: first"),
        ("network-config", &network.to_string()),
    ]);
    let file = multipart::Part::bytes(image).file_name("seed.iso");
    let form = multipart::Form::new()
        .text("content", "iso")
        .part("filename", file);
    let upload = pve.request(Method::POST, "/nodes/pve1/storage/local/upload");
    assert_eq!(pve.outcome(upload.multipart(form)).await, "OK");
    assert_eq!(
        pve.post(CLONE, json!({"newid": 100, "name": "first"}))
            .await,
        "OK"
    );
    let step =
        async |path: &str, body| assert_eq!(pve.post(&format!("{VM}/{path}"), body).await, "OK");
    step("config", json!({"ide0": "local:iso/seed.iso,media=cdrom"})).await;
    step("status/start", json!({})).await;
    assert!(simulator.journal("p").await.console[0].contains("own drive"));

    step("config", json!({"delete": "ide2"})).await;
    step("status/reboot", json!({})).await;
    stub.offer("first", "first", Role::First);
    assert_eq!(stub.outcome("first").await, "finished");
    let client = kube::Client::try_from(stub.config().await).unwrap();
    let request = axum::http::Request::get("/api/v1/nodes/first")
        .body(Vec::new())
        .unwrap();
    let node: Value = client.request(request).await.unwrap();
    assert_eq!(node["status"]["addresses"][0]["address"], address);
    let migration = json!({"target": "pve2", "online": 1, "with-local-disks": 1});
    assert!(
        pve.post(&format!("{VM}/migrate"), migration)
            .await
            .contains("seed.iso")
    );
}

#[tokio::test]
async fn a_vmid_is_not_reserved_and_a_clash_may_show_only_in_the_task() {
    let simulator = Simulator::start(200).await;
    let pve = simulator.proxmox("p");
    let settings = json!({"strangerTakesFirstVmid": true, "resourcesLagSeconds": FOR_EVER});
    simulator.configure("p", settings).await;
    assert_eq!(
        [
            pve.get("/cluster/nextid").await,
            pve.get("/cluster/nextid").await
        ],
        ["100"; 2]
    );
    let clash = "unable to create VM 100: config file already exists";
    let clone = json!({"newid": 100, "name": "ours"});
    assert_eq!(
        pve.post(CLONE, clone.clone()).await,
        format!("task: {clash}")
    );
    assert_eq!(pve.post(CLONE, clone.clone()).await, format!("500 {clash}"));
    assert_eq!(
        pve.post("/nodes/pve2/qemu/9001/clone", clone).await,
        format!("task: {clash}")
    );
    assert_eq!(pve.get(&format!("{VM}/config")).await["name"], "stranger");
    let listed = &pve.get("/cluster/resources?type=vm").await[0];
    assert_eq!(
        (&listed["status"], &listed["name"]),
        (&json!("unknown"), &Value::Null)
    );

    simulator.fault(json!({"project": "p", "method": "POST", "effect": {"type": "failAction", "message": "no space"}})).await;
    assert_eq!(
        pve.post(CLONE, json!({"newid": 101})).await,
        "task: no space"
    );
    assert_eq!(pve.get("/cluster/nextid").await, "101");
}

#[tokio::test]
async fn it_refuses_what_proxmox_refuses() {
    let simulator = Simulator::start(200).await;
    let pve = simulator.proxmox("p");
    let hosts = json!([{"name": "pve1"}, {"name": "pve2"}, {"name": "pve3", "online": false}]);
    simulator.configure("p", json!({"hosts": hosts})).await;
    let [config, resize, start] =
        ["config", "resize", "status/start"].map(|it| format!("{VM}/{it}"));
    for (method, path, body, expected) in [
        (
            Method::POST,
            CLONE,
            json!({"newid": 100, "tags": "a"}),
            "400 Parameter",
        ),
        (
            Method::POST,
            CLONE,
            json!({"newid": 100, "storage": "local-lvm"}),
            "500 parameter 'storage'",
        ),
        (
            Method::POST,
            CLONE,
            json!({"newid": 100, "target": "pve2"}),
            "500 can't clone VM to node",
        ),
        (
            Method::POST,
            "/nodes/pve3/qemu/9002/clone",
            json!({"newid": 100}),
            "595 No route to host",
        ),
        (Method::POST, CLONE, json!({"newid": 100}), "OK"),
        (
            Method::PUT,
            &config,
            json!({"tags": "a=b"}),
            "400 Parameter",
        ),
        (
            Method::PUT,
            &config,
            json!({"sshkeys": "ssh-ed25519 AAAA"}),
            "400 Parameter",
        ),
        (
            Method::PUT,
            &config,
            json!({"cores": 2, "digest": "0"}),
            "500 checksum mismatch",
        ),
        (
            Method::PUT,
            &resize,
            json!({"disk": "scsi0", "size": "40"}),
            "task: shrinking",
        ),
        (
            Method::DELETE,
            VM,
            json!({"purge": 1}),
            "501 Unexpected content",
        ),
        (Method::POST, &start, json!({}), "OK"),
        (
            Method::POST,
            &start,
            json!({}),
            "task: VM 100 already running",
        ),
    ] {
        let outcome = pve.write(method, path, body).await;
        assert!(outcome.starts_with(expected), "{path}: {outcome}");
    }
    assert_eq!(
        pve.outcome(pve.request(Method::DELETE, VM)).await,
        "500 VM 100 is running - destroy failed"
    );
    let unencoded = pve.request(Method::PUT, &config).body("tags=a;b");
    assert!(pve.outcome(unencoded).await.starts_with("400"));
}

#[tokio::test]
async fn a_vm_whose_settings_disagree_does_not_start() {
    let simulator = Simulator::start(200).await;
    let card = |options: &str| json!({"net0": format!("virtio,{options}")});
    let cases = [
        (json!({"vcpus": "2"}), "maxcpus"),
        (json!({"hugepages": "2"}), "numa needs to be enabled"),
        (
            json!({"numa": "1", "hugepages": "1024", "memory": "1536"}),
            "not a multiple",
        ),
        (
            json!({"numa": "1", "hotplug": "memory", "memory": "2000"}),
            "aligned to 512",
        ),
        (
            json!({"numa": "1", "numa0": "cpus=0,memory=1024"}),
            "total memory",
        ),
        (
            json!({"numa": "1", "numa0": "cpus=0-1,memory=2048"}),
            "CPU index",
        ),
        (card("bridge=vmbr1,mtu=9000"), "bigger than the bridge MTU"),
        (card("bridge=vmbr1,trunks=10"), "to use trunks"),
        (card("bridge=vnet0,tag=10"), "not allowed on vnet"),
        (card("bridge=internal,tag=10"), "no physical interface"),
    ];
    for (number, (template, cause)) in cases.into_iter().enumerate() {
        let project = format!("case-{number}");
        let settings = json!({"templateConfig": template});
        simulator.configure(&project, settings).await;
        let pve = simulator.proxmox(&project);
        assert_eq!(pve.post(CLONE, json!({"newid": 100})).await, "OK");
        let outcome = pve.post(&format!("{VM}/status/start"), json!({})).await;
        assert!(outcome.contains(cause), "{template}: {outcome}");
    }
}
