"""Makes a large fleet quickly, by copying the rows of deployments that became ready."""

import base64
import secrets

from nacl.secret import Aead
from rig import Rig

COPY = """
DROP TABLE IF EXISTS copies;
CREATE TABLE copies AS SELECT original, gen_random_uuid() AS id, gen_random_uuid() AS op
    FROM unnest('{{{originals}}}'::uuid[]) original, generate_series(1, {count});
INSERT INTO deployments SELECT copy.* FROM copies c JOIN deployments d ON d.id = original,
    jsonb_populate_record(NULL::deployments,
        to_jsonb(d) || jsonb_build_object('id', c.id, 'operation_id', c.op)) copy;
INSERT INTO operations SELECT copy.* FROM copies c JOIN operations o ON deployment_id = original,
    jsonb_populate_record(NULL::operations,
        to_jsonb(o) || jsonb_build_object('id', c.op, 'deployment_id', c.id)) copy;
INSERT INTO nodes SELECT copy.* FROM copies c JOIN nodes n ON deployment_id = original,
    jsonb_populate_record(NULL::nodes,
        to_jsonb(n) || jsonb_build_object('deployment_id', c.id)) copy;
INSERT INTO queue (deployment_id, tenant_id, run_at)
    SELECT c.id, q.tenant_id, q.run_at FROM copies c JOIN queue q ON deployment_id = original
"""

KUBECONFIGS = """
SELECT tenant_id, original, c.id, name, key_id, encode(sealed, 'hex')
FROM copies c JOIN secrets ON owner_id = original WHERE name LIKE '%/kubeconfig'
"""


def store_copies(it: Rig, originals: list[str], count: int) -> None:
    """Of each of the originals."""
    it.sql(COPY.format(originals=",".join(originals), count=count))
    it.sql("VACUUM ANALYZE")
    it.sql("CHECKPOINT")


def give_copies_access(it: Rig) -> None:
    """The latest copies share their original's cluster. A secret is sealed for its one owner."""
    cipher = Aead(base64.b64decode(it.settings["LANDFALL_ENCRYPTION_KEYS"]))
    rows = []
    for line in it.sql(KUBECONFIGS).splitlines():
        tenant, original, copy, name, key_id, sealed = line.split("|")
        plain = cipher.decrypt(
            bytes.fromhex(sealed), f"{tenant}/{original}/{name}".encode()
        )
        nonce = secrets.token_bytes(Aead.NONCE_SIZE)
        resealed = cipher.encrypt(plain, f"{tenant}/{copy}/{name}".encode(), nonce)
        rows.append(f"{tenant},{copy},{name},{key_id},\\x{resealed.hex()}\n")
    it.sql("COPY secrets FROM STDIN (FORMAT csv)", "".join(rows))
    it.sql("VACUUM ANALYZE secrets")
