-- Kubeconfigs that expire and can be revoked. A grant's token is never stored.
CREATE TABLE grants (
    id uuid PRIMARY KEY,
    tenant_id uuid NOT NULL,
    deployment_id uuid NOT NULL,
    region text NOT NULL,
    role text NOT NULL,
    created_by text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz NOT NULL,
    revoked_at timestamptz,
    -- The row comes first, so that a request that dies leaves nothing unknown in the cluster.
    issued boolean NOT NULL DEFAULT false,
    -- Whether its account and bindings are gone from the cluster.
    cleared boolean NOT NULL DEFAULT false,
    FOREIGN KEY (tenant_id, deployment_id) REFERENCES deployments (tenant_id, id) ON DELETE CASCADE
);
CREATE INDEX ON grants (deployment_id, id);
CREATE INDEX ON grants (deployment_id, expires_at) WHERE NOT cleared;
CALL confine_to_tenant('grants');
