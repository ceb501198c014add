"""Deletes a server and a firewall rule with Hetzner's official client.

Prints the protocol and port of each rule that the firewall had before.
"""

import json
import sys

from hcloud import Client

URL, TOKEN, SERVER, PORT = sys.argv[1:]

client = Client(
    TOKEN,
    api_endpoint=URL,
    api_endpoint_hetzner=URL,
    poll_interval=0.02,
    poll_max_retries=6000,
)
client.servers.get_by_name(SERVER).delete().wait_until_finished()
(firewall,) = client.firewalls.get_all()
for action in firewall.set_rules([it for it in firewall.rules if it.port != PORT]):
    action.wait_until_finished()
print(json.dumps([[it.protocol, it.port] for it in firewall.rules]))
