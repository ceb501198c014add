-- Saved credentials, what each resource has cost, and keys that reach only some deployments.

ALTER TABLE api_keys
    -- The key reaches only the deployments that have all of these.
    ADD labels jsonb NOT NULL DEFAULT '{}',
    ADD last_used_at timestamptz;

-- The values are in `secrets`, under this row's id.
CREATE TABLE saved_credentials (
    id uuid PRIMARY KEY,
    tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
    name text NOT NULL,
    fields text[] NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    updated_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (tenant_id, name)
);
CALL confine_to_tenant('saved_credentials');
CREATE INDEX ON deployments (tenant_id, (spec ->> 'credentials')) WHERE ended_at IS NULL;

-- One row for each stretch of time in which something was billed at one price. It outlives its
-- deployment's row, so it repeats what a bill needs of that.
CREATE TABLE usage (
    tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
    deployment_id uuid NOT NULL,
    fqdn text NOT NULL,
    labels jsonb NOT NULL,
    region text,
    -- Without a kind, the row is an estimate for the whole deployment.
    kind text,
    name text NOT NULL,
    size text,
    price jsonb NOT NULL,
    started_at timestamptz NOT NULL,
    ended_at timestamptz
);
CREATE INDEX ON usage (deployment_id, name);
CREATE INDEX ON usage (tenant_id, deployment_id);
CALL confine_to_tenant('usage');

-- A deployment that has ended has lost its price, so it gets none.
INSERT INTO usage (tenant_id, deployment_id, fqdn, labels, name, price, started_at)
SELECT tenant_id, id, fqdn, spec -> 'labels', fqdn, cost, created_at
FROM deployments WHERE ended_at IS NULL AND (cost ->> 'monthly')::numeric > 0;
