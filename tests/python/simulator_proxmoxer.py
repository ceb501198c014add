"""Takes guests through their life with proxmoxer over HTTPS, and prints what it saw."""

import hashlib
import io
import json
import ssl
import sys
import tempfile
from urllib.parse import urlsplit

from proxmoxer import ProxmoxAPI, ResourceException
from proxmoxer.tools import Tasks

tls = json.loads(sys.argv[1])
url = urlsplit(tls["url"])
leaf = ssl.PEM_cert_to_DER_cert(ssl.get_server_certificate((url.hostname, url.port)))
pin = tls["fingerprint"].replace(":", "").lower()
seen = {"fingerprintMatches": hashlib.sha256(leaf).hexdigest() == pin}


def exercise(pve):
    def wait(upid):
        task = Tasks.blocking_status(pve, upid, polling_interval=0.02)
        assert task["exitstatus"] == "OK", task

    first, second = pve.nodes("pve1"), pve.nodes("pve2")
    vmid = seen["vmid"] = pve.cluster.nextid.get()
    wait(first.qemu(9000).clone.post(newid=vmid, name="one", full=1))
    vm = first.qemu(vmid)
    vm.config.put(cores=2, memory=4096, tags="B;a", net0="virtio,bridge=vmbr0,tag=10")
    wait(vm.resize.put(disk="scsi0", size="40G"))
    config = vm.config.get()
    seen["tags"], seen["disk"] = config["tags"], config["scsi0"].split(",")[-1]
    wait(vm.status.start.post())
    wait(vm.migrate.post(target="pve2", online=1, **{"with-local-disks": 1}))
    seen["host"] = pve.cluster.resources.get(type="vm")[0]["node"]
    try:
        vm.config.get()
    except ResourceException as error:
        seen["error"] = error.content

    image = io.BytesIO(b"not a real image")
    image.name = "seed.iso"
    storage = second.storage("local")
    wait(storage.upload.post(content="iso", filename=image))
    seen["images"] = [entry["volid"] for entry in storage.content.get(content="iso")]
    wait(storage.content(seen["images"][0]).delete())

    template = storage.content.get(content="vztmpl")[0]["volid"]
    wait(second.lxc.post(vmid=101, ostemplate=template, rootfs="local-lvm:8", start=1))
    seen["container"] = second.lxc(101).status.current.get()["status"]
    for guest in (second.qemu(vmid), second.lxc(101)):
        wait(guest.status.stop.post())
        wait(guest.delete(purge=1))


with tempfile.NamedTemporaryFile("w") as authority:
    authority.write(tls["caPem"])
    authority.flush()
    exercise(
        ProxmoxAPI(
            url.netloc,
            user="test@pve",
            token_name="test",
            token_value="python",
            verify_ssl=authority.name,
            timeout=60,
        )
    )
print(json.dumps(seen))
