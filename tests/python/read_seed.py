"""Reads a NoCloud image with pycdlib, and prints what cloud-init makes of its files."""

import io
import json
import sys

import pycdlib
import yaml
from cloudinit.config import schema
from cloudinit.net import network_state

image = pycdlib.PyCdlib()
image.open(sys.argv[1])


def read(name):
    """Linux goes by the Rock Ridge names, other systems by Joliet's."""
    rock_ridge, joliet = io.BytesIO(), io.BytesIO()
    image.get_file_from_iso_fp(rock_ridge, rr_path=f"/{name}")
    image.get_file_from_iso_fp(joliet, joliet_path=f"/{name}")
    assert rock_ridge.getvalue() == joliet.getvalue()
    return rock_ridge.getvalue().decode()


user_data = read("user-data")
assert user_data.startswith("#cloud-config\n")
schema.validate_cloudconfig_schema(
    yaml.safe_load(user_data), schema.get_schema(), strict=True
)
network = network_state.parse_net_config_data(
    yaml.safe_load(read("network-config")), skip_broken=False
)
seen = {
    "label": image.pvd.volume_identifier.decode().strip(),
    "userData": user_data,
    "metaData": yaml.safe_load(read("meta-data")),
    "subnets": [net for link in network.iter_interfaces() for net in link["subnets"]],
}
print(json.dumps(seen))
