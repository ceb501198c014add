-- What replicas coordinate through.

-- One row a deployment, so at most one worker acts for it, whatever its operations are.
CREATE TABLE queue (
    deployment_id uuid PRIMARY KEY,
    tenant_id uuid NOT NULL,
    -- When it next needs a worker. A claim clears it, so a wake-up during a run is never lost.
    run_at timestamptz,
    lease_until timestamptz,
    -- Rises with each claim. Every write of a worker checks it.
    epoch bigint NOT NULL DEFAULT 0,
    -- Set when the operation that the worker is running has been replaced.
    interrupted boolean NOT NULL DEFAULT false,
    -- Leases in a row that ran out with nothing achieved.
    crashes integer NOT NULL DEFAULT 0,
    due_at timestamptz GENERATED ALWAYS AS (coalesce(lease_until, run_at)) STORED,
    FOREIGN KEY (tenant_id, deployment_id) REFERENCES deployments (tenant_id, id) ON DELETE CASCADE
);
CREATE INDEX ON queue (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ON queue (lease_until) WHERE lease_until IS NOT NULL;
CALL confine_to_tenant('queue');

-- A token bucket per provider account, which is known here only by a hash of its credential.
-- Unlogged: after a crash the provider's next reply says again how much is left.
CREATE UNLOGGED TABLE budgets (
    account bytea PRIMARY KEY,
    capacity double precision NOT NULL,
    per_second double precision NOT NULL,
    tokens double precision NOT NULL,
    updated_at timestamptz NOT NULL
);

CREATE FUNCTION budget_level(budget budgets) RETURNS double precision LANGUAGE sql VOLATILE
    RETURN least(
        budget.capacity,
        budget.tokens + budget.per_second * extract(epoch FROM clock_timestamp() - budget.updated_at)::float8
    );

-- For outside services that take one request at a time.
CREATE TABLE locks (
    name text PRIMARY KEY,
    holder uuid NOT NULL,
    held_until timestamptz NOT NULL
);
